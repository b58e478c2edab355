//! Tic-tac-toe for people: a slate, and marks that grow into place.

use super::{Position, Square, TicTacToe};
use crate::algorithms::TwoPlayer;
use crate::games::two_player::board_game::{BoardGame, BoardView, Player};
use crate::kernel::view::{Color, Grid, Painter, Place, Scene, Shape, point};
use crate::kernel::{Action, Cell};

const GRID: Grid = Position::GRID;

impl BoardView for Position {
    const CELL_PATTERN: &str = r"\b[a-c][1-3]\b";

    fn paint(scene: &Scene<TicTacToe>, painter: &mut dyn Painter) {
        let (position, chalk) = (scene.state.position, Color::rgb(0xd9d6e8));
        painter.solid(GRID.area(scene.grid.margin, 0.12), Color::rgb(0x2f2b47));
        painter.stroke(
            Shape::Path("M1 .1V2.9M2 .1V2.9M.1 1H2.9M.1 2H2.9"),
            chalk.alpha(0.6),
            0.035,
        );
        scene.grid.paint_axes(painter, chalk, &|index| {
            let (column, row) = Square(4 * index).name().split_at(1);
            [column.to_owned(), row.to_owned()]
        });
        for cell in Cell::all(GRID.size) {
            let is_new = scene.before.is_some_and(|before| before.position.owner(cell).is_none());
            let center = GRID.center(cell);
            if let Some(side) = position.owner(cell) {
                paint_mark(
                    painter,
                    side,
                    Place::sprite(center, if is_new { scene.eased() } else { 1.0 }),
                );
            } else if scene.is_interactive && scene.cursor == Some(cell) {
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
                Shape::Line(&ends.map(|end| GRID.center(position.cell(end)))),
                Color::WHITE,
                0.06,
            );
        }
    }
}

fn paint_mark(painter: &mut dyn Painter, side: Player, place: Place) {
    painter.within(place, |painter| match side {
        Player::First => {
            painter.stroke(Shape::Path("M-23-23 23 23M23-23-23 23"), Color::rgb(0xff9a62), 11.0)
        }
        Player::Second => {
            painter.stroke(Shape::circle(point(0.0, 0.0), 26.0), Color::rgb(0x6cc7ff), 11.0)
        }
    });
}
