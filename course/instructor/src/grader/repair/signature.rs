//! Finding a function or `impl` block whose signature was changed, and the one that it was given.

use std::ops::Range;

use course::Program;
use course::files::Files;
use course::source::modules;
use course::source::{self, range};
use syn::Item;

use crate::grader::build::diagnostic::{CompileError, Place};

/// A function or the `impl` of a trait, in some sources.
pub struct Definition {
    pub path: String,
    pub line: usize,
    pub whole: Range<usize>,
    /// Where a slip in its signature would be.
    heading: Range<usize>,
    /// All of it but the docs and the bodies.
    pub signature: String,
}

/// The compiler's own error would be about a check that the student has never seen.
pub fn as_error(program: &Program, sources: &Files, name: &str) -> Option<CompileError> {
    let given = find(&program.starter, name)?;
    let own = find(sources, name)?;
    let place = program.place(&own.path, own.line);
    Some(CompileError {
        text: format!(
            "`{name}` at {place} must keep its signature:\n{}",
            given.signature
        ),
        places: vec![Place {
            file: place.file,
            line: place.line,
            bytes: own.heading,
        }],
        ..CompileError::default()
    })
}

/// `name` is as in `Board::pop` or `impl Display for Board`.
pub fn find(sources: &Files, name: &str) -> Option<Definition> {
    for path in modules::in_use(sources) {
        let text = &sources[&path];
        let found = |line, whole: Range<usize>, heading: Range<usize>, shown: Range<usize>| {
            let is_shown = |line: &&str| !line.trim().starts_with("//") && !line.contains("todo!");
            Definition {
                path: path.clone(),
                line,
                whole,
                heading,
                signature: text[shown]
                    .lines()
                    .filter(is_shown)
                    .collect::<Vec<_>>()
                    .join("\n"),
            }
        };
        for function in source::functions(text) {
            if function.full_name() == name {
                let shown = function.whole.start..function.body.start;
                return Some(found(
                    function.line,
                    function.whole,
                    function.signature,
                    shown,
                ));
            }
        }
        for item in source::items(text) {
            match &item {
                Item::Impl(block) if source::impl_name(block) == name => {
                    return Some(found(
                        source::line(&block.impl_token),
                        range(block),
                        range(&block.impl_token),
                        range(block),
                    ));
                }
                _ => {}
            }
        }
    }
    None
}
