//! The viewer, driven by keys and clicks on a test terminal.

use std::fs;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::style::Color;
use shared::Random;
use shared::save::Saver;
use shared::screen::{App, Screen};

use life::Soup;
use life::assignment::{Cell, EMPTY, EXTROVERT, Edge, NORMAL};
use life::engine::Simulation;
use life::viewer::{Origin, Settings, Viewer, with_viewer};
use life::world::Bounds;

use crate::world;

/// The nearest of a terminal's colors to those of an empty square, a normal cell and an extrovert.
const COLORS: [Color; 3] = [Color::Indexed(233), Color::Indexed(74), Color::Indexed(214)];

const COLS: u16 = 80;
const ROWS: u16 = 24;

/// A viewer and its user. Each action waits until the worker has nothing left to do.
struct Session {
    screen: Screen<Viewer>,
}

fn usual_settings() -> Settings {
    Settings {
        origin: Origin::Pattern("folder/name.rle".into()),
        soup: Soup {
            seed: 0,
            size: Bounds::new(1, 1, Edge::Dead).unwrap(),
            density: 0.5,
            extroverts: 0.5,
        },
        generations: None,
        history_mib: 64,
    }
}

/// Runs `test` on a paused viewer.
fn open(pattern: &str, settings: Settings, test: impl FnOnce(&mut Session) + Send) {
    with_viewer(
        Simulation::new(&world(pattern)).unwrap(),
        settings,
        |viewer| {
            let screen = Screen::new(viewer, Saver::default());
            let mut session = Session { screen };
            session.press(" ");
            test(&mut session);
        },
    );
}

fn watch(pattern: &str, test: fn(&mut Session)) {
    open(pattern, usual_settings(), test);
}

impl Session {
    fn press(&mut self, keys: &str) {
        for key in keys.chars() {
            let code = match key {
                '\n' => KeyCode::Enter,
                '←' => KeyCode::Left,
                '\x1b' => KeyCode::Esc,
                _ => KeyCode::Char(key),
            };
            self.screen.handle(Event::Key(code.into()));
        }
        self.wait();
    }

    fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) {
        let modifiers = KeyModifiers::NONE;
        self.screen.handle(Event::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers,
        }));
        self.wait();
    }

    /// Drags with the left button along a row near the top.
    fn drag(&mut self, from: u16, to: u16) {
        self.mouse(MouseEventKind::Down(MouseButton::Left), from, 2);
        self.mouse(MouseEventKind::Drag(MouseButton::Left), to, 2);
        self.mouse(MouseEventKind::Up(MouseButton::Left), to, 2);
    }

    /// Following may change the window, and drawing is what tells the worker of that.
    fn wait(&mut self) {
        for _ in 0..2 {
            self.buffer();
            while self.screen.app.tick() {}
        }
    }

    fn buffer(&mut self) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(COLS, ROWS)).unwrap();
        let frame = terminal.draw(|frame| self.screen.draw(frame.buffer_mut()));
        frame.unwrap().buffer.clone()
    }

    /// The column and row of each character that has the color of this kind as its background.
    fn places(&mut self, kind: Cell) -> Vec<(u16, u16)> {
        let color = COLORS[usize::from(kind)];
        let buffer = self.buffer();
        let places = buffer.area.positions().filter(|&at| buffer[at].bg == color);
        places.map(|at| (at.x, at.y)).collect()
    }

    #[track_caller]
    fn assert_shows(&mut self, expected: &str) {
        let text = self.screen.text(COLS, ROWS);
        assert!(text.contains(expected), "{expected:?} is not in:\n{text}");
    }
}

#[test]
fn fit_picks_the_largest_cells_and_both_kinds_are_as_large() {
    // With its margin it is 5 cells high, and the picture has 21 rows.
    watch("extrovert-blinker", |session| {
        assert_eq!(session.places(NORMAL).len(), 6 * 3);
        assert_eq!(session.places(EXTROVERT).len(), 2 * 6 * 3);
        session.assert_shows("name  Generation 0: population 3");
    });
}

#[test]
fn furthest_scale_is_braille() {
    watch("glider", |session| {
        session.press("oooo");
        let text = session.screen.text(COLS, ROWS);
        let braille = text
            .chars()
            .filter(|c| ('\u{2801}'..='\u{28ff}').contains(c));
        let dots: u32 = braille.map(|c| (u32::from(c) & 0xff).count_ones()).sum();
        assert_eq!(dots, 5);
    });
}

#[test]
fn view_follows_the_pattern_until_the_user_pans() {
    watch("glider", |session| {
        let size = session.places(NORMAL).len();
        session.press(&".".repeat(100));
        assert_eq!(session.places(NORMAL).len(), size);
        session.press("←");
        session.press(&".".repeat(100));
        assert_eq!(session.places(NORMAL), []);
        session.press("f");
        assert_eq!(session.places(NORMAL).len(), size);
    });
}

