//! Lines, results, drafts, Undo and Redo.

use super::*;
use crate::kernel::Outcome;

const WIPE_OUT: &str = "e6 f4 e3 f6 g5 d6 e7 f5 c5";

fn replay(host: &Host) -> Replay {
    Replay::parse(&host.save()).unwrap()
}

/// Autoplay ends the line on screen.
fn finish(host: &mut Host, agent: &str) {
    host.command(Command::Agent(agent.into()));
    host.command(Command::Autoplay(true));
    host.settle();
    host.command(Command::Autoplay(false));
    assert!(host.session.state().over);
}

#[test]
fn in_every_game_a_line_that_is_left_stays_and_travels_with_a_replay_a_link_and_a_reload() {
    for (query, first, second) in [
        ("game=wumpus&pits=0&seed=1", "left right left forward", "right"),
        ("game=snake&seed=1", "up*2 left", "down"),
        ("game=othello&opponent=human", "f5 d6 c3", "d3"),
        ("game=tictactoe&opponent=human", "a1 b2", "c3"),
    ] {
        let mut host = Host::open(query);
        host.play(&first.replace("up*2", "up up"));
        host.command(Command::Seek(0));
        host.play(second);
        let mut loaded = Host::open("");
        loaded.call(Call::Load(host.save()));
        for mut copy in [loaded, Host::open(&host.link()), host.reload(), host.new_tab(query), host]
        {
            assert_eq!(
                (&*copy.actions(), &replay(&copy).variations[..]),
                (second, &[first.to_owned()][..])
            );
            let other = copy.view().lines.iter().position(|line| line.steps > 1);
            copy.command(Command::Visit(other, 1));
            assert_eq!((&*copy.actions(), &*replay(&copy).variations[0]), (first, second));
        }
    }
}

#[test]
fn a_pasted_game_stays_the_game_in_a_link_and_its_variation_stays_in_pgn() {
    let mut host = Host::open("game=othello");
    host.command(Command::Paste("f5d6c3d3".into()));
    host.command(Command::Seek(1));
    host.play("f6 e6");
    let mut reader = Host::open(&host.link());
    assert_eq!((&*reader.actions(), &*reader.export("transcript")), ("f5 f6 e6", "f5d6c3d3\n"));
    reader.command(Command::Paste(host.export("pgn")));
    assert_eq!(
        (&*reader.actions(), replay(&reader).variations),
        ("f5 d6 c3 d3", vec!["f5 f6 e6".into()])
    );
}

#[test]
fn a_bad_variation_is_named_and_nothing_is_loaded() {
    let mut host = Host::open("game=othello&opponent=human");
    host.play("f5");
    let before = host.save();
    for (variations, key) in [
        (vec!["a1".to_owned()], "error-variation"),
        (vec![String::new(); 201], "error-many-variations"),
    ] {
        host.call(Call::Load(Replay { variations, ..replay(&host) }.to_json()));
        assert_eq!((host.notice(), host.save()), (vec![key.to_owned()], before.clone()));
    }
}

#[test]
fn a_result_stays_with_those_who_played_it() {
    for (seat, value) in [("opponent", "random"), ("side", "white"), ("opponent", "human")] {
        let mut host = Host::open("game=othello&opponent=greedy&seed=1&speed=max");
        finish(&mut host, "random");
        let finished = host.session.game().history.shown().clone();
        host.command(Command::Seek(10));
        host.command(Command::Seat(seat.into(), value.into()));
        assert_eq!((host.step(), &*replay(&host).options[seat]), (10, value));
        finish(&mut host, "priority");
        let mut later = Host::open(&host.reload().link());
        assert!(later.session.game().history.lines().contains(&finished));
        let results = &host.recent_games()[0].results;
        assert_eq!(
            (results[1].score, results[1].opponent.as_deref()),
            (finished.end.score, Some("greedy"))
        );

        later.command(Command::Visit(None, finished.end.steps));
        assert_eq!(later.session.state().score, finished.end.score);
    }
}

