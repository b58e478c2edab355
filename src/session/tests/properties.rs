//! What holds after any order of events.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::super::play::Control;
use super::*;
use crate::kernel::{Rng, msg};

pub(super) const ADDRESSES: [&str; 11] = [
    "game=wumpus&agent=logic",
    "game=wumpus&agent=random&seed=3&rules=uci",
    "game=snake&agent=greedy&size=5x5",
    "game=snake&agent=random&size=6x6&speed=max&autoplay=1",
    "game=othello&agent=greedy&opponent=random&opening=44",
    "game=othello&agent=random&opponent=greedy&side=white&load=f5d6c3",
    "game=othello&opponent=random&seed=2&opening=50&exercise=1&answer=win",
    "game=wumpus&seed=1&exercise=1&answer=moves:left",
    "game=wumpus&agent=logic&level=6",
    "game=snake&agent=greedy&level=1&beat=40",
    "game=othello&agent=greedy&opponent=random&start=puzzle",
];
const FILES: [&str; 5] = ["f5d6c3d3c4", "e6f4e3f6g5d6e7f5c5\nf5f6", "W G/S P", "nonsense", ""];
#[rustfmt::skip]
const KEYS: [&str; 18] = [
    "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", " ", "w", "a", "g", "c", "h", "n",
    "u", "y", "m", ",", ".", "Escape",
];

fn any_command(host: &Host, rng: &mut Rng) -> Command {
    let game = host.session.play.config.game.clone();
    let (step, flag) = (rng.below(host.session.shown().timeline().length() + 2), rng.chance(0.5));
    let names = host.session.shown().timeline().names();
    let action = (*rng.pick(names).as_ref().unwrap()).to_owned();
    let tools = game.editor.iter().flat_map(|editor| editor.brushes.iter().chain(editor.buttons));
    let tool = rng.pick(&tools.copied().collect::<Vec<_>>()).unwrap_or("none").to_owned();
    let saved =
        games::recent(&host.memory.store(), game.name).into_iter().nth(rng.below(3) as usize);
    let drawing = games::drawings(&host.memory.store(), game.name).pop();
    let (seat, value) = rng
        .pick(&[
            ("side", "white"),
            ("side", "black"),
            ("opponent", "human"),
            ("opponent", "greedy"),
        ])
        .unwrap();
    let commands = [
        Command::Press(action.clone()),
        Command::Mark,
        Command::TogglePause,
        Command::Resume,
        Command::Stop,
        Command::Autoplay(flag),
        Command::Agent(rng.pick(&["random", "nobody"]).unwrap().to_owned()),
        Command::Speed(rng.pick(&["2", "20", "max", "0"]).unwrap().to_owned()),
        Command::Inside(if flag { InsideCommand::Go(step) } else { InsideCommand::TogglePlayback }),
        Command::Tab(rng.pick(&[Tab::Why, Tab::Inside, Tab::Review, Tab::More]).unwrap(), None),
        Command::CloseTabs,
        Command::Redo,
        Command::Accept,
        Command::OpenDrawing(drawing.map(|(_, replay)| replay).unwrap_or_default()),
        Command::Compare(rng.pick(game.algorithms).unwrap().1.to_owned()),
        Command::PlayShown(action.clone()),
        Command::Hint,
        Command::Step,
        Command::Undo,
        Command::BringBack,
        Command::Seek(step),
        Command::Visit(flag.then_some(rng.below(4) as usize), step),
        Command::Promote,
        Command::NewGame,
        Command::PlayAgain,
        Command::Retry,
        Command::Preset("textbook".to_owned()),
        Command::Seat(seat.to_owned(), value.to_owned()),
        Command::Settings(pairs(rng.pick(&["seed=7", "size=4x5", "size=1x1"]).unwrap()), flag),
        Command::Paste(rng.pick(&FILES).unwrap().to_owned()),
        Command::OpenFromFile(rng.below(3) as usize),
        Command::OpenSaved(saved.map(|game| game.key).unwrap_or_default()),
        Command::Tab(Tab::More, Some("edit".into())),
        Command::Tool(tool),
        Command::FinishEditing,
        Command::CancelEditing,
        Command::Reveal(flag),
        Command::Practise(step, vec![action]),
        Command::ShowAnswer,
        Command::EndPractice,
        Command::Study(flag),
        Command::Present(flag),
        Command::Turn(crate::session::present::Turn { page: step % 4, pages: 2, action: None }),
        Command::Aim(flag),
        Command::Coach(flag),
        Command::Watch,
        Command::Open(match game.name {
            // Its levels have opponents that think for long.
            "othello" => pairs("puzzle=3"),
            _ if flag => pairs("level=2"),
            _ => vec![("seed".into(), None)],
        }),
    ];
    commands[rng.below(commands.len() as u32) as usize].clone()
}

