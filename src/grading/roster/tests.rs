use std::io::{Cursor, Write};

use super::*;
use crate::arena::host::Code;
use crate::arena::seat::Contender;
use crate::grading::{ClassList, Upload};

const AGENT: &str = "class Agent:\n  def act(self, seen): pass\n";

/// A path may end in `*` for an agent, `?` for a misspelt one, `!` for a function, and `<a,b` for what it imports.
fn content(listed: &str) -> (&str, Vec<u8>) {
    let (marked, imports) = listed.split_once('<').unwrap_or((listed, ""));
    let body = match marked.chars().last() {
        Some('*') => AGENT.to_owned(),
        Some('?') => AGENT.replace("class Agent", "class Agnet"),
        Some('!') => "def is_safe(): pass\n".to_owned(),
        _ if marked.contains("blank") => " \n".to_owned(),
        _ if marked.contains("huge") => " ".repeat(6 << 20),
        _ => "x = 1\n".to_owned(),
    };
    let imports = if imports.is_empty() { String::new() } else { format!("import {imports}\n") };
    (marked.trim_end_matches(['*', '?', '!']), (imports + &body).into_bytes())
}

fn zipped(files: impl IntoIterator<Item = (impl ToString, Vec<u8>)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let options = zip::write::SimpleFileOptions::default()
            .compression_method(zip::CompressionMethod::Stored);
        zip.start_file(name.to_string(), options).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn unpacked<'a>(files: impl IntoIterator<Item = (&'a str, Vec<u8>)>) -> Vec<File> {
    let (mut upload, class) = (Upload::default(), zipped(files));
    upload.add("class.zip", class.len() as u64, Cursor::new(class)).unwrap();
    upload.into_files(&["is_safe".to_owned()]).unwrap()
}

fn roster_of<'a>(files: impl IntoIterator<Item = (&'a str, Vec<u8>)>) -> Roster {
    Roster::by_layout(&unpacked(files)).unwrap()
}

fn files(listed: &str) -> Vec<File> {
    unpacked(listed.split(" | ").map(content))
}

fn roster(listed: &str) -> Roster {
    Roster::by_layout(&files(listed)).unwrap()
}

/// Each as `name/id: the files that it is run with`, the main one first, or the key of its problem.
fn describe(roster: &Roster) -> Vec<String> {
    let each = |entrant: Entrant| {
        let what = match &entrant.player {
            Contender::Program(Code::Files { main, files }) => {
                let others = files.iter().map(|file| &file.path).filter(|&path| path != main);
                [main].into_iter().chain(others).cloned().collect::<Vec<_>>().join(" ")
            }
            _ => entrant.problem().unwrap().key().to_string(),
        };
        let guess = if entrant.notes.iter().any(|note| note.key() == "grade-guessed") {
            " (guess)"
        } else {
            ""
        };
        format!(
            "{}/{}{}: {what}{guess}",
            entrant.name,
            entrant.id,
            if entrant.is_late { " late" } else { "" }
        )
    };
    roster.entrants(None).into_iter().map(each).collect()
}

#[track_caller]
fn assert_sorted(listed: &str, expected: &[&str]) {
    assert_eq!(describe(&roster(listed)), expected);
}

#[test]
fn canvas_names_give_one_row_for_each_student() {
    assert_sorted(
        "li_12_900_agent-1.py*<util | li_12_901_util-0b6f1c52-7d1e-4a39-9c44-2e8a5f0d7b13.py | li_12_902_report.pdf | \
         wu_LATE_13_903_my_ai.py* | wu_LATE_13_904_random_agent.py* | yu_14_text.html | index.html",
        &[
            "li/12: agent.py util.py",
            "wu/13 late: my_ai.py random_agent.py (guess)",
            "yu/14: grade-no-code",
        ],
    );
    assert_sorted(
        "LATE_anon_aB3_1_a.py* | anon_123_2_a.py* | 7_3_a.py*",
        &["7/7: a.py", "anon_123/: a.py", "anon_aB3/ late: a.py"],
    );
    assert_sorted(
        "li_1_5_agent.py* | li_1_9_agent-1.py* | wu_2_6_a.py*",
        &["li/1: agent.py earlier/5/agent.py (guess)", "wu/2: a.py"],
    );
    assert_sorted(
        "li_1_2_v1.py* | li_1_3_v2.py* | wu_4_5_v1.py* | yu_6_7_v2.py*",
        &["li/1: agent-ambiguous", "wu/4: v1.py", "yu/6: v2.py"],
    );
}

#[test]
fn names_that_only_look_like_canvas_need_a_list() {
    for lookalike in [
        "hw_1_2023_li.py* | hw_1_2024_wu.py?",
        "hw_1_2023_agent.py! | hw_1_2024_agent.py!",
        "lab_3_2023_li/agent.py* | lab_3_2024_wu/agent.py*",
        "21_2023_li.py* | 21_2024_wu.py* | 22_2025_yu.py* | 23_2026_xu.py*",
    ] {
        let refusal = Roster::by_layout(&files(lookalike)).err();
        assert_eq!(refusal.unwrap().key(), "grade-needs-list", "{lookalike}");
    }
}

