//! The graded tests: one module for each step. Boards are drawn with `/` between the rows, and
//! with each square's number, or a dot for an empty one.
//!
//! Most `expect_` functions are in `common/mod.rs`. `safely` stops a test that would never end.

mod common;

use common::*;
use graded::{calling, expect, grid, panics, safely};
use life::assignment::{Cell, Classic, EMPTY, EXTROVERT, Edge, Extrovert, Game, KINDS, NORMAL};

mod board {
    use super::*;

    #[test]
    fn set_fills_an_empty_square() {
        safely(|| expect_set("1../...", at(1, 2), EXTROVERT, "1../..2"));
    }

    #[test]
    fn set_replaces_a_cell() {
        safely(|| {
            expect_set("1.2/11.", at(0, 0), EMPTY, "..2/11.");
            expect_set("1.2/11.", at(1, 0), EXTROVERT, "1.2/21.");
        });
    }

    #[test]
    fn holds_kinds_of_any_game() {
        safely(|| expect_set("1.2/.7.", at(0, 1), 7, "172/.7."));
    }

    #[test]
    fn set_panics_off_the_board() {
        safely(|| {
            expect_set("1../...", at(1, 2), NORMAL, "1../..1");
            for (row, col) in [(2, 0), (0, 3)] {
                let mut board = board("1../...", Edge::Wrap);
                calling(format!(
                    "set at row {row}, column {col} of{}",
                    grid("1../...")
                ));
                let has_panicked = panics(|| board.set(at(row, col), NORMAL));
                expect("whether it panics", has_panicked, true);
            }
        });
    }

    #[test]
    fn cells_count_and_set_agree_on_the_current_generation() {
        safely(|| expect_one_current_generation("1.2/.1."));
    }
}

mod draw {
    use super::*;

    #[test]
    fn uses_the_symbols_of_the_game() {
        safely(|| expect_draw("1.2/.1.", "a_é\n_a_\n"));
    }

    #[test]
    fn unknown_kind_is_a_question_mark() {
        safely(|| expect_draw("13", "a?\n"));
    }

    #[test]
    fn game_may_have_any_number_of_kinds() {
        safely(|| {
            let board = board(".1234", Edge::Dead);
            calling("draw, for a game of the four kinds A, B, C and D, on the cells 0 to 4");
            expect("the row", board.draw(&Letters::new(4)).trim_end(), "ABCD?");
        });
    }

    #[test]
    fn last_row_ends_with_a_newline_too() {
        safely(|| expect_last_newline("1.2/.1."));
    }
}

mod neighbors {
    use super::*;

    #[test]
    fn are_the_eight_squares_around() {
        safely(|| {
            let expected = [1, 2, 3, 4, 6, 7, 8, 9];
            expect_neighbors("123./456./789.", Edge::Dead, at(1, 1), expected);
        });
    }

    #[test]
    fn come_in_reading_order() {
        safely(|| {
            for edge in [Edge::Dead, Edge::Wrap] {
                let got = neighbors("123/456/789", edge, at(1, 1));
                expect("their order", got, [1, 2, 3, 4, 6, 7, 8, 9]);
            }
        });
    }

    #[test]
    fn are_empty_past_a_dead_edge() {
        safely(|| {
            let edge = Edge::Dead;
            expect_neighbors("123/456", edge, at(0, 0), [0, 0, 0, 0, 2, 0, 4, 5]);
            expect_neighbors("123/456", edge, at(0, 2), [0, 0, 0, 2, 0, 5, 6, 0]);
            expect_neighbors("123/456", edge, at(1, 0), [0, 1, 2, 0, 5, 0, 0, 0]);
        });
    }

    #[test]
    fn come_from_the_far_side_of_an_edge_that_wraps() {
        safely(|| {
            let edge = Edge::Wrap;
            let drawing = "12.3/45.6/..../78.9";
            expect_neighbors(drawing, edge, at(0, 0), [9, 7, 8, 3, 2, 6, 4, 5]);
            expect_neighbors(
                "1.23/..../4.56/7.89",
                edge,
                at(3, 3),
                [5, 6, 4, 8, 7, 2, 3, 1],
            );
        });
    }

    #[test]
    fn wrap_on_narrow_boards_too() {
        safely(|| {
            let edge = Edge::Wrap;
            expect_neighbors("12345/6789.", edge, at(0, 0), [0, 6, 7, 5, 2, 0, 6, 7]);
            expect_neighbors("1/2/3", edge, at(0, 0), [3, 3, 3, 1, 1, 2, 2, 2]);
        });
    }

    #[test]
    fn are_found_on_a_board_of_any_length() {
        safely(|| {
            let wide = ".".repeat(297) + "123";
            expect_neighbors(&wide, Edge::Dead, at(0, 298), [0, 0, 0, 1, 3, 0, 0, 0]);
            let tall = "./".repeat(297) + "1/2/3";
            expect_neighbors(&tall, Edge::Dead, at(298, 0), [0, 1, 0, 0, 0, 0, 3, 0]);
        });
    }
}

mod step {
    use super::*;

