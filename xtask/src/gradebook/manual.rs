//! `manual.csv`: the marks that a person gives.
//!
//! It is read as spreadsheets save it: in any encoding of [`shared::text`], with commas, semicolons
//! or tabs, with decimal commas, and with the columns in any order. It is only ever added to.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use grader::report::as_text;
use shared::save;

pub const FILE: &str = "manual.csv";

/// Without a byte order mark, Excel would not read the file as UTF-8.
const NEW_FILE: &str = "\u{feff}id,written,adjust,comment\r\n";

/// One student's row. A cell that is empty is `None`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ManualMarks {
    pub written: Option<f64>,
    pub adjust: Option<f64>,
    pub comment: String,
}

pub struct Manual {
    rows: Vec<Row>,
    delimiter: u8,
    columns: Columns,
}

struct Row {
    id: String,
    marks: ManualMarks,
}

/// Where each column is, counted from 0.
struct Columns {
    count: usize,
    id: usize,
    written: usize,
    adjust: usize,
    comment: usize,
}

impl Manual {
    /// A file that is missing has no rows.
    pub fn read(path: &Path) -> Result<Self> {
        if !path.exists() {
            return Self::parse(NEW_FILE.trim_start_matches('\u{feff}'));
        }
        Self::parse(&shared::text::read(path)?).with_context(|| path.display().to_string())
    }

    pub fn marks_of(&self, id: &str) -> ManualMarks {
        let rows = self.rows.iter().filter(|row| is_same_id(&row.id, id));
        let mut all_marks = rows.map(|row| row.marks.clone());
        let filled_in = all_marks.find(|marks| *marks != ManualMarks::default());
        filled_in.unwrap_or_default()
    }

    /// The IDs that have marks here and are none of `ids`. They may be misspelled.
    pub fn unknown_ids(&self, ids: &[&str]) -> Vec<&str> {
        let mut unknown = Vec::new();
        for row in &self.rows {
            let is_known = ids.iter().any(|id| is_same_id(&row.id, id));
            if !is_known && row.marks != ManualMarks::default() {
                unknown.push(row.id.as_str());
            }
        }
        unknown
    }

    /// Adds an empty row for each ID that has none. Every byte that was there stays.
    pub fn add_missing_rows(&self, path: &Path, ids: &[&str]) -> Result<()> {
        let mut writer = csv::WriterBuilder::new()
            .delimiter(self.delimiter)
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::new());
        for id in ids {
            if !self.rows.iter().any(|row| is_same_id(&row.id, id)) {
                let mut cells = vec![String::new(); self.columns.count];
                cells[self.columns.id] = as_text(id);
                writer.write_record(cells)?;
            }
        }
        let mut new_rows = String::from_utf8(writer.into_inner()?)?;
        if new_rows.is_empty() {
            return Ok(());
        }

        let mut contents = NEW_FILE.as_bytes().to_vec();
        if path.exists() {
            contents = fs::read(path)?;
            if !shared::text::decode(&contents)?.ends_with('\n') {
                new_rows.insert_str(0, "\r\n");
            }
        }
        contents.extend(encoded_like(&contents, &new_rows));
        Ok(save::write_file(path, |file| file.write_all(&contents))?)
    }

    fn parse(text: &str) -> Result<Self> {
        // Excel may name the delimiter on a line of its own, which it does not count as a row.
        let text = match text.split_once('\n') {
            Some((first, rest)) if first.starts_with("sep=") => rest,
            _ => text,
        };
        let heading = text.lines().find(|line| !line.trim().is_empty());
        let mut bytes = heading.unwrap_or_default().bytes();
        let delimiter = bytes.find(|byte| b",;\t".contains(byte)).unwrap_or(b',');
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .flexible(true)
            .trim(csv::Trim::All)
            .from_reader(text.as_bytes());

        let mut manual = Self {
            rows: Vec::new(),
            delimiter,
            columns: Columns::find(reader.headers()?)?,
        };
        // The heading is row 1, as a spreadsheet counts.
        for (number, cells) in (2..).zip(reader.records()) {
            let added = manual.add_row(&cells?);
            added.with_context(|| format!("row {number}"))?;
        }
        Ok(manual)
    }

    fn add_row(&mut self, cells: &csv::StringRecord) -> Result<()> {
        let columns = &self.columns;
        let cell = |column| cells.get(column).unwrap_or_default();
        let id = cell(columns.id).trim_start_matches('\'');
        ensure!(
            cells.iter().skip(columns.count).all(str::is_empty),
            "{id} has more cells than the heading; put quotes around a cell with a comma in it"
        );
        let number = |column, name| {
            parse_number(cell(column), self.delimiter).with_context(|| format!("{name} for {id}"))
        };
        let marks = ManualMarks {
            written: number(columns.written, "written")?,
            adjust: number(columns.adjust, "adjust")?,
            comment: cell(columns.comment).to_owned(),
        };
        if marks != ManualMarks::default() {
            ensure!(!id.is_empty(), "these marks have no id");
            let is_first = self.marks_of(id) == ManualMarks::default();
            ensure!(is_first, "{id} has marks in an earlier row too");
        }
        let id = id.to_owned();
        self.rows.push(Row { id, marks });
        Ok(())
    }
}

