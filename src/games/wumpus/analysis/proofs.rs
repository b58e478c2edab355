//! "Is this cell safe?", answered by a proof, or by two caves that fit the evidence and disagree.

use serde::Serialize;

use super::{Sketch, asked_mark};
use crate::algorithms::Untraced;
use crate::games::wumpus::cell_set::CellSet;
use crate::games::wumpus::knowledge::Knowledge;
use crate::games::wumpus::logic::{Fact, Hazard, KnowledgeBase, Step};
use crate::games::wumpus::{name, overlays};
use crate::kernel::{Cell, Mark, Message, msg};

#[derive(Serialize, tsify::Tsify)]
pub(crate) struct LogicReport {
    marks: Vec<Mark>,
    size: (u8, u8),
    /// The knowledge base, oldest first.
    facts: Vec<Step>,
    verdict: Option<Message>,
    arguments: Vec<Argument>,
    caves: Vec<Sketch>,
}

#[derive(Serialize, tsify::Tsify)]
struct Argument {
    claim: Message,
    steps: Vec<Step>,
}

pub(super) fn report(known: &Knowledge, base: &KnowledgeBase, cell: Option<Cell>) -> LogicReport {
    let frontier = known.frontier();
    let survey = base.survey(frontier, &mut Untraced);
    let told = |fact: &Fact| Step {
        words: fact.in_words(),
        formula: fact.sentences(known.size).join(",  "),
    };
    let axiom = Step { words: msg!("wumpus-fact-one-wumpus"), formula: "ExactlyOne(W)".to_owned() };
    let mut report = LogicReport {
        marks: overlays::verdicts(&survey, known)
            .chain(overlays::unknown(&survey, frontier))
            .collect(),
        size: known.size,
        facts: [axiom].into_iter().chain(base.facts().iter().map(told)).collect(),
        verdict: None,
        arguments: Vec::new(),
        caves: Vec::new(),
    };
    let Some(cell) = cell else { return report };

    let (mut evidence, mut undecided, mut is_deadly) = (Vec::new(), Vec::new(), false);
    for hazard in [Hazard::Pit, Hazard::Wumpus] {
        let proved = [false, true]
            .into_iter()
            .find_map(|is_there| Some((is_there, base.prove(hazard, cell, is_there)?)));
        let Some((is_there, proof)) = proved else {
            undecided.push(hazard);
            continue;
        };
        let claim = match (hazard, is_there) {
            (Hazard::Pit, false) => msg!("wumpus-claim-no-pit"),
            (Hazard::Pit, true) => msg!("wumpus-claim-pit"),
            (Hazard::Wumpus, false) => msg!("wumpus-claim-no-wumpus"),
            (Hazard::Wumpus, true) => msg!("wumpus-claim-wumpus"),
        };
        is_deadly |= is_there;
        evidence.extend(proof.facts);
        report
            .arguments
            .push(Argument { claim: claim.with("cell", name(cell)), steps: proof.steps });
    }
    let verdict = match undecided.first() {
        _ if is_deadly => msg!("wumpus-verdict-deadly"),
        None => msg!("wumpus-verdict-safe"),
        Some(&doubt) => {
            report.caves =
                [None, Some(doubt)].map(|danger| example(known, base, cell, danger)).into();
            msg!("wumpus-verdict-unknown")
        }
    };
    report.verdict = Some(verdict.with("cell", known.name(cell)));
    report.marks.extend(overlays::evidence(&evidence).into_iter().chain(asked_mark(Some(cell))));
    report
}

/// A model of the knowledge base in which the cell holds this hazard, or none.
fn example(known: &Knowledge, base: &KnowledgeBase, cell: Cell, danger: Option<Hazard>) -> Sketch {
    let places = |hazard| base.example(hazard, cell, danger == Some(hazard)).unwrap_or_default();
    let caption = match danger {
        None => msg!("wumpus-example-safe"),
        Some(Hazard::Pit) => msg!("wumpus-example-pit"),
        Some(Hazard::Wumpus) => msg!("wumpus-example-wumpus"),
    };
    let wumpus = if known.is_wumpus_dead { CellSet::default() } else { places(Hazard::Wumpus) };
    Sketch::new(caption.with("cell", name(cell)), cell, places(Hazard::Pit), wumpus)
}
