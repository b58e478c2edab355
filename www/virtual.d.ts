// Modules that tools/bundle.ts makes.

declare module '*.css' {
  const text: string;
  export default text;
}

/** The messages that one bundle needs, as Fluent source, by language. */
declare module 'virtual:messages/*' {
  const sources: Record<'en' | 'zh', string>;
  export default sources;
}

/** For each large file, its name beside the core's module or, offline, its bytes. */
declare module 'virtual:assets' {
  type Asset = { url: URL } | { gzipBase64: string };
  /** The site's folder. An offline file has none. */
  export const site: URL | undefined;
  const assets: Record<string, Asset | undefined>;
  export default assets;
}

/** What the pages must know before any wasm has loaded. */
declare module 'virtual:games' {
  export const games: { name: string; options: string[]; speed: number; showcase: string }[];
}

/** What the lab's sandbox is made of. */
declare module 'virtual:harness' {
  const harness: {
    worker: string;
    python: Record<string, string>;
    runtime: { name: string; path: string; size: number }[];
  };
  export default harness;
}

/** The lab's starter agents, by file name. */
declare module 'virtual:starters' {
  const sources: Record<string, string | undefined>;
  export default sources;
}
