//! Solves every question by brute force, from nothing but the words that the student is given.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use super::{Item, Set};
use crate::kernel::problem::{Key, Problem};

const STUDENTS: u32 = 1000;

type Spot = (i32, i32);

enum Right {
    Names(BTreeSet<String>),
    Number(f64),
}

/// The first argument of this name in what is on screen.
fn told(problem: &Problem, name: &str) -> String {
    let all = [&problem.prompt, &problem.description].into_iter().chain(&problem.givens);
    let mut args = all.flat_map(|message| message.args());
    args.find(|(key, _)| key == name).expect(name).1.to_string()
}

fn numbers(text: &str) -> Vec<f64> {
    let text = text.replace('−', "-");
    let words = text.split(|each: char| !each.is_ascii_digit() && !"-.".contains(each));
    words.filter_map(|word| word.parse().ok()).collect()
}

/// Each cell that a text names, with the number after it.
fn valued(text: &str) -> BTreeMap<Spot, Option<f64>> {
    let each = text.split('[').skip(1).map(numbers);
    each.map(|own| ((own[0] as i32, own[1] as i32), own.get(2).copied())).collect()
}

fn cells(problem: &Problem, name: &str) -> Vec<Spot> {
    valued(&told(problem, name)).into_keys().collect()
}

fn distance(one: Spot, other: Spot) -> i32 {
    (one.0 - other.0).abs() + (one.1 - other.1).abs()
}

fn word(name: &str) -> Right {
    Right::Names([name.to_owned()].into())
}

fn spots(cells: impl IntoIterator<Item = Spot>) -> Right {
    let names: BTreeSet<_> = cells.into_iter().map(|(x, y)| format!("[{x},{y}]")).collect();
    if names.is_empty() { word("none") } else { Right::Names(names) }
}

fn lowest(cells: &[Spot], value: impl Fn(Spot) -> f64) -> Right {
    let least = cells.iter().map(|&cell| value(cell)).fold(f64::MAX, f64::min);
    spots(cells.iter().copied().filter(|&cell| value(cell) < least + 1e-9))
}

fn in_cave(kind: &str, problem: &Problem) -> Right {
    let [visited, breezy, smelly] =
        ["visited", "breezy", "smelly"].map(|name| cells(problem, name));
    let all = (1..=4).flat_map(|x| (1..=4).map(move |y| (x, y)));
    let dark: Vec<Spot> = all.filter(|cell| !visited.contains(cell)).collect();
    let fits = |hazards: &[Spot], sensed: &[Spot]| {
        let is_near = |cell: Spot| hazards.iter().any(|&hazard| distance(cell, hazard) == 1);
        visited.iter().all(|cell| is_near(*cell) == sensed.contains(cell))
    };
    let beside = |cell: &Spot| visited.iter().any(|&own| distance(own, *cell) == 1);
    let frontier: Vec<Spot> = dark.iter().copied().filter(beside).collect();
    let subset = |bits: u32| -> Vec<Spot> {
        (0..).zip(&frontier).filter(|(at, _)| bits >> at & 1 == 1).map(|(_, &cell)| cell).collect()
    };
    let worlds: Vec<_> =
        (0..1 << frontier.len()).map(subset).filter(|own| fits(own, &breezy)).collect();
    let lairs: Vec<Spot> = dark.iter().copied().filter(|&cell| fits(&[cell], &smelly)).collect();
    let is_pit = |cell: &Spot| worlds.iter().all(|world| world.contains(cell));
    let is_safe =
        |cell: &Spot| !lairs.contains(cell) && !worlds.iter().flatten().any(|pit| pit == cell);
    let chance = |is_counted: &dyn Fn(&[Spot], Spot) -> bool| {
        let prior = numbers(&told(problem, "prior"))[0];
        let (mut part, mut whole) = (0.0, 0.0);
        for (world, &lair) in
            worlds.iter().flat_map(|world| lairs.iter().map(move |lair| (world, lair)))
        {
            let weight = (prior / (1.0 - prior)).powi(world.len() as i32);
            whole += weight;
            part += if is_counted(world, lair) { weight } else { 0.0 };
        }
        part / whole
    };
    let death = |cell| chance(&|pits, lair| pits.contains(&cell) || lair == cell);
    let asked = || cells(problem, "cell")[0];
    match kind {
        "lairs" => spots(lairs.clone()),
        "wumpus" => spots(lairs.clone().into_iter().filter(|_| lairs.len() == 1)),
        "pits" => spots(frontier.iter().copied().filter(is_pit)),
        "safe" => spots(frontier.iter().copied().filter(is_safe)),
        "status" if is_safe(&asked()) => word("safe"),
        "status" if is_pit(&asked()) || lairs == [asked()] => word("deadly"),
        "status" => word("unknown"),
        "worlds" => {
            let part = |world: &Vec<Spot>| {
                Vec::from_iter(cells(problem, "cells").iter().map(|cell| world.contains(cell)))
            };
            Right::Number(worlds.iter().map(part).collect::<BTreeSet<_>>().len() as f64)
        }
        "death" => Right::Number(death(asked())),
        "safest" => lowest(&frontier, death),
        _ => Right::Number(chance(&|pits, _| pits.contains(&asked()))),
    }
}

