//! Moving the view: by the user's pans and zooms, or to follow the pattern.

use ratatui::layout::{Position, Rect};

use super::{Follow, Viewer};
use crate::viewer::messages::Request;
use crate::viewer::viewport::Viewport;
use crate::world::Area;

/// On the open plane, the view keeps this many empty cells around the pattern, and a tenth more.
const MARGIN: i64 = 2;

impl Viewer {
    /// Tells the worker if a pan, a zoom or a new terminal size has changed what is in view.
    pub(super) fn update_window(&mut self, picture_area: Rect) {
        if self.viewport.screen != picture_area {
            self.viewport.screen = picture_area;
            if matches!(self.follow, Follow::Anew | Follow::Whole) {
                self.follow = Follow::Anew;
                self.follow_pattern();
            }
        }
        let window = self.viewport.window();
        if self.requested_window != Some(window) {
            self.requested_window = Some(window);
            self.worker.send(Request::Show(window));
        }
    }

    pub(super) fn follow_pattern(&mut self) {
        let snapshot = self.worker.snapshot();
        let pattern = snapshot.extent.unwrap_or(Area::new(0, 0, 1, 1));
        let mut with_room = pattern;
        if snapshot.bounds.is_none() {
            with_room = pattern.with_margin(MARGIN + pattern.width.min(pattern.height) / 10);
        }
        let middle = Area::new(
            pattern.left + pattern.width / 2,
            pattern.top + pattern.height / 2,
            1,
            1,
        );
        match self.follow {
            Follow::Anew => {
                self.viewport.fit(with_room);
                self.follow = Follow::Whole;
            }
            Follow::Whole if snapshot.extent.is_some() && !self.viewport.shows(pattern) => {
                self.viewport.bring_into_view(with_room);
            }
            Follow::Middle if snapshot.extent.is_some() && !self.viewport.shows(middle) => {
                self.viewport.center_on(pattern);
            }
            _ => {}
        }
    }

    pub(super) fn zoom(&mut self, change: fn(&mut Viewport)) {
        change(&mut self.viewport);
        if self.follow != Follow::No {
            self.follow = Follow::Middle;
        }
    }

    /// The cell under the pointer stays there.
    pub(super) fn zoom_at(&mut self, pointer: Position, change: fn(&mut Viewport)) {
        if let Some(cell) = self.viewport.cell_under(pointer) {
            change(&mut self.viewport);
            self.viewport.bring_under(cell, pointer);
            self.follow = Follow::No;
            self.pen.lift();
        }
    }

    pub(super) fn pan_to(&mut self, pointer: Position) {
        if let Some(cell) = self.grip {
            self.viewport.bring_under(cell, pointer);
            self.follow = Follow::No;
            self.note = None;
        }
    }
}
