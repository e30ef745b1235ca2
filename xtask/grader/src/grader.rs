//! Grading one program of one submission, from its files to its points.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use course::files::Files;
use course::forbidden::{self, Offense};
use course::{Handout, Program, Submission, rules, signatures, testing, written};
use rayon::prelude::*;

use crate::build::process::Confine;
use crate::build::scratch::{Compiled, Scratch};
use crate::build::toolchain::Toolchain;
use crate::failures::{self, Blame};
use crate::grade::{ItemGrade, Outcome, ProgramGrade, TestResult};
use crate::repair::{self, Repairer};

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
        self.threads.install(|| {
            let result = self.build_and_test(program, submission);
            // The parser keeps each text that it has read, and a class has a great many.
            proc_macro2::extra::invalidate_current_thread_spans();
            result.with_context(|| program.name.clone())
        })
    }

    fn build_and_test(&self, program: &Program, submission: &Submission) -> Result<ProgramGrade> {
        let scratch = self.scratch(program)?;
        let mut repairer = Repairer::new(program, &submission.sources);
        let outcome = if submission.has_code() {
            repair::build(&mut repairer, &scratch, || {
                self.compile_tests(&scratch, program)
            })?
        } else {
            Outcome::NotHandedIn
        };

        let offense = forbidden::find(program, &repairer.sources);
        let items = match &outcome {
            Outcome::Tested => self.run_tests(&scratch, program, &repairer, offense.as_ref())?,
            Outcome::NotHandedIn => self.all_failed(&scratch, program, "not handed in")?,
            Outcome::DoesNotBuild(why) => self.all_failed(&scratch, program, why)?,
        };
        let mut notes = Vec::from_iter(repairer.notes);
        notes.extend(notes_on_rules(program, &repairer.sources, offense.as_ref()));
        let answers = written::answers(&submission.sheet, &program.rubric.questions);
        Ok(ProgramGrade {
            program: program.name.clone(),
            outcome,
            repairs: repairer.repairs,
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
                Compiled::Done => {}
                Compiled::Errors(mut errors) if file == HIDDEN => {
                    // The compiler's message would quote the hidden tests.
                    errors.truncate(1);
                    errors[0].text = "The hidden tests do not fit its public signatures.".into();
                    return Ok(Compiled::Errors(errors));
                }
                failure => return Ok(failure),
            }
        }
        Ok(Compiled::Done)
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
                item.tests.push(TestResult::new(name, file == HIDDEN));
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
        offense: Option<&Offense>,
    ) -> Result<Vec<ItemGrade>> {
        scratch.remove_test_sources()?;
        let seconds = self.settings.seconds_per_test;
        let run = |test: &TestResult| {
            let file = if test.is_hidden { HIDDEN } else { VISIBLE };
            testing::run(&test.name, |args| scratch.run_tests(file, args, seconds))
        };

        let mut items = Vec::new();
        for mut item in self.list_items(scratch, program)? {
            if let Some(why) = why_it_earns_nothing(&item.name, repairer, offense) {
                failures::forfeit(&mut item, &why);
            } else {
                let outcomes: Vec<Option<testing::Failure>> =
                    item.tests.par_iter().map(run).collect::<Result<_>>()?;
                let blame = Blame {
                    program,
                    repairer,
                    item: &item.name,
                    earlier_items: &items,
                };
                for (test, outcome) in item.tests.iter_mut().zip(outcomes) {
                    if let Some(failure) = outcome {
                        blame.record(failure, test);
                    }
                }
            }
            items.push(item);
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
        for item in &mut items {
            failures::forfeit(item, why);
        }
        Ok(items)
    }
}

fn why_it_earns_nothing(
    item: &str,
    repairer: &Repairer,
    offense: Option<&Offense>,
) -> Option<String> {
    let mut repairs = repairer.repairs.iter();
    if let Some(repair) = repairs.find(|repair| repair.costs.as_deref() == Some(item)) {
        return Some(format!("{}.", repair.action));
    }
    let Offense { name, place, items } = offense?;
    let why = format!("This step leans on what is not allowed. See `{name}`, at {place}.");
    items.iter().any(|lost| lost == item).then_some(why)
}

/// What no test can see, for a person to check.
fn notes_on_rules(program: &Program, sources: &Files, offense: Option<&Offense>) -> Vec<String> {
    let name = &program.name;
    let mut notes = Vec::new();
    if let Some(offense) = offense {
        let cost = match &offense.items[..] {
            [] => "no step leans on it".to_owned(),
            items => format!("no points for {}", items.join(", ")),
        };
        notes.push(format!(
            "{name} names {}, at {}: {cost}",
            offense.name, offense.place
        ));
    }
    for (outside, _place) in rules::outside_names(program, sources) {
        notes.push(format!(
            "{name} names {outside}: check that it reaches nothing outside its folder"
        ));
    }
    for change in signatures::changes(program, sources) {
        if change.kind == signatures::Kind::Bound {
            notes.push(format!("{name}: {}", change.description));
        }
    }
    notes.dedup();
    notes
}
