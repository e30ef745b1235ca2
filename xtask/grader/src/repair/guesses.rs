//! Guessing at the fix for an error. A guess is only ever used once the compiler has tried it.

use std::collections::BTreeMap;
use std::ops::Range;

use course::Program;
use course::files::Files;
use course::signatures::{self, Change, Kind};
use course::source::{self, Token, modules};

use super::fix::Fix;
use crate::build::diagnostic::{CompileError, Place};

/// What is most often left out after a token, and before one.
const FORGOTTEN_AFTER: [&str; 4] = [";", ",", ":", ">"];
const FORGOTTEN_BEFORE: [&str; 4] = ["&", "mut ", "&mut ", "*"];

/// Tokens that are often typed where they do not belong.
const STRAYS: [&str; 5] = [";", ",", "&", "*", "mut"];

/// Characters that may have been meant to be doubled, such as `=` for `==`.
const HALVES: [&str; 4] = ["=", "&", "|", ":"];

/// How many tokens are tried from the start of each place that an error points at.
const TOKENS_OF_A_PLACE: usize = 5;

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
    let (of_declarations, of_uses) = respellings(sources, path, bytes);

    let mut guesses = of_declarations;
    guesses.extend(suggestions(program, sources, error));
    guesses.extend(of_uses);
    for (path, bytes) in &places {
        guesses.extend(token_edits(path, &sources[path], bytes));
    }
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
    found.extend(given_names(program, sources));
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

/// Where a function or a struct of the starter is missing and one with a similar name is there.
fn given_names(program: &Program, sources: &Files) -> Vec<(Fix, String)> {
    let mut found = Vec::new();
    let mut rename = |path: &str, from: &str, to: &str, declaration: usize| {
        let mut fix = Fix::replace(path, declaration..declaration + from.len(), to);
        for token in source::tokens(&sources[path]) {
            if token.text == from && token.range.start != declaration {
                fix.edits.push((token.range, to.to_owned()));
            }
        }
        found.push((fix, format!("`{from}` was given as `{to}`")));
    };
    for given in signatures::missing(program, sources) {
        for (path, own) in modules::functions(sources) {
            let is_a_helper = program.item_of(&own).is_none();
            if is_a_helper && own.owner == given.owner && is_similar(&own.name, &given.name) {
                let offset = own.code.find(&format!(" {}", own.name)).unwrap_or(0) + 1;
                rename(&path, &own.name, &given.name, own.signature.start + offset);
            }
        }
    }
    let own_structs = structs(sources);
    let given_structs = structs(&program.starter);
    for given in given_structs
        .keys()
        .filter(|name| !own_structs.contains_key(*name))
    {
        for (own, (path, byte)) in &own_structs {
            if !given_structs.contains_key(own) && is_similar(own, given) {
                rename(path, own, given, *byte);
            }
        }
    }
    found
}

/// The file and the byte of each struct's name.
fn structs(sources: &Files) -> BTreeMap<&str, (String, usize)> {
    let mut found = BTreeMap::new();
    for path in modules::in_use(sources) {
        for pair in source::tokens(&sources[&path]).windows(2) {
            if pair[0].text == "struct" {
                found.insert(pair[1].text, (path.clone(), pair[1].range.start));
            }
        }
    }
    found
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
    fixes
}

/// A name that the compiler cannot find is misspelled either where it is declared, or here.
fn respellings(sources: &Files, path: &str, bytes: &Range<usize>) -> (Vec<Fix>, Vec<Fix>) {
    let text = &sources[path];
    let name = &text[bytes.clone()];
    let mut places: BTreeMap<&str, Vec<Range<usize>>> = BTreeMap::new();
    for token in source::tokens(text) {
        if token.is_word && is_similar(token.text, name) {
            places.entry(token.text).or_default().push(token.range);
        }
    }
    let mut of_declarations = Vec::new();
    let mut of_uses = Vec::new();
    for (other, ranges) in places {
        // A name that appears only once is never used, so it may be the misspelled declaration.
        if let [only] = &ranges[..] {
            of_declarations.push(Fix::replace(path, only.clone(), name));
        }
        of_uses.push(Fix::replace(path, bytes.clone(), other));
    }
    (of_declarations, of_uses)
}

/// Whether two names differ, but only by a typo: an edit distance of 1, or 2 for long names.
fn is_similar(a: &str, b: &str) -> bool {
    let max_slips = if a.len().max(b.len()) > 5 { 2 } else { 1 };
    a != b && a.len().max(b.len()) > 2 && strsim::osa_distance(a, b) <= max_slips
}

/// One token more or less, at either end of a place.
fn token_edits(path: &str, text: &str, bytes: &Range<usize>) -> Vec<Fix> {
    let tokens = source::tokens(text);
    let first = tokens.partition_point(|token| token.range.end <= bytes.start);
    let after = tokens.partition_point(|token| token.range.start < bytes.end);
    let mut near: Vec<&Token> = Vec::new();
    near.extend(
        tokens
            .iter()
            .skip(first.saturating_sub(1))
            .take(TOKENS_OF_A_PLACE),
    );
    near.extend(tokens.iter().skip(after.saturating_sub(1)).take(2));
    // A `;` after a function's last value is reported at its return type.
    for function in source::functions(text) {
        if function.signature.contains(&bytes.start) {
            near.extend(
                tokens
                    .iter()
                    .rfind(|token| token.range.end < function.body.end),
            );
        }
    }

    let mut fixes = Vec::new();
    for token in &near {
        if STRAYS.contains(&token.text) {
            fixes.push(Fix::replace(path, token.range.clone(), ""));
        }
        if HALVES.contains(&token.text) {
            fixes.push(Fix::insert(path, token.range.end, token.text));
        }
    }
    for token in &near {
        fixes.extend(FORGOTTEN_AFTER.map(|sign| Fix::insert(path, token.range.end, sign)));
        if token.is_word {
            fixes.extend(FORGOTTEN_BEFORE.map(|sign| Fix::insert(path, token.range.start, sign)));
        }
    }
    fixes
}
