use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::Message;
use crate::arena::seat::Player;
use crate::grading::{Assignment, Entrant, Grader, Plan};
use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::common::print_json;
use super::confinement::{self, Confinement};
use super::standings::{self, plain};
use super::trial::Trial;
use super::{files, jobs, submitted_files};

/// In the folder of `--out`, a line for each finished job.
const JOURNAL: &str = "progress.jsonl";

#[derive(clap::Args)]
#[command(after_help = format!("Grade on seeds that the students have not seen.\n\n{}", confinement::HELP))]
pub(super) struct Arguments {
    #[command(flatten)]
    trial: Trial,
    /// A course platform's download, a folder with a file or a subfolder for each student, .py and
    /// .js files, or cmd:COMMAND. Of several folders or ZIPs, each is one student's
    #[arg(value_name = "FILE_OR_DIR", required_unless_present = "assignment")]
    submissions: Vec<String>,
    /// Agents to list first, for comparison
    #[arg(long = "agent", value_name = "AGENT")]
    agents: Vec<String>,
    /// Give marks by an assignment: its file, its link, or search, adversarial, logic, probability or learning.
    /// It names the game, which can then be left out
    #[arg(long, value_name = "FILE_OR_LINK")]
    assignment: Option<String>,
    /// Let everyone play everyone else, on each opening with both colours, and rate them [default games: 10]
    #[arg(long)]
    tournament: bool,
    /// Only list who was found, and which file would run
    #[arg(long)]
    dry_run: bool,
    /// Run this file, for one student or for all who have it
    #[arg(long, value_name = "[STUDENT=]FILE")]
    entry: Vec<String>,
    /// Write the gradebooks and feedback into this folder. The same command then resumes a stopped run
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    confinement: Confinement,
}

pub(super) fn read_assignment(given: &str) -> Result<Assignment> {
    let bytes = if Path::new(given).is_file() {
        files::read(given.as_ref())?
    } else {
        given.as_bytes().to_vec()
    };
    Ok(Assignment::read(&bytes, &Message::to_string)?)
}

pub(super) fn main(arguments: &Arguments, json: bool, out: &mut impl Write) -> Result<()> {
    let (trial, tell, mut submissions) =
        (&arguments.trial, &Message::to_string, arguments.submissions.clone());
    let mut plan = Plan::new(&trial.game.game);
    if let Some(assignment) = arguments.assignment.as_deref().map(read_assignment).transpose()? {
        match crate::games().iter().find(|game| game.name.eq_ignore_ascii_case(&trial.game.game)) {
            Some(game) if !submissions.is_empty() || !Path::new(&trial.game.game).exists() => {
                ensure!(
                    game.name == assignment.game(),
                    "this assignment is for {}",
                    assignment.game()
                );
            }
            _ => submissions.insert(0, trial.game.game.clone()),
        }
        plan = Plan::of(assignment);
    }
    plan.is_tournament = arguments.tournament;
    trial.apply(&mut plan.conditions, json)?;
    let setup = plan.conditions.setup()?;
    let mut entrants = arguments
        .agents
        .iter()
        .map(|agent| Player::named(&setup, agent).map(|player| Entrant::named(player, false)))
        .collect::<Result<Vec<_>, _>>()?;
    let commands = arguments.confinement.commands();
    entrants.extend(submitted_files::entrants(&submissions, &arguments.entry, &plan, commands)?);
    plan.seed_warning().iter().for_each(|warning| eprintln!("warning: {warning}"));
    if arguments.dry_run {
        return list(&entrants, json, out);
    }

    let has_marks = plan.assignment.is_some() && !plan.is_tournament;
    let mut grader = Grader::new(plan, entrants)?;
    let mut journal = arguments
        .out
        .as_ref()
        .map(|folder| {
            resume(&mut grader, folder)
                .with_context(|| format!("cannot write to {}", folder.display()))
        })
        .transpose()?;
    jobs::run_all(&mut grader, &arguments.confinement.host(), trial.threads(), |line| {
        Ok(journal
            .iter_mut()
            .try_for_each(|journal| journal.write_all(format!("\n{line}").as_bytes()))?)
    })?;

    let rows = grader.rows(tell);
    for row in &rows {
        row.identity.notes.iter().for_each(|note| standings::note(&row.standing.agent, note));
    }
    standings::warn(rows.iter().map(|row| &row.standing));
    // A file that cannot be written must not cost the results too.
    let written = arguments.out.as_ref().map_or(Ok(()), |folder| write_files(&grader, folder));
    match (json, trial.csv) {
        (true, _) => print_json(&rows, out)?,
        (_, true) => out.write_all(grader.csv(has_marks, tell).as_bytes())?,
        _ if arguments.tournament => writeln!(out, "{}", standings::ratings(&rows))?,
        _ if has_marks => {
            writeln!(out, "{}", standings::marks(&rows))?;
            // Someone who checks their own work wants to know why.
            for (number, title, why) in
                rows.iter().filter(|_| rows.len() == 1).flat_map(|row| row.failures())
            {
                writeln!(out, "\nQ{number}. {}: {}", plain(title), plain(why))?;
            }
        }
        _ => writeln!(out, "{}", standings::tabulate(rows.iter().map(|row| &row.standing)))?,
    }
    written
}

fn list(entrants: &[Entrant], json: bool, out: &mut impl Write) -> Result<()> {
    let row = |entrant: &Entrant| {
        let mut row = json!(entrant.identity(&Message::to_string));
        (row["agent"], row["error"]) =
            (entrant.label().into(), entrant.problem().map(Message::to_string).into());
        row
    };
    match json {
        true => print_json(&entrants.iter().map(row).collect::<Vec<_>>(), out),
        false => Ok(writeln!(out, "{}", standings::roster(entrants).trim_fmt())?),
    }
}

/// Takes over what an earlier run has finished, and gives the file in which to note more.
fn resume(grader: &mut Grader, folder: &Path) -> Result<File> {
    fs::create_dir_all(folder)?;
    let journal = File::options().create(true).append(true).open(folder.join(JOURNAL))?;
    let count = grader.resume(String::from_utf8_lossy(&fs::read(folder.join(JOURNAL))?).lines());
    if count > 0 {
        eprintln!("note: resumed {count} finished results from {}", folder.join(JOURNAL).display());
    }
    Ok(journal)
}

fn write_files(grader: &Grader, folder: &Path) -> Result<()> {
    for (path, text) in grader.files(&Message::to_string) {
        let path = folder.join(path);
        let written = fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, text));
        written.with_context(|| format!("cannot write {}", path.display()))?;
    }
    eprintln!("note: the results are in {}", folder.display());
    Ok(())
}
