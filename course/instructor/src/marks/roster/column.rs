//! Finding this homework's column in a roster.

use anyhow::{Result, bail, ensure};
use course::text::printable;

use super::site::Site;
use crate::marks::table::Table;

/// The column that a plain roster gains, if it has none for marks and `--column` names none.
const DEFAULT_HEADING: &str = "total";

/// The column whose heading begins with `start`. If the folder of marks had an `earlier` heading,
/// it must be that column, and `start` may be left out.
pub fn to_fill(
    site: Site,
    table: &mut Table,
    start: Option<&str>,
    earlier: Option<&str>,
) -> Result<usize> {
    let Some(earlier) = earlier.filter(|&heading| heading != DEFAULT_HEADING) else {
        return find(
            site,
            table,
            start.or(earlier.filter(|_| site == Site::Plain)),
        );
    };
    let is_the_same = |heading: &str| identity_of(heading) == identity_of(earlier);
    let same = table
        .heading
        .iter()
        .find(|heading| is_the_same(heading))
        .cloned();
    let column = find(site, table, start.or(same.as_deref()).or(Some(earlier)))?;
    let heading = &table.heading[column];
    ensure!(
        is_the_same(heading),
        "this folder holds the marks for '{earlier}'; give '{heading}' an --out of its own"
    );
    Ok(column)
}

fn find(site: Site, table: &mut Table, start: Option<&str>) -> Result<usize> {
    let mut columns: Vec<usize> = (0..table.heading.len()).collect();
    columns.retain(|&column| is_for_marks(site, table.heading[column].trim()));
    if site == Site::Plain && columns.is_empty() {
        return Ok(table.column_or_add(start.unwrap_or(DEFAULT_HEADING)));
    }
    let start = match start {
        Some(start) => start.trim(),
        None if site == Site::Moodle => "Grade",
        None => bail!(
            "say with --column which to fill in{}",
            list(table, &columns)
        ),
    };

    let mut found = columns.clone();
    found.retain(|&column| rest_after(&table.heading[column], start).is_some());
    let is_whole_title = |&column: &usize| {
        let rest = rest_after(&table.heading[column], start).unwrap_or_default();
        title_of(&rest).is_empty()
    };
    if found.iter().any(is_whole_title) {
        found.retain(is_whole_title);
    }
    match found[..] {
        [column] => Ok(column),
        [] => bail!(
            "no column for marks begins with '{start}'{}",
            list(table, &columns)
        ),
        _ => bail!(
            "several columns begin with '{start}'{}",
            list(table, &found)
        ),
    }
}

fn is_for_marks(site: Site, heading: &str) -> bool {
    const BLACKBOARDS_OWN: [&str; 3] = ["Student ID", "Last Access", "Availability"];
    let mut others = site.upload_headings().iter().chain(&BLACKBOARDS_OWN);
    match site {
        // Canvas knows an assignment by the number in `Homework 4 (77)`.
        Site::Canvas => title_of(heading) != heading,
        Site::Moodle => heading.eq_ignore_ascii_case("Grade"),
        Site::Blackboard | Site::Plain => {
            !heading.is_empty() && !others.any(|other| other.eq_ignore_ascii_case(heading))
        }
    }
}

/// The site's number for a column, which stays when its title or its points change. A heading with
/// no such number is its own identity.
fn identity_of(heading: &str) -> &str {
    let heading = heading.trim();
    match heading.rsplit_once(['(', '|']) {
        Some((_, number)) if title_of(heading) != heading => number,
        _ => heading,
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

fn list(table: &Table, columns: &[usize]) -> String {
    if columns.is_empty() {
        return ". It has none: add the homework on the site, and export it again".to_owned();
    }
    let mut text = ". It has:".to_owned();
    for &column in columns {
        text += &format!("\n  {}", printable(&table.heading[column]));
    }
    text
}