#[test]
fn view_stays_with_a_gun_and_not_with_its_gliders() {
    watch("gosper-gun", |session| {
        for _ in 0..100 {
            session.press(".......");
            // In Braille, no character would have the color of a cell.
            assert!(!session.places(NORMAL).is_empty());
        }
    });
}

#[test]
fn escape_ends_drawing_and_does_not_quit_after_it() {
    watch("block", |session| {
        session.press("d");
        session.drag(0, 6);
        session.press("\x1b");
        session.assert_shows("Paused");
        session.press("\x1b");
        session.assert_shows("Press s to save your work");
    });
}

#[test]
fn all_that_is_off_the_board_is_shaded() {
    watch("x = 1, y = 1, rule = B3/S23:P2,1\no!", |session| {
        // The board is one empty square and one cell, each 6 columns wide.
        session.assert_shows("░      ██████░");
        let shaded = session.screen.text(COLS, ROWS).matches('░').count();
        assert_eq!(shaded, 80 * 21 - 2 * 6 * 3);
    });
}

#[test]
fn drag_pans_and_changes_no_cell_outside_drawing_mode() {
    watch("block", |session| {
        let (col, row) = session.places(NORMAL)[0];
        session.drag(6, 18);
        assert_eq!(session.places(NORMAL)[0], (col + 12, row));
        session.assert_shows("population 4 ");
        session.assert_shows("To draw, press d");
    });
}

#[test]
fn wheel_zooms_at_the_pointer() {
    watch("o20bo!", |session| {
        let pointer = session.places(NORMAL)[0];
        for _ in 0..2 {
            session.mouse(MouseEventKind::ScrollUp, pointer.0, pointer.1);
        }
        // The cell has grown to 6x3 characters, and the other one is out of view.
        assert!(session.places(NORMAL).contains(&pointer));
        assert_eq!(session.places(NORMAL).len(), 6 * 3);
    });
}

#[test]
fn stroke_has_no_gaps_and_is_undone_whole() {
    watch("block", |session| {
        session.press("d");
        // A cell is six columns wide.
        session.drag(0, 59);
        session.assert_shows("population 14 ");
        session.drag(0, 6);
        session.assert_shows("population 12 ");
        session.press("u");
        session.assert_shows("population 14 ");
        session.press("c");
        session.assert_shows("population 0 ");
        session.press("uu");
        session.assert_shows("population 4 ");
        session.press("u");
        session.assert_shows("nothing to undo");
    });
}

#[test]
fn drawn_cells_are_part_of_the_past() {
    watch("block", |session| {
        session.press("d");
        session.mouse(MouseEventKind::Down(MouseButton::Right), 3, 2);
        session.assert_shows("5 (4 normal, 1 extrovert)");
        session.press("..");
        session.assert_shows("4 (4 normal, 0 extrovert)");
        session.press(",,");
        session.assert_shows("5 (4 normal, 1 extrovert)");
        session.press("...r");
        session.assert_shows("Generation 0: population 5");
    });
}

#[test]
fn step_back_does_not_lose_a_drawing() {
    watch("block", |session| {
        session.press("..d");
        session.drag(0, 59);
        session.press(",");
        session.assert_shows("Generation 2: population 14 ");
        session.assert_shows("would lose your drawing");
        session.press("u,");
        session.assert_shows("Generation 1: population 4 ");
    });
}

#[test]
fn step_back_shows_the_generation_before() {
    watch("acorn", |session| {
        session.press("←...");
        let third = session.places(NORMAL);
        session.press("..");
        assert_ne!(session.places(NORMAL), third);
        session.press(",,");
        session.assert_shows("Generation 3: ");
        assert_eq!(session.places(NORMAL), third);
        session.press(",,,,");
        session.assert_shows("no earlier generation");
    });
}

/// With no memory for copies, every pattern is too large to copy.
fn without_checkpoints() -> Settings {
    Settings {
        history_mib: 0,
        ..usual_settings()
    }
}

#[test]
fn no_key_loses_a_drawing_when_the_pattern_is_too_large_to_copy() {
    open("block", without_checkpoints(), |session| {
        session.press("..d");
        // A row of three cells, which is a blinker.
        session.drag(0, 17);
        session.press("...");
        for key in ["r", "c"] {
            session.press(key);
            session.assert_shows("Generation 0: ");
            session.press("u");
            session.assert_shows("Generation 5: population 7 ");
        }
        session.press("n u,");
        session.assert_shows("Generation 4: population 7 ");
        session.press("u");
        session.assert_shows("Generation 2: population 7 ");
        session.press("u");
        session.assert_shows("Generation 2: population 4 ");
    });
}

#[test]
fn replay_from_the_start_shows_the_same_as_from_a_checkpoint() {
    let [with, without] = [usual_settings(), without_checkpoints()].map(|settings| {
        let mut screens = Vec::new();
        open("r-pentomino", settings, |session| {
            let mut random = Random::new(1);
            session.press("d");
            for _ in 0..80 {
                match random.below(10) {
                    0..3 => session.drag(random.below(80) as u16, random.below(80) as u16),
                    key => session.press(["...", ".", ",", "u", "u", "r", "c"][key - 3]),
                }
                let snapshot = session.screen.app.snapshot();
                screens.push((snapshot.heading.clone(), snapshot.focus));
            }
        });
        screens
    });
    assert_eq!(with, without);
}

