//! A course site's own sheet, which goes back with one column filled in.

mod site;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::Encoding;

use super::sheet::{self, Sheet, cell, is_cell_of};
use crate::submissions::Student;
use site::Site;

pub struct Roster {
    /// The file, as the site wrote it.
    pub contents: Vec<u8>,
    encoding: &'static Encoding,
    sheet: Sheet,
    /// The column for this homework, counted from 0.
    column: usize,
    members: Vec<Member>,
}

struct Member {
    student: Student,
    /// The ID as the sheet has it.
    id: String,
    row: usize,
}

impl Roster {
    /// `column` is the start of the heading of the column to fill in.
    pub fn read(path: &Path, column: Option<&str>) -> Result<Self> {
        let name = || path.display().to_string();
        Self::parse(fs::read(path).with_context(name)?, column).with_context(name)
    }

    fn parse(contents: Vec<u8>, column: Option<&str>) -> Result<Self> {
        let decoded = shared::text::decode(contents.clone());
        ensure!(!decoded.is_damaged, "its text is damaged; export it again");
        let mut sheet = Sheet::parse(&decoded.text)?;
        let site = Site::of(&sheet)?;

        let members = members(&sheet, site)?;
        let column = site.column_to_fill(&mut sheet, column)?;
        Ok(Self {
            contents,
            encoding: decoded.encoding,
            sheet,
            column,
            members,
        })
    }

    /// The heading of the column that is filled in.
    pub fn heading(&self) -> &str {
        &self.sheet.heading[self.column]
    }

    pub fn has(&self, id: &str) -> bool {
        self.member(id).is_some()
    }

    /// The students on the roster who are not in `students`.
    pub fn all_but(&self, students: &[&Student]) -> Vec<&Student> {
        let mut others = Vec::new();
        for member in &self.members {
            if !students
                .iter()
                .any(|student| is_cell_of(&member.id, &student.id))
            {
                others.push(&member.student);
            }
        }
        others
    }

    /// The file with these totals in it, which are given with their IDs.
    pub fn filled_in(&self, totals: &[(&str, f64)]) -> Result<Vec<u8>> {
        let mut rows = self.sheet.rows.clone();
        for row in &mut rows {
            if row.len() <= self.column {
                row.resize(self.column + 1, String::new());
            }
        }
        for (id, total) in totals {
            if let Some(member) = self.member(id) {
                rows[member.row][self.column] = total.to_string();
            }
        }
        let mut text = self.sheet.text_with(&rows)?;
        if Encoding::for_bom(&self.contents).is_some() {
            text.insert(0, '\u{feff}');
        }
        Ok(sheet::encode(&text, self.encoding))
    }

    fn member(&self, id: &str) -> Option<&Member> {
        let exact = self.members.iter().find(|member| member.id == id);
        exact.or_else(|| {
            self.members
                .iter()
                .find(|member| is_cell_of(&member.id, id))
        })
    }
}

fn members(sheet: &Sheet, site: Site) -> Result<Vec<Member>> {
    let mut members: Vec<Member> = Vec::new();
    for (row, (number, cells)) in sheet.numbered_rows().enumerate() {
        let place = || format!("row {number}");
        let id = sheet::id_in(site.id_in(sheet, cells)).with_context(place)?;
        sheet.check_length(cells, id).with_context(place)?;
        // Canvas has rows such as "Points Possible" under the heading.
        if id.is_empty() {
            continue;
        }
        let is_repeat = members.iter().any(|member| is_cell_of(&member.id, id));
        ensure!(!is_repeat, "row {number}: the ID {id} is there twice");

        let columns = site
            .name_headings()
            .iter()
            .filter_map(|name| sheet.column(name));
        let name: Vec<&str> = columns.map(|column| cell(cells, column)).collect();
        let student = Student {
            name: name.join(" "),
            ..Student::with_id(id)
        };
        let id = id.to_owned();
        members.push(Member { student, id, row });
    }
    ensure!(!members.is_empty(), "there is no student in it");
    Ok(members)
}
