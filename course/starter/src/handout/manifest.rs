//! The `Cargo.toml` files of a handout: the kit's own, without all that is not used there.

use std::collections::BTreeSet;

use anyhow::Result;
use course::HIDDEN_FOLDER;
use course::files::Files;
use toml_edit::{Array, DocumentMut, Item, value};

use crate::kit::TOOLS;

/// The oldest Rust that a starter builds with.
pub const RUST_VERSION: &str = "1.85";

/// This sets no `opt-level`: unoptimized code builds faster, and the optimizer cannot hide a deep
/// recursion by turning it into a loop.
const STARTER_PROFILE: &str = r#"
# macOS 27 refuses to load some procedural macros that a Rust before 1.98 has stripped.
[profile.release]
strip = "none"

# Only your own code needs what a debugger uses. Leaving it out of the rest saves disk space.
[profile.dev.package]
"*" = { debug = false, strip = "none" }
graded = { debug = false, incremental = false }
homework-shared = { debug = false, incremental = false }
"#;

/// The tools are built once and do little work themselves, so they are built the quickest way. The
/// rule for `"*"` covers the derive macros too, so a crate that they also use is built only once.
/// Nothing is stripped, for the same reason as in a starter.
const TOOLS_PROFILE: &str = r#"
[profile.dev]
debug = false
debug-assertions = false
incremental = false

[profile.dev.package]
"*" = { codegen-units = 1, strip = "none" }
"#;

/// The compiler's advice names a crate as its library is called, and not as it is imported. With
/// this, it suggests `shared::Direction`, which compiles.
const HELPERS_LIBRARY: &str = r#"
[lib]
name = "shared"
doctest = false
"#;

/// The workspace of a starter with these `files`. A plain `cargo test` there covers just the
/// programs.
pub fn for_starter(kit: &str, programs: &[String], files: &Files) -> Result<String> {
    let mut manifest = workspace_of(kit, files, &format!("{HIDDEN_FOLDER}/"))?;
    manifest["workspace"]["default-members"] = value(Array::from_iter(programs));
    manifest["workspace"]["package"]["rust-version"] = value(RUST_VERSION);
    Ok(manifest.to_string() + STARTER_PROFILE)
}

/// The workspace of a student's tools.
pub fn for_tools(kit: &str, files: &Files) -> Result<String> {
    Ok(workspace_of(kit, files, "")?.to_string() + TOOLS_PROFILE)
}

/// The workspace of an autograder.
pub fn for_packed_kit(kit: &str, files: &Files) -> Result<String> {
    Ok(workspace_of(kit, files, &format!("{TOOLS}/"))?.to_string() + TOOLS_PROFILE)
}

/// The kit's workspace, with the crates in `files` as its members and only the dependencies that
/// they name. The paths of the course tools begin with `tools` there.
fn workspace_of(kit: &str, files: &Files, tools: &str) -> Result<DocumentMut> {
    let mut manifest: DocumentMut = kit.parse()?;
    manifest.retain(|table, _| table == "workspace");

    // Each is named in full. Cargo would misread a pattern under a folder such as `hw [v1]`.
    let mut members = Array::new();
    let mut named = BTreeSet::new();
    for (path, text) in files {
        if let Some(folder) = path.strip_suffix("/Cargo.toml") {
            members.push(folder);
            named.extend(
                text.lines()
                    .filter_map(|line| line.split(['.', ' ', '=']).next()),
            );
        }
    }
    manifest["workspace"]["members"] = value(members);

    if let Some(table) = manifest["workspace"]["dependencies"].as_table_mut() {
        table.retain(|name, _| named.contains(name));
        for (mut name, dependency) in table.iter_mut() {
            // The comments are about the kit.
            name.leaf_decor_mut().clear();
            let path = dependency.get("path").and_then(Item::as_str);
            if let Some(tool) = path.and_then(|path| path.strip_prefix(&format!("{TOOLS}/"))) {
                dependency["path"] = value(format!("{tools}{tool}"));
            }
        }
    }
    Ok(manifest)
}

/// `shared`, with the dependencies whose names are `used`.
pub fn for_helpers(kit: &str, used: &BTreeSet<String>) -> Result<String> {
    let mut manifest: DocumentMut = kit.parse()?;
    manifest.retain(|table, _| matches!(table, "package" | "lints" | "dependencies"));
    keep_used(&mut manifest["dependencies"], used);
    Ok(manifest.to_string() + HELPERS_LIBRARY)
}

/// A program, with the dependencies whose names are `used`.
pub fn for_program(kit: &str, used: &BTreeSet<String>, has_main: bool) -> Result<String> {
    let mut manifest: DocumentMut = kit.parse()?;
    let kept = ["package", "lints", "dependencies", "dev-dependencies"];
    manifest.retain(|table, _| kept.contains(&table));
    keep_used(&mut manifest["dependencies"], used);
    keep_used(&mut manifest["dev-dependencies"], used);

    // With the paths spelled out, cargo can still start `cargo learn` when a file has been deleted.
    let mut text = format!("{manifest}\n[lib]\npath = \"src/lib.rs\"\n");
    if has_main {
        let name = manifest["package"]["name"].as_str().unwrap_or_default();
        text += &format!("\n[[bin]]\nname = \"{name}\"\npath = \"src/main.rs\"\ntest = false\n");
    }
    Ok(text)
}

/// Whether a package's library depends on this crate.
pub fn has_dependency(manifest: &str, name: &str) -> Result<bool> {
    let manifest: DocumentMut = manifest.parse()?;
    let dependencies = manifest.get("dependencies");
    Ok(dependencies.is_some_and(|table| table.get(name).is_some()))
}

fn keep_used(dependencies: &mut Item, used: &BTreeSet<String>) {
    if let Some(table) = dependencies.as_table_mut() {
        table.retain(|name, _| used.contains(&name.replace('-', "_")));
    }
}
