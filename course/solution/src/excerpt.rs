//! Cutting one step out of a solution.

use std::collections::BTreeSet;
use std::ops::Range;

use course::Program;
use course::files::Files;
use course::source::{self, Function, modules, range};
use syn::{Field, ImplItem, Item, ItemImpl, ItemStruct};

/// The code of a step: its functions, the helpers that they call, and the types and fields that
/// those use. What a starter has whole is left out.
pub fn of_step(step: &str, program: &Program, sources: &Files) -> String {
    let functions = with_helpers(step, program, sources);
    let mut paths = modules::in_use(sources);
    paths.retain(|path| !program.gives(path));

    let mut excerpt = String::new();
    for path in paths {
        let file = File::new(&sources[&path], &functions);
        let parts: Vec<String> = file
            .items
            .iter()
            .filter_map(|item| file.part(item))
            .collect();
        if !parts.is_empty() {
            let folder = program.assignment_folder();
            excerpt += &format!("// From {folder}/{path}\n\n{}\n", parts.join("\n\n"));
        }
    }
    excerpt
}

fn with_helpers(step: &str, program: &Program, sources: &Files) -> Vec<Function> {
    let all = modules::functions(sources).into_iter();
    let mut functions: Vec<Function> = all.map(|(_path, function)| function).collect();
    functions.retain(|function| program.steps_needing(function, sources).contains(&step));
    functions
}

/// One file of the solution, and what is wanted of it.
struct File<'a> {
    text: &'a str,
    items: Vec<Item>,
    /// Where the wanted functions lie.
    functions: Vec<Range<usize>>,
    /// Every name that those use, and then every name in the types and fields that they name.
    names: BTreeSet<String>,
}

impl<'a> File<'a> {
    fn new(text: &'a str, wanted: &[Function]) -> Self {
        let mut file = Self {
            text,
            items: source::items(text),
            functions: Vec::new(),
            names: BTreeSet::new(),
        };
        for function in source::functions(text) {
            if wanted.iter().any(|other| other.is_same_as(&function)) {
                file.functions.push(function.whole);
            }
        }
        // A field may name another type, so this goes on until no name is new.
        loop {
            let parts = file.items.iter().filter_map(|item| file.part(item));
            let names: BTreeSet<String> = parts.flat_map(|part| source::names(&part)).collect();
            if names == file.names {
                return file;
            }
            file.names = names;
        }
    }

    /// What is shown of an item, if anything is.
    fn part(&self, item: &Item) -> Option<String> {
        let is_wanted = match item {
            Item::Impl(block) => return self.part_of_impl(block),
            Item::Fn(_) => self.functions.contains(&range(item)),
            _ => source::declaration(item).is_some_and(|(name, _)| self.is_used(name)),
        };
        if !is_wanted {
            return None;
        }
        match item {
            Item::Struct(item) => self.part_of_struct(item),
            _ => Some(self.lines(range(item))),
        }
    }

    fn part_of_impl(&self, block: &ItemImpl) -> Option<String> {
        let is_wanted = |member: &ImplItem| self.functions.contains(&range(member));
        if !block.items.iter().any(is_wanted) {
            return None;
        }
        let mut members = Vec::new();
        for member in &block.items {
            if is_wanted(member) || !matches!(member, ImplItem::Fn(_)) {
                members.push(self.lines(range(member)));
            }
        }
        let header = source::impl_header(block, self.text).trim_end();
        Some(format!("{header} {{\n{}\n}}", members.join("\n\n")))
    }

    fn part_of_struct(&self, item: &ItemStruct) -> Option<String> {
        let is_used = |field: &&Field| field.ident.as_ref().is_some_and(|name| self.is_used(name));
        let used: Vec<&Field> = item.fields.iter().filter(is_used).collect();
        if used.is_empty() {
            // The step handles it only as a whole. A reader knows the public types already.
            return (!source::is_public(&item.vis)).then(|| self.lines(range(item)));
        }
        let heading = range(&item.struct_token).start..range(&item.fields).start;
        let mut part = format!("{}{{\n", self.lines(heading));
        for field in &used {
            part += &format!("{},\n", self.lines(range(field)));
        }
        if used.len() < item.fields.len() {
            part += "    // Other steps use more fields.\n";
        }
        Some(part + "}")
    }

    fn is_used(&self, name: &syn::Ident) -> bool {
        self.names.contains(&name.to_string())
    }

    /// Some code, from the start of its first line.
    fn lines(&self, code: Range<usize>) -> String {
        let start = self.text[..code.start]
            .rfind('\n')
            .map_or(0, |newline| newline + 1);
        self.text[start..code.end].to_owned()
    }
}
