//! `cargo solution`: one step of a reference solution, and nothing of the others.

mod excerpt;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use course::text::show;
use starter::{Kit, handout};

/// Show our code for one step, with the helpers and fields that it uses
#[derive(Parser)]
#[command(bin_name = "cargo solution")]
struct Options {
    /// The program, such as life
    name: String,
    /// The step, as `cargo learn` calls it
    step: String,
}

fn main() -> ExitCode {
    let options = Options::parse();
    let shown = solution(&options.name, &options.step).and_then(|text| Ok(show(&text)?));
    if let Err(error) = shown {
        eprintln!("error: {error:#}");
        return ExitCode::from(2);
    }
    ExitCode::SUCCESS
}

fn solution(name: &str, step: &str) -> Result<String> {
    let kit = Kit::find()?;
    let names = kit.assignments(&[name.to_owned()])?;
    let program = handout::for_grading(&kit, &names)?
        .programs(&names)?
        .remove(0);
    program.rubric.check_step(step)?;
    Ok(excerpt::of_step(
        step,
        &program,
        &program.read_sources(&kit.root)?,
    ))
}

#[cfg(test)]
mod tests {
    use course::source;

    use super::*;

    fn functions(name: &str, step: &str) -> Vec<String> {
        let text = solution(name, step).unwrap();
        assert!(source::parse(&text).is_ok(), "{text}");
        let functions = source::functions(&text);
        functions.iter().map(|found| found.full_name()).collect()
    }

    #[test]
    fn step_has_its_functions_and_helpers_but_none_of_another_step() {
        assert_eq!(functions("life", "neighbors"), ["Board::neighbors", "wrap"]);
        assert_eq!(functions("life", "step"), ["Board::step"]);
        assert_eq!(
            functions("balloon-pop", "pop"),
            ["Board::pop", "Board::cluster"]
        );
        assert_eq!(
            functions("line-search", "into_iter"),
            ["IntoIter::next", "List::into_iter"]
        );
    }

    #[test]
    fn only_the_fields_that_it_uses_are_shown() {
        let text = solution("balloon-pop", "balloon").unwrap();
        assert!(text.contains("now: State") && text.contains("balloons: Grid<"));
        assert!(!text.contains("before_each_pop") && !text.contains("score"));
    }

    #[test]
    fn unknown_step_gets_a_list_of_them() {
        let error = solution("life", "nonesuch").unwrap_err().to_string();
        assert!(error.contains("there are: board, "), "{error}");
    }
}
