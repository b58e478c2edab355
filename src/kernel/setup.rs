use super::options::HUMAN;
use super::{AgentChoice, Kind, Ladder, Message, OptionSpec, Options, Rng};

const SEED: OptionSpec = OptionSpec::new("seed", "0", Kind::Integer { min: 0, max: u32::MAX });

/// How a match starts: a game, checked options and a seed.
#[derive(Clone, Debug)]
pub struct Setup {
    pub(crate) game: &'static str,
    pub(crate) seed: u32,
    pub(crate) options: Options,
    /// A checked position, which replaces the seed's deal.
    pub(crate) position: Option<String>,
}

impl Setup {
    /// A `seed` among the pairs beats the one given beside them.
    pub(crate) fn parse<G: Ladder>(mut seed: u32, pairs: &[(&str, &str)]) -> Result<Self, Message> {
        let (seeds, pairs): (Vec<_>, Vec<_>) = pairs
            .iter()
            .copied()
            .partition(|(name, _)| name.trim().eq_ignore_ascii_case(SEED.name));
        for (_, typed) in seeds {
            seed = Self::parse_seed(typed)?;
        }
        let options = Options::parse(G::NAME, G::OPTIONS, G::AGENTS, pairs)?;
        let rules = G::rules(&options)?;
        let setup = Self { game: G::NAME, seed, options, position: None };
        if let Some(opponent) = setup.opponent::<G>() {
            G::check_agent(&opponent, rules)?;
        }
        Ok(setup)
    }

    /// One of the game's agents, if it can play under these options.
    pub(crate) fn agent_of<G: Ladder>(&self, typed: &str) -> Result<AgentChoice, Message> {
        let choice = AgentChoice::parse(typed, G::AGENTS)?;
        G::check_agent(&choice, G::rules(&self.options)?)?;
        Ok(choice)
    }

    pub(crate) fn parse_seed(typed: &str) -> Result<u32, Message> {
        Ok(SEED.parse(typed, &[])?.parse().expect("a checked seed fits"))
    }

    pub(crate) fn placed<G: Ladder>(self, position: Option<String>) -> Result<Self, Message> {
        if let Some(position) = &position {
            G::place(G::rules(&self.options)?, position, Rng::for_world(self.seed))?;
        }
        Ok(Self { position, ..self })
    }

    /// The start of the `index`th game of a batch that begins with this one.
    pub(crate) fn in_batch(&self, index: u32) -> Self {
        Self {
            seed: self.seed.wrapping_add(index),
            options: self.options.in_batch(index),
            ..self.clone()
        }
    }

    /// The agent that holds the other side, if the game has one and it is not a person's.
    pub(crate) fn opponent<G: Ladder>(&self) -> Option<AgentChoice> {
        let (_, text) =
            self.options.iter().find(|(spec, _)| matches!(spec.kind, Kind::Opponent))?;
        (text != HUMAN).then(|| AgentChoice::parse(text, G::AGENTS).expect("a checked opponent"))
    }
}
