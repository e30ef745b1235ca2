//! The graded tests: one module for each step. Boards are drawn with `/` between the rows, and
//! with 0 for the gap.
//!
//! The `expect_` functions are in `common/mod.rs`. `safely` stops a test that would never end.
//! No test can be passed by a function that always gives the same answer, so a test of a refusal
//! also has a case that works.

mod common;

use common::*;
use graded::{fail, grid, safely};
use sliding_puzzle::Direction::{Down, Left, Right, Up};
use sliding_puzzle::Random;
use sliding_puzzle::assignment::{PuzzleError, Tile};

const BAD_SIZES: [(usize, usize); 6] = [
    (0, 0),
    (1, 5),
    (5, 1),
    (101, 2),
    (2, 101),
    (usize::MAX, usize::MAX),
];

mod solved {
    use super::*;

    #[test]
    fn has_tiles_in_order_and_the_gap_last() {
        safely(|| expect_solved(3, 3, "1 2 3/4 5 6/7 8 0"));
    }

    #[test]
    fn need_not_be_square() {
        safely(|| expect_solved(3, 4, "1 2 3 4/5 6 7 8/9 10 11 0"));
    }

    #[test]
    fn takes_sides_from_2_to_100() {
        safely(|| {
            expect_solved(2, 2, "1 2/3 0");
            expect_solved(100, 100, &drawing_of(&goal(100, 100), 100));
            for (rows, cols) in BAD_SIZES {
                expect_no_goal(rows, cols);
            }
        });
    }
}

mod from_rows {
    use super::*;

    #[test]
    fn keeps_the_tiles_solvable_or_not() {
        safely(|| {
            expect_accepted("1 2 3/4 5 6/7 8 0");
            expect_accepted("2 1 3/4 5 6/7 8 0");
            expect_accepted("11 10 9 8/7 6 5 4/3 2 1 0");
        });
    }

    #[test]
    fn finds_the_gap() {
        safely(|| {
            expect_accepted("1 2 0/4 5 3/7 8 6");
            expect_accepted("1 2 3/4 5 6/7 8 9/0 10 11");
        });
    }

    #[test]
    fn takes_good_sizes_and_refuses_bad_ones() {
        safely(|| {
            expect_accepted(&drawing_of(&goal(2, 100), 100));
            expect_accepted(&drawing_of(&goal(100, 2), 2));
            for drawing in ["", "1 2 0", "1/2/0"] {
                expect_refused(drawing, PuzzleError::Size);
            }
            expect_refused(&drawing_of(&goal(101, 2), 2), PuzzleError::Size);
            expect_refused(&drawing_of(&goal(2, 101), 101), PuzzleError::Size);
        });
    }

    #[test]
    fn takes_even_rows_and_refuses_ragged_ones() {
        safely(|| {
            expect_accepted("1 2 3/4 5 6/7 8 0");
            expect_refused("1 2 3/4 5 6/7 0", PuzzleError::Ragged(2));
            expect_refused("1 2 3/4 5 6/7 8 9 0", PuzzleError::Ragged(2));
        });
    }

    #[test]
    fn takes_each_tile_once_and_refuses_anything_else() {
        safely(|| {
            expect_accepted("1 2 3/4 5 6/7 8 0");
            expect_refused("1 2 3/4 5 6/7 9 0", PuzzleError::Stray(9));
            expect_refused("1 3 3/4 5 6/7 8 0", PuzzleError::Duplicate(3));
            expect_refused("1 0 3/4 5 6/7 8 0", PuzzleError::Duplicate(0));
        });
    }
}

mod display {
    use super::*;

    #[test]
    fn has_tabs_between_squares_and_nothing_for_the_gap() {
        safely(|| expect_display("4 0 2/5 1 3/7 8 6", "4\t\t2\n5\t1\t3\n7\t8\t6\n"));
    }

    #[test]
    fn numbers_of_any_length_get_no_padding() {
        safely(|| {
            let text = "1\t2\t3\t4\n5\t\t6\t7\n8\t9\t10\t11\n";
            expect_display("1 2 3 4/5 0 6 7/8 9 10 11", text);
        });
    }

    #[test]
    fn gap_at_either_end_keeps_its_tab_and_each_line_ends_with_a_newline() {
        safely(|| {
            expect_exact_display("3 1 2/0 4 5/6 7 8", "3\t1\t2\n\t4\t5\n6\t7\t8\n");
            expect_exact_display("1 2 0/3 4 5/6 7 8", "1\t2\t\n3\t4\t5\n6\t7\t8\n");
        });
    }
}

