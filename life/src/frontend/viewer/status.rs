//! The lines of text above and below the picture.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use shared::screen::fit_line;
use shared::text::printable;

use super::plot::{PLOT_WIDTH, Plot};
use super::snapshot::Snapshot;
use super::speed::Speed;
use super::subject::Labels;
use crate::assignment::Cell;

pub const HEADING_HEIGHT: u16 = 1;

/// The numbers have priority. The name is shown only if it fits too, and the plot gets the rest.
pub fn draw_heading(snapshot: &Snapshot, plot: &Plot, area: Rect, buffer: &mut Buffer) {
    let labels = &snapshot.labels;
    let mut numbers = with_thousands(&labels.heading);
    if numbers.len() > area.width.into() {
        let generation = snapshot.generation;
        let population = snapshot.population;
        let short = format!("Generation {generation} | population {population}");
        numbers = fit_line(&with_thousands(&short), area.width);
    }
    let name = format!("{}  ", printable(&labels.name));
    let mut line = Line::from(vec![name.bold(), numbers.as_str().into()]);
    if line.width() > area.width.into() {
        line = Line::from(numbers.as_str());
    }
    let free_width = area.width.saturating_sub(line.width() as u16 + 1);
    let plot_width = Constraint::Length(free_width.min(PLOT_WIDTH));
    let [text_area, plot_area] =
        area.layout(&Layout::horizontal([Constraint::Fill(1), plot_width]));
    line.render(text_area, buffer);
    plot.draw(plot_area, buffer);
}

/// The line below the picture, with its most important parts first.
pub fn line(snapshot: &Snapshot, is_playing: bool, speed: Speed, cells_per_dot: i64) -> String {
    let state = if is_playing { "Running" } else { "Paused" };
    let mut parts = vec![state.to_owned()];
    if let Some(repeat) = snapshot.repeat {
        parts.push(repeat.to_string());
    }
    parts.push(with_thousands(&format!(
        "speed {}/s",
        speed.generations_per_second()
    )));
    if let Some(rule) = &snapshot.labels.rule {
        parts.push(format!("rule {rule}"));
    }
    if cells_per_dot > 1 {
        parts.push(with_thousands(&format!("zoom 1:{cells_per_dot}")));
    }
    parts.join(" | ")
}

/// The same line in drawing mode.
pub fn drawing_line(labels: &Labels, pen: Cell) -> String {
    let pen = &labels.kind_names[usize::from(pen)];
    format!("Drawing | pen {pen} | d ends | e switches the pen | u undoes | c clears")
}

/// Puts commas between the thousands of each number in a text.
fn with_thousands(text: &str) -> String {
    let mut result = String::new();
    for (index, c) in text.char_indices() {
        result.push(c);
        let digits_from_here = text[index..]
            .chars()
            .take_while(char::is_ascii_digit)
            .count();
        if digits_from_here > 1 && digits_from_here % 3 == 1 {
            result.push(',');
        }
    }
    result
}
