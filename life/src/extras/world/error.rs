//! What can go wrong with a world. A mistake in the text of a file is a `ParseError` instead.

use super::limits::MAX_SIDE;
use super::rule::Rule;

/// Why a world cannot be made, run or written.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// A side of a board is 0, or more than [`MAX_SIDE`].
    #[error("a board has 1 to {MAX_SIDE} cells a side, so {0}x{1} is impossible")]
    BoardSize(i64, i64),
    /// The pattern is wider or higher than the board.
    #[error("the pattern is {pattern}, and does not fit on a board of {board}")]
    DoesNotFit {
        /// The pattern's size, such as `36x9`.
        pattern: String,
        /// The board's size.
        board: String,
    },
    /// A live cell is off the board.
    #[error("the pattern's position puts cells off its board")]
    OffBoard,
    /// The live cells cannot be listed in 512 MiB.
    #[error("the pattern is too large: its cells would pass the limit of 512 MiB")]
    TooManyCells,
    /// The pattern is more than 2^61 cells wide or high, or lies further than that from the origin.
    #[error("the pattern reaches past the limit of 2^61 cells, across or from the center")]
    TooFar,
    /// The generation would pass [`MAX_GENERATION`](crate::world::MAX_GENERATION).
    #[error("generations are counted up to 10^18, and no further")]
    TooLate,
    /// There are extroverts, and the rule does not know them.
    #[error("the rule {0} has no extroverts")]
    NoExtroverts(Rule),
    /// The rule gives birth to cells with no neighbors ("B0"), and there is no board to limit them.
    #[error("the B0 rule {0} would fill the open plane at once")]
    FillsThePlane(Rule),
    /// The engine cannot run even one generation within its cap of this many MiB.
    #[error("this pattern needs more than the cap of {0} MiB")]
    OutOfMemory(usize),
    /// The value is none of `EMPTY`, `NORMAL` and `EXTROVERT`.
    #[error("there is no such kind of cell")]
    NoSuchKind,
    /// The plain engine was chosen for the open plane.
    #[error("the plain engine needs a board")]
    NeedsBoard,
    /// The hash engine was chosen for a board.
    #[error("the hash engine runs on the open plane only")]
    NeedsOpenPlane,
}
