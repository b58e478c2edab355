//! Runs a submission so that it can do no harm. `docs/confinement.md` says what it may do.

mod check;
mod installed;
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
#[path = "linux/mod.rs"]
mod system;
#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
#[path = "macos.rs"]
mod system;
mod usage;
mod watchdog;

use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{PermissionsExt, lchown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;

use rustix::process::{Pid, Signal, kill_process_group};
use walkdir::WalkDir;

use super::program::{Language, Launch, Policy};
use crate::arena::host::Limit;
use crate::kernel::{Message, msg};
use installed::{Installation, Interpreter};
use usage::Monitor;
use watchdog::Watchdog;

/// The user and the group `nobody`.
const NOBODY: u32 = 65534;
const MAX_OPEN_FILES: u32 = 1024;

/// They keep libraries within the limits on a machine with many cores, and out of its settings.
const VARIABLES: [(&str, &str); 5] = [
    ("LANG", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" }),
    ("OMP_NUM_THREADS", "1"),
    ("OPENBLAS_NUM_THREADS", "1"),
    ("MKL_NUM_THREADS", "1"),
    ("OPENSSL_CONF", "/dev/null"),
];

/// What one process, and all that it starts, may reach.
struct Rules<'a> {
    readable: Vec<&'a Path>,
    writable: &'a Path,
    group: Pid,
    as_nobody: bool,
    /// It is our harness, which needs no process besides its own.
    #[cfg_attr(target_os = "linux", allow(dead_code))]
    is_harness: bool,
}

pub(super) struct Sandbox {
    /// It holds the folder of every submission.
    folder: PathBuf,
    _remover: Watchdog,
    /// What every submission may use.
    common: Installation,
    python: OnceLock<io::Result<Interpreter>>,
    node: OnceLock<io::Result<Interpreter>>,
    as_nobody: bool,
}

impl Sandbox {
    /// Fails unless a probe shows that it holds.
    pub(super) fn open(policy: &Policy) -> Result<Self, Message> {
        let refuse = |error: io::Error| msg!("grade-no-sandbox", cause = error.to_string());
        let sandbox = Self::unchecked(policy).map_err(refuse)?;
        check::holds(&sandbox).map_err(refuse)?;
        for program in policy.lines().filter_map(|line| installed::program_of(line)) {
            if !check::finds(&sandbox, program).map_err(refuse)? {
                return Err(msg!("grade-program-missing", program = program));
            }
        }
        Ok(sandbox)
    }

    fn unchecked(policy: &Policy) -> io::Result<Self> {
        // A file that our own parent left open would be open in a submission too.
        close_fds::set_fds_cloexec_threadsafe(3, &[]);
        let as_nobody = policy.prefers_nobody && rustix::process::geteuid().is_root();
        let access = Permissions::from_mode(if as_nobody { 0o711 } else { 0o700 });
        let folder = tempfile::Builder::new().prefix("agent-arcade-").tempdir()?;
        fs::set_permissions(&folder, access)?;
        let remover = Watchdog::of_folder(folder.path())?;
        Ok(Self {
            folder: folder.keep().canonicalize()?,
            _remover: remover,
            common: Installation::common(policy),
            python: OnceLock::new(),
            node: OnceLock::new(),
            as_nobody,
        })
    }

    pub(super) fn folder(&self) -> &Path {
        &self.folder
    }

    fn interpreter(&self, language: Language) -> io::Result<&Interpreter> {
        let known = match language {
            Language::Python => &self.python,
            Language::JavaScript => &self.node,
        };
        let found = known.get_or_init(|| Interpreter::find(language)).as_ref();
        found.map_err(|error| io::Error::new(error.kind(), error.to_string()))
    }

    /// All three of its streams are piped. Its folder must lie in [`Sandbox::folder`].
    pub(super) fn spawn(&self, launch: &Launch) -> io::Result<Confined> {
        let folder = launch.folder.as_ref().ok_or(io::ErrorKind::InvalidInput)?.path();
        let interpreter = launch.language.map(|language| self.interpreter(language)).transpose()?;
        let own = interpreter.map(|interpreter| &interpreter.installation);
        let installations: Vec<&Installation> = own.into_iter().chain([&self.common]).collect();
        let temporary = folder.join("tmp");
        fs::create_dir_all(&temporary)?;
        if self.as_nobody {
            for entry in WalkDir::new(folder) {
                lchown(entry?.path(), Some(NOBODY), Some(NOBODY))?;
            }
        }

        let leader = Watchdog::of_group()?;
        let rules = Rules {
            readable: installations.iter().flat_map(|each| each.readable()).collect(),
            writable: folder,
            group: leader.id(),
            as_nobody: self.as_nobody,
            is_harness: interpreter.is_some(),
        };
        let mut command = system::shell(&rules);
        command
            .args(["-c", &prelude(), "sh"])
            .arg(interpreter.map_or(launch.command.get_program(), |found| found.path.as_os_str()))
            .args(launch.command.get_args())
            .current_dir(launch.command.get_current_dir().unwrap_or(folder))
            .process_group(rules.group.as_raw_nonzero().get());
        set_variables(&mut command, &installations, &temporary);
        command.envs(launch.command.get_envs().filter_map(|(name, value)| Some((name, value?))));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());

        let child = system::spawn(&mut command, &rules)?;
        let monitor = Monitor::start(rules.group, folder.to_owned());
        let mut confined = Confined { child, monitor, leader: Some(leader) };
        // If it has failed already, whoever reads its output finds that out.
        let _ = confined.child.stdin.as_mut().map(|input| input.write_all(b"\n"));
        Ok(confined)
    }
}

