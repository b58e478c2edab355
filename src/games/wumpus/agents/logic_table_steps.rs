//! Truth tables, step by step: the rows, each fact that crosses some out, and what the rest agree on.

use super::logic_steps::{about, proved_marks, source_mark};
use crate::algorithms::dpll::Literal;
use crate::games::wumpus::cell_set::CellSet;
use crate::games::wumpus::logic::{Fact, Hazard, Premise, TruthTable, write};
use crate::games::wumpus::name;
use crate::kernel::walkthrough::{Emphasis, Frame, Key, Row, Table};
use crate::kernel::{Arg, Mark, Message, Tone, msg};

/// A sentence whose value in each row gets the last column.
struct Column<'a> {
    heading: Arg,
    is_true_in: &'a dyn Fn(CellSet) -> bool,
}

pub(super) fn frames(tables: &[TruthTable]) -> Vec<Frame> {
    let (mut frames, mut proved) = (Vec::new(), Vec::new());
    for table in tables {
        frames.push(frame(table, opening(table), 0, None, &proved));
        frames.extend((0..table.premises.len()).map(|index| crossing(table, index, &proved)));
        for cell in table.cells.iter() {
            let verdict = table.verdict(cell);
            let claim = verdict.unwrap_or(table.hazard.at(cell));
            let is_true_in = |row: CellSet| row.contains(cell) == claim.is_true;
            let column = Column { heading: write(claim).into(), is_true_in: &is_true_in };
            let sentence = match verdict {
                Some(_) => msg!("inside-table-follows"),
                None => msg!("inside-table-open"),
            };
            proved.extend(verdict);
            let mut frame =
                frame(table, about(sentence, claim), table.premises.len(), Some(column), &proved);
            frame.marks.push(Mark::Ring { cell });
            frames.push(frame);
        }
    }
    frames
}

fn opening(table: &TruthTable) -> Message {
    let sentence = match table.hazard {
        Hazard::Pit => msg!("inside-table-start-pits"),
        Hazard::Wumpus => msg!("inside-table-start-wumpus"),
    };
    let cells = Arg::list(table.cells.iter().map(name));
    sentence.with("cells", cells).with("rows", table.rows().count())
}

/// The rows in which a premise is false are lit, and crossed out.
fn crossing(table: &TruthTable, index: usize, proved: &[Literal]) -> Frame {
    let premise = table.premises[index];
    let (sentence, fact) = match premise {
        Premise::AtMostOne => (msg!("inside-table-one-wumpus"), None),
        Premise::InNoneOf(_, fact @ Fact::Sensed(_, _, true)) => {
            (msg!("inside-table-elsewhere"), Some(fact))
        }
        Premise::InOneOf(_, fact) | Premise::InNoneOf(_, fact) => {
            (msg!("inside-table-cross"), Some(fact))
        }
    };
    let heading =
        premise.formula().map_or_else(|| msg!("inside-table-at-most-one").into(), Arg::from);
    let count = table.rows_left(index).len() - table.rows_left(index + 1).len();
    let mut sentence = sentence.with("formula", heading.clone()).with("count", count);
    if let Some(fact) = fact {
        sentence = sentence.with("fact", fact.in_words());
    }
    let column = Column { heading, is_true_in: &|row| premise.is_true_in(row) };
    let mut frame = frame(table, sentence, index + 1, Some(column), proved);
    let rows = frame.table.iter_mut().flat_map(|shown| &mut shown.rows);
    for (shown, row) in rows.zip(table.rows()) {
        shown.is_current = table.rows_left(index).contains(&row) && !premise.is_true_in(row);
        if shown.is_current {
            shown.cells.splice(shown.cells.len() - 1.., [(truth(false), Emphasis::Strong)]);
        }
    }
    frame.marks.extend(fact.and_then(source_mark));
    frame
}

fn truth(is_true: bool) -> Arg {
    if is_true { msg!("inside-table-true") } else { msg!("inside-table-false") }.into()
}

/// The table once so many of its premises have crossed rows out.
fn frame(
    table: &TruthTable,
    sentence: Message,
    premises: usize,
    column: Option<Column>,
    proved: &[Literal],
) -> Frame {
    let (hazard, left) = (table.hazard, table.rows_left(premises));
    let row = |row: CellSet| {
        let is_left = left.contains(&row);
        let emphasis = if is_left { Emphasis::Strong } else { Emphasis::Struck };
        let values = table.cells.iter().map(|cell| (truth(row.contains(cell)), emphasis));
        let last = column.as_ref().map(|column| match is_left {
            true => (truth((column.is_true_in)(row)), Emphasis::Plain),
            false => ("".into(), Emphasis::Plain),
        });
        Row { cells: values.chain(last).collect(), is_current: false }
    };
    let symbols = table.cells.iter().map(|cell| write(hazard.at(cell)).into());
    let is_open = |&cell: &_| proved.iter().all(|each| each.symbol != hazard.at(cell).symbol);
    let open = table.cells.iter().filter(is_open);
    Frame {
        table: Some(Table {
            title: msg!("inside-table-title", left = left.len(), rows = table.rows().count()),
            columns: symbols.chain(column.as_ref().map(|each| each.heading.clone())).collect(),
            rows: table.rows().map(row).collect(),
            notes: Vec::new(),
        }),
        marks: proved_marks(hazard, proved)
            .chain(Mark::zone(open, Tone::Unknown, msg!("inside-legend-in-question")))
            .collect(),
        keys: vec![Key::new("", msg!("inside-key-table"))],
        ..Frame::new(sentence, None, 0)
    }
}
