//! The state of the viewer, and what each key and click does to it.
//!
//! The work is done by more methods of [`Viewer`], which are in the other files of this folder.

mod drawing;
mod looking;
mod playing;
mod status;

use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{KeyCode, MouseEvent, MouseEventKind};
use ratatui::layout::{Constraint, Layout, Position, Rect};
use shared::screen::{self, App};

use super::connection::Connection;
use super::heading;
use super::messages::Request;
use super::pen::Pen;
use super::picture::Picture;
use super::plot::Plot;
use super::snapshot::{Point, Window};
use super::speed::Speed;
use super::subject::{Labels, Settings};
use super::viewport::Viewport;

pub use playing::soup_size_to_fill;

pub struct Viewer {
    worker: Connection,
    viewport: Viewport,
    follow: Follow,
    /// The window that the worker was last asked for. There is none before the first picture.
    requested_window: Option<Window>,
    plot: Plot,
    is_playing: bool,
    speed: Speed,
    last_step: Instant,
    /// How many generations `-g` asks for. Each new soup runs that many again.
    run_length: Option<u64>,
    /// The generation to pause at.
    pause_at: Option<u64>,
    /// In drawing mode the mouse draws. Otherwise it pans.
    is_drawing: bool,
    pen: Pen,
    /// The cell that the mouse holds on to while it pans.
    grip: Option<Point>,
    /// Shown in place of the status line, until the next key or click.
    note: Option<String>,
    /// The subject's remark when it was last looked at.
    remark: Option<&'static str>,
    explain: fn(anyhow::Error) -> String,
}

/// How the view keeps up with the pattern.
#[derive(Clone, Copy, PartialEq)]
enum Follow {
    /// It will be fitted, as soon as the worker has caught up.
    Anew,
    /// It moves and zooms out as needed.
    Whole,
    /// The user has chosen the zoom, so it only moves.
    Middle,
    /// The user has panned.
    No,
}

impl App for Viewer {
    const KEYS: &[(&str, &str)] = &[
        ("space", "pause"),
        (".", "step"),
        ("+ -", "speed"),
        ("i o", "zoom"),
        ("d", "draw"),
    ];
    const MORE_KEYS: &[(&str, &str)] = &[
        (",", "step back"),
        ("r", "back to start"),
        ("arrows", "pan, or drag"),
        ("wheel", "zoom there"),
        ("f", "fit and follow"),
        ("e", "switch pen"),
        ("c", "clear"),
        ("n", "new soup"),
        ("u", "undo"),
    ];
    const SAVE_NAME: &str = "life.rle";

    fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        let layout = Layout::vertical([Constraint::Length(heading::HEIGHT), Constraint::Fill(1)]);
        let [heading_area, picture_area] = area.layout(&layout);
        self.update_window(picture_area);
        heading::draw(self.labels(), &self.plot, heading_area, buffer);
        let picture = Picture {
            viewport: &self.viewport,
            snapshot: self.worker.snapshot(),
            has_color: screen::has_color(),
            has_traces: self.is_playing,
            has_grid: self.is_drawing,
        };
        picture.draw(buffer);
    }

    fn message(&self) -> String {
        match &self.note {
            Some(note) => note.clone(),
            None if self.is_drawing => self.drawing_line(),
            None => self.status_line(),
        }
    }

    fn key(&mut self, key: KeyCode) {
        self.note = None;
        self.pen.lift();
        if let Some(direction) = screen::arrow(key) {
            self.follow = Follow::No;
            self.viewport.pan(direction);
            return;
        }
        match key.as_char() {
            Some(' ') => self.pause_or_play(),
            Some('.') => self.pause_and_send(Request::Forward(1)),
            Some(',') => self.pause_and_send(Request::Back),
            // On many keyboards, `=` is `+` without Shift.
            Some('+' | '=') => self.speed.double(),
            Some('-') => self.speed.halve(),
            Some('i') => self.zoom(Viewport::zoom_in),
            Some('o') => self.zoom(Viewport::zoom_out),
            Some('f') => self.follow = Follow::Anew,
            Some('d') => self.switch_drawing(),
            Some('e') => self.switch_pen(),
            Some('c') => self.clear(),
            Some('u') => self.pause_and_send(Request::Undo),
            Some('r') => self.back_to_the_start(),
            Some('n') => self.new_soup(),
            _ => {}
        }
    }

    fn mouse(&mut self, event: MouseEvent) {
        let pointer = Position::new(event.column, event.row);
        match event.kind {
            MouseEventKind::ScrollUp => self.zoom_at(pointer, Viewport::zoom_in),
            MouseEventKind::ScrollDown => self.zoom_at(pointer, Viewport::zoom_out),
            MouseEventKind::Down(button) if self.is_drawing => self.begin_stroke(pointer, button),
            MouseEventKind::Drag(_) if self.is_drawing => self.draw_to(pointer),
            MouseEventKind::Down(_) => {
                self.note = Some("Drag to pan. To draw, press d first.".to_owned());
                self.grip = self.viewport.cell_under(pointer);
            }
            MouseEventKind::Drag(_) => self.pan_to(pointer),
            MouseEventKind::Up(_) => self.pen.lift(),
            _ => {}
        }
    }

    fn tick(&mut self) -> bool {
        if let Some(error) = self.worker.receive() {
            self.is_playing = false;
            self.note = Some(format!("Paused: {}.", (self.explain)(error)));
        }
        let snapshot = self.worker.snapshot();
        self.plot.record(snapshot.generation, snapshot.population);
        if self.remark != snapshot.labels.remark {
            self.remark = snapshot.labels.remark;
            if let Some(remark) = self.remark {
                self.note = Some(remark.to_owned());
            }
        }
        if !self.worker.is_busy() {
            self.follow_pattern();
            if self.is_playing {
                self.keep_playing();
            }
        }
        self.is_playing || self.worker.is_busy()
    }

    fn has_failed(&self) -> bool {
        self.worker.is_gone()
    }

    fn save(&mut self, path: &Path, file: &mut dyn Write) -> io::Result<()> {
        self.pause();
        let contents = self.worker.file_contents(path)?;
        file.write_all(&contents)
    }
}

impl Viewer {
    pub fn new(worker: Connection, settings: &Settings) -> Self {
        let snapshot = worker.snapshot();
        let run_length = settings.generations;
        Self {
            viewport: Viewport::default(),
            follow: Follow::Anew,
            requested_window: None,
            plot: Plot::default(),
            is_playing: true,
            speed: if settings.begins_slowly {
                Speed::SLOW
            } else {
                Speed::INITIAL
            },
            last_step: Instant::now(),
            run_length,
            pause_at: run_length.map(|length| snapshot.generation.saturating_add(length)),
            is_drawing: false,
            pen: Pen::new(snapshot.kinds.len()),
            grip: None,
            note: None,
            remark: None,
            explain: settings.explain,
            worker,
        }
    }

    /// The words for the generation on the screen.
    pub fn labels(&self) -> &Labels {
        &self.worker.snapshot().labels
    }
}
