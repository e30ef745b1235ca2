//! `manual.csv`: the marks that a person gives.
//!
//! It is read as spreadsheets save it: in any encoding of [`shared::text`], with commas, semicolons
//! or tabs, with decimal commas, and with the columns in any order. The grader adds rows and
//! columns to it, and fills in empty cells, but never changes what a person has typed.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::{Encoding, UTF_8};
use shared::save;

use super::ids;
use super::table::{Table, as_text};
use crate::submissions::Student;

pub const FILE: &str = "manual.csv";

const COLUMNS: [&str; 7] = [
    "id", "name", "late", "points", "written", "adjust", "comment",
];

/// What a person types in these would count for nothing, unnoticed, under a misspelled heading.
const TYPED_COLUMNS: [&str; 3] = ["written", "adjust", "comment"];

/// One student's row. A cell that is empty is `None`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ManualMarks {
    /// These take the place of the programs' points.
    pub points: Option<f64>,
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
    table: Table,
    encoding: &'static Encoding,
    /// By the ID of each student who has a row: where that is among the rows, and its marks.
    rows: HashMap<String, (usize, ManualMarks)>,
    /// The IDs that have marks here and are no student's. They may be misspelled.
    pub unknown_ids: Vec<String>,
}

impl Manual {
    /// Reads the marks of the students with these IDs. A file that is missing has no rows.
    pub fn read(path: &Path, ids: &[&str]) -> Result<Self> {
        let (text, encoding) = if path.exists() {
            shared::text::read_with_encoding(path)?
        } else {
            (COLUMNS.join(","), UTF_8)
        };
        let manual = Self::parse(path, &text, ids).with_context(|| path.display().to_string())?;
        Ok(Self { encoding, ..manual })
    }

    pub fn marks_of(&self, id: &str) -> ManualMarks {
        let row = self.rows.get(id);
        row.map(|(_, marks)| marks.clone()).unwrap_or_default()
    }

    /// Gives the table every column, and a row for each student, with their name and whether they
    /// were late. It keeps the encoding and the delimiter that it was saved with.
    pub fn complete(&self, students: &[Student]) -> Result<()> {
        let mut table = self.table.clone();
        let [id, name, late, ..] = COLUMNS.map(|heading| table.column_or_add(heading));
        for student in students {
            let row = match self.rows.get(&student.id) {
                Some(&(row, _)) => row,
                None => table.rows.len(),
            };
            ensure!(
                self.can_hold(&student.id),
                "{} has no letters for the ID {}; save it as UTF-8",
                self.path.display(),
                student.id
            );
            table.fill_in(row, id, &as_text(&student.id));
            if self.can_hold(&student.name) {
                table.fill_in(row, name, &as_text(&student.name));
            }
            table.fill_in(row, late, if student.is_late { "yes" } else { "" });
        }
        if table != self.table {
            let contents = table.to_bytes(self.encoding)?;
            save::write_file(&self.path, |file| file.write_all(&contents))?;
        }
        Ok(())
    }

    fn can_hold(&self, text: &str) -> bool {
        let (_, _, has_lost_letters) = self.encoding.encode(text);
        !has_lost_letters
    }