#[test]
fn a_function_may_lie_in_a_file_of_its_own() {
    let class =
        roster("li_1_2_my.py* | li_1_3_logic.py! | wu_4_5_my.py* | wu_4_6_logic.py! | wu_4_7_x.js");
    assert_eq!(describe(&class), ["li/1: my.py logic.py", "wu/4: my.py logic.py"]);
    assert_eq!(class.entrants(None)[0].function_files["is_safe"], "logic.py");
    assert_sorted("agent.py*<logic | logic.py!", &["class/: agent.py logic.py"]);
}

#[test]
fn moodle_blackboard_and_gradescope_give_names_and_ids() {
    assert_sorted(
        "A B_1_assignsubmission_file/agent.py* | A B_1_assignsubmission_onlinetext/onlinetext.html | \
         A B_2_assignsubmission_file_agent.py* | 丙_3_assignsubmission_onlinetext_/onlinetext.html",
        &["A B/1: agent.py", "A B/2: agent.py", "丙/3: grade-no-code"],
    );
    let agent = || AGENT.as_bytes().to_vec();
    let blackboard = roster_of([
        ("HW_1_a_b_尝试_2026-03-01-10-00-00_agent.py", agent()),
        ("HW_1_a_b_尝试_2026-03-02-09-00-00_mine.py", agent()),
        ("HW_1_a_b_尝试_2026-03-02-09-00-00.txt", "姓名：甲 (a_b)\n".into()),
    ]);
    assert_eq!(describe(&blackboard), ["甲/a_b: mine.py earlier/20260301100000/agent.py (guess)"]);
    let list =
        "submission_7:\n  :submitters:\n  - :name: A\n    :sid: '007'\n  - :name: B\n    :sid: 8\n";
    let gradescope = roster_of([
        ("export/submission_7/agent.py", agent()),
        ("export/submission_metadata.yml", list.into()),
    ]);
    assert_eq!(describe(&gradescope), ["A, B/007, 8: agent.py"]);
    assert_eq!(
        roster("one/a_1_2_x.py* | one/b_3_4_x.py* | two/c_5_6_x.py* | two/d_7_8_x.py*")
            .entrants(None)
            .len(),
        4
    );
}

#[test]
fn clutter_is_no_fault_and_a_backup_never_runs_for_a_broken_agent() {
    assert_sorted(
        "hw/a/agent.py* | hw/a/huge.pdf | hw/a/env/pyvenv.cfg | hw/a/env/bin/huge.py | hw/a/.git/x.py | __MACOSX/hw/a/._agent.py | \
         hw/b/agent.py? | hw/b/agent_old.py* | hw/c/agent (1).py*<util | hw/c/util (2).py | hw/d/venv/agent.py* | \
         hw/e/agent.py* | hw/e/huge.py | hw/f/one.py* | hw/f/two.py* | hw/g/ai.cpp | hw/g/plot.py | hw/README.txt | ../out.py*",
        &[
            "a/: agent.py",
            "b/: agent.py agent_old.py (guess)",
            "c/: agent (1).py util.py",
            "d/: grade-no-code",
            "e/: grade-code-too-large",
            "f/: agent-ambiguous",
            "g/: grade-other-language",
        ],
    );
}

#[test]
fn an_empty_file_is_not_run() {
    assert_sorted(
        "a/blank.py | b/agent.py* | b/blank.py | blank.py",
        &["a/: grade-empty-file", "b/: agent.py blank.py", "blank.py/: grade-empty-file"],
    );
}

#[test]
fn one_students_folder_is_no_class() {
    assert_sorted("ann/src/agent.py*", &["ann/: agent.py"]);
    assert_sorted(
        "agent.py*<lib | lib/x.py | test_it.py<agent | report.pdf",
        &["class/: agent.py lib/x.py test_it.py"],
    );
    assert_eq!(roster("agent.py* | bob.py? | cy.py").entrants(None).len(), 3);
}

#[test]
fn no_students_file_reaches_another() {
    let class = roster(
        "a.py*<copy,util,c | b.py* | b.pdf | c.py? | copy.py | util.py<deep | deep.py | d/agent.py*<util | d/util.py | e.pdf",
    );
    assert_eq!(
        describe(&class),
        [
            "a.py/: a.py util.py deep.py",
            "b.py/: b.py",
            "c.py/: c.py",
            "copy.py/: copy.py",
            "d/: agent.py util.py",
            "e.pdf/: grade-no-code"
        ]
    );
    assert!(class.notes[0].to_string().contains("deep.py, util.py"));
}

