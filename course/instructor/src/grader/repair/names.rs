//! Guessing at a name that is misspelled, or is not imported.

use std::collections::BTreeMap;
use std::ops::Range;

use course::files::Files;
use course::source::{self, modules};
use course::{Program, signatures};

use super::fix::Fix;

/// Where the helpers and the given items are imported from. The compiler does not always offer them.
const SOURCES_OF_NAMES: [&str; 2] = ["shared", "crate::assignment"];

/// Imports the type or constant at a place, or declares the module. If the place is itself an
/// import that failed, the new one replaces it.
pub fn imports(sources: &Files, path: &str, bytes: &Range<usize>, is_import: bool) -> Vec<Fix> {
    let text = &sources[path];
    let name = text[bytes.clone()].rsplit("::").next().unwrap_or_default();
    let mut fixes = Vec::new();
    if module_names(sources).any(|module| module == name) {
        fixes.extend(at_top(sources, "mod.rs", &format!("mod {name}; ")));
    }
    if !name.starts_with(char::is_uppercase) {
        return fixes;
    }
    for source in SOURCES_OF_NAMES {
        let Some(mut fix) = at_top(sources, path, &format!("use {source}::{name}; ")) else {
            continue;
        };
        if is_import {
            // `{}` imports nothing, and is valid wherever a name was.
            fix.edits.push((bytes.clone(), "{}".to_owned()));
        }
        fixes.push(fix);
    }
    fixes
}

/// Puts some code before a file's first item.
fn at_top(sources: &Files, path: &str, code: &str) -> Option<Fix> {
    let items = source::items(sources.get(path)?);
    let start = source::range(items.first()?).start;
    Some(Fix::insert(path, start, code))
}

/// The names of the files, whether `mod.rs` declares them or not.
fn module_names(sources: &Files) -> impl Iterator<Item = &str> {
    sources.keys().filter_map(|path| path.strip_suffix(".rs"))
}

/// Where a function or a struct of the starter is missing and one with a similar name is there.
pub fn given_names(program: &Program, sources: &Files) -> Vec<(Fix, String)> {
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
            let is_a_helper = program.step_of(&own).is_none();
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

/// A name that the compiler cannot find is misspelled either where it is declared, or here.
pub fn respellings(sources: &Files, path: &str, bytes: &Range<usize>) -> (Vec<Fix>, Vec<Fix>) {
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
    for module in module_names(sources).filter(|module| is_similar(module, name)) {
        of_uses.push(Fix::replace(path, bytes.clone(), module));
    }
    (of_declarations, of_uses)
}

/// Whether two names differ, but only by a typo: an edit distance of 1, or 2 for long names.
fn is_similar(a: &str, b: &str) -> bool {
    let max_slips = if a.len().max(b.len()) > 5 { 2 } else { 1 };
    a != b && a.len().max(b.len()) > 2 && strsim::osa_distance(a, b) <= max_slips
}
