//! Runs the instructor's tool in a temporary folder, on changed copies of the reference solutions.

pub mod class;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use course::Program;
use course::files::{self, Files};
use course::source::{self, Edits};
use serde_json::Value;
use starter::{Kit, handout};
use tempfile::TempDir;

pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
pub const PROGRAMS: [&str; 4] = ["balloon-pop", "life", "line-search", "sliding-puzzle"];

/// A folder to work in.
pub struct Desk {
    folder: TempDir,
}

pub struct Run {
    pub status: i32,
    /// The output, followed by the errors.
    pub text: String,
}

/// One program's assignment folder.
#[derive(Clone)]
pub struct Work {
    pub program: &'static str,
    pub sources: Files,
}

/// What the grader made of some work.
pub struct Report {
    pub points: f64,
    /// The cell for a person, in the spreadsheet.
    pub notes: String,
    /// The table, and all that goes to Gradescope.
    pub text: String,
    tests: Vec<Value>,
}

impl Desk {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { folder }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn put(&self, folder: &str, work: &Work) {
        files::write_folder(&self.path(folder), &work.laid_out()).unwrap();
    }

    /// Does what `cargo starter FOLDER -p PROGRAM` does.
    pub fn write_starter(&self, folder: &str, programs: &[&str]) {
        let names: Vec<_> = programs.iter().map(|&name| name.to_owned()).collect();
        starter::write(&kit(), &names, &self.path(folder)).unwrap();
    }

    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_instructor"));
        command.args(args.split(' ')).current_dir(&self.folder);
        command
    }

    pub fn run(&self, args: &str) -> Run {
        Run::of(&mut self.command(args))
    }

    pub fn grade(&self, folder: &str, program: &str) -> Report {
        let outputs = "--csv one.csv --gradescope one.json";
        let run = self.run(&format!("grade {folder} -p {program} {outputs}"));
        assert_eq!(run.status, 0, "{}", run.text);
        let json = self.read("one.json");
        let results: Value = serde_json::from_str(&json).unwrap();
        let table = self.read("one.csv");
        let row = csv::Reader::from_reader(table.as_bytes()).records().next();
        Report {
            points: results["score"].as_f64().unwrap(),
            notes: row.unwrap().unwrap()[7].to_owned(),
            text: run.text + &json,
            tests: results["tests"].as_array().unwrap().clone(),
        }
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let done = command.output().unwrap();
        Self {
            status: done.status.code().unwrap(),
            text: String::from_utf8([done.stdout, done.stderr].concat()).unwrap(),
        }
    }

    #[track_caller]
    pub fn assert(&self, status: i32, wanted: &str) {
        let is_right = self.status == status && self.text.contains(wanted);
        assert!(is_right, "status {}:\n{}", self.status, self.text);
    }
}

pub fn kit() -> Kit {
    Kit::find().unwrap()
}

pub fn reference(program: &'static str) -> Work {
    let folder = Path::new(ROOT).join(program).join("src/assignment");
    let sources = files::read_folder(&folder).unwrap();
    Work { program, sources }
}

pub fn balloons() -> Work {
    reference("balloon-pop")
}

pub fn list() -> Work {
    reference("line-search")
}

pub fn puzzle() -> Work {
    reference("sliding-puzzle")
}

/// A right solution that has little in common with the reference.
pub fn other_solution(program: &'static str) -> Work {
    let folder = Path::new(ROOT)
        .join("course/instructor/tests/samples/other")
        .join(program);
    let mut work = reference(program);
    // As `.rs` files, they would be found as more work when the kit itself is graded.
    for (name, text) in files::read_folder(&folder).unwrap() {
        work = work.with_file(name.trim_end_matches(".txt"), &text);
    }
    work
}

/// The program as it is handed out.
pub fn handed_out(program: &str) -> Program {
    let handout = handout::for_grading(&kit(), &[program.to_owned()]).unwrap();
    handout.programs(&[]).unwrap().remove(0)
}

impl Work {
    /// Gives a function a new body. `name` is as in `pop` or `Iter::next`.
    pub fn with_body(mut self, name: &str, body: &str) -> Self {
        for text in self.sources.values_mut() {
            let functions = source::functions(text);
            if let Some(function) = functions.iter().find(|found| found.is_called(name)) {
                let mut edits = Edits::new(text);
                edits.replace(
                    function.body.clone(),
                    &format!("{{\n        {body}\n    }}"),
                );
                *text = edits.finish();
                return self;
            }
        }
        panic!("{} has no function {name}", self.program);
    }

    /// Replaces a text that occurs exactly once.
    pub fn with(mut self, old: &str, new: &str) -> Self {
        let mut count = 0;
        for text in self.sources.values_mut() {
            count += text.matches(old).count();
            *text = text.replace(old, new);
        }
        assert_eq!(count, 1, "the reference no longer fits {old:?}");
        self
    }

    pub fn with_file(mut self, path: &str, text: &str) -> Self {
        self.sources.insert(path.to_owned(), text.to_owned());
        self
    }

    /// The files, by their paths in a starter.
    pub fn laid_out(&self) -> Files {
        files::moved_under(&self.sources, &format!("{}/src/assignment", self.program))
    }

    pub fn grade(&self) -> Report {
        let desk = Desk::new();
        desk.put("work", self);
        desk.grade("work", self.program)
    }
}

impl Report {
    /// The names of the tests that failed, as in `pop::nothing_floats`.
    pub fn failed(&self) -> Vec<&str> {
        let failed = self.tests.iter().filter(|test| test["status"] == "failed");
        let names = failed.map(|test| test["name"].as_str().unwrap());
        names.map(|name| name.split_once(": ").unwrap().1).collect()
    }

    /// The steps that have a failing test, in order.
    pub fn failed_steps(&self) -> Vec<&str> {
        let tests = self.failed().into_iter();
        let mut steps: Vec<&str> = tests.map(|name| name.split_once("::").unwrap().0).collect();
        steps.dedup();
        steps
    }

    pub fn points_of(&self, step: &str) -> f64 {
        let mut scores = Vec::new();
        for test in &self.tests {
            if test["name"]
                .as_str()
                .unwrap()
                .contains(&format!(": {step}::"))
            {
                scores.push(test["score"].as_f64().unwrap());
            }
        }
        assert!(!scores.is_empty(), "there is no step {step}");
        scores.iter().sum()
    }

    #[track_caller]
    pub fn assert(&self, points: f64, wanted: &str) {
        let is_right = self.points == points && self.text.contains(wanted);
        assert!(
            is_right,
            "not {points} and {wanted:?}:\n{:.5000}",
            self.text
        );
    }
}
