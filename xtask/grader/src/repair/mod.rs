//! Getting a submission to compile, so that a slip costs only one step.
//!
//! It goes in rounds: compile, repair, and compile again. A repair is a small *fix* if one can be
//! found, since the other steps can then be tested with the student's own code. Only otherwise is
//! code taken out. Whatever the tests need and the code then lacks is added as the starter's stub.
//!
//! | File | Deals with |
//! |---|---|
//! | `guesses.rs`, `names.rs`, `omissions.rs`, `brackets.rs` | Guessing at a fix, which `fix.rs` holds |
//! | `search.rs` | Trying those guesses, and charging for the one that works |
//! | `syntax.rs`, `broken.rs` | A file that cannot even be parsed |
//! | `removal.rs`, `parts.rs` | Taking out what no fix cures |
//! | `stubs.rs`, `signature.rs`, `methods.rs` | Functions that are missing, or have another signature |
//! | `outside.rs` | Code that reads files outside its folder |

mod brackets;
mod broken;
mod fix;
mod guesses;
mod methods;
mod names;
mod omissions;
mod outside;
mod parts;
mod removal;
mod search;
mod signature;
mod stubs;
mod syntax;

use std::collections::BTreeSet;

use anyhow::Result;
use course::files::Files;
use course::source::{self, Edits, modules};
use course::{Program, given};

use crate::build::diagnostic::CompileError;
use crate::build::scratch::{COMPILER_LIMITS, Compiled, Scratch};
use crate::grade::{Outcome, Repair, RepairKind};
use stubs::{Blame, Stubs};

/// These bound the time. They count work and not seconds, so that the same code always gets the
/// same repairs. Once the trials are used up, code can only be removed or replaced by stubs.
const MAX_ROUNDS: usize = 80;
const MAX_TRIALS: usize = 300;

/// A submission on its way to compiling.
pub struct Repairer<'a> {
    program: &'a Program,
    /// The student's files, with the repairs so far.
    pub sources: Files,
    stage: Stage,
    /// How many more guesses may be compiled.
    trials_left: usize,
    /// The errors for which no fix was found, by their file, line and code.
    hopeless: BTreeSet<(String, usize, String)>,
    /// The bare names of the functions and types that are gone.
    taken_out: BTreeSet<String>,
    /// Stubs that turned out to clash with something of the student's.
    unwanted_stubs: BTreeSet<String>,
    added_methods: BTreeSet<String>,
    /// The files that were compiled last: `sources` and the stubs.
    pub compiled: Files,
    pub repairs: Vec<Repair>,
    pub notes: BTreeSet<String>,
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
        let sources = program.with_missing_files(handed_in);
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
            trials_left: MAX_TRIALS,
            hopeless: BTreeSet::new(),
            taken_out: BTreeSet::new(),
            unwanted_stubs: BTreeSet::new(),
            added_methods: BTreeSet::new(),
            compiled: Files::new(),
            repairs: Vec::new(),
            notes,
        }
    }

    /// Compiles the library, and then has `compile_tests` try it, with repairs until both work.
    pub fn build(
        &mut self,
        scratch: &Scratch,
        compile_tests: impl Fn() -> Result<Compiled>,
    ) -> Result<Outcome> {
        let mut first_error = None;
        for _ in 0..MAX_ROUNDS {
            self.enforce_rules();
            self.add_missing_methods();
            let stubs = self.stubs_for(&self.sources);
            self.compiled = stubs.added_to(&self.sources);

            let library = scratch.compile_library(&self.compiled)?;
            let is_about_tests = library.is_done();
            let compiled = if is_about_tests {
                compile_tests()?
            } else {
                library
            };
            let errors = match compiled {
                Compiled::Done => {
                    self.report_missing(&stubs);
                    return Ok(Outcome::Tested);
                }
                Compiled::Errors(errors) => errors,
                Compiled::TimedOut => return Ok(timed_out()),
                Compiled::ReachedOutside => return Ok(self.refuse_outside_file()),
            };
            first_error.get_or_insert_with(|| errors[0].text.clone());

            let has_changed = if is_about_tests {
                self.restore_one(scratch, &[])? || self.advance_to(Stage::CheckingSignatures)
            } else {
                self.repair(scratch, &errors, &stubs)?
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

    /// Makes one round of repairs to the library, and says whether it found anything to do.
    fn repair(
        &mut self,
        scratch: &Scratch,
        errors: &[CompileError],
        stubs: &Stubs,
    ) -> Result<bool> {
        for path in modules::in_use(&self.sources) {
            if source::parse(&self.sources[&path]).is_err() && self.repair_syntax(scratch, &path)? {
                return Ok(true);
            }
        }
        if self.restore_one(scratch, errors)? {
            return Ok(true);
        }
        // An error may come from a call to a missing function, which its stub would cure.
        if self.advance_to(Stage::AddingStubs) {
            let has_added = self.add_missing_methods();
            if has_added || !self.stubs_for(&self.sources).missing.is_empty() {
                return Ok(true);
            }
        }
        for error in errors {
            let own_error = match stubs.blame(error, &self.program.assignment_folder()) {
                Some(Blame::Signature(name)) => {
                    signature::as_error(self.program, &self.sources, &name)
                }
                Some(Blame::Stub(_)) => None,
                None => Some(error.clone()).filter(|error| !self.follows_from_a_repair(error)),
            };
            let Some(own_error) = own_error else {
                continue;
            };
            let place = &own_error.places[0];
            let key = (place.file.clone(), place.line, own_error.code.clone());
            if !self.hopeless.contains(&key) && self.fix(scratch, &own_error, errors)? {
                return Ok(true);
            }
            self.hopeless.insert(key);
        }
        Ok(self.take_out_errors(errors, stubs))
    }

    /// A repair can make a file parse for the first time, so this comes before every round.
    fn enforce_rules(&mut self) {
        let name = &self.program.name;
        for (path, text) in &mut self.sources {
            if !path.ends_with(".rs") {
                continue;
            }
            // A student's own tests are not graded, and may use whatever they like.
            *text = without_todo_in_drop(&source::without_tests(text));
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

    /// Adds stubs of missing trait methods, and returns whether it added any. Each is added only
    /// once, in case its stub is taken out again.
    fn add_missing_methods(&mut self) -> bool {
        if self.stage == Stage::AsHandedIn {
            return false;
        }
        let count_before = self.added_methods.len();
        methods::add_missing(self.program, &mut self.sources, &mut self.added_methods);
        self.added_methods.len() > count_before
    }

    fn stubs_for(&self, sources: &Files) -> Stubs {
        if self.stage == Stage::AsHandedIn {
            return Stubs::default();
        }
        let with_checks = self.stage == Stage::CheckingSignatures;
        Stubs::new(self.program, sources, &self.unwanted_stubs, with_checks)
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

fn timed_out() -> Outcome {
    let seconds = COMPILER_LIMITS.processor_seconds;
    Outcome::DoesNotBuild(format!("It was still compiling after {seconds} s."))
}
