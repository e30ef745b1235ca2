//! What the keys and the mouse do.

use ratatui::crossterm::event::KeyCode;

use super::{SANDWICH, SMALL_BOARD, Session, seeded};
use crate::extras::frontend::args::DealOptions;

fn clearable() -> Session {
    Session::deal(DealOptions {
        clearable: true,
        ..small()
    })
}

/// A deal of 5x8, on which a whole game is quick.
fn small() -> DealOptions {
    DealOptions {
        rows: Some(5),
        cols: Some(8),
        ..seeded(1)
    }
}

#[test]
fn cluster_is_marked_with_its_points_for_keys_and_mouse_alike() {
    let mut by_keys = Session::open(SMALL_BOARD);
    by_keys.press(&[KeyCode::Right, KeyCode::Right]);
    by_keys.assert_shows("3 balloons: +6 points");
    by_keys.assert_shows(">+<");
    assert_eq!(by_keys.text().matches("[+]").count(), 2);

    let mut by_mouse = Session::open(SMALL_BOARD);
    by_mouse.hover(0, 2);
    assert_eq!(by_mouse.text(), by_keys.text());
}

#[test]
fn result_has_both_scores_and_undo_still_works() {
    let mut session = Session::open(SANDWICH);
    for _ in 0..3 {
        // No click waits for the rise before it.
        session.click(0, 0);
    }
    session.wait_for_result();
    session.assert_shows("Board cleared!");
    session.assert_shows("FINAL SCORE: 6.");
    session.assert_shows("Solver: 14.");
    session.type_keys("u");
    session.assert_shows("SCORE: 4 ");
    session.assert_hides("FINAL");
}

#[test]
fn result_counts_what_is_left_and_offers_the_deal_again() {
    let mut session = Session::open(SMALL_BOARD);
    session.click(0, 0);
    session.click(0, 2);
    session.wait_for_result();
    session.assert_shows("2 balloons left.");
    session.assert_shows("a: same deal again");
    session.type_keys("a");
    session.assert_shows("SCORE: 0 ");
    session.assert_shows("▜>^<▛  ▜[^]▛  ▜ + ▛  ▜ + ▛");
}

#[test]
fn hint_says_that_it_is_one_and_stays_until_the_board_changes() {
    let mut session = Session::open(SANDWICH);
    session.type_keys("h");
    session.assert_shows("▜>=<▛  ▜!=!▛");
    session.assert_shows("Hint: pop the 2 marked ! for +2.");
    session.hover(0, 0);
    session.assert_shows("▜!=!▛  ▜!=!▛");
    session.assert_shows("Hint: pop the 2 marked ! for +2. You are aiming at 2 balloons");
    session.click(0, 0);
    session.assert_hides("Hint");
    session.assert_hides("!=!");
}

#[test]
fn hints_and_watching_both_reach_the_solvers_score() {
    let mut session = Session::deal(small());
    // Hints on another route must not change those on the solver's own.
    for col in 0..8 {
        session.click(3, col);
        session.type_keys("h");
    }
    assert!(session.screen.app.attempt.score() > 0);
    session.type_keys(&"u".repeat(8));

    while !session.screen.app.attempt.is_over() {
        session.type_keys("h ");
    }
    session.wait_for_result();
    let score = session.screen.app.attempt.score();
    session.assert_shows(&format!("Solver: {score}."));

    session.type_keys("aw");
    session.assert_shows("The solver is playing");
    session.wait_for_result();
    session.assert_shows(&format!("FINAL SCORE: {score}."));
}

#[test]
fn solver_plays_to_the_end_while_the_player_watches() {
    let mut session = Session::open(SANDWICH);
    session.type_keys("w");
    session.wait_for_result();
    session.assert_shows("FINAL SCORE: 14");
}

#[test]
fn key_that_starts_the_computer_also_stops_it() {
    for keys in ["ww", "cc"] {
        let mut session = clearable();
        session.type_keys(keys);
        session.assert_hides("take over");
    }
}

#[test]
fn clearable_deal_is_shown_cleared_and_the_players_game_is_kept() {
    let mut session = clearable();
    session.assert_shows("Clearable: c shows how");
    for col in 0..8 {
        session.click(0, col);
    }
    let score = session.screen.app.attempt.score();
    assert!(score > 0);

    session.type_keys("c");
    session.wait_for_result();
    session.assert_shows("Board cleared!");
    session.type_keys("b");
    session.assert_shows(&format!("SCORE: {score} "));
}

#[test]
fn resumed_clearable_game_is_followed_by_a_clearable_one() {
    let options = DealOptions {
        clearable: true,
        ..seeded(1)
    };
    let resumed = crate::extras::frontend::start::deal(options).unwrap();
    let mut session = Session::new(resumed, DealOptions::default());
    session.type_keys("n");
    session.assert_shows("Clearable: c shows how");
}

#[test]
fn save_of_another_game_asks_before_it_replaces_the_last_one() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = Session::open(SANDWICH);
    session.type_keys(&format!("s{}", folder.path().join("game.txt").display()));
    session.press(&[KeyCode::Enter, KeyCode::Char('s'), KeyCode::Enter]);
    session.assert_shows("Saved to");
    session.type_keys("ns");
    session.press(&[KeyCode::Enter]);
    session.assert_shows("(y/n)");
}

#[test]
fn other_deals_do_not_promise_to_be_clearable() {
    let mut session = Session::open(SANDWICH);
    session.type_keys("c");
    session.assert_shows("No solution that clears it is known");
}

#[test]
fn new_game_has_a_new_seed() {
    // A fresh seed fits in 32 bits, so it cannot be this one by chance.
    let old_seed = format!("Seed {}", u64::MAX);
    let mut session = Session::deal(seeded(u64::MAX));
    session.assert_shows(&old_seed);
    session.type_keys("n");
    session.assert_shows("Seed ");
    session.assert_hides(&old_seed);
}

#[test]
fn new_game_can_be_undone_even_after_several() {
    for keys in ["nu", "nb", "nnnu", "au", "nbbb", "ah nbb"] {
        let mut session = Session::open(SMALL_BOARD);
        session.click(0, 2);
        session.type_keys(keys);
        session.assert_shows("SCORE: 6 ");
        // The game comes back with its history.
        session.type_keys("u");
        session.assert_shows("Balloons left: 7");
    }
}

#[test]
fn undoing_every_move_stays_in_the_same_game() {
    let mut session = Session::open(SMALL_BOARD);
    session.click(0, 2);
    session.type_keys("a uu");
    session.assert_shows("Nothing to undo.");
    session.type_keys("r");
    session.assert_shows("SCORE: 2 ");
}

#[test]
fn escape_closes_what_is_open_and_never_loses_a_game() {
    let mut session = Session::open(SANDWICH);
    session.type_keys("h");
    session.press(&[KeyCode::Esc]);
    session.assert_hides("Hint");
    session.type_keys(" n");
    session.press(&[KeyCode::Esc, KeyCode::Esc]);
    session.assert_shows("Press s to save your work, or q to quit.");
}

#[test]
fn every_key_is_listed_on_the_smallest_screen() {
    let mut session = Session::open(SANDWICH);
    session.resize(40, 12);
    session.type_keys("?");
    for entry in ["arrows aim", "esc back", "q quit"] {
        session.assert_shows(entry);
    }
}
