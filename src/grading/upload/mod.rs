//! The files of a class download, by their paths. A ZIP is unpacked as a folder.

mod notebook;
pub(super) mod source;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{Cursor, Read, Seek};
use std::rc::Rc;

use source::{Source, is_code};
use zip::ZipArchive;

use crate::arena::host::{MAX_MEGABYTES, SourceFile, extension};
use crate::challenge::practice::Answers;
use crate::kernel::{Arg, Message, fingerprint, msg};

pub(super) const GRADESCOPE_LIST: &str = "submission_metadata.yml";
/// Of one ZIP as it is packed, and of all that is kept of a whole download.
const MAX_UPLOAD_MEGABYTES: u64 = 500;
/// A download that is too large loses data until it has this much.
const TRIMMED_MEGABYTES: u64 = 400;
const MAX_FILES: usize = 1_000_000;
/// Of a ZIP in a ZIP, as it is packed.
const MAX_INNER_ZIP_MEGABYTES: u64 = 200;
/// Past this much from a student's ZIP, data is left out. Past twice as much, code is too.
const MAX_KEPT_MEGABYTES: u64 = 30;
/// A platform's ZIP may hold the students' own, and those one more.
const MAX_ZIP_DEPTH: u32 = 3;
pub(super) const MAX_DATA_MEGABYTES: u64 = 5;
/// A notebook is mostly pictures, and Gradescope's list holds every earlier result.
const MAX_BULKY_MEGABYTES: u64 = 50;

/// Reports, pictures and programs, which no agent reads.
const DOCUMENTS: &str = "pdf doc docx odt rtf pages ppt pptx key xls xlsx html htm png jpg jpeg gif heic svg mp4 mov \
    pyc exe dll so o class jar rar 7z tar gz tgz zip";
/// Nothing in these folders is a student's own work.
const INSTALLED: [&str; 6] =
    ["venv", "site-packages", "dist-packages", "node_modules", "__pycache__", "conda-meta"];

#[derive(Clone)]
pub(crate) struct File {
    /// With slashes.
    pub(super) path: String,
    pub(super) content: Content,
    /// Of code that has been read.
    pub(super) source: Source,
    /// Stands for its bytes and its place in the download, whoever it is given to.
    pub(super) origin: Option<u64>,
}

#[derive(Clone)]
pub(super) enum Content {
    Bytes(Rc<[u8]>),
    /// A document, which is never read.
    Unread,
    /// It only shows that its folder is there.
    Nothing,
    TooLarge,
    /// Data for which the download had no room, and what its owner is told.
    Dropped(Message),
    /// A ZIP or a notebook that cannot be read, and why.
    Broken(Message),
}

impl File {
    pub(super) fn to_source(&self) -> SourceFile {
        SourceFile { path: self.path.clone(), bytes: self.bytes().unwrap_or_default().to_vec() }
    }

    /// `None` unless it is meant to be a file of answers to a practice set.
    pub(super) fn answers(&self) -> Option<Result<Answers, Message>> {
        self.source.is_answers.then(|| Answers::read(&self.text()))
    }

    pub(super) fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or("")
    }

    pub(super) fn bytes(&self) -> Option<&[u8]> {
        if let Content::Bytes(bytes) = &self.content { Some(bytes) } else { None }
    }

    pub(super) fn is_blank(&self) -> bool {
        self.bytes().is_some() && self.text().lines().all(notebook::is_blank)
    }

    pub(super) fn text(&self) -> std::borrow::Cow<'_, str> {
        encoding_rs::UTF_8.decode(self.bytes().unwrap_or_default()).0
    }
}

#[derive(Default)]
pub(crate) struct Upload {
    files: Vec<File>,
    kept: u64,
}

enum Treatment {
    Drop,
    Note(String, Content),
    Read(String),
}

pub(super) fn is_zip(path: &str) -> bool {
    extension(path) == "zip"
}

