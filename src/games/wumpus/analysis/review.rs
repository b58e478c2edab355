//! Goes through a game's real decisions (a new cell, the shot, leaving) with only what was known
//! at each, and compares them with what `optimal` would have done.

use serde::Serialize;

use super::{WumpusReport, asked_mark};
use crate::games::wumpus::agents::{Optimal, Prospect, Strategy, label};
use crate::games::wumpus::knowledge::Knowledge;
use crate::games::wumpus::odds::Odds;
use crate::games::wumpus::overlays::{self, percent};
use crate::games::wumpus::routes::Goal;
use crate::games::wumpus::{Action, Fate, State, Wumpus, name};
use crate::kernel::{
    AnyTimeline, Arg, Mark, Message, Reporter, Rng, Timeline, Tone, WORK_BETWEEN_PAUSES, msg, pause,
};

/// Smaller differences are a matter of a few turns.
const POINTS_WORTH_A_MENTION: f64 = 3.0;

#[derive(Default, Serialize, tsify::Tsify)]
pub(crate) struct WumpusReview {
    summary: Option<Message>,
    moments: Vec<Moment>,
}

#[derive(Serialize, tsify::Tsify)]
struct Moment {
    /// The step at which the choice was still open.
    step: u32,
    tone: Tone,
    lines: Vec<Message>,
    marks: Vec<Mark>,
}

pub(super) async fn review(timeline: &Timeline<Wumpus>, reporter: &Reporter<WumpusReport>) {
    let mut state = timeline.state_at(0);
    let mut optimal = Optimal::new(Rng::for_agent(timeline.setup().seed));
    let mut known = Knowledge::new(state.rules);
    let (mut review, mut gambles, mut needless) = (WumpusReview::default(), 0, 0);
    let mut is_doomed = false;
    for (step, &action) in (0..).zip(timeline.history()) {
        if known.perceive(state.percept) {
            optimal.learn(&known);
        }
        reporter.progress(step, timeline.step());
        state.apply(action);
        if let Some(goal) = decision(&known, action, &state) {
            let (ranked, is_exact) = loop {
                pause().await;
                if let Some(ranking) = optimal.rank(&known, WORK_BETWEEN_PAUSES) {
                    break ranking;
                }
            };
            let mut moment = judge(&known, goal, step);
            let is_gamble = moment.lines[0].key() == "wumpus-review-gamble";
            gambles += u32::from(is_gamble);
            needless += u32::from(is_gamble && moment.tone == Tone::Danger);
            is_doomed |= moment.lines[0].key() == "wumpus-review-deadly";
            compare(&mut moment, goal, &ranked, is_exact);
            review.moments.push(moment);
        }
        known.acted(action);
    }
    let summary = msg!("wumpus-review-summary", gambles = gambles, needless = needless);
    review.summary = Some(match is_doomed {
        true => msg!("wumpus-review-doomed", before = summary),
        false => summary,
    });
    reporter.send(WumpusReport::Review(review));
}

fn decision(known: &Knowledge, action: Action, after: &State) -> Option<Goal> {
    match action {
        Action::Forward if !known.visited.contains(after.pose.cell) => {
            Some(Goal::Enter(after.pose))
        }
        Action::Shoot if known.has_arrow => Some(Goal::Shoot(after.pose)),
        _ => (after.fate == Some(Fate::LeftEmptyHanded)).then_some(Goal::Leave),
    }
}

fn judge(known: &Knowledge, goal: Goal, step: u32) -> Moment {
    let (odds, safe) = (Odds::new(known), known.safe_frontier());
    let instead = msg!(
        "wumpus-review-instead",
        count = safe.len(),
        cells = Arg::list(safe.iter().take(6).map(|cell| known.name(cell)))
    );
    let (tone, mut lines, cell) = match goal {
        Goal::Enter(pose) if safe.contains(pose.cell) => {
            (Tone::Good, vec![msg!("wumpus-review-safe", cell = name(pose.cell))], Some(pose.cell))
        }
        Goal::Enter(pose) => {
            let gamble = match percent(odds.death(pose.cell)) {
                certain if certain == "100%" => msg!("wumpus-review-deadly"),
                chance => msg!("wumpus-review-gamble", chance = chance),
            };
            let gamble = gamble.with("cell", name(pose.cell));
            let (tone, choice) = if safe.is_empty() {
                (Tone::Caution, msg!("wumpus-review-nothing-safe"))
            } else {
                (Tone::Danger, instead.clone())
            };
            (tone, vec![gamble, choice], Some(pose.cell))
        }
        Goal::Shoot(pose) => {
            let chance = percent(odds.wumpus(pose.line_of_fire(known.size).collect()));
            (
                Tone::Neutral,
                vec![msg!("wumpus-review-shot", facing = pose.facing.name(), chance = chance)],
                None,
            )
        }
        Goal::Fetch(_) | Goal::Leave => (Tone::Neutral, vec![msg!("wumpus-review-left")], None),
    };
    if goal == Goal::Leave && !safe.is_empty() {
        lines.push(instead);
    }
    Moment {
        step,
        tone,
        lines,
        marks: overlays::safe(safe, known).chain(asked_mark(cell)).collect(),
    }
}

fn compare(moment: &mut Moment, goal: Goal, ranked: &[Prospect], is_exact: bool) {
    let Some(best) = ranked.first() else { return };
    let played = ranked
        .iter()
        .find(|prospect| prospect.goal == goal)
        .map(|prospect| best.value - prospect.value);
    let line = match played {
        Some(..POINTS_WORTH_A_MENTION) if moment.tone == Tone::Good => return,
        Some(..POINTS_WORTH_A_MENTION) => msg!("wumpus-review-agrees"),
        Some(loss) => msg!("wumpus-review-better", points = loss.round()),
        None => msg!("wumpus-review-other"),
    };
    moment.lines.push(
        line.with("goal", label(best.goal))
            .with("basis", if is_exact { "exact" } else { "estimate" }),
    );
}
