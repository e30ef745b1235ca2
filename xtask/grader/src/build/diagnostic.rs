//! The compiler's errors and warnings, read from its JSON output.

use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use course::cargo;

/// One error.
#[derive(Clone)]
pub struct CompileError {
    /// As the compiler would print it.
    pub text: String,
    /// The places that it points at, the main ones first.
    pub places: Vec<Place>,
}

#[derive(Clone)]
pub struct Place {
    pub file: String,
    pub byte: usize,
}

/// The errors that point at some code.
pub fn errors(output: &str) -> Vec<CompileError> {
    let mut errors = Vec::new();
    for mut diagnostic in with_level(DiagnosticLevel::Error, output) {
        diagnostic.spans.sort_by_key(|span| !span.is_primary);
        let mut places = Vec::new();
        for span in diagnostic.spans.iter().map(cargo::as_written) {
            places.push(Place {
                file: span.file_name.replace('\\', "/"),
                byte: span.byte_start as usize,
            });
        }
        let text = cargo::text_of(&diagnostic);
        errors.push(CompileError { text, places });
    }
    errors
}

/// The text of each warning that points at some code.
pub fn warnings(output: &str) -> Vec<String> {
    let warnings = with_level(DiagnosticLevel::Warning, output);
    warnings.iter().map(cargo::text_of).collect()
}

/// Closing remarks, which point at no code, are left out.
fn with_level(level: DiagnosticLevel, output: &str) -> Vec<Diagnostic> {
    let lines = output.lines();
    let mut all: Vec<Diagnostic> = lines
        .filter_map(|line| serde_json::from_str(line).ok())
        .collect();
    all.retain(|diagnostic| diagnostic.level == level && !diagnostic.spans.is_empty());
    all
}
