//! A table as spreadsheets and course sites save it, and the IDs in it.

use anyhow::{Result, bail, ensure};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use shared::text::is_number;

use crate::submissions::is_same_id;

pub struct Sheet {
    pub heading: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// A comma, a semicolon or a tab.
    pub delimiter: u8,
    /// Excel may name the delimiter on a line of its own, which it does not count as a row.
    first_line: String,
    line_end: csv::Terminator,
    quote_style: csv::QuoteStyle,
}

impl Sheet {
    pub fn parse(text: &str) -> Result<Self> {
        let (first_line, text) = match text.find('\n') {
            Some(end) if text.starts_with("sep=") => text.split_at(end + 1),
            _ => ("", text),
        };
        let delimiter = text.bytes().find(|byte| b",;\t".contains(byte));
        let delimiter = delimiter.unwrap_or(b',');
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .flexible(true)
            .from_reader(text.as_bytes());
        let mut sheet = Self {
            heading: reader.headers()?.iter().map(String::from).collect(),
            rows: Vec::new(),
            delimiter,
            first_line: first_line.to_owned(),
            line_end: csv::Terminator::Any(b'\n'),
            quote_style: csv::QuoteStyle::Necessary,
        };
        for row in reader.records() {
            sheet.rows.push(row?.iter().map(String::from).collect());
        }
        // A quote that is never closed makes one cell of all the rows after it.
        let has_long_cell = |row: &Vec<String>| row.iter().any(|cell| cell.contains('\n'));
        if text.matches('"').count() % 2 == 1
            && let Some(index) = sheet.rows.iter().position(has_long_cell)
        {
            bail!("row {}: a \" is never closed", index + 2);
        }
        if text
            .split('\n')
            .next()
            .is_some_and(|line| line.ends_with('\r'))
        {
            sheet.line_end = csv::Terminator::CRLF;
        }
        if text.starts_with('"') {
            sheet.quote_style = csv::QuoteStyle::Always;
        }
        Ok(sheet)
    }

    /// Where the column with this heading is, counted from 0.
    pub fn column(&self, name: &str) -> Option<usize> {
        let mut headings = self.heading.iter();
        headings.position(|heading| heading.trim().eq_ignore_ascii_case(name))
    }

    /// Each row with the number that a spreadsheet gives it. The heading is row 1.
    pub fn numbered_rows(&self) -> impl Iterator<Item = (usize, &Vec<String>)> {
        (2..).zip(&self.rows)
    }

    /// A row that is too long has its cells in the wrong columns.
    pub fn check_length(&self, row: &[String], id: &str) -> Result<()> {
        let mut extra_cells = row.iter().skip(self.heading.len());
        ensure!(
            extra_cells.all(|cell| cell.trim().is_empty()),
            "{id} has more cells than the heading; put quotes around a cell with a comma in it"
        );
        Ok(())
    }

    /// These rows, written in the style of this sheet.
    pub fn lines_of(&self, rows: &[Vec<String>]) -> Result<String> {
        let mut writer = csv::WriterBuilder::new()
            .delimiter(self.delimiter)
            .terminator(self.line_end)
            .quote_style(self.quote_style)
            .flexible(true)
            .from_writer(Vec::new());
        for row in rows {
            writer.write_record(row)?;
        }
        Ok(String::from_utf8(writer.into_inner()?)?)
    }

    /// The whole sheet with other rows in it.
    pub fn text_with(&self, rows: &[Vec<String>]) -> Result<String> {
        let heading = self.lines_of(std::slice::from_ref(&self.heading))?;
        Ok(self.first_line.clone() + &heading + &self.lines_of(rows)?)
    }
}

/// A cell without the spaces around it. A short row ends in empty cells.
pub fn cell(row: &[String], column: usize) -> &str {
    row.get(column).map_or("", |cell| cell.trim())
}

/// The ID in a cell, without the apostrophe that keeps it text.
pub fn id_in(cell: &str) -> Result<&str> {
    let is_rounded =
        cell.to_uppercase().contains("E+") && cell.replace(',', ".").parse::<f64>().is_ok();
    ensure!(
        !is_rounded,
        "a spreadsheet has turned a long ID into {cell}; format that column as text, and put the \
         ID back"
    );
    Ok(cell.trim_start_matches('\''))
}

/// A spreadsheet takes the ID 0012 for a number, and saves it as 12, or as 12.0.
pub fn is_cell_of(cell: &str, id: &str) -> bool {
    let digits = cell.trim_end_matches(".0");
    is_same_id(cell, id)
        || (is_number(id) && !digits.is_empty() && digits == id.trim_start_matches('0'))
}

/// `encoding_rs` can decode UTF-16 but cannot encode it, so that is done here.
pub fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        encoding.encode(text).0.into_owned()
    }
}
