//! Playing by hand: taking over, undoing, variations, editing.

use super::*;
use crate::tools::race::Race;

const GAME: &str = "f5d6c3d3c4f4";

#[test]
fn taking_over_a_snake_pauses_at_a_persons_speed() {
    for (query, speed) in [
        ("speed=max&autoplay=1", "8"),
        ("speed=60", "8"),
        ("speed=12", "12"),
        ("speed=20&autoplay=1", "8"),
    ] {
        for key in ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"] {
            let mut host = Host::open(&format!("game=snake&seed=1&agent=careful&{query}"));
            host.command(Command::Autoplay(true));
            assert!((0..6).all(|_| host.serve()));
            let step = host.step();
            host.key(key);
            host.settle();
            assert_eq!((host.step(), host.session.state().autoplay), (step, false));
            assert_eq!(host.view().speed, speed);
        }
    }
}

#[test]
fn space_pauses_and_after_the_end_space_and_enter_restart() {
    for key in [" ", "Enter"] {
        let mut host = Host::open("game=snake&seed=1&agent=greedy&autoplay=1");
        host.key(" ");
        host.settle();
        assert_eq!((host.step(), host.session.state().autoplay), (0, true));
        host.key("ArrowUp");
        host.settle();
        assert!(host.session.state().over);
        host.key(key);
        assert_eq!((host.step(), host.session.state().over), (0, false));
    }
}

#[test]
fn arrows_walk_where_they_point_and_undo_takes_the_turns_back_too() {
    let mut host = Host::open("game=wumpus&pits=0&seed=1");
    for key in ["ArrowRight", "ArrowLeft", "ArrowUp"] {
        host.key(key);
    }
    assert_eq!(
        (&*host.actions(), host.session.state().score),
        ("forward left*2 forward right forward", -6)
    );
    let steps = [(); 3].map(|()| {
        host.key("u");
        host.step()
    });
    assert_eq!(steps, [4, 1, 0]);
}

#[test]
fn an_undone_line_stays_as_a_variation() {
    let mut host = Host::open("game=othello&opponent=greedy&seed=1");
    host.play("f5");
    let first = host.actions();
    host.command(Command::Undo);
    assert_eq!(host.step(), 0);
    host.click("d3");
    host.settle();
    assert_eq!((host.step(), host.view().moves.unwrap().variations.len()), (2, 1));
    host.command(Command::Visit(Some(0), 2));
    assert_eq!(host.actions(), first);
}

#[test]
fn a_pasted_game_is_kept_and_exported_whole_while_either_side_tries_moves() {
    let mut host = Host::open("game=othello&opponent=greedy");
    host.command(Command::Paste(GAME.to_owned()));
    host.command(Command::Seek(1));
    for square in ["d6", "c5", "f4"] {
        host.click(square);
        host.settle();
    }
    assert_eq!(host.actions(), "f5 d6 c5 f4");
    assert_eq!(host.export("transcript"), format!("{GAME}\n"));
    host.command(Command::Promote);
    assert_eq!(host.export("transcript"), "f5d6c5f4\n");
    host.command(Command::NewGame);
    assert_eq!(host.session.play.game.screen.opponent(), Some("greedy"));
}

#[test]
fn changing_the_opponent_keeps_the_game() {
    let mut host = Host::open("game=othello&opponent=human");
    host.play("f5");
    host.command(Command::Seat("opponent".into(), "greedy".into()));
    host.settle();
    assert!(host.actions().starts_with("f5 ") && host.step() == 2);
}

#[test]
fn cancelling_an_edit_brings_the_game_back_and_settings_deal_anew_after_one() {
    let mut host = Host::open("game=wumpus&seed=1");
    host.play("left");
    let before = host.save();
    for command in [
        Command::Tab(Tab::More, Some("edit".into())),
        Command::Tool("wider".into()),
        Command::Point(Cell::new(1, 1)),
        Command::CancelEditing,
    ] {
        host.command(command);
    }
    assert_eq!(host.save(), before);
    for command in [
        Command::Tab(Tab::More, Some("edit".into())),
        Command::Tool("wider".into()),
        Command::Settings(pairs("seed=9&size=6x6"), false),
    ] {
        host.command(command);
    }
    assert_eq!(host.save(), Host::open("game=wumpus&seed=9&size=6x6").save());
}

#[test]
fn a_side_that_must_pass_in_an_edited_position_does() {
    for opponent in ["human", "greedy"] {
        let mut host = Host::open(&format!("game=othello&opponent={opponent}"));
        host.edit();
        host.command(Command::Tool("clear".into()));
        for (brush, square) in [("white", "a1"), ("black", "b1")] {
            host.command(Command::Tool(brush.into()));
            host.click(square);
        }
        host.command(Command::FinishEditing);
        host.settle();
        host.click("c1");
        assert_eq!(host.actions(), "pass c1");
        host.command(Command::Seek(0));
        host.click("h8");
        assert_eq!(host.step(), 1);
    }
}

