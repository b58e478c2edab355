//! The npm packages, and the programs that come with them.

use std::ffi::OsStr;
use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

/// A copy of the lock file that `node_modules` was installed from.
const STAMP: &str = "node_modules/.installed-lock.json";

/// Looked up here, since on Windows it is a script, which a bare name does not find.
fn npm() -> Result<PathBuf> {
    which::which("npm").context("npm is not on PATH: install Node.js 22.18 or later")
}

pub(crate) fn install_packages(sh: &Shell) -> Result<()> {
    let lock = sh.read_file("package-lock.json")?;
    if sh.read_file(STAMP).ok().as_ref() != Some(&lock) {
        let npm = npm()?;
        cmd!(sh, "{npm} ci --include=dev --ignore-scripts --no-audit --no-fund").run()?;
        sh.write_file(STAMP, lock)?;
    }
    Ok(())
}

pub(crate) fn run(
    sh: &Shell,
    program: &str,
    arguments: impl IntoIterator<Item = impl AsRef<OsStr>>,
) -> Result<()> {
    let folder = sh.current_dir().join("node_modules/.bin");
    let program = which::which_in(program, Some(folder), sh.current_dir())?;
    Ok(cmd!(sh, "{program} {arguments...}").run()?)
}
