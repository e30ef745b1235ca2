//! A table as spreadsheets and course sites save it.

use anyhow::{Result, bail, ensure};
use course::text::printable;
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

pub struct Sheet {
    pub heading: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// A comma, a semicolon or a tab.
    pub delimiter: u8,
}

impl Sheet {
    pub fn parse(text: &str) -> Result<Self> {
        // Excel may name the delimiter on a line of its own, which it does not count as a row.
        let text = match text.split_once('\n') {
            Some((_, rest)) if text.starts_with("sep=") => rest,
            _ => text,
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

    /// These rows, with this sheet's delimiter.
    pub fn lines_of(&self, rows: &[Vec<String>]) -> Result<String> {
        let mut writer = csv::WriterBuilder::new()
            .delimiter(self.delimiter)
            .terminator(csv::Terminator::CRLF)
            .flexible(true)
            .from_writer(Vec::new());
        for row in rows {
            writer.write_record(row)?;
        }
        Ok(String::from_utf8(writer.into_inner()?)?)
    }
}

/// A cell without the spaces around it. A short row ends in empty cells.
pub fn cell(row: &[String], column: usize) -> &str {
    row.get(column).map_or("", |cell| cell.trim())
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

/// A spreadsheet would take some texts for formulas, unless they begin with an apostrophe.
pub fn as_text(text: &str) -> String {
    let looks_like_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    let guard = if looks_like_formula { "'" } else { "" };
    format!("{guard}{}", printable(text))
}
