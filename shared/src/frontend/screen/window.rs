//! The part of a grid that fits on the screen, and where each of its squares is drawn.

use ratatui::layout::{Constraint, Rect};

use crate::{Direction, Position};

/// A scrolling view of a grid, centered in the space that it is given.
#[derive(Debug, Default)]
pub struct Window {
    /// The characters that the squares cover.
    area: Rect,
    rows: Axis,
    cols: Axis,
}

/// The rows of the grid, or its columns. Both scroll in the same way.
#[derive(Debug, Default)]
struct Axis {
    /// How many the grid has.
    total: usize,
    /// The first that is in view, and how many are.
    first: usize,
    shown: usize,
    /// How many characters each takes.
    square_length: u16,
}

impl Window {
    /// Lays out a grid of `rows` by `cols` squares in `space`.
    ///
    /// `sizes` lists the possible (width, height) of one square, in characters. The first size at
    /// which the whole grid fits is used, or else the last. The view scrolls no further than it
    /// must to show `focus` and the squares next to it.
    pub fn fit(
        &mut self,
        rows: usize,
        cols: usize,
        sizes: &[(u16, u16)],
        space: Rect,
        focus: Option<Position>,
    ) {
        let (width, height) = choose_size(rows, cols, sizes, space);

        self.rows.resize(rows, height, space.height);
        self.cols.resize(cols, width, space.width);
        if let Some(focus) = focus {
            self.rows.scroll_to(focus.row);
            self.cols.scroll_to(focus.col);
        }
        self.area = space.centered(
            Constraint::Length(self.cols.length()),
            Constraint::Length(self.rows.length()),
        );
    }

    /// The characters that the squares cover.
    pub fn area(&self) -> Rect {
        self.area
    }

    /// Each square in view, with the characters to draw it in.
    pub fn squares(&self) -> impl Iterator<Item = (Position, Rect)> {
        (0..self.rows.shown)
            .flat_map(move |down| (0..self.cols.shown).map(move |right| self.square(down, right)))
    }

    /// The square under a place on the screen.
    pub fn square_at(&self, x: u16, y: u16) -> Option<Position> {
        self.squares()
            .find(|(_, place)| place.contains((x, y).into()))
            .map(|(square, _)| square)
    }

    /// A text such as `Rows 1-8, columns 3-20`, or `None` if the whole grid is in view. `base` is
    /// the number that the game gives its first row and column.
    pub fn part_shown(&self, base: usize) -> Option<String> {
        if self.rows.shown == self.rows.total && self.cols.shown == self.cols.total {
            return None;
        }
        let rows = self.rows.range_shown(base);
        let cols = self.cols.range_shown(base);
        Some(format!("Rows {rows}, columns {cols}"))
    }

    /// Whether some of the grid is out of view on this side.
    pub fn has_more(&self, side: Direction) -> bool {
        match side {
            Direction::Up => self.rows.first > 0,
            Direction::Down => self.rows.first + self.rows.shown < self.rows.total,
            Direction::Left => self.cols.first > 0,
            Direction::Right => self.cols.first + self.cols.shown < self.cols.total,
        }
    }

    /// Moves the view by half its size. It stays there for as long as [`Window::fit`] has no focus.
    pub fn scroll(&mut self, direction: Direction) {
        let (down, right) = direction.offset();
        self.rows.scroll(down);
        self.cols.scroll(right);
    }

    /// The square that is `down` rows and `right` columns from the top left one in view.
    fn square(&self, down: usize, right: usize) -> (Position, Rect) {
        let position = Position::new(self.rows.first + down, self.cols.first + right);
        let place = Rect {
            x: self.area.x + right as u16 * self.cols.square_length,
            y: self.area.y + down as u16 * self.rows.square_length,
            width: self.cols.square_length,
            height: self.rows.square_length,
        };
        (position, place)
    }
}

impl Axis {
    fn resize(&mut self, total: usize, square_length: u16, space: u16) {
        self.total = total;
        self.square_length = square_length;
        self.shown = total.min((space / square_length).into());
        self.first = self.first.min(total - self.shown);
    }

    fn scroll(&mut self, sign: isize) {
        let step = sign * self.shown.div_ceil(2) as isize;
        self.first = self
            .first
            .saturating_add_signed(step)
            .min(self.total - self.shown);
    }

    fn scroll_to(&mut self, focus: usize) {
        // The squares on both sides of the focus stay in view too, if there is room for them.
        let margin = if self.shown > 2 { 1 } else { 0 };
        // With `first` above this range the focus is too near the start of the view, and below it
        // too near the end. So `first` moves to the nearest value in the range.
        let latest_first = focus.saturating_sub(margin);
        let earliest_first = (focus + margin + 1).saturating_sub(self.shown);
        self.first = self.first.min(latest_first).max(earliest_first);
        self.first = self.first.min(self.total - self.shown);
    }

    /// In characters.
    fn length(&self) -> u16 {
        self.shown as u16 * self.square_length
    }

    fn range_shown(&self, base: usize) -> String {
        let first = self.first + base;
        let last = first + self.shown.saturating_sub(1);
        format!("{first}-{last}")
    }
}

/// The first of `sizes` at which the whole grid fits, or else the last.
fn choose_size(rows: usize, cols: usize, sizes: &[(u16, u16)], space: Rect) -> (u16, u16) {
    for &(width, height) in sizes {
        if rows <= (space.height / height).into() && cols <= (space.width / width).into() {
            return (width, height);
        }
    }
    sizes.last().copied().unwrap_or((1, 1))
}
