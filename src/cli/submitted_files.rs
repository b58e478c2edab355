//! Reads what `grade` is given: files, folders, ZIPs and commands.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io;
use std::path::Path;

use crate::Program;
use crate::arena::host::Commands;
use crate::arena::native::file_with_modules;
use crate::arena::seat::Player;
use crate::grading::{Batch, ClassList, Entrant, Plan, Roster, Settled, Upload};
use anyhow::{Context, Result, anyhow, ensure};

use super::files;
use super::results_folder::{Choices, MANIFEST};
use super::standings::{plain, with_flag};

/// Bytes that are no UTF-8 are written out, so that two such names stay apart.
fn name_of(path: &Path) -> String {
    let Some(name) = path.file_name() else { return "submissions".to_owned() };
    let mut text = String::new();
    for chunk in name.as_encoded_bytes().utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    text
}

/// Whether this is someone's check of their own work: one file or command, and no class.
pub(super) fn is_one_file(given: &[String]) -> bool {
    matches!(given, [only] if !Path::new(only).is_dir() && !has_extension(only.as_ref(), &["zip"]))
}

/// Each of `owners` is `FILE=STUDENT`, or `FILE=` for nobody.
pub(super) fn settle(owners: &[String], list: &ClassList) -> Result<Settled> {
    let mut settled = Settled::new();
    for owner in owners {
        let (file, student) = owner.rsplit_once('=').context("write --owner as FILE=STUDENT")?;
        let people = settled.entry(file.trim_end_matches('/').to_owned()).or_default();
        if !student.trim().is_empty() {
            people.push(list.person(student)?);
            people.sort_unstable();
            people.dedup();
        }
    }
    Ok(settled)
}

fn has_extension(path: &Path, known: &[&str]) -> bool {
    path.extension().is_some_and(|own| known.iter().any(|known| own.eq_ignore_ascii_case(known)))
}

fn add(upload: &mut Upload, path: &Path, name: &str) -> Result<()> {
    let context = || format!("cannot read {}", path.display());
    if path.is_dir() {
        upload.add(&format!("{name}/"), 0, io::empty())?;
        // A link could lead out of the submission, or around in a circle.
        let mut entries = files::list(path)?
            .into_iter()
            .filter(|entry| !entry.is_symlink() && (entry.is_dir() || entry.is_file()))
            .filter(|entry| !entry.join(MANIFEST).exists());
        return entries
            .try_for_each(|entry| add(upload, &entry, &format!("{name}/{}", name_of(&entry))));
    }
    let size = path.metadata().with_context(context)?.len();
    match Upload::wants(name, size) {
        true => Ok(upload.add(name, size, File::open(path).with_context(context)?)?),
        false => Ok(upload.add(name, size, io::empty())?),
    }
}

/// Several files of one folder, with the code beside them that they import, which may be their
/// helpers.
fn upload_of_named(named: &[&str]) -> Result<Upload> {
    let (mut upload, mut modules) = (Upload::default(), BTreeMap::new());
    for &file in named {
        add(&mut upload, file.as_ref(), &name_of(file.as_ref()))?;
        if has_extension(file.as_ref(), &["py", "js", "mjs", "ipynb"]) {
            let files = std::path::absolute(file).and_then(|path| file_with_modules(&path));
            let files = files.with_context(|| format!("cannot read {file}"))?.into_iter().skip(1);
            modules.extend(files.map(|module| (module.path.replace('\\', "/"), module.bytes)));
        }
    }
    modules.retain(|path, _| named.iter().all(|file| name_of(file.as_ref()) != *path));
    for (path, bytes) in modules {
        upload.add(&path, bytes.len() as u64, io::Cursor::new(bytes))?;
    }
    Ok(upload)
}

fn print_notes(roster: &Roster) {
    roster.notes.iter().for_each(|note| eprintln!("note: {}", plain(&note.to_string())));
}

