//! The last resort: taking out the smallest parts that hold the errors.

use std::collections::BTreeMap;

use course::given;
use course::source::{self, Edits};
use course::stubs::{self, Purpose, Stubs};
use syn::Item;

use super::parts::{self, Part, Size};
use super::repairer::{Repairer, Stage};
use super::{fields, guesses, signature};
use crate::grader::build::diagnostic::CompileError;
use crate::grader::results::{Repair, RepairKind};

/// A part that is to be taken out.
struct Removal {
    path: String,
    part: Part,
    /// The compiler's message, which tells the student why.
    message: String,
}

/// Says whether it found anything to do.
pub fn take_out_errors(repairer: &mut Repairer, errors: &[CompileError], stubs: &Stubs) -> bool {
    let mut found = Vec::new();
    let mut clashing_stub = None;
    for error in errors {
        if let Some(addition) = clashing_addition(repairer, error) {
            found.push(addition);
            continue;
        }
        match stubs.purpose_at(&error.places[0].file, error.places[0].bytes.start) {
            Some(Purpose::Stub(name)) => clashing_stub = Some(name),
            Some(Purpose::Signature(name)) => found.extend(changed_signature(repairer, &name)),
            None => found.extend(smallest_part(repairer, error)),
        }
    }
    // A stub may clash with something of the student's that is about to be taken out, or that has
    // a changed signature. So it is given up only as a last resort.
    if let Some(name) = clashing_stub.filter(|_| found.is_empty()) {
        return repairer.advance_to(Stage::CheckingSignatures)
            || repairer.unwanted_stubs.insert(name);
    }
    // An error in a body may only follow from one in a declaration, so those go first.
    let is_declaration = |removal: &Removal| removal.part.size != Size::Body;
    if found.iter().any(is_declaration) {
        found.retain(is_declaration);
    }
    let mut by_file: BTreeMap<String, Vec<(Part, String)>> = BTreeMap::new();
    for removal in found {
        let parts = by_file.entry(removal.path).or_default();
        parts.push((removal.part, removal.message));
    }
    for (path, parts) in &by_file {
        take_out(repairer, path, parts);
    }
    !by_file.is_empty()
}

/// Takes parts out of one file. Each comes with the message that says why.
pub fn take_out(repairer: &mut Repairer, path: &str, parts: &[(Part, String)]) {
    let text = without(&repairer.sources[path], parts.iter().map(|(part, _)| part));
    repairer.sources.insert(path.to_owned(), text);
    for (part, message) in parts {
        if repairer
            .repairs
            .iter()
            .any(|repair| repair.action == part.action())
        {
            continue;
        }
        // If an earlier fix in this function was not enough, report that fix's message, since
        // it shows the student's original error.
        let is_in_it = |repair: &Repair| {
            repair.kind == RepairKind::Fixed && part.name.is_some() && repair.function == part.name
        };
        let first = repairer.repairs.iter().find(|repair| is_in_it(repair));
        let message = first.map_or(message, |repair| &repair.message).clone();
        repairer.repairs.retain(|repair| !is_in_it(repair));
        repairer.repairs.push(Repair {
            kind: RepairKind::Removed,
            function: part.name.clone(),
            action: part.action(),
            message,
            ..Repair::default()
        });
        if part.size == Size::Body {
            continue;
        }
        if let Some(name) = &part.name {
            let bare_name = name.rsplit("::").next().unwrap_or(name);
            repairer.taken_out.insert(bare_name.to_owned());
        }
    }
}

/// Whether an error is none of the student's, but comes from something that was taken out.
pub fn follows_from_a_repair(repairer: &Repairer, error: &CompileError) -> bool {
    let headline = error.text.lines().next().unwrap_or_default();
    error.text.contains(stubs::FILE_PREFIX)
        || !source::names(headline).is_disjoint(&repairer.taken_out)
}

/// One trait can bring another with it: whatever is an `Iterator` is `IntoIterator` too. If that
/// clashes with a given `impl`, the error points only at the given one, but it names the addition.
fn clashing_addition(repairer: &Repairer, error: &CompileError) -> Option<Removal> {
    if !error.is_clash_of_traits() {
        return None;
    }
    for (path, text) in &repairer.sources {
        for item in source::items(text) {
            if let Item::Impl(block) = &item
                && let Some((added, _)) = &block.trait_
                && error
                    .text
                    .contains(&format!(": {}", source::last_name(added)))
                && signature::find(&repairer.program.starter, &source::impl_name(block)).is_none()
            {
                return Some(Removal {
                    path: path.clone(),
                    part: Part::declaration(&source::impl_name(block), source::range(block)),
                    message: error.text.clone(),
                });
            }
        }
    }
    None
}

/// The smallest part around one of the error's places. Given items are never taken out: if one
/// clashes with something of the student's, then that is the error's other place.
fn smallest_part(repairer: &Repairer, error: &CompileError) -> Option<Removal> {
    for place in &error.places {
        let Some(path) = guesses::own_path(repairer.program, &repairer.sources, place) else {
            continue;
        };
        let Some(mut part) = parts::smallest_around(&repairer.sources[&path], place.bytes.start)
        else {
            continue;
        };
        let mut after = repairer.sources.clone();
        after.insert(path.clone(), without(&repairer.sources[&path], [&part]));
        if given::restore(repairer.program, &mut after).is_empty() {
            let mut message = error.text.clone();
            if follows_from_a_repair(repairer, error) {
                part.cause = "relies on code that does not compile";
                message.clear();
            }
            return Some(Removal {
                path,
                part,
                message,
            });
        }
    }
    None
}

fn changed_signature(repairer: &Repairer, name: &str) -> Option<Removal> {
    let error = signature::as_error(repairer.program, &repairer.sources, name)?;
    let own = signature::find(&repairer.sources, name)?;
    Some(Removal {
        path: own.path,
        part: Part::changed_signature(name, own.whole),
        message: error.text,
    })
}

fn without<'p>(text: &str, parts: impl IntoIterator<Item = &'p Part>) -> String {
    let mut edits = Edits::new(text);
    for part in parts {
        edits.replace_in_place(part.range.clone(), &part.replacement);
        if part.size == Size::Field
            && let Some(name) = &part.name
        {
            for range in fields::writes_to(text, name) {
                edits.replace_in_place(range, "");
            }
        }
    }
    edits.finish()
}
