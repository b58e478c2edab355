//! What `/proc` says of a group's processes.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::time::Duration;

use nix::unistd::getpgid;
use rustix::process::Pid;

use crate::arena::native::sandbox::usage::Usage;

/// Between two looks at a group.
pub(in super::super) const INTERVAL: Duration = Duration::from_millis(100);

/// The processes and threads of the whole machine.
pub(in super::super) fn task_count() -> Option<u64> {
    let load = fs::read_to_string("/proc/loadavg").ok()?;
    load.split_whitespace().nth(3)?.split_once('/')?.1.parse().ok()
}

pub(in super::super) fn usage(group: Pid) -> Usage {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let processes = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    // A kernel thread is in group 0, which the `getpgid` of rustix cannot return.
    let group = nix::unistd::Pid::from_raw(group.as_raw_nonzero().get());
    let processes = processes.map(nix::unistd::Pid::from_raw);
    let mut usage = Usage::default();
    for process in processes.filter(|&id| id != group && getpgid(Some(id)) == Ok(group)) {
        let folder = format!("/proc/{process}");
        // A process names itself, with any bytes.
        let status = fs::read(format!("{folder}/status")).unwrap_or_default();
        let status = String::from_utf8_lossy(&status);
        let number = |name: &str| {
            let value = status.lines().find_map(|line| line.strip_prefix(name));
            value.and_then(|value| value.split_whitespace().next()?.parse().ok()).unwrap_or(0_u64)
        };
        usage.tasks += number("Threads:");
        usage.memory_bytes += (number("RssAnon:") + number("RssShmem:") + number("VmSwap:")) << 10;
        let open = fs::read_dir(format!("{folder}/fd")).into_iter().flatten().flatten();
        let files = open.flat_map(|entry| fs::metadata(entry.path()));
        let unlinked = files.filter(|file| file.is_file() && file.nlink() == 0);
        usage.unlinked_bytes += unlinked.map(|file| file.len()).sum::<u64>();
    }
    usage
}
