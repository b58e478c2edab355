use super::*;
use crate::kernel::testing::mutations;
use crate::kernel::{Action, AnyTimeline, Mover, Replay, Rng, Setup};

/// Black must pass before the last move.
const GAME: &str = "e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5 g8 f8 c3";
const START: &str = "---------------------------OX------XO--------------------------- X";

pub(super) fn import(bytes: &[u8]) -> Result<Records, Message> {
    Othello::import(File { bytes, text: &String::from_utf8_lossy(bytes) })
}

fn games(text: &str) -> Vec<String> {
    let read = import(text.as_bytes()).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(read.warnings, [], "{text}");
    read.records.into_iter().map(|record| record.actions).collect()
}

fn play(replay: &Replay, line: &str) -> Timeline<Othello> {
    let mut replay = replay.clone();
    replay.actions = line.to_owned();
    let mut timeline = Timeline::new(Setup::of_replay(&replay).unwrap());
    timeline.restore(&replay).unwrap();
    timeline
}

/// The first game's main line and its variations, and the warnings.
fn lines(text: &str) -> (Vec<String>, Vec<String>) {
    let Records { records, warnings, .. } = import(text.as_bytes()).unwrap();
    let Record { actions, variations, .. } = &records[0];
    let lines = [vec![actions.clone()], variations.lines(actions)].concat();
    (lines, warnings.iter().map(Message::to_string).collect())
}

pub(super) fn error(text: &str) -> String {
    import(text.as_bytes()).err().expect(text).to_string()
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
            "[Black \"A ]\\\"x\"]\r[white \"B\"]\r\r{} {{a1 (}} (good (or not)) $1 *",
            numbered(" ")
        ),
        format!("1 (;GM[Othello]BO[8 {}]{ggf};)", START.replace('X', "*")),
    ];
    let plies = || GAME.split(' ').zip(["Black", "White"].into_iter().cycle());
    let pairs = |to: &str| format!("{}{}", &to[..1], char::from(to.as_bytes()[1] - b'1' + b'a'));
    let wide =
        |c: char| char::from_u32(c as u32 + 0xfee0).filter(|_| c != ' ').unwrap_or('\u{3000}');
    forms.extend([
        format!("Black: A\nWhite: B\n棋谱：{GAME}\nResult: 13-4\nSent from my phone"),
        format!("The trap at f5\nRound 2 - {} White resigns", GAME.replace(' ', "")),
        format!("{START};{}", GAME.replace(' ', "")),
        format!("{START}\n{GAME}"),
        format!("{GAME} - best reply f4\nLegal moves: a1 a2"),
        numbered(" good, but c5 is too\n").replace('.', ". "),
        (1..).zip(GAME.split(' ')).map(|(n, to)| format!("第{n}手 {to}\n")).collect(),
        format!("[Date \"1\"]\n[Date \"2\"]\n[FEN \"8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1\"]\n\n{GAME}"),
        GAME.to_uppercase().chars().map(wide).collect(),
        plies().map(|(to, side)| format!("{side}: {to}\n")).collect(),
        plies()
            .map(|(to, side)| format!("{}{to}，", if side == "Black" { "黑" } else { "白" }))
            .collect(),
        format!(
            "(;FF[4]GM[2]C[(;\\]]({})(;B[d3]))",
            plies().map(|(to, side)| format!(";{}[{}]", &side[..1], pairs(to))).collect::<String>()
        ),
        format!(
            "[{{\"position\":{{\"moves\":[{}{{\"s\":\"LOSE\"}}]}}}}]",
            plies().map(|(to, _)| format!("{{\"m\":\"{to}\"}},")).collect::<String>()
        ),
    ]);
    let run_together = GAME.replace(' ', "");
    forms.extend([
        format!("{:?}", GAME.split(' ').collect::<Vec<_>>()),
        format!("{:#?}", GAME.split(' ').collect::<Vec<_>>()),
        format!("・{run_together}"),
        format!("棋譜は「{run_together}」です"),
        format!("棋譜{run_together}です"),
        format!("Hinton vs Legall: {run_together}"),
        format!("| Moves |\n|--|\n| {run_together} |"),
        format!("Game #2: {run_together}"),
        format!("Game1 **{run_together}**"),
        format!("https://example.org/?moves={run_together}"),
    ]);
    forms.extend(
        ["", "・", "→", ",", ", ", "\n", "\r", "\t", "-", "，", ";"]
            .map(|joint| GAME.replace(' ', joint)),
    );
    for pass in ["--", "PA", "ps", "PP", "Pass"] {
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
        "G1: f5d6\nG2: f5f6",
        "Perpendicular: f5d6\nDiagonal: F5 f6",
        "f5d6   Perpendicular\nf5f6   Diagonal opening",
        "Game 1\nf5\nd6\nGame 2\nf5\nf6",
        "f5 d6\n[Event \"b\"]\nf5 f6",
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
        ("f5\n\u{1b}[31md6", "Line 2 has a terminal’s colour codes"),
        ("hello", "no Othello"),
        ("Moves: f5d6 z9 c3", "z9"),
        ("1. f5 d6\n2. c3 d3\n3. c4 g\n4. f6 f3", "“g”"),
        ("1. f5 d6\n2. c3 a1\n3. c4 f4\n4. e6 f6", "Ply 4"),
        ("(;GM[1]SZ[19];B[dd])", "Go"),
        ("(;GM[2];B[f5];W[d", "cut off"),
        ("{\"moves\": 3}", "JSON"),
        (&"X-------\n".repeat(7), "has 7"),
        (&"XO------\n".repeat(8), "whose move"),
        (&"f5\n".repeat(1_000_001), "at most"),
        (&START[3..], "64 squares"),
        ("e6f4e3f6g5d6e7f5c5a1", "after the end"),
    ] {
        assert!(error(text).contains(cause), "{text}: {}", error(text));
    }
}

