//! One repair of a file that does not parse.

use anyhow::Result;
use course::files::Files;
use course::signatures;
use course::source;

use super::broken::{self, BrokenBody};
use super::fix::Fix;
use super::parts::Part;
use super::{Repairer, brackets, guesses};
use crate::build::diagnostic::CompileError;
use crate::build::scratch::Scratch;

/// How many guesses are parsed, and how many of those that parse are compiled.
const MAX_PARSED: usize = 300;
const MAX_COMPILED: usize = 20;

impl Repairer<'_> {
    /// Says whether it found anything to do.
    pub(super) fn repair_syntax(&mut self, scratch: &Scratch, path: &str) -> Result<bool> {
        let text = self.sources[path].clone();
        if self.fix_syntax(scratch, path, &text)? {
            return Ok(true);
        }

        // There may be several slips. With the broken bodies emptied, they can be taken in turn.
        let bodies = broken::bodies(&text);
        let outline = broken::emptied(&text, &bodies);
        if source::parse(&outline).is_err() {
            let is_fixed = !bodies.is_empty() && self.fix_syntax(scratch, path, &outline)?;
            return Ok(is_fixed || self.take_out_lines(scratch, path, &outline, &bodies)?);
        }
        let first_only = broken::emptied(&text, &bodies[1..]);
        if bodies.len() == 1 || !self.fix_syntax(scratch, path, &first_only)? {
            let error = self
                .first_error(scratch, path, &first_only)?
                .unwrap_or_default();
            self.stub_broken_body(path, &outline, &bodies[0], &error);
        }
        Ok(true)
    }

    /// Looks for one edit that makes `view` parse. That is the file, with some bodies emptied.
    fn fix_syntax(&mut self, scratch: &Scratch, path: &str, view: &str) -> Result<bool> {
        let Some(error) = self.first_error(scratch, path, view)? else {
            return Ok(false);
        };
        let sources = self.with_view(path, view);
        let mut fixes = brackets::guesses(path, view);
        if brackets::is_balanced(view) {
            fixes.extend(guesses::for_error(self.program, &sources, &error));
        }
        let text = &self.sources[path];
        let is_sound = |fix: &Fix| {
            let is_in_the_file_too = fix.edits.iter().all(|(range, _)| {
                let around = range.start.saturating_sub(1)..range.end;
                text.as_bytes().get(around.clone()) == view.as_bytes().get(around)
            });
            fix.path == path
                && is_in_the_file_too
                && source::parse(&fix.applied_to_text(view)).is_ok()
        };
        let sound = fixes.into_iter().take(MAX_PARSED).filter(is_sound);

        // A brace in the wrong place may hide a function inside another, and still compile.
        let mut best: Option<(usize, Fix)> = None;
        let mut trials_left = self.trials_left;
        for fix in sound.take(MAX_COMPILED.min(trials_left)) {
            trials_left -= 1;
            let fixed = fix.applied_to(&sources);
            let Some(errors) = self.errors_of(scratch, &fixed)? else {
                continue;
            };
            let faults = errors.len() + signatures::missing(self.program, &fixed).len();
            if best.as_ref().is_none_or(|(fewest, _)| faults < *fewest) {
                best = Some((faults, fix));
            }
            if faults == 0 {
                break;
            }
        }
        self.trials_left = trials_left;
        if let Some((_, fix)) = &best {
            self.accept(fix, &fix.applied_to(&sources), &error.text);
        }
        Ok(best.is_some())
    }

    fn stub_broken_body(
        &mut self,
        path: &str,
        outline: &str,
        body: &BrokenBody,
        error: &CompileError,
    ) {
        let mut functions = source::functions(outline).into_iter();
        let function = functions.find(|function| function.body.start == body.range.start);
        let mut part = Part::body(function.as_ref().unwrap_or(&body.function));
        part.range = body.range.clone();
        self.take_out(path, &[(part, error.text.clone())]);
    }

    fn take_out_lines(
        &mut self,
        scratch: &Scratch,
        path: &str,
        outline: &str,
        bodies: &[BrokenBody],
    ) -> Result<bool> {
        // A broken body may have swallowed the closing brace of its block. A later round can put
        // that back.
        if let Some(body) = bodies.first() {
            let first_only = broken::emptied(&self.sources[path], &bodies[1..]);
            let error = self
                .first_error(scratch, path, &first_only)?
                .unwrap_or_default();
            self.stub_broken_body(path, outline, body, &error);
            return Ok(true);
        }
        let has_code = source::names(outline).contains("fn") || path == "mod.rs";
        let Some(error) = self
            .first_error(scratch, path, outline)?
            .filter(|_| has_code)
        else {
            return Ok(false);
        };
        let line = error.places[0].line;
        let Some(range) = broken::stretch_around(outline, line) else {
            return Ok(false);
        };
        let place = self.program.place(path, line);
        let part = Part {
            name: None,
            subject: format!("The code at {place}"),
            ..Part::declaration("", range)
        };
        self.take_out(path, &[(part, error.text)]);
        Ok(true)
    }

    /// The compiler's first error in the file at `path`, with `view` as that file's text.
    fn first_error(
        &self,
        scratch: &Scratch,
        path: &str,
        view: &str,
    ) -> Result<Option<CompileError>> {
        let errors = self.errors_of(scratch, &self.with_view(path, view))?;
        let is_in_it =
            |error: &CompileError| self.program.own_path(&error.places[0].file) == Some(path);
        Ok(errors.unwrap_or_default().into_iter().find(is_in_it))
    }

    fn with_view(&self, path: &str, view: &str) -> Files {
        let mut sources = self.sources.clone();
        sources.insert(path.to_owned(), view.to_owned());
        sources
    }
}
