//! Making a class's download, and reading its marks.

use std::io::{Cursor, Write};

use course::files::{self, Files};
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Desk, Work, reference};

pub const GRADE_CLASS: &str = "grade --class download -p life --out marks";

pub fn life() -> Work {
    reference("life")
}

/// It earns 92.
pub fn life_without_draw() -> Work {
    life().with_body("draw", "todo!()")
}

pub fn zip<Bytes: AsRef<[u8]>>(files: impl IntoIterator<Item = (String, Bytes)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, contents) in files {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Paths are written as they are, even those that a careful program would refuse.
pub fn tgz(files: &Files) -> Vec<u8> {
    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
    for (path, text) in files {
        let mut header = tar::Header::new_old();
        header.as_old_mut().name[..path.len()].copy_from_slice(path.as_bytes());
        header.set_size(text.len() as u64);
        header.set_cksum();
        tar.append(&header, text.as_bytes()).unwrap();
    }
    tar.into_inner().unwrap().finish().unwrap()
}

pub fn under(folder: &str, work: &Work) -> Files {
    files::moved_under(&work.laid_out(), folder)
}

pub fn rows(desk: &Desk) -> Vec<String> {
    let table = desk.read("marks/marks.csv");
    let table = table
        .strip_prefix('\u{feff}')
        .expect("Excel needs this mark");
    table.lines().map(String::from).collect()
}

pub const JANES_ENTRY: &str = "download/doe_1001_9001_homework.tgz";

pub fn hand_in(desk: &Desk, entry: &str, work: &Work) {
    desk.write(entry, tgz(&work.laid_out()));
}

/// The lines under one heading of the review.
pub fn reviewed(desk: &Desk, heading: &str) -> String {
    let review = desk.read("marks/review.md");
    let mut sections = review.split("\n#");
    let section = sections.find(|section| section.lines().next().unwrap().contains(heading));
    section.unwrap_or_default().to_owned()
}

/// The rows of `upload/grades.csv`, without its heading.
pub fn uploaded(desk: &Desk) -> Vec<String> {
    let text = desk.read("marks/upload/grades.csv");
    text.lines().skip(1).map(String::from).collect()
}

/// `who` is an ID, or `Everyone`. One line of the review may hold several students.
#[track_caller]
pub fn assert_held(desk: &Desk, who: &str, reason: &str) {
    let section = reviewed(desk, "Held");
    let names_them = |line: &&str| {
        let (students, _reason) = line.split_once(": ").unwrap_or_default();
        students
            .split(' ')
            .any(|word| word.trim_end_matches(';') == who)
    };
    let lines: Vec<&str> = section.lines().filter(names_them).collect();
    assert!(lines.len() == 1 && lines[0].contains(reason), "{section}");
}