#[test]
fn a_start_that_is_lost_and_then_won_is_one_game_that_is_listed_as_won() {
    let mut host = Host::open("game=wumpus&load=W G/S .");
    host.play("climb");
    host.command(Command::PlayAgain);
    host.play("forward left forward grab left left forward right forward climb");
    let games = host.recent_games();
    let outcomes: Vec<_> = games[0].results.iter().map(|line| line.outcome).collect();
    assert_eq!((games.len(), outcomes), (1, vec![Outcome::Win, Outcome::Loss]));
}

#[test]
fn after_the_end_of_a_game_for_two_people_no_agent_can_be_given_the_loss() {
    let mut host = Host::open("game=othello&opponent=human");
    host.play(WIPE_OUT);
    host.command(Command::Seat("opponent".into(), "expert".into()));
    assert_eq!(
        (host.step(), host.recent_games()[0].results[0].opponent.as_deref()),
        (0, Some("human"))
    );
}

#[test]
fn past_the_limit_unfinished_lines_go_first() {
    let mut host = Host::open("game=wumpus&seed=1");
    host.play("climb");
    for turns in 0..210 {
        host.command(Command::Seek(turns));
        host.play("right");
        host.command(Command::Seek(turns));
        host.play("left");
    }
    let Replay { variations, .. } = replay(&host.reload());
    assert!(variations.len() == 200 && variations.contains(&"climb".to_owned()));
}

#[test]
fn redo_retraces_each_undo_through_moves_and_games() {
    let mut host = Host::open("game=othello&opponent=greedy&seed=1");
    host.play("f5");
    host.command(Command::Step);
    host.command(Command::Resume);
    host.settle();
    host.command(Command::NewGame);
    host.command(Command::Paste("f5d6c3".into()));
    let mut seen = vec![host.save()];
    while host.view().can_undo {
        host.command(Command::Undo);
        seen.push(host.save());
    }
    assert_eq!((seen.len(), host.step()), (5, 0));
    while let Some(expected) = seen.pop() {
        assert_eq!((host.save(), host.view().can_redo), (expected, !seen.is_empty()));
        host.key("y");
    }
}

#[test]
fn redo_walks_a_whole_step_with_its_turns() {
    let mut host = Host::open("game=wumpus&pits=0&seed=1");
    for key in ["ArrowRight", "ArrowLeft", "ArrowUp"] {
        host.key(key);
    }
    host.command(Command::Seek(0));
    assert_eq!([(); 3].map(|()| (host.key("y"), host.step()).1), [1, 4, 6]);
}

#[test]
fn undo_takes_back_a_new_game_whatever_autoplay_or_the_opponent_has_played_in_it() {
    for query in ["game=snake&agent=careful&autoplay=1", "game=othello&opponent=greedy&side=white"]
    {
        let mut host = Host::open(query);
        assert!(host.serve());
        let before = host.save();
        host.command(Command::NewGame);
        let _ = (0..6).all(|_| host.serve());
        assert!(host.step() > 0);
        host.command(Command::Undo);
        assert_eq!(host.save(), before);
    }
}

#[test]
fn edits_are_undone_in_the_draft_and_never_after_it() {
    let mut host = Host::open("game=wumpus&seed=1&pits=0");
    host.play("left");
    let before = host.save();
    host.edit();
    host.click("2,2");
    let one_pit = host.save();
    host.click("3,3");
    let drawn = host.save();
    let after = [Command::Undo, Command::Undo, Command::Redo, Command::Redo];
    assert_eq!(
        after.map(|each| (host.command(each), host.save()).1),
        [&*one_pit, &before, &one_pit, &drawn]
    );

    host.command(Command::FinishEditing);
    host.command(Command::Undo);
    assert_eq!((host.save(), host.notice()), (before, vec!["notice-brought-back".to_owned()]));
    host.command(Command::Accept);
    assert_eq!((host.save(), host.drawings()), (drawn.clone(), vec![drawn]));
}

