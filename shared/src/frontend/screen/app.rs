//! What the frame asks of a program.

use std::io::{self, Write};
use std::path::Path;

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{KeyCode, MouseEvent, MouseEventKind};
use ratatui::layout::Rect;

use crate::Direction;

/// The name of a key, and what it does.
pub type Key = (&'static str, &'static str);

/// What a program puts inside the frame. The frame handles `s`, `q`, `?`, Esc and all keys with Ctrl
/// itself, so [`App::key`] never sees those.
pub trait App {
    /// The program's own keys.
    const KEYS: &[Key];
    /// Keys that are listed only when the player presses `?`.
    const MORE_KEYS: &[Key];
    /// The file name that `s` suggests.
    const SAVE_NAME: &str;

    /// The keys with what they do just now. They must take as many lines as [`App::KEYS`].
    fn keys(&self) -> Vec<Key> {
        Self::KEYS.to_vec()
    }
    /// Ends a mode, a hint or the like, for Esc. Returns false if nothing was open.
    fn close(&mut self) -> bool;
    /// Whether the player has done anything that quitting would lose. If so, Esc does not quit.
    fn has_work(&self) -> bool;
    /// How often the player has switched to another game. After a switch, `s` asks before it
    /// replaces any file.
    fn switches(&self) -> usize;
    /// Draws the program's part of the screen.
    fn draw(&mut self, area: Rect, buffer: &mut Buffer);
    /// A line for the player, shown above the keys. If it is too long, [`fit_line`](super::fit_line)
    /// drops parts of it, so the most important should come first.
    fn message(&self) -> String;
    /// Handles a key press. The letters A to Z come in lower case.
    fn key(&mut self, key: KeyCode);
    /// Handles a mouse event.
    fn mouse(&mut self, event: MouseEvent);
    /// Advances any animation before a redraw. Returns true if something is moving, which makes the
    /// next redraw come sooner.
    fn tick(&mut self) -> bool;
    /// Whether the program cannot go on. The full screen then closes.
    fn has_failed(&self) -> bool {
        false
    }
    /// Writes the contents of the file that is to be saved at `path`.
    fn save(&mut self, path: &Path, file: &mut dyn Write) -> io::Result<()>;
}

/// The direction of an arrow key.
pub fn arrow(key: KeyCode) -> Option<Direction> {
    match key {
        KeyCode::Up => Some(Direction::Up),
        KeyCode::Down => Some(Direction::Down),
        KeyCode::Left => Some(Direction::Left),
        KeyCode::Right => Some(Direction::Right),
        _ => None,
    }
}

/// The direction in which the mouse's wheel was turned.
pub fn wheel(event: MouseEvent) -> Option<Direction> {
    match event.kind {
        MouseEventKind::ScrollUp => Some(Direction::Up),
        MouseEventKind::ScrollDown => Some(Direction::Down),
        MouseEventKind::ScrollLeft => Some(Direction::Left),
        MouseEventKind::ScrollRight => Some(Direction::Right),
        _ => None,
    }
}
