//! One look at a program: the progress so far, and only the next thing to do.

use std::process::ExitCode;

use anyhow::Result;
use course::Program;
use course::files::Files;
use course::text::printable;

use crate::check::{AfterTimeout, Check};
use crate::homework::Homework;
use crate::next::Next;
use crate::{errors, finish, screen, warnings};

const BAR_WIDTH: usize = 12;

/// More would crowd out the thing to do.
const MAX_WARNINGS: usize = 2;

pub struct Lesson {
    pub program: Program,
    /// The step that the student has asked for.
    pub chosen: Option<String>,
    check: Check,
    stage: Stage,
    /// The step whose hints are given where the thing to do belongs to none.
    likely_step: Option<String>,
    warnings: Vec<String>,
    is_first_visit: bool,
    /// Lines about other programs.
    others: String,
}

enum Stage {
    Working(Next),
    Finished(String),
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
    /// It is about the `chosen` step, or else about the first that is not done.
    pub fn new(homework: &Homework, program: &Program, chosen: Option<&str>) -> Result<Self> {
        let sources = program.read_sources(&homework.root)?;
        let after_timeout = if chosen.is_some() {
            AfterTimeout::GoOn
        } else {
            AfterTimeout::Stop
        };
        let check = Check::run(homework, program, &sources, after_timeout)?;
        let mut warnings = warnings::find(homework, program, &sources, &check);
        let chosen_step = check.steps.iter().find(|step| Some(&*step.name) == chosen);

        let stage = if let Some(path) = homework.missing_files(program, &sources).first() {
            Stage::Working(Next::for_missing_file(path))
        } else if let Some(failure) = &check.build.failure {
            // The warnings can wait, and one of them may only repeat the cause of this error.
            warnings.clear();
            Stage::Working(errors::next(homework, program, &sources, &check, failure))
        } else if let Some(step) = chosen_step.or(check.first_unfinished()) {
            Stage::Working(Next::for_step(step, program, &sources, &check))
        } else if let Some(change) = check.changed_signatures.first() {
            warnings.clear();
            Stage::Working(Next::for_signature(change, program))
        } else {
            warnings.extend(homework.unanswered(program));
            Stage::Finished(finish::text(homework, program, &check)?)
        };
        Ok(Self {
            program: program.clone(),
            chosen: chosen.map(String::from),
            check,
            stage,
            likely_step: last_step_begun(program, &sources),
            warnings,
            is_first_visit: sources == program.starter,
            others: String::new(),
        })
    }

    pub fn is_finished(&self) -> bool {
        match self.stage {
            Stage::Finished(_) => true,
            Stage::Working(_) => self.chosen.is_some() && self.check.is_all_done(),
        }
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

    /// An error outside any function names no step. It most likely comes from work on the step of
    /// the lesson before.
    pub fn follow(&mut self, earlier: &Self) {
        if earlier.program.name == self.program.name {
            self.likely_step = earlier
                .step_for_hints()
                .cloned()
                .or(self.likely_step.take());
        }
    }

    pub fn hints(&self) -> Vec<String> {
        let step = self
            .step_for_hints()
            .map(|name| self.program.rubric.step(name));
        step.unwrap_or_default().hints
    }

    /// Nothing is cut to fit a screen. If there is too much, its end has the cure and stays in view,
    /// and the first line of the error is repeated there.
    pub fn show(&self, view: View, controls: Controls) -> String {
        let top = format!("{}{}", self.others, self.progress());
        let warnings = self.warnings();
        let last_lines = match controls {
            Controls::Commands => self.command_for_more(view),
            Controls::Keys => self.keys(view),
        };
        let mut reminder = String::new();
        let middle = match (&self.stage, view) {
            (_, View::Steps) => format!("\n{}", self.check.table()),
            (Stage::Finished(finish), _) => finish.clone(),
            (Stage::Working(next), View::Hint(number)) => heading(next) + &self.hint(number),
            (Stage::Working(next), View::Next) => {
                let explanation = self.explanation(next);
                // Only the lines above the error may scroll away unnoticed.
                if screen::is_too_tall(&format!("{explanation}{warnings}{last_lines}")) {
                    let first_line = next.detail.lines().next().unwrap_or_default();
                    reminder = format!("It begins above: {}\n", printable(first_line));
                }
                heading(next) + &explanation
            }
        };
        format!("{top}{middle}{warnings}{reminder}{last_lines}")
    }

    fn step_for_hints(&self) -> Option<&String> {
        let Stage::Working(next) = &self.stage else {
            return None;
        };
        let step = self.chosen.as_ref().or(next.step.as_ref());
        step.or(self.likely_step.as_ref())
    }

    fn explanation(&self, next: &Next) -> String {
        let mut text = String::new();
        for line in next.detail.lines() {
            text += &format!("{}\n", printable(line));
        }
        if let Some(advice) = &next.advice {
            text += &format!("\n{advice}\n");
        }
        if self.is_first_visit {
            text += &format!(
                "\nRead {}/TASK.md first: it has the rules.\n",
                self.program.name
            );
        }
        text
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
            return match check.build.errors.len() {
                0 | 1 => format!("{name}  {bar}  no test can run until it compiles\n"),
                errors => {
                    format!("{name}  {bar}  {errors} compile errors, and this is the first\n")
                }
            };
        }
        let points = format!("{} of {} points", check.points(), check.out_of());
        let at_least = if check.is_complete() { "" } else { "at least " };
        format!("{name}  {bar}  {done} of {steps} steps, {at_least}{points}\n")
    }

    fn hint(&self, number: usize) -> String {
        let hints = self.hints();
        let count = hints.len();
        let number = number.min(count);
        let sheet = format!("{}/TASK.md", self.program.name);
        let Some(subject) = self.step_for_hints().filter(|_| count > 0) else {
            return format!("There are no hints for this. See {sheet}.\n");
        };
        let hint = hints[number - 1].trim();
        let mut text = format!("Hint {number} of {count} for {subject}:\n{hint}\n");
        if self.check.build.failure.is_some() {
            text += "\nThe hints are about the step, and not about the compiler's error.\n";
        }
        if number == count {
            text += &format!(
                "\nThat was the last hint. {sheet} lists the usual mistakes.\n\
                 In a class, now is the time to ask. If you made this starter yourself, go back\n\
                 to the full project's folder. There, this command shows just this step:\n\n\
                 cargo solution {} {subject}\n",
                self.program.name
            );
        }
        text
    }

    fn warnings(&self) -> String {
        let mut text = String::new();
        for warning in self.warnings.iter().take(MAX_WARNINGS) {
            text += &warnings::line(warning);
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
        let mut name = self.program.name.clone();
        if let Some(step) = &self.chosen {
            name += &format!(" {step}");
        } else if self.is_finished() {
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
        }
        if !self.hints().is_empty() {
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

/// The last step with a stub that is gone, or else the first. This reads plain text, since the files
/// may not parse.
fn last_step_begun(program: &Program, sources: &Files) -> Option<String> {
    let mut begun = Vec::new();
    for function in &program.functions {
        let stub = function.stub.as_deref().unwrap_or_default();
        if !sources.values().any(|text| text.contains(stub)) {
            begun.extend(program.step_of(function));
        }
    }
    let mut steps = program.rubric.points.keys();
    let last = steps.clone().rfind(|step| begun.contains(&step.as_str()));
    last.or(steps.next()).cloned()
}
