//! Wumpus World, after Russell and Norvig. Cells count from the bottom left, with `y` upward;
//! people read them from 1, as `[x,y]`.

mod agents;
mod analysis;
mod cases;
mod cave;
mod ceiling;
mod cell_set;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod exact;
mod formats;
mod knowledge;
mod learning;
mod levels;
mod logic;
mod odds;
mod overlays;
mod pose;
mod practice;
mod provable;
mod routes;
mod rules;
mod state;
#[cfg(test)]
mod tests;
mod view;

use serde::{Deserialize, Serialize};

use crate::kernel::case::Check;
use crate::kernel::{self, Arg, Cell, Ending, Game, Message, OptionSpec, Options, Rng, Wire, msg};
use cave::Cave;
use rules::Rules;
use state::{Fate, State};

pub(crate) struct Wumpus;

const HOME: Cell = Cell::new(0, 0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Forward,
    Left,
    Right,
    Grab,
    Release,
    Shoot,
    Climb,
}

impl kernel::Action for Action {
    const ALL: &[Self] = &[
        Self::Forward,
        Self::Left,
        Self::Right,
        Self::Grab,
        Self::Release,
        Self::Shoot,
        Self::Climb,
    ];
    const NAMES: &[&str] = &["forward", "left", "right", "grab", "release", "shoot", "climb"];

    fn code(self) -> u8 {
        self as u8
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Percept {
    stench: bool,
    breeze: bool,
    glitter: bool,
    bump: bool,
    scream: bool,
}

/// A cell as people read it.
fn name(cell: Cell) -> Arg {
    format!("[{},{}]", cell.x + 1, cell.y + 1).into()
}

impl Game for Wumpus {
    const NAME: &str = "wumpus";
    const OPTIONS: &[OptionSpec] = rules::OPTIONS;

    type Rules = Rules;
    type State = State;
    type Observation = Percept;
    type Action = Action;

    fn rules(options: &Options) -> Result<Rules, Message> {
        Ok(Rules::new(options))
    }

    fn deal(rules: Rules, mut world: Rng) -> State {
        State::new(rules, cave::Cave::deal(rules, &mut world))
    }

    fn place(rules: Rules, position: &str, _: Rng) -> Result<State, Message> {
        Ok(State::new(rules, Cave::of_position(position)?.under(rules)?))
    }

    fn observe(state: &State) -> &Percept {
        &state.percept
    }

    fn apply(state: &mut State, action: Action) {
        state.apply(action);
    }

    fn score(state: &State) -> i32 {
        state.score
    }

    fn forfeited_score(state: &State) -> i32 {
        Self::score(state) - state::DEATH_PENALTY
    }

    fn ending(state: &State) -> Option<Ending> {
        Some(match state.fate? {
            Fate::LeftWithGold => Ending::win("gold"),
            Fate::LeftEmptyHanded => Ending::loss("retreat"),
            Fate::Fell => Ending::loss("pit"),
            Fate::Eaten => Ending::loss("wumpus"),
            Fate::OutOfTime => Ending::loss("limit"),
        })
    }

    fn epilogue(state: &State) -> Vec<Message> {
        let cell = name(state.pose.cell);
        let what_happened = state.fate.map(|fate| match fate {
            Fate::LeftWithGold => msg!("wumpus-end-gold"),
            Fate::LeftEmptyHanded => msg!("wumpus-end-retreat"),
            Fate::Fell => msg!("wumpus-end-pit", cell = cell),
            Fate::Eaten => msg!("wumpus-end-eaten", cell = cell),
            Fate::OutOfTime => msg!("wumpus-end-limit"),
        });
        let excuse = if state.cave.pits.contains(state.cave.gold) {
            Some(msg!("wumpus-end-gold-in-pit"))
        } else {
            (!state.cave.is_solvable()).then(|| msg!("wumpus-end-gold-cut-off"))
        };
        what_happened.into_iter().chain(excuse).collect()
    }
}

impl Wire for Wumpus {
    const NEEDS_HISTORY: bool = true;

    const CHECKS: &[Check] = cases::CHECKS;

    fn is_same_position(one: &State, other: &State) -> bool {
        let position = |State { pose, gold, has_arrow, sensed, .. }: &State| {
            (*pose, *gold, *has_arrow, sensed.visited, sensed.lairs())
        };
        position(one) == position(other)
    }

    fn last_action_fault(before: &State, action: Action) -> Option<Message> {
        let (known, mut after) = (&before.sensed, before.clone());
        after.apply(action);
        let safe = (known.safe_frontier() & known.certain_cells()).iter().next();
        match after.fate {
            Some(Fate::LeftWithGold) => None,
            _ if known.has_gold || known.gold.is_some() => Some(msg!("grade-gold-not-brought")),
            _ => safe.map(|cell| msg!("grade-safe-cell-left", cell = name(cell))),
        }
    }

    fn shape(_: Rules) -> Option<Vec<usize>> {
        Some(vec![5])
    }

    fn encode(State { percept, sensed, .. }: &State, observation: &mut [u8], mask: &mut [u8]) {
        let Percept { stench, breeze, glitter, bump, scream } = *percept;
        observation.copy_from_slice(&[stench, breeze, glitter, bump, scream].map(u8::from));
        let can_climb =
            sensed.pose.cell == HOME && (sensed.has_gold || sensed.rules.allows_retreat());
        let has_effect = [true, true, true, glitter, sensed.has_gold, sensed.has_arrow, can_climb];
        mask.copy_from_slice(&has_effect.map(u8::from));
    }

    fn cell(json: &serde_json::Value) -> Option<Cell> {
        let [x, y]: [u8; 2] = serde::Deserialize::deserialize(json).ok()?;
        Some(Cell::new(x.checked_sub(1)?, y.checked_sub(1)?))
    }

    fn write(percept: &Percept) -> serde_json::Value {
        serde_json::json!(percept)
    }

    fn read(_: Rules, json: serde_json::Value) -> Result<Percept, Message> {
        serde_json::from_value(json).map_err(Message::bad_json)
    }
}
