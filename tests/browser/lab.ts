// What the tests of the lab and of grading share.

import fs from 'node:fs';
import path from 'node:path';
import Papa from 'papaparse';
import { Game, expect as usualExpect, saved } from './harness';

export const fixture = (name) => path.join(import.meta.dirname, '../fixtures', name);
export const BAD = JSON.parse(fs.readFileSync(fixture('bad-agents.json'), 'utf8'));
export const CLIMBER = "export default class { act() { return 'climb'; } }";

// Python takes a while to start.
export const expect = usualExpect.configure({ timeout: 60_000 });

export const parseCsv = (text) =>
  Papa.parse(text, { header: true, dynamicTyping: true, skipEmptyLines: true }).data;

export class Lab extends Game {
  static async open(page, address) {
    await page.goto(address);
    await page.locator('.cm-content').waitFor();
    return new Lab(page);
  }

  press(name) {
    return this.page.getByRole('button', { name, exact: true }).click();
  }

  field(name) {
    return this.page
      .getByLabel(name)
      .and(this.page.locator('input, select'))
      .filter({ visible: true });
  }

  async write(language, code) {
    await this.field('Programming language').selectOption(language);
    if (code === undefined) return;
    await this.page.locator('.cm-content').press('ControlOrMeta+a');
    await this.page.keyboard.insertText(code);
  }

  toEnd() {
    return expect(this.button('Play again')).toBeVisible();
  }

  /** The rows of the CSV, once a contest is done. */
  async results() {
    await expect(this.page.getByText(/^Done:/).filter({ visible: true })).toBeVisible({
      timeout: 200_000,
    });
    const file = await saved(this.page, this.page.getByRole('button', { name: 'Save as CSV' }));
    return parseCsv(fs.readFileSync(file, 'utf8'));
  }

  async grade(files, { games, seconds = 20, picker = 'Choose files', starts = true }) {
    await this.press('Grade');
    for (const [name, value] of Object.entries({
      Games: games,
      'First seed': 7,
      'Seconds a move': seconds,
    }))
      await this.field(name).fill(String(value));
    await this.page.getByLabel(picker).setInputFiles(files);
    await expect(this.page.getByText(/Submissions:/)).toBeVisible();
    if (starts) await this.press('Start grading');
  }
}
