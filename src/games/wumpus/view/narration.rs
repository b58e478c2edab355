//! The log: each step as the explorer lived it.

use crate::games::wumpus::{Action, HOME, State, Wumpus, name};
use crate::kernel::{Game, Message, msg};

pub(super) fn narrate(step: Option<(&State, Action)>, after: &State) -> Vec<Message> {
    if after.fate.is_some() {
        return Wumpus::epilogue(after).into_iter().take(1).collect();
    }
    let mut lines =
        vec![step.map_or(msg!("wumpus-log-start"), |(s, action)| deed(s, action, after))];
    if step.is_none_or(|(before, _)| before.pose.cell != after.pose.cell) {
        let percept = after.percept;
        lines.push(match (percept.breeze, percept.stench) {
            (true, true) => msg!("wumpus-log-breeze-and-stench"),
            (true, false) => msg!("wumpus-log-breeze"),
            (false, true) => msg!("wumpus-log-stench"),
            (false, false) => msg!("wumpus-log-quiet"),
        });
        lines.extend(percept.glitter.then(|| msg!("wumpus-log-glitter")));
    }
    lines
}

fn deed(before: &State, action: Action, after: &State) -> Message {
    let is_home = after.pose.cell == HOME;
    match action {
        Action::Forward if after.percept.bump => msg!("wumpus-log-bump"),
        Action::Forward => msg!("wumpus-log-walk", cell = name(after.pose.cell)),
        Action::Left | Action::Right => msg!("wumpus-log-turn", facing = after.pose.facing.name()),
        Action::Grab if before.gold != after.gold => msg!("wumpus-log-grab"),
        Action::Grab => msg!("wumpus-log-grab-nothing"),
        Action::Release if before.gold != after.gold => msg!("wumpus-log-release"),
        Action::Release => msg!("wumpus-log-release-nothing"),
        Action::Shoot if after.percept.scream => msg!("wumpus-log-kill"),
        Action::Shoot if before.has_arrow => msg!("wumpus-log-miss"),
        Action::Shoot => msg!("wumpus-log-no-arrow"),
        Action::Climb if is_home => msg!("wumpus-log-no-retreat"),
        Action::Climb => msg!("wumpus-log-no-ladder"),
    }
}
