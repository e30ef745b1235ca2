//! Finding students in a table, whose IDs a spreadsheet may have changed.
//!
//! It takes the ID 0012 for a number, and saves it as 12, or as 12.0. But 12 and 0012 may also be
//! two students. So an exact ID wins, and a changed one counts only if it can be nobody else's.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use shared::text::is_number;

use crate::submissions::is_same_id;

/// The cells and the students whose IDs would be the same once a spreadsheet had saved them.
#[derive(Default)]
struct Group<'a> {
    rows: Vec<usize>,
    ids: Vec<&'a str>,
}

/// For each of the `cells` of a column, which of the `ids` it stands for, if any.
pub fn owners<'a>(cells: &[&str], ids: &[&'a str]) -> Result<Vec<Option<&'a str>>> {
    let mut groups: HashMap<String, Group> = HashMap::new();
    for (row, cell) in cells.iter().enumerate() {
        groups.entry(as_saved(cell)).or_default().rows.push(row);
    }
    for id in ids {
        groups.entry(as_saved(id)).or_default().ids.push(id);
    }

    let mut owners = vec![None; cells.len()];
    for Group { rows, ids } in groups.values() {
        for &row in rows {
            let cell = cells[row];
            let alike = rows.iter().filter(|&&other| is_same_id(cells[other], cell));
            let times = alike.count();
            ensure!(
                times == 1 || ids.len() < 2,
                "{times} rows have the ID {cell}, which could be {}; format that column as text, \
                 and put the IDs back",
                ids.join(" or ")
            );
            owners[row] = ids.iter().copied().find(|id| is_same_id(id, cell));
            if ids.len() == 1 && times == rows.len() {
                owners[row] = Some(ids[0]);
            }
        }
    }
    Ok(owners)
}

/// The ID in a cell, without the apostrophe that keeps it text.
pub fn in_cell(cell: &str) -> Result<&str> {
    let is_rounded =
        cell.to_uppercase().contains("E+") && cell.replace(',', ".").parse::<f64>().is_ok();
    ensure!(
        !is_rounded,
        "a spreadsheet has turned a long ID into {cell}; format that column as text, and put the \
         ID back"
    );
    Ok(cell.trim_start_matches('\''))
}

fn as_saved(id: &str) -> String {
    let digits = id.trim_end_matches(".0");
    if is_number(digits) {
        format!("0{}", digits.trim_start_matches('0'))
    } else {
        id.to_lowercase()
    }
}

#[cfg(test)]
mod tests {
    use super::owners;

    /// A cell that is nobody's is shown as `-`.
    fn found(cells: &str, ids: &str) -> String {
        let cells: Vec<_> = cells.split(' ').collect();
        match owners(&cells, &ids.split(' ').collect::<Vec<_>>()) {
            Ok(owners) => owners
                .iter()
                .map(|id| id.unwrap_or("-"))
                .collect::<Vec<_>>()
                .join(" "),
            Err(error) => error.to_string(),
        }
    }

    #[test]
    fn changed_id_is_found_where_it_can_be_nobody_elses() {
        assert_eq!(found("ABC 12 34.0 x", "abc 0012 034"), "abc 0012 034 -");
        assert_eq!(found("7 7", "07"), "07 07");
    }

    #[test]
    fn ids_that_differ_by_a_zero_are_two_students() {
        assert_eq!(found("7 07", "07 7"), "7 07");
        assert_eq!(found("7", "07 7"), "7");
        assert_eq!(found("7 07", "07"), "- 07");
        assert_eq!(found("7", "07 007"), "-");
        assert!(found("7 7", "7 07").starts_with("2 rows have the ID 7, which could be 7 or 07"));
    }
}
