// The languages, and the few texts that are needed before any catalogue has loaded.

export const LANGS = ['en', 'zh'] as const;
export type Lang = (typeof LANGS)[number];

export const LANG_TAGS: Record<Lang, string> = { en: 'en', zh: 'zh-CN' };

/** The language of a tag such as `zh-CN`, if it is one of ours. */
export function langOf(tag: string): Lang | undefined {
  return LANGS.find((lang) => lang === tag.trim().toLowerCase().split(/[-_]/)[0]);
}

export function preferredLang(asked?: string | null): Lang {
  return [asked ?? '', ...navigator.languages].map(langOf).find(Boolean) ?? 'en';
}

/** Messages without arguments, by language and key. */
export type TextSources = Record<Lang, Record<string, string | undefined>>;

export class Texts {
  constructor(
    readonly lang: Lang,
    private readonly sources: TextSources,
  ) {}

  has(key: string): boolean {
    return key in this.sources[this.lang];
  }

  say(key: string): string {
    return this.sources[this.lang][key] ?? `{${key}}`;
  }
}
