//! A rule that a comment mentions in passing. It may or may not be the pattern's own, so it is only
//! remarked on.

use shared::text::{comment, lines};

use crate::world::Rule;

/// The first rule other than Conway's in any comment of the text.
pub fn mentioned_rule(text: &str) -> Option<Rule> {
    for comment in lines(text).filter_map(comment) {
        // Elsewhere, `23/36` could be a date or a speed.
        let is_about_rules = comment.to_lowercase().contains("rule");
        for word in comment.split(|c: char| !c.is_ascii_alphanumeric() && c != '/') {
            let is_marked = is_about_rules || word.starts_with(['B', 'b']);
            if is_marked
                && word.contains('/')
                && let Ok(rule) = word.parse()
                && rule != Rule::CONWAY
            {
                return Some(rule);
            }
        }
    }
    None
}
