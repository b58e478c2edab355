//! Wumpus World for people: its controls, its facts, and what a click means.

mod art;
mod board;
mod editor;
mod narration;

#[cfg(test)]
pub(super) use board::{Thing, things};

use super::routes::Routes;
use super::{Action, HOME, State, Wumpus, name};
use crate::kernel::formats::Record;
use crate::kernel::view::{Control, Controls, Editor, Grid, Input, Painter, Panel, Scene, View};
use crate::kernel::{Cell, Message, msg};

impl View for Wumpus {
    const CONTROLS: Controls = Controls {
        input: Input::Actions,
        speed: 3.0,
        buttons: &[
            Control { action: "left", keys: &["ArrowLeft", "a"], slot: (1, 1) },
            Control { action: "forward", keys: &["ArrowUp", "w"], slot: (2, 1) },
            Control { action: "right", keys: &["ArrowRight", "d"], slot: (3, 1) },
            Control { action: "shoot", keys: &["s", " "], slot: (4, 1) },
            Control { action: "grab", keys: &["g"], slot: (1, 2) },
            Control { action: "release", keys: &["r"], slot: (2, 2) },
            Control { action: "climb", keys: &["c"], slot: (3, 2) },
        ],
    };
    const SHOWCASE: &[(&str, &str)] = &[("seed", "1")];
    const PANELS: &[Panel] = &[Panel::new("logic"), Panel::new("odds"), Panel::new("review")];
    const EDITOR: Option<Editor> = Some(editor::EDITOR);
    const HAS_LOG: bool = true;
    const HAS_SECRETS: bool = true;
    const AMBIENT_SECONDS: f32 = 5.0;

    fn grid(state: &State, is_revealed: bool) -> Grid {
        let size = if is_revealed { state.cave.size } else { state.sensed.size };
        Grid { size, margin: 0.12 + 0.03 * f32::from(size.0.max(size.1)), is_y_up: true }
    }

    fn paint(scene: &Scene<Self>, painter: &mut dyn Painter) {
        board::paint(scene, painter);
    }

    fn facts(state: &State) -> Vec<Message> {
        let percept = state.percept;
        let facts = [
            (percept.stench, msg!("wumpus-stench")),
            (percept.breeze, msg!("wumpus-breeze")),
            (percept.glitter, msg!("wumpus-glitter")),
            (percept.bump, msg!("wumpus-bump")),
            (percept.scream, msg!("wumpus-scream")),
            (state.has_arrow, msg!("wumpus-has-arrow")),
            (state.gold.is_none(), msg!("wumpus-has-gold")),
        ];
        facts.into_iter().filter_map(|(holds, fact)| holds.then_some(fact)).collect()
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

    fn edit(state: &State, tool: &str, cell: Cell) -> Result<Record, Message> {
        editor::edit(state.cave, tool, cell)
    }

    fn notice(state: &State) -> Option<Message> {
        let sensed = &state.sensed;
        if sensed.has_gold {
            Some(msg!("wumpus-notice-go-home"))
        } else if sensed.gold.is_some() || !sensed.safe_frontier().is_empty() {
            None
        } else if state.rules.allows_retreat() {
            Some(msg!("wumpus-notice-no-safe-move"))
        } else {
            Some(msg!("wumpus-notice-must-gamble"))
        }
    }

    fn narrate(step: Option<(&State, Action)>, after: &State) -> Vec<Message> {
        narration::narrate(step, after)
    }

    fn is_inviting(start: &State) -> bool {
        !start.percept.breeze && !start.percept.stench
    }
}
