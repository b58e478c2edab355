//! The files of a release, which need no Rust where they are used.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::node;
use crate::python_tools::{MATURIN, PythonTools};
use crate::wasm_tools::WasmTools;

const FOLDER: &str = "release";
const LICENCES: [&str; 2] = ["LICENSE-APACHE", "LICENSE-MIT"];

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(crate) enum Part {
    /// site.zip, the single files and the SCORM packages
    Site,
    /// The command line, for this kind of machine
    Program,
    /// The Python package, for this kind of machine
    Wheel,
}

/// Of no parts, it makes all.
pub(crate) fn make(sh: &Shell, parts: &[Part]) -> Result<()> {
    let wants = |part| parts.is_empty() || parts.contains(&part);
    let python = wants(Part::Wheel).then(|| PythonTools::find(sh, MATURIN)).transpose()?;
    // Nothing of an earlier version may go out with this one.
    sh.remove_path(FOLDER)?;
    let folder = &sh.create_dir(FOLDER)?;
    // A wheel has the site's single files, as its boards for notebooks.
    if wants(Part::Site) || wants(Part::Wheel) {
        node::install_packages(sh)?;
        WasmTools::set_up(sh)?.build_site(sh)?;
    }
    if wants(Part::Site) {
        pack_site(sh, folder)?;
    }
    if wants(Part::Program) {
        pack_program(sh, &build_program(sh)?, folder)?;
    }
    if let Some(python) = python {
        build_wheel(sh, &python.install(sh)?, "release", folder)?;
    }
    sh.read_dir(folder)?.iter().for_each(|file| println!("{}", file.display()));
    Ok(())
}

fn pack_site(sh: &Shell, folder: &Path) -> Result<()> {
    node::run(sh, "tsx", [Path::new("www/tools/release.ts"), folder])
}

fn build_program(sh: &Shell) -> Result<PathBuf> {
    let target = sh.current_dir().join("target");
    cmd!(sh, "cargo build --release --locked --bin arcade --target-dir {target}").run()?;
    Ok(target.join(format!("release/arcade{EXE_SUFFIX}")))
}

/// In an archive, since a bare download would lose its permission to run. Windows has `tar` too.
fn pack_program(sh: &Shell, program: &Path, folder: &Path) -> Result<()> {
    let (name, archive) = (format!("arcade{EXE_SUFFIX}"), format!("arcade-{OS}-{ARCH}.tar.gz"));
    let staging = sh.create_temp_dir()?;
    sh.copy_file(program, staging.path().join(&name))?;
    for licence in LICENCES {
        sh.copy_file(licence, staging.path())?;
    }
    let _inside = sh.push_dir(staging.path());
    // GNU tar would take the drive in a Windows path for another computer's name.
    cmd!(sh, "tar -czf {archive} {name} {LICENCES...}").run()?;
    Ok(sh.copy_file(archive, folder)?)
}

fn build_wheel(sh: &Shell, python: &Path, profile: &str, folder: &Path) -> Result<()> {
    Ok(cmd!(sh, "{python} -m maturin build --profile {profile} --out {folder}").run()?)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_program_comes_out_of_its_archive_ready_to_run_and_with_its_licences() {
        let sh = Shell::new().unwrap();
        sh.change_dir("..");
        let folder = sh.create_temp_dir().unwrap();
        let program = folder.path().join("built");
        sh.write_file(&program, "#!/bin/sh\necho it runs").unwrap();
        cmd!(sh, "chmod +x {program}").run().unwrap();
        pack_program(&sh, &program, folder.path()).unwrap();

        sh.change_dir(folder.path());
        cmd!(sh, "tar -xf arcade-{OS}-{ARCH}.tar.gz").run().unwrap();
        let unpacked = folder.path().join("arcade");
        assert_eq!(cmd!(sh, "{unpacked}").read().unwrap(), "it runs");
        assert!(LICENCES.iter().all(|licence| sh.path_exists(licence)));
    }
}
