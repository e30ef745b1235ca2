//! Pictures: a PNG of one generation, and a GIF of many.

mod camera;
mod schedule;

use std::io::{self, Write};

use crate::extras::analysis::Framing;
use crate::{Error, Scene};
use camera::{Camera, palette};
use schedule::Schedule;

/// A large pattern is zoomed out until its PNG has at most this many pixels a side.
const MAX_PNG_SIDE: i64 = 4096;
/// The same for a GIF, which has many frames to store.
const MAX_GIF_SIDE: i64 = 1024;

/// How long a frame of a GIF is shown, in hundredths of a second.
const FRAME_DELAY: u16 = 10;

/// A GIF of a run, as [`record`] makes it.
pub struct Recording {
    /// The file.
    pub bytes: Vec<u8>,
    /// What it leaves out, in words, if it does not show every generation and every cell.
    pub remarks: Vec<String>,
}

/// Writes a PNG of the whole board, or on the open plane of the pattern without what is flying
/// away. If that leaves out any cells, it returns a remark that says how many.
pub fn write_png(scene: &dyn Scene, output: &mut dyn Write) -> io::Result<Option<String>> {
    let area = Framing::default().area(scene).unwrap_or_default();
    let camera = Camera::new(scene, area, MAX_PNG_SIDE);
    let mut encoder = png::Encoder::new(output, camera.width.into(), camera.height.into());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette(scene.kinds()));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&camera.pixels(scene, 0.0, 0.0))?;
    writer.finish()?;
    Ok(camera.remark_on_left_out(scene))
}

/// Records a run of `generations` as a GIF. A pattern that returns to its start within that run, or
/// within `longest_loop` generations, is recorded for just one period, so that the GIF loops
/// without a jump.
///
/// The scene is run three times: to look for a period, to choose the area to show, and to record.
/// After each, `rewind` must bring it back to its first generation.
pub fn record<S: Scene>(
    scene: &mut S,
    rewind: impl Fn(&mut S) -> Result<(), Error>,
    generations: u64,
    longest_loop: u64,
) -> anyhow::Result<Recording> {
    let schedule = Schedule::plan(scene, generations, longest_loop)?;
    rewind(scene)?;
    let area = schedule.area(scene)?;
    rewind(scene)?;

    let camera = Camera::new(scene, area, MAX_GIF_SIDE);
    let palette = palette(scene.kinds());
    let mut encoder = gif::Encoder::new(Vec::new(), camera.width, camera.height, &palette)?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    for frame in schedule.frames {
        scene.advance_to(frame.generation)?;
        let pixels = camera.pixels(scene, frame.right, frame.down);
        let mut image = gif::Frame::from_indexed_pixels(camera.width, camera.height, pixels, None);
        image.delay = FRAME_DELAY;
        encoder.write_frame(&image)?;
    }
    let mut remarks: Vec<_> = schedule.remark.into_iter().collect();
    // A loop has no last frame, and nothing flies away from it.
    if !schedule.is_loop {
        remarks.extend(camera.remark_on_left_out(scene));
    }
    rewind(scene)?;
    Ok(Recording {
        bytes: encoder.into_inner()?,
        remarks,
    })
}
