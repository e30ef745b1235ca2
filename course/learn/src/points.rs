//! A student's `cargo grade`: the points that `cargo learn` counts, as a table.

use std::collections::BTreeSet;
use std::process::ExitCode;

use anyhow::Result;
use course::{Program, round_down};

use crate::check::{AfterTimeout, Check};
use crate::homework::Homework;
use crate::screen::show;
use crate::warnings;

const ABOUT_HIDDEN_TESTS: &str = "\
These are the points of the visible tests. Your work is also marked with hidden
tests, which try the same rules on many more inputs. They carry up to half of
each step's points.
";

#[derive(clap::Args)]
pub struct Options {
    /// The same as -p
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// Grade this program only; may be given many times
    #[arg(short, long = "package", value_name = "NAME")]
    packages: Vec<String>,
    /// Exit with status 1 if the total is below this
    #[arg(
        long,
        value_name = "POINTS",
        default_value_t = 0.0,
        hide_default_value = true
    )]
    fail_under: f64,
}

pub fn run(homework: &Homework, options: &Options) -> Result<ExitCode> {
    let names = [options.names.clone(), options.packages.clone()].concat();
    let programs = homework.handout.programs(&names)?;
    let total = show_points(homework, &programs)?;
    show(ABOUT_HIDDEN_TESTS)?;
    let is_enough = total >= options.fail_under;
    Ok(ExitCode::from(if is_enough { 0 } else { 1 }))
}

/// Shows a table for each program that is begun, a line such as `life: 85/100` for every one, and
/// then the warnings. Gives the total.
pub fn show_points(homework: &Homework, programs: &[Program]) -> Result<f64> {
    let mut total = 0.0;
    let mut last_lines = String::new();
    let mut all_warnings = BTreeSet::new();
    for program in programs {
        let name = &program.name;
        eprintln!("Testing {name}...");
        let sources = program.read_sources(&homework.root)?;
        let check = Check::run(homework, program, &sources, AfterTimeout::GoOn)?;
        if check.build.failure.is_some() {
            all_warnings.insert(format!("{name} does not compile: see `cargo learn {name}`"));
        } else if sources != program.starter {
            show(&format!("\n{name}\n{}", check.table()))?;
        }
        total += check.points();
        last_lines += &format!("{name}: {}/{}\n", check.points(), check.out_of());
        all_warnings.extend(warnings::find(homework, program, &sources, &check));
        if sources != program.starter {
            all_warnings.extend(homework.unanswered(program));
        }
    }
    show(&format!("\n{last_lines}\n"))?;
    for warning in all_warnings {
        show(&(warnings::line(&warning) + "\n"))?;
    }
    Ok(round_down(total))
}
