//! Functions kept for backward compatibility with earlier releases.

use crate::assignment::List;
use crate::completion::all_completions;
use crate::matching::Matching;

/// The most lines that [`completions`] gives, apart from the very last.
const MAX_COMPLETIONS: usize = 1000;

/// A short form of [`all_completions`]: the first thousand, and the very last.
///
/// The last is needed because Tab fills in the prefix that all of the choices share. In sorted
/// order, that is the prefix that the first shares with the last. Without the last, Tab might fill
/// in too much.
pub fn completions(lines: &List<String>, matching: Matching, start: &str) -> Vec<String> {
    let mut found = all_completions(lines, matching, start);
    if found.len() > MAX_COMPLETIONS {
        found.drain(MAX_COMPLETIONS..found.len() - 1);
    }
    found.into_iter().map(String::from).collect()
}
