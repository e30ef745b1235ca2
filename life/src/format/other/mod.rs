//! Other programs' formats, which are read but never written.

pub mod life105;
pub mod life106;
pub mod macrocell;
