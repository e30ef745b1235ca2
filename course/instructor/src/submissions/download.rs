//! From a course site's download, or from paths on the command line, to submissions.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::site::{self, Entry};
use super::submission::{Origin, Source, Submission};
use super::tree;

/// One submission for each student in a folder or a zip, sorted by entry name. The output folder `out`
/// is skipped if it is inside the download. `roster_ids` settle a name that can be read in two ways.
pub fn in_download(
    download: &Path,
    out: Option<&Path>,
    roster_ids: &[&str],
) -> Result<Vec<Submission>> {
    let submissions = if download.is_dir() {
        in_folder(download, out, roster_ids)
    } else {
        in_zip(download, roster_ids)
    };
    let mut submissions = submissions.with_context(|| download.display().to_string())?;
    ensure!(!submissions.is_empty(), "{} is empty", download.display());
    ensure!(
        !submissions
            .iter()
            .all(|entry| site::is_from_quiz(&entry.title)),
        "{} is the download of a Canvas quiz, whose names do not keep a student's ID apart. Collect \
         the work with an assignment, or rename each file to ID_homework and its extension",
        download.display()
    );
    submissions.sort_by(|a, b| a.title.cmp(&b.title));
    for submission in &mut submissions {
        submission.origin = Origin::Download;
    }
    Ok(Submission::by_student(submissions))
}

/// One submission for each path, in order.
pub fn at_paths(paths: &[PathBuf], roster_ids: &[&str]) -> Vec<Submission> {
    let names: Vec<String> = paths.iter().map(|path| name_of(path)).collect();
    let entries = entries_on_disk(paths, &names);
    let mut submissions = Vec::new();
    for (index, label) in site::labels(&entries, roster_ids).into_iter().enumerate() {
        let path = &paths[index];
        let label = label.unwrap_or_else(|| site::plain_label(&entries[index]));
        let title = path.display().to_string();
        submissions.push(Submission::new(title, label, Source::Disk(path.clone())));
    }
    submissions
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

fn in_folder(folder: &Path, out: Option<&Path>, roster_ids: &[&str]) -> Result<Vec<Submission>> {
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
    let labels = site::labels(&entries_on_disk(&paths, &names), roster_ids);
    let mut submissions = Vec::new();
    for ((path, name), label) in paths.into_iter().zip(names).zip(labels) {
        if let Some(label) = label {
            submissions.push(Submission::new(name, label, Source::Disk(path)));
        }
    }
    Ok(submissions)
}

fn in_zip(path: &Path, roster_ids: &[&str]) -> Result<Vec<Submission>> {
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
    let labels = site::labels(&entries, roster_ids);

    let mut submissions = Vec::new();
    for ((index, _), steps) in files.iter().zip(&paths) {
        let place = entries.binary_search(&entry_of(steps));
        let Some(mut label) = labels[place.expect("each path is in an entry")].clone() else {
            continue;
        };
        label.file_name += &steps[1..].join("/");
        let source = Source::InZip {
            zip: path.to_owned(),
            index: *index,
        };
        submissions.push(Submission::new(steps[0].to_owned(), label, source));
    }
    Ok(submissions)
}

/// A student's name may begin with a dot, as a hidden file's does. macOS puts `._` before the name
/// of a file for its notes on that file.
fn is_passed_over(name: &str) -> bool {
    let is_folder = false;
    let is_students =
        !name.starts_with("._") && site::student_in(Entry { name, is_folder }).is_some();
    tree::is_passed_over(name) && !is_students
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
    inner_ids.collect::<HashSet<String>>().len() > 1 || !paths.iter().any(is_one_students)
}
