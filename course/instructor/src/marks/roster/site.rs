//! Which course site exported a roster, where that site keeps IDs, names and points, and the form
//! that its importer takes.

use anyhow::{Result, bail};
use csv::{QuoteStyle, Terminator, Writer, WriterBuilder};

use crate::marks::table::{Table, cell};

#[derive(Clone, Copy, PartialEq)]
pub enum Site {
    Canvas,
    Moodle,
    Blackboard,
    /// No site's: just `id` and `name`.
    Plain,
}

/// What a column of marks is out of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Maximum {
    Points(f64),
    /// It holds letters, percentages or the like.
    Scale,
    /// The site has a maximum, but this roster does not show it.
    Unknown,
    /// A plain roster takes any total.
    Unlimited,
}

impl Site {
    pub fn of(table: &Table) -> Result<Self> {
        let has = |name| table.column(name).is_some();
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
                 Blackboard's offline grades, as text with English headings, nor a table with \
                 the columns id and name"
            )
        }
    }

    /// A row's ID.
    pub fn id_in<'a>(self, table: &Table, row: &'a [String]) -> &'a str {
        match self {
            Self::Canvas | Self::Plain => table.cell_under("id", row),
            Self::Blackboard => table.cell_under("Username", row),
            // It is `Participant 4411`, and for some staff the student's name follows.
            Self::Moodle => {
                let cell = table.cell_under("Identifier", row);
                let mut words = cell.trim_start_matches("Participant").split_whitespace();
                words.next().unwrap_or_default()
            }
        }
    }

    /// A row's name, as far as the roster has it.
    pub fn name_in(self, table: &Table, row: &[String]) -> String {
        let headings: &[&str] = match self {
            Self::Canvas => &["Student", "FirstName", "LastName"],
            Self::Moodle => &["Full name"],
            Self::Blackboard => &["First Name", "Last Name"],
            Self::Plain => &["name"],
        };
        let parts = headings.iter().map(|name| table.cell_under(name, row));
        let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
        parts.join(" ")
    }

    /// What a column is out of.
    pub fn maximum(self, table: &Table, column: usize) -> Maximum {
        let text = match self {
            Self::Canvas => {
                let is_points = |row: &&Vec<String>| self.name_in(table, row) == "Points Possible";
                let row = table.rows.iter().find(is_points);
                row.map(|row| cell(row, column))
            }
            Self::Moodle if table.column("Scale").is_some() => return Maximum::Scale,
            Self::Moodle => {
                let row = table.rows.first();
                row.map(|row| table.cell_under("Maximum Grade", row))
            }
            // The heading is as in `Lab 4 [Total Pts: 100 Score] |77`.
            Self::Blackboard => match table.heading[column].split_once("[Total Pts:") {
                Some((_, rest)) if !rest.contains("Score]") => return Maximum::Scale,
                Some((_, rest)) => rest.split(' ').find(|word| parse_points(word).is_some()),
                None => None,
            },
            Self::Plain => return Maximum::Unlimited,
        };
        match text.and_then(parse_points) {
            Some(points) if points > 0.0 => Maximum::Points(points),
            _ => Maximum::Unknown,
        }
    }

    /// The columns of an upload that come before the marks. Canvas refuses a file unless it begins
    /// with these, in this order, and Moodle one that lacks the date.
    pub fn upload_headings(self) -> &'static [&'static str] {
        match self {
            Self::Canvas => &["Student", "ID", "Section"],
            Self::Moodle => &["Identifier", "Full name", "Last modified (grade)"],
            Self::Blackboard => &["Last Name", "First Name", "Username"],
            Self::Plain => &["id", "name"],
        }
    }

    /// Every upload is UTF-8, with commas. Blackboard's help asks for quotes around every cell.
    pub fn upload_writer(self) -> Writer<Vec<u8>> {
        let mut builder = WriterBuilder::new();
        builder.terminator(Terminator::CRLF);
        if self == Self::Blackboard {
            builder.quote_style(QuoteStyle::Always);
        }
        builder.from_writer(Vec::new())
    }
}

impl Maximum {
    pub fn points(self) -> Option<f64> {
        match self {
            Self::Points(points) => Some(points),
            _ => None,
        }
    }
}

/// A number as a site shows it. In some countries that has a decimal comma. In others, a comma
/// before the decimal point marks the thousands.
pub fn parse_points(text: &str) -> Option<f64> {
    let comma = if text.contains('.') { "" } else { "." };
    let points: f64 = text.replace(',', comma).parse().ok()?;
    points.is_finite().then_some(points)
}
