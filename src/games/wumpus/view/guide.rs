//! What the play view says and offers in a cave.

use crate::games::wumpus::pose::{Facing, Pose};
use crate::games::wumpus::{Action, HOME, State};
use crate::kernel::view::Offer;
use crate::kernel::{Action as _, Cell, Message, msg};

/// What the explorer's senses mean. It draws no conclusion from two cells together.
pub(super) fn tip(state: &State, last: Option<Action>) -> Message {
    let percept = state.percept;
    match (percept.breeze, percept.stench && state.is_wumpus_alive) {
        _ if percept.glitter => msg!("wumpus-tip-glitter"),
        _ if percept.scream => msg!("wumpus-log-kill"),
        _ if last == Some(Action::Shoot) && state.is_wumpus_alive => msg!("wumpus-tip-miss"),
        (true, true) => msg!("wumpus-tip-both"),
        (true, false) => msg!("wumpus-tip-breeze"),
        (false, true) => msg!("wumpus-tip-stench"),
        (false, false) if percept.stench => msg!("wumpus-tip-dead"),
        (false, false) => msg!("wumpus-tip-calm"),
    }
}

pub(super) fn offers(state: &State) -> Vec<Offer> {
    let known = &state.sensed;
    let may_give_up = state.rules.allows_retreat() && !(known.breezy | known.smelly).is_empty();
    let can_climb = known.pose.cell == HOME && (known.has_gold || may_give_up);
    let can_shoot = known.has_arrow && !known.smelly.is_empty() && !known.has_gold;
    let offer = |action: Action, is_main| Offer {
        action: action.name(),
        is_main,
        is_aimed: action == Action::Shoot,
    };
    match state.percept.glitter {
        true => vec![offer(Action::Grab, true)],
        false => (can_shoot.then(|| offer(Action::Shoot, false)).into_iter())
            .chain(can_climb.then(|| offer(Action::Climb, known.has_gold)))
            .collect(),
    }
}

/// Turns to a cell in a straight line, and shoots.
pub(super) fn aim(state: &State, target: Cell) -> Result<Vec<Action>, Message> {
    let hits = |pose: &Pose| pose.line_of_fire(state.sensed.size).any(|cell| cell == target);
    let pose = Pose::all_at(state.pose.cell).find(hits).ok_or(msg!("wumpus-not-in-line"))?;
    let mut actions = turn_and_walk(state.pose.facing, pose.facing);
    actions.pop();
    actions.push(Action::Shoot);
    Ok(actions)
}

pub(super) fn turn_and_walk(from: Facing, wanted: Facing) -> Vec<Action> {
    let next =
        |&facing: &Facing| (facing != wanted).then(|| facing.after(facing.action_toward(wanted)));
    std::iter::successors(Some(from), next).map(|facing| facing.action_toward(wanted)).collect()
}
