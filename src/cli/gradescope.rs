//! What an autograder runs on Gradescope, in the folder that has `source/` and `results/`.
//!
//! Gradescope gives no marks for a run that it has to stop. So the results are written again as
//! each question ends, and grading ends before the timeout does. Its format has no blank, so work
//! that is not graded ends in an error and leaves no results.

use std::fs;
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::results_folder::Choices;
use super::{grade, jobs, submitted_files};
use crate::Message;
use crate::arena::host::{Code, Commands, Host};
use crate::arena::native::{Policy, Processes, kill_all};
use crate::grading::{self, Entrant, Grader, Plan};
use crate::kernel::msg;

pub(super) const ASSIGNMENT: &str = "assignment.json";
pub(super) const SETTINGS: &str = "settings.json";
const RESULTS: &str = "results/results.json";

/// They are in a file, since any user can read a process's arguments.
#[derive(Serialize, Deserialize)]
pub(super) struct Settings {
    pub(super) seed: u32,
    /// For all of the questions.
    pub(super) seconds: u32,
    pub(super) commands: Option<Commands>,
}

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The student's folder. Without one, it only checks that it can grade
    submission: Option<String>,
}

pub(super) fn main(arguments: &Arguments) -> Result<()> {
    let began = Instant::now();
    let source = Path::new("source");
    let settings = fs::read(source.join(SETTINGS)).context("this is no autograder's folder")?;
    let Settings { seed, seconds, commands } = serde_json::from_slice(&settings)?;
    let mut plan = Plan::of(grade::read_assignment(&source.join(ASSIGNMENT).to_string_lossy())?);
    plan.conditions.seed = seed;
    let policy = Policy { commands: commands.clone(), prefers_nobody: true, ..Policy::default() };
    let host = Processes::confining(policy);
    let Some(submission) = &arguments.submission else {
        plan.parts()?;
        host.check_sandbox()?;
        return if commands.is_some() { Ok(()) } else { check_languages(&host) };
    };

    // The seed and the results are under this folder, and the student runs as another user.
    #[cfg(unix)]
    fs::set_permissions(".", std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    let (given, choices) = (std::slice::from_ref(submission), &mut Choices::new());
    let entrants = submitted_files::read(given, &[], None, choices, &plan, commands, &[])?.entrants;
    ensure!(entrants.len() == 1, "{submission} is not one student's folder");
    let deadline = began + Duration::from_secs(seconds.into());
    // What could not be graded must not pass for a mark. Without results, Gradescope reports it.
    grade_until(deadline, seconds, plan, entrants, host)
        .inspect_err(|_| drop(fs::remove_file(RESULTS)))
}

/// Starts both harnesses in the sandbox.
fn check_languages(host: &Processes) -> Result<()> {
    for main in ["agent.py", "agent.js"] {
        let code = Code::Files { main: main.to_owned(), files: Vec::new() };
        pollster::block_on(host.start(&code)).with_context(|| msg!("grade-choose-image"))?;
    }
    Ok(())
}

fn results_of(grader: &Grader) -> Result<Value> {
    let tell = &Message::to_string;
    let row = &grader.rows(tell)[0];
    if let Some(cause) = &row.not_graded {
        bail!(msg!("grade-no-verdict", cause = cause.as_str()));
    }
    Ok(serde_json::from_str(&grading::gradescope(row, tell))?)
}

fn grade_until(
    deadline: Instant,
    seconds: u32,
    plan: Plan,
    entrants: Vec<Entrant>,
    host: Processes,
) -> Result<()> {
    let parts = plan.parts()?;
    let mut results = results_of(&Grader::new(plan, entrants.clone())?)?;
    let unfinished = msg!("grade-out-of-time", seconds = seconds);
    for test in results["tests"].as_array_mut().into_iter().flatten() {
        test["output"] = format!("{}\n{unfinished}", test["output"].as_str().unwrap_or("")).into();
        (test["score"], test["status"]) = (0.0.into(), "failed".into());
    }
    write(&mut results)?;

    let (sender, receiver) = mpsc::channel();
    let worker = thread::spawn(move || {
        for (indices, part) in parts {
            let graded =
                Grader::new(part, entrants.clone()).map_err(Into::into).and_then(|mut grader| {
                    jobs::run_all(&mut grader, &host, 1, |_| Ok(()))?;
                    results_of(&grader)
                });
            let has_failed = graded.is_err();
            if sender.send((indices, graded)).is_err() || has_failed {
                break;
            }
        }
    });
    loop {
        match receiver.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok((indices, graded)) => {
                merge(&mut results, &indices, graded?);
                write(&mut results)?;
            }
            Err(RecvTimeoutError::Disconnected) => {
                return worker
                    .join()
                    .map_err(|_| anyhow!("grading failed through a bug in arcade"));
            }
            Err(RecvTimeoutError::Timeout) => {
                kill_all();
                return Ok(());
            }
        }
    }
}

/// `part` has the results of the questions with these indices.
fn merge(results: &mut Value, indices: &[usize], mut part: Value) {
    for (own, &index) in indices.iter().enumerate() {
        results["tests"][index] = part["tests"][own].take();
        results["tests"][index]["number"] = (index + 1).to_string().into();
    }
    results["output"] = part["output"].take();
}

/// By renaming, so that a run that is stopped leaves a whole file.
fn write(results: &mut Value) -> Result<()> {
    let tests = results["tests"].as_array().into_iter().flatten();
    let total = tests.filter_map(|test| test["score"].as_f64()).fold(0.0, |sum, own| sum + own);
    // Points such as 0.1 do not add up exactly.
    results["score"] = ((1e6 * total).round() / 1e6).into();
    let partial = format!("{RESULTS}.part");
    fs::write(&partial, format!("{results:#}\n"))
        .and_then(|()| fs::rename(&partial, RESULTS))
        .with_context(|| format!("cannot write {RESULTS}"))
}
