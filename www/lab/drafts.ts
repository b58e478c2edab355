// What a student has typed, for each language. An assignment has drafts of its own.

import { Stored, asText } from '../lib/storage';
import type { Assignment } from './assignment-link';
import type { Code } from './sandbox/boot';
import { EXTENSIONS, LANGUAGES, type Language, starter } from './starters';

function asLanguage(found: unknown): Language {
  if (!LANGUAGES.includes(found as Language)) throw new TypeError('no language');
  return found as Language;
}

/** FNV-1a: short, and the same for the same link. */
function fingerprint(text: string): string {
  return (
    [...text].reduce(
      (hash, character) => Math.imul(hash ^ character.charCodeAt(0), 0x01000193),
      0x811c9dc5,
    ) >>> 0
  ).toString(36);
}

export class Drafts {
  private readonly name: string;
  private readonly chosen: Stored<Language>;
  /** They last for the visit even where nothing can be stored. */
  private readonly texts = new Map<Language, string>();
  private present: Language;

  constructor(
    private readonly game: string,
    private readonly assignment?: Assignment,
  ) {
    this.name = assignment
      ? `draft:${game}:${fingerprint(JSON.stringify(assignment))}`
      : `draft:${game}`;
    this.chosen = new Stored(this.name, asLanguage);
    this.present = this.chosen.get() ?? assignment?.language ?? 'python';
  }

  get language(): Language {
    return this.present;
  }

  get fileName(): string {
    return `agent.${EXTENSIONS[this.language]}`;
  }

  get starter(): string {
    return this.assignment?.language === this.language
      ? this.assignment.code
      : starter(this.game, this.language);
  }

  get text(): string {
    return this.texts.get(this.language) ?? this.stored().get() ?? this.starter;
  }

  get code(): Code {
    return { main: this.fileName, files: [[this.fileName, new TextEncoder().encode(this.text)]] };
  }

  choose(language: Language): void {
    this.present = language;
    this.chosen.set(language);
  }

  /** False if it could not be stored. */
  save(text: string): boolean {
    this.texts.set(this.language, text);
    return this.stored().set(text);
  }

  private stored(): Stored<string> {
    return new Stored(`${this.name}:${this.language}`, asText);
  }
}