#[test]
fn a_slip_in_moves_that_run_together_is_named_at_its_ply() {
    let moves: Vec<&str> = GAME.split(' ').collect();
    for ply in 1..=moves.len() {
        for slip in ["z9", "i4", "g", "g9"] {
            let text = [&moves[..ply - 1].concat(), slip, &moves[ply..].concat()].concat();
            assert_eq!(error(&text), format!("Game 1: Ply {ply}: “{slip}” is not a move."));
        }
    }
}

#[test]
fn what_could_be_a_move_is_never_a_remark() {
    for (text, cause) in [
        ("f5\nd6\ni9", "Ply 3: “i9”"),
        ("f5\nd6\n3. cc", "Ply 3: “cc”"),
        ("f5 d6 cc", "Ply 3: “cc”"),
        ("f5 d6 c 3", "Ply 3: “c”"),
        ("f5\nd6\nc4\nd3\ne6\na1", "Ply 6"),
        ("f5d6b", "Ply 3: “b”"),
        ("f5 d6\nand then Black chose c3", "Line 2"),
        ("f5 d6 then c3", "c3 may be the next move"),
        ("[Moves \"f5d6c3\"]", "in the tag “Moves”"),
        ("```\n{\n\"actions\": \"f5 d6\"\n}\n```", "no Othello"),
    ] {
        assert!(error(text).contains(cause), "{text}: {}", error(text));
    }
    for text in ["(;GM[2];B[f5]) d6 c3", "1 . . X O . . . .\n[Event \"a\"]\nf5"] {
        assert!(lines(text).1[0].contains("may be part of a game"), "{text}");
    }
}

#[test]
fn a_position_reads_on_one_line_or_eight() {
    let line = START.replace(" X", " O");
    let rows: Vec<&str> = (0..8).map(|row| &line[8 * row..8 * row + 8]).collect();
    let numbered = |draw: &dyn Fn(&str) -> String| {
        (1..).zip(&rows).map(|(y, row)| format!("{y} {}\n", draw(row))).collect::<String>()
    };
    for text in [
        format!("{line}; F4:+2;"),
        line.to_lowercase().replace('-', "."),
        format!("{}\nBlack has no good move. White's turn", rows.join("\n")),
        format!("Problem 1\n{}\nWhite", rows.join("\r\n")),
        format!("白先\n{}", rows.join("\n").replace('X', "●").replace('O', "○").replace('-', "・")),
        format!(
            "  a b c d e f g h\n{}Turn: W",
            numbered(&|row| row.replace("", " ").replace('X', "B").replace('O', "W"))
        ),
        format!(
            "White to play and win\n{}",
            numbered(&|row| row.replace("", "|").replace('-', " ") + "\n+-+-+")
        ),
        numbered(&|row| row.replace("", " ")).replacen(" \n", " 1  O to move\n", 1),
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
                Othello::export(&timeline, &[], timeline.state(), &Default::default(), format)
                    .unwrap();
            let replay = import(text.as_bytes()).unwrap().records.remove(0).into_replay(&setup);
            let mut read = Timeline::<Othello>::new(Setup::of_replay(&replay).unwrap());
            read.restore(&replay).unwrap();
            assert_eq!(read.state().position, timeline.state().position, "{text}");
        }
    }
}

