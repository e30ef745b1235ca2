//! The whole homework: read a file into the linked list, and look up its lines.
//!
//! Its one argument is the file to read.

use std::env;
use std::error::Error;
use std::io;
use std::process::ExitCode;

use line_search::assignment::List;
use shared::{ask, read_file};

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

/// `Box<dyn Error>` holds any kind of error, so `?` works on all of them, and on a `String` too.
fn run() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = env::args().skip(1).collect();
    if args.len() != 1 {
        return Err("name one text file to search".into());
    }
    let text = read_file(&args[0])?;
    let lines = text.lines().map(|line| line.trim().to_owned()).collect();
    Ok(search(lines)?)
}

/// Answers queries until the user quits, and then frees the list.
fn search(mut lines: List<String>) -> io::Result<()> {
    println!("Read {}", describe_count(lines.len()));

    while let Some(query) = ask("Enter text to search ('quit' to quit): ")? {
        if query == "quit" {
            break;
        }
        match lines.position(|line| *line == query) {
            Some(number) => println!("Found '{query}' at line {number}."),
            None => println!("'{query}' not found."),
        }
    }

    let mut deleted = 0;
    while lines.pop_front().is_some() {
        deleted += 1;
    }
    println!("Deleted {}. Goodbye.", describe_count(deleted));
    Ok(())
}

fn describe_count(count: usize) -> String {
    let noun = if count == 1 { "line" } else { "lines" };
    format!("{count} {noun}")
}
