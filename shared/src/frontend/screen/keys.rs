//! The two lists of keys: a short one at the bottom of the screen, and all of them on `?`.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, Clear, Widget};

use super::app::{App, Key};

const FRAME_KEYS: [Key; 3] = [("?", "keys"), ("s", "save"), ("q", "quit")];

/// The space between two entries on a line.
const GAP: &str = "  ";

/// The short list, on as many lines as it needs.
pub fn short_list(keys: &[Key], width: u16) -> Text<'static> {
    wrapped(&[keys, &FRAME_KEYS].concat(), width)
}

/// Draws every key in a box, over the middle of `area`.
pub fn draw_all<A: App>(app: &A, area: Rect, buffer: &mut Buffer) {
    const BORDER: u16 = 2;
    let keys = [&app.keys(), A::MORE_KEYS, &[("esc", "back")], &FRAME_KEYS].concat();
    let key_width = keys.iter().map(|(key, _)| key.len()).max().unwrap_or(0);
    let aligned = keys
        .iter()
        .map(|(key, action)| entry(format!(" {key:>key_width$}"), action));
    let mut text = Text::from_iter(aligned);
    if text.height() as u16 + BORDER > area.height {
        text = wrapped(&keys, area.width - BORDER);
    }

    let width = Constraint::Length(text.width() as u16 + 1 + BORDER);
    let height = Constraint::Length(text.height() as u16 + BORDER);
    let area = area.centered(width, height);
    let border = Block::bordered().title(" Keys ");
    Clear.render(area, buffer);
    text.render(border.inner(area), buffer);
    border.render(area, buffer);
}

fn entry(key: String, action: &'static str) -> Line<'static> {
    Line::from(vec![key.bold(), " ".into(), action.dim()])
}

/// No entry is split between two lines.
fn wrapped(keys: &[Key], width: u16) -> Text<'static> {
    let mut lines = Vec::new();
    let mut line = Line::default();
    for &(key, action) in keys {
        let entry = entry(key.to_owned(), action);
        if line.width() + entry.width() > width.into() {
            lines.push(line);
            line = Line::default();
        }
        line.spans.extend(entry);
        line.push_span(GAP);
    }
    lines.push(line);
    Text::from(lines)
}
