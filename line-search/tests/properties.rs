//! Laws that hold for every list.

use std::collections::VecDeque;

use line_search::assignment::List;
use proptest::prelude::*;

proptest! {
    #[test]
    fn list_acts_like_a_vec_deque(start: Vec<u8>, steps: Vec<(u8, u8)>) {
        let mut list: List<u8> = start.iter().copied().collect();
        let mut model = VecDeque::from(start);
        for (operation, value) in steps {
            match operation % 5 {
                0 => {
                    list.push_front(value);
                    model.push_front(value);
                }
                1 => prop_assert_eq!(list.pop_front(), model.pop_front()),
                2 => {
                    list.reverse();
                    model.make_contiguous().reverse();
                }
                3 => list.iter_mut().chain(&mut model).for_each(|item| *item ^= value),
                _ => {
                    let expected = model.iter().position(|&item| item > value);
                    prop_assert_eq!(list.position(|&item| item > value), expected);
                }
            }
            prop_assert_eq!(list.len(), model.len());
        }
        prop_assert_eq!(VecDeque::from_iter(list), model);
    }
}
