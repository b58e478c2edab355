// Who was found in a download and what will run, and the files whose owner must be chosen.

import { type TemplateResult, html } from 'lit-html';
import type { Listing, Student, UnmatchedFile } from '../../generated/lab';
import { type Content, select, when } from '../../lib/elements';
import type { Words } from '../../lib/words';

export type Choose = (key: string, value: string) => void;

function table(words: Words, label: string, heads: string[], rows: Content[]): TemplateResult {
  return html`<div class="scroller" tabindex="0" role="group" aria-label=${label}>
    <table class="data roster">
      <thead>
        <tr>
          ${heads.map((name) => html`<th scope="col" class=${name === 'notes' ? 'cause' : name}>${words.say(`lab-${name}`)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
  </div>`;
}

export function rosterTable(words: Words, { students, notes }: Listing, choose: Choose): Content {
  const row = ({ name, id, late, file = '', notes, problem, choices, key }: Student): Content => {
    const options = [...new Set([file, ...choices])].map(
      (path) => [path, path || words.say('lab-choose')] as const,
    );
    return html`<tr>
      <th scope="row">${name}</th>
      <td>${id}</td>
      <td class="file">
        ${options.length > 1 ? select(words.say('lab-file-of', { name }), options, file, (path) => path && choose(key, path)) : file}
      </td>
      <td class="cause">
        ${when(problem, () => html`<strong>${problem} </strong>`)}${[late && words.say('lab-late'), ...notes].filter(Boolean).join(' ')}
      </td>
    </tr>`;
  };
  const problems = students.filter(({ problem }) => problem).length;
  return html`<p class="verdict" role="status">
      ${words.say('lab-submissions', { count: students.length, problems })}
    </p>
    ${notes.map((note) => html`<p class="advice">${note}</p>`)}
    ${table(words, words.say('lab-roster'), ['name', 'id', 'file', 'notes'], students.map(row))}`;
}

export function unmatchedTable(words: Words, listing: Listing, choose: Choose): Content {
  const { unmatched, sheet } = listing;
  if (!sheet || unmatched.length === 0) return undefined;
  const row = ({ path, problem, candidates, owners, key }: UnmatchedFile): Content => {
    const everyone = [...new Set([...candidates, ...sheet.people])];
    // In the list's order, so that two files of one group have the same owners.
    const valueOf = (people: string[]): string =>
      JSON.stringify(sheet.people.filter((person) => people.includes(person)));
    const setOwners = (value: string): void => choose(key, value);
    const alone = (person: string) => [JSON.stringify([person]), person] as const;
    const options = [
      ['', words.say('lab-owner-open')] as const,
      ['[]', words.say('lab-owner-nobody')] as const,
      ...(owners && owners.length > 1 ? [[valueOf(owners), words.tell(owners)] as const] : []),
      ...everyone.map(alone),
    ];
    const addPartner = (): Content =>
      select(
        words.say('lab-partner-of', { file: path }),
        [['', words.say('lab-partner')], ...everyone.map((person) => [person, person] as const)],
        '',
        (person) => setOwners(valueOf([...(owners ?? []), person])),
      );
    return html`<tr>
      <th scope="row">${path}</th>
      <td class="owner">
        ${select(words.say('lab-owner-of', { file: path }), options, owners ? valueOf(owners) : '', setOwners)}
        ${when(owners?.length, addPartner)}
      </td>
      <td class="cause">${when(!owners, () => problem)}</td>
    </tr>`;
  };
  const count = unmatched.filter(({ owners }) => !owners).length;
  const heading = words.say('lab-unmatched', { count });
  return html`<div class="results">
    <p class=${count ? 'advice' : 'soft'} role="status">${heading}</p>
    ${table(words, heading, ['upload', 'owner', 'notes'], unmatched.map(row))}
  </div>`;
}
