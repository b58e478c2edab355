//! DPLL at work on the cave, step by step: the clauses under the values so far, and in words.

use std::ops::Range;

use crate::algorithms::Trace;
use crate::algorithms::dpll::{Clause, Literal, SYMBOLS, Step};
use crate::games::wumpus::cell_set::CellSet;
use crate::games::wumpus::logic::{Fact, Hazard, meaning, write};
use crate::games::wumpus::name;
use crate::kernel::walkthrough::{Emphasis, Focus, Frame, Key, Row, Table, Walkthrough};
use crate::kernel::{Cell, CompactSort, Mark, Message, Tone, msg};

pub(super) const MAX_TRACED_EVENTS: usize = 3000;
const MAX_ROWS: usize = 8;
const MAX_LITERALS_SHOWN: usize = 6;

pub(super) struct LogicSteps {
    trace: Trace<Step>,
    /// The events that are steps. Those that only repeat a percept are not.
    shown: Vec<usize>,
    frontier: CellSet,
    last: Frame,
}

/// DPLL's state after some events.
#[derive(Default)]
struct Moment<'a> {
    hazard: Option<Hazard>,
    clauses: &'a [Clause],
    exclusive: Range<u16>,
    /// Each value that has been given, with the clause that forced it.
    trail: Vec<(Literal, Option<usize>)>,
    /// The trail's length before the assumption, and before each guess that is still open.
    choices: Vec<usize>,
    /// The clause that the last event was about.
    current: Option<usize>,
    /// The claim that the last event settled, and whether it follows.
    concluded: Option<(Literal, bool)>,
    /// Only the board shows these. The solver learns nothing from a proof.
    proved: Vec<Literal>,
}

impl<'a> Moment<'a> {
    fn after(events: &'a [Step]) -> Self {
        let mut moment = Self::default();
        for event in events {
            moment.follow(event);
        }
        moment
    }

    fn follow(&mut self, event: &'a Step) {
        self.current = None;
        // A claim that is not proved still shows the model that spoils it, for one step.
        if self.concluded.take().is_some() {
            self.take_back();
        }
        match *event {
            Step::Start(ref clauses, ref exclusive) => {
                let facts = clauses.iter().enumerate().filter(|(_, clause)| clause.len() == 1);
                self.trail = facts.map(|(index, clause)| (clause[0], Some(index))).collect();
                self.hazard = Some(if exclusive.is_empty() { Hazard::Pit } else { Hazard::Wumpus });
                (self.clauses, self.exclusive) = (clauses, exclusive.clone());
            }
            Step::Assume(literal) | Step::Split(literal) => {
                self.choices.push(self.trail.len());
                self.trail.push((literal, None));
            }
            Step::Backtrack(literal) => {
                let guessed = |&length: &usize| self.trail[length].0 == !literal;
                let depth = self.choices.iter().rposition(guessed).unwrap_or(0);
                self.trail.truncate(self.choices[depth]);
                self.choices.truncate(depth + 1);
                self.trail.push((literal, None));
            }
            Step::Unit { clause, literal } => {
                #[cfg(test)]
                assert!(
                    self.clauses.iter().any(|clause| clause[..] == [literal])
                        || self.values()(literal).is_none(),
                    "it shows the solver's state"
                );
                self.trail.push((literal, Some(clause)));
                self.current = Some(clause);
            }
            Step::Exclude(literal) => {
                let others = self.exclusive.clone().filter(|&symbol| symbol != literal.symbol);
                self.trail.extend(others.map(|symbol| (Literal { symbol, is_true: false }, None)));
            }
            Step::Contradict(literal) => {
                self.current =
                    self.trail.iter().find(|given| given.0 == !literal).and_then(|given| given.1);
            }
            Step::Conflict { clause } => self.current = Some(clause),
            Step::Conclude { claim, follows } => {
                self.concluded = Some((claim, follows));
                if follows {
                    self.take_back();
                    self.proved.push(claim);
                }
            }
        }
    }

    fn take_back(&mut self) {
        self.trail.truncate(self.choices.first().copied().unwrap_or(usize::MAX));
        self.choices.clear();
    }

    /// The latest value counts, so that an assumption shows against what it contradicts.
    fn values(&self) -> impl Fn(Literal) -> Option<bool> + use<> {
        let mut values = [None; SYMBOLS];
        self.trail
            .iter()
            .for_each(|(literal, _)| values[usize::from(literal.symbol)] = Some(literal.is_true));
        move |literal| values[usize::from(literal.symbol)].map(|value| value == literal.is_true)
    }

