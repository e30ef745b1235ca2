//! The temporary folder in which one submission is compiled and run.
//!
//! ```text
//! library/   the student's code, and the library made from it
//! tests/     the source of the tests, and the programs made from it
//! run/       where the tests run, and leave their traces
//! ```
//!
//! Each step may read only what it needs. So a student's code cannot get at the source of the
//! hidden tests, neither while it is compiled nor while it runs.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use course::files::{self, Files};
use course::source::{self, Edits};
use course::testing::{self, Failure};
use course::{Handout, Program};
use tempfile::TempDir;

use super::diagnostic::{self, CompileError};
use super::process::{Access, Limits, Process};
use super::toolchain::Toolchain;

pub const COMPILER_LIMITS: Limits = Limits {
    processor_seconds: 120,
    wall_seconds: 1200,
    memory_mib: 16 << 10,
};

/// A test in `graded::safely` keeps to limits of its own, and explains what happened. The limits
/// here are wider, and only catch a test that is written without it.
const TEST_EXTRA_SECONDS: u64 = 3;
const TEST_WALL_FACTOR: u64 = 32;
const TEST_MEMORY_MIB: u64 = 2 << 10;

/// Listing the tests runs none of them, so only a stalled machine could take this long.
const LISTING_SECONDS: u64 = 60;

const MACHINE_ADVICE: &str = "\
    Check that `cargo test` works here. If permission is denied, the sandbox cannot use this disk, \
    as on WSL's /mnt/c: move the clone to your home folder.";

const QUIET_MACROS: &str = include_str!("quiet.rs.in");
const TRACE_MACRO: &str = include_str!("trace.rs.in");

/// What a library is compiled for.
#[derive(PartialEq)]
enum Purpose {
    /// To find its errors, which is quicker.
    Check,
    /// To test it.
    Test,
    /// The same, with printing macros that soon fall silent, and with a trace of what runs.
    TracedTest,
}

/// How a run of the compiler ended.
pub enum Compiled {
    Done,
    Errors(Vec<CompileError>),
    TimedOut,
    /// It read, or tried to read, a file that is not the student's.
    ReachedOutside,
}

impl Compiled {
    pub fn is_done(&self) -> bool {
        matches!(self, Self::Done)
    }

    /// Turns any failure into an error that shows it.
    pub fn require_done(self) -> Result<()> {
        match self {
            Self::Done => Ok(()),
            Self::Errors(errors) => bail!("{}", errors[0].text),
            Self::TimedOut => bail!("the compiler ran out of time"),
            Self::ReachedOutside => bail!("it reads a file outside its own folder"),
        }
    }
}

/// How one test went.
pub struct TestRun {
    /// `None` if it passed.
    pub failure: Option<Failure>,
    /// The steps whose code it ran.
    pub steps: Vec<String>,
}

pub struct Scratch<'a> {
    folder: TempDir,
    pub handout: &'a Handout,
    toolchain: &'a Toolchain,
    pub program: &'a Program,
}

impl<'a> Scratch<'a> {
    pub fn new(
        parent: &Path,
        handout: &'a Handout,
        toolchain: &'a Toolchain,
        program: &'a Program,
    ) -> Result<Self> {
        fs::create_dir_all(parent)?;
        let scratch = Self {
            folder: tempfile::tempdir_in(parent)?,
            handout,
            toolchain,
            program,
        };
        let tests = format!("{}/tests", program.name);
        for source in [&handout.files, &handout.hidden] {
            let files = files::moved_under(&files::within(source, &tests), &tests);
            files::write_folder(&scratch.path("tests"), &files)?;
        }
        fs::create_dir(scratch.path("run"))?;
        Ok(scratch)
    }

    /// Compiles the program's library, with `sources` as its assignment folder.
    pub fn compile_library(&self, sources: &Files) -> Result<Compiled> {
        match self.run_compiler(&self.traced(sources), &Purpose::TracedTest)? {
            // Errors have to be about the code as the student wrote it.
            Compiled::Errors(_) => self.run_compiler(sources, &Purpose::Test),
            compiled => Ok(compiled),
        }
    }

