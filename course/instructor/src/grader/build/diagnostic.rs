//! The compiler's errors, read from its JSON output.

use std::ops::Range;

use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use course::cargo;

/// One error.
#[derive(Clone, Default)]
pub struct CompileError {
    /// As the compiler would print it.
    pub text: String,
    /// Such as `E0308`. It is empty for an error of syntax.
    pub code: String,
    /// The places that it points at: the main ones, the others, and then those of its notes.
    pub places: Vec<Place>,
    /// The compiler's suggestions, sure or not. Each is one replacement, or several that go together.
    pub suggestions: Vec<Vec<(Place, String)>>,
}

#[derive(Clone)]
pub struct Place {
    pub file: String,
    pub line: usize,
    pub bytes: Range<usize>,
}

impl CompileError {
    pub fn is_failed_import(&self) -> bool {
        self.code == "E0432"
    }

    /// Whether two `impl` blocks give a type the same trait.
    pub fn is_clash_of_traits(&self) -> bool {
        self.code == "E0119"
    }

    /// Whether the code uses something that this compiler knows of, but does not offer yet.
    pub fn is_about_unstable_feature(&self) -> bool {
        self.code == "E0658"
    }
}

impl Place {
    fn of(span: &DiagnosticSpan) -> Self {
        Self {
            file: span.file_name.replace('\\', "/"),
            line: span.line_start,
            bytes: span.byte_start as usize..span.byte_end as usize,
        }
    }
}

/// The errors that point at some code.
pub fn errors(output: &str) -> Vec<CompileError> {
    let mut errors = Vec::new();
    for mut diagnostic in parse_errors(output) {
        diagnostic.spans.sort_by_key(|span| !span.is_primary);
        let mut spans: Vec<_> = diagnostic.spans.iter().collect();
        let mut suggestions = Vec::new();
        for child in &diagnostic.children {
            if child.level == DiagnosticLevel::Note {
                spans.extend(&child.spans);
            }
            suggestions.extend(suggestions_in(child));
        }
        errors.push(CompileError {
            text: cargo::text_of(&diagnostic),
            code: cargo::code_of(&diagnostic).to_owned(),
            places: spans
                .into_iter()
                .map(cargo::as_written)
                .map(Place::of)
                .collect(),
            suggestions,
        });
    }
    errors
}

/// All that the compiler said, as it would print it.
pub fn rendered(output: &str) -> String {
    let mut lines = Vec::new();
    for line in output.lines() {
        lines.push(match serde_json::from_str(line) {
            Ok(diagnostic) => cargo::text_of(&diagnostic),
            Err(_) => line.to_owned(),
        });
    }
    lines.join("\n")
}

/// Replacements of the same span are alternatives. Those of different spans form one suggestion.
fn suggestions_in(help: &Diagnostic) -> Vec<Vec<(Place, String)>> {
    let mut suggestions: Vec<Vec<(Place, String)>> = Vec::new();
    for span in &help.spans {
        let Some(replacement) = span.suggested_replacement.clone() else {
            continue;
        };
        let place = Place::of(span);
        match suggestions.last_mut() {
            Some(last) if last[0].0.bytes != place.bytes => last.push((place, replacement)),
            _ => suggestions.push(vec![(place, replacement)]),
        }
    }
    suggestions
}

/// Closing remarks, which point at no code, are left out.
fn parse_errors(output: &str) -> Vec<Diagnostic> {
    let lines = output.lines();
    let mut all: Vec<Diagnostic> = lines
        .filter_map(|line| serde_json::from_str(line).ok())
        .collect();
    all.retain(|diagnostic| {
        diagnostic.level == DiagnosticLevel::Error && !diagnostic.spans.is_empty()
    });
    all
}
