use crate::kernel::Rng;

/// A position of a game in which two players move in turn, and what one wins the other loses.
/// A player who cannot move in a game that goes on has one move: a pass.
pub(crate) trait TwoPlayer: Copy + 'static {
    type Move: Copy + PartialEq;
    type Player: Copy + PartialEq;

    fn to_move(self) -> Self::Player;
    /// None once the game is over.
    fn legal_moves(self) -> impl Iterator<Item = Self::Move>;
    fn result(self, action: Self::Move) -> Self;
    fn is_terminal(self) -> bool;
    /// What a finished game is worth to a player: above 0 for a win, and 0 for a draw.
    fn utility(self, player: Self::Player) -> i32;
    /// A guess at the worth of a game that goes on.
    fn evaluate(self, player: Self::Player) -> i32;

    fn random_move(self, rng: &mut Rng) -> Option<Self::Move> {
        let count = self.legal_moves().count() as u32;
        self.legal_moves().nth(rng.below(count.max(1)) as usize)
    }
}
