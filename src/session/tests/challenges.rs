//! Levels, puzzles, days and friends' challenges, and the play view around them.

use super::super::challenge_view::ResultView;
use super::super::play::Control;
use super::*;
use crate::store::progress::{self, Overview};

pub(super) const FIRST_CAVE: &str = "forward left forward grab left forward left forward climb";

impl Host {
    pub(super) fn result(&self) -> ResultView {
        self.view().result.expect("the game has ended")
    }

    pub(super) fn progress(&self, today: &str) -> Overview {
        progress::overview(&self.memory.store(), self.session.state().game, today).unwrap()
    }

    fn go_on(&mut self) {
        self.command(Command::Open(self.result().next.unwrap().1));
    }

    /// The person plays what an agent would, without asking the session for it.
    pub(super) fn play_like(&mut self, agent: &str) {
        while !self.session.play.has_ended() {
            let question = Question { agent: agent.to_owned(), is_hint: true, max_moves: 1 };
            let code = self.think(self.step(), &question).codes[0];
            self.play(self.session.shown().timeline().names()[usize::from(code)]);
        }
    }
}

#[test]
fn a_level_earns_stars_by_par_keeps_the_best_and_leads_to_the_next() {
    let mut host = Host::open("game=wumpus&level=1");
    host.play(&format!("{}{FIRST_CAVE}", "left ".repeat(48)));
    assert_eq!((host.result().stars, host.progress("").stars[0]), (Some(1), 1));
    assert_eq!(host.result().rows.len(), 2, "the AI's result stands beside it");
    for (waste, stars) in [(0, 3), (48, 1)] {
        host.command(Command::Retry);
        host.play(&format!("{}{FIRST_CAVE}", "left ".repeat(waste)));
        assert_eq!((host.result().stars, host.progress("").stars[0]), (Some(stars), 3));
    }
    assert_eq!((host.progress("").next, host.progress("").resumes), (2, Some(2)));
    host.go_on();
    assert_eq!(host.query, "game=wumpus&level=2");
    host.play("forward");
    for later in [host.reload(), host.new_tab("game=wumpus&level=2")] {
        assert_eq!(
            (later.step(), later.view().challenge.unwrap().entry.unwrap().1),
            (1, "2".into())
        );
    }
    assert_eq!(host.new_tab("game=wumpus&level=1").step(), 0);
}

#[test]
fn help_of_any_kind_earns_no_stars_until_the_next_try() {
    let helps = [
        Command::Hint,
        Command::Step,
        Command::Reveal(true),
        Command::Tab(Tab::Inside, Some("logic".into())),
    ];
    for help in helps {
        let mut host = Host::open("game=wumpus&level=1");
        host.command(help);
        host.settle();
        host.command(Command::Seek(0));
        host.command(Command::Study(false));
        host = host.reload();
        host.play(FIRST_CAVE);
        assert!(host.result().is_success && !host.result().is_own);
        assert_eq!(
            (host.result().stars, host.result().beat, host.progress("").stars[0]),
            (None, None, 0)
        );
        host.command(Command::Watch);
        host.settle();
        assert!(host.result().is_success && host.progress("").stars[0] == 0);
        host.command(Command::Retry);
        host.play(FIRST_CAVE);
        assert_eq!(host.progress("").stars[0], 3);
    }
}

#[test]
fn a_lost_cave_stays_dark_and_undo_takes_the_verdict_back() {
    let mut host = Host::open("game=wumpus&level=2");
    host.play("forward forward");
    assert!(!host.result().is_success && !host.session.shown().shows_secrets());
    host.command(Command::Undo);
    assert!(host.view().result.is_none() && host.view().challenge.is_some());
    host.command(Command::Redo);
    assert!(!host.result().is_success);
}

#[test]
fn free_play_and_a_level_each_keep_their_own_game_and_options() {
    let mut host = Host::open("game=othello");
    host.command(Command::Seat("opponent".into(), "expert:level=4".into()));
    host.play("f5");
    let free = host.actions();
    host.command(Command::Open(pairs("puzzle=2")));
    assert_eq!(host.query, "game=othello&puzzle=2");
    host = host.reload();
    host.command(Command::Open(vec![("seed".into(), None)]));
    assert_eq!((&*host.query, host.actions()), ("game=othello", free));
    let replay = Host::open("game=othello&opponent=greedy").save();
    let detours =
        [Command::Preset("puzzle".into()), Command::Paste("f5d6".into()), Command::Paste(replay)];
    for detour in detours {
        host.command(detour);
        host.command(Command::Preset("usual".into()));
        assert_eq!(host.session.play.opponent(), Some("expert:level=4"));
    }
}

