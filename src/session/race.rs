//! Two agents that play the same start side by side.

use serde::Serialize;

use super::Session;
use super::open_game::new_screen;
use crate::kernel::view::Painter;
use crate::kernel::view::screen::{AnyScreen, Picture};
use crate::kernel::{AnyTimeline, Message, Mover, Summary};

struct Lane {
    agent: String,
    screen: Box<dyn AnyScreen>,
    /// The step and the score, whenever the score changed.
    scores: Vec<(u32, i32)>,
}

pub(crate) struct Race(Vec<Lane>);

#[derive(Serialize, tsify::Tsify)]
pub(crate) struct RaceView {
    lanes: Vec<LaneView>,
    /// Once both games have ended.
    pub(super) result: Option<RaceResult>,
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
pub(super) struct RaceResult {
    pub(super) winner: String,
    points: u32,
    steps: u32,
}

impl Race {
    /// From the start of the session's game. It fails unless both agents are good.
    pub(crate) fn new(session: &Session, agents: [&str; 2]) -> Result<Self, Message> {
        let setup = session.timeline().setup();
        let lane = |agent| {
            let agent = setup.agent(agent).map_err(|problem| session.config.with_label(problem))?;
            Ok(Lane { agent: agent.to_string(), screen: new_screen(setup), scores: vec![(0, 0)] })
        };
        agents.into_iter().map(lane).collect::<Result<_, _>>().map(Self)
    }

    pub(crate) fn timeline(&self, lane: usize) -> &dyn AnyTimeline {
        self.0[lane].screen.timeline()
    }

    /// Plays until the codes run out or the game ends.
    pub(crate) fn play(&mut self, lane: usize, codes: &[u8]) {
        let Lane { screen, scores, .. } = &mut self.0[lane];
        for &code in codes {
            if screen.timeline_mut().play_code(code, Mover::Agent).is_err() {
                break;
            }
        }
        let Summary { steps, score, .. } = screen.timeline().summary();
        if scores.last().is_none_or(|&(_, last)| last != score) {
            scores.push((steps, score));
        }
    }

    pub(crate) fn paint(
        &mut self,
        lane: usize,
        painter: &mut dyn Painter,
        width: f32,
        is_dark: bool,
    ) {
        self.0[lane].screen.paint(painter, &Picture { width, is_dark, ..Picture::default() });
    }

    pub(crate) fn view(&self) -> RaceView {
        let describe = |Lane { agent, screen, scores }: &Lane| {
            let summary = screen.timeline().summary();
            let scores = scores.iter().copied().chain([(summary.steps, summary.score)]).collect();
            LaneView {
                agent: agent.clone(),
                summary,
                ending: screen.timeline().epilogue().into_iter().next(),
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
