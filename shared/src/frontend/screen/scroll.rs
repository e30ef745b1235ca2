//! Scrolling along the rows of a grid, or along its columns. Both work in the same way.

use std::ops::Range;

/// Which of the rows, or of the columns, are in view.
#[derive(Debug)]
pub struct Axis {
    /// How many the grid has.
    pub total: usize,
    /// The first that is in view, and how many are.
    first: usize,
    shown: usize,
    /// How many characters each takes.
    pub square_length: u16,
}

impl Axis {
    pub fn new(total: usize) -> Self {
        Self {
            total,
            first: 0,
            shown: 0,
            square_length: 1,
        }
    }

    /// Shows as many squares as fit in `space` characters.
    pub fn resize(&mut self, square_length: u16, space: u16) {
        self.square_length = square_length;
        self.shown = self.total.min((space / square_length).into());
        self.start_at(self.first);
    }

    /// Moves the view by half its size, backward or forward as `sign` is -1 or 1.
    pub fn scroll(&mut self, sign: isize) {
        let step = sign * self.shown.div_ceil(2) as isize;
        self.start_at(self.first.saturating_add_signed(step));
    }

    /// Scrolls no further than it must to show `focus`.
    pub fn scroll_to(&mut self, focus: usize) {
        // The squares on both sides of the focus stay in view too, if there is room for them.
        let margin = if self.shown > 2 { 1 } else { 0 };
        // With `first` above this range the focus is too near the start of the view, and below it
        // too near the end. So `first` moves to the nearest value in the range.
        let latest_first = focus.saturating_sub(margin);
        let earliest_first = (focus + margin + 1).saturating_sub(self.shown);
        self.start_at(self.first.min(latest_first).max(earliest_first));
    }

    pub fn in_view(&self) -> Range<usize> {
        self.first..self.first + self.shown
    }

    /// The characters from the start of the view to the start of a square.
    pub fn offset_of(&self, square: usize) -> u16 {
        (square - self.first) as u16 * self.square_length
    }

    /// In characters.
    pub fn length(&self) -> u16 {
        self.offset_of(self.in_view().end)
    }

    fn start_at(&mut self, first: usize) {
        self.first = first.min(self.total - self.shown);
    }
}
