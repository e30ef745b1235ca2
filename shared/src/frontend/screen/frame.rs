//! The frame around a program: its message, the list of keys, and the questions of a save.

use std::path::{Path, PathBuf};

use ratatui::buffer::{Buffer, Cell};
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEvent};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Color;
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::app::App;
use super::keys;
use super::line::fit_line;
use crate::save::command::{Saver, typed_path};
use crate::text::printable;
use crate::text::show::take_notes;

/// The smallest terminal that anything is drawn in.
const MIN_WIDTH: u16 = 40;
const MIN_HEIGHT: u16 = 12;

/// The columns that a question needs for its own words, beside the file name.
const QUESTION_WIDTH: usize = 30;

/// A message that cannot be shortened, such as an error with its cause, gets this many lines.
const LONG_MESSAGE_HEIGHT: u16 = 3;

/// An [`App`] in its frame. It needs no terminal, so tests can drive it too.
pub struct Screen<A> {
    /// The program.
    pub app: A,
    saver: Saver,
    file_name: String,
    mode: Mode,
}

#[derive(Clone)]
enum Mode {
    Playing,
    /// Every key is listed, until the next one is pressed.
    ShowingKeys,
    /// The player is typing a file name. If the first key is a character, it replaces the whole
    /// suggested name.
    Naming {
        is_suggestion: bool,
    },
    /// The player is asked whether to replace this file.
    Confirming(PathBuf),
    /// How a file was read or saved, or why Esc did not quit. It stays until the next key or click.
    Reporting(String),
    Done,
}

impl<A: App> Screen<A> {
    /// Frames a program.
    pub fn new(app: A, saver: Saver) -> Self {
        Self {
            app,
            saver,
            file_name: A::SAVE_NAME.to_owned(),
            mode: Mode::Playing,
        }
    }

    /// Suggests this name for a save, in place of [`App::SAVE_NAME`].
    pub fn with_file_name(mut self, name: &str) -> Self {
        self.file_name = name.to_owned();
        self
    }