fn on_lawn(kind: &str, problem: &Problem) -> Right {
    let ([head, food], blocked) =
        (["head", "food"].map(|name| cells(problem, name)[0]), cells(problem, "blocked"));
    let mut steps = BTreeMap::from([(head, 0)]);
    for step in 0..49 {
        let last: Vec<Spot> = steps.keys().copied().filter(|cell| steps[cell] == step).collect();
        for cell in (0..7).flat_map(|x| (0..7).map(move |y| (x, y))) {
            if last.iter().any(|&own| distance(own, cell) == 1) && !blocked.contains(&cell) {
                steps.entry(cell).or_insert(step + 1);
            }
        }
    }
    let (frontier, shown) = (cells(problem, "frontier"), valued(&told(problem, "frontier")));
    let h = |cell| f64::from(distance(cell, food));
    match kind {
        "path" => Right::Number(steps[&food].into()),
        "f" => Right::Number(
            f64::from(steps[&cells(problem, "cell")[0]]) + h(cells(problem, "cell")[0]),
        ),
        "bfs" => lowest(&frontier, |cell| steps[&cell].into()),
        "greedy" => lowest(&frontier, h),
        _ => lowest(&frontier, |cell| shown[&cell].unwrap() + h(cell)),
    }
}

fn in_tree(kind: &str, problem: &Problem) -> Right {
    type Tree = BTreeMap<String, (bool, Vec<String>)>;
    fn value(tree: &Tree, node: &str) -> f64 {
        let Some((is_max, children)) = tree.get(node) else { return node.parse().unwrap() };
        let values = children.iter().map(|child| value(tree, child));
        values.reduce(if *is_max { f64::max } else { f64::min }).unwrap()
    }
    /// A node is entered just while the best of all earlier siblings on its way leave a window open.
    fn unread(tree: &Tree, node: &str, [mut alpha, mut beta]: [f64; 2]) -> Vec<String> {
        let Some((is_max, children)) = tree.get(node) else {
            return Vec::from_iter((alpha >= beta).then(|| node.to_owned()));
        };
        let mut found = Vec::new();
        for child in children {
            found.extend(unread(tree, child, [alpha, beta]));
            match is_max {
                true => alpha = alpha.max(value(tree, child)),
                false => beta = beta.min(value(tree, child)),
            }
        }
        found
    }
    let node = |text: &str| {
        let (head, children) = text.split_once('(')?;
        let name = head.trim_start_matches([',', ' '])[..1].to_owned();
        Some((name, (head.contains("MAX"), children.split(", ").map(Into::into).collect())))
    };
    let tree: Tree = told(problem, "nodes").split(')').filter_map(node).collect();
    let best = tree["A"].1.iter().filter(|child| value(&tree, child) == value(&tree, "A"));
    match (kind, unread(&tree, "A", [f64::MIN, f64::MAX])) {
        ("value", _) => Right::Number(value(&tree, "A")),
        ("move", _) => Right::Names(best.cloned().collect()),
        ("alpha", _) => Right::Number(value(&tree, "B").max(value(&tree, "C"))),
        (_, leaves) if leaves.is_empty() => word("none"),
        (_, leaves) => Right::Names(leaves.into_iter().collect()),
    }
}

