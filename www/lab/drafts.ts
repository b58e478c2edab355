// What a student has typed, for each language. An assignment has drafts of its own, by its title.

import type { Assignment, Code } from '../generated/lab';
import { Stored, asText, storage } from '../lib/storage';
import { EXTENSIONS, LANGUAGES, type Language, starter } from './starters';
import { Versions } from './versions';

function asLanguage(found: unknown): Language {
  if (!LANGUAGES.includes(found as Language)) throw new TypeError('no language');
  return found as Language;
}

/** The drafts of a version 1 link were kept under an FNV-1a hash of all of it. */
function oldScope(json: string): string {
  const { title, brief, trial, goals, language, code } = JSON.parse(json) as Record<
    string,
    unknown
  >;
  const mix = (hash: number, character: string): number =>
    Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (
    [...JSON.stringify({ title, brief, trial, goals, language, code })].reduce(mix, 0x811c9dc5) >>>
    0
  ).toString(36);
}

export class Drafts {
  readonly versions: Versions;
  /** Where it is kept, and then where it may have been. */
  private readonly names: string[];
  /** They last for the visit even where nothing can be stored. */
  private readonly texts = new Map<Language, string>();
  private present: Language;

  /** `json` is that of the assignment's link. */
  constructor(
    private readonly game: string,
    private readonly assignment?: Assignment,
    json?: string,
  ) {
    const name = `draft:${game}`;
    // A title may change with the language, and a ready assignment's name does not.
    const scope = json ? assignment?.title : new URLSearchParams(location.search).get('assignment');
    this.names = assignment
      ? [`${name}:“${scope ?? ''}”`, ...(json ? [`${name}:${oldScope(json)}`] : [])]
      : [name];
    this.versions = new Versions(game, assignment?.title ?? '');
    const given = LANGUAGES.find((language) => assignment?.starters?.[language] !== undefined);
    this.present = this.find('', asLanguage) ?? given ?? 'python';
  }

  get language(): Language {
    return this.present;
  }

  get fileName(): string {
    return `agent.${EXTENSIONS[this.language]}`;
  }

  get starter(): string {
    return this.assignment?.starters?.[this.language] ?? starter(this.game, this.language);
  }

  get text(): string {
    const text =
      this.texts.get(this.language) ?? this.find(`:${this.language}`, asText) ?? this.starter;
    // From now on, what another tab saves changes nothing here.
    this.texts.set(this.language, text);
    return text;
  }

  get code(): Code {
    const main = this.fileName;
    return { files: { main, files: [{ path: main, bytes: new TextEncoder().encode(this.text) }] } };
  }

  choose(language: Language): void {
    this.present = language;
    this.versions.begin();
    this.keep('', language);
  }

  /** False if it could not be stored. */
  save(text: string): boolean {
    const { language } = this;
    // What this replaces may be older than the list of versions, or another tab's.
    const before = [
      this.text,
      new Stored(`${this.names[0]}:${language}`, asText).get() ?? this.starter,
    ];
    this.versions.save(
      language,
      text,
      before.filter((old) => old !== this.starter),
    );
    this.texts.set(language, text);
    return this.keep(`:${language}`, text);
  }

  /** A tab has a copy of its own, so that a reload brings back what was there. */
  private keep(suffix: string, value: string): boolean {
    storage.set({ area: 'tab', key: this.names[0] + suffix, value });
    return new Stored(this.names[0] + suffix, asText).set(value);
  }

  private find<T>(suffix: string, read: (found: unknown) => T): T | undefined {
    const own = storage.get('tab', this.names[0] + suffix);
    if (own !== undefined) return read(own);
    return this.names
      .map((name) => new Stored(name + suffix, read).get())
      .find((found) => found !== undefined);
  }
}
