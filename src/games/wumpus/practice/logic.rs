//! What follows from the percepts, and what does not.

use super::{Explored, RULES, any_of, asked, names};
use crate::algorithms::Untraced;
use crate::games::wumpus::cell_set::CellSet;
use crate::games::wumpus::logic::{Fact, Hazard, Survey};
use crate::games::wumpus::{name, overlays};
use crate::kernel::problem::{Choice, Key, Problem, Topic};
use crate::kernel::{Cell, Mark, Message, Rng, msg};

pub(super) const TOPIC: Topic = Topic {
    name: "logic",
    questions: [
        ("lairs", lairs),
        ("status", status),
        ("pits", pits),
        ("wumpus", wumpus),
        ("safe", safe),
    ],
};

/// A cave, and the working that is being written about it.
struct Argument {
    cave: Explored,
    survey: Survey,
    lines: Vec<Message>,
    evidence: Vec<Fact>,
    marks: Vec<Mark>,
}

impl Argument {
    fn deal(rng: &mut Rng) -> Option<Self> {
        let cave = Explored::deal(RULES.pit_chance, rng)?;
        let survey = cave.base.survey(cave.known().frontier(), &mut Untraced);
        Some(Self { cave, survey, lines: Vec::new(), evidence: Vec::new(), marks: Vec::new() })
    }

    /// Adds the proof, if there is one.
    fn prove(&mut self, hazard: Hazard, cell: Cell, is_there: bool) -> bool {
        let Some(proof) = self.cave.base.prove(hazard, cell, is_there) else { return false };
        for step in proof.steps {
            self.lines.extend((!self.lines.contains(&step.words)).then_some(step.words));
        }
        for from in proof.facts.iter().map(|fact| fact.cell()) {
            let step = (cell.x as i8 - from.x as i8, cell.y as i8 - from.y as i8);
            self.marks.extend((step.0.abs() + step.1.abs() == 1).then(|| Mark::arrow(from, step)));
        }
        self.evidence.extend(proof.facts);
        if is_there {
            self.draw(hazard, CellSet::of(cell));
        }
        true
    }

    fn draw(&mut self, hazard: Hazard, cells: CellSet) {
        let sprite = if hazard == Hazard::Pit { "pit" } else { "wumpus" };
        self.marks.extend(cells.iter().map(|cell| Mark::Sprite { cell, sprite: sprite.into() }));
    }

    /// From a stench that leaves some doubt to the cells that are left for the wumpus.
    fn narrow_down_wumpus(&mut self) -> Option<()> {
        let known = self.cave.known();
        let beside = |cell| CellSet::around(cell) & self.cave.dark();
        known.smelly.iter().all(|cell| beside(cell).len() > 1).then_some(())?;
        let (stench, lairs) = (known.smelly.iter().next()?, known.lairs());
        let beside = beside(stench);
        self.lines.push(msg!("set-step-stench", cell = name(stench), cells = names(beside)));
        for cell in (beside - lairs).iter() {
            self.prove(Hazard::Wumpus, cell, false);
        }
        self.lines.push(msg!("set-step-left", cells = names(lairs)));
        Some(())
    }

    /// The dark cells, and the answer that names none of them.
    fn choices(&self, right: CellSet, none: Message) -> Vec<Choice> {
        let mut choices = self.cave.choices(self.cave.dark(), right);
        choices.push(Choice::in_words("none", none, right.is_empty()));
        choices
    }

    fn problem(mut self, prompt: Message, key: Key, cell: Option<Cell>) -> Option<Problem> {
        self.marks.extend(overlays::evidence(&self.evidence));
        self.marks.extend(cell.map(|cell| Mark::Ring { cell }));
        let marks = [Vec::from_iter(cell.map(asked)), self.marks];
        Some(self.cave.problem([prompt, msg!("set-rules-logic")], key, self.lines, marks))
    }
}

fn lairs(rng: &mut Rng) -> Option<Problem> {
    let mut argument = Argument::deal(rng)?;
    argument.narrow_down_wumpus()?;
    let key = Key::All(argument.cave.choices(argument.cave.dark(), argument.cave.known().lairs()));
    argument.problem(msg!("set-ask-lairs"), key, None)
}

