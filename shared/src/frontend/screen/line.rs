//! Fitting a line of text on the screen.

/// A line is split into *parts* at these separators, and after each sentence.
const SEPARATORS: [&str; 2] = [" | ", "   "];

/// The line without the parts that do not fit in `width` columns. Earlier parts get their room
/// first, and the very first always stays.
pub fn fit_line(line: &str, width: u16) -> String {
    let mut fitted = String::new();
    let mut rest = line;
    while !rest.is_empty() {
        let (part, after) = rest.split_at(length_of_part(rest));
        if fitted.is_empty() || fitted.chars().count() + part.chars().count() <= width.into() {
            fitted += part;
        }
        rest = after;
    }
    fitted
}

/// In bytes. A part begins with the separator before it.
fn length_of_part(text: &str) -> usize {
    for (index, _) in text.match_indices(' ') {
        let (before, after) = text.split_at(index);
        let is_separator = SEPARATORS
            .iter()
            .any(|separator| after.starts_with(separator));
        if !before.trim().is_empty() && (is_separator || before.ends_with('.')) {
            return index;
        }
    }
    text.len()
}
