//! The game on the full screen. `shared::screen` owns the terminal, and calls our `PuzzleApp`.
//!
//! Start at `app.rs`, which has what each key and click does. `view.rs` draws it.

mod adviser;
mod app;
mod canvas;
mod digits;
mod palette;
mod round;
mod scoreboard;
#[cfg(test)]
mod tests;
mod tiles;
mod timing;
mod tray;
mod view;

use std::io::{self, Write};

use shared::save::Saver;
use shared::screen;
use sliding_puzzle::game::Game;

use app::PuzzleApp;
use palette::Palette;
use round::Round;

/// Plays until the player quits, and then prints the seed and the result, if there are any.
pub fn play(game: Game, seed: Option<u64>, scramble: Option<u32>, saver: Saver) -> io::Result<()> {
    let palette = if screen::has_color() {
        Palette::Rainbow
    } else {
        Palette::Plain
    };
    let app = PuzzleApp::new(Round::new(game, seed), scramble, palette);
    let app = screen::run(app, saver)?;
    if let Some(seed) = app.round().seed() {
        writeln!(io::stdout(), "Seed: {seed}")?;
    }
    if app.round().game().is_solved() {
        writeln!(io::stdout(), "{}", scoreboard::result_line(app.round()))?;
    }
    Ok(())
}
