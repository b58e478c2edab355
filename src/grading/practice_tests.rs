//! From students' files of answers to the gradebook.

use std::io::Cursor;

use super::tests::{TELL, read, run};
use super::*;
use crate::challenge::practice::tests::play_round;
use crate::challenge::practice::{Practice, PracticeCommand, Set};
use crate::kernel::{Mover, Replay, Rng};

const LIST: &str = "ID,Name\n20270001,Ada King\n20270002,Bo Chen\n20270003,Cy Long\n";

fn answers(set: &str, student: &str, rounds: &[usize]) -> String {
    let mut practice = Practice::new(Set::new(set, "").unwrap(), Some(student)).unwrap();
    rounds.iter().for_each(|&right| play_round(&mut practice, right));
    practice.answers.unwrap().to_json()
}

fn graded(link: &str, list: Option<&str>, files: &[(&str, String)]) -> (Grader, Vec<String>) {
    graded_in_turn(link, list, &[files])
}

fn graded_in_turn(
    link: &str,
    list: Option<&str>,
    downloads: &[&[(&str, String)]],
) -> (Grader, Vec<String>) {
    let (plan, mut entrants) = (Plan::of(read(link).unwrap()), Vec::<Entrant>::new());
    for download in downloads {
        let mut upload = Upload::default();
        for (path, text) in *download {
            upload.add(path, text.len() as u64, Cursor::new(text)).unwrap();
        }
        let files = upload.into_files(&[]).unwrap();
        let roster = match list.map(|list| ClassList::read(list.as_bytes()).unwrap()) {
            Some(list) => Roster::by_list(&files, &list, &Settled::new(), |_| None),
            None => Roster::by_layout(&files),
        };
        let (mut roster, mut batch) = (roster.unwrap(), Batch::default());
        plan.practice().iter().for_each(|set| roster.check_ids(set, &entrants));
        batch.entrants = roster.entrants(plan.practice());
        entrants.retain_mut(|earlier| batch.spares(earlier));
        entrants.extend(batch.entrants);
    }
    let mut grader = Grader::new(plan, entrants).unwrap();
    run(&mut grader, 0).unwrap();
    let row = |row: &GradeRow| match row.points {
        Some(points) => format!("{}: {points}", row.identity.id),
        None => row.not_graded.clone().unwrap(),
    };
    let rows = grader.rows(&TELL).iter().map(row).collect();
    (grader, rows)
}

fn on_moodle(name: &str, number: u32) -> String {
    format!("{name}_{number}_assignsubmission_file/practice.json")
}

#[test]
fn the_best_round_is_marked_anew_whatever_the_file_claims_or_is_called() {
    let files = [
        ("practice-logic-20270001.json", answers("logic", "20270001", &[1, 4, 2])),
        ("answers (1).txt", answers("logic", "20270002", &[2]).replace("false", "true")),
        ("practice-search-20270003.json", answers("search", "20270003", &[5])),
    ];
    for list in [Some(LIST), None] {
        let (grader, mut rows) = graded("practice=logic", list, &files);
        rows.sort();
        assert_eq!(
            rows,
            ["20270001: 4", "20270002: 2", "These are answers to another set, “search”."]
        );
        let notes = grader.export_notes(None, &TELL);
        assert!(
            notes[1].to_string().starts_with("Question 3: 0 of 2 had it right"),
            "{}",
            notes[1]
        );
        assert!(notes[5].to_string().starts_with("Question 1: 2 of 2"));
    }
    let (_, rows) = graded("logic", Some(LIST), &files[..1]);
    assert!(rows[0].contains("practice=logic"), "{rows:?}");
}

#[test]
fn a_classmates_file_earns_nothing_and_costs_its_author_nothing() {
    let own = answers("adversarial", "20270001", &[5]);
    let files = [
        (&*on_moodle("Ada King", 1), own.clone()),
        (&*on_moodle("Bo Chen", 2), own.clone()),
        (&*on_moodle("Cy Long", 3), own.replace("20270001", "20270003")),
    ];
    let (_, rows) = graded("practice=adversarial", Some(LIST), &files);
    assert_eq!(rows[0], "20270001: 5");
    assert!(rows[1].contains("20270001, which is that of Ada King"), "{rows:?}");
    assert!(["20270003: 0", "20270003: 1"].contains(&&*rows[2]), "{rows:?}");

    // A list of names cannot say which of the two it is.
    let (_, rows) =
        graded("practice=adversarial", Some("Name\nAda King\nBo Chen\nCy Long"), &files);
    assert_eq!(rows.iter().filter(|row| row.contains("as those of")).count(), 2, "{rows:?}");
}