#[test]
fn soup_comes_back_under_the_rule_that_it_began_with() {
    open("block", without_checkpoints(), |session| {
        session.press("n d");
        let soup = session.screen.app.snapshot().clone();
        // Drawing an extrovert switches to their rule.
        session.mouse(MouseEventKind::Down(MouseButton::Right), 3, 2);
        session.assert_shows("1 extrovert");
        session.press("u");
        assert_eq!(session.screen.app.snapshot().heading, soup.heading);
    });
}

#[test]
fn it_says_when_the_pattern_repeats() {
    watch("pulsar", |session| {
        session.press("...");
        session.assert_shows("| oscillator, period 3 |");
    });
}

#[test]
fn it_pauses_after_the_generations_asked_for() {
    let settings = Settings {
        generations: Some(1103),
        ..usual_settings()
    };
    open("r-pentomino", settings, |session| {
        session.press("++++++++++++ ");
        session.assert_shows("Generation 1103: population 116 ");
        session.assert_shows("Paused | speed 32768/s");
        // The gliders are hundreds of cells away, and the debris fits at one cell a dot.
        assert!(!session.screen.text(COLS, ROWS).contains("zoom 1:"));
        session.press("r ");
        session.assert_shows("Generation 1103: population 116 ");
    });
}

#[test]
fn new_soup_keeps_the_rule_and_the_board_and_can_be_undone() {
    let settings = Settings {
        generations: Some(0),
        ..usual_settings()
    };
    open(
        "x = 2, y = 1, rule = B36/S23:P9,7\n2o!",
        settings,
        |session| {
            session.press("n");
            let Origin::Soup(soup) = session.screen.app.snapshot().origin else {
                panic!("this is no soup");
            };
            session.assert_shows(&format!("--seed {} --size 9x7", soup.seed));
            session.press("f");
            session.assert_shows("rule B36/S23");
            session.press("u");
            session.assert_shows("name  Generation 0: population 2");
        },
    );
}

#[test]
fn save_of_another_pattern_asks_before_it_replaces_the_last_one() {
    watch("blinker", |session| {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("blinker.rle");
        session.press(&format!("s{}\n.s\n", path.display()));
        session.assert_shows("Saved to");
        for key in ["r", "c"] {
            session.press(&format!("{key}s\n"));
            session.assert_shows("(y/n)");
            session.press("y");
        }
    });
}

#[test]
fn saving_writes_the_generation_on_the_screen() {
    watch("blinker", |session| {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("blinker.rle");
        session.press(".");
        session.press(&format!("s{}\n", path.display()));
        session.assert_shows("Saved to");
        session.press(&format!("s{}.txt\n", path.display()));
        session.assert_shows("Not saved");
        assert_eq!(
            fs::read_to_string(&path).unwrap(),
            "#CXRLE Pos=0,-1 Gen=1\nx = 1, y = 3, rule = B3/S23\no$o$o!\n"
        );
    });
}

#[test]
fn question_mark_lists_every_key_at_any_size() {
    watch("block", |session| {
        session.press("?");
        for (cols, rows) in [(COLS, ROWS), (40, 12)] {
            let text = session.screen.text(cols, rows);
            assert!(
                text.contains("space play") && text.contains("esc back"),
                "{text}"
            );
            for (key, action) in Viewer::KEYS[1..].iter().chain(Viewer::MORE_KEYS) {
                assert!(text.contains(&format!("{key} {action}")), "{text}");
            }
        }
    });
}

#[test]
fn every_size_and_zoom_can_be_drawn() {
    for pattern in ["gosper-gun", "x = 1, y = 1, rule = B3/S23:P9,9\no!"] {
        watch(pattern, |session| {
            // This is more than it takes to zoom all the way out, and then all the way in.
            for keys in ["←o", "←i"] {
                for _ in 0..70 {
                    session.press(keys);
                }
                assert!(!session.places(EMPTY).is_empty());
                session.drag(0, COLS - 1);
            }
            session.press("d");
            session.drag(0, COLS - 1);
            assert!(session.screen.text(20, 5).starts_with("Too small"));
            assert!(session.screen.text(40, 12).contains("q quit"));
        });
    }
}

#[test]
fn save_asks_again_after_undo_has_brought_back_another_pattern() {
    watch("pulsar", |session| {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("soup.rle");
        session.press(&format!("ns{}\n", path.display()));
        session.assert_shows("Saved to");
        session.press("us\n");
        session.assert_shows("(y/n)");
    });
}

#[test]
fn status_line_says_when_cells_are_out_of_view() {
    watch("2o$2o200$201bo$202bo$200b3o!", |session| {
        session.assert_shows("more is out of view");
    });
    watch("block", |session| {
        assert!(!session.screen.text(COLS, ROWS).contains("out of view"));
    });
}