fn treat(path: &str, size: u64, may_unpack: bool) -> Treatment {
    // On Windows these could lead out of a folder.
    let path = path
        .replace('\\', "/")
        .replace(|character: char| character == ':' || character.is_control(), "_");
    let parts: Vec<&str> = path.split('/').filter(|part| !["", "."].contains(part)).collect();
    if parts.is_empty() || parts.contains(&"..") || parts.contains(&"__MACOSX") {
        return Treatment::Drop;
    }
    let is_clutter = |part: &&str| {
        part.starts_with('.')
            || INSTALLED.contains(part)
            || ["Thumbs.db", "desktop.ini"].contains(part)
    };
    if let Some(at) =
        parts.iter().position(is_clutter).or(path.ends_with('/').then_some(parts.len()))
    {
        return if at == 0 {
            Treatment::Drop
        } else {
            Treatment::Note(parts[..at].join("/") + "/.", Content::Nothing)
        };
    }
    let (path, kind) = (parts.join("/"), extension(&path));
    let megabytes = match &*kind {
        "zip" if may_unpack => MAX_UPLOAD_MEGABYTES,
        _ if kind == "ipynb" || path.ends_with(GRADESCOPE_LIST) => MAX_BULKY_MEGABYTES,
        _ if is_code(&path) => MAX_MEGABYTES,
        _ if DOCUMENTS.split_whitespace().any(|document| document == kind) => {
            return Treatment::Note(path, Content::Unread);
        }
        _ => MAX_DATA_MEGABYTES,
    };
    match size > megabytes << 20 {
        true if kind == "zip" => Treatment::Note(
            path.clone(),
            broken(&path, msg!("error-too-large", megabytes = megabytes)),
        ),
        true => Treatment::Note(path, Content::TooLarge),
        false => Treatment::Read(path),
    }
}

/// What a path may share with the same student's other files: its folders, and the start of its name.
fn prefixes(path: &str) -> impl Iterator<Item = &str> {
    path.match_indices(['/', '_']).map(|(at, _)| &path[..at]).chain([path])
}

/// A virtual environment may have any name, but it has this file.
fn drop_environments(files: &mut Vec<File>) {
    const PARTS: [&str; 6] = ["bin", "scripts", "lib", "lib64", "include", "share"];
    let homes: Vec<String> = files
        .iter()
        .filter_map(|file| Some(file.path.strip_suffix("pyvenv.cfg")?.to_owned()))
        .collect();
    let is_part = |path: &str| {
        path == "pyvenv.cfg"
            || path.split_once('/').is_some_and(|(top, _)| PARTS.contains(&&*top.to_lowercase()))
    };
    files.retain(|file| !homes.iter().filter_map(|home| file.path.strip_prefix(home)).any(is_part));
}

fn broken(path: &str, cause: impl Into<Arg>) -> Content {
    Content::Broken(msg!(
        "grade-unreadable",
        file = Arg::excerpt(path.rsplit('/').next().unwrap_or(path)),
        cause = cause
    ))
}

impl Upload {
    /// Whether [`Upload::add`] will read this file, so that a host need fetch no other.
    pub(crate) fn wants(path: &str, size: u64) -> bool {
        matches!(treat(path, size, true), Treatment::Read(_))
    }

    /// A path that ends in a slash is a folder. It fails only where the whole download is too large.
    pub(crate) fn add(
        &mut self,
        path: &str,
        size: u64,
        content: impl Read + Seek,
    ) -> Result<(), Message> {
        match treat(path, size, true) {
            Treatment::Read(path) if is_zip(&path) => self.add_zip(content, &path, 1, None),
            treatment => self.add_file(treatment, size, content),
        }
    }

    /// `functions` are those that the assignment asks for, by which a submission can be recognised too.
    pub(crate) fn into_files(self, functions: &[String]) -> Result<Vec<File>, Message> {
        let mut files = self.files;
        if let [File { content: Content::Broken(problem), .. }] = &files[..] {
            return Err(problem.clone());
        }
        drop_environments(&mut files);
        for file in &mut files {
            if is_code(&file.path) {
                file.source = Source::read(&file.text(), functions);
            } else if ["json", "txt", ""].contains(&&*extension(&file.path)) {
                file.source.is_answers = Answers::is_in(&file.text());
            }
        }
        Ok(files)
    }

    fn push(&mut self, path: String, content: Content) -> Result<(), Message> {
        if matches!(content, Content::Nothing)
            && self.files.last().is_some_and(|last| last.path == path)
        {
            return Ok(());
        }
        self.kept += if let Content::Bytes(bytes) = &content { bytes.len() as u64 } else { 0 };
        let mut file = File { path, content, source: Source::default(), origin: None };
        file.origin =
            file.bytes().map(|own| fingerprint(file.path.bytes().chain(own.iter().copied())));
        self.files.push(file);
        if self.kept > MAX_UPLOAD_MEGABYTES << 20 {
            self.drop_data();
        }
        match self.files.len() > MAX_FILES || self.kept > MAX_UPLOAD_MEGABYTES << 20 {
            true => Err(msg!(
                "grade-upload-too-large",
                files = MAX_FILES,
                megabytes = MAX_UPLOAD_MEGABYTES
            )),
            false => Ok(()),
        }
    }

