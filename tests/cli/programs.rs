//! Students' agents and other programs, good and bad.

use std::io::{Cursor, Write};

use serde_json::Value;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::{folder_with, json_of, run, run_in};

pub(crate) const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub(crate) const CLIMBER: &[u8] =
    b"class Agent:\n    def act(self, seen):\n        return 'climb'\n";

pub(crate) fn column<'a>(rows: &'a Value, name: &str) -> Vec<&'a Value> {
    rows.as_array().unwrap().iter().map(|row| &row[name]).collect()
}

pub(crate) fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn overwrite(bytes: &mut [u8], old: &[u8; 4], new: [u8; 4]) {
    for at in 0..bytes.len() - 4 {
        if bytes[at..].starts_with(old) {
            bytes[at..at + 4].copy_from_slice(&new);
        }
    }
}

#[test]
fn the_starters_play_every_game_alike_in_both_languages() {
    for game in ["wumpus", "snake", "othello"] {
        let starter = format!("{ROOT}/src/games/{game}/starters/{game}_agent");
        let rows = json_of(run(&format!(
            "bench {game} --agent {starter}.py {starter}.js --games 3 --time-limit 20 --json"
        )));
        assert_eq!(column(&rows, "forfeits"), [0, 0], "{rows}");
        assert_eq!(rows[0]["mean_score"], rows[1]["mean_score"]);
    }
}

#[test]
fn a_bad_agent_forfeits_with_its_cause_and_the_others_go_on() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../fixtures/bad-agents.json")).unwrap();
    let (endless, others): (Vec<_>, Vec<_>) =
        cases.iter().partition(|case| case["name"] == "loops");
    for (cases, limit) in [(endless, 0.15), (others, 20.0)] {
        let bad = cases.iter().flat_map(|&case| ["py", "js"].map(|language| (case, language)));
        let bad: Vec<_> = bad
            .map(|(case, language)| {
                (format!("{}.{language}", case["name"].as_str().unwrap()), case, language)
            })
            .collect();
        let mut files = vec![("zz.py", CLIMBER)];
        files.extend(
            bad.iter().map(|(name, case, language)| {
                (&**name, case[language].as_str().unwrap().as_bytes())
            }),
        );
        let command = format!("grade wumpus . --games 7 --time-limit {limit} --json");
        let rows = json_of(run_in(&folder_with(&files), &command, ""));
        let row =
            |name: &str| rows.as_array().unwrap().iter().find(|row| row["agent"] == name).unwrap();
        assert!(row("zz.py")["forfeits"] == 0 && row("zz.py")["mean_score"] == -1.0, "{rows}");
        for (name, case, _) in &bad {
            let (row, says) = (row(name), case["says"].as_str().unwrap());
            assert!(row["forfeits"] == 7 && row["mean_score"] == -1000.0, "{row}");
            let parts = [if case["name"] == "exits" { "exited" } else { says }, "stopped after 5"];
            assert!(
                parts.iter().all(|part| row["error"].as_str().unwrap().contains(part)),
                "{row}"
            );
        }
    }
}

#[test]
fn bench_and_grade_agree_in_any_mix_of_seats() {
    let folder = folder_with(&[
        ("a.js", b"export default class { act({ legal }) { return legal[0]; } }"),
        ("b.js", b"let games = 0;\nexport default class { constructor() { games++; } act({ legal }) { return games === 3 ? 'no' : legal.at(-1); } }"),
    ]);
    for options in ["--set tries=2", "--set opponent=b.js", "--set opponent=b.js --set tries=2"] {
        let flags = format!("{options} --set opening=4 --games 5 --seed 9 --time-limit 20 --json");
        let benched = run_in(&folder, &format!("bench othello --agent greedy a.js {flags}"), "");
        assert_eq!(benched.err.contains("The opponent forfeited"), options.contains("b.js"));
        let benched = json_of(benched);
        let graded =
            json_of(run_in(&folder, &format!("grade othello a.js --agent greedy {flags}"), ""));
        for key in benched[0].as_object().unwrap().keys().filter(|&key| key != "cpu_seconds") {
            assert_eq!(column(&benched, key), column(&graded, key), "{key} under {options}");
        }
    }
}

