//! What to do about code that does not compile.
//!
//! The compiler's first error usually says it best. But the compiler does not know that the tests
//! and the signatures are fixed, so its advice may be to change those.

use std::fs;

use course::Program;
use course::cargo::{self, Diagnostic};
use course::files::Files;
use course::signatures::{self, Kind};
use course::source::modules;

use crate::check::Check;
use crate::compiler;
use crate::homework::Homework;
use crate::next::Next;
use crate::signatures::would_change_one;

const NOT_UTF8: &str = "\
The compiler reads only UTF-8, and this file has another encoding. In VS Code,
click the encoding in the status bar. In Notepad, it is a choice in Save As.";

/// A note may be keyed on this, to add the cure.
const KEEP_THE_SIGNATURE: &str =
    "A given signature must stay as it is, whatever the compiler suggests.";

/// The codes of the errors which say that a type lacks a trait.
const UNMET_BOUND: [&str; 3] = ["E0277", "E0367", "E0599"];

/// `failure` is the first error, or else what cargo said.
pub fn next(
    homework: &Homework,
    program: &Program,
    sources: &Files,
    check: &Check,
    failure: &str,
) -> Next {
    for path in modules::in_use(sources) {
        let file = program.place(&path, 1).file;
        let bytes = fs::read(homework.root.join(&file)).unwrap_or_default();
        if String::from_utf8(bytes).is_err() {
            return Next::new(&format!("save {file} as UTF-8"), NOT_UTF8);
        }
    }
    let mut next = Next::new("make it compile", failure);
    let Some(error) = check.build.errors.first() else {
        return next;
    };
    next.detail = compiler::text_of(error);
    let place = cargo::place_of(error);
    let own_place = place.filter(|place| program.own_path(&place.file).is_some());
    if let Some(next) = changed_signature(program, sources, error, own_place.is_some()) {
        return next;
    }

    let Some(place) = own_place else {
        let cause = "The given code no longer fits yours. Look for the cause in your own files.";
        next.detail = format!("{cause}\n\n{}", next.detail);
        return next;
    };
    let mut has_trap = false;
    for help in &error.children {
        if would_change_one(help, program, sources) {
            next.detail = compiler::without_help(&next.detail, help);
            has_trap = true;
        }
    }
    if has_trap {
        next.detail += &format!("\n{KEEP_THE_SIGNATURE}");
    }
    next.add_advice(program);
    if let Some(function) = program.function_at(&place, sources) {
        next.step = program.owner_of(&function, sources).map(String::from);
    }
    next.place = Some(place);
    next
}

/// The change to a signature that is the likely cause of the error, if there is one.
fn changed_signature(
    program: &Program,
    sources: &Files,
    error: &Diagnostic,
    is_in_own_code: bool,
) -> Option<Next> {
    let message = compiler::text_of(error);
    let mut changes = signatures::changes(program, sources);
    if is_in_own_code {
        let is_about_a_bound = UNMET_BOUND.contains(&cargo::code_of(error));
        changes.retain(|change| change.kind == Kind::Bound && is_about_a_bound);
        changes.retain(|change| cargo::text_of(error).contains(&change.name));
    } else {
        let missing = signatures::missing(program, sources);
        if let Some(given) = missing.iter().find(|given| message.contains(&given.name)) {
            let heading = signatures::heading(given);
            let cause = format!(
                "`{}` is missing. It was given as `{heading}`.",
                given.full_name()
            );
            return Some(Next::new(
                "put back a function",
                &format!("{cause}\n\n{message}"),
            ));
        }
    }
    // A signature that is merely written in another way is the last to be suspected.
    changes.sort_by_key(|change| {
        (
            change.kind == Kind::Signature,
            !message.contains(&change.name),
        )
    });
    let mut next = Next::for_signature(changes.first()?, program);
    next.detail += &format!("\n\n{message}");
    Some(next)
}
