//! Reloads, later visits, two tabs, and what earlier versions stored.

use serde_json::Value;

use super::super::event::State;
use super::super::recent_games::RecentGame;
use super::*;

fn with_stored(query: &str, fixture: &str) -> Host {
    let (areas, stored) = (Areas::default(), serde_json::from_str::<Value>(fixture).unwrap());
    for (key, value) in stored["storage"].as_object().unwrap() {
        areas
            .browser
            .borrow_mut()
            .insert(key.replace("agent-arcade:", ""), value.as_str().unwrap().to_owned());
    }
    let place = Place {
        path: "/arcade/".into(),
        is_own_page: true,
        context: " 0".into(),
        ..Place::default()
    };
    Host::start(query, place, areas, 1.8e12)
}

#[test]
fn a_new_game_under_a_link_with_a_seed_outlasts_a_reload_and_the_link_keeps_its_own() {
    let mut host = Host::open("game=wumpus&seed=1");
    host.play("left");
    let linked = host.save();
    host.command(Command::NewGame);
    host.play("right right");
    assert_eq!(host.reload().save(), host.save());
    let later = host.new_tab("game=wumpus&seed=1");
    assert_eq!((later.save(), later.session.recent_games().len()), (linked, 2));
}

#[test]
fn a_later_visit_keeps_the_settings_unless_the_address_names_them() {
    for (query, agent) in [("game=snake", "greedy"), ("game=snake&agent=cycle", "cycle")] {
        let mut host = Host::open(query);
        for command in [
            Command::Agent("greedy".into()),
            Command::Speed("3".into()),
            Command::Settings(pairs("size=7x7"), false),
        ] {
            host.command(command);
        }
        let Session { config, game, .. } = host.new_tab(query).session;
        assert_eq!(
            (&*config.agent, config.own_speed, game.timeline().setup().options.text("size")),
            (agent, 3.0, "7x7")
        );
    }
}

#[test]
fn two_tabs_that_go_on_with_one_game_keep_both() {
    let mut first = Host::open("game=wumpus&seed=1");
    first.play("left");
    let mut second = first.new_tab("game=wumpus&seed=1");
    for _ in 0..3 {
        second.play("left");
        second = second.reload();
        first.play("right");
        first = first.reload();
    }
    assert_eq!([first.actions(), second.actions()], ["left right*3", "left*4"]);
    let mut third = first.new_tab("game=wumpus");
    let mut listed = Vec::new();
    for game in third.session.recent_games() {
        third.command(Command::OpenSaved(game.key));
        listed.push(third.actions());
    }
    listed.sort();
    assert_eq!(listed, ["left right*3", "left*4"]);
}

#[test]
fn equal_embeds_in_different_places_are_kept_apart() {
    let areas = Areas::default();
    let open = |path: &str, context: &str| {
        let place = Place { path: path.into(), context: context.into(), ..Place::default() };
        Host::start("game=wumpus&seed=1", place, areas.clone(), 0.0)
    };
    let mut first = open("/week1", "0");
    first.play("left");
    first.send(SessionEvent::Leaving);
    assert_eq!(
        [open("/week1", "0"), open("/week1", "1"), open("/week2", "0")].map(|host| host.step()),
        [1, 0, 0]
    );
}

#[test]
fn a_link_to_a_step_shows_it_again_and_a_reload_shows_what_was_played_from_it() {
    let mut host = Host::open("game=othello&opponent=human&load=f5d6");
    host.play("c3");
    assert_eq!([host.reload().step(), host.new_tab(&host.query.clone()).step()], [3, 2]);
}

#[test]
fn only_the_latest_games_are_kept() {
    let mut host = Host::open("game=wumpus");
    for _ in 0..60 {
        host.play("left");
        host.command(Command::NewGame);
    }
    assert_eq!(host.session.recent_games().len(), 50);
}

#[test]
fn full_storage_is_said_once_and_play_goes_on() {
    let mut host = Host::open("game=wumpus&seed=1");
    host.is_full = true;
    let press = |host: &mut Host| {
        host.key("a");
        host.send(SessionEvent::Timer { timer: Timer::Save, ticket: 0 });
        host.notice()
    };
    assert_eq!([press(&mut host), press(&mut host)], [["notice-not-kept"]; 2]);
    host.command(Command::Dismiss);
    assert_eq!((press(&mut host).len(), host.step()), (0, 3));
}

#[test]
fn version_1_is_resumed_listed_and_moved_to_version_2() {
    let fixture = include_str!("../../../tests/fixtures/stored-v1.json");
    assert_eq!(with_stored("game=snake", fixture).session.recent_games().len(), 1);
    let mut host = with_stored("game=snake&size=6x6", fixture);
    assert_eq!(
        (&*host.actions(), &*host.session.config.agent, host.session.best()),
        ("up left", "cycle", Some(12))
    );
    host.play("left");
    let later = host.new_tab("game=snake&size=6x6");
    assert_eq!((later.step(), later.session.recent_games().len()), (3, 1));
    assert!(!later.areas.keys().iter().any(|key| key.starts_with("game:")));
}

