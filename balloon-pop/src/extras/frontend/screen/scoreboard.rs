//! The score and the balloons that are left, and the result of a game that is over.

use ratatui::buffer::Buffer;
use ratatui::style::Stylize;
use ratatui::text::Line;
use shared::screen::Window;
use shared::text::counted;

use super::attempt::Attempt;
use super::palette;
use crate::assignment::{Board, Color, Square};
use crate::game::squares;

const NAME: &str = "BALLOON POP";

/// Draws the scoreboard beside the board, or above it.
pub fn draw(attempt: &Attempt, window: &Window, buffer: &mut Buffer) {
    let score = format!("SCORE: {}", attempt.score());
    let left = format!("Balloons left: {}", attempt.game.balloons_left());
    let mut panel = vec![
        Line::from(NAME).bold(),
        Line::default(),
        Line::from(score.clone()).bold(),
        Line::default(),
        Line::from(left.clone()),
    ];

    // A color of the deal keeps its place when its last balloon is gone.
    let mut counts = Vec::new();
    for color in Color::ALL {
        if count(attempt.game.first_board(), color) > 0 {
            let symbol = color.symbol();
            let count = count(attempt.game.board(), color);
            let shades = palette::shades(color);
            let balloon = format!(" {symbol} ").fg(shades.dark).bg(shades.normal);
            panel.push(balloon.bold() + format!("{count:5}").into());
            counts.push(format!("{symbol} {count}"));
        }
    }
    panel.push(Line::default());

    let mut details = Vec::new();
    details.extend(window.part_shown(0));
    details.extend(attempt.seed.map(|seed| format!("Seed {seed}")));
    if attempt.is_clearable() {
        details.push("Clearable: c shows how".to_owned());
    }
    panel.extend(details.iter().map(|text| Line::from(text.clone()).dim()));

    let mut items = vec![score, format!("Left: {}", counts.join("  "))];
    items.extend(details);
    items.extend([left, NAME.to_owned()]);
    window.draw_score(panel, &items, buffer);
}

fn count(board: &Board, color: Color) -> usize {
    let squares = squares(board);
    let is_that_color = |&&square: &&Square| square == Square::Balloon(color);
    squares.cells().iter().filter(is_that_color).count()
}

/// How a finished game went, beside the solver's score for the same deal.
pub fn result(attempt: &Attempt) -> String {
    let ending = match attempt.game.balloons_left() {
        0 => "Board cleared!".to_owned(),
        left => format!("{} left.", counted(left, "balloon")),
    };
    let score = attempt.score();
    let solver_score = attempt.solver_score();
    let praise = if score > solver_score {
        "You beat it! "
    } else {
        ""
    };
    format!("FINAL SCORE: {score}. Solver: {solver_score}. {praise}{ending}   a: same deal again")
}
