//! One round of repairs: from the compiler's errors to the parts that are taken out.

use course::given;
use course::source::{self, Edits};

use super::parts::{self, Part, Size};
use super::stubs::{Blame, Stubs};
use super::{Repairer, Stage, signature, syntax};
use crate::build::diagnostic::CompileError;

/// A part to take out, and the error that it holds.
struct Fix {
    path: String,
    part: Part,
    message: String,
}

impl Repairer<'_> {
    /// Makes one round of repairs, and says whether it found anything to do.
    pub(super) fn repair(&mut self, errors: &[CompileError], stubs: &Stubs) -> bool {
        // An error may come from a call to a missing function, which its stub would cure.
        if self.advance_to(Stage::AddingStubs) {
            let has_added = self.add_missing_methods();
            if has_added || !self.stubs().missing.is_empty() {
                return true;
            }
        }
        if self.repair_syntax(errors) {
            return true;
        }

        let mut fixes = Vec::new();
        let mut clashing_stub = None;
        for error in errors {
            match stubs.blame(error, &self.program.assignment_folder()) {
                Some(Blame::Stub(name)) => clashing_stub = Some(name),
                Some(Blame::Signature(name)) => fixes.extend(self.fix_signature(&name)),
                None => fixes.extend(self.fix_at_places(error)),
            }
        }
        // A stub may clash with something of the student's that is about to be taken out, or that has
        // a changed signature. So it is given up only as a last resort.
        if let Some(name) = clashing_stub.filter(|_| fixes.is_empty()) {
            return self.advance_to(Stage::CheckingSignatures) || self.unwanted_stubs.insert(name);
        }
        // An error in a body may only follow from one in a declaration, so those go first.
        if fixes.iter().any(|fix| fix.part.size != Size::Body) {
            fixes.retain(|fix| fix.part.size != Size::Body);
        }
        self.apply(&fixes);
        !fixes.is_empty()
    }

    fn repair_syntax(&mut self, errors: &[CompileError]) -> bool {
        let mut has_changed = false;
        for error in errors {
            let Some(path) = self.path_of(&error.places[0].file) else {
                continue;
            };
            let text = &self.sources[&path];
            if source::parse(text).is_ok() {
                continue;
            }
            let fixes: Vec<Fix> = syntax::repairs(text)
                .into_iter()
                .map(|part| Fix {
                    path: path.clone(),
                    message: error_within(errors, error, &part).text.clone(),
                    part,
                })
                .collect();
            self.apply(&fixes);
            has_changed |= !fixes.is_empty();
            if has_changed {
                // The other errors point into the text as it was.
                break;
            }
        }
        has_changed
    }

    /// The smallest part around one of the error's places. Given items are never taken out: if one
    /// clashes with something of the student's, then that is the error's other place.
    fn fix_at_places(&self, error: &CompileError) -> Option<Fix> {
        for place in &error.places {
            let Some(path) = self.path_of(&place.file) else {
                continue;
            };
            let Some(part) = parts::smallest_around(&self.sources[&path], place.byte) else {
                continue;
            };
            let mut after = self.sources.clone();
            after.insert(path.clone(), without(&self.sources[&path], [&part]));
            let harms_given = !given::restore(self.program, &mut after).is_empty();
            if !harms_given {
                return Some(Fix {
                    path,
                    part,
                    message: error.text.clone(),
                });
            }
        }
        None
    }

    /// The compiler's message would be about code that the student has never seen.
    fn fix_signature(&self, name: &str) -> Option<Fix> {
        let given = signature::find(&self.program.starter, name)?;
        let own = signature::find(&self.sources, name)?;
        let folder = self.program.assignment_folder();
        let place = format!("{folder}/{}:{}", own.path, own.line);
        Some(Fix {
            path: own.path,
            part: Part::changed_signature(name, own.whole),
            message: format!(
                "`{name}` at {place} must keep its signature:\n{}",
                given.signature
            ),
        })
    }

    fn apply(&mut self, fixes: &[Fix]) {
        for (path, text) in &mut self.sources {
            let in_this_file = fixes.iter().filter(|fix| fix.path == *path);
            *text = without(text, in_this_file.map(|fix| &fix.part));
        }
        for fix in fixes {
            self.report(&fix.part.action, &fix.message);
        }
    }

    /// Which of the student's files the compiler means, if it is one of them.
    fn path_of(&self, file: &str) -> Option<String> {
        let folder = format!("{}/", self.program.assignment_folder());
        let (path, _text) = self.sources.get_key_value(file.strip_prefix(&folder)?)?;
        Some(path.clone())
    }
}

/// The error that points into a part. A missing bracket may be reported far away, and then the
/// file's `first` error has to do.
fn error_within<'e>(
    errors: &'e [CompileError],
    first: &'e CompileError,
    part: &Part,
) -> &'e CompileError {
    let is_within = |error: &&CompileError| {
        let place = &error.places[0];
        place.file == first.places[0].file && part.range.contains(&place.byte)
    };
    errors.iter().find(is_within).unwrap_or(first)
}

fn without<'p>(text: &str, parts: impl IntoIterator<Item = &'p Part>) -> String {
    let mut edits = Edits::new(text);
    for part in parts {
        edits.replace_in_place(part.range.clone(), &part.replacement);
    }
    edits.finish()
}