#[test]
fn a_puzzle_says_right_or_wrong_at_once_and_is_counted_however_it_was_opened() {
    let mut dealt = Host::open("game=othello");
    dealt.command(Command::Settings(pairs("start=puzzle&seed=5"), false));
    for mut host in [dealt, Host::open("game=othello&puzzle=7")] {
        assert_eq!(host.session.play.opponent(), Some("expert:level=7"));
        let timeline = host.session.shown().timeline();
        let legal = (0..64).filter(|&code| timeline.check_code(code).is_ok());
        let names: Vec<_> = legal.map(|code| timeline.names()[usize::from(code)]).collect();
        let mut right = 0;
        for name in names {
            host.click(name);
            right += usize::from(host.view().result.is_none());
            assert!(host.view().result.is_none_or(|result| !result.is_success));
            host.command(Command::Retry);
        }
        host.play_like("solver");
        assert!(right == 1 && host.result().is_success);
        assert_eq!(host.progress("").puzzles.unwrap().solved, 1);
    }
}

#[test]
fn the_sides_of_a_dealt_puzzle_are_not_swapped() {
    let mut host = Host::open("game=othello&start=puzzle&seed=5");
    let before = host.save();
    host.command(Command::Seat("side".into(), "white".into()));
    assert_eq!((host.save(), host.notice()), (before, vec!["error-sides-fixed".to_owned()]));
}

#[test]
fn a_win_against_a_named_opponent_counts_in_free_play_and_offers_the_next() {
    let mut host = Host::open("game=othello&seed=1");
    host.play_like("expert:level=6");
    assert_eq!(host.result().headline.inner("name").to_string(), "Pip");
    assert_eq!(host.progress("").stars[..2], [1, 0]);
    host.go_on();
    assert_eq!(host.session.play.opponent(), Some("expert:level=2"));
}

#[test]
fn the_coach_holds_the_reply_and_offers_the_move_back_unless_it_is_off() {
    let board = format!("{0}{0}--O--------XO-------X--------O--{0}{0}", "-".repeat(8));
    let mut host = Host::open(&format!("game=othello&opponent=greedy&load={board}+X"));
    host.click("b2");
    host.settle();
    let warning = host.reload().view().warning.unwrap().to_string();
    assert_eq!((host.step(), &*warning), (1, "b2 lets White take the corner a1."));
    assert!(!host.session.play.is_persons_turn());
    host.command(Command::Undo);
    assert!(host.step() == 0 && host.view().warning.is_none());
    host.click("b2");
    host.command(Command::Resume);
    host.settle();
    assert_eq!(host.step(), 2);
    host.command(Command::Coach(false));
    host = host.reload();
    host.command(Command::Retry);
    host.click("b2");
    host.settle();
    assert_eq!(host.step(), 2);
}

#[test]
fn a_race_ends_at_the_target_or_when_the_ghost_gets_there() {
    let mut host = Host::open("game=snake&level=1");
    host.play_like("pathfinder");
    assert_eq!((host.result().stars, host.session.state().score), (Some(3), 5));
    host.command(Command::Retry);
    while !host.session.play.has_ended() {
        host.play(["up", "left", "down", "right"][host.step() as usize % 4]);
    }
    assert_eq!(host.result().headline.key(), "result-race-lost");
    host.command(Command::Speed("max".into()));
    host.command(Command::Autoplay(true));
    host.settle();
    assert!(host.session.state().score == 5 && !host.result().is_own);
}

#[test]
fn among_walls_the_best_agent_that_can_play_stands_in() {
    let mut host = Host::open("game=snake&size=8x8");
    host.edit();
    host.click("[3,2]");
    host.command(Command::FinishEditing);
    assert_eq!((&*host.view().agent, host.view().agents.len()), ("pathfinder", 5));
    host.command(Command::Step);
    host.settle();
    assert_eq!((host.step(), host.notice().len()), (1, 0));
    host.command(Command::Settings(pairs("walls=0"), false));
    assert_eq!(host.view().agent, "planner");
}

#[test]
fn a_friend_gets_the_start_unspoilt_and_a_result_to_beat() {
    let drawn = "game=wumpus&load=. . W/. G ./S . .";
    for (address, agent) in [
        ("game=wumpus", "logic"),
        (drawn, "logic"),
        ("game=wumpus&daily=today", "logic"),
        ("game=snake&size=6x6", "greedy"),
    ] {
        let mut host = Host::open(address);
        host.play_like(agent);
        let settings =
            sharing::shared(host.session.shown()).challenge(host.result().beat.unwrap().0);
        let mut friend = Host::open(&query_of(settings.unwrap()));
        assert_eq!(friend.session.game().start().to_json(), host.session.game().start().to_json());
        assert!(friend.session.game().length() == 0 && !friend.view().is_study);
        friend.play_like(agent);
        assert!(friend.result().is_success, "{address}");
        assert_eq!(friend.result().rows.last().unwrap().1, host.result().rows[0].1);
    }
    let mut slower = Host::open(&format!("{drawn}&beat=8"));
    slower.play(FIRST_CAVE);
    assert!(!slower.result().is_success);
}

