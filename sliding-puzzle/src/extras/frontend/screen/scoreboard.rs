//! The moves, the time and the result.

use ratatui::style::Stylize;
use ratatui::text::Line;
use shared::text::counted;

use super::round::Round;

/// The lines for beside the board, or above it.
pub fn lines(round: &Round) -> Vec<Line<'static>> {
    let game = &round.game;
    let mut lines = vec![
        Line::from(format!("Moves {}", game.moves().len())).bold(),
        Line::from(format!("Time {}", clock(round))),
        Line::from(format!(
            "In place {} of {}",
            game.tiles_in_place(),
            game.tile_count()
        )),
        Line::from(format!("Goal: the gap {}", game.goal().name())).dim(),
    ];
    if let Some(seed) = round.seed {
        lines.push(Line::from(format!("Seed {seed}")).dim());
    }
    lines
}

/// How a solved game went. Only the player's own game earns praise, a time and a rate.
pub fn result(round: &Round) -> String {
    let move_count = round.game.moves().len();
    let moves = counted(move_count, "move");
    // The rate goes by the time as it is shown. That is 0 if one click solves the board.
    let hundredths = round.stopwatch.elapsed().as_millis() / 10;
    let mut line = if round.game.is_assisted {
        format!("Solved in {moves}, with the solver's help.")
    } else if hundredths > 0 {
        let rate = 100.0 * move_count as f64 / hundredths as f64;
        format!(
            "Nice Job! Solved in {moves}. Time {}, {rate:.2} moves/s.",
            clock(round)
        )
    } else {
        format!("Nice Job! Solved in {moves}.")
    };
    if let Some(shortest) = round.shortest() {
        line += &format!(" Shortest: {shortest}.");
    }
    line
}

/// The time as `1:05`, or as `1:05.27` once the game is solved.
fn clock(round: &Round) -> String {
    let time = round.stopwatch.elapsed();
    let mut text = format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60);
    if round.game.is_solved() {
        text += &format!(".{:02}", time.subsec_millis() / 10);
    }
    text
}