mod slide {
    use super::*;

    #[test]
    fn up_and_down_name_the_direction_in_which_the_tile_goes() {
        safely(|| {
            expect_slides("1 2 3/4 0 5/6 7 8", &[(Up, "1 2 3/4 7 5/6 0 8")]);
            expect_slides("1 2 3/4 0 5/6 7 8", &[(Down, "1 0 3/4 2 5/6 7 8")]);
        });
    }

    #[test]
    fn left_and_right_name_the_direction_in_which_the_tile_goes() {
        safely(|| {
            expect_slides("1 2 3/4 0 5/6 7 8", &[(Left, "1 2 3/4 5 0/6 7 8")]);
            expect_slides("1 2 3/4 0 5/6 7 8", &[(Right, "1 2 3/0 4 5/6 7 8")]);
        });
    }

    #[test]
    fn no_tile_comes_from_above_or_below_the_board() {
        safely(|| {
            let gap_on_top = "1 0 3/4 2 5/6 7 8";
            let gap_in_middle = "1 2 3/4 0 5/6 7 8";
            let gap_below = "1 2 3/4 7 5/6 0 8";
            expect_moves(gap_in_middle, &[(Up, gap_below), (Up, gap_below)]);
            expect_moves(gap_in_middle, &[(Down, gap_on_top), (Down, gap_on_top)]);
        });
    }

    #[test]
    fn no_tile_wraps_around_the_end_of_a_row() {
        safely(|| {
            let gap_on_left = "1 2 3/0 4 5/6 7 8";
            let gap_in_middle = "1 2 3/4 0 5/6 7 8";
            let gap_on_right = "1 2 3/4 5 0/6 7 8";
            expect_moves(gap_in_middle, &[(Left, gap_on_right), (Left, gap_on_right)]);
            expect_moves(gap_in_middle, &[(Right, gap_on_left), (Right, gap_on_left)]);
        });
    }

    #[test]
    fn works_on_rectangles() {
        safely(|| {
            expect_moves("1 2/3 0/4 5", &[(Up, "1 2/3 5/4 0")]);
            expect_moves(
                "1 2 0 3/4 5 6 7/8 9 10 11",
                &[(Left, "1 2 3 0/4 5 6 7/8 9 10 11")],
            );
        });
    }

    #[test]
    fn seven_moves_reach_the_goal() {
        safely(|| {
            let moves = [
                (Up, "4 1 2/5 0 3/7 8 6"),
                (Right, "4 1 2/0 5 3/7 8 6"),
                (Down, "0 1 2/4 5 3/7 8 6"),
                (Left, "1 0 2/4 5 3/7 8 6"),
                (Left, "1 2 0/4 5 3/7 8 6"),
                (Up, "1 2 3/4 5 0/7 8 6"),
                (Up, "1 2 3/4 5 6/7 8 0"),
            ];
            expect_slides("4 0 2/5 1 3/7 8 6", &moves);
        });
    }
}

mod is_solved {
    use super::*;

    #[test]
    fn tiles_must_be_in_reading_order() {
        safely(|| {
            expect_is_solved("1 2 3/4 5 0", true);
            expect_is_solved("1 2 3/4 5 6/7 8 9/10 11 0", true);
            for drawing in ["2 1/3 0", "1 2 3/5 4 0", "1 3 5/2 4 0", "1 2 3/4 5 6/8 7 0"] {
                expect_is_solved(drawing, false);
            }
        });
    }

    #[test]
    fn gap_must_be_last() {
        safely(|| {
            expect_is_solved("1 2 3/4 5 6/7 8 0", true);
            expect_is_solved("0 1 2/3 4 5/6 7 8", false);
            expect_is_solved("1 2 3/4 5 6/7 0 8", false);
        });
    }
}

mod is_solvable {
    use super::*;

    /// Walks away from the goal by random moves. Each board on the way can be solved, and with
    /// tiles 1 and 2 swapped it cannot.
    fn check_boards_along_a_walk(rows: usize, cols: usize, boards: usize) {
        let mut random = Random::new(1);
        let mut tiles = goal(rows, cols);
        for _ in 0..boards {
            expect_is_solvable(&drawing_of(&tiles, cols), true);
            expect_is_solvable(&drawing_of(&with_1_and_2_swapped(&tiles), cols), false);
            wander(&mut tiles, cols, &mut random);
        }
    }

