use super::*;
use crate::arena::{self, Thinker};
use crate::games::wumpus::Wumpus;
use crate::kernel::Mark;
use crate::kernel::view::screen::{AnyScreen, Screen};

fn train(game: &str, pairs: &[(&str, &str)], episodes: u32) -> Training {
    let mut training = Training::new(game, pairs).unwrap();
    while training.learned.episodes < episodes && training.episode() {}
    training
}

/// Row by row from the top, with each cell's arrow.
fn board(training: &Training) -> Vec<String> {
    let rows = training.learner.workings(&training.learned, None).tiles;
    let tile = |tile: &crate::kernel::learning::Tile| {
        format!("{}{}", tile.value, tile.arrow.unwrap_or('.'))
    };
    rows.iter().map(|row| row.iter().map(tile).collect::<Vec<_>>().join(" ")).collect()
}

/// The mean score and the share of wins, on seeds from 7,000,000.
fn trial(training: &Training, games: u32) -> (f64, f64) {
    let (agent, first) =
        (training.agent("it"), Setup { seed: 7_000_000, ..training.learned.setup.clone() });
    let play = |index| {
        let mut game = arena::open(&first.in_batch(index));
        game.finish(&agent).unwrap();
        f64::from(game.timeline().summary().score)
    };
    let scores: Vec<f64> = (0..games).map(play).collect();
    let wins = scores.iter().filter(|&&score| score > 0.0).count();
    (scores.iter().sum::<f64>() / f64::from(games), wins as f64 / f64::from(games))
}

#[test]
fn the_4_by_3_world_has_the_published_utilities() {
    let published =
        ["0.812→ 0.868→ 0.918→ 1.000.", "0.762↑ . 0.660↑ −1.000.", "0.705↑ 0.655← 0.611← 0.388←"];
    for method in ["value-iteration", "policy-iteration"] {
        let training = train("wumpus", &[("world", "4x3"), ("method", method)], 100);
        assert_eq!(board(&training), published);
        assert!(
            training.learned.episodes < 100 && training.scene(crate::arena::final_score).is_ok()
        );
    }
    let learner = train("wumpus", &[("world", "4x3"), ("method", "q-learning")], 20_000);
    assert!(learner.results()[0].1 < 0.02);
}

#[test]
fn planning_agrees_in_any_cave_and_its_agent_fetches_the_gold() {
    for seed in ["1", "2", "3", "4", "5", "6"] {
        let pairs = |method| {
            [
                ("seed", seed),
                ("size", "6x5"),
                ("slip", "0"),
                ("gamma", "0.95"),
                ("step", "-0.001"),
                ("method", method),
            ]
        };
        let [value, policy] = ["value-iteration", "policy-iteration"]
            .map(|method| train("wumpus", &pairs(method), 999));
        assert!(
            value
                .learned
                .values
                .iter()
                .zip(&policy.learned.values)
                .all(|(a, b)| (a - b).abs() < 1e-4)
        );
        let mut game = arena::restore(&value.own_world().unwrap()).unwrap();
        game.finish(&value.agent("it")).unwrap();
        assert_eq!(game.timeline().summary().cause, Some("gold"));
    }
}

#[test]
fn a_learner_never_walks_through_the_wall_that_is_drawn() {
    for (seed, episodes) in (1..=40).zip([3, 10, 30].into_iter().cycle()) {
        let pairs = [("world", "4x3"), ("method", "q-learning"), ("seed", &*seed.to_string())];
        let training = train("wumpus", &pairs, episodes);
        let [Mark::Sprite { cell: wall, .. }] = training.learner.scenery()[..] else { panic!() };
        let setup = Setup::of_replay(&training.own_world().unwrap()).unwrap();
        let mut game = arena::open(&setup);
        game.finish(&training.agent("it")).unwrap();
        let mut screen = Screen::<Wumpus>::new(setup);
        screen.timeline_mut().mirror(0, &game.timeline().codes(0, game.timeline().step())).unwrap();
        let (_, contents) = screen.describe(wall, false);
        assert!(contents.contains(&msg!("wumpus-cell-unexplored")), "seed {seed}");
    }
}

#[test]
fn seeing_its_tail_makes_a_snake_far_better() {
    let (blind, _) = trial(&train("snake", &[("features", "Danger; food")], 1000), 50);
    let (seeing, _) = trial(&train("snake", &[], 5000), 50);
    assert!((14.0..30.0).contains(&blind) && seeing > 72.0, "{blind} {seeing}");
}

