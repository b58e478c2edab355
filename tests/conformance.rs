//! What must hold of every game and every agent. That native and wasm builds agree is checked on
//! the same cases in `browser/conformance.spec.ts`.

mod common;

use agent_arcade::{AgentServer, Match, Message};
use common::{for_all, is_on};
use serde_json::{Value, json};

/// A missing key or argument shows in braces.
fn assert_complete(message: &Message) {
    let text = message.to_string();
    assert!(!text.is_empty() && !text.contains('{'), "{text}");
}

/// Plays some arbitrary legal moves by hand, and stops short of any that ends the game.
fn blunder(game: &mut Match, picks: &[usize]) {
    for pick in picks {
        let (legal, step) = (game.legal_actions(), game.summary().steps);
        game.play(legal[pick % legal.len()]).unwrap();
        if !is_on(game) {
            game.seek(step).unwrap();
        }
    }
}

#[test]
fn agents_play_only_legal_moves_explain_each_and_reach_an_end() {
    for_all(6, |case| {
        let mut game = case.deal();
        while is_on(&game) {
            let legal = game.legal_actions();
            let hint = game.step(&case.agent).unwrap();
            assert!(legal.contains(&hint.action));
            assert_complete(&hint.reason);
            assert_ne!(hint.reason.to_string(), "The agent gave no reason.");
            assert!(
                hint.alternatives
                    .iter()
                    .all(|(action, value)| legal.contains(action) && value.is_finite())
            );
            assert!(hint.alternatives.is_sorted_by(|a, b| a.1 >= b.1));
        }
        assert!(game.legal_actions().is_empty() && game.hint(&case.agent).is_err());
        assert!(!game.epilogue().is_empty());
        game.epilogue().iter().for_each(assert_complete);
        assert_eq!(game.save(), case.finished().save(), "explaining changed a decision");
    });
}

#[test]
fn replays_reproduce_at_every_step() {
    for_all(6, |case| {
        let mut game = case.finished();
        let loaded = Match::load(&game.save()).unwrap();
        assert_eq!((loaded.summary(), loaded.save()), (game.summary(), game.save()));

        let mut by_hand = case.deal();
        let stop = case.picks[0] as u32 % game.length();
        for action in game.actions() {
            if action != "pass" && by_hand.summary().steps < stop {
                by_hand.play(action).unwrap();
            }
        }
        game.seek(by_hand.summary().steps.min(game.length() - 1)).unwrap();
        by_hand.seek(game.summary().steps).unwrap();
        let loaded = Match::load(&game.save()).unwrap();
        for other in [&by_hand, &loaded] {
            assert_eq!(
                (other.summary(), other.observation()),
                (game.summary(), game.observation())
            );
        }
        assert_eq!(loaded.length(), game.length());
    });
}

#[test]
fn after_a_rewind_an_agent_plays_as_it_did() {
    for_all(6, |case| {
        let mut game = case.finished();
        let first = game.actions();
        game.seek(case.picks[0] as u32 % game.length()).unwrap();
        game.finish(&case.agent).unwrap();
        // Its patience starts anew, so a game that had stalled goes on for longer.
        assert!(game.actions().starts_with(&first));
    });
}

#[test]
fn an_agent_takes_over_at_any_step_as_if_it_had_just_arrived() {
    for_all(6, |case| {
        let mut game = case.deal();
        for picks in case.picks.chunks(8) {
            blunder(&mut game, &picks[..picks[0] % 8]);
            let newcomer = Match::load(&game.save()).unwrap().hint(&case.agent).unwrap();
            assert_eq!(game.hint(&case.agent).unwrap(), newcomer);
            for _ in 0..picks[1] % 6 {
                game.step(&case.agent).ok();
            }
            if !is_on(&game) || picks[2] % 3 == 0 {
                game.seek(picks[3] as u32 % game.length().max(1)).unwrap();
            }
        }
        game.finish(&case.agent).unwrap();
        assert!(!is_on(&game));
    });
}

#[test]
fn hints_change_nothing() {
    for_all(3, |case| {
        let mut game = case.deal();
        for pick in case.picks.iter().cycle() {
            for asked in [&case.agent, "random"].into_iter().take(pick % 3) {
                game.hint(asked).ok();
            }
            if game.step(&case.agent).is_err() {
                break;
            }
        }
        assert_eq!(game.save(), case.finished().save());
    });
}

#[test]
fn a_refused_request_changes_nothing() {
    for_all(1, |case| {
        let mut game = case.deal();
        blunder(&mut game, &case.picks[..5]);
        let before = game.save();
        let refusals = [
            game.play("sideways"),
            game.seek(u32::MAX),
            game.finish("nobody"),
            game.finish("random:x=1"),
        ];
        refusals.iter().for_each(|refusal| assert_complete(refusal.as_ref().unwrap_err()));
        assert_eq!(game.save(), before);
    });
}

#[test]
fn over_the_protocol_agents_play_legal_moves() {
    for_all(2, |case| {
        let mut server = AgentServer::new(case.game, &case.agent).unwrap();
        let mut ask = |request: Value| server.answer(&request.to_string()).unwrap();
        let mut game = case.deal();
        assert_eq!(
            ask(json!({"start": {"game": case.game, "seed": 3, "options": case.options}})),
            None
        );
        while is_on(&game) && game.summary().steps < 300 {
            let observation: Value = serde_json::from_str(&game.observation()).unwrap();
            let answer: Value =
                serde_json::from_str(&ask(json!({"observe": observation})).unwrap()).unwrap();
            game.play(answer["action"].as_str().unwrap()).unwrap();
            assert!(answer["reason"].is_string());
        }
        assert_eq!(ask(json!({"end": {"score": game.summary().score}})), None);
    });
}

#[test]
fn a_damaged_replay_is_refused_or_played_but_never_panics() {
    for_all(2, |case| {
        let saved = case.finished().save();
        for picks in case.picks.chunks(2) {
            let at = picks[0] % saved.len();
            assert_complete(&Match::load(&saved[..at]).err().unwrap());
            let junk = ["", "9", "*0", "*4294967295", "\"", "é", " ", "-", "1e99"][picks[1] % 9];
            match Match::load(&format!("{}{junk}{}", &saved[..at], &saved[at + 1..])) {
                Ok(game) => {
                    assert_eq!(Match::load(&game.save()).unwrap().summary(), game.summary())
                }
                Err(error) => assert!(!error.to_string().is_empty()),
            }
        }
    });
}