    fn open_clauses(&self) -> Vec<usize> {
        let value = self.values();
        let is_open = |&index: &usize| {
            self.clauses[index].iter().all(|&literal| value(literal) != Some(true))
        };
        (0..self.clauses.len()).filter(is_open).collect()
    }

    /// The clause in question, and then those that are not yet true.
    fn table(&self) -> Table {
        let value = self.values();
        let mut listed = self.open_clauses();
        listed.retain(|&index| Some(index) != self.current);
        listed.splice(0..0, self.current);
        let row = |&index: &usize| {
            let mut literals = self.clauses[index].clone();
            // A clause that is too long to show whole keeps its false literals for last.
            if literals.len() > MAX_LITERALS_SHOWN {
                literals.compact_sort_by_key(|&literal| value(literal) == Some(false));
            }
            let written = |&literal: &Literal| {
                let emphasis = match value(literal) {
                    Some(true) => Emphasis::Strong,
                    Some(false) => Emphasis::Struck,
                    None => Emphasis::Plain,
                };
                (write(literal).into(), emphasis)
            };
            let rest = (literals.len() > MAX_LITERALS_SHOWN).then(|| ("…".into(), Emphasis::Plain));
            let cells = literals.iter().take(MAX_LITERALS_SHOWN).map(written).chain(rest).collect();
            Row { cells, is_current: Some(index) == self.current }
        };
        let more = listed.len().saturating_sub(MAX_ROWS);
        let notes = [
            (more > 0).then(|| msg!("inside-more", count = more)),
            Some(msg!("inside-logic-true-clauses", count = self.clauses.len() - listed.len())),
        ];
        Table {
            title: msg!("inside-logic-clauses"),
            columns: Vec::new(),
            rows: listed.iter().take(MAX_ROWS).map(row).collect(),
            notes: notes.into_iter().flatten().collect(),
        }
    }

    fn marks(&self, frontier: CellSet) -> Vec<Mark> {
        let (assigned, hazard) = (self.values(), self.hazard.unwrap_or(Hazard::Pit));
        let proved = |literal: Literal| {
            let claim = self.proved.iter().find(|claim| claim.symbol == literal.symbol);
            claim.map(|&claim| claim == literal)
        };
        let value = |literal| assigned(literal).or_else(|| proved(literal));
        let cells = |given: &[(Literal, Option<usize>)]| {
            given.iter().filter_map(|each| Some(meaning(each.0)?.1)).collect::<CellSet>()
        };
        let (sure, open) =
            self.trail.split_at(self.choices.first().copied().unwrap_or(self.trail.len()));
        let (given, asked) = (
            cells(&self.trail) | frontier,
            open.first().map(|each| each.0).or(self.concluded.map(|each| each.0)),
        );
        let is_news = |&cell: &Cell| {
            let literal =
                Literal { is_true: value(hazard.at(cell)) == Some(true), ..hazard.at(cell) };
            sure.iter().all(|each| each.0 != literal) && proved(literal) != Some(true)
        };
        let supposed: CellSet = (cells(open) & frontier).iter().filter(is_news).collect();
        let free =
            (frontier - supposed).iter().filter(|&cell| value(hazard.at(cell)) == Some(false));
        let taken = given.iter().filter(|&cell| value(hazard.at(cell)) == Some(true));
        hazard_marks(hazard, free.collect(), taken.collect())
            .chain(Mark::zone(supposed.iter(), Tone::Unknown, msg!("inside-legend-supposed")))
            .chain(asked.and_then(meaning).map(|(_, cell)| Mark::Ring { cell }))
            .collect()
    }
}

/// Where a hazard is not, and where it is.
pub(super) fn hazard_marks(
    hazard: Hazard,
    free: CellSet,
    taken: CellSet,
) -> impl Iterator<Item = Mark> {
    let (sprite, legend) = match hazard {
        Hazard::Pit => ("pit", msg!("inside-legend-no-pit")),
        Hazard::Wumpus => ("wumpus", msg!("inside-legend-no-wumpus")),
    };
    let sprites = taken.iter().map(move |cell| Mark::Sprite { cell, sprite: sprite.into() });
    // Not the tick of a safe cell, since the other hazard may be there.
    Mark::zone(free.iter(), Tone::Neutral, legend).into_iter().chain(sprites)
}

