//! What the Python package needs, with no Python in it. Its binding is in `python/binding/`.

mod environments;
mod raster;
mod trials;

use std::ffi::OsString;
use std::path::PathBuf;

use crate::cli;

pub use environments::{Arrays, Environments, Layout, environments};
pub use trials::{Caller, Request, check, describe, evaluate, link, play};

/// `python -m agent_arcade`, which gives the exit status. `package` is the folder `agent_arcade`.
pub fn command_line(arguments: Vec<OsString>, executable: PathBuf, package: PathBuf) -> u8 {
    cli::main(arguments, Some(cli::Python { executable, package }))
}