    fn parse(path: &Path, text: &str, students: &[&str]) -> Result<Self> {
        let table = Table::parse(text)?;
        check_heading(&table)?;
        let mut cells = Vec::new();
        let mut all_marks = Vec::new();
        for (number, row) in table.numbered_rows() {
            let (id, marks) = read_row(&table, row).with_context(|| format!("row {number}"))?;
            cells.push(id);
            all_marks.push((number, marks));
        }

        let owners = ids::owners(&cells, students)?;
        let mut rows = HashMap::new();
        let mut unknown_ids = Vec::new();
        let mut filled_in = HashSet::new();
        for (index, (number, new)) in all_marks.into_iter().enumerate() {
            let id = owners[index].unwrap_or(cells[index]);
            if new == ManualMarks::default() {
                rows.entry(id.to_owned()).or_insert((index, new));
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
            rows.insert(id.to_owned(), (index, new));
        }
        Ok(Self {
            path: path.to_owned(),
            table,
            encoding: UTF_8,
            rows,
            unknown_ids,
        })
    }
}

/// Only `id` must be there. But a column that is missing, beside one that is unknown, may be that
/// one under another name.
fn check_heading(table: &Table) -> Result<()> {
    let has = |name: &str| table.column(name).is_some();
    ensure!(has("id"), "row 1: there is no column called id");
    let Some(missing) = TYPED_COLUMNS.iter().find(|name| !has(name)) else {
        return Ok(());
    };
    let mut headings = table.heading.iter().map(|text| text.trim().to_lowercase());
    let unknown = headings.find(|text| !text.is_empty() && !COLUMNS.contains(&text.as_str()));
    if let Some(unknown) = unknown {
        bail!(
            "row 1: there is no column called {missing}; add it, or rename {} if that is the one",
            shared::text::quoted(unknown)
        );
    }
    Ok(())
}

/// The ID in a row, and its marks.
fn read_row<'a>(table: &Table, row: &'a [String]) -> Result<(&'a str, ManualMarks)> {
    let id = ids::in_cell(table.cell_under("id", row))?;
    table.check_length(row, id)?;
    let number = |heading| {
        let number = parse_number(table.cell_under(heading, row), table.delimiter);
        number.with_context(|| format!("{heading} for {id}"))
    };
    let adjust = parse_adjustment(table.cell_under("adjust", row), table.delimiter);
    let marks = ManualMarks {
        points: number("points")?,
        written: number("written")?,
        adjust: adjust.with_context(|| format!("adjust for {id}"))?,
        comment: table.cell_under("comment", row).to_owned(),
    };
    Ok((id, marks))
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
    use std::fs;

    use super::*;

    fn utf16(text: &str) -> Vec<u8> {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    }

    #[test]
    fn it_is_read_as_spreadsheets_save_it_and_loses_nothing() {
        let expected = ManualMarks {
            points: None,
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
            let before = Manual::read(&path, &["007", "zoë"]).unwrap();
            before
                .complete(&["007", "zoë"].map(Student::with_id))
                .unwrap();

            let after = Manual::read(&path, &["007", "zoë"]).unwrap();
            assert_eq!(after.marks_of("007"), expected);
            assert!(after.table.rows[0].starts_with(&before.table.rows[0]));
            assert_eq!(after.table.rows.last().unwrap().concat(), "zoë");
            assert_eq!(after.table.heading.len(), COLUMNS.len());
            assert_eq!(after.encoding, before.encoding);
        }
    }

    #[test]
    fn name_that_the_encoding_lacks_is_left_out_and_lateness_is_shown() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(FILE);
        fs::write(&path, b"id;name;comment\r\n41;Jo;Tr\xe8s bien\r\n").unwrap();
        let late = Student {
            is_late: true,
            ..Student::with_id("41")
        };
        let new = Student {
            name: "Ayşe Yılmaz".to_owned(),
            ..Student::with_id("42")
        };
        let manual = Manual::read(&path, &["41", "42"]).unwrap();
        manual.complete(&[late, new]).unwrap();
        assert_eq!(
            fs::read(&path).unwrap(),
            b"id;name;comment;late;points;written;adjust\r\n41;Jo;Tr\xe8s bien;yes;;;\r\n42;;;;;;\r\n"
        );

        let error = manual.complete(&[Student::with_id("ayşe")]);
        assert!(error.unwrap_err().to_string().ends_with("save it as UTF-8"));
    }

    #[test]
    fn comment_keeps_its_letters_in_any_older_encoding() {
        for (comment, encoding) in [
            ("Świetna robota, dziękuję", encoding_rs::WINDOWS_1250),
            ("Çok güzel bir çalışma", encoding_rs::WINDOWS_1254),
        ] {
            let file = tempfile::NamedTempFile::new().unwrap();
            let text = format!("id;comment\r\na;{comment}\r\n");
            fs::write(&file, encoding.encode(&text).0).unwrap();
            let manual = Manual::read(file.path(), &["a"]).unwrap();
            assert_eq!(manual.marks_of("a").comment, comment);
        }
    }

    #[test]
    fn column_may_be_missing_but_not_misspelled() {
        let marks = parse("id,points\na,96", "a").unwrap().marks_of("a");
        assert_eq!(marks.points, Some(96.0));
        let error = parse("id,written,adjustment,comment\na,,-5,", "a").err();
        assert!(error.unwrap().to_string().contains("rename 'adjustment'"));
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
