//! From a class's files and an assignment to marks. It has no I/O: a host reads the files, carries
//! out each [`Job`], and writes what comes of them. It serves our own hosts, and may change.

mod assignment;
mod entrant;
mod feedback;
mod gradebook;
mod grader;
mod job;
mod marks;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod plan;
mod ratings;
mod ready;
mod report;
mod roster;
#[cfg(test)]
mod tests;

pub use assignment::Assignment;
pub(crate) use assignment::unpack;
pub use entrant::{Entrant, Identity};
pub use grader::Grader;
pub use job::{Job, Progress};
pub(crate) use marks::Measure;
pub use plan::Plan;
pub(crate) use plan::checks;
pub use report::GradeRow;
pub use roster::{Roster, Upload};

pub use gradebook::standings_csv;
