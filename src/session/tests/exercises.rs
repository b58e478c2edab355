//! What an exercise judges, and what it keeps from the student.

use super::*;
use crate::tools::sharing::{EmbedChoices, Start};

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
    let options = [("exercise", "1"), ("answer", "moves: D3, f4")]
        .map(|(name, value)| (name.into(), value.into()));
    let choices = EmbedChoices { start: Start::Position, options: options.into(), is_file: false };
    let settings: BTreeMap<_, _> =
        sharing::shared(author.session.shown()).embed(choices).unwrap().into_iter().collect();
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
