//! Running the compiler and the tests.
//!
//! Cargo builds the dependencies, once. A submission is then built by calling `rustc` itself. That
//! is quicker, it cannot be affected by a student's manifest or by the student before, and each
//! call can be confined to the few folders that it needs.

pub mod diagnostic;
pub mod process;
pub mod sandbox;
pub mod scratch;
pub mod toolchain;
