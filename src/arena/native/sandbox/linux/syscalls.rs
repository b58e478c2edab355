//! The system calls that a submission may make. Any other seems not to exist, so that one which a
//! later kernel adds is refused too, and a library falls back on an older one.

use std::collections::BTreeMap;

use libc::*;
use rustix::process::Pid;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// They reach only the process itself, what it has open, and the paths that Landlock judges.
#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // Open files
    SYS_read, SYS_readv, SYS_pread64, SYS_preadv, SYS_preadv2, SYS_write, SYS_writev, SYS_pwrite64,
    SYS_pwritev, SYS_pwritev2, SYS_lseek, SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2,
    SYS_flock, SYS_fsync, SYS_fdatasync, SYS_ftruncate, SYS_fstat, SYS_fstatfs, SYS_getdents64,
    SYS_sendfile, SYS_fadvise64,
    // Paths
    SYS_newfstatat, SYS_statx, SYS_statfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getcwd,
    SYS_chdir, SYS_fchdir, SYS_umask, SYS_mkdirat, SYS_mknodat, SYS_unlinkat, SYS_renameat,
    SYS_renameat2, SYS_linkat, SYS_symlinkat,
    // Memory
    SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore, SYS_membarrier,
    // Processes and threads
    SYS_execve, SYS_execveat, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex, SYS_rseq,
    SYS_set_tid_address, SYS_set_robust_list, SYS_sched_yield, SYS_sched_getaffinity,
    SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_max,
    SYS_sched_get_priority_min, SYS_getpriority, SYS_getrlimit, SYS_setrlimit, SYS_getrusage,
    // Who and where it is
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid, SYS_getgid,
    SYS_getegid, SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_capget, SYS_uname, SYS_sysinfo,
    SYS_getcpu, SYS_getrandom,
    // Without capabilities these change nothing, but `make` calls them for each command.
    SYS_setresuid, SYS_setresgid,
    // Its own signals
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigpending, SYS_rt_sigsuspend,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_signalfd4, SYS_restart_syscall,
    // Time and waiting
    SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday,
    SYS_times, SYS_getitimer, SYS_setitimer, SYS_timer_create, SYS_timer_settime, SYS_timer_gettime,
    SYS_timer_delete, SYS_timerfd_create, SYS_timerfd_settime, SYS_timerfd_gettime, SYS_ppoll,
    SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_epoll_pwait2, SYS_eventfd2,
    // A pair of sockets, which Node and asyncio use as a pipe
    SYS_sendto, SYS_recvfrom, SYS_sendmsg, SYS_recvmsg, SYS_shutdown, SYS_getsockname,
    SYS_getpeername, SYS_getsockopt, SYS_setsockopt,
];

/// Landlock does not judge these, so they could change any file of the user. Linkers and `cp` call
/// them in passing, and so they succeed, but do nothing.
const IGNORED: &[c_long] = &[SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat];

/// Programs expect that a file system may lack these, and do without. Landlock does not judge
/// extended attributes, and `fallocate` would fill the disk at once.
#[rustfmt::skip]
const UNSUPPORTED: &[c_long] = &[
    SYS_fallocate, SYS_listxattr, SYS_llistxattr, SYS_flistxattr, SYS_getxattr, SYS_lgetxattr,
    SYS_fgetxattr, SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr,
];

/// The older forms of those calls, which only x86-64 has.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
mod older {
    use libc::*;

    pub(super) const ALLOWED: &[c_long] = &[
        SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_creat, SYS_mkdir, SYS_rmdir, SYS_mknod,
        SYS_unlink, SYS_rename, SYS_link, SYS_symlink, SYS_getdents, SYS_pipe, SYS_dup2, SYS_poll,
        SYS_select, SYS_epoll_create, SYS_epoll_wait, SYS_eventfd, SYS_fork, SYS_vfork, SYS_getpgrp,
        SYS_arch_prctl, SYS_alarm, SYS_pause, SYS_time,
    ];
    pub(super) const IGNORED: &[c_long] =
        &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat];
    pub(super) const OPEN: Option<c_long> = Some(SYS_open);
}

#[cfg(not(target_arch = "x86_64"))]
mod older {
    use libc::c_long;

    pub(super) const ALLOWED: &[c_long] = &[];
    pub(super) const IGNORED: &[c_long] = &[];
    pub(super) const OPEN: Option<c_long> = None;
}

const SIGNALLING: [c_long; 3] = [SYS_kill, SYS_tkill, SYS_tgkill];
const NAMESPACES: c_int = CLONE_NEWNS
    | CLONE_NEWCGROUP
    | CLONE_NEWUTS
    | CLONE_NEWIPC
    | CLONE_NEWUSER
    | CLONE_NEWPID
    | CLONE_NEWNET;
/// The bits of a socket's type that are no flags.
const SOCKET_TYPE: c_int = 0xf;
/// libc has this for some targets only.
const F_SETOWN_EX: c_int = 15;

/// A call matches if any of its rules does, or if it has none.
type Calls = BTreeMap<c_long, Vec<SeccompRule>>;

fn always<'a>(calls: impl IntoIterator<Item = &'a c_long>) -> Calls {
    calls.into_iter().map(|&call| (call, Vec::new())).collect()
}

