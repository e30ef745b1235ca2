//! Trying guesses on the compiler, and keeping the one that helps most.

use anyhow::Result;
use course::files::Files;
use course::source::{self, Function};
use course::{given, signatures};

use super::fix::Fix;
use super::guesses;
use super::repairer::Repairer;
use crate::grader::build::diagnostic::CompileError;
use crate::grader::build::scratch::{Compiled, Scratch};
use crate::grader::results::{Repair, RepairKind};

/// How many guesses are compiled for one error.
const MAX_TRIALS_PER_ERROR: usize = 60;

/// Puts back a `pub`, a name, a derive or a bound, if the library is no worse for it.
pub fn restore_one(
    repairer: &mut Repairer,
    scratch: &Scratch,
    errors: &[CompileError],
) -> Result<bool> {
    for (fix, what_was_wrong) in guesses::restorations(repairer.program, &repairer.sources) {
        let fixed = fix.applied_to(&repairer.sources);
        let Some(left) = try_out(repairer, scratch, &fixed)? else {
            continue;
        };
        if left.is_empty() || is_progress(errors, &left) {
            accept(repairer, &fix, &fixed, &what_was_wrong);
            return Ok(true);
        }
    }
    Ok(false)
}

/// Looks for a fix of one of the `errors`, and says whether it made one.
pub fn fix(
    repairer: &mut Repairer,
    scratch: &Scratch,
    error: &CompileError,
    errors: &[CompileError],
) -> Result<bool> {
    let mut fixes = guesses::given_headings(repairer.program, &repairer.sources);
    fixes.retain(|fix| is_near(repairer, fix, error));
    for fix in guesses::for_error(repairer.program, &repairer.sources, error) {
        if !fixes.contains(&fix) && is_allowed(repairer, &fix, error) {
            fixes.push(fix);
        }
    }

    let mut best: Option<(usize, Fix)> = None;
    for fix in fixes.into_iter().take(MAX_TRIALS_PER_ERROR) {
        let Some(left) = try_out(repairer, scratch, &fix.applied_to(&repairer.sources))? else {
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
        let fixed = fix.applied_to(&repairer.sources);
        accept(repairer, fix, &fixed, &error.text);
    }
    Ok(best.is_some())
}

/// The errors that these sources have. `None` if the compiler did not get as far as that.
pub fn errors_of(
    repairer: &Repairer,
    scratch: &Scratch,
    sources: &Files,
) -> Result<Option<Vec<CompileError>>> {
    let with_stubs = repairer.stubs_for(sources).added_to(sources);
    Ok(match scratch.check_library(&with_stubs)? {
        Compiled::Done => Some(Vec::new()),
        Compiled::Errors(errors) => Some(errors),
        Compiled::TimedOut | Compiled::ReachedOutside => None,
    })
}

/// Makes a fix, and charges it to the function that it lies in, in `fixed`.
pub fn accept(repairer: &mut Repairer, fix: &Fix, fixed: &Files, message: &str) {
    let text = &repairer.sources[&fix.path];
    let place = repairer.program.place(&fix.path, fix.line(text));
    let function = function_around(&fixed[&fix.path], fix.byte());
    let step = function
        .as_ref()
        .and_then(|function| repairer.program.owner_of(function, fixed));
    let name = function.as_ref().map(Function::full_name);
    let action = match (&name, step) {
        (Some(name), Some(step)) => {
            format!("`{name}` does not compile, at {place}, so the step {step} earns nothing")
        }
        _ => format!("A slip at {place} was fixed, at no cost"),
    };
    // The student must not be shown an earlier fix as a line of their own.
    let message = if quotes_a_fix(repairer, message) {
        ""
    } else {
        message
    };
    repairer.repairs.push(Repair {
        kind: RepairKind::Fixed,
        function: name,
        step: step.map(String::from),
        action,
        message: message.to_owned(),
        new_lines: fix.new_lines(text),
    });
    repairer.sources = fix.applied_to(&repairer.sources);
}

fn quotes_a_fix(repairer: &Repairer, message: &str) -> bool {
    let mut new_lines = repairer
        .repairs
        .iter()
        .flat_map(|repair| repair.new_lines.lines());
    let without_spaces = |line: &str| line.replace(' ', "");
    new_lines.any(|line| without_spaces(message).contains(&without_spaces(line)))
}

/// Like [`errors_of`], but it uses up a trial. `None` if no trial is left.
pub fn try_out(
    repairer: &mut Repairer,
    scratch: &Scratch,
    sources: &Files,
) -> Result<Option<Vec<CompileError>>> {
    if repairer.trials_left == 0 {
        return Ok(None);
    }
    repairer.trials_left -= 1;
    errors_of(repairer, scratch, sources)
}

/// Rejects a fix that does not parse, or that changes a given item or signature. The compiler
/// may suggest such a change to suit a wrong call.
fn is_allowed(repairer: &Repairer, fix: &Fix, error: &CompileError) -> bool {
    let mut fixed = fix.applied_to(&repairer.sources);
    if source::parse(&fixed[&fix.path]).is_err() {
        return false;
    }
    let file = repairer.program.place(&fix.path, 1).file;
    for function in source::functions(&repairer.sources[&fix.path]) {
        let heading = function.signature.start..function.body.start;
        let is_touched = fix
            .edits
            .iter()
            .any(|(range, _)| heading.contains(&range.start));
        let has_the_error =
            error.places[0].file == file && heading.contains(&error.places[0].bytes.start);
        if is_touched && !has_the_error && repairer.program.step_of(&function).is_some() {
            return false;
        }
    }
    let strays = |sources| {
        let changes = signatures::changes(repairer.program, sources).len();
        changes + signatures::missing(repairer.program, sources).len()
    };
    let harms_given = repairer.program.gives(&fix.path)
        && !given::restore(repairer.program, &mut fixed).is_empty();
    !harms_given && strays(&fixed) <= strays(&repairer.sources)
}

/// Whether the error points into the function that a fix is for.
fn is_near(repairer: &Repairer, fix: &Fix, error: &CompileError) -> bool {
    let file = repairer.program.place(&fix.path, 1).file;
    let Some(function) = function_around(&repairer.sources[&fix.path], fix.byte()) else {
        return false;
    };
    let mut places = error.places.iter();
    places.any(|place| place.file == file && function.whole.contains(&place.bytes.start))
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
        before.iter().any(|old| {
            let is_same_line = old.places[0].file == place.file && old.places[0].line == place.line;
            // A new error of syntax, which has no code, only hides the errors that were there.
            is_same_line && (old.code.is_empty() || !error.code.is_empty())
        })
    };
    // An import that fails hides all later errors.
    failed_imports(after) < failed_imports(before)
        || (after.len() < before.len() && after.iter().all(is_old))
}
