//! From a class's files and an assignment to marks. It has no I/O: a host reads the files, carries
//! out each [`Job`], and writes what comes of them.

mod assignment;
mod entrant;
mod feedback;
mod function_question;
mod gradebook;
mod grader;
mod job;
mod marks;
mod plan;
mod position_question;
mod ratings;
mod ready;
mod record;
mod report;
mod roster;
#[cfg(test)]
mod tests;

pub(crate) use assignment::{Assignment, unpack};
pub(crate) use entrant::{Entrant, Identity};
pub(crate) use grader::Grader;
pub(crate) use job::Job;
pub(crate) use marks::Measure;
pub(crate) use plan::{Plan, checks};
pub(crate) use report::GradeRow;
pub(crate) use roster::{Roster, Upload};
