//! The state of the viewer, and what each key and click does to it.

use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{KeyCode, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Constraint, Layout, Position, Rect};
use shared::Random;
use shared::screen::{self, App, Key};

use super::advice::add_advice;
use super::camera::Camera;
use super::connection::Connection;
use super::pen::Pen;
use super::picture::Picture;
use super::settings::Settings;
use super::snapshot::{Snapshot, Window};
use super::speed::Speed;
use super::status::{self, Plot};
use super::viewport::Viewport;
use super::worker::Request;
use crate::assignment::Edge;
use crate::extras::subject::Soup;
use crate::world::{Bounds, MAX_SIDE};

/// Even a tiny terminal gets a soup in which something can happen.
const MIN_SOUP_SIDE: i64 = 8;

/// The screen thread's half of the viewer.
pub struct Viewer {
    worker: Connection,
    camera: Camera,
    /// The window that the worker was last asked for. There is none before the first picture.
    requested_window: Option<Window>,
    plot: Plot,
    is_playing: bool,
    speed: Speed,
    last_step: Instant,
    /// The generation to pause at.
    pause_at: Option<u64>,
    /// What that was when this run began.
    end_of_run: Option<u64>,
    /// The mouse draws only in drawing mode, so that a stray click changes no cell.
    is_drawing: bool,
    pen: Pen,
    /// Whether the user has drawn anything since the start.
    has_drawn: bool,
    /// How often the pattern has been cleared, restarted, replaced by a soup, or changed by undo.
    switches: usize,
    /// Shown in place of the status line, until the next key or click.
    note: Option<String>,
    settings: Settings,
}

impl App for Viewer {
    const KEYS: &[Key] = &[
        ("space", "pause"),
        (".", "step"),
        ("+ -", "speed"),
        ("i o", "zoom"),
        ("d", "draw"),
    ];
    const MORE_KEYS: &[Key] = &[
        (",", "step back"),
        ("r", "restart"),
        ("arrows, drag", "pan"),
        ("wheel", "zoom"),
        ("f", "fit"),
        ("e", "switch pen"),
        ("right-click", "other pen"),
        ("c", "clear"),
        ("n", "new soup"),
        ("u", "undo"),
    ];
    const SAVE_NAME: &str = "life.rle";

    fn keys(&self) -> Vec<Key> {
        let mut keys = Self::KEYS.to_vec();
        if !self.is_playing {
            keys[0] = ("space", "play");
        }
        keys
    }

    fn close(&mut self) -> bool {
        self.note = None;
        self.pen.lift();
        std::mem::take(&mut self.is_drawing)
    }

    fn has_work(&self) -> bool {
        self.has_drawn
    }

    fn switches(&self) -> usize {
        self.switches
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        let layout = Layout::vertical([
            Constraint::Length(status::HEADING_HEIGHT),
            Constraint::Fill(1),
        ]);
        let [heading_area, picture_area] = area.layout(&layout);
        self.camera.resize(picture_area, self.worker.snapshot());
        self.request_window();
        status::draw_heading(self.worker.snapshot(), &self.plot, heading_area, buffer);
        let picture = Picture {
            viewport: &self.camera.viewport,
            snapshot: self.worker.snapshot(),
            has_color: screen::has_color(),
        };
        picture.draw(buffer);
    }

    fn message(&self) -> String {
        if let Some(note) = &self.note {
            note.clone()
        } else if self.worker.is_replaying {
            "Going back: that generation is being computed again.".to_owned()
        } else if self.is_drawing {
            let pen = self.snapshot().kinds[usize::from(self.pen.kind)].symbol;
            format!("Drawing | pen {pen} | d ends | e switches the pen | u undoes | c clears")
        } else {
            let zoom = self.camera.viewport.cells_per_dot();
            status::line(self.worker.snapshot(), self.is_playing, self.speed, zoom)
        }
    }

