//! What the reasoning agents share: keeping the map, running errands, and showing a choice of goal.

use super::plain_reason;
use crate::games::wumpus::cell_set::CellSet;
use crate::games::wumpus::knowledge::Knowledge;
use crate::games::wumpus::pose::Pose;
use crate::games::wumpus::routes::{Goal, Routes};
use crate::games::wumpus::{Action, Percept, Rules, Wumpus, name};
use crate::kernel::{
    ALTERNATIVES_SHOWN, Agent, Alternative, Cell, CompactSort, DecisionContext, Explanation, Mark,
    Message, Tone, msg,
};

/// Chooses anew at every step. What is costly to work out should depend only on what is known, not
/// on the pose: then it can be kept until [`Strategy::learn`], and a walk never changes its mind.
pub(in crate::games::wumpus) trait Strategy {
    /// Something is known that was not before.
    fn learn(&mut self, known: &Knowledge);
    fn think(&mut self, known: &Knowledge, context: &mut DecisionContext) -> Option<Action>;
}

pub(super) struct Explorer<S> {
    known: Knowledge,
    strategy: S,
}

impl<S: Strategy + 'static> Explorer<S> {
    pub(super) fn build_agent(rules: Rules, strategy: S) -> Box<dyn Agent<Wumpus>> {
        Box::new(Self { known: Knowledge::new(rules), strategy })
    }
}

impl<S: Strategy> Agent<Wumpus> for Explorer<S> {
    fn perceive(&mut self, percept: &Percept) {
        if self.known.perceive(*percept) {
            self.strategy.learn(&self.known);
        }
    }

    fn acted(&mut self, action: Action) {
        self.known.acted(action);
    }

    fn think(&mut self, _: &Percept, context: &mut DecisionContext) -> Option<Action> {
        self.strategy.think(&self.known, context)
    }
}

/// A goal that needs no thought.
#[derive(Clone, Copy)]
pub(super) enum Errand {
    Fetch(Cell),
    CarryHome,
    OutOfTime,
}

impl Errand {
    pub(super) fn due(known: &Knowledge, routes: &Routes) -> Option<Self> {
        // One more step out can take this many more to undo.
        const MARGIN: i32 = 6;
        let is_late =
            routes.cost(Goal::Leave).is_some_and(|cost| cost + MARGIN >= known.actions_left);
        match known.gold {
            _ if known.has_gold => Some(Self::CarryHome),
            Some(cell) => Some(Self::Fetch(cell)),
            None => (is_late && known.rules.allows_retreat()).then_some(Self::OutOfTime),
        }
    }

    /// The way may cut across unvisited cells that are known to be safe.
    pub(super) fn run(self, known: &Knowledge, context: &mut DecisionContext) -> Action {
        let routes =
            &Routes::new(known, known.visited | (known.safe_frontier() & known.certain_cells()));
        let goal = match self {
            Self::Fetch(cell) => routes.nearest(cell).map_or(Goal::Leave, Goal::Fetch),
            Self::CarryHome | Self::OutOfTime => Goal::Leave,
        };
        let action = routes.first_action(goal);
        context.explain(|| {
            let reason = match (self, action) {
                (Self::Fetch(_), Action::Grab) => msg!("wumpus-why-grab"),
                (Self::Fetch(cell), _) => msg!("wumpus-why-fetch", cell = name(cell)),
                (Self::CarryHome, Action::Climb) => msg!("wumpus-why-climb"),
                (Self::CarryHome, _) => msg!("wumpus-why-carry-home"),
                (Self::OutOfTime, _) => msg!("wumpus-why-out-of-time"),
            };
            let reason = reason.with("count", routes.cost(goal).unwrap_or(0));
            let why = by_distance(reason, routes, &[goal], goal).marking(route(routes, goal));
            match self {
                Self::OutOfTime => why,
                _ => why.plainly(plain_reason::of(known, goal)),
            }
        });
        action
    }
}

/// The quickest way into each of these cells, the nearest first.
pub(super) fn entrances(routes: &Routes, cells: CellSet) -> Vec<Goal> {
    let mut goals: Vec<Goal> =
        cells.iter().filter_map(|cell| routes.nearest(cell)).map(Goal::Enter).collect();
    goals.compact_sort_by_key(|&goal| routes.cost(goal).unwrap_or(0));
    goals
}

/// Each pose from which the arrow would cross one of `targets`, with all the cells that it crosses.
pub(super) fn shots(known: &Knowledge, targets: CellSet) -> impl Iterator<Item = (Pose, CellSet)> {
    let can_shoot = known.has_arrow && !targets.is_empty();
    let stands = if can_shoot { known.visited } else { CellSet::default() };
    let aimed = stands
        .iter()
        .flat_map(Pose::all_at)
        .map(|pose| (pose, pose.line_of_fire(known.size).collect()));
    aimed.filter(move |(_, crossed): &(Pose, CellSet)| crossed.meets(targets))
}

