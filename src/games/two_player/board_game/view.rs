//! A board game for people: all but its picture.

use super::{BoardGame, GameOf, Search, State, cell_name, own_message};
use crate::games::two_player::{mover_name, seats};
use crate::kernel::view::{
    Ceiling, Grid, Headline, Limits, Movement, Page, Painter, Scene, Sides, View,
};
use crate::kernel::{Action, Cell, Game, Message};

pub(crate) trait BoardView: BoardGame {
    /// A regular expression for the names of its cells.
    const CELL_PATTERN: &'static str;
    /// As in [`Page`].
    const HEADLINE: Option<Headline> = None;

    fn paint(scene: &Scene<GameOf<Self>>, painter: &mut dyn Painter);
}

const ALGORITHMS: &[(&str, &str)] =
    &[("minimax", "minimax"), ("alphabeta", "alphabeta"), ("mcts", "mcts")];

impl<B: BoardView> View for GameOf<B> {
    const PAGE: Page = Page {
        headline: B::HEADLINE,
        defaults: &[("opponent", "alphabeta")],
        ..Page::new(B::CELL_PATTERN, ALGORITHMS, "alphabeta")
    };
    const MOVEMENT: Movement<Self> = Movement::Cursor;
    const SIDES: Option<Sides<Self>> =
        Some(Sides { both: seats::sides::<Self>, opening: |_| None });
    const LIMITS: Limits<Self> = Limits {
        ceiling: |_| Ceiling { score: 1, can_win: true },
        actions: |state| state.position.legal_moves().collect(),
        is_perfect: |_, opponent| {
            let name = opponent.split(':').next();
            B::SEARCH == Search::ToTheEnd && matches!(name, Some("minimax" | "alphabeta"))
        },
    };

    fn grid(_: &State<B>, _: bool) -> Grid {
        B::GRID
    }

    fn paint(scene: &Scene<Self>, painter: &mut dyn Painter) {
        B::paint(scene, painter);
    }

    fn pointed(state: &State<B>, cell: Cell) -> Result<Vec<B::Move>, Message> {
        let action = B::move_at(cell);
        Self::check(state, action).map(|()| vec![action])
    }

    fn describe(state: &State<B>, cell: Cell, _: bool) -> (String, Vec<Message>) {
        let owner = state.position.owner(cell).map(seats::name::<Self>);
        (cell_name(cell), owner.into_iter().collect())
    }

    fn narrate(step: Option<(&State<B>, B::Move)>, _: &State<B>) -> Vec<Message> {
        let Some((before, action)) = step else { return Vec::new() };
        let side = mover_name::<Self>(before.position);
        vec![own_message::<B>("log-move").with("side", side).with("action", action.name())]
    }
}
