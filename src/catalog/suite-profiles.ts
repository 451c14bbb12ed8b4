// Apart from the catalog, so that only the page that shows them downloads them.
export { bundledSuites, relatedSuites } from 'virtual:suite-profiles';
