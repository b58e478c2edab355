//! The files of folders and ZIPs, by their paths. A ZIP is unpacked as a folder.

use std::fs::File;
use std::io::{Cursor, Read, Seek};
use std::path::Path;

use anyhow::{Result, ensure};
use zip::ZipArchive;

use crate::files;

const MAX_MEGABYTES: u64 = 200;
const MAX_FILES: usize = 50_000;
/// Just past a submission's limit, which is enough for it to be refused.
const MAX_BYTES_KEPT: u64 = (1 << 20) + 1;
/// A platform's ZIP may hold the students' own.
const MAX_NESTED_ZIPS: u32 = 2;

pub(crate) fn is_zip(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".zip")
}

#[derive(Default)]
pub(crate) struct SubmittedFiles {
    pub(crate) files: Vec<(String, Vec<u8>)>,
    unpacked: u64,
}

impl SubmittedFiles {
    pub(crate) fn add_path(&mut self, path: &Path, name: &str) -> Result<()> {
        if path.is_dir() {
            // A link could lead out of the submission, or around in a circle.
            for entry in files::list(path)?.into_iter().filter(|entry| !entry.is_symlink()) {
                self.add_path(
                    &entry,
                    &format!("{name}/{}", entry.file_name().unwrap_or_default().to_string_lossy()),
                )?;
            }
            Ok(())
        } else if is_zip(name) {
            self.add_zip(File::open(path)?, name, 1)
        } else {
            self.add_file(File::open(path)?, name.to_owned())
        }
    }

    fn add_file(&mut self, content: impl Read, name: String) -> Result<()> {
        ensure!(self.files.len() < MAX_FILES, "there are more than {MAX_FILES} files");
        let mut bytes = Vec::new();
        content.take(MAX_BYTES_KEPT).read_to_end(&mut bytes)?;
        self.files.push((name, bytes));
        Ok(())
    }

    fn add_zip(&mut self, file: impl Read + Seek, name: &str, depth: u32) -> Result<()> {
        let (folder, before) =
            (&name[..name.len() - ".zip".len()], (self.files.len(), self.unpacked));
        match self.unpack(file, folder, depth) {
            // A student's own ZIP that is damaged or too large gets a row, and the others go on.
            Err(error) if name.contains('/') && self.files.len() < MAX_FILES => {
                eprintln!("warning: {}: {error}", name.escape_debug());
                self.files.truncate(before.0);
                self.unpacked = before.1;
                self.add_file(&[][..], format!("{folder}/unreadable"))
            }
            result => result,
        }
    }

    fn unpack(&mut self, file: impl Read + Seek, folder: &str, depth: u32) -> Result<()> {
        let mut archive = ZipArchive::new(file)?;
        for index in 0..archive.len() {
            self.unpacked = self.unpacked.saturating_add(archive.by_index_raw(index)?.size());
        }
        ensure!(
            self.unpacked <= MAX_MEGABYTES << 20,
            "this unpacks to more than {MAX_MEGABYTES} MB"
        );
        for index in 0..archive.len() {
            let mut entry = archive.by_index(index)?;
            // Windows in China writes names as GBK, and says nothing of it.
            let own = str::from_utf8(entry.name_raw())
                .map_or_else(|_| encoding_rs::GBK.decode(entry.name_raw()).0, Into::into);
            let (path, size) = (format!("{folder}/{}", own.replace('\\', "/")), entry.size());
            if is_zip(&path) && depth < MAX_NESTED_ZIPS {
                let mut bytes = Vec::new();
                entry.by_ref().take(size).read_to_end(&mut bytes)?;
                self.add_zip(Cursor::new(bytes), &path, depth + 1)?;
            } else if entry.is_file() {
                self.add_file(entry.take(size + 1), path)?;
            }
        }
        Ok(())
    }
}
