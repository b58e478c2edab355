//! The wasm toolchain: what is installed, else conda-forge's, else rustup's.
//!
//! Behind a package mirror rustup hangs and Trunk's own downloads fail, which is why conda-forge
//! comes first.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

use crate::programs;

const TARGET: &str = "wasm32-unknown-unknown";
const TRUNK: &str = "0.21.14";
/// conda-forge has no wasm standard library for the crate's oldest supported Rust.
const CONDA_RUST: &str = "1.96.0";

pub(crate) struct WasmTools {
    /// `PATH`, with the tools in front.
    path: OsString,
    /// Trunk needs no download of its own.
    is_complete: bool,
}

impl WasmTools {
    pub(crate) fn set_up(sh: &Shell) -> Result<Self> {
        let cache = programs::cache()?;
        let mut folders = Vec::new();
        let has_all = has_target(sh) && which::which("trunk").is_ok();
        let from_conda = programs::conda().filter(|_| !has_all).and_then(|conda| {
            let installed = install_from_conda(sh, &conda, &cache);
            installed.inspect_err(|error| eprintln!("{error}, so rustup is tried instead")).ok()
        });
        if let Some(installed) = from_conda {
            folders.extend(installed);
        } else {
            if !has_target(sh) {
                cmd!(sh, "rustup target add {TARGET}").run().context(
                    "cannot add the wasm target: install rustup, or micromamba behind a mirror",
                )?;
            }
            if which::which("trunk").is_err() {
                folders.push(install_trunk(sh, &cache)?);
            }
        }
        let version = locked_version(sh, "wasm-bindgen")?;
        let installed =
            cmd!(sh, "wasm-bindgen --version").ignore_stderr().read().unwrap_or_default();
        if installed.split_whitespace().nth(1) != Some(&version) {
            // Its default is a TLS library, which takes long to build and only its test runner uses.
            let only_one = ["--bin", "wasm-bindgen", "--no-default-features"];
            folders.push(install_crate(sh, &cache, "wasm-bindgen-cli", &version, &only_one)?);
        }
        folders.extend(env::split_paths(&sh.var_os("PATH").unwrap_or_default()));
        let path = env::join_paths(folders)?;
        let is_complete = which::which_in("wasm-opt", Some(&path), sh.current_dir()).is_ok();
        Ok(Self { path, is_complete })
    }

    pub(crate) fn build_site(&self, sh: &Shell) -> Result<()> {
        let offline = self.is_complete.then_some("--offline");
        if self.is_complete {
            // Offline, Trunk keeps cargo offline too.
            self.command(sh, "cargo")?.args(["fetch", "--locked"]).run()?;
        }
        Ok(self.command(sh, "trunk")?.arg("build").args(offline).env_remove("NO_COLOR").run()?)
    }

    /// All modules at once. That each compiles alone shows when the site is built.
    pub(crate) fn clippy(&self, sh: &Shell) -> Result<()> {
        let modules = ["page", "worker", "tools", "lab"];
        Ok(self
            .command(sh, "cargo")?
            .args(["clippy", "--target", TARGET, "--lib", "--features", &modules.join(",")])
            // A game's module has no code but one call, which native clippy has seen.
            .args(modules.map(|module| format!("--bin={module}")))
            // The macros are already built under this profile.
            .args(["--profile=page", "--", "-Dwarnings"])
            .run()?)
    }

    fn command<'a>(&self, sh: &'a Shell, program: &str) -> Result<Cmd<'a>> {
        let find = |name| which::which_in(name, Some(&self.path), sh.current_dir());
        let program = find(program)?;
        // It may be another compiler than the native one, and two would rebuild each other's work.
        let target_folder = sh.current_dir().join("target/wasm");
        let command = cmd!(sh, "{program}").env("PATH", &self.path).env("CARGO", find("cargo")?);
        Ok(command.env("CARGO_TARGET_DIR", target_folder))
    }
}

/// rustup's minimal profile comes without these.
pub(crate) fn add_linters(sh: &Shell) -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if cmd!(sh, "cargo {subcommand} --version").ignore_stderr().read().is_err() {
            cmd!(sh, "rustup component add {component}").run()?;
        }
    }
    Ok(())
}

fn has_target(sh: &Shell) -> bool {
    let folder = cmd!(sh, "rustc --print target-libdir --target {TARGET}").read();
    folder.is_ok_and(|folder| Path::new(&folder).exists())
}

fn install_from_conda(sh: &Shell, conda: &Path, cache: &Path) -> Result<[PathBuf; 2]> {
    let prefix = cache.join(format!("rust-{CONDA_RUST}-trunk-{TRUNK}"));
    // Written last, so that an interrupted installation is made again.
    let stamp = prefix.join(".complete");
    if !stamp.exists() {
        sh.remove_path(&prefix)?;
        let packages = [
            format!("rust={CONDA_RUST}"),
            format!("rust-std-{TARGET}={CONDA_RUST}"),
            format!("trunk={TRUNK}"),
            "binaryen=121".to_owned(),
        ];
        cmd!(
            sh,
            "{conda} create -y -q -p {prefix} --override-channels -c conda-forge {packages...}"
        )
        .run()?;
        sh.write_file(stamp, "")?;
    }
    // The second is where programs go on Windows.
    Ok([prefix.join("bin"), prefix.join("Library").join("bin")])
}

/// Trunk locks a libdeflate whose AVX-512 code GCC 16 refuses (trunk-rs/trunk#1080), so that code is
/// left out. Without `--locked`, Trunk's other dependencies do not compile together.
fn install_trunk(sh: &Shell, cache: &Path) -> Result<PathBuf> {
    const WITHOUT_AVX_512: &str = "-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_AVX512VNNI \
        -DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_VPCLMULQDQ";
    let own_flags = sh.var("CFLAGS").unwrap_or_default();
    let _flags = sh.push_env("CFLAGS", format!("{own_flags} {WITHOUT_AVX_512}"));
    install_crate(sh, cache, "trunk", TRUNK, &["--locked"])
}

/// Unoptimised, since optimising these tools takes minutes and saves seconds.
fn install_crate(
    sh: &Shell,
    cache: &Path,
    name: &str,
    version: &str,
    flags: &[&str],
) -> Result<PathBuf> {
    let root = cache.join(format!("{name}-{version}"));
    if !root.join("bin").exists() {
        cmd!(sh, "cargo install --debug {name} --version {version} --root {root} {flags...}")
            .env("CARGO_PROFILE_DEV_DEBUG", "false")
            .run()?;
    }
    Ok(root.join("bin"))
}

fn locked_version(sh: &Shell, package: &str) -> Result<String> {
    let id = cmd!(sh, "cargo pkgid --locked {package}").read()?;
    Ok(id.rsplit('@').next().context("cargo names no version")?.to_owned())
}