impl Columns {
    fn find(heading: &csv::StringRecord) -> Result<Self> {
        let column = |name: &str| {
            let found = heading
                .iter()
                .position(|cell| cell.eq_ignore_ascii_case(name));
            found.with_context(|| format!("row 1: there is no column called {name}"))
        };
        Ok(Self {
            count: heading.len(),
            id: column("id")?,
            written: column("written")?,
            adjust: column("adjust")?,
            comment: column("comment")?,
        })
    }
}

fn parse_number(cell: &str, delimiter: u8) -> Result<Option<f64>> {
    if cell.is_empty() {
        return Ok(None);
    }
    // Where cells are separated by semicolons, the decimal mark is usually a comma.
    let thousands_mark = if delimiter == b';' { '.' } else { ',' };
    if cell
        .rsplit_once(thousands_mark)
        .is_some_and(|(_, digits)| digits.len() == 3)
    {
        bail!(
            "{} could have decimals or thousands; write it another way",
            shared::text::quoted(cell)
        );
    }
    match cell.replace(',', ".").replace('−', "-").parse::<f64>() {
        Ok(number) if number.is_finite() => Ok(Some(number)),
        _ => bail!("{} is not a number", shared::text::quoted(cell)),
    }
}

/// A spreadsheet takes the ID 0012 for a number, and saves it as 12, or as 12.0.
fn is_same_id(cell: &str, id: &str) -> bool {
    let is_number = id.chars().all(|c| c.is_ascii_digit());
    let digits = cell.trim_end_matches(".0");
    cell == id || (is_number && !digits.is_empty() && digits == id.trim_start_matches('0'))
}

/// A text as UTF-16 if the file begins with one of its two byte order marks, or else as UTF-8.
fn encoded_like(file: &[u8], text: &str) -> Vec<u8> {
    match file {
        [0xff, 0xfe, ..] => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        [0xfe, 0xff, ..] => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.as_bytes().to_vec(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn utf16(text: &str) -> Vec<u8> {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    }

    #[test]
    fn it_is_read_as_spreadsheets_save_it_and_only_gains_rows() {
        let expected = ManualMarks {
            written: Some(12.5),
            adjust: Some(-5.0),
            comment: "Très bien".to_owned(),
        };
        for contents in [
            "id,written,adjust,comment\n007,12.5,-5,Très bien".into(),
            "\u{feff}ID;Written;Adjust;Comment\r\n7;12,5;−5;Très bien\r\n;;;\r\n".into(),
            "sep=,\ncomment,name,id,adjust,written\nTrès bien,Jo,'007,-5,\"12,5\"\n".into(),
            b"id;written;adjust;comment\r007; 12.5 ;-5;Tr\xe8s bien\r".to_vec(),
            utf16("\u{feff}id\twritten\tadjust\tcomment\r\n007\t12.5\t-5\tTrès bien"),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join(FILE);
            fs::write(&path, &contents).unwrap();
            let manual = Manual::read(&path).unwrap();
            manual.add_missing_rows(&path, &["007", "zoë"]).unwrap();

            assert!(fs::read(&path).unwrap().starts_with(&contents));
            let manual = Manual::read(&path).unwrap();
            assert_eq!(manual.marks_of("007"), expected);
            let with_ids = manual.rows.iter().filter(|row| !row.id.is_empty());
            let ids: Vec<&str> = with_ids.map(|row| row.id.as_str()).collect();
            assert_eq!(ids[1..], ["zoë"]);
        }
    }

    #[test]
    fn a_bad_row_is_named() {
        for (rows, expected) in [
            (
                "a,1,,\nb,ten,,",
                "row 3: written for b: 'ten' is not a number",
            ),
            ("a,,NaN,", "row 2: adjust for a: 'NaN' is not a number"),
            ("a,1,,\na,2,,", "row 3: a has marks in an earlier row too"),
            ("a,\"1,000\",,", "row 2: written for a: '1,000' could have"),
            (",1,,", "row 2: these marks have no id"),
            ("a,12,5,-1,Good", "row 2: a has more cells"),
        ] {
            let result = Manual::parse(&format!("id,written,adjust,comment\n{rows}"));
            let error = format!("{:#}", result.err().unwrap());
            assert!(error.starts_with(expected), "{error}");
        }
    }
}