/// Sets the limits that the kernel keeps, and waits for a line before it runs its arguments, so
/// that nothing runs unwatched. `ulimit` fails only where a limit is lower already, or unknown.
fn prelude() -> String {
    let kilobytes = Limit::MEMORY_MEGABYTES << 10;
    let blocks = Limit::DISK_MEGABYTES << 11;
    // The kernel counts all of a user's processes, so this only holds until the monitor looks.
    let tasks = system::task_count().map(|running| running + 4 * Limit::TASKS);
    let tasks =
        tasks.map_or(String::new(), |most| format!("ulimit -u {most} || ulimit -p {most};"));
    format!(
        "{{ ulimit -c 0; ulimit -d {kilobytes}; ulimit -f {blocks}; ulimit -n {MAX_OPEN_FILES}; \
         {tasks} }} 2>/dev/null; read -r line && exec \"$@\""
    )
}

fn set_variables(command: &mut Command, installations: &[&Installation], temporary: &Path) {
    // Java sizes itself by the whole machine, and looks for no variable that names a folder.
    let java = format!(
        "-Xms32m -Xmx{}m -XX:+UseSerialGC -XX:ActiveProcessorCount=2 -XX:-UsePerfData \
         \"-Djava.io.tmpdir={folder}\" \"-Duser.home={folder}\"",
        Limit::MEMORY_MEGABYTES / 2,
        folder = temporary.display()
    );
    command.env_clear().envs(VARIABLES).env("JAVA_TOOL_OPTIONS", java);
    command.env("HOME", temporary).env("TMPDIR", temporary);
    command.envs(Installation::variables(installations));
}

/// A process and all that it starts, which end when this is dropped.
pub(super) struct Confined {
    child: Child,
    monitor: Monitor,
    /// Until it is reaped, no other group can take the number of this one.
    leader: Option<Watchdog>,
}

impl Confined {
    pub(super) fn child(&mut self) -> &mut Child {
        &mut self.child
    }

    /// The limit for which it was killed.
    pub(super) fn exceeded(&self) -> Option<Limit> {
        self.monitor.exceeded()
    }

    pub(super) fn kill(&mut self) {
        if let Some(leader) = self.leader.take() {
            let _ = kill_process_group(leader.id(), Signal::KILL);
            // On macOS it may have left the group.
            let _ = self.child.kill();
            let _ = self.child.wait();
            self.monitor.stop();
        }
    }
}

impl Drop for Confined {
    fn drop(&mut self) {
        self.kill();
    }
}
