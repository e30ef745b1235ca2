//! Keeping two runs from working in one folder at once.

use std::fs::{self, File, TryLockError};
use std::path::Path;

use anyhow::{Context, Result};
use shared::cli;

/// Waits until no other run has this folder, and has it until the file is dropped.
pub fn take(folder: &Path) -> Result<File> {
    let name = || folder.display().to_string();
    fs::create_dir_all(folder).with_context(name)?;
    let file = File::create(folder.join("lock")).with_context(name)?;
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        cli::note("Waiting for another `cargo grade` to finish");
        file.lock()?;
    }
    Ok(file)
}
