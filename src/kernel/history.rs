//! All that has been played from one start: a tree of lines, each kept whole from the start.
//!
//! Only the line on screen grows, and only at its end. Anything else that would change it starts
//! another line, so no move is lost and a finished line never changes.

use std::collections::BTreeMap;

pub(crate) use super::replay::Details;
use super::replay::write_actions;
use super::timeline::MAX_STEPS;
use super::{AnyTimeline, Kind, Message, Outcome, Replay, Setup, Stretch, Summary, msg};

/// Past this many besides the line on screen, the oldest goes: an unfinished one if there is any.
pub(crate) const MAX_VARIATIONS: usize = 200;

/// Who holds which side.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Seats {
    /// The options that say who plays.
    pub(crate) options: BTreeMap<String, String>,
    /// An agent of the host's, which moves in place of the opponent that the options name.
    pub(crate) guest: Option<String>,
}

impl Seats {
    fn of(setup: &Setup, guest: Option<String>) -> Self {
        let mut options = BTreeMap::new();
        for (spec, value) in setup.options.iter() {
            if spec.alternates || matches!(spec.kind, Kind::Opponent) {
                options.insert(spec.name.to_owned(), value.to_owned());
            }
        }
        Self { options, guest }
    }

    pub(crate) fn opponent(&self) -> Option<&str> {
        self.guest.as_ref().or(self.options.get("opponent")).map(String::as_str)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Line {
    pub(crate) codes: Vec<u8>,
    pub(crate) seats: Seats,
    /// The step from which they have held them. Before it, others did.
    pub(crate) seated_since: u32,
    /// Which agents moved for the player.
    pub(crate) agents: Vec<Stretch>,
    /// How it stands at its last step.
    pub(crate) end: Summary,
    declared_ending: Option<&'static str>,
}

impl Line {
    fn of(timeline: &dyn AnyTimeline, guest: Option<String>, agents: Vec<Stretch>) -> Self {
        Self {
            codes: timeline.codes(0, timeline.length()),
            seats: Seats::of(timeline.setup(), guest),
            seated_since: 0,
            agents,
            end: timeline.final_summary(),
            declared_ending: timeline.declared_ending(),
        }
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.end.outcome != Outcome::Unfinished
    }

    pub(crate) fn agent_at(&self, step: u32) -> Option<&str> {
        let stretch = self.agents.iter().rfind(|(from, to, _)| (*from..*to).contains(&step));
        stretch.map(|(.., agent)| agent.as_str())
    }

    /// How many steps it has in common with another.
    pub(crate) fn shared_steps(&self, other: &Self) -> u32 {
        self.codes.iter().zip(&other.codes).take_while(|(a, b)| a == b).count() as u32
    }

    fn agents_before(&self, step: u32) -> Vec<Stretch> {
        let begun = self.agents.iter().filter(|(from, ..)| *from < step);
        begun.map(|(from, to, agent)| (*from, step.min(*to), agent.clone())).collect()
    }

    /// Whether nothing would be lost if only the other were kept.
    fn is_within(&self, other: &Self) -> bool {
        if self.is_finished() { self == other } else { other.codes.starts_with(&self.codes) }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct History {
    /// Unplayed. Each line has its own seats.
    start: Replay,
    names: &'static [&'static str],
    /// The oldest first.
    lines: Vec<Line>,
    shown: usize,
    /// The line that is reviewed and exported as the game.
    main: usize,
    /// A line that was loaded or has ended stays the main one. Otherwise the latest is.
    pub(crate) is_main_fixed: bool,
}

impl History {
    /// Of the one line that a timeline has.
    pub(crate) fn of(timeline: &dyn AnyTimeline, guest: Option<String>) -> Self {
        Self {
            start: Replay::unplayed(timeline.setup()),
            names: timeline.names(),
            lines: vec![Line::of(timeline, guest, Vec::new())],
            shown: 0,
            main: 0,
            is_main_fixed: timeline.length() > 0,
        }
    }

    /// `shown` has played the replay's `actions`, and `play` plays those of another replay.
    pub(crate) fn read(
        replay: &Replay,
        shown: &dyn AnyTimeline,
        play: fn(&Replay) -> Result<Box<dyn AnyTimeline>, Message>,
    ) -> Result<Self, Message> {
        if replay.variations.len() > MAX_VARIATIONS {
            return Err(msg!("error-many-variations", max = MAX_VARIATIONS));
        }
        let details = |index: usize| replay.details.get(index).cloned().unwrap_or_default();
        let mut history = Self::of(shown, details(0).guest);
        history.lines[0].seated_since = details(0).since;
        history.lines[0].agents = replay.agents.clone().unwrap_or_default();
        history.is_main_fixed |= !replay.variations.is_empty();
        let mut steps = shown.length();
        for (number, actions) in (1..).zip(&replay.variations) {
            let Details { main, options, guest, since, agents, ending, .. } = details(number);
            let mut variation =
                Replay { actions: actions.clone(), ending, ..history.start.clone() };
            let is_seat = |name: &String| history.lines[0].seats.options.contains_key(name);
            variation.options.extend(options.into_iter().filter(|(name, _)| is_seat(name)));
            let timeline = play(&variation)
                .map_err(|cause| msg!("error-variation", number = number, cause = cause))?;
            steps += timeline.length();
            if steps > MAX_STEPS {
                return Err(msg!("error-too-long", steps = MAX_STEPS));
            }
            history.lines.push(Line { seated_since: since, ..Line::of(&*timeline, guest, agents) });
            if main {
                history.main = number;
            }
        }
        history.shown = replay.variations.len().min(details(0).after as usize);
        history.lines[..=history.shown].rotate_left(1);
        history.main = match history.main {
            0 => history.shown,
            number => number - usize::from(number <= history.shown),
        };
        Ok(history)
    }

    /// One line, as a replay of its own.
    pub(crate) fn replay_of(&self, index: usize) -> Replay {
        let line = &self.lines[index];
        let mut replay = self.start.clone();
        replay.options.extend(line.seats.options.clone());
        replay.actions = write_actions(&line.codes, self.names);
        replay.ending = line.declared_ending.map(str::to_owned);
        replay
    }

    /// All of it, with the cursor at a step of the line on screen.
    pub(crate) fn replay(&self, step: u32) -> Replay {
        let (mut replay, shown) = (self.replay_of(self.shown), self.shown());
        replay.step = (step < shown.end.steps).then_some(step);
        replay.agents = Some(shown.agents.clone());
        let (guest, since) = (shown.seats.guest.clone(), shown.seated_since);
        let after = self.shown as u32;
        replay.details.push(Details { guest, since, after, ..Details::default() });
        for (index, line) in self.lines.iter().enumerate().filter(|&(at, _)| at != self.shown) {
            let mut options = line.seats.options.clone();
            options.retain(|name, value| shown.seats.options.get(name) != Some(value));
            replay.variations.push(write_actions(&line.codes, self.names));
            replay.details.push(Details {
                main: index == self.main,
                options,
                guest: line.seats.guest.clone(),
                since: line.seated_since,
                agents: line.agents.clone(),
                ending: line.declared_ending.map(str::to_owned),
                after: 0,
            });
        }
        if replay.details.iter().all(|details| *details == Details::default()) {
            replay.details.clear();
        }
        replay
    }

    /// Without the other lines.
    pub(crate) fn shown_alone(&self) -> Self {
        let (start, lines) = (self.start.clone(), vec![self.shown().clone()]);
        Self { start, lines, shown: 0, main: 0, ..*self }
    }

    /// Whether its lines take more characters than this. It stops counting there.
    pub(crate) fn is_written_longer_than(&self, characters: usize) -> bool {
        let mut length = 0;
        self.lines.iter().flat_map(|line| line.codes.chunk_by(|a, b| a == b)).any(|run| {
            length += self.names[usize::from(run[0])].len() + if run.len() > 1 { 3 } else { 1 };
            length > characters
        })
    }

    pub(crate) fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub(crate) fn steps(&self) -> usize {
        self.lines.iter().map(|line| line.codes.len()).sum()
    }

    pub(crate) fn shown(&self) -> &Line {
        &self.lines[self.shown]
    }

    pub(crate) fn shown_index(&self) -> usize {
        self.shown
    }

    pub(crate) fn main(&self) -> &Line {
        &self.lines[self.main]
    }

    pub(crate) fn main_index(&self) -> usize {
        self.main
    }

    /// Takes over what has been played on the timeline from step `from`, under its seats. An
    /// `agent` is credited with those steps.
    pub(crate) fn record(
        &mut self,
        timeline: &dyn AnyTimeline,
        from: u32,
        guest: Option<String>,
        agent: Option<&str>,
    ) {
        let (old, seats) = (self.shown(), Seats::of(timeline.setup(), guest));
        let seated_since = if seats == old.seats { old.seated_since.min(from) } else { from };
        if from < old.end.steps || old.is_finished() {
            self.lines.push(Line::of(timeline, None, old.agents_before(from)));
            self.shown = self.lines.len() - 1;
        } else {
            let line = &mut self.lines[self.shown];
            line.codes.extend(timeline.codes(from, timeline.length()));
            line.end = timeline.final_summary();
            line.declared_ending = timeline.declared_ending();
        }
        let line = &mut self.lines[self.shown];
        (line.seats, line.seated_since) = (seats, seated_since);
        match (agent, line.agents.last_mut()) {
            (Some(agent), Some((_, to, last))) if *to == from && last == agent => {
                *to = timeline.length()
            }
            (Some(agent), _) => line.agents.push((from, timeline.length(), agent.to_owned())),
            (None, _) => {}
        }
        if !self.is_main_fixed && (self.shown == self.main || !self.shown().is_within(self.main()))
        {
            self.main = self.shown;
            self.is_main_fixed = self.shown().is_finished();
        }
        self.drop_repeated_lines();
    }

    pub(crate) fn show(&mut self, index: usize) {
        self.shown = index;
        self.drop_repeated_lines();
    }

    /// Makes the line on screen the main one.
    pub(crate) fn promote(&mut self) {
        self.main = self.shown;
    }

    fn drop_repeated_lines(&mut self) {
        for index in (0..self.lines.len()).rev() {
            let holds =
                |&other: &usize| other != index && self.lines[index].is_within(&self.lines[other]);
            let mut holders = [self.shown].into_iter().chain(0..self.lines.len());
            if let Some(holder) = holders.find(holds).filter(|_| index != self.shown) {
                if self.main == index {
                    self.main = holder;
                }
                self.remove(index);
            }
        }
        if self.lines.len() > MAX_VARIATIONS + 1 {
            let spare = (0..self.lines.len()).filter(|at| ![self.shown, self.main].contains(at));
            if let Some(oldest) = spare.min_by_key(|&at| self.lines[at].is_finished()) {
                self.remove(oldest);
            }
        }
    }

    fn remove(&mut self, index: usize) {
        self.lines.remove(index);
        self.shown -= usize::from(self.shown > index);
        self.main -= usize::from(self.main > index);
    }
}