    const HALVE: Custom = Custom {
        rule: "halve the cell",
        next: |cell, _| cell / 2,
    };
    const SPREAD: Custom = Custom {
        rule: "become the largest neighbor",
        next: |_, neighbors| neighbors.into_iter().fold(EMPTY, Cell::max),
    };
    const SHIFT: Custom = Custom {
        rule: "become the fourth neighbor, which is the one on the left",
        next: |_, neighbors| neighbors[3],
    };

    #[test]
    fn asks_the_game_about_every_square() {
        safely(|| expect_steps(Edge::Dead, &ADD_ONE, &["1.2/.7.", "213/181", "324/292"]));
    }

    #[test]
    fn all_squares_change_at_once() {
        safely(|| {
            let drawings = ["1.../....", ".1../11..", "111./111."];
            expect_steps(Edge::Dead, &SPREAD, &drawings);
        });
    }

    #[test]
    fn nothing_is_left_of_older_generations() {
        safely(|| expect_steps(Edge::Dead, &HALVE, &["41", "2.", "1.", "..", ".."]));
    }

    #[test]
    fn gives_the_game_the_neighbors_in_their_order() {
        safely(|| expect_steps(Edge::Dead, &SHIFT, &["123/456", ".12/.45"]));
    }

    #[test]
    fn keeps_to_the_edge_of_the_board() {
        safely(|| {
            expect_steps(Edge::Dead, &SPREAD, &["1.../..../....", ".1../11../...."]);
            expect_steps(Edge::Wrap, &SPREAD, &["1.../..../....", ".1.1/11.1/11.1"]);
        });
    }
}

/// Tries every way to fill the eight squares around a cell with the first `kinds` kinds.
/// `fate` gets the number of normal neighbors and the number of extroverts.
fn expect_fate(game: &dyn Game, kinds: usize, cell: Cell, fate: fn(usize, usize) -> Cell) {
    for mut number in 0..kinds.pow(8) {
        // The neighbors are the eight digits of `number`, written in base `kinds`.
        let mut neighbors = [EMPTY; 8];
        let mut counts = [0; 3];
        for neighbor in &mut neighbors {
            *neighbor = (number % kinds) as Cell;
            counts[number % kinds] += 1;
            number /= kinds;
        }
        let [_empty, normal, extroverts] = counts;
        expect_next(game, cell, neighbors, fate(normal, extroverts));
    }
}

fn expect_next(game: &dyn Game, cell: Cell, neighbors: [Cell; 8], expected: Cell) {
    calling(format!("next({cell}, {neighbors:?})"));
    let what = "the next cell (0 is EMPTY, 1 is NORMAL, 2 is EXTROVERT)";
    expect(what, game.next(cell, neighbors), expected);
}

mod classic {
    use super::*;

    #[test]
    fn has_two_kinds_of_cell_and_gives_both() {
        safely(|| {
            calling("Classic.kinds()");
            expect("the kinds", Classic.kinds(), &KINDS[..2]);
            expect_next(&Classic, EMPTY, [EMPTY; 8], EMPTY);
            expect_next(&Classic, NORMAL, [1, 1, 1, 0, 0, 0, 0, 0], NORMAL);
        });
    }

    #[test]
    fn cell_lives_on_with_two_or_three() {
        safely(|| {
            expect_fate(&Classic, 2, NORMAL, |live, _| match live {
                2 | 3 => NORMAL,
                _ => EMPTY,
            });
        });
    }

    #[test]
    fn cell_is_born_with_exactly_three() {
        safely(|| {
            expect_fate(&Classic, 2, EMPTY, |live, _| match live {
                3 => NORMAL,
                _ => EMPTY,
            });
        });
    }
}

mod extrovert {
    use super::*;

    #[test]
    fn has_three_kinds_of_cell_and_gives_live_and_empty_ones() {
        safely(|| {
            calling("Extrovert.kinds()");
            expect("the kinds", Extrovert.kinds(), &KINDS[..]);
            expect_next(&Extrovert, EMPTY, [EMPTY; 8], EMPTY);
            expect_next(&Extrovert, NORMAL, [1, 1, 1, 0, 0, 0, 0, 0], NORMAL);
        });
    }

    #[test]
    fn normal_cell_lives_on_with_two_or_three_of_either_kind() {
        safely(|| {
            expect_fate(&Extrovert, 3, NORMAL, |a, b| match a + b {
                2 | 3 => NORMAL,
                _ => EMPTY,
            });
        });
    }

    #[test]
    fn extrovert_lives_on_with_four_or_five_of_either_kind() {
        safely(|| {
            expect_fate(&Extrovert, 3, EXTROVERT, |a, b| match a + b {
                4 | 5 => EXTROVERT,
                _ => EMPTY,
            });
        });
    }

    #[test]
    fn newborn_takes_after_most_of_its_three_parents() {
        safely(|| {
            expect_fate(&Extrovert, 3, EMPTY, |normal, extroverts| {
                match (normal, extroverts) {
                    (3, 0) | (2, 1) => NORMAL,
                    (1, 2) | (0, 3) => EXTROVERT,
                    _ => EMPTY,
                }
            });
        });
    }
}
