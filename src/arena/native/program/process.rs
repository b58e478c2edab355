//! A child process that is read line by line, with limits, and killed with all that it started.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex, Weak};
use std::thread;

use command_group::{CommandGroup, GroupChild};
use tempfile::TempDir;

use super::clock::Clock;
use super::launch;
use crate::arena::host::{Code, Host, Process, Silence};
use crate::kernel::{Arg, Message, msg};

/// Of one answer, and of what goes past the harness between two answers.
const MAX_BYTES: usize = 1 << 20;
/// A harness starts its lines with this, so that nothing printed can pass for one.
const MARKER: char = '\u{1e}';
/// For Python or Node to start, before any of a student's code is loaded.
const BOOT_SECONDS: f64 = 60.0;

/// What is killed on the way out has not forfeited.
static IS_EXITING: AtomicBool = AtomicBool::new(false);
static RUNNING: Mutex<Vec<Weak<Mutex<GroupChild>>>> = Mutex::new(Vec::new());

/// Ends every running program, as one must before exiting on Ctrl-C.
pub(crate) fn kill_all() {
    IS_EXITING.store(true, Relaxed);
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

/// The command line's host. Its calls block, and so are ready when first polled.
#[derive(Clone)]
pub(crate) struct Processes {
    /// What a program prints goes to stderr.
    pub(crate) echoes: bool,
}

impl Host for Processes {
    type Process = Child;

    async fn start(&self, code: &Code) -> Result<Child, Message> {
        let cannot = |program: &str, detail: String| {
            msg!("agent-cannot-start", program = Arg::excerpt(program), detail = detail)
        };
        let (mut command, folder) =
            launch::command(code).map_err(|error| cannot("harness", error.to_string()))?;
        let program = command.get_program().to_string_lossy().into_owned();
        let spawned = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .group_spawn();
        let mut child = Child::new(
            spawned.map_err(|error| cannot(&program, error.to_string()))?,
            folder,
            self.echoes,
        );
        if child.folder.is_some() && child.receive().await.is_err() {
            return Err(msg!("agent-cannot-boot", program = program));
        }
        Ok(child)
    }

    fn show(&self, text: &str) {
        if self.echoes {
            eprint!("{text}");
        }
    }
}

pub(crate) struct Child {
    child: Arc<Mutex<GroupChild>>,
    /// Of a harness. A command's work may be done by any process that it starts.
    timed: Option<u32>,
    clock: Clock,
    requests: Option<Sender<String>>,
    answers: Receiver<Result<String, Silence>>,
    /// Where the harness and any submitted files lie.
    folder: Option<TempDir>,
}

impl Child {
    fn new(mut child: GroupChild, folder: Option<TempDir>, echoes: bool) -> Self {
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
            listener.heard.send(Err(Silence::Exited))
        });
        let timed = has_harness.then(|| child.id());
        let child = Arc::new(Mutex::new(child));
        if let Ok(mut all) = RUNNING.lock() {
            all.retain(|other| other.strong_count() > 0);
            all.push(Arc::downgrade(&child));
        }
        Self {
            child,
            timed,
            clock: Clock::start(BOOT_SECONDS),
            requests: Some(requests),
            answers,
            folder,
        }
    }
}

impl Process for Child {
    /// If the child has gone, the next answer says so.
    fn send(&mut self, line: String) {
        let _ = self.requests.as_ref().map(|requests| requests.send(line));
    }

    fn start_clock(&mut self, seconds: f64) {
        self.clock = Clock::start(seconds);
    }

    async fn receive(&mut self) -> Result<String, Silence> {
        while !self.clock.is_up(self.timed) {
            let received = self.answers.recv_timeout(self.clock.patience());
            while IS_EXITING.load(Relaxed) {
                thread::park();
            }
            match received {
                Ok(answer) => return answer,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Silence::Exited),
            }
        }
        Err(Silence::Late)
    }

    fn close_input(&mut self) {
        self.requests = None;
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        kill(&self.child);
    }
}

#[derive(Clone)]
struct Listener {
    heard: SyncSender<Result<String, Silence>>,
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
                let _ = self.heard.send(Err(Silence::Flooded));
                return;
            }
            match answer_in(&line) {
                _ if line.trim().is_empty() => {}
                Some(answer) => {
                    self.stray_bytes.store(0, Relaxed);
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
