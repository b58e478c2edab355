//! The files of a class download, by their paths. A ZIP is unpacked as a folder.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Seek};

use serde::Deserialize;
use zip::ZipArchive;

use super::platforms::{self, GRADESCOPE_LIST};
use super::source::{Source, is_code};
use crate::arena::host::{MAX_MEGABYTES, extension};
use crate::kernel::{Arg, Message, msg};

/// Of one ZIP as it is packed, and of all that is kept of a whole download.
const MAX_UPLOAD_MEGABYTES: u64 = 500;
const MAX_FILES: usize = 1_000_000;
/// Of a ZIP in a ZIP, as it is packed.
const MAX_INNER_ZIP_MEGABYTES: u64 = 200;
/// Past this much from one student or folder, data is left out. Past twice as much from a student's
/// ZIP, code is too.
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
pub(super) struct File {
    /// With slashes.
    pub(super) path: String,
    pub(super) content: Content,
    /// Of code that has been read.
    pub(super) source: Source,
}

#[derive(Clone)]
pub(super) enum Content {
    Bytes(Vec<u8>),
    /// A document, which is never read.
    Unread,
    /// It only shows that its folder is there.
    Nothing,
    TooLarge,
    /// A ZIP or a notebook that cannot be read, and why.
    Broken(Message),
}

impl File {
    pub(super) fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or("")
    }

    pub(super) fn bytes(&self) -> Option<&[u8]> {
        if let Content::Bytes(bytes) = &self.content { Some(bytes) } else { None }
    }

    pub(super) fn text(&self) -> std::borrow::Cow<'_, str> {
        encoding_rs::UTF_8.decode(self.bytes().unwrap_or_default()).0
    }
}

#[derive(Default)]
pub(crate) struct Upload {
    pub(super) files: Vec<File>,
    kept: u64,
    /// The bytes of data so far, by [`account`].
    data: BTreeMap<String, u64>,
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

/// The student whom a platform names in the path, or else the file's folder.
fn account(path: &str) -> String {
    let folder = path.rsplit_once('/').map_or("", |(folder, _)| folder);
    let owner = path.rsplit('/').filter_map(|part| platforms::owner(part, true)).next_back();
    owner.map_or(folder.to_owned(), |owner| owner.key)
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

    fn push(&mut self, path: String, content: Content) -> Result<(), Message> {
        if matches!(content, Content::Nothing)
            && self.files.last().is_some_and(|last| last.path == path)
        {
            return Ok(());
        }
        self.kept += if let Content::Bytes(bytes) = &content { bytes.len() as u64 } else { 0 };
        self.files.push(File { path, content, source: Source::default() });
        match self.files.len() > MAX_FILES || self.kept > MAX_UPLOAD_MEGABYTES << 20 {
            true => Err(msg!(
                "grade-upload-too-large",
                files = MAX_FILES,
                megabytes = MAX_UPLOAD_MEGABYTES
            )),
            false => Ok(()),
        }
    }

    fn has_room(&mut self, path: &str, size: u64) -> bool {
        if is_code(path) || path.ends_with(GRADESCOPE_LIST) {
            return true;
        }
        let spent = self.data.entry(account(path)).or_default();
        let fits = *spent + size <= MAX_KEPT_MEGABYTES << 20;
        *spent += if fits { size } else { 0 };
        fits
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
            Treatment::Read(path) if !self.has_room(&path, size) => (path, Content::TooLarge),
            Treatment::Read(path) => {
                let mut bytes = Vec::new();
                let read = content
                    .take(size + 1)
                    .read_to_end(&mut bytes)
                    .map_err(|error| error.to_string());
                let content = read
                    .and_then(|_| as_run(&path, bytes))
                    .map_or_else(|cause| broken(&path, Arg::excerpt(&cause)), Content::Bytes);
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
            // Windows in China writes names as GBK, and says nothing of it.
            let own = str::from_utf8(entry.name_raw())
                .map_or_else(|_| encoding_rs::GBK.decode(entry.name_raw()).0, Into::into);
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
            code_of_notebook(&text()).map(String::into_bytes).map_err(|error| error.to_string())
        }
        Some(_) if is_code(path) => Ok(text().into_owned().into_bytes()),
        _ => Ok(bytes),
    }
}

/// `%time` and `!pip` are Jupyter's own, but `% 2` and `!= 0` go on from the line before.
fn without_magic(line: &str) -> String {
    let (indent, code) = line.split_at(line.len() - line.trim_start().len());
    let is_magic = match code.as_bytes() {
        [b'%', next, ..] => next.is_ascii_alphabetic() || *next == b'%',
        [b'!', next, ..] => *next != b'=',
        _ => false,
    };
    if is_magic { format!("{indent}pass  # {code}") } else { line.to_owned() }
}

/// The code cells, with the line between them at which the harness splits them again.
fn code_of_notebook(json: &str) -> serde_json::Result<String> {
    #[derive(Deserialize)]
    struct Notebook {
        cells: Vec<Cell>,
    }
    #[derive(Deserialize)]
    struct Cell {
        cell_type: String,
        #[serde(default)]
        source: serde_json::Value,
    }
    let code = |Cell { source, .. }: Cell| {
        let pieces = source.as_array().map_or(std::slice::from_ref(&source), Vec::as_slice);
        let text: String = pieces.iter().filter_map(|piece| piece.as_str()).collect();
        text.lines().map(without_magic).collect::<Vec<_>>().join("\n")
    };
    let cells = serde_json::from_str::<Notebook>(json)?
        .cells
        .into_iter()
        .filter(|cell| cell.cell_type == "code");
    Ok(cells.map(code).collect::<Vec<_>>().join("\n# %% cell\n"))
}
