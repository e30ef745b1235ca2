//! The tray: tiles as large as they fit, on a floor, inside a rim.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use shared::screen::Window;
use sliding_puzzle::game::Game;
use sliding_puzzle::{Direction, Position};

use super::canvas::Canvas;
use super::digits;
use super::palette::Palette;
use super::tiles::{self, Hint, TilePicture};

/// The characters that the rim and the outer gutter need on each side.
const BORDER: Margin = Margin::new(2, 1);

/// In lines. Larger tiles would only make the eye travel further.
const TALLEST_SQUARE: u16 = 15;

/// The minimum height, in lines, of a square that can hold a large number.
const MIN_LARGE_NUMBER_HEIGHT: u16 = 5;

/// The width that the tray takes in `space`, if all its tiles fit there with their gutters.
pub fn width_in(game: &Game, space: Rect) -> Option<u16> {
    let grid = game.puzzle().tiles();
    let rows = grid.rows() as u16;
    let cols = grid.cols() as u16;
    let inside = space.inner(BORDER);
    for (width, height) in square_sizes(game) {
        if height > 1 && rows * height <= inside.height && cols * width <= inside.width {
            return Some(cols * width + 2 * BORDER.horizontal);
        }
    }
    None
}

/// Sizes the tiles for `space`. On a board that is too large, the window scrolls to `focus`.
pub fn fit(game: &Game, window: &mut Window, space: Rect, focus: Option<Position>) {
    let grid = game.puzzle().tiles();
    let sizes = square_sizes(game);
    window.fit(grid.rows(), grid.cols(), &sizes, space.inner(BORDER), focus);
}

/// Draws the tray where [`fit`] has put it.
pub fn draw(
    game: &Game,
    hint: Option<Hint>,
    palette: Palette,
    window: &Window,
    buffer: &mut Buffer,
) {
    let mut pictures = Vec::new();
    let mut gap = None;
    for (position, square) in window.squares() {
        match TilePicture::new(game, position, square, hint, palette) {
            Some(picture) => pictures.push(picture),
            None => gap = Some(square),
        }
    }

    let mut canvas = Canvas::new(window.area().outer(BORDER).intersection(buffer.area));
    paint_empty_tray(window, palette, &mut canvas);
    for picture in &pictures {
        picture.paint(&mut canvas);
    }
    canvas.render(buffer);

    for picture in &pictures {
        picture.write(buffer);
    }
    if let Some(square) = gap {
        tiles::mark_gap(square, hint, buffer);
    }
}

fn paint_empty_tray(window: &Window, palette: Palette, canvas: &mut Canvas) {
    let bodies = window.squares().map(|(_, square)| tiles::body(square));
    let Some(all_tiles) = bodies.reduce(Rect::union) else {
        return;
    };
    let one_pixel = Margin::new(1, 1);
    let floor = all_tiles.outer(one_pixel);
    // The rim is left out on each side where the board goes on.
    let thickness = |side| u16::from(!window.has_more(side));
    let left = thickness(Direction::Left);
    let top = thickness(Direction::Up);
    let rim = Rect {
        x: floor.x.saturating_sub(left),
        y: floor.y.saturating_sub(top),
        width: left + floor.width + thickness(Direction::Right),
        height: top + floor.height + thickness(Direction::Down),
    };
    canvas.fill(rim, palette.rim());
    canvas.fill(floor, palette.floor());
}

/// The (width, height) that a square may have, in characters, from the largest to the smallest.
fn square_sizes(game: &Game) -> Vec<(u16, u16)> {
    let digit_count = tiles::digit_count(game);
    // A number needs a space or a bracket on each side.
    let label_width = digit_count + 2;
    let mut sizes = Vec::new();
    for height in (2..=TALLEST_SQUARE).rev() {
        // Twice as many columns as lines look square. One of the columns is the gutter.
        let width = (2 * height).max(label_width + 1);
        // A square is made a little wider if it can then hold a large number.
        let wider = digits::width_needed(digit_count) + 1;
        if wider == width + 2 && height >= MIN_LARGE_NUMBER_HEIGHT {
            sizes.push((wider, height));
        }
        sizes.push((width, height));
    }
    sizes.push((label_width, 1));
    sizes
}