#[test]
fn an_instructors_exercises_are_replayed_against_the_instructors_own_answers() {
    let exercises = "game=tictactoe&load=c3+a1+b1+a2+b2&answer=win|game=wumpus&seed=1&answer=cell:2,2|\
        game=othello&load=f5d6&answer=moves:c3";
    let link =
        |exercises: &str| format!("<agent-arcade practice=\"own\" exercises=\"{exercises}\">");
    let file = |student: &str, given: [(&str, &str); 3]| {
        let mut practice =
            Practice::new(Set::new("own", exercises).unwrap(), Some(student)).unwrap();
        for (answer, actions) in given {
            let start = Replay::unplayed(&crate::Setup::new("othello", 0, &[]).unwrap());
            let replay = Replay { actions: actions.into(), ..start }.to_json();
            let answer = answer.to_owned();
            practice.handle(PracticeCommand::Exercise { answer, correct: true, replay }).unwrap();
            practice.handle(PracticeCommand::Next).unwrap();
        }
        practice.answers.unwrap().to_json()
    };
    let files = [
        ("a.json", file("a", [("1", "c3 a1 b1 a2 b2 a3"), ("[2,2]", ""), ("c3", "f5 d6 c3")])),
        ("b.json", file("b", [("1", "c3 a1 b1 a2 b2 c1 b3"), ("[2,3]", ""), ("c3", "f5 d6 c5")])),
    ];
    assert_eq!(graded(&link(exercises), None, &files).1, ["a: 3", "b: 0"]);
    assert_eq!(graded(&link(&exercises.replace(":c3", ":c5")), None, &files).1, ["a: 2", "b: 1"]);
    let (_, rows) = graded(&link(&exercises.replace("seed=1", "seed=2")), None, &files);
    assert!(rows.iter().all(|row| row.contains("other exercises")));
    assert!(read(&link(&exercises.replace(":c3", ":a1"))).is_err());
}

#[test]
fn a_mistyped_id_gives_its_mark_to_nobody_else() {
    let signed =
        |id| answers("logic", id, &[5]).replacen(",\"round", ",\"name\":\"Bo Chen\",\"round", 1);
    let ada = ("late/a.json", answers("logic", "20270001", &[2]));
    let cy = ("early/c.json", answers("logic", "20270003", &[1]));
    let files = [ada.clone(), ("late/b.json", answers("logic", "2027002", &[5])), cy];
    let (_, rows) = graded("practice=logic", Some(LIST), &files);
    assert_eq!(rows[..2], ["20270001: 2", "20270003: 1"]);
    let (_, rows) = graded("practice=logic", Some(LIST), &[("b.json", signed("2027002"))]);
    assert_eq!(rows, ["20270002: 5"]);
    let (_, rows) =
        graded("practice=logic", Some(LIST), &[ada, ("late/b.json", signed("20270001"))]);
    assert!(rows.iter().all(|row| !row.ends_with(": 5")), "{rows:?}");
}

#[test]
fn late_work_neither_copies_an_earlier_file_nor_lowers_a_mark() {
    let [ada, bo] = [on_moodle("Ada King", 1), on_moodle("Bo Chen", 2)];
    let first = [(&*ada, answers("logic", "77", &[5]))];
    let late = [(&*ada, answers("logic", "77", &[3])), (&*bo, answers("logic", "78", &[1]))];
    let list = Some("Name\nAda King\nBo Chen");
    for list in [list, None] {
        let (grader, _) = graded_in_turn("practice=logic", list, &[&first, &late]);
        let marks = grader.rows(&TELL).into_iter().filter_map(|row| row.points);
        assert_eq!(Vec::from_iter(marks), [5.0, 1.0]);
    }
    let (_, rows) =
        graded_in_turn("practice=logic", list, &[&first, &[(&*bo, first[0].1.clone())]]);
    assert!(rows[1].contains("77") && rows[1].contains("Ada King"), "{rows:?}");
}

