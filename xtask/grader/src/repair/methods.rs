//! Completing the `impl` of a trait that lacks a method, so that its other methods still count.

use std::collections::BTreeSet;

use course::Program;
use course::files::Files;
use course::source::modules;
use course::source::{self, range};
use syn::{Item, ItemImpl};

/// Adds the starter's stub of each such method, unless its name is in `added` already.
pub fn add_missing(program: &Program, sources: &mut Files, added: &mut BTreeSet<String>) {
    for starter in program.starter.values() {
        for given in trait_impls(starter) {
            for method in source::methods(&given) {
                let name = &method.sig.ident;
                let full_name = format!("{}::{name}", source::type_name(&given.self_ty));
                // On one line, so that the lines after it keep their numbers.
                let signature = starter[range(&method.sig)].replace('\n', " ");
                let stub = signature + &super::parts::stub_body(&name.to_string());
                if !added.contains(&full_name) && insert(&given, name, &stub, sources) {
                    added.insert(full_name);
                }
            }
        }
    }
}

/// Says whether the student has that `impl` block, without that method.
fn insert(given: &ItemImpl, name: &syn::Ident, stub: &str, sources: &mut Files) -> bool {
    for path in modules::in_use(sources) {
        for own in trait_impls(&sources[&path]) {
            let has_it = source::methods(&own).any(|method| method.sig.ident == *name);
            if source::impl_name(&own) == source::impl_name(given) && !has_it {
                let text = sources.entry(path).or_default();
                text.insert_str(own.brace_token.span.close().byte_range().start, stub);
                // The signature may name a type that this file does not import.
                *text += "\nuse crate::assignment::*;\n";
                return true;
            }
        }
    }
    false
}

fn trait_impls(text: &str) -> Vec<ItemImpl> {
    let mut blocks = Vec::new();
    for item in source::items(text) {
        match item {
            Item::Impl(block) if block.trait_.is_some() => blocks.push(block),
            _ => {}
        }
    }
    blocks
}
