//! The board in the dialogue. On a terminal it has color, and the rise is animated.

use std::io::{self, Write};
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use shared::console::Console;

use crate::assignment::{Board, Color};

/// A long rise is sped up to fit in this time, so that the player is not kept waiting.
const MAX_RISE_TIME: Duration = Duration::from_millis(400);
/// How long each frame is shown, unless the rise has to be sped up.
const MAX_FRAME_TIME: Duration = Duration::from_millis(80);

/// The board's own picture, with the balloons colored if the console can show it.
pub fn draw(console: &Console, board: &Board) -> String {
    let plain = board.to_string();
    if console.has_color() {
        add_color(&plain)
    } else {
        plain
    }
}

/// Draws each frame over the last, and leaves the cursor where the first began.
pub fn animate(console: &mut Console, frames: &[String]) -> io::Result<()> {
    let Some(first_frame) = frames.first() else {
        return Ok(());
    };
    if !can_redraw(console, first_frame) {
        return Ok(());
    }
    let height = first_frame.lines().count();
    let pause = MAX_FRAME_TIME.min(MAX_RISE_TIME / frames.len() as u32);
    for frame in frames {
        write!(console, "{frame}")?;
        console.flush()?;
        std::thread::sleep(pause);
        // This escape code moves the cursor up by that many lines.
        write!(console, "\x1b[{height}A")?;
    }
    Ok(())
}

/// The cursor cannot go back on a pipe, or to lines that have scrolled away or wrapped around.
fn can_redraw(console: &Console, frame: &str) -> bool {
    let Some((screen_width, screen_height)) = console.screen_size() else {
        return false;
    };
    // The top border is as wide as any line, and has no color codes to add to its length.
    let top_border = frame.lines().next().unwrap_or_default();
    top_border.len() <= screen_width && frame.lines().count() < screen_height
}

fn add_color(picture: &str) -> String {
    let mut colored = String::new();
    // The corners of the border are `+` too, so only what stands between two `|` is a balloon.
    let mut is_inside = false;
    for character in picture.chars() {
        if character == '|' {
            is_inside = !is_inside;
        }
        match Color::from_symbol(character) {
            Some(color) if is_inside => {
                // `{style}` prints the escape code that starts it, and `{style:#}` ends it.
                let style = style(color);
                colored += &format!("{style}{character}{style:#}");
            }
            _ => colored.push(character),
        }
    }
    colored
}

fn style(color: Color) -> Style {
    let terminal_color = match color {
        Color::Red => AnsiColor::BrightRed,
        Color::Blue => AnsiColor::BrightBlue,
        Color::Green => AnsiColor::Green,
        Color::Yellow => AnsiColor::Yellow,
        Color::Purple => AnsiColor::Magenta,
        Color::Cyan => AnsiColor::Cyan,
    };
    terminal_color.on_default().bold()
}
