// What is in the editor: a student's draft in the chosen language, or else the starter.

import type { Assignment, Code } from '../../generated/lab';
import type { Drafts as StoredDrafts, Store } from '../../generated/tools';
import { EXTENSIONS, LANGUAGES, type Language, starter } from './starters';

export class Drafts {
  readonly stored: StoredDrafts;

  /** `link` is the JSON of the assignment's link. */
  constructor(
    store: Store,
    private readonly game: string,
    private readonly assignment?: Assignment,
    link?: string,
  ) {
    const named = new URLSearchParams(location.search).get('assignment') ?? undefined;
    const ready = assignment && !link ? named : undefined;
    this.stored = store.drafts(game, { title: assignment?.title ?? '', ready, link });
  }

  get language(): Language {
    const given = LANGUAGES.find((language) => this.assignment?.starters?.[language] !== undefined);
    return LANGUAGES.find((language) => language === this.stored.language()) ?? given ?? 'python';
  }

  get fileName(): string {
    return `agent.${EXTENSIONS[this.language]}`;
  }

  get starter(): string {
    return this.assignment?.starters?.[this.language] ?? starter(this.game, this.language);
  }

  get text(): string {
    return this.stored.text(this.language) ?? this.starter;
  }

  get code(): Code {
    const main = this.fileName;
    return { files: { main, files: [{ path: main, bytes: new TextEncoder().encode(this.text) }] } };
  }
}
