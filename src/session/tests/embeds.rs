//! What Embed writes and refuses, and what a student then gets.

use super::*;
use crate::tools::sharing::{Embed, EmbedChoices, Purpose, Start};

const TEXTBOOK: &str = "game=wumpus&load=. . . P/W G P ./. . . ./S . P .";

pub(super) fn embed(author: &Host, purpose: Purpose, options: &str) -> Result<Embed, Message> {
    let options = pairs(options).into_iter().map(|(name, value)| (name, value.unwrap())).collect();
    let choices = EmbedChoices { purpose, start: Start::Position, options, is_file: false };
    sharing::shared(author.session.shown()).embed(choices)
}

fn student(author: &Host, purpose: Purpose, options: &str) -> Host {
    Host::open(&query_of(embed(author, purpose, options).unwrap().settings))
}

/// The key of the refusal or the warning, by Embed or by its preview.
fn remark(author: &Host, answer: &str) -> String {
    match embed(author, Purpose::Exercise, &format!("answer={answer}")) {
        Err(remark) | Ok(Embed { warning: Some(remark), .. }) => remark.key().to_string(),
        Ok(Embed { settings, .. }) => Host::open(&query_of(settings)).notice().concat(),
    }
}

fn side(host: &Host) -> &str {
    host.session.play.game.timeline().setup().options.text("side")
}

fn expect_to_move(mut student: Host, mover: &str) {
    let step = student.step();
    student.settle();
    assert_eq!((side(&student), student.step()), (mover, step));
    assert!(student.session.play.is_persons_turn());
}

#[test]
fn the_student_has_the_side_that_is_to_move() {
    for (query, mover) in [
        ("game=othello&load=f5&opponent=greedy", "white"),
        ("game=othello&load=f5&opponent=human", "white"),
        ("game=othello&load=f5d6&opponent=greedy&side=white", "black"),
        ("game=tictactoe&load=a1&opponent=random", "o"),
    ] {
        let author = Host::open(query);
        let settings = embed(&author, Purpose::Exercise, "answer=win").unwrap().settings;
        let (_, load) = settings.iter().find(|(name, _)| name == "load").unwrap();
        assert_eq!(Replay::parse(load).unwrap().options["side"], mover, "{query}");
        expect_to_move(Host::open(&query_of(settings)), mover);
    }
    let by_hand = "game=othello&load=f5&opponent=greedy&exercise=1&answer=win";
    expect_to_move(Host::open(by_hand), "white");
    expect_to_move(Host::open(by_hand).reload(), "white");
    let mut named = Host::open(&format!("{by_hand}&side=black"));
    named.settle();
    assert_eq!((side(&named), named.step()), ("black", 2));
}

#[test]
fn a_puzzle_keeps_its_colours_when_the_student_takes_the_other_side() {
    let mut author = Host::open("game=othello&start=puzzle&seed=1&opponent=greedy");
    let timeline = author.session.play.game.timeline();
    let code = (0..64).find(|&code| timeline.check_code(code).is_ok()).unwrap();
    author.click(timeline.names()[usize::from(code)]);
    let student = student(&author, Purpose::Exercise, "");
    assert_eq!(student.export("obf"), author.export("obf"));
    expect_to_move(student, "white");
}

#[test]
fn an_exercise_that_cannot_be_answered_is_refused() {
    let (over, empty) = ("game=tictactoe&load=a1 b1 a2 b2 a3", "game=tictactoe");
    for (query, answer, key) in [
        (over, "", "error-exercise-over"),
        (over, "win", "error-exercise-over"),
        (over, "score:1", "error-exercise-over"),
        (over, "moves:c3", "error-exercise-over"),
        (over, "cell:a3", ""),
        ("game=snake&seed=1", "moves:up,left", "error-reverse"),
        ("game=snake&seed=1", "moves:up,right", ""),
        ("game=snake&seed=1&size=4x4", "score:14", "embed-score-too-high"),
        ("game=snake&seed=1&size=4x4", "score:13", ""),
        ("game=wumpus&load=W GP/S .", "win", "embed-no-win"),
        ("game=wumpus&load=W GP/S .", "score:0", "embed-score-too-high"),
        ("game=wumpus&load=W GP/S .", "score:−1", ""),
        ("game=othello", "score:65", "embed-score-too-high"),
        ("game=othello", "win", ""),
        (empty, "win", "embed-perfect-opponent"),
        (empty, "score:0", ""),
        (empty, "score:2", "embed-score-too-high"),
        ("game=tictactoe&opponent=random", "win", "embed-needs-mistake"),
        ("game=tictactoe&load=b2 b1", "win", ""),
        ("game=tictactoe&load=a1 b1 c1 b2 a2 c2 b3", "win", "embed-no-win"),
        ("game=tictactoe&load=a1 b1 c1 b2 a2 c2 b3", "score:1", "embed-no-score"),
    ] {
        assert_eq!(remark(&Host::open(query), answer), key, "{query} {answer}");
    }
    let by_hand = Host::open(&format!("{over}&exercise=1&answer=win"));
    assert_eq!(by_hand.notice(), ["error-exercise-over"]);
}

#[test]
fn the_highest_score_that_a_cave_allows_can_be_reached() {
    let author = Host::open(TEXTBOOK);
    assert_eq!(remark(&author, "score:989"), "embed-score-too-high");
    let mut student = student(&author, Purpose::Exercise, "answer=score:988");
    student.play("forward left forward forward grab left left forward forward right forward climb");
    assert!(student.session.play.is_won());
}

#[test]
fn a_speed_for_watching_never_becomes_the_students() {
    let speeds = |host: Host| (host.session.play.config.speed, host.session.play.own_speed());
    let mut author = Host::open("game=snake&seed=1&autoplay=1&speed=60");
    for purpose in [Purpose::Exercise, Purpose::Game] {
        assert_eq!(speeds(student(&author, purpose, "")), (None, 8.0));
    }
    assert_eq!(speeds(Host::open(&author.link())), (None, 8.0));
    assert_eq!(speeds(student(&author, Purpose::Game, "autoplay=1")), (Some(60.0), 8.0));
    author.command(Command::Autoplay(false));
    author.command(Command::Speed("3".into()));
    assert_eq!(speeds(student(&author, Purpose::Exercise, "")).1, 3.0);
}

#[test]
fn only_a_demonstration_of_steps_opens_inside() {
    let inside = |author: &Host, purpose| student(author, purpose, "").session.play.config.inside;
    let [open, closed] = ["&inside=4", ""].map(|more| Host::open(&format!("game=snake{more}")));
    assert_eq!(inside(&open, Purpose::Steps), open.session.play.config.inside);
    assert!(inside(&closed, Purpose::Steps).is_some());
    assert_eq!([Purpose::Game, Purpose::Exercise].map(|each| inside(&open, each)), [None; 2]);
}
