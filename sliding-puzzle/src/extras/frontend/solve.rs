//! The `solve` subcommand: one line of output for each board.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use shared::progress::Progress;
use shared::{cli, text};

use super::args::SolveArgs;
use super::remarks;
use crate::assignment::Puzzle;
use crate::format::{self, ParseError};
use crate::goal::Goal;
use crate::solver::{self, Effort, Solution};

/// Solves the boards. The exit status is 1 if any of them is unsolvable.
pub fn run(args: &SolveArgs) -> Result<ExitCode> {
    let (boards, goal) = match &args.board {
        Some(board) => parse_input(board).context("--board")?,
        None => text::parse_file(&args.file, parse_input)?,
    };
    let goal = args.goal.unwrap_or(goal);
    let effort = if args.fast {
        Effort::Fast
    } else {
        Effort::Full
    };

    // A closed pipe stops the solving early. The parity rule needs no solving, so the exit status
    // still covers every board.
    cli::ignore_closed_pipe(print_solutions(&boards, goal, effort))?;
    remarks::suggest_other_goal(goal, &boards);
    let all_solvable = boards.iter().all(|board| goal.is_reachable_from(board));
    Ok(cli::answer(all_solvable))
}

fn parse_input(text: &str) -> Result<(Vec<Puzzle>, Goal), ParseError> {
    let boards = format::parse_boards(text)?;
    cli::remark(&format::assumptions(text, &boards[0]));
    Ok((boards, format::parse_goal(text)))
}

fn print_solutions(boards: &[Puzzle], goal: Goal, effort: Effort) -> io::Result<()> {
    let progress = Progress::spinner("");
    for (index, board) in boards.iter().enumerate() {
        let label = format!("board {} of {}", index + 1, boards.len());
        progress.say(label.clone());
        let twin = goal.translate(board);
        let solution = solver::solve_watched(&twin, effort, |moves| {
            let message = format!("{label} needs {moves} moves or more; --fast answers at once");
            progress.say(message);
        });
        let line = match solution {
            Some(solution) => describe(solution, goal),
            None => "unsolvable".to_owned(),
        };
        progress.suspend(|| writeln!(io::stdout(), "{line}"))?;
    }
    Ok(())
}

/// The length, `shortest` or `found`, and the moves, separated by tabs.
fn describe(mut solution: Solution, goal: Goal) -> String {
    for direction in &mut solution.moves {
        *direction = goal.translate_move(*direction);
    }
    let length = solution.moves.len();
    let quality = if solution.is_shortest {
        "shortest"
    } else {
        "found"
    };
    let moves = format::write_moves(&solution.moves);
    format!("{length}\t{quality}\t{moves}")
}