#[test]
fn a_broken_or_crowded_zip_costs_only_its_own_row() {
    let many = |extension: &str| {
        zipped(
            (0..60_000)
                .map(|number| (format!("{number}.{extension}"), Vec::new()))
                .chain([("agent.py".to_owned(), AGENT.into())]),
        )
    };
    let class = roster_of([
        ("a.zip", many("py")),
        ("b.zip", many("txt")),
        ("c.zip", b"cut".into()),
        ("d.ipynb", b"{".into()),
        ("e.py", b"def is_safe(): pass".into()),
    ]);
    let all = class.entrants(None);
    let problems: Vec<_> = all.iter().map(|one| one.problem().map_or("", Message::key)).collect();
    assert_eq!(problems, ["grade-too-many-files", "", "grade-unreadable", "grade-unreadable", ""]);
}

#[test]
fn the_instructor_can_correct_a_guess() {
    let mut class = roster("li_1_2_agent.py* | li_1_3_v2.py* | wu_4_5_agent.py*");
    assert_eq!(
        [class.choose(Some("1"), "V2.py"), class.choose(Some("nobody"), "v2.py")],
        [Ok(1), Ok(0)]
    );
    assert_eq!(describe(&class)[0], "li/1: v2.py agent.py");
    assert_eq!(class.choose(None, "agent.py"), Ok(2));
    assert_eq!(class.choose(Some("wu"), "v2.py").unwrap_err().key(), "grade-no-such-file");
}

fn matched(list: &str, listed: &str) -> (ClassList, Roster) {
    let list = ClassList::read(list.as_bytes()).unwrap();
    let roster = Roster::by_list(&files(listed), &list, &Settled::new(), |_| None).unwrap();
    (list, roster)
}

#[track_caller]
fn assert_matched(list: &str, listed: &str, expected: &[&str]) {
    assert_eq!(describe(&matched(list, listed).1), expected);
}

#[test]
fn a_list_gives_files_to_people_in_any_layout() {
    assert_matched(
        "ID,Name\n20231001,林小舟\n20231002,Ada Verne\n20231003,Bo Quill\n20231004,Cy Long",
        "hw/one/2301_20231001_林小舟_agent.py*<util | hw/one/2301_20231001_林小舟_util.py | \
         hw/one/7-2 - Ada Verne - Mar 1, 2026 - my.py* | hw/two/Quill, Bo(bq)/Submission/a.py*<base | \
         hw/two/longcy_12_34_agent-1.py* | hw/two/who.py* | hw/base.py? | hw/index.html",
        &[
            "Ada Verne/20231002: Mar 1, 2026/my.py",
            "Bo Quill/20231003: Submission/a.py base.py",
            "Cy Long/20231004: agent.py",
            "two/who.py/: grade-unmatched",
            "林小舟/20231001: agent.py util.py",
        ],
    );
}

#[test]
fn what_a_list_leaves_in_doubt_is_not_run() {
    assert_matched(
        "Name\nAda Verne\nBo Quill\nCy Long\nDi Marsh",
        "Ada Verne/a.py* | Ada Verne, Bo Quill.py* | Cy Long 1.py* | Cy Long 2.py* | \
         Di Marsh_1_assignsubmission_file/a.py* | Di Marsh_2_assignsubmission_file/a.py*",
        &[
            "Ada Verne/: grade-might-own",
            "Ada Verne, Bo Quill.py/: grade-unmatched",
            "Cy Long/: agent-ambiguous",
            "Di Marsh_1_assignsubmission_file/: grade-unmatched",
            "Di Marsh_2_assignsubmission_file/: grade-unmatched",
        ],
    );
}

#[test]
fn whoever_may_own_a_file_is_not_absent_and_has_no_file_to_choose_yet() {
    let files = "Wang Xiao Ming.py* | Bo Quill.py* | Bo Quill Jr.py*";
    let (list, roster) = matched("Name\nWang Xiao\nBo Quill\nCy Long", files);
    assert!(
        list.absence(&roster.entrants(None)).unwrap().to_string().ends_with("include Cy Long.")
    );
    assert!(roster.choices().all(|(files, _)| files.is_empty()));
}

#[test]
fn a_platforms_number_counts_only_where_it_is_the_persons() {
    assert_matched(
        "Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 5,Ada,Team_A,,9\n\
         Participant 6,Bo,Team_A,,9\nParticipant 7,Cy,Default group,,9\nParticipant 8,,,,9",
        "Team A_7_assignsubmission_file/a.py* | Default group_assignsubmission_file/b.py* | \
         Participant_8_assignsubmission_file/c.py* | Team B_5_assignsubmission_file/d.py*",
        &[
            "Ada, Bo/Participant 5, Participant 6: a.py",
            "Cy/Participant 7: b.py",
            "Participant 8/Participant 8: c.py",
            "Team B_5_assignsubmission_file/: grade-unmatched",
        ],
    );
    assert_matched(
        "Student,ID,Section\nLee 2,102,A\nNed,2,A\nAda,9003,A",
        "lee_2_102_9002_a.py* | gone_55_9003_a.py* | ned_56_9004_a.py* | submission_9003/b.py*",
        &[
            "Ada/9003: b.py",
            "gone_55_9003_a.py/: grade-unmatched",
            "Lee 2/102: a.py",
            "ned_56_9004_a.py/: grade-unmatched",
        ],
    );
}
