//! Running a world. A [`Simulation`] checks each request, and hands it to one of three engines.
//!
//! | [`Engine`] | Runs on | Idea |
//! |---|---|---|
//! | `Plain` | A board | The assignment's `Board`, one square at a time |
//! | `Bits` | A board or the open plane | 64 cells in a `u64`, stepped together, and only where something changes |
//! | `Hash` | The open plane | HashLife, which remembers the future of each region that it meets |
//!
//! By default a board runs on `Bits`. The open plane changes between `Bits` and `Hash` as it goes,
//! by the rules in `policy.rs`.
//!
//! All three give the same answers: tests compare the fast ones with the plain one on random
//! worlds.
//!
//! To read the source, begin with `simulation.rs`, then `backend.rs`, the trait that the engines
//! implement, and `plain.rs`. Both fast engines rest on `logic.rs` and `rows.rs`.

mod auto;
mod backend;
mod bits;
mod hash;
mod logic;
mod plain;
// This is public only so that `tests/extras/` can reach it.
#[doc(hidden)]
pub mod policy;
mod rows;
mod simulation;
mod view;

pub(crate) use backend::Backend;
pub(crate) use plain::Plain;
pub use simulation::{DEFAULT_MEMORY_MIB, Engine, Simulation};
pub use view::MAX_ZOOM;