fn status(rng: &mut Rng) -> Option<Problem> {
    let mut argument = Argument::deal(rng)?;
    let (known, Survey { safe, pits, wumpus, .. }) = (argument.cave.known(), &argument.survey);
    let warned = known.frontier() & (known.breezy | known.smelly).neighbours();
    let (safe, deadly) = (*safe, *pits | *wumpus);
    let cell = any_of(warned, rng)?;
    let [is_safe, is_deadly] = [safe, deadly].map(|cells| cells.contains(cell));
    // A safe cell beside a warning is the rarest, and the three should be about as common.
    (is_safe || rng.chance(if is_deadly { 0.25 } else { 0.3 })).then_some(())?;
    let hazards = [Hazard::Pit, Hazard::Wumpus];
    if is_deadly {
        hazards.into_iter().find(|&hazard| argument.prove(hazard, cell, true))?;
    } else if let Some(&doubt) =
        Vec::from_iter(hazards.into_iter().filter(|&one| !argument.prove(one, cell, false))).first()
    {
        for hazard in hazards {
            argument.draw(hazard, argument.cave.base.example(hazard, cell, hazard == doubt)?);
        }
        let hazard = if doubt == Hazard::Pit { "pit" } else { "wumpus" };
        argument.lines.push(msg!("set-step-either", cell = name(cell), hazard = hazard));
    }
    let choices = vec![
        Choice::in_words("safe", msg!("set-is-safe"), is_safe),
        Choice::in_words("deadly", msg!("set-is-deadly"), is_deadly),
        Choice::in_words("unknown", msg!("set-unknown"), !is_safe && !is_deadly),
    ];
    argument.problem(msg!("set-ask-status", cell = name(cell)), Key::One(choices), Some(cell))
}

fn pits(rng: &mut Rng) -> Option<Problem> {
    let mut argument = Argument::deal(rng)?;
    let (pits, breezy) = (argument.survey.pits, argument.cave.known().breezy);
    (!breezy.is_empty() && pits.len() <= 2 && (!pits.is_empty() || rng.chance(0.2)))
        .then_some(())?;
    for cell in pits.iter() {
        argument.prove(Hazard::Pit, cell, true);
    }
    let suspects = argument.cave.known().frontier() - argument.survey.pit_free;
    for cell in (breezy - pits.neighbours()).iter() {
        let cells = names(CellSet::around(cell) & suspects);
        argument.lines.push(msg!("set-step-open", cell = name(cell), cells = cells));
    }
    let key = Key::All(argument.choices(pits, msg!("set-none-proved")));
    argument.problem(msg!("set-ask-pits"), key, None)
}

fn wumpus(rng: &mut Rng) -> Option<Problem> {
    let mut argument = Argument::deal(rng)?;
    let lairs = argument.cave.known().lairs();
    let located = if lairs.len() == 1 { lairs } else { CellSet::default() };
    (!located.is_empty() || rng.chance(0.4)).then_some(())?;
    argument.narrow_down_wumpus()?;
    argument.draw(Hazard::Wumpus, located);
    let key = Key::One(argument.choices(located, msg!("set-unknown")));
    argument.problem(msg!("set-ask-wumpus"), key, None)
}

fn safe(rng: &mut Rng) -> Option<Problem> {
    let mut argument = Argument::deal(rng)?;
    let (known, safe) = (argument.cave.known(), argument.survey.safe);
    let is_subtle = safe.meets((known.breezy | known.smelly).neighbours());
    (safe.len() <= 2 && (is_subtle || (safe.is_empty() && rng.chance(0.1)))).then_some(())?;
    let pit_free = argument.survey.pit_free;
    let doubts = [known.frontier() - pit_free, pit_free - safe]
        .map(|cells| (!cells.is_empty()).then(|| names(cells)));
    for cell in safe.iter() {
        argument.prove(Hazard::Pit, cell, false);
        argument.prove(Hazard::Wumpus, cell, false);
    }
    let [pits, lairs] = doubts;
    argument.lines.extend(pits.map(|cells| msg!("set-step-may-be-pit", cells = cells)));
    argument.lines.extend(lairs.map(|cells| msg!("set-step-may-be-wumpus", cells = cells)));
    let key = Key::All(argument.choices(safe, msg!("set-none-proved")));
    argument.problem(msg!("set-ask-safe"), key, None)
}
