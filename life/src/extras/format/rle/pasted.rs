//! RLE that was pasted as one line. A web page or a chat turns each line end into a space:
//!
//! ```text
//! #N Glider #C The smallest spaceship x = 3, y = 3, rule = B3/S23 bo$2bo$3o!
//! ```

use super::header::is_header;
use crate::format::fields::LineError;

/// If the whole text is one line, with comments and then a header, this puts a line end back before
/// each comment and before the header.
pub fn restore_line_ends(text: &str) -> Option<String> {
    let line = text.trim();
    if !line.starts_with('#') || line.contains('\n') {
        return None;
    }
    // The header is the last word that begins `x =`. An earlier one would belong to a comment.
    let mut starts = line.rmatch_indices(" x").map(|(space, _)| space + 1);
    let (comments, rest) = line.split_at(starts.find(|&start| is_header(&line[start..]))?);
    if !rest.contains(['$', '!']) {
        return None;
    }
    Some(comments.replace(" #", "\n#") + "\n" + rest)
}

/// Splits a line that begins with a header into that header and the cells after it, if any.
pub fn split_header(line: &str) -> Result<(&str, &str), LineError> {
    let (header, cells) = line.split_at(find_cells(line).unwrap_or(line.len()));
    // `B3/S232o$` may be `B3/S23` and `2o$`, or `B3/S2` and `32o$`.
    if header.contains(['$', '!']) {
        return Err("it is unclear where the header ends; put the cells on the next line".into());
    }
    Ok((header.trim_end(), cells))
}

/// Where the cells begin. The header's last value may have spaces in it, as `B3/S23:T30, 20` has,
/// so it goes on up to the first word that can only be cells.
fn find_cells(line: &str) -> Option<usize> {
    // The text after the cells may hold an `=` too.
    let first_row_end = line.find(['$', '!']).unwrap_or(line.len());
    let last_equals = line[..first_row_end].rfind('=')?;
    let mut rest = line[last_equals + 1..].trim_start();
    loop {
        let (_word, after_word) = rest.split_once(char::is_whitespace)?;
        rest = after_word.trim_start();
        if is_cells(rest.split_whitespace().next()?) {
            return Some(line.len() - rest.len());
        }
    }
}

/// `b` and `B` alone are no sign of cells, since rules have them too. Nor is a `!` that begins a
/// comment.
fn is_cells(word: &str) -> bool {
    let is_empty_run = word.starts_with(|c: char| c.is_ascii_digit()) && word.ends_with('b');
    let has_cell_symbol = word.contains(['o', 'A', '.', '$', '!']);
    is_empty_run || (has_cell_symbol && !word.starts_with('!'))
}
