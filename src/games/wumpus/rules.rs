use crate::kernel::{Kind, OptionSpec, Options};

pub(super) const LARGEST_SIDE: u8 = 16;
/// Under `uci` rules, each side is uniform on this range.
pub(super) const UCI_SIDES: std::ops::RangeInclusive<u8> = 4..=7;

pub(super) const OPTIONS: &[OptionSpec] = &[
    OptionSpec::choice("rules", &["textbook", "no-retreat", "uci", "holder"]),
    OptionSpec {
        unused_when: Some(("rules", "uci")),
        ..OptionSpec::new("size", "4x4", Kind::Size { min: 2, max: LARGEST_SIDE })
    },
    // Below 1, so that dealing again until the gold has a place always ends, and soon.
    OptionSpec::new("pits", "0.2", Kind::Decimal { min: 0.0, max: 0.9 }),
    OptionSpec::new("solvable", "0", Kind::Flag),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Variant {
    Textbook,
    NoRetreat,
    Uci,
    Holder,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    pub(super) variant: Variant,
    /// `None` where the size is dealt with the cave, and hidden.
    pub(super) size: Option<(u8, u8)>,
    pub(super) pit_chance: f64,
    pub(super) only_solvable: bool,
}

impl Rules {
    pub(super) fn new(options: &Options) -> Self {
        let variant = match options.text("rules") {
            "no-retreat" => Variant::NoRetreat,
            "uci" => Variant::Uci,
            "holder" => Variant::Holder,
            _ => Variant::Textbook,
        };
        Self {
            variant,
            size: (variant != Variant::Uci).then(|| options.size("size")),
            pit_chance: options.decimal("pits"),
            only_solvable: options.flag("solvable"),
        }
    }

    pub(super) fn largest_size(self) -> (u8, u8) {
        self.size.unwrap_or((*UCI_SIDES.end(), *UCI_SIDES.end()))
    }

    pub(super) fn allows_retreat(self) -> bool {
        self.variant != Variant::NoRetreat
    }

    /// Under `uci` rules the limit is on the score, so the arrow counts toward it too.
    pub(super) fn most_actions(self) -> i32 {
        if self.variant == Variant::Uci { 1001 } else { 1000 }
    }

    /// What using the arrow costs, on top of the 1 that every action costs.
    pub(super) fn arrow_cost(self) -> i32 {
        if self.variant == Variant::Holder { 9 } else { 10 }
    }
}
