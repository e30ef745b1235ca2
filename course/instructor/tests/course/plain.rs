//! The four plain programs do what their sheets show, and refuse bad input.

use std::fs;
use std::path::Path;

use crate::shell::{ROOT, shell};

/// The output of a script that is run in the workspace, ending with its exit status.
fn run(script: &str) -> String {
    let mut shell = shell(&format!("{script}; echo status $?"), Path::new(ROOT));
    String::from_utf8(shell.output().unwrap().stdout).unwrap()
}

fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Types the answers of a sheet's example run, and compares what is printed with the rest of it.
fn assert_example_run(program: &str, arguments: &str) {
    let sheet = fs::read_to_string(Path::new(ROOT).join(program).join("TASK.md")).unwrap();
    assert!(sheet.contains(&format!("`cargo run -p {program} -- {arguments}`")));
    let (_, section) = sheet.split_once("## An example run").unwrap();
    let example = section.split("```").nth(1).unwrap();

    let mut typed = String::new();
    let mut shown = String::new();
    for line in example.lines().skip(1) {
        match line.split_once("): ") {
            Some((prompt, answer)) => {
                typed += &format!("{answer}\n");
                shown += &format!("{prompt}):\n");
            }
            None => shown += &format!("{line}\n"),
        }
    }
    let output = run(&format!("printf '{typed}' | plain-{program} {arguments}"));
    assert!(words(&output).starts_with(&words(&shown)), "{output}");
    assert!(output.ends_with("status 0\n"), "{output}");
}

#[test]
fn example_runs_are_as_the_sheets_show() {
    assert_example_run("balloon-pop", "balloon-pop/example.txt");
    assert_example_run("line-search", "line-search/example.txt");
    assert_example_run("life", "extrovert life/example.txt");
}

#[test]
fn smallest_puzzle_is_solved_by_going_around() {
    let output = run("yes 'u\nl\nd\nr' | head -n 24 | plain-sliding-puzzle 2");
    assert!(output.contains("1\t2\n3\t\nNice Job!"), "{output}");
}

#[test]
fn life_prints_eleven_generations_to_a_pipe() {
    let output = run("plain-life classic");
    assert_eq!(output.matches("Generation ").count(), 11);
}

#[test]
fn bad_input_is_an_error_that_names_the_cause() {
    for (command, cause) in [
        ("plain-balloon-pop LICENSE", "two numbers"),
        ("plain-life chess", "there is no game"),
        ("plain-life classic life/example.txt", "line 3"),
        ("plain-line-search", "name one text file"),
        ("plain-line-search missing.txt", "missing.txt"),
        ("plain-sliding-puzzle 1", "2 to 100"),
    ] {
        let output = run(command);
        let is_error = output.starts_with("error: ") && output.ends_with("status 2\n");
        assert!(is_error && output.contains(cause), "{command}: {output}");
    }
}