#[test]
fn what_is_left_out_or_assumed_is_said() {
    for (text, said) in [
        ("f5\nd6\nresigns", "Line 3, “resigns”"),
        ("f5d6 and so on", "and so on"),
        ("e3f5c6c3", "other way round"),
        ("f5 (d3 c3) d6", "in parentheses"),
        ("(;GM[2];B[f5]) from the club", "from the club"),
        ("f5 d6\n(c3 d3)", "in parentheses"),
    ] {
        let notes = import(text.as_bytes()).unwrap().notes;
        assert!(notes.len() == 1 && notes[0].to_string().contains(said), "{text}: {notes:?}");
    }
}

#[test]
fn a_damaged_file_is_refused_or_survives_export_and_import() {
    let diagram: String =
        (0..8).map(|y| format!("{} {}\n", y + 1, &START[8 * y..8 * y + 8])).collect();
    let mut wthor = vec![20, 24, 1, 1, 1, 0, 0, 0, 0, 0, 0xe8, 7, 8, 0, 22, 0];
    wthor.extend([1, 0, 2, 0, 3, 0, 33, 33, 56, 64, 33].into_iter().chain([0; 57]));
    let files = [
        format!("Final\nMoves: {GAME}\n\nＦ５ｄ６ (c3) {{x}}"),
        format!("{START};f5d6\n{START}; F5:+0;"),
        format!("{diagram}Black to move\nf5"),
        format!(
            "[Black \"A\"]\n[FEN \"8/8/8/3pP3/3Pp3/8/8/8 b\"]\n\n1. e6 (1. f5 d6 (f6)) {} *",
            &GAME[3..]
        ),
        format!(
            "(;GM[Othello]BO[8 {START}]B[f5//1]W[d6];)(;GM[2]AB[a1]PL[B];B[fe](;W[df])(;W[ff]))"
        ),
        r#"{"players":[{"name":"A"}],"position":{"moves":[{"m":"f5"},{"m":"d6"}]}}"#.to_owned(),
    ];
    let setup = Setup::new("othello", 0, &[]).unwrap();
    let open = |record: Record| {
        let replay = record.into_replay(&setup);
        replay.variations.iter().for_each(|line| drop(play(&replay, line)));
        play(&replay, &replay.actions)
    };
    for file in files.into_iter().map(String::into_bytes).chain([wthor]) {
        let accepted: Vec<Records> =
            mutations(&file, 1500).filter_map(|bytes| import(&bytes).ok()).collect();
        assert!((50..1500).contains(&accepted.len()));
        for game in accepted.into_iter().flat_map(|read| read.records).map(open) {
            for (format, _) in Othello::EXPORTS {
                let text =
                    Othello::export(&game, &[], game.state(), &Default::default(), format).unwrap();
                let again = open(
                    import(text.as_bytes())
                        .unwrap_or_else(|error| panic!("{text}: {error}"))
                        .records
                        .remove(0),
                );
                assert_eq!(again.state().position, game.state().position, "{text}");
            }
        }
    }
}

#[test]
fn nested_variations_load_whole_from_the_start() {
    for text in [
        "[Event \"a\"]\n1. f5 (1. d3 {or (c4} c3\n(1... c5)) (good) d6 (1... f6 2. e6) (f4) (f4) 2. c3 *",
        "(;GM[2](;B[f5](;W[d6];B[c3])(;W[f6]C[)];B[e6])(;W[f4])(;C[a remark]))(;B[d3](;W[c3])(;W[c5])))",
    ] {
        let (mut lines, warnings) = lines(text);
        lines[1..].sort();
        assert_eq!(lines, ["f5 d6 c3", "d3 c3", "d3 c5", "f5 f4", "f5 f6 e6"], "{text}");
        assert!(warnings.is_empty(), "{warnings:?}");
    }
}

#[test]
fn a_bad_variation_is_named_and_the_other_lines_load() {
    for (text, cause) in [
        ("[Event \"a\"]\nf5 d6 (a1 (f6)) c3", "Ply 2"),
        ("[Event \"a\"]\nf5 d6 (f4 z9) (f6) c3", "z9"),
        ("(;GM[2];B[f5](;W[d6];B[c3])(;W[a1])(;W[f6]))", "Ply 2"),
        ("(;GM[2];B[f5](;W[d6];B[c3])(;W[z9];B[c3])(;W[f6]))", "z9"),
        ("(;GM[2];B[f5](;W[d6];B[c3])(;AB[a1];W[f4])(;W[f6]))", "AB"),
        ("(;GM[2];B[f5](;W[d6];B[c3])(;W[f6])(;W[f", "cut off"),
    ] {
        let (lines, warnings) = lines(text);
        assert_eq!(lines, ["f5 d6 c3", "f5 f6"], "{text}");
        assert!(warnings.len() == 1 && warnings[0].contains(cause), "{text}: {warnings:?}");
    }
}

