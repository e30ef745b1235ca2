//! What the graded tests have in common. They build a list with `push_front`, and read it with
//! `pop_front`.

use std::fmt::Debug;
use std::hint::black_box;
use std::mem::ManuallyDrop;
use std::rc::Rc;

use graded::{calling, expect, if_it_works, relying_on, wrong};
use line_search::assignment::List;

/// Far more nodes than the stack has room for calls, and too many for quadratic time.
pub const LONG: usize = 500_000;

/// The numbers from 0 up to `LONG`.
pub fn long_values() -> Vec<usize> {
    (0..LONG).collect()
}

/// `[1, 2, 3]`, or for a long list only its start and its length.
pub fn show<T: Debug>(values: &[T]) -> String {
    if values.len() <= 20 {
        format!("{values:?}")
    } else {
        let start = format!("{:?}, {:?}, {:?}", values[0], values[1], values[2]);
        format!("[{start}, ... {} values]", values.len())
    }
}

/// The list is never dropped, so that only the tests of `drop` need that function.
pub fn list<T: Clone + Debug>(values: &[T]) -> ManuallyDrop<List<T>> {
    calling(format!("push_front, to build the list {}", show(values)));
    relying_on("push_and_pop", || {
        let mut list = ManuallyDrop::new(List::new());
        for value in values.iter().rev() {
            list.push_front(value.clone());
        }
        list
    })
}

pub fn expect_values<T: PartialEq + Debug>(what: &str, got: &[T], expected: &[T]) {
    if got == expected {
        return;
    }
    if show(got) != show(expected) {
        wrong(what, &show(got), &show(expected));
    }
    let place = (0..got.len()).find(|&place| got[place] != expected[place]);
    let place = place.expect("the two have one length, so some value differs");
    expect(
        &format!("{what}, at place {place}"),
        &got[place],
        &expected[place],
    );
}

/// Takes the values of an iterator, but only one more than `expected` has: it might never end.
pub fn expect_gives<T: PartialEq + Debug>(values: impl Iterator<Item = T>, expected: &[T]) {
    let got: Vec<T> = values.take(expected.len() + 1).collect();
    expect_values("the values that it gives", &got, expected);
}

/// Pops from a list that may be empty. If that panics, the mistake is in the step `push_and_pop`.
pub fn pop_if_any(list: &mut List<usize>) -> Option<usize> {
    if_it_works(|| list.pop_front()).flatten()
}

/// Checks the values of a list that some operation has made or changed, and so empties it.
pub fn expect_list(what: &str, list: &mut List<usize>, expected: &[usize]) {
    let mut got = Vec::new();
    for _ in expected {
        got.extend(list.pop_front());
    }
    got.extend(pop_if_any(list));
    expect_values(what, &got, expected);
}

/// Checks the `len` of such a list too, but only if `len` is right for the same values pushed one
/// by one. Otherwise the mistake is in another step.
pub fn expect_list_and_len(what: &str, list: &mut List<usize>, expected: &[usize]) {
    let mut pushed = ManuallyDrop::new(List::new());
    for value in expected {
        pushed.push_front(value);
    }
    if if_it_works(|| pushed.len()) == Some(expected.len()) {
        expect(&format!("len() of {what}"), list.len(), expected.len());
    }
    expect_list(what, list, expected);
}

/// One of the two checks above.
pub type ListCheck = fn(&str, &mut List<usize>, &[usize]);

pub fn expect_len(list: &List<usize>, expected: usize) {
    expect("len()", list.len(), expected);
    expect("is_empty()", list.is_empty(), expected == 0);
}

/// A `len` that walks the list runs out of time here.
pub fn expect_len_in_constant_time(count: usize) {
    let mut list = list(&[]);
    calling(format!(
        "len after each of {count} pushes, in constant time"
    ));
    for value in 0..count {
        expect_len(black_box(&list), value);
        list.push_front(value);
    }
}

pub fn expect_iter(values: &[usize]) {
    let list = list(values);
    calling(format!("iter, and then next, on {}", show(values)));
    expect_gives(list.iter().copied(), values);
    calling(format!("`for value in &list` on {}", show(values)));
    expect_gives((&*list).into_iter().copied(), values);
}

