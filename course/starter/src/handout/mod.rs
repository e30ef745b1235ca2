//! The blank assignments, made from the reference solutions.
//!
//! Students get them in a starter, and each submission is graded in them.

mod assignment;
mod blank;
pub mod manifest;

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use course::files::{self, Files};
use course::{ASSIGNMENT, HIDDEN_FOLDER, Handout, Rubric, source};
use syn::Item;

use crate::kit::Kit;

const LIBRARY: &str = "\
//! Your work goes in [`assignment`]. The rest is given.

pub mod assignment;
";

/// The tests import these from the library, as any user of the full one may.
const HELPERS: &str = "\npub use shared::{Direction, Grid, History, Position, Random};\n";

/// The handout that submissions are graded in.
pub fn for_grading(kit: &Kit, names: &[String]) -> Result<Handout> {
    match &kit.packed {
        Some(handout) => Ok(handout.clone()),
        None => make(kit, names),
    }
}

/// The handout for these assignments, hidden tests included.
pub(crate) fn make(kit: &Kit, names: &[String]) -> Result<Handout> {
    let tools = kit.read_tools(&["harness", "launcher"])?;
    let mut handout = Handout {
        files: files::moved_under(&tools, HIDDEN_FOLDER),
        hidden: Files::new(),
    };
    handout.files.extend(helpers(kit)?);
    for name in names {
        add_program(kit, name, &mut handout)?;
    }

    let workspace = manifest::for_starter(&kit.read("Cargo.toml")?, names, &handout.files)?;
    handout.files.insert("Cargo.toml".into(), workspace);
    handout
        .files
        .insert("Cargo.lock".into(), kit.read("Cargo.lock")?);
    Ok(handout)
}

/// The `helpers` module of `shared`, as a crate of its own.
fn helpers(kit: &Kit) -> Result<Files> {
    let mut sources = kit.read_folder("shared/src/helpers")?;
    let root = sources.remove("mod.rs").context("shared has no helpers")?;
    sources.insert("lib.rs".into(), root);

    let manifest = kit.read("shared/Cargo.toml")?;
    let manifest = manifest::for_helpers(&manifest, &names_in([&sources]))?;
    let mut files = files::moved_under(&sources, "shared/src");
    files.insert("shared/Cargo.toml".into(), manifest);
    Ok(files)
}

fn add_program(kit: &Kit, name: &str, handout: &mut Handout) -> Result<()> {
    let rubric_path = format!("{name}/tests/rubric.toml");
    let rubric_text = kit.read(&rubric_path)?;
    let rubric = Rubric::parse(&rubric_text).context(rubric_path)?;
    let folder = format!("{name}/{ASSIGNMENT}");
    let reference = kit.read_folder(&folder)?;
    let blank = assignment::for_students(&reference, &rubric, &folder)?;

    let mut files = test_files(kit, name, "assignment")?;
    let manifest = kit.read(&format!("{name}/Cargo.toml"))?;
    let mut library = LIBRARY.to_owned();
    if manifest::has_dependency(&manifest, "shared")? {
        library += HELPERS;
    }
    files.insert("src/lib.rs".into(), library);
    let plain_program = format!("{name}/examples/plain-{name}.rs");
    if kit.has(&plain_program) {
        files.insert("src/main.rs".into(), kit.read(&plain_program)?);
    }
    let mut hidden = Files::new();
    if kit.has(&format!("{name}/tests/hidden.rs")) {
        hidden = test_files(kit, name, "hidden")?;
    }

    let used = names_in([&reference, &files, &hidden]);
    let has_main = kit.has(&plain_program);
    let manifest = manifest::for_program(&manifest, &used, has_main)?;
    files.insert("Cargo.toml".into(), manifest);
    files.insert("tests/rubric.toml".into(), rubric_text);
    files.extend(files::moved_under(&blank, ASSIGNMENT));

    handout.files.extend(files::moved_under(&files, name));
    handout.hidden.extend(files::moved_under(&hidden, name));
    Ok(())
}

/// `tests/FILE.rs`, and the folder in `tests/` of each module that it has.
fn test_files(kit: &Kit, program: &str, file: &str) -> Result<Files> {
    let path = format!("tests/{file}.rs");
    let text = kit.read(&format!("{program}/{path}"))?;
    let syntax = source::parse(&text).with_context(|| format!("{program}/{path}"))?;
    let mut files = Files::new();
    for item in syntax.items {
        if let Item::Mod(module) = item {
            let folder = format!("tests/{}", module.ident);
            let found = kit.read_folder(&format!("{program}/{folder}"))?;
            files.extend(files::moved_under(&found, &folder));
        }
    }
    files.insert(path, text);
    Ok(files)
}

fn names_in<'a>(folders: impl IntoIterator<Item = &'a Files>) -> BTreeSet<String> {
    let texts = folders.into_iter().flat_map(Files::values);
    texts.flat_map(|text| source::names(text)).collect()
}