/// Every way to play the first plies.
fn openings(plies: u32) -> Vec<Vec<Move>> {
    let extend = |line: Vec<Move>| {
        let position = line.iter().fold(Position::START, |position, &to| position.after(to));
        position.actions().map(move |to| [&line[..], &[to]].concat())
    };
    (0..plies).fold(vec![Vec::new()], |lines, _| lines.into_iter().flat_map(extend).collect())
}

#[test]
fn variations_and_their_warnings_have_a_limit() {
    let all = openings(4);
    let pgn = pgn::write(Position::START, &all[0], &all[1..], Position::START, &Tags::new());
    let node = |to: &Move| format!(";B[{}]", to.name());
    let sgf: String =
        all.iter().map(|line| format!("({})", line.iter().map(node).collect::<String>())).collect();
    for text in [pgn, format!("(;GM[2]{sgf})")] {
        let (lines, warnings) = lines(&text);
        assert_eq!(lines.len(), 201);
        assert_eq!(warnings, ["Game 1: Only the first 200 variations were read."]);
    }
    let deep = format!("[Event \"a\"]\nf5 {}{} d6", "(d3 ".repeat(100_000), ")".repeat(100_000));
    assert_eq!(lines(&deep).0, ["f5 d6", "d3"]);
    let (_, warnings) = lines(&"[Event \"a\"]\nf5 (a1)\n".repeat(150));
    assert!(warnings.len() == 101 && warnings[100].ends_with("50."), "{warnings:?}");
}

#[test]
fn a_variation_is_kept_without_the_moves_that_it_shares() {
    let text = format!("[Event \"a\"]\n{GAME} (b4)");
    let (lines, _) = lines(&text);
    let kept = format!("{:?}", import(text.as_bytes()).unwrap().records[0].variations);
    assert_eq!(lines, [GAME, &GAME.replace("c3", "b4")]);
    assert!(kept.len() < GAME.len() / 2, "{kept}");
}

#[test]
fn any_tree_of_lines_reads_back_from_pgn() {
    for seed in 0..300 {
        let setup =
            Setup::new("othello", seed, &[("opening", &(seed % 3 * 25).to_string())]).unwrap();
        let mut rng = Rng::for_agent(seed);
        let mut games = vec![Timeline::<Othello>::new(setup.clone())];
        // Each line leaves an earlier one, or stops short of it, or goes on from it.
        for _ in 0..1 + seed % 12 {
            let mut game = games[rng.below(games.len() as u32) as usize].clone();
            game.seek(rng.below(game.step() + 1)).unwrap();
            let mut left = rng.pick(&[0, 1, 2, 9, 60]).unwrap();
            while let Some(action) = rng.pick(&game.state().position.actions().collect::<Vec<_>>())
                && (left > 0 || action == Move::Pass)
            {
                game.play(action, Mover::Person).unwrap();
                left -= 1;
            }
            games.push(game);
        }
        let main = &games[1];
        let mut expected: Vec<Vec<Move>> = Vec::new();
        for line in games.iter().map(Timeline::history) {
            if !line.is_empty()
                && line != main.history()
                && !expected.iter().any(|each| each == line)
            {
                expected.push(line.to_vec());
            }
        }
        let text = Othello::export(main, &expected, main.state(), &Tags::new(), "pgn").unwrap();
        let mut read = import(text.as_bytes()).unwrap();
        assert!(read.warnings.is_empty() && read.notes.is_empty(), "{text}");
        let replay = read.records.remove(0).into_replay(&setup);
        assert!(play(&replay, &replay.actions).history() == main.history(), "{text}");
        let found: Vec<_> =
            replay.variations.iter().map(|line| play(&replay, line).history().to_vec()).collect();
        assert!(
            found.len() == expected.len() && expected.iter().all(|line| found.contains(line)),
            "{text}"
        );
    }
}

#[test]
fn pgn_nests_variations_and_numbers_their_moves() {
    let line =
        |text: &str| text.split(' ').map(|name| Move::parse(name).unwrap()).collect::<Vec<_>>();
    let variations = ["f5 f6 e6 f4", "f5 f6 f7", "d3"].map(line);
    assert_eq!(
        rav::write(Side::Black, &line("f5 d6 c3"), &variations, "*"),
        "1. f5 (1. d3) 1... d6 (1... f6 2. e6 (2. f7) 2... f4) 2. c3 *"
    );
}