    /// Makes room at the cost of whoever has the most data. Who is who is not known yet, so that is
    /// the largest folder, and in it the largest again.
    fn drop_data(&mut self) {
        let size = |file: &File| {
            let is_data = !is_code(&file.path) && file.name() != GRADESCOPE_LIST;
            file.bytes().filter(|_| is_data).map_or(0, |bytes| bytes.len() as u64)
        };
        let mut data: Vec<&mut File> =
            self.files.iter_mut().filter(|file| size(file) > 0).collect();
        let mut totals = BTreeMap::<String, u64>::new();
        for file in &data {
            for prefix in prefixes(&file.path) {
                *totals.entry(prefix.to_owned()).or_default() += size(file);
            }
        }
        data.sort_by_cached_key(|file| {
            Reverse(prefixes(&file.path).map(|prefix| totals[prefix]).collect::<Vec<_>>())
        });
        for file in data {
            if self.kept <= TRIMMED_MEGABYTES << 20 {
                break;
            }
            self.kept -= size(file);
            let name = Arg::excerpt(file.name());
            let problem = msg!("grade-data-dropped", file = name, megabytes = MAX_UPLOAD_MEGABYTES);
            file.content = Content::Dropped(problem);
        }
    }

    fn add_file(
        &mut self,
        treatment: Treatment,
        size: u64,
        content: impl Read,
    ) -> Result<(), Message> {
        let (path, content) = match treatment {
            Treatment::Drop => return Ok(()),
            Treatment::Note(path, content) => (path, content),
            Treatment::Read(path) => {
                let mut bytes = Vec::new();
                let read = content
                    .take(size + 1)
                    .read_to_end(&mut bytes)
                    .map_err(|error| error.to_string());
                let content = read.and_then(|_| as_run(&path, bytes)).map_or_else(
                    |cause| broken(&path, Arg::excerpt(&cause)),
                    |bytes| Content::Bytes(bytes.into()),
                );
                (path, content)
            }
        };
        self.push(path, content)
    }

    /// `spent` counts what has been unpacked of a student's own ZIP, with those in it.
    fn add_zip(
        &mut self,
        file: impl Read + Seek,
        path: &str,
        depth: u32,
        mut spent: Option<&mut u64>,
    ) -> Result<(), Message> {
        let mut archive = match ZipArchive::new(file) {
            Ok(archive) => archive,
            Err(error) => return self.push(path.to_owned(), broken(path, error.to_string())),
        };
        self.push(format!("{path}/."), Content::Nothing)?;
        let before = self.files.len();
        for index in 0..archive.len() {
            if spent.is_some() && self.files.len() - before > MAX_FILES / 10 {
                self.files.truncate(before);
                return self.push(
                    format!("{path}/?"),
                    broken(path, msg!("grade-too-many-files", most = MAX_FILES / 10)),
                );
            }
            let mut entry = match archive.by_index(index) {
                Ok(entry) => entry,
                Err(error) => {
                    self.push(format!("{path}/?"), broken(path, error.to_string()))?;
                    continue;
                }
            };
            // UTF-8, or else code page 437, in which different bytes stay different names.
            let own = entry.name().unwrap_or_default();
            let (inner, size) = (format!("{path}/{own}"), entry.size());
            let mut treatment = if entry.is_symlink() {
                Treatment::Drop
            } else {
                treat(&inner, size, depth < MAX_ZIP_DEPTH)
            };
            if let Treatment::Read(inner) = &treatment {
                let limit = MAX_KEPT_MEGABYTES * if is_code(inner) { 2 } else { 1 };
                let is_past = |spent: &&mut u64| **spent + size > limit << 20;
                if (is_zip(inner) && size > MAX_INNER_ZIP_MEGABYTES << 20)
                    || spent.as_ref().is_some_and(is_past)
                {
                    treatment = Treatment::Note(inner.clone(), Content::TooLarge);
                } else if let Some(spent) = &mut spent {
                    **spent += size;
                }
            }
            match treatment {
                Treatment::Read(inner) if is_zip(&inner) => {
                    let mut bytes = Vec::new();
                    // What is cut off here is found to be no ZIP.
                    let _ = entry.by_ref().take(size).read_to_end(&mut bytes);
                    self.add_zip(
                        Cursor::new(bytes),
                        &inner,
                        depth + 1,
                        Some(spent.as_deref_mut().unwrap_or(&mut 0)),
                    )?;
                }
                treatment => self.add_file(treatment, size, entry)?,
            }
        }
        Ok(())
    }
}

/// A notebook becomes its code, and code in UTF-16 becomes UTF-8.
fn as_run(path: &str, bytes: Vec<u8>) -> Result<Vec<u8>, String> {
    let text = || encoding_rs::UTF_8.decode(&bytes).0;
    match encoding_rs::Encoding::for_bom(&bytes) {
        _ if extension(path) == "ipynb" => {
            notebook::code(&text()).map(String::into_bytes).map_err(|error| error.to_string())
        }
        Some(_) if is_code(path) => Ok(text().into_owned().into_bytes()),
        _ => Ok(bytes),
    }
}