    fn with_1_and_2_swapped(tiles: &[Tile]) -> Vec<Tile> {
        let swap = |&tile| match tile {
            1 => 2,
            2 => 1,
            other => other,
        };
        tiles.iter().map(swap).collect()
    }

    /// Makes some random moves. A square's number is its place in reading order.
    fn wander(tiles: &mut [Tile], cols: usize, random: &mut Random) {
        let mut gap = tiles.iter().position(|&tile| tile == 0).unwrap();
        for _ in 0..=tiles.len() {
            let step = if random.below(2) == 0 { 1 } else { cols };
            let is_forward = random.chance(0.5);
            let next = if is_forward {
                gap + step
            } else {
                gap.wrapping_sub(step)
            };
            let is_in_line = next / cols == gap / cols || next % cols == gap % cols;
            if next < tiles.len() && is_in_line {
                tiles.swap(gap, next);
                gap = next;
            }
        }
    }

    #[test]
    fn odd_widths() {
        safely(|| {
            check_boards_along_a_walk(3, 3, 100);
            check_boards_along_a_walk(5, 5, 100);
        });
    }

    #[test]
    fn even_widths() {
        safely(|| {
            check_boards_along_a_walk(2, 2, 100);
            check_boards_along_a_walk(4, 4, 100);
        });
    }

    #[test]
    fn rectangles() {
        safely(|| {
            for (rows, cols) in [(2, 3), (3, 2), (3, 4), (4, 3), (2, 6)] {
                check_boards_along_a_walk(rows, cols, 100);
            }
        });
    }

    #[test]
    fn large_boards() {
        safely(|| check_boards_along_a_walk(40, 40, 2));
    }

    #[test]
    fn large_board_that_is_far_out_of_order() {
        safely(|| {
            // The gap stays in its corner, and it takes 799 swaps to reverse the 1,599 tiles.
            let mut tiles = goal(40, 40);
            tiles[..1599].reverse();
            expect_is_solvable(&drawing_of(&tiles, 40), false);
            expect_is_solvable(&drawing_of(&with_1_and_2_swapped(&tiles), 40), true);
        });
    }
}

mod shuffled {
    use std::collections::BTreeMap;

    use super::*;

    /// On a 2x2 the gap can only go around, and these are its stops after the goal.
    const SOLVABLE_2X2: [&str; 11] = [
        "1 2/0 3", "0 2/1 3", "2 0/1 3", "2 3/1 0", "2 3/0 1", "0 3/2 1", "3 0/2 1", "3 1/2 0",
        "3 1/0 2", "0 1/3 2", "1 0/3 2",
    ];

    #[test]
    fn holds_each_tile_once_and_knows_its_gap() {
        safely(|| {
            deals(5, 3, 5, 1);
            deals(5, 4, 3, 1);
        });
    }

    #[test]
    fn can_be_solved_and_is_not_yet() {
        safely(|| {
            deals(1, 3, 3, 1);
            for deal in deals_if_accepted(500, 2, 2, 1) {
                expect_fair(&deal, SOLVABLE_2X2.contains(&draw(&deal).as_str()));
            }
        });
    }

    #[test]
    fn favors_no_board() {
        safely(|| {
            let mut counts: BTreeMap<String, usize> = BTreeMap::new();
            deals(1, 3, 3, 1);
            for deal in deals_if_accepted(11_000, 2, 2, 1) {
                *counts.entry(draw(&deal)).or_default() += 1;
            }
            for (drawing, count) in counts {
                if !(830..1170).contains(&count) {
                    fail(format!(
                        "In 11,000 deals, each of the 11 boards should come about 1,000 times.\n\
                         This one came {count} times:{}",
                        grid(&drawing)
                    ));
                }
            }
        });
    }

    #[test]
    fn mixes_a_large_board_well() {
        safely(|| expect_well_mixed(30, 1));
    }

    #[test]
    fn depends_on_the_generator_alone() {
        safely(|| {
            let drawing = |seed| draw(&deals(1, 5, 5, seed)[0]);
            if drawing(1) != drawing(1) {
                fail("One seed gave two different boards.");
            }
            if drawing(1) == drawing(2) {
                fail("Two seeds gave the same board.");
            }
        });
    }

    #[test]
    fn takes_good_sizes_and_refuses_bad_ones() {
        safely(|| {
            deals(1, 2, 100, 1);
            for (rows, cols) in BAD_SIZES {
                expect_no_deal(rows, cols);
            }
        });
    }
}
