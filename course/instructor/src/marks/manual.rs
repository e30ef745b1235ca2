//! `manual.csv`: the marks that a person gives.
//!
//! It is read as spreadsheets save it: in any encoding of [`shared::text`], with commas, semicolons
//! or tabs, with decimal commas, and with the columns in any order. It is only ever added to.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use shared::save;

use super::ids;
use super::sheet::{self, Sheet, as_text, cell};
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
    path: PathBuf,
    sheet: Sheet,
    columns: Columns,
    /// By the ID of each student who has a row.
    marks: HashMap<String, ManualMarks>,
    /// The IDs that have marks here and are no student's. They may be misspelled.
    pub unknown_ids: Vec<String>,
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
    /// Reads the marks of the students with these IDs. A file that is missing has no rows.
    pub fn read(path: &Path, ids: &[&str]) -> Result<Self> {
        let mut text = NEW_FILE.trim_start_matches('\u{feff}').to_owned();
        if path.exists() {
            text = shared::text::read(path)?;
        }
        Self::parse(path, &text, ids).with_context(|| path.display().to_string())
    }

    pub fn marks_of(&self, id: &str) -> ManualMarks {
        self.marks.get(id).cloned().unwrap_or_default()
    }

    /// Adds an empty row for each student who has none. Every byte that was there stays.
    pub fn add_missing_rows(&self, students: &[&Student]) -> Result<()> {
        let mut contents = NEW_FILE.as_bytes().to_vec();
        if self.path.exists() {
            contents = fs::read(&self.path)?;
        }
        let decoded = shared::text::decode(contents.clone());
        let can_hold = |text: &str| {
            let (_, _, has_lost_letters) = decoded.encoding.encode(text);
            !has_lost_letters
        };

        let mut new_rows = Vec::new();
        for Student { id, name, .. } in students {
            if self.marks.contains_key(id) {
                continue;
            }
            let path = self.path.display();
            ensure!(
                can_hold(id),
                "{path} has no letters for the ID {id}; save it as UTF-8"
            );
            let mut cells = vec![String::new(); self.sheet.heading.len()];
            cells[self.columns.id] = as_text(id);
            if let Some(column) = self.columns.name
                && can_hold(name)
            {
                cells[column] = as_text(name);
            }
            new_rows.push(cells);
        }
        if new_rows.is_empty() {
            return Ok(());
        }

        let mut lines = self.sheet.lines_of(&new_rows)?;
        if !decoded.text.ends_with(['\n', '\r']) {
            lines.insert_str(0, "\r\n");
        }
        contents.extend(sheet::encode(&lines, decoded.encoding));
        Ok(save::write_file(&self.path, |file| {
            file.write_all(&contents)
        })?)
    }

    fn parse(path: &Path, text: &str, students: &[&str]) -> Result<Self> {
        let sheet = Sheet::parse(text)?;
        let columns = Columns::find(&sheet)?;
        let mut cells = Vec::new();
        let mut all_marks = Vec::new();
        for (number, row) in sheet.numbered_rows() {
            let read = read_row(&sheet, &columns, row);
            let (id, marks) = read.with_context(|| format!("row {number}"))?;
            cells.push(id);
            all_marks.push((number, marks));
        }

        let owners = ids::owners(&cells, students)?;
        let mut marks = HashMap::new();
        let mut unknown_ids = Vec::new();
        let mut filled_in = HashSet::new();
        for (index, (number, new)) in all_marks.into_iter().enumerate() {
            let id = owners[index].unwrap_or(cells[index]);
            if new == ManualMarks::default() {
                marks.entry(id.to_owned()).or_default();
                continue;
            }
            ensure!(!id.is_empty(), "row {number}: these marks have no id");
            let is_first = filled_in.insert(id);
            ensure!(
                is_first,
                "row {number}: {id} has marks in an earlier row too"
            );
            if owners[index].is_none() {
                unknown_ids.push(id.to_owned());
            }
            marks.insert(id.to_owned(), new);
        }
        Ok(Self {
            path: path.to_owned(),
            sheet,
            columns,
            marks,
            unknown_ids,
        })
    }
}

/// The ID in a row, and its marks.
fn read_row<'a>(
    sheet: &Sheet,
    columns: &Columns,
    row: &'a [String],
) -> Result<(&'a str, ManualMarks)> {
    let id = ids::in_cell(cell(row, columns.id))?;
    sheet.check_length(row, id)?;
    let written = parse_number(cell(row, columns.written), sheet.delimiter);
    let adjust = parse_adjustment(cell(row, columns.adjust), sheet.delimiter);
    let marks = ManualMarks {
        written: written.with_context(|| format!("written for {id}"))?,
        adjust: adjust.with_context(|| format!("adjust for {id}"))?,
        comment: cell(row, columns.comment).to_owned(),
    };
    Ok((id, marks))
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
            let manual = Manual::read(&path, &["007", "zoë"]).unwrap();
            let students = ["007", "zoë"].map(Student::with_id);
            manual.add_missing_rows(&students.each_ref()).unwrap();

            assert!(fs::read(&path).unwrap().starts_with(&contents));
            let manual = Manual::read(&path, &["007", "zoë"]).unwrap();
            assert_eq!(manual.marks_of("007"), expected);
            let added = manual.sheet.rows.last().unwrap();
            assert_eq!(added.concat(), "zoë");
        }
    }

    #[test]
    fn name_that_the_encoding_lacks_is_left_out() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(FILE);
        let contents = b"id;name;written;adjust;comment\r\n41;Jo;;-10;Tr\xe8s bien\r\n";
        fs::write(&path, contents).unwrap();
        let student = Student {
            name: "Ayşe Yılmaz".to_owned(),
            ..Student::with_id("42")
        };
        let manual = Manual::read(&path, &["41", "42"]).unwrap();
        manual.add_missing_rows(&[&student]).unwrap();
        assert_eq!(
            fs::read(&path).unwrap(),
            [contents, &b"42;;;;\r\n"[..]].concat()
        );

        let error = manual.add_missing_rows(&[&Student::with_id("ayşe")]);
        assert!(error.unwrap_err().to_string().ends_with("save it as UTF-8"));
    }

    fn parse(text: &str, id: &str) -> Result<Manual> {
        Manual::parse(Path::new(FILE), text, &[id])
    }

    #[test]
    fn id_matches_in_either_case_and_an_adjustment_may_be_a_percentage() {
        let text = "id;written;adjust;comment\nABC1234;;-12,5 %;";
        let marks = parse(text, "abc1234").unwrap().marks_of("abc1234");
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
            ("a,1,,\nA,2,,", "row 3: a has marks in an earlier row too"),
            ("a,10%,,", "row 2: written for a: '10%' is not a number"),
            (
                "2.0261E+11,1,,",
                "row 2: a spreadsheet has turned a long ID",
            ),
            ("a,1,,\"Good\nb,2,,", "row 2: a \" is never closed"),
            (",1,,", "row 2: these marks have no id"),
            ("a,12,5,-1,Good", "row 2: a has more cells"),
        ] {
            let result = parse(&format!("id,written,adjust,comment\n{rows}"), "a");
            let error = format!("{:#}", result.err().unwrap());
            assert!(error.starts_with(expected), "{error}");
        }
    }
}