pub(super) fn any_event(host: &mut Host, rng: &mut Rng) {
    let timeline = host.session.shown().timeline();
    let legal: Vec<&str> = (0..)
        .zip(timeline.names())
        .filter(|&(code, _)| timeline.check_code(code).is_ok())
        .map(|(_, &name)| name)
        .collect();
    let action = rng.pick(&legal).unwrap_or("none");
    match rng.below(20) {
        0..=6 => _ = host.serve(),
        7..=9 => host.key(rng.pick(&KEYS).unwrap()),
        10 => {
            let anywhere = Cell::new(rng.below(8) as u8, rng.below(8) as u8);
            let (width, height) = host.session.shown().grid().size;
            let anywhere = Cell::new(anywhere.x % width, anywhere.y % height);
            host.command(Command::Point(
                host.session.game().screen.cell_named(action).unwrap_or(anywhere),
            ));
        }
        11..=15 => host.command(any_command(host, rng)),
        16 | 17 => {
            let step = rng.below(timeline.length() + 2).to_string();
            let calls = [
                Call::Act(action.to_owned()),
                Call::Step,
                Call::Hint(None),
                Call::Seek(step),
                Call::Reset(Vec::new()),
            ];
            host.call(calls[rng.pick(&[0, 0, 0, 1, 1, 2, 3, 4]).unwrap()].clone());
        }
        18 => {
            let presences =
                [Presence::Hidden, Presence::Covered, Presence::Removed, Presence::Visible];
            host.send(SessionEvent::Presence(presences[(rng.below(7) as usize).min(3)]));
        }
        _ => match host.asked.pop_if(|_| rng.chance(0.3)) {
            Some((ticket, ..)) => {
                host.send(SessionEvent::Failure { ticket, cause: msg!("error-empty") })
            }
            None if rng.chance(0.2) => host.send(SessionEvent::Wide(rng.chance(0.7))),
            None if rng.chance(0.3) => host.send(SessionEvent::InsideSteps(Some(9))),
            None => host.send(SessionEvent::Timer { timer: Timer::Save, ticket: 0 }),
        },
    }
}

/// Checks a property after each of many random events.
fn after_each_event(cases: u32, property: impl Fn(&mut Host, &mut Rng)) {
    for (index, address) in (0..).zip(ADDRESSES) {
        let config = Config {
            cases,
            rng_seed: RngSeed::Fixed(index),
            failure_persistence: None,
            max_shrink_iters: 0,
            ..Config::default()
        };
        let result = TestRunner::new(config).run(&any::<u32>(), |seed| {
            let (mut host, mut rng) = (Host::open(address), Rng::for_world(seed));
            for _ in 0..300 {
                any_event(&mut host, &mut rng);
                property(&mut host, &mut rng);
            }
            Ok(())
        });
        result.unwrap_or_else(|error| panic!("{address}: {error}"));
    }
}