#[test]
fn the_harness_takes_no_name_from_a_student_and_no_module_from_the_working_folder() {
    let harness = std::fs::read_dir(format!("{ROOT}/python/agent_arcade/_harness")).unwrap();
    let names: Vec<String> = harness
        .filter_map(|file| Some(file.ok()?.file_name().to_str()?.strip_suffix(".py")?.to_owned()))
        .filter(|name| !["__init__", "othello"].contains(&&**name))
        .collect();
    assert!(names.contains(&"functions".to_owned()));
    let imports: String = names.iter().map(|name| format!("from {name} import MINE\n")).collect();
    let agent = [imports.as_bytes(), CLIMBER].concat();
    let paths: Vec<String> = names.iter().map(|name| format!("hw/ann/{name}.py")).collect();
    let mut files: Vec<(&str, &[u8])> =
        vec![("hw/ann/src/agent.py", &agent), ("hw/bob/a.py", CLIMBER), ("json.py", b"exit()")];
    files.extend(paths.iter().map(|path| (&**path, &b"MINE = 1"[..])));
    let command = "grade wumpus hw --entry src/agent.py --games 1 --time-limit 20 --json";
    let rows = json_of(run_in(&folder_with(&files), command, ""));
    assert_eq!(column(&rows, "forfeits"), [0, 0], "{rows}");
}

#[test]
fn a_forfeit_is_saved_in_the_replay() {
    let folder = folder_with(&[("a.py", CLIMBER)]);
    let played = run_in(&folder, "run othello --agent a.py --save lost.json --json", "");
    assert!(played.err.contains("climb"));
    let played = json_of(played);
    assert_eq!((&played["score"], &played["cause"]), (&(-64).into(), &"forfeit".into()));
    assert_eq!(json_of(run_in(&folder, "replay lost.json --json", "")), played);
}

#[test]
fn printing_past_the_harness_does_not_reach_the_protocol() {
    let python = b"import os\nclass Agent:\n    def act(self, seen):\n        os.write(1, b'{\"action\": \"left\"}')\n        return 'climb'\n";
    let script = b"import fs from 'node:fs';\nexport default class { act() { fs.writeSync(1, '\"left\"\\n'); return 'climb'; } }";
    let rows = json_of(run_in(
        &folder_with(&[("a.py", python), ("b.js", script)]),
        "grade wumpus a.py b.js --games 5 --time-limit 20 --json",
        "",
    ));
    assert_eq!(column(&rows, "mean_score"), [-1.0, -1.0]);
}

