//! From a part of a scene to pixels.
//!
//! Cells become dots, as in [`Scene::view`], and dots become pixels. A large pattern has many cells
//! in each dot, and a small one has many pixels for each dot.
//!
//! A pixel is one byte, the number of a color in a palette. The palette begins with the kinds of
//! cell, so a cell's value is also its pixel. One more color, for grid lines, comes after them.

use shared::Position;

use crate::Scene;
use crate::assignment::Kind;
use crate::extras::analysis::shows_all;
use crate::world::Area;

/// A small pattern is enlarged toward this many pixels a side, which suits a screen.
const PREFERRED_SIDE: i64 = 640;
/// The most pixels along the side of one cell, so that a tiny pattern gives a small picture.
const MAX_SCALE: i64 = 16;
/// Cells with at least this many pixels a side get grid lines, which make them easy to count.
const MIN_SCALE_FOR_LINES: i64 = 6;
/// How much the lines differ from an empty square, in red, green and blue.
const LINE_CONTRAST: [u8; 3] = [14, 16, 20];
const MAX_COLORS: usize = 256;

/// Which part of the plane a picture shows, and how large.
pub struct Camera {
    /// The part that is shown, measured in dots.
    dots: Area,
    /// A dot is 2^`zoom` cells a side.
    zoom: u32,
    /// A dot is `scale` pixels a side.
    scale: i64,
    /// The size of the picture, in pixels.
    pub width: u16,
    pub height: u16,
}

impl Camera {
    /// The closest view of all of `area` that has at most `max_side` pixels a side.
    pub fn new(scene: &dyn Scene, area: Area, max_side: i64) -> Self {
        // The open plane has no edge, so its cells get one empty dot around them.
        let margin = if scene.bounds().is_none() { 1 } else { 0 };
        let mut zoom = 0;
        while area.in_dots(zoom).with_margin(margin).longer_side() > max_side {
            zoom += 1;
        }
        let dots = area.in_dots(zoom).with_margin(margin);
        let scale = (PREFERRED_SIDE / dots.longer_side()).clamp(1, MAX_SCALE);
        Self {
            dots,
            zoom,
            scale,
            width: (dots.width * scale) as u16,
            height: (dots.height * scale) as u16,
        }
    }

    /// The picture of the current generation, in reading order. The camera is moved this many cells
    /// to the right and down, which need not be whole cells.
    pub fn pixels(&self, scene: &dyn Scene, right: f64, down: f64) -> Vec<u8> {
        let scale = self.scale;
        let pixels_per_cell = scale as f64 / 2f64.powi(self.zoom as i32);
        let right = (right * pixels_per_cell).round() as i64;
        let down = (down * pixels_per_cell).round() as i64;
        // That is some whole dots, and some pixels more.
        let mut dots = self
            .dots
            .shifted(right.div_euclid(scale), down.div_euclid(scale));
        dots.width += 1;
        dots.height += 1;
        let view = scene.view(dots, self.zoom);

        let kind_count = scene.kinds().len();
        let line_pixel = kind_count.min(MAX_COLORS - 1) as u8;
        let has_lines = scale >= MIN_SCALE_FOR_LINES && kind_count < MAX_COLORS;
        let mut pixels = Vec::new();
        for y in (down.rem_euclid(scale)..).take(self.height.into()) {
            for x in (right.rem_euclid(scale)..).take(self.width.into()) {
                // The lines take the last row and the last column of each dot's pixels.
                let is_on_line = has_lines && (x % scale == scale - 1 || y % scale == scale - 1);
                let cell = view[Position::new((y / scale) as usize, (x / scale) as usize)];
                // A cell of no known kind must not point past the palette.
                pixels.push(if is_on_line {
                    line_pixel
                } else {
                    cell.min(line_pixel)
                });
            }
        }
        pixels
    }

    /// Says how many cells of the current generation are outside the picture, if any are.
    pub fn remark_on_left_out(&self, scene: &dyn Scene) -> Option<String> {
        // A pattern that is shown whole may have too many cells to go through.
        if shows_all(scene, self.dots, self.zoom) {
            return None;
        }
        let mut count = 0;
        scene.for_each_cell(&mut |x, y, _| {
            if !self.dots.contains(x >> self.zoom, y >> self.zoom) {
                count += 1;
            }
        });
        Some(format!(
            "the picture leaves out what is flying away: {count} of the {} cells of generation {}",
            scene.live_count(),
            scene.generation()
        ))
    }
}

/// Red, green and blue for each kind of cell, and then for the grid lines.
pub fn palette(kinds: &[Kind]) -> Vec<u8> {
    let mut colors: Vec<[u8; 3]> = kinds.iter().map(|kind| kind.color).collect();
    let mut line = colors.first().copied().unwrap_or_default();
    for (brightness, contrast) in line.iter_mut().zip(LINE_CONTRAST) {
        if *brightness < u8::MAX / 2 {
            *brightness += contrast;
        } else {
            *brightness -= contrast;
        }
    }
    colors.push(line);
    colors.truncate(MAX_COLORS);
    colors.concat()
}
