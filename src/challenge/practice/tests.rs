use super::PracticeCommand::*;
use super::*;
use crate::kernel::problem::Key;
use crate::store::memory::Memory;
use crate::store::practice::KeptPractice;

/// The commands that answer the open question.
pub(crate) fn answering(practice: &Practice, is_right: bool) -> Vec<PracticeCommand> {
    let own = practice.answers.as_ref().unwrap();
    let Item::Dealt(problem) = practice.set.item(&own.student, own.round, own.count()) else {
        return vec![GiveUp, GiveUp, Next];
    };
    let fitting = (0..).zip(problem.key.choices()).filter(|(_, one)| one.is_right == is_right);
    let mut commands: Vec<_> = match problem.key {
        Key::Number(value) | Key::Chance(value) => {
            vec![Type((value + if is_right { 0.0 } else { 200.0 }).to_string())]
        }
        _ => fitting.map(|(index, _)| Choose(index)).collect(),
    };
    commands.extend([Check, Next]);
    commands
}

/// Answers a whole round, with so many right, after any that is finished.
pub(crate) fn play_round(practice: &mut Practice, right: usize) {
    practice.handle(NewRound).unwrap();
    for index in 0..practice.set.len() {
        for command in answering(practice, index < right) {
            practice.handle(command).unwrap();
        }
    }
}

fn practice(name: &str, student: Option<&str>) -> Practice {
    Practice::new(Set::new(name, "").unwrap(), student).unwrap()
}

fn standing(practice: &Practice) -> (u32, usize, usize, usize) {
    let total = practice.view().total.unwrap();
    (total.round, total.answered, total.score, total.best)
}

#[test]
fn the_working_is_withheld_until_the_one_answer_that_counts() {
    let mut practice = practice("logic", Some("7"));
    assert!(practice.view().problem.unwrap().solution.is_none());
    assert_eq!(practice.handle(Check).unwrap_err().key(), "set-error-choose");
    for command in [Next, Review(0), NewRound, GiveUp, Choose(99), Leave] {
        practice.handle(command).unwrap();
    }
    assert_eq!(standing(&practice), (1, 0, 0, 0));
    let (mut wrong, right) = (answering(&practice, false), answering(&practice, true));
    wrong.pop();
    wrong.into_iter().for_each(|command| practice.handle(command).unwrap());
    assert!(practice.view().problem.unwrap().solution.is_some());
    right.into_iter().for_each(|command| practice.handle(command).unwrap());
    assert_eq!(standing(&practice), (1, 1, 0, 0));
}

#[test]
fn the_first_round_and_the_best_are_kept_however_many_follow() {
    for topic in topics() {
        let mut practice = practice(topic.name, Some("7"));
        [1, 2, 4, 3, 0].into_iter().for_each(|right| play_round(&mut practice, right));
        assert_eq!(standing(&practice), (5, 5, 0, 4));
        let answers = practice.answers.unwrap();
        assert_eq!(Vec::from_iter(answers.rounds().map(|(round, _)| round)), [1, 3, 5]);
    }
}

#[test]
fn loaded_answers_are_judged_anew_and_must_be_this_students_to_this_set() {
    let mut first = practice("search", Some("Ab 12"));
    play_round(&mut first, 2);
    let file = first.answers.unwrap().to_json();
    let mut again = practice("search", Some(" ａb12"));
    again.load(&file.replace("false", "true")).unwrap();
    assert_eq!(standing(&again), (1, 5, 2, 2));
    for (name, student, text, problem) in [
        ("search", "13", &*file, "set-error-other-student"),
        ("logic", "ab12", &file, "set-error-other"),
        ("search", "ab12", &file[..file.len() / 2], "set-error-damaged"),
        ("search", "ab12", &file.replace("\"version\":1", "\"version\":2"), "set-error-newer"),
        ("search", "ab12", &file.replace("Ab 12", &"Ab 12".repeat(30)), "set-error-damaged"),
        ("search", "ab12", "{}", "set-error-format"),
    ] {
        assert_eq!(practice(name, Some(student)).load(text).unwrap_err().key(), problem);
    }
}

#[test]
fn a_reload_goes_on_a_new_visit_is_asked_and_two_tabs_answer_once() {
    let memory = Memory::default();
    let open = |tab: &Memory| KeptPractice::open(practice("learning", None), Some(tab.store()));
    let answer = |kept: &mut KeptPractice, is_right| {
        let commands = answering(&kept.practice, is_right);
        commands.into_iter().for_each(|command| kept.handle(command).unwrap());
    };
    let mut first = open(&memory);
    first.handle(Student("ann".into())).unwrap();
    answer(&mut first, true);
    assert_eq!(standing(&open(&memory).practice), (1, 1, 1, 1));

    let mut second = open(&memory.new_tab());
    assert!(second.practice.answers.is_none());
    for (student, answered) in [("bob", 0), ("ANN", 1)] {
        second.handle(Leave).unwrap();
        second.handle(Student(student.into())).unwrap();
        assert_eq!(standing(&second.practice).1, answered);
    }
    second.handle(Next).unwrap();
    answer(&mut second, false);
    answer(&mut first, true);
    assert_eq!(standing(&first.practice), (1, 2, 1, 1));
}

#[test]
fn a_set_is_found_in_a_link_and_in_either_kind_of_code() {
    let own = "game=othello&load=f5d6&question=A+%26+B%3F&answer=moves%3Ac3";
    let set = Set::new("logic", &format!("{own}|{own}")).unwrap();
    let query = form_urlencoded::Serializer::new(String::new())
        .extend_pairs([("practice", "Logic"), ("exercises", &format!("{own}|{own}"))])
        .finish();
    for text in [
        format!("https://example.edu/index.html?{query}&embed=1\r\n"),
        format!("<iframe src=\"index.html?{}\"></iframe>", query.replace('&', "&amp;")),
        format!("<agent-arcade practice=\"logic\" exercises=\"{own}|{own}\">")
            .replace('&', "&amp;"),
    ] {
        assert_eq!(Set::find(&text), Some(Ok(set.clone())), "{text}");
    }
    assert_eq!(Set::find("logic"), None);
    let digest = |exercise: &str| Set::new("own", exercise).unwrap().digest();
    assert_eq!(digest(own), digest(&own.replace("c3", "c5")));
    assert_ne!(digest(own), digest(&own.replace("f5d6", "f5f6")));
    for (name, exercises) in [("own", ""), ("logics", ""), ("own", "game=snake&seed=1")] {
        assert!(Set::new(name, exercises).is_err());
    }
}

/// Students' files are marked by dealing again, perhaps by a later version.
#[test]
fn what_an_id_deals_never_changes() {
    let of_topic = |topic: &Topic| {
        let set = Set::new(topic.name, "").unwrap();
        let right = |at: usize| match set.item(&(at / 5).to_string(), 1 + at as u32 % 3, at % 5) {
            Item::Dealt(Problem { key: Key::Number(value) | Key::Chance(value), .. }) => {
                format!("{value:.3}")
            }
            Item::Dealt(Problem { key, .. }) => {
                key.choices().iter().map(|one| format!("{}{}", one.name, one.is_right)).collect()
            }
            Item::Own(_) => unreachable!(),
        };
        (topic.name, fingerprint((0..250).flat_map(|at| right(at).into_bytes())))
    };
    let pinned = [
        ("logic", 8115626254357761584),
        ("probability", 781253337804623419),
        ("learning", 2181824010423037319),
        ("search", 6903058572019312282),
        ("adversarial", 18124818964347839452),
    ];
    assert_eq!(Vec::from_iter(topics().map(of_topic)), pinned);
}
