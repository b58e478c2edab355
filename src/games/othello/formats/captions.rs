//! Which of a text's boards each line between them speaks of.

use std::ops::Range;

use super::board::caption::{self, Claim, Said};
use super::board::diagram::is_frame;
use super::board::symbol::Symbol;
use super::transcript;
use crate::kernel::formats::NumberedLine;

/// Which board a line is about.
#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Earlier,
    Later,
}

struct Placed<'a> {
    said: Said<'a>,
    /// The board whose paragraph it is in, if that is only one.
    touches: Option<Owner>,
    /// Moves have come between the earlier board and it.
    is_after_moves: bool,
}

impl Placed<'_> {
    /// After some moves, a turn or a count is that of another position.
    fn reaches_back(&self) -> bool {
        !self.is_after_moves || self.said.claim.is_about_symbols()
    }
}

pub(super) struct Captions<'a> {
    /// What is said before each board, and after the last.
    gaps: Vec<Vec<Placed<'a>>>,
    /// Where this text puts the turn, if its two ends show that.
    habit: Option<Owner>,
    /// For a board without a legend of its own, each that the text has.
    legends: Vec<Said<'a>>,
}

impl<'a> Captions<'a> {
    /// `gaps` are the lines before each board, and after the last. `drawn` has the boards' symbols.
    pub(super) fn read(
        lines: &[NumberedLine<'a>],
        gaps: &[Range<usize>],
        drawn: &[Symbol],
    ) -> Self {
        let last = gaps.len() - 1;
        let read = |(index, gap): (usize, &Range<usize>)| {
            read_gap(&lines[gap.clone()], [index > 0, index < last], drawn)
        };
        let gaps: Vec<_> = gaps.iter().enumerate().map(read).collect();
        let is_above = gaps[0].iter().any(|placed| placed.said.claim.is_turn());
        let is_below =
            gaps[last].iter().any(|each| each.said.claim.is_turn() && each.reaches_back());
        let habit =
            (is_above != is_below).then_some(if is_above { Owner::Later } else { Owner::Earlier });
        let mut legends: Vec<Said> = Vec::new();
        for (index, gap) in gaps.iter().enumerate() {
            for Placed { said, touches, .. } in gap {
                // One that stands apart, at the top or the foot, is for all. Any other may be.
                let is_for_all = touches.is_none() && (index == 0 || index == last);
                let claim = match said.claim {
                    Claim::Legend(symbol, meaning) if !is_for_all => Claim::Doubt(symbol, meaning),
                    claim => claim,
                };
                if claim.is_about_symbols() && legends.iter().all(|known| known.claim != claim) {
                    legends.push(Said { claim, ..*said });
                }
            }
        }
        Self { gaps, habit, legends }
    }

    fn owner(&self, gap: usize, placed: &Placed) -> Option<Owner> {
        let owner = match gap {
            0 => Some(Owner::Later),
            _ if gap == self.gaps.len() - 1 => Some(Owner::Earlier),
            _ => placed.touches.or(self.habit),
        };
        owner.filter(|&owner| owner == Owner::Later || placed.reaches_back())
    }

    /// All that is said of a board, with what stands `beside` it.
    pub(super) fn of_board(&self, board: usize, beside: Vec<Said<'a>>) -> Vec<Said<'a>> {
        let mut caption = beside;
        for (gap, owner) in [(board, Owner::Later), (board + 1, Owner::Earlier)] {
            let own = self.gaps[gap].iter().filter(|placed| self.owner(gap, placed) == Some(owner));
            caption.extend(own.map(|placed| placed.said));
        }
        if !caption.iter().any(|said| matches!(said.claim, Claim::Legend(..))) {
            caption.extend(&self.legends);
        }
        caption
    }

    /// Whether a line of a gap has been read as part of a caption, and so is no title.
    pub(super) fn has_line(&self, gap: usize, number: usize) -> bool {
        let placed = &self.gaps[gap];
        let from = placed.partition_point(|placed| placed.said.line.0 < number);
        placed[from..].iter().take_while(|placed| placed.said.line.0 == number).any(|placed| {
            !matches!(placed.said.claim, Claim::Doubt(..)) && self.owner(gap, placed).is_some()
        })
    }
}

fn read_gap<'a>(
    lines: &[NumberedLine<'a>],
    [has_earlier, has_later]: [bool; 2],
    drawn: &[Symbol],
) -> Vec<Placed<'a>> {
    /// No caption is longer, and each line of one is held against every other.
    const MAX_CLAIMS: usize = 1000;
    let is_blank = |line: &NumberedLine| line.1.trim().is_empty();
    let (first_blank, last_blank) =
        (lines.iter().position(is_blank), lines.iter().rposition(is_blank));
    let (mut placed, mut is_after_moves) = (Vec::<Placed>::new(), false);
    for (index, &line) in
        lines.iter().enumerate().filter(|(_, line)| !is_blank(line) && !is_frame(line.1))
    {
        let touches = match (
            has_earlier && first_blank.is_none_or(|blank| index < blank),
            has_later && last_blank.is_none_or(|blank| index > blank),
        ) {
            (true, false) => Some(Owner::Earlier),
            (false, true) => Some(Owner::Later),
            _ => None,
        };
        let words = transcript::label(line.1);
        let is_labelled = index > 0 && lines[index - 1].1.trim_end().ends_with([':', '：']);
        let mut claims = caption::read(line, words, drawn);
        // Under "Winner:", a lone colour is no turn.
        claims.retain(|said| !(is_labelled && matches!(said.claim, Claim::Alone(_))));
        if index > 0 {
            claims.extend(caption::read_under(lines[index - 1].1, line, drawn));
        }
        for said in claims {
            if placed.len() < MAX_CLAIMS
                || placed.iter().all(|known| known.said.claim != said.claim)
            {
                placed.push(Placed { said, touches, is_after_moves });
            }
        }
        is_after_moves |= words.len() < line.1.len();
    }
    placed
}
