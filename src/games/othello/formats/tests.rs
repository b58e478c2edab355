use super::*;
use crate::kernel::{AnyTimeline, Mover, Rng, Setup};

/// Black must pass before the last move.
const GAME: &str = "e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5 g8 f8 c3";
const START: &str = "---------------------------OX------XO--------------------------- X";

fn import(bytes: &[u8]) -> Result<Records, Message> {
    Othello::import(File { bytes, text: &String::from_utf8_lossy(bytes) })
}

fn games(text: &str) -> Vec<String> {
    let read = import(text.as_bytes()).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(read.warnings, [], "{text}");
    read.records.into_iter().map(|record| record.actions).collect()
}

fn error(text: &str) -> String {
    import(text.as_bytes()).err().unwrap().to_string()
}

#[test]
fn a_game_reads_the_same_however_it_is_written() {
    let numbered = |joint: &str| {
        (1..).zip(GAME.split(' ')).map(|(n, to)| format!("{n}.{to}{joint}")).collect::<String>()
    };
    let ggf: String = GAME
        .replace("f8", "f8 PA")
        .split(' ')
        .zip("BW".chars().cycle())
        .map(|(to, side)| format!("{side}[{to}/1.5/0.1]"))
        .collect();
    let mut forms = vec![
        GAME.to_uppercase(),
        numbered(""),
        numbered("\r\n"),
        format!("Final, game 2\n-----\n\n{GAME}\n\n"),
        format!("# notes\n{GAME} 0-1"),
        format!("{START} {GAME}"),
        format!(
            "[Black \"A ]\\\"x\"]\r[white \"B\"]\r\r{} {{a1 (}} (2. a2 (a3)) $1 *",
            numbered(" ")
        ),
        format!("1 (;GM[Othello]BO[8 {}]{ggf};)", START.replace('X', "*")),
    ];
    forms.extend(
        ["", ",", ", ", "\n", "\r", "\t", "-", "，", ";"].map(|joint| GAME.replace(' ', joint)),
    );
    for pass in ["--", "PA", "ps", "Pass"] {
        let written = GAME.replace("f8", &format!("f8 {pass}"));
        forms.extend([written.replace(' ', ""), written]);
    }
    for form in forms {
        assert_eq!(games(&form), [GAME], "{form}");
    }
}

#[test]
fn a_file_may_hold_many_games() {
    for text in [
        "f5d6\nf5f6\n",
        "1. f5\n2. d6\n\n1. f5\n2. f6",
        "[Event \"a\"]\nf5 d6\n[Event \"b\"]\nf5 f6",
        "(;GM[Othello]B[f5]W[d6];)(;GM[Othello]B[f5]W[f6];)",
    ] {
        assert_eq!(games(text), ["f5 d6", "f5 f6"], "{text}");
    }
}

#[test]
fn a_bad_game_is_named_and_the_others_load() {
    for (text, cause) in [
        ("f5d6\nf5a1\nf5f6", "Ply 2"),
        ("f5d6c3\na1d6c3\nf5f6e6", "a1"),
        ("f5d6c3\nz5d6c3\nf5f6e6", "z5"),
        ("(;GM[Othello]B[f5];)(;GM[Othello]BO[10 -];)(;GM[Othello]B[e6];)", "10 squares a side"),
    ] {
        let read = import(text.as_bytes()).unwrap();
        let warning = read.warnings[0].to_string();
        assert!(
            read.records.len() == 2 && warning.contains("Game 2") && warning.contains(cause),
            "{warning}"
        );
    }
    for (text, cause) in [
        ("f5 pass", "cannot pass"),
        ("f5 d66", "“d66”"),
        ("f5d6z9", "z9"),
        ("f5 {d6", "“{”"),
        ("hello", "no Othello"),
        (&START[3..], "64 squares"),
        ("e6f4e3f6g5d6e7f5c5a1", "after the end"),
    ] {
        assert!(error(text).contains(cause), "{text}: {}", error(text));
    }
}

#[test]
fn a_position_reads_on_one_line_or_eight() {
    let line = START.replace(" X", " O");
    let rows: Vec<&str> = (0..8).map(|row| &line[8 * row..8 * row + 8]).collect();
    for text in [
        format!("{line}; F4:+2;"),
        line.to_lowercase().replace('-', "."),
        format!("Problem 1\n{}\nWhite", rows.join("\r\n")),
    ] {
        assert_eq!(
            import(text.as_bytes()).unwrap().records[0].position.as_ref(),
            Some(&line),
            "{text}"
        );
    }
}

#[test]
fn wthor_reads_whole_games_and_names_a_cut() {
    let mut file = vec![20, 24, 1, 1, 2, 0, 0, 0, 0, 0, 0xe8, 7, 8, 0, 22, 0];
    file.extend([1, 0, 2, 0, 3, 0, 33, 33, 56, 64].into_iter().chain([0; 58]).chain([1; 9]));
    let read = import(&file).unwrap();
    assert_eq!(read.records[0].actions, "f5 d6");
    assert!(read.warnings[0].to_string().contains("cut off"));
}

#[test]
fn what_is_exported_reads_back() {
    for seed in 0..40 {
        let setup = Setup::new("othello", seed, &[("opening", &(seed % 4).to_string())]).unwrap();
        let (mut timeline, mut rng) =
            (Timeline::<Othello>::new(setup.clone()), Rng::for_agent(seed));
        while let Some(action) = rng
            .pick(&timeline.state().position.actions().collect::<Vec<_>>())
            .filter(|_| timeline.step() < 2 * seed)
        {
            timeline.play(action, Mover::Person).unwrap();
        }
        for (format, _) in Othello::EXPORTS {
            let text =
                Othello::export(&timeline, timeline.state(), &Default::default(), format).unwrap();
            let replay = import(text.as_bytes()).unwrap().records.remove(0).into_replay(&setup);
            let mut read = Timeline::<Othello>::new(Setup::of_replay(&replay).unwrap());
            read.restore(&replay).unwrap();
            assert_eq!(read.state().position, timeline.state().position, "{text}");
        }
    }
}

#[test]
fn no_text_panics() {
    let pieces = [
        "f5",
        "d6",
        "(;",
        "GM[Othello]",
        "BO[8 ",
        "]",
        "[a \"",
        "\"",
        "\\",
        "{",
        ")",
        "\n",
        "--",
        "é",
        "黑",
        "1.",
        START,
        "\0",
        "B[",
    ];
    let mut rng = Rng::for_world(0);
    let refused = (0..5000)
        .filter(|_| {
            import(
                (0..rng.below(9))
                    .map(|_| rng.pick(&pieces).unwrap())
                    .collect::<String>()
                    .as_bytes(),
            )
            .is_err()
        })
        .count();
    assert!((1..5000).contains(&refused));
}