pub(super) fn proved_marks(
    hazard: Hazard,
    proved: &[Literal],
) -> impl Iterator<Item = Mark> + use<> {
    hazard_marks(hazard, hazard.cells(proved, false), hazard.cells(proved, true))
}

/// Where the fact that a step uses was learnt.
pub(super) fn source_mark(fact: Fact) -> Option<Mark> {
    Mark::zone([fact.cell()], Tone::Chosen, msg!("inside-legend-source"))
}

/// Gives a message a literal, in symbols and in words.
pub(super) fn about(message: Message, literal: Literal) -> Message {
    message.with("literal", write(literal)).with("words", in_words(literal))
}

pub(super) fn in_words(literal: Literal) -> Message {
    let Some((hazard, cell)) = meaning(literal) else {
        return msg!("why-own-words", text = write(literal));
    };
    let words = match (hazard, literal.is_true) {
        (Hazard::Pit, true) => msg!("inside-logic-pit"),
        (Hazard::Pit, false) => msg!("inside-logic-no-pit"),
        (Hazard::Wumpus, true) => msg!("inside-logic-wumpus"),
        (Hazard::Wumpus, false) => msg!("inside-logic-no-wumpus"),
    };
    words.with("cell", name(cell))
}

fn narrate(event: &Step, is_supposing: bool) -> (Message, u8) {
    match *event {
        Step::Start(ref clauses, ref exclusive) => {
            let sentence = if exclusive.is_empty() {
                msg!("inside-logic-start-pits")
            } else {
                msg!("inside-logic-start-wumpus")
            };
            (sentence.with("count", clauses.len()), 3)
        }
        Step::Assume(literal) => {
            (about(msg!("inside-logic-assume", claim = in_words(!literal)), literal), 2)
        }
        Step::Unit { literal, .. } if is_supposing => {
            (about(msg!("inside-logic-unit-supposed"), literal), 5)
        }
        Step::Unit { literal, .. } => (about(msg!("inside-logic-unit"), literal), 5),
        Step::Exclude(literal) => (about(msg!("inside-logic-exclude"), literal), 5),
        Step::Split(literal) => (about(msg!("inside-logic-split"), literal), 9),
        Step::Backtrack(literal) => (about(msg!("inside-logic-backtrack"), literal), 10),
        Step::Contradict(literal) => (about(msg!("inside-logic-contradict"), !literal), 6),
        Step::Conflict { .. } => (msg!("inside-logic-conflict"), 6),
        Step::Conclude { claim, follows: true } => (about(msg!("inside-logic-proved"), claim), 2),
        Step::Conclude { claim, .. } => (about(msg!("inside-logic-unproved"), claim), 7),
    }
}

impl LogicSteps {
    pub(super) fn new(trace: Trace<Step>, frontier: CellSet, last: Frame) -> Self {
        let (mut facts, mut shown) = (Vec::new(), Vec::new());
        for (index, event) in trace.steps.iter().enumerate() {
            match event {
                Step::Start(clauses, _) => {
                    facts = clauses
                        .iter()
                        .filter(|clause| clause.len() == 1)
                        .map(|clause| clause[0])
                        .collect();
                }
                Step::Unit { literal, .. } if facts.contains(literal) => continue,
                _ => {}
            }
            shown.push(index);
        }
        let last = Frame { code: Some(msg!("inside-code-dpll")), ..last };
        Self { trace, shown, frontier, last }
    }
}

impl Walkthrough for LogicSteps {
    fn steps(&self) -> usize {
        self.shown.len() + 1
    }

    fn frame(&self, focus: &Focus) -> Frame {
        let cut = self.trace.is_cut.then(|| msg!("inside-cut-events", cap = MAX_TRACED_EVENTS));
        let Some(&index) = self.shown.get(focus.step) else {
            return Frame { cut, ..self.last.clone() };
        };
        let moment = Moment::after(&self.trace.steps[..=index]);
        let open = moment.open_clauses().len();
        let (sentence, line) = narrate(&self.trace.steps[index], !moment.choices.is_empty());
        Frame {
            table: Some(moment.table()),
            marks: moment.marks(self.frontier),
            counts: vec![
                (open.into(), msg!("inside-count-open", count = open)),
                (
                    moment.proved.len().into(),
                    msg!("inside-count-proved", count = moment.proved.len()),
                ),
            ],
            keys: vec![Key::new("", msg!("inside-key-symbols"))],
            cut,
            ..Frame::new(sentence, msg!("inside-code-dpll"), line)
        }
    }
}
