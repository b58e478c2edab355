//! A host with no browser: storage in a map, a clock that is wound by hand, and the real agents.

mod exercises;
mod inside;
mod play;
mod properties;
mod storage;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::event::{Call, CallOutcome, Command, ElementEvent, Presence, Timer};
use super::{Area, Effect, Place, Session, SessionEvent, Storage, Time};
use crate::arena::{self, Thinker};
use crate::kernel::question::{Answer, Question};
use crate::kernel::{AgentChoice, Mover};

type Map = Rc<RefCell<BTreeMap<String, String>>>;

#[derive(Clone, Default)]
struct Areas {
    tab: Map,
    browser: Map,
}

impl Areas {
    fn of(&self, area: Area) -> &Map {
        if area == Area::Tab { &self.tab } else { &self.browser }
    }
}

impl Storage for Areas {
    fn get(&self, area: Area, key: &str) -> Option<String> {
        self.of(area).borrow().get(key).cloned()
    }

    fn peek(&self, key: &str, characters: usize) -> Option<(String, usize)> {
        let text = self.get(Area::Browser, key)?;
        Some((text.chars().take(characters).collect(), text.len()))
    }

    fn keys(&self) -> Vec<String> {
        self.browser.borrow().keys().cloned().collect()
    }
}

struct Host {
    session: Session,
    query: String,
    place: Place,
    areas: Areas,
    is_full: bool,
    now: f64,
    /// The questions and the play timers that have been neither served nor cancelled.
    asked: Vec<(u32, u32, Option<Question>)>,
    timers: Vec<(u32, f64)>,
    events: Vec<ElementEvent>,
    outcomes: Vec<(u32, CallOutcome)>,
    calls: u32,
    sounds: usize,
}

fn pairs(query: &str) -> Vec<(String, Option<String>)> {
    let pairs = form_urlencoded::parse(query.as_bytes());
    pairs.map(|(name, value)| (name.into_owned(), Some(value.into_owned()))).collect()
}

impl Host {
    fn open(query: &str) -> Self {
        let place = Place { path: "/arcade/".into(), is_own_page: true, ..Place::default() };
        Self::start(query, place, Areas::default(), 0.0)
    }

    fn start(query: &str, place: Place, areas: Areas, now: f64) -> Self {
        let storage = Box::new(areas.clone());
        let time = Time { now, date: now };
        let (session, effects) =
            Session::start(pairs(query), place.clone(), storage, now as u32, time);
        let mut host = Self {
            session,
            query: query.to_owned(),
            place,
            areas,
            is_full: false,
            now,
            asked: Vec::new(),
            timers: Vec::new(),
            events: Vec::new(),
            outcomes: Vec::new(),
            calls: 0,
            sounds: 0,
        };
        host.perform(effects);
        host.send(SessionEvent::Presence(Presence::Visible));
        host
    }

    fn reload(&mut self) -> Self {
        self.send(SessionEvent::Leaving);
        let place = Place { is_reload: true, ..self.place.clone() };
        Self::start(&self.query, place, self.areas.clone(), self.now + 1.0)
    }

    fn new_tab(&mut self, query: &str) -> Self {
        self.send(SessionEvent::Leaving);
        let areas = Areas { browser: self.areas.browser.clone(), ..Areas::default() };
        Self::start(
            query,
            Place { is_reload: false, ..self.place.clone() },
            areas,
            self.now + 500.0,
        )
    }

    fn send(&mut self, event: SessionEvent) {
        self.now += 1.0;
        let effects = self.session.handle(event, Time { now: self.now, date: self.now });
        self.perform(effects);
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        let mut has_failed = false;
        for effect in effects {
            match effect {
                Effect::Ask { ticket, step, question } => self.asked.push((ticket, step, question)),
                Effect::Cancel(cancelled) => {
                    self.asked.retain(|&(ticket, ..)| ticket != cancelled);
                    self.timers.retain(|&(ticket, _)| ticket != cancelled);
                }
                Effect::SetTimer { timer: Timer::Play, ticket, milliseconds } => {
                    self.timers.push((ticket, milliseconds))
                }
                Effect::SetTimer { timer: Timer::Save, .. } => {}
                Effect::Store { value: Some(_), .. } if self.is_full => has_failed = true,
                Effect::Store { area, key, value: Some(value) } => {
                    drop(self.areas.of(area).borrow_mut().insert(key, value))
                }
                Effect::Store { area, key, value: None } => {
                    drop(self.areas.of(area).borrow_mut().remove(&key))
                }
                Effect::Emit(event) => self.events.push(event),
                Effect::Settle { id, outcome } => self.outcomes.push((id, outcome)),
                Effect::Sound(_) => self.sounds += 1,
            }
        }
        if has_failed {
            self.send(SessionEvent::StorageFailed);
        }
    }

    fn command(&mut self, command: Command) {
        self.send(SessionEvent::Command(command));
    }

    fn call(&mut self, call: Call) {
        self.calls += 1;
        self.send(SessionEvent::Call { id: self.calls, call });
    }

    fn key(&mut self, key: &str) {
        if let Some(command) = self.session.command_for(key, false) {
            self.command(command);
        }
    }

    fn click(&mut self, name: &str) {
        self.session.set_cursor(self.session.game.cell_named(name));
        self.command(Command::Point);
    }

    fn play(&mut self, actions: &str) {
        for action in actions.split(' ') {
            self.call(Call::Act(action.to_owned()));
            self.settle();
        }
    }

    /// What the worker would answer.
    fn think(&self, step: u32, question: &Question) -> Answer {
        let timeline = self.session.timeline();
        let mut runner = arena::open(timeline.setup());
        runner.timeline_mut().mirror(0, &timeline.codes(0, step)).unwrap();
        let agent = AgentChoice::parse(&question.agent, self.session.config.game.agents).unwrap();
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
        self.session.timeline().replay().actions
    }

    fn save(&self) -> String {
        self.session.timeline().save()
    }

    /// The keys of the notice's lines.
    fn notice(&self) -> Vec<String> {
        self.session
            .notice
            .iter()
            .flat_map(|notice| &notice.lines)
            .map(|line| line.key.to_string())
            .collect()
    }
}
