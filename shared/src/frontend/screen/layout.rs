//! Sharing a screen between a board and its score, and fitting a line of text on it.

use ratatui::layout::{Constraint, Flex, Layout, Rect};

/// The columns between a board and its panel.
const PANEL_GAP: u16 = 3;

/// A line is split into *parts* at these separators, and after each sentence.
const SEPARATORS: [&str; 2] = [" | ", "   "];

/// Where a game's score goes.
pub enum Status {
    /// Beside the board.
    Panel(Rect),
    /// Above it.
    Line(Rect),
}

/// The areas for a board and its score. `board_width` says how much of a space the board would
/// take, or gives `None` if it cannot spare the room for a panel.
pub fn split(
    area: Rect,
    panel_width: u16,
    board_width: impl Fn(Rect) -> Option<u16>,
) -> (Rect, Status) {
    let beside_panel = Rect {
        width: area.width.saturating_sub(panel_width + PANEL_GAP),
        ..area
    };
    if let Some(width) = board_width(beside_panel) {
        let columns = Layout::horizontal([width, panel_width]);
        let [board, panel] = area.layout(&columns.flex(Flex::Center).spacing(PANEL_GAP));
        (board, Status::Panel(panel))
    } else {
        let rows = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]);
        let [line, board] = area.layout(&rows);
        (board, Status::Line(line))
    }
}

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

#[cfg(test)]
mod tests {
    use super::fit_line;

    #[test]
    fn whole_parts_are_dropped() {
        let line = "Paused | oscillator, period 15 | rule B3/S23";
        assert_eq!(fit_line(line, 44), line);
        assert_eq!(fit_line(line, 43), "Paused | oscillator, period 15");
        assert_eq!(fit_line(line, 29), "Paused | rule B3/S23");
        assert_eq!(fit_line("Moves 0   Rows 4-11", 18), "Moves 0");
        assert_eq!(fit_line("Took 1.5 s. Press a key.", 5), "Took 1.5 s.");
    }
}
