//! From whatever a student uploaded to the work that is graded.
//!
//! `download` splits a class into uploads, by the names that `site` reads. For one upload, `tree`
//! reads the files, `find` lists all that could be work, and `work` chooses among that.

mod download;
mod entry;
mod find;
mod found;
mod loose;
mod site;
mod student;
mod tree;
mod work;

pub use download::{uploads_at, uploads_in};
pub use entry::Upload;
pub use student::{Student, is_same_id};
pub use work::Work;
