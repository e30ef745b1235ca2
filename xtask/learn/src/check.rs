//! Having cargo build a program's graded tests, and running them step by step.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread;

use anyhow::{Context, Result};
use course::cargo::{self, Build};
use course::testing::{self, Cause, Failure, Finished};
use course::{Program, Starter};

/// How a program stands.
pub struct Check {
    /// What cargo and the compiler said.
    pub build: Build,
    /// In the order of work. No test has run if the build failed.
    pub steps: Vec<Step>,
}

/// How the tests of one item of the rubric went.
pub struct Step {
    pub name: String,
    pub out_of: f64,
    tests: usize,
    passed: usize,
    pub first_failure: Option<FailedTest>,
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
}

impl Check {
    pub fn run(starter: &Starter, program: &Program) -> Result<Self> {
        let mut command = cargo::command(&starter.root);
        command.args(["build", "--test=assignment", "--package", &program.name]);
        let build = cargo::build(command)?;

        let mut steps = Vec::new();
        for (name, &out_of) in &program.rubric.points {
            steps.push(Step::not_run(name, out_of));
        }
        if build.failure.is_none() {
            let mut artifacts = build.artifacts.iter();
            let tests = artifacts.find(|artifact| artifact.target.is_test());
            let file = tests.and_then(|tests| tests.executable.clone());
            let test_program = TestProgram {
                file: file.context("cargo has built no tests")?.into(),
                folder: starter.root.join(&program.name),
            };
            test_program.run_steps(&mut steps)?;
        }
        Ok(Self { build, steps })
    }

    pub fn first_unfinished(&self) -> Option<&Step> {
        self.steps.iter().find(|step| !step.is_done())
    }

    pub fn steps_done(&self) -> usize {
        self.steps.iter().filter(|step| step.is_done()).count()
    }

    pub fn points(&self) -> f64 {
        course::round_down(self.steps.iter().map(Step::points).sum())
    }

    pub fn out_of(&self) -> f64 {
        course::round_down(self.steps.iter().map(|step| step.out_of).sum())
    }
}

impl Step {
    fn not_run(name: &str, out_of: f64) -> Self {
        Self {
            name: name.to_owned(),
            out_of,
            tests: 0,
            passed: 0,
            first_failure: None,
        }
    }

    pub fn is_done(&self) -> bool {
        self.tests > 0 && self.passed == self.tests
    }

    pub fn status(&self) -> String {
        if self.tests == 0 {
            return "not run".to_owned();
        }
        format!("{} of {} tests pass", self.passed, self.tests)
    }

    fn points(&self) -> f64 {
        self.out_of * self.passed as f64 / self.tests.max(1) as f64
    }
}

impl TestProgram {
    /// Stops after a step that runs out of time. Each later one may well take as long.
    fn run_steps(&self, steps: &mut [Step]) -> Result<()> {
        let all_tests = testing::list(|args| self.start(args))?;
        for step in steps {
            let mut tests = all_tests.clone();
            tests.retain(|test| testing::item_of(test) == Some(&step.name));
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
            if has_timed_out {
                break;
            }
        }
        Ok(())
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