    /// The same code on the same lines, in which each function notes that its step has run. Names
    /// alone could not tell that, since `for`, `==` and `collect` call functions too.
    fn traced(&self, sources: &Files) -> Files {
        let mut traced = sources.clone();
        for text in traced.values_mut() {
            let mut edits = Edits::new(text);
            for function in source::functions(text) {
                if let Some(step) = self.program.owner_of(&function, sources)
                    && !function.code.starts_with("const")
                {
                    let start = function.body.start + 1;
                    edits.replace(start..start, &format!("graded_trace!({step:?});"));
                }
            }
            *text = edits.finish();
        }
        traced
    }

    /// Like [`Scratch::compile_library`], but it leaves no library to test.
    pub fn check_library(&self, sources: &Files) -> Result<Compiled> {
        self.run_compiler(sources, &Purpose::Check)
    }

    fn run_compiler(&self, sources: &Files, purpose: &Purpose) -> Result<Compiled> {
        let folder = self.path("library");
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        let name = &self.program.name;
        let root = format!("{name}/src/lib.rs");
        let mut root_text = self.handout.files[&root].clone();
        let mut files = files::moved_under(sources, &self.program.assignment_folder());
        if *purpose == Purpose::TracedTest {
            let modules = "#[macro_use] mod quiet; #[macro_use] mod trace; pub mod ";
            root_text = root_text.replacen("pub mod ", modules, 1);
            files.insert(format!("{name}/src/quiet.rs"), QUIET_MACROS.to_owned());
            files.insert(format!("{name}/src/trace.rs"), TRACE_MACRO.to_owned());
        }
        files.insert(root.clone(), root_text);
        files::write_folder(&folder, &files)?;

        let mut compiler = self.compiler(&folder, false);
        compiler.command.args([&root, "--crate-type=lib"]);
        if sources.values().any(|text| has_unsafe_declaration(text)) {
            compiler.command.arg("--forbid=unsafe_code");
        }
        compiler.command.arg("--crate-name");
        compiler.command.arg(self.program.crate_name());
        let product = if *purpose == Purpose::Check {
            "metadata"
        } else {
            "link"
        };
        compiler
            .command
            .arg(format!("--emit={product},dep-info=files-read"));
        let compiled = compile(compiler)?;

        if reached_outside(&folder, &self.program.name, &compiled)? {
            return Ok(Compiled::ReachedOutside);
        }
        Ok(compiled)
    }

    /// Compiles `tests/NAME.rs` against the library that was compiled last.
    pub fn compile_tests(&self, name: &str) -> Result<Compiled> {
        let crate_name = self.program.crate_name();
        let library = self.path("library").join(format!("lib{crate_name}.rlib"));
        let root = format!("{}/tests/{name}.rs", self.program.name);

        let mut compiler = self.compiler(&self.path("tests"), true);
        compiler.command.args([&root, "--test", "-Cstrip=symbols"]);
        compiler.command.arg(extern_option(&crate_name, &library));
        compiler.command.arg("-o").arg(self.test_program(name));
        compile(compiler)
    }

    /// Deletes the source of the tests, so that even code that is not confined cannot read it.
    pub fn remove_test_sources(&self) -> Result<()> {
        let folder = self.path("tests").join(&self.program.name);
        Ok(fs::remove_dir_all(folder)?)
    }

    /// The tests of the compiled `tests/NAME.rs`.
    pub fn list_tests(&self, name: &str) -> Result<Vec<String>> {
        testing::list(|args| self.test_process(name, args, LISTING_SECONDS).run())
    }

    /// Runs one of them, for at most this many seconds.
    pub fn run_test(&self, name: &str, test: &str, seconds: u64) -> Result<TestRun> {
        let trace = tempfile::tempdir_in(self.path("run"))?;
        let failure = testing::run(test, |args| {
            let mut process = self.test_process(name, args, seconds);
            process.command.env("GRADED_TRACE", trace.path());
            process.run()
        })?;
        let mut steps: Vec<String> = self.program.rubric.points.keys().cloned().collect();
        steps.retain(|step| trace.path().join(step).exists());
        Ok(TestRun { failure, steps })
    }

