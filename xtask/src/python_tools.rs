//! A Python that the tests and a release can use, and an environment with their packages.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::programs;

pub(crate) const TEST_PACKAGES: &[&str] = &[
    "ruff==0.17.8",
    "mypy==2.5.0",
    "mkdocs==1.6.1",
    "pytest==9.2.0",
    "gymnasium==1.4.0",
    "pettingzoo==1.28.0",
];
/// What `pyproject.toml` builds the wheel with.
pub(crate) const MATURIN: &[&str] = &["maturin==1.16.0"];
/// The minor versions of Python 3 that all of these packages support.
const VERSIONS: RangeInclusive<u32> = 11..=14;
/// Debian's Python lacks `ensurepip`, which `venv` needs, until `python3-venv` is installed.
const PROBE: &str = "import ensurepip, sys; print(*sys.version_info[:2], sys.executable)";

pub(crate) struct PythonTools {
    packages: &'static [&'static str],
    folder: PathBuf,
    /// What the environment is to be made from, unless it is there.
    base: Option<PathBuf>,
}

/// Written last, so that an interrupted installation is made again.
fn stamp(folder: &Path) -> PathBuf {
    folder.join(".complete")
}

impl PythonTools {
    /// It installs nothing, so a missing Python is reported before any long work.
    pub(crate) fn find(sh: &Shell, packages: &'static [&'static str]) -> Result<Self> {
        let folder = programs::cache()?.join(packages.join("-").replace("==", "-"));
        let base = (!stamp(&folder).exists()).then(|| find_interpreter(sh)).transpose()?;
        Ok(Self { packages, folder, base })
    }

    /// Gives the environment's Python.
    pub(crate) fn install(self, sh: &Shell) -> Result<PathBuf> {
        let Self { packages, folder, base } = self;
        let python = folder.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
        if let Some(base) = base {
            cmd!(sh, "{base} -m venv --clear {folder}").run()?;
            cmd!(sh, "{python} -m pip install --quiet --disable-pip-version-check --no-compile {packages...}").run()?;
            sh.write_file(stamp(&folder), "")?;
        }
        Ok(python)
    }
}

/// The usual Python if it will do, and else the newest that will.
fn find_interpreter(sh: &Shell) -> Result<PathBuf> {
    let mut commands = vec![("python3".to_owned(), None), ("python".to_owned(), None)];
    for minor in VERSIONS.rev() {
        commands.push((format!("python3.{minor}"), None));
        // Windows has a launcher in place of numbered names.
        commands.push(("py".to_owned(), Some(format!("-3.{minor}"))));
    }
    let suitable = |(name, flag): (String, Option<String>)| {
        let paths = which::which_in_all(name, sh.var_os("PATH"), sh.current_dir()).ok()?;
        paths.into_iter().find_map(|path| probe(sh, &path, flag.as_deref()))
    };
    commands.into_iter().find_map(suitable).with_context(|| {
        format!(
            "this task needs Python 3.{} to 3.{} with its venv module, and PATH has none",
            VERSIONS.start(),
            VERSIONS.end()
        )
    })
}

/// The interpreter that a command starts, if it will do.
fn probe(sh: &Shell, program: &Path, flag: Option<&str>) -> Option<PathBuf> {
    let answer = cmd!(sh, "{program} {flag...} -c {PROBE}").ignore_stderr().read().ok()?;
    let (minor, executable) = answer.strip_prefix("3 ")?.split_once(' ')?;
    VERSIONS.contains(&minor.parse().ok()?).then(|| executable.into())
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    #[test]
    fn a_python_that_is_too_old_too_new_or_broken_is_passed_over() {
        let sh = Shell::new().unwrap();
        let folder = sh.create_temp_dir().unwrap();
        sh.set_var("PATH", folder.path());
        let add = |name: &str, script: &str| {
            let path = folder.path().join(name);
            fs::write(&path, format!("#!/bin/sh\n{script}")).unwrap();
            fs::set_permissions(path, Permissions::from_mode(0o755)).unwrap();
        };
        add("python3", "echo 3 9 /old");
        add("python", "echo 3 15 /new");
        add("python3.14", "exit 1");
        assert!(find_interpreter(&sh).unwrap_err().to_string().contains("Python 3.11 to 3.14"));
        add("python3.11", "echo 3 11 /with a space");
        assert_eq!(find_interpreter(&sh).unwrap(), Path::new("/with a space"));
        add("python3", "echo 3 12 /usual");
        assert_eq!(find_interpreter(&sh).unwrap(), Path::new("/usual"));
    }
}