    /// Handles a key press or a mouse event.
    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.key(key),
            Event::Mouse(mouse) if !self.is_asking() => self.mouse(mouse),
            _ => {}
        }
    }

    /// Draws the whole screen.
    pub fn draw(&mut self, buffer: &mut Buffer) {
        let whole = buffer.area;
        if whole.width < MIN_WIDTH || whole.height < MIN_HEIGHT {
            // A `q` would become part of a file name that is being typed.
            let key = if self.is_asking() { "Ctrl-C" } else { "q" };
            let text = format!("Too small: this needs {MIN_WIDTH}x{MIN_HEIGHT}. {key} quits.");
            let paragraph = Paragraph::new(text).wrap(Wrap { trim: true });
            paragraph.render(whole, buffer);
            return;
        }

        let keys = keys::short_list(&self.app.keys(), whole.width);
        let message = self.message(whole.width);
        let message_height = if message.chars().count() > whole.width.into() {
            LONG_MESSAGE_HEIGHT
        } else {
            1
        };
        let [app_area, message_area, keys_area] = whole.layout(&Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(message_height),
            Constraint::Length(keys.height() as u16),
        ]));

        self.app.draw(app_area, buffer);
        let message = Paragraph::new(message).wrap(Wrap { trim: false });
        message.render(message_area, buffer);
        keys.render(keys_area, buffer);
        if matches!(self.mode, Mode::ShowingKeys) {
            keys::draw_all(&self.app, whole, buffer);
        }
        if !has_color() {
            for cell in &mut buffer.content {
                cell.set_fg(Color::Reset).set_bg(Color::Reset);
            }
        }
    }

    /// What a terminal of this size would show, as plain text.
    pub fn text(&mut self, cols: u16, rows: u16) -> String {
        let mut buffer = Buffer::empty(Rect::new(0, 0, cols, rows));
        self.draw(&mut buffer);
        let mut text = String::new();
        for row in buffer.content.chunks(cols.max(1).into()) {
            text.extend(row.iter().map(Cell::symbol));
            text.push('\n');
        }
        text
    }

    /// Shows any new notes in place of the program's message, until the next key or click.
    pub(super) fn report_notes(&mut self) {
        let mut parts = take_notes();
        if let Mode::Reporting(outcome) = &self.mode {
            parts.insert(0, outcome.clone());
        }
        if !parts.is_empty() {
            self.mode = Mode::Reporting(parts.join(" | "));
        }
    }

    /// Whether the player has quit.
    pub(super) fn is_done(&self) -> bool {
        matches!(self.mode, Mode::Done)
    }

    /// Whether a question or the list of keys is open. The program stands still until it closes.
    pub(super) fn is_asking(&self) -> bool {
        matches!(
            self.mode,
            Mode::Naming { .. } | Mode::Confirming(_) | Mode::ShowingKeys
        )
    }

    fn message(&self, width: u16) -> String {
        // A long name is cut at the front, because the typing happens at its end.
        let name_width = usize::from(width) - QUESTION_WIDTH;
        let hidden = self.file_name.chars().count().saturating_sub(name_width);
        let name: String = printable(&self.file_name).chars().skip(hidden).collect();
        match &self.mode {
            Mode::Playing | Mode::Done => fit_line(&self.app.message(), width),
            Mode::ShowingKeys => "Any key closes the list.".to_owned(),
            Mode::Naming { .. } => format!("Save as (Esc cancels): {name}_"),
            Mode::Confirming(_) => format!("Replace {name}? (y/n)"),
            Mode::Reporting(outcome) => outcome.clone(),
        }
    }

    fn mouse(&mut self, mouse: MouseEvent) {
        if mouse.kind.is_down() && matches!(self.mode, Mode::Reporting(_)) {
            self.mode = Mode::Playing;
        }
        self.app.mouse(mouse);
    }

    fn key(&mut self, key: KeyEvent) {
        if has_control(key) {
            if matches!(key.code, KeyCode::Char('c' | 'd')) {
                self.mode = Mode::Done;
            }
            return;
        }
        self.mode = match self.mode.clone() {
            Mode::Reporting(_) if key.code == KeyCode::Esc && !self.app.has_work() => Mode::Playing,
            Mode::Playing | Mode::Reporting(_) => self.play(in_lower_case(key.code)),
            Mode::ShowingKeys => Mode::Playing,
            Mode::Naming { is_suggestion } => self.edit_name(key.code, is_suggestion),
            Mode::Confirming(path) => match in_lower_case(key.code) {
                KeyCode::Char('y') => self.save(&path),
                _ => Mode::Reporting("Not saved.".to_owned()),
            },
            Mode::Done => Mode::Done,
        };
    }

    fn play(&mut self, key: KeyCode) -> Mode {
        match key {
            KeyCode::Char('q') => Mode::Done,
            KeyCode::Esc => self.escape(),
            KeyCode::Char('?') => Mode::ShowingKeys,
            KeyCode::Char('s') => Mode::Naming {
                is_suggestion: true,
            },
            _ => {
                let switches = self.app.switches();
                self.app.key(key);
                if self.app.switches() != switches {
                    // The files saved so far hold another game, so ask before replacing one.
                    self.saver = Saver::default();
                }
                Mode::Playing
            }
        }
    }

    /// Esc closes what is open, and quits only if nothing would be lost.
    fn escape(&mut self) -> Mode {
        if self.app.close() {
            Mode::Playing
        } else if self.app.has_work() {
            Mode::Reporting("Press s to save your work, or q to quit.".to_owned())
        } else {
            Mode::Done
        }
    }

    fn edit_name(&mut self, key: KeyCode, is_suggestion: bool) -> Mode {
        match key {
            KeyCode::Esc => return Mode::Playing,
            KeyCode::Enter if !self.file_name.trim().is_empty() => return self.accept_name(),
            KeyCode::Backspace => {
                self.file_name.pop();
            }
            KeyCode::Char(c) if is_suggestion => self.file_name = c.to_string(),
            KeyCode::Char(c) => self.file_name.push(c),
            _ => {}
        }
        Mode::Naming {
            is_suggestion: false,
        }
    }

    fn accept_name(&mut self) -> Mode {
        let path = typed_path(self.file_name.trim());
        if self.saver.must_ask(&path) {
            Mode::Confirming(path)
        } else {
            self.save(&path)
        }
    }

    fn save(&mut self, path: &Path) -> Mode {
        let outcome = self.saver.write(path, |file| self.app.save(path, file));
        Mode::Reporting(outcome)
    }
}

/// False if `NO_COLOR` is set. The frame then takes the colors out of whatever is drawn.
pub fn has_color() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// How many rows the frame takes on a terminal this wide.
pub fn frame_height<A: App>(width: u16) -> u16 {
    let message_height = 1;
    message_height + keys::short_list(A::KEYS, width).height() as u16
}

/// Whether Ctrl is held. AltGr does not count: it arrives as Ctrl and Alt, and types characters.
pub(super) fn has_control(key: KeyEvent) -> bool {
    // The modifiers are a set, and `-` removes Shift from it.
    key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL
}

fn in_lower_case(key: KeyCode) -> KeyCode {
    match key {
        KeyCode::Char(c) => KeyCode::Char(c.to_ascii_lowercase()),
        other => other,
    }
}