#[test]
fn a_draft_outlasts_a_reload_and_can_still_be_cancelled() {
    let mut host = Host::open("game=wumpus&seed=1");
    host.play("left");
    let before = host.save();
    host.edit();
    host.command(Command::Tool("wider".into()));
    let mut reloaded = host.reload().reload();
    assert_eq!((reloaded.save(), reloaded.drawings().len()), (host.save(), 1));
    reloaded.command(Command::CancelEditing);
    assert_eq!((reloaded.save(), reloaded.drawings().len()), (before, 0));
}

#[test]
fn a_drawing_is_no_game_until_it_is_played_and_can_be_drawn_on_later() {
    let mut host = Host::open("game=wumpus&seed=1");
    host.edit();
    host.command(Command::Tool("wider".into()));
    let mut later = host.new_tab("game=wumpus&seed=2");
    later.edit();
    let drawing = later.drawings().remove(0);
    later.command(Command::OpenDrawing(drawing));
    later.command(Command::FinishEditing);
    assert_eq!((later.save(), later.recent_games().len()), (host.save(), 0));
    later.play("left");
    assert_eq!((later.recent_games().len(), later.drawings().len()), (1, 1));
}

#[test]
fn however_edit_is_left_only_play_from_here_lets_the_computer_move() {
    for (leave, steps) in [
        (Command::Tab(Tab::Inside, Some("values".into())), 0),
        (Command::Tab(Tab::More, Some("files".into())), 0),
        (Command::CloseTabs, 0),
        (Command::Speed("5".into()), 0),
        (Command::FinishEditing, 1),
    ] {
        let mut host = Host::open("game=othello&opponent=greedy");
        host.edit();
        host.command(Command::Tool("turn".into()));
        host.command(leave);
        host.settle();
        assert!(host.session.draft.is_none() && host.session.game().is_set_up());
        assert_eq!(host.step(), steps);
    }
}

#[test]
fn a_result_says_from_which_step_its_opponent_played() {
    let mut host = Host::open("game=othello&opponent=random&seed=1&speed=max");
    host.command(Command::Seat("opponent".into(), "greedy".into()));
    host.play("f5");
    assert_eq!(host.recent_games()[0].results[0].since, 0);
    host.command(Command::Seat("opponent".into(), "priority".into()));
    finish(&mut host, "random");
    let mut reader = Host::open(&host.link());
    assert_eq!((host.recent_games()[0].results[0].since, reader.view().lines[0].since), (2, 2));
    // The new opponent is not asked why the old one moved.
    reader.command(Command::Seek(2));
    assert!(!reader.serve());
}

#[test]
fn a_replay_that_the_page_shows_names_its_players_and_changes_no_later_game() {
    let mut host = Host::open("game=othello&opponent=human");
    host.play(WIPE_OUT);
    let mut lab = Host::open("game=othello&opponent=greedy&opening=4");
    lab.command(Command::Show(replay(&host).between("Ada", "Bo").to_json()));
    let players = serde_json::to_value(lab.view()).unwrap()["players"].clone();
    assert_eq!([&players[1]["recorded"], &players[0]["recorded"]], ["Ada", "Bo"]);
    lab.command(Command::NewGame);
    let options = replay(&lab).options;
    assert_eq!([&options["opponent"], &options["opening"]], ["greedy", "4"]);
}

#[test]
fn lines_keep_their_order_and_the_main_one_is_listed_after_a_reload() {
    for shown in 0..3 {
        let mut host = Host::open("game=othello&opponent=human");
        host.command(Command::Paste("f5d6c3".into()));
        for cell in ["f6", "f4"] {
            host.command(Command::Seek(1));
            host.click(cell);
        }
        host.command(Command::Visit(Some(shown), 2));
        let all = |host: &Host| {
            let history = &host.session.play.game.history;
            (history.lines().to_vec(), history.shown_index(), history.main_index())
        };
        let before = all(&host);
        assert!(host.recent_games()[0].results.iter().any(|line| line.steps == 3));
        assert_eq!((before.0.len(), all(&host.reload())), (3, before));
    }
}
