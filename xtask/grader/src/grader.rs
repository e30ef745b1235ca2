//! Grading one program of one submission, from its files to its points.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use course::files::Files;
use course::source::{self, modules};
use course::{Handout, Program, Submission, rules, testing, written};
use rayon::prelude::*;

use crate::blocked;
use crate::build::process::Confine;
use crate::build::scratch::{Compiled, Scratch};
use crate::build::toolchain::Toolchain;
use crate::grade::{ItemGrade, Outcome, ProgramGrade, TestResult};
use crate::repair::Repairer;

/// The files of graded tests, in a program's `tests/`.
const VISIBLE: &str = "assignment";
const HIDDEN: &str = "hidden";

/// Listing the tests runs none of them, so only a stalled machine could take this long.
const LISTING_SECONDS: u64 = 60;

/// Parsing recurses as deeply as the code nests, and a student's code may nest deeply.
const STACK_BYTES: usize = 256 << 20;

/// How to grade.
#[derive(Clone)]
pub struct Settings {
    /// Where to build. The dependencies stay there from run to run.
    pub folder: PathBuf,
    /// How long one test may run.
    pub seconds_per_test: u64,
    /// What confines the compiler and the tests, if anything does.
    pub confine: Option<Confine>,
}

/// Grades submissions against one handout.
pub struct Grader {
    handout: Handout,
    settings: Settings,
    toolchain: Toolchain,
    threads: rayon::ThreadPool,
}

