//! A table as spreadsheets and course sites save it.

use anyhow::{Result, bail, ensure};
use course::text::printable;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

#[derive(Clone, PartialEq)]
pub struct Table {
    pub heading: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// A comma, a semicolon or a tab.
    pub delimiter: u8,
    /// Excel may name the delimiter on a line of its own, which it does not count as a row.
    has_delimiter_line: bool,
}

impl Table {
    pub fn parse(text: &str) -> Result<Self> {
        let has_delimiter_line = text.starts_with("sep=");
        let text = match text.split_once('\n') {
            Some((_, rest)) if has_delimiter_line => rest,
            _ => text,
        };
        let delimiter = text.bytes().find(|byte| b",;\t".contains(byte));
        let delimiter = delimiter.unwrap_or(b',');
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .flexible(true)
            .from_reader(text.as_bytes());
        let mut table = Self {
            heading: reader.headers()?.iter().map(String::from).collect(),
            rows: Vec::new(),
            delimiter,
            has_delimiter_line,
        };
        for row in reader.records() {
            table.rows.push(row?.iter().map(String::from).collect());
        }
        // A quote that is never closed makes one cell of all the rows after it.
        let has_long_cell = |row: &Vec<String>| row.iter().any(|cell| cell.contains('\n'));
        if text.matches('"').count() % 2 == 1
            && let Some(index) = table.rows.iter().position(has_long_cell)
        {
            bail!("row {}: a \" is never closed", index + 2);
        }
        Ok(table)
    }

    /// Where the column with this heading is, counted from 0.
    pub fn column(&self, name: &str) -> Option<usize> {
        let mut headings = self.heading.iter();
        headings.position(|heading| heading.trim().eq_ignore_ascii_case(name))
    }

    /// The same, for a column that is added at the end if it is not there.
    pub fn column_or_add(&mut self, name: &str) -> usize {
        self.column(name).unwrap_or_else(|| {
            self.heading.push(name.to_owned());
            self.heading.len() - 1
        })
    }

    /// A row's cell under this heading. It is empty if there is no such column.
    pub fn cell_under<'a>(&self, name: &str, row: &'a [String]) -> &'a str {
        self.column(name).map_or("", |column| cell(row, column))
    }

    /// Puts a text in a cell, if that is empty. The row may be a new one, after the last.
    pub fn fill_in(&mut self, row: usize, column: usize, text: &str) {
        if row == self.rows.len() {
            self.rows.push(Vec::new());
        }
        let cells = &mut self.rows[row];
        if cell(cells, column).is_empty() && !text.is_empty() {
            cells.resize(self.heading.len(), String::new());
            cells[column] = text.to_owned();
        }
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

    /// The contents of its file.
    pub fn to_bytes(&self, encoding: &'static Encoding) -> Result<Vec<u8>> {
        let mut start = String::new();
        // Without a byte order mark, Excel would not read the file as Unicode.
        if encoding.output_encoding() == UTF_8 {
            start.push('\u{feff}');
        }
        if self.has_delimiter_line {
            start += &format!("sep={}\r\n", char::from(self.delimiter));
        }
        let mut writer = csv::WriterBuilder::new()
            .delimiter(self.delimiter)
            .terminator(csv::Terminator::CRLF)
            .flexible(true)
            .from_writer(start.into_bytes());
        writer.write_record(&self.heading)?;
        for row in &self.rows {
            writer.write_record(row)?;
        }
        Ok(encode(&String::from_utf8(writer.into_inner()?)?, encoding))
    }
}

/// A cell without the spaces around it. A short row ends in empty cells.
pub fn cell(row: &[String], column: usize) -> &str {
    row.get(column).map_or("", |cell| cell.trim())
}

/// `encoding_rs` can decode UTF-16 but cannot encode it, so that is done here.
fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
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
