//! Shells that clean up when their input closes, as it does however the grader ends.

use std::io;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use rustix::process::Pid;

/// Dropping it waits for the cleaning.
pub(super) struct Watchdog(Child);

impl Watchdog {
    /// It leads a new process group, and kills all of it.
    pub(super) fn of_group() -> io::Result<Self> {
        Self::start("kill -s KILL 0", None)
    }

    /// The second try is for a folder that is still written to, or that has no permissions.
    pub(super) fn of_folder(folder: &Path) -> io::Result<Self> {
        let script = r#"rm -rf -- "$1" || { sleep 1; chmod -R u+rwx "$1"; rm -rf -- "$1"; }"#;
        Self::start(script, Some(folder))
    }

    fn start(script: &str, argument: Option<&Path>) -> io::Result<Self> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &format!("trap '' HUP INT TERM; read -r line; {script}"), "sh"]);
        shell.args(argument).process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().map(Self)
    }

    pub(super) fn id(&self) -> Pid {
        Pid::from_child(&self.0)
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        // This closes its input first.
        let _ = self.0.wait();
    }
}
