//! The next thing to do in one program: what, where, why, and the hints for it.

use std::fs;

use course::cargo::{self, LINTS_THAT_MEAN_A_BUG};
use course::files::Files;
use course::source::{self, modules};
use course::testing::Cause;
use course::text::excerpt;
use course::{Place, Program, Starter};

use crate::check::{Check, Step};

/// Enough of a warning to show what it points at.
const WARNING_LINES: usize = 7;

const NOT_UTF8: &str = "\
The compiler reads only UTF-8, and this file has another encoding. In VS Code,
click the encoding in the status bar. In Notepad, it is a choice in Save As.";

pub struct Next<'a> {
    program: &'a Program,
    /// The rubric's item whose hints apply.
    item: &'a str,
    /// What to do.
    task: String,
    place: Option<Place>,
    /// The first failure, or the compiler's first error.
    detail: String,
    is_first_visit: bool,
}

impl<'a> Next<'a> {
    /// `None` if the program is finished. A compiler error comes before any failing test.
    pub fn find(
        starter: &Starter,
        program: &'a Program,
        sources: &Files,
        check: &'a Check,
    ) -> Option<Self> {
        let step = check.first_unfinished()?;
        let mut next = Self {
            program,
            item: &step.name,
            task: step.name.clone(),
            place: None,
            detail: String::new(),
            is_first_visit: *sources == program.starter,
        };
        match &check.build.failure {
            Some(error) => next.explain_error(starter, sources, check, error),
            None => next.explain_failure(sources, check, step),
        }
        Some(next)
    }

    fn explain_error(&mut self, starter: &Starter, sources: &Files, check: &Check, error: &str) {
        let program = self.program;
        for path in modules::in_use(sources) {
            let file = program.place(&path, 1).file;
            let bytes = fs::read(starter.root.join(&file)).unwrap_or_default();
            if String::from_utf8(bytes).is_err() {
                self.task = format!("save {file} as UTF-8");
                self.detail = NOT_UTF8.to_owned();
                return;
            }
        }
        self.task = "make it compile".to_owned();
        self.place = check.build.errors.first().and_then(cargo::place_of);
        self.detail = error.to_owned();
        let function = self
            .place
            .as_ref()
            .and_then(|place| program.function_at(place, sources));
        if let Some(item) = function.and_then(|function| program.rubric.item_of(&function)) {
            self.item = item;
        }
    }

    fn explain_failure(&mut self, sources: &Files, check: &Check, step: &Step) {
        self.place = first_function_of(step, self.program, sources);
        let Some(test) = &step.first_failure else {
            self.detail = "This step has no tests.".to_owned();
            return;
        };
        self.detail = format!("The test {} fails.\n{}", test.name, test.failure.text);
        if let Cause::NotWritten(place) | Cause::Panicked(place) = &test.failure.cause {
            if let Some(function) = self.program.function_at(place, sources) {
                self.place = Some(place.clone());
                if matches!(test.failure.cause, Cause::NotWritten(_)) {
                    let name = function.full_name();
                    self.detail =
                        format!("`{name}` is not written yet: there is a todo!() at {place}");
                }
            }
        }
        let mut warnings = check.build.warnings.iter();
        if let Some(warning) = warnings.find(|w| LINTS_THAT_MEAN_A_BUG.contains(&cargo::code_of(w)))
        {
            let text = cargo::text_of(warning);
            let start: Vec<&str> = text.lines().take(WARNING_LINES).collect();
            self.detail += &format!("\n\nThis may be why:\n{}", start.join("\n"));
        }
    }

    /// With a hint, that takes the place of the failure.
    pub fn describe(&self, hint: Option<u8>) -> String {
        let name = &self.program.name;
        let mut text = match &self.place {
            Some(place) => format!("Next: {}, at {place}\n\n", self.task),
            None => format!("Next: {}\n\n", self.task),
        };
        if let Some(number) = hint {
            return text + &self.hint(number.into());
        }
        text += &excerpt(&self.detail, "");
        if self.is_first_visit {
            text += &format!("\nRead {name}/TASK.md first: it has the rules.\n");
        }
        text + &format!("\nStuck? cargo learn {name} --hint\n")
    }

    fn hint(&self, number: usize) -> String {
        let name = &self.program.name;
        let hints = self.program.rubric.step(self.item).hints;
        let count = hints.len();
        let number = number.min(count);
        if number == 0 {
            return format!("This step has no hints. See {name}/TASK.md.\n");
        }
        let hint = hints[number - 1].trim();
        let text = format!("Hint {number} of {count} for {}:\n{hint}\n\n", self.item);
        if number < count {
            text + &format!("Still stuck? cargo learn {name} --hint {}\n", number + 1)
        } else {
            text + &format!("That was the last hint. {name}/TASK.md lists the usual mistakes.\n")
        }
    }
}

/// A wrong result points at no line, so this gives that of the step's first function.
fn first_function_of(step: &Step, program: &Program, sources: &Files) -> Option<Place> {
    for name in program.rubric.step(&step.name).functions {
        for path in modules::in_use(sources) {
            let functions = source::functions(&sources[&path]);
            if let Some(function) = functions.iter().find(|found| found.is_called(&name)) {
                return Some(program.place(&path, function.line));
            }
        }
    }
    None
}
