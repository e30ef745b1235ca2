//! Grading one submission. Students and instructors both use this, so they see the same points.
//!
//! A [`Grader`] lays a submission over the handout in a scratch folder, builds it, runs each test
//! in a process of its own, and gives back [`ProgramGrade`].
//!
//! | Module | Holds |
//! |---|---|
//! | `repair` | Undoing what is not allowed, and fixing or stubbing what does not compile |
//! | `build` | Running the compiler and the tests |
//! | `failures` | Saying which item is to blame for a failure |
//! | `grader` | All of those steps, in order |
//! | `grade`, [`report`] | The result, and the ways to show it |

mod build;
mod failures;
mod grade;
mod grader;
mod options;
mod repair;
pub mod report;

pub use build::process::{Access, Confine};
pub use grade::{
    FailureKind, Grade, ItemGrade, Outcome, ProgramGrade, Repair, RepairKind, TestResult,
};
pub use grader::{Grader, Settings};
pub use options::GradeOptions;
