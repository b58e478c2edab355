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
    /// About the cell that was asked for.
    answer: Option<CellProof>,
    /// About the cells that the last action has settled, the safe ones first.
    news: Vec<CellProof>,
}

#[derive(Serialize, tsify::Tsify)]
struct CellProof {
    cell: Cell,
    question: Message,
    verdict: Message,
    arguments: Vec<Argument>,
    caves: Vec<Sketch>,
    #[serde(skip)]
    evidence: Vec<Fact>,
}

#[derive(Serialize, tsify::Tsify)]
struct Argument {
    claim: Message,
    /// It proves that the cell is deadly.
    #[serde(rename = "isFatal")]
    is_fatal: bool,
    steps: Vec<Step>,
}

/// `settled` are the cells that were safe or deadly before the last action.
pub(super) fn report(
    known: &Knowledge,
    base: &KnowledgeBase,
    cell: Option<Cell>,
    settled: CellSet,
) -> LogicReport {
    let frontier = known.frontier();
    let survey = base.survey(frontier, &mut Untraced);
    let told = |fact: &Fact| Step::new(fact.in_words(), fact.sentences(known.size).join(",  "));
    let axiom = Step::new(msg!("wumpus-fact-one-wumpus"), "ExactlyOne(W)".to_owned());
    let answer = cell.map(|cell| answer_about(known, base, cell));
    let evidence = answer.as_ref().and_then(|answer| overlays::evidence(&answer.evidence));
    let news =
        (survey.safe - settled).iter().chain(((survey.pits | survey.wumpus) - settled).iter());
    LogicReport {
        marks: overlays::verdicts(&survey, known)
            .chain(overlays::unknown(&survey, frontier))
            .chain(evidence)
            .chain(asked_mark(cell))
            .collect(),
        size: known.size,
        facts: [axiom].into_iter().chain(base.facts().iter().map(told)).collect(),
        answer,
        news: news.map(|cell| answer_about(known, base, cell)).collect(),
    }
}

/// The cells next to those visited that are proved safe or deadly.
pub(super) fn settled(known: &Knowledge, base: &KnowledgeBase) -> CellSet {
    let survey = base.survey(known.frontier(), &mut Untraced);
    survey.safe | survey.pits | survey.wumpus
}

fn answer_about(known: &Knowledge, base: &KnowledgeBase, cell: Cell) -> CellProof {
    let (mut arguments, mut caves) = (Vec::new(), Vec::new());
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
        arguments.push(Argument {
            claim: claim.with("cell", name(cell)),
            is_fatal: is_there,
            steps: proof.steps,
        });
    }
    let (question, verdict) = match undecided.first() {
        _ if is_deadly => (msg!("wumpus-question-deadly"), msg!("wumpus-verdict-deadly")),
        None => (msg!("wumpus-question-safe"), msg!("wumpus-verdict-safe")),
        Some(&doubt) => {
            caves = [None, Some(doubt)].map(|danger| example(known, base, cell, danger)).into();
            (msg!("wumpus-question-unknown"), msg!("wumpus-verdict-unknown"))
        }
    };
    let [question, verdict] = [question, verdict].map(|text| text.with("cell", known.name(cell)));
    CellProof { cell, question, verdict, arguments, caves, evidence }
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
