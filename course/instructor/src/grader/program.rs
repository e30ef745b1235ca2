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
use super::results::{Outcome, ProgramGrade, RepairKind, StepGrade, TestResult};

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
    let steps = match &outcome {
        Outcome::Tested => run_tests(scratch, &mut repairer, offense.as_ref(), seconds)?,
        Outcome::NotHandedIn => all_failed(scratch, "not handed in")?,
        Outcome::DoesNotBuild(why) => all_failed(scratch, why)?,
    };
    let mut warnings: Vec<_> = repairer.warnings.into_iter().collect();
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
        steps,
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

/// The rubric's steps with their tests, none of which has been run.
fn list_steps(scratch: &Scratch) -> Result<Vec<StepGrade>> {
    let mut steps = Vec::new();
    for (name, &out_of) in &scratch.program.rubric.points {
        steps.push(StepGrade {
            name: name.clone(),
            out_of,
            ..StepGrade::default()
        });
    }
    for file in test_files(scratch) {
        for name in scratch.list_tests(file)? {
            let module = testing::step_of(&name);
            let Some(step) = steps.iter_mut().find(|step| Some(&*step.name) == module) else {
                bail!("the test {name} of {file}.rs is in no module that the rubric lists");
            };
            step.tests.push(TestResult::new(name, file == HIDDEN));
        }
    }
    for step in &steps {
        let name = &step.name;
        ensure!(!step.tests.is_empty(), "the step {name} has no tests");
    }
    Ok(steps)
}

fn run_tests(
    scratch: &Scratch,
    repairer: &mut Repairer,
    offense: Option<&Offense>,
    seconds: u64,
) -> Result<Vec<StepGrade>> {
    scratch.remove_test_sources()?;
    let mut steps = list_steps(scratch)?;
    let mut evidence = Vec::new();
    for step in &mut steps {
        let run = |test: &TestResult| {
            let file = if test.is_hidden { HIDDEN } else { VISIBLE };
            scratch.run_test(file, &test.name, seconds)
        };
        let runs: Vec<TestRun> = step.tests.par_iter().map(run).collect::<Result<_>>()?;
        let mut shown = record(step, &runs, scratch.program, repairer);
        if shown.fails {
            repairer.withdraw_fixes(&step.name);
        }
        // Its tests were run all the same, since they show whether other steps can rely on it.
        if let Some(why) = why_it_earns_nothing(&step.name, repairer, offense) {
            step.forfeit(&format!("{why}."));
            step.cause = Some(why);
            shown.is_judged = false;
        }
        evidence.push(shown);
    }
    doubt::find_roots(&mut steps, &evidence);
    Ok(steps)
}

/// Notes how each test of a step went.
fn record(
    step: &mut StepGrade,
    runs: &[TestRun],
    program: &Program,
    repairer: &Repairer,
) -> Evidence {
    let code = StepCode::new(program, repairer, &step.name);
    let mut relies_on: BTreeSet<String> =
        program.rubric.step(&step.name).needs.into_iter().collect();
    let mut failures = Vec::new();
    for (test, run) in step.tests.iter_mut().zip(runs) {
        if let Some(failure) = &run.failure {
            code.record(failure, test);
            failures.push(failure);
            relies_on.extend(run.steps.clone());
        }
    }
    let fails = !failures.is_empty();
    if fails {
        step.cause = Some(code.cause(&failures));
    }
    Evidence {
        fails,
        is_judged: fails && code.is_written(&failures),
        relies_on,
    }
}

/// A report lists every test even if none could run. The starter is sure to compile, so its
/// test programs are asked.
fn all_failed(scratch: &Scratch, why: &str) -> Result<Vec<StepGrade>> {
    let context = "the starter does not build, even with no submission in it";
    let library = scratch.compile_library(&scratch.program.starter)?;
    library.require_done().context(context)?;
    let tests = compile_tests(scratch)?;
    tests.require_done().context(context)?;

    let mut steps = list_steps(scratch)?;
    for step in &mut steps {
        step.forfeit(why);
    }
    Ok(steps)
}

fn why_it_earns_nothing(
    step: &str,
    repairer: &Repairer,
    offense: Option<&Offense>,
) -> Option<String> {
    let mut repairs = repairer.repairs.iter();
    let fix = repairs
        .find(|repair| repair.kind == RepairKind::Fixed && repair.step.as_deref() == Some(step));
    if let Some(fix) = fix {
        return Some(fix.action.clone());
    }
    let Offense { name, place, steps } = offense?;
    let why = format!("The step {step} uses `{name}`, at {place}, which the sheet does not allow");
    steps.iter().any(|lost| lost == step).then_some(why)
}

/// The rules of the sheet that no test can check.
fn broken_rules(program: &Program, sources: &Files, offense: Option<&Offense>) -> Vec<String> {
    let mut broken = Vec::new();
    if let Some(Offense { name, place, steps }) = offense {
        let cost = match &steps[..] {
            [] => "no step relies on it".to_owned(),
            steps => format!("no points for {}", steps.join(", ")),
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
