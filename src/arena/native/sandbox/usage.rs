//! The limits on all of a submission's processes together. Without privileges a kernel keeps limits
//! only for each process and each file, so a thread adds them up.

use std::io::ErrorKind;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};

use rustix::process::{Pid, Signal, kill_process_group};
use walkdir::WalkDir;

use super::system;
use crate::arena::host::Limit;

/// Of the processes of one group, without its leader.
#[derive(Default)]
pub(super) struct Usage {
    /// Processes and threads.
    pub(super) tasks: u64,
    pub(super) memory_bytes: u64,
    /// Of files that are open but in no folder.
    pub(super) unlinked_bytes: u64,
}

/// Kills a group that passes a limit.
pub(super) struct Monitor {
    exceeded: Arc<OnceLock<Limit>>,
    running: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Monitor {
    pub(super) fn start(group: Pid, folder: PathBuf) -> Self {
        let (stop, stopped) = mpsc::channel();
        let exceeded = Arc::new(OnceLock::new());
        let found = Arc::clone(&exceeded);
        let thread = thread::spawn(move || {
            while stopped.recv_timeout(system::INTERVAL) == Err(RecvTimeoutError::Timeout) {
                if let Some(limit) = exceeded_by(group, &folder) {
                    found.get_or_init(|| limit);
                    let _ = kill_process_group(group, Signal::KILL);
                    return;
                }
            }
        });
        Self { exceeded, running: Some((stop, thread)) }
    }

    pub(super) fn exceeded(&self) -> Option<Limit> {
        self.exceeded.get().copied()
    }

    pub(super) fn stop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

fn exceeded_by(group: Pid, folder: &Path) -> Option<Limit> {
    let usage = system::usage(group);
    if usage.tasks > Limit::TASKS {
        Some(Limit::Tasks)
    } else if usage.memory_bytes > Limit::MEMORY_MEGABYTES << 20 {
        Some(Limit::Memory)
    } else {
        is_too_full(folder, usage.unlinked_bytes).then_some(Limit::Disk)
    }
}

fn is_too_full(folder: &Path, mut bytes: u64) -> bool {
    for (count, entry) in (1..).zip(WalkDir::new(folder)) {
        match entry.and_then(|entry| entry.metadata()) {
            Ok(found) => bytes += found.len().max(found.blocks() * 512),
            Err(error) => {
                let is_gone = error.io_error().is_some_and(|error| {
                    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
                });
                // What cannot be measured could hold any amount.
                if !is_gone {
                    return true;
                }
            }
        }
        if count > Limit::FILES || bytes > Limit::DISK_MEGABYTES << 20 {
            return true;
        }
    }
    false
}
