//! The line-by-line game: show the board, ask for a command, and repeat.

use std::io::{self, IsTerminal, Write};

use shared::console::{Console, split_command};
use shared::save::Saver;
use shared::text::{counted, quoted};

use super::picture;
use super::start::Start;
use crate::format;
use crate::game::Game;
use crate::solver::Guide;

const PROMPT: &str = "Enter ROW COLUMN (u: undo, q: quit, help): ";
const LAST_PROMPT: &str = "No cluster is left (u: undo, save FILE, q: quit): ";

const HELP: &str = "\
Pop two or more joined balloons of one color. A cluster of n scores n(n-1).
  ROW COLUMN   pop the cluster there, as in 3 6
  u, undo      take back a pop
  redo         pop it again
  h, hint      ask the solver for a move
  save FILE    save the game; balloon-pop FILE resumes it
  q, quit      end the game";

/// A game, and all that its commands need.
struct Dialogue {
    console: Console<'static>,
    game: Game,
    guide: Guide,
    saver: Saver,
}

/// Plays until the player quits. On a pipe, it also ends when no cluster is left.
pub fn play(start: Start, saver: Saver) -> io::Result<()> {
    let mut console = Console::stdio()?;
    if let Some(seed) = start.seed {
        writeln!(console, "Seed: {seed}")?;
    }
    let mut dialogue = Dialogue {
        console,
        game: start.game,
        guide: Guide::default(),
        saver,
    };
    dialogue.run()
}

impl Dialogue {
    fn run(&mut self) -> io::Result<()> {
        self.show_board()?;
        while let Some(prompt) = self.prompt() {
            let Some(line) = self.console.ask_command(prompt)? else {
                break;
            };
            let (command, argument) = split_command(&line);
            match (command.as_str(), argument) {
                ("q" | "quit", "") => break,
                ("u" | "undo", "") => self.step(Game::undo, "undo")?,
                ("redo", "") => self.step(Game::redo, "redo")?,
                ("h" | "hint", "") => self.hint()?,
                ("save", file_name) => self.save(file_name)?,
                ("help" | "?", "") => writeln!(self.console, "{HELP}")?,
                _ => self.pop(&line)?,
            }
        }
        writeln!(self.console, "FINAL SCORE: {}", self.game.board().score())?;
        self.console.flush()
    }

    /// What to ask next, or `None` if the game ends here.
    fn prompt(&self) -> Option<&'static str> {
        if self.game.board().can_pop() {
            return Some(PROMPT);
        }
        // A person may want to take back the last pop, or to save. A script expects the end.
        let is_person = io::stdin().is_terminal() && io::stdout().is_terminal();
        if is_person && !self.game.moves().is_empty() {
            Some(LAST_PROMPT)
        } else {
            None
        }
    }

    fn pop(&mut self, line: &str) -> io::Result<()> {
        let Some(position) = format::parse_position(line) else {
            let advice = "Type a row and a column, as in 3 6, or help.";
            return writeln!(self.console, "{} is not a move. {advice}", quoted(line));
        };
        let mut frames = Vec::new();
        let result = self.game.play_watched(position, |board| {
            frames.push(picture::draw(&self.console, board));
        });
        match result {
            Ok(count) => {
                writeln!(self.console, "Popped {}.", counted(count, "balloon"))?;
                picture::animate(&mut self.console, &frames)?;
                self.show_board()
            }
            Err(reason) => writeln!(self.console, "Nothing popped: {reason}."),
        }
    }

    /// Undoes or redoes one pop.
    fn step(&mut self, change: fn(&mut Game) -> bool, name: &str) -> io::Result<()> {
        if change(&mut self.game) {
            self.show_board()
        } else {
            writeln!(self.console, "Nothing to {name}.")
        }
    }

    fn hint(&mut self) -> io::Result<()> {
        match self.guide.hint(&self.game) {
            Some(position) => writeln!(self.console, "Try {} {}.", position.row, position.col),
            None => writeln!(self.console, "There is nothing to pop."),
        }
    }

    fn save(&mut self, file_name: &str) -> io::Result<()> {
        let text = format::write(&self.game);
        self.saver.save(&mut self.console, file_name, &text)
    }

    fn show_board(&mut self) -> io::Result<()> {
        let board = self.game.board();
        let picture = picture::draw(&self.console, board);
        writeln!(self.console, "{picture}SCORE: {}", board.score())
    }
}
