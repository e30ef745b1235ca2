//! Tab completion: the lines that begin with what has been typed so far.

use super::matching::Matching;
use crate::assignment::List;

/// The lines that begin with `start`, sorted and without duplicates.
pub fn all_completions<'a>(
    lines: &'a List<String>,
    matching: Matching,
    start: &str,
) -> Vec<&'a str> {
    let prefix = prefix_key(matching, start);
    let mut found = Vec::new();
    for line in lines {
        if matching.key(line).starts_with(&prefix) {
            found.push(if matching.exact { line } else { line.trim() });
        }
    }
    found.sort_unstable();
    found.dedup();
    found
}

/// The key of `start`, with any spaces at its end kept. They matter in a prefix: `"new "` should
/// offer `"new york"` but not `"newt"`.
fn prefix_key(matching: Matching, start: &str) -> String {
    let mut key = matching.key(start).into_owned();
    if !matching.exact {
        let start = start.trim_start();
        let spaces_at_end = &start[start.trim_end().len()..];
        key += spaces_at_end;
    }
    key
}
