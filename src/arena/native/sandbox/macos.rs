//! The sandbox of macOS: a profile for `sandbox-exec`. Another Unix lacks that, and so is refused.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;

use rustix::process::Pid;

use super::Rules;
use super::usage::Usage;
use crate::kernel::msg;

/// Between two looks at a group, each of which starts `ps`.
pub(super) const INTERVAL: Duration = Duration::from_millis(500);

/// Besides the folders of the usual prefixes.
pub(super) const READABLE: &[&str] = &[
    "/System/Library",
    "/System/Cryptexes",
    "/System/Volumes/Preboot/Cryptexes",
    "/Library/Apple",
    "/Library/Developer/CommandLineTools",
    "/Library/Frameworks",
    "/Library/Java",
    "/Library/Preferences/com.apple.dt.Xcode.plist",
    "/Applications/Xcode.app",
    "/opt/homebrew/Cellar",
    "/opt/homebrew/lib",
    "/opt/homebrew/opt",
    "/opt/local/lib",
    "/usr/local/Cellar",
    "/usr/local/opt",
    "/nix/store",
    "/private/var/db/dyld",
    "/private/var/db/timezone",
    "/private/var/select",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
];

/// Paths come as parameters, so that none needs quoting. `kern.procargs2`, which is not among the
/// names, would give the arguments and the variables of the user's other processes.
const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-exec)
(allow signal process-info* (target same-sandbox))
(allow sysctl-read
  (sysctl-name-prefix "hw.") (sysctl-name-prefix "machdep.cpu.") (sysctl-name-prefix "kern.os")
  (sysctl-name "kern.argmax" "kern.hostname" "kern.maxfilesperproc" "kern.secure_kernel"
               "kern.usrstack64" "kern.version" "sysctl.proc_cputype" "sysctl.proc_translated"))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read-metadata)
(allow file-read* (literal "/"))
(allow file-read* file-write-data (literal "/dev/null"))
(allow file-read* file-write* file-map-executable (subpath (param "OWN")))
"#;

fn parameter(name: &str, path: &Path) -> OsString {
    let mut parameter = OsString::from(format!("-D{name}="));
    parameter.push(path);
    parameter
}

pub(super) fn shell(rules: &Rules) -> Command {
    let mut command = Command::new("/usr/bin/sandbox-exec");
    let mut profile = PROFILE.to_owned();
    command.arg(parameter("OWN", rules.writable));
    // A profile is matched against paths without links.
    for (index, path) in rules.readable.iter().flat_map(|path| path.canonicalize()).enumerate() {
        let name = format!("READ{index}");
        profile +=
            &format!("(allow file-read* file-map-executable (subpath (param \"{name}\")))\n");
        command.arg(parameter(&name, &path));
    }
    // Nothing here keeps a new process in its group, so only a command may start one.
    if !rules.is_harness {
        profile += "(allow process-fork)\n";
    }
    command.args(["-p", &profile, "/bin/sh"]);
    command
}

pub(super) fn spawn(command: &mut Command, rules: &Rules) -> io::Result<Child> {
    if !cfg!(target_os = "macos") || rules.as_nobody {
        return Err(io::Error::other(msg!("grade-sandbox-unsupported").to_string()));
    }
    command.spawn()
}

/// The system's own limit on a user's processes is low enough.
pub(super) fn task_count() -> Option<u64> {
    None
}

pub(super) fn usage(group: Pid) -> Usage {
    let listed =
        Command::new("/bin/ps").args(["-A", "-o", "pid=", "-o", "pgid=", "-o", "rss="]).output();
    let listed = listed.map(|output| output.stdout).unwrap_or_default();
    let leader = u64::from(group.as_raw_nonzero().get().unsigned_abs());
    let mut usage = Usage::default();
    for line in String::from_utf8_lossy(&listed).lines() {
        let numbers: Vec<u64> = line.split_whitespace().flat_map(str::parse).collect();
        if let [process, group, kilobytes] = numbers[..]
            && group == leader
            && process != leader
        {
            usage.tasks += 1;
            usage.memory_bytes += kilobytes << 10;
        }
    }
    usage
}