#[test]
fn there_are_never_two_movers_and_every_call_is_settled_once() {
    after_each_event(30, |host, _| {
        assert!(host.asked.len() + host.timers.len() + host.rivals.len() <= 1);
        let calls = &host.session.play.calls;
        let waiting = calls.iter().filter_map(|(id, _)| *id);
        let mut ids: Vec<u32> = host.outcomes.iter().map(|&(id, _)| id).chain(waiting).collect();
        ids.sort_unstable();
        assert!(ids.into_iter().eq(1..=host.calls));
        assert!(calls.is_empty() || host.asked.len() == 1, "a call is stuck");
        host.view();
        assert!(!host.notice().contains(&"error-no-tools".to_owned()));
    });
}

#[test]
fn a_late_answer_or_timer_is_dropped() {
    after_each_event(15, |host, rng| {
        let ticket = rng.below(host.last_ticket + 2);
        if host.asked.iter().any(|asked| asked.0 == ticket)
            || host.rivals.iter().any(|rival| rival.0 == ticket)
            || host.timers.iter().any(|timer| timer.0 == ticket)
        {
            return;
        }
        let before = (host.save(), host.session.state(), host.events.len(), host.outcomes.len());
        let code = (0..65).find(|&code| host.session.shown().timeline().check_code(code).is_ok());
        let answer =
            Answer { codes: Vec::from_iter(code), explanation: None, agent: "random".to_owned() };
        host.send(SessionEvent::Answer { ticket, answer });
        host.send(SessionEvent::Timer { timer: Timer::Play, ticket });
        host.send(SessionEvent::Failure { ticket, cause: msg!("error-empty") });
        assert_eq!(
            (host.save(), host.session.state(), host.events.len(), host.outcomes.len()),
            before
        );
    });
}

#[test]
fn nothing_moves_while_paused_or_covered() {
    after_each_event(20, |host, _| {
        let session = &host.session.play;
        let is_paused = matches!(session.control, Control::Paused | Control::AutoplayPaused);
        let is_covered = session.presence == Presence::Covered
            && !matches!(session.control, Control::Steering | Control::Walking(_));
        if (is_paused || is_covered) && session.calls.is_empty() {
            let before = host.save();
            host.settle();
            assert_eq!(host.save(), before);
        }
    });
}

#[test]
fn what_is_stored_reloads_to_the_same_state() {
    let snapshot = |host: &Host| {
        let Session { play, board, draft, inside, .. } = &host.session;
        let config = &play.config;
        let exercise = play.exercise.as_ref().filter(|exercise| !exercise.is_practice);
        (
            host.session.shown().view().options,
            host.session.state(),
            [host.save(), crate::store::to_json(&play.game.replay())],
            (config.agent.clone(), config.speed, config.own_speed, config.seed.clone()),
            (board.is_revealed, draft.is_some(), inside.settings(config)),
            (play.game.pencil_marks.clone(), play.game.is_unaided, play.game.history.is_main_fixed),
            exercise.map(|each| (each.start, each.attempts.clone(), each.challenge().cloned())),
            (play.is_own_work(), play.game.slowest),
        )
    };
    after_each_event(12, |host, rng| {
        if rng.chance(0.15) {
            let reloaded = host.reload();
            assert_eq!(snapshot(&reloaded), snapshot(host));
            *host = reloaded;
        }
    });
}

#[test]
fn an_exercise_never_gets_help_or_leaves_its_position() {
    after_each_event(15, |host, _| {
        if !host.query.contains("exercise") {
            return;
        }
        let (shown, fresh) = (host.session.shown(), Host::open(&host.query));
        assert!(!host.session.state().autoplay);
        assert!(!(shown.shows_secrets() && shown.play.config.game.has_secrets));
        assert!(
            host.view().reason.is_none()
                && super::super::reason_view::reason_marks(shown).is_empty()
        );
        assert!(host.view().inside.is_none() && shown.draft.is_none());
        for (.., question) in &host.asked {
            assert_eq!(question.as_ref().map(|asked| &*asked.agent), shown.play.opponent());
        }
        assert_eq!((shown.game.length(), shown.game.history.lines().len()), (host.step(), 1));
        assert_eq!(shown.game.start().to_json(), fresh.session.game().start().to_json());
    });
}
