use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;

use agent_arcade::Program;
use anyhow::{Context, Result, ensure};

use crate::bench::Trial;
use crate::common::NO_SANDBOX;
use crate::submitted_files::{SubmittedFiles, is_zip};

#[derive(clap::Args)]
#[command(after_help = format!("Grade on seeds that the students have not seen.\n\n{NO_SANDBOX}"))]
pub(crate) struct Arguments {
    #[command(flatten)]
    trial: Trial,
    /// .py and .js files, folders or ZIPs with a file or a subfolder for each student, or cmd:COMMAND.
    /// Of several folders or ZIPs, each is one student's
    #[arg(value_name = "FILE_OR_DIR", required = true)]
    submissions: Vec<String>,
    /// Agents to list first, for comparison
    #[arg(long = "agent", value_name = "AGENT")]
    agents: Vec<String>,
}

pub(crate) fn main(arguments: &Arguments, json: bool, out: &mut impl Write) -> Result<()> {
    let (mut programs, mut submitted) = (Vec::new(), SubmittedFiles::default());
    let mut names = BTreeSet::new();
    for given in &arguments.submissions {
        let path = Path::new(given);
        if given.starts_with("cmd:") || (path.is_file() && !is_zip(given)) {
            // A file that is named alone finds its helpers beside it.
            match Program::new(given) {
                Ok(Some(program)) => {
                    programs.push(program);
                    continue;
                }
                Ok(None) => {
                    eprintln!("warning: skipped {given}, which is neither .py nor .js");
                    continue;
                }
                // It is too large, and gets a row that says so.
                Err(_) => {}
            }
        }
        let own = path.file_name().map_or("submissions".into(), |name| name.to_string_lossy());
        let mut name = own.trim_start_matches('.').to_owned();
        if !names.insert(name.clone()) {
            name = given.trim_start_matches(['.', '/']).replace(['/', '\\'], "_");
        }
        // Of several, each is a student's.
        let above = if arguments.submissions.len() > 1 { "submissions/" } else { "" };
        submitted.add_path(path, &format!("{above}{name}")).with_context(|| given.clone())?;
    }
    programs.extend(Program::from_submissions(&submitted.files));
    ensure!(!programs.is_empty(), "there is no .py or .js file to grade");
    arguments.trial.hold(&arguments.agents, programs, json, out)
}
