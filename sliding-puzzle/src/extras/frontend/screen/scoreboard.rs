//! The moves, the time and the result.

use ratatui::buffer::Buffer;
use ratatui::style::Stylize;
use ratatui::text::Line;
use shared::screen::Window;
use shared::text::counted;

use super::round::Round;

/// Draws the scoreboard beside the board, or above it.
pub fn draw(round: &Round, window: &Window, buffer: &mut Buffer) {
    let game = &round.game;
    let grid = game.puzzle().tiles();
    let name = format!("SLIDING PUZZLE {}x{}", grid.cols(), grid.rows());
    let moves = format!("Moves {}", game.moves().len());
    let time = format!("Time {}", clock(round));
    let in_place = format!(
        "In place {} of {}",
        game.tiles_in_place(),
        game.tile_count()
    );
    let gap = format!("with the gap {}.", game.goal().name());

    let mut details = Vec::new();
    // Players count rows and columns from 1.
    if let Some(part_shown) = window.part_shown(1) {
        details.push(part_shown);
        details.push("PgUp PgDn Home End scroll".to_owned());
    }
    if game.is_solved() {
        details.push("a: same deal again".to_owned());
    }
    details.extend(round.seed.map(|seed| format!("Seed {seed}")));

    let mut panel = vec![
        Line::from(name.as_str()).bold(),
        Line::from("Order the tiles,"),
        Line::from(gap.as_str()),
        Line::default(),
        Line::from(moves.as_str()).bold(),
        Line::from(time.as_str()),
        Line::from(in_place.as_str()),
        Line::default(),
    ];
    panel.extend(details.iter().map(|text| Line::from(text.as_str()).dim()));

    let mut items = vec![moves.clone(), time.clone()];
    items.extend(details.clone());
    items.extend([
        in_place.clone(),
        format!("Order the tiles, {gap}"),
        name.clone(),
    ]);
    window.draw_score(panel, &items, buffer);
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
