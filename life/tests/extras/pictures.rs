//! Pictures are written, decoded again, and compared with the cells that they should show.

use std::io::Cursor;

use life::assignment::KINDS;
use life::engine::Simulation;
use life::picture::{record, write_png};

use crate::world;

/// A blinker with extroverts at its ends, on a board of 3x3.
const BLINKER: &str = "x = 3, y = 1, rule = Extrovert:P3,3\nBAB!";

/// The pixels along the side of a cell, in the picture of a tiny pattern.
const SCALE: usize = 16;

/// A decoded picture. Each pixel is a number in its palette.
struct Picture {
    width: usize,
    pixels: Vec<u8>,
}

impl Picture {
    /// The symbol for the pixel in the middle of each cell, row by row.
    fn cells(&self) -> Vec<String> {
        let mut rows = Vec::new();
        for row in self
            .pixels
            .chunks(self.width)
            .skip(SCALE / 2)
            .step_by(SCALE)
        {
            let middles = row.iter().skip(SCALE / 2).step_by(SCALE);
            rows.push(middles.map(|&pixel| symbol(pixel)).collect());
        }
        rows
    }
}

fn symbol(pixel: u8) -> char {
    KINDS[usize::from(pixel)].symbol
}

fn start(pattern: &str) -> Simulation {
    Simulation::new(&world(pattern)).unwrap()
}

fn png_of(simulation: &Simulation) -> Picture {
    let mut file = Vec::new();
    write_png(simulation, &mut file).unwrap();
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut pixels).unwrap();
    Picture {
        width: info.width as usize,
        pixels,
    }
}

fn frames_of(gif_file: &[u8]) -> Vec<Picture> {
    let mut pictures = Vec::new();
    for frame in gif::Decoder::new(gif_file).unwrap() {
        let frame = frame.unwrap();
        pictures.push(Picture {
            width: frame.width.into(),
            pixels: frame.buffer.to_vec(),
        });
    }
    pictures
}

#[test]
fn png_shows_the_whole_board() {
    assert_eq!(png_of(&start(BLINKER)).cells(), ["...", "EOE", "..."]);
}

#[test]
fn png_of_the_open_plane_has_a_margin() {
    assert_eq!(png_of(&start("2o!")).cells(), ["....", ".OO.", "...."]);
}

#[test]
fn png_of_a_wide_pattern_is_zoomed_out() {
    // The two cells span 10,000 columns. At four cells a dot that is 2,500 dots, and two of margin.
    let picture = png_of(&start("#CXRLE Pos=0,0\no9998bo!"));
    assert_eq!(picture.width, 2502);
    let middle_row = &picture.pixels[picture.width..2 * picture.width];
    let drawn: String = middle_row.iter().map(|&pixel| symbol(pixel)).collect();
    assert_eq!(drawn, format!(".O{}O.", ".".repeat(2498)));
}

#[test]
fn png_leaves_out_escaping_gliders() {
    // The gun is 36 cells wide, and its stream of gliders over 700.
    let mut gun = start("gosper-gun");
    for _ in 0..30 {
        gun.advance(3001).unwrap();
        let picture = png_of(&gun);
        let grid_line = picture
            .pixels
            .iter()
            .position(|&pixel| pixel == KINDS.len() as u8);
        assert!(
            grid_line.is_some_and(|first| first >= 9),
            "the cells are too small"
        );
    }
}

#[test]
fn gif_has_a_frame_for_each_generation() {
    let frames = recorded(BLINKER, 1);
    assert_eq!(frames.len(), 2);
    assert_eq!(frames[0].cells(), ["...", "EOE", "..."]);
    assert_eq!(frames[1].cells(), [".E.", ".O.", ".E."]);
}

/// The frames of a recording of a built-in pattern, or of the text of a file.
fn recorded(pattern: &str, generations: u64) -> Vec<Picture> {
    let rewind = |simulation: &mut Simulation| {
        *simulation = start(pattern);
        Ok(())
    };
    let recording = record(&mut start(pattern), rewind, generations, generations + 1);
    frames_of(&recording.unwrap().bytes)
}

