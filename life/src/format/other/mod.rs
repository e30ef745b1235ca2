//! Other programs' formats, which are read but never written.

pub mod lif;
pub mod macrocell;
