//! Projects in any language. Each is built once, and every start of it gets a copy of the result.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock, mpsc};
use std::time::{Duration, Instant};
use std::{fs, thread};

use walkdir::WalkDir;

use super::group::{Group, halt_if_exiting, lock};
use super::host::cannot_start;
use super::launch::{Launch, write_files};
use super::process::is_echo_of_options;
use crate::arena::contestant::{Blame, Fault};
use crate::arena::host::Project;
use crate::arena::native::sandbox::Sandbox;
use crate::kernel::{Message, msg};

const MAX_SECONDS: u64 = 120;
/// Of each stream. A compiler's first errors are those that matter.
const MAX_OUTPUT_BYTES: u64 = 3000;
const MAX_LINE_CHARS: usize = 300;
const POLL: Duration = Duration::from_millis(10);

enum Build {
    /// The launch of the build's command, whose folder has the result.
    Done(Box<Launch>),
    Failed(Fault),
    /// Through a fault of the machine.
    NotRun(Message),
}

#[derive(Default)]
pub(super) struct Builds(Mutex<BTreeMap<Project, Arc<OnceLock<Build>>>>);

impl Builds {
    fn of(&self, project: &Project) -> Arc<OnceLock<Build>> {
        Arc::clone(lock(&self.0).entry(project.clone()).or_default())
    }

    pub(super) fn ensure(&self, project: &Project, sandbox: Option<&Sandbox>) -> Result<(), Blame> {
        let not_run = |error| Build::NotRun(cannot_start("--build", &error));
        match self.of(project).get_or_init(|| build(project, sandbox).unwrap_or_else(not_run)) {
            Build::Done(_) => Ok(()),
            Build::Failed(fault) => Err(Blame::Student(fault.clone().into())),
            Build::NotRun(cause) => Err(Blame::Host(cause.clone())),
        }
    }

    /// Of a project that [`Builds::ensure`] has built.
    pub(super) fn launch(&self, project: &Project, parent: Option<&Path>) -> io::Result<Launch> {
        let build = self.of(project);
        let Some(Build::Done(built)) = build.get() else {
            return Err(io::ErrorKind::NotFound.into());
        };
        let launch = Launch::in_empty_folder(&project.commands.run, parent)?;
        copy(built.working_folder(), launch.working_folder());
        Ok(launch)
    }
}

fn build(project: &Project, sandbox: Option<&Sandbox>) -> io::Result<Build> {
    let line = project.commands.build.as_deref();
    let mut launch = Launch::in_empty_folder(line.unwrap_or(""), sandbox.map(Sandbox::folder))?;
    write_files(launch.working_folder(), &project.files)?;
    // A download keeps no permissions, and the build may be a script of the student's.
    for file in project.files.iter() {
        let _ = make_executable(&launch.working_folder().join(&file.path));
    }
    let fault = if line.is_some() { run(&mut launch, sandbox)? } else { None };
    Ok(fault.map_or(Build::Done(launch.into()), Build::Failed))
}

fn run(launch: &mut Launch, sandbox: Option<&Sandbox>) -> io::Result<Option<Fault>> {
    let (group, stdin, stdout, stderr) = Group::spawn(launch, sandbox)?;
    drop(stdin);
    let streams = [read_start(stdout), read_start(stderr)];
    let deadline = Instant::now() + Duration::from_secs(MAX_SECONDS);
    while group.status()?.is_none() && Instant::now() < deadline {
        thread::sleep(POLL);
    }
    halt_if_exiting();
    let (status, exceeded) = (group.status()?, group.exceeded());
    drop(group);
    // Outside a sandbox, a process that has left the group could keep a stream open.
    let texts = streams.iter().flat_map(|text| text.recv_timeout(Duration::from_secs(1)));
    let texts: Vec<String> = texts.collect();
    let lines = texts.iter().flat_map(|text| text.lines());
    let lines: Vec<&str> = lines.filter(|line| !is_echo_of_options(line)).collect();
    let cause = match (exceeded, status) {
        (Some(limit), _) => limit.message(),
        (None, None) => msg!("grade-build-too-slow", seconds = MAX_SECONDS),
        (None, Some(status)) if status.success() => return Ok(None),
        (None, Some(status)) => {
            let line = lines.iter().find(|line| line.contains("error")).or(lines.last());
            let line = line.map(|line| line.chars().take(MAX_LINE_CHARS).collect());
            msg!("grade-build-failed", text = line.unwrap_or(status.to_string()))
        }
    };
    Ok(Some(Fault { output: lines.join("\n"), ..cause.into() }))
}

/// Gives the start of a stream once that has ended.
fn read_start(mut stream: impl Read + Send + 'static) -> mpsc::Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = Vec::new();
        let _ = stream.by_ref().take(MAX_OUTPUT_BYTES).read_to_end(&mut bytes);
        let _ = io::copy(&mut stream, &mut io::sink());
        sender.send(String::from_utf8_lossy(&bytes).into_owned())
    });
    receiver
}

/// A build chooses what is in its folder, and this runs with the user's rights. So it follows no
/// link, and what cannot be copied is the student's loss and does not stop the class.
fn copy(from: &Path, to: &Path) {
    for entry in WalkDir::new(from).follow_root_links(false).min_depth(1).into_iter().flatten() {
        let Ok(inner) = entry.path().strip_prefix(from) else { continue };
        let (kind, target) = (entry.file_type(), to.join(inner));
        let _ = if kind.is_dir() {
            fs::create_dir(target)
        } else if kind.is_file() {
            // In the sandbox a linker cannot mark its output as a program.
            fs::copy(entry.path(), &target).and_then(|_| make_executable(&target))
        } else {
            copy_link(entry.path(), &target)
        };
    }
}

#[cfg(unix)]
fn make_executable(path: &Path) -> io::Result<()> {
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o700))
}

#[cfg(unix)]
fn copy_link(link: &Path, to: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(link.read_link()?, to)
}

#[cfg(not(unix))]
fn make_executable(_: &Path) -> io::Result<()> {
    Ok(())
}

#[cfg(not(unix))]
fn copy_link(_: &Path, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