#[test]
fn the_streak_counts_days_in_a_row_up_to_today_or_yesterday() {
    let mut host = Host::open("game=wumpus&daily=today");
    assert_eq!(host.query, "game=wumpus&daily=2027-01-05");
    for date in ["2026-12-29", "2026-12-31", "2027-1-1"] {
        host.command(Command::Open(pairs(&format!("daily={date}"))));
        host.play_like("logic");
    }
    let streaks = ["2026-12-30", "2027-01-01", "2027-01-02", "2027-01-03"];
    assert_eq!(streaks.map(|today| host.progress(today).streak), [1, 2, 2, 0]);
    assert_eq!(host.progress("2027-01-01").today, Some(host.step()));
    host.go_on();
    assert_eq!(host.query, "game=snake&daily=2027-01-01");
    for bad in ["daily=2027-02-30", "level=16", "puzzle=1", "beat=x"] {
        let host = Host::open(&format!("game=wumpus&{bad}"));
        assert!(host.notice().len() == 1 && host.view().challenge.is_none(), "{bad}");
    }
}

#[test]
fn the_site_starts_in_play_and_remembers_study_but_an_embed_stays_as_it_was() {
    let mut host = Host::open("game=wumpus");
    assert!(!host.view().is_study);
    host.play("left");
    host.command(Command::Study(true));
    assert!(host.step() == 1 && host.reload().view().is_study);
    assert!(host.new_tab("game=snake").view().is_study);
    assert!(!host.new_tab("game=snake&view=play").view().is_study);
    for (address, is_study) in [("embed=1", true), ("embed=1&view=play", false), ("inside=1", true)]
    {
        assert_eq!(Host::open(&format!("game=wumpus&{address}")).view().is_study, is_study);
    }
}

#[test]
fn an_embedded_level_goes_on_to_the_next_and_a_reload_stays_there() {
    let place = Place { is_own_page: false, ..own_page() };
    let mut host = Host::start("game=wumpus&level=1", place, Memory::default());
    host.play(FIRST_CAVE);
    assert!(
        host.events.iter().any(|event| matches!(event, ElementEvent::Answer { correct: true, .. }))
    );
    host.go_on();
    assert_eq!(host.query, "game=wumpus&level=1");
    assert_eq!(host.reload().view().challenge.unwrap().entry.unwrap().1, "2");
}

#[test]
fn an_aimed_shot_turns_first_and_only_a_straight_line_will_do() {
    let mut host = Host::open("game=wumpus&level=8");
    host.command(Command::Aim(true));
    host.click("[2,2]");
    assert_eq!((host.step(), host.notice().len()), (0, 1));
    host.click("[1,3]");
    host.click("[1,2]");
    host.settle();
    assert_eq!(host.actions(), "left shoot forward");
}

#[test]
fn go_on_never_kills_at_once_and_gives_time_to_turn() {
    for steps in 1..60 {
        let mut host = Host::open("game=snake&seed=1&size=6x6&agent=cycle");
        (0..steps).for_each(|_| host.call(Call::Step));
        host.settle();
        host.command(Command::TogglePause);
        assert_eq!(host.step(), steps);
        host.serve();
        assert!(!host.session.state().over);
        assert_eq!(host.step() > steps, host.session.play.control == Control::Steering);
    }
}

#[test]
fn a_best_score_survives_a_change_of_speed_under_the_slower_one() {
    let mut host = Host::open("game=snake&seed=1&size=10x10");
    for speed in ["5", "12"] {
        host.command(Command::Speed(speed.into()));
        host.command(Command::TogglePause);
        host.serve();
        host.command(Command::TogglePause);
    }
    host.play_like("greedy");
    let best = host.session.shown().best();
    assert_eq!(best, Some(host.session.state().score));
    assert_eq!(host.new_tab("game=snake&size=10x10&speed=5").session.shown().best(), best);
}

#[test]
fn autoplay_speeds_up_in_snake_and_waits_for_the_reader_in_a_cave() {
    let time_of = |address: &str| {
        let mut host = Host::open(&format!("{address}&seed=1&autoplay=1"));
        host.settle();
        host.now
    };
    let snake = "game=snake&size=6x6&agent=shortcut";
    assert!(time_of(snake) < 0.6 * time_of(&format!("{snake}&speed=8")));
    assert!(
        time_of("game=wumpus&agent=logic") > 1.5 * time_of("game=wumpus&agent=logic&view=study")
    );
}
