//! The list against a `Vec`, on 100,000 numbers: build, walk, and insert at the front.
//!
//! Each insertion is paired with the cheapest removal, so that the length stays the same.

use std::hint::black_box;
use std::ops::Range;

use divan::Bencher;
use line_search::assignment::List;

fn main() {
    divan::main();
}

fn numbers() -> Range<u64> {
    0..black_box(100_000)
}

#[divan::bench]
fn build_and_free_list() {
    black_box(List::from_iter(numbers()));
}

#[divan::bench]
fn build_and_free_vec() {
    black_box(numbers().collect::<Vec<_>>());
}

#[divan::bench]
fn walk_list(bencher: Bencher) {
    let list = List::from_iter(numbers());
    bencher.bench(|| black_box(&list).iter().sum::<u64>());
}

#[divan::bench]
fn walk_vec(bencher: Bencher) {
    let vec: Vec<_> = numbers().collect();
    bencher.bench(|| black_box(&vec).iter().sum::<u64>());
}

#[divan::bench]
fn insert_at_the_front_of_list(bencher: Bencher) {
    let mut list = List::from_iter(numbers());
    bencher.bench_local(|| {
        list.push_front(1);
        black_box(&mut list).pop_front()
    });
}

#[divan::bench]
fn insert_at_the_front_of_vec(bencher: Bencher) {
    let mut vec: Vec<_> = numbers().collect();
    bencher.bench_local(|| {
        vec.insert(0, 1);
        black_box(&mut vec).pop()
    });
}
