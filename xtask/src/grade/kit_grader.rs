//! The instructor's grader: it is confined, has the hidden tests, and tries the reference first.

use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Context, Result, bail};
use course::files::{self, Files};
use course::{Handout, Program, Submission, source};
use grader::report;
use grader::{Grade, Grader, Outcome, ProgramGrade, Settings};
use shared::cli;
use starter::Kit;
use starter::handout::{self, Imports};

use super::sandbox;
use crate::upload::Work;

/// The crates, and the modules of `shared`, that the first release's starters offered and today's
/// do not.
const FIRST_RELEASE_IMPORTS: [&str; 13] = [
    "anstyle",
    "anyhow",
    "caseless",
    "clap",
    "foldhash",
    "hashbrown",
    "memchr",
    "thiserror",
    "unicode_normalization",
    "cli",
    "console",
    "save",
    "text",
];

pub struct KitGrader<'a> {
    kit: &'a Kit,
    pub programs: Vec<Program>,
    grader: Grader,
    settings: Settings,
    /// For each program, a hash that changes whenever the same work might get other marks.
    kit_hashes: HashMap<String, u64>,
    /// Two graders at once would disturb each other's builds.
    _lock: File,
}

impl<'a> KitGrader<'a> {
    /// Gets ready to grade these assignments. It fails unless their references earn full marks.
    pub fn new(kit: &'a Kit, names: &[String], seconds_per_test: u64) -> Result<Self> {
        let handout = handout::for_grading(kit, names)?;
        let programs = handout.programs(names)?;
        let folder = kit.root.join("target").join("grade");
        let lock = lock(&folder)?;
        // A run that was interrupted has left its scratch folders behind.
        fs::remove_dir_all(folder.join("scratch")).ok();

        let settings = Settings {
            folder,
            seconds_per_test,
            confine: Some(sandbox::confine),
        };
        let gaps = sandbox::gaps();
        if !gaps.is_empty() {
            cli::note(format!(
                "note: on this system, a student's code can {}; see docs/marks.md",
                gaps.join(", and ")
            ));
        }
        let grader = Self {
            kit,
            kit_hashes: kit_hashes(&handout, &programs, &settings)?,
            grader: Grader::new(handout, &programs, settings.clone())?,
            programs,
            settings,
            _lock: lock,
        };
        if kit.packed.is_none() {
            for program in &grader.programs {
                grader.check_reference(program)?;
            }
        }
        Ok(grader)
    }

    /// A hash of some work, together with all else that its marks depend on.
    pub fn fingerprint(&self, program: &Program, work: &impl Hash) -> u64 {
        hash_of(&(self.kit_hashes[&program.name], work))
    }

    /// The marks for each program.
    pub fn grade(&self, all_work: &[(&Program, Work)]) -> Result<Vec<ProgramGrade>> {
        let mut submissions = Vec::new();
        for (program, work) in all_work {
            submissions.push((*program, work.submission.clone()));
        }
        let mut program_grades = self.grader.grade_all(&submissions)?;
        for ((program, work), program_grade) in all_work.iter().zip(&mut program_grades) {
            let submission = &work.submission;
            if !work.is_from_new_starter
                && self.kit.packed.is_none()
                && lacks_an_old_import(program, submission, program_grade)
            {
                let with_old_imports = self.grade_with_old_imports(program, submission)?;
                if with_old_imports.points() >= program_grade.points() {
                    *program_grade = with_old_imports;
                }
            }
        }
        Ok(program_grades)
    }

    fn grade_with_old_imports(
        &self,
        program: &Program,
        submission: &Submission,
    ) -> Result<ProgramGrade> {
        let names = [program.name.clone()];
        let handout = handout::make(self.kit, &names, Imports::OfTheFullProgram)?;
        let settings = Settings {
            folder: self.settings.folder.join("old-imports"),
            ..self.settings.clone()
        };
        let grader = Grader::new(handout, std::slice::from_ref(program), settings)?;
        let mut program_grade = grader.grade(program, submission)?;
        program_grade.notes.push(format!(
            "{} imports what only an older starter offered: that was allowed",
            program.name
        ));
        Ok(program_grade)
    }

    /// A test that the reference fails would cost the whole class. Once it has passed, a stamp
    /// saves doing this again until something changes.
    fn check_reference(&self, program: &Program) -> Result<()> {
        let name = &program.name;
        let reference = Submission::read(&self.kit.root, program)?;
        let stamp = self.fingerprint(program, &reference).to_string();
        let stamp_file = self.settings.folder.join(format!("{name}.checked"));
        if files::read(&stamp_file).is_ok_and(|old| old == stamp) {
            return Ok(());
        }

        cli::note(format!("Checking the reference solution of {name}"));
        let program_grade = self.grader.grade(program, &reference);
        let program_grade = program_grade.context("configuration error, so nobody was graded")?;
        if program_grade.first_unfinished().is_some() || !program_grade.repairs.is_empty() {
            let grade = Grade::new("the reference".to_owned(), Ok(vec![program_grade]));
            report::table(&grade).lines().for_each(cli::note);
            bail!(
                "configuration error: the reference solution of {name} does not earn full marks, \
                 so nobody was graded"
            );
        }
        Ok(fs::write(stamp_file, stamp)?)
    }
}

/// Whether the work had compile errors, and names a crate or module that is no longer offered, as
/// in `anyhow::Result`.
fn lacks_an_old_import(program: &Program, submission: &Submission, grade: &ProgramGrade) -> bool {
    if grade.outcome == Outcome::Tested && grade.repairs.is_empty() {
        return false;
    }
    let has_path_through = |files: &Files, name: &str| {
        let mut tokens = files.values().flat_map(|text| source::tokens(text));
        tokens.any(|token| token.text == name && token.after().starts_with("::"))
    };
    FIRST_RELEASE_IMPORTS.iter().any(|name| {
        has_path_through(&submission.sources, name) && !has_path_through(&program.starter, name)
    })
}

fn lock(folder: &Path) -> Result<File> {
    fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    let file = File::create(folder.join("grader.lock"))?;
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        cli::note("Waiting for another `cargo grade` to finish");
        file.lock()?;
    }
    Ok(file)
}

/// A program's hash must not depend on which others are graded with it. This tool's own executable
/// counts too: it changes with the grading code and with the compiler.
fn kit_hashes(
    handout: &Handout,
    programs: &[Program],
    settings: &Settings,
) -> Result<HashMap<String, u64>> {
    let common = hash_of(&(
        fs::read(std::env::current_exe()?)?,
        files::within(&handout.files, "shared"),
        files::within(&handout.files, course::HIDDEN_FOLDER),
        settings.seconds_per_test,
    ));
    let mut hashes = HashMap::new();
    for program in programs {
        let visible = files::within(&handout.files, &program.name);
        let hidden = files::within(&handout.hidden, &program.name);
        hashes.insert(program.name.clone(), hash_of(&(common, visible, hidden)));
    }
    Ok(hashes)
}

fn hash_of(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
