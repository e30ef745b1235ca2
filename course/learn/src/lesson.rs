//! One look at a program: the progress so far, and only the next thing to do.

use std::process::ExitCode;

use anyhow::Result;
use course::Program;
use course::text::excerpt;

use crate::check::{AfterTimeout, Check};
use crate::homework::Homework;
use crate::next::Next;
use crate::screen::{Keep, Screen};
use crate::{errors, finish, warnings};

const BAR_WIDTH: usize = 12;

/// More would crowd out the thing to do.
const MAX_WARNINGS: usize = 2;

const HINT_FOR_ANY_ERROR: &str = "\
Look at the line that the error points to, and at the one before it. A name that
cannot be found may need a `use` line: TASK.md says where each name comes from.
A missing bracket may be reported far away, so think of what you changed last.
To start a file over, type `cargo learn --reset FILE`. It keeps a copy.";

pub struct Lesson {
    pub program: Program,
    check: Check,
    stage: Stage,
    warnings: Vec<String>,
    is_first_visit: bool,
    /// Lines about other programs.
    others: String,
}

enum Stage {
    Working(Next),
    Finished { advice: String, what_next: String },
}

/// What to show of a lesson.
#[derive(Clone, Copy)]
pub enum View {
    Next,
    /// Counted from 1.
    Hint(usize),
    Steps,
}

/// How the student asks for more.
#[derive(Clone, Copy)]
pub enum Controls {
    Commands,
    Keys,
}

