//! Grading one submission. Students and instructors both use this, so they see the same points.
//!
//! A [`Grader`] lays a submission over the handout in a scratch folder, builds it, runs each test
//! in a process of its own, and gives back [`ProgramGrade`].
//!
//! | Module | Holds |
//! |---|---|
//! | `repair` | Undoing what is not allowed, and stubbing what does not compile |
//! | `build` | Running the compiler and the tests |
//! | `blocked` | Saying which missing function made a test fail |
//! | `grader` | All of those steps, in order |
//! | `grade`, [`report`] | The result, and the ways to show it |

mod blocked;
mod build;
mod grade;
mod grader;
mod options;
mod repair;
pub mod report;

pub use build::process::{Access, Confine};
pub use grade::{Grade, ItemGrade, Outcome, ProgramGrade, Repair, TestResult};
pub use grader::{Grader, Settings};
pub use options::GradeOptions;
