//! The graded tests: one module for each step.
//!
//! The `expect_` functions are in `common/mod.rs`. `safely` stops a test that would never end.
//! A list in a `ManuallyDrop` is never freed, so that only the last step needs your `drop`.

mod common;

use std::mem::ManuallyDrop;

use common::*;
use graded::{calling, expect, safely};
use line_search::assignment::List;

mod push_and_pop {
    use super::*;

    #[test]
    fn default_list_takes_a_value_and_gives_it_back() {
        safely(|| {
            calling("push_front(7) and pop_front on default()");
            let mut list = ManuallyDrop::new(List::default());
            list.push_front(7);
            expect("the value popped", list.pop_front(), Some(7));
        });
    }

    #[test]
    fn last_in_is_first_out() {
        safely(|| {
            calling(r#"push_front with "one", "two" and "three", and then pop_front"#);
            let mut list = ManuallyDrop::new(List::new());
            for word in ["one", "two", "three"] {
                list.push_front(word.to_owned());
            }
            for word in ["three", "two", "one"] {
                let popped = list.pop_front();
                expect("the next value popped", popped.as_deref(), Some(word));
            }
        });
    }

    #[test]
    fn empty_list_pops_nothing_and_can_be_filled_again() {
        safely(|| {
            let mut list = ManuallyDrop::new(List::new());
            for value in [1, 2] {
                calling(format!(
                    "pop_front on an empty list, then push_front({value}) and pop_front"
                ));
                expect("the first pop", list.pop_front(), None);
                list.push_front(value);
                expect("the second pop", list.pop_front(), Some(value));
            }
        });
    }
}

mod len {
    use super::*;

    #[test]
    fn follows_pushes_and_pops() {
        safely(|| {
            let mut list = list(&[1, 2, 3]);
            for (pops, len) in [3, 2, 1, 0, 0].into_iter().enumerate() {
                calling(format!("len and is_empty on [1, 2, 3] after {pops} pops"));
                expect_len(&list, len);
                pop_if_any(&mut list);
            }
        });
    }

    #[test]
    fn takes_constant_time() {
        safely(|| expect_len_in_constant_time(LONG));
    }
}

mod iter {
    use super::*;

    #[test]
    fn lends_each_value_in_order() {
        safely(|| expect_iter(&[1, 2, 3]));
    }

    #[test]
    fn works_on_the_shortest_lists() {
        safely(|| {
            expect_iter(&[]);
            expect_iter(&[7]);
        });
    }
}

mod iter_mut {
    use super::*;

    #[test]
    fn changes_each_value_in_order() {
        safely(|| expect_iter_mut(&[1, 2, 3]));
    }

    #[test]
    fn works_on_the_shortest_lists() {
        safely(|| {
            expect_iter_mut(&[]);
            expect_iter_mut(&[7]);
        });
    }
}

mod into_iter {
    use super::*;

    #[test]
    fn gives_each_value_in_order() {
        safely(|| {
            expect_into_iter(&[1, 2, 3]);
            expect_into_iter(&[]);
        });
    }
}

mod position {
    use super::*;

    #[test]
    fn counts_from_zero_and_the_first_match_wins() {
        safely(|| {
            expect_position(&[5, 6, 6, 7], 5, Some(0));
            expect_position(&[5, 6, 6, 7], 6, Some(1));
            expect_position(&[5, 6, 6, 7], 7, Some(3));
        });
    }

    #[test]
    fn is_some_only_if_there_is_a_match() {
        safely(|| {
            expect_position(&[1, 2], 2, Some(1));
            expect_position(&[1, 2], 3, None);
            expect_position(&[], 3, None);
        });
    }

    #[test]
    fn reaches_the_end_of_a_long_list() {
        safely(|| expect_position(&long_values(), LONG - 1, Some(LONG - 1)));
    }
}

mod reverse {
    use super::*;

    #[test]
    fn turns_the_order_around() {
        safely(|| {
            expect_reverse(&[1, 2, 3, 4, 5], expect_list);
            expect_reverse(&[1, 2], expect_list);
        });
    }

    #[test]
    fn keeps_the_length_of_even_the_shortest_lists() {
        safely(|| {
            for values in [&[1, 2, 3][..], &[1], &[]] {
                expect_reverse(values, expect_list_and_len);
            }
        });
    }

    #[test]
    fn works_on_a_long_list() {
        safely(|| expect_reverse(&long_values(), expect_list));
    }
}

mod from_iter {
    use super::*;

    #[test]
    fn keeps_the_order() {
        safely(|| expect_from_iter(&[1, 2, 3, 4], expect_list));
    }

    #[test]
    fn counts_the_values_of_even_the_shortest_lists() {
        safely(|| {
            for values in [&[1, 2, 3][..], &[1], &[]] {
                expect_from_iter(values, expect_list_and_len);
            }
        });
    }

    #[test]
    fn builds_a_long_list_in_linear_time() {
        safely(|| expect_from_iter(&long_values(), expect_list));
    }
}

mod clone {
    use super::*;

    #[test]
    fn copy_has_its_own_nodes_and_the_same_length() {
        safely(|| expect_clone(&[1, 2, 3], expect_list_and_len));
    }

    #[test]
    fn works_on_a_long_list() {
        safely(|| expect_clone(&long_values(), expect_list));
    }
}

mod eq {
    use super::*;

    #[test]
    fn needs_the_same_values_in_the_same_order() {
        safely(|| {
            let samples: [&[usize]; 5] = [&[], &[1], &[1, 2], &[2, 1], &[1, 3]];
            for a in samples {
                for b in samples {
                    expect_eq(a, b);
                }
            }
        });
    }

    #[test]
    fn works_on_long_lists() {
        safely(|| {
            let values = long_values();
            expect_eq(&values, &values);
            expect_eq(&values, &[1]);
        });
    }
}

mod debug {
    use super::*;

    #[test]
    fn looks_like_a_slice() {
        safely(|| {
            expect_debug(&["a", "b"]);
            expect_debug::<u8>(&[]);
        });
    }

    #[test]
    fn has_one_space_after_each_comma() {
        safely(|| expect("the text", debug_text(&[1, 2, 3]), "[1, 2, 3]"));
    }

    #[test]
    fn works_on_a_long_list() {
        safely(|| expect_debug(&long_values()));
    }
}

mod drop {
    use super::*;

    #[test]
    fn frees_every_node_of_a_long_list() {
        safely(|| expect_drop(LONG, 0));
    }

    #[test]
    fn frees_what_an_iterator_has_not_given_away() {
        safely(|| expect_drop_of_iterator(LONG, 1));
    }
}
