//! `manual.csv`: the marks that a person gives.
//!
//! It is read as spreadsheets save it: in any encoding of [`shared::text`], with commas, semicolons
//! or tabs, with decimal commas, and with the columns in any order. It is only ever added to.

use std::fs;
use std::path::Path;

use super::table::as_text;
use anyhow::{Context, Result, bail, ensure};
use shared::save;

use super::sheet::{self, Sheet, cell, is_cell_of};
use crate::submissions::Student;

pub const FILE: &str = "manual.csv";

/// Without a byte order mark, Excel would not read the file as UTF-8.
const NEW_FILE: &str = "\u{feff}id,name,written,adjust,comment\r\n";

/// One student's row. A cell that is empty is `None`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ManualMarks {
    pub written: Option<f64>,
    pub adjust: Option<Adjustment>,
    pub comment: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Adjustment {
    Points(f64),
    /// Of the rest of the total.
    Percent(f64),
}

pub struct Manual {
    sheet: Sheet,
    columns: Columns,
    rows: Vec<Row>,
}

struct Row {
    id: String,
    marks: ManualMarks,
}

/// Where each column is, counted from 0.
struct Columns {
    id: usize,
    /// It is only there for a person to read, so it may be left out.
    name: Option<usize>,
    written: usize,
    adjust: usize,
    comment: usize,
}

impl Manual {
    /// It has no rows.
    pub fn new() -> Self {
        Self::parse(NEW_FILE.trim_start_matches('\u{feff}')).expect("it has every column")
    }

    /// A file that is missing has no rows.
    pub fn read(path: &Path) -> Result<Self> {
        if !path.exists() {
            return Ok(Self::new());
        }
        Self::parse(&shared::text::read(path)?).with_context(|| path.display().to_string())
    }

    pub fn marks_of(&self, id: &str) -> ManualMarks {
        let rows = self.rows.iter().filter(|row| is_cell_of(&row.id, id));
        let mut all_marks = rows.map(|row| row.marks.clone());
        let filled_in = all_marks.find(|marks| *marks != ManualMarks::default());
        filled_in.unwrap_or_default()
    }

    /// The IDs that have marks here and are none of these students'. They may be misspelled.
    pub fn unknown_ids(&self, students: &[&Student]) -> Vec<&str> {
        let mut unknown = Vec::new();
        for row in &self.rows {
            let is_known = students
                .iter()
                .any(|student| is_cell_of(&row.id, &student.id));
            if !is_known && row.marks != ManualMarks::default() {
                unknown.push(row.id.as_str());
            }
        }
        unknown
    }

    /// Adds an empty row for each student who has none. Every byte that was there stays.
    pub fn add_missing_rows(&self, path: &Path, students: &[&Student]) -> Result<()> {
        let mut new_rows = Vec::new();
        for student in students {
            if !self.rows.iter().any(|row| is_cell_of(&row.id, &student.id)) {
                let mut cells = vec![String::new(); self.sheet.heading.len()];
                cells[self.columns.id] = as_text(&student.id);
                if let Some(column) = self.columns.name {
                    cells[column] = as_text(&student.name);
                }
                new_rows.push(cells);
            }
        }
        if new_rows.is_empty() {
            return Ok(());
        }

        let mut contents = NEW_FILE.as_bytes().to_vec();
        if path.exists() {
            contents = fs::read(path)?;
        }
        let mut lines = self.sheet.lines_of(&new_rows)?;
        let decoded = shared::text::decode(contents.clone());
        if !decoded.text.ends_with(['\n', '\r']) {
            lines.insert(0, '\n');
        }
        let lines = lines.replace("\r\n", "\n").replace('\n', "\r\n");
        contents.extend(sheet::encode(&lines, decoded.encoding));
        Ok(save::write_file(path, |file| file.write_all(&contents))?)
    }

    fn parse(text: &str) -> Result<Self> {
        let sheet = Sheet::parse(text)?;
        let mut manual = Self {
            columns: Columns::find(&sheet)?,
            sheet,
            rows: Vec::new(),
        };
        for (number, cells) in manual.sheet.numbered_rows() {
            let row = manual.read_row(cells);
            manual
                .rows
                .push(row.with_context(|| format!("row {number}"))?);
        }
        Ok(manual)
    }

    fn read_row(&self, cells: &[String]) -> Result<Row> {
        let columns = &self.columns;
        let delimiter = self.sheet.delimiter;
        let id = sheet::id_in(cell(cells, columns.id))?.to_owned();
        self.sheet.check_length(cells, &id)?;
        let written = parse_number(cell(cells, columns.written), delimiter);
        let adjust = parse_adjustment(cell(cells, columns.adjust), delimiter);
        let marks = ManualMarks {
            written: written.with_context(|| format!("written for {id}"))?,
            adjust: adjust.with_context(|| format!("adjust for {id}"))?,
            comment: cell(cells, columns.comment).to_owned(),
        };
        if marks != ManualMarks::default() {
            ensure!(!id.is_empty(), "these marks have no id");
            let is_first = self.marks_of(&id) == ManualMarks::default();
            ensure!(is_first, "{id} has marks in an earlier row too");
        }
        Ok(Row { id, marks })
    }
}

impl Columns {
    fn find(sheet: &Sheet) -> Result<Self> {
        let column = |name: &str| {
            let found = sheet.column(name);
            found.with_context(|| format!("row 1: there is no column called {name}"))
        };
        Ok(Self {
            id: column("id")?,
            name: sheet.column("name"),
            written: column("written")?,
            adjust: column("adjust")?,
            comment: column("comment")?,
        })
    }
}

fn parse_adjustment(cell: &str, delimiter: u8) -> Result<Option<Adjustment>> {
    Ok(match cell.strip_suffix('%').map(str::trim_end) {
        Some("") => bail!("'%' has no number before it"),
        Some(number) => parse_number(number, delimiter)?.map(Adjustment::Percent),
        None => parse_number(cell, delimiter)?.map(Adjustment::Points),
    })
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
            adjust: Some(Adjustment::Points(-5.0)),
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
            let students = ["007", "zoë"].map(Student::with_id);
            manual
                .add_missing_rows(&path, &students.each_ref())
                .unwrap();

            assert!(fs::read(&path).unwrap().starts_with(&contents));
            let manual = Manual::read(&path).unwrap();
            assert_eq!(manual.marks_of("007"), expected);
            let with_ids = manual.rows.iter().filter(|row| !row.id.is_empty());
            let ids: Vec<&str> = with_ids.map(|row| row.id.as_str()).collect();
            assert_eq!(ids[1..], ["zoë"]);
        }
    }

    #[test]
    fn id_matches_in_either_case_and_an_adjustment_may_be_a_percentage() {
        let text = "id;written;adjust;comment\nABC1234;;-12,5 %;";
        let marks = Manual::parse(text).unwrap().marks_of("abc1234");
        assert_eq!(marks.adjust, Some(Adjustment::Percent(-12.5)));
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
            ("a,1,,\nA,2,,", "row 3: A has marks in an earlier row too"),
            ("a,10%,,", "row 2: written for a: '10%' is not a number"),
            (
                "2.0261E+11,1,,",
                "row 2: a spreadsheet has turned a long ID",
            ),
            ("a,1,,\"Good\nb,2,,", "row 2: a \" is never closed"),
            (",1,,", "row 2: these marks have no id"),
            ("a,12,5,-1,Good", "row 2: a has more cells"),
        ] {
            let result = Manual::parse(&format!("id,written,adjust,comment\n{rows}"));
            let error = format!("{:#}", result.err().unwrap());
            assert!(error.starts_with(expected), "{error}");
        }
    }
}