/// All of its conditions hold, each on the argument with that index.
fn rule(conditions: &[(u8, SeccompCmpOp, c_int)]) -> Result<SeccompRule, BackendError> {
    let condition = |(index, comparison, value): &(u8, SeccompCmpOp, c_int)| {
        let value = value.cast_unsigned().into();
        SeccompCondition::new(*index, SeccompCmpArgLen::Dword, comparison.clone(), value)
    };
    SeccompRule::new(conditions.iter().map(condition).collect::<Result<_, _>>()?)
}

fn masked(mask: c_int) -> SeccompCmpOp {
    MaskedEq(mask.cast_unsigned().into())
}

/// The calls that are harmless with some arguments only.
fn conditional(group: Pid) -> Result<Calls, BackendError> {
    // Before Linux 6.2, Landlock lets a file be emptied by opening it to read.
    let open = |flags: u8| -> Result<_, BackendError> {
        Ok(vec![
            rule(&[(flags, masked(O_TRUNC), 0)])?,
            rule(&[(flags, masked(O_ACCMODE), O_WRONLY)])?,
            rule(&[(flags, masked(O_ACCMODE), O_RDWR)])?,
        ])
    };
    let pair = |kind| rule(&[(0, Eq, AF_UNIX), (1, masked(SOCKET_TYPE), kind)]);
    let requests = [FIONBIO, FIONREAD, FIOCLEX, FIONCLEX, TCGETS, TIOCGWINSZ, TIOCGPGRP];
    let requests = requests.iter().map(|&request| rule(&[(1, Eq, request as c_int)]));
    let mut calls = Calls::from([
        (SYS_openat, open(2)?),
        (SYS_clone, vec![rule(&[(0, masked(NAMESPACES | CLONE_PARENT), 0)])?]),
        // No process leaves the group, so killing that ends them all.
        (SYS_setpgid, vec![rule(&[(1, Eq, group.as_raw_nonzero().get())])?]),
        // A pair for datagrams could send to any address.
        (SYS_socketpair, vec![pair(SOCK_STREAM)?, pair(SOCK_SEQPACKET)?]),
        (SYS_ioctl, requests.collect::<Result<_, _>>()?),
        // These would signal another process, or make it wait.
        (SYS_fcntl, vec![rule(&[(1, Ne, F_SETOWN), (1, Ne, F_SETOWN_EX), (1, Ne, F_SETLEASE)])?]),
        (SYS_prlimit64, vec![rule(&[(0, Eq, 0)])?]),
        (SYS_sched_setaffinity, vec![rule(&[(0, Eq, 0)])?]),
        // This would hide its open files from the monitor.
        (SYS_prctl, vec![rule(&[(0, Ne, PR_SET_DUMPABLE)])?]),
        // Shared memory that is no file's is outside the kernel's limit.
        (
            SYS_mmap,
            vec![rule(&[(3, masked(MAP_SHARED), 0)])?, rule(&[(3, masked(MAP_ANONYMOUS), 0)])?],
        ),
    ]);
    if let Some(call) = older::OPEN {
        calls.insert(call, open(1)?);
    }
    Ok(calls)
}

fn apply(calls: Calls, matched: SeccompAction, other: SeccompAction) -> seccompiler::Result<()> {
    let filter = SeccompFilter::new(calls, other, matched, std::env::consts::ARCH.try_into()?)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}

/// Binds this thread. It `may_signal` where something else keeps its signals in the sandbox.
pub(super) fn restrict(group: Pid, may_signal: bool) -> seccompiler::Result<()> {
    let error = |number: c_int| SeccompAction::Errno(number.cast_unsigned());
    let mut allowed = always(ALLOWED.iter().chain(older::ALLOWED));
    allowed.extend(conditional(group)?);
    let mut refused = always(&[SYS_socket, SYS_setsid]);
    if may_signal { &mut allowed } else { &mut refused }.extend(always(&SIGNALLING));
    // A filter has just one answer, and the strictest answer of all filters counts.
    for (calls, answer) in [
        (always(IGNORED.iter().chain(older::IGNORED)), 0),
        (refused, EPERM),
        (always(UNSUPPORTED), EOPNOTSUPP),
    ] {
        allowed.extend(calls.clone());
        apply(calls, error(answer), SeccompAction::Allow)?;
    }
    apply(allowed, SeccompAction::Allow, error(ENOSYS))
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::process::Command;

    use rustix::fs::{Mode, OFlags};
    use rustix::process::{getpgrp, test_kill_process};

    use super::*;

    #[test]
    fn seccomp_alone_refuses_what_an_older_landlock_would_allow() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "kept").unwrap();
        let mut own = Command::new("sleep").arg("20").spawn().unwrap();
        let (path, process) = (file.path().to_owned(), Pid::from_child(&own));
        let attempts = move || {
            restrict(getpgrp(), false).unwrap();
            let open = |flags| rustix::fs::open(&path, flags, Mode::empty()).is_ok();
            [open(OFlags::RDONLY), open(OFlags::TRUNC), test_kill_process(process).is_ok()]
        };
        let succeeded = std::thread::spawn(attempts).join();
        own.kill().unwrap();
        own.wait().unwrap();
        assert_eq!(succeeded.unwrap(), [true, false, false]);
        assert_eq!(fs::read(&file).unwrap(), b"kept");
    }
}
