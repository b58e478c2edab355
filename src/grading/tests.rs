use std::cell::Cell;
use std::collections::VecDeque;
use std::rc::Rc;

use serde_json::json;

use super::*;
use crate::arena::host::{Code, Host, Process, Silence, SourceFile};
use crate::arena::seat::Contender;
use crate::arena::statistics::Played;
use crate::kernel::{Message, msg};

pub(super) const TELL: fn(&Message) -> String = Message::to_string;

pub(super) fn read(text: &str) -> Result<Assignment, Message> {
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
    fn send(&mut self, request: &serde_json::Value) {
        self.1.push_back(request.to_string());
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
pub(super) fn run(grader: &mut Grader, late: i32) -> Result<Vec<String>, Message> {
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
    assert_eq!((stopped.rows(&TELL)[0].points, stopped.files(None, &TELL).len()), (None, 1));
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
fn feedback_names_no_secret_seed() {
    let group = student("ab", "");
    let mut grader = Grader::new(on_seed(918_270, grader(vec![]).plan), vec![group]).unwrap();
    let lines = run(&mut grader, 99).unwrap();
    assert_eq!(lines.len(), 1, "only the baseline is kept, since nothing of the group's worked");
    let files: std::collections::BTreeMap<_, _> = grader.files(None, &TELL).into_iter().collect();
    for file in ["feedback/ab.html", "gradescope/ab/results.json"] {
        assert!(
            files[file].contains("forfeited 3") && !files[file].contains("91827"),
            "{}",
            files[file]
        );
    }
}

#[test]
fn names_stay_text_and_no_gradebook_is_made_up() {
    let with_id = |name, id: &str| Entrant { id: id.to_owned(), ..student(name, "") };
    let mut grader =
        grader(vec![with_id("=1+1", "101"), with_id("<b>张三", "201"), with_id("../x", "007")]);
    run(&mut grader, 0).unwrap();
    let files: std::collections::BTreeMap<_, _> = grader.files(None, &TELL).into_iter().collect();
    assert_eq!(files.keys().filter(|path| path.ends_with(".csv")).count(), 1);
    assert!(files["grades.csv"].contains("\n'=1+1,101,"));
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

/// The sheet and the keys of the notes. Each of these submissions earns 2.5 of 3.5.
fn filled(
    sheet: &str,
    column: Option<&str>,
    is_regrading: bool,
    owners: &[&[usize]],
) -> (String, Vec<String>) {
    let list = ClassList::read(sheet.as_bytes()).unwrap();
    let by = |people: &&[usize]| Entrant { people: list.labels(people), ..student("a", "") };
    let mut grader = grader(owners.iter().map(by).collect());
    run(&mut grader, 0).unwrap();
    let gradebook = Gradebook::new(&list, Some("Caves"), column, is_regrading).unwrap();
    let filled = gradebook.fill(&grader.rows(&TELL), "=Caves");
    (filled.csv, filled.notes.iter().map(|note| note.key().to_owned()).collect())
}

#[test]
fn a_worksheet_is_filled_on_its_own_scale_and_loses_nothing() {
    let sheet = |marks: [&str; 3]| {
        format!(
            "\u{feff}Identifier;Full name;Grade;Maximum Grade;Last modified (grade);Feedback comments\n\
             Participant 1;Ada;{};100,00;-;- Lovely\nParticipant 2;Bo;{};100,00;Monday;Late\n\
             Participant 3;Cy;{};100,00;-;\n",
            marks[0], marks[1], marks[2]
        )
    };
    let before = sheet(["", "7,00", ""]);
    let (kept, notes) = filled(&before, None, false, &[&[0, 1]]);
    assert_eq!((kept, &*notes[1]), (sheet(["71,43", "7,00", ""]), "grade-mark-kept"));
    let (replaced, notes) = filled(&before, None, true, &[&[0, 1]]);
    assert_eq!((replaced, &*notes[1]), (sheet(["71,43", "71,43", ""]), "grade-mark-replaced"));
    assert!(filled(&before, None, false, &[&[2]]).0.contains("71,43;100,00;-;<p>2. "));
    let (twice, notes) = filled(&before, None, false, &[&[0], &[0, 1]]);
    assert_eq!((twice, &*notes[1]), (before, "grade-several-submissions"));
}

#[test]
fn the_column_is_chosen_and_never_guessed() {
    let canvas =
        "Student,ID,Section,HW 1 (7),HW 10 (8),Total\nPoints Possible,,,7,14,(read only)\n";
    let quiz = "Student,ID,Section,Quiz (7)\nPoints Possible,,,7\n";
    for (sheet, column, last_row) in [
        (format!("{canvas}Ada,1,A,,,0"), Some("hw 1"), "Ada,1,A,5,,0"),
        (format!("{canvas}Ada,1,A,,,0"), Some("HW 10 (8)"), "Ada,1,A,,10,0"),
        ("Username,HW [Total Pts: 35 Score] |9\nada,Needs Grading".to_owned(), None, "ada,25"),
        ("Name,HW Points Grade <Numeric MaxPoints:70>\nAda,".to_owned(), Some("HW"), "Ada,50"),
        ("Name,HW 2 Points Grade <Numeric MaxPoints:70>\nAda,".to_owned(), None, "Ada,50"),
        ("Name,Score (Out of 70)\nAda,".to_owned(), None, "Ada,50"),
        ("Name,HW 2 (70 pts)\nAda,".to_owned(), None, "Ada,50"),
        ("Name,成绩（满分：70）\nAda,".to_owned(), None, "Ada,50"),
        (format!("{quiz}Ada,1,A,"), None, "Ada,1,A,5"),
        (format!("{quiz}Ada,1,A,\nBo,2,A,4"), Some("Quiz"), "Ada,1,A,5\nBo,2,A,4"),
        (canvas.replace("HW 10", "caves") + "Ada,1,A,,,0", None, "Ada,1,A,,10,0"),
        ("Name,Grade\nAda,\nBo,1".to_owned(), None, "Ada,2.5\nBo,1"),
        ("No.,Name,Grade\n1,Ada,".to_owned(), None, "1,Ada,2.5"),
        ("姓名,作业1,作业2\nAda,88,".to_owned(), None, "Ada,88,,2.5"),
        ("姓名,作业1,作业2\nAda,88,".to_owned(), Some("作业2"), "Ada,88,2.5"),
        ("Name,Room\n=Ada".to_owned(), None, "Name,Room,'=Caves\n'=Ada,,2.5"),
    ] {
        let csv = filled(&sheet, column, false, &[&[0]]).0;
        assert!(csv.trim_end().ends_with(last_row), "{csv}");
    }
    let on_a_scale = "Identifier,Grade,Scale,Last modified (grade)\nParticipant 1,,Good,-";
    for (sheet, column, key) in [
        (&*format!("{canvas}Ada,1"), None, "grade-which-column"),
        (&format!("{canvas}Ada,1"), Some("HW"), "grade-no-such-column"),
        (&format!("{canvas}Ada,1"), Some("Total"), "grade-no-scale"),
        (&format!("{quiz}Ada,1,A,\nBo,2,A,4"), None, "grade-which-column"),
        ("Username,Quiz [Total Pts: 35 Score] |9\nada,\nbo,EX", None, "grade-which-column"),
        ("Name,Midterm (out of 50),HW 5\nAda,,", None, "grade-which-column"),
        ("Name,HW 1,HW 2,Grade\nAda,1,,\nBo,2,,2", None, "grade-which-column"),
        (on_a_scale, None, "grade-no-scale"),
    ] {
        let list = ClassList::read(sheet.as_bytes()).unwrap();
        assert_eq!(Gradebook::new(&list, Some("Caves"), column, false).err().unwrap().key(), key);
    }
}

#[test]
fn later_work_takes_the_place_of_the_same_peoples_unless_it_cannot_be_run() {
    let by = |people: &str| Entrant {
        people: people.chars().map(String::from).collect(),
        ..student(people, "")
    };
    let empty = Contender::Unusable(msg!("grade-empty-file", file = "agent.py"));
    let mut batch = Batch::default();
    batch.entrants = vec![by("a"), by("b"), Entrant { player: empty, ..by("d") }];
    let mut earlier = vec![by("a"), by("bc"), by("d"), by("e")];
    earlier.retain_mut(|entrant| batch.spares(entrant));
    let people = |all: &[Entrant]| all.iter().map(|one| one.people.concat()).collect::<Vec<_>>();
    assert_eq!(people(&earlier), ["c", "d", "e"]);
    assert_eq!(people(&batch.entrants), ["a", "b", ""]);

    let unsettled = |origin| Entrant {
        candidates: Some(Vec::new()),
        origins: [origin].into(),
        ..student("homework.py", "")
    };
    batch.entrants = vec![unsettled(1)];
    assert_eq!([1, 2].map(|origin| batch.spares(&mut unsettled(origin))), [false, true]);
}

#[test]
fn a_tie_with_a_threshold_passes_and_a_near_miss_does_not_read_as_one() {
    let feedback = |wins: usize, games: usize, value: f64| {
        let question =
            json!({ "kind": "performance", "games": games, "measure": "wins", "value": value });
        let mut grader = Grader::new(
            Plan::of(
                read(&json!({ "game": "wumpus", "questions": [question] }).to_string()).unwrap(),
            ),
            vec![student("a", "")],
        )
        .unwrap();
        let game = |at| Played { score: 0, steps: 1, sign: if at < wins { 1 } else { -1 } };
        grader.slots[0].outcomes[0].games.played = (0..games).map(game).collect();
        grader.slots[0].status = grader::Status::Done;
        let mark = grader.marks(0, &TELL).remove(0);
        (mark.passed, mark.feedback)
    };
    for wins in (1..1000).step_by(13) {
        assert_eq!(feedback(wins, 1000, wins as f64 / 10.0).0, Some(true), "{wins}");
    }
    let (passed, text) = feedback(5, 12, 41.7);
    assert!(passed == Some(false) && text.contains("41.67"), "{text}");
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

#[test]
fn a_comment_in_an_assignment_is_named_with_its_line() {
    let json = "{\n\"game\": \"snake\",\n\"questions\": []\n}";
    for (text, line) in [
        (format!("// Week 3\n{json}"), 1),
        (format!("\n#assignment 3\n{json}"), 2),
        (json.replace(",\n", ", /* for now */\r\n"), 2),
        (format!("{json}\n# the end"), 5),
    ] {
        let message = read(&text).unwrap_err().to_string();
        assert!(
            message.starts_with(&format!("Line {line},")) && message.contains("no comments"),
            "{message}"
        );
    }
}
