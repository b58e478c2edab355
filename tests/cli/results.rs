//! The folder of `grade --out`, over several runs.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::grading::solution;
use crate::programs::CLIMBER;
use crate::{folder_with, run_in};

/// The third column of the gradebook.
fn marks(folder: &TempDir) -> Vec<String> {
    let sheet = fs::read_to_string(folder.path().join("out/gradebook.csv")).unwrap();
    sheet.lines().skip(1).map(|row| row.split(',').nth(2).unwrap().to_owned()).collect()
}

fn feedback(folder: &TempDir) -> Vec<String> {
    let files = fs::read_dir(folder.path().join("out/feedback")).unwrap();
    let mut names: Vec<_> =
        files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

const WORKSHEET: &str = "Identifier,Full name,Grade,Maximum Grade\nParticipant 1,Ada,,100\n\
    Participant 2,Bo,,100\nParticipant 3,Cy,,100\nParticipant 4,Di,,100\nParticipant 5,Ed,,100\n";

#[test]
fn a_worksheet_gets_marks_and_what_was_not_graded_stays_blank_until_it_is() {
    let right = solution("learning.py", &[]);
    let lacking = solution(
        "learning.py",
        &[("def q_update(", "def q_update(*_):\n    import not_installed\ndef unused(")],
    );
    let folder = folder_with(&[
        ("list.csv", WORKSHEET.as_bytes()),
        ("hw/Ada_1_assignsubmission_file/agent.py", &right),
        ("hw/Bo_2_assignsubmission_file/agent.py", b"def bellman(reward\n"),
        ("hw/Cy_3_assignsubmission_file/agent.cpp", b"int main() {}"),
        ("hw/Di_4_assignsubmission_file/agent.py", &lacking),
        ("hw/mailed.py", &right),
    ]);
    let command = "grade --assignment learning hw --gradebook list.csv --time-limit 20 --out out";
    let first = run_in(&folder, command, "");
    assert_eq!(marks(&folder), ["100", "0", "", "", ""], "{}", first.err);
    for student in ["Cy (Participant 3)", "Di (Participant 4)", "mailed.py"] {
        assert!(first.err.contains(&format!("{student} is not graded")), "{}", first.err);
    }
    assert!(first.err.contains("a file that was not handed in"), "{}", first.err);
    assert_eq!(fs::read_dir(folder.path().join("out/gradescope")).unwrap().count(), 2);
    let second = run_in(&folder, &format!("{command} --owner mailed.py=ed"), "");
    assert!(second.err.contains("resumed 1 "), "{}", second.err);
    assert_eq!(marks(&folder), ["100", "0", "", "", "100"]);
    for (flag, named) in [("--owner mailed.py=Flo", "Flo"), ("--owner lost.py=", "lost.py")] {
        let refused = run_in(&folder, &format!("{command} {flag}"), "");
        assert!(refused.code == 1 && refused.err.contains(named), "{}", refused.err);
    }
}

#[test]
fn a_class_has_a_secret_seed_which_its_folder_keeps_and_one_file_the_public_one() {
    let folder = folder_with(&[("hw/a.py", CLIMBER), ("hw/b.py", CLIMBER)]);
    let seed = |arguments: &str| {
        let csv = run_in(&folder, &format!("grade wumpus {arguments} --games 1 --csv"), "").out;
        csv.lines().nth(1).unwrap().rsplit(',').nth(1).unwrap().to_owned()
    };
    assert_eq!(seed("hw/a.py --out out"), "0");
    let secret = seed("hw --out out");
    assert_ne!(secret, "0");
    assert_eq!(seed("hw --out out"), secret);
    assert_ne!(seed("hw"), secret);
    assert_eq!(seed("hw --seed 5"), "5");
}

#[test]
fn results_replace_only_their_own_files_and_leave_none_of_a_student_who_is_gone() {
    let folder = folder_with(&[
        ("hw/a.py", CLIMBER),
        ("hw/b.py", CLIMBER),
        ("out/notes.txt", b"mine"),
        ("one/grades.csv", b"mine"),
        ("two/progress.jsonl", b"mine"),
        ("three/feedback/a_py.html", b"mine"),
    ]);
    let path = |name: &str| folder.path().join(name);
    let grade =
        |out: &str| run_in(&folder, &format!("grade --assignment learning hw --out {out}"), "");
    assert!(grade("out").err.contains("Download grading worksheet"));
    assert!(path("out/gradescope/b_py").exists());
    fs::remove_file(path("hw/b.py")).unwrap();
    assert!(grade("out").err.contains("kept from earlier runs: 1"));
    assert!(fs::read_to_string(path("out/grades.csv")).unwrap().contains("b.py"));
    fs::remove_file(path("out/students.json")).unwrap();
    assert_eq!(grade("out").code, 0);
    assert!(!path("out/gradescope/b_py").exists() && !path("out/feedback/b_py.html").exists());
    assert!(path("out/notes.txt").exists());

    fs::write(path("out/grades.csv"), "mine").unwrap();
    for file in
        ["out/grades.csv", "one/grades.csv", "two/progress.jsonl", "three/feedback/a_py.html"]
    {
        let (out, _) = file.split_once('/').unwrap();
        let refused = grade(out);
        assert!(refused.code == 1 && refused.err.contains("Move it away"), "{}", refused.err);
        assert_eq!(fs::read(path(file)).unwrap(), b"mine");
    }
}

#[test]
fn late_work_joins_the_class_and_what_was_chosen_is_remembered() {
    let right = solution("learning.py", &[]);
    let half = solution("learning.py", &[("def q_update(", "def unused(")]);
    let typo = [b"import math\nmath.infinity\n", &right[..]].concat();
    let folder = folder_with(&[
        ("list.csv", b"Name,HW 1,HW 2\nAda,9,\nBo,9,\nCy,9,\nDi,9,\nEd,9,\n"),
        ("hw/Ada/one.py", &half),
        ("hw/Ada/two.py", &right),
        ("hw/Bo.py", &typo),
        ("hw/mailed.py", &half),
        ("late/Ada.py", b""),
        ("late/Bo.py", &half),
        ("late/Di.py", &right),
        ("late/mailed.py", &right),
    ]);
    let grade = |flags: &str| {
        let command = "grade --assignment learning --gradebook list.csv --time-limit 20 --out out";
        let output = run_in(&folder, &format!("{command} {flags}"), "");
        assert_eq!(output.code, 0, "{}", output.err);
        output.err
    };
    grade("hw --column HW2 --owner mailed.py=Cy --entry Ada=two.py");
    assert_eq!(marks(&folder), ["10", "0", "5", "", ""]);
    assert!(grade("hw").contains("resumed 2"));
    assert_eq!(marks(&folder), ["10", "0", "5", "", ""]);

    // Ada's later file is empty, and this mailed.py is another than Cy's.
    let said = grade("late");
    assert_eq!(marks(&folder), ["10", "5", "5", "10", ""], "{said}");
    for part in ["still counts", "mailed.py is not graded", "no mark: 1. They include Ed."] {
        assert!(said.contains(part), "{said}");
    }
    assert_eq!(feedback(&folder), ["Ada.html", "Bo.html", "Cy.html", "Di.html"]);

    // A file that goes to someone else leaves nothing behind.
    grade("hw --owner mailed.py=Ed");
    assert_eq!(marks(&folder)[2..], ["", "10", "5"]);
    assert_eq!(feedback(&folder), ["Ada.html", "Bo.html", "Di.html", "Ed.html"]);
    assert!(!folder.path().join("out/gradescope/Cy").exists());

    // The late mailed.py was never settled, and is still listed.
    let said = grade("hw");
    assert!(said.contains("mailed.py is not graded"), "{said}");
}

#[test]
fn results_that_cannot_stand_beside_the_earlier_ones_are_refused() {
    let folder = folder_with(&[
        ("hw/a.py", CLIMBER),
        ("hw/b.py", CLIMBER),
        ("late/c.py", CLIMBER),
        ("list.csv", b"Name\nc"),
    ]);
    let grade = |flags: &str| run_in(&folder, &format!("grade {flags} --out out"), "");
    assert_eq!(grade("wumpus hw --games 1").code, 0);
    for flags in [
        "wumpus late --games 2",
        "wumpus late --games 1 --seed 5",
        "wumpus late --games 1 --gradebook list.csv",
    ] {
        let refused = grade(flags);
        assert!(refused.code == 1 && refused.err.contains("a.py, b.py"), "{}", refused.err);
    }
    assert_eq!(grade("wumpus hw --games 2").code, 0);
    assert_eq!(grade("wumpus late/c.py --games 2 --csv").out.lines().count(), 4);
}

#[test]
fn another_assignment_never_replaces_a_folders_results() {
    let task = |title: &str, check: &str, points: u32| {
        let question = json!({ "kind": "function", "check": check, "points": points });
        json!({ "title": title, "game": "wumpus", "questions": [question] }).to_string()
    };
    let folder = folder_with(&[
        ("hw/a.py", &solution("learning.py", &[])),
        ("hw/b.py", CLIMBER),
        ("first.json", task("HW 1", "bellman", 1).as_bytes()),
        ("copy.json", task("HW 2", "bellman", 1).as_bytes()),
        ("points.json", task("HW 1", "bellman", 7).as_bytes()),
        ("changed.json", task("HW 1", "q_update", 3).as_bytes()),
    ]);
    for (work, out) in [("hw", "class"), ("hw/a.py", "own")] {
        let grade = |flags: &str| run_in(&folder, &format!("grade {flags} {work} --out {out}"), "");
        let grades = || fs::read_to_string(folder.path().join(out).join("grades.csv")).unwrap();
        assert_eq!(grade("--assignment first.json").code, 0);
        let first = grades();
        for (flags, said) in [
            ("--assignment copy.json", "another assignment, “HW 1”"),
            ("--assignment copy.json --regrade", "another assignment"),
            ("--assignment practice=logic", "another assignment"),
            ("wumpus", "another assignment"),
            ("--assignment changed.json", "add --regrade"),
        ] {
            let refused = grade(flags);
            assert!(refused.code == 1 && refused.err.contains(said), "{}", refused.err);
            assert_eq!(grades(), first);
        }
        for (flags, marks) in [("points.json", ",7,7,"), ("changed.json --regrade", ",3,3,")] {
            let done = grade(&format!("--assignment {flags}"));
            assert!(done.code == 0 && grades().contains(marks), "{}", done.err);
        }
    }
}

#[test]
fn a_column_that_may_be_another_assignments_is_asked_for() {
    let sheet = b"Student,ID,Quiz 1 (47),Section\nPoints Possible,,5,\nAda,101,4,A\nBo,102,,A\n";
    let right = solution("learning.py", &[]);
    let folder = folder_with(&[("list.csv", sheet), ("hw/bo_102_9_agent.py", &right)]);
    let command = "grade --assignment learning hw --gradebook list.csv --out out";
    for (flags, code) in [("", 1), (" --dry-run", 0)] {
        let asked = run_in(&folder, &format!("{command}{flags}"), "");
        assert!(asked.code == code && asked.err.contains("--column"), "{}", asked.err);
    }
    assert!(!folder.path().join("out").exists());
}
