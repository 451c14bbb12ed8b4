// Modules that the catalog plugin generates from data/.
declare module 'virtual:catalog' {
  export const catalog: import('./catalog.ts').Catalog;
  export const releaseLoaders: ReadonlyMap<
    string,
    () => Promise<{ default: import('../domain/release/release.ts').Release }>
  >;
}

declare module 'virtual:suite-profiles' {
  type SuiteProfile = import('../domain/release/suite.ts').SuiteProfile;
  export const bundledSuites: { id: string; profile: SuiteProfile }[];
  export const relatedSuites: SuiteProfile[];
}

declare module 'virtual:reference' {
  export const jobs: import('../domain/coverage/jobs.ts').Job[];
  export const references: ReadonlyMap<string, import('./reference.ts').SuiteReference>;
}

declare module 'virtual:register' {
  const register: import('./register.ts').RegisterIndex;
  export default register;
}
