//! The graded tests: one module for each step. Boards are drawn with `/` between the rows.
//!
//! The `expect_` functions are in `common/mod.rs`. `safely` stops a test that would never end.
//! No test can be passed by a function that always gives the same answer, so a test of a refusal
//! also has a case that works.

mod common;

use balloon_pop::Random;
use balloon_pop::assignment::{BoardError, Color, Square};
use common::*;
use graded::{calling, expect, fail, grid, relying_on, safely};

mod from_symbols {
    use super::*;

    #[test]
    fn has_the_size_of_the_matrix() {
        safely(|| {
            expect_size("^^+/=.o");
            expect_size(&filled(30, 3, "*"));
            expect_size(&filled(20, 20, "@"));
        });
    }

    #[test]
    fn takes_good_sizes_and_refuses_bad_ones() {
        safely(|| {
            for (rows, cols) in [(1, 1), (2, 40), (40, 2), (40, 40)] {
                expect_size(&filled(rows, cols, "^"));
            }
            expect_refused(&[], BoardError::Size);
            expect_refused(&["", ""], BoardError::Size);
            expect_refused(&["^"; 41], BoardError::Size);
            expect_refused(&[&"^".repeat(41)], BoardError::Size);
        });
    }

    #[test]
    fn takes_even_rows_and_refuses_ragged_ones() {
        safely(|| {
            expect_size("^^^/===/+++");
            expect_refused(&["^^", "==", "+"], BoardError::Ragged(2));
            expect_refused(&["^^", "==", "+++"], BoardError::Ragged(2));
            expect_refused(&["^^", "=", "+++"], BoardError::Ragged(1));
        });
    }

    #[test]
    fn takes_known_symbols_and_refuses_others() {
        safely(|| {
            expect_size("^=o/+*@/...");
            expect_refused(&["^^^", "==x"], BoardError::Symbol('x', at(1, 2)));
        });
    }
}

mod balloon {
    use super::*;

    #[test]
    fn gives_the_color_or_air() {
        safely(|| {
            expect_balloon("^=o/+.*", at(0, 2), Square::Balloon(Color::Green));
            expect_balloon("^=o/+.*", at(1, 0), Square::Balloon(Color::Yellow));
            expect_balloon("^=o/+.*", at(1, 1), Square::Air);
        });
    }

    #[test]
    fn tells_air_from_off_the_board() {
        safely(|| {
            expect_balloon("^=o/+..", at(1, 2), Square::Air);
            for position in [at(0, 3), at(2, 0), at(usize::MAX, usize::MAX)] {
                expect_balloon("^=o/+..", position, Square::OffBoard);
            }
        });
    }

    #[test]
    fn new_board_is_taken_as_it_is() {
        safely(|| expect_each_square(".=o/+.*/@^."));
    }
}

mod display {
    use super::*;

    #[test]
    fn draws_frame_symbols_and_numbers() {
        safely(|| {
            let picture = concat!(
                "    +---------+\n",
                "  0 | ^ ^ + + |\n",
                "  1 | = . + o |\n",
                "    +---------+\n",
                "      0 0 0 0\n",
                "      0 1 2 3\n",
            );
            expect_display("^^++/=.+o", picture);
        });
    }

    #[test]
    fn numbers_past_nine_line_up() {
        safely(|| {
            let picture = concat!(
                "    +-------------------------+\n",
                "  0 | * * * * * * * * * * * * |\n",
                "  1 | * * * * * * * * * * * * |\n",
                "  2 | * * * * * * * * * * * * |\n",
                "  3 | * * * * * * * * * * * * |\n",
                "  4 | * * * * * * * * * * * * |\n",
                "  5 | * * * * * * * * * * * * |\n",
                "  6 | * * * * * * * * * * * * |\n",
                "  7 | * * * * * * * * * * * * |\n",
                "  8 | * * * * * * * * * * * * |\n",
                "  9 | * * * * * * * * * * * * |\n",
                " 10 | * * * * * * * * * * * * |\n",
                "    +-------------------------+\n",
                "      0 0 0 0 0 0 0 0 0 0 1 1\n",
                "      0 1 2 3 4 5 6 7 8 9 0 1\n",
            );
            expect_display(&filled(11, 12, "*"), picture);
        });
    }

    #[test]
    fn every_line_ends_with_a_newline_and_none_with_a_space() {
        safely(|| expect_line_ends("^^++/=.+o"));
    }
}

mod random {
    use super::*;

    #[test]
    fn has_the_size_asked_for() {
        safely(|| {
            for (rows, cols) in [(3, 7), (30, 2), (20, 20)] {
                deal(rows, cols, 4, &mut Random::new(1));
            }
        });
    }

    #[test]
    fn uses_all_of_the_first_colors() {
        safely(|| {
            for colors in 2..=6 {
                let drawing = deal(30, 20, colors, &mut Random::new(1));
                let seen: String = "^=o+*@".chars().filter(|&c| drawing.contains(c)).collect();
                expect("the symbols that it uses", seen, &"^=o+*@"[..colors]);
            }
        });
    }

