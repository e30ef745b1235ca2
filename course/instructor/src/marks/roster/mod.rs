//! A course site's own sheet: who is in the class, and the form in which their marks go back.

mod site;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::Encoding;

use super::ids;
use super::sheet::{self, Sheet, as_text, cell};
use site::Site;

pub struct Roster {
    /// The file, as the site wrote it.
    pub contents: Vec<u8>,
    pub members: Vec<Member>,
    site: Site,
    sheet: Sheet,
    /// The column for this homework, counted from 0.
    column: usize,
}

pub struct Member {
    pub id: String,
    /// It is empty where marking is anonymous.
    pub name: String,
    pub is_excused: bool,
    /// The most that this homework can earn, if the sheet says.
    pub maximum: Option<f64>,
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
        for (number, cells) in sheet.numbered_rows() {
            let checked = sheet.check_length(cells, site.id_in(&sheet, cells));
            checked.with_context(|| format!("row {number}"))?;
        }
        let column = site.column_to_fill(&mut sheet, column)?;
        Ok(Self {
            contents,
            members: members(&sheet, site, column)?,
            site,
            sheet,
            column,
        })
    }

    /// The heading of the column that is filled in.
    pub fn heading(&self) -> &str {
        &self.sheet.heading[self.column]
    }

    /// The file to upload. The site writes whatever it is given, so this has only the columns that
    /// say who a student is, this homework's column, and a row for each of these totals.
    pub fn upload(&self, totals: &[(&Member, f64)]) -> Result<Vec<u8>> {
        let heading = &self.sheet.heading;
        let mut columns = Vec::from_iter(0..heading.len());
        columns.retain(|&column| column == self.column || self.site.identifies(&heading[column]));
        let names = self.site.name_columns(&self.sheet);

        let mut rows = vec![Vec::from_iter(
            columns.iter().map(|&column| heading[column].clone()),
        )];
        for (member, total) in totals {
            let mut row = Vec::new();
            for &column in &columns {
                let old = cell(&self.sheet.rows[member.row], column);
                row.push(if column == self.column {
                    total.to_string()
                } else if names.contains(&column) {
                    as_text(old)
                } else {
                    old.to_owned()
                });
            }
            rows.push(row);
        }

        // Blackboard writes UTF-16 and wants it back. No site reads a legacy encoding.
        let text = self.sheet.lines_of(&rows)?;
        Ok(match Encoding::for_bom(&self.contents) {
            Some((encoding, _)) => sheet::encode(&format!("\u{feff}{text}"), encoding),
            None => text.into_bytes(),
        })
    }
}

fn members(sheet: &Sheet, site: Site, column: usize) -> Result<Vec<Member>> {
    let name_columns = site.name_columns(sheet);
    let mut members = Vec::new();
    let mut seen = HashSet::new();
    for (row, (number, cells)) in sheet.numbered_rows().enumerate() {
        let id = ids::in_cell(site.id_in(sheet, cells)).with_context(|| format!("row {number}"))?;
        // Canvas has rows such as "Points Possible" under the heading.
        if id.is_empty() {
            continue;
        }
        let is_new = seen.insert(id.to_lowercase());
        ensure!(is_new, "row {number}: the ID {id} is there twice");

        let name = Vec::from_iter(name_columns.iter().map(|&column| cell(cells, column)));
        members.push(Member {
            id: id.to_owned(),
            name: name.join(" "),
            // Canvas writes `EX`, and a person may write `excused` or `exempt`.
            is_excused: cell(cells, column).to_lowercase().starts_with("ex"),
            maximum: site.maximum(sheet, cells, column),
            row,
        });
    }
    ensure!(!members.is_empty(), "there is no student in it");
    Ok(members)
}
