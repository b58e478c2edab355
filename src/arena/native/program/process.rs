//! A child process that is read line by line, with limits.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::Duration;

use tempfile::TempDir;

use super::Launch;
use super::clock::Clock;
use super::group::{Group, halt_if_exiting};
use crate::arena::host::{Process, Silence};
use crate::arena::native::sandbox::Sandbox;
use crate::arena::native::terminal::print_to_stderr;

/// Of one answer, and of what goes past the harness between two answers.
const MAX_BYTES: usize = 1 << 20;
/// A harness starts its lines with this, so that nothing printed can pass for one.
const MARKER: char = '\u{1e}';
/// For Python or Node to start, before any of a student's code is loaded.
const BOOT_SECONDS: f64 = 60.0;
/// Of the end of its standard error.
const KEPT_BYTES: usize = 8192;

pub(crate) struct Child {
    group: Group,
    /// Of a harness. A command's work may be done by any process that it starts.
    timed: Option<u32>,
    clock: Clock,
    requests: Option<Sender<String>>,
    answers: Receiver<Result<String, Silence>>,
    /// Comes once its standard error has ended.
    last_words: Receiver<Vec<u8>>,
    /// It is removed after the group has ended.
    _folder: Option<TempDir>,
}

impl Child {
    pub(super) fn spawn(
        mut launch: Launch,
        sandbox: Option<&Sandbox>,
        echoes: bool,
    ) -> io::Result<Self> {
        let (group, mut stdin, stdout, stderr) = Group::spawn(&mut launch, sandbox)?;

        // Writing blocks if the child does not read, so it too has a thread.
        let (requests, unsent) = mpsc::channel::<String>();
        thread::spawn(move || {
            unsent.iter().try_for_each(|line| stdin.write_all((line + "\n").as_bytes()))
        });
        let (heard, answers) = mpsc::sync_channel(4);
        let listener = Listener { heard, stray_bytes: Arc::default(), echoes };
        let (other, has_harness) = (listener.clone(), launch.language.is_some());
        let (ended, last_words) = mpsc::channel();
        thread::spawn(move || ended.send(other.listen(stderr, |_| None)));
        thread::spawn(move || {
            listener.listen(stdout, |line| {
                if has_harness { line.strip_prefix(MARKER) } else { Some(line) }
            });
            listener.heard.send(Err(Silence::Exited))
        });
        Ok(Self {
            timed: has_harness.then(|| group.id()),
            group,
            clock: Clock::start(BOOT_SECONDS),
            requests: Some(requests),
            answers,
            last_words,
            _folder: launch.folder,
        })
    }
}

impl Process for Child {
    /// If the child has gone, the next answer says so.
    fn send(&mut self, request: &serde_json::Value) {
        let _ = self.requests.as_ref().map(|requests| requests.send(request.to_string()));
    }

    fn start_clock(&mut self, seconds: f64) {
        self.clock = Clock::start(seconds);
    }

    async fn receive(&mut self) -> Result<String, Silence> {
        while !self.clock.is_up(self.timed) {
            let received = self.answers.recv_timeout(self.clock.patience());
            halt_if_exiting();
            match received {
                Ok(Err(Silence::Exited)) | Err(RecvTimeoutError::Disconnected) => {
                    return Err(self.group.exceeded().map_or(Silence::Exited, Silence::Exceeded));
                }
                Ok(answer) => return answer,
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(Silence::Late)
    }

    fn close_input(&mut self) {
        self.requests = None;
    }

    fn last_words(self) -> String {
        drop((self.group, self.answers));
        // Outside a sandbox, a process that has left the group could keep the stream open.
        let bytes = self.last_words.recv_timeout(Duration::from_secs(1)).unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        text.split_inclusive('\n').filter(|line| !is_echo_of_options(line)).collect()
    }
}

/// Java repeats the options that the sandbox gives it.
pub(super) fn is_echo_of_options(line: &str) -> bool {
    line.starts_with("Picked up JAVA_")
}

#[derive(Clone)]
struct Listener {
    heard: SyncSender<Result<String, Silence>>,
    stray_bytes: Arc<AtomicUsize>,
    echoes: bool,
}

impl Listener {
    /// Passes on the lines that `answer_in` finds an answer in. The others are the agent's prints,
    /// and it gives the last of them.
    fn listen(&self, pipe: impl Read, answer_in: impl Fn(&str) -> Option<&str>) -> Vec<u8> {
        let mut printed = Vec::new();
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
                break;
            }
            match answer_in(&line) {
                _ if line.trim().is_empty() => {}
                Some(answer) => {
                    self.stray_bytes.store(0, Relaxed);
                    if self.heard.send(Ok(answer.to_owned())).is_err() {
                        break;
                    }
                }
                None if self.echoes => print_to_stderr(format_args!("{line}")),
                None => printed.extend(&bytes),
            }
            printed.drain(..printed.len().saturating_sub(KEPT_BYTES));
            bytes.clear();
        }
        printed
    }
}
