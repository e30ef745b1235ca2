//! Pictures: a PNG of one generation, and a GIF of many.

mod camera;
mod schedule;

use std::io::{self, Write};

use crate::engine::Simulation;
use crate::framing::Framing;
use crate::scene::Scene;
use crate::world::Area;
use camera::{Camera, palette};
use schedule::Schedule;

/// A large pattern is zoomed out until its PNG has at most this many pixels a side.
const MAX_PNG_SIDE: i64 = 4096;
/// The same for a GIF, which has many frames to store.
const MAX_GIF_SIDE: i64 = 1024;

/// How long a frame of a GIF is shown, in hundredths of a second.
const FRAME_DELAY: u16 = 10;

/// A GIF that is being made. It loops, at ten frames a second.
#[doc(hidden)]
pub struct Film {
    camera: Camera,
    encoder: gif::Encoder<Vec<u8>>,
}

/// A GIF of a run, as [`record`] makes it.
#[non_exhaustive]
pub struct Recording {
    /// The file.
    pub bytes: Vec<u8>,
    /// What it leaves out, in words, if it does not simply show each generation.
    pub remark: Option<String>,
}

/// Writes a PNG of the whole board, or on the open plane of the pattern without its escaping
/// gliders.
pub fn write_png(simulation: &Simulation, output: &mut dyn Write) -> io::Result<()> {
    write_scene_as_png(simulation, output)
}

pub(crate) fn write_scene_as_png(scene: &dyn Scene, output: &mut dyn Write) -> io::Result<()> {
    let area = Framing::default().area(scene).unwrap_or_default();
    let camera = Camera::new(scene, area, MAX_PNG_SIDE);
    let mut encoder = png::Encoder::new(output, camera.width.into(), camera.height.into());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette(scene.kinds()));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&camera.pixels(scene))?;
    writer.finish()?;
    Ok(())
}

/// Records a run of `generations` as a GIF. A pattern that returns to its start within that run, or
/// within `longest_loop` generations, is recorded for just one period, so that the GIF loops
/// without a jump.
///
/// Each call of `start` must give the first generation. It is called three times: to look for a
/// period, to choose the area to show, and to record.
pub fn record<S: Scene>(
    start: impl Fn() -> anyhow::Result<S>,
    generations: u64,
    longest_loop: u64,
) -> anyhow::Result<Recording> {
    record_watched(start, generations, longest_loop, |_, _| {})
}

/// Like [`record`], and calls `watch` with the number of each frame, and how many there are.
pub(crate) fn record_watched<S: Scene>(
    start: impl Fn() -> anyhow::Result<S>,
    generations: u64,
    longest_loop: u64,
    watch: impl Fn(usize, usize),
) -> anyhow::Result<Recording> {
    let schedule = Schedule::plan(&mut start()?, generations, longest_loop)?;
    let area = schedule.area(&mut start()?)?;

    let mut scene = start()?;
    let mut film = Film::of_scene(&scene, area)?;
    for (number, frame) in (1..).zip(&schedule.frames) {
        scene.advance_to(frame.generation)?;
        film.camera.move_to(frame.right, frame.down);
        film.add_scene(&scene)?;
        watch(number, schedule.frames.len());
    }
    Ok(Recording {
        bytes: film.finish()?,
        remark: schedule.remark,
    })
}

impl Film {
    /// The bytes of the file.
    pub fn finish(self) -> io::Result<Vec<u8>> {
        self.encoder.into_inner().map_err(io::Error::other)
    }

    pub(crate) fn of_scene(scene: &dyn Scene, area: Area) -> io::Result<Self> {
        let camera = Camera::new(scene, area, MAX_GIF_SIDE);
        let palette = palette(scene.kinds());
        let mut encoder = gif::Encoder::new(Vec::new(), camera.width, camera.height, &palette)
            .map_err(io::Error::other)?;
        encoder
            .set_repeat(gif::Repeat::Infinite)
            .map_err(io::Error::other)?;
        Ok(Self { camera, encoder })
    }

    pub(crate) fn add_scene(&mut self, scene: &dyn Scene) -> io::Result<()> {
        let camera = &self.camera;
        let pixels = camera.pixels(scene);
        let mut frame = gif::Frame::from_indexed_pixels(camera.width, camera.height, pixels, None);
        frame.delay = FRAME_DELAY;
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }
}
