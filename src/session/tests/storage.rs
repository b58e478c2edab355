//! Reloads, later visits, two tabs, and what earlier versions stored.

use super::*;
use crate::kernel::Outcome;
use crate::store::{Area, Storage};

const ALL_OF_VERSION_2: &str = include_str!("../../../tests/fixtures/stored-all-v2.json");
const EXERCISE: &str = "game=wumpus&seed=1&exercise=1&answer=moves:left";

fn with_stored(query: &str, fixture: &str) -> Host {
    Host::start(query, own_page(), Memory::of_fixture(fixture).new_tab())
}

fn in_frame(referrer: &str, offset: i32) -> Place {
    let frame = HostFrame { referrer: referrer.into(), name: "week-1".into(), offset };
    Place { frame: Some(frame), is_own_page: false, ..own_page() }
}

fn attempts(host: &Host) -> (u32, bool) {
    let attempts = &host.session.play.exercise.as_ref().unwrap().attempts;
    (attempts.count, attempts.was_right)
}

#[test]
fn a_new_game_under_a_link_with_a_seed_outlasts_a_reload_and_the_link_keeps_its_own() {
    let mut host = Host::open("game=wumpus&seed=1");
    host.play("left");
    let linked = host.save();
    host.command(Command::NewGame);
    host.play("right right");
    assert_eq!(host.reload().save(), host.save());
    let mut later = host.new_tab("game=wumpus&seed=1");
    assert_eq!((later.save(), later.recent_games().len()), (linked, 2));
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
        let super::super::Play { config, game, .. } = host.new_tab(query).session.play;
        assert_eq!(
            (&*config.agent, config.own_speed, game.timeline().setup().options.text("size")),
            (agent, Some(3.0), "7x7")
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
    for game in third.recent_games() {
        third.command(Command::OpenSaved(game.key));
        listed.push(third.actions());
    }
    listed.sort();
    assert_eq!(listed, ["left right*3", "left*4"]);
}

#[test]
fn equal_embeds_are_kept_apart_by_their_page_and_their_turn_on_it_and_by_nothing_else() {
    let memory = Memory::default();
    let open = |place| Host::start("game=wumpus&seed=1", place, memory.new_tab());
    let element = |path: &str, query: &str, element: &str| Place {
        path: path.into(),
        query: query.into(),
        element: element.into(),
        ..Place::default()
    };
    for place in [element("/view", "id=1&b=2", "0"), in_frame("https://lms/view?id=1", 0)] {
        let mut first = open(place);
        first.play("left");
        first.send(SessionEvent::SaveNow);
    }
    for (place, step) in [
        (element("/view", "b=2&id=1", "0"), 1),
        (element("/view", "id=1&b=2&utm_source=mail&fbclid=x", "0"), 1),
        (element("/view", "id=1&b=2", "1"), 0),
        (element("/view", "id=2&b=2", "0"), 0),
        (element("/other", "id=1&b=2", "0"), 0),
        (in_frame("https://lms/view?id=1&utm_source=mail", 0), 1),
        (in_frame("https://lms/view?id=1", 1), 0),
        (in_frame("https://lms/view?id=2", 0), 0),
    ] {
        assert_eq!(open(place.clone()).step(), step, "{place:?}");
    }
}

#[test]
fn no_parameter_that_is_added_to_a_page_hides_an_answer() {
    let memory = Memory::default();
    let open = |page| Host::start(EXERCISE, in_frame(page, 0), memory.new_tab());
    open("https://lms/view?id=1&unheard_of=1").play("left");
    let pages = [
        "https://lms/view?id=1",
        "https://lms/view?id=1&unheard_of=1&x=y",
        "https://lms/view?id=1&other=1",
        "https://lms/view?id=2",
    ];
    assert_eq!(pages.map(|page| attempts(&open(page)).0), [1, 1, 1, 0]);
}

#[test]
fn answers_outlast_any_number_of_games_and_of_other_answers_even_in_full_storage() {
    let memory = Memory::default();
    memory.quota.set(Some(160_000));
    let open = |query: String| Host::start(&query, own_page(), memory.new_tab());
    for number in 0..250 {
        let mut player = open(format!("game=wumpus&seed={number}&pits=0"));
        player.play(&["left right"; 20].join(" "));
        player.send(SessionEvent::SaveNow);
        if number < 150 {
            open(format!("{EXERCISE}&question={number}")).play("left");
        }
    }
    assert!(memory.local_characters() > 150_000);
    assert!(
        (0..150)
            .all(|number| attempts(&open(format!("{EXERCISE}&question={number}"))) == (1, true))
    );
}

#[test]
fn a_right_answer_outlasts_trying_again_and_an_older_tab() {
    let mut older = Host::open(EXERCISE);
    let mut newer = older.new_tab(EXERCISE);
    newer.play("left");
    newer.command(Command::Retry);
    newer.send(SessionEvent::SaveNow);
    older.play("right");
    assert_eq!(
        [attempts(&older.new_tab(EXERCISE)), attempts(&older.reload())],
        [(1, true), (1, false)]
    );
}

#[test]
fn every_kind_of_answer_says_when_it_cannot_be_kept() {
    for answer in ["cell:1,1", "moves:left", "win"] {
        let mut host = Host::open(&format!("game=wumpus&seed=1&exercise=1&answer={answer}"));
        host.memory.quota.set(Some(0));
        assert!(host.notice().is_empty());
        if answer.starts_with("cell") {
            host.click("1,1")
        } else {
            host.play("left")
        }
        assert_eq!(host.notice(), ["notice-answer-not-kept"], "{answer}");
    }
}

#[test]
fn autoplay_in_an_address_never_takes_over_a_students_game() {
    let (query, place) = ("game=wumpus&seed=1&autoplay=1", in_frame("https://lms/", 0));
    let mut host = Host::start(query, place.clone(), Memory::default());
    host.play("left");
    host.send(SessionEvent::SaveNow);
    // The frame is not told that its page was reloaded.
    let reloaded = Host::start(query, place, host.memory.clone());
    assert_eq!((reloaded.save(), reloaded.session.state().autoplay), (host.save(), false));
    let mut later = host.new_tab(query);
    assert_eq!((later.step(), later.session.state().autoplay), (0, true));
    assert_eq!(listed_games(&mut later), ["left"]);
}

#[test]
fn a_game_against_the_hosts_agent_goes_on_after_a_reload_and_names_it() {
    let mut host = Host::open(&format!("game=othello&agent={GUEST}"));
    host.call(Call::Reset(pairs(&format!("opponent={GUEST}"))));
    host.play("f5");
    let mut host = host.reload();
    host.call(Call::Step);
    assert!(host.serve());
    assert_eq!((host.step(), &*host.asked[0].2.as_ref().unwrap().agent), (3, GUEST));
    host.settle();
    host.command(Command::Undo);
    host.play(
        host.session.game().timeline().names()
            [usize::from(host.session.game().code_at(2).unwrap())],
    );
    assert_eq!(host.recent_games()[0].results[0].opponent.as_deref(), Some(GUEST));
}

#[test]
fn the_games_that_a_guest_plays_by_itself_are_not_among_my_games() {
    let mut host = Host::open(&format!("game=snake&size=5x5&agent={GUEST}&autoplay=1"));
    host.settle();
    assert!(host.step() > 0 && host.recent_games().is_empty());
}

#[test]
fn a_game_against_a_guest_says_that_it_is_absent_on_another_page() {
    let mut host = Host::open(&format!("game=othello&opponent={GUEST}"));
    host.click("f5");
    let key = host.recent_games().remove(0).key;
    let mut elsewhere = host.new_tab("game=othello&seed=9");
    elsewhere.command(Command::OpenSaved(key));
    let notice = elsewhere.session.play.outbox.notice.unwrap();
    assert!(notice.lines.iter().any(|line| line.key() == "notice-guest-absent"));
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
    assert_eq!(host.recent_games().len(), 50);
}

#[test]
fn full_storage_is_said_once_and_play_goes_on() {
    let mut host = Host::open("game=wumpus&seed=1");
    host.memory.quota.set(Some(0));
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
fn version_1_is_resumed_listed_and_migrated() {
    let fixture = include_str!("../../../tests/fixtures/stored-v1.json");
    assert_eq!(with_stored("game=snake", fixture).recent_games().len(), 1);
    let mut host = with_stored("game=snake&size=6x6", fixture);
    assert_eq!(
        (&*host.actions(), &*host.session.play.config.agent, host.session.saver.best()),
        ("up left", "cycle", Some(12))
    );
    host.play("left");
    let mut later = host.new_tab("game=snake&size=6x6");
    assert_eq!((later.step(), later.recent_games().len()), (3, 1));
    assert!(!migration::is_needed(&later.memory.store()));
}

#[test]
fn version_2_opens_whole() {
    let fixture = include_str!("../../../tests/fixtures/stored-v2.json");
    let super::super::Play { game, config, .. } = with_stored("game=othello", fixture).session.play;
    assert_eq!(
        (game.step(), game.history.main().codes.len(), game.history.lines().len()),
        (2, 6, 2)
    );
    assert_eq!((&*config.agent, config.speed), ("greedy", Some(5.0)));
    let wumpus = with_stored("game=wumpus", fixture);
    assert_eq!((&*wumpus.actions(), wumpus.session.game().pencil_marks.len()), ("forward", 1));
    assert_eq!(wumpus.session.play.config.speed, None, "nobody had chosen the usual speed");
}

#[test]
fn version_2s_answers_drawings_and_variations_open_on_a_later_visit_and_in_their_own_tab() {
    for is_reload in [false, true] {
        let memory = Memory::of_fixture(ALL_OF_VERSION_2);
        let memory = if is_reload { memory } else { memory.new_tab() };
        let open = |query| Host::start(query, Place { is_reload, ..own_page() }, memory.clone());
        assert_eq!(attempts(&open(EXERCISE)), (1, true));

        let mut cave = open("game=wumpus&size=5x5");
        assert!(cave.drawings()[0].contains("6x5") && cave.recent_games().is_empty());
        assert_eq!(cave.save().contains("6x5"), is_reload);
        assert!(
            !cave
                .session
                .saver
                .is_on(super::super::saver::Switch::Sound, &cave.session.play.config)
        );

        let mut othello = open("game=othello&opponent=human&seed=1");
        assert_eq!(
            (&*othello.actions(), &*othello.export("transcript")),
            ("e6 d6", "e6f4e3f6g5d6e7f5c5\n")
        );
        othello.play("c5");
        let games = othello.recent_games();
        let outcomes: Vec<_> = games[0].results.iter().map(|line| line.outcome).collect();
        assert_eq!((games.len(), outcomes), (1, vec![Outcome::Unfinished, Outcome::Win]));
        assert!(!migration::is_needed(&memory.store()));
    }
}

#[test]
fn what_cannot_be_read_is_left_alone() {
    let mut host = Host::open("game=wumpus&seed=1");
    host.play("left");
    host.send(SessionEvent::SaveNow);
    let keys = host.memory.keys(Area::Local, "");
    for damaged in ["{\"version\":1,\"val", "{\"version\":9,\"saved\":1,\"value\":{}}"] {
        host.memory
            .of(Area::Local)
            .replace(keys.iter().map(|key| (key.clone(), damaged.to_owned())).collect());
        host.play("left");
        assert_eq!(host.new_tab("game=wumpus&seed=1").save(), host.save());
        assert!(keys.iter().all(|key| host.memory.get(Area::Local, key).unwrap() == damaged));
    }
}

/// The moves of each of My games, in no order.
fn listed_games(host: &mut Host) -> Vec<String> {
    let mut reader = host.new_tab(&format!("game={}", host.session.play.config.game.name));
    let open = |game: RecentGame| {
        reader.command(Command::OpenSaved(game.key));
        reader.actions()
    };
    let mut games: Vec<String> = host.recent_games().into_iter().map(open).collect();
    games.sort();
    games
}

#[test]
fn a_game_from_an_edited_position_outlasts_any_undoing() {
    for last in [Command::Undo, Command::BringBack] {
        let mut host = Host::open("game=wumpus&seed=1");
        host.edit();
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
    assert_eq!(listed_games(&mut host), ["d3"]);
}

#[test]
fn a_page_without_hints_neither_opens_nor_unlists_my_games() {
    let mut host = Host::open("game=wumpus&seed=1");
    host.play("left");
    let mut strict = host.new_tab("game=wumpus&hide=hint");
    strict.command(Command::OpenSaved(host.session.play.game.key.clone().unwrap()));
    assert_eq!((strict.step(), listed_games(&mut host).len()), (0, 1));
}

#[test]
fn coming_back_to_a_finished_embed_starts_it_again_but_a_reload_does_not() {
    for (query, is_framed) in
        [("game=wumpus&seed=1", false), ("game=wumpus&seed=1&autoplay=1", true)]
    {
        let place = Place { frame: is_framed.then(HostFrame::default), ..Place::default() };
        let mut host = Host::start(query, place.clone(), Memory::default());
        host.command(Command::Autoplay(true));
        host.settle();
        assert!(host.reload().session.state().over);
        assert_eq!(Host::start(query, place, host.memory.clone()).step(), 0);
    }
}

#[test]
fn what_nobody_has_played_pushes_no_game_out() {
    let mut host = Host::open("game=wumpus&seed=1");
    host.play("left");
    let mut trainer = host.new_tab(&format!("game=wumpus&agent={GUEST}"));
    let mut author = host.new_tab("game=wumpus");
    for _ in 0..60 {
        trainer.call(Call::Load("W G/S P".into()));
        trainer.command(Command::Autoplay(true));
        trainer.settle();
        author.command(Command::Paste("W G/S P".into()));
    }
    assert_eq!(listed_games(&mut host), ["left"]);
    assert_eq!(author.new_tab("game=wumpus").save(), author.save());
}

#[test]
fn lines_that_are_too_long_together_are_kept_one_by_one() {
    let start = Host::open("game=snake&size=100x100&edges=wrap&seed=1").session.game().start();
    let mut host = Host::open("game=snake");
    host.call(Call::Load(Replay { actions: "up right ".repeat(25_000), ..start }.to_json()));
    for (step, turn) in [(49_999, "left"), (49_997, "left"), (49_995, "left")] {
        host.command(Command::Seek(step));
        host.play(turn);
        host.send(SessionEvent::SaveNow);
    }
    assert!(host.notice().is_empty() && host.reload().actions() == host.actions());
    let store = host.memory.store();
    let lines = |game: &RecentGame| {
        let json = store.read(crate::store::Kind::Game, &game.key).unwrap();
        1 + SavedGame::parse(&json).unwrap().replay.variations.len()
    };
    assert_eq!(host.recent_games().iter().map(lines).sum::<usize>(), 4);
}

#[test]
fn version_2s_answer_is_found_whichever_address_comes_first() {
    let memory = Memory::of_fixture(ALL_OF_VERSION_2).new_tab();
    let place = Place { query: "utm_source=mail".into(), ..own_page() };
    assert_eq!(attempts(&Host::start(EXERCISE, place, memory)), (1, true));
}

#[test]
fn version_2s_hidden_cave_stays_hidden_and_one_in_another_form_opens() {
    let listed = r#"\"isListed\":true"#;
    let hidden = ALL_OF_VERSION_2.replace(listed, &listed.replace("true", "false"));
    assert!(with_stored("game=wumpus", &hidden).drawings().is_empty());

    let stored = include_str!("../../../tests/fixtures/stored-v2.json");
    let compact = stored.replace(". . . P/W G P ./. . . ./S . P .", "...P/WGP./..../S.P.");
    assert!(compact != stored);
    assert_eq!(
        with_stored("game=wumpus", &compact).save(),
        with_stored("game=wumpus", stored).save()
    );
}

#[test]
fn a_damaged_old_value_is_tried_once() {
    let memory = Memory::default();
    memory.put(Area::Local, "saved:1", "{", None);
    assert!(migration::is_needed(&memory.store()));
    Host::start("game=wumpus", own_page(), memory.clone());
    assert!(!migration::is_needed(&memory.store()) && memory.get(Area::Local, "saved:1").is_some());
}
