// A class's downloads and its list, with the choices about them that outlast a reload.

import { Class, Files, type Listing } from '../../generated/lab';
import type { Found } from './dropped-files';
import type { Lab } from './lab';

/** A spreadsheet's own format is taken as a list too, so that it gets the advice to save it as CSV. */
const SHEET = /^[^/]+\.(csv|tsv|xlsx?|ods)$/i;

export class ClassFiles {
  readonly inner: Class;
  sheetName?: string;
  /** For each download, the files and folders at its top. */
  readonly downloads: string[][] = [];
  /** They hold even where the browser stores nothing. */
  private readonly choices = new Map<string, string>();
  private latest?: { listing: Listing; lang: string };

  constructor(private readonly lab: Lab) {
    this.inner = new Class(lab.practice ?? lab.assignment);
  }

  /** The same object for as long as nothing changes. */
  get listing(): Listing {
    const { words } = this.lab;
    if (this.latest?.lang !== words.lang)
      this.latest = { listing: this.inner.list(words), lang: words.lang };
    return this.latest.listing;
  }

  /** A sheet alone, or beside one ZIP, is the class list. Anything else joins the class. */
  async add(found: Found[]): Promise<void> {
    const others = found.filter(([path]) => !SHEET.test(path));
    const sheet = found.find(([path]) => SHEET.test(path));
    const isList =
      sheet && found.length === others.length + 1 && others.every(([path]) => /\.zip$/i.test(path));
    if (isList) await this.setSheet(sheet[1]);
    const download = isList ? others : found;
    if (download.length) await this.addDownload(download);
  }

  async setSheet(file: File): Promise<void> {
    this.inner.setSheet(new Uint8Array(await file.arrayBuffer()));
    this.sheetName = file.name;
    this.sort();
  }

  removeSheet(): void {
    this.inner.removeSheet();
    this.sheetName = undefined;
    this.sort();
  }

  removeDownload(index: number): void {
    this.inner.removeDownload(index);
    this.downloads.splice(index, 1);
    this.sort();
  }

  /** The listing gives the keys. */
  choose(key: string, value: string): void {
    this.choices.set(key, value);
    this.lab.store.choose(key, value);
    this.sort();
  }

  private async addDownload(found: Found[]): Promise<void> {
    const files = new Files();
    for (const [path, file] of found) {
      const bytes = Files.wants(path, file.size) ? await file.arrayBuffer() : new ArrayBuffer(0);
      files.add(path, file.size, new Uint8Array(bytes));
    }
    this.inner.addDownload(files);
    this.downloads.push([...new Set(found.map(([path]) => path.split('/')[0] ?? path))]);
    this.sort();
  }

  private sort(): void {
    this.inner.sort({ choice: (key) => this.choices.get(key) ?? this.lab.store.choice(key) });
    this.latest = undefined;
  }
}
