//! Finds or installs a Chromium, and names it to the tests in `CHROMIUM`.

use anyhow::Result;
use xshell::{Shell, cmd};

const NAMES: [&str; 4] = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

pub(crate) fn set_up(sh: &Shell) -> Result<()> {
    if sh.var_os("CHROMIUM").is_some() {
        return Ok(());
    }
    let find = || NAMES.into_iter().find_map(|name| which::which(name).ok());
    if find().is_none() && can_install_from_debian(sh) {
        let _quiet = sh.push_env("DEBIAN_FRONTEND", "noninteractive");
        cmd!(sh, "apt-get update -qq").run()?;
        cmd!(sh, "apt-get install -y -qq chromium fonts-noto-cjk").ignore_stdout().run()?;
    }
    match find() {
        Some(path) => sh.set_var("CHROMIUM", path),
        None => crate::node::run(sh, "playwright", ["install", "chromium"])?,
    }
    Ok(())
}

/// As in a container. Ubuntu's package of that name is only a stub for a snap.
fn can_install_from_debian(sh: &Shell) -> bool {
    let release = sh.read_file("/etc/os-release").unwrap_or_default();
    release.lines().any(|line| line == "ID=debian")
        && cmd!(sh, "id -u").read().is_ok_and(|user| user == "0")
}