pub(in crate::games::wumpus) fn label(goal: Goal) -> Message {
    match goal {
        Goal::Enter(pose) => msg!("wumpus-enter", cell = name(pose.cell)),
        Goal::Shoot(pose) => {
            msg!("wumpus-shoot-from", cell = name(pose.cell), facing = pose.facing.name())
        }
        Goal::Fetch(_) => msg!("wumpus-fetch"),
        Goal::Leave => msg!("wumpus-leave"),
    }
}

pub(super) fn alternative(routes: &Routes, goal: Goal, value: f64, is_chosen: bool) -> Alternative {
    Alternative::new::<Wumpus>(routes.first_action(goal), value, is_chosen)
        .labelled(label(goal))
        .detailing(routes.cost(goal).map(|cost| msg!("wumpus-takes-actions", count = cost)))
}

/// Ranks goals by the actions that it takes to reach them.
pub(super) fn by_distance(
    reason: Message,
    routes: &Routes,
    goals: &[Goal],
    chosen: Goal,
) -> Explanation {
    let points = |goal| f64::from(-routes.cost(goal).unwrap_or(0));
    let alternatives = goals.iter().map(|&goal| {
        alternative(routes, goal, points(goal), goal == chosen)
            .reading(msg!("wumpus-value-actions", count = -points(goal)))
    });
    Explanation::new(reason).ranking_costs(msg!("wumpus-measure-walk"), alternatives.collect())
}

/// The way to a goal, and what is done at its end.
pub(super) fn route(routes: &Routes, goal: Goal) -> impl Iterator<Item = Mark> + use<> {
    let cells = routes.path(goal);
    let end = match goal {
        Goal::Enter(pose) => {
            cells.iter().rev().nth(1).map(|&from| Mark::arrow(from, pose.facing.step()))
        }
        Goal::Shoot(pose) => Some(Mark::arrow(pose.cell, pose.facing.step())),
        Goal::Fetch(_) | Goal::Leave => cells.last().map(|&cell| Mark::Ring { cell }),
    };
    [Mark::path(cells, Tone::Chosen)].into_iter().chain(end)
}

/// A goal, with the score that is expected from choosing it.
#[derive(Clone, Copy)]
pub(in crate::games::wumpus) struct Prospect {
    pub(in crate::games::wumpus) goal: Goal,
    pub(in crate::games::wumpus) value: f64,
}

/// Takes the walk off each value, and keeps the best way to do each thing, the best first.
pub(super) fn rank(prospects: &[Prospect], routes: &Routes) -> Vec<Prospect> {
    let walked = |&Prospect { goal, value }| {
        Some(Prospect { goal, value: value - f64::from(routes.cost(goal)?) })
    };
    let mut all: Vec<Prospect> = prospects.iter().filter_map(walked).collect();
    all.compact_sort_by(|a, b| b.value.total_cmp(&a.value));
    let (mut entered, mut shots, mut fetches) = (CellSet::default(), 0..2, 0..1);
    all.retain(|prospect| match prospect.goal {
        Goal::Enter(Pose { cell, .. }) => {
            let is_first = !entered.contains(cell);
            entered.insert(cell);
            is_first
        }
        Goal::Shoot(_) => shots.next().is_some(),
        Goal::Fetch(_) => fetches.next().is_some(),
        Goal::Leave => true,
    });
    all
}

/// Like [`label`], for a sentence that claims something of the cell.
pub(super) fn careful_label(known: &Knowledge, goal: Goal) -> Message {
    match goal {
        Goal::Enter(pose) => msg!("wumpus-enter", cell = known.name(pose.cell)),
        _ => label(goal),
    }
}

/// Shows the result of [`rank`], with each cell's value on the board.
pub(super) fn by_value(
    reason: Message,
    measure: Message,
    ranked: &[Prospect],
    routes: &Routes,
) -> Explanation {
    let numbered = || ranked.iter().enumerate();
    let alternatives = numbered().map(|(place, p)| {
        alternative(routes, p.goal, p.value, place == 0).reading(Message::points(p.value))
    });
    let labels =
        numbered().take(ALTERNATIVES_SHOWN).filter_map(|(place, prospect)| match prospect.goal {
            Goal::Enter(pose) => Some(Mark::number(
                pose.cell,
                prospect.value.round() as i32,
                Tone::chosen_if(place == 0),
            )),
            _ => None,
        });
    Explanation::new(reason)
        .ranking(measure, alternatives.collect())
        .marking(ranked.first().into_iter().flat_map(|best| route(routes, best.goal)))
        .marking(labels)
}
