//! What a file that is named alone takes with it into the sandbox. Its folder may be the user's
//! downloads or home, so that is only the code which it imports.

use std::collections::BTreeSet;
use std::path::Path;
use std::{fs, io};

use walkdir::{DirEntry, WalkDir};

use crate::arena::host::{MAX_MEGABYTES, SourceFile, is_script};

/// Of the entries of a package that are looked at.
const MAX_ENTRIES: usize = 1000;
const MAX_ALL_MEGABYTES: u64 = 20;

/// The words of the lines that may name a module.
fn imported_names(code: &[u8]) -> BTreeSet<String> {
    let text = encoding_rs::UTF_8.decode(code).0;
    let imports =
        |line: &&str| ["import", "from", "require"].iter().any(|word| line.contains(word));
    let is_separator = |character: char| !character.is_alphanumeric() && !"_-".contains(character);
    text.lines().filter(imports).flat_map(|line| line.split(is_separator)).map(Into::into).collect()
}

/// The file comes first.
pub(crate) fn file_with_modules(main: &Path) -> io::Result<Vec<SourceFile>> {
    let folder = main.parent().unwrap_or(main);
    let read = |path: &Path| -> io::Result<SourceFile> {
        let name = path.strip_prefix(folder).unwrap_or(path).to_string_lossy().into_owned();
        Ok(SourceFile { path: name, bytes: fs::read(path)? })
    };
    let mut beside: Vec<_> = fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
    // A link could lead anywhere.
    beside.retain(|path| path != main && !path.is_symlink());
    let mut room = MAX_ALL_MEGABYTES << 20;
    let mut is_taken = |entry: &DirEntry| {
        let size = entry.metadata().map_or(u64::MAX, |found| found.len());
        let is_code = entry.file_type().is_file() && is_script(&entry.path().to_string_lossy());
        let is_taken = is_code && size <= room.min(MAX_MEGABYTES << 20);
        room -= if is_taken { size } else { 0 };
        is_taken
    };
    let (mut files, mut searched) = (vec![read(main)?], 0);
    while let Some(file) = files.get(searched) {
        let names = imported_names(&file.bytes);
        let imported = beside.extract_if(.., |path| {
            path.file_stem().is_some_and(|stem| names.contains(&*stem.to_string_lossy()))
        });
        let entries = imported.flat_map(|path| WalkDir::new(path).into_iter().take(MAX_ENTRIES));
        files.extend(entries.flatten().filter(&mut is_taken).flat_map(|entry| read(entry.path())));
        searched += 1;
    }
    Ok(files)
}