impl Lesson {
    pub fn new(homework: &Homework, program: &Program) -> Result<Self> {
        let sources = program.read_sources(&homework.root)?;
        let check = Check::run(homework, program, &sources, AfterTimeout::Stop)?;
        let mut warnings = warnings::find(homework, program, &sources);

        let stage = if let Some(path) = homework.missing_files(program, &sources).first() {
            Stage::Working(Next::for_missing_file(path))
        } else if let Some(failure) = &check.build.failure {
            // The warnings can wait, and one of them may only repeat the cause of this error.
            warnings.clear();
            Stage::Working(errors::next(homework, program, &sources, &check, failure))
        } else if let Some(step) = check.first_unfinished() {
            Stage::Working(Next::for_step(step, program, &sources, &check))
        } else {
            warnings.extend(homework.unanswered(program));
            Stage::Finished {
                advice: finish::advice(homework, program, &check)?,
                what_next: finish::what_comes_next(homework, program),
            }
        };
        Ok(Self {
            program: program.clone(),
            check,
            stage,
            warnings,
            is_first_visit: sources == program.starter,
            others: String::new(),
        })
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.stage, Stage::Finished { .. })
    }

    pub fn exit_code(&self) -> ExitCode {
        ExitCode::from(if self.is_finished() { 0 } else { 1 })
    }

    /// Puts the programs that were passed over, because they are finished, above this one.
    pub fn mention(&mut self, finished: &[Self]) {
        for lesson in finished {
            self.others += &lesson.progress();
        }
        if let Some(Self { program, .. }) = finished.first() {
            let name = &program.name;
            self.others += &format!("Done! `cargo learn {name}` says what comes after it.\n\n");
        }
    }

    pub fn hints(&self) -> Vec<String> {
        let Stage::Working(next) = &self.stage else {
            return Vec::new();
        };
        let mut hints = Vec::new();
        if self.check.build.failure.is_some() {
            hints.push(HINT_FOR_ANY_ERROR.to_owned());
        }
        if let Some(item) = &next.item {
            hints.extend(self.program.rubric.step(item).hints);
        }
        hints
    }

    pub fn show(&self, view: View, controls: Controls) -> String {
        let mut screen = Screen {
            top: format!("{}{}", self.others, self.progress()),
            middle: String::new(),
            bottom: self.warnings(),
            keep: Keep::Start,
            command_for_all: format!("`cargo test -p {}`", self.program.name),
        };
        match (&self.stage, view) {
            (_, View::Steps) => screen.middle = format!("\n{}", self.check.table()),
            (Stage::Finished { advice, what_next }, _) => {
                screen.top += "Every visible test passes. Well done!\n\n";
                screen.middle = advice.clone();
                screen.command_for_all = "clippy itself".to_owned();
                screen.bottom += &format!("\n{what_next}");
            }
            (Stage::Working(next), View::Hint(number)) => {
                screen.top += &heading(next);
                screen.middle = self.hint(next, number);
            }
            (Stage::Working(next), View::Next) => {
                screen.top += &heading(next);
                screen.middle = excerpt(&next.detail, "");
                screen.keep = next.keep;
                if self.is_first_visit {
                    let name = &self.program.name;
                    screen.bottom += &format!("\nRead {name}/TASK.md first: it has the rules.\n");
                }
            }
        }
        screen.bottom += &match controls {
            Controls::Commands => self.command_for_more(view),
            Controls::Keys => self.keys(view),
        };
        screen.fitted()
    }

    /// `life  ████░░░░░░░░  2 of 6 steps, 20 of 100 points`
    fn progress(&self) -> String {
        let name = &self.program.name;
        let check = &self.check;
        let steps = check.steps.len();
        let done = check.steps_done();
        let filled = BAR_WIDTH * done / steps;
        let bar = "█".repeat(filled) + &"░".repeat(BAR_WIDTH - filled);
        if check.build.failure.is_some() {
            return format!("{name}  {bar}  no test can run until it compiles\n");
        }
        let points = format!("{} of {} points", check.points(), check.out_of());
        let at_least = if check.is_complete() { "" } else { "at least " };
        format!("{name}  {bar}  {done} of {steps} steps, {at_least}{points}\n")
    }

    fn hint(&self, next: &Next, number: usize) -> String {
        let hints = self.hints();
        let count = hints.len();
        let number = number.min(count);
        let sheet = format!("{}/TASK.md", self.program.name);
        if number == 0 {
            return format!("This step has no hints. See {sheet}.\n");
        }
        let subject = next.item.as_deref().unwrap_or("this error");
        let hint = hints[number - 1].trim();
        let mut text = format!("Hint {number} of {count} for {subject}:\n{hint}\n");
        if number == count {
            text += &format!("\nThat was the last hint. {sheet} lists the usual mistakes.\n");
        }
        text
    }

    fn warnings(&self) -> String {
        let mut text = String::new();
        for warning in self.warnings.iter().take(MAX_WARNINGS) {
            text += &format!("Warning: {warning}.\n");
        }
        if self.warnings.len() > MAX_WARNINGS {
            text += &format!(
                "`cargo grade` shows all {} warnings.\n",
                self.warnings.len()
            );
        }
        if text.is_empty() {
            text
        } else {
            format!("\n{text}")
        }
    }

    fn command_for_more(&self, view: View) -> String {
        let name = &self.program.name;
        if self.is_finished() {
            return "`cargo learn` goes on to any program that is left.\n".to_owned();
        }
        match view {
            View::Hint(number) if number >= self.hints().len() => String::new(),
            View::Hint(number) => {
                format!("\nStill stuck? cargo learn {name} --hint {}\n", number + 1)
            }
            View::Next | View::Steps => format!("\nStuck? cargo learn {name} --hint\n"),
        }
    }

    fn keys(&self, view: View) -> String {
        let mut keys = Vec::new();
        if self.is_finished() {
            keys.push("n next program");
        } else {
            keys.push(match view {
                View::Hint(number) if number >= self.hints().len() => "h back",
                View::Hint(_) => "h next hint",
                View::Next | View::Steps => "h hint",
            });
        }
        keys.push(if let View::Steps = view {
            "l back"
        } else {
            "l list the steps"
        });
        format!("\nSave a file, or press:  {}   q quit\n", keys.join("   "))
    }
}

fn heading(next: &Next) -> String {
    match &next.place {
        Some(place) => format!("Next: {}, at {place}\n\n", next.task),
        None => format!("Next: {}\n\n", next.task),
    }
}
