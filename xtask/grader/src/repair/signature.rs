//! Finding a function or `impl` block whose signature was changed, and the one that it was given.

use std::ops::Range;

use course::files::Files;
use course::source::modules;
use course::source::{self, range};
use syn::Item;

/// A function or the `impl` of a trait, in some sources.
pub struct Found {
    pub path: String,
    pub line: usize,
    pub whole: Range<usize>,
    /// All of it but the docs and the bodies.
    pub signature: String,
}

/// `name` is as in `Board::pop` or `impl Display for Board`.
pub fn find(sources: &Files, name: &str) -> Option<Found> {
    for path in modules::in_use(sources) {
        let text = &sources[&path];
        let found = |line, whole: Range<usize>, shown: Range<usize>| {
            let is_shown = |line: &&str| !line.trim().starts_with("//") && !line.contains("todo!");
            Found {
                path: path.clone(),
                line,
                whole,
                signature: Vec::from_iter(text[shown].lines().filter(is_shown)).join("\n"),
            }
        };
        for function in source::functions(text) {
            if function.full_name() == name {
                let shown = function.whole.start..function.body.start;
                return Some(found(function.line, function.whole, shown));
            }
        }
        for item in source::items(text) {
            match &item {
                Item::Impl(block) if source::impl_name(block) == name => {
                    return Some(found(
                        source::line(&block.impl_token),
                        range(block),
                        range(block),
                    ));
                }
                _ => {}
            }
        }
    }
    None
}
