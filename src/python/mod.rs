//! What the Python package needs, with no Python in it. Its binding is in `python/binding/`.

mod environments;
mod raster;
mod trials;

pub use environments::{Arrays, Environments, Layout, environments};
pub use trials::{Caller, Request, check, describe, evaluate, link, play};
