//! What the program says about a goal.

use shared::cli;

use crate::assignment::Puzzle;
use crate::goal::Goal;

/// Points to the other goal, if a board cannot reach `goal` but can reach that one.
pub fn suggest_other_goal(goal: Goal, boards: &[Puzzle]) {
    let other = match goal {
        Goal::GapLast => Goal::GapFirst,
        Goal::GapFirst => Goal::GapLast,
    };
    for (index, board) in boards.iter().enumerate() {
        if !goal.is_reachable_from(board) && other.is_reachable_from(board) {
            let which = match boards.len() {
                1 => "this board".to_owned(),
                _ => format!("board {}", index + 1),
            };
            let place = other.name();
            cli::note(format!(
                "note: {which} can be solved with the gap {place}; for that goal, use --goal {place}"
            ));
            return;
        }
    }
}
