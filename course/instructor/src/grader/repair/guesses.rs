//! Guessing at the fix for an error. A guess is only ever used once the compiler has tried it.

use course::Program;
use course::files::Files;
use course::signatures::{self, Change, Kind};
use course::source;

use super::fix::Fix;
use super::{names, omissions};
use crate::grader::build::diagnostic::{CompileError, Place};

/// The likeliest first.
pub fn for_error(program: &Program, sources: &Files, error: &CompileError) -> Vec<Fix> {
    let mut places = Vec::new();
    for place in &error.places {
        if let Some(path) = own_path(program, sources, place) {
            places.push((path, place.bytes.clone()));
        }
    }
    let Some((path, bytes)) = places.first() else {
        return Vec::new();
    };
    let (of_declarations, of_uses) = names::respellings(sources, path, bytes);

    // An import goes first. It lies outside any function, and so costs nothing.
    let mut guesses = Vec::new();
    for (path, bytes) in &places {
        guesses.extend(names::imports(
            sources,
            path,
            bytes,
            error.is_failed_import(),
        ));
    }
    guesses.extend(of_declarations);
    guesses.extend(suggestions(program, sources, error));
    guesses.extend(of_uses);
    guesses.extend(omissions::missing_field(path, &sources[path], error));
    for (path, bytes) in &places {
        guesses.extend(omissions::token_edits(path, &sources[path], bytes));
    }
    guesses.extend(omissions::endings(path, &sources[path], bytes));
    guesses
}

/// Fixes that put back what the starter had, each with what was wrong. A signature that is merely
/// written in another way is left to [`given_headings`].
pub fn restorations(program: &Program, sources: &Files) -> Vec<(Fix, String)> {
    let mut found: Vec<(Fix, String)> = Vec::new();
    let (bounds, others): (Vec<Change>, Vec<Change>) = signatures::changes(program, sources)
        .into_iter()
        .partition(|change| change.kind == Kind::Bound);
    // One added bound often requires another, so all of a file's are removed in one fix.
    for change in bounds {
        match found.iter_mut().find(|(fix, _)| fix.path == change.path) {
            Some((fix, _)) => fix.edits.push((change.range, change.original)),
            None => found.push((fix_for(&change), change.description)),
        }
    }
    for change in others
        .iter()
        .filter(|change| change.kind != Kind::Signature)
    {
        found.push((fix_for(change), change.description.clone()));
    }
    found.extend(names::given_names(program, sources));
    found
}

/// For each function whose signature is written in another way, the starter's.
pub fn given_headings(program: &Program, sources: &Files) -> Vec<Fix> {
    let mut changes = signatures::changes(program, sources);
    changes.retain(|change| change.kind == Kind::Signature);
    changes.iter().map(fix_for).collect()
}

/// The student's file that a place lies in, if it does. Stubs are added after the end of a file.
pub fn own_path(program: &Program, sources: &Files, place: &Place) -> Option<String> {
    let path = program.own_path(&place.file)?;
    sources.get(path)?.get(place.bytes.clone())?;
    Some(path.to_owned())
}

fn fix_for(change: &Change) -> Fix {
    Fix::replace(&change.path, change.range.clone(), &change.original)
}

/// The compiler's own. Those that lie outside any function come first, as an import does.
fn suggestions(program: &Program, sources: &Files, error: &CompileError) -> Vec<Fix> {
    let mut fixes = Vec::new();
    for suggestion in &error.suggestions {
        let Some(path) = own_path(program, sources, &suggestion[0].0) else {
            continue;
        };
        let is_usable = |(place, text): &(Place, String)| {
            own_path(program, sources, place).as_ref() == Some(&path) && !text.contains("todo!")
        };
        if suggestion.iter().all(is_usable) {
            let edits = suggestion
                .iter()
                .map(|(place, text)| (place.bytes.clone(), text.clone()));
            let edits = edits.collect();
            fixes.push(Fix { path, edits });
        }
    }
    fixes.sort_by_cached_key(|fix| {
        let functions = source::functions(&sources[&fix.path]);
        functions
            .iter()
            .any(|function| function.whole.contains(&fix.byte()))
    });
    // Two wrong arguments in one call are one error, with a suggestion for each.
    if fixes.len() > 1 && fixes.iter().all(|fix| fix.path == fixes[0].path) {
        let path = fixes[0].path.clone();
        let edits = fixes.iter().flat_map(|fix| fix.edits.clone()).collect();
        fixes.push(Fix { path, edits });
    }
    fixes
}
