//! Having cargo build a program's graded tests, running them step by step, and counting the points.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread;

use anyhow::{Context, Result};
use course::cargo::{self, Build};
use course::files::{self, Files};
use course::signatures::Change;
use course::testing::{self, Cause, Failure, Finished};
use course::{Program, forbidden, round_down};

use crate::homework::Homework;
use crate::signatures;

/// How a program stands.
pub struct Check {
    /// What cargo and the compiler said.
    pub build: Build,
    /// In the order of work. No test has run if the build failed.
    pub steps: Vec<Step>,
    /// Those that the visible tests let through. None is looked for if the build failed.
    pub changed_signatures: Vec<Change>,
}

/// What to do once a step has run out of time. Each later one may well take as long.
#[derive(Clone, Copy, PartialEq)]
pub enum AfterTimeout {
    Stop,
    GoOn,
}

/// How the tests of one step went.
#[derive(Default)]
pub struct Step {
    pub name: String,
    pub out_of: f64,
    tests: usize,
    passed: usize,
    pub first_failure: Option<FailedTest>,
    /// Whether it uses what the sheet forbids. It then earns nothing, whatever its tests say.
    pub is_forbidden: bool,
}

pub struct FailedTest {
    pub name: String,
    pub failure: Failure,
}

/// The program that cargo has made from `tests/assignment.rs`.
struct TestProgram {
    file: PathBuf,
    /// `cargo test` runs tests in their package's folder, and so does this.
    folder: PathBuf,
    /// The text of `tests/assignment.rs`.
    source: String,
}

impl Check {
    pub fn run(
        homework: &Homework,
        program: &Program,
        sources: &Files,
        after_timeout: AfterTimeout,
    ) -> Result<Self> {
        let mut command = cargo::command(&homework.root);
        command.args(["build", "--test=assignment", "--package", &program.name]);
        let build = cargo::build(command)?;

        let offense = forbidden::find(program, sources);
        let forbidden_steps = offense.map(|offense| offense.steps).unwrap_or_default();
        let mut steps = Vec::new();
        for (name, &out_of) in &program.rubric.points {
            steps.push(Step {
                name: name.clone(),
                out_of,
                is_forbidden: forbidden_steps.contains(name),
                ..Step::default()
            });
        }
        let mut changed_signatures = Vec::new();
        if build.failure.is_none() {
            changed_signatures = signatures::changes(homework, program, sources)?;
            let mut artifacts = build.artifacts.iter();
            let tests = artifacts.find(|artifact| artifact.target.is_test());
            let file = tests.and_then(|tests| tests.executable.clone());
            let folder = homework.root.join(&program.name);
            let test_program = TestProgram {
                file: file.context("cargo has built no tests")?.into(),
                source: files::read(&folder.join("tests/assignment.rs"))?,
                folder,
            };
            test_program.run_steps(&mut steps, after_timeout)?;
        }
        Ok(Self {
            build,
            steps,
            changed_signatures,
        })
    }

    pub fn first_unfinished(&self) -> Option<&Step> {
        self.steps.iter().find(|step| !step.is_done())
    }

    pub fn is_all_done(&self) -> bool {
        self.first_unfinished().is_none() && self.changed_signatures.is_empty()
    }

    pub fn steps_done(&self) -> usize {
        self.steps.iter().filter(|step| step.is_done()).count()
    }

    pub fn points(&self) -> f64 {
        round_down(self.steps.iter().map(Step::points).sum())
    }

    pub fn out_of(&self) -> f64 {
        round_down(self.steps.iter().map(|step| step.out_of).sum())
    }

    /// Whether every step's tests were run, so that [`Check::points`] is the whole count.
    pub fn is_complete(&self) -> bool {
        self.steps.iter().all(|step| step.tests > 0)
    }

    /// A line for each step.
    pub fn table(&self) -> String {
        let mut text = String::new();
        for step in &self.steps {
            let mark = if step.is_done() { 'x' } else { ' ' };
            let name = &step.name;
            let points = format!("{}/{}", round_down(step.points()), step.out_of);
            text += &format!("[{mark}] {name:16}{points:>8} points   {}\n", step.status());
        }
        text
    }
}

impl Step {
    pub fn is_done(&self) -> bool {
        self.tests > 0 && self.passed == self.tests && !self.is_forbidden
    }

    fn status(&self) -> String {
        if self.is_forbidden {
            return "uses what is not allowed".to_owned();
        }
        if self.tests == 0 {
            return "not run".to_owned();
        }
        format!("{} of {} tests pass", self.passed, self.tests)
    }

    fn points(&self) -> f64 {
        if self.is_forbidden {
            return 0.0;
        }
        self.out_of * self.passed as f64 / self.tests.max(1) as f64
    }
}

impl TestProgram {
    fn run_steps(&self, steps: &mut [Step], after_timeout: AfterTimeout) -> Result<()> {
        let all_tests = testing::list(|args| self.start(args))?;
        for step in steps {
            let mut tests = all_tests.clone();
            tests.retain(|test| testing::step_of(test) == Some(&step.name));
            tests.sort_by_key(|test| self.place_of(test));
            step.tests = tests.len();

            let mut has_timed_out = false;
            for (name, failure) in tests.iter().zip(self.run_side_by_side(&tests)?) {
                if let Some(failure) = failure {
                    has_timed_out |= failure.cause == Cause::TimedOut;
                    let name = name.clone();
                    step.first_failure
                        .get_or_insert(FailedTest { name, failure });
                } else {
                    step.passed += 1;
                }
            }
            if has_timed_out && after_timeout == AfterTimeout::Stop {
                break;
            }
        }
        Ok(())
    }

    /// Tests are listed by name, but written with the simplest first. That one's failure says most.
    fn place_of(&self, test: &str) -> Option<usize> {
        let (step, name) = test.split_once("::")?;
        let (_, module) = self.source.split_once(&format!("mod {step} {{"))?;
        module.find(&format!("fn {name}("))
    }

    /// The failure of each test, or `None` if it passed.
    fn run_side_by_side(&self, tests: &[String]) -> Result<Vec<Option<Failure>>> {
        thread::scope(|scope| {
            let mut threads = Vec::new();
            for test in tests {
                threads.push(scope.spawn(|| testing::run(test, |args| self.start(args))));
            }
            let mut failures = Vec::new();
            for thread in threads {
                failures.push(thread.join().expect("it does not panic")?);
            }
            Ok(failures)
        })
    }

    fn start(&self, args: &[&str]) -> Result<Finished> {
        let mut command = Command::new(&self.file);
        command.args(args).current_dir(&self.folder);
        command.envs(testing::ENVIRONMENT).stdin(Stdio::null());
        // With this set, as it is for a debugger, an endless loop would never be stopped.
        command.env_remove("GRADED_NO_LIMITS");
        let output = command.output().context("cannot start the tests")?;
        Ok(Finished {
            status: Some(output.status),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        })
    }
}
