//! The tests of `shared`. They are one program, since each program takes time to link.

mod files;
mod helpers;
mod saving;
mod wording;
