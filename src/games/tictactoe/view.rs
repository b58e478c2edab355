//! Tic-tac-toe for people: a slate, and marks that grow into place.

use super::{Side, Square, State, TicTacToe};
use crate::algorithms::TwoPlayer;
use crate::kernel::view::{
    self, Color, Controls, Grid, Input, Painter, Place, Scene, Shape, View, point,
};
use crate::kernel::{Action, Cell, Game, Message, msg};

const GRID: Grid = Grid { size: (3, 3), margin: 0.22, is_y_up: false };

impl View for TicTacToe {
    const CONTROLS: Controls = Controls { input: Input::Cursor, speed: 2.0, buttons: &[] };
    const PAGE_DEFAULTS: &[(&str, &str)] = &[("opponent", "alphabeta")];
    const ALGORITHMS: &[(&str, &str)] =
        &[("minimax", "minimax"), ("alphabeta", "alphabeta"), ("mcts", "mcts")];
    const STAND_IN: &str = "alphabeta";
    const CELL_PATTERN: &str = r"\b[a-c][1-3]\b";
    const HAS_LOG: bool = true;

    fn grid(_: &State, _: bool) -> Grid {
        GRID
    }

    fn paint(scene: &Scene<Self>, painter: &mut dyn Painter) {
        let (position, chalk) = (scene.state.position, Color::rgb(0xd9d6e8));
        painter.solid(GRID.area(GRID.margin, 0.12), Color::rgb(0x2f2b47));
        painter.stroke(
            Shape::Path("M1 .1V2.9M2 .1V2.9M.1 1H2.9M.1 2H2.9"),
            chalk.alpha(0.6),
            0.035,
        );
        for index in 0..3 {
            let (name, along) = (Square(4 * index).name(), f32::from(index) + 0.5);
            painter.text(&name[..1], point(along, -0.08), 0.16, chalk);
            painter.text(&name[1..], point(-0.1, along), 0.16, chalk);
        }
        for &square in Square::ALL {
            let is_new = scene.before.is_some_and(|before| before.position.owner(square).is_none());
            let center = GRID.center(square.cell());
            if let Some(side) = position.owner(square) {
                paint_mark(
                    painter,
                    side,
                    Place::sprite(center, if is_new { scene.eased() } else { 1.0 }),
                );
            } else if scene.is_interactive && scene.cursor == Some(square.cell()) {
                paint_mark(painter, position.to_move(), Place::sprite(center, 1.0).faded(0.3));
            }
        }
        if let Some(cell) = scene.cursor.filter(|_| scene.is_interactive) {
            painter.stroke(
                Shape::centered(GRID.center(cell), point(0.86, 0.86), 0.08),
                chalk,
                0.02,
            );
        }
        if let Some((_, ends)) = position.line() {
            painter.stroke(
                Shape::Line(&ends.map(|end| GRID.center(end.cell()))),
                Color::WHITE,
                0.06,
            );
        }
    }

    fn facts(_: &State) -> Vec<Message> {
        Vec::new()
    }

    fn sides(&State { position, .. }: &State) -> Vec<view::Side> {
        let describe = |(side, id, color): (Side, _, _)| view::Side {
            id,
            name: side.name(),
            color,
            count: position.count(side),
            unit: msg!("tictactoe-marks", count = position.count(side)),
            is_to_move: position.to_move() == side && !position.is_terminal(),
        };
        [(Side::X, "x", "#ff9a62"), (Side::O, "o", "#6cc7ff")].map(describe).into()
    }

    fn pointed(state: &State, cell: Cell) -> Result<Vec<Square>, Message> {
        Self::check(state, Square::at(cell)).map(|()| vec![Square::at(cell)])
    }

    fn describe(state: &State, cell: Cell, _: bool) -> (String, Vec<Message>) {
        let square = Square::at(cell);
        (
            square.name().to_owned(),
            state.position.owner(square).map(Side::name).into_iter().collect(),
        )
    }

    fn narrate(step: Option<(&State, Square)>, _: &State) -> Vec<Message> {
        let line = |(before, square): (&State, Square)| {
            msg!(
                "tictactoe-log-move",
                side = before.position.to_move().name(),
                square = square.name()
            )
        };
        step.map(line).into_iter().collect()
    }
}

fn paint_mark(painter: &mut dyn Painter, side: Side, place: Place) {
    painter.within(place, |painter| match side {
        Side::X => {
            painter.stroke(Shape::Path("M-23-23 23 23M23-23-23 23"), Color::rgb(0xff9a62), 11.0)
        }
        Side::O => painter.stroke(Shape::circle(point(0.0, 0.0), 26.0), Color::rgb(0x6cc7ff), 11.0),
    });
}
