//! The lines above and below the picture.

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Sparkline, Widget};
use shared::screen::fit_line;
use shared::text::printable;

use super::snapshot::Snapshot;
use super::speed::Speed;

pub const HEADING_HEIGHT: u16 = 1;

/// The number of bars, each one character wide.
const PLOT_WIDTH: u16 = 16;
/// Unicode has bars of eight heights, from ▁ to █.
const TALLEST_BAR: u64 = 8;

/// The small bar chart of the population, beside the heading.
#[derive(Default)]
pub struct Plot {
    /// The population of each of the latest generations that were shown.
    samples: BTreeMap<u64, u128>,
}

/// The plot gets what room the text leaves. If the text does not fit, only its numbers are shown.
pub fn draw_heading(snapshot: &Snapshot, plot: &Plot, area: Rect, buffer: &mut Buffer) {
    let name = format!("{}  ", printable(&snapshot.origin.name()));
    let mut line = Line::from(vec![name.bold(), snapshot.heading.as_str().into()]);
    if line.width() > area.width.into() {
        let numbers = format!(
            "Generation {} | population {}",
            snapshot.generation, snapshot.population
        );
        line = Line::from(fit_line(&numbers, area.width));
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
    parts.push(format!("speed {}/s", speed.generations_per_second()));
    if let Some(rule) = snapshot.rule {
        parts.push(format!("rule {rule}"));
    }
    if cells_per_dot > 1 {
        parts.push(format!("zoom 1:{cells_per_dot}"));
    }
    if snapshot.is_cropped {
        parts.push("more is out of view".to_owned());
    }
    parts.join(" | ")
}

impl Plot {
    /// Notes the generation on the screen. After a step back, the later ones are forgotten.
    pub fn record(&mut self, generation: u64, population: u128) {
        self.samples.retain(|&earlier, _| earlier < generation);
        self.samples.insert(generation, population);
        if self.samples.len() > usize::from(PLOT_WIDTH) {
            self.samples.pop_first();
        }
    }

    /// The smallest population gets a bar of 1 and the largest the tallest, so any change shows.
    fn draw(&self, area: Rect, buffer: &mut Buffer) {
        let smallest = self.samples.values().min().unwrap_or(&0);
        let largest = self.samples.values().max().unwrap_or(&0);
        let range = (largest - smallest).max(1) as f64;
        let mut bars = Vec::new();
        for population in self.samples.values() {
            let share = (population - smallest) as f64 / range;
            bars.push(1 + (share * (TALLEST_BAR - 1) as f64).round() as u64);
        }
        let chart = Sparkline::default().data(bars).max(TALLEST_BAR);
        chart.green().render(area, buffer);
    }
}
