//! One repair of a file that does not parse.

use anyhow::Result;
use course::files::Files;
use course::signatures;
use course::source;

use super::broken::{self, BrokenBody};
use super::fix::Fix;
use super::parts::Part;
use super::repairer::Repairer;
use super::{brackets, guesses, removal, search};
use crate::grader::build::diagnostic::CompileError;
use crate::grader::build::scratch::Scratch;

/// How many guesses are parsed, and how many of those that parse are compiled.
const MAX_PARSED: usize = 300;
const MAX_COMPILED: usize = 20;

/// Says whether it found anything to do.
pub fn repair_syntax(repairer: &mut Repairer, scratch: &Scratch, path: &str) -> Result<bool> {
    let text = repairer.sources[path].clone();
    if fix_syntax(repairer, scratch, path, &text)? {
        return Ok(true);
    }

    // There may be several slips. With the broken bodies emptied, they can be taken in turn.
    let bodies = broken::bodies(&text);
    let outline = broken::emptied(&text, &bodies);
    if source::parse(&outline).is_err() {
        let is_fixed = !bodies.is_empty() && fix_syntax(repairer, scratch, path, &outline)?;
        return Ok(is_fixed || take_out_lines(repairer, scratch, path, &outline, &bodies)?);
    }
    let first_only = broken::emptied(&text, &bodies[1..]);
    if bodies.len() == 1 || !fix_syntax(repairer, scratch, path, &first_only)? {
        let error = first_error(repairer, scratch, path, &first_only)?.unwrap_or_default();
        stub_broken_body(repairer, path, &outline, &bodies[0], &error);
    }
    Ok(true)
}

/// Looks for one edit that makes `view` parse. That is the file, with some bodies emptied.
fn fix_syntax(repairer: &mut Repairer, scratch: &Scratch, path: &str, view: &str) -> Result<bool> {
    let Some(error) = first_error(repairer, scratch, path, view)? else {
        return Ok(false);
    };
    let sources = with_view(repairer, path, view);
    let mut fixes = brackets::guesses(path, view);
    if brackets::is_balanced(view) {
        fixes.extend(guesses::for_error(repairer.program, &sources, &error));
    }
    let text = repairer.sources[path].clone();
    let is_sound = |fix: &Fix| {
        let is_in_the_file_too = fix.edits.iter().all(|(range, _)| {
            let around = range.start.saturating_sub(1)..range.end;
            text.as_bytes().get(around.clone()) == view.as_bytes().get(around)
        });
        fix.path == path && is_in_the_file_too && source::parse(&fix.applied_to_text(view)).is_ok()
    };
    let sound = fixes.into_iter().take(MAX_PARSED).filter(is_sound);

    // A brace in the wrong place may hide a function inside another, and still compile.
    let mut best: Option<(usize, Fix)> = None;
    for fix in sound.take(MAX_COMPILED) {
        let fixed = fix.applied_to(&sources);
        let Some(errors) = search::try_out(repairer, scratch, &fixed)? else {
            continue;
        };
        let faults = errors.len() + signatures::missing(repairer.program, &fixed).len();
        if best.as_ref().is_none_or(|(fewest, _)| faults < *fewest) {
            best = Some((faults, fix));
        }
        if faults == 0 {
            break;
        }
    }
    if let Some((_, fix)) = &best {
        search::accept(repairer, fix, &fix.applied_to(&sources), &error.text);
    }
    Ok(best.is_some())
}

fn stub_broken_body(
    repairer: &mut Repairer,
    path: &str,
    outline: &str,
    body: &BrokenBody,
    error: &CompileError,
) {
    let mut functions = source::functions(outline).into_iter();
    let function = functions.find(|function| function.body.start == body.range.start);
    let mut part = Part::body(function.as_ref().unwrap_or(&body.function));
    part.range = body.range.clone();
    removal::take_out(repairer, path, &[(part, error.text.clone())]);
}

fn take_out_lines(
    repairer: &mut Repairer,
    scratch: &Scratch,
    path: &str,
    outline: &str,
    bodies: &[BrokenBody],
) -> Result<bool> {
    // A broken body may have swallowed the closing brace of its block. A later round can put
    // that back.
    if let Some(body) = bodies.first() {
        let first_only = broken::emptied(&repairer.sources[path], &bodies[1..]);
        let error = first_error(repairer, scratch, path, &first_only)?.unwrap_or_default();
        stub_broken_body(repairer, path, outline, body, &error);
        return Ok(true);
    }
    let has_code = source::names(outline).contains("fn") || path == "mod.rs";
    let Some(error) = first_error(repairer, scratch, path, outline)?.filter(|_| has_code) else {
        return Ok(false);
    };
    let line = error.places[0].line;
    let Some(range) = broken::stretch_around(outline, line) else {
        return Ok(false);
    };
    let place = repairer.program.place(path, line);
    let part = Part {
        name: None,
        subject: format!("The code at {place}"),
        ..Part::declaration("", range)
    };
    removal::take_out(repairer, path, &[(part, error.text)]);
    Ok(true)
}

/// The compiler's first error in the file at `path`, with `view` as that file's text.
fn first_error(
    repairer: &Repairer,
    scratch: &Scratch,
    path: &str,
    view: &str,
) -> Result<Option<CompileError>> {
    let errors = search::errors_of(repairer, scratch, &with_view(repairer, path, view))?;
    let is_in_it =
        |error: &CompileError| repairer.program.own_path(&error.places[0].file) == Some(path);
    Ok(errors.unwrap_or_default().into_iter().find(is_in_it))
}

fn with_view(repairer: &Repairer, path: &str, view: &str) -> Files {
    let mut sources = repairer.sources.clone();
    sources.insert(path.to_owned(), view.to_owned());
    sources
}
