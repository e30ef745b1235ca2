//! How the tiles look.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use shared::screen::App;

use super::{NEARLY_SOLVED, SMALL, Session};
use crate::assignment::Puzzle;
use crate::format::parse_game;
use crate::game::Game;

fn solved(rows: usize, cols: usize, size: (u16, u16)) -> Session {
    let game = Game::new(Puzzle::solved(rows, cols).unwrap());
    Session::new(game, size, true)
}

/// The app is drawn without its frame, which would take the colors out under `NO_COLOR`.
fn color_of(session: &mut Session, tile: u8) -> Color {
    let place = session.find(tile);
    let (cols, rows) = SMALL;
    let footer_height = 2;
    let mut buffer = Buffer::empty(Rect::new(0, 0, cols, rows - footer_height));
    session.screen.app.draw(buffer.area, &mut buffer);
    buffer[place].fg
}

#[test]
fn color_tells_the_home_row_and_whether_a_tile_is_home() {
    let mut session = Session::open("1 4 2\n3 5 6\n7 8 0");
    let mut color = |tile| color_of(&mut session, tile);
    assert_eq!(color(2), color(3));
    assert_ne!(color(2), color(4));
    assert_ne!(color(2), color(1));
    assert_eq!(color(5), color(6));
}

#[test]
fn without_color_tiles_that_are_home_have_brackets() {
    let game = parse_game(NEARLY_SOLVED).unwrap();
    let mut session = Session::new(game, SMALL, false);
    session.assert_shows("[4] [5] [6]");
    session.assert_hides("[7]");
    session.assert_shows("In place 6 of 8");
}

#[test]
fn tiles_are_evenly_spaced_and_grow_with_the_terminal() {
    let mut spacings = Vec::new();
    for size in [(80, 24), (160, 48)] {
        let mut session = solved(10, 10, size);
        let [x1, x2, x3] = [1, 2, 3].map(|tile| session.find(tile).0);
        assert_eq!(x2 - x1, x3 - x2);
        spacings.push(x2 - x1);
    }
    assert!(spacings[0] < spacings[1]);
}

#[test]
fn ten_by_ten_fits_beside_the_panel_in_80_by_24() {
    let mut session = solved(10, 10, (80, 24));
    session.assert_shows("1 2 3 4 5 6 7 8 9 10");
    session.assert_shows("91 92 93 94 95 96 97 98 99");
    session.assert_shows("In place 99 of 99\n");
}

#[test]
fn panel_has_the_name_and_the_aim() {
    let mut session = solved(3, 4, (80, 24));
    for text in [
        "SLIDING PUZZLE 4x3",
        "Order the tiles,",
        "with the gap last.",
    ] {
        session.assert_shows(text);
    }
}

#[test]
fn large_board_scrolls_to_the_gap_and_marks_it() {
    let mut session = solved(100, 100, (80, 24));
    session.assert_shows("Rows 80-100, columns 88-100");
    session.assert_shows("9999 <>");
    session.press("UU");
    session.assert_shows("Rows 58-78, columns 88-100");
    session.press("r");
    session.assert_shows("Rows 80-100, columns 88-100");
}

#[test]
fn any_board_can_be_drawn_on_any_terminal() {
    for (rows, cols) in [
        (2, 2),
        (3, 3),
        (4, 4),
        (2, 100),
        (100, 2),
        (11, 11),
        (32, 32),
    ] {
        for width in [1, 40, 57, 161] {
            for height in [1, 12, 19, 49] {
                let text = solved(rows, cols, (width, height)).text();
                let is_too_small = width < 40 || height < 12;
                assert_eq!(text.contains("Moves 0"), !is_too_small, "{text}");
            }
        }
    }
}

#[test]
fn large_tiles_have_large_digits() {
    let mut session = solved(4, 4, (80, 24));
    // The bottom line of 13, 14 and 15, and then the lower edge of their tiles.
    session.assert_shows("│ ▀▀▀ ▀▀▀ ▀▀▀ ▀ ▀▀▀ ▀▀▀ │\n│▀▀▀▀▀▀▀▀▀ ");
}
