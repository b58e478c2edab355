use std::io::Write;
use std::path::{Path, PathBuf};

use crate::Message;
use crate::arena::seat::Player;
use crate::grading::{Assignment, ClassList, Entrant, Gradebook, Graded, Grader, Plan};
use crate::kernel::{fingerprint, msg};
use anyhow::{Context, Result, anyhow, ensure};
use serde_json::json;

use super::common::{fresh_seed, print_json};
use super::confinement::{self, Confinement};
use super::results_folder::{self, Choices, ResultsFolder};
use super::standings::{self, plain, with_flag};
use super::trial::Trial;
use super::{files, jobs, submitted_files};

#[derive(clap::Args)]
#[command(after_help = format!("Without --seed, a class is graded on a fresh secret seed, and one file on the public one.\n\n{}", confinement::HELP))]
#[command(group = clap::ArgGroup::new("earlier_marks").args(["gradebook", "out"]).multiple(true))]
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
    /// For a practice set, give practice=NAME or its link. It names the game, which can then be left out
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
    /// The class list, as CSV: Moodle's grading worksheet, Canvas's gradebook export, or any with IDs or
    /// names. --out gets it back with the marks, as gradebook.csv
    #[arg(long, value_name = "FILE")]
    gradebook: Option<PathBuf>,
    /// The gradebook's column for the marks, where it could be another assignment's
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,
    /// Replace the marks that the gradebook already has, and the results in --out of an assignment whose
    /// questions have changed
    #[arg(long, requires = "earlier_marks")]
    regrade: bool,
    /// Say whose a file or folder is, by name or ID. Repeat it for a group, or give nobody to leave it out
    #[arg(long = "owner", value_name = "FILE=STUDENT", requires = "gradebook")]
    owners: Vec<String>,
    /// Write the marks and feedback into this folder. The same command then resumes a stopped run, and
    /// late work is added to those who are already there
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

fn read_class_list(path: &Path) -> Result<ClassList> {
    ClassList::read(&files::read(path)?).with_context(|| path.display().to_string())
}

/// Its column is remembered for this very assignment, for as long as the sheet has it.
fn open_gradebook<'a>(
    arguments: &Arguments,
    list: &'a ClassList,
    plan: &Plan,
    choices: &mut Choices,
) -> Result<Gradebook<'a>> {
    let key = format!("column-{:016x}", fingerprint(serde_json::to_vec(&plan.assignment)?));
    let earlier = choices.get(&key).filter(|name| list.mark_headings().contains(&name.as_str()));
    let column = arguments.column.as_ref().or(earlier).map(String::as_str);
    let gradebook = Gradebook::new(list, plan.title(), column, arguments.regrade)
        .map_err(|problem| anyhow!(with_flag(&problem)))?;
    choices.extend(gradebook.heading().map(|heading| (key, heading.to_owned())));
    Ok(gradebook)
}

fn note(message: &Message) {
    eprintln!("note: {}", with_flag(message));
}

/// One whose cases no student has seen.
fn draw_secret_seed(plan: &mut Plan) -> Result<()> {
    // With very many games, no seed is far enough from the public ones.
    const MAX_DRAWS: usize = 10;
    for _ in 0..MAX_DRAWS {
        plan.set_seed(fresh_seed()?);
        if plan.seed_warning().is_none() {
            break;
        }
    }
    Ok(())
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
    let class_list = arguments.gradebook.as_deref().map(read_class_list).transpose()?;
    let open = |path| ResultsFolder::open(path, plan.coursework(), arguments.regrade);
    let mut folder = arguments.out.as_deref().map(open).transpose()?;
    let mut choices = folder.as_ref().map(ResultsFolder::choices).unwrap_or_default();
    let mut earlier = folder.as_ref().map_or(Ok(Graded::default()), ResultsFolder::graded)?;
    let (has_list, earlier_seed) =
        (class_list.is_some(), folder.as_ref().and_then(ResultsFolder::seed));
    // One file that is graded into a class's folder is late work.
    let is_class =
        has_list || earlier_seed.is_some() || !submitted_files::is_one_file(&submissions);
    match earlier_seed {
        _ if !is_class => {}
        Some(seed) => plan.set_seed(seed),
        None => draw_secret_seed(&mut plan)?,
    }
    let default_seed = plan.seed();
    trial.apply(&mut plan.conditions, json)?;
    let setup = plan.conditions.setup()?;
    let mut entrants = arguments
        .agents
        .iter()
        .map(|agent| Player::named(&setup, agent).map(|player| Entrant::named(player, false)))
        .collect::<Result<Vec<_>, _>>()?;
    let settled = class_list
        .as_ref()
        .map(|list| submitted_files::settle(&arguments.owners, list))
        .transpose()?;
    let class = class_list.as_ref().zip(settled.as_ref());
    let (entries, commands) = (&arguments.entry, arguments.confinement.commands());
    let kept = Vec::from_iter(earlier.entrants().cloned());
    let mut batch =
        submitted_files::read(&submissions, entries, class, &mut choices, &plan, commands, &kept)?;
    earlier.give_way(&mut batch, &plan, has_list)?;
    let everyone = batch.entrants.iter().chain(earlier.entrants());
    let absence = class_list.as_ref().and_then(|list| list.absence(everyone));
    batch.notes().chain(earlier.note()).chain(absence).for_each(|message| note(&message));
    entrants.extend(batch.entrants);
    let seed_warning = plan.seed_warning();
    seed_warning.iter().for_each(|warning| eprintln!("warning: {warning}"));
    let has_marks = plan.gives_marks();
    let gradebook = (class_list.as_ref().filter(|_| has_marks))
        .map(|list| open_gradebook(arguments, list, &plan, &mut choices))
        .transpose();
    if arguments.dry_run {
        gradebook.err().iter().for_each(|problem| eprintln!("warning: {problem}"));
        return list(&entrants, json, out);
    }

    let gradebook = if folder.is_some() { gradebook? } else { None };
    let gradebook = gradebook.as_ref();
    let secret_seed = seed_warning.is_none().then(|| plan.seed());
    if is_class && plan.seed() == default_seed && plan.practice().is_none() {
        eprintln!(
            "note: the secret seed is {default_seed}; give it as --seed to get the same cases"
        );
    }
    let mut grader = Grader::new(plan, entrants)?;
    grader.keep(earlier)?;
    let planned = grader.files(gradebook, tell);
    let mut journal = folder
        .as_mut()
        .map(|folder| folder.resume(&mut grader, secret_seed, choices, &planned))
        .transpose()?;
    jobs::run_all(&mut grader, &arguments.confinement.host(), trial.threads(), |line| {
        journal.iter_mut().try_for_each(|journal| results_folder::note(journal, line))
    })?;

    let rows = grader.rows(tell);
    for row in &rows {
        row.identity.notes.iter().for_each(|note| standings::note(&row.standing.agent, note));
    }
    standings::warn(rows.iter().map(|row| &row.standing));
    let mut notes = grader.export_notes(gradebook, tell);
    if has_marks && is_class && gradebook.is_none() {
        notes.push(msg!("grade-no-gradebook"));
    }
    notes.iter().for_each(note);
    // A file that cannot be written must not cost the results too.
    let written = folder.map_or(Ok(()), |mut folder| {
        let graded = is_class.then(|| grader.graded(has_list)).transpose()?;
        folder.write(&grader, graded, grader.files(gradebook, tell))
    });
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