#[test]
fn oscillator_is_filmed_for_one_period() {
    for generations in [2, 10, 1500] {
        let frames = recorded("pulsar", generations);
        // These are the published populations of its three phases.
        let count = |frame: &Picture| frame.cells().concat().matches('O').count();
        assert_eq!(frames.iter().map(count).collect::<Vec<_>>(), [48, 56, 72]);
    }
}

#[test]
fn camera_moves_with_a_spaceship() {
    // The first grid line of a row moves left by a quarter of a cell in each frame.
    let line = KINDS.len() as u8;
    let first_line = |frame: &Picture| frame.pixels.iter().position(|&pixel| pixel == line);
    let places: Vec<_> = recorded("glider", 40).iter().map(first_line).collect();
    assert_eq!(places, [15, 11, 7, 3].map(Some));
}

#[test]
fn long_run_does_not_freeze_on_its_period() {
    // The lone cell dies, so this is no loop. 1,000 generations would call for a stride of 2.
    let frames = recorded("3o3bo!", 1000);
    assert!(frames.len() > 300);
    assert_ne!(frames[100].pixels, frames[101].pixels);
}

#[test]
fn escaping_gliders_are_left_out_of_the_frame() {
    // By generation 1103 the gliders are over 500 cells apart, and the debris spans 109x51.
    let last = recorded("r-pentomino", 1103).pop().unwrap();
    let live_pixels = last.pixels.iter().filter(|&&pixel| pixel == 1).count();
    // Such a box is enlarged 5 times. One of 500 cells would get a pixel for each.
    let scale = 5;
    // Of its 116 cells, 30 are in the six gliders.
    assert_eq!(live_pixels, (116 - 30) * scale * scale);
}

/// How many cells a PNG shows, and its remark on the others.
fn shown_and_remark(pattern: &str) -> (usize, Option<String>) {
    let simulation = start(pattern);
    let shown = png_of(&simulation).cells().concat().matches('O').count();
    (shown, write_png(&simulation, &mut Vec::new()).unwrap())
}

#[test]
fn png_keeps_a_glider_that_flies_toward_a_block() {
    assert_eq!(shown_and_remark("bo$2bo$3o18$20b2o$20b2o!"), (9, None));
}

#[test]
fn png_keeps_gliders_that_will_meet_far_from_the_rest() {
    // Both fly down, away from the block, and toward each other.
    let pattern = "15b2o$15b2o20$bo29bo$2bo27bo$3o27b3o!";
    assert_eq!(shown_and_remark(pattern), (14, None));
}

#[test]
fn png_keeps_spaceships_if_there_is_nothing_else() {
    assert_eq!(shown_and_remark("3o$o$bo20$21bo$22bo$20b3o!"), (10, None));
}

#[test]
fn png_keeps_a_puffer_that_has_left_nothing_yet() {
    // A block, and far to its right the puffer train, whose 22 cells fly on as a spaceship's do.
    let escort = "103bo$104bo$100bo3bo$101b4o";
    let engine = "100bo$101b2o$102bo$102bo$101bo";
    let pattern = format!("2o$2o${escort}4${engine}3${escort}!");
    assert_eq!(shown_and_remark(&pattern).1, None);
}

#[test]
fn png_says_how_many_cells_it_leaves_out() {
    let (shown, remark) = shown_and_remark("2o$2o20$21bo$22bo$20b3o!");
    assert_eq!(shown, 4);
    assert!(
        remark
            .unwrap()
            .ends_with("5 of the 9 cells of generation 0")
    );
}

#[test]
fn gif_says_how_many_cells_it_leaves_out() {
    let outcome = record(
        &mut start("r-pentomino"),
        |simulation| {
            *simulation = start("r-pentomino");
            Ok(())
        },
        1103,
        0,
    );
    let remarks = outcome.unwrap().remarks.join("; ");
    assert!(
        remarks.ends_with("30 of the 116 cells of generation 1103"),
        "{remarks}"
    );
}
