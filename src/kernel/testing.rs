//! What the tests of agents' reasons share.

use super::{
    AgentCache, AnyTimeline, Arg, Explanation, Ladder, Message, Mover, Setup, Thought, Timeline,
};

/// Plays an agent for both sides, and shows `check` each decision before it is played.
pub(crate) fn each_decision<G: Ladder>(
    seed: u32,
    options: &[(&str, &str)],
    agent: &str,
    mut check: impl FnMut(&Timeline<G>, G::Action, &Explanation),
) -> Timeline<G> {
    let mut game = Timeline::<G>::new(Setup::new(G::NAME, seed, options).unwrap());
    let (choice, mut agents) = (game.setup().agent(agent).unwrap(), AgentCache::new());
    while game.ending().is_none() {
        let Thought::Decided(decision) = agents.think(&choice, &game, u32::MAX, true).unwrap()
        else {
            continue;
        };
        let why = decision.explanation.unwrap();
        assert_plain(&why);
        let checked = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            check(&game, decision.action, &why)
        }));
        assert!(
            checked.is_ok(),
            "{agent}, seed {seed}, {options:?}, step {}: {}",
            game.step(),
            why.reason
        );
        game.play(decision.action, Mover::Agent).unwrap();
    }
    game
}

/// One short sentence without decimals, and rows that differ and have units.
pub(crate) fn assert_plain(why: &Explanation) {
    let reason = why.reason.to_string();
    assert!(reason.ends_with('.') && reason.matches('.').count() == 1, "{reason}");
    assert!(reason.chars().count() <= 90, "{reason}");
    assert_grammatical(&why.in_own_terms().to_string());
    let mut rows = Vec::new();
    for each in &why.alternatives {
        assert!(!matches!(each.text, Arg::Number(_)), "{} has a bare number", each.label);
        rows.push(format!("{} {}", each.label, each.text));
        each.details.iter().for_each(|detail| assert_grammatical(&detail.to_string()));
    }
    assert!(rows.iter().enumerate().all(|(index, row)| !rows[..index].contains(row)), "{rows:?}");
    let measure = why.measure.as_ref().map(Message::to_string).unwrap_or_default();
    assert!(!measure.contains("fewer") || rows.iter().all(|row| !row.contains('−')), "{rows:?}");
    let is_cost = ["fewer is better", "lower is better"].iter().any(|end| measure.contains(end));
    assert_eq!(why.ranks_costs, is_cost, "{measure}");
    let note = why.note.as_ref().map(Message::to_string);
    rows.into_iter()
        .chain([reason, measure])
        .chain(note)
        .for_each(|text| assert_grammatical(&text));
}

/// No key or argument is missing, and there is no "1 cells".
pub(crate) fn assert_grammatical(text: &str) {
    const PLURALS: &str =
        "actions cells clauses discs games moves points positions steps times turns worlds";
    let words: Vec<&str> =
        text.split([' ', '\n']).map(|word| word.trim_end_matches([',', '.', ':', ';'])).collect();
    let is_plural = |at: usize| match words.get(at) {
        Some(&"free" | &"random") => words.get(at + 1).is_some_and(|word| word.ends_with('s')),
        word => word.is_some_and(|word| PLURALS.split(' ').any(|plural| plural == *word)),
    };
    let is_one = |word: &str| word.trim_start_matches(['+', '−', '≤']) == "1";
    assert!(!text.contains('{'), "{text}");
    assert!((0..words.len()).all(|at| !is_one(words[at]) || !is_plural(at + 1)), "{text}");
}

impl Message {
    pub(crate) fn arg(&self, name: &str) -> &Arg {
        &self.args().iter().find(|(key, _)| key == name).unwrap().1
    }

    pub(crate) fn number(&self, name: &str) -> f64 {
        self.arg(name).to_string().replace('−', "-").parse().unwrap()
    }

    pub(crate) fn inner(&self, name: &str) -> &Self {
        let Arg::Message(message) = self.arg(name) else { panic!("{name} is no message") };
        message
    }
}

/// Copies of a file, each with a few bytes or stretches dropped, repeated or changed.
pub(crate) fn mutations(file: &[u8], count: u32) -> impl Iterator<Item = Vec<u8>> {
    (0..count).map(|seed| {
        let (mut bytes, mut rng) = (file.to_vec(), super::Rng::for_agent(seed));
        for _ in 0..=rng.below(3) {
            let [at, from] =
                [bytes.len(), file.len()].map(|length| rng.below(length as u32 + 1) as usize);
            let [dropped, copied] = [(); 2].map(|()| rng.pick(&[0, 1, 1, 2, 9]).unwrap());
            let odd = rng
                .pick(&["\n", " ", "9", "-", "(", "]", "\\", "é", "黑", "\0"])
                .unwrap()
                .as_bytes();
            let new =
                if rng.chance(0.3) { odd } else { &file[from..file.len().min(from + copied)] };
            bytes.splice(at..bytes.len().min(at + dropped), new.iter().copied());
        }
        bytes
    })
}