    #[test]
    fn depends_on_the_generator_alone() {
        safely(|| {
            let drawing = |seed| deal(8, 8, 4, &mut Random::new(seed));
            if drawing(1) != drawing(1) {
                fail("One seed gave two different boards.");
            }
            if drawing(1) == drawing(2) {
                fail("Two seeds gave the same board.");
            }
            let random = &mut Random::new(1);
            if deal(8, 8, 4, random) == deal(8, 8, 4, random) {
                fail("One generator gave the same board twice in a row.");
            }
        });
    }

    #[test]
    fn takes_good_arguments_and_refuses_bad_ones() {
        safely(|| {
            for (rows, cols) in [(1, 1), (40, 2), (2, 40)] {
                deal(rows, cols, 4, &mut Random::new(1));
            }
            for (rows, cols) in [(0, 5), (5, 0), (41, 5), (5, 41), (usize::MAX, usize::MAX)] {
                expect_no_deal(rows, cols, 4, BoardError::Size);
            }
            for colors in [0, 1, 7] {
                expect_no_deal(5, 5, colors, BoardError::Colors);
            }
        });
    }
}

mod pop {
    use super::*;

    #[test]
    fn removes_the_cluster_and_counts_it() {
        safely(|| expect_pop("==+/^^^", at(1, 0), 3, "==+/..."));
    }

    #[test]
    fn follows_the_cluster_in_all_four_directions() {
        safely(|| {
            expect_pop("=^=^/^^=^/=^^^", at(1, 1), 8, "=.=./..=./=...");
            expect_pop("^^^/^=^/^^^", at(2, 2), 8, ".../.=./...");
        });
    }

    #[test]
    fn diagonal_balloons_are_not_joined() {
        safely(|| expect_pop("^=+=/=^^^", at(1, 1), 3, "^=+=/=..."));
    }

    #[test]
    fn cluster_does_not_wrap_around_an_edge() {
        safely(|| expect_pop("=+=^/^^^=", at(1, 0), 3, "=+=^/...="));
    }

    #[test]
    fn nothing_floats() {
        safely(|| expect_pop("^^^/=+=", at(0, 0), 3, ".../=+="));
    }

    #[test]
    fn works_on_a_board_that_is_not_compact() {
        safely(|| expect_pop("^../.../^^^", at(2, 0), 3, "^../.../..."));
    }

    #[test]
    fn pair_pops_and_lone_balloon_does_not() {
        safely(|| {
            expect_pop("^=/++", at(0, 0), 0, "^=/++");
            expect_pop("^=/++", at(1, 0), 2, "^=/..");
        });
    }

    #[test]
    fn pops_at_a_balloon_and_nowhere_else() {
        safely(|| {
            for position in [at(2, 0), at(0, 2), at(3, 0), at(usize::MAX, usize::MAX)] {
                expect_pop("==/^^/..", position, 0, "==/^^/..");
            }
            expect_pop("==/^^/..", at(1, 1), 2, "==/../..");
        });
    }

    #[test]
    fn clone_is_a_board_of_its_own() {
        safely(|| expect_pop_of_a_copy("==+/^^^", at(1, 0), "==+/..."));
    }

    #[test]
    fn largest_cluster_pops_whole() {
        safely(|| {
            expect_pop(&filled(30, 30, "o"), at(20, 20), 900, &filled(30, 30, "."));
            expect_pop(&filled(40, 40, "o"), at(20, 20), 1600, &filled(40, 40, "."));
        });
    }
}

mod score {
    use super::*;

    #[test]
    fn cluster_of_n_scores_n_times_one_less() {
        safely(|| {
            for (rows, cols, points) in [(2, 2, 12), (2, 3, 30), (30, 30, 809_100)] {
                let drawing = filled(rows, cols, "^");
                let mut board = board(&drawing);
                calling(format!("pop, and then score, on{}", grid(&drawing)));
                board.pop(at(0, 0));
                expect("the score", board.score(), points);
            }
        });
    }

    #[test]
    fn starts_at_zero_and_adds_up() {
        safely(|| {
            let drawing = "^^^====+/........";
            let mut board = board(drawing);
            calling(format!("pop in columns 0, 7 and 3 of{}", grid(drawing)));
            expect("the score at the start", board.score(), 0);
            for (col, score) in [(0, 6), (7, 6), (3, 18)] {
                board.pop(at(0, col));
                let what = format!("the score after column {col}");
                expect(&what, board.score(), score);
            }
        });
    }
}

mod can_pop {
    use super::*;

    #[test]
    fn finds_a_pair_wherever_there_is_one() {
        safely(|| {
            for drawing in ["^^", "^/^", "^=o/=++", "^=o/=^o", "../^^"] {
                expect_can_pop(drawing, true);
            }
            expect_can_pop("^=o/=+*", false);
        });
    }

