//! The eight rules that give a move its priority.

use crate::games::othello::Position;
use crate::games::othello::bitboard::{Bitboard, Square};
use crate::kernel::{Message, msg};

const CORNER: i32 = 50;
const EDGE: i32 = 10;
const PER_DIRECTION: i32 = 5;

/// What each rule gives.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Points {
    takes_corner: i32,
    denies_corner: i32,
    gives_corner: i32,
    opens_corner: i32,
    takes_edge: i32,
    loses_edge: i32,
    directions: i32,
    flips: i32,
}

impl Points {
    pub(super) fn of(position: Position, square: Square) -> Self {
        let mut points = Self::default();
        let after = position.play(square);
        let corners_for = |mover: Position| mover.moves() & Bitboard::CORNERS;

        if Bitboard::CORNERS.contains(square) {
            points.takes_corner = 2 * CORNER;
        } else if !corners_for(after).is_empty() {
            points.gives_corner = -CORNER;
        } else {
            if !corners_for(position.pass()).is_empty() {
                points.denies_corner = CORNER;
            }
            if corners_for(after.pass()).meets(!corners_for(position)) {
                points.opens_corner = CORNER / 2;
            }
        }

        if let Some(edge) = Bitboard::EDGES.into_iter().find(|edge| edge.contains(square)) {
            points.takes_edge = EDGE;
            if (after.moves() & edge).iter().any(|reply| after.flips(reply).contains(square)) {
                points.loses_edge = -EDGE;
            }
        }

        let runs = position.own.brackets(position.other, square);
        let directions = runs.iter().filter(|run| !run.is_empty()).count() as i32;
        if directions > 1 {
            points.directions = PER_DIRECTION * directions;
        }
        points.flips = runs.iter().map(|run| run.len() as i32).sum();
        points
    }

    pub(super) fn total(&self) -> i32 {
        let corners =
            self.takes_corner + self.denies_corner + self.gives_corner + self.opens_corner;
        corners + self.takes_edge + self.loses_edge + self.directions + self.flips
    }

    /// The rules that apply, each with its points.
    pub(super) fn itemise(&self) -> impl Iterator<Item = Message> + use<> {
        let rules = [
            (self.takes_corner, msg!("othello-rule-takes-corner")),
            (self.denies_corner, msg!("othello-rule-denies-corner")),
            (self.gives_corner, msg!("othello-rule-gives-corner")),
            (self.opens_corner, msg!("othello-rule-opens-corner")),
            (self.takes_edge, msg!("othello-rule-takes-edge")),
            (self.loses_edge, msg!("othello-rule-loses-edge")),
            (
                self.directions,
                msg!("othello-rule-directions", count = self.directions / PER_DIRECTION),
            ),
            (self.flips, msg!("othello-rule-flips")),
        ];
        let applying = rules.into_iter().filter(|&(points, _)| points != 0);
        applying.map(|(points, rule)| rule.with("points", points))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::othello::tests::{position, square};

    fn points(rows: &str, name: &str) -> Points {
        let position = position(rows);
        assert!(position.moves().contains(square(name)));
        Points::of(position, square(name))
    }

    #[test]
    fn a_corner_is_also_an_edge() {
        let expected = Points { takes_corner: 100, takes_edge: 10, flips: 2, ..Points::default() };
        assert_eq!(points("-OOX", "a1"), expected);
        assert_eq!(expected.total(), 112);
    }

    #[test]
    fn a_corner_can_be_denied_given_or_opened() {
        let denies = Points { denies_corner: 50, flips: 1, ..Points::default() };
        assert_eq!(points("- / -X / --O", "d4"), denies);
        let gives = Points { gives_corner: -50, flips: 1, ..Points::default() };
        assert_eq!(points("- / --OX / --O", "b2"), gives);
        let opens = Points { opens_corner: 25, flips: 1, ..Points::default() };
        assert_eq!(points("- / -O / ---OX", "c3"), opens);
    }

    #[test]
    fn an_edge_that_can_be_flipped_straight_back_gains_nothing() {
        assert_eq!(points("- / ---O / ---X", "d1").total(), 11);
        assert_eq!(points("----O / ---O / ---X", "d1").total(), 1);
    }

    #[test]
    fn each_direction_counts_once_there_are_two() {
        let expected = Points { directions: 10, flips: 3, ..Points::default() };
        assert_eq!(points("- / - / ---OOX / --O / --X", "c3"), expected);
    }
}
