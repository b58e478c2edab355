// The files of whatever is dropped on the page, folders included.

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
