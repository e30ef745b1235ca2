//! Comparing a result with the right one, and showing how they differ.
//!
//! In each function, `what` names the result, as in "the score afterward".

use std::fmt::{Debug, Display};

/// Only this many rows of a grid or a text are shown, so that a failure fits on the screen.
const MAX_ROWS: usize = 8;

/// Fails the test with this explanation.
pub fn fail(explanation: impl Display) -> ! {
    panic!("{explanation}")
}

/// Fails the test unless the two values are equal.
pub fn expect<Got, Expected>(what: &str, got: Got, expected: Expected)
where
    Got: PartialEq<Expected> + Debug,
    Expected: Debug,
{
    if got != expected {
        wrong(what, &format!("{got:?}"), &format!("{expected:?}"));
    }
}

/// Fails the test, and shows a result beside the right one.
pub fn wrong(what: &str, got: &str, expected: &str) -> ! {
    let heading = heading(what);
    let got = shortened(got);
    let expected = shortened(expected);
    fail(format!(
        "{heading}\n  expected: {expected}\n       got: {got}"
    ))
}

/// Fails the test unless two drawings of a board are equal, and then shows them side by side.
/// See [`grid`] for what a drawing is.
pub fn expect_grid(what: &str, got: &str, expected: &str) {
    if got != expected {
        let table = table(&grid_lines(got), &grid_lines(expected));
        fail(format!("{}\n{table}", heading(what)));
    }
}

/// Like [`expect_grid`], for a text in which white space matters. It is made visible.
pub fn expect_text(what: &str, got: &str, expected: &str) {
    if got != expected {
        let table = table(&visible_lines(got), &visible_lines(expected));
        let legend = "  (· is a space, → is a tab, and ↵ is a newline)";
        fail(format!("{}\n{table}\n{legend}", heading(what)));
    }
}

/// Lays out a drawing, in which `/` separates the rows. If a drawing has spaces, they separate the
/// squares, as in `"10 11/12 0"`. Otherwise each character is a square, as in `"^^+/=.o"`.
pub fn grid(drawing: &str) -> String {
    let lines = grid_lines(drawing);
    let mut text = String::new();
    for line in lines.iter().take(MAX_ROWS) {
        text += &format!("\n  {line}");
    }
    if lines.len() > MAX_ROWS {
        text += &format!("\n  (and so on: it has {} rows)", lines.len());
    }
    text
}

fn grid_lines(drawing: &str) -> Vec<String> {
    let has_spaces = drawing.contains(' ');
    let mut rows: Vec<Vec<String>> = Vec::new();
    for row in drawing.split('/') {
        if has_spaces {
            rows.push(row.split(' ').map(String::from).collect());
        } else {
            rows.push(row.chars().map(String::from).collect());
        }
    }
    let widths = rows.iter().flatten().map(|square| square.chars().count());
    let width = widths.max().unwrap_or(0);

    let mut lines = Vec::new();
    for row in rows {
        let squares: Vec<String> = row.iter().map(|text| format!("{text:>width$}")).collect();
        lines.push(squares.join(" "));
    }
    lines
}

fn heading(what: &str) -> String {
    format!("Wrong: {what}")
}

fn shortened(text: &str) -> String {
    const LONGEST: usize = 150;
    if text.chars().count() > LONGEST {
        format!("{text:.LONGEST$}...")
    } else {
        text.to_owned()
    }
}

fn visible_lines(text: &str) -> Vec<String> {
    let make_visible = |line: &str| {
        let line = line.replace(' ', "·").replace('\t', "→");
        line.replace('\r', "\\r").replace('\n', "↵")
    };
    text.split_inclusive('\n').map(make_visible).collect()
}

/// Two columns, with a mark on each line that differs. If there are too many lines, only those
/// around the first difference are shown.
fn table(got: &[String], expected: &[String]) -> String {
    let height = got.len().max(expected.len());
    let differs = |row: usize| got.get(row) != expected.get(row);
    let first_difference = (0..height).find(|&row| differs(row)).unwrap_or(0);
    let end = height.min(MAX_ROWS.max(first_difference + MAX_ROWS / 2));
    let start = end.saturating_sub(MAX_ROWS);

    let widths = expected.iter().map(|line| line.chars().count());
    let width = widths.fold("expected".len(), usize::max);
    let mut table = format!("  {:width$}    got", "expected");
    if start > 0 {
        table += &format!("\n  ({start} lines that are right)");
    }
    for row in start..end {
        let left = expected.get(row).map_or("", String::as_str);
        let right = got.get(row).map_or("", String::as_str);
        let mark = if differs(row) { '>' } else { ' ' };
        table += &format!("\n{mark} {left:width$}    {right}");
    }
    if end < height {
        let heights = format!("expected {} lines, got {}", expected.len(), got.len());
        table += &format!("\n  (and so on: {heights})");
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn trailing_space_is_shown_and_its_line_is_marked() {
        let table = table(&visible_lines("1\t2 \n3\n"), &visible_lines("1\t2\n3\n"));
        let lines: Vec<&str> = table.lines().collect();
        assert_eq!(
            lines,
            [
                "  expected    got",
                "> 1→2↵        1→2·↵",
                "  3↵          3↵"
            ]
        );
    }

    #[test]
    fn drawings_become_grids_with_straight_columns() {
        assert_eq!(grid("^^/=."), "\n  ^ ^\n  = .");
        assert_eq!(grid("1 10/0 2"), "\n   1 10\n   0  2");
    }

    #[test]
    fn tall_drawing_says_how_tall_it_is() {
        let text = grid(&["^"; 40].join("/"));
        assert!(text.ends_with("it has 40 rows)"), "{text}");
        assert!(text.lines().count() < 12, "{text}");
    }

    #[test]
    fn tall_picture_is_cut_around_its_first_difference() {
        let expected = vec![".".to_owned(); 40];
        let mut got = expected.clone();
        got[30] = "x".to_owned();
        let table = table(&got, &expected);
        assert!(table.contains("> .           x"), "{table}");
        assert!(table.lines().count() < 20, "{table}");
    }
}
