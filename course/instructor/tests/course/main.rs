//! The course tools from outside, and whatever else spans the four programs.
//!
//! The tests that build anything are slow, and run only on request:
//! `cargo test -p instructor -- --ignored`.

mod advice;
#[cfg(target_os = "linux")]
mod alike;
mod class;
mod desk;
#[cfg(unix)]
mod docs;
mod doubt;
mod fairness;
#[cfg(unix)]
mod gradescope;
mod marks;
mod new_assignment;
mod notes;
#[cfg(unix)]
mod plain;
mod repairs;
#[cfg(unix)]
mod shell;
mod site;
mod slips;
mod starter;
mod term;
mod upload;
mod whole;
