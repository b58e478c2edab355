//! The programs that the tests need besides Rust, Node and Python: browsers and others.

use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

/// The shell runs the tests in little more than half the time.
const CHROMIUM_NAMES: [&str; 5] = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
];
/// Each with a file that shows it to be installed.
const DEBIAN_PACKAGES: [(&str, &str); 9] = [
    ("chromium-headless-shell", "/usr/bin/chromium-headless-shell"),
    ("fonts-noto-cjk", "/usr/share/fonts/opentype/noto"),
    ("firefox-esr", "/usr/bin/firefox-esr"),
    ("webkit2gtk-driver", "/usr/bin/WebKitWebDriver"),
    ("xvfb", "/usr/bin/xvfb-run"),
    ("xauth", "/usr/bin/xauth"),
    ("grhino", GRHINO),
    ("g++", "/usr/bin/g++"),
    ("default-jdk-headless", "/usr/bin/javac"),
];
const GRHINO: &str = "/usr/games/gtp-rhino";
/// A newer one may find faults that would stop the site from being published.
const ACTIONLINT: &str = "1.7.12";

/// Tools go here, where every clone finds them.
pub(crate) fn cache() -> Result<PathBuf> {
    Ok(dirs::cache_dir().context("this user has no cache folder")?.join("agent-arcade"))
}

pub(crate) fn conda() -> Option<PathBuf> {
    ["micromamba", "mamba", "conda"].into_iter().find_map(|name| which::which(name).ok())
}

/// Only as root on Debian, as in a container. Ubuntu's browsers are only stubs for snaps. Elsewhere
/// the tests that need Firefox, WebKit, GRhino or a compiler say that they are skipped.
pub(crate) fn install_from_debian(sh: &Shell) -> Result<()> {
    let missing: Vec<&str> = DEBIAN_PACKAGES
        .into_iter()
        .filter(|(_, file)| !sh.path_exists(file))
        .map(|(name, _)| name)
        .collect();
    let is_debian =
        sh.read_file("/etc/os-release").unwrap_or_default().lines().any(|line| line == "ID=debian");
    if !missing.is_empty() && is_debian && cmd!(sh, "id -u").read().is_ok_and(|user| user == "0") {
        let _quiet = sh.push_env("DEBIAN_FRONTEND", "noninteractive");
        cmd!(sh, "apt-get update -qq").run()?;
        cmd!(sh, "apt-get install -y -qq --no-install-recommends {missing...}")
            .ignore_stdout()
            .run()?;
    }
    Ok(())
}

/// Names a Chromium to the tests in `CHROMIUM`, or has Playwright fetch its own.
pub(crate) fn choose_chromium(sh: &Shell) -> Result<()> {
    match CHROMIUM_NAMES.into_iter().find_map(|name| which::which(name).ok()) {
        _ if sh.var_os("CHROMIUM").is_some() => {}
        Some(path) => sh.set_var("CHROMIUM", path),
        None => crate::node::run(sh, "playwright", ["install", "chromium"])?,
    }
    Ok(())
}

/// A plain `cargo test` lists this one as ignored, so that it cannot pass without GRhino.
pub(crate) fn test_against_grhino(sh: &Shell) -> Result<()> {
    if sh.path_exists(GRHINO) {
        cmd!(sh, "cargo test --workspace --locked --test cli grhino -- --ignored").run()?;
    } else {
        eprintln!("GRhino is not installed, so the games against it are skipped");
    }
    Ok(())
}

/// These too are ignored by a plain `cargo test`. NumPy is in the environment that `PYTHON` names.
pub(crate) fn test_confined_languages(sh: &Shell) -> Result<()> {
    let mut tests = vec!["needs_numpy"];
    for (program, test) in [("g++", "needs_cpp"), ("javac", "needs_java")] {
        match which::which(program) {
            Ok(_) => tests.push(test),
            Err(_) => eprintln!("{program} is not installed, so its starter is not tested"),
        }
    }
    Ok(cmd!(sh, "cargo test --workspace --locked --test cli -- --ignored {tests...}").run()?)
}

/// What is installed, else conda-forge's.
pub(crate) fn actionlint(sh: &Shell) -> Result<Option<PathBuf>> {
    let prefix = cache()?.join(format!("actionlint-{ACTIONLINT}"));
    let find = || {
        which::which("actionlint")
            .or_else(|_| which::which_in("actionlint", Some(prefix.join("bin")), &prefix))
            .ok()
    };
    if let (None, Some(conda)) = (find(), conda()) {
        let create = cmd!(
            sh,
            "{conda} create -y -q -p {prefix} --override-channels -c conda-forge actionlint={ACTIONLINT}"
        );
        if let Err(error) = create.run() {
            eprintln!("{error}");
        }
    }
    Ok(find())
}
