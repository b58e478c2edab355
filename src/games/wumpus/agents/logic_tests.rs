//! Reads the truth tables and the proofs as a student sees them, and checks them by brute force.

use std::collections::{BTreeMap, BTreeSet};

use super::{logic_rule_steps, logic_table_steps};
use crate::algorithms::Untraced;
use crate::games::wumpus::logic::{Deduction, KnowledgeBase, Survey, TruthTable, write};
use crate::games::wumpus::tests::explorations;
use crate::games::wumpus::{State, Wumpus, overlays};
use crate::kernel::testing::{assert_grammatical, each_decision};
use crate::kernel::walkthrough::{Emphasis, Focus, Frame};
use crate::kernel::{AgentCache, AnyTimeline, Cell, Mark, Tone, Watch};

fn each_base(games: u32, mut check: impl FnMut(&State, &KnowledgeBase)) {
    for steps in explorations(games) {
        let mut base = KnowledgeBase::default();
        for (_, state) in steps {
            let before = base.facts().len();
            base.tell(&state.sensed);
            if base.facts().len() > before || state.percept.bump {
                check(&state, &base);
            }
        }
    }
}

/// Brackets never nest here, and an arrow is never inside them.
fn evaluate(formula: &str, value: &dyn Fn(&str) -> bool) -> bool {
    let of = |part: &str| evaluate(part, value);
    match formula {
        _ if let Some((left, right)) = formula.split_once(" ⇔ ") => of(left) == of(right),
        _ if let Some((left, right)) = formula.split_once(" ⇒ ") => !of(left) || of(right),
        _ if let Some(inner) = formula.strip_prefix("¬(") => !of(inner.trim_end_matches(')')),
        _ if formula.starts_with('(') => of(formula.trim_matches(['(', ')'])),
        _ if formula.contains('∨') => formula.split(" ∨ ").any(of),
        _ if formula.contains('∧') => formula.split(" ∧ ").all(of),
        _ if let Some(symbol) = formula.strip_prefix('¬') => !value(symbol),
        symbol => value(symbol),
    }
}

fn is_true_of_the_cave(formula: &str, state: &State) -> bool {
    evaluate(formula, &|symbol| {
        let (x, y) = symbol[2..symbol.len() - 1].split_once(',').unwrap();
        let cell = Cell::new(x.parse::<u8>().unwrap() - 1, y.parse::<u8>().unwrap() - 1);
        match &symbol[..1] {
            "P" => state.cave.pits.contains(cell),
            "W" => state.cave.wumpus == cell,
            "B" => state.is_breezy(cell),
            _ => state.is_smelly(cell),
        }
    })
}

/// Tries every value of every symbol.
fn entails(premises: &[&str], conclusion: &str) -> bool {
    let all = [premises, &[conclusion]].concat().join(" ");
    let symbols: BTreeSet<&str> =
        all.split([' ', '(', ')', '¬']).filter(|word| word.ends_with(']')).collect();
    (0..1_u32 << symbols.len()).all(|bits| {
        let value = |symbol: &str| bits >> symbols.range(..symbol).count() & 1 == 1;
        !premises.iter().all(|premise| evaluate(premise, &value)) || evaluate(conclusion, &value)
    })
}

/// Whether a line has the form that its rule's name promises.
fn fits(rule: &str, premises: &[&str], line: &str) -> bool {
    let bare = |part: &str| part.trim_matches(['(', ')']).to_owned();
    let sides = |arrow| premises[0].split_once(arrow).unwrap();
    match rule {
        "⇔-elimination" => {
            let (p, q) = sides(" ⇔ ");
            line == format!("{p} ⇒ {q}") || line == format!("{q} ⇒ {p}")
        }
        "Modus ponens" => [premises[1], line] == <[_; 2]>::from(sides(" ⇒ ")).map(bare),
        "Modus tollens" => {
            [line, premises[1]] == <[_; 2]>::from(sides(" ⇒ ")).map(|side| format!("¬{side}"))
        }
        "De Morgan" => line == premises[0].replace(['(', ')'], "").replace("∨ ", "∧ ¬"),
        "∧-elimination" => premises[0].split(" ∧ ").any(|part| part == line),
        "Resolution" => {
            let rest = premises[0].split(" ∨ ").filter(|part| format!("¬{part}") != premises[1]);
            line != premises[0] && rest.eq(line.split(" ∨ "))
        }
        _ => false,
    }
}

fn texts(frame: &Frame) -> Vec<Vec<String>> {
    let rows = &frame.table.as_ref().unwrap().rows;
    rows.iter().map(|row| row.cells.iter().map(|(cell, _)| cell.to_string()).collect()).collect()
}

#[test]
fn tables_and_rules_prove_just_what_dpll_does() {
    each_base(90, |state, base| {
        let frontier = state.sensed.frontier();
        let sets = |survey: Survey| [survey.pit_free, survey.safe, survey.pits, survey.wumpus];
        let by_table: Vec<_> =
            base.truth_tables(frontier).iter().flat_map(TruthTable::proved).collect();
        let by_rules: Vec<_> =
            base.deductions(frontier).iter().flat_map(Deduction::proved).collect();
        for proved in [by_table, by_rules] {
            assert_eq!(
                sets(base.sum_up(frontier, &proved)),
                sets(base.survey(frontier, &mut Untraced))
            );
            assert!(proved.iter().all(|&literal| is_true_of_the_cave(&write(literal), state)));
        }
    });
}

