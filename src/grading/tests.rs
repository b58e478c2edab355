use std::cell::Cell;
use std::collections::VecDeque;
use std::rc::Rc;

use serde_json::json;

use super::entrant::Platform;
use super::*;
use crate::arena::host::{Code, Host, Process, Silence, SourceFile};
use crate::arena::seat::Contender;
use crate::kernel::{Message, msg};

const TELL: fn(&Message) -> String = Message::to_string;

fn read(text: &str) -> Result<Assignment, Message> {
    Assignment::read(text.as_bytes(), &TELL)
}

/// Its agents climb at once, after so many have been late. Below 0, none can be started.
#[derive(Clone)]
struct Climbers(Rc<Cell<i32>>);
struct Climber(Climbers, VecDeque<String>);

impl Host for Climbers {
    type Process = Climber;

    async fn start(&self, _: &Code) -> Result<Climber, Message> {
        if self.0.get() < 0 {
            Err(msg!("agent-no-sandbox"))
        } else {
            Ok(Climber(self.clone(), VecDeque::new()))
        }
    }
}

impl Process for Climber {
    fn send(&mut self, line: String) {
        self.1.push_back(line);
    }

    fn start_clock(&mut self, _: f64) {}

    async fn receive(&mut self) -> Result<String, Silence> {
        let late = &self.0.0;
        if self.1.pop_front().unwrap().contains("observe")
            && late.replace((late.get() - 1).max(0)) > 0
        {
            return Err(Silence::Late);
        }
        Ok(r#""climb""#.to_owned())
    }
}

fn student(name: &str, code: &str) -> Entrant {
    let files = vec![SourceFile { path: "agent.py".into(), bytes: code.into() }];
    let player = Contender::Program(Code::Files { main: "agent.py".into(), files });
    Entrant {
        is_submitted: true,
        file: Some("agent.py".into()),
        ..Entrant::new(name.to_owned(), player)
    }
}

fn grader(students: Vec<Entrant>) -> Grader {
    let questions = json!([{ "kind": "performance", "games": 3, "value": -1, "points": 2.5 }, { "kind": "performance", "games": 3, "against": "logic" }]);
    let assignment = read(
        &json!({ "title": "<Caves>", "game": "wumpus", "seed": 15, "questions": questions })
            .to_string(),
    );
    Grader::new(Plan::of(assignment.unwrap()), students).unwrap()
}

fn on_seed(seed: u32, mut plan: Plan) -> Plan {
    plan.conditions.seed = seed;
    plan
}

/// Gives the journal's lines.
fn run(grader: &mut Grader, late: i32) -> Result<Vec<String>, Message> {
    let (host, mut lines) = (Climbers(Rc::new(late.into())), Vec::new());
    while let Some(job) = grader.take() {
        pollster::block_on(job.run(&host, |progress| lines.extend(grader.record(progress).1)))?;
    }
    Ok(lines)
}

#[test]
fn a_timeout_counts_only_when_it_happens_again_alone_and_a_fault_of_the_host_never() {
    for (late, forfeits) in [(1, 0), (2, 1)] {
        let mut grader = grader(vec![student("a", "")]);
        run(&mut grader, late).unwrap();
        assert_eq!(grader.rows(&TELL)[0].standing.forfeits, forfeits);
    }
    let mut both = grader(vec![student("a", ""), student("b", "")]);
    let jobs: Vec<Job> = std::iter::from_fn(|| both.take()).collect();
    for (job, late) in jobs.iter().zip([0, 1, 0]) {
        assert!(both.take().is_none(), "a doubted job waits for the others");
        pollster::block_on(
            job.run(&Climbers(Rc::new(late.into())), |progress| drop(both.record(progress))),
        )
        .unwrap();
    }
    assert!(both.take().unwrap().is_alone);

    let mut stopped = grader(vec![student("a", "")]);
    assert_eq!(run(&mut stopped, -1).unwrap_err().key(), "agent-no-sandbox");
    assert_eq!((stopped.rows(&TELL)[0].points, stopped.files(&TELL).len()), (None, 1));
}

#[test]
fn grading_resumes_what_is_unchanged() {
    let mut first = grader(vec![student("a", ""), student("b", "")]);
    let lines = run(&mut first, 0).unwrap();
    let mut second = grader(vec![student("a", ""), student("b", "changed")]);
    assert_eq!(second.resume(lines.iter().map(String::as_str).chain([&lines[2][..40]])), 2);
    assert_eq!(
        second.rows(&TELL).iter().map(|row| row.points).collect::<Vec<_>>(),
        [Some(2.5), None]
    );
    assert_eq!(run(&mut second, 0).unwrap().len(), 1);
}

#[test]
fn feedback_names_no_secret_seed_and_a_group_has_a_line_for_each_member() {
    let members = vec![("A".into(), "1".into()), ("B".into(), "2".into())];
    let group = Entrant { members, platform: Some(Platform::Gradescope), ..student("ab", "") };
    let mut grader = Grader::new(on_seed(918_270, grader(vec![]).plan), vec![group]).unwrap();
    let lines = run(&mut grader, 99).unwrap();
    assert_eq!(lines.len(), 1, "only the baseline is kept, since nothing of the group's worked");
    let files: std::collections::BTreeMap<_, _> = grader.files(&TELL).into_iter().collect();
    assert!(files["canvas.csv"].ends_with("A,,1,,,0\nB,,2,,,0\n"));
    for file in ["feedback/ab.html", "gradescope/ab/results.json"] {
        assert!(
            files[file].contains("forfeited 3") && !files[file].contains("91827"),
            "{}",
            files[file]
        );
    }
}

#[test]
fn gradebooks_have_what_their_platforms_match_on_and_names_stay_text() {
    let from = |platform, name, id: &str| Entrant {
        platform: Some(platform),
        id: id.to_owned(),
        ..student(name, "")
    };
    let mut grader = grader(vec![
        from(Platform::Canvas, "=1+1", "101"),
        from(Platform::Moodle, "<b>张三", "201"),
        from(Platform::Gradescope, "../x", "007"),
    ]);
    run(&mut grader, 0).unwrap();
    let files: std::collections::BTreeMap<_, _> = grader.files(&TELL).into_iter().collect();
    assert_eq!(
        files["canvas.csv"],
        "Student,ID,SIS User ID,SIS Login ID,Section,<Caves>\n    Points Possible,,,,,3.5\n'=1+1,101,,,,2.5\n<b>张三,,,,,2.5\n../x,,007,,,2.5\n"
    );
    assert!(files["moodle.csv"].starts_with("Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments\nParticipant 201,<b>张三,2.5,3.5,-,"));
    assert!(
        files["grades.csv"].starts_with("\u{feff}name,id,points,max_points,Q1 ")
            && files["grades.csv"].contains(r#"../x,"=""007""",2.5,3.5,2.5,0,"#)
    );
    let page = &files["feedback/_b_张三.html"];
    assert!(page.contains("&lt;b&gt;张三 · 2.5 of 3.5") && !page.contains("<Caves>"));
    let results: serde_json::Value =
        serde_json::from_str(&files["gradescope/___x/results.json"]).unwrap();
    assert_eq!(
        [&results["score"], &results["tests"][1]["score"], &results["tests"][1]["max_score"]],
        [2.5, 0.0, 1.0]
    );
}

#[test]
fn an_assignment_reads_alike_as_a_file_a_link_or_typed() {
    for name in ready::NAMES {
        let ready =
            read(&format!("https://example.org/lab.html?assignment={name}&lang=zh")).unwrap();
        let (file, hash) = (ready.to_file(), ready.to_hash());
        let utf16: Vec<u8> = format!("\u{feff}{}", file.replace('\n', "\r\n"))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        assert_eq!(Assignment::read(&utf16, &TELL).unwrap().to_file(), file);
        assert_eq!(
            read(&format!("Homework:\nlab.html{}\r\n{}\n", &hash[..70], &hash[70..]))
                .unwrap()
                .to_file(),
            file
        );
        assert_eq!(read(&hash[..hash.len() - 5]).unwrap_err().key(), "grade-link-damaged");
    }
    let typed = r#"{"Game": "Othello", "options": {"opening": 4}, "Questions": [{"Kind": "Position", "position": "f5", "moves": "D6, f4"}]}"#;
    assert_eq!(read(typed).unwrap().game, "othello");
    for (from, to, named) in [
        ("D6", "a1", "Question 1"),
        ("moves", "mvoes", "mvoes"),
        ("\"Game\"", "\"version\": 3, \"game\"", "newer"),
        ("4}", "99}", "opening"),
    ] {
        assert!(read(&typed.replace(from, to)).unwrap_err().to_string().contains(named), "{to}");
    }
}

#[test]
fn the_links_of_both_versions_open() {
    for (fixture, title) in [
        (include_str!("../../tests/fixtures/stored-v1.json"), "<b>Caves</b>"),
        (include_str!("../../tests/fixtures/assignment-v2.json"), "Endgames"),
    ] {
        let fixture: serde_json::Value = serde_json::from_str(fixture).unwrap();
        let assignment = read(fixture["assignment"].as_str().unwrap()).unwrap();
        assert!(
            assignment.title == title
                && assignment.questions.len() > 1
                && assignment.starters.len() == 1
        );
    }
}

#[test]
fn seeds_that_students_have_seen_are_warned_of() {
    let warns = |seed| on_seed(seed, Plan::of(read("logic").unwrap())).seed_warning().is_some();
    assert_eq!(
        [0, 999, 1000, 999_500, 1_000_000, 918_273].map(warns),
        [true, true, false, true, true, false]
    );
}
