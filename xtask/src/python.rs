//! The checks of all Python, and the package as it lies in `python/`.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::Path;

use anyhow::Result;
use xshell::{Shell, cmd};

pub(crate) fn lint(sh: &Shell) -> Result<()> {
    let python = sh.var("PYTHON")?;
    cmd!(sh, "{python} -m ruff check --no-cache .").run()?;
    let mypy = |arguments: &str| {
        let arguments = arguments.split(' ');
        cmd!(sh, "{python} -m mypy {arguments...}").env("MYPYPATH", "python").run()
    };
    mypy("--strict python/agent_arcade python/othello python/build_backend.py")?;
    // The starters keep their types simple, for beginners.
    Ok(mypy("--disallow-untyped-defs src/games src/grading benches examples")?)
}

/// Makes the package importable from where it lies.
pub(crate) fn place_binding(sh: &Shell, built: &Path) -> Result<()> {
    let name = if cfg!(windows) { "_native.pyd" } else { "_native.abi3.so" };
    let place = Path::new("python/agent_arcade").join(name);
    // Writing into a library that is loaded would crash its process.
    sh.remove_path(&place)?;
    sh.copy_file(built.join(format!("{DLL_PREFIX}_native{DLL_SUFFIX}")), place)?;
    sh.set_var("PYTHONPATH", sh.current_dir().join("python"));
    Ok(())
}

pub(crate) fn test(sh: &Shell, arguments: &[String]) -> Result<()> {
    let python = sh.var("PYTHON")?;
    let stubs = ["--mypy-config-file", "pyproject.toml", "agent_arcade._native"];
    cmd!(sh, "{python} -m mypy.stubtest {stubs...}").env("MYPYPATH", "python").run()?;
    Ok(cmd!(sh, "{python} -m pytest -q {arguments...}").run()?)
}
