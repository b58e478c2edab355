//! Wumpus World for people: its controls, its facts, and what a click means.

mod art;
mod board;
mod editor;
mod guide;
mod narration;

#[cfg(test)]
pub(super) use board::{Thing, things};

use super::ceiling::ceiling;
use super::cell_set::CellSet;
use super::pose::Facing;
use super::routes::Routes;
use super::{Action, HOME, State, Wumpus, levels, name, provable};
use crate::kernel::level::Levels;
use crate::kernel::problem::Topic;
use crate::kernel::view::{
    Chip, Control, Editing, Grid, Headline, Limits, Movement, Page, Painter, Scene, Secrets, Sound,
    View, Walking,
};
use crate::kernel::{Arg, Cell, Message, msg};

const TEXTBOOK_CAVE: &str = ". . . P/W G P ./. . . ./S . P .";
const ALGORITHMS: &[(&str, &str)] = &[
    ("table", "logic:method=table"),
    ("rules", "logic:method=rules"),
    ("logic", "logic:method=dpll"),
    ("bayes", "bayes"),
];
const GEM: &str = "M7 4h10l4 6-9 11-9-11zM3 10h18";

#[rustfmt::skip]
const BUTTONS: &[Control] = &[
    Control { action: "left", keys: &["a"], slot: (1, 1, 4), icon: "M9 4 4 9l5 5M4 9h9a6 6 0 0 1 6 6v5" },
    Control { action: "forward", keys: &["w"], slot: (1, 5, 4), icon: "M12 20V4M6 10l6-6 6 6" },
    Control { action: "right", keys: &["d"], slot: (1, 9, 4), icon: "m15 4 5 5-5 5M20 9h-9a6 6 0 0 0-6 6v5" },
    Control { action: "grab", keys: &["g"], slot: (2, 1, 3), icon: GEM },
    Control { action: "release", keys: &["r"], slot: (2, 4, 3), icon: "M12 4v11m-4-4 4 4 4-4M5 20h14" },
    Control { action: "shoot", keys: &["s", " "], slot: (2, 7, 3), icon: "M4 20 20 4M13 4h7v7M4 15h5v5" },
    Control { action: "climb", keys: &["c"], slot: (2, 10, 3), icon: "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10" },
];

impl View for Wumpus {
    const PAGE: Page = Page {
        headline: Some(Headline {
            showcase: &[("seed", "1")],
            lab_games: 1000,
            lab_options: &[],
            rivals: &["logic", "optimal"],
        }),
        panels: &["logic", "odds", "review"],
        presets: &[("textbook", &[("load", TEXTBOOK_CAVE)])],
        counts_steps: true,
        ambient_seconds: 5.0,
        ..Page::new(r"\B\[\d+,\d+\]", ALGORITHMS, "logic")
    };
    const MOVEMENT: Movement<Self> = Movement::Walking(Walking {
        buttons: BUTTONS,
        walk,
        is_preparation: |action| matches!(action, Action::Left | Action::Right),
        offers: guide::offers,
        aim: guide::aim,
        tip: guide::tip,
    });
    const SECRETS: Option<Secrets<Self>> = Some(Secrets {
        percepts,
        pencil_marks: &["pit", "wumpus", "safe"],
        clue,
        is_inviting: provable::is_inviting,
    });
    const EDITING: Option<Editing<Self>> = Some(Editing {
        tools: editor::EDITOR,
        edit: |state, tool, cell| editor::edit(state.cave, tool, cell),
    });
    const LEVELS: Option<Levels> = Some(levels::LEVELS);
    const LIMITS: Limits<Self> = Limits { ceiling, ..Limits::UNKNOWN };
    const TOPICS: &[Topic] = super::practice::TOPICS;

    fn grid(state: &State, is_revealed: bool) -> Grid {
        let size = if is_revealed { state.cave.size } else { state.sensed.size };
        Grid { size, margin: 0.12 + 0.03 * f32::from(size.0.max(size.1)), is_y_up: true }
    }

    fn paint(scene: &Scene<Self>, painter: &mut dyn Painter) {
        board::paint(scene, painter);
    }

    fn facts(state: &State) -> Vec<Message> {
        let arrow = msg!("wumpus-arrows", count = u8::from(state.has_arrow));
        [arrow].into_iter().chain(state.gold.is_none().then(|| msg!("wumpus-has-gold"))).collect()
    }

    fn sound(before: &State, after: &State) -> Option<Sound> {
        let (percept, has_moved) = (after.percept, before.pose.cell != after.pose.cell);
        if percept.scream || (before.gold.is_some() && after.gold.is_none()) {
            Some(Sound::Gain)
        } else if percept.bump || (has_moved && (percept.breeze || percept.stench)) {
            Some(Sound::Warning)
        } else {
            Some(Sound::Move)
        }
    }

