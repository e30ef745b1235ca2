//! Drawing mode, in which the mouse changes cells.

use ratatui::crossterm::event::MouseButton;
use ratatui::layout::Position;

use super::Viewer;
use crate::viewer::messages::{Request, Start};
use crate::viewer::viewport::Viewport;

impl Viewer {
    pub(super) fn switch_drawing(&mut self) {
        self.is_drawing = !self.is_drawing;
        if self.is_drawing {
            self.pause();
            self.zoom(Viewport::zoom_to_single_cells);
        }
    }

    pub(super) fn switch_pen(&mut self) {
        self.pen.kind = self.pen.next_kind(self.worker.snapshot().kinds.len());
        if !self.is_drawing {
            self.switch_drawing();
        }
    }

    pub(super) fn clear(&mut self) {
        self.pause_and_send(Request::StartOver(Start::Nothing));
        if !self.is_drawing {
            self.switch_drawing();
        }
    }

    pub(super) fn begin_stroke(&mut self, pointer: Position, button: MouseButton) {
        self.note = None;
        self.zoom_at(pointer, Viewport::zoom_to_single_cells);
        let Some(point) = self.viewport.cell_under(pointer) else {
            return;
        };
        let snapshot = self.worker.snapshot();
        let kind = match button {
            MouseButton::Right => self.pen.next_kind(snapshot.kinds.len()),
            _ => self.pen.kind,
        };
        self.pen.put_down(point, kind, snapshot.cell_at(point));
        self.worker.send(Request::BeginStroke);
        self.draw_to(pointer);
    }

    pub(super) fn draw_to(&mut self, pointer: Position) {
        let point = self.viewport.cell_under(pointer);
        let Some((mut points, kind)) = point.and_then(|point| self.pen.move_to(point)) else {
            return;
        };
        if let Some(bounds) = self.worker.snapshot().bounds {
            points.retain(|point| bounds.area().contains(point.x, point.y));
        }
        self.worker.send(Request::Draw(points, kind));
    }
}