#[test]
fn what_students_commonly_do_is_no_forfeit() {
    let python = [b"import sys\nsys.stdout.reconfigure(encoding='utf-8')\n", CLIMBER].concat();
    let folder = folder_with(&[("ann/src/agent.py", &python), ("bob/src/agent.py", CLIMBER), ("package.json", br#"{"type":"commonjs"}"#), ("a.js", b"export default class { act() { return 'climb'; } }"), ("bare", b"while read line; do case $line in *observe*) echo '{\"action\":\"climb\",\"error\":null}';; esac; done")]);
    let rows = json_of(run_in(
        &folder,
        "grade wumpus a.js cmd:sh\tbare ann bob --games 2 --time-limit 20 --json",
        "",
    ));
    assert_eq!(column(&rows, "agent")[2..], ["ann", "bob"]);
    assert_eq!(column(&rows, "forfeits"), [0; 4], "{rows}");
}

#[test]
fn course_agents_helpers_and_odd_names_are_graded_and_stay_text() {
    let command = format!("grade wumpus {ROOT}/tests/fixtures/class --games 15 --time-limit 20");
    let rows = json_of(run(&format!("{command} --json")));
    assert_eq!(column(&rows, "agent"), ["=1+1", "holder", "uci", "张三"]);
    assert_eq!(column(&rows, "forfeits"), [0; 4], "{rows}");
    assert!(run(&format!("{command} --csv")).out.contains("\n'=1+1,15,"));
}

#[test]
fn a_zip_is_graded_within_its_limits() {
    let gbk_comment = [b"# \xd6\xd0\xce\xc4\r\n", CLIMBER].concat();
    let huge = [CLIMBER, &vec![b'\n'; 1 << 20]].concat();
    let mut class = zipped(&[
        ("ZZZZ/agent.py", &gbk_comment),
        ("big.py", &huge),
        ("li_1_2_work.zip", &zipped(&[("src/agent.py", CLIMBER)])),
        ("wu_3_4_work.zip", b"cut"),
        ("../out.py", CLIMBER),
    ]);
    overwrite(&mut class, b"ZZZZ", *b"\xd5\xc5\xc8\xfd");
    // Its stated size must be enough to refuse it, and packing so much would take seconds.
    let mut bomb = zipped(&[("a.py", &[0; 54_321])]);
    overwrite(&mut bomb, &54_321_u32.to_le_bytes(), (201_u32 << 20).to_le_bytes());
    let folder = folder_with(&[("class.zip", &class), ("bomb.zip", &bomb)]);
    let rows =
        json_of(run_in(&folder, "grade wumpus class.zip --games 2 --time-limit 20 --json", ""));
    assert_eq!(column(&rows, "agent"), ["big.py", "li_1_2_work", "wu_3_4_work", "╒┼╚²"]);
    assert_eq!(column(&rows, "forfeits"), [2, 0, 2, 0], "{rows}");
    let rows = json_of(run_in(&folder, "grade wumpus bomb.zip --json", ""));
    assert!(rows[0]["error"].to_string().contains("1 MB"), "{rows}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_command_plays_by_the_protocol_and_leaves_no_process() {
    let served = format!(
        "sleep 600 & echo $! > pid; {} agent wumpus --agent logic",
        env!("CARGO_BIN_EXE_arcade")
    );
    let folder = folder_with(&[
        ("served", served.as_bytes()),
        ("flood", b"yes >&2"),
        ("chatter", b"echo hello; cat >/dev/null"),
    ]);
    let rows = json_of(run_in(
        &folder,
        "bench wumpus --agent logic cmd:sh\tserved cmd:sh\tflood cmd:sh\tchatter --time-limit 20 --json",
        "",
    ));
    assert_eq!(column(&rows, "forfeits"), [0, 0, 100, 100]);
    assert_eq!(rows[0]["mean_score"], rows[1]["mean_score"]);
    assert!(
        rows[2]["error"].to_string().contains("printed too much")
            && rows[3]["error"].to_string().contains("hello"),
        "{rows}"
    );
    let pid = std::fs::read_to_string(folder.path().join("pid")).unwrap();
    // Where nothing reaps orphans, a killed process stays listed, but without a command line.
    assert!(std::fs::read(format!("/proc/{}/cmdline", pid.trim())).unwrap_or_default().is_empty());
}

#[test]
fn an_agent_is_told_its_options_but_no_secret() {
    let tattler = b"class Agent:\n    def __init__(self, options): print(sorted(options))\n    def act(self, seen): return 'climb'\n";
    let output = run_in(
        &folder_with(&[("a.py", tattler)]),
        "run wumpus --agent a.py --set rules=uci --seed 77",
        "",
    );
    assert_eq!(output.err.trim(), "['pits', 'rules', 'solvable']");
    assert!(run("run --help").out.contains("no sandbox"));
}

#[test]
fn no_output_commands_the_terminal() {
    let agent = br#"
import os
TEXT = "\x1b]0;title\x07\x9b2J\rover"
class Agent:
    turned = False
    def act(self, seen):
        print(TEXT)
        os.write(2, TEXT.encode() + b"\n")
        if self.turned:
            raise ValueError(TEXT)
        self.turned = True
        return {"action": "left", "reason": TEXT}
"#;
    let folder = folder_with(&[("a.py", agent), ("caves/\u{9b}2J.txt", b"\x1b[2J")]);
    for command in [
        "run wumpus --agent a.py --explain --time-limit 20",
        "run wumpus --agent a.py --explain --time-limit 20 --json",
        "bench wumpus --agent a.py --games 1 --time-limit 20 --csv",
        "grade wumpus a.py --games 1 --time-limit 20 --json",
        "bench wumpus --agent logic --load caves",
        "show wumpus \u{9b}2J",
        "list \u{9b}2J",
    ] {
        let output = run_in(&folder, command, "");
        let all = output.out + &output.err;
        assert!(all.contains("2J"), "{command}: {all}");
        let is_raw = |character: char| character.is_control() && character != '\n';
        assert!(!all.replace("\r\n", "").contains(is_raw), "{command}: {all:?}");
    }
}
