//! The moves, the time and the result, as a panel or as single lines.

use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use shared::text::counted;
use sliding_puzzle::game::Game;

use super::palette::ACCENT;
use super::round::Round;
use crate::remarks;

/// As wide as it can be, with a 10x10 beside it in 80 columns.
pub const PANEL_WIDTH: u16 = 22;

/// The lines of the panel, with a result.
pub const PANEL_HEIGHT: u16 = 16;

/// The scoreboard, for beside the tray.
pub fn panel(round: &Round) -> Text<'static> {
    let game = round.game();
    let grid = game.puzzle().tiles();
    let in_place = format!("{} of {}", game.tiles_in_place(), game.tile_count());
    let mut lines = vec![
        Line::from(format!("SLIDING PUZZLE {}x{}", grid.cols(), grid.rows())).bold(),
        Line::from(seed_label(round)).dim(),
        Line::default(),
        entry("Moves", game.moves().len().to_string()),
        entry("Time", clock(round)),
        entry("In place", in_place),
        progress_bar(game),
        Line::default(),
    ];
    if game.is_solved() {
        lines.extend(result(round));
    } else {
        let place = remarks::goal_name(game.goal());
        lines.push(Line::from("Order the tiles,").dim());
        lines.push(Line::from(format!("with the gap {place}.")).dim());
    }
    Text::from(lines)
}

/// The scoreboard, for above the tray. `part_shown` says which tiles are in view, if not all are.
pub fn status_line(round: &Round, part_shown: Option<String>) -> String {
    let mut parts = vec![format!("Moves {}", round.game().moves().len())];
    parts.extend(part_shown.clone());
    parts.push(format!("Time {}", clock(round)));
    if round.game().is_solved() {
        parts.push("a same deal again".to_owned());
    }
    if part_shown.is_some() {
        parts.push("PgUp PgDn Home End scroll".to_owned());
    }
    if let Some(seed) = round.seed() {
        parts.push(format!("Seed {seed}"));
    }
    parts.join("   ")
}

/// How a solved game went. Only the player's own game earns praise, a time and a rate.
pub fn result_line(round: &Round) -> String {
    let moves = counted(round.game().moves().len(), "move");
    let mut line = if round.game().is_assisted() {
        format!("Solved in {moves}, with the solver's help.")
    } else if let Some(rate) = moves_per_second(round) {
        let time = clock(round);
        format!("Nice Job! Solved in {moves}. Time {time}, {rate:.2} moves/s.")
    } else {
        format!("Nice Job! Solved in {moves}.")
    };
    if let Some(shortest) = round.shortest() {
        line += &format!(" Shortest: {shortest}.");
    }
    line
}

/// The lower half of the panel, once the game is solved.
fn result(round: &Round) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    if round.game().is_assisted() {
        lines.push(Line::from("The solver helped.").bold());
    } else {
        lines.push(
            Line::from("Nice Job!")
                .fg(ACCENT)
                .bold()
                .reversed()
                .centered(),
        );
        if let Some(rate) = moves_per_second(round) {
            lines.push(entry("Moves a second", format!("{rate:.2}")));
        }
    }
    if let Some(shortest) = round.shortest() {
        lines.push(entry("Shortest", shortest.to_string()));
    }
    lines.push(Line::default());
    lines.push(Line::from(vec!["a".bold(), " same deal again".into()]));
    lines.push(Line::from(vec!["n".bold(), " new deal".into()]));
    lines
}

fn seed_label(round: &Round) -> String {
    let Some(seed) = round.seed() else {
        return String::new();
    };
    let label = format!("Seed {seed}");
    // A seed that lost its last digits would deal another board.
    if label.len() > PANEL_WIDTH.into() {
        seed.to_string()
    } else {
        label
    }
}

/// A name on the left of the panel, and its value on the right.
fn entry(name: &'static str, value: String) -> Line<'static> {
    let width = usize::from(PANEL_WIDTH) - name.len();
    Line::from(vec![name.into(), format!("{value:>width$}").bold()])
}

fn progress_bar(game: &Game) -> Line<'static> {
    let width = usize::from(PANEL_WIDTH);
    let done = width * game.tiles_in_place() / game.tile_count();
    let left = width - done;
    Line::from(vec!["━".repeat(done).fg(ACCENT), "─".repeat(left).dim()])
}

/// The time as `1:05`, or as `1:05.27` once the game is solved.
fn clock(round: &Round) -> String {
    let time = round.time();
    let minutes = time.as_secs() / 60;
    let seconds = time.as_secs() % 60;
    if round.game().is_solved() {
        let hundredths = time.subsec_millis() / 10;
        format!("{minutes}:{seconds:02}.{hundredths:02}")
    } else {
        format!("{minutes}:{seconds:02}")
    }
}

/// Based on the time as displayed. `None` if that is 0, as when one click solves the board.
fn moves_per_second(round: &Round) -> Option<f64> {
    let hundredths = round.time().as_millis() / 10;
    if hundredths == 0 {
        return None;
    }
    let seconds = hundredths as f64 / 100.0;
    Some(round.game().moves().len() as f64 / seconds)
}