    #[test]
    fn only_balloons_that_touch_are_a_pair() {
        safely(|| {
            for drawing in ["^", "^=/=^", "=^/^+", "^.^", "^/./^", "^.^/.^."] {
                expect_can_pop(drawing, false);
            }
            expect_can_pop("^^./...", true);
        });
    }

    #[test]
    fn tells_two_balloons_from_two_squares_of_air() {
        safely(|| {
            expect_can_pop("^./..", false);
            expect_can_pop("^^/..", true);
        });
    }
}

mod is_compact {
    use super::*;

    #[test]
    fn only_air_above_a_balloon_counts() {
        safely(|| {
            for drawing in ["^/.", "^", ".", "^=/+o", "^.=/+../..."] {
                expect_is_compact(drawing, true);
            }
            expect_is_compact("./^", false);
            expect_is_compact("../^.", false);
        });
    }

    #[test]
    fn air_is_found_in_any_row_and_column() {
        safely(|| {
            expect_is_compact("^/././=", false);
            expect_is_compact("^=/+./o^", false);
            expect_is_compact("^=/+^/o.", true);
        });
    }
}

mod float_one_step {
    use super::*;

    #[test]
    fn stack_of_balloons_rises_together() {
        safely(|| expect_float("../+./=./+.", "+./=./+./.."));
    }

    #[test]
    fn balloons_rise_only_one_row() {
        safely(|| {
            expect_float("+./../../=.", "+./../=./..");
            expect_float("../^./../=.", "^./../=./..");
        });
    }

    #[test]
    fn each_column_rises_on_its_own() {
        safely(|| expect_float(".^.o/=..+/+*..", "=^.o/+*.+/...."));
    }

    #[test]
    fn rise_ends_when_the_board_is_compact() {
        safely(|| {
            expect_float("^../+.=", "^.=/+..");
            expect_float("^.=/+..", "^.=/+..");
        });
    }
}

mod undo {
    use super::*;

    #[test]
    fn there_is_nothing_to_undo_until_a_pop() {
        safely(|| {
            let mut board = board("^^/^^");
            calling(format!("undo, pop and undo on{}", grid("^^/^^")));
            expect_nothing_to_undo(&mut board);
            expect_board("the board after that", &board, "^^/^^");
            board.pop(at(0, 0));
            expect_undo(&mut board, "^^/^^");
        });
    }

    #[test]
    fn goes_back_pop_by_pop_to_the_start() {
        safely(|| {
            let mut board = board("^=+/^=+/^=+");
            let story = "pop in columns 0, 1 and 2, then undo four times, on";
            calling(format!("{story}{}", grid("^=+/^=+/^=+")));
            for col in [0, 1, 2] {
                board.pop(at(0, col));
            }
            expect_undo(&mut board, "..+/..+/..+");
            expect_undo(&mut board, ".=+/.=+/.=+");
            expect_undo(&mut board, "^=+/^=+/^=+");
            expect_nothing_to_undo(&mut board);
        });
    }

    #[test]
    fn restores_the_score() {
        safely(|| {
            let mut board = board("^===/^===");
            let story = "pop in columns 0 and 2, then undo, on";
            calling(format!("{story}{}", grid("^===/^===")));
            board.pop(at(0, 0));
            let score_after_one_pop = board.score();
            board.pop(at(0, 2));
            expect_undo(&mut board, ".===/.===");
            expect("the score after it", board.score(), score_after_one_pop);
        });
    }

    #[test]
    fn takes_back_the_rise_with_the_pop() {
        safely(|| {
            let mut board = board("^^^/===/+o+");
            let story = "pop at the top left, float_one_step and undo on";
            calling(format!("{story}{}", grid("^^^/===/+o+")));
            board.pop(at(0, 0));
            relying_on("float_one_step", || board.float_one_step());
            expect_undo(&mut board, "^^^/===/+o+");
            expect_nothing_to_undo(&mut board);
        });
    }

    #[test]
    fn failed_pops_leave_nothing_to_undo() {
        safely(|| {
            let mut board = board("^^=/^..");
            let story = "pop in columns 0, 0, 2 and 9, then undo twice, on";
            calling(format!("{story}{}", grid("^^=/^..")));
            for col in [0, 0, 2, 9] {
                board.pop(at(0, col));
            }
            expect_undo(&mut board, "^^=/^..");
            expect_nothing_to_undo(&mut board);
        });
    }

    #[test]
    fn saved_copy_does_not_hold_the_earlier_ones() {
        safely(|| {
            let stripes = ["^="; 18].concat();
            let mut board = board(&[stripes.as_str(); 3].join("/"));
            calling(
                "pop 36 times, and then undo. A clone of the whole Board has the history\n\
                 in it too, so if pop saves one, the memory doubles with each pop. Save only\n\
                 the balloons and the score.",
            );
            for col in 0..stripes.len() {
                board.pop(at(0, col));
            }
            let last_stripe = ".".repeat(stripes.len() - 1) + "=";
            expect_undo(&mut board, &[last_stripe.as_str(); 3].join("/"));
        });
    }
}