#[test]
fn a_better_move_is_judged_and_the_game_is_kept() {
    let mut host = Host::open("game=othello");
    host.command(Command::Paste(GAME.to_owned()));
    host.command(Command::Practise(1, vec!["f6".into()]));
    for (square, is_correct) in [("f4", false), ("f6", true)] {
        host.click(square);
        assert_eq!(
            host.session
                .play
                .exercise
                .as_ref()
                .unwrap()
                .attempts
                .verdict
                .as_ref()
                .unwrap()
                .is_correct,
            is_correct
        );
        host.command(Command::Retry);
    }
    host.command(Command::EndPractice);
    assert_eq!((host.step(), host.actions().replace(' ', "")), (1, GAME.to_owned()));
}

#[test]
fn a_shared_link_shows_the_reason_of_the_agent_that_moved() {
    let mut host = Host::open("game=wumpus&seed=1&agent=logic");
    for _ in 0..3 {
        host.call(Call::Step);
        host.settle();
    }
    host.command(Command::Agent("random".into()));
    host.command(Command::Seek(2));
    let mut reader = Host::open(&host.link());
    reader.settle();
    assert_eq!((reader.step(), reader.view().reason.unwrap().agent.as_deref()), (2, Some("logic")));
}

#[test]
fn a_race_is_refused_a_bad_agent_and_won_by_the_longer_snake() {
    let setup = Setup::new("snake", 1, &[("size", "6x6")]).unwrap();
    assert!(Race::new(&setup, ["cycle", "planner:effort=99"]).is_err());
    let mut race = Race::new(&setup, ["random", "cycle"]).unwrap();
    for (lane, agent) in ["random", "cycle"].into_iter().enumerate() {
        let mut runner = arena::open(&setup);
        runner.finish(&setup.agent(agent).unwrap()).unwrap();
        race.play(lane, &runner.timeline().codes(0, runner.timeline().length()));
    }
    assert_eq!(race.view().result.unwrap().winner, "cycle");
}

#[test]
fn sound_is_on_for_the_site_off_in_embeds_and_a_mute_is_remembered() {
    let mut host = Host::open("game=wumpus");
    host.play("left");
    host.command(Command::Sound(false));
    let mut later = host.new_tab("game=othello&opponent=human");
    later.play("f5");
    let mut embedded = Host::start("game=wumpus", Place::default(), Memory::default());
    embedded.play("left");
    assert_eq!([host.sounds, later.sounds, embedded.sounds], [1, 0, 0]);
}

#[test]
fn undo_in_a_pasted_game_that_is_being_looked_through_takes_back_a_move() {
    let mut host = Host::open("game=othello");
    host.command(Command::Paste(GAME.to_owned()));
    host.command(Command::Seek(4));
    for _ in 0..6 {
        host.command(Command::Undo);
    }
    assert_eq!((host.step(), host.session.shown().timeline().length()), (0, 6));
}

#[test]
fn no_key_brings_back_a_game_where_only_the_host_may_change_it() {
    let mut host = Host::open("game=wumpus&seed=1&hide=all");
    host.call(Call::Reset(pairs("seed=2")));
    host.key("u");
    host.command(Command::BringBack);
    assert_eq!(host.session.state().seed, 2);
}

#[test]
fn cancel_works_after_any_number_of_edits() {
    let mut host = Host::open("game=wumpus&seed=1");
    host.play("left");
    let before = host.save();
    host.edit();
    for _ in 0..250 {
        host.click("3,3");
    }
    host.command(Command::CancelEditing);
    assert_eq!(host.save(), before);
}

#[test]
fn settings_follow_a_resized_cave_and_name_a_bad_field_by_its_label() {
    let mut host = Host::open("game=wumpus&seed=1");
    for command in [
        Command::Tab(Tab::More, Some("edit".into())),
        Command::Tool("wider".into()),
        Command::FinishEditing,
    ] {
        host.command(command);
    }
    assert_eq!(host.view().options["size"], "5x4");
    host.command(Command::Settings(pairs("size=5x4&rules=holder"), true));
    assert!(host.notice().is_empty());
    for (bad, label) in [("size=99x", "wumpus-option-size"), ("seed=x", "status-seed")] {
        host.command(Command::Settings(pairs(bad), false));
        assert!(serde_json::to_string(&host.view().notice).unwrap().contains(label));
    }
}

#[test]
fn another_opponent_after_the_end_is_for_a_new_game() {
    let mut host = Host::open("game=othello&opponent=greedy&agent=greedy&autoplay=1&speed=max");
    host.settle();
    host.command(Command::Autoplay(false));
    let finished = host.save();
    host.command(Command::Seat("opponent".into(), "priority".into()));
    assert_eq!((host.step(), host.session.play.game.screen.opponent()), (0, Some("priority")));
    host.command(Command::Undo);
    assert_eq!(host.save(), finished);
}

#[test]
fn a_pgn_keeps_its_names_through_a_reload() {
    let tags = [r#"[Event "Club \"A\""]"#, r#"[Black "王明"]"#, r#"[White "Lee\\"]"#];
    let mut host = Host::open("game=othello");
    host.command(Command::Paste(format!("{}\n{GAME}", tags.join("\n"))));
    let saved = host.reload().export("pgn");
    assert!(tags.iter().all(|tag| saved.contains(tag)), "{saved}");
}
