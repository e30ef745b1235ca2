//! Finding lines in a list. Start at `searcher.rs`, which chooses between a walk and `index.rs`.

mod completion;
mod index;
mod matching;
mod searcher;

pub use completion::all_completions;
pub use matching::Matching;
pub use searcher::Searcher;
