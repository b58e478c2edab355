//! Holds each game, and the table in `docs/extending.md`, to the keys that are built from names.

use std::collections::BTreeSet;
use std::fs;

use crate::games::catalog::each_game;
use crate::kernel::view::View;
use crate::kernel::{Kind, Ladder, Rng, Setup};

fn read(path: &str) -> String {
    fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// A row of the table, and what its `NAME` stands for in one game. Without a `NAME`, one key.
type Need = (&'static str, Vec<String>);

fn each(pattern: &'static str, names: impl IntoIterator<Item = impl ToString>) -> Need {
    (pattern, names.into_iter().map(|name| name.to_string()).collect())
}

fn only_if(is_needed: bool, pattern: &'static str) -> Need {
    each(pattern, is_needed.then_some(""))
}

fn needs<G: View + Ladder>() -> Vec<Need> {
    let options = || G::OPTIONS.iter().chain(G::AGENTS.iter().flat_map(|agent| agent.options));
    let choices = options().flat_map(|option| {
        let choices = if let Kind::Choice { choices } = option.kind { choices } else { &[] };
        choices.iter().map(|choice| format!("{}-{choice}", option.name))
    });
    let agents = || G::AGENTS.iter().map(|agent| agent.name);
    let algorithms = || G::PAGE.algorithms.iter().map(|(name, _)| name);
    let buttons = G::MOVEMENT.controls().buttons;
    let rules = G::rules(&Setup::parse::<G>(0, &[]).unwrap().options).unwrap();
    let sides = G::SIDES.map(|sides| (sides.both)(&G::deal(rules, Rng::for_world(0))));
    let tools = G::EDITING.map(|editing| [editing.tools.brushes, editing.tools.buttons].concat());
    let levels = || 1..=G::LEVELS.map_or(0, |levels| levels.count);
    let is_board_game = std::any::type_name::<G>().contains("GameOf");

    let mut needs = vec![
        each("GAME-option-NAME", options().map(|option| option.name)),
        each("GAME-option-NAME", choices),
        each("GAME-agent-NAME", agents()),
        each("GAME-agent-NAME-idea", agents()),
        each("inside-algorithm-NAME", algorithms()),
        each("inside-algorithm-NAME-long", algorithms()),
        each("GAME-action-NAME", buttons.iter().map(|button| button.action)),
        only_if(buttons.is_empty(), "GAME-example-moves"),
        only_if(sides.is_none(), "GAME-retry"),
        only_if(sides.is_some(), "GAME-pieces"),
        only_if(G::PAGE.keeps_best, "GAME-result"),
        each("GAME-level-NAME", levels()),
        each("GAME-level-NAME-idea", levels()),
        only_if(G::LEVELS.is_some(), "GAME-daily"),
        only_if(G::LEVELS.is_some(), "GAME-free"),
        only_if(G::LEVELS.is_some(), "GAME-howto"),
        each("GAME-NAME", sides.iter().flatten().map(|side| side.id)),
        each("GAME-preset-NAME", G::PAGE.presets.iter().map(|(name, _)| name)),
        each("GAME-panel-NAME", G::PAGE.panels.iter().filter(|&&name| name != "review")),
        each("GAME-format-NAME", G::EXPORTS.iter().map(|(name, _)| name)),
        each("GAME-tool-NAME", tools.into_iter().flatten()),
        each("GAME-pencil-NAME", G::SECRETS.into_iter().flat_map(|secrets| secrets.pencil_marks)),
    ];
    let always = [
        "GAME-title",
        "GAME-tagline",
        "GAME-rules",
        "GAME-scoring",
        "GAME-keys",
        "GAME-formats",
        "GAME-example-cell",
        "GAME-example-choices",
    ];
    let of_board_games = [
        "GAME-log-move",
        "GAME-end-win",
        "GAME-end-draw",
        "GAME-error-illegal",
        "GAME-error-board",
    ];
    needs.extend(always.map(|pattern| only_if(true, pattern)));
    needs.extend(of_board_games.map(|pattern| only_if(is_board_game, pattern)));
    needs
}

#[test]
fn each_game_has_every_message_that_it_needs_in_both_languages() {
    let mut missing = Vec::new();
    for (game, needs) in each_game!(G => (<G as crate::kernel::Game>::NAME, needs::<G>())) {
        for language in ["en", "zh"] {
            let files = [game, "algorithms"]
                .map(|file| read(&format!("www/locales/{language}/{file}.ftl")));
            let lines = files.iter().flat_map(|file| file.lines());
            let known: BTreeSet<_> =
                lines.filter_map(|line| Some(line.split_once(" =")?.0)).collect();
            for (pattern, names) in &needs {
                let keys =
                    names.iter().map(|name| pattern.replace("GAME", game).replace("NAME", name));
                missing
                    .extend(keys.filter(|key| !known.contains(&**key)).map(|key| (language, key)));
            }
        }
    }
    assert_eq!(missing, []);
}

#[test]
fn the_docs_list_just_those_messages() {
    let docs = read("docs/extending.md");
    let (_, section) = docs.split_once("### Messages").unwrap();
    let rows =
        section.split("\n## ").next().unwrap().lines().filter(|line| line.starts_with("| `"));
    let first_cells = rows.filter_map(|row| row.split('|').nth(1));
    let listed: BTreeSet<_> =
        first_cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
    let needed = each_game!(G => needs::<G>()).into_iter().flatten().map(|(pattern, _)| pattern);
    assert_eq!(listed, needed.collect());
}