#[test]
fn a_snake_that_sees_its_tail_hardly_misses_danger_and_the_page_says_so() {
    let [told, untold] =
        ["danger,food,tail", "food,tail"].map(|seen| train("snake", &[("features", seen)], 1000));
    let workings = |training: &Training| training.learner.workings(&training.learned, None);
    let situations = |training| workings(training).note.unwrap().number("count");
    assert!(workings(&told).advice.is_none() && workings(&untold).advice.is_some());
    assert!(2.0 * situations(&untold) < situations(&told));
    assert!(trial(&untold, 20).0 > 0.9 * trial(&told, 20).0);
    assert!(workings(&train("snake", &[("features", "food")], 0)).advice.is_none());
}

#[test]
fn self_play_learns_corners_and_beats_priority() {
    let training = train("othello", &[], 3000);
    let tiles = training.learner.workings(&training.learned, None).tiles;
    assert!(tiles[0][0].level > 0.99 && tiles[1][1].level < tiles[2][2].level);
    assert!(trial(&training, 100).1 > 0.5);
    let mut game = arena::open(&Setup::new("othello", 0, &[]).unwrap());
    let why = game.decide(Thinker::Only(&training.agent("it")), true).unwrap().explanation.unwrap();
    assert!(why.alternatives[0].value.abs() < 0.6, "the start is about even");
}

#[test]
fn a_run_repeats_from_its_seed_and_goes_on_alike_from_its_file() {
    for (game, pairs) in [("snake", &[][..]), ("othello", &[]), ("wumpus", &[("method", "sarsa")])]
    {
        let mut resumed = Training::open("", &train(game, pairs, 130).save(), game).unwrap();
        (0..70).for_each(|_| assert!(resumed.episode()));
        assert_eq!(resumed.save(), train(game, pairs, 200).save());
        assert_ne!(
            resumed.learned.values,
            train(game, &[pairs, &[("seed", "2")]].concat(), 200).learned.values
        );

        let mut game = arena::open(&resumed.learned.setup);
        let decision = game.decide(Thinker::Only(&resumed.agent("it")), true).unwrap();
        let best = &decision.explanation.unwrap().alternatives[0];
        assert!(
            best.chosen && best.action == game.timeline().names()[usize::from(decision.action)]
        );
    }
}

#[test]
fn only_a_rate_can_change_without_starting_again_and_a_bad_value_changes_nothing() {
    let mut training = train("snake", &[], 20);
    assert!(training.set("alpha", "0.5").unwrap().is_none() && training.learned.episodes == 20);
    assert!(training.set("tail", "maybe").is_err() && training.learned.episodes == 20);
    let restarted = training.set("tail", "0").unwrap().unwrap();
    assert_eq!((restarted.learned.episodes, training.learned.episodes), (0, 20));
}

#[test]
fn a_file_of_version_1_opens_and_a_damaged_one_is_refused_or_still_works() {
    let file = include_str!("../../tests/fixtures/learner-v1.json");
    assert_eq!(
        board(&Training::open("", file, "wumpus").unwrap())[2],
        "0.705↑ 0.655← 0.611← 0.388←"
    );
    for (text, game, named) in [
        (file, "snake", "is for wumpus"),
        (&file[..200], "wumpus", "damaged"),
        (&file.replace("\"version\":1", "\"version\":2"), "wumpus", "newer"),
        (&file.replace("4x3", "cave"), "wumpus", "do not fit"),
        ("{}", "wumpus", "no learner"),
    ] {
        let refusal = Training::open("mine.json", text, game).err().unwrap().to_string();
        assert!(refusal.contains("mine.json") && refusal.contains(named), "{refusal}");
    }
    let rng = &mut Rng::for_agent(1);
    for _ in 0..2000 {
        let (mut text, at) = (file.to_owned(), rng.below(file.len() as u32) as usize);
        text.replace_range(at..at + 1, rng.pick(&["", "0", "9", "99999", "-", "e30"]).unwrap());
        if let Ok(mut training) = Training::open("", &text, "wumpus") {
            training.episode();
            training.report(None).unwrap();
        }
    }
}

#[test]
fn single_sweeps_can_be_taken_back() {
    use super::run::{Run, TrainingCommand};
    let parameters = [("world".to_owned(), "4x3".to_owned())];
    let mut run = Run::start("wumpus", &parameters, None, |_, _| unreachable!()).unwrap();
    let mut files = Vec::new();
    for _ in 0..3 {
        files.push(run.training.save());
        run.command(TrainingCommand::TrainOne).unwrap();
        run.advance(|| 0.0).unwrap();
    }
    assert_eq!(run.training.learned.episodes, 3);
    for file in files.iter().rev().chain(&files[..1]) {
        run.command(TrainingCommand::TrainBack).unwrap();
        assert_eq!(&run.training.save(), file);
    }
}
