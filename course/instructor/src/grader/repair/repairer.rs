//! What the rounds of repair share: the code so far, and what has been done to it.

use std::collections::BTreeSet;

use course::files::Files;
use course::source::{self, Edits, modules};
use course::stubs::Stubs;
use course::{Program, given};

use super::{methods, outside};
use crate::grader::results::{Outcome, Repair, RepairKind};

/// How many guesses are compiled in all. After that, code can only be removed or replaced by stubs.
const MAX_TRIALS: usize = 300;

/// A submission on its way to compiling.
pub struct Repairer<'a> {
    pub(super) program: &'a Program,
    /// The student's files, with the repairs so far.
    pub sources: Files,
    stage: Stage,
    /// How many more guesses may be compiled.
    pub(super) trials_left: usize,
    /// The errors for which no fix was found, by their file, line and code.
    pub(super) hopeless: BTreeSet<(String, usize, String)>,
    /// The bare names of the functions and types that are gone.
    pub(super) taken_out: BTreeSet<String>,
    /// Stubs that turned out to clash with something of the student's.
    pub(super) unwanted_stubs: BTreeSet<String>,
    added_methods: BTreeSet<String>,
    /// The files that were compiled last: `sources` and the stubs.
    pub compiled: Files,
    pub repairs: Vec<Repair>,
    pub warnings: BTreeSet<String>,
    /// The first line of the first error about an unstable feature.
    pub unstable: Option<String>,
}

/// Code that works with the tests is left alone, whatever it looks like. So stubs are added only
/// once something has failed, and signatures are checked only once the tests have.
#[derive(PartialEq, PartialOrd)]
pub(super) enum Stage {
    AsHandedIn,
    AddingStubs,
    CheckingSignatures,
}

impl<'a> Repairer<'a> {
    /// A file that was not handed in is taken from the starter.
    pub fn new(program: &'a Program, handed_in: &Files) -> Self {
        let sources = program.with_missing_files(handed_in);
        let mut warnings = BTreeSet::new();
        for path in modules::in_use(&sources) {
            let is_work = path != "mod.rs" && !program.gives(&path);
            if is_work && !handed_in.is_empty() && !handed_in.contains_key(&path) {
                warnings.insert(format!(
                    "{} has no {path}: the starter's was used",
                    program.name
                ));
            }
        }
        Self {
            program,
            sources,
            stage: Stage::AsHandedIn,
            trials_left: MAX_TRIALS,
            hopeless: BTreeSet::new(),
            taken_out: BTreeSet::new(),
            unwanted_stubs: BTreeSet::new(),
            added_methods: BTreeSet::new(),
            compiled: Files::new(),
            repairs: Vec::new(),
            warnings,
            unstable: None,
        }
    }

    /// Keeps the fixes in a step from being shown. It fails its tests even with them, so they only
    /// silence the compiler.
    pub fn withdraw_fixes(&mut self, step: &str) {
        for repair in &mut self.repairs {
            if repair.step.as_deref() == Some(step) {
                repair.new_lines.clear();
            }
        }
    }

    /// A repair can make a file parse for the first time, so this comes before every round.
    pub(super) fn enforce_rules(&mut self) {
        let name = &self.program.name;
        for (path, text) in &mut self.sources {
            if !path.ends_with(".rs") {
                continue;
            }
            if let Some(cleaned) = with_plain_spaces(text) {
                *text = cleaned;
                self.warnings.insert(format!(
                    "{name} has spaces that the compiler refuses, such as no-break spaces, in \
                     {path}: they were replaced, at no cost"
                ));
            }
            // A student's own tests are not graded, and may use whatever they like.
            *text = without_todo_in_drop(&source::without_tests(text));
            if let Some(cleaned) = outside::remove_reads(text) {
                *text = cleaned;
                self.warnings.insert(format!(
                    "{name} reads a file outside its folder, in {path}: that was taken out"
                ));
            }
        }
        for item in given::restore(self.program, &mut self.sources) {
            self.warnings.insert(format!(
                "{name} changed the given `{item}`: it was put back"
            ));
        }
    }

    /// Adds stubs of missing trait methods, and returns whether it added any. Each is added only
    /// once, in case its stub is taken out again.
    pub(super) fn add_missing_methods(&mut self) -> bool {
        if self.stage == Stage::AsHandedIn {
            return false;
        }
        let count_before = self.added_methods.len();
        methods::add_missing(self.program, &mut self.sources, &mut self.added_methods);
        self.added_methods.len() > count_before
    }

    pub(super) fn stubs_for(&self, sources: &Files) -> Stubs {
        if self.stage == Stage::AsHandedIn {
            return Stubs::default();
        }
        let with_checks = self.stage == Stage::CheckingSignatures;
        Stubs::new(self.program, sources, &self.unwanted_stubs, with_checks)
    }

    /// Says whether that was a step forward.
    pub(super) fn advance_to(&mut self, stage: Stage) -> bool {
        let is_new = self.stage < stage;
        if is_new {
            self.stage = stage;
        }
        is_new
    }

    /// Completes the record of the repairs, once the code compiles.
    pub(super) fn finish(&mut self, stubs: &Stubs) {
        for name in stubs.missing.iter().chain(&self.added_methods) {
            let function = Some(name.clone());
            if !self
                .repairs
                .iter()
                .any(|repair| repair.function == function)
            {
                self.repairs.push(Repair {
                    kind: RepairKind::Removed,
                    function,
                    action: format!("`{name}` is missing, so its stub was used"),
                    ..Repair::default()
                });
            }
        }
        for (_, function) in modules::functions(&self.compiled) {
            for repair in &mut self.repairs {
                if repair.kind == RepairKind::Removed
                    && repair.function == Some(function.full_name())
                {
                    let step = self.program.owner_of(&function, &self.compiled);
                    repair.step = step.map(String::from);
                }
            }
        }
    }

    /// None of the compiler's messages is kept, since they may quote that file.
    pub(super) fn refuse_outside_file(&mut self) -> Outcome {
        self.repairs.clear();
        let name = &self.program.name;
        self.warnings.insert(format!(
            "{name} reads a file outside its folder: it was not tested"
        ));
        Outcome::DoesNotBuild("It reads a file outside its own folder.".to_owned())
    }
}

/// Code that has been through a web page or a word processor may have spaces that look like any
/// other. `None` if there is no such space outside the strings and the comments.
fn with_plain_spaces(text: &str) -> Option<String> {
    const ZERO_WIDTH_SPACE: char = '\u{200b}';
    let mut edits = Edits::new(text);
    for token in source::tokens(text) {
        if token
            .text
            .chars()
            .all(|c| c.is_whitespace() || c == ZERO_WIDTH_SPACE)
        {
            edits.replace(token.range, " ");
        }
    }
    let cleaned = edits.finish();
    (cleaned != text).then_some(cleaned)
}

/// Empties a `drop` that still has a `todo!()`, as in the starter. Every test drops something, so
/// they would all fail otherwise.
fn without_todo_in_drop(text: &str) -> String {
    let mut edits = Edits::new(text);
    for function in source::functions(text) {
        let names = source::names(&function.code);
        let is_unwritten = names.contains("todo") || names.contains("unimplemented");
        if is_unwritten && function.trait_name.as_deref() == Some("Drop") {
            edits.replace_in_place(function.body.clone(), &function.stub_body());
        }
    }
    edits.finish()
}
