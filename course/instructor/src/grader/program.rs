//! Grading one program of one submission, from its files to its points.

use anyhow::{Context, Result, bail, ensure};
use course::files::Files;
use course::forbidden::{self, Offense};
use course::{Program, outside, signatures, testing};
use rayon::prelude::*;

use super::blame::{self, Blame};
use super::build::scratch::{Compiled, Scratch};
use super::repair::{self, Repairer};
use super::results::{ItemGrade, Outcome, ProgramGrade, TestResult};

/// The files of graded tests, in a program's `tests/`.
const VISIBLE: &str = "assignment";
const HIDDEN: &str = "hidden";

/// Listing the tests runs none of them, so only a stalled machine could take this long.
const LISTING_SECONDS: u64 = 60;

/// The marks for the files of an assignment folder. A test may take this many `seconds`.
pub fn grade(scratch: &Scratch, sources: &Files, seconds: u64) -> Result<ProgramGrade> {
    let program = scratch.program;
    let mut repairer = Repairer::new(program, sources);
    let outcome = if sources.keys().any(|path| path.ends_with(".rs")) {
        repair::build(&mut repairer, scratch, || compile_tests(scratch))?
    } else {
        Outcome::NotHandedIn
    };

    // A repair may have taken out the evidence, or may have made it readable.
    let offense = forbidden::find(program, &program.with_missing_files(sources));
    let offense = offense.or_else(|| forbidden::find(program, &repairer.sources));
    let items = match &outcome {
        Outcome::Tested => run_tests(scratch, &repairer, offense.as_ref(), seconds)?,
        Outcome::NotHandedIn => all_failed(scratch, "not handed in")?,
        Outcome::DoesNotBuild(why) => all_failed(scratch, why)?,
    };
    let mut warnings = Vec::from_iter(repairer.warnings);
    warnings.extend(broken_rules(program, &repairer.sources, offense.as_ref()));
    let mut notes = Vec::new();
    for (name, place) in outside::find(program, &repairer.sources) {
        notes.push(format!(
            "{place} names {name}: check that it reaches nothing outside its folder"
        ));
    }
    Ok(ProgramGrade {
        program: program.name.clone(),
        outcome,
        repairs: repairer.repairs,
        items,
        warnings,
        notes,
        has_answers: false,
    })
}

fn test_files(scratch: &Scratch) -> Vec<&'static str> {
    let hidden = format!("{}/tests/{HIDDEN}.rs", scratch.program.name);
    if scratch.handout.hidden.contains_key(&hidden) {
        vec![VISIBLE, HIDDEN]
    } else {
        vec![VISIBLE]
    }
}

fn compile_tests(scratch: &Scratch) -> Result<Compiled> {
    let files = test_files(scratch);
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
fn list_items(scratch: &Scratch) -> Result<Vec<ItemGrade>> {
    let mut items = Vec::new();
    for (name, &out_of) in &scratch.program.rubric.points {
        items.push(ItemGrade {
            name: name.clone(),
            out_of,
            tests: Vec::new(),
        });
    }
    for file in test_files(scratch) {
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
    scratch: &Scratch,
    repairer: &Repairer,
    offense: Option<&Offense>,
    seconds: u64,
) -> Result<Vec<ItemGrade>> {
    scratch.remove_test_sources()?;
    let run = |test: &TestResult| {
        let file = if test.is_hidden { HIDDEN } else { VISIBLE };
        testing::run(&test.name, |args| scratch.run_tests(file, args, seconds))
    };

    let mut items = Vec::new();
    for mut item in list_items(scratch)? {
        if let Some(why) = why_it_earns_nothing(&item.name, repairer, offense) {
            blame::forfeit(&mut item, &why);
        } else {
            let outcomes: Vec<Option<testing::Failure>> =
                item.tests.par_iter().map(run).collect::<Result<_>>()?;
            let blame = Blame {
                program: scratch.program,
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
fn all_failed(scratch: &Scratch, why: &str) -> Result<Vec<ItemGrade>> {
    let context = "the starter does not build, even with no submission in it";
    let library = scratch.compile_library(&scratch.program.starter)?;
    library.require_done().context(context)?;
    let tests = compile_tests(scratch)?;
    tests.require_done().context(context)?;

    let mut items = list_items(scratch)?;
    for item in &mut items {
        blame::forfeit(item, why);
    }
    Ok(items)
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
    let why = format!("This step relies on `{name}`, at {place}, which the sheet does not allow.");
    items.iter().any(|lost| lost == item).then_some(why)
}

/// The rules of the sheet that no test can check.
fn broken_rules(program: &Program, sources: &Files, offense: Option<&Offense>) -> Vec<String> {
    let mut broken = Vec::new();
    if let Some(Offense { name, place, items }) = offense {
        let cost = match &items[..] {
            [] => "no step relies on it".to_owned(),
            items => format!("no points for {}", items.join(", ")),
        };
        broken.push(format!(
            "the sheet does not allow `{name}`, at {place}: {cost}"
        ));
    }
    for change in signatures::changes(program, sources) {
        if change.kind == signatures::Kind::Bound {
            broken.push(format!("{}: {}", program.name, change.description));
        }
    }
    broken.dedup();
    broken
}
