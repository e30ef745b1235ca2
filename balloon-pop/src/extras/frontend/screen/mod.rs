//! The game on the full screen. `shared::screen` owns the terminal, and calls the code here.
//!
//! Start at `app.rs`, which has what each key and click does. `view.rs` draws it.

mod app;
mod attempt;
mod balloons;
mod palette;
mod picture;
mod scoreboard;
#[cfg(test)]
mod tests;
mod timing;
mod view;

use std::io::{self, Write};

use shared::save::Saver;
use shared::screen::{self, Screen};

use crate::extras::frontend::args::DealOptions;
use crate::extras::frontend::start::Start;
use app::BalloonApp;

/// Plays until the player quits, and leaves the score on the terminal.
pub fn play(start: Start, deal_options: DealOptions, saver: Saver) -> io::Result<()> {
    let app = BalloonApp::new(start, deal_options, screen::has_color());
    let app = Screen::new(app, saver).run()?;
    if let Some(seed) = app.attempt.seed {
        writeln!(io::stdout(), "Seed: {seed}")?;
    }
    writeln!(io::stdout(), "FINAL SCORE: {}", app.attempt.score())
}
