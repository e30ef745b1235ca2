//! The compiler, and the built dependencies of each program.

use std::collections::HashMap;
use std::env::{self, consts};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::{Artifact, DependencyKind, Metadata, MetadataCommand, PackageId};
use course::{Handout, Program, cargo, files};
use tempfile::TempDir;

/// A library may be one file or two, and a procedural macro is a shared library.
const LIBRARY_EXTENSIONS: [&str; 3] = ["rlib", "rmeta", consts::DLL_EXTENSION];

pub struct Toolchain {
    /// The folder that holds the compiler and the standard library.
    pub sysroot: PathBuf,
    /// Copies of the built dependencies. The folders that cargo keeps them in may hold a solution
    /// too, so a submission is never allowed to read those.
    pub libraries: TempDir,
    /// By the name of the program.
    dependencies: HashMap<String, Vec<Dependency>>,
}

/// A crate that a program's manifest names.
pub struct Dependency {
    /// The name by which code imports it.
    pub name: String,
    pub files: Vec<PathBuf>,
    pub is_for_tests_only: bool,
}

/// The files of each package's library.
type Libraries = HashMap<PackageId, Vec<PathBuf>>;

impl Toolchain {
    /// Has cargo build the handout in `folder`. That takes a while only the first time.
    pub fn prepare(handout: &Handout, programs: &[Program], folder: &Path) -> Result<Self> {
        let workspace = folder.join("handout");
        files::write_folder(&workspace, &handout.files)?;
        let version = ask_rustc("-vV")?;
        let host = version.lines().find_map(|line| line.strip_prefix("host: "));
        let host = host.context("rustc does not name its platform")?;
        let artifacts = build(&workspace, &folder.join("build"), host, programs)?;

        fs::create_dir_all(folder.join("scratch"))?;
        let copies = tempfile::tempdir_in(folder.join("scratch"))?;
        let libraries = copy_libraries(artifacts, copies.path())?;

        let metadata = MetadataCommand::new()
            .current_dir(&workspace)
            .other_options([format!("--filter-platform={host}")])
            .exec()?;
        let mut dependencies = HashMap::new();
        for program in programs {
            let found = dependencies_of(&program.name, &metadata, &libraries);
            let found = found.context("cargo's list of dependencies is not as expected")?;
            dependencies.insert(program.name.clone(), found);
        }
        Ok(Self {
            sysroot: ask_rustc("--print=sysroot")?.trim().into(),
            libraries: copies,
            dependencies,
        })
    }

    /// The compiler itself, not rustup's proxy for it.
    pub fn compiler(&self) -> PathBuf {
        let name = format!("rustc{}", consts::EXE_SUFFIX);
        self.sysroot.join("bin").join(name)
    }

    pub fn dependencies(&self, program: &Program) -> &[Dependency] {
        &self.dependencies[&program.name]
    }
}

fn build(
    workspace: &Path,
    target_dir: &Path,
    host: &str,
    programs: &[Program],
) -> Result<Vec<Artifact>> {
    let mut command = cargo::command(workspace);
    // Submissions are compiled for this machine with no flags, whatever the user's settings are.
    // What they link to has to match.
    command.args(["build", "--test=assignment", "--target", host]);
    command.env("CARGO_ENCODED_RUSTFLAGS", "");
    command.env("CARGO_INCREMENTAL", "0");
    command.env("CARGO_PROFILE_DEV_DEBUG", "false");
    command.arg("--target-dir").arg(target_dir);
    for program in programs {
        command.args(["--package", &program.name]);
    }
    let build = cargo::build(command)?;
    if let Some(why) = build.failure {
        bail!("the starter does not build, even with no submission in it:\n{why}");
    }
    Ok(build.artifacts)
}

fn copy_libraries(artifacts: Vec<Artifact>, folder: &Path) -> Result<Libraries> {
    let mut libraries = Libraries::new();
    for artifact in artifacts {
        let is_library = artifact.target.is_lib() || artifact.target.is_proc_macro();
        if !is_library {
            continue;
        }
        let mut copies = Vec::new();
        for file in artifact.filenames {
            if LIBRARY_EXTENSIONS.contains(&file.extension().unwrap_or_default()) {
                let copy = folder.join(file.file_name().unwrap_or_default());
                fs::copy(&file, &copy).with_context(|| file.to_string())?;
                copies.push(copy);
            }
        }
        libraries.insert(artifact.package_id, copies);
    }
    Ok(libraries)
}

fn dependencies_of(
    program: &str,
    metadata: &Metadata,
    libraries: &Libraries,
) -> Option<Vec<Dependency>> {
    let members = metadata.workspace_packages();
    let package = members.iter().find(|package| package.name == program)?;
    let nodes = &metadata.resolve.as_ref()?.nodes;
    let node = nodes.iter().find(|node| node.id == package.id)?;

    let mut dependencies = Vec::new();
    for dependency in &node.deps {
        let mut uses = dependency.dep_kinds.iter();
        dependencies.push(Dependency {
            name: dependency.name.clone(),
            files: libraries.get(&dependency.pkg)?.clone(),
            is_for_tests_only: uses.all(|used| used.kind == DependencyKind::Development),
        });
    }
    Some(dependencies)
}

fn ask_rustc(question: &str) -> Result<String> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let output = rustc.arg(question).output().context("cannot start rustc")?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "rustc failed: {errors}");
    Ok(String::from_utf8(output.stdout)?)
}
