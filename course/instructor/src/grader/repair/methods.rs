//! Completing the `impl` of a trait that lacks a method, so that its other methods still count.

use std::collections::BTreeSet;

use course::files::Files;
use course::source::{self, Function, modules};
use course::{Program, signatures};
use syn::Item;

/// Adds the starter's stub of each such method, unless its name is in `added` already.
pub fn add_missing(program: &Program, sources: &mut Files, added: &mut BTreeSet<String>) {
    for given in &program.functions {
        let name = given.full_name();
        if given.trait_name.is_some() && !added.contains(&name) && insert(given, sources) {
            added.insert(name);
        }
    }
}

/// Says whether the student has that `impl` block, without that method.
fn insert(given: &Function, sources: &mut Files) -> bool {
    for path in modules::in_use(sources) {
        for item in source::items(&sources[&path]) {
            let Item::Impl(own) = item else {
                continue;
            };
            let trait_name = own.trait_.as_ref().map(|(path, _)| source::last_name(path));
            let is_its_block = trait_name == given.trait_name
                && Some(source::type_name(&own.self_ty)) == given.owner;
            let has_it = source::methods(&own).any(|method| method.sig.ident == given.name);
            if is_its_block && !has_it {
                let stub = signatures::heading(given) + &given.stub_body();
                let text = sources.entry(path).or_default();
                text.insert_str(own.brace_token.span.close().byte_range().start, &stub);
                // The signature may name a type that this file does not import.
                *text += "\nuse crate::assignment::*;\n";
                return true;
            }
        }
    }
    false
}