    fn key(&mut self, key: KeyCode) {
        self.note = None;
        self.pen.lift();
        if let Some(direction) = screen::arrow(key) {
            self.camera.pan(direction);
            return;
        }
        match key.as_char() {
            Some(' ') => self.pause_or_play(),
            Some('.') => self.pause_and_send(Request::Forward(1)),
            Some(',') => self.pause_and_send(Request::Back),
            // On many keyboards, `=` is `+` without Shift.
            Some('+' | '=') => self.speed.double(),
            Some('-') => self.speed.halve(),
            Some('i') => self.camera.zoom(Viewport::zoom_in),
            Some('o') => self.camera.zoom(Viewport::zoom_out),
            Some('f') => self.camera.refit(),
            Some('d') if self.is_drawing => self.is_drawing = false,
            Some('d') => self.begin_drawing(),
            Some('e') => self.switch_pen(),
            Some('c') => self.clear(),
            Some('u') => self.undo(),
            Some('r') => self.back_to_the_start(),
            Some('n') => self.new_soup(),
            _ => {}
        }
    }

    fn mouse(&mut self, event: MouseEvent) {
        let pointer = Position::new(event.column, event.row);
        // A zoom moves the cells under the pen, so the stroke cannot go on.
        if screen::wheel(event).is_some() {
            self.pen.lift();
        }
        match event.kind {
            MouseEventKind::ScrollUp => self.camera.zoom_at(pointer, Viewport::zoom_in),
            MouseEventKind::ScrollDown => self.camera.zoom_at(pointer, Viewport::zoom_out),
            MouseEventKind::Down(button) if self.is_drawing => self.begin_stroke(pointer, button),
            MouseEventKind::Drag(_) if self.is_drawing => self.draw_to(pointer),
            MouseEventKind::Down(_) => {
                self.note = Some("Drag to pan. To draw, press d first.".to_owned());
                self.camera.grab(pointer);
            }
            MouseEventKind::Drag(_) => self.camera.drag_to(pointer),
            MouseEventKind::Up(_) => self.pen.lift(),
            _ => {}
        }
    }

    fn tick(&mut self) -> bool {
        if let Some(error) = self.worker.receive() {
            self.is_playing = false;
            self.note = Some(format!("Paused: {}.", add_advice(error)));
        }
        let snapshot = self.worker.snapshot();
        self.plot.record(snapshot.generation, snapshot.population);
        if !self.worker.is_busy() {
            self.camera.follow(snapshot);
            if self.is_playing {
                self.keep_playing();
            }
        }
        self.is_playing || self.worker.is_busy()
    }

    fn has_failed(&self) -> bool {
        self.worker.is_gone
    }

    fn save(&mut self, path: &Path, file: &mut dyn Write) -> io::Result<()> {
        self.pause();
        let contents = self.worker.file_contents(path)?;
        file.write_all(&contents)
    }
}

impl Viewer {
    pub(super) fn new(worker: Connection, settings: Settings) -> Self {
        let snapshot = worker.snapshot();
        let end_of_run = settings
            .generations
            .map(|length| snapshot.generation.saturating_add(length));
        Self {
            camera: Camera::default(),
            requested_window: None,
            plot: Plot::default(),
            is_playing: true,
            speed: Speed::INITIAL,
            last_step: Instant::now(),
            pause_at: end_of_run,
            end_of_run,
            is_drawing: false,
            pen: Pen::new(snapshot.kinds.len()),
            has_drawn: false,
            switches: 0,
            note: None,
            settings,
            worker,
        }
    }

    /// The generation on the screen.
    pub fn snapshot(&self) -> &Snapshot {
        self.worker.snapshot()
    }

    /// Tells the worker if a pan, a zoom or a new terminal size has changed what is in view.
    fn request_window(&mut self) {
        let window = self.camera.viewport.window();
        if self.requested_window != Some(window) {
            self.requested_window = Some(window);
            self.worker.send(Request::Show(window));
        }
    }

    // Playing, pausing and starting over.

