//! Each limit of `grade`'s sandbox, on files, listeners and processes that the test makes itself.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::MetadataExt;
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use rustix::process::{Pid, Signal, kill_process};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use tempfile::{TempDir, tempdir};

use crate::programs::{CLIMBER, column};
use crate::{arcade_in, folder_with, json_of, output_of, run_in};

/// An agent that tries each statement, and then fails with a `+` for each that worked and a `-`
/// for each that did not.
pub(crate) fn prober(statements: &[&str]) -> String {
    format!(
        "import mmap, os, socket, subprocess, sys, tempfile
def works(statement):
    try:
        exec(statement)
    except (OSError, MemoryError, ImportError, KeyError, subprocess.SubprocessError):
        return '-'
    return '+'
class Agent:
    def act(self, seen):
        raise ValueError('<' + ''.join(map(works, {statements:?})) + '>')
"
    )
}

/// Of the statements, those that a prober's report says to have worked.
pub(crate) fn worked<'a>(statements: &[&'a str], report: &str) -> Vec<&'a str> {
    let signs = report.split_once("ValueError: <").and_then(|(_, rest)| rest.split_once('>'));
    let signs = signs.unwrap_or_else(|| panic!("{report}")).0;
    let all = statements.iter().zip(signs.chars());
    all.filter(|(_, sign)| *sign == '+').map(|(statement, _)| *statement).collect()
}

/// Grades `hw/ann/agent.py` beside a harmless classmate, and gives Ann's error.
fn error_of(command: &mut Command, agent: &str) -> String {
    let class = command.get_current_dir().unwrap().join("hw");
    for (student, code) in [("ann", agent.as_bytes()), ("bob", CLIMBER)] {
        fs::create_dir_all(class.join(student)).unwrap();
        fs::write(class.join(student).join("agent.py"), code).unwrap();
    }
    let rows = json_of(output_of(command));
    assert_eq!(column(&rows, "forfeits"), [1, 0], "{rows}");
    rows[0]["error"].as_str().unwrap().to_owned()
}

fn grade(folder: &TempDir) -> Command {
    let mut command = arcade_in(folder);
    command.args("grade wumpus hw --games 1 --time-limit 60 --json".split(' '));
    command
}

fn probe<'a>(command: &mut Command, statements: &[&'a str]) -> Vec<&'a str> {
    worked(statements, &error_of(command, &prober(statements)))
}

/// The sandbox refuses each statement, and only the sandbox does. `look` comes between the two.
fn assert_refused(grade: impl Fn() -> Command, statements: &[String], look: impl FnOnce()) {
    let statements: Vec<&str> = statements.iter().map(String::as_str).collect();
    assert_eq!(probe(&mut grade(), &statements), [""; 0]);
    look();
    assert_eq!(probe(grade().arg("--no-sandbox"), &statements), statements);
}

/// Runs `work` on a thread to which, as to what it starts, the kernel seems to have no Landlock.
pub(crate) fn without_landlock(work: impl FnOnce() + Send) {
    let calls = BTreeMap::from([(libc::SYS_landlock_create_ruleset, Vec::new())]);
    let missing = SeccompAction::Errno(libc::ENOSYS.cast_unsigned());
    let arch = env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, missing, arch).unwrap();
    thread::scope(|scope| {
        scope.spawn(|| {
            seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();
            work();
        });
    });
}

#[test]
fn a_submission_neither_reads_nor_changes_the_files_of_others() {
    let folder = folder_with(&[("key.txt", b"answers"), ("class.zip", b"zip")]);
    let (home, key) = (folder.path().display(), folder.path().join("key.txt"));
    let before = key.metadata().unwrap();
    let statements = [
        format!("open('{home}/key.txt').read()"),
        format!("open('{home}/hw/bob/agent.py').read()"),
        format!("os.listdir('{home}')"),
        "os.listdir('../..')".to_owned(),
        "open(f'/proc/{os.getppid()}/cmdline').read()".to_owned(),
        format!("subprocess.run(['cat', '{home}/key.txt'], check=True)"),
        format!("os.symlink('{home}/key.txt', 'soft'); open('soft').read()"),
        format!("os.link('{home}/key.txt', 'hard')"),
        format!("open('{home}/key.txt', 'a').write('!')"),
        format!("os.truncate('{home}/key.txt', 0)"),
        format!("open('{home}/new.txt', 'w')"),
        format!("os.rename('{home}/key.txt', '{home}/moved.txt')"),
        format!("os.remove('{home}/class.zip')"),
    ];
    assert_refused(
        || grade(&folder),
        &statements,
        || {
            let quiet =
                format!("os.chmod('{home}/key.txt', 0); os.utime('{home}/key.txt', (0, 0))");
            probe(&mut grade(&folder), &[&quiet]);
            let after = key.metadata().unwrap();
            assert_eq!((after.mode(), after.mtime()), (before.mode(), before.mtime()));
            assert_eq!(fs::read(&key).unwrap(), b"answers");
        },
    );
}

