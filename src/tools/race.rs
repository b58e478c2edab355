//! Two agents that play the same start side by side.

use serde::Serialize;

use crate::kernel::{AnyTimeline, Message, Mover, Setup, Summary};

struct Lane {
    agent: String,
    timeline: Box<dyn AnyTimeline>,
    /// The step and the score, whenever the score changed.
    scores: Vec<(u32, i32)>,
}

pub(crate) struct Race(Vec<Lane>);

#[derive(Serialize, tsify::Tsify)]
pub(crate) struct RaceView {
    lanes: Vec<LaneView>,
    /// Once both games have ended.
    pub(crate) result: Option<RaceResult>,
}

#[derive(Serialize, tsify::Tsify)]
struct LaneView {
    agent: String,
    summary: Summary,
    ending: Option<Message>,
    scores: Vec<(u32, i32)>,
}

/// The higher score wins, and of two that are as high, the quicker. In a tie both leads are 0.
#[derive(Serialize, tsify::Tsify)]
pub(crate) struct RaceResult {
    pub(crate) winner: String,
    points: u32,
    steps: u32,
}

impl Race {
    /// It fails unless both agents are good.
    pub(crate) fn new(setup: &Setup, agents: [&str; 2]) -> Result<Self, Message> {
        let lane = |agent| {
            let agent = setup.agent(agent)?.to_string();
            Ok(Lane { agent, timeline: setup.timeline(), scores: vec![(0, 0)] })
        };
        agents.into_iter().map(lane).collect::<Result<_, _>>().map(Self)
    }

    pub(crate) fn timeline(&self, lane: usize) -> &dyn AnyTimeline {
        &*self.0[lane].timeline
    }

    /// Plays until the codes run out or the game ends.
    pub(crate) fn play(&mut self, lane: usize, codes: &[u8]) {
        let Lane { timeline, scores, .. } = &mut self.0[lane];
        for &code in codes {
            if timeline.play_code(code, Mover::Agent).is_err() {
                break;
            }
        }
        let Summary { steps, score, .. } = timeline.summary();
        if scores.last().is_none_or(|&(_, last)| last != score) {
            scores.push((steps, score));
        }
    }

    pub(crate) fn view(&self) -> RaceView {
        let describe = |Lane { agent, timeline, scores }: &Lane| {
            let summary = timeline.summary();
            let scores = scores.iter().copied().chain([(summary.steps, summary.score)]).collect();
            LaneView {
                agent: agent.clone(),
                summary,
                ending: timeline.epilogue().into_iter().next(),
                scores,
            }
        };
        let lanes: Vec<LaneView> = self.0.iter().map(describe).collect();
        let rank = |lane: &&LaneView| (-lane.summary.score, lane.summary.steps);
        let (first, second) = (&lanes[0].summary, &lanes[1].summary);
        let result = lanes
            .iter()
            .min_by_key(rank)
            .filter(|_| lanes.iter().all(|lane| lane.ending.is_some()))
            .map(|winner| RaceResult {
                winner: winner.agent.clone(),
                points: first.score.abs_diff(second.score),
                steps: first.steps.abs_diff(second.steps),
            });
        RaceView { lanes, result }
    }
}
