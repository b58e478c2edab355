//! The folder of `grade --out`. A manifest says which of its files are ours, and keeps its assignment,
//! the secret seed and what the instructor has chosen.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::files;
use super::standings::plain;
use crate::grading::{Coursework, Graded, Grader};
use crate::kernel::fingerprint;

pub(super) const MANIFEST: &str = "arcade-run.json";
/// A line for each finished job.
const JOURNAL: &str = "progress.jsonl";
const JOURNAL_START: &str = r#"{"key":"#;
/// Everyone who has been graded into this folder.
const STUDENTS: &str = "students.json";

/// Owners, files to run and the column. Each key stands for the very thing that was chosen about.
pub(super) type Choices = BTreeMap<String, String>;

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    coursework: Option<Coursework>,
    seed: Option<u32>,
    #[serde(default)]
    choices: Choices,
    /// Each path with the fingerprint of what we wrote there. A file that was edited since is not ours.
    files: BTreeSet<(String, String)>,
}

pub(super) struct ResultsFolder {
    path: PathBuf,
    manifest: Manifest,
}

fn entry(name: &str, bytes: &[u8]) -> (String, String) {
    (name.to_owned(), format!("{:016x}", fingerprint(bytes.iter().copied())))
}

fn not_ours(path: &Path) -> String {
    format!(
        "{} was not written by this command, or was changed since. Move it away, or give --out another folder",
        path.display()
    )
}

/// `None` if nothing is there. We write neither links nor folders in a file's place.
fn read_ours(path: &Path) -> Result<Option<Vec<u8>>> {
    ensure!(path.symlink_metadata().map_or(true, |found| found.is_file()), not_ours(path));
    files::read_if_there(path)
}

impl ResultsFolder {
    /// It changes nothing yet, and fails for a folder that has another assignment's results.
    pub(super) fn open(path: &Path, coursework: Coursework, is_regrading: bool) -> Result<Self> {
        let manifest_path = path.join(MANIFEST);
        let mut manifest: Manifest = match read_ours(&manifest_path)? {
            Some(bytes) => serde_json::from_slice(&bytes).context(not_ours(&manifest_path))?,
            None => Manifest::default(),
        };
        let is_inside = |name: &str| {
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
        };
        ensure!(manifest.files.iter().all(|(name, _)| is_inside(name)), not_ours(&manifest_path));
        if let Some(earlier) = &manifest.coursework {
            let (folder, title) = (path.display(), plain(&earlier.title));
            ensure!(
                earlier.title == coursework.title,
                "{folder} has the results of another assignment, “{title}”. Give --out another folder"
            );
            ensure!(
                earlier.questions == coursework.questions || is_regrading,
                "{folder} has results for other questions. Give --out another folder, or add --regrade if this is the same assignment corrected. That also replaces the marks that the gradebook already has"
            );
        }
        manifest.coursework = Some(coursework);
        Ok(Self { path: path.to_owned(), manifest })
    }

    /// The secret seed of an earlier run.
    pub(super) fn seed(&self) -> Option<u32> {
        self.manifest.seed
    }

    pub(super) fn choices(&self) -> Choices {
        self.manifest.choices.clone()
    }

    pub(super) fn graded(&self) -> Result<Graded> {
        let path = self.path.join(STUDENTS);
        let Some(bytes) = read_ours(&path)? else { return Ok(Graded::default()) };
        ensure!(self.manifest.files.contains(&entry(STUDENTS, &bytes)), not_ours(&path));
        serde_json::from_slice(&bytes).context(not_ours(&path))
    }

    /// Fails unless these files may be written, and those of the last run removed.
    fn check(&self, files: &[(String, String)]) -> Result<()> {
        for (name, _) in files.iter().chain(&self.manifest.files) {
            let path = self.path.join(name);
            let is_ours = |bytes: Vec<u8>| self.manifest.files.contains(&entry(name, &bytes));
            ensure!(read_ours(&path)?.is_none_or(is_ours), not_ours(&path));
        }
        Ok(())
    }

    fn save_manifest(&self) -> Result<()> {
        files::replace(&self.path.join(MANIFEST), &serde_json::to_vec(&self.manifest)?)
    }

    /// Takes over what an earlier run has finished, and gives the journal for [`note`].
    /// `planned` are the files that are known to come, so that a clash shows before the work.
    pub(super) fn resume(
        &mut self,
        grader: &mut Grader,
        secret_seed: Option<u32>,
        choices: Choices,
        planned: &[(String, String)],
    ) -> Result<File> {
        self.check(planned)?;
        let path = self.path.join(JOURNAL);
        let lines = read_ours(&path)?.unwrap_or_default();
        let lines = String::from_utf8_lossy(&lines);
        let start = lines.trim_start();
        ensure!(
            start.starts_with(JOURNAL_START) || JOURNAL_START.starts_with(start),
            not_ours(&path)
        );

        let context = || format!("cannot write to {}", self.path.display());
        fs::create_dir_all(&self.path).with_context(context)?;
        let journal =
            File::options().create(true).append(true).open(&path).with_context(context)?;
        self.manifest.seed = secret_seed.or(self.manifest.seed);
        self.manifest.choices = choices;
        self.save_manifest()?;
        let count = grader.resume(lines.lines());
        if count > 0 {
            eprintln!("note: resumed {count} finished results from {}", path.display());
        }
        Ok(journal)
    }

    /// Puts these files in the place of the last run's. `graded` is what the next run may keep.
    pub(super) fn write(
        &mut self,
        grader: &Grader,
        graded: Option<Graded>,
        mut results: Vec<(String, String)>,
    ) -> Result<()> {
        if let Some(graded) = graded {
            results.insert(0, (STUDENTS.to_owned(), serde_json::to_string(&graded)?));
        }
        let results = &results;
        self.check(results)?;
        let new: BTreeSet<_> =
            results.iter().map(|(name, text)| entry(name, text.as_bytes())).collect();
        let names: BTreeSet<&String> = results.iter().map(|(name, _)| name).collect();
        let old = self.manifest.files.clone();
        // If this is stopped half way, the old files and the new ones are all known to be ours.
        self.manifest.files.extend(new.clone());
        self.save_manifest()?;
        for (name, _) in old.iter().filter(|(name, _)| !names.contains(name)) {
            self.remove(name)?;
        }
        for (name, text) in results {
            let path = self.path.join(name);
            fs::create_dir_all(path.parent().unwrap_or(&self.path))
                .with_context(|| format!("cannot write {}", path.display()))?;
            files::replace(&path, text.as_bytes())?;
        }
        let journal: Vec<String> = grader.journal().collect();
        files::replace(&self.path.join(JOURNAL), journal.join("\n").as_bytes())?;
        self.manifest.files = new;
        self.save_manifest()?;
        eprintln!("note: the results are in {}", self.path.display());
        Ok(())
    }

    /// With the folders that it leaves empty.
    fn remove(&self, name: &str) -> Result<()> {
        let path = self.path.join(name);
        if path.exists() {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
        for folder in path.ancestors().skip(1).take_while(|&folder| folder != self.path) {
            let _ = fs::remove_dir(folder);
        }
        Ok(())
    }
}

/// The line break comes first, since a stop may have cut off the line before.
pub(super) fn note(journal: &mut File, line: &str) -> Result<()> {
    Ok(journal.write_all(format!("\n{line}").as_bytes())?)
}
