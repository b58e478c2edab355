use super::*;
use crate::games::wumpus::tests::{rules, textbook_cave};
use crate::kernel::Rng;

fn read(text: &str) -> Result<(Cave, Vec<Message>), Message> {
    super::read(text).map(|(cave, read)| (cave, [read.warnings, read.notes].concat()))
}

fn files(cave: &Cave) -> Vec<String> {
    [grid::write(cave), uci::write(cave)].into_iter().chain(holder::write(cave)).collect()
}

#[test]
fn every_cave_comes_back_from_every_format() {
    for seed in 0..300 {
        let size = format!("{}x{}", 2 + seed % 15, 2 + seed / 2 % 15);
        let cave =
            Cave::deal(rules(&[("size", &size), ("pits", "0.4")]), &mut Rng::for_world(seed));
        for text in files(&cave).into_iter().chain(cave.into_record().position) {
            assert_eq!(read(&text), Ok((cave, Vec::new())), "{text}");
        }
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_typed() {
    let respellings: [fn(&str) -> String; 11] = [
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| text.replace('\n', "  \n\n\t"),
        |text| text.replace([' ', '\t'], ", "),
        |text| text.replace([' ', '\t'], ";"),
        |text| text.replace(' ', "\u{a0}"),
        |text| text.replace('\n', " # pit 2 2\n// more\n"),
        |text| format!("Wumpus World, homework 3 (2026/27)\n第三次作业\n\n{text}"),
        |text| text.trim_end().to_owned(),
        str::to_uppercase,
        str::to_lowercase,
    ];
    for text in files(&textbook_cave()).into_iter().chain(["...P\nWGP.\n....\nS.P.".to_owned()]) {
        for respelt in respellings.map(|respell| respell(&text)) {
            assert_eq!(read(&respelt).map(|(cave, _)| cave), Ok(textbook_cave()), "{respelt}");
        }
    }
}

#[test]
fn a_uci_pit_outside_the_grid_is_dropped_with_a_warning() {
    let (cave, warnings) = read("4\t4\n0\t2\n1\t2\n4\n2\t0\n4\t1\n2\t2\n3\t3\n").unwrap();
    assert_eq!(cave, textbook_cave());
    assert!(warnings[0].to_string().contains("line 6"), "{}", warnings[0]);
}

#[test]
fn anything_else_wrong_is_named_with_its_line() {
    for (text, expected) in [
        ("size 17\nwumpus 1 2\ngold 1 2", ["Line 1", "17×17"]),
        ("size 4\n\nwumpus 5 1\ngold 1 2", ["Line 3", "outside"]),
        ("size 4\nwumpus 2 1\ngold 1 1", ["Line 3", "start"]),
        ("size 4\nwumpus 2 1\nwumpus 3 1\ngold 2 2", ["Line 3", "second wumpus"]),
        ("pitt 3 3\nsize 4\nwumpus 2 1\ngold 2 2", ["Line 1", "pitt"]),
        ("size four\nwumpus 2 1\ngold 2 2", ["Line 1", "whole number"]),
        ("size 4\nwumpus 2 1", ["no gold", "gold"]),
        ("4 4\n1 1\n2 2\n2\n3 3", ["Line 4", "1 pit"]),
        ("4 4\n9 1\n2 2\n0", ["Line 2", "outside"]),
        ("4 4\n1 1\n2 -9223372036854775808\n0", ["Line 3", "outside"]),
        (". X .\nW G .\nS . .", ["Line 1", "“x”"]),
        (". . .\nW G\nS . .", ["Line 2", "2 cells"]),
        ("S . .\nW G .", ["Line 1", "bottom left"]),
        (".ooP\nW.G.\nS...", ["Line 1", "“o”"]),
        ("pit . gold\n. W .\nS . .", ["Line 1", "“pit”"]),
        ("Pit at 3 1\nsize 4\nwumpus 2 1\ngold 2 2", ["Line 1", "number"]),
        ("sise 4\nwumpus 2 1\ngold 2 2", ["Line 1", "sise"]),
        ("pit3 1\nsize 4\nwumpus 2 1\ngold 2 2", ["Line 1", "pit3"]),
        ("4 4 size\n1 1 gold\n2 2 wumpus\n0", ["Line 2", "order"]),
        ("3\nW G\nS .", ["Line 1", "2×2"]),
        (". P .\nW G .", ["no start", "S"]),
        ("W G W\nS . .", ["Line 1", "only one"]),
        ("oo oo oo PIT\n. W G .\nS . . .", ["Line 1", "start it with #"]),
        ("safe hole safe safe\n. W G .\nS . . .", ["Line 1", "“safe”"]),
        ("My cave\nnone clear trap\n. W G\nS . .", ["Line 2", "“none”"]),
        ("ooPo\n.WG.\nS...", ["Line 1", "“o”"]),
        ("# . P\n. W G\nS . .", ["Line 1", "may be a row"]),
        ("|.|.|P|\n|.|W|G|\n| | | |\n|S|.|.|", ["Line 3", "may be a row"]),
        (".,W,G\n,,\nS,.,.", ["Line 2", "may be a row"]),
        (".WG\n---\nS..", ["Line 2", "may be a row"]),
        ("top: ..P\n.WG\nS..", ["Line 1", "title"]),
        ("There is a pit at 3,1\nsize 4\nwumpus 2 1\ngold 2 2", ["Line 1", "starts with"]),
    ] {
        let message = read(text).unwrap_err().to_string();
        assert!(expected.iter().all(|part| message.contains(part)), "{text}: {message}");
    }
}

#[test]
fn an_unknown_format_is_called_so_and_shown_one_that_works() {
    for text in [
        "hello there",
        "M55\nA11\nW23\nG44\nP31",
        "size(4).\nwumpus(1,3).\ngold(2,3).",
        "{\n\"size\": 4,\n\"wumpus\": [\n1,\n3\n]\n}",
        "[[\"W\", \"G\"], [\"S\", \".\"]]",
        "0 0 1\n2 3 0\n4 0 0",
    ] {
        let message = read(text).unwrap_err().to_string();
        assert!(message.contains("format of this cave is unknown"), "{text}: {message}");
        let example = message.split(['“', '”']).nth(1).unwrap();
        assert_eq!(read(example), Ok((textbook_cave(), Vec::new())));
    }
}

#[test]
fn only_formats_that_can_hold_the_cave_are_offered_and_each_has_its_own_file() {
    let files = |size| {
        let setup = crate::Setup::new("wumpus", 0, &[("size", size)]).unwrap();
        crate::tools::exports(&setup).into_iter().map(|(_, file)| file).collect::<Vec<_>>()
    };
    assert_eq!(files("4x4"), ["wumpus-grid.txt", "wumpus-holder.txt", "wumpus-uci.txt"]);
    assert_eq!(files("5x4"), ["wumpus-grid.txt", "wumpus-uci.txt"]);
}

#[test]
fn other_courses_styles_are_read_and_a_title_is_named() {
    for text in [
        "4x4\n- - - P\nW G P -\n- - - -\nS - P -",
        "----\n...P\nWGP.\n....\nS.P.\n----",
        "---P\nWGP-\n----\nS-P-",
        ",,,P\nW,G,P,\n,,,\nS,,P,",
        "+--+\n| | | |P|\n|W|G|P| |\n| | | | |\n|S| |P| |\n+--+",
        "0 0 0 P\nW G P 0\n0 0 0 0\nS 0 P 0",
        "4 . . . P\n3 W G P .\n2 . . . .\n1 S . P .\n  1 2 3 4",
        "4\nS.-.B.P\nW.GSB.P.B\nS.-.B.-\nA.B.P.B",
        "4 4 size\n0 2 wumpus\n1 2 gold\n3 the number of pits, and a line for each\n2 0\n2 2\n3 3",
    ] {
        assert_eq!(read(text), Ok((textbook_cave(), Vec::new())), "{text}");
        for title in
            ["Cave 4", "2026 homework", "Wumpus World - a cave", "cave1.txt", "P = pit, G = gold"]
        {
            let (cave, notes) = read(&format!("{title}\n{text}")).unwrap();
            assert!(cave == textbook_cave() && notes[0].to_string().contains(title));
        }
    }
}

#[test]
fn a_damaged_file_is_refused_or_survives_export_and_import() {
    for file in
        files(&textbook_cave()).into_iter().chain(["Mine\n3\nW.S.G\nS.-.B\nA.B.P".to_owned()])
    {
        let mutations = crate::kernel::testing::mutations(file.as_bytes(), 3000);
        let caves: Vec<_> =
            mutations.filter_map(|bytes| read(&String::from_utf8_lossy(&bytes)).ok()).collect();
        assert!((50..3000).contains(&caves.len()));
        for (cave, _) in caves {
            assert!(files(&cave).iter().all(|text| read(text) == Ok((cave, Vec::new()))));
        }
    }
}