impl Grader {
    /// Builds what these programs depend on.
    pub fn new(handout: Handout, programs: &[Program], settings: Settings) -> Result<Self> {
        let threads = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES);
        Ok(Self {
            toolchain: Toolchain::prepare(&handout, programs, &settings.folder)?,
            threads: threads.build()?,
            handout,
            settings,
        })
    }

    /// The marks for several programs, which share the processors.
    pub fn grade_all(&self, work: &[(&Program, Submission)]) -> Result<Vec<ProgramGrade>> {
        let grade =
            |(program, submission): &(&Program, Submission)| self.grade(program, submission);
        self.threads
            .install(|| work.par_iter().map(grade).collect())
    }

    /// The marks for one program. An error is the machine's or the kit's, and never a mark.
    pub fn grade(&self, program: &Program, submission: &Submission) -> Result<ProgramGrade> {
        let result = self
            .threads
            .install(|| self.build_and_test(program, submission));
        result.with_context(|| program.name.clone())
    }

    fn build_and_test(&self, program: &Program, submission: &Submission) -> Result<ProgramGrade> {
        let scratch = self.scratch(program)?;
        let mut repairer = Repairer::new(program, &submission.sources);
        let outcome = if submission.has_code() {
            repairer.build(&scratch, || self.compile_tests(&scratch, program))?
        } else {
            Outcome::NotHandedIn
        };

        let items = match &outcome {
            Outcome::Tested => self.run_tests(&scratch, program, &repairer)?,
            Outcome::NotHandedIn => self.all_failed(&scratch, program, "not handed in")?,
            Outcome::DoesNotBuild(why) => self.all_failed(&scratch, program, why)?,
        };
        let mut notes = Vec::from_iter(repairer.notes);
        notes.extend(notes_on_names(program, &repairer.compiled));
        let answers = written::answers(&submission.sheet, &program.rubric.questions);
        Ok(ProgramGrade {
            program: program.name.clone(),
            outcome,
            repairs: repairer.repairs,
            warnings: repairer.warnings,
            items,
            notes,
            has_answers: answers.iter().any(|answer| !answer.is_empty()),
        })
    }

    fn scratch<'a>(&'a self, program: &'a Program) -> Result<Scratch<'a>> {
        Scratch::new(
            &self.settings.folder.join("scratch"),
            &self.handout,
            &self.toolchain,
            program,
            self.settings.confine,
        )
    }

    fn test_files(&self, program: &Program) -> Vec<&'static str> {
        let hidden = format!("{}/tests/{HIDDEN}.rs", program.name);
        if self.handout.hidden.contains_key(&hidden) {
            vec![VISIBLE, HIDDEN]
        } else {
            vec![VISIBLE]
        }
    }

    fn compile_tests(&self, scratch: &Scratch, program: &Program) -> Result<Compiled> {
        let files = self.test_files(program);
        let results: Vec<Compiled> = files
            .par_iter()
            .map(|file| scratch.compile_tests(file))
            .collect::<Result<_>>()?;
        for (file, compiled) in files.into_iter().zip(results) {
            match compiled {
                Compiled::Done { .. } => {}
                Compiled::Errors(mut errors) if file == HIDDEN => {
                    // The compiler's message would quote the hidden tests.
                    errors.truncate(1);
                    errors[0].text = "The hidden tests do not fit its public signatures.".into();
                    return Ok(Compiled::Errors(errors));
                }
                failure => return Ok(failure),
            }
        }
        Ok(Compiled::Done {
            warnings: Vec::new(),
        })
    }

    /// The rubric's items with their tests, none of which has been run.
    fn list_items(&self, scratch: &Scratch, program: &Program) -> Result<Vec<ItemGrade>> {
        let mut items = Vec::new();
        for (name, &out_of) in &program.rubric.points {
            items.push(ItemGrade {
                name: name.clone(),
                out_of,
                tests: Vec::new(),
            });
        }
        for file in self.test_files(program) {
            for name in testing::list(|args| scratch.run_tests(file, args, LISTING_SECONDS))? {
                let module = testing::item_of(&name);
                let Some(item) = items.iter_mut().find(|item| Some(&*item.name) == module) else {
                    bail!("the test {name} of {file}.rs is in no module that the rubric lists");
                };
                item.tests.push(TestResult {
                    name,
                    is_hidden: file == HIDDEN,
                    failure: None,
                });
            }
        }
        for item in &items {
            let name = &item.name;
            ensure!(!item.tests.is_empty(), "the item {name} has no tests");
        }
        Ok(items)
    }

    fn run_tests(
        &self,
        scratch: &Scratch,
        program: &Program,
        repairer: &Repairer,
    ) -> Result<Vec<ItemGrade>> {
        let seconds = self.settings.seconds_per_test;
        let run = |test: &TestResult| {
            let file = if test.is_hidden { HIDDEN } else { VISIBLE };
            testing::run(&test.name, |args| scratch.run_tests(file, args, seconds))
        };

        let mut items = self.list_items(scratch, program)?;
        for item in &mut items {
            let failures: Vec<Option<testing::Failure>> =
                item.tests.par_iter().map(run).collect::<Result<_>>()?;
            for (test, failure) in item.tests.iter_mut().zip(failures) {
                let explain = |why| blocked::explain(why, &item.name, program, repairer);
                test.failure = failure.map(explain);
            }
        }
        Ok(items)
    }

    /// A report lists every test even if none could run. The starter is sure to compile, so its
    /// test programs are asked.
    fn all_failed(
        &self,
        scratch: &Scratch,
        program: &Program,
        why: &str,
    ) -> Result<Vec<ItemGrade>> {
        let context = "the starter does not build, even with no submission in it";
        let library = scratch.compile_library(&program.starter)?;
        library.require_done().context(context)?;
        let tests = self.compile_tests(scratch, program)?;
        tests.require_done().context(context)?;

        let mut items = self.list_items(scratch, program)?;
        for test in items.iter_mut().flat_map(|item| &mut item.tests) {
            test.failure = Some(why.to_owned());
        }
        Ok(items)
    }
}

/// No test can see what a solution is built from, so some names are pointed out to a person.
fn notes_on_names(program: &Program, sources: &Files) -> Vec<String> {
    let mut names = BTreeSet::new();
    for path in modules::in_use(sources) {
        names.extend(source::names(&sources[&path]));
    }
    let name = &program.name;
    let mut notes = Vec::new();

    let mut forbidden = program.rubric.forbidden.clone();
    forbidden.retain(|forbidden| names.contains(forbidden));
    forbidden.sort();
    if !forbidden.is_empty() {
        let named = forbidden.join(" and ");
        notes.push(format!(
            "{name} names {named}: check that it does the work itself"
        ));
    }
    for (outside, _) in rules::outside_names(program, sources) {
        {
            notes.push(format!(
                "{name} names {outside}: check that it reaches nothing outside its folder"
            ));
        }
    }
    notes
}
