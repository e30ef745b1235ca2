//! The tests that are not graded. They are one program, since each program takes time to link.
//!
//! They rely on no more of the assignment than its sheet promises, so any right solution passes.

mod cli;
mod damaged_files;
mod formats;
mod model;
mod properties;
mod solver;
