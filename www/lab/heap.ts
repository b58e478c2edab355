// Dropped or chosen files, folders and ZIPs, as one entrant for each student.

import {
  BlobReader,
  type FileEntry,
  Uint8ArrayWriter,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { Problem, excerpt } from '../core/problem';
import { isCode, limits, sortOut } from '../generated/worker';
import { readText } from '../lib/files';
import type { Entrant } from './contest';

const MAX_MEGABYTES = 200;
const MAX_FILES = 50_000;
/** A platform's ZIP may hold the students' own. */
const MAX_NESTED_ZIPS = 2;

type Bytes = Uint8Array<ArrayBuffer>;
export type Found = [path: string, file: File];

/** Call it during the drop: a transfer is empty afterwards. */
export async function dropped({ items }: DataTransfer): Promise<Found[]> {
  const roots = [...items].map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
  return (
    await Promise.all(
      roots.map(async (root): Promise<Found[]> =>
        root instanceof File ? [[root.name, root]] : root ? walk(root) : [],
      ),
    )
  ).flat();
}

async function walk(entry: FileSystemEntry): Promise<Found[]> {
  if (entry.isFile)
    return [
      [
        entry.fullPath.slice(1),
        await new Promise((resolve, reject) =>
          (entry as FileSystemFileEntry).file(resolve, reject),
        ),
      ],
    ];
  const [reader, found] = [(entry as FileSystemDirectoryEntry).createReader(), [] as Found[]];
  // Each call gives only some of the entries.
  for (;;) {
    const children = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (children.length === 0) return found;
    for (const child of children) found.push(...(await walk(child)));
  }
}

class Heap {
  readonly files: { path: string; size: number; bytes: Bytes }[] = [];
  private readonly mostBytes = limits().submissionMegabytes * 2 ** 20;
  private unpacked = 0;

  async add(path: string, size: number, read: () => Promise<Bytes>, depth = 0): Promise<void> {
    if (this.files.length >= MAX_FILES)
      throw new Problem('lab-too-many-files', { most: MAX_FILES });
    if (/\.zip$/i.test(path) && depth < MAX_NESTED_ZIPS)
      return this.addZip(path, size, read, depth);
    this.files.push({ path, size, bytes: size > this.mostBytes ? new Uint8Array() : await read() });
  }

  private async addZip(
    path: string,
    size: number,
    read: () => Promise<Bytes>,
    depth: number,
  ): Promise<void> {
    const tooLarge = new Problem('lab-zip-too-large', { megabytes: MAX_MEGABYTES });
    const folder = path.slice(0, -'.zip'.length);
    const before = { count: this.files.length, unpacked: this.unpacked };
    try {
      if (size > MAX_MEGABYTES * 2 ** 20) throw tooLarge;
      const zip = new ZipReader(new BlobReader(new Blob([await read()])), { useWebWorkers: false });
      const entries = (await zip.getEntries()).filter(
        (entry): entry is FileEntry => !entry.directory,
      );
      this.unpacked += entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
      if (this.unpacked > MAX_MEGABYTES * 2 ** 20) throw tooLarge;
      for (const entry of entries) {
        // Windows in China writes names as GBK, and says nothing of it.
        const name = entry.filenameUTF8
          ? entry.filename
          : new TextDecoder('gbk').decode(entry.rawFilename);
        await this.add(
          `${folder}/${name.replaceAll('\\', '/')}`,
          entry.uncompressedSize,
          () => entry.getData(new Uint8ArrayWriter()),
          depth + 1,
        );
      }
    } catch (error) {
      if (!path.includes('/') || this.files.length >= MAX_FILES)
        throw error instanceof Problem
          ? error
          : new Problem('lab-bad-zip', { file: excerpt(path), detail: (error as Error).message });
      // A student's own ZIP that is damaged or too large gets a row, and the others go on.
      this.files.length = before.count;
      this.unpacked = before.unpacked;
      this.files.push({ path: `${folder}/unreadable`, size: 0, bytes: new Uint8Array() });
    }
  }
}

export async function submissions(found: Found[]): Promise<Entrant[]> {
  const heap = new Heap();
  for (const [path, file] of found)
    await heap.add(path, file.size, async () => new Uint8Array(await file.arrayBuffer()));
  const listed = heap.files.map(async ({ path, size, bytes }) => ({
    path,
    size,
    source: isCode(path) ? await readText(new Blob([bytes])) : '',
  }));
  return sortOut(await Promise.all(listed)).map(({ name, main, files, problem }) =>
    problem
      ? { name, problem }
      : {
          name,
          code: {
            main,
            files: files.map(([index, path]) => [
              path,
              heap.files[index]?.bytes ?? new Uint8Array(),
            ]),
          },
        },
  );
}
