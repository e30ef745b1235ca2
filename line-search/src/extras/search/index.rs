//! A hash index over the list, which finds a whole line without a walk.
//!
//! It copies no text. It borrows each line from the list's nodes, and the lifetime `'a` is the
//! compiler's promise that the list outlives it.
//!
//! Lines that have the same key (see [`Matching::key`]) form a *chain*. The hash table `first`
//! holds the number of the first line in each chain, and `next` leads from each line to the next:
//!
//! ```text
//! line    0  1  2  3  4        first:  0 (for a), 1 (for b), 3 (for c)
//! text    a  b  a  c  a
//! next    2  -  4  -  -        The chain for a is 0 → 2 → 4.
//! ```

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use hashbrown::hash_table::{Entry, HashTable};

use super::matching::Matching;
use crate::assignment::List;

/// Half the size of a 64-bit `usize`, so more of the table fits in the processor's cache.
type LineNumber = u32;

/// Marks the end of a chain. Line 0 comes after no other line, so its number is free for that.
const NO_NEXT: LineNumber = 0;

pub struct Index<'a> {
    /// The lines by number. The list itself could only reach line n by a walk.
    lines: Vec<&'a String>,
    matching: Matching,
    hasher: RandomState,
    /// Unlike a `HashMap`, this stores no keys. Each call says how to hash and compare its entries.
    first: HashTable<LineNumber>,
    next: Vec<LineNumber>,
}

impl<'a> Index<'a> {
    /// The most lines that an index can number.
    pub const MAX_LINES: usize = LineNumber::MAX as usize;

    pub fn new(list: &'a List<String>, matching: Matching) -> Self {
        let hasher = RandomState::default();
        let mut lines = Vec::with_capacity(list.len());
        let mut hashes = Vec::with_capacity(list.len());
        for line in list {
            lines.push(line);
            hashes.push(hasher.hash_one(matching.key(line)));
        }

        let mut first = HashTable::with_capacity(lines.len());
        let mut next = vec![NO_NEXT; lines.len()];
        let hash_of = |&number: &LineNumber| hashes[number as usize];
        // Each line goes on the front of its chain, so going backward leaves the chains in order.
        for (number, &hash) in hashes.iter().enumerate().rev() {
            // Comparing the hashes is quick, and rules out most lines before any key is computed.
            let has_same_key = |other: &LineNumber| {
                hash_of(other) == hash
                    && matching.key(lines[*other as usize]) == matching.key(lines[number])
            };
            // The table would call `hash_of` to move its entries if it had to grow.
            match first.entry(hash, has_same_key, hash_of) {
                Entry::Occupied(mut chain) => {
                    next[number] = *chain.get();
                    *chain.get_mut() = number as LineNumber;
                }
                Entry::Vacant(no_chain) => {
                    no_chain.insert(number as LineNumber);
                }
            }
        }
        Self {
            lines,
            matching,
            hasher,
            first,
            next,
        }
    }

    /// The number of the first line that has this key.
    pub fn first(&self, key: &str) -> Option<usize> {
        let has_key = |&number: &LineNumber| self.matching.key(self.lines[number as usize]) == key;
        let number = self.first.find(self.hasher.hash_one(key), has_key)?;
        Some(*number as usize)
    }

    /// The numbers of all lines that have this key, in order.
    pub fn all(&self, key: &str) -> Vec<usize> {
        let Some(mut number) = self.first(key) else {
            return Vec::new();
        };
        let mut numbers = vec![number];
        while self.next[number] != NO_NEXT {
            number = self.next[number] as usize;
            numbers.push(number);
        }
        numbers
    }
}
