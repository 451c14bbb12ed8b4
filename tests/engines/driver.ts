/** All that the journeys need of a browser. */
export interface Driver {
  /** Loads another document. WebKit's driver waits in vain where only the fragment changes. */
  visit(url: string): Promise<void>;
  reload(): Promise<void>;
  back(): Promise<void>;
  /** The value of an expression in the page, awaited, as JSON would carry it. */
  evaluate(expression: string): Promise<unknown>;
  /** A press and release of the mouse, on whatever is drawn at that point of the window. */
  clickAt(x: number, y: number): Promise<void>;
  /** Presses each character's key in turn. */
  press(keys: string): Promise<void>;
  /** Gives a file to the file input with this label. */
  upload(label: string, path: string): Promise<void>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}

export interface Engine {
  name: string;
  /** The Debian packages that provide it. */
  packages: string;
  isInstalled: boolean;
  /** `home` is an empty folder for whatever the browser writes. */
  launch(home: string): Promise<Driver>;
}

export const WINDOW = { width: 1440, height: 900 };

export function environmentIn(home: string) {
  const folders = ['HOME', 'XDG_CACHE_HOME', 'XDG_CONFIG_HOME', 'XDG_DATA_HOME', 'XDG_RUNTIME_DIR'];
  return { PATH: process.env.PATH, LANG: 'C.UTF-8', ...Object.fromEntries(folders.map((name) => [name, home])) };
}
