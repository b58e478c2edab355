//! A game, a batch or an assignment, where the student's code is in the caller's own process.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::rc::Rc;
use std::time::Instant;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::arena::conditions::{Conditions, DEFAULT_GAMES, SingleGame};
use crate::arena::host::{Code, Host, Process, Silence, extension};
use crate::arena::results::Results;
use crate::arena::seat::{Contender, Player};
use crate::arena::seats::{Move, Watcher};
use crate::arena::{Match, Side};
use crate::grading::{Assignment, Entrant, Grader, Plan};
use crate::kernel::question::{Answer, GUEST};
use crate::kernel::{Kind, Message, OptionSpec, Replay, Setup, Stretch, link, msg};

/// A notebook holds the reasons of a student's last so many moves.
const MAX_REASONS: usize = 5000;

pub trait Caller {
    /// Hands a request of the agent protocol to `agent` or `opponent`, and gives the lines of its reply.
    fn ask(&self, player: &str, request: &Value) -> Vec<String>;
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

    fn check(&self) -> Result<(), Message> {
        self.0.goes_on().then_some(()).ok_or(msg!("python-interrupted"))
    }
}

impl Process for Conversation {
    fn send(&mut self, request: &Value) {
        self.replies.extend(self.caller.ask(&self.player, request));
    }

    /// There is no time limit, so that a debugger may stop anywhere.
    fn start_clock(&mut self, _: f64) {}

    async fn receive(&mut self) -> Result<String, Silence> {
        self.replies.pop_front().ok_or(Silence::Exited)
    }
}

/// `seat` is `agent` or `opponent`.
fn own(name: &str, seat: &str) -> Player {
    Player { name: name.to_owned(), contender: Contender::Program(Code::Path(seat.to_owned())) }
}

fn count(name: &'static str, typed: &str, max: u32) -> Result<u32, Message> {
    let checked = OptionSpec::new(name, "1", Kind::Integer { min: 1, max }).parse(typed, &[])?;
    Ok(checked.parse().expect("it is checked"))
}

impl Request {
    /// Sets the conditions that it has, and gives the player.
    fn apply(&self, conditions: &mut Conditions) -> Result<Player, Message> {
        conditions.options.extend(self.options.iter().cloned());
        conditions.seed = self.seed.as_deref().map_or(Ok(conditions.seed), Setup::parse_seed)?;
        conditions.games =
            self.games.as_ref().map(|games| count("games", games, u32::MAX)).transpose()?;
        conditions.opponent = self.has_own_opponent.then(|| own("opponent", "opponent"));
        let setup = conditions.setup()?;
        match self.is_own {
            true => Ok(own(&self.agent, "agent")),
            false if extension(&self.agent) == "json" => Player::named(&setup, &self.agent),
            false => Player::built_in(&setup, &self.agent),
        }
    }
}

/// Gives the replay, the reasons of the caller's own agents by step, and what there is to warn of.
pub fn play(request: &Request, caller: Rc<dyn Caller>) -> Result<Value, Message> {
    let mut conditions = Conditions::new(&request.subject);
    let Player { name, contender } = request.apply(&mut conditions)?;
    let first = if matches!(contender, Contender::BuiltIn(_)) { &name } else { GUEST };
    let (mut stretches, mut reasons) = (Vec::<Stretch>::new(), VecDeque::new());
    let watch: &mut Watcher = &mut |Move { step, side, decision, .. }| {
        if side == Side::Opponent && !request.has_own_opponent {
            return ControlFlow::Continue(());
        }
        let agent = if side == Side::Player { first } else { GUEST };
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
        ControlFlow::Continue(())
    };
    // The page asks a built-in agent again for its reasons.
    let is_watched = first == GUEST || request.has_own_opponent;
    let host = InProcess(caller);
    let SingleGame { game, replay, warnings } =
        pollster::block_on(conditions.play_first(&contender, &host, is_watched.then_some(watch)))?;
    let whole = || vec![(0, game.summary().steps, first.to_owned())];
    let replay = replay.crediting(if is_watched { stretches } else { whole() });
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

/// Gives the row that `arcade bench --json` prints, and what there is to warn of.
pub fn evaluate(request: &Request, caller: Rc<dyn Caller>) -> Result<Value, Message> {
    let mut conditions = Conditions::new(&request.subject);
    let Player { name, contender } = request.apply(&mut conditions)?;
    let series = conditions.series(DEFAULT_GAMES)?;
    let seats = conditions.seats(&contender, &InProcess(caller))?;
    let began = Instant::now();
    let results = pollster::block_on(Results::of(&series, 0..series.games, seats, || ()))?;
    let (standing, note) = results.report(&name, began.elapsed().as_secs_f64());
    let note = note.map(|note| note.to_string());
    let warnings: Vec<_> = standing.error.iter().chain(&note).collect();
    Ok(json!({ "standing": standing, "warnings": warnings }))
}

/// Gives the row that `arcade grade --json` prints, for an assignment or one of its questions.
pub fn check(request: &Request, caller: Rc<dyn Caller>) -> Result<Value, Message> {
    let mut assignment = Assignment::read(request.subject.as_bytes(), &Message::to_string)?;
    if let Some(typed) = &request.question {
        let number = count("question", typed, assignment.questions.len() as u32)?;
        assignment.questions = vec![assignment.questions.remove(number as usize - 1)];
    }
    let mut plan = Plan::of(assignment);
    let entrant = Entrant::named(request.apply(&mut plan.conditions)?, false);
    let (host, mut grader) = (InProcess(caller), Grader::new(plan, vec![entrant])?);
    while let Some(job) = grader.take() {
        pollster::block_on(job.run(&host, |progress| drop(grader.record(progress))))?;
    }
    Ok(json!(grader.rows(&Message::to_string)[0]))
}
