//! How large and how old a world may get.

/// The most cells along a side of a bounded board.
pub const MAX_SIDE: usize = 32_768;

/// The last generation that can be reached.
pub const MAX_GENERATION: u64 = 10u64.pow(18);

/// How far from the origin a pattern may reach.
///
/// A pattern grows by at most one cell a generation in each direction. So even at
/// [`MAX_GENERATION`], the distance between any two of its cells fits in an `i64`.
pub const MAX_COORDINATE: i64 = 1 << 61;

/// The most strips that a list of cells may have. A strip is 64 squares of one row (see
/// `world/strip.rs`). This many are just enough for the largest board, and take 512 MiB.
pub const MAX_STRIPS: usize = MAX_SIDE * MAX_SIDE / 64;
