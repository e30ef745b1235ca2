//! Which files of an assignment folder are part of the program. A backup, for one, is not.

use syn::Item;

use crate::files::Files;
use crate::source::{self, Function};

/// The paths of `mod.rs` and of every file that a chain of `mod` lines leads to from there.
pub fn in_use(sources: &Files) -> Vec<String> {
    let mut found = Vec::new();
    let mut to_visit = vec!["mod.rs".to_owned()];
    while let Some(path) = to_visit.pop() {
        let Some(text) = sources.get(&path) else {
            continue;
        };
        let folder = folder_of_children(&path);
        for item in source::items(text) {
            if let Item::Mod(module) = item {
                to_visit.push(format!("{folder}{}.rs", module.ident));
                to_visit.push(format!("{folder}{}/mod.rs", module.ident));
            }
        }
        if !found.contains(&path) {
            found.push(path);
        }
    }
    found
}

/// The functions of those files, each with its file's path.
pub fn functions(sources: &Files) -> Vec<(String, Function)> {
    let mut found = Vec::new();
    for path in in_use(sources) {
        for function in source::functions(&sources[&path]) {
            found.push((path.clone(), function));
        }
    }
    found
}

/// Whether all of those files can be parsed. Until then, nobody can tell what they lack.
pub fn all_parse(sources: &Files) -> bool {
    let paths = in_use(sources);
    paths
        .iter()
        .all(|path| source::parse(&sources[path]).is_ok())
}

/// The modules of both `a/mod.rs` and `a.rs` are in `a/`.
fn folder_of_children(path: &str) -> String {
    let stem = path.trim_end_matches(".rs");
    match stem.strip_suffix("mod") {
        Some(folder) if folder.is_empty() || folder.ends_with('/') => folder.to_owned(),
        _ => format!("{stem}/"),
    }
}
