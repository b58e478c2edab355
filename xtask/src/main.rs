//! All of the project's automation. Each task sets up what it needs.

mod node;
mod programs;
mod python;
mod python_tools;
mod release;
mod wasm_tools;

use std::path::Path;
use std::process::ExitCode;
use std::thread;

use anyhow::Result;
use clap::Parser;
use xshell::{Shell, cmd};

use python_tools::{PythonTools, TEST_PACKAGES};
use wasm_tools::WasmTools;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Builds, serves and tests Agent Arcade")]
enum Task {
    /// Build the site and serve it on loopback
    Serve {
        /// The port, or 0 for any free one [default: 8080, or a free one if that is taken]
        #[arg(long)]
        port: Option<u16>,
    },
    /// Build the site into dist/
    Dist,
    /// Build the files of a release into release/
    Release {
        /// Which of them [default: all]
        parts: Vec<release::Part>,
    },
    /// Format the Rust and the shell
    Fmt,
    /// Run every check: formatting, lints, types, and the Rust, Python and browser tests
    Test,
    /// Build, and run only the browser tests
    Browser {
        /// For Playwright, such as a file's name
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Build, and run only the Python package's tests
    Python {
        /// For pytest
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Measure the site in a browser: loading, responsiveness, agents, the lab and training
    Bench {
        /// load, page, agents, lab or train [default: all]
        suites: Vec<String>,
    },
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    let sh = &Shell::new()?;
    sh.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    if let Task::Fmt = task {
        format_rust(sh, &[])?;
        node::install_packages(sh)?;
        return node::run(sh, "prettier", ["--write", "--log-level=warn", "."]);
    }
    if let Task::Release { parts } = &task {
        return release::make(sh, parts);
    }
    // Downloads leave the processor idle, so they go on beside the build.
    let needs_programs = !matches!(task, Task::Dist | Task::Serve { .. });
    let python = needs_programs.then(|| PythonTools::find(sh, TEST_PACKAGES)).transpose()?;
    let downloads = python.map(|python| {
        thread::spawn(|| {
            let sh = &Shell::new()?;
            programs::install_from_debian(sh).and_then(|()| python.install(sh))
        })
    });
    let is_test = matches!(task, Task::Test);
    if is_test {
        wasm_tools::add_linters(sh)?;
    }
    // The site's modules are built one after the other, which leaves a core for the native code.
    let wasm = thread::scope(|scope| -> Result<_> {
        let own = sh.clone();
        let native = is_test.then(|| scope.spawn(move || lint_and_build_tests(&own)));
        node::install_packages(sh)?;
        let wasm = WasmTools::set_up(sh)?;
        wasm.build_site(sh)?;
        native.map(|native| native.join().expect("it does not panic")).transpose()?;
        Ok(wasm)
    })?;
    if let Some(downloads) = downloads {
        sh.set_var("PYTHON", downloads.join().expect("it does not panic")?);
        programs::choose_chromium(sh)?;
    }
    match task {
        Task::Dist | Task::Fmt | Task::Release { .. } => Ok(()),
        Task::Serve { port } => node::run(
            sh,
            "tsx",
            ["www/tools/serve.ts".to_owned()]
                .into_iter()
                .chain(port.map(|port| format!("--port={port}"))),
        ),
        Task::Test => {
            // Each of the two leaves a core idle for much of its time.
            std::thread::scope(|scope| {
                let (own, wasm) = (sh.clone(), &wasm);
                let lints = scope.spawn(move || lint(&own, wasm));
                cmd!(sh, "cargo test --workspace --locked").run()?;
                programs::test_against_grhino(sh)?;
                programs::test_confined_languages(sh)?;
                lints.join().expect("it does not panic")
            })?;
            build_hosts(sh)?;
            python::test(sh, &[])?;
            test_in_browser(sh, &[])
        }
        Task::Browser { arguments } => {
            build_hosts(sh).and_then(|()| test_in_browser(sh, &arguments))
        }
        Task::Python { arguments } => build_hosts(sh).and_then(|()| python::test(sh, &arguments)),
        Task::Bench { suites } => {
            let all = ["load", "page", "agents", "lab", "train"]
                .into_iter()
                .filter(|&name| suites.is_empty() || suites.iter().any(|suite| suite == name));
            // Every suite runs, even after one has missed a budget.
            all.map(|suite| node::run(sh, "tsx", [format!("benches/{suite}.ts")]))
                .collect::<Vec<_>>()
                .into_iter()
                .collect()
        }
    }
}

fn format_rust(sh: &Shell, flags: &[&str]) -> Result<()> {
    Ok(cmd!(sh, "cargo fmt --all {flags...}").run()?)
}

fn lint_and_build_tests(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo clippy --workspace --all-targets --all-features --locked -- -D warnings")
        .run()?;
    Ok(cmd!(sh, "cargo test --workspace --locked --no-run").run()?)
}

/// All but native clippy, which shares a folder, and so a lock, with the Rust tests.
fn lint(sh: &Shell, wasm: &WasmTools) -> Result<()> {
    format_rust(sh, &["--check"])?;
    wasm.clippy(sh)?;
    node::run(sh, "prettier", ["--check", "--log-level=warn", "."])?;
    node::run(sh, "eslint", ["--max-warnings=0", "."])?;
    node::run(sh, "tsc", ["--strict"])?;
    python::lint(sh)?;
    match programs::actionlint(sh)? {
        Some(actionlint) => {
            cmd!(sh, "{actionlint} .github/workflows/pages.yml .github/workflows/release.yml")
                .run()?
        }
        None => eprintln!("actionlint is not installed, so the workflow is not checked"),
    }
    Ok(())
}

/// The command line and the Python package, which the tests compare with the page. Building them as
/// the Rust tests do saves a second build with other features.
fn build_hosts(sh: &Shell) -> Result<()> {
    let folder = sh.current_dir().join("target");
    cmd!(sh, "cargo build --workspace --lib --bin arcade --test cli --profile test --locked --target-dir {folder}").run()?;
    python::place_binding(sh, &folder.join("debug"))
}

fn test_in_browser(sh: &Shell, arguments: &[String]) -> Result<()> {
    node::run(sh, "playwright", ["test"].into_iter().chain(arguments.iter().map(String::as_str)))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_site_is_linted_with_the_rust_that_the_crate_names() {
        let pinned = format!("RUSTUP_TOOLCHAIN: {}.0\n", env!("CARGO_PKG_RUST_VERSION"));
        for workflow in [
            include_str!("../../.github/workflows/pages.yml"),
            include_str!("../../.github/workflows/release.yml"),
        ] {
            assert!(workflow.contains(&pinned) && !workflow.contains("stable"));
        }
    }
}
