//! What an exercise judges, and what it keeps from the student.

use super::*;
use crate::session::view_model::ModeView;
use crate::tools::sharing::Purpose;

const CAVE: &str = "game=wumpus&load=. . . P/W G P ./. . . ./S . P .&exercise=1";

fn answers(host: &Host) -> Vec<(bool, &str, u32)> {
    let answers = host.events.iter().filter_map(|event| match event {
        ElementEvent::Answer { correct, answer, attempt } => {
            Some((*correct, answer.as_str(), *attempt))
        }
        _ => None,
    });
    answers.collect()
}

#[test]
fn its_link_has_no_later_move_and_no_plain_answer_and_reset_returns_to_it() {
    let mut author = Host::open("game=othello");
    author.command(Command::Paste("f5d6c3d3c4".into()));
    author.command(Command::Seek(1));
    author.click("f6");
    author.command(Command::Visit(None, 3));
    let embed = embeds::embed(&author, Purpose::Exercise, "answer=moves: D3, f4");
    let settings = BTreeMap::from_iter(embed.unwrap().settings);
    let Replay { actions, variations, .. } = Replay::parse(&settings["load"]).unwrap();
    assert_eq!((&*actions, variations.len()), ("f5 d6 c3", 0));
    assert!(!settings["answer"].contains("f4"));

    let mut student = Host::open(
        &form_urlencoded::Serializer::new(String::new()).extend_pairs(settings).finish(),
    );
    student.click("g5");
    student.settle();
    student.click("c4");
    assert_eq!(student.step(), 4);
    student.call(Call::Reset(Vec::new()));
    assert_eq!(student.actions(), "f5 d6 c3");
    student.click("d3");
    assert_eq!(answers(&student), [(false, "g5", 1), (true, "d3", 2)]);
}

#[test]
fn a_loaded_replay_loses_its_later_moves_and_its_variations() {
    let mut author = Host::open("game=wumpus&seed=1");
    author.play("right");
    author.command(Command::Seek(0));
    author.play("left forward forward");
    author.command(Command::Seek(1));
    let student = Host::open(&format!("exercise=1&autoplay=1&load={}", author.save()));
    assert_eq!((&*student.actions(), student.session.state().autoplay), ("left", false));
    assert!(author.save().contains("variations") && !student.save().contains("variations"));
}

#[test]
fn a_cell_is_read_as_people_type_it() {
    for (answer, choices) in
        [("cell:[2,2]", "[1,3] [2,2] [3,1]"), ("Cell: 2, 2", "1,3;2,2;3,1"), ("cells：(2，2)", "")]
    {
        let mut host = Host::open(&format!("{CAVE}&answer={answer}&choices={choices}"));
        for cell in ["3,1", "2,2", "1,3"] {
            host.click(cell);
        }
        assert_eq!(
            (answers(&host), host.step()),
            (vec![(false, "[3,1]", 1), (true, "[2,2]", 2)], 0)
        );
    }
}

#[test]
fn a_win_and_a_score_are_judged_at_the_end() {
    let to_gold = "left forward right forward left forward grab left left forward forward right forward climb";
    for (answer, verdicts) in
        [("win", [false, true]), ("score:987", [false, false]), ("score:−5", [true, true])]
    {
        let mut host = Host::open(&format!("{CAVE}&answer={answer}"));
        host.play("climb");
        host.command(Command::Retry);
        host.play(to_gold);
        assert_eq!(answers(&host).iter().map(|answer| answer.0).collect::<Vec<_>>(), verdicts);
    }
}

#[test]
fn a_bad_answer_is_named_and_the_exercise_stays_closed() {
    for (bad, key) in [
        ("answer=moves:fly", "error-unknown-action"),
        ("answer=cell:9,9", "error-unknown-cell"),
        ("answer=maybe", "error-bad-answer"),
        ("answer=cell: ,", "error-no-answer"),
        ("answer=score:lots", "error-bad-score"),
        ("answer=cell:2,2&choices=1,2 2,1", "error-bad-choices"),
        ("speed=0", "error-bad-value"),
    ] {
        let mut host = Host::open(&format!("{CAVE}&{bad}"));
        assert_eq!(host.notice(), [key], "{bad}");
        host.call(Call::Hint(None));
        assert!(matches!(host.outcomes[..], [(_, CallOutcome::Refused(_))]));
    }
}

#[test]
fn its_end_tells_no_secret_and_it_is_not_among_my_games() {
    let mut host = Host::open("game=wumpus&load=W GP/S .&exercise=1");
    host.play("climb");
    assert_eq!(host.view().ending.unwrap().lines.len(), 1);
    assert!(host.new_tab("game=wumpus").recent_games().is_empty());
}

#[test]
fn a_damaged_position_or_answer_asks_nothing_and_tells_no_answer() {
    for damaged in [
        "game=othello&load=replay1.eNqrVkr&answer=moves:c3",
        "game=othello&load=f5d6a1&answer=moves:c3",
        "game=wumpus&seed=one&answer=cell:2,2",
        "game=wumpus&seed=1&size=99x99&answer=cell:2,2",
        "game=wumpis&seed=1&answer=cell:2,2",
        "game=wumpus&seed=1&answer=key:x",
        "game=wumpus&seed=1&answer=cell:2,2&choices=9,9",
    ] {
        let mut host = Host::open(&format!("{damaged}&exercise=1&question=Which?"));
        for _ in 0..2 {
            let ModeView::Exercise(view) = host.view().mode else { panic!("{damaged}") };
            assert_eq!(
                (&*view.question, &*view.task.key().to_string()),
                ("", "exercise-task-broken")
            );
            assert_eq!(host.notice().len(), 1, "{damaged}");
            host.command(Command::Retry);
            host.command(Command::Point(Cell::new(1, 1)));
            host.play(if damaged.contains("othello") { "f5" } else { "left" });
            assert_eq!((host.step(), answers(&host)), (0, Vec::new()), "{damaged}");
            host = host.reload();
        }
    }
    let mut host = Host::open(&format!("{CAVE}&answer=cell:2,2&theme=pink"));
    host.click("2,2");
    assert_eq!(answers(&host), [(true, "[2,2]", 1)]);
}

#[test]
fn only_a_key_or_a_button_starts_the_snake() {
    for answer in ["moves:up", "score:1", "win"] {
        let mut host = Host::open(&format!("game=snake&seed=1&exercise=1&answer={answer}"));
        host.click("8,2");
        if answer == "moves:up" {
            host.key(" ");
        }
        host.settle();
        assert_eq!((host.step(), host.view().takes_swipes), (0, false), "{answer}");
        host.key("ArrowUp");
        assert_eq!((&*host.actions(), host.view().takes_swipes), ("up", answer != "moves:up"));
    }
}
