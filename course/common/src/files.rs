//! A tree of text files, held in memory.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::UTF_8;
use walkdir::{DirEntry, WalkDir};

/// The text of each file, by its path. Paths are relative, with `/` on every system.
pub type Files = BTreeMap<String, String>;

/// The most that is read from one folder.
const MAX_BYTES: u64 = 16 << 20;

/// The paths of the files under a folder, or none if it is missing. Links are followed, as the
/// compiler follows them. Hidden files are left out.
pub fn list(folder: &Path) -> Result<Vec<String>> {
    let mut paths = Vec::new();
    if !folder.is_dir() {
        return Ok(paths);
    }
    let mut size = 0;
    let entries = WalkDir::new(folder)
        .min_depth(1)
        .follow_links(true)
        .sort_by_file_name();
    for entry in entries.into_iter().filter_entry(|entry| !is_hidden(entry)) {
        let entry = match entry {
            // An editor may mark a file as open with a link that leads nowhere.
            Err(error) if error.path().is_some_and(|path| !path.exists()) => continue,
            other => other?,
        };
        if !entry.file_type().is_file() {
            continue;
        }
        size += entry.metadata()?.len();
        ensure!(
            size <= MAX_BYTES,
            "a source folder holds more than the limit of 16 MiB"
        );
        let path = entry.path().strip_prefix(folder)?.to_string_lossy();
        paths.push(path.replace('\\', "/"));
    }
    Ok(paths)
}

/// The text of each file that [`list`] finds.
pub fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for path in list(folder)? {
        let text = read(&folder.join(&path))?;
        files.insert(path, text);
    }
    Ok(files)
}

/// The text of a file in UTF-8 or UTF-16, with `\n` at the ends of its lines. Any other bytes
/// become `U+FFFD`.
pub fn read(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| path.display().to_string())?;
    let (text, _, _) = UTF_8.decode(&bytes);
    Ok(text.replace("\r\n", "\n"))
}

/// Writes the files under a folder. One that is already right is left alone, so that cargo does
/// not take it for changed.
pub fn write_folder(folder: &Path, files: &Files) -> Result<()> {
    for (path, text) in files {
        let path = folder.join(path);
        if fs::read(&path).is_ok_and(|old| old == text.as_bytes()) {
            continue;
        }
        let name = || path.display().to_string();
        fs::create_dir_all(path.parent().unwrap_or(folder)).with_context(name)?;
        fs::write(&path, text).with_context(name)?;
    }
    Ok(())
}

/// Copies a file of a starter into its `backup` folder, under a name that is still free there.
/// Gives the path of the copy.
pub fn keep_a_copy(root: &Path, path: &str) -> Result<String> {
    let name = path.rsplit('/').next().unwrap_or(path);
    let mut copies = (1..).map(|number| format!("backup/{name}.{number}"));
    let copy = copies.find(|copy| !root.join(copy).exists());
    let copy = copy.expect("there is no end to the numbers");
    let cannot = || format!("cannot copy {path} to {copy}");
    fs::create_dir_all(root.join("backup")).with_context(cannot)?;
    fs::copy(root.join(path), root.join(&copy)).with_context(cannot)?;
    Ok(copy)
}

/// The files that lie under `folder`, with paths that begin there.
pub fn within(files: &Files, folder: &str) -> Files {
    let prefix = format!("{folder}/");
    let mut found = Files::new();
    for (path, text) in files {
        if let Some(rest) = path.strip_prefix(&prefix) {
            found.insert(rest.to_owned(), text.clone());
        }
    }
    found
}

/// The same files, moved under `folder`.
pub fn moved_under(files: &Files, folder: &str) -> Files {
    files
        .iter()
        .map(|(path, text)| (format!("{folder}/{path}"), text.clone()))
        .collect()
}

fn is_hidden(entry: &DirEntry) -> bool {
    entry.file_name().to_string_lossy().starts_with('.')
}
