//! A student's `cargo grade`: the points of the visible tests.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use course::text::show;
use course::{ASSIGNMENT, Program, Starter, Submission, rules};
use grader::{Grade, GradeOptions, Grader, ProgramGrade, Settings, report};

const ABOUT_HIDDEN_TESTS: &str = "\
These are the points of the visible tests. Your work is also marked with hidden tests, which
try the same rules on many more inputs and carry up to half of each step's points.
";

/// Show the points that the visible tests give you
#[derive(Parser)]
#[command(bin_name = "cargo grade")]
struct Args {
    #[command(flatten)]
    options: GradeOptions,
}

fn main() -> ExitCode {
    run(&Args::parse().options).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}

fn run(options: &GradeOptions) -> Result<ExitCode> {
    let starter = &Starter::find()?;
    let (mut folders, names) = folders_and_names(starter, options)?;
    let is_own_work = folders.is_empty();
    if is_own_work {
        folders.push(starter.root.clone());
    }
    ensure!(
        folders.len() == 1 || options.gradescope.is_none(),
        "--gradescope takes one submission"
    );
    let programs = starter.handout.programs(&names)?;
    let settings = Settings {
        folder: starter.root.join("target").join("grade"),
        seconds_per_test: options.time_limit,
        confine: None,
    };
    let grader = Grader::new(starter.handout.clone(), &programs, settings)?;

    let mut class = Vec::new();
    for folder in &folders {
        let name = folder.display().to_string();
        let grade = Grade::new(name, grade_work(&grader, &programs, folder));
        match &grade.error {
            Some(error) => eprintln!("error: {}: {error}", grade.name),
            None if is_own_work => show_own_points(starter, &programs, &grade)?,
            None => show(&report::table(&grade))?,
        }
        class.push(grade);
    }
    if is_own_work {
        show_warnings(starter, &programs)?;
    }
    show(ABOUT_HIDDEN_TESTS)?;

    if let Some(path) = &options.gradescope {
        write(path, report::gradescope(&class[0]).as_bytes())?;
    }
    if let Some(path) = &options.csv {
        write(path, &report::csv(&class, &programs)?)?;
    }
    Ok(options.exit_status(&class).into())
}

/// `cargo grade life` means the program, as in `cargo learn life`, and not a folder to grade.
fn folders_and_names(
    starter: &Starter,
    options: &GradeOptions,
) -> Result<(Vec<PathBuf>, Vec<String>)> {
    let programs = starter.handout.programs(&[])?;
    let mut folders = Vec::new();
    let mut names = options.packages.clone();
    for path in &options.submissions {
        match programs
            .iter()
            .find(|program| path == Path::new(&program.name))
        {
            Some(program) => names.push(program.name.clone()),
            None => folders.push(path.clone()),
        }
    }
    Ok((folders, names))
}

/// A program that has not been touched takes just its last line.
fn show_own_points(starter: &Starter, programs: &[Program], grade: &Grade) -> Result<()> {
    let mut last_lines = String::new();
    for (program, program_grade) in programs.iter().zip(&grade.programs) {
        let table = report::program_table(program_grade);
        let (items, last_line) = table.trim_end().rsplit_once('\n').unwrap_or_default();
        if Submission::read(&starter.root, program)?.sources != program.starter {
            show(&format!("\n{}\n{items}\n", program.name))?;
        }
        last_lines += &format!("{last_line}\n");
    }
    Ok(show(&format!("\n{last_lines}\n"))?)
}

fn grade_work(grader: &Grader, programs: &[Program], folder: &Path) -> Result<Vec<ProgramGrade>> {
    ensure!(folder.is_dir(), "there is no such folder");
    let has_work = |program: &Program| folder.join(program.assignment_folder()).is_dir();
    ensure!(
        programs.iter().any(has_work),
        "this is no submission: it has no PROGRAM/{ASSIGNMENT} folder"
    );
    let mut program_grades = Vec::new();
    for program in programs {
        eprintln!("Testing {}...", program.name);
        program_grades.push(grader.grade(program, &Submission::read(folder, program)?)?);
    }
    Ok(program_grades)
}

fn show_warnings(starter: &Starter, programs: &[Program]) -> Result<()> {
    let mut warnings = BTreeSet::new();
    for program in programs {
        let sources = Submission::read(&starter.root, program)?.sources;
        for path in starter.missing_files(program, &sources) {
            warnings.insert(format!(
                "{path} is missing: see `cargo learn {}`",
                program.name
            ));
        }
        warnings.extend(rules::warnings(program, &sources));
        warnings.extend(starter.changes_outside(program));
        warnings.extend(starter.unanswered(program));
    }
    for warning in warnings {
        show(&format!("Warning: {warning}.\n\n"))?;
    }
    Ok(())
}

fn write(path: &Path, contents: &[u8]) -> Result<()> {
    fs::write(path, contents).with_context(|| path.display().to_string())
}