    fn pointed(state: &State, cell: Cell) -> Result<Vec<Action>, Message> {
        if cell != state.pose.cell {
            return Routes::new(&state.sensed, state.sensed.visited)
                .walk_to(cell)
                .ok_or_else(|| msg!("wumpus-no-route", cell = name(cell)));
        }
        // Leaving without the gold takes the Climb button, so that a stray click ends no game.
        Ok(match state.gold {
            Some(gold) if gold == cell => vec![Action::Grab],
            None if cell == HOME => vec![Action::Climb],
            _ => Vec::new(),
        })
    }

    fn describe(state: &State, cell: Cell, is_revealed: bool) -> (String, Vec<Message>) {
        let sensed = &state.sensed;
        let things = board::things(state, cell, is_revealed).into_iter().map(|thing| match thing {
            board::Thing::Pit => msg!("wumpus-tool-pit"),
            board::Thing::Wumpus => msg!("wumpus-tool-wumpus"),
            board::Thing::Gold => msg!("wumpus-tool-gold"),
        });
        let facts = [
            (
                cell == state.pose.cell,
                msg!("wumpus-cell-explorer", facing = state.pose.facing.name()),
            ),
            (sensed.visited.contains(cell), msg!("wumpus-cell-visited")),
            (!sensed.visited.contains(cell), msg!("wumpus-cell-unexplored")),
            (sensed.breezy.contains(cell), msg!("wumpus-breeze")),
            (sensed.smelly.contains(cell), msg!("wumpus-stench")),
        ];
        let contents =
            facts.into_iter().filter_map(|(holds, fact)| holds.then_some(fact)).chain(things);
        (format!("[{},{}]", cell.x + 1, cell.y + 1), contents.collect())
    }

    fn notice(state: &State) -> Option<Message> {
        let sensed = &state.sensed;
        if sensed.has_gold {
            Some(msg!("wumpus-notice-go-home"))
        } else if sensed.gold.is_some() || !sensed.safe_frontier().is_empty() {
            None
        } else if !sensed.opened_by_a_shot().is_empty() {
            Some(msg!("wumpus-notice-shoot"))
        } else if state.rules.allows_retreat() {
            Some(msg!("wumpus-notice-no-safe-move"))
        } else {
            Some(msg!("wumpus-notice-must-gamble"))
        }
    }

    fn narrate(step: Option<(&State, Action)>, after: &State) -> Vec<Message> {
        narration::narrate(step, after)
    }
}

fn walk(state: &State, step: (i8, i8)) -> Vec<Action> {
    let wanted = Facing::ALL.into_iter().find(|facing| facing.step() == step);
    wanted.map_or(Vec::new(), |wanted| guide::turn_and_walk(state.pose.facing, wanted))
}

fn percepts(&State { percept, .. }: &State) -> Vec<Chip> {
    let waves = "M6 20c-4-5 4-11 0-16M12 20c-4-5 4-11 0-16M18 20c-4-5 4-11 0-16";
    let gusts = "M3 9h10a3 3 0 1 0-3-3M3 13h16a2.5 2.5 0 1 0-2-4M3 17h9a2.5 2.5 0 1 1-2 4";
    let chip = |is_on, icon, label| Chip { label, is_on, icon };
    let lasting = [
        (percept.stench, waves, msg!("wumpus-stench"), msg!("wumpus-no-stench")),
        (percept.breeze, gusts, msg!("wumpus-breeze"), msg!("wumpus-no-breeze")),
        (percept.glitter, GEM, msg!("wumpus-glitter"), msg!("wumpus-no-glitter")),
    ];
    let passing = [
        chip(percept.bump, "M19 4v16M4 12h11m-4-4 4 4-4 4", msg!("wumpus-bump")),
        chip(percept.scream, "M12 4v10M12 19v1M5 7l2 7M19 7l-2 7", msg!("wumpus-scream")),
    ];
    let lasting =
        lasting.map(|(is_on, icon, on, off)| chip(is_on, icon, if is_on { on } else { off }));
    passing.into_iter().filter(|chip| chip.is_on).chain(lasting).collect()
}

fn clue(state: &State, cell: Cell) -> Message {
    let sensed = &state.sensed;
    let tell = |near| {
        let fact = match (sensed.breezy.contains(near), sensed.smelly.contains(near)) {
            (true, true) => msg!("wumpus-clue-both"),
            (true, false) => msg!("wumpus-fact-breeze"),
            (false, true) => msg!("wumpus-fact-stench"),
            (false, false) => msg!("wumpus-clue-neither"),
        };
        fact.with("cell", name(near))
    };
    let beside = CellSet::around(cell) & sensed.visited;
    match beside.is_empty() {
        _ if sensed.visited.contains(cell) => msg!("wumpus-clue-visited", cell = name(cell)),
        true => msg!("wumpus-clue-far", cell = name(cell)),
        false => {
            msg!("wumpus-clue", cell = name(cell), facts = Arg::list(beside.iter().map(tell)))
        }
    }
}
