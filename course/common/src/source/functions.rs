//! The functions of a file, and which of them calls which.

use std::ops::Range;

use syn::spanned::Spanned;
use syn::{Block, ImplItem, Item, ItemImpl, Signature, TraitItem, Visibility};

use super::stub;
use super::syntax::{is_public, items, last_name, line, range, type_name};
use super::tokens::{Token, tokens};

/// A function or a method that has a body, and where it stands in its file.
#[derive(Clone)]
pub struct Function {
    /// Its own name.
    pub name: String,
    /// The type of its `impl` block, as [`type_name`] gives it, or else the trait that it is in.
    pub owner: Option<String>,
    /// The trait that it is a method of.
    pub trait_name: Option<String>,
    /// Whether it has `pub`, or needs none.
    pub is_public: bool,
    /// The line of its `fn`, counted from 1.
    pub line: usize,
    /// The line of its closing brace.
    pub last_line: usize,
    /// The bytes of all of it, its docs included.
    pub whole: Range<usize>,
    /// The bytes of its `pub`, or the empty place for one.
    pub visibility: Range<usize>,
    /// The bytes from its `fn` up to its body.
    pub signature: Range<usize>,
    /// The bytes of its body, the braces included.
    pub body: Range<usize>,
    /// The text of its signature and its body.
    pub code: String,
    /// The statement that stands for its code in a starter, if one can.
    pub stub: Option<String>,
}

impl Function {
    fn new(whole: &impl Spanned, signature: &Signature, body: &Block, text: &str) -> Self {
        let start = range(signature).start;
        Self {
            name: signature.ident.to_string(),
            owner: None,
            trait_name: None,
            is_public: true,
            line: line(signature),
            last_line: body.span().end().line,
            whole: range(whole),
            visibility: start..start,
            signature: range(signature),
            body: range(body),
            code: text[start..range(body).end].to_owned(),
            stub: stub::statement(signature, text),
        }
    }

    fn set_visibility(&mut self, visibility: &Visibility) {
        self.is_public = is_public(visibility);
        if !matches!(visibility, Visibility::Inherited) {
            self.visibility = range(visibility);
        }
    }

    /// `Iter::next` for a method, and the bare name for any other function.
    pub fn full_name(&self) -> String {
        match &self.owner {
            Some(owner) => format!("{owner}::{}", self.name),
            None => self.name.clone(),
        }
    }

    /// Its stub as a body on one line, so that the lines after it can keep their numbers.
    pub fn stub_body(&self) -> String {
        match self.stub.as_deref() {
            Some(stub::EMPTY) => "{}".to_owned(),
            Some(statement) => format!("{{ {statement} }}"),
            None => "{ todo!() }".to_owned(),
        }
    }

    /// Whether its body is empty, or begins with a `todo!()`.
    pub fn is_blank(&self) -> bool {
        let body = tokens(&self.code[self.body.start - self.signature.start..]);
        ["}", "todo", "unimplemented"].contains(&body[1].text)
    }

    /// Whether this is its bare name or its full one.
    pub fn is_called(&self, name: &str) -> bool {
        name == self.name || name == self.full_name()
    }

    /// Whether the two are versions of one function. `Display` and `Debug` each have their `fmt`.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.full_name() == other.full_name() && self.trait_name == other.trait_name
    }

    /// Whether it calls the other one, as far as names can tell.
    pub fn calls(&self, other: &Self) -> bool {
        let mut tokens = tokens(&self.code).into_iter();
        tokens.any(|token| token.text == other.name && self.is_call_of(other, &token))
    }

    fn is_call_of(&self, other: &Self, name: &Token) -> bool {
        let before = name.before();
        let Some(owner) = &other.owner else {
            return !before.ends_with('.') && !before.ends_with("fn");
        };
        if let Some(receiver) = before.strip_suffix('.') {
            // After another call, as in `iter().count()`, it is most likely a method of `std`.
            return name.after().starts_with('(') && !receiver.trim_end().ends_with(')');
        }
        let is_on_self = before.ends_with("Self::") && self.owner == other.owner;
        is_on_self || before.ends_with(&format!("{owner}::"))
    }
}

/// The functions and methods of a file.
pub fn functions(text: &str) -> Vec<Function> {
    let mut functions = Vec::new();
    for item in items(text) {
        match &item {
            Item::Fn(item) => {
                let mut function = Function::new(item, &item.sig, &item.block, text);
                function.set_visibility(&item.vis);
                functions.push(function);
            }
            Item::Impl(block) => functions.extend(functions_of_impl(block, text)),
            Item::Trait(item) => functions.extend(default_methods(item, text)),
            _ => {}
        }
    }
    functions
}

/// The syntax of the functions of an `impl` block.
pub fn methods(block: &ItemImpl) -> impl Iterator<Item = &syn::ImplItemFn> {
    block.items.iter().filter_map(|item| match item {
        ImplItem::Fn(method) => Some(method),
        _ => None,
    })
}

fn functions_of_impl(block: &ItemImpl, text: &str) -> Vec<Function> {
    let mut functions = Vec::new();
    for method in methods(block) {
        let mut function = Function::new(method, &method.sig, &method.block, text);
        function.owner = Some(type_name(&block.self_ty));
        match &block.trait_ {
            Some((path, _)) => function.trait_name = Some(last_name(path)),
            None => function.set_visibility(&method.vis),
        }
        functions.push(function);
    }
    functions
}

fn default_methods(item: &syn::ItemTrait, text: &str) -> Vec<Function> {
    let mut functions = Vec::new();
    for member in &item.items {
        let TraitItem::Fn(method) = member else {
            continue;
        };
        if let Some(body) = &method.default {
            let mut function = Function::new(method, &method.sig, body, text);
            function.owner = Some(item.ident.to_string());
            function.trait_name = Some(item.ident.to_string());
            functions.push(function);
        }
    }
    functions
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn methods_are_told_apart_by_their_types() {
        let text = "fn a() {}
            impl<T> X for &mut List<T> { fn b() {} }
            trait Shape { fn c(&self) {} fn no_body(); }
            mod m { fn d() {} }";
        let names: Vec<String> = functions(text).iter().map(Function::full_name).collect();
        assert_eq!(names, ["a", "&mut List::b", "Shape::c", "d"]);
    }

    #[test]
    fn calls_are_told_from_other_uses_of_the_name() {
        for (code, is_a_call) in [
            ("self.count()", true),
            ("self.now.count()", true),
            ("map(Self::count)", true),
            ("A::count(a)", true),
            ("B::count(b)", false),
            ("self.iter().count()", false),
            ("let count = self.count;", false),
        ] {
            let both = functions(&format!("impl A {{ fn f() {{ {code} }} fn count() {{}} }}"));
            assert_eq!(both[0].calls(&both[1]), is_a_call, "{code}");
        }
    }
}
