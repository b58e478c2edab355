//! Seeded randomness. The world that a seed deals is a public promise, so the generator is
//! named and the sampling is written out: a library's may change between versions.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng as _, SeedableRng};

#[derive(Clone)]
pub(crate) struct Rng(Pcg32);

impl Rng {
    /// Deals caves, food and openings. No agent ever holds it.
    pub(crate) fn for_world(seed: u32) -> Self {
        Self::stream(seed, u32::MAX)
    }

    /// For what an agent draws while it follows the game.
    pub(crate) fn for_agent(seed: u32) -> Self {
        Self::stream(seed, u32::MAX - 1)
    }

    /// For one decision, so that hints and rewinds cannot shift later ones.
    pub(crate) fn for_decision(seed: u32, step: u32) -> Self {
        Self::stream(seed, step)
    }

    fn stream(seed: u32, stream: u32) -> Self {
        Self(Pcg32::seed_from_u64(u64::from(seed) << 32 | u64::from(stream)))
    }

    /// Uniform on `0..bound`, by Lemire's multiply-and-reject method.
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        let biased = bound.wrapping_neg() % bound;
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            if product as u32 >= biased {
                return (product >> 32) as u32;
            }
        }
    }

    pub(crate) fn chance(&mut self, probability: f64) -> bool {
        self.unit() < probability
    }

    /// Uniform on `0.0..1.0`.
    pub(crate) fn unit(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / 4_294_967_296.0
    }

    /// A new stream, drawn from this one.
    pub(crate) fn fork(&mut self) -> Self {
        Self(Pcg32::seed_from_u64(self.0.next_u64()))
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len() as u32) as usize])
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// FNV-1a. Stored keys are made with it, so it is written out too.
pub(crate) fn fingerprint(bytes: impl IntoIterator<Item = u8>) -> u64 {
    bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, mix)
}

fn mix(hash: u64, byte: u8) -> u64 {
    (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
}

/// The JSON itself is never held, since it may run to hundreds of megabytes.
pub(crate) fn fingerprint_of_json(value: &impl serde::Serialize) -> u64 {
    struct Hash(u64);
    impl std::io::Write for Hash {
        fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
            self.0 = bytes.iter().copied().fold(self.0, mix);
            Ok(bytes.len())
        }

        fn flush(&mut self) -> std::io::Result<()> {
            Ok(())
        }
    }
    let mut hash = Hash(fingerprint([]));
    serde_json::to_writer(&mut hash, value).expect("plain data");
    hash.0
}
