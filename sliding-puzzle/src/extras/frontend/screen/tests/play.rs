//! What keys and clicks do.

use std::thread;
use std::time::Duration;

use shared::screen::App;

use super::{NEARLY_SOLVED, Session};

/// Long enough for a running clock to show it.
const MOMENT: Duration = Duration::from_millis(20);

#[test]
fn click_slides_a_whole_row_and_each_tile_is_a_move() {
    let mut session = Session::open(NEARLY_SOLVED);
    session.click_on(8);
    session.assert_shows("Nice Job! Solved in 2 moves.");
}

#[test]
fn click_outside_the_row_and_column_of_the_gap_moves_nothing() {
    let mut session = Session::open(NEARLY_SOLVED);
    session.click_on(3);
    session.assert_shows("Click a tile in the gap's row or column");
    session.assert_shows("Moves 0\n");
}

#[test]
fn click_on_the_gap_says_what_to_click() {
    let mut session = Session::open(NEARLY_SOLVED);
    let (x, _) = session.find(4);
    let (_, y) = session.find(7);
    session.click((x, y));
    session.assert_shows("That is the gap.");
    session.assert_shows("Moves 0\n");
}

#[test]
fn move_can_be_undone_and_redone() {
    let mut session = Session::open(NEARLY_SOLVED);
    session.press("<u");
    session.assert_shows("Moves 0\n");
    session.press("r");
    session.assert_shows("Moves 1\n");
    session.press("r");
    session.assert_shows("Nothing to redo.");
}

#[test]
fn clock_starts_at_the_first_possible_move() {
    let mut session = Session::open(NEARLY_SOLVED);
    session.press("^");
    thread::sleep(MOMENT);
    session.assert_shows("No tile can slide that way.");
    assert_eq!(session.time(), Duration::ZERO);
    session.press("<");
    thread::sleep(MOMENT);
    assert!(session.time() >= MOMENT);
}

#[test]
fn clock_stops_at_the_goal_and_runs_again_after_an_undo() {
    let mut session = Session::open(NEARLY_SOLVED);
    session.press("<<");
    let at_the_goal = session.time();
    thread::sleep(MOMENT);
    assert_eq!(session.time(), at_the_goal);
    session.press("u");
    thread::sleep(MOMENT);
    assert!(session.time() >= at_the_goal + MOMENT);
}

#[test]
fn resumed_game_keeps_its_clock() {
    let mut session = Session::open("1 2/0 3\n# time: 83.25\nmoves: d");
    session.assert_shows("Time 1:23\n");
    session.press("^");
    thread::sleep(MOMENT);
    let resumed = Session::open(&session.saved());
    assert!(resumed.time() >= Duration::from_millis(83_260));
}

#[test]
fn result_has_the_moves_the_time_the_rate_and_the_shortest() {
    let mut session = Session::open(&format!("{NEARLY_SOLVED}\n# time: 1.25\nmoves: dul"));
    // The move reaches the goal, so the clock does not start again.
    session.press("<");
    session.wait_for("Nice Job! Solved in 4 moves. Time 0:01.25, 3.20 moves/s. Shortest: 2.");
}

#[test]
fn hint_names_the_next_move_and_points_the_way() {
    let mut session = Session::open(NEARLY_SOLVED);
    session.press("h");
    session.assert_shows("Hint: slide tile 7 left.");
    session.assert_shows("◄");
}

#[test]
fn hint_is_never_for_a_board_that_the_player_has_left() {
    let mut session = Session::open(NEARLY_SOLVED);
    session.press("hvh");
    session.assert_shows("Hint: slide tile 4 up.");
}

#[test]
fn solver_reaches_the_goal_and_earns_no_praise_even_after_a_save() {
    let mut session = Session::open(NEARLY_SOLVED);
    session.press("w");
    session.wait_for("Solved in 2 moves, with the solver's help.");
    session.assert_hides("Nice Job!");

    session.press("u");
    let mut resumed = Session::open(&session.saved());
    resumed.press("<");
    resumed.assert_hides("Nice Job!");
}

#[test]
fn game_that_took_a_hint_earns_no_praise() {
    let mut session = Session::open(NEARLY_SOLVED);
    session.press("h");
    session.press("<<");
    session.assert_shows("Solved in 2 moves, with the solver's help.");
}

#[test]
fn any_key_stops_the_solver() {
    let mut session = Session::open(NEARLY_SOLVED);
    session.press("ww");
    assert!(!session.screen.app.tick());
    session.assert_shows("Moves 0\n");
}

#[test]
fn same_deal_again_is_a_fresh_start() {
    let mut session = Session::open(NEARLY_SOLVED);
    let deal = session.tiles();
    session.press("w");
    session.wait_for("Solved in");
    session.press("a");
    assert_eq!(session.tiles(), deal);
    assert_eq!(session.time(), Duration::ZERO);
    session.press("<<");
    session.assert_shows("Nice Job! Solved in 2 moves.");
}

#[test]
fn leaving_a_game_can_be_undone() {
    for keys in ["nu", "nb", "au", "nnnu", "n<>^vb", "n<>^vnbb"] {
        let mut session = Session::open(NEARLY_SOLVED);
        session.press("<");
        let left = session.tiles();
        session.press(keys);
        assert_eq!(session.tiles(), left, "{keys}");
        session.assert_shows("Moves 1\n");
    }
}

#[test]
fn undoing_moves_stops_at_the_start_of_the_deal() {
    let mut session = Session::open(NEARLY_SOLVED);
    session.press("<avuu");
    session.assert_shows("Nothing to undo.");
}

#[test]
fn gap_first_goal_holds_for_hints_the_result_and_later_games() {
    let mut session = Session::open("# goal: first\n1 2 0\n3 4 5\n6 7 8");
    session.assert_shows("In place 6 of 8");
    session.assert_shows("with the gap first.");
    session.press("h");
    session.assert_shows("Hint: slide tile 2 right.");
    session.press(">>");
    session.wait_for("Shortest: 2.");
    for key in ["a", "n"] {
        session.press(key);
        session.assert_shows("with the gap first.");
    }
}

#[test]
fn question_mark_lists_the_keys_that_the_footer_has_no_room_for() {
    let mut session = Session::open(NEARLY_SOLVED);
    session.assert_shows("arrows slide u undo r redo h hint w watch n new ? keys s save q quit");
    session.press("?");
    session.assert_shows("a same deal again");
    session.assert_shows("b earlier game");
}
