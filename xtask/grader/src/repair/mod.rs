//! Getting a submission to compile, so that one broken function costs only its own points.
//!
//! It goes in rounds: compile, take out the smallest parts that hold the errors, and compile again.
//! Whatever the tests need and the code then lacks is put back as the starter's stub.
//!
//! | File | Deals with |
//! |---|---|
//! | `fixes.rs` | Choosing what to take out in one round |
//! | `outside.rs` | Code that reads files outside its folder |
//! | `syntax.rs`, `lines.rs` | A file that cannot even be parsed |
//! | `parts.rs` | Every other error: which part to take out |
//! | `stubs.rs`, `signature.rs` | Functions that are missing, or have another signature |
//! | `methods.rs` | A method that is missing from the `impl` of a trait |

mod fixes;
mod lines;
mod methods;
mod outside;
mod parts;
mod signature;
mod stubs;
mod syntax;

use std::collections::BTreeSet;

use anyhow::Result;
use course::files::Files;
use course::source::{self, modules};
use course::{Program, given};

use crate::build::scratch::{COMPILER_LIMITS, Compiled, Scratch};
use crate::grade::{Outcome, Repair};
use stubs::Stubs;

/// Each round takes something out, so they do end. This only bounds the time.
const MOST_ROUNDS: usize = 40;

/// A submission on its way to compiling.
pub struct Repairer<'a> {
    program: &'a Program,
    /// The student's files, with the repairs so far.
    sources: Files,
    stage: Stage,
    /// Stubs that turned out to clash with something of the student's.
    unwanted_stubs: BTreeSet<String>,
    added_methods: BTreeSet<String>,
    /// The files that were compiled last: `sources` and the stubs.
    pub compiled: Files,
    pub repairs: Vec<Repair>,
    pub notes: BTreeSet<String>,
    /// What the compiler warned of in the files that were compiled last.
    pub warnings: Vec<String>,
}

/// Code that works with the tests is left alone, whatever it looks like. So stubs are added only
/// once something has failed, and signatures are checked only once the tests have.
#[derive(PartialEq, PartialOrd)]
enum Stage {
    AsHandedIn,
    AddingStubs,
    CheckingSignatures,
}

impl<'a> Repairer<'a> {
    /// A file that was not handed in is taken from the starter.
    pub fn new(program: &'a Program, handed_in: &Files) -> Self {
        let mut sources = program.starter.clone();
        sources.extend(handed_in.clone());
        let mut notes = BTreeSet::new();
        for path in modules::in_use(&sources) {
            let is_work = path != "mod.rs" && !program.gives(&path);
            if is_work && !handed_in.is_empty() && !handed_in.contains_key(&path) {
                notes.insert(format!(
                    "{} has no {path}: the starter's was used",
                    program.name
                ));
            }
        }
        Self {
            program,
            sources,
            stage: Stage::AsHandedIn,
            unwanted_stubs: BTreeSet::new(),
            added_methods: BTreeSet::new(),
            compiled: Files::new(),
            repairs: Vec::new(),
            notes,
            warnings: Vec::new(),
        }
    }

    /// Compiles the library, and then has `compile_tests` try it, with repairs until both work.
    pub fn build(
        &mut self,
        scratch: &Scratch,
        compile_tests: impl Fn() -> Result<Compiled>,
    ) -> Result<Outcome> {
        let mut first_error = None;
        for _ in 0..MOST_ROUNDS {
            self.enforce_rules();
            self.add_missing_methods();
            let stubs = self.stubs();
            self.compiled = stubs.added_to(&self.sources);

            let library = scratch.compile_library(&self.compiled)?;
            let is_about_tests = library.is_done();
            let compiled = if let Compiled::Done { warnings } = library {
                self.warnings = warnings;
                compile_tests()?
            } else {
                library
            };
            let errors = match compiled {
                Compiled::Done { .. } => {
                    self.report_missing(&stubs);
                    return Ok(Outcome::Tested);
                }
                Compiled::Errors(errors) => errors,
                Compiled::TimedOut => return Ok(timed_out()),
                Compiled::ReachedOutside => return Ok(self.refuse_outside_file()),
            };
            first_error.get_or_insert_with(|| errors[0].text.clone());

            let has_changed = if is_about_tests {
                self.advance_to(Stage::CheckingSignatures)
            } else {
                self.repair(&errors, &stubs)
            };
            if !has_changed {
                break;
            }
        }
        self.repairs.clear();
        let error = first_error.unwrap_or_default();
        Ok(Outcome::DoesNotBuild(format!(
            "It does not compile:\n{error}"
        )))
    }

    /// A repair can make a file parse for the first time, so this comes before every round.
    fn enforce_rules(&mut self) {
        let name = &self.program.name;
        for (path, text) in &mut self.sources {
            if !path.ends_with(".rs") {
                continue;
            }
            // A student's own tests are not graded, and may use whatever they like.
            *text = source::without_tests(text);
            if let Some(cleaned) = outside::remove_reads(text) {
                *text = cleaned;
                self.notes.insert(format!(
                    "{name} reads a file outside its folder, in {path}: that was taken out"
                ));
            }
        }
        for item in given::restore(self.program, &mut self.sources) {
            self.notes.insert(format!(
                "{name} changed the given `{item}`: it was put back"
            ));
        }
    }

    /// Says whether there were any. Each is added only once, in case its stub is taken out again.
    fn add_missing_methods(&mut self) -> bool {
        if self.stage == Stage::AsHandedIn {
            return false;
        }
        let count_before = self.added_methods.len();
        methods::add_missing(self.program, &mut self.sources, &mut self.added_methods);
        self.added_methods.len() > count_before
    }

    fn stubs(&self) -> Stubs {
        if self.stage == Stage::AsHandedIn {
            return Stubs::default();
        }
        let with_checks = self.stage == Stage::CheckingSignatures;
        Stubs::new(
            self.program,
            &self.sources,
            &self.unwanted_stubs,
            with_checks,
        )
    }

    /// Says whether that was a step forward.
    fn advance_to(&mut self, stage: Stage) -> bool {
        let is_new = self.stage < stage;
        if is_new {
            self.stage = stage;
        }
        is_new
    }

    fn report_missing(&mut self, stubs: &Stubs) {
        for name in stubs.missing.iter().chain(&self.added_methods.clone()) {
            let quoted = format!("`{name}`");
            if !self.repairs.iter().any(|r| r.action.contains(&quoted)) {
                self.report(&format!("{quoted} is missing, so its stub was used"), "");
            }
        }
    }

    fn report(&mut self, action: &str, message: &str) {
        let is_new = !self.repairs.iter().any(|repair| repair.action == action);
        if is_new && !action.is_empty() {
            self.repairs.push(Repair {
                action: action.to_owned(),
                message: message.to_owned(),
            });
        }
    }

    /// None of the compiler's messages is kept, since they may quote that file.
    fn refuse_outside_file(&mut self) -> Outcome {
        self.repairs.clear();
        let name = &self.program.name;
        self.notes.insert(format!(
            "{name} reads a file outside its folder: it was not tested"
        ));
        Outcome::DoesNotBuild("It reads a file outside its own folder.".to_owned())
    }
}

fn timed_out() -> Outcome {
    let seconds = COMPILER_LIMITS.time.as_secs();
    Outcome::DoesNotBuild(format!("It was still compiling after {seconds} s."))
}