fn from_values(kind: &str, problem: &Problem) -> Right {
    let number = |name| numbers(&told(problem, name))[0];
    if kind == "q" {
        let best = numbers(&told(problem, "values")).into_iter().fold(f64::MIN, f64::max);
        let (alpha, target) = (number("alpha"), number("reward") + number("gamma") * best);
        return Right::Number((1.0 - alpha) * number("old") + alpha * target);
    }
    let (values, (x, y)) = (valued(&told(problem, "values")), cells(problem, "cell")[0]);
    let at = |dx, dy| values.get(&(x + dx, y + dy)).unwrap_or(&values[&(x, y)]).unwrap();
    let ways = [("→", 1, 0), ("←", -1, 0), ("↑", 0, 1), ("↓", 0, -1)];
    let expected = BTreeMap::from(
        ways.map(|(way, dx, dy)| (way, 0.8 * at(dx, dy) + 0.1 * (at(dy, dx) + at(-dy, -dx)))),
    );
    let most = expected.values().copied().fold(f64::MIN, f64::max);
    let best = expected.iter().filter(|(_, value)| most - **value < 1e-9);
    match kind {
        "expected" => Right::Number(expected[&*told(problem, "way")]),
        "action" => Right::Names(best.map(|(way, _)| (*way).to_owned()).collect()),
        _ => Right::Number(number("reward") + number("gamma") * most),
    }
}

fn assert_agrees(key: &Key, right: &Right) {
    let accepts = |answer: &str| key.judge(answer) == Ok(true);
    match (key, right) {
        (Key::Number(_), Right::Number(value)) => {
            assert!(accepts(&format!("{value:.2}")) && !accepts(&format!("{:.2}", value + 0.02)));
        }
        (Key::Chance(_), Right::Number(chance)) => {
            assert!(accepts(&format!("{:.0}", 100.0 * chance)) && accepts(&format!("{chance:.2}")));
            assert!(!accepts(&format!("{}", 100.0 * chance + 2.0)));
        }
        (Key::One(choices), Right::Names(names)) => {
            let accepted = choices.iter().map(|one| one.name.clone()).filter(|name| accepts(name));
            assert_eq!(accepted.collect::<BTreeSet<_>>(), *names);
        }
        (Key::All(choices), Right::Names(names)) => {
            let answer = |names: &BTreeSet<String>| Vec::from_iter(names.clone()).join(" ");
            assert!(names.iter().all(|name| choices.iter().any(|one| one.name == *name)));
            assert!(accepts(&answer(names)));
            for choice in choices {
                assert!(!accepts(&answer(&(names ^ &[choice.name.clone()].into()))));
            }
        }
        _ => panic!("the answer is of another kind"),
    }
}

#[test]
fn brute_force_agrees_with_every_answer_and_no_two_students_get_the_same_set() {
    let mut commonest = Vec::new();
    for topic in super::topics() {
        let set = Set::new(topic.name, "").unwrap();
        let solve = match topic.name {
            "search" => on_lawn,
            "adversarial" => in_tree,
            "learning" => from_values,
            _ => in_cave,
        };
        let check = |student: u32, index: usize| {
            let Item::Dealt(problem) = set.item(&format!("2027{student:04}"), 1, index) else {
                panic!("it is dealt")
            };
            assert_agrees(&problem.key, &solve(topic.questions[index].0, &problem));
            assert!(!problem.working.is_empty());
            let shown = [&problem.prompt, &problem.description].into_iter().chain(&problem.givens);
            let words: String = shown.map(ToString::to_string).collect();
            let answer = problem.key.in_words().to_string();
            let working: String = problem.working.iter().map(ToString::to_string).collect();
            assert!(!format!("{words}{answer}{working}").contains('{'), "{words}{working}");
            (words, answer)
        };
        let dealt: Vec<[_; 5]> = (0..STUDENTS)
            .into_par_iter()
            .map(|student| std::array::from_fn(|index| check(student, index)))
            .collect();
        assert_eq!(BTreeSet::from_iter(&dealt).len(), STUDENTS as usize, "{}", topic.name);
        for (index, (kind, _)) in topic.questions.iter().enumerate() {
            let mut counts = BTreeMap::<&String, u32>::new();
            dealt.iter().for_each(|own| *counts.entry(&own[index].1).or_default() += 1);
            let (answer, count) = counts.into_iter().max_by_key(|&(_, count)| count).unwrap();
            commonest.push((count, *kind, answer.clone()));
        }
    }
    assert!(commonest.iter().all(|(count, ..)| *count < STUDENTS * 6 / 10), "{commonest:?}");
}
