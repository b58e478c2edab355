//! The two sides, and who holds which.

use super::{PlayerOf, TwoPlayerGame};
use crate::algorithms::TwoPlayer;
use crate::kernel::options::HUMAN;
use crate::kernel::view::{Color, Side};
use crate::kernel::{Kind, Message, OptionSpec, Options};

pub(crate) struct Seat<Player> {
    pub(crate) player: Player,
    /// Its value of the option `side`. Its name is the message `GAME-ID`.
    pub(crate) id: &'static str,
    /// Of its pieces, as `#rrggbb`.
    pub(crate) color: &'static str,
}

pub(crate) const fn opponent_option(default: &'static str) -> OptionSpec {
    OptionSpec::new("opponent", default, Kind::Opponent)
}

pub(crate) const fn side_option(ids: &'static [&'static str]) -> OptionSpec {
    OptionSpec { alternates: true, ..OptionSpec::choice("side", ids) }
}

/// What those two options say.
#[derive(Clone, Copy)]
pub(crate) struct Seating<Player> {
    /// The side whose score is the game's.
    pub(crate) player: Player,
    /// With no opponent's agent, the player holds both sides.
    pub(crate) has_opponent: bool,
}

impl<Player: Copy + PartialEq> Seating<Player> {
    pub(crate) fn of<G>(options: &Options) -> Self
    where
        G: TwoPlayerGame<Observation: TwoPlayer<Player = Player>>,
    {
        let seat = G::SEATS.into_iter().find(|seat| seat.id == options.text("side"));
        Self {
            player: seat.expect("each side has a seat").player,
            has_opponent: options.text("opponent") != HUMAN,
        }
    }

    pub(crate) fn is_opponent(self, side: Player) -> bool {
        self.has_opponent && side != self.player
    }
}

fn seat<G: TwoPlayerGame>(player: PlayerOf<G>) -> Seat<PlayerOf<G>> {
    G::SEATS.into_iter().find(|seat| seat.player == player).expect("each player has a seat")
}

pub(super) fn name<G: TwoPlayerGame>(player: PlayerOf<G>) -> Message {
    Message::new(format!("{}-{}", G::NAME, seat::<G>(player).id))
}

pub(super) fn color<G: TwoPlayerGame>(player: PlayerOf<G>) -> Color {
    let digits = seat::<G>(player).color.trim_start_matches('#');
    Color::rgb(u32::from_str_radix(digits, 16).expect("a seat's colour is #rrggbb"))
}

/// For `View::SIDES`.
pub(crate) fn sides<G: TwoPlayerGame>(state: &G::State) -> [Side; 2] {
    let position = *G::observe(state);
    G::SEATS.map(|Seat { player, id, color }| {
        let count = G::pieces(position, player);
        Side {
            id,
            name: name::<G>(player),
            color,
            count,
            unit: Message::new(format!("{}-pieces", G::NAME)).with("count", count),
            is_to_move: position.to_move() == player && !position.is_terminal(),
        }
    })
}
