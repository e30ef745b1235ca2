//! What the graded tests are written with.
//!
//! ```no_run
//! use graded::{calling, expect, safely};
//!
//! # fn double(number: u32) -> u32 { 2 * number }
//! safely(|| {
//!     calling("double(4)");
//!     expect("the result", double(4), 8);
//! });
//! ```
//!
//! An endless loop would hang `cargo test`, and a stack overflow would end all tests at once. So
//! [`safely`] runs its test in a second process, with limits on time and memory. `parent.rs`
//! starts that process and listens to it, and `child.rs` runs the test in it.
//!
//! | Environment variable | Effect |
//! |---|---|
//! | `GRADED_SECONDS` | The processor time that a test may take, in place of 5 s |
//! | `GRADED_NO_LIMITS` | No second process, so that a debugger can follow the test |
//! | `GRADED_SUMMARY` | A failure is brief, and prints its kind for the course tools |

mod child;
mod clock;
mod ending;
mod expect;
mod parent;
mod report;

use std::env;

pub use child::{calling, if_it_works, if_written, panics, relying_on};
pub use expect::{expect, expect_grid, expect_text, fail, grid, wrong};

/// Runs the body of a `#[test]` function. Whatever that does, only this one test can fail.
pub fn safely(test: impl FnOnce()) {
    if env::var_os("GRADED_NO_LIMITS").is_some() {
        test();
    } else if env::var_os(report::CHILD_VARIABLE).is_some() {
        child::run(test);
    } else {
        parent::run_this_test_in_a_child();
    }
}
