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

mod any_game;
mod layout;
mod lines;
mod size;
mod style;
mod write;

use shared::text::{counted, is_separator, words};

use super::draft::Draft;
use super::fields::{LineError, parse_generation, strip_tag};
use crate::assignment::{EMPTY, Edge};
use crate::world::{Area, Bounds, Rule};
pub use any_game::parse_rows;
pub use layout::Layout;
pub use lines::{cell_for, hashes_are_cells, is_comment, is_only_hashes, read_row};
use lines::{generation_in_heading, is_blank};
use size::DeclaredSize;
use style::Style;
pub use write::{write_cells, write_rows};

const SYMBOL_ADVICE: &str = "draw with . O and E, and put ! before a comment";
pub const AMBIGUOUS_LINE: &str = "this could be a row or part of a comment; put ! before a comment, \
    and draw every row with the same symbols";

pub fn read(text: &str, draft: &mut Draft) -> Result<(), LineError> {
    let size = DeclaredSize::find(text);
    let last_size_line = size.as_ref().map_or(0, |size| size.last_line);
    let style = Style::of(text, last_size_line);
    let has_empty_symbol = !style.symbols_for(EMPTY).is_empty();

    // There is no layout until the first row has been read.
    let mut layout: Option<Layout> = None;
    let mut frame = Area::default();
    let mut y = 0;
    // The numbers of the lines of the first row, the latest row and the latest comment.
    let mut first_line = 0;
    let mut last_line = 0;
    let mut comment_line = 0;
    let mut is_even = true;
    let mut has_comment_between_rows = false;
    for (number, untrimmed) in (1..).zip(text.lines()) {
        draft.line_number = number;
        let line = untrimmed.trim();
        if style.is_ambiguous(line) {
            return Err(AMBIGUOUS_LINE.into());
        }
        if style.is_comment(line) {
            if generation_in_heading(line).is_some() && layout.is_some() {
                return Err("a second generation begins here; a file may hold only one".into());
            }
            read_comment(line, draft)?;
            comment_line = number;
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
            let symbols = line.chars().filter(|&symbol| !is_separator(symbol));
            let row = read_row(symbols, cell_for, SYMBOL_ADVICE)?;
            draft.cells.put_row(0, y, &row)?;
            let width = row.len() as i64;
            if layout.is_none() {
                first_line = number;
            } else {
                is_even &= width == frame.width && number == last_line + 1;
                has_comment_between_rows |= comment_line > last_line;
            }
            layout = Some(Layout::of(untrimmed, layout, has_empty_symbol)?);
            last_line = number;
            y += 1;
            frame = Area::new(0, 0, frame.width.max(width), y);
        }
    }

    if let Some(size) = size {
        draft.line_number = size.last_line;
        frame = size.frame_for(frame)?;
        // The size is the board, unless one came with the rule.
        if draft.bounds.is_none() {
            draft.bounds = Some(Bounds::new(frame.width, frame.height, Edge::Dead)?);
        }
    } else if layout.is_none() {
        return Err("there is no pattern here, only comments".into());
    }
    // What follows a comment may be a second pattern.
    if has_comment_between_rows || !style.is_clear(is_even) {
        draft.assumptions.push(format!(
            "lines {first_line} to {last_line} are read as {} and {}{}",
            counted(frame.height as usize, "row"),
            counted(frame.width as usize, "column"),
            style.describe(),
        ));
    }
    draft.frame = Some(frame);
    Ok(())
}

fn read_comment(line: &str, draft: &mut Draft) -> Result<(), LineError> {
    if let Some(generation) = generation_in_heading(line) {
        draft.generation = parse_generation(generation)?;
        let population = words(line).skip_while(|&word| word != "population").nth(1);
        draft.population = population.and_then(|count| count.parse().ok());
        if line.ends_with("extrovert)") {
            draft.rule = Some(Rule::Extrovert);
        }
    }
    match strip_tag(line, "!Rule:") {
        Some(rule) => draft.set_rule(rule),
        None => draft.read_comment(line),
    }
}
