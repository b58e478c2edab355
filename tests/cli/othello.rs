use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::json;

use crate::{folder_with, json_of, run_in};

const RHINO: &str = "/usr/games/gtp-rhino";

#[test]
fn solve_gives_the_value_for_the_side_to_move_even_if_it_must_pass() {
    let board = format!("-OX{}", "X".repeat(61));
    let folder = folder_with(&[("end.obf", format!("{board} X;\n{board} O;\n").as_bytes())]);
    let rows = json_of(run_in(&folder, "othello solve end.obf --json", ""));
    assert_eq!(
        json!([rows[0]["action"], rows[0]["value"], rows[1]["action"], rows[1]["value"]]),
        json!(["a1", 64, "pass", -64])
    );
}

#[test]
fn gtp_takes_a_pass_whether_or_not_it_is_sent() {
    let moves =
        "e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5 g8 f8".split(' ').zip(["b", "W"].iter().cycle());
    let opening: String =
        moves.map(|(square, colour)| format!("play {colour} {square}\r\n")).collect();
    for pass in ["", "play black PASS\n", "genmove b\n"] {
        let script = format!(
            "{opening}{pass}7 play white c3 # comment\n\nplay b a1\nundo\nboardsize 9\nfly\nquit\nname\n"
        );
        let answers = run_in(&folder_with(&[]), "othello gtp", &script).out;
        assert!(
            answers.ends_with(
                "=7 \n\n? illegal move\n\n= \n\n? unacceptable size\n\n? unknown command\n\n= \n\n"
            ) && answers.matches('?').count() == 3,
            "{answers}"
        );
    }
}

struct Engine(Child, BufReader<ChildStdout>);

impl Engine {
    fn start(program: &str, arguments: &[&str]) -> Self {
        #[allow(clippy::zombie_processes, reason = "`drop` waits for it")]
        let mut child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap_or_else(|error| panic!("cannot start {program}: {error}"));
        let answers = BufReader::new(child.stdout.take().unwrap());
        Self(child, answers)
    }

    fn ask(&mut self, command: &str) -> String {
        writeln!(self.0.stdin.as_mut().unwrap(), "{command}").unwrap();
        let lines = (&mut self.1).lines().map(Result::unwrap);
        let answer: String = lines.take_while(|line| !line.is_empty()).collect();
        answer
            .strip_prefix('=')
            .unwrap_or_else(|| panic!("{command}: {answer}"))
            .trim()
            .to_lowercase()
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

#[test]
#[ignore = "it needs GRhino, and `cargo xtask test` runs it where that is installed"]
fn gtp_finishes_games_against_grhino() {
    for ours in 0..2 {
        let mut engines = [
            Engine::start(env!("CARGO_BIN_EXE_arcade"), &["othello", "gtp"]),
            Engine::start(RHINO, &["--level=1"]),
        ];
        engines.rotate_left(ours);
        engines
            .iter_mut()
            .for_each(|engine| _ = (engine.ask("boardsize 8"), engine.ask("clear_board")));
        let mut passes = 0;
        for (mover, colour) in [(0, "black"), (1, "white")].into_iter().cycle() {
            // GRhino passes by itself, and refuses to be asked then.
            if engines[ours].ask(&format!("reg_genmove {colour}")) == "pass" {
                passes += 1;
                if passes == 2 {
                    break;
                }
                continue;
            }
            let square = engines[mover].ask(&format!("genmove {colour}"));
            engines[1 - mover].ask(&format!("play {colour} {square}"));
            passes = 0;
        }
        let [first, second] = engines.each_mut().map(|engine| engine.ask("final_score"));
        assert_eq!(first, second);
    }
}

#[test]
fn nboard_hints_plays_passes_and_analyses() {
    let start = "---------------------------O*------*O--------------------------- *";
    let moves: String = "e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5 g8 f8"
        .split(' ')
        .zip("BW".chars().cycle())
        .map(|(to, side)| format!("{side}[{to}//0.1]"))
        .collect();
    let input = format!(
        "nboard 2\nset depth 4\nping 1\nhint 2\nmove A1\nset game (;GM[Othello]BO[8 {start}]{moves};)\ngo\nmove PA\ngo\nanalyze\nlearn\n"
    );
    let output = run_in(&folder_with(&[]), "othello nboard", &input).out;
    let lines =
        |word: &str| output.lines().filter(|line| line.starts_with(word)).collect::<Vec<_>>();
    assert_eq!(
        [lines("pong 1"), lines("status"), lines("learned")].map(|lines| lines.len()),
        [1; 3]
    );
    assert!(
        lines("search").len() > 4 && lines("=== PA/").len() == 1 && lines("===").len() == 2,
        "{output}"
    );
    assert_eq!(lines("analysis").len(), 18);
    // Black wins with the ninth move. The score is Black's, whoever is to move.
    let input = "set depth 4\nset game (;GM[Othello]B[e6]W[f4]B[e3]W[f6]B[g5]W[d6]B[e7]W[f5]B[c5];)\nanalyze\n";
    let output = run_in(&folder_with(&[]), "othello nboard", input).out;
    assert!(output.starts_with("analysis 9 64.00\nanalysis 8 64.00\n"), "{output}");
    let input = "set game (;GM[Othello]B[F5]W[A1];)\ngo\nset game (;GM[Othello]B[F5];)\nset depth 60\ngo\nquit\n";
    let output = run_in(&folder_with(&[]), "othello nboard", input);
    assert!(output.code == 0 && !output.out.contains("==="), "{}{}", output.out, output.err);
}

#[test]
fn training_learns_goes_on_from_its_files_and_never_replaces_better_weights() {
    let shipped = include_bytes!("../../src/games/othello/weights.bin");
    let folder = folder_with(&[("good.bin", shipped), ("notes.txt", b"mine")]);
    let read = |name| std::fs::read(folder.path().join(name)).unwrap();
    let train = |rest| run_in(&folder, &format!("othello train --json --depths 1 {rest}"), "");
    let error = |rest| json_of(train(rest))["error"].as_f64().unwrap();

    error("--games 200");
    let (weights, positions) = (read("weights.bin"), read("weights.bin.positions"));
    assert!(train("--games 400").err.contains("going on from weights.bin, with"));
    assert_ne!(read("weights.bin"), weights);
    assert!(read("weights.bin.positions").starts_with(&positions));

    // The same command plays other games, or its fit would be judged by ones that it has seen.
    let errors = [(); 3].map(|()| error("--games 40 --out good.bin"));
    assert!(errors[0] < 10.0 && errors[0] != errors[1], "{errors:?}");
    assert_eq!(read("good.bin"), shipped);
    assert_ne!(train("--games 1 --out notes.txt").code, 0);
    assert_eq!(read("notes.txt"), b"mine");
}
