//! The game on the full screen. `shared::screen` owns the terminal, and calls our `PuzzleApp`.
//!
//! Start at `app.rs`, which has what each key and click does. `tiles.rs` draws the board.

mod app;
mod palette;
mod round;
mod scoreboard;
#[cfg(test)]
mod tests;
mod tiles;
mod timing;

use std::io::{self, Write};

use shared::save::Saver;
use shared::screen::{self, Screen};

use crate::game::Game;
use app::PuzzleApp;
use round::Round;

/// Plays until the player quits, and then prints the seed and the result, if there are any.
pub fn play(game: Game, seed: Option<u64>, scramble: Option<u32>, saver: Saver) -> io::Result<()> {
    let app = PuzzleApp::new(Round::new(game, seed), scramble, screen::has_color());
    let round = Screen::new(app, saver).run()?.round;
    if let Some(seed) = round.seed {
        writeln!(io::stdout(), "Seed: {seed}")?;
    }
    if round.game.is_solved() {
        writeln!(io::stdout(), "{}", scoreboard::result(&round))?;
    }
    Ok(())
}
