//! Supplying what the tests need and a submission lacks, and checking its signatures.
//!
//! For each file of the starter, a second file is written with that file's imports, and with:
//!
//! - the starter's stub of each function, `impl` block or type that the submission lacks;
//! - if asked for, a *check* of each function and trait that it has. That is a function with the
//!   starter's signature which only calls the student's. So it is the compiler that says whether they fit.

use std::collections::BTreeSet;
use std::ops::Range;

use syn::{FnArg, ImplItem, Item, ItemImpl, ItemStruct, Signature, Visibility};

use crate::files::Files;
use crate::handout::Program;
use crate::source::{self, modules, range, stub};

/// How the names of those files begin.
pub const FILE_PREFIX: &str = "stubs_for_";

/// The files that are added to a submission.
#[derive(Default)]
pub struct Stubs {
    files: Files,
    pieces: Vec<Piece>,
    /// The names of all that is supplied.
    pub missing: Vec<String>,
}

/// Why a piece of those files is there, and so what an error in it says about the submission.
#[derive(Clone)]
pub enum Purpose {
    /// It supplies this item. An error means that it was not missing after all: a macro may have
    /// written it.
    Stub(String),
    /// It checks this function or `impl` block. An error means that the signature does not fit.
    Signature(String),
}

struct Piece {
    file: String,
    range: Range<usize>,
    purpose: Purpose,
}

/// Writes the additions for one file of the starter.
struct Writer<'a> {
    stubs: &'a mut Stubs,
    file: String,
    starter: &'a str,
    present: &'a Present,
    unwanted: &'a BTreeSet<String>,
    with_checks: bool,
}

/// The names of what a submission has, as [`source::impl_name`] and `full_name` give them.
#[derive(Default)]
struct Present {
    all: BTreeSet<String>,
    not_public: BTreeSet<String>,
}

impl Stubs {
    /// What `sources` lack, but for the `unwanted` names.
    pub fn new(
        program: &Program,
        sources: &Files,
        unwanted: &BTreeSet<String>,
        with_checks: bool,
    ) -> Self {
        let mut stubs = Self::default();
        if !modules::all_parse(sources) {
            return stubs;
        }
        let present = Present::in_sources(sources);
        for (path, starter) in &program.starter {
            if path == "mod.rs" || program.gives(path) {
                continue;
            }
            let mut writer = Writer {
                stubs: &mut stubs,
                file: format!("{FILE_PREFIX}{}", path.replace('/', "_")),
                starter,
                present: &present,
                unwanted,
                with_checks,
            };
            writer.write_file();
        }
        stubs
    }

    /// The submission with these files, and with the `mod` lines that lead to them.
    pub fn added_to(&self, sources: &Files) -> Files {
        let mut all = sources.clone();
        if self.pieces.is_empty() {
            return all;
        }
        for (path, text) in &self.files {
            let module = path.trim_end_matches(".rs");
            let root = all.entry("mod.rs".to_owned()).or_default();
            *root += &format!("\nmod {module};\npub use {module}::*;\n");
            all.insert(path.clone(), text.clone());
        }
        // The student's own files may name a type that is now a stub.
        for (path, text) in &mut all {
            if path != "mod.rs" && sources.contains_key(path) && path.ends_with(".rs") {
                *text += "\nuse crate::assignment::*;\n";
            }
        }
        all
    }

    /// The purpose of the piece at this byte of a file, if the file is one of these.
    pub fn purpose_at(&self, file: &str, byte: usize) -> Option<Purpose> {
        let is_there = |piece: &&Piece| {
            file.ends_with(&format!("/{}", piece.file)) && piece.range.contains(&byte)
        };
        Some(self.pieces.iter().find(is_there)?.purpose.clone())
    }
}