pub fn expect_iter_mut(values: &[usize]) {
    let plus = |amount| {
        values
            .iter()
            .map(|value| value + amount)
            .collect::<Vec<_>>()
    };
    let add_ten = |value: &mut usize| {
        *value += 10;
        *value - 10
    };
    let mut list = list(values);
    calling(format!("iter_mut, adding 10 to each of {}", show(values)));
    expect_gives(list.iter_mut().map(add_ten), values);
    let call = "`for value in &mut list`, adding 10 to each of";
    calling(format!("{call} {}", show(&plus(10))));
    expect_gives((&mut *list).into_iter().map(add_ten), &plus(10));
    expect_list("the list afterward", &mut list, &plus(20));
}

pub fn expect_into_iter(values: &[usize]) {
    let list = ManuallyDrop::into_inner(list(values));
    calling(format!("into_iter, and then next, on {}", show(values)));
    let mut iterator = ManuallyDrop::new(list.into_iter());
    expect_gives(&mut *iterator, values);
}

pub fn expect_position(values: &[usize], wanted: usize, expected: Option<usize>) {
    let list = list(values);
    calling(format!("position, to find {wanted} in {}", show(values)));
    let got = list.position(|&value| value == wanted);
    expect("the place", got, expected);
}

pub fn expect_reverse(values: &[usize], check: ListCheck) {
    let mut list = list(values);
    calling(format!("reverse on {}", show(values)));
    list.reverse();
    let reversed: Vec<usize> = values.iter().rev().copied().collect();
    check("the list afterward", &mut list, &reversed);
}

pub fn expect_from_iter(values: &[usize], check: ListCheck) {
    calling(format!("from_iter with {}", show(values)));
    let mut list = ManuallyDrop::new(values.iter().copied().collect());
    check("the new list", &mut list, values);
}

pub fn expect_clone(values: &[usize], check: ListCheck) {
    let mut original = list(values);
    calling(format!("clone on {}", show(values)));
    let mut copy = ManuallyDrop::new(List::clone(&original));
    check("the copy", &mut copy, values);
    check("the original afterward", &mut original, values);
}

pub fn expect_eq(a: &[usize], b: &[usize]) {
    let first = list(a);
    let second = list(b);
    calling(format!("eq, for {} == {}", show(a), show(b)));
    expect("the answer", *first == *second, a == b);
}

/// Checks the text, but not the spaces in it.
pub fn expect_debug<T: Clone + Debug>(values: &[T]) {
    let got = debug_text(values);
    let expected = format!("{values:?}");
    if got.replace(' ', "") != expected.replace(' ', "") {
        wrong("the text", &got, &expected);
    }
}

pub fn debug_text<T: Clone + Debug>(values: &[T]) -> String {
    let list = list(values);
    calling(format!("fmt, through {{:?}}, on {}", show(values)));
    format!("{:?}", *list)
}

/// Builds a list of `count` values, pops some, and drops it.
pub fn expect_drop(count: usize, pops: usize) {
    // An `Rc` counts its copies, so it shows how many values have not been freed.
    let value = Rc::new(0);
    let still_there = || Rc::strong_count(&value) - 1;
    let mut list = list(&vec![value.clone(); count]);
    for _ in 0..pops {
        list.pop_front();
    }
    calling(format!("drop on a list of {} values", count - pops));
    expect("the values in it before that", still_there(), count - pops);
    drop(ManuallyDrop::into_inner(list));
    expect("the values that were not freed", still_there(), 0);
}

/// Takes some of the `count` values of a list through `into_iter`, and drops the iterator.
pub fn expect_drop_of_iterator(count: usize, taken: usize) {
    let value = Rc::new(0);
    let list = ManuallyDrop::into_inner(list(&vec![value.clone(); count]));
    calling(format!(
        "into_iter on a list of {count} values, next for {taken} of them, and then drop"
    ));
    // If the iterator panics, that costs the step `into_iter`, and its values are dropped anyway.
    if_it_works(|| list.into_iter().take(taken).count());
    let still_there = Rc::strong_count(&value) - 1;
    expect("the values that were not freed", still_there, 0);
}
