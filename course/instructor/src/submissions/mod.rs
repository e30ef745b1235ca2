//! From whatever a student handed in to the work that is graded.
//!
//! `download` splits a class into submissions, by the names that `site` reads. For one submission,
//! `tree` reads the files, `find` lists all that could be work, and `work` chooses among that.

mod download;
mod find;
mod found;
mod loose;
mod site;
mod student;
mod submission;
mod tree;
mod work;

pub use download::{at_paths, in_download};
pub use student::{Student, is_same_id};
pub use submission::{Origin, Submission};
pub use work::{AllWork, Work};