#[test]
fn version_2_opens_whole() {
    let fixture = include_str!("../../../tests/fixtures/stored-v2.json");
    let Session { game, config, .. } = with_stored("game=othello", fixture).session;
    assert_eq!((game.step(), game.variations.main.len(), game.variations.others.len()), (2, 6, 1));
    assert_eq!((&*config.agent, config.speed), ("greedy", 5.0));
    let wumpus = with_stored("game=wumpus", fixture);
    assert_eq!((&*wumpus.actions(), wumpus.session.game.pencil_marks.len()), ("forward", 1));
}

#[test]
fn what_cannot_be_read_is_left_alone() {
    let mut host = Host::open("game=wumpus&seed=1");
    host.play("left");
    host.send(SessionEvent::Leaving);
    let keys = host.areas.keys();
    for damaged in ["{\"version\":1,\"val", "{\"version\":9,\"saved\":1,\"value\":{}}"] {
        host.areas
            .browser
            .replace(keys.iter().map(|key| (key.clone(), damaged.to_owned())).collect());
        host.play("left");
        assert_eq!(host.new_tab("game=wumpus&seed=1").save(), host.save());
        assert!(keys.iter().all(|key| host.areas.get(Area::Browser, key).unwrap() == damaged));
    }
}

/// The moves of each of My games, in no order.
fn listed_games(host: &mut Host) -> Vec<String> {
    let mut reader = host.new_tab(&format!("game={}", host.session.config.game.name));
    let open = |game: RecentGame| {
        reader.command(Command::OpenSaved(game.key));
        reader.actions()
    };
    let mut games: Vec<String> = host.session.recent_games().into_iter().map(open).collect();
    games.sort();
    games
}

#[test]
fn a_game_from_an_edited_position_outlasts_any_undoing() {
    for last in [Command::Undo, Command::BringBack] {
        let mut host = Host::open("game=wumpus&seed=1");
        host.command(Command::Edit);
        host.click("3,3");
        host.click("4,4");
        host.command(Command::FinishEditing);
        host.play("left");
        host.command(Command::Undo);
        host.command(last);
        assert!(listed_games(&mut host).contains(&"left".to_owned()));
    }
}

#[test]
fn looking_through_a_file_pushes_no_game_out() {
    let mut host = Host::open("game=othello&opponent=human");
    host.play("d3");
    host.command(Command::Paste("f5d6c3\n".repeat(60)));
    for index in 1..60 {
        host.command(Command::OpenFromFile(index));
        host.command(Command::Seek(1));
    }
    assert_eq!(listed_games(&mut host), ["d3", "f5 d6 c3"]);
}

#[test]
fn a_finished_game_is_listed_as_finished_and_kept_when_play_goes_on_from_its_middle() {
    for (query, moves, other) in [
        ("game=wumpus&seed=1", "left left climb", "right"),
        ("game=othello&opponent=human", "e6 f4 e3 f6 g5 d6 e7 f5 c5", "d6"),
    ] {
        let mut host = Host::open(query);
        host.play(moves);
        let State { step, score, .. } = host.session.state();
        host.command(Command::Seek(1));
        host.play(other);
        let games = serde_json::to_value(host.new_tab(query).session.recent_games()).unwrap();
        let is_it = |game: &Value| {
            game["isOver"] == true && game["steps"] == step && game["score"] == score
        };
        assert!(games.as_array().unwrap().iter().any(is_it), "{games}");
    }
}

#[test]
fn a_page_without_hints_neither_opens_nor_unlists_my_games() {
    let mut host = Host::open("game=wumpus&seed=1");
    host.play("left");
    let mut strict = host.new_tab("game=wumpus&hide=hint");
    strict.command(Command::OpenSaved(host.session.game.entry.key.clone()));
    assert_eq!((strict.step(), listed_games(&mut host).len()), (0, 1));
}

#[test]
fn coming_back_to_a_finished_embed_starts_it_again_but_a_reload_does_not() {
    for (query, is_framed) in
        [("game=wumpus&seed=1", false), ("game=wumpus&seed=1&autoplay=1", true)]
    {
        let place = Place { is_framed, ..Place::default() };
        let mut host = Host::start(query, place.clone(), Areas::default(), 0.0);
        host.command(Command::Autoplay(true));
        host.settle();
        assert!(host.reload().session.state().over);
        assert_eq!(Host::start(query, place, host.areas.clone(), host.now).step(), 0);
    }
}
