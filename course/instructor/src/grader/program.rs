//! Grading one program of one submission, from its files to its points.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};
use course::files::Files;
use course::forbidden::{self, Offense};
use course::{Program, outside, signatures, testing};
use rayon::prelude::*;

use super::build::scratch::{Compiled, Scratch, TestRun};
use super::causes::StepCode;
use super::doubt::{self, Evidence};
use super::repair::{self, Repairer};
use super::results::{ItemGrade, Outcome, ProgramGrade, RepairKind, TestResult};

/// The files of graded tests, in a program's `tests/`.
const VISIBLE: &str = "assignment";
const HIDDEN: &str = "hidden";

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
        Outcome::Tested => run_tests(scratch, &mut repairer, offense.as_ref(), seconds)?,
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
        unstable: repairer.unstable,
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
            ..ItemGrade::default()
        });
    }
    for file in test_files(scratch) {
        for name in scratch.list_tests(file)? {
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
    repairer: &mut Repairer,
    offense: Option<&Offense>,
    seconds: u64,
) -> Result<Vec<ItemGrade>> {
    scratch.remove_test_sources()?;
    let mut items = list_items(scratch)?;
    let mut evidence = Vec::new();
    for item in &mut items {
        let run = |test: &TestResult| {
            let file = if test.is_hidden { HIDDEN } else { VISIBLE };
            scratch.run_test(file, &test.name, seconds)
        };
        let runs: Vec<TestRun> = item.tests.par_iter().map(run).collect::<Result<_>>()?;
        let mut shown = record(item, &runs, scratch.program, repairer);
        if shown.fails {
            repairer.withdraw_fixes(&item.name);
        }
        // Its tests were run all the same, since they show whether other steps can rely on it.
        if let Some(why) = why_it_earns_nothing(&item.name, repairer, offense) {
            item.forfeit(&format!("{why}."));
            item.cause = Some(why);
            shown.is_judged = false;
        }
        evidence.push(shown);
    }
    doubt::find_roots(&mut items, &evidence);
    Ok(items)
}

/// Notes how each test of an item went.
fn record(
    item: &mut ItemGrade,
    runs: &[TestRun],
    program: &Program,
    repairer: &Repairer,
) -> Evidence {
    let code = StepCode::new(program, repairer, &item.name);
    let mut relies_on: BTreeSet<String> =
        program.rubric.step(&item.name).needs.into_iter().collect();
    let mut failures = Vec::new();
    for (test, run) in item.tests.iter_mut().zip(runs) {
        if let Some(failure) = &run.failure {
            code.record(failure, test);
            failures.push(failure);
            relies_on.extend(run.steps.clone());
        }
    }
    let fails = !failures.is_empty();
    if fails {
        item.cause = Some(code.cause(&failures));
    }
    Evidence {
        fails,
        is_judged: fails && code.is_written(&failures),
        relies_on,
    }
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
        item.forfeit(why);
    }
    Ok(items)
}

fn why_it_earns_nothing(
    item: &str,
    repairer: &Repairer,
    offense: Option<&Offense>,
) -> Option<String> {
    let mut repairs = repairer.repairs.iter();
    let fix = repairs
        .find(|repair| repair.kind == RepairKind::Fixed && repair.step.as_deref() == Some(item));
    if let Some(fix) = fix {
        return Some(fix.action.clone());
    }
    let Offense { name, place, items } = offense?;
    let why = format!("The step {item} uses `{name}`, at {place}, which the sheet does not allow");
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
