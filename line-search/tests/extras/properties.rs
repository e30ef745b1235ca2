//! Laws that hold for every list.

use std::collections::VecDeque;

use line_search::assignment::List;
use line_search::{Matching, Searcher, all_completions};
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
        prop_assert_eq!(list.into_iter().collect::<VecDeque<_>>(), model);
    }
}

proptest! {
    /// A new searcher walks, and one that has been asked often has its index or its keys.
    #[test]
    fn index_equals_the_walk(
        lines in prop::collection::vec(" ?(a|A|é|e\u{301}|É|ß|SS)? ?", 0..30),
        exact: bool, ignore_case: bool, contains: bool,
    ) {
        let list = List::from_iter(lines.clone());
        let matching = Matching { exact, ignore_case, contains };
        let mut indexed = Searcher::new(&list, matching);
        for _ in 0..10 {
            indexed.first("warm up");
        }
        for (number, query) in lines.iter().enumerate() {
            let walked = Searcher::new(&list, matching).all(query);
            prop_assert!(walked.contains(&number));
            prop_assert_eq!(indexed.first(query), walked.first().copied());
            prop_assert_eq!(indexed.all(query), walked);
        }
    }
}

#[test]
fn completions_are_sorted_and_mind_a_typed_space() {
    let lines = ["go b", "gone", " go a ", "go b"].map(String::from);
    let list = List::from_iter(lines);
    assert_eq!(
        all_completions(&list, Matching::default(), " go "),
        ["go a", "go b"]
    );
}