    /// Asks for the next step, if it is time for one.
    fn keep_playing(&mut self) {
        let mut generations = self.speed.generations_per_step();
        if let Some(pause_at) = self.pause_at {
            let now = self.snapshot().generation;
            if now >= pause_at {
                self.is_playing = false;
                // The user may play on from here.
                self.pause_at = None;
                return;
            }
            generations = generations.min(pause_at - now);
        }
        if self.last_step.elapsed() >= self.speed.time_per_step() {
            self.worker.send(Request::Forward(generations));
            self.last_step = Instant::now();
        }
    }

    fn pause_or_play(&mut self) {
        if self.is_playing {
            self.pause();
        } else {
            self.is_playing = true;
            self.is_drawing = false;
        }
    }

    fn pause_and_send(&mut self, request: Request) {
        self.pause();
        self.worker.send(request);
    }

    fn pause(&mut self) {
        if self.is_playing {
            self.is_playing = false;
            self.worker.send(Request::Stop);
        }
    }

    fn undo(&mut self) {
        self.pause_and_send(Request::Undo);
        self.switches += 1;
    }

    fn back_to_the_start(&mut self) {
        self.pause_and_send(Request::Restart);
        self.switches += 1;
        self.pause_at = self.end_of_run;
        self.camera.refit();
    }

    /// Plays a fresh soup, which fills the board if there is one, and otherwise the screen.
    fn new_soup(&mut self) {
        let screen = self.camera.viewport.screen;
        let screenful = soup_size_to_fill(screen.width, screen.height);
        let soup = Soup {
            seed: Random::fresh_seed(),
            size: self.snapshot().bounds.unwrap_or(screenful),
            ..self.settings.soup
        };
        self.worker.send(Request::StartOver(Some(soup)));
        self.switches += 1;
        self.camera.refit();
        self.is_playing = true;
        self.is_drawing = false;
        self.last_step = Instant::now();
        self.end_of_run = self.settings.generations;
        self.pause_at = self.end_of_run;
        self.note = Some(format!("{soup} | u undoes this"));
    }

    // Drawing mode, in which the mouse changes cells.

    fn begin_drawing(&mut self) {
        self.is_drawing = true;
        self.pause();
        self.camera.zoom(Viewport::zoom_to_single_cells);
    }

    fn switch_pen(&mut self) {
        self.pen.kind = self.pen.next_kind();
        self.begin_drawing();
    }

    fn clear(&mut self) {
        self.pause_and_send(Request::StartOver(None));
        self.switches += 1;
        self.begin_drawing();
    }

    fn begin_stroke(&mut self, pointer: Position, button: MouseButton) {
        // The cells on the screen are not the ones that the stroke would change.
        if self.worker.is_replaying {
            return;
        }
        self.note = None;
        self.camera.zoom_at(pointer, Viewport::zoom_to_single_cells);
        let Some(point) = self.camera.viewport.cell_under(pointer) else {
            return;
        };
        let snapshot = self.worker.snapshot();
        let kind = match button {
            MouseButton::Right => self.pen.next_kind(),
            _ => self.pen.kind,
        };
        self.pen.put_down(point, kind, snapshot.cell_at(point));
        self.has_drawn = true;
        self.worker.send(Request::BeginStroke);
        self.draw_to(pointer);
    }

    fn draw_to(&mut self, pointer: Position) {
        let point = self.camera.viewport.cell_under(pointer);
        let Some((mut points, kind)) = point.and_then(|point| self.pen.move_to(point)) else {
            return;
        };
        if let Some(bounds) = self.snapshot().bounds {
            points.retain(|point| bounds.area().contains(point.x, point.y));
        }
        self.worker.send(Request::Draw(points, kind));
    }
}

/// The size of the soup that fills this many characters, at two cells a character, inside a border.
pub fn soup_size_to_fill(cols: u16, rows: u16) -> Bounds {
    const BORDER: u16 = 2;
    let side = |cells: i64| cells.clamp(MIN_SOUP_SIDE, MAX_SIDE as i64);
    let width = side(i64::from(cols.saturating_sub(BORDER)));
    let height = side(2 * i64::from(rows.saturating_sub(BORDER)));
    Bounds::new(width, height, Edge::Dead).expect("both sides are within the limits")
}
