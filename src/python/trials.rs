//! A game, a batch or an assignment, where the student's code is in the caller's own process.

use std::collections::VecDeque;
use std::rc::Rc;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::arena::Match;
use crate::arena::host::{Code, Host, Process, Silence, extension};
use crate::arena::seat::{Contender, Move};
use crate::grading::{Assignment, Entrant, Grader, Plan};
use crate::kernel::question::{Answer, GUEST};
use crate::kernel::{Kind, Message, OptionSpec, Replay, Setup, Stretch, link, msg};

/// A notebook holds the reasons of a student's last so many moves.
const MAX_REASONS: usize = 5000;

pub trait Caller {
    /// Hands a line of the agent protocol to `agent` or `opponent`, and gives its replies.
    fn ask(&self, player: &str, line: &str) -> Vec<String>;
    /// False after Ctrl-C, or an error that the caller will raise.
    fn goes_on(&self) -> bool;
}

/// Numbers come as text, so that a bad one is reported like any option's value.
#[derive(Deserialize)]
pub struct Request {
    /// The game's name or, for [`check`], the assignment.
    subject: String,
    /// A built-in agent, or what to call the caller's own.
    agent: String,
    is_own: bool,
    has_own_opponent: bool,
    options: Vec<(String, String)>,
    seed: Option<String>,
    games: Option<String>,
    question: Option<String>,
}

#[derive(Clone)]
struct InProcess(Rc<dyn Caller>);

struct Conversation {
    caller: Rc<dyn Caller>,
    player: String,
    replies: VecDeque<String>,
}

impl Host for InProcess {
    type Process = Conversation;

    async fn start(&self, code: &Code) -> Result<Conversation, Message> {
        let Code::Path(player) = code else { unreachable!("only `own` makes a program") };
        self.check()?;
        Ok(Conversation {
            caller: self.0.clone(),
            player: player.clone(),
            replies: VecDeque::new(),
        })
    }

    fn show(&self, _: &str) {}

    fn check(&self) -> Result<(), Message> {
        self.0.goes_on().then_some(()).ok_or(msg!("python-interrupted"))
    }
}

impl Process for Conversation {
    fn send(&mut self, line: String) {
        self.replies.extend(self.caller.ask(&self.player, &line));
    }

    /// There is no time limit, so that a debugger may stop anywhere.
    fn start_clock(&mut self, _: f64) {}

    async fn receive(&mut self) -> Result<String, Silence> {
        self.replies.pop_front().ok_or(Silence::Exited)
    }
}

fn own(player: &str) -> Contender {
    Contender::Program(Code::Path(player.to_owned()))
}

fn count(name: &'static str, typed: &str, max: u32) -> Result<u32, Message> {
    let checked = OptionSpec::new(name, "1", Kind::Integer { min: 1, max }).parse(typed, &[])?;
    Ok(checked.parse().expect("it is checked"))
}

impl Request {
    fn apply(&self, mut plan: Plan) -> Result<(Plan, Entrant), Message> {
        plan.options.extend(self.options.iter().cloned());
        plan.seed = self.seed.as_deref().map_or(Ok(plan.seed), Setup::parse_seed)?;
        plan.games =
            self.games.as_ref().map(|games| count("games", games, u32::MAX)).transpose()?;
        plan.opponent = self.has_own_opponent.then(|| ("opponent".to_owned(), own("opponent")));
        plan.is_plain()?;
        let entrant = match self.is_own {
            true => Entrant::new(self.agent.clone(), own("agent")),
            false if extension(&self.agent) == "json" => Entrant::named(&self.agent, &plan, false)?,
            false => {
                let name = plan.setup()?.0.agent(&self.agent)?.to_string();
                Entrant::new(name.clone(), Contender::BuiltIn(name))
            }
        };
        Ok((plan, entrant))
    }
}

/// Gives the replay, the reasons of the caller's own agents by step, and what there is to warn of.
pub fn play(request: &Request, caller: Rc<dyn Caller>) -> Result<Value, Message> {
    let (plan, entrant) = request.apply(Plan::new(&request.subject))?;
    let (host, mut game) = (InProcess(caller), Match::new(&plan.setup()?.0));
    let first =
        if matches!(entrant.player, Contender::BuiltIn(_)) { entrant.label() } else { GUEST };
    let (mut stretches, mut reasons) = (Vec::<Stretch>::new(), VecDeque::new());
    let mut watch = |_: &Match, Move { step, seat, decision }: Move| {
        if seat == 1 && !request.has_own_opponent {
            return;
        }
        let agent = if seat == 0 { first } else { GUEST };
        // Each of several tries starts again.
        if stretches.last().is_some_and(|last| last.1 > step) {
            (stretches, reasons) = Default::default();
        }
        match stretches.last_mut() {
            Some((_, end, last)) if last == agent => *end = step + 1,
            _ => stretches.push((step, step + 1, agent.to_owned())),
        }
        if agent == GUEST {
            let (codes, explanation) = (vec![decision.action], decision.explanation);
            reasons.push_back((step, Answer { codes, explanation, agent: GUEST.to_owned() }));
            reasons.drain(..reasons.len().saturating_sub(MAX_REASONS));
        }
    };
    // The page asks a built-in agent again for its reasons.
    let is_watched = first == GUEST || request.has_own_opponent;
    let (replay, warnings) =
        plan.play_on(&host, entrant.player.clone(), &mut game, is_watched.then_some(&mut watch))?;
    let whole = || vec![(0, game.summary().steps, first.to_owned())];
    let replay = Replay::parse(&replay)?.crediting(if is_watched { stretches } else { whole() });
    let warnings: Vec<String> = warnings.iter().map(Message::to_string).collect();
    Ok(json!({ "replay": replay.to_json(), "reasons": reasons, "warnings": warnings }))
}

/// What `arcade replay --json` prints.
pub fn describe(replay: &str) -> Result<Value, Message> {
    let game = Match::load(replay)?;
    let mut result = json!(game.summary());
    result["actions"] = game.actions().into();
    Ok(result)
}

/// What follows the site's address. A long game goes after `#`, which no server sees.
pub fn link(replay: &str) -> Result<String, Message> {
    let (game, packed) = (Replay::parse(replay)?.game, link::pack(replay));
    let separator = if packed.len() > link::MAX_QUERY_CHARACTERS { '#' } else { '&' };
    Ok(format!("?game={game}{separator}load={packed}"))
}

fn grade(plan: Plan, entrant: Entrant, caller: Rc<dyn Caller>) -> Result<Value, Message> {
    let (host, mut grader) = (InProcess(caller), Grader::new(plan, vec![entrant])?);
    while let Some(job) = grader.take() {
        pollster::block_on(job.run(&host, |progress| drop(grader.record(progress))))?;
    }
    Ok(json!(grader.rows(&Message::to_string)[0]))
}

/// Gives the row that `arcade grade --json` prints.
pub fn evaluate(request: &Request, caller: Rc<dyn Caller>) -> Result<Value, Message> {
    let (plan, entrant) = request.apply(Plan::new(&request.subject))?;
    grade(plan, entrant, caller)
}

/// The same for an assignment, or for one of its questions.
pub fn check(request: &Request, caller: Rc<dyn Caller>) -> Result<Value, Message> {
    let mut assignment = Assignment::read(request.subject.as_bytes(), &Message::to_string)?;
    if let Some(typed) = &request.question {
        let number = count("question", typed, assignment.questions.len() as u32)?;
        assignment.questions = vec![assignment.questions.remove(number as usize - 1)];
    }
    let (plan, entrant) = request.apply(Plan::of(assignment))?;
    grade(plan, entrant, caller)
}