#[test]
fn a_submission_has_its_own_files_the_language_and_what_is_allowed() {
    let folder = folder_with(&[("hw/ann/table.txt", b"1"), ("course/maps.txt", b"2")]);
    let maps = folder.path().join("course/maps.txt");
    let [read, write] = ["r", "a"].map(|mode| format!("open({maps:?}, '{mode}')"));
    let statements = [
        "open('table.txt').read()",
        "open('log.txt', 'w').write('x'); os.mkdir('old'); os.rename('log.txt', 'old/log.txt')",
        "import shutil; shutil.copy2('table.txt', os.path.expanduser('~/copy.txt'))",
        "tempfile.TemporaryFile().write(b'x')",
        "import asyncio, decimal, hashlib, logging, random, uuid; asyncio.run(asyncio.sleep(0))",
        "import concurrent.futures as f; f.ThreadPoolExecutor(4).submit(int).result()",
        "subprocess.run([sys.executable, '-c', 'import json'], check=True)",
        &read,
        &write,
    ];
    let allowed = probe(grade(&folder).args(["--allow-read", "course"]), &statements);
    assert_eq!(allowed, statements[..statements.len() - 1]);
}

#[test]
fn javascript_is_confined_too() {
    let folder = folder_with(&[("key.txt", b"answers")]);
    let key = folder.path().join("key.txt");
    let agent = format!(
        "import fs from 'node:fs';\nexport default class {{ act() {{ return fs.readFileSync({key:?}, 'utf8'); }} }}"
    );
    fs::write(folder.path().join("a.js"), agent).unwrap();
    let rows = json_of(run_in(&folder, "grade wumpus a.js --games 1 --time-limit 60 --json", ""));
    assert!(rows[0]["error"].to_string().contains("EACCES"), "{rows}");
}

#[test]
fn a_named_file_gets_the_code_that_it_imports_and_nothing_else_beside_it() {
    let statements =
        ["assert pack.inner.ONE", "open('key.txt')", "open('other.py')", "open('pack/notes.txt')"];
    let agent = format!("from helper import pack\n{}", prober(&statements));
    let folder = folder_with(&[
        ("a.py", agent.as_bytes()),
        ("helper.py", b"import pack.inner"),
        ("pack/inner.py", b"ONE = 1"),
        ("pack/notes.txt", b""),
        ("other.py", b""),
        ("b.py", CLIMBER),
        ("key.txt", b"answers"),
    ]);
    for (flags, count) in [("--json", 1), ("b.py --json", 1), ("--json --allow-read .", 4)] {
        let output =
            run_in(&folder, &format!("grade wumpus a.py {flags} --games 1 --time-limit 60"), "");
        assert_eq!(worked(&statements, &output.out), statements[..count]);
    }
}

#[test]
fn a_submission_reaches_no_listener() {
    let folder = tempdir().unwrap();
    let (stream, datagram) = (folder.path().join("stream"), folder.path().join("datagram"));
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let _local = (UnixListener::bind(&stream).unwrap(), UnixDatagram::bind(&datagram).unwrap());
    let [tcp_port, udp_port] = [tcp.local_addr(), udp.local_addr()].map(|own| own.unwrap().port());
    let statements = [
        format!("socket.create_connection(('127.0.0.1', {tcp_port}))"),
        format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp_port}))"),
        format!("socket.socket(socket.AF_UNIX).connect({stream:?})"),
        format!("socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', {datagram:?})"),
    ];
    assert_refused(
        || grade(&folder),
        &statements,
        || {
            tcp.set_nonblocking(true).and(udp.set_nonblocking(true)).unwrap();
            assert_eq!(tcp.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
            assert_eq!(udp.recv(&mut [0]).unwrap_err().kind(), ErrorKind::WouldBlock);
        },
    );
}

