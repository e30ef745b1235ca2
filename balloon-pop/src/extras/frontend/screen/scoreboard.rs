//! The score and the balloons that are left, and the result of a game that is over.

use ratatui::style::Stylize;
use ratatui::text::Line;
use shared::text::counted;

use super::attempt::Attempt;

/// The lines for beside the board, or above it.
pub fn lines(attempt: &Attempt) -> Vec<Line<'static>> {
    let mut lines = vec![
        Line::from(format!("SCORE: {}", attempt.score())).bold(),
        Line::from(format!("Balloons left: {}", attempt.game.balloons_left())),
    ];
    if let Some(seed) = attempt.seed {
        lines.push(Line::from(format!("Seed {seed}")).dim());
    }
    if attempt.is_clearable() {
        lines.push(Line::from("Clearable: c shows how").dim());
    }
    lines
}

/// How a finished game went, beside the solver's score for the same deal.
pub fn result(attempt: &Attempt) -> String {
    let ending = match attempt.game.balloons_left() {
        0 => "Board cleared!".to_owned(),
        left => format!("{} left.", counted(left, "balloon")),
    };
    format!(
        "FINAL SCORE: {}. Solver: {}. {ending}   a: same deal again",
        attempt.score(),
        attempt.solver_score()
    )
}
