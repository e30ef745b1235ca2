//! Runs the four programs from a shell, as a user would.

use std::path::Path;
use std::process::Command;
use std::sync::Once;

pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// A shell in `folder`, with the programs on its `PATH` and its errors mixed into its output.
pub fn shell(script: &str, folder: &Path) -> Command {
    static BUILD: Once = Once::new();
    BUILD.call_once(build_programs);

    let programs = Path::new(env!("CARGO_BIN_EXE_instructor"))
        .parent()
        .unwrap();
    let programs = programs.display();
    let old_path = std::env::var("PATH").unwrap();

    let mut shell = Command::new("sh");
    shell.arg("-c").arg(format!("exec 2>&1; {script}"));
    shell.current_dir(folder);
    shell.env("PATH", format!("{programs}:{programs}/examples:{old_path}"));
    shell.env("TERM", "xterm").env_remove("NO_COLOR");
    shell
}

/// Cargo builds only this package's binary for these tests. Under a plain `cargo test` the others
/// are there already, and this does nothing.
fn build_programs() {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["test", "--workspace", "--no-run", "--quiet"]);
    cargo.current_dir(ROOT);
    if !cfg!(debug_assertions) {
        cargo.arg("--release");
    }
    let status = cargo.status().unwrap();
    assert!(status.success(), "the programs do not build");
}
