//! An agent that cannot play under some rules.

use super::*;

/// Nobody ever wins. `timid` will not play in the dark.
struct Waiting;

#[derive(Clone, Copy, PartialEq)]
struct Wait;

impl Action for Wait {
    const ALL: &[Self] = &[Self];
    const NAMES: &[&str] = &["wait"];

    fn code(self) -> u8 {
        0
    }
}

impl Reflex for Wait {
    type Game = Waiting;

    fn decide(&self, (): &(), _: &mut DecisionContext) -> Self {
        Self
    }
}

impl Game for Waiting {
    const NAME: &str = "waiting";
    const OPTIONS: &[OptionSpec] = &[
        OptionSpec::new("opponent", "bold", Kind::Opponent),
        OptionSpec::new("dark", "0", Kind::Flag),
    ];

    type Rules = bool;
    type State = ();
    type Observation = ();
    type Action = Wait;

    fn rules(options: &Options) -> Result<bool, Message> {
        Ok(options.flag("dark"))
    }

    fn deal(_: bool, _: Rng) {}

    fn observe(state: &()) -> &() {
        state
    }

    fn apply((): &mut (), _: Wait) {}

    fn score((): &()) -> i32 {
        0
    }

    fn ending((): &()) -> Option<Ending> {
        None
    }

    fn epilogue((): &()) -> Vec<Message> {
        Vec::new()
    }
}

fn refusal() -> Message {
    Message::new("waiting-error-dark")
}

impl Ladder for Waiting {
    const AGENTS: &[AgentSpec] = &[AgentSpec::plain("timid"), AgentSpec::plain("bold")];
    const DEFAULT_AGENT: &str = "bold";

    fn check_agent(choice: &AgentChoice, is_dark: bool) -> Result<(), Message> {
        if choice.name == "timid" && is_dark { Err(refusal()) } else { Ok(()) }
    }

    fn build_agent(_: &AgentChoice, _: bool, _: Rng) -> Box<dyn Agent<Self>> {
        Box::new(Wait)
    }
}

#[test]
fn it_is_refused_as_the_player_as_the_opponent_and_when_asked_to_think() {
    for (agent, dark, expected) in
        [("timid", "1", Some(refusal())), ("timid", "0", None), ("bold", "1", None)]
    {
        let setup = Setup::parse::<Waiting>(0, &[("dark", dark)]).unwrap();
        assert_eq!(setup.agent_of::<Waiting>(agent).err(), expected);

        let against = Setup::parse::<Waiting>(0, &[("opponent", agent), ("dark", dark)]);
        assert_eq!(against.err(), expected);

        let choice = AgentChoice::parse(agent, Waiting::AGENTS).unwrap();
        let thought = AgentCache::new().think(&choice, &Timeline::<Waiting>::new(setup), 1, false);
        assert_eq!(thought.err(), expected);
    }
}