    fn test_process(&self, name: &str, args: &[&str], seconds: u64) -> Process {
        let program = self.test_program(name);
        let limits = Limits {
            processor_seconds: seconds + TEST_EXTRA_SECONDS,
            wall_seconds: seconds * TEST_WALL_FACTOR,
            memory_mib: TEST_MEMORY_MIB,
        };
        let access = Access {
            read: vec![program.clone()],
            write: self.path("run"),
            moves_files: false,
        };
        let mut process = Process::new(&program, &limits, access);
        let command = &mut process.command;
        command.args(args).envs(testing::ENVIRONMENT);
        command.env("GRADED_SECONDS", seconds.to_string());
        command.env_remove("GRADED_NO_LIMITS");
        process
    }

    fn compiler(&self, folder: &Path, is_for_tests: bool) -> Process {
        let sysroot = &self.toolchain.sysroot;
        let mut read = vec![
            sysroot.join("bin"),
            sysroot.join("lib"),
            self.toolchain.libraries.path().to_owned(),
            self.path("library"),
        ];
        // Only the tests are linked, and the linker may be anywhere. None of the student's source
        // is compiled with them, so nothing here can be made to read another file.
        if is_for_tests {
            read.push("/".into());
        }
        let mut options = Vec::new();
        for dependency in self.toolchain.dependencies(self.program) {
            if is_for_tests || !dependency.is_for_tests_only {
                for file in &dependency.files {
                    options.push(extern_option(&dependency.name, file));
                }
            }
        }
        let access = Access {
            read,
            write: folder.to_owned(),
            moves_files: true,
        };
        let compiler = self.toolchain.compiler();
        let mut process = Process::new(&compiler, &COMPILER_LIMITS, access);
        let command = &mut process.command;
        command.args(["--edition=2024", "--error-format=json"]);
        command.arg("--allow=warnings");
        let mut search_path = OsString::from("-Ldependency=");
        search_path.push(self.toolchain.libraries.path());
        command.arg(search_path).args(options);
        process
    }

    fn test_program(&self, name: &str) -> PathBuf {
        let file = format!("{name}-tests{}", std::env::consts::EXE_SUFFIX);
        self.path("tests").join(file)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }
}

/// An `unsafe` block or function is compiled, so that it costs only the steps that rely on it. An
/// `unsafe` attribute or `extern` block could change how the tests themselves are linked.
fn has_unsafe_declaration(text: &str) -> bool {
    source::tokens(text)
        .windows(2)
        .any(|pair| pair[0].text == "unsafe" && !["{", "fn"].contains(&pair[1].text))
}

/// A failure that points at no code, such as a full disk, is an error and not a mark.
fn compile(compiler: Process) -> Result<Compiled> {
    let finished = compiler.run()?;
    let Some(status) = finished.status else {
        return Ok(Compiled::TimedOut);
    };
    if status.success() {
        return Ok(Compiled::Done);
    }
    let errors = diagnostic::errors(&finished.stderr);
    if errors.is_empty() {
        let message = diagnostic::rendered(&finished.stderr);
        bail!("the compiler failed on this machine ({status}). {MACHINE_ADVICE}\n{message:.2000}");
    }
    Ok(Compiled::Errors(errors))
}

/// The compiler lists each file that it has read, on a line that ends in a colon. If it gave up
/// before writing that list, its errors show where it had got to.
fn reached_outside(folder: &Path, program: &str, compiled: &Compiled) -> Result<bool> {
    let list = fs::read_to_string(folder.join("files-read")).unwrap_or_default();
    let mut paths: Vec<String> = list
        .lines()
        .filter_map(|line| line.strip_suffix(':'))
        .filter(|line| !line.starts_with('#'))
        .map(|path| path.replace("\\ ", " "))
        .collect();
    if let Compiled::Errors(errors) = compiled {
        // A compiler that is confined is refused the file, and so never lists it.
        let is_refusal = |error: &CompileError| {
            let first_line = error.text.lines().next().unwrap_or_default();
            first_line.starts_with("error: couldn't read") && first_line.contains("denied")
        };
        if errors.iter().any(is_refusal) {
            return Ok(true);
        }
        paths.extend(errors.iter().map(|error| error.places[0].file.clone()));
    }
    let own = folder.join(program).canonicalize()?;
    let mut real_paths = paths
        .iter()
        .filter_map(|path| folder.join(path).canonicalize().ok());
    Ok(real_paths.any(|path| !path.starts_with(&own)))
}

fn extern_option(name: &str, file: &Path) -> OsString {
    let mut option = OsString::from(format!("--extern={name}="));
    option.push(file);
    option
}
