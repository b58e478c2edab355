//! The sandbox of Linux: Landlock for files and signals, and seccomp for all else.
//!
//! Both bind a thread and whatever it starts. So a new thread confines itself, starts the process
//! and ends, and no code has to run between `fork` and `exec`.

mod processes;
mod syscalls;

use std::os::unix::net::UnixDatagram;
use std::process::{Child, Command};
use std::{io, thread};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetError, RulesetStatus, Scope, path_beneath_rules,
};
use rustix::process::{Gid, Uid};
use rustix::thread::{CapabilitySet, CapabilitySets};

use super::{NOBODY, Rules};
use crate::kernel::msg;
pub(super) use processes::{INTERVAL, task_count, usage};

/// The newest that has been tried. Where a kernel has an older one, seccomp makes up for it.
const LANDLOCK: ABI = ABI::V6;

/// Besides the folders of the usual prefixes. The rest of `/proc` would show the grader's
/// arguments, and so its seed.
pub(super) const READABLE: &[&str] = &[
    "/etc/alternatives",
    "/etc/ld.so.cache",
    "/etc/ld.so.conf",
    "/etc/ld.so.conf.d",
    "/etc/localtime",
    "/home/linuxbrew/.linuxbrew/Cellar",
    "/home/linuxbrew/.linuxbrew/lib",
    "/nix/store",
    "/snap",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/stat",
    "/sys/devices/system/cpu",
];

pub(super) fn shell(_: &Rules) -> Command {
    Command::new("/bin/sh")
}

pub(super) fn spawn(command: &mut Command, rules: &Rules) -> io::Result<Child> {
    thread::scope(|scope| {
        let start = || confine_thread(rules).and_then(|()| command.spawn());
        let thread = thread::Builder::new().spawn_scoped(scope, start)?;
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

fn confine_thread(rules: &Rules) -> io::Result<()> {
    let status = restrict_files(rules).map_err(io::Error::other)?;
    // Another user is kept from our files by their permissions.
    if status == RulesetStatus::NotEnforced && !rules.as_nobody {
        return Err(io::Error::other(msg!("grade-no-landlock").to_string()));
    }
    if rules.as_nobody {
        let (user, group) = (Uid::from_raw(NOBODY), Gid::from_raw(NOBODY));
        rustix::thread::set_thread_groups(&[])?;
        rustix::thread::set_thread_res_gid(group, group, group)?;
        rustix::thread::set_thread_res_uid(user, user, user)?;
    }
    // Under `no_new_privs`, which seccomp sets, not even root gets them back.
    let none = CapabilitySet::empty();
    let capabilities = CapabilitySets { effective: none, permitted: none, inheritable: none };
    rustix::thread::set_capabilities(None, capabilities)?;
    syscalls::restrict(rules.group, confines_signals()).map_err(io::Error::other)?;
    match UnixDatagram::unbound() {
        Ok(_) => Err(io::Error::other("a submission could use the network")),
        Err(_) => Ok(()),
    }
}

fn restrict_files(rules: &Rules) -> Result<RulesetStatus, RulesetError> {
    let all = AccessFs::from_all(LANDLOCK);
    let status = Ruleset::default()
        .handle_access(all)?
        .scope(Scope::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules(&rules.readable, AccessFs::from_read(LANDLOCK)))?
        .add_rules(path_beneath_rules([rules.writable, "/dev/null".as_ref()], all))?
        .restrict_self()?;
    Ok(status.ruleset)
}

/// From Linux 6.12, Landlock keeps signals within a sandbox.
fn confines_signals() -> bool {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement).scope(Scope::Signal).is_ok()
}
