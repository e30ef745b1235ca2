//! Pictures: a PNG of one generation, and a GIF of many.

mod camera;
mod schedule;

use std::io::{self, Write};
use std::path::Path;

use shared::progress::Progress;
use shared::text::FileError;
use shared::{cli, save};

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

/// A GIF in the making. It loops, at ten frames a second.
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

/// Writes a PNG of the whole board, or on the open plane of the cells but for escaping gliders.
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

/// Films a run of `generations`. A pattern that comes back to its start within `longest_loop`
/// generations is filmed for just one period, so that the GIF loops without a jump.
///
/// Each call of `start` must give the first generation. The run is tried out before it is filmed.
pub fn record<S: Scene>(
    start: impl Fn() -> anyhow::Result<S>,
    generations: u64,
    longest_loop: u64,
) -> anyhow::Result<Recording> {
    let progress = Progress::spinner("Trying the run");
    let schedule = Schedule::plan(&mut start()?, generations, longest_loop)?;
    let area = schedule.area(&mut start()?)?;
    drop(progress);

    let mut scene = start()?;
    let mut film = Film::of_scene(&scene, area)?;
    let progress = Progress::bar(schedule.frames.len() as u64, "Recording");
    for (number, frame) in (0..).zip(&schedule.frames) {
        scene.advance_to(frame.generation)?;
        film.camera.move_to(frame.right, frame.down);
        film.add_scene(&scene)?;
        progress.set(number);
    }
    Ok(Recording {
        bytes: film.finish()?,
        remark: schedule.remark,
    })
}

impl Recording {
    /// Writes the file, and puts the remark on standard error.
    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        if let Some(remark) = &self.remark {
            cli::note(format!("note: {remark}"));
        }
        save::write_file(path, |file| file.write_all(&self.bytes))
    }
}

impl Film {
    /// A film of this part of a simulation's plane, with no frames yet.
    pub fn new(simulation: &Simulation, area: Area) -> io::Result<Self> {
        Self::of_scene(simulation, area)
    }

    /// Adds the current generation.
    pub fn add_frame(&mut self, simulation: &Simulation) -> io::Result<()> {
        self.add_scene(simulation)
    }

    /// The bytes of the file.
    pub fn finish(self) -> io::Result<Vec<u8>> {
        self.encoder.into_inner().map_err(io::Error::other)
    }

    fn of_scene(scene: &dyn Scene, area: Area) -> io::Result<Self> {
        let camera = Camera::new(scene, area, MAX_GIF_SIDE);
        let palette = palette(scene.kinds());
        let mut encoder = gif::Encoder::new(Vec::new(), camera.width, camera.height, &palette)
            .map_err(io::Error::other)?;
        encoder
            .set_repeat(gif::Repeat::Infinite)
            .map_err(io::Error::other)?;
        Ok(Self { camera, encoder })
    }

    fn add_scene(&mut self, scene: &dyn Scene) -> io::Result<()> {
        let camera = &self.camera;
        let pixels = camera.pixels(scene);
        let mut frame = gif::Frame::from_indexed_pixels(camera.width, camera.height, pixels, None);
        frame.delay = FRAME_DELAY;
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }
}
