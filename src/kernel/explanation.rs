//! Why an agent moved, as data that any language and any board can show.

use serde::{Deserialize, Serialize};

use super::{Action, Arg, Cell, CompactSort, Game, Message, msg};

/// So many alternatives are shown at first, and labelled on the board.
pub(crate) const ALTERNATIVES_SHOWN: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize, tsify::Tsify)]
pub(crate) struct Explanation {
    /// One short sentence for anybody: the move, and a fact about the board.
    pub(crate) reason: Message,
    /// What chose the move in the agent's own terms, where the reason does not say.
    pub(crate) basis: Option<Message>,
    /// What the alternatives' values measure.
    pub(crate) measure: Option<Message>,
    /// The values are costs with a minus sign, so the better one reads as the smaller number.
    #[serde(default)]
    pub(crate) ranks_costs: bool,
    /// Best first.
    pub(crate) alternatives: Vec<Alternative>,
    pub(crate) marks: Vec<Mark>,
    /// A caveat or an aside.
    pub(crate) note: Option<Message>,
    /// Where the values forecast the score: whether they are exact or estimates.
    pub(crate) exact: Option<bool>,
}

impl Explanation {
    pub(crate) fn new(reason: Message) -> Self {
        Self {
            reason,
            basis: None,
            measure: None,
            ranks_costs: false,
            alternatives: Vec::new(),
            marks: Vec::new(),
            note: None,
            exact: None,
        }
    }

    /// Ranks by value. Among equals the chosen one leads, and the rest keep their order.
    pub(crate) fn ranking(mut self, measure: Message, mut alternatives: Vec<Alternative>) -> Self {
        alternatives
            .compact_sort_by(|a, b| b.value.total_cmp(&a.value).then(b.chosen.cmp(&a.chosen)));
        self.measure = Some(measure);
        self.alternatives = alternatives;
        self
    }

    pub(crate) fn ranking_costs(self, measure: Message, alternatives: Vec<Alternative>) -> Self {
        Self { ranks_costs: true, ..self.ranking(measure, alternatives) }
    }

    /// Puts a plainer sentence first, and keeps the agent's own as the basis.
    pub(crate) fn plainly(mut self, reason: Message) -> Self {
        if reason.key() != self.reason.key() {
            self.basis = Some(std::mem::replace(&mut self.reason, reason));
        }
        self
    }

    /// What chose the move, in the agent's own terms.
    pub(crate) fn in_own_terms(&self) -> &Message {
        self.basis.as_ref().unwrap_or(&self.reason)
    }

    pub(crate) fn marking(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.marks.extend(marks);
        self
    }

    pub(crate) fn noting(mut self, note: Option<Message>) -> Self {
        self.note = note;
        self
    }

    pub(crate) fn exact(self, is_exact: bool) -> Self {
        Self { exact: Some(is_exact), ..self }
    }

    /// The explanation of a uniform draw among `candidates`.
    pub(crate) fn lottery<G: Game>(candidates: &[G::Action], drawn: G::Action) -> Self {
        let (percent, text) =
            (100.0 / candidates.len() as f64, msg!("value-one-in", count = candidates.len()));
        let odds = candidates
            .iter()
            .map(|&a| Alternative::new::<G>(a, percent, a == drawn).reading(text.clone()));
        Self::new(msg!("why-random", action = G::label(drawn), count = candidates.len()))
            .ranking(msg!("measure-chance"), odds.collect())
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, tsify::Tsify)]
pub(crate) struct Alternative {
    #[serde(skip)]
    pub(crate) action: &'static str,
    pub(crate) label: Arg,
    /// The higher, the better.
    pub(crate) value: f64,
    /// The value as people read it: with its unit, or as the bound that it is.
    pub(crate) text: Arg,
    pub(crate) chosen: bool,
    /// What the value is made of.
    pub(crate) details: Vec<Message>,
}

impl Alternative {
    pub(crate) fn new<G: Game>(action: G::Action, value: impl Into<f64>, chosen: bool) -> Self {
        let (label, value) = (G::label(action), value.into());
        Self {
            action: action.name(),
            label,
            value,
            text: value.into(),
            chosen,
            details: Vec::new(),
        }
    }

    pub(crate) fn labelled(self, label: impl Into<Arg>) -> Self {
        Self { label: label.into(), ..self }
    }

    pub(crate) fn reading(self, text: impl Into<Arg>) -> Self {
        Self { text: text.into(), ..self }
    }

    pub(crate) fn detailing(self, details: impl IntoIterator<Item = Message>) -> Self {
        Self { details: details.into_iter().collect(), ..self }
    }
}

/// Something to draw on the board, in the game's own coordinates.
#[derive(Clone, Debug, Serialize, Deserialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Mark {
    /// Cells of one kind. `legend` is the key of the message that says which.
    Zone {
        cells: Vec<Cell>,
        tone: Tone,
        legend: String,
    },
    Label {
        cell: Cell,
        text: String,
        tone: Tone,
    },
    /// A second, smaller text, at the top of a cell.
    Caption {
        cell: Cell,
        text: String,
    },
    /// From a cell toward its neighbour.
    Arrow {
        from: Cell,
        dx: i8,
        dy: i8,
    },
    /// A line through neighbouring cells.
    Path {
        cells: Vec<Cell>,
        tone: Tone,
        legend: Option<String>,
    },
    /// Straight lines between points that may lie between cells.
    Lines {
        ends: Vec<[[f32; 2]; 2]>,
        tone: Tone,
        legend: String,
    },
    /// A tint from cool at 0 to hot at 1.
    Heat {
        cell: Cell,
        level: f32,
    },
    /// One of the game's own pictures, where something is supposed to be.
    Sprite {
        cell: Cell,
        sprite: String,
    },
    /// A cell on offer as the answer to a question.
    Choice {
        cell: Cell,
        text: String,
        tone: Tone,
    },
    /// The chosen cell.
    Ring {
        cell: Cell,
    },
}

impl Mark {
    /// `None` without cells, so that the legend lists only what is on the board.
    pub(crate) fn zone(
        cells: impl IntoIterator<Item = Cell>,
        tone: Tone,
        legend: Message,
    ) -> Option<Self> {
        let cells: Vec<Cell> = cells.into_iter().collect();
        (!cells.is_empty()).then(|| Self::Zone { cells, tone, legend: legend.key().to_string() })
    }

    pub(crate) fn path(cells: impl IntoIterator<Item = Cell>, tone: Tone) -> Self {
        Self::Path { cells: cells.into_iter().collect(), tone, legend: None }
    }

    /// Gives a path its entry in the legend.
    pub(crate) fn explained(mut self, meaning: Message) -> Self {
        if let Self::Path { legend, .. } = &mut self {
            *legend = Some(meaning.key().to_string());
        }
        self
    }

    /// A number on a cell, with a true minus sign.
    pub(crate) fn number(cell: Cell, value: impl ToString, tone: Tone) -> Self {
        Self::Label { cell, text: value.to_string().replace('-', "−"), tone }
    }

    pub(crate) fn arrow(from: Cell, (dx, dy): (i8, i8)) -> Self {
        Self::Arrow { from, dx, dy }
    }
}

/// Each tone has a colour and a glyph, so that colour never carries the meaning alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Tone {
    Chosen,
    Neutral,
    /// It may be so, or not.
    Unknown,
    Good,
    Caution,
    Danger,
}

impl Tone {
    pub(crate) fn chosen_if(is_chosen: bool) -> Self {
        if is_chosen { Self::Chosen } else { Self::Neutral }
    }
}
