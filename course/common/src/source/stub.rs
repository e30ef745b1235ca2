//! What stands in place of code until a student writes it.

use syn::{Generics, ReturnType, Signature, Type, TypeParamBound};

use super::syntax::{last_name, range};
use super::tokens::names;

/// The stub of `drop`.
pub const EMPTY: &str = "// Your code goes here.";

/// The statement for the body of a function with this signature, which lies in `text`. `None` if
/// no such statement would compile.
pub fn statement(signature: &Signature, text: &str) -> Option<String> {
    let name = &signature.ident;
    if name == "drop" {
        // A panic in `drop`, during the panic of another `todo!()`, would hide that first one.
        return Some(EMPTY.to_owned());
    }
    if signature.constness.is_some() {
        return Some("todo!()".to_owned());
    }
    let todo = format!("todo!(\"{name}\")");
    match &signature.output {
        ReturnType::Type(_, result) if names(&text[range(result)]).contains("impl") => {
            Some(format!("{todo} as {}", stand_in_for(result, text)?))
        }
        _ => Some(todo),
    }
}

/// A function that returns `impl Trait` has to settle on a type, even if it never returns.
fn stand_in_for(result: &Type, text: &str) -> Option<String> {
    let Type::ImplTrait(result) = result else {
        return None;
    };
    let TypeParamBound::Trait(bound) = result.bounds.first()? else {
        return None;
    };
    let written = &text[range(bound)];
    if names(written).contains("impl") {
        return None;
    }
    match last_name(&bound.path).as_str() {
        "Iterator" | "IntoIterator" | "DoubleEndedIterator" | "ExactSizeIterator" => {
            Some("std::iter::Empty<_>".to_owned())
        }
        "Display" | "Debug" => Some("String".to_owned()),
        "Fn" | "FnMut" | "FnOnce" => Some(format!("Box<dyn {written}>")),
        _ => None,
    }
}

/// A type that holds nothing, and that uses each of a struct's lifetimes and type parameters, as
/// the compiler demands of its fields.
pub fn phantom_field(generics: &Generics) -> String {
    let mut used = Vec::new();
    for lifetime in generics.lifetimes() {
        used.push(format!("&{} ()", lifetime.lifetime));
    }
    for parameter in generics.type_params() {
        used.push(parameter.ident.to_string());
    }
    match &used[..] {
        [only] => format!("std::marker::PhantomData<{only}>"),
        _ => format!("std::marker::PhantomData<({})>", used.join(", ")),
    }
}