/// Files and commands come in the order in which they were given, and then those of folders and ZIPs.
/// Each of `entries` is `FILE` or `STUDENT=FILE`. What is chosen now is added to `choices`.
pub(super) fn read(
    given: &[String],
    entries: &[String],
    class: Option<(&ClassList, &Settled)>,
    choices: &mut Choices,
    plan: &Plan,
    commands: Option<Commands>,
    earlier: &[Entrant],
) -> Result<Batch> {
    let is_download = class.is_some()
        || plan.practice().is_some()
        || Roster::is_download(
            &given.iter().map(|path| name_of(path.as_ref())).collect::<Vec<_>>(),
        );
    let is_file = |given: &&String| {
        commands.is_none()
            && !is_download
            && Path::new(given).is_file()
            && !has_extension(given.as_ref(), &["zip"])
    };
    let (single, packed): (Vec<&String>, Vec<&String>) =
        given.iter().partition(|given| given.starts_with("cmd:") || is_file(given));
    let mut folders = BTreeMap::<&Path, Vec<&str>>::new();
    for file in single.iter().copied().filter(is_file) {
        folders.entry(Path::new(file).parent().unwrap_or(file.as_ref())).or_default().push(file);
    }

    let mut batch = Batch::default();
    let mut found = BTreeMap::new();
    for named in folders.into_values() {
        // One file alone runs where it lies, with all that is beside it.
        if let [file] = named[..]
            && let Ok(Some(program)) = Program::new(file)
        {
            found.insert(file, Entrant::named(program.player, true));
            continue;
        }
        let files = upload_of_named(&named)?.into_files(&plan.functions());
        files.iter().for_each(|files| batch.add_files(files));
        let roster = files.and_then(|files| Roster::of_loose_files(&files)).inspect(print_notes);
        for entrant in roster.map(|roster| roster.entrants(None)).unwrap_or_default() {
            let file = named.iter().find(|file| name_of(file.as_ref()) == entrant.label());
            found.extend(file.map(|&file| (file, entrant.renamed(file))));
        }
    }
    let mut entrants = Vec::new();
    for given in single {
        match found.get(given.as_str()) {
            _ if given.starts_with("cmd:") => entrants
                .push(Entrant::named(Player::named(&plan.conditions.setup()?, given)?, true)),
            Some(entrant) if has_extension(given.as_ref(), &["py", "js", "mjs", "ipynb"]) => {
                entrants.push(entrant.clone())
            }
            _ => eprintln!("warning: skipped {}, which is a helper or no code", plain(given)),
        }
    }

    let (mut upload, mut names) = (Upload::default(), BTreeSet::new());
    for path in &packed {
        let mut name = name_of(path.as_ref()).trim_start_matches('.').to_owned();
        if !names.insert(name.clone()) {
            name = path.trim_start_matches(['.', '/']).replace(['/', '\\'], "_");
        }
        add(&mut upload, path.as_ref(), &name)?;
    }
    ensure!(
        entries.is_empty() || !packed.is_empty(),
        "--entry chooses among the files of a folder or a ZIP"
    );
    if !packed.is_empty() {
        let files = upload.into_files(&plan.functions())?;
        batch.add_files(&files);
        let choice = |key: &str| choices.get(key).cloned();
        let roster = match class {
            Some((list, settled)) => Roster::by_list(&files, list, settled, choice),
            None => Roster::by_layout(&files),
        };
        let mut roster = roster.map_err(|problem| anyhow!(with_flag(&problem)))?;
        plan.practice().iter().for_each(|set| roster.check_ids(set, earlier));
        print_notes(&roster);
        roster.apply_choices(choice);
        if let Some(first) = roster.unmatched.iter().find(|each| each.owners.is_none()) {
            eprintln!(
                "note: say whose a file is with --owner \"{}=STUDENT\", or leave it out with nothing after the =",
                plain(&first.path)
            );
        }
        // One that names a student beats one for everyone.
        let mut wanted: Vec<_> = entries
            .iter()
            .map(|entry| {
                entry
                    .rsplit_once('=')
                    .map_or((None, entry.as_str()), |(student, file)| (Some(student), file))
            })
            .collect();
        wanted.sort_by_key(|(student, _)| student.is_some());
        for (student, file) in wanted {
            let count = roster.choose(student, file)?;
            ensure!(
                count > 0,
                "--entry: no submission {}; --dry-run lists them",
                student.map_or(format!("has a file {file}"), |student| format!("is by {student}"))
            );
        }
        choices.extend(roster.choices_made());
        entrants.extend(
            commands
                .as_ref()
                .map_or_else(|| roster.entrants(plan.practice()), |own| roster.projects(own)),
        );
    }
    ensure!(!entrants.is_empty(), "there is no .py or .js file to grade");
    batch.entrants = entrants;
    Ok(batch)
}
