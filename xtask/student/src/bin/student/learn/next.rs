//! The next thing to do in one program: what, where, why, and the hints for it.

use marking::report::excerpt;
use marking::{ItemMarks, Marker, Marks, Outcome, Program, Submission, source};

/// Enough of a warning to show what it points at.
const WARNING_LINES: usize = 7;

pub struct Next<'a> {
    program: &'a Program,
    /// The rubric's item whose hints apply.
    item: &'a str,
    /// What to do.
    task: String,
    /// As `FILE:LINE`.
    place: Option<String>,
    /// The first failure, or the compiler's first error.
    detail: String,
    is_first_visit: bool,
}

impl<'a> Next<'a> {
    /// `None` if the program is finished. A compiler error comes before any failing test.
    pub fn find(program: &'a Program, submission: &Submission, marks: &'a Marks) -> Option<Self> {
        let unfinished = marks.first_unfinished();
        let mut next = Self {
            program,
            item: &unfinished.or(marks.items.last())?.name,
            task: String::new(),
            place: None,
            detail: String::new(),
            is_first_visit: submission.sources == program.starter,
        };
        if let Some(error) = compiler_error(marks) {
            next.task = "make it compile".to_owned();
            next.place = place_in(&error, program);
            next.detail = error;
        } else {
            let item = unfinished?;
            next.task = item.name.clone();
            next.detail = first_failure(item);
            next.place = place_in(&next.detail, program)
                .or_else(|| first_function_of(item, program, submission));
            if let Some(warning) = marks.warnings.first() {
                let start: Vec<&str> = warning.lines().take(WARNING_LINES).collect();
                next.detail += &format!("\n\nThis may be why:\n{}", start.join("\n"));
            }
        }
        Some(next)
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

fn compiler_error(marks: &Marks) -> Option<String> {
    match &marks.outcome {
        Outcome::DoesNotBuild(why) => Some(why.clone()),
        Outcome::NotHandedIn => Some("The assignment folder has no code in it.".to_owned()),
        Outcome::Tested => {
            let repair = marks.repairs.first()?;
            if repair.message.is_empty() {
                Some(format!("{}.", repair.action))
            } else {
                Some(repair.message.clone())
            }
        }
    }
}

fn first_failure(item: &ItemMarks) -> String {
    let mut failures = item.failures();
    match failures.find(|&(_, why)| why != Marker::NOT_RUN) {
        Some((_, why)) if why.contains("is not written yet") => why.to_owned(),
        Some((test, why)) => format!("The test {} fails.\n{why}", test.name),
        None => Marker::NOT_RUN.to_owned(),
    }
}

/// The first `FILE:LINE` in a message that lies in the student's own files.
fn place_in(message: &str, program: &Program) -> Option<String> {
    let folder = program.assignment_folder();
    message.split_whitespace().find_map(|word| {
        let (path, rest) = word.split_once(':')?;
        let line: usize = rest.split(':').next()?.parse().ok()?;
        let is_own = path.starts_with(&folder) && !path.contains("stubs_for_");
        if is_own {
            Some(format!("{path}:{line}"))
        } else {
            None
        }
    })
}

/// A wrong result points at no line, so this gives that of the step's first function.
fn first_function_of(
    item: &ItemMarks,
    program: &Program,
    submission: &Submission,
) -> Option<String> {
    for name in program.rubric.step(&item.name).functions {
        for (path, text) in &submission.sources {
            let functions = source::functions(text);
            if let Some(function) = functions.iter().find(|found| found.is_called(&name)) {
                let folder = program.assignment_folder();
                return Some(format!("{folder}/{path}:{}", function.line));
            }
        }
    }
    None
}
