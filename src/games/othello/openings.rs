//! The names that players give to common openings.

use super::Position;
use crate::kernel::Message;

const NAMED: &[(&str, &str)] = &[
    ("f5d6", "perpendicular"),
    ("f5f6", "diagonal"),
    ("f5f4", "parallel"),
    ("f5d6c3d3c4", "tiger"),
    ("f5d6c3d3c4f4f6", "stephenson"),
    ("f5d6c3d3c4f4f6g5", "no-kung"),
    ("f5d6c3d3c4f4f6f3", "compoth"),
    ("f5d6c3d3c4f4f6b4", "kung"),
    ("f5d6c3d3c4f4e6", "leaders-tiger"),
    ("f5d6c3d3c4f4e3", "brightwell"),
    ("f5d6c3d3c4f4c5b3c2", "rose-bill"),
    ("f5d6c3d3c4b3", "aubrey"),
    ("f5d6c4d3c5", "cat"),
    ("f5d6c4g5", "no-cat"),
    ("f5d6c4d3e6", "italian"),
    ("f5d6c5f4e3", "rabbit"),
    ("f5d6c5f4d3", "horse"),
    ("f5d6c5f4e3c6d3f6e6d7", "rose"),
    ("f5d6c5f4e3c6e6", "inoue"),
    ("f5d6c5f4e3c6f3", "shaman"),
    ("f5d6c5f4e3c6d3f3", "ralle"),
    ("f5f6e6f4e3", "cow"),
    ("f5f6e6f4e3d6", "chimney"),
    ("f5f6e6f4e3c5c4", "rose-v-toth"),
    ("f5f6e6f4e3c5c4e7", "tanida"),
    ("f5f6e6f4e3c5g5", "bat"),
    ("f5f6e6f4c3", "buffalo"),
    ("f5f6e6f4g5", "heath"),
    ("f5f6e6f4g6", "snake"),
    ("f5f6e6f4g4", "raccoon-dog"),
    ("f5f6e6f4g3", "rocket"),
];

/// By the position, so that it holds in any rotation and for any order of the moves.
pub(super) fn name(position: Position) -> Option<Message> {
    let plies = 60_usize.checked_sub(position.empty().len() as usize)?;
    let is_it = |moves: &str| {
        moves.len() == 2 * plies
            && (0..8).any(|symmetry| Position::of_moves(moves).turned(symmetry) == position)
    };
    NAMED
        .iter()
        .find(|(moves, _)| is_it(moves))
        .map(|(_, name)| Message::new(format!("othello-opening-{name}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_is_legal_and_is_named_in_every_rotation() {
        for (moves, key) in NAMED {
            for end in (2..=moves.len()).step_by(2) {
                let [before, after] = [end - 2, end].map(|end| Position::of_moves(&moves[..end]));
                assert!(before.actions().any(|action| before.after(action) == after), "{moves}");
            }
            let named = name(Position::of_moves(moves)).unwrap();
            assert!(named.key().ends_with(key) && !named.to_string().contains("othello"));
        }
        for moves in ["c4e3f6e6f5", "d3c5f6f5e6", "e6f4c3c4d3"] {
            assert_eq!(name(Position::of_moves(moves)).unwrap().to_string(), "Tiger opening");
        }
    }
}
