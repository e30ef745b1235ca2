//! Keeping an autograder's hidden tests from the code that it runs.
//!
//! On Gradescope that code runs as root, and perhaps without Landlock, so it can read any file.
//! While it runs, the hidden tests are therefore in no file, but only in this process's memory.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use shared::cli;

/// A file that is off the disk until this is dropped.
pub struct Secret {
    path: PathBuf,
    contents: Vec<u8>,
}

impl Secret {
    pub fn take(path: &Path) -> Result<Self> {
        // Otherwise another process of the same user may read our memory, through `/proc`.
        #[cfg(target_os = "linux")]
        rustix::process::set_dumpable_behavior(rustix::process::DumpableBehavior::NotDumpable)?;

        let contents = fs::read(path).with_context(|| path.display().to_string())?;
        fs::remove_file(path).with_context(|| path.display().to_string())?;
        let path = path.to_owned();
        Ok(Self { path, contents })
    }
}

impl Drop for Secret {
    fn drop(&mut self) {
        if let Err(error) = fs::write(&self.path, &self.contents) {
            let path = self.path.display();
            cli::note(format!("warning: {path} was not put back: {error}"));
        }
    }
}