impl Writer<'_> {
    fn write_file(&mut self) {
        let header = "use crate::assignment::*;\n".to_owned();
        self.stubs.files.insert(self.file.clone(), header);
        for item in source::items(self.starter) {
            let text = &self.starter[range(&item)];
            match &item {
                Item::Use(import) if matches!(import.vis, Visibility::Inherited) => {
                    self.append(text);
                }
                Item::Struct(item) if source::is_public(&item.vis) => {
                    let empty_struct = empty_struct(item);
                    self.supply(&item.ident.to_string(), &empty_struct);
                }
                Item::Fn(function) => {
                    let name = function.sig.ident.to_string();
                    self.supply(&name, text);
                    if let Some(check) = self.check(&name, "crate::assignment", &function.sig) {
                        self.add_piece(&check, Purpose::Signature(name));
                    }
                }
                Item::Impl(block) if block.trait_.is_some() => {
                    let name = source::impl_name(block);
                    self.supply(&name, text);
                    if self.with_checks && self.present.all.contains(&name) {
                        self.add_piece(&self.trait_check(block), Purpose::Signature(name));
                    }
                }
                Item::Impl(block) => self.write_methods(block),
                _ => {}
            }
        }
    }

    fn write_methods(&mut self, block: &ItemImpl) {
        let header = source::impl_header(block, self.starter);
        for method in source::methods(block) {
            let owner = source::type_name(&block.self_ty);
            let name = format!("{owner}::{}", method.sig.ident);
            let stub = &self.starter[range(method)];
            self.supply(&name, &format!("{header}{{\n    {stub}\n}}"));
            if let Some(check) = self.check(&name, "Self", &method.sig) {
                self.add_piece(
                    &format!("{header}{{\n{check}\n}}"),
                    Purpose::Signature(name),
                );
            }
        }
    }

    fn supply(&mut self, name: &str, stub: &str) {
        if !self.present.all.contains(name) && !self.unwanted.contains(name) {
            self.add_piece(stub, Purpose::Stub(name.to_owned()));
            self.stubs.missing.push(name.to_owned());
        }
    }

    /// `fn check_pop(&mut self, at: Position) -> usize { Self::pop(self, at) }`
    fn check(&self, full_name: &str, path: &str, signature: &Signature) -> Option<String> {
        if !self.with_checks || !self.present.all.contains(full_name) {
            return None;
        }
        let name = &signature.ident;
        if self.present.not_public.contains(full_name) {
            return Some(format!("compile_error!(\"`{name}` must stay `pub`\");"));
        }
        let mut arguments = Vec::new();
        for input in &signature.inputs {
            arguments.push(match input {
                FnArg::Receiver(_) => "self",
                FnArg::Typed(typed) => self.starter[range(&typed.pat)].trim_start_matches("mut "),
            });
        }
        let after_name = &self.starter[range(name).end..range(signature).end];
        let call = format!("{path}::{name}({})", arguments.join(", "));
        Some(format!("fn check_{name}{after_name} {{ {call} }}"))
    }

    /// `fn check_7<'a, T>(value: Iter<'a, T>) -> impl Iterator<Item = &'a T> { value }`
    fn trait_check(&self, block: &ItemImpl) -> String {
        let code = |node: Range<usize>| &self.starter[node];
        let (path, _) = block.trait_.as_ref().expect("it is the impl of a trait");
        let mut bound = code(range(path)).to_owned();
        for member in &block.items {
            match member {
                ImplItem::Type(item) if item.ident == "Item" => {
                    bound += &format!("<Item = {}>", code(range(&item.ty)));
                }
                _ => {}
            }
        }
        let generics = code(range(&block.impl_token).end..range(path).start);
        let owner = code(range(&block.self_ty));
        let conditions =
            code(range(&block.self_ty).end..block.brace_token.span.open().byte_range().start);
        let number = self.stubs.pieces.len();
        format!(
            "fn check_{number}{generics}(value: {owner}) -> impl {bound} {conditions} {{ value }}"
        )
    }

    fn add_piece(&mut self, text: &str, purpose: Purpose) {
        let range = self.append(text);
        let file = self.file.clone();
        self.stubs.pieces.push(Piece {
            file,
            range,
            purpose,
        });
    }

    fn append(&mut self, text: &str) -> Range<usize> {
        let file = self.stubs.files.entry(self.file.clone()).or_default();
        let start = file.len();
        *file += &format!("{text}\n");
        start..file.len()
    }
}

impl Present {
    fn in_sources(sources: &Files) -> Self {
        let mut present = Self::default();
        for path in modules::in_use(sources) {
            for item in source::items(&sources[&path]) {
                present.add(&item);
            }
        }
        present
    }

    fn add(&mut self, item: &Item) {
        if let Some((name, _)) = source::declaration(item) {
            self.all.insert(name.to_string());
            for derived in source::derives(item) {
                let derived = source::last_name(&derived);
                self.all.insert(format!("impl {derived} for {name}"));
            }
        }
        match item {
            Item::Fn(function) => self.add_function(function.sig.ident.to_string(), &function.vis),
            Item::Impl(block) if block.trait_.is_some() => {
                self.all.insert(source::impl_name(block));
            }
            Item::Impl(block) => {
                let owner = source::type_name(&block.self_ty);
                for method in source::methods(block) {
                    self.add_function(format!("{owner}::{}", method.sig.ident), &method.vis);
                }
            }
            _ => {}
        }
    }

    fn add_function(&mut self, name: String, visibility: &Visibility) {
        if !source::is_public(visibility) {
            self.not_public.insert(name.clone());
        }
        self.all.insert(name);
    }
}

/// The starter's fields may name private types, so the stub of a struct has none that matter.
fn empty_struct(item: &ItemStruct) -> String {
    let generics = &item.generics;
    let lifetimes = generics.lifetimes().map(|own| own.lifetime.to_string());
    let types = generics.type_params().map(|own| own.ident.to_string());
    format!(
        "#[derive(Debug, Clone, PartialEq)]\npub struct {}<{}>({});",
        item.ident,
        lifetimes.chain(types).collect::<Vec<_>>().join(", "),
        stub::phantom_field(generics)
    )
}
