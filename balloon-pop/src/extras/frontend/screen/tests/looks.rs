//! How the full screen is drawn, at several sizes, with and without color.

use ratatui::buffer::{Buffer, Cell};
use ratatui::crossterm::event::KeyCode;
use ratatui::style::Modifier;
use shared::screen::App;

use super::{SANDWICH, SMALL_BOARD, Session, seeded};
use crate::assignment::Color;
use crate::extras::frontend::screen::palette;

/// Too many rows for large balloons at 80x24. Only the top left corner differs from the rest.
fn tall_board() -> String {
    format!("^^=\n{}", "ooo\n".repeat(14))
}

/// The cells of a square. The app is drawn without its frame, which would take out the colors if
/// the tests were run with `NO_COLOR`.
fn cells(session: &mut Session, row: usize, col: usize) -> Vec<Cell> {
    let area = session.area_of(row, col);
    let mut app_area = session.terminal.backend().buffer().area;
    app_area.height -= 2;
    let mut buffer = Buffer::empty(app_area);
    session.screen.app.draw(app_area, &mut buffer);
    area.positions().map(|at| buffer[at].clone()).collect()
}

#[test]
fn small_balloons_are_solid_so_that_a_cluster_is_one_patch() {
    let mut session = Session::open(&tall_board());
    let green = palette::shades(Color::Green).normal;
    for col in 0..3 {
        assert!(cells(&mut session, 1, col).iter().all(|c| c.bg == green));
    }
    let next_square = session.area_of(1, 1);
    assert_eq!(session.area_of(1, 0).right(), next_square.left());
}

#[test]
fn chosen_cluster_is_brighter_and_stays_solid() {
    let bright_red = palette::shades(Color::Red).bright;
    let mut session = Session::open(&tall_board());
    assert!(cells(&mut session, 0, 1).iter().all(|c| c.bg == bright_red));
    session.resize(160, 48);
    assert!(cells(&mut session, 0, 1).iter().any(|c| c.bg == bright_red));
    session.assert_shows("▜[^]▛");
}

#[test]
fn without_color_only_the_chosen_cluster_is_solid() {
    let is_solid = |cell: &Cell| cell.modifier.contains(Modifier::REVERSED);
    let mut session = Session::open(&tall_board());
    session.screen.app.view.has_color = false;
    session.assert_shows(">^<[^](=)");
    assert!(cells(&mut session, 0, 1).iter().all(is_solid));
    assert!(!cells(&mut session, 0, 2).iter().any(is_solid));
    session.resize(160, 48);
    session.assert_shows("▜>^<▛  ▜[^]▛  │ = │");
}

#[test]
fn default_board_is_whole_at_both_sizes_and_large_at_the_larger() {
    let mut session = Session::deal(seeded(1));
    session.assert_shows("Balloons left: 180");
    session.assert_hides("Rows ");
    session.resize(160, 48);
    // Every balloon has a gap on both sides.
    assert_eq!(session.text().matches(" ▄▆▇▆▄ ").count(), 180);
}

#[test]
fn balloons_left_are_counted() {
    let mut session = Session::open(SMALL_BOARD);
    session.assert_shows("Balloons left: 7");
    session.click(0, 2);
    session.assert_shows("Balloons left: 4");
}

#[test]
fn panel_has_the_name_and_the_count_of_each_color() {
    let mut session = Session::open("^^=\n^o=");
    session.assert_shows("BALLOON POP");
    session.assert_hides(" +     0");
    session.click(0, 0);
    for count in [" ^     0", " =     2", " o     1"] {
        session.assert_shows(count);
    }
}

#[test]
fn large_board_scrolls_to_the_cursor() {
    let mut session = Session::open(&format!("40 40 {}", "^^=o".repeat(400)));
    session.press(&[KeyCode::Down; 50]);
    session.press(&[KeyCode::Right; 50]);
    session.assert_shows("SCORE: 0   Left: ^ 800  = 400  o 400   Rows 19-39, columns 14-39");
    session.assert_shows(">o<");
    session.resize(40, 12);
    session.assert_shows(">o<");
}

#[test]
fn both_final_scores_show_at_any_size() {
    let mut session = Session::open(SANDWICH);
    session.type_keys("w");
    session.wait_for_result();
    for (cols, rows) in [(40, 12), (61, 13), (80, 24), (160, 48)] {
        session.resize(cols, rows);
        session.assert_shows("FINAL SCORE: 14. Solver: 14.");
    }
}

#[test]
fn footer_is_one_line_and_the_question_mark_lists_the_rest() {
    let mut session = Session::open(SANDWICH);
    session
        .assert_shows("arrows aim  enter pop  u undo  h hint  w watch  n new  ? keys  s save  q");
    session.type_keys("?");
    for key in ["r redo", "a same deal again", "b earlier", "c see", "space"] {
        session.assert_shows(key);
    }
}