#[test]
fn a_shared_id_is_offered_for_settling_and_leaving_a_copy_out_frees_its_original() {
    let (own, set) = (answers("logic", "77", &[5]), Set::new("logic", "").unwrap());
    let list = ClassList::read(b"Name\nAda King\nBo Chen").unwrap();
    let checked = |paths: &[&String], settled: Option<Vec<usize>>, earlier: &[Entrant]| {
        let mut upload = Upload::default();
        for path in paths {
            upload.add(path, own.len() as u64, Cursor::new(&own)).unwrap();
        }
        let settled = settled.map(|people| ("Bo Chen_2_assignsubmission_file".to_owned(), people));
        let files = upload.into_files(&[]).unwrap();
        let mut roster =
            Roster::by_list(&files, &list, &Settled::from_iter(settled), |_| None).unwrap();
        roster.check_ids(&set, earlier);
        let open = roster.unmatched.iter().filter(|file| file.owners.is_none()).count();
        let mut marked = roster.entrants(Some(&set));
        marked.retain(|entrant| entrant.problem().is_none());
        (open, marked)
    };
    let [ada, bo] = [on_moodle("Ada King", 1), on_moodle("Bo Chen", 2)];
    assert!(matches!(checked(&[&ada, &bo], None, &[]), (2, marked) if marked.is_empty()));
    let (open, first) = checked(&[&ada, &bo], Some(Vec::new()), &[]);
    assert!(open == 0 && matches!(&first[..], [only] if only.label() == "Ada King"));
    for (path, settled, expected) in
        [(&bo, None, (1, 0)), (&bo, Some(vec![1]), (0, 1)), (&ada, None, (0, 1))]
    {
        let (open, marked) = checked(&[path], settled, &first);
        assert_eq!((open, marked.len()), expected, "{path}");
    }
}

#[test]
fn without_a_list_a_copy_gets_no_mark_under_another_id() {
    let own = answers("logic", "77", &[5]);
    let [ada, bo] = [on_moodle("Ada King", 1), on_moodle("Bo Chen", 2)];
    let [first, copy] = [[(&*ada, own.clone())], [(&*bo, own.clone())]];
    let (_, rows) = graded("practice=logic", None, &[first.clone(), copy.clone()].concat());
    assert!(rows.iter().all(|row| row.contains("as those of")), "{rows:?}");
    let (_, rows) = graded_in_turn("practice=logic", None, &[&first, &copy]);
    assert!(rows[0] == "1: 5" && rows[1].contains("as those of Ada King"), "{rows:?}");
    let (grader, rows) =
        graded("practice=logic", None, &[("a.json", own.clone()), ("b.json", own)]);
    assert_eq!(rows, ["77: 5"; 2]);
    assert!(grader.rows(&TELL)[0].identity.notes[0].contains("b.json"));
}

#[test]
fn a_game_with_a_pass_is_marked_as_it_ended() {
    let setup = |seed| crate::Setup::new("othello", seed, &[("opponent", "random")]).unwrap();
    let play = |seed| {
        let (mut game, mut rng) = (setup(seed).timeline(), Rng::for_agent(seed));
        while game.summary().cause.is_none() {
            let _ = game.play_code(rng.below(64) as u8, Mover::Person);
        }
        let is_wanted = game.summary().score > 0 && game.replay().actions.contains("pass");
        is_wanted.then(|| (seed, game.save()))
    };
    let (seed, replay) = (0..).find_map(play).unwrap();
    let exercises = format!("game=othello&seed={seed}&opponent=random&answer=win");
    let mut practice = Practice::new(Set::new("own", &exercises).unwrap(), Some("a")).unwrap();
    practice
        .handle(PracticeCommand::Exercise { answer: "1".into(), correct: true, replay })
        .unwrap();
    let link = format!("practice=\"own\" exercises=\"{exercises}\"");
    assert_eq!(graded(&link, None, &[("a.json", practice.answers.unwrap().to_json())]).1, ["a: 1"]);
}

#[test]
fn a_file_of_the_first_version_keeps_its_mark() {
    let files = [("a.json", include_str!("../../tests/fixtures/practice-v1.json").to_owned())];
    assert_eq!(graded("practice=probability", None, &files).1, ["20270001: 4"]);
}