#[test]
fn a_table_crosses_out_the_rows_that_it_says_and_never_the_real_cave() {
    let mut seen = BTreeSet::new();
    each_base(30, |state, base| {
        let mut before = Vec::new();
        for frame in logic_table_steps::frames(&base.truth_tables(state.sensed.frontier())) {
            let (table, rows) = (frame.table.as_ref().unwrap(), texts(&frame));
            let columns: Vec<String> = table.columns.iter().map(ToString::to_string).collect();
            let symbols = &columns[..rows.len().ilog2() as usize];
            let value = |row: usize, symbol: &str| {
                rows[row][symbols.iter().position(|each| each == symbol).unwrap()] == "T"
            };
            let last_column = |row: usize| match &*columns[symbols.len()] {
                "At most one T" => symbols.iter().filter(|symbol| value(row, symbol)).count() < 2,
                formula => evaluate(formula, &|symbol| value(row, symbol)),
            };
            let is_left = |&row: &usize| !matches!(table.rows[row].cells[0].1, Emphasis::Struck);
            let left: Vec<usize> = (0..rows.len()).filter(is_left).collect();
            let is_real = |row: usize| {
                symbols.iter().all(|each| value(row, each) == is_true_of_the_cave(each, state))
            };
            assert!(left.iter().any(|&row| is_real(row)) && rows.len() <= 8);
            assert_grammatical(&frame.sentence.to_string());
            seen.insert(frame.sentence.key().to_owned());
            if frame.sentence.key().contains("start") {
                assert_eq!(rows.iter().collect::<BTreeSet<_>>().len(), left.len());
                before = left;
                continue;
            }
            for &row in &before {
                assert_eq!(rows[row][symbols.len()] == "T", last_column(row));
            }
            let agreeing: Vec<usize> =
                before.iter().copied().filter(|&row| last_column(row)).collect();
            match frame.sentence.key() {
                "inside-table-follows" => assert!(left == before && agreeing == left),
                "inside-table-open" => {
                    assert!(left == before && (1..left.len()).contains(&agreeing.len()))
                }
                _ => {
                    assert_eq!(left, agreeing);
                    assert_eq!(frame.sentence.number("count") as usize, before.len() - left.len());
                }
            }
            before = left;
        }
    });
    assert_eq!(seen.len(), 7, "{seen:?}");
}

#[test]
fn each_line_of_a_proof_is_true_and_follows_by_the_rule_that_it_names() {
    let mut seen = BTreeSet::new();
    each_base(30, |state, base| {
        let mut proved = Vec::new();
        for frame in logic_rule_steps::frames(&base.deductions(state.sensed.frontier())) {
            let rows = texts(&frame);
            let [_, line, reason] = &rows[rows.len() - 1][..] else { panic!("{rows:?}") };
            let (rule, cited) = reason.split_once(", ").unwrap_or((reason, ""));
            // A line that is cited must be in view.
            let shown = |number| &*rows.iter().find(|row| row[0] == number).unwrap()[1];
            let premises: Vec<&str> = cited.split_terminator(", ").map(shown).collect();
            assert!(is_true_of_the_cave(line, state), "{line}");
            assert!(
                premises.is_empty() || (entails(&premises, line) && fits(rule, &premises, line)),
                "{rows:?}"
            );
            assert!(rule != "Proved earlier" || proved.contains(line), "{line}");
            if frame.sentence.key() == "inside-rules-proves" {
                assert_eq!(&frame.sentence.arg("literal").to_string(), line);
                proved.push(line.clone());
            }
            if frame.sentence.key() == "inside-rules-stuck" {
                assert!(line.split(" ∨ ").all(|part| !proved.contains(&format!("¬{part}"))));
            }
            assert_grammatical(&frame.sentence.to_string());
            seen.insert(rule.to_owned());
        }
    });
    assert_eq!(seen.len(), 11, "{seen:?}");
}

#[test]
fn a_badge_means_one_thing_in_every_view_of_a_cave() {
    let mut tones = BTreeMap::new();
    let mut note = |marks: Vec<Mark>| {
        for mark in marks {
            if let Mark::Zone { tone, legend, .. } = mark {
                assert_eq!(*tones.entry(legend).or_insert(tone), tone);
            }
        }
    };
    for seed in 0..8 {
        each_decision::<Wumpus>(seed, &[], "logic", |game, _, _| {
            for agent in ["logic", "logic:method=table", "logic:method=rules", "bayes"] {
                let agent = game.setup().agent(agent).unwrap();
                let (_, context) =
                    AgentCache::new().consult(&agent, game, u32::MAX, Watch::Steps).unwrap();
                let Some(steps) = context.walkthrough else { continue };
                for step in 0..steps.steps() {
                    note(steps.frame(&Focus { step, ..Focus::default() }).marks);
                }
            }
            let frontier = game.state().sensed.frontier();
            note(overlays::unknown(&Survey::default(), frontier).into_iter().collect());
        });
    }
    let meanings = |wanted: Tone| -> Vec<&str> {
        let legends = tones.iter().filter(|&(_, &tone)| tone == wanted);
        legends.map(|(legend, _)| legend.split_once("legend-").unwrap().1).collect()
    };
    assert_eq!(meanings(Tone::Good), ["proved-safe"]);
    assert_eq!(meanings(Tone::Neutral), ["no-pit", "no-wumpus"]);
    assert_eq!(
        meanings(Tone::Unknown),
        ["in-question", "lairs", "supposed", "suspects", "unknown"]
    );
}
