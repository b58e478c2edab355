//! Where one attempt at a challenge ends and the next begins, and the ways out of a challenge.

use super::challenges::FIRST_CAVE;
use super::*;

#[test]
fn a_helped_line_earns_nothing_when_it_is_finished_after_try_again() {
    let mut host = Host::open("game=wumpus&level=1");
    host.command(Command::Hint);
    host.settle();
    host.play(FIRST_CAVE);
    host.command(Command::Retry);
    host.play("left");
    let lines = host.session.game().history.lines();
    let helped = lines.iter().position(|line| line.codes.len() == 9);
    host.command(Command::Visit(helped, 8));
    host.play("climb");
    assert!(host.result().is_success && host.progress("").stars[0] == 0);
}

#[test]
fn a_look_at_the_cave_is_help_even_after_a_loss_and_leaves_the_level_open() {
    for look in [Command::Reveal(true), Command::Tab(Tab::More, Some("edit".into()))] {
        let mut host = Host::open("game=wumpus&level=2");
        host.play("forward forward");
        for command in [look, Command::Study(false), Command::Undo] {
            host.command(command);
        }
        assert!(host.view().challenge.unwrap().is_helped);
        assert_eq!(host.query, "game=wumpus&level=2");
    }
}

#[test]
fn nothing_that_was_left_open_reaches_the_next_attempt() {
    for next in [Command::Retry, Command::Open(pairs("level=2"))] {
        let mut host = Host::open("game=wumpus&level=1");
        host.play(FIRST_CAVE);
        host.open_tab(Tab::Review, "review");
        host.command(Command::Reveal(true));
        host.session.board.is_aiming = true;
        host.command(next);
        assert!(!host.view().challenge.unwrap().is_helped && !host.session.board.is_aiming);
    }
}

#[test]
fn choosing_the_level_that_is_under_way_goes_on_with_it() {
    let mut host = Host::open("game=wumpus&level=1");
    host.play("forward");
    host.command(Command::Open(pairs("level=1")));
    assert_eq!(host.step(), 1);
}

#[test]
fn every_way_out_of_a_level_keeps_the_opponent_of_free_play() {
    for way in [Command::NewGame, Command::FreePlay, Command::Preset("balanced".into())] {
        let mut host = Host::open("game=othello");
        host.command(Command::Seat("opponent".into(), "expert:level=4".into()));
        let mut host = host.new_tab("game=othello&puzzle=2");
        host.command(way);
        assert_eq!(host.session.play.opponent(), Some("expert:level=4"));
    }
}

#[test]
fn free_play_has_no_goal_and_an_address_of_its_own() {
    let mut host = Host::open("game=othello");
    host.command(Command::Preset("puzzle".into()));
    for mut host in [host, Host::open("game=wumpus&seed=5&beat=20")] {
        host.command(Command::FreePlay);
        assert!(host.view().challenge.is_none() && !host.query.contains('&'), "{}", host.query);
    }
}

#[test]
fn continue_leads_only_to_a_game_that_it_can_open() {
    for (query, resumes) in [("game=wumpus", Some(0)), ("game=wumpus&seed=5", None)] {
        let mut host = Host::open(query);
        host.play("left");
        assert_eq!(host.progress("").resumes, resumes);
    }
}

#[test]
fn a_page_that_says_how_a_puzzle_is_played_gets_a_plain_position() {
    for more in ["opponent=expert:level=1", "exercise=1&answer=win"] {
        let host = Host::open(&format!("game=othello&start=puzzle&seed=1&{more}"));
        assert!(host.view().challenge.is_none());
        assert_eq!(host.session.play.opponents_rank(), Some(1));
    }
    let mut host = Host::open("game=othello");
    let options = [("start", "puzzle"), ("opponent", "greedy")];
    host.call(Call::Reset(options.map(|(name, value)| (name.into(), Some(value.into()))).into()));
    assert_eq!(host.session.play.opponent(), Some("greedy"));
}

#[test]
fn a_speed_for_watching_leaves_a_levels_own_speed_alone() {
    let mut host = Host::open("game=snake&level=1");
    let speed = host.session.play.own_speed();
    for command in [Command::Watch, Command::Speed("30".into()), Command::Retry] {
        host.command(command);
    }
    assert_eq!(host.session.play.own_speed(), speed);
}

#[test]
fn a_second_try_counts_for_the_best_score() {
    let mut host = Host::open("game=snake&seed=1&size=6x6");
    host.command(Command::Step);
    host.settle();
    host.command(Command::Retry);
    host.play_like("greedy");
    assert_eq!(host.session.shown().best(), Some(host.session.state().score));
}

#[test]
fn a_win_that_is_worse_than_a_friends_is_no_success_but_keeps_its_stars() {
    let mut host = Host::open("game=wumpus&level=1&beat=8");
    host.play(FIRST_CAVE);
    let result = host.result();
    assert_eq!((result.is_success, result.headline.key()), (false, "result-friend-ahead"));
    assert_eq!(host.progress("").stars[0], 3);
}

#[test]
fn a_days_game_leads_to_one_that_is_not_won_yet() {
    let mut host = Host::open("game=othello&daily=2027-01-05");
    host.play_like("expert:level=7");
    assert_eq!(host.result().next.unwrap().1, pairs("game=wumpus&daily=2027-01-05"));
}
