//! From a course site's download, or from paths on the command line, to uploads.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::entry::{Source, Upload};
use super::site::{self, Entry};
use super::tree::{self, is_passed_over};

/// One upload for each student in a folder or a zip, sorted by entry name. The output folder `out`
/// is skipped if it is inside the download.
pub fn uploads_in(download: &Path, out: Option<&Path>) -> Result<Vec<Upload>> {
    let uploads = if download.is_dir() {
        in_folder(download, out)
    } else {
        in_zip(download)
    };
    let mut uploads = uploads.with_context(|| download.display().to_string())?;
    ensure!(!uploads.is_empty(), "{} is empty", download.display());
    uploads.sort_by(|a, b| a.title.cmp(&b.title));
    for upload in &mut uploads {
        upload.is_in_download = true;
    }
    Ok(Upload::by_student(uploads))
}

/// One upload for each path, in order.
pub fn uploads_at(paths: &[PathBuf]) -> Vec<Upload> {
    let names: Vec<String> = paths.iter().map(|path| name_of(path)).collect();
    let entries = entries_on_disk(paths, &names);
    let mut uploads = Vec::new();
    for (index, label) in site::labels(&entries).into_iter().enumerate() {
        let path = &paths[index];
        let label = label.unwrap_or_else(|| site::plain_label(&entries[index]));
        let title = path.display().to_string();
        uploads.push(Upload::new(title, label, Source::Disk(path.clone())));
    }
    uploads
}

fn name_of(path: &Path) -> String {
    // `.` has no name of its own.
    let real_path = path.canonicalize().unwrap_or(path.to_owned());
    let name = path.file_name().or(real_path.file_name());
    name.unwrap_or_default().to_string_lossy().into_owned()
}

fn entries_on_disk<'a>(paths: &[PathBuf], names: &'a [String]) -> Vec<Entry<'a>> {
    let mut entries = Vec::new();
    for (path, name) in paths.iter().zip(names) {
        let is_folder = path.is_dir();
        entries.push(Entry { name, is_folder });
    }
    entries
}

fn in_folder(folder: &Path, out: Option<&Path>) -> Result<Vec<Upload>> {
    let out = out.and_then(|out| out.canonicalize().ok());
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let is_out = out.is_some() && path.canonicalize().ok() == out;
        if !is_passed_over(&name_of(&path)) && !is_out {
            paths.push(path);
        }
    }

    let names: Vec<String> = paths.iter().map(|path| name_of(path)).collect();
    let labels = site::labels(&entries_on_disk(&paths, &names));
    let mut uploads = Vec::new();
    for ((path, name), label) in paths.into_iter().zip(names).zip(labels) {
        if let Some(label) = label {
            uploads.push(Upload::new(name, label, Source::Disk(path)));
        }
    }
    Ok(uploads)
}

fn in_zip(path: &Path) -> Result<Vec<Upload>> {
    let mut zip = tree::open_zip(path)?;
    let mut files = Vec::new();
    for index in 0..zip.len() {
        let name = tree::name_in_zip(&mut zip, index)?;
        let steps = tree::steps(&name);
        if !name.ends_with('/') && !steps.is_empty() && !steps.into_iter().any(is_passed_over) {
            files.push((index, name));
        }
    }

    let mut paths: Vec<Vec<&str>> = files.iter().map(|(_, name)| tree::steps(name)).collect();
    if has_wrapping_folder(&paths) {
        for steps in &mut paths {
            steps.remove(0);
        }
    }
    let mut entries: Vec<Entry> = paths.iter().map(|steps| entry_of(steps)).collect();
    entries.sort();
    entries.dedup();
    let labels = site::labels(&entries);

    let mut uploads = Vec::new();
    for ((index, full_name), steps) in files.iter().zip(&paths) {
        let place = entries.binary_search(&entry_of(steps));
        let Some(mut label) = labels[place.expect("each path is in an entry")].clone() else {
            continue;
        };
        label.file_name += &steps[1..].join("/");
        let source = Source::InZip {
            zip: path.to_owned(),
            index: *index,
        };
        let mut upload = Upload::new(steps[0].to_owned(), label, source);
        if let Err(error) = tree::check_stays_inside(full_name) {
            upload.problem = Some(error.to_string());
        }
        uploads.push(upload);
    }
    Ok(uploads)
}

/// The entry that a file of a zip is, or lies in.
fn entry_of<'a>(steps: &[&'a str]) -> Entry<'a> {
    Entry {
        name: steps[0],
        is_folder: steps.len() > 1,
    }
}

/// Whether somebody has zipped the folder of entries, rather than the entries themselves.
fn has_wrapping_folder(paths: &[Vec<&str>]) -> bool {
    let is_wrapped = |path: &Vec<&str>| path.len() > 1 && path[0] == paths[0][0];
    if !paths.iter().all(is_wrapped) {
        return false;
    }
    let inner_ids = paths
        .iter()
        .filter_map(|path| site::student_in(entry_of(&path[1..])));
    // One student's own folder has paths such as `NAME/PROGRAM/src/…`.
    let is_one_students = |path: &Vec<&str>| {
        site::student_in(entry_of(path)).is_some() || path.iter().take(3).any(|&step| step == "src")
    };
    HashSet::<String>::from_iter(inner_ids).len() > 1 || !paths.iter().any(is_one_students)
}
