//! What a user asks to be played, before it is checked.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::contestant::Fault;
use super::host::Host;
use super::loaded::Loaded;
use super::seat::{Contender, Forfeit, Player, Seat};
use super::seats::{Seats, Watcher};
use super::series::{Finished, Series};
use super::{Match, Side, open};
use crate::kernel::options::HUMAN;
use crate::kernel::{Kind, Message, OptionSpec, Replay, Setup, msg};

pub(crate) const DEFAULT_GAMES: u32 = 100;
/// It belongs to a series and not to a game, so no replay or agent is told it.
const TRIES: OptionSpec = OptionSpec::new("tries", "1", Kind::Integer { min: 1, max: 1000 });

#[derive(Clone, Debug, Serialize, Deserialize, tsify::Tsify)]
pub(crate) struct Conditions {
    pub(crate) game: String,
    /// The game's own, and `tries`.
    #[tsify(type = "Record<string, string>")]
    pub(crate) options: BTreeMap<String, String>,
    pub(crate) seed: u32,
    /// In place of the usual number.
    #[tsify(optional)]
    pub(crate) games: Option<u32>,
    /// What a program has for a move or a call.
    pub(crate) seconds: f64,
    /// Each is played once, in place of dealt games.
    #[serde(skip)]
    pub(crate) loaded: Loaded,
    /// In place of the game's own opponent.
    #[serde(skip)]
    pub(crate) opponent: Option<Player>,
}

/// The last try of one world.
pub(crate) struct SingleGame {
    pub(crate) game: Match,
    pub(crate) replay: Replay,
    /// Of all tries.
    pub(crate) warnings: Vec<Message>,
}

pub(crate) fn check_range(option: &str, value: f64, min: f64, max: f64) -> Result<(), Message> {
    let allowed = msg!("allowed-decimal", min = min.to_string(), max = max.to_string());
    let refusal =
        || msg!("error-bad-value", option = option, value = value.to_string(), allowed = allowed);
    (min..=max).contains(&value).then_some(()).ok_or_else(refusal)
}

fn is_tries(name: &str) -> bool {
    name.trim().eq_ignore_ascii_case(TRIES.name)
}

fn given_options(setup: &Setup) -> BTreeMap<String, String> {
    setup.options.given().map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
}

impl Conditions {
    pub(crate) fn new(game: &str) -> Self {
        Self {
            game: game.to_owned(),
            options: BTreeMap::new(),
            seed: 0,
            games: None,
            seconds: 1.0,
            loaded: Loaded::default(),
            opponent: None,
        }
    }

    pub(crate) fn starting_with(first: &Setup) -> Self {
        Self { options: given_options(first), seed: first.seed, ..Self::new(first.game) }
    }

    /// Of the first game.
    pub(crate) fn setup(&self) -> Result<Setup, Message> {
        let mut options = self.options.clone();
        options.retain(|name, _| !is_tries(name));
        Setup::of_options(&self.game, self.seed, &options)
    }

    fn tries(&self) -> Result<u32, Message> {
        let given = self.options.iter().find(|(name, _)| is_tries(name));
        let checked = TRIES.parse(given.map_or(TRIES.default, |(_, value)| value), &[])?;
        Ok(checked.parse().expect("it is checked"))
    }

    /// Fails unless a second seat would have turns.
    pub(crate) fn check_two_seats(&self) -> Result<(), Message> {
        let setup = self.setup()?;
        let mut options = setup.options.iter();
        match options.any(|(spec, value)| matches!(spec.kind, Kind::Opponent) && value != HUMAN) {
            true => Ok(()),
            false => Err(msg!("grade-needs-two", game = setup.game)),
        }
    }

    pub(crate) fn series(&self, usual_games: u32) -> Result<Series, Message> {
        let first = self.setup()?;
        if self.opponent.is_some() {
            self.check_two_seats()?;
        }
        let games = match self.loaded.len() {
            0 => self.games.unwrap_or(usual_games),
            count => count as u32,
        };
        check_range("games", games.into(), 1.0, u32::MAX.into())?;
        Ok(Series {
            game: first.game.to_owned(),
            options: given_options(&first),
            seed: first.seed,
            games,
            tries: self.tries()?,
            max_steps: u32::MAX,
            is_paired: false,
            loaded: self.loaded.clone(),
        })
    }

    pub(crate) fn seats<H: Host>(&self, player: &Contender, host: &H) -> Result<Seats<H>, Message> {
        let setup = self.setup()?;
        let seat = |contender| Seat::new(contender, &setup, host, self.seconds);
        Ok(Seats {
            host: host.clone(),
            player: seat(player)?,
            opponent: self.opponent.as_ref().map(|other| seat(&other.contender)).transpose()?,
        })
    }

    /// Plays the first world, as often as there are tries.
    pub(crate) async fn play_first<H: Host>(
        &self,
        player: &Contender,
        host: &H,
        watch: Option<&mut Watcher<'_>>,
    ) -> Result<SingleGame, Message> {
        let mut series = self.series(1)?;
        if series.loaded.is_empty() {
            // A single game takes the defaults of the options that alternate in a series.
            series.loaded = Loaded::of_replays([open(&self.setup()?).timeline().replay()]);
        }
        let mut seats = self.seats(player, host)?;
        let mut last = None;
        let mut warnings = Vec::new();
        let on_game = |_: &Seats<H>, Finished { game, forfeit }| {
            warnings.extend(forfeit.map(|Forfeit { side, fault, .. }| match side {
                Side::Player => fault.cause,
                Side::Opponent => msg!("grade-opponent-forfeited", count = 1, cause = fault.cause),
            }));
            last = Some(game);
            ControlFlow::Continue(())
        };
        series.play(0..1, &mut seats, watch, on_game).await?;
        warnings.extend(seats.close().await.iter().flatten().map(Fault::at_end));
        let game = last.expect("there is at least one try");
        Ok(SingleGame { replay: seats.replay(&*game), game: Match::of(game), warnings })
    }
}
