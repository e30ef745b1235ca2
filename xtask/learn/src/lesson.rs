//! `cargo learn`: the progress so far, and only the next thing to do.

use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use course::text::show;
use course::{Program, Starter, Submission, rules};

use crate::check::Check;
use crate::next::Next;

const BAR_WIDTH: usize = 12;

/// How often `--watch` looks for a change.
const WATCH_INTERVAL: Duration = Duration::from_millis(300);

/// Moves the cursor to the top left, and clears the screen.
const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";

#[derive(clap::Args)]
pub struct Options {
    /// The program to work on [default: the easiest one that is not finished]
    name: Option<String>,
    /// Run again each time you save a file; Ctrl-C stops it
    #[arg(long)]
    watch: bool,
    /// Show a hint for the next step; 2 and 3 give more away
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "1")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..))]
    hint: Option<u8>,
}

/// What one look at the student's work comes to.
struct Lesson {
    text: String,
    is_all_done: bool,
}

pub fn run(starter: &Starter, options: &Options) -> Result<ExitCode> {
    let mut programs = starter.handout.programs(options.name.as_slice())?;
    programs.sort_by_key(|program| program.rubric.difficulty);

    loop {
        let work = read_work(starter, &programs)?;
        let lesson = look_at(starter, &programs, &work, options.hint)?;
        if options.watch && io::stdout().is_terminal() {
            show(CLEAR_SCREEN)?;
        }
        show(&lesson.text)?;
        if lesson.is_all_done {
            return Ok(ExitCode::SUCCESS);
        }
        if !options.watch {
            return Ok(ExitCode::FAILURE);
        }
        show("Waiting for you to save a file. Ctrl-C stops this.\n")?;
        // While an editor saves, a file may be gone for a moment. That is not yet a change.
        while read_work(starter, &programs).map_or(true, |now| now == work) {
            thread::sleep(WATCH_INTERVAL);
        }
    }
}

fn read_work(starter: &Starter, programs: &[Program]) -> Result<Vec<Submission>> {
    let read = |program| Submission::read(&starter.root, program);
    programs.iter().map(read).collect()
}

/// Goes through the programs as far as the first one that is not finished.
fn look_at(
    starter: &Starter,
    programs: &[Program],
    work: &[Submission],
    hint: Option<u8>,
) -> Result<Lesson> {
    let mut text = String::new();
    for (program, submission) in programs.iter().zip(work) {
        let check = Check::run(starter, program)?;
        text += &progress(program, &check);
        let next = Next::find(starter, program, &submission.sources, &check);
        if let Some(next) = &next {
            text += &next.describe(hint);
        } else if let Some(reminder) = starter.unanswered(program) {
            text += &format!("Still to do: {reminder}.\n");
        }
        let mut warnings = rules::warnings(program, &submission.sources);
        warnings.extend(starter.changes_outside(program));
        for warning in warnings {
            text += &format!("Warning: {warning}.\n");
        }
        if next.is_some() {
            return Ok(Lesson {
                text,
                is_all_done: false,
            });
        }
    }
    text += &all_done(starter, programs)?;
    Ok(Lesson {
        text,
        is_all_done: true,
    })
}

/// `life  ████░░░░░░░░  2 of 6 steps, 20 of 100 points`
fn progress(program: &Program, check: &Check) -> String {
    let name = &program.name;
    let steps = check.steps.len();
    let done = check.steps_done();
    let filled = BAR_WIDTH * done / steps;
    let bar = "█".repeat(filled) + &"░".repeat(BAR_WIDTH - filled);
    if check.build.failure.is_some() {
        return format!("{name}  {bar}  no test can run until it compiles\n");
    }
    let points = format!("{} of {} points", check.points(), check.out_of());
    format!("{name}  {bar}  {done} of {steps} steps, {points}\n")
}

fn all_done(starter: &Starter, programs: &[Program]) -> Result<String> {
    let mut text = "\nEvery visible test passes. Well done!\n".to_owned();
    if let [program] = programs {
        let name = &program.name;
        text += &format!("To see it run, follow the example in {name}/TASK.md.\n");
    }
    if programs.len() < starter.handout.programs(&[])?.len() {
        text += "`cargo learn` goes on to the next program.\n";
    }
    Ok(text + "`cargo handin YOUR_ID` packs your work to hand in.\n")
}
