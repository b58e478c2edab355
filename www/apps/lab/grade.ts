// A class: first who was found and what will run, and then a row for each.

import { type TemplateResult, html } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { type Class, Files, type Plan, type Student, seedWarning } from '../../generated/lab';
import { type Content, button, checkbox, field, select, when } from '../../lib/elements';
import { download, filePicker } from '../../lib/files';
import { assignmentOpener } from './assignment-form';
import { type Found, dropped } from './dropped-files';
import { finishedJobs } from './journal';
import type { Lab, Part } from './lab';
import { hasOpponent, planForm, planOf, remembered, usualSettings } from './plan-form';
import { Results } from './results';
import { Run } from './run';

async function readClass(found: Found[], { assignment }: Lab): Promise<Class> {
  const files = new Files();
  for (const [path, file] of found) {
    const bytes = Files.wants(path, file.size) ? await file.arrayBuffer() : new ArrayBuffer(0);
    files.add(path, file.size, new Uint8Array(bytes));
  }
  return files.intoClass(assignment);
}

function rosterTable(
  lab: Lab,
  roster: Class,
  choose: (student: Student, file: string) => void,
): TemplateResult {
  const [{ words }, { students, notes }] = [lab, roster.list(lab.words)];
  const row = (student: Student): TemplateResult => {
    const { name, id, late, file = '', notes, problem, choices } = student;
    const options = [...new Set([file, ...choices])].map((path) => [path, path] as const);
    return html`<tr>
      <th scope="row">${name}</th>
      <td>${id}</td>
      <td class="file">
        ${options.length > 1 ? select(words.say('lab-file-of', { name }), options, file, (path) => path && choose(student, path)) : file}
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
    <div class="scroller" tabindex="0" role="group" aria-label=${words.say('lab-roster')}>
      <table class="data">
        <thead>
          <tr>
            ${['name', 'id', 'file', 'notes'].map((name) => html`<th scope="col" class=${name === 'notes' ? 'cause' : name}>${words.say(`lab-${name}`)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${students.map(row)}
        </tbody>
      </table>
    </div>`;
}

export function grade(lab: Lab, isShown: () => boolean): Part {
  const { assignment } = lab;
  const { value: settings, keep } = remembered(lab, 'grade', {
    ...usualSettings(lab),
    ...(assignment && { games: '' }),
    // Not the seeds that students will have tried.
    seed: String(1e7 + Math.floor(Math.random() * 1e9)),
    isTournament: false,
  });
  const run = new Run(lab);
  const results = new Results(lab, run);
  let roster: Class | undefined;
  let [corrections, resumed, isReading] = [0, 0, false];

  const plan = (): Plan => ({
    ...planOf(lab, settings),
    assignment,
    isTournament: settings.isTournament,
  });
  const start = async (isAfresh = false): Promise<void> => {
    const [lines, contest] = [await finishedJobs(lab.store), roster?.grader(plan())];
    if (!contest) return;
    keep();
    if (isAfresh) lab.store.clearJobs();
    [resumed, results.isTournament] = [
      contest.resume(isAfresh ? [] : lines),
      settings.isTournament,
    ];
    await run.start(contest, (line) => lab.store.addJob(line));
  };
  const take = (found: Found[] | Promise<Found[]>): void =>
    lab.attempt(async () => {
      isReading = true;
      const read = await Promise.resolve(found)
        .then((files) => readClass(files, lab))
        .finally(() => (isReading = false));
      for (const { label, submission } of read.list(lab.words).students) {
        const file = lab.store.choice(submission);
        if (file) read.choose(label, file);
      }
      roster?.free();
      roster = read;
      run.replace();
    });
  const correct = ({ label, submission }: Student, file: string): void =>
    lab.attempt(() => {
      roster?.choose(label, file);
      lab.store.choose(submission, file);
      corrections++;
      // What was graded no longer holds. The other students' results are taken over.
      run.replace();
    });
  const choose = (files: File[]): void =>
    take(files.map((file) => [file.webkitRelativePath || file.name, file]));
  const accept = (event: DragEvent): void => {
    if (!isShown() || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') take(dropped(event.dataTransfer));
  };
  for (const type of ['dragover', 'drop'] as const) document.addEventListener(type, accept);
  const setTournament = (isOn: boolean): void =>
    lab.attempt(() =>
      Object.assign(settings, {
        isTournament: isOn,
        games: isOn ? '10' : assignment ? '' : usualSettings(lab).games,
      }),
    );
  const warning = (): Content => {
    try {
      const found = seedWarning(plan());
      return found && html`<p class="advice">${lab.words.tell(found)}</p>`;
    } catch {
      // Starting says what is wrong with the form.
      return undefined;
    }
  };

  return () => {
    const [{ words }, { contest, status }] = [lab, run];
    const saveAll = (): void =>
      download('grades.zip', contest?.zip(words).slice() ?? '', 'application/zip');
    const hasFiles = status !== 'running' && (assignment || results.isTournament);
    return html`<div class="tool">
      <p>
        ${words.say('lab-grade-intro')}
        <strong
          >${assignment ? words.say('lab-grade-by', { title: assignment.title || words.say('grade-untitled') }) : words.say('lab-grade-plain')}</strong
        >
      </p>
      ${assignmentOpener(lab, 'grade')}
      <div class="columns">
        <div class="dropzone">
          <p>${words.say(isReading ? 'working' : 'lab-drop')}</p>
          <div class="buttons">
            ${filePicker(words.say('lab-choose-files'), choose, { multiple: true })}
            ${filePicker(words.say('lab-choose-folder'), choose, { folder: true })}
          </div>
        </div>
        <div class="tool">
          ${planForm(lab, settings, keep, settings.isTournament ? ['opponent'] : [])}
          ${when(hasOpponent(lab), () => html`<div class="buttons">${field(words.say('lab-tournament'), checkbox(settings.isTournament, setTournament))}</div>`)}
          ${guard([JSON.stringify(settings), words], warning)}
        </div>
      </div>
      <div class="buttons">
        ${button(words.say(status === 'cancelled' ? 'lab-grade-resume' : 'lab-grade-start'), () => lab.attempt(start), 'primary', Boolean(roster) && status !== 'running')}
        ${when(contest && status !== 'running', () => button(words.say('lab-grade-afresh'), () => lab.attempt(() => start(true))))}
        ${when(contest && resumed, () => html`<span class="soft">${words.say('lab-resumed', { count: resumed })}</span>`)}
      </div>
      ${when(status === 'cancelled' && assignment, () => html`<p class="advice">${words.say('lab-grade-unfinished')}</p>`)}
      ${results.render(when(hasFiles, () => button(words.say(results.isTournament ? 'lab-save-games' : 'lab-save-all'), saveAll)))}
      ${
        roster &&
        html`<details class="results" .open=${!contest}>
          <summary>${words.say('lab-roster')}</summary>
          ${guard([roster, corrections, words], () => roster && rosterTable(lab, roster, correct))}
        </details>`
      }
    </div>`;
  };
}
