//! A host with no browser: storage in a map, a clock that is wound by hand, and the real agents.

mod attempts;
mod challenges;
mod embeds;
mod exercises;
mod history;
mod inside;
mod loading;
mod nothing_lost;
mod play;
mod present;
mod properties;
mod storage;

use std::collections::BTreeMap;

use super::event::{Call, CallOutcome, Command, ElementEvent, Presence, Timer};
use super::inside::InsideCommand;
use super::tabs::Tab;
use super::tools::{FileGames, ReadFile, Tools, changes_need_tools};
use super::view_model::ViewModel;
use super::{Effect, Session, SessionEvent, sharing};
use crate::arena::{self, Thinker};
use crate::challenge::Challenge;
use crate::kernel::formats::{File, Games, Imported};
use crate::kernel::question::{Answer, Question};
use crate::kernel::{AgentChoice, Cell, Message, Mover, Replay, Setup};
use crate::store::games::{self, RecentGame, SavedGame};
use crate::store::memory::Memory;
use crate::store::migration;
use crate::store::place::{HostFrame, Place};

const GUEST: &str = "visitor";

struct OwnTools;

impl Tools for OwnTools {
    fn read(&self, start: &Replay, file: File) -> Result<ReadFile, Message> {
        let Imported { games, warnings, notes } =
            crate::tools::read(&Setup::of_replay(start)?, file)?;
        Ok(ReadFile { games: Box::new(games), warnings, notes })
    }

    fn edit(&self, game: &Replay, tool: &str, cell: Cell) -> Result<Replay, Message> {
        crate::tools::edit(game, tool, cell)
    }

    fn find(&self, game: &str, entry: &str, value: &str) -> Result<(Replay, Challenge), Message> {
        crate::tools::levels::find(game, entry, value)
    }
}

impl FileGames for Games {
    fn count(&self) -> usize {
        self.len()
    }

    fn game(&self, index: usize) -> Result<Replay, Message> {
        Ok(self.get(index))
    }

    fn titles(&self) -> Vec<String> {
        Games::titles(self)
    }
}

struct Host {
    session: Session,
    query: String,
    place: Place,
    memory: Memory,
    /// The tools come only when the test says so.
    is_offline: bool,
    now: f64,
    /// The questions and the play timers that have been neither served nor cancelled.
    asked: Vec<(u32, u32, Option<Question>)>,
    timers: Vec<(u32, f64)>,
    rivals: Vec<(u32, String)>,
    events: Vec<ElementEvent>,
    outcomes: Vec<(u32, CallOutcome)>,
    calls: u32,
    last_ticket: u32,
    sounds: usize,
}

fn pairs(query: &str) -> Vec<(String, Option<String>)> {
    let pairs = form_urlencoded::parse(query.as_bytes());
    pairs.map(|(name, value)| (name.into_owned(), Some(value.into_owned()))).collect()
}

fn query_of(settings: Vec<(String, String)>) -> String {
    form_urlencoded::Serializer::new(String::new()).extend_pairs(settings).finish()
}

fn own_page() -> Place {
    let (path, element, today) = ("/arcade/".into(), "0".into(), "2027-01-05".into());
    Place { path, element, today, is_own_page: true, ..Place::default() }
}

impl Host {
    fn open(query: &str) -> Self {
        Self::start(query, own_page(), Memory::default())
    }

    /// As the shell does it. A page whose query names the guest has one.
    fn start(query: &str, place: Place, memory: Memory) -> Self {
        if migration::is_needed(&memory.store()) {
            migration::migrate(&mut memory.store(), &[]);
        }
        let host = super::Host {
            place: place.clone(),
            store: memory.store(),
            tools: changes_need_tools(&pairs(query)).then(|| Box::new(OwnTools) as _),
            guest: query.contains(GUEST).then(|| GUEST.to_owned()),
            entropy: memory.tick(),
        };
        let mut host = Self {
            session: Session::start(pairs(query), host, 0.0),
            query: query.to_owned(),
            place,
            memory,
            is_offline: false,
            now: 0.0,
            asked: Vec::new(),
            timers: Vec::new(),
            rivals: Vec::new(),
            events: Vec::new(),
            outcomes: Vec::new(),
            calls: 0,
            last_ticket: 0,
            sounds: 0,
        };
        host.send(SessionEvent::Presence(Presence::Visible));
        host
    }

    fn reload(&mut self) -> Self {
        self.send(SessionEvent::SaveNow);
        Self::start(
            &self.query,
            Place { is_reload: true, ..self.place.clone() },
            self.memory.clone(),
        )
    }

    fn new_tab(&mut self, query: &str) -> Self {
        self.send(SessionEvent::SaveNow);
        Self::start(query, Place { is_reload: false, ..self.place.clone() }, self.memory.new_tab())
    }

