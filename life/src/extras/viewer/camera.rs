//! Moving the view: by the user's pans and zooms, or to follow the pattern.

use ratatui::layout::{Position, Rect};
use shared::Direction;

use super::snapshot::Snapshot;
use super::viewport::Viewport;
use crate::world::{Area, Point};

/// On the open plane, the margin around the pattern is this many cells, plus a tenth of its shorter
/// side.
const MARGIN: i64 = 2;

#[derive(Default)]
pub struct Camera {
    pub viewport: Viewport,
    follow: Follow,
    /// The cell that the mouse holds, while it drags the view.
    held_cell: Option<Point>,
}

/// How the view keeps up with the pattern.
#[derive(Clone, Copy, Default, PartialEq)]
enum Follow {
    /// It will be fitted, as soon as the worker has caught up.
    #[default]
    Refit,
    /// It moves and zooms out as needed.
    KeepInView,
    /// The user has chosen the zoom, so it only moves.
    KeepCentered,
    /// The user has panned.
    Off,
}

impl Camera {
    /// Fits the view to the pattern when it is next followed.
    pub fn refit(&mut self) {
        self.follow = Follow::Refit;
    }

    pub fn resize(&mut self, screen: Rect, snapshot: &Snapshot) {
        if self.viewport.screen != screen {
            self.viewport.screen = screen;
            if matches!(self.follow, Follow::Refit | Follow::KeepInView) {
                self.refit();
                self.follow(snapshot);
            }
        }
    }

    pub fn follow(&mut self, snapshot: &Snapshot) {
        // Where there is nothing to follow, a refit shows the origin.
        if snapshot.focus.is_none() && self.follow != Follow::Refit {
            return;
        }
        let pattern = snapshot.focus.unwrap_or_default();
        let mut with_margin = pattern;
        if snapshot.bounds.is_none() {
            with_margin = pattern.with_margin(MARGIN + pattern.width.min(pattern.height) / 10);
        }
        let middle = pattern.middle();
        match self.follow {
            Follow::Refit => {
                self.viewport.fit(with_margin);
                self.follow = Follow::KeepInView;
            }
            Follow::KeepInView if !self.viewport.shows(pattern) => {
                self.viewport.bring_into_view(with_margin);
            }
            Follow::KeepInView => self.zoom_back_in(with_margin),
            Follow::KeepCentered if !self.viewport.shows(Area::new(middle.x, middle.y, 1, 1)) => {
                self.viewport.center_on(pattern);
            }
            _ => {}
        }
    }

    /// While a dot is several cells, shapes are lost. So the view zooms back in as far as it can.
    fn zoom_back_in(&mut self, area: Area) {
        while self.viewport.cells_per_dot() > 1 {
            let mut closer = self.viewport.clone();
            closer.zoom_in();
            closer.center_on(area);
            if !closer.shows(area) {
                return;
            }
            self.viewport = closer;
        }
    }

    pub fn zoom(&mut self, change: fn(&mut Viewport)) {
        change(&mut self.viewport);
        if self.follow != Follow::Off {
            self.follow = Follow::KeepCentered;
        }
    }

    pub fn zoom_at(&mut self, pointer: Position, change: fn(&mut Viewport)) {
        self.viewport.zoom_at(pointer, change);
        self.follow = Follow::Off;
    }

    pub fn grab(&mut self, pointer: Position) {
        self.held_cell = self.viewport.cell_under(pointer);
    }

    pub fn drag_to(&mut self, pointer: Position) {
        if let Some(cell) = self.held_cell
            && self.viewport.screen.contains(pointer)
        {
            self.viewport.bring_under(cell, pointer);
            self.follow = Follow::Off;
        }
    }

    pub fn pan(&mut self, direction: Direction) {
        self.viewport.pan(direction);
        self.follow = Follow::Off;
    }
}
