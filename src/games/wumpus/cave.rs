use super::HOME;
use super::cell_set::CellSet;
use super::rules::{LARGEST_SIDE, Rules, UCI_SIDES};
use crate::kernel::{Cell, Message, Rng, msg};

/// The hidden world, as it was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cave {
    pub(super) size: (u8, u8),
    pub(super) pits: CellSet,
    pub(super) wumpus: Cell,
    pub(super) gold: Cell,
}

impl Cave {
    /// The order of the draws is part of what a seed means, and must never change.
    pub(super) fn deal(rules: Rules, rng: &mut Rng) -> Self {
        let mut side = || UCI_SIDES.start() + rng.below(UCI_SIDES.len() as u32) as u8;
        let size = rules.size.unwrap_or_else(|| (side(), side()));
        let others: Vec<Cell> = Cell::all(size).filter(|&cell| cell != HOME).collect();
        loop {
            let pits: CellSet =
                others.iter().copied().filter(|_| rng.chance(rules.pit_chance)).collect();
            let mut gold_places = others.clone();
            gold_places.retain(|&cell| rules.allows_retreat() || !pits.contains(cell));
            if let (Some(wumpus), Some(gold)) = (rng.pick(&others), rng.pick(&gold_places)) {
                let cave = Self { size, pits, wumpus, gold };
                if !rules.only_solvable || cave.is_solvable() {
                    return cave;
                }
            }
        }
    }

    /// A replay's `position`, such as `W G/S P`: the rows from the top, and a word for each cell.
    /// What people bring in other forms goes through `formats`, which a page loads only on need.
    pub(super) fn of_position(position: &str) -> Result<Self, Message> {
        Self::of_rows(&position.to_ascii_uppercase()).ok_or(msg!("wumpus-error-position"))
    }

    fn of_rows(position: &str) -> Option<Self> {
        let rows: Vec<&str> = position.trim().rsplit(['/', '\n']).collect();
        let side =
            |count| u8::try_from(count).ok().filter(|side| (2..=LARGEST_SIDE).contains(side));
        let size = (side(rows[0].split_whitespace().count())?, side(rows.len())?);
        let (mut pits, mut wumpus, mut gold) = (CellSet::default(), None, None);
        for (y, row) in (0..).zip(rows) {
            (side(row.split_whitespace().count())? == size.0).then_some(())?;
            for (x, word) in (0..).zip(row.split_whitespace()) {
                let cell = Cell::new(x, y);
                for letter in word.chars() {
                    match (letter, cell == HOME) {
                        ('.', _) | ('S', true) => {}
                        ('P', false) => pits.insert(cell),
                        ('W', false) if wumpus.is_none() => wumpus = Some(cell),
                        ('G', false) if gold.is_none() => gold = Some(cell),
                        _ => return None,
                    }
                }
            }
        }
        Some(Self { size, pits, wumpus: wumpus?, gold: gold? })
    }

    /// Whether someone who saw the cave could fetch the gold. The wumpus is no obstacle: it can
    /// be shot from the cell before it.
    pub(super) fn is_solvable(&self) -> bool {
        let floor = CellSet::rectangle(self.size) - self.pits;
        let mut reached = CellSet::of(HOME);
        loop {
            let grown = reached | (reached.neighbours() & floor);
            if grown == reached {
                return reached.contains(self.gold);
            }
            reached = grown;
        }
    }
}
