//! The lines above and below the picture.

use std::collections::VecDeque;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Sparkline, Widget};
use shared::screen::fit_line;
use shared::text::printable;

use super::snapshot::Snapshot;
use super::speed::Speed;
use super::subject::Labels;
use crate::assignment::Cell;

pub const HEADING_HEIGHT: u16 = 1;

/// The number of bars, each one character wide.
const PLOT_WIDTH: u16 = 16;
/// Unicode has bars of eight heights, from ▁ to █.
const TALLEST_BAR: u64 = 8;

/// The small bar chart of the population, beside the heading.
#[derive(Default)]
pub struct Plot {
    /// The latest generations that were shown, oldest first.
    samples: VecDeque<Sample>,
}

struct Sample {
    generation: u64,
    population: u128,
}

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

impl Plot {
    /// Notes the generation on the screen. After a step back, the later ones are forgotten.
    pub fn record(&mut self, generation: u64, population: u128) {
        self.samples.retain(|sample| sample.generation < generation);
        self.samples.push_back(Sample {
            generation,
            population,
        });
        if self.samples.len() > usize::from(PLOT_WIDTH) {
            self.samples.pop_front();
        }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer) {
        let chart = Sparkline::default().data(self.bars()).max(TALLEST_BAR);
        chart.green().render(area, buffer);
    }

    /// The smallest population gets a bar of 1 and the largest the tallest, so any change shows.
    fn bars(&self) -> Vec<u64> {
        let populations = self.samples.iter().map(|sample| sample.population);
        let smallest = populations.clone().min().unwrap_or(0);
        let largest = populations.clone().max().unwrap_or(0);
        let range = (largest - smallest).max(1);
        let mut bars = Vec::new();
        for population in populations {
            let share = (population - smallest) as f64 / range as f64;
            bars.push(1 + (share * (TALLEST_BAR - 1) as f64).round() as u64);
        }
        bars
    }
}
