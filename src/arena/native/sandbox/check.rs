//! Probes that run in the sandbox before any submission does.

use std::ffi::OsStr;
use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::process::Child;

use super::Sandbox;
use crate::arena::native::program::Launch;

/// `$1` is a file outside, and `$2` any port on which we listen. It prints what is wrong.
const PROBE: &str = r#"
( echo probe > "$TMPDIR/probe" ) || echo "a submission could not write to its own folder"
( read -r line < "$1" ) 2>/dev/null && echo "a submission could read other files"
( echo probe >> "$1" ) 2>/dev/null && echo "a submission could change other files"
[ "$(ulimit -f)" = unlimited ] && echo "a submission could fill the disk"
[ -n "$2" ] && /usr/bin/nc -z 127.0.0.1 "$2" 2>/dev/null && echo "a submission could use the network"
echo done
"#;

/// What a script prints on stdout, and on stderr.
fn run(sandbox: &Sandbox, script: &str, arguments: &[&OsStr]) -> io::Result<(String, String)> {
    let mut launch = Launch::in_empty_folder(script, Some(sandbox.folder()))?;
    launch.command.arg("sh").args(arguments);
    let mut confined = sandbox.spawn(&launch)?;
    let (mut output, mut errors) = (String::new(), String::new());
    if let Child { stdout: Some(stdout), stderr: Some(stderr), .. } = confined.child() {
        stdout.read_to_string(&mut output)?;
        stderr.read_to_string(&mut errors)?;
    }
    Ok((output, errors))
}

pub(super) fn holds(sandbox: &Sandbox) -> io::Result<()> {
    let mut outside = tempfile::NamedTempFile::new_in(sandbox.folder())?;
    writeln!(outside, "outside")?;
    // On Linux, every start tries to open a socket.
    let listen = || TcpListener::bind((Ipv4Addr::LOCALHOST, 0));
    let listener = cfg!(target_os = "macos").then(listen).transpose()?;
    let address = listener.as_ref().map(TcpListener::local_addr).transpose()?;
    let port = address.map_or(String::new(), |address| address.port().to_string());
    let (output, errors) = run(sandbox, PROBE, &[outside.path().as_ref(), port.as_ref()])?;
    match output.lines().next() {
        Some("done") => Ok(()),
        Some(fault) => Err(io::Error::other(fault)),
        None => Err(io::Error::other(format!("a shell does not start in it: {}", errors.trim()))),
    }
}

/// Whether a confined shell can run this program.
pub(super) fn finds(sandbox: &Sandbox, program: &str) -> io::Result<bool> {
    Ok(!run(sandbox, r#"command -v "$1""#, &[program.as_ref()])?.0.is_empty())
}
