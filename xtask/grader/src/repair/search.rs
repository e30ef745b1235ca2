//! Trying guesses on the compiler, and keeping the one that helps most.

use anyhow::Result;
use course::files::Files;
use course::source::{self, Function};
use course::{given, signatures};

use super::fix::Fix;
use super::{Repairer, guesses};
use crate::build::diagnostic::CompileError;
use crate::build::scratch::{Compiled, Scratch};
use crate::grade::{Repair, RepairKind};

/// How many guesses are compiled for one error.
const MAX_TRIALS: usize = 60;

impl Repairer<'_> {
    /// Puts back a `pub`, a name, a derive or a bound, if the library is no worse for it.
    pub(super) fn restore_one(
        &mut self,
        scratch: &Scratch,
        errors: &[CompileError],
    ) -> Result<bool> {
        for (fix, what_was_wrong) in guesses::restorations(self.program, &self.sources) {
            let fixed = fix.applied_to(&self.sources);
            let Some(left) = self.try_out(scratch, &fixed)? else {
                continue;
            };
            if left.is_empty() || is_progress(errors, &left) {
                self.accept(&fix, &fixed, &what_was_wrong);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Looks for a fix of one of the `errors`, and says whether it made one.
    pub(super) fn fix(
        &mut self,
        scratch: &Scratch,
        error: &CompileError,
        errors: &[CompileError],
    ) -> Result<bool> {
        let mut fixes = guesses::given_headings(self.program, &self.sources);
        fixes.retain(|fix| self.is_near(fix, error));
        for fix in guesses::for_error(self.program, &self.sources, error) {
            if !fixes.contains(&fix) && self.is_allowed(&fix, error) {
                fixes.push(fix);
            }
        }

        let mut best: Option<(usize, Fix)> = None;
        for fix in fixes.into_iter().take(MAX_TRIALS) {
            let Some(left) = self.try_out(scratch, &fix.applied_to(&self.sources))? else {
                continue;
            };
            let is_better = best.as_ref().is_none_or(|(fewest, _)| left.len() < *fewest);
            if is_better && is_progress(errors, &left) {
                best = Some((left.len(), fix));
                // While errors of its kind are left, a later guess may cure them all at once.
                if left.iter().all(|other| other.code != error.code) {
                    break;
                }
            }
        }
        if let Some((_, fix)) = &best {
            self.accept(fix, &fix.applied_to(&self.sources), &error.text);
        }
        Ok(best.is_some())
    }

    /// The errors that these sources have. `None` if the compiler did not get as far as that.
    pub(super) fn errors_of(
        &self,
        scratch: &Scratch,
        sources: &Files,
    ) -> Result<Option<Vec<CompileError>>> {
        let with_stubs = self.stubs_for(sources).added_to(sources);
        Ok(match scratch.check_library(&with_stubs)? {
            Compiled::Done => Some(Vec::new()),
            Compiled::Errors(errors) => Some(errors),
            Compiled::TimedOut | Compiled::ReachedOutside => None,
        })
    }

    /// Makes a fix, and charges it to the function that it lies in, in `fixed`.
    pub(super) fn accept(&mut self, fix: &Fix, fixed: &Files, message: &str) {
        let text = &self.sources[&fix.path];
        let place = self.program.place(&fix.path, fix.line(text));
        let function = function_around(&fixed[&fix.path], fix.byte());
        let items = function
            .iter()
            .flat_map(|f| self.program.items_needing(f, fixed));
        let costs = items.map(String::from).next();
        let name = function.as_ref().map(Function::full_name);
        let action = match (&name, &costs) {
            (Some(name), Some(item)) => {
                format!("`{name}` does not compile, at {place}, so the step {item} earns nothing")
            }
            _ => format!("A slip at {place} was fixed, at no cost"),
        };
        // The student must not be shown an earlier fix as a line of their own.
        let message = if self.quotes_a_fix(message) {
            ""
        } else {
            message
        };
        self.repairs.push(Repair {
            kind: RepairKind::Fixed,
            function: name,
            costs,
            action,
            message: message.to_owned(),
            new_lines: fix.new_lines(text),
        });
        self.sources = fix.applied_to(&self.sources);
    }

    fn quotes_a_fix(&self, message: &str) -> bool {
        let mut new_lines = self
            .repairs
            .iter()
            .flat_map(|repair| repair.new_lines.lines());
        let without_spaces = |line: &str| line.replace(' ', "");
        new_lines.any(|line| without_spaces(message).contains(&without_spaces(line)))
    }

    fn try_out(&mut self, scratch: &Scratch, sources: &Files) -> Result<Option<Vec<CompileError>>> {
        if self.trials_left == 0 {
            return Ok(None);
        }
        self.trials_left -= 1;
        self.errors_of(scratch, sources)
    }

    /// Rejects a fix that does not parse, or that changes a given item or signature. The compiler
    /// may suggest such a change to suit a wrong call.
    fn is_allowed(&self, fix: &Fix, error: &CompileError) -> bool {
        let mut fixed = fix.applied_to(&self.sources);
        if source::parse(&fixed[&fix.path]).is_err() {
            return false;
        }
        let file = self.program.place(&fix.path, 1).file;
        for function in source::functions(&self.sources[&fix.path]) {
            let heading = function.signature.start..function.body.start;
            let is_touched = fix
                .edits
                .iter()
                .any(|(range, _)| heading.contains(&range.start));
            let has_the_error =
                error.places[0].file == file && heading.contains(&error.places[0].bytes.start);
            if is_touched && !has_the_error && self.program.item_of(&function).is_some() {
                return false;
            }
        }
        let strays = |sources| {
            let changes = signatures::changes(self.program, sources).len();
            changes + signatures::missing(self.program, sources).len()
        };
        let harms_given =
            self.program.gives(&fix.path) && !given::restore(self.program, &mut fixed).is_empty();
        !harms_given && strays(&fixed) <= strays(&self.sources)
    }

    /// Whether the error points into the function that a fix is for.
    fn is_near(&self, fix: &Fix, error: &CompileError) -> bool {
        let file = self.program.place(&fix.path, 1).file;
        let Some(function) = function_around(&self.sources[&fix.path], fix.byte()) else {
            return false;
        };
        let mut places = error.places.iter();
        places.any(|place| place.file == file && function.whole.contains(&place.bytes.start))
    }
}

/// From its `pub` to its closing brace. Its docs are outside it.
fn function_around(text: &str, byte: usize) -> Option<Function> {
    let mut functions = source::functions(text).into_iter();
    functions.find(|function| (function.visibility.start..function.body.end).contains(&byte))
}

/// Whether some errors are gone, and none has come up on another line.
fn is_progress(before: &[CompileError], after: &[CompileError]) -> bool {
    let failed_imports = |errors: &[CompileError]| {
        errors
            .iter()
            .filter(|error| error.is_failed_import())
            .count()
    };
    let is_old = |error: &CompileError| {
        let place = &error.places[0];
        let mut old_places = before.iter().map(|old| &old.places[0]);
        old_places.any(|old| old.file == place.file && old.line == place.line)
    };
    // An import that fails hides all later errors.
    failed_imports(after) < failed_imports(before)
        || (after.len() < before.len() && after.iter().all(is_old))
}
