//! The hidden tests: many seeded lists, each compared with a `Vec`. No starter has this file.

mod common;

use std::mem::ManuallyDrop;

use common::*;
use graded::{calling, expect, safely};
use line_search::assignment::List;
use shared::Random;

/// Lists of many lengths, with values that repeat. Short ones come first, so that the first failure
/// is easy to read.
fn samples(seed: u64) -> Vec<Vec<usize>> {
    let mut random = Random::new(seed);
    let mut samples = Vec::new();
    for longest in [4, 20, 1000] {
        for _ in 0..20 {
            let len = random.below(longest + 1);
            samples.push((0..len).map(|_| random.below(longest)).collect());
        }
    }
    samples
}

fn check_samples(seed: u64, check: fn(&[usize])) {
    for values in samples(seed) {
        check(&values);
    }
}

/// Pushes and pops at random, on the list and on a `Vec`, and calls `check` after each. It never
/// pops from an empty list.
fn push_and_pop_at_random(seed: u64, check: fn(&List<usize>, usize)) {
    let mut random = Random::new(seed);
    let mut list = list(&[]);
    let mut stack = Vec::new();
    for _ in 0..2000 {
        let before: Vec<usize> = stack.iter().rev().copied().collect();
        if stack.is_empty() || random.chance(0.52) {
            let value = random.below(100);
            calling(format!("push_front({value}) on {}", show(&before)));
            list.push_front(value);
            stack.push(value);
        } else {
            calling(format!("pop_front on {}", show(&before)));
            expect("the value", list.pop_front(), stack.pop());
        }
        check(&list, stack.len());
    }
}

mod push_and_pop {
    use super::*;

    #[test]
    fn mixed_pushes_and_pops() {
        safely(|| push_and_pop_at_random(1, |_, _| {}));
    }

    #[test]
    fn pops_end_with_the_values() {
        safely(|| {
            check_samples(13, |values| {
                let mut list = list(values);
                calling(format!("pop_front again and again on {}", show(values)));
                expect_gives(std::iter::from_fn(|| list.pop_front()), values);
            });
            calling("pop_front on default()");
            let mut list = ManuallyDrop::new(List::<usize>::default());
            expect("the value", list.pop_front(), None);
        });
    }

    #[test]
    fn take_constant_time() {
        safely(|| {
            let values = long_values();
            let mut list = list(&values);
            calling(format!("pop_front again and again on {}", show(&values)));
            let popped = std::iter::from_fn(|| list.pop_front());
            expect_gives(popped.take(LONG), &values);
        });
    }
}

mod len {
    use super::*;

    #[test]
    fn follows_mixed_pushes_and_pops() {
        safely(|| push_and_pop_at_random(2, expect_len));
    }

    #[test]
    fn stays_right_and_quick_on_a_longer_list() {
        safely(|| expect_len_in_constant_time(LONG + 1234));
    }
}

mod iter {
    use super::*;

    #[test]
    fn lists_of_many_lengths() {
        safely(|| check_samples(3, expect_iter));
    }

    #[test]
    fn long_list() {
        safely(|| expect_iter(&long_values()));
    }
}

mod iter_mut {
    use super::*;

    #[test]
    fn lists_of_many_lengths() {
        safely(|| check_samples(4, expect_iter_mut));
    }

    #[test]
    fn long_list() {
        safely(|| expect_iter_mut(&long_values()));
    }
}

mod into_iter {
    use super::*;

    #[test]
    fn lists_of_many_lengths() {
        safely(|| check_samples(5, expect_into_iter));
    }

    #[test]
    fn long_list() {
        safely(|| expect_into_iter(&long_values()));
    }
}

mod position {
    use super::*;

    #[test]
    fn lists_of_many_lengths() {
        safely(|| {
            let mut random = Random::new(6);
            for values in samples(6) {
                let wanted = random.below(values.len() + 1);
                let expected = (0..values.len()).find(|&place| values[place] == wanted);
                expect_position(&values, wanted, expected);
            }
        });
    }
}

mod reverse {
    use super::*;

    #[test]
    fn lists_of_many_lengths() {
        safely(|| check_samples(7, |values| expect_reverse(values, expect_list)));
    }

    #[test]
    fn leaves_each_len_right() {
        safely(|| check_samples(17, |values| expect_reverse(values, expect_list_and_len)));
    }
}

mod from_iter {
    use super::*;

    #[test]
    fn lists_of_many_lengths() {
        safely(|| check_samples(8, |values| expect_from_iter(values, expect_list)));
    }

    #[test]
    fn leaves_each_len_right() {
        safely(|| check_samples(18, |values| expect_from_iter(values, expect_list_and_len)));
    }
}

mod clone {
    use super::*;

    #[test]
    fn lists_of_many_lengths() {
        safely(|| check_samples(9, |values| expect_clone(values, expect_list)));
    }

    #[test]
    fn leaves_each_len_right() {
        safely(|| check_samples(19, |values| expect_clone(values, expect_list_and_len)));
    }
}

mod eq {
    use super::*;

    #[test]
    fn one_difference_anywhere_is_enough() {
        safely(|| {
            let mut random = Random::new(10);
            for values in samples(10) {
                expect_eq(&values, &values);
                let mut longer = values.clone();
                longer.push(0);
                expect_eq(&values, &longer);
                expect_eq(&longer, &values);

                let mut changed = longer.clone();
                changed[random.below(longer.len())] += 1;
                expect_eq(&longer, &changed);
            }
            let mut other_end = long_values();
            other_end[LONG - 1] = 0;
            expect_eq(&long_values(), &other_end);
        });
    }
}

mod debug {
    use super::*;

    #[test]
    fn lists_of_many_lengths() {
        safely(|| check_samples(11, expect_debug));
    }
}

mod drop {
    use super::*;

    #[test]
    fn frees_what_is_left_after_some_pops() {
        safely(|| {
            let mut random = Random::new(12);
            for values in samples(12) {
                expect_drop(values.len(), random.below(values.len() + 1));
            }
            expect_drop(LONG, 1000);
        });
    }

    #[test]
    fn frees_the_rest_of_an_iterator_that_is_dropped_halfway() {
        safely(|| {
            expect_drop_of_iterator(3, 0);
            expect_drop_of_iterator(LONG, LONG / 2);
        });
    }
}
