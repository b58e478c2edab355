//! A child process that is read line by line, with limits, and killed with all that it started.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;
use std::{fs, thread};

use command_group::{CommandGroup, GroupChild};
use tempfile::TempDir;

use super::Source;
use crate::kernel::{Arg, Message, msg};

/// Of one answer, and of what goes past the harness between two answers.
const MAX_BYTES: usize = 1 << 20;
/// A harness starts its lines with this, so that nothing printed can pass for one.
const MARKER: char = '\u{1e}';

macro_rules! harness_files {
($($path:literal),*) => { [$(($path, include_str!(concat!("../../harness/", $path)))),*] };
}

const HARNESS: [(&str, &str); 8] = harness_files!(
    "agent_arcade/__init__.py",
    "agent_arcade/courses.py",
    "agent_arcade/harness.py",
    "agent_arcade/othello.py",
    "main.py",
    "harness.mjs",
    "main.mjs",
    "othello.mjs"
);

static RUNNING: Mutex<Vec<Weak<Mutex<GroupChild>>>> = Mutex::new(Vec::new());

pub(super) fn kill_all() {
    RUNNING
        .lock()
        .iter()
        .flat_map(|all| all.iter())
        .filter_map(Weak::upgrade)
        .for_each(|child| kill(&child));
}

fn kill(child: &Mutex<GroupChild>) {
    if let Ok(mut child) = child.lock() {
        // It may have ended already.
        let _ = child.kill();
        let _ = child.wait();
    }
}

pub(super) struct Process {
    child: Arc<Mutex<GroupChild>>,
    requests: Sender<String>,
    answers: Receiver<Result<String, Message>>,
    /// Where the harness and any submitted files lie.
    folder: Option<TempDir>,
}

impl Process {
    pub(super) fn spawn(source: &Source, echoes: bool) -> Result<Self, Message> {
        let cannot = |program: &str, error: io::Error| {
            msg!("agent-cannot-start", program = Arg::excerpt(program), detail = error.to_string())
        };
        let (mut command, folder) = match source {
            Source::Unusable(problem) => return Err(problem.clone()),
            Source::Command(line) => Ok((shell(line), None)),
            Source::File(path) => std::path::absolute(path).and_then(|main| harnessed(&main, &[])),
            Source::Submitted { main, files } => harnessed(Path::new(main), files),
        }
        .map_err(|error| cannot("harness", error))?;
        let spawned = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .group_spawn();
        let mut child =
            spawned.map_err(|error| cannot(&command.get_program().to_string_lossy(), error))?;
        let pipes = child.inner();
        let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (pipes.stdin.take(), pipes.stdout.take(), pipes.stderr.take())
        else {
            unreachable!("all three are piped")
        };

        // Writing blocks if the child does not read, so it too has a thread.
        let (requests, unsent) = mpsc::channel::<String>();
        thread::spawn(move || {
            unsent.iter().try_for_each(|line| stdin.write_all((line + "\n").as_bytes()))
        });
        let (heard, answers) = mpsc::sync_channel(4);
        let listener = Listener { heard, stray_bytes: Arc::default(), echoes };
        let (other, has_harness) = (listener.clone(), folder.is_some());
        thread::spawn(move || other.listen(stderr, |_| None));
        thread::spawn(move || {
            listener.listen(stdout, |line| {
                if has_harness { line.strip_prefix(MARKER) } else { Some(line) }
            });
            listener.heard.send(Err(msg!("agent-exited")))
        });
        let child = Arc::new(Mutex::new(child));
        if let Ok(mut all) = RUNNING.lock() {
            all.retain(|other| other.strong_count() > 0);
            all.push(Arc::downgrade(&child));
        }
        Ok(Self { child, requests, answers, folder })
    }

    pub(super) fn has_harness(&self) -> bool {
        self.folder.is_some()
    }

    /// If the child has gone, the next answer says so.
    pub(super) fn send(&self, line: String) {
        let _ = self.requests.send(line);
    }

    pub(super) fn receive(&self, limit: Duration, if_late: Message) -> Result<String, Message> {
        self.answers.recv_timeout(limit).map_err(|error| {
            if error == RecvTimeoutError::Timeout { if_late } else { msg!("agent-exited") }
        })?
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        kill(&self.child);
    }
}

#[derive(Clone)]
struct Listener {
    heard: SyncSender<Result<String, Message>>,
    stray_bytes: Arc<AtomicUsize>,
    echoes: bool,
}

impl Listener {
    /// Passes on the lines that `answer_in` finds an answer in. The others are the agent's prints.
    fn listen(&self, pipe: impl Read, answer_in: impl Fn(&str) -> Option<&str>) {
        let (mut pipe, mut bytes) = (BufReader::new(pipe), Vec::new());
        while pipe
            .by_ref()
            .take(MAX_BYTES as u64 + 1)
            .read_until(b'\n', &mut bytes)
            .is_ok_and(|read| read > 0)
        {
            let line = String::from_utf8_lossy(&bytes);
            if self.stray_bytes.fetch_add(bytes.len(), Relaxed) + bytes.len() > MAX_BYTES {
                let _ = self.heard.send(Err(msg!("agent-flooded")));
                return;
            }
            match answer_in(&line) {
                _ if line.trim().is_empty() => {}
                Some(answer) => {
                    self.stray_bytes.store(0, Relaxed);
                    if self.echoes {
                        eprint!("{}", printed(answer));
                    }
                    if self.heard.send(Ok(answer.to_owned())).is_err() {
                        return;
                    }
                }
                None if self.echoes => eprint!("{line}"),
                None => {}
            }
            bytes.clear();
        }
    }
}

fn printed(answer: &str) -> String {
    let answer: serde_json::Value = serde_json::from_str(answer).unwrap_or_default();
    answer["printed"].as_str().unwrap_or("").to_owned()
}

#[cfg(not(windows))]
fn shell(line: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", line]);
    command
}

/// `cmd` does not read the backslashes with which `arg` escapes quotes. Under `/S` it strips the
/// outer pair, and runs the rest as typed.
#[cfg(windows)]
fn shell(line: &str) -> Command {
    use std::os::windows::process::CommandExt;
    let mut command = Command::new("cmd");
    command.args(["/D", "/S", "/C"]).raw_arg(format!("\"{line}\""));
    command
}

/// `main` is among `files`, or absolute.
fn harnessed(main: &Path, files: &[(String, Vec<u8>)]) -> io::Result<(Command, Option<TempDir>)> {
    let folder = tempfile::Builder::new().prefix("agent-arcade-").tempdir()?;
    let (harness, agent) = (folder.path().join("harness"), folder.path().join("agent"));
    let own = HARNESS.iter().map(|(path, text)| (harness.join(path), text.as_bytes()));
    for (path, bytes) in own.chain(files.iter().map(|(path, bytes)| (agent.join(path), &bytes[..])))
    {
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        fs::write(path, bytes)?;
    }
    let is_python = main.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("py"));
    let python = if cfg!(windows) { "python" } else { "python3" };
    let mut command = Command::new(if is_python { python } else { "node" });
    command.arg(harness.join(if is_python { "main.py" } else { "main.mjs" })).arg(agent.join(main));
    command.envs([
        ("PYTHONHASHSEED", "0"),
        ("PYTHONDONTWRITEBYTECODE", "1"),
        ("PYTHONUTF8", "1"),
        ("NODE_NO_WARNINGS", "1"),
    ]);
    Ok((command, Some(folder)))
}
