//! A child process with all that it starts, confined or not, and the list of those that run.

use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;

use command_group::{CommandGroup, GroupChild};

use super::Launch;
use crate::arena::host::Limit;
use crate::arena::native::sandbox::{Confined, Sandbox};

static IS_EXITING: AtomicBool = AtomicBool::new(false);
static RUNNING: Mutex<Vec<Weak<Mutex<Members>>>> = Mutex::new(Vec::new());

/// Ends every running program, as one must before exiting on Ctrl-C.
pub(crate) fn kill_all() {
    IS_EXITING.store(true, Relaxed);
    lock(&RUNNING).iter().filter_map(Weak::upgrade).for_each(|members| lock(&members).kill());
}

/// Never returns after [`kill_all`], since what is killed on the way out has not failed.
pub(super) fn halt_if_exiting() {
    while IS_EXITING.load(Relaxed) {
        thread::park();
    }
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

enum Members {
    Free(GroupChild),
    Confined(Confined),
}

impl Members {
    fn child(&mut self) -> &mut Child {
        match self {
            Self::Free(group) => group.inner(),
            Self::Confined(confined) => confined.child(),
        }
    }

    fn kill(&mut self) {
        match self {
            Self::Free(group) => {
                // It may have ended already.
                let _ = group.kill();
                let _ = group.wait();
            }
            Self::Confined(confined) => confined.kill(),
        }
    }
}

/// Dropping it kills all of it.
pub(super) struct Group(Arc<Mutex<Members>>);

impl Group {
    pub(super) fn spawn(
        launch: &mut Launch,
        sandbox: Option<&Sandbox>,
    ) -> io::Result<(Self, ChildStdin, ChildStdout, ChildStderr)> {
        halt_if_exiting();
        let mut members = match sandbox {
            Some(sandbox) => Members::Confined(sandbox.spawn(launch)?),
            None => {
                launch.command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
                Members::Free(launch.command.group_spawn()?)
            }
        };
        let child = members.child();
        let (Some(stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three are piped")
        };
        let members = Arc::new(Mutex::new(members));
        let mut running = lock(&RUNNING);
        running.retain(|other| other.strong_count() > 0);
        running.push(Arc::downgrade(&members));
        Ok((Self(members), stdin, stdout, stderr))
    }

    /// Of the first process.
    pub(super) fn id(&self) -> u32 {
        lock(&self.0).child().id()
    }

    /// Of the first process, once it has ended.
    pub(super) fn status(&self) -> io::Result<Option<ExitStatus>> {
        lock(&self.0).child().try_wait()
    }

    /// The limit for which the sandbox killed it.
    pub(super) fn exceeded(&self) -> Option<Limit> {
        match &*lock(&self.0) {
            Members::Free(_) => None,
            Members::Confined(confined) => confined.exceeded(),
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        lock(&self.0).kill();
    }
}