#[test]
fn a_submission_inherits_no_variable_and_no_open_file() {
    let folder = folder_with(&[("key.txt", b"answers")]);
    let through_shell = || {
        let (mut shell, grade) = (Command::new("sh"), grade(&folder));
        shell.args(["-c", r#"exec "$@" 9< key.txt"#, "sh"]).arg(grade.get_program());
        shell.args(grade.get_args()).current_dir(&folder).env("COURSE_TOKEN", "made up");
        shell
    };
    let statements = ["os.environ['COURSE_TOKEN']", "os.read(9, 1)"].map(String::from);
    assert_refused(through_shell, &statements, || {});
}

#[test]
fn a_submission_cannot_touch_another_process_or_leave_its_group() {
    let folder = tempdir().unwrap();
    let mut own = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let id = own.id();
    let statements = [
        format!("os.kill({id}, 0)"),
        format!("os.setpriority(os.PRIO_PROCESS, {id}, 19)"),
        format!("import resource; resource.prlimit({id}, resource.RLIMIT_CORE, (0, 0))"),
        format!("open('/proc/{id}/environ').read()"),
        "subprocess.run('true', start_new_session=True)".to_owned(),
        "subprocess.run('true', preexec_fn=os.setpgrp)".to_owned(),
    ];
    assert_refused(|| grade(&folder), &statements, || {});
    own.wait().unwrap();
}

#[test]
fn one_process_or_file_cannot_pass_the_limits() {
    let folder = tempdir().unwrap();
    // None of these touches the memory or the disk that it asks for.
    let statements = [
        "mmap.mmap(-1, 2100 << 20, mmap.MAP_PRIVATE)",
        "mmap.mmap(-1, 2100 << 20, mmap.MAP_SHARED)",
        "tempfile.TemporaryFile().truncate(257 << 20)",
    ];
    assert_refused(|| grade(&folder), &statements.map(String::from), || {});
}

#[test]
fn many_processes_or_files_together_cannot_pass_the_limits() {
    for (work, says) in [
        ("kept = [subprocess.Popen(['sleep', '40']) for _ in range(140)]", "128 processes"),
        (
            "[threading.Thread(target=time.sleep, args=[40]).start() for _ in range(140)]",
            "128 processes",
        ),
        // The children count their parent's pages as their own.
        (
            "kept = b'x' * (150 << 20); [os.fork() or time.sleep(40) or os._exit(0) for _ in range(15)]",
            "2048 MB",
        ),
        ("[open(name, 'w').truncate(100 << 20) for name in 'abc']", "256 MB"),
        (
            "kept = [tempfile.TemporaryFile() for _ in 'abc']; [each.truncate(100 << 20) for each in kept]",
            "256 MB",
        ),
        ("[os.link('agent.py', str(name)) for name in range(10_100)]", "10000 files"),
    ] {
        let agent = format!(
            "import os, subprocess, tempfile, threading, time\nclass Agent:\n    def act(self, seen):\n        {work}\n        time.sleep(40)\n"
        );
        let error = error_of(&mut grade(&tempdir().unwrap()), &agent);
        assert!(error.contains(says), "{work}: {error}");
    }
}

/// The processes whose arguments name this folder.
fn processes_naming(folder: &Path) -> Vec<String> {
    let all = fs::read_dir("/proc").unwrap().flatten();
    let lines = all.flat_map(|entry| fs::read(entry.path().join("cmdline")));
    let lines = lines.map(|line| String::from_utf8_lossy(&line).into_owned());
    lines.filter(|line| line.contains(folder.to_str().unwrap())).collect()
}

fn wait_until(what: &str, is_so: impl Fn() -> bool) {
    let began = Instant::now();
    while !is_so() {
        assert!(began.elapsed() < Duration::from_secs(30), "waited in vain until {what}");
        thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn nothing_outlives_a_run_however_it_ends() {
    // An orphan that ignores all that it can, and that would end by itself after a minute.
    let agent = br#"
import os, subprocess, time
class Agent:
    def act(self, seen):
        subprocess.run(["sh", "-c", 'trap "" INT TERM HUP; sh -c "sleep 60; :" orphan "$TMPDIR" &'])
        while not os.path.exists(os.environ["TMPDIR"] + "/go"):
            time.sleep(0.02)
        return "climb"
"#;
    for signal in [None, Some(Signal::INT), Some(Signal::KILL)] {
        let (folder, temporary) = (folder_with(&[("hw/agent.py", agent)]), tempdir().unwrap());
        let mut command = grade(&folder);
        command.env("TMPDIR", temporary.path()).stdout(Stdio::null()).stderr(Stdio::null());
        let mut grader = command.spawn().unwrap();
        let orphans_folder = || {
            let lines = processes_naming(temporary.path());
            lines.iter().find_map(|line| {
                Some(PathBuf::from(line.split_once("\0orphan\0")?.1.trim_end_matches('\0')))
            })
        };
        wait_until("the orphan runs", || orphans_folder().is_some());
        match signal {
            Some(signal) => kill_process(Pid::from_child(&grader), signal).unwrap(),
            None => fs::write(orphans_folder().unwrap().join("go"), "").unwrap(),
        }
        assert_eq!(grader.wait().unwrap().success(), signal.is_none());
        wait_until("all have ended", || processes_naming(temporary.path()).is_empty());
        assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0, "after {signal:?}");
    }
}

#[test]
fn without_a_sandbox_only_the_users_own_code_runs() {
    let folder = folder_with(&[("a.py", CLIMBER)]);
    let served = format!("cmd:{}\tagent\twumpus\t--agent\tlogic", env!("CARGO_BIN_EXE_arcade"));
    without_landlock(|| {
        let refused = run_in(&folder, "grade wumpus a.py --games 1", "");
        assert_eq!((refused.code, &*refused.out), (1, ""));
        let parts = ["no Landlock", "lab", "--no-sandbox"];
        assert!(parts.iter().all(|part| refused.err.contains(part)), "{}", refused.err);
        for command in [
            "grade wumpus a.py --no-sandbox",
            "bench wumpus --agent a.py",
            &format!("grade wumpus {served}"),
        ] {
            let output =
                run_in(&folder, &format!("{command} --games 1 --time-limit 60 --json"), "");
            assert_eq!(column(&json_of(output), "forfeits"), [0]);
        }
    });
}

#[test]
fn the_check_refuses_a_sandbox_in_which_submissions_could_read_each_other() {
    let folder = folder_with(&[("hw/a.py", CLIMBER), ("tmp/empty", b"")]);
    let mut command = grade(&folder);
    let output =
        output_of(command.env("TMPDIR", folder.path().join("tmp")).args(["--allow-read", "."]));
    assert!(output.code == 1 && output.err.contains("could read other files"), "{}", output.err);
}

fn path_with(folder: &Path) -> String {
    format!("{}:{}", folder.display(), env::var("PATH").unwrap())
}

#[test]
fn a_virtual_environment_behind_a_shim_gives_its_packages_but_not_its_project() {
    let folder = folder_with(&[("key.txt", b"answers")]);
    let home = folder.path().display();
    let script = r#"python3 -m venv --without-pip . && mkdir shims &&
        printf '#!/bin/sh\nexec "%s/bin/python" "$@"\n' "$PWD" > shims/python3 && chmod +x shims/python3 &&
        touch "$(echo lib/python3*/site-packages)/course.py""#;
    assert!(
        Command::new("sh").args(["-c", script]).current_dir(&folder).status().unwrap().success()
    );
    let statements = ["import course", &format!("open('{home}/key.txt')")];
    let path = path_with(&folder.path().join("shims"));
    assert_eq!(probe(grade(&folder).env("PATH", path), &statements), ["import course"]);
}

#[test]
#[ignore = "needs a Python with NumPy, named by PYTHON"]
fn needs_numpy_and_it_works() {
    let python = PathBuf::from(env::var_os("PYTHON").expect("PYTHON is set"));
    let statements =
        ["import numpy as np; np.linalg.inv(np.random.rand(300, 300)); np.save('a', np.eye(2))"];
    let (folder, path) = (tempdir().unwrap(), path_with(python.parent().unwrap()));
    assert_eq!(probe(grade(&folder).env("PATH", path), &statements), statements);
}
