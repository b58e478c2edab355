use std::fs::File;
use std::io::{Cursor, Read, Seek, Write};
use std::path::Path;

use agent_arcade::Program;
use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

use crate::bench::Trial;
use crate::common::NO_SANDBOX;
use crate::files;

const MOST_MEGABYTES: u64 = 200;
const MOST_FILES: usize = 50_000;
/// Just past a submission's limit, which is enough for it to be refused.
const MOST_BYTES_KEPT: u64 = (1 << 20) + 1;
/// A platform's ZIP may hold the students' own.
const MOST_NESTED_ZIPS: u32 = 2;

#[derive(clap::Args)]
#[command(after_help = format!("Grade on seeds that the students have not seen.\n\n{NO_SANDBOX}"))]
pub(crate) struct Arguments {
    #[command(flatten)]
    trial: Trial,
    /// .py and .js files, folders or ZIPs with a file or a subfolder for each student, or cmd:COMMAND
    #[arg(value_name = "FILE_OR_DIR", required = true)]
    submissions: Vec<String>,
    /// Agents to list first, for comparison
    #[arg(long = "agent", value_name = "AGENT")]
    agents: Vec<String>,
}

pub(crate) fn main(arguments: &Arguments, json: bool, out: &mut impl Write) -> Result<()> {
    let mut programs = Vec::new();
    for given in &arguments.submissions {
        let path = Path::new(given);
        if given.starts_with("cmd:") || (path.is_file() && !is_zip(given)) {
            // A file that is named alone finds its helpers beside it.
            match Program::new(given) {
                Ok(Some(program)) => {
                    programs.push(program);
                    continue;
                }
                Ok(None) => {
                    eprintln!("warning: skipped {given}, which is neither .py nor .js");
                    continue;
                }
                Err(_) => {}
            }
        }
        let mut heap = Heap::default();
        let name = path.file_name().map_or("submissions".into(), |name| name.to_string_lossy());
        heap.add_path(path, name.trim_start_matches('.')).with_context(|| given.clone())?;
        programs.extend(Program::from_submissions(&heap.files));
    }
    ensure!(!programs.is_empty(), "there is no .py or .js file to grade");
    arguments.trial.hold(&arguments.agents, programs, json, out)
}

fn is_zip(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".zip")
}

/// Files by their paths, with ZIPs unpacked as folders.
#[derive(Default)]
struct Heap {
    files: Vec<(String, Vec<u8>)>,
    unpacked: u64,
}

impl Heap {
    fn add_path(&mut self, path: &Path, name: &str) -> Result<()> {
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
            self.add_zip(ZipArchive::new(File::open(path)?), name, 1)
        } else {
            self.add_file(File::open(path)?, name.to_owned())
        }
    }

    fn add_file(&mut self, content: impl Read, name: String) -> Result<()> {
        ensure!(self.files.len() < MOST_FILES, "there are more than {MOST_FILES} files");
        let mut bytes = Vec::new();
        content.take(MOST_BYTES_KEPT).read_to_end(&mut bytes)?;
        self.files.push((name, bytes));
        Ok(())
    }

    fn add_zip(
        &mut self,
        archive: zip::result::ZipResult<ZipArchive<impl Read + Seek>>,
        name: &str,
        depth: u32,
    ) -> Result<()> {
        let folder = &name[..name.len() - ".zip".len()];
        let mut archive = match archive {
            // One student's damaged ZIP gets a row without code, and the others go on.
            Err(_) if name.contains('/') => {
                return self.add_file(&[][..], format!("{folder}/damaged"));
            }
            archive => archive?,
        };
        for index in 0..archive.len() {
            self.unpacked = self.unpacked.saturating_add(archive.by_index_raw(index)?.size());
        }
        ensure!(
            self.unpacked <= MOST_MEGABYTES << 20,
            "this unpacks to more than {MOST_MEGABYTES} MB"
        );
        for index in 0..archive.len() {
            let mut entry = archive.by_index(index)?;
            // Windows in China writes names as GBK, and says nothing of it.
            let own = str::from_utf8(entry.name_raw())
                .map_or_else(|_| encoding_rs::GBK.decode(entry.name_raw()).0, Into::into);
            let (path, size) = (format!("{folder}/{}", own.replace('\\', "/")), entry.size());
            if is_zip(&path) && depth < MOST_NESTED_ZIPS {
                let mut bytes = Vec::new();
                entry.by_ref().take(size).read_to_end(&mut bytes)?;
                self.add_zip(ZipArchive::new(Cursor::new(bytes)), &path, depth + 1)?;
            } else if entry.is_file() {
                self.add_file(entry.take(size), path)?;
            }
        }
        Ok(())
    }
}
