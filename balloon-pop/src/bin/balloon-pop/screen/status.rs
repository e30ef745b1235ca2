//! The score and the balloons that are left: as a panel beside the board, or as one line above it.

use balloon_pop::assignment::Color;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use shared::screen::{Window, fit_line};

use super::attempt::Attempt;
use super::{palette, picture};

/// Wide enough for the longest seed, which has 20 digits.
pub const PANEL_WIDTH: u16 = 25;

/// The length of the longest bar at the start of a game.
const BAR_WIDTH: usize = 17;

/// Three balloons. Each line has a part for each of [`LOGO_COLORS`].
const LOGO: [[&str; 3]; 5] = [
    ["       ", " ▄▆▇▆▄ ", "       "],
    [" ▄▆▇▆▄ ", " ▜███▛ ", " ▄▆▇▆▄ "],
    [" ▜███▛ ", "  ▝▀▘  ", " ▜███▛ "],
    ["  ▝▀▘  ", "   │   ", "  ▝▀▘  "],
    ["    ╲  ", "   │   ", "  ╱    "],
];
const LOGO_COLORS: [Color; 3] = [Color::Red, Color::Yellow, Color::Blue];
const NAME: &str = "B A L L O O N   P O P";

/// Draws the panel, with the logo on top if there is room for it.
pub fn draw_panel(attempt: &Attempt, window: &Window, area: Rect, buffer: &mut Buffer) {
    let logo = logo();
    let figures = figures(attempt, window);
    let mut lines = Vec::new();
    if logo.len() + figures.len() <= area.height.into() {
        lines.extend(logo);
    }
    lines.extend(figures);

    let height = Constraint::Length(lines.len() as u16);

    Text::from(lines).render(area.centered_vertically(height), buffer);
}

/// Draws the line. A narrow terminal leaves out its last parts.
pub fn draw_line(attempt: &Attempt, window: &Window, area: Rect, buffer: &mut Buffer) {
    let mut parts = vec![score(attempt)];
    parts.extend(part_shown(window));
    parts.push(balloons_left(attempt));
    parts.extend(details(attempt));
    fit_line(&parts.join("   "), area.width)
        .bold()
        .render(area, buffer);
}

fn logo() -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for parts in LOGO {
        let mut line = Line::default();
        for (part, color) in parts.into_iter().zip(LOGO_COLORS) {
            line.push_span(part.fg(palette::shades(color).normal));
        }
        lines.push(line);
    }
    lines.push(Line::from(NAME.bold()));
    lines.push(Line::default());
    lines
}

fn figures(attempt: &Attempt, window: &Window) -> Vec<Line<'static>> {
    let mut lines = vec![
        Line::from(score(attempt).bold()),
        Line::default(),
        Line::from(balloons_left(attempt)),
    ];
    lines.extend(color_bars(attempt));
    lines.push(Line::default());
    for detail in part_shown(window).into_iter().chain(details(attempt)) {
        lines.push(Line::from(detail.dim()));
    }
    lines
}

/// A line for each color of the deal, with how many are left as a number and as a bar.
fn color_bars(attempt: &Attempt) -> Vec<Line<'static>> {
    let at_start = |color| picture::count_color(attempt.game.first_board(), color);
    let most = Color::ALL.into_iter().map(at_start).max().unwrap_or(0);

    let mut lines = Vec::new();
    for color in Color::ALL {
        if at_start(color) == 0 {
            continue;
        }
        let shades = palette::shades(color);
        let tile = Style::new().bold().fg(shades.dark).bg(shades.normal);
        let left = picture::count_color(attempt.game.board(), color);
        // Rounding up keeps a bar in view until its last balloon is gone.
        let length = (left * BAR_WIDTH).div_ceil(most);
        lines.push(Line::from(vec![
            Span::styled(format!(" {} ", color.symbol()), tile),
            Span::raw(format!("{left:4} ")),
            "━".repeat(length).fg(shades.normal),
        ]));
    }
    lines
}

fn score(attempt: &Attempt) -> String {
    format!("SCORE: {}", attempt.score())
}

fn balloons_left(attempt: &Attempt) -> String {
    let left = picture::count_balloons(attempt.game.board());
    format!("Balloons left: {left}")
}

/// Rows and columns are counted from 0.
fn part_shown(window: &Window) -> Option<String> {
    window.part_shown(0)
}

fn details(attempt: &Attempt) -> Vec<String> {
    let mut details = Vec::new();
    if let Some(seed) = attempt.seed {
        details.push(format!("Seed {seed}"));
    }
    if attempt.is_clearable() {
        details.push("Clearable: c shows how".to_owned());
    }
    details
}
