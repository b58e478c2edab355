//! Where grading meets the command line's own kinds of agent and host.

use std::time::Duration;

use super::{Entrant, Job, Plan, Progress};
use crate::arena::host::Host;
use crate::arena::native::{Import, Processes, Program};
use crate::arena::referee::Round;
use crate::arena::seat::{self, Contender, Move, Seat, Watcher};
use crate::arena::{Hint, Match, series};
use crate::kernel::{Message, msg};

fn player(agent: &str) -> Result<Contender, Message> {
    Ok(Program::new(agent)?
        .map_or_else(|| Contender::BuiltIn(agent.to_owned()), |program| program.player))
}

impl Job {
    /// Runs it in child processes, and returns when it has ended.
    pub fn run_here(&self, report: impl FnMut(Progress)) -> Result<(), Message> {
        pollster::block_on(self.run(&Processes { echoes: false }, report))
    }
}

impl Entrant {
    /// A built-in agent, a file or `cmd:COMMAND`.
    pub fn named(agent: &str, plan: &Plan, is_submitted: bool) -> Result<Self, Message> {
        let player = player(agent)?;
        let (label, file) = match &player {
            Contender::BuiltIn(agent) => (plan.setup()?.0.agent(agent)?.to_string(), None),
            _ => (agent.to_owned(), Some(agent.to_owned())),
        };
        Ok(Self { file, is_submitted, ..Self::new(label, player) })
    }
}

impl Plan {
    /// Sets an option as `--set` has it, where the opponent may be a program.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Message> {
        let name = name.trim().to_lowercase();
        self.options.retain(|other, _| !other.trim().eq_ignore_ascii_case(&name));
        if name == "opponent" {
            self.opponent = Program::new(value)?.map(|program| (value.to_owned(), program.player));
            if self.opponent.is_some() {
                return Ok(());
            }
        }
        self.options.insert(name, value.to_owned());
        Ok(())
    }

    pub fn load(&mut self, file: &Import) {
        self.loaded = file.replays().collect();
    }

    pub fn time_limit(&self) -> Duration {
        Duration::from_secs_f64(self.seconds)
    }

    /// Whether it has neither tries nor a program as the opponent, so that a batch can play it.
    pub fn is_plain(&self) -> Result<bool, Message> {
        self.tasks()?;
        Ok(self.opponent.is_none() && self.setup()?.1 == 1)
    }

    /// Plays one game, as often as there are tries, and leaves the last in `game`. Gives its replay,
    /// and what there is to warn of.
    pub fn play_one(
        &self,
        agent: &str,
        game: &mut Match,
        mut watch: impl FnMut(u32, &Hint),
    ) -> Result<(String, Vec<Message>), Message> {
        let mut watch =
            |game: &Match, played: Move| watch(played.step + 1, &game.describe(&played.decision));
        self.play_on(&Processes { echoes: true }, player(agent)?, game, Some(&mut watch))
    }

    pub(crate) fn play_on<H: Host>(
        &self,
        host: &H,
        player: Contender,
        game: &mut Match,
        mut watch: Watcher,
    ) -> Result<(String, Vec<Message>), Message> {
        let ((setup, tries), start) = (self.setup()?, game.save());
        let players =
            [player].into_iter().chain(self.opponent.iter().map(|(_, player)| player.clone()));
        let mut seats = players
            .map(|player| Seat::new(&player, &setup, host, self.seconds))
            .collect::<Result<Vec<_>, _>>()?;
        let mut warnings = Vec::new();
        pollster::block_on(async {
            for earlier_tries in 0..tries {
                *game = Match::load(&start)?;
                let forfeit = seat::play(
                    game,
                    &mut seats,
                    Round { index: 0, earlier_tries },
                    u32::MAX,
                    watch.as_mut().map(|watch| &mut **watch as _),
                )
                .await?;
                warnings.extend(forfeit.map(|(seat, fault)| match seat {
                    0 => fault.cause,
                    _ => msg!("grade-opponent-forfeited", count = 1, cause = fault.cause),
                }));
            }
            for seat in &mut seats {
                warnings.extend(
                    seat.close().await.map(|fault| msg!("grade-end-failed", cause = fault.cause)),
                );
            }
            Ok((series::save(game, seats.len()), warnings))
        })
    }
}
