//! The programs that the tests need besides Rust and Node: browsers, Python's tools, and others.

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
const DEBIAN_PACKAGES: [(&str, &str); 7] = [
    ("chromium-headless-shell", "/usr/bin/chromium-headless-shell"),
    ("fonts-noto-cjk", "/usr/share/fonts/opentype/noto"),
    ("firefox-esr", "/usr/bin/firefox-esr"),
    ("webkit2gtk-driver", "/usr/bin/WebKitWebDriver"),
    ("xvfb", "/usr/bin/xvfb-run"),
    ("xauth", "/usr/bin/xauth"),
    ("grhino", "/usr/games/gtp-rhino"),
];
const PYTHON_PACKAGES: [&str; 6] = [
    "ruff==0.17.8",
    "mypy==2.5.0",
    "mkdocs==1.6.1",
    "pytest==9.2.0",
    "gymnasium==1.4.0",
    "pettingzoo==1.28.0",
];

/// Tools go here, where every clone finds them.
pub(crate) fn cache() -> Result<PathBuf> {
    Ok(dirs::cache_dir().context("this user has no cache folder")?.join("agent-arcade"))
}

pub(crate) fn conda() -> Option<PathBuf> {
    ["micromamba", "mamba", "conda"].into_iter().find_map(|name| which::which(name).ok())
}

/// Only as root on Debian, as in a container. Ubuntu's browsers are only stubs for snaps. Elsewhere
/// the tests that need Firefox, WebKit or GRhino say that they are skipped.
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

/// The Python of an environment that has [`PYTHON_PACKAGES`].
pub(crate) fn python(sh: &Shell) -> Result<PathBuf> {
    let folder = cache()?.join(PYTHON_PACKAGES.join("-").replace("==", "-"));
    let python = folder.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    // Written last, so that an interrupted installation is made again.
    let stamp = folder.join(".complete");
    if !stamp.exists() {
        // On Windows, `python3` is usually a stub that opens the Store.
        let names = if cfg!(windows) { ["py", "python"] } else { ["python3", "python"] };
        let system = names.into_iter().find_map(|name| which::which(name).ok());
        let system = system.context("the tests need Python 3.9 or later")?;
        cmd!(sh, "{system} -m venv --clear {folder}").run()?;
        cmd!(sh, "{python} -m pip install --quiet --disable-pip-version-check --no-compile {PYTHON_PACKAGES...}").run()?;
        sh.write_file(stamp, "")?;
    }
    Ok(python)
}

/// What is installed, else conda-forge's.
pub(crate) fn actionlint(sh: &Shell) -> Result<Option<PathBuf>> {
    let prefix = cache()?.join("actionlint");
    let find = || {
        which::which("actionlint")
            .or_else(|_| which::which_in("actionlint", Some(prefix.join("bin")), &prefix))
            .ok()
    };
    if let (None, Some(conda)) = (find(), conda()) {
        let create = cmd!(
            sh,
            "{conda} create -y -q -p {prefix} --override-channels -c conda-forge actionlint"
        );
        if let Err(error) = create.run() {
            eprintln!("{error}");
        }
    }
    Ok(find())
}
