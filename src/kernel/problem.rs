//! A question that is dealt, with its figure, its right answers and its working.

use super::view::screen::{Picture, paint_board};
use super::view::{AXES, Grid, Painter, Point, View, point};
use super::{Arg, Cell, Mark, Message, Rng, decimal, msg};

/// With spaces at which no line breaks.
pub(crate) const TIMES: &str = "\u{a0}×\u{a0}";

/// It gives `None` for a draw that makes a poor question. What it deals must never change, since a
/// file of answers is marked by dealing again.
pub(crate) type Deal = fn(&mut Rng) -> Option<Problem>;

/// The questions of a practice set, each with the name of its kind.
pub(crate) struct Topic {
    pub(crate) name: &'static str,
    pub(crate) questions: [(&'static str, Deal); 5],
}

pub(crate) struct Problem {
    pub(crate) prompt: Message,
    /// With the figure, they are all that is needed.
    pub(crate) givens: Vec<Message>,
    pub(crate) figure: Box<dyn Figure>,
    /// The figure in words.
    pub(crate) description: Message,
    pub(crate) key: Key,
    pub(crate) working: Vec<Message>,
}

pub(crate) enum Key {
    /// Any one of the right choices.
    One(Vec<Choice>),
    /// Just the right choices.
    All(Vec<Choice>),
    Number(f64),
    /// From 0 to 1, and asked for in percent.
    Chance(f64),
}

pub(crate) struct Choice {
    /// As an answer is stored. It has no space.
    pub(crate) name: String,
    pub(crate) label: Arg,
    /// Its centre and its size, as shares of the figure's. Without one it rules out all others.
    pub(crate) area: Option<(Point, Point)>,
    pub(crate) is_right: bool,
}

impl Choice {
    pub(crate) fn in_words(name: &str, label: Message, is_right: bool) -> Self {
        Self { name: name.to_owned(), label: label.into(), area: None, is_right }
    }

    pub(crate) fn on_board(name: String, grid: Grid, cell: Cell, is_right: bool) -> Self {
        let grid = grid.framed_by(AXES);
        let extent = grid.framed_extent();
        let share = |at: Point| point(at.x / extent.x, at.y / extent.y);
        let center = share(grid.center(cell) + point(grid.margin, grid.margin));
        let area = Some((center, share(point(1.0, 1.0))));
        Self { label: name.clone().into(), name, area, is_right }
    }
}

impl Key {
    pub(crate) fn choices(&self) -> &[Choice] {
        if let Self::One(choices) | Self::All(choices) = self { choices } else { &[] }
    }

    /// `answer` is a number as it was typed, or the names of choices between spaces. It fails for
    /// a text that is no answer at all.
    pub(crate) fn judge(&self, answer: &str) -> Result<bool, Message> {
        let names = || answer.split_whitespace();
        let is_chosen = |choice: &Choice| names().any(|name| name == choice.name);
        let number = || read_number(answer).ok_or(msg!("set-error-number"));
        match self {
            Self::One(_) | Self::All(_) if names().next().is_none() => {
                Err(msg!("set-error-choose"))
            }
            Self::One(choices) => Ok(choices.iter().any(|one| one.is_right && one.name == answer)),
            Self::All(choices) => Ok(choices.iter().all(|one| one.is_right == is_chosen(one))),
            Self::Number(right) => Ok((number()? - right).abs() <= 0.006),
            // No chance that is asked for lies under 1%, so 0.3 can only mean 30%.
            Self::Chance(right) => {
                let number = number()?;
                let is_percent = number > 1.0 || answer.contains(['%', '％']);
                Ok((number / if is_percent { 100.0 } else { 1.0 } - right).abs() <= 0.0101)
            }
        }
    }

    pub(crate) fn in_words(&self) -> Message {
        let right = || self.choices().iter().filter(|choice| choice.is_right);
        let labels = || Arg::list(right().map(|choice| choice.label.clone()));
        match *self {
            Self::One(_) if right().count() > 1 => msg!("set-answer-any", answer = labels()),
            Self::One(_) | Self::All(_) => msg!("set-answer", answer = labels()),
            Self::Number(value) => msg!("set-answer", answer = written(value)),
            Self::Chance(chance) => msg!("set-answer", answer = percent(chance)),
        }
    }

    /// An answer as people read it.
    pub(crate) fn read_out(&self, answer: &str) -> Arg {
        let is_chosen = |choice: &&Choice| answer.split(' ').any(|name| name == choice.name);
        match self.choices() {
            [] => Arg::excerpt(answer),
            choices => Arg::list(choices.iter().filter(is_chosen).map(|one| one.label.clone())),
        }
    }
}

/// The letters, digits and signs of a Chinese keyboard, as those of ASCII.
pub(crate) fn half_width(text: &str) -> String {
    let narrow = |each: char| match each {
        '！'..='～' => char::from_u32(u32::from(each) - 0xfee0).unwrap_or(each),
        '。' => '.',
        '−' | '–' => '-',
        _ => each,
    };
    text.chars().map(narrow).collect()
}

/// With a decimal point or comma, or as a fraction.
fn read_number(text: &str) -> Option<f64> {
    let text = half_width(text).replace(',', ".");
    let read = |part: &str| decimal::parse(part.trim());
    let text = text.trim().trim_end_matches('%');
    let number = match text.split_once('/') {
        Some((above, below)) => read(above)? / read(below)?,
        None => read(text)?,
    };
    number.is_finite().then_some(number)
}

/// To four places at most.
pub(crate) fn written(number: impl Into<f64>) -> String {
    ((1e4 * number.into()).round() / 1e4 + 0.0).to_string().replace('-', "−")
}

pub(crate) fn percent(chance: f64) -> String {
    format!("{:.0}%", 100.0 * chance)
}

/// A list that says so where it is empty.
pub(crate) fn listed<T: Into<Arg>>(items: impl IntoIterator<Item = T>) -> Arg {
    match Arg::list(items) {
        Arg::List(items) if items.is_empty() => msg!("set-nowhere").into(),
        list => list,
    }
}

pub(crate) trait Figure {
    /// Its width over its height.
    fn aspect(&self) -> f32;
    /// `width` is in CSS pixels. Once it `is_solved`, it shows the working.
    fn paint(&self, painter: &mut dyn Painter, width: f32, is_dark: bool, is_solved: bool);
}

/// Paints in cells. It is told the width of a CSS pixel there, and whether to show the working.
type Overlay = Box<dyn Fn(&mut dyn Painter, f32, bool)>;

pub(crate) struct BoardFigure<G: View> {
    pub(crate) state: G::State,
    /// Those of the question, and those of the working.
    pub(crate) marks: [Vec<Mark>; 2],
    pub(crate) overlay: Option<Overlay>,
}

impl<G: View> Figure for BoardFigure<G> {
    fn aspect(&self) -> f32 {
        let extent = G::grid(&self.state, false).framed_by(AXES).framed_extent();
        extent.x / extent.y
    }

    fn paint(&self, painter: &mut dyn Painter, width: f32, is_dark: bool, is_solved: bool) {
        let marks = &self.marks[usize::from(is_solved)];
        let picture = Picture { width, axes: AXES, is_dark, marks, ..Picture::default() };
        paint_board::<G>(&self.state, None, &picture, painter, |painter, pixel| {
            self.overlay.iter().for_each(|paint| paint(painter, pixel, is_solved));
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_read_as_people_type_it() {
        for typed in ["31", " 31 %", "0.31", "0,308", ".31", "4/13", "３１％", "30", "0。31"] {
            assert_eq!(Key::Chance(4.0 / 13.0).judge(typed), Ok(true), "{typed}");
        }
        for typed in ["0.31%", "29", "3.1", "-31", "1"] {
            assert_eq!(Key::Chance(4.0 / 13.0).judge(typed), Ok(false), "{typed}");
        }
        for (typed, is_right) in [("−1,25", true), ("-5/4", true), ("-1.2", false), ("1.25", false)]
        {
            assert_eq!(Key::Number(-1.25).judge(typed), Ok(is_right), "{typed}");
        }
        for typed in ["", "about 3", "1/0", "1 2", "1e999"] {
            assert!(Key::Number(1.0).judge(typed).is_err(), "{typed}");
        }
    }
}
