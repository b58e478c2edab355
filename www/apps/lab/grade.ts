// A class: first who was found and what will run, and then a row for each.

import { html } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { type Contest, type Plan, seedWarning } from '../../generated/lab';
import { type Content, button, checkbox, field, when } from '../../lib/elements';
import { entropy } from '../../lib/entropy';
import { download } from '../../lib/files';
import { assignmentOpener } from './assignment-form';
import { ClassFiles } from './class-files';
import { downloadForm } from './download-form';
import { dropped } from './dropped-files';
import { finishedJobs } from './journal';
import type { Lab, Part } from './lab';
import { type Settings, hasOpponent, planForm, planOf, usualSettings } from './plan-form';
import { practiceOpener } from './practice-opener';
import { type Remembered, remembered } from './remembered';
import { Results } from './results';
import { type Choose, rosterTable, unmatchedTable } from './roster';
import { Run } from './run';
import { sheetForm } from './sheet-form';

/** Far above the seeds that students will have tried. */
function secretSeed(): string {
  return String(1e7 + (entropy() % 1e9));
}

function gradingSettings(lab: Lab): Remembered<Settings & { isTournament: boolean }> {
  const fresh = {
    ...usualSettings(lab),
    ...(lab.assignment && { games: '' }),
    seed: secretSeed(),
    isTournament: false,
  };
  // It would beat the secret one.
  delete fresh.options.seed;
  const byTitle = remembered(lab, 'grade', fresh);
  // A ready assignment's title changes with the language, so its settings go on under its name.
  const ready = location.hash ? null : new URLSearchParams(location.search).get('assignment');
  return ready ? remembered(lab, 'grade', byTitle.value, ready.trim().toLowerCase()) : byTitle;
}

export function grade(lab: Lab, isShown: () => boolean): Part {
  const assignment = lab.practice ?? lab.assignment;
  const { value: settings, keep } = gradingSettings(lab);
  const run = new Run(lab);
  const results = new Results(lab, run);
  const files = new ClassFiles(lab);
  let resumed = 0;
  let isReading = false;
  let isKept = false;

  const isTournament = (): boolean => settings.isTournament && !lab.practice;
  const plan = (): Plan => ({
    ...planOf(lab, settings),
    assignment,
    isTournament: isTournament(),
  });
  const start = async (isAfresh = false): Promise<void> => {
    const lines = await finishedJobs(lab.store);
    const contest = files.inner.grader(plan());
    keep();
    if (isAfresh) lab.store.clearJobs();
    [resumed, results.isTournament] = [contest.resume(isAfresh ? [] : lines), isTournament()];
    await run.start(contest, (line) => lab.store.addJob(line));
  };
  /** What was graded no longer holds after a change of who is who. Unchanged results are taken over. */
  const change = (request: () => unknown): void =>
    lab.attempt(async () => {
      const before = files.listing;
      isReading = true;
      try {
        await request();
      } finally {
        isReading = false;
        if (files.listing !== before) run.replace();
      }
    });
  const correct: Choose = (key, value) => change(() => files.choose(key, value));
  const accept = (event: DragEvent): void => {
    if (!isShown() || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type !== 'drop') return;
    const found = dropped(event.dataTransfer);
    change(async () => files.add(await found));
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

  const exportNotes = (contest: Contest): Content => {
    const { sheet } = files.listing;
    const missing = sheet ? sheet.problem : lab.words.say('grade-no-gradebook');
    const notes = [missing, ...files.inner.exportNotes(contest, lab.words)].filter(Boolean);
    return html`<ul class="export-notes" aria-label=${lab.words.say('lab-export-notes')}>
      ${notes.map((note) => html`<li>${note}</li>`)}
    </ul>`;
  };

  return () => {
    const { words } = lab;
    const { contest, status } = run;
    const { listing } = files;
    // A reload must bring back the seed that has been shown.
    if (isShown() && !isKept) keep();
    isKept ||= isShown();
    const saveAll = (): void =>
      contest && download('grades.zip', files.inner.zip(contest, words).slice(), 'application/zip');
    const hasFiles = status !== 'running' && (assignment || results.isTournament);
    // A ZIP without its gradebook would look finished.
    const canSave = results.isTournament || !listing.sheet?.problem;
    const hasStudents = listing.students.length > 0;
    return html`<div class="tool">
      <p>
        ${words.say(lab.practice ? 'set-grade-intro' : 'lab-grade-intro')}
        <strong
          >${assignment ? words.say('lab-grade-by', { title: assignment.title || words.say('grade-untitled') }) : words.say('lab-grade-plain')}</strong
        >
      </p>
      ${assignmentOpener(lab, 'grade')} ${practiceOpener(lab)}
      <div class="columns">
        <div class="tool">
          ${downloadForm(lab, files, isReading, change)}
          ${sheetForm(lab, files, Boolean(assignment) && !isTournament(), change)}
        </div>
        <div class="tool" ?hidden=${Boolean(lab.practice)}>
          ${planForm(lab, settings, keep, settings.isTournament ? ['opponent'] : [])}
          ${when(hasOpponent(lab), () => html`<div class="buttons">${field(words.say('lab-tournament'), checkbox(settings.isTournament, setTournament))}</div>`)}
          ${guard([JSON.stringify(settings), words], warning)}
        </div>
      </div>
      ${when(listing.problem, () => html`<p class="problem" role="alert">${listing.problem}</p>`)}
      ${guard([listing], () => unmatchedTable(words, listing, correct))}
      <div class="buttons">
        ${button(words.say(status === 'cancelled' ? 'lab-grade-resume' : 'lab-grade-start'), () => lab.attempt(start), 'primary', hasStudents && status !== 'running')}
        ${when(contest && status !== 'running', () => button(words.say('lab-grade-afresh'), () => lab.attempt(() => start(true))))}
        ${when(contest && resumed, () => html`<span class="soft">${words.say('lab-resumed', { count: resumed })}</span>`)}
      </div>
      ${when(status === 'cancelled' && assignment, () => html`<p class="advice">${words.say('lab-grade-unfinished')}</p>`)}
      ${guard([contest, status, listing], () => (contest && hasFiles && !results.isTournament ? exportNotes(contest) : undefined))}
      ${results.render(when(hasFiles, () => button(words.say(results.isTournament ? 'lab-save-games' : 'lab-save-all'), saveAll, '', canSave)))}
      ${when(
        hasStudents && !lab.practice,
        () =>
          html`<details class="results" .open=${!contest}>
            <summary>${words.say('lab-roster')}</summary>
            ${guard([listing], () => rosterTable(words, listing, correct))}
          </details>`,
      )}
    </div>`;
  };
}