    fn send(&mut self, event: SessionEvent) {
        self.now += 1.0;
        let effects = self.session.handle(event, self.now);
        self.perform(effects);
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        let mut wants_tools = false;
        for effect in effects {
            if let Effect::Ask { ticket, .. }
            | Effect::PlayOut { ticket, .. }
            | Effect::SetTimer { timer: Timer::Play, ticket, .. } = effect
            {
                self.last_ticket = ticket;
            }
            match effect {
                Effect::Ask { ticket, step, question } => self.asked.push((ticket, step, question)),
                Effect::PlayOut { ticket, agent } => self.rivals.push((ticket, agent)),
                Effect::Address(changes) => {
                    let mut address = pairs(&self.query);
                    for (name, value) in changes {
                        address.retain(|(other, _)| *other != name);
                        address.push((name, value));
                    }
                    let given =
                        address.into_iter().filter_map(|(name, value)| Some((name, value?)));
                    self.query = query_of(given.collect());
                }
                Effect::Cancel(cancelled) => {
                    self.rivals.retain(|&(ticket, _)| ticket != cancelled);
                    self.asked.retain(|&(ticket, ..)| ticket != cancelled);
                    self.timers.retain(|&(ticket, _)| ticket != cancelled);
                }
                Effect::SetTimer { timer: Timer::Play, ticket, milliseconds } => {
                    self.timers.push((ticket, milliseconds))
                }
                Effect::SetTimer { .. } => {}
                Effect::LoadTools => wants_tools = true,
                Effect::Emit(event) => self.events.push(event),
                Effect::Settle { id, outcome } => self.outcomes.push((id, outcome)),
                Effect::Sound(_) => self.sounds += 1,
            }
        }
        if wants_tools && !self.is_offline {
            self.supply_tools();
        }
    }

    fn supply_tools(&mut self) {
        let effects = self.session.supply(Box::new(OwnTools), self.now);
        self.perform(effects);
    }

    fn command(&mut self, command: Command) {
        self.send(SessionEvent::Command(command));
    }

    fn call(&mut self, call: Call) {
        self.calls += 1;
        self.send(SessionEvent::Call { id: self.calls, call });
    }

    fn key(&mut self, key: &str) {
        if let Some(command) = super::command_for(self.session.shown(), key, false) {
            self.command(command);
        }
    }

    fn click(&mut self, name: &str) {
        self.command(Command::Point(self.session.game().screen.cell_named(name).unwrap()));
    }

    fn open_tab(&mut self, tab: Tab, section: &str) {
        self.command(Command::Tab(tab, Some(section.to_owned())));
    }

    fn edit(&mut self) {
        self.open_tab(Tab::More, "edit");
    }

    fn view(&self) -> ViewModel {
        self.session.shown().view()
    }

    fn export(&self, format: &str) -> String {
        let game = SavedGame::parse(&sharing::record(self.session.shown())).unwrap();
        crate::tools::write(&game.replay, &game.tags, format).unwrap()
    }

    fn link(&self) -> String {
        query_of(sharing::shared(self.session.shown()).link())
    }

    fn recent_games(&mut self) -> Vec<RecentGame> {
        self.send(SessionEvent::SaveNow);
        games::recent(&self.memory.store(), self.session.state().game)
    }

    fn drawings(&mut self) -> Vec<String> {
        self.send(SessionEvent::SaveNow);
        let drawings = games::drawings(&self.memory.store(), self.session.state().game);
        drawings.into_iter().map(|(_, replay)| replay).collect()
    }

    fn play(&mut self, actions: &str) {
        for action in actions.split(' ') {
            self.call(Call::Act(action.to_owned()));
            self.settle();
        }
    }

    /// What the worker would answer.
    fn think(&self, step: u32, question: &Question) -> Answer {
        let timeline = self.session.play.game.timeline();
        let mut runner = arena::open(timeline.setup());
        runner.timeline_mut().mirror(0, &timeline.codes(0, step)).unwrap();
        let agent = AgentChoice::parse(
            &question.agent.replace(GUEST, "random"),
            self.session.play.config.game.agents,
        )
        .unwrap();
        let thinker =
            if question.is_hint { Thinker::Only(&agent) } else { Thinker::SeatOf(&agent) };
        let mut answer = Answer { codes: Vec::new(), explanation: None, agent: agent.to_string() };
        while answer.codes.len() < question.max_moves.min(20) as usize
            && runner.timeline().summary().cause.is_none()
        {
            let decision = runner.decide(thinker, true).unwrap();
            runner.timeline_mut().play_code(decision.action, Mover::Person).unwrap();
            answer.codes.push(decision.action);
            answer.explanation = decision.explanation;
        }
        answer
    }

    /// Serves what is waited for. False if nothing is.
    fn serve(&mut self) -> bool {
        if let Some((ticket, step, question)) = self.asked.pop() {
            self.send(match question {
                Some(question) => {
                    SessionEvent::Answer { ticket, answer: self.think(step, &question) }
                }
                None => SessionEvent::DecisiveStep { ticket, found: None },
            });
        } else if let Some((ticket, agent)) = self.rivals.pop() {
            // The best agents would take most of the tests' time.
            let setup = self.session.play.game.timeline().setup().clone();
            let mut game = arena::open(&setup);
            let is_quick = setup.game == "wumpus";
            game.finish(&setup.agent(if is_quick { &agent } else { "greedy" }).unwrap()).unwrap();
            let finish = Some(game.timeline().summary().into());
            self.send(SessionEvent::PlayedOut { ticket, finish });
        } else if let Some((ticket, milliseconds)) = self.timers.pop() {
            self.now += milliseconds;
            self.send(SessionEvent::Timer { timer: Timer::Play, ticket });
        } else {
            return false;
        }
        true
    }

    fn settle(&mut self) {
        assert!((0..10_000).any(|_| !self.serve()), "it never comes to rest");
    }

    fn step(&self) -> u32 {
        self.session.state().step
    }

    fn actions(&self) -> String {
        self.session.game().replay().actions
    }

    fn save(&self) -> String {
        sharing::plain_replay(self.session.shown())
    }

    /// The keys of the notice's lines.
    fn notice(&self) -> Vec<String> {
        self.session
            .play
            .outbox
            .notice
            .iter()
            .flat_map(|notice| &notice.lines)
            .map(|line| line.key().to_string())
            .collect()
    }
}
