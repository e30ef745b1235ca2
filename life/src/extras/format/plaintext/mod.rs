//! Plaintext: a picture drawn with one character for each square, as in a `.cells` file. People
//! type these in many styles. Here are three that all give the same glider:
//!
//! ```text
//! !A glider      # A glider      0,1,0
//! .O             -#-             0,0,1
//! ..O            --#             1,1,1
//! OOO            ###
//! ```
//!
//! `#` is both a live cell and the start of a comment, and a space may be an empty square, a
//! separator or an indent. If a line is ambiguous, the reader either reports an error or records
//! its assumption.

mod layout;
mod lines;
mod size;
mod style;
mod write;

use shared::text::{is_separator, quoted};

use super::draft::Draft;
use super::fields::{LineError, parse_generation, strip_tag};
use crate::world::{Area, Rule};
use layout::Layout;
pub use layout::{UNCLEAR_SPACES, indent_of};
pub use lines::{cell_for, generation_in_heading};
use lines::{is_blank, is_comment, population_in_heading, rows};
use size::DeclaredSize;
use style::Style;
pub use write::write_cells;

pub fn read(text: &str, draft: &mut Draft) -> Result<(), LineError> {
    let size = DeclaredSize::find(rows(text));
    let last_size_line = size.as_ref().map_or(0, |size| size.last_line);
    let picture = rows(text).filter(|&(number, _)| number > last_size_line);
    let style = Style::of(picture.clone());
    if let Some(number) = style.find_ambiguous_line(text) {
        draft.line_number = number;
        let advice = "put ! before a comment, and draw every row with the same symbols";
        return Err(format!("this could be a row or part of a comment; {advice}").into());
    }

    // There is no layout until the first row has been read.
    let mut layout: Option<Layout> = None;
    let mut frame = Area::default();
    let mut y = 0;
    for (number, untrimmed) in (1..).zip(text.lines()) {
        draft.line_number = number;
        let line = untrimmed.trim();
        if is_comment(line) {
            if generation_in_heading(line).is_some() && layout.is_some() {
                return Err("a second generation begins here; a file may hold only one".into());
            }
            read_comment(line, draft)?;
            // Blank lines above an opening comment are not rows.
            if layout.is_none() {
                y = 0;
            }
        } else if is_blank(line) {
            // Nor are the blank lines around a size.
            if layout.is_some() || size.is_none() {
                y += 1;
            }
        } else if number > last_size_line {
            let width = read_row(line, y, draft)?;
            let layout =
                layout.get_or_insert_with(|| Layout::new(untrimmed, width, picture.clone()));
            layout.check_row(untrimmed, width)?;
            y += 1;
            frame.width = frame.width.max(width);
            frame.height = y;
        }
    }

    if let Some(size) = size {
        draft.line_number = size.last_line;
        frame = size.frame_for(frame)?;
    } else if layout.is_none() {
        return Err("there is no pattern here, only comments".into());
    }
    if !style.is_clear(text) {
        draft.assumptions.push(style.describe(frame));
    }
    draft.frame = Some(frame);
    Ok(())
}

fn read_comment(line: &str, draft: &mut Draft) -> Result<(), LineError> {
    if let Some(generation) = generation_in_heading(line) {
        draft.generation = parse_generation(generation)?;
        draft.declared_population = population_in_heading(line);
        if line.ends_with("extrovert)") {
            draft.rule = Some(Rule::Extrovert);
        }
    }
    match strip_tag(line, "!Rule:") {
        Some(rule) => draft.set_rule(rule),
        None => draft.read_comment(line),
    }
}

/// Adds a row's cells, and returns its width.
fn read_row(line: &str, y: i64, draft: &mut Draft) -> Result<i64, LineError> {
    let mut x = 0;
    for symbol in line.chars() {
        if let Some(cell) = cell_for(symbol) {
            draft.cells.put(x, y, cell)?;
            x += 1;
        } else if !is_separator(symbol) {
            let advice = "draw with . O and E, and put ! before a comment";
            return Err(format!("{} is not a cell; {advice}", quoted(symbol)).into());
        }
    }
    Ok(x)
}
