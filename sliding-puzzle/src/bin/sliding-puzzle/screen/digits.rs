//! Large numbers, for tiles on which ordinary text would be lost.

use ratatui::layout::Rect;
use ratatui::style::Color;

use super::canvas::Canvas;

/// The digits 0 to 9, side by side. Each `#` is a dot.
const FONT: [&str; HEIGHT as usize] = [
    "### .#. ### ### #.# ### ### ### ### ###",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
    "#.# .#. ### ### ### ### ### ..# ### ###",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#",
    "### ### ### ### ..# ### ### ..# ### ###",
];

/// In dots.
const WIDTH: u16 = 3;
const HEIGHT: u16 = 5;

/// From one digit to the next, with the space between them.
const PITCH: u16 = WIDTH + 1;

/// A number's left and right margins added together, in pixels.
const MARGINS: u16 = 4;

/// Its top and bottom margins added together, in dots.
const VERTICAL_MARGINS: u16 = 3;

/// The narrowest face, in pixels, that holds a number of this many digits.
pub fn width_needed(digit_count: u16) -> u16 {
    width(digit_count) + MARGINS
}

/// How many pixels wide a dot can be, if numbers of this many digits are to fit on `face`.
/// It is 0 if they do not fit at all.
pub fn dot_size(digit_count: u16, face: Rect) -> u16 {
    let by_width = face.width.saturating_sub(MARGINS) / width(digit_count);
    let by_height = face.height / (HEIGHT + VERTICAL_MARGINS);
    by_width.min(by_height)
}

/// Paints a number in the middle of `face`.
pub fn paint(number: &str, dot_size: u16, face: Rect, ink: Color, canvas: &mut Canvas) {
    let width = width(number.len() as u16) * dot_size;
    let height = HEIGHT * dot_size;
    let left = face.x + (face.width - width) / 2;
    let top = face.y + (face.height - height).div_ceil(2);

    for (place, digit) in (0..).zip(number.bytes()) {
        for dot in Rect::new(0, 0, WIDTH, HEIGHT).positions() {
            let font_column = u16::from(digit - b'0') * PITCH + dot.x;
            if FONT[usize::from(dot.y)].as_bytes()[usize::from(font_column)] == b'#' {
                let x = left + (place * PITCH + dot.x) * dot_size;
                let y = top + dot.y * dot_size;
                canvas.fill(Rect::new(x, y, dot_size, dot_size), ink);
            }
        }
    }
}

/// In dots. The last digit needs no space after it.
fn width(digit_count: u16) -> u16 {
    digit_count * PITCH - 1
}
