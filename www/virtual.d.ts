// Modules that tools/bundle.ts makes.

declare module '*.css' {
  const text: string;
  export default text;
}

/** The messages without arguments that one of the small scripts needs. */
declare module 'virtual:texts/*' {
  const sources: Record<'en' | 'zh', Record<string, string | undefined>>;
  export default sources;
}

/** The messages of the lab, the Train page or the practice sets, as Fluent source, by language. */
declare module 'virtual:messages/*' {
  const sources: Record<'en' | 'zh', string>;
  export default sources;
}

/** For each large file, its name beside the core's module or, offline, its bytes. */
declare module 'virtual:assets' {
  type Asset = { url: URL; size: number } | (() => Promise<ArrayBuffer>);
  /** The site's folder. An offline file has none. */
  export const site: URL | undefined;
  const assets: Record<string, Asset | undefined>;
  export default assets;
}

/** For each game whose agents are here, the import of their module's bindings. */
declare module 'virtual:bindings' {
  const bindings: Record<string, (() => Promise<unknown>) | undefined>;
  export default bindings;
}

/** What the pages must know before any wasm has loaded. */
declare module 'virtual:games' {
  type Showcase = { name: string; speed: number; showcase: string; resultKey: string };
  /** Those that the home page, the header and the lab offer. */
  export const games: [{ name: string }, ...{ name: string }[]];
  /** The same, with what only the home page needs. */
  export const showcases: [Showcase, ...Showcase[]];
  /** Every option's name, and those of the ones that say how a game is dealt. */
  export const options: { all: string[]; dealing: string[]; entries: string[] };
}

/** Where `site.js` finds the element's core, and the home page, which a game's page does without. */
declare module 'virtual:site-files' {
  export const coreFile: string;
  export const homeFile: string;
}

/** What the service worker keeps, and a name that changes with any of it. */
declare module 'virtual:kept-files' {
  export const files: string[];
  export const version: string;
}

/** What the lab and its sandbox are made of. */
declare module 'virtual:harness' {
  const harness: {
    worker: string;
    python: Record<string, string>;
    runtime: { name: string; path: string; size: number }[];
    /** The grader's module, and the source of the workers in which it runs. */
    wasm: string;
    jobWorker: string;
  };
  export default harness;
}

/** The lab's starter agents, by file name. */
declare module 'virtual:starters' {
  const sources: Record<string, string | undefined>;
  export default sources;
}

/** What a browser that is too old is told, in every language. */
declare module 'virtual:unsupported' {
  const notice: string;
  export default notice;
}

/** The source of the Train page's worker. */
declare module 'virtual:train-worker' {
  const source: string;
  export default source;
}
