//! Reads and writes the files and folders that a user names.

use std::fs::{self, File};
use std::io::{ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use crate::{Import, Setup};
use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

/// Reads just past the largest file that the library takes, which then refuses it by name.
pub(super) fn read(path: &Path) -> Result<Vec<u8>> {
    const MAX_BYTES: u64 = (64 << 20) + 1;
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    Ok(bytes)
}

/// A file of our own, of any size. `None` if there is none yet.
pub(super) fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some).with_context(|| format!("cannot read {}", path.display())),
    }
}

/// An empty file beside this one, which is removed unless it is persisted.
pub(super) fn draft(path: &Path) -> Result<NamedTempFile> {
    // Made by us, so that it has the usual permissions and not those of a temporary file.
    let create = |path: &Path| File::create_new(path);
    let draft = std::path::absolute(path)
        .and_then(|path| tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), create));
    draft.with_context(|| format!("cannot write {}", path.display()))
}

/// Writes by renaming, so that a stop leaves either the old file or the whole new one.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let context = || format!("cannot write {}", path.display());
    let mut draft = draft(path)?;
    draft.write_all(bytes).with_context(context)?;
    draft.persist(path).map(drop).with_context(context)
}

/// A folder's entries by name, without hidden ones.
pub(super) fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).and_then(|entries| entries.collect::<Result<Vec<_>, _>>());
    let mut entries = entries.with_context(|| format!("cannot read {}", folder.display()))?;
    entries.retain(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    entries.sort_by_key(fs::DirEntry::file_name);
    Ok(entries.iter().map(fs::DirEntry::path).collect())
}

fn import_quietly(setup: &Setup, path: &Path) -> Result<Import> {
    Import::read(setup, &read(path)?).with_context(|| path.display().to_string())
}

pub(super) fn import(setup: &Setup, path: &Path) -> Result<Import> {
    let import = import_quietly(setup, path)?;
    import
        .warnings()
        .iter()
        .for_each(|warning| eprintln!("warning: {}: {warning}", path.display()));
    Ok(import)
}

/// A file, or each file of a folder. There, one that cannot be read is named and skipped.
pub(super) fn import_all(setup: &Setup, path: &Path) -> Result<Vec<Import>> {
    if !path.is_dir() {
        return Ok(vec![import(setup, path)?]);
    }
    let (mut imports, mut warned) = (Vec::new(), Vec::new());
    for file in list(path)?.into_iter().filter(|file| file.is_file()) {
        match import_quietly(setup, &file) {
            Ok(import) => {
                warned.extend(
                    import
                        .warnings()
                        .first()
                        .map(|warning| format!("{}: {warning}", file.display())),
                );
                imports.push(import);
            }
            Err(error) => eprintln!("warning: skipped {error:#}"),
        }
    }
    ensure!(!imports.is_empty(), "{} holds no file that can be played", path.display());
    if let Some(first) = warned.first() {
        eprintln!(
            "warning: something was left out of {} of {} files. The first is {first}",
            warned.len(),
            imports.len()
        );
    }
    Ok(imports)
}
