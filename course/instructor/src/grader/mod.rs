//! From a student's source files to points.
//!
//! The [`Grader`] lays the files over the handout in a scratch folder, builds them, and runs each
//! test in a process of its own.
//!
//! | Module | Holds |
//! |---|---|
//! | `program` | Those steps in order, for one program |
//! | `repair` | Undoing what is not allowed, and fixing or stubbing what does not compile |
//! | `build` | Running the compiler and the tests, confined |
//! | `causes` | Saying why a step failed, and where |
//! | `doubt` | Which lost points the tests cannot judge, and when that holds a mark |
//! | `results`, `report` | What comes of it, and that as a table |

mod build;
mod causes;
pub mod doubt;
mod program;
mod repair;
pub mod report;
mod results;

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use course::files::{self, Files};
use course::{Handout, Program, source};
use shared::cli;
use starter::{Kit, handout};

use crate::lock;
use build::sandbox;
use build::scratch::Scratch;
use build::toolchain::Toolchain;
pub use results::{FailureKind, Outcome, ProgramGrade, Repair, StepGrade, TestResult};

/// How long a test may run, unless `--time-limit` says otherwise.
pub const SECONDS_PER_TEST: u64 = 5;

/// Parsing recurses as deeply as the code nests, and a student's code may nest deeply.
const STACK_BYTES: usize = 256 << 20;

pub struct Grader {
    pub programs: Vec<Program>,
    handout: Handout,
    /// Where to build. The dependencies stay there from run to run.
    folder: PathBuf,
    seconds_per_test: u64,
    toolchain: Toolchain,
    threads: rayon::ThreadPool,
    /// A hash of this tool's own executable, which changes with its code and with the compiler.
    tool_hash: u64,
    /// The [`code_hash`] of each reference solution. An autograder has none.
    references: Vec<u64>,
    /// Two graders at once would disturb each other's builds.
    _lock: File,
}

impl Grader {
    /// Gets ready to grade these assignments. It fails unless their references earn full marks.
    pub fn new(kit: &Kit, names: &[String], seconds_per_test: u64) -> Result<Self> {
        let handout = handout::for_grading(kit, names)?;
        let programs = handout.programs(names)?;
        let folder = kit.root.join("target").join("grade");
        let lock = lock::take(&folder)?;
        // A run that was interrupted has left its scratch folders behind.
        fs::remove_dir_all(folder.join("scratch")).ok();

        let gaps = sandbox::gaps();
        if !gaps.is_empty() {
            cli::note(format!(
                "note: on this system, a student's code can {}; see docs/marks.md",
                gaps.join(", and ")
            ));
        }
        let threads = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES);
        let mut grader = Self {
            toolchain: Toolchain::prepare(&handout, &programs, &folder)?,
            programs,
            handout,
            folder,
            seconds_per_test,
            threads: threads.build()?,
            tool_hash: hash_of(&fs::read(std::env::current_exe()?)?),
            references: Vec::new(),
            _lock: lock,
        };
        if kit.packed.is_none() {
            for program in &grader.programs {
                let reference = program.read_sources(&kit.root)?;
                grader.check_reference(program, &reference)?;
                grader.references.push(code_hash(program, &reference));
            }
        }
        Ok(grader)
    }

    /// The marks for one program. An error is the machine's or the kit's, and never a mark.
    pub fn grade(&self, program: &Program, sources: &Files) -> Result<ProgramGrade> {
        let parent = self.folder.join("scratch");
        let scratch = Scratch::new(&parent, &self.handout, &self.toolchain, program)?;
        self.threads.install(|| {
            let result = program::grade(&scratch, sources, self.seconds_per_test);
            // The parser keeps each text that it has read, and a class has a great many.
            proc_macro2::extra::invalidate_current_thread_spans();
            result.with_context(|| program.name.clone())
        })
    }

    /// A hash of some work, together with all else that its marks depend on. That does not include
    /// which other programs are graded with it.
    pub fn fingerprint(&self, program: &Program, work: &impl Hash) -> u64 {
        let handout = &self.handout;
        let folders = ["shared", course::HIDDEN_FOLDER, &program.name];
        let visible = folders.map(|folder| files::within(&handout.files, folder));
        let hidden = files::within(&handout.hidden, &program.name);
        hash_of(&(self.tool_hash, self.seconds_per_test, visible, hidden, work))
    }

    /// A checksum of a program's tests. Unlike a fingerprint, it is the same in every clone, and
    /// with every version of Rust. The rubric is left out, since a new hint changes no mark.
    pub fn tests_checksum(&self, program: &Program) -> u32 {
        let mut checksum = flate2::Crc::new();
        for all_files in [&self.handout.files, &self.handout.hidden] {
            for (path, text) in files::within(all_files, &format!("{}/tests", program.name)) {
                if path.ends_with(".rs") {
                    checksum.update(text.as_bytes());
                }
            }
        }
        checksum.sum()
    }

    /// Whether this is the reference solution, but for comments and spacing.
    pub fn is_reference(&self, program: &Program, sources: &Files) -> bool {
        self.references.contains(&code_hash(program, sources))
    }

    /// A test that the reference fails would cost the whole class. Once it has passed, a stamp
    /// saves doing this again until something changes.
    fn check_reference(&self, program: &Program, reference: &Files) -> Result<()> {
        let name = &program.name;
        let stamp = self.fingerprint(program, reference).to_string();
        let stamp_file = self.folder.join(format!("{name}.checked"));
        if files::read(&stamp_file).is_ok_and(|old| old == stamp) {
            return Ok(());
        }

        cli::note(format!("Checking the reference solution of {name}"));
        let program_grade = self.grade(program, reference);
        let program_grade = program_grade.context("configuration error, so nobody was graded")?;
        if program_grade.first_unfinished().is_some() || !program_grade.repairs.is_empty() {
            let table = report::table("the reference", &[&program_grade]);
            table.lines().for_each(cli::note);
            bail!(
                "configuration error: the reference solution of {name} does not earn full marks, \
                 so nobody was graded"
            );
        }
        Ok(fs::write(stamp_file, stamp)?)
    }
}

/// A hash of the code that a student writes, without comments, spacing, and the commas that a
/// formatter may add.
pub fn code_hash(program: &Program, sources: &Files) -> u64 {
    let mut code = Vec::new();
    for (path, text) in sources {
        if !program.gives(path) && source::names(text).contains("fn") {
            code.extend(source::tokens(text).iter().map(|token| token.text));
        }
    }
    code.retain(|&token| token != ",");
    hash_of(&code)
}

fn hash_of(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
