//! Which course site exported a sheet, and where that site keeps IDs, names and marks.

use anyhow::{Result, bail};
use course::text::printable;

use crate::marks::sheet::{Sheet, cell};

#[derive(Clone, Copy, PartialEq)]
pub enum Site {
    Canvas,
    Moodle,
    Blackboard,
    /// No site's: just `id` and `name`.
    Plain,
}

impl Site {
    pub fn of(sheet: &Sheet) -> Result<Self> {
        let has = |name| sheet.column(name).is_some();
        if has("ID") && (has("Student") || has("LastName")) {
            Ok(Self::Canvas)
        } else if has("Identifier") && has("Grade") {
            Ok(Self::Moodle)
        } else if has("Username") && has("Last Name") {
            Ok(Self::Blackboard)
        } else if has("id") && has("name") {
            Ok(Self::Plain)
        } else {
            bail!(
                "this is not Canvas's gradebook export, Moodle's grading worksheet or \
                 Blackboard's offline grades, as text with English headings, nor a sheet with \
                 the columns id and name"
            )
        }
    }

    /// The cell that has a row's ID.
    pub fn id_in<'a>(self, sheet: &Sheet, row: &'a [String]) -> &'a str {
        let heading = match self {
            Self::Canvas | Self::Plain => "id",
            Self::Moodle => "Identifier",
            Self::Blackboard => "Username",
        };
        let id = sheet.column(heading).map_or("", |column| cell(row, column));
        match self {
            Self::Moodle => id.trim_start_matches("Participant").trim_start(),
            _ => id,
        }
    }

    /// The columns that make up a student's name, as far as a sheet has them.
    pub fn name_columns(self, sheet: &Sheet) -> Vec<usize> {
        let headings: &[&str] = match self {
            Self::Canvas => &["Student", "FirstName", "LastName"],
            Self::Moodle => &["Full name"],
            Self::Blackboard => &["First Name", "Last Name"],
            Self::Plain => &["name"],
        };
        headings
            .iter()
            .filter_map(|name| sheet.column(name))
            .collect()
    }

    /// Whether the site uses a column to find a student's row, and never writes it. Canvas and
    /// Moodle refuse a file that lacks `Section` or `Last modified (grade)`.
    pub fn identifies(self, heading: &str) -> bool {
        let headings: &[&str] = match self {
            Self::Canvas => &[
                "Student",
                "LastName",
                "FirstName",
                "ID",
                "SIS User ID",
                "SIS Login ID",
                "Integration ID",
                "Root Account",
                "Section",
            ],
            Self::Moodle => &["Identifier", "Full name", "Last modified (grade)"],
            Self::Blackboard => &[
                "Last Name",
                "First Name",
                "Username",
                "Student ID",
                "Last Access",
                "Availability",
            ],
            Self::Plain => &["id", "name"],
        };
        headings
            .iter()
            .any(|name| name.eq_ignore_ascii_case(heading.trim()))
    }

    /// The most points that a row can have in a column.
    pub fn maximum(self, sheet: &Sheet, row: &[String], column: usize) -> Option<f64> {
        let text = match self {
            Self::Canvas => {
                let name = sheet.column("Student").or(sheet.column("LastName"))?;
                let is_points = |row: &&Vec<String>| cell(row, name) == "Points Possible";
                cell(sheet.rows.iter().find(is_points)?, column)
            }
            Self::Moodle => cell(row, sheet.column("Maximum Grade")?),
            Self::Blackboard => {
                let (_title, rest) = sheet.heading[column].split_once("[Total Pts:")?;
                let mut words = rest.split([' ', ']']);
                words.find(|word| word.starts_with(|c: char| c.is_ascii_digit()))?
            }
            Self::Plain => return None,
        };
        text.replace(',', ".").parse().ok()
    }

    /// The column whose heading starts with `start`. A plain sheet with none for marks gains one.
    pub fn column_to_fill(self, sheet: &mut Sheet, start: Option<&str>) -> Result<usize> {
        let mut columns: Vec<usize> = (0..sheet.heading.len()).collect();
        columns.retain(|&column| self.is_for_marks(sheet.heading[column].trim()));
        if self == Self::Plain && columns.is_empty() {
            sheet.heading.push(start.unwrap_or("total").to_owned());
            return Ok(sheet.heading.len() - 1);
        }
        let start = match start {
            Some(start) => start.trim(),
            None if self == Self::Moodle => "Grade",
            None => bail!(
                "say with --column which to fill in{}",
                list(sheet, &columns)
            ),
        };

        let mut found = columns.clone();
        found.retain(|&column| rest_after(&sheet.heading[column], start).is_some());
        let is_whole_title = |&column: &usize| {
            let rest = rest_after(&sheet.heading[column], start).unwrap_or_default();
            title_of(&rest).is_empty()
        };
        if found.iter().any(is_whole_title) {
            found.retain(is_whole_title);
        }
        match found[..] {
            [column] => Ok(column),
            [] => bail!(
                "no column for marks begins with '{start}'{}",
                list(sheet, &columns)
            ),
            _ => bail!(
                "several columns begin with '{start}'{}",
                list(sheet, &found)
            ),
        }
    }

    fn is_for_marks(self, heading: &str) -> bool {
        match self {
            // Canvas knows an assignment by the number in `Homework 4 (77)`.
            Self::Canvas => title_of(heading) != heading,
            Self::Moodle => heading.eq_ignore_ascii_case("Grade"),
            Self::Blackboard | Self::Plain => !heading.is_empty() && !self.identifies(heading),
        }
    }
}

/// What follows `start` in a heading, in either case. `Lab 1` is not the start of `Lab 10`.
fn rest_after(heading: &str, start: &str) -> Option<String> {
    let heading = heading.trim().to_lowercase();
    let rest = heading.strip_prefix(&start.to_lowercase())?;
    let is_digit = |c: char| c.is_ascii_digit();
    let splits_a_number = start.ends_with(is_digit) && rest.starts_with(is_digit);
    (!splits_a_number).then(|| rest.to_owned())
}

/// A heading without Canvas's ` (77)`, or Blackboard's ` [Total Pts: 100 Score] |77`.
fn title_of(heading: &str) -> &str {
    if let Some((title, _)) = heading.split_once(" [") {
        return title;
    }
    match heading
        .strip_suffix(')')
        .and_then(|rest| rest.rsplit_once(" ("))
    {
        Some((title, number)) if number.parse::<u64>().is_ok() => title,
        _ => heading,
    }
}

fn list(sheet: &Sheet, columns: &[usize]) -> String {
    if columns.is_empty() {
        return ". It has none: add the homework on the site, and export it again".to_owned();
    }
    let mut text = ". It has:".to_owned();
    for &column in columns {
        text += &format!("\n  {}", printable(&sheet.heading[column]));
    }
    text
}
