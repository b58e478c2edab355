//! A Gradescope autograder: a ZIP with an assignment, two scripts and this program.

use std::fs::{self, File};
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::common::{fresh_seed, print_json};
use super::confinement::ProjectArguments;
use super::gradescope::{ASSIGNMENT, SETTINGS, Settings};
use super::{Python, files, grade};
use crate::grading::Plan;

/// Both scripts run the system's Python and Node, which any user can read.
const SCRIPT_START: &str = "#!/usr/bin/env bash
set -eu
export PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin
";

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The assignment's file, its link, or the name of a ready one
    #[arg(long, value_name = "FILE_OR_LINK")]
    assignment: String,
    /// The first seed of the cases. Keep it secret [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// The ZIP to write
    #[arg(long, value_name = "FILE", default_value = "autograder.zip")]
    out: PathBuf,
    /// Our wheel for x86-64 Linux, to put in where this machine is of another kind
    #[arg(long, value_name = "FILE")]
    wheel: Option<PathBuf>,
    /// The autograder's timeout, as it is set on Gradescope. Grading ends a minute before that
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(2..=600))]
    minutes: u32,
    /// An Ubuntu package that submissions need, such as python3-numpy, g++ or default-jdk-headless
    #[arg(long, value_name = "PACKAGE", value_parser = parse_package)]
    install: Vec<String>,
    #[command(flatten)]
    project: ProjectArguments,
}

fn parse_package(name: &str) -> Result<String, &'static str> {
    let is_valid = name.starts_with(|first: char| first.is_ascii_alphanumeric())
        && name.chars().all(|each| each.is_ascii_alphanumeric() || "+-.".contains(each));
    is_valid.then(|| name.to_owned()).ok_or("a package's name has only letters, digits and + - .")
}

type Zip = ZipWriter<Cursor<Vec<u8>>>;

fn add(zip: &mut Zip, path: &str, bytes: &[u8]) -> Result<()> {
    zip.start_file(path, SimpleFileOptions::default().unix_permissions(0o755))?;
    Ok(zip.write_all(bytes)?)
}

/// With its subpackages, and without its folders of boards and caches.
fn add_package(zip: &mut Zip, folder: &Path, name: &str) -> Result<()> {
    for path in files::list(folder)? {
        let name = format!("{name}/{}", path.file_name().unwrap_or_default().to_string_lossy());
        if path.is_file() {
            add(zip, &name, &fs::read(&path)?)?;
        } else if path.join("__init__.py").is_file() {
            add_package(zip, &path, &name)?;
        }
    }
    Ok(())
}

/// Adds a grader that needs no download, and gives the command that runs it.
fn add_grader(
    zip: &mut Zip,
    wheel: Option<&Path>,
    python: Option<&Python>,
) -> Result<&'static str> {
    const AS_PACKAGE: &str = "PYTHONPATH=source python3 -m agent_arcade";
    if let Some(path) = wheel {
        let context = || format!("cannot read {}", path.display());
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        ensure!(
            ["agent_arcade_games", "linux", "x86_64"].iter().all(|part| name.contains(part)),
            "{name} is not the wheel of agent-arcade-games for x86-64 Linux"
        );
        zip.merge_archive(
            ZipArchive::new(File::open(path).with_context(context)?).with_context(context)?,
        )?;
        return Ok(AS_PACKAGE);
    }
    ensure!(
        cfg!(all(target_os = "linux", target_arch = "x86_64")),
        "Gradescope runs x86-64 Linux, so give our wheel for that with --wheel"
    );
    let Some(Python { package, .. }) = python else {
        add(zip, "arcade", &fs::read(std::env::current_exe()?)?)?;
        // Gradescope may unpack it without its permissions.
        return Ok("chmod +x source/arcade\nsource/arcade");
    };
    add_package(zip, package, "agent_arcade")?;
    Ok(AS_PACKAGE)
}

pub(super) fn main(
    arguments: &Arguments,
    python: Option<&Python>,
    json: bool,
    out: &mut impl Write,
) -> Result<()> {
    let assignment = grade::read_assignment(&arguments.assignment)?;
    let seed = arguments.seed.map_or_else(fresh_seed, Ok)?;
    let mut plan = Plan::of(assignment.clone());
    plan.conditions.seed = seed;
    plan.seed_warning().iter().for_each(|warning| eprintln!("warning: {warning}"));

    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let grader = add_grader(&mut zip, arguments.wheel.as_deref(), python)?;
    let commands = arguments.project.commands();
    let languages: &[&str] = if commands.is_some() { &["python3"] } else { &["python3", "nodejs"] };
    let packages = languages.iter().copied().chain(arguments.install.iter().map(String::as_str));
    let packages = packages.collect::<Vec<_>>().join(" ");
    let setup = format!(
        r#"{SCRIPT_START}apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y {packages}
cd "$(dirname "$0")/.."
{grader} gradescope
"#
    );
    // Under Gradescope's own name for a submission, all of its files are one student's.
    let run = format!(
        r#"{SCRIPT_START}cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r submission "$work/submission_1"
{grader} gradescope "$work/submission_1"
"#
    );
    let settings = Settings { seed, seconds: (arguments.minutes - 1) * 60, commands };
    add(&mut zip, "setup.sh", setup.as_bytes())?;
    add(&mut zip, "run_autograder", run.as_bytes())?;
    add(&mut zip, ASSIGNMENT, assignment.to_file().as_bytes())?;
    add(&mut zip, SETTINGS, &serde_json::to_vec(&settings)?)?;
    let path = arguments.out.display();
    fs::write(&arguments.out, zip.finish()?.into_inner())
        .with_context(|| format!("cannot write {path}"))?;
    match json {
        true => print_json(&serde_json::json!({ "file": path.to_string(), "seed": seed }), out),
        false => Ok(writeln!(out, "Wrote {path}, which grades on seed {seed}.")?),
    }
}
