//! What a saved game keeps besides its board and its moves.
//!
//! ```text
//! # goal: first
//! # time: 83.25
//! # solver: used
//! ```
//!
//! These notes are comments, so a program that does not know them still opens the game. Any other
//! comment is a person's own, and is skipped.

use std::time::Duration;

use shared::text::{declared, numbered_lines};

use crate::game::Game;
use crate::goal::Goal;

/// The notes for a game, one per line. The result may be empty.
pub fn write(game: &Game) -> String {
    let mut notes = String::new();
    if game.goal() == Goal::GapFirst {
        notes += "# goal: first\n";
    }
    if !game.time.is_zero() {
        let seconds = game.time.as_secs_f64();
        notes += &format!("# time: {seconds:.2}\n");
    }
    if game.is_assisted {
        notes += "# solver: used\n";
    }
    notes
}

/// The goal named by the comment `# goal: first`, or by the line that the game prints above its
/// board. The default is the gap last.
pub fn parse_goal(text: &str) -> Goal {
    for (_, line) in numbered_lines(text) {
        let named = declared(line, "goal").and_then(Goal::named);
        if named == Some(Goal::GapFirst) || line.ends_with("into order, with the gap first.") {
            return Goal::GapFirst;
        }
    }
    Goal::GapLast
}

/// A remark on a note that names a goal other than our two.
pub fn remark_on_goal(text: &str) -> Option<String> {
    for (number, line) in numbered_lines(text) {
        if declared(line, "goal").is_some_and(|goal| Goal::named(goal).is_none()) {
            return Some(format!(
                "the goal on line {number} is not first or last, so it is not used"
            ));
        }
    }
    None
}

/// Applies the `solver` and `time` notes in `text` to the game.
pub fn read(text: &str, game: &mut Game) {
    for (_, line) in numbered_lines(text) {
        if declared(line, "solver").is_some_and(|value| value.eq_ignore_ascii_case("used")) {
            game.is_assisted = true;
        } else if let Some(time) = parse_time(line) {
            game.time = time;
        }
    }
}

fn parse_time(line: &str) -> Option<Duration> {
    let seconds = declared(line, "time")?.parse().ok()?;
    Duration::try_from_secs_f64(seconds).ok()
}
