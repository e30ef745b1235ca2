//! The small bar chart of the population, beside the heading.

use std::collections::VecDeque;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::widgets::{Sparkline, Widget};

/// The number of bars, each one character wide.
pub const PLOT_WIDTH: u16 = 16;
/// Unicode has bars of eight heights, from ▁ to █.
const TALLEST_BAR: u64 = 8;

#[derive(Default)]
pub struct Plot {
    /// The latest generations that were shown, oldest first.
    samples: VecDeque<Sample>,
}

struct Sample {
    generation: u64,
    population: u128,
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

    pub fn draw(&self, area: Rect, buffer: &mut Buffer) {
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
