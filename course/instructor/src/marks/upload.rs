//! The two files that go back to the course site. They hold only final marks.

use std::io::{Cursor, Write};
use std::time::SystemTime;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::feedback;
use super::roster::Roster;
use super::standing::Final;

pub const GRADES_FILE: &str = "upload/grades.csv";
pub const FEEDBACK_FILE: &str = "upload/feedback.zip";

/// The name of the page, where it is in an archive of its own.
const PAGE: &str = "feedback.md";

pub fn grades(finals: &[Final], roster: &Roster) -> Result<Vec<u8>> {
    let mut marks = Vec::new();
    for Final { mark, on_site } in finals {
        marks.extend(mark.member.map(|member| (member, *on_site)));
    }
    roster.upload(&marks)
}

/// `None` if the site can give nobody their feedback.
pub fn feedback(finals: &[Final]) -> Result<Option<Vec<u8>>> {
    let mut files = Vec::new();
    for Final { mark, .. } in finals {
        let student = &mark.record.student;
        // Only Moodle's own roster can tell a student's number from a group's.
        let is_sure = mark.member.is_some() || !student.is_from_moodle();
        if is_sure && let Some(name) = &student.feedback_name {
            files.push((
                name.as_str(),
                in_form_of(name, feedback::page(mark).into_bytes())?,
            ));
        }
    }
    if files.is_empty() {
        return Ok(None);
    }
    Ok(Some(zip(&files)?))
}

/// A page, as the kind of file that this name promises.
fn in_form_of(name: &str, page: Vec<u8>) -> Result<Vec<u8>> {
    if name.ends_with(".zip") {
        zip(&[(PAGE, page)])
    } else if name.ends_with(".tgz") {
        tgz(&page)
    } else {
        Ok(page)
    }
}

fn zip(files: &[(&str, Vec<u8>)]) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(contents)?;
    }
    Ok(zip.finish()?.into_inner())
}

fn tgz(page: &[u8]) -> Result<Vec<u8>> {
    const ORDINARY_PERMISSIONS: u32 = 0o644;
    let mut header = tar::Header::new_gnu();
    header.set_size(page.len() as u64);
    header.set_mode(ORDINARY_PERMISSIONS);
    header.set_mtime(SystemTime::UNIX_EPOCH.elapsed()?.as_secs());
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
    archive.append_data(&mut header, PAGE, page)?;
    Ok(archive.into_inner()?.finish()?)
}
