//! A *roster* is a course site's own table of marks: who is in the class, and what the site has for
//! each of them in this homework's column.

mod column;
mod site;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::ids;
use super::table::{Table, as_text, cell};
pub use site::Maximum;
use site::Site;

pub struct Roster {
    /// The file, as the site wrote it.
    pub contents: Vec<u8>,
    pub members: Vec<Member>,
    /// What this homework's column is out of.
    pub maximum: Maximum,
    site: Site,
    table: Table,
    /// The column for this homework, counted from 0.
    column: usize,
}

pub struct Member {
    pub id: String,
    /// It is empty where marking is anonymous.
    pub name: String,
    pub is_late: bool,
    pub mark: SiteMark,
    /// Why the site would not take a mark, or should not get one.
    pub obstacle: Option<&'static str>,
    row: usize,
}

/// What a student has in this homework's column.
#[derive(Debug, PartialEq)]
pub enum SiteMark {
    None,
    Points(f64),
    /// A letter, or any other text.
    Other(String),
}

impl Roster {
    /// `column` is the start of the heading of the column to fill in. `earlier` is the roster that
    /// the folder of marks had before, whose column this one must have too.
    pub fn read(path: &Path, column: Option<&str>, earlier: Option<&Self>) -> Result<Self> {
        let name = || path.display().to_string();
        Self::parse(fs::read(path).with_context(name)?, column, earlier).with_context(name)
    }

    fn parse(contents: Vec<u8>, column: Option<&str>, earlier: Option<&Self>) -> Result<Self> {
        let decoded = shared::text::decode(contents.clone());
        ensure!(!decoded.is_damaged, "its text is damaged; export it again");
        let mut table = Table::parse(&decoded.text)?;
        let site = Site::of(&table)?;
        for (number, cells) in table.numbered_rows() {
            let checked = table.check_length(cells, site.id_in(&table, cells));
            checked.with_context(|| format!("row {number}"))?;
        }
        let column = column::to_fill(site, &mut table, column, earlier.map(Self::heading))?;
        let roster = Self {
            contents,
            members: members(&table, site, column)?,
            maximum: site.maximum(&table, column),
            site,
            table,
            column,
        };
        // Moodle's column is always `Grade`, but it numbers the students anew for each homework.
        if let Some(earlier) = earlier.filter(|earlier| earlier.site == Site::Moodle) {
            ensure!(
                roster.ids().iter().any(|id| earlier.ids().contains(id)),
                "it has none of the numbers of this folder's roster, so it is another homework's; \
                 give that an --out of its own"
            );
        }
        Ok(roster)
    }

    /// The heading of the column that is filled in.
    pub fn heading(&self) -> &str {
        self.table.heading[self.column].trim()
    }

    pub fn ids(&self) -> Vec<&str> {
        self.members.iter().map(|member| &*member.id).collect()
    }

    /// The file to upload, with a row for each of these marks. The site writes whatever it is
    /// given, so this has only the columns that it needs to find a student, and this homework's.
    /// It has one form for each site, however the roster was saved.
    pub fn upload(&self, marks: &[(&Member, f64)]) -> Result<Vec<u8>> {
        let headings = self.site.upload_headings();
        let mut writer = self.site.upload_writer();
        writer.write_record([headings, &[self.heading()]].concat())?;
        for (member, mark) in marks {
            let cells = &self.table.rows[member.row];
            let mut row = Vec::new();
            for &heading in headings {
                row.push(match heading {
                    "ID" | "id" | "Username" => member.id.clone(),
                    "Identifier" => format!("Participant {}", member.id),
                    "Student" => as_text(&member.name),
                    // Moodle reads this date, or the `-` in its place, so it must stay as it is.
                    "Last modified (grade)" => self.table.cell_under(heading, cells).to_owned(),
                    _ => as_text(self.table.cell_under(heading, cells)),
                });
            }
            row.push(mark.to_string());
            writer.write_record(row)?;
        }
        Ok(writer.into_inner()?)
    }
}

fn members(table: &Table, site: Site, column: usize) -> Result<Vec<Member>> {
    let mut members = Vec::new();
    let mut seen = HashSet::new();
    for (row, (number, cells)) in table.numbered_rows().enumerate() {
        let id = ids::in_cell(site.id_in(table, cells)).with_context(|| format!("row {number}"))?;
        // Canvas has rows such as "Points Possible" under the heading.
        if id.is_empty() {
            continue;
        }
        let is_new = seen.insert(id.to_lowercase());
        ensure!(is_new, "row {number}: the ID {id} is there twice");

        // Only Moodle has these two columns. A status is as in "Submitted for grading - 2 days late".
        let status = table.cell_under("Status", cells);
        let is_locked = table.cell_under("Grade can be changed", cells) == "No";
        let mark = cell(cells, column);
        // Canvas writes `EX`, and a person may write `excused` or `exempt`.
        let obstacle = if mark.to_lowercase().starts_with("ex") {
            Some("this homework is excused")
        } else if is_locked {
            Some("the mark is locked")
        } else if status.starts_with("Draft") {
            Some("the work is a draft, which was never handed in")
        } else {
            None
        };
        members.push(Member {
            id: id.to_owned(),
            name: site.name_in(table, cells),
            is_late: status.split(' ').any(|word| word == "late"),
            mark: SiteMark::parse(mark),
            obstacle,
            row,
        });
    }
    ensure!(!members.is_empty(), "there is no student in it");
    Ok(members)
}

impl SiteMark {
    fn parse(text: &str) -> Self {
        // The last two are what Blackboard shows for work that has no mark yet.
        if ["", "-", "Needs Grading", "In Progress"].contains(&text) {
            return Self::None;
        }
        match site::parse_points(text) {
            Some(points) => Self::Points(points),
            None => Self::Other(text.to_owned()),
        }
    }
}
