//! From a class's files and an assignment to marks. It has no I/O: a host reads the files, carries
//! out each [`Job`], and writes what comes of them.

mod assignment;
mod batch;
mod class_list;
mod entrant;
mod export;
mod feedback;
mod function_question;
mod gradebook;
mod graded;
mod grader;
mod host_limits;
mod job;
mod mark_column;
mod marks;
mod plan;
mod position_question;
mod practice_question;
#[cfg(test)]
mod practice_tests;
mod ratings;
mod ready;
mod record;
mod report;
mod roster;
mod submission;
#[cfg(test)]
mod tests;
mod upload;

pub(crate) use assignment::{Assignment, unpack};
pub(crate) use batch::Batch;
pub(crate) use class_list::ClassList;
pub(crate) use entrant::{Entrant, Identity};
pub(crate) use feedback::gradescope;
pub(crate) use gradebook::Gradebook;
pub(crate) use graded::Graded;
pub(crate) use grader::Grader;
pub(crate) use job::Job;
pub(crate) use marks::Measure;
pub(crate) use plan::{Coursework, Plan, checks};
pub(crate) use report::GradeRow;
pub(crate) use roster::{Roster, Settled};
pub(crate) use upload::{File, Upload};
