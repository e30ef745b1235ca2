//! Answering queries: by a walk while there are few, and by an index once there are many.
//!
//! A walk is a linear search of the list, so q queries on n lines cost up to q × n steps. An index
//! is a hash table of the lines. It costs n steps to build, and then about one for each query.
//! An index knows whole lines only. A search for part of a line still visits every line, but uses a
//! cache of their *keys*: the lines, normalized for comparison.

use std::borrow::Cow;

use memchr::memmem::Finder;

use super::index::Index;
use super::matching::Matching;
use crate::assignment::List;

/// Building the index costs as much as a few walks. So a run with no more queries than this never
/// builds it, and a longer run wastes only these walks.
const WALKS_BEFORE_INDEX: usize = 2;

/// Caching the keys takes no longer than one walk, but it uses memory, so a single query skips it.
const WALKS_BEFORE_KEYS: usize = 1;

/// How the next query is answered.
enum Method<'a> {
    Walk,
    Index(Index<'a>),
    /// The key of every line (see [`Matching::key`]). Making a key can take far longer than
    /// searching it, especially when its case is folded, so each is made once. A line that is its
    /// own key is only borrowed.
    Keys(Vec<Cow<'a, str>>),
}

/// Looks up lines in a list, which it borrows. A lookup takes `&mut self` because it may build the
/// index.
///
/// ```
/// use line_search::{Matching, Searcher};
///
/// let lines = ["a", " b ", "A", "b"].map(String::from).into_iter().collect();
/// let mut searcher = Searcher::new(&lines, Matching::default());
/// assert_eq!(searcher.first("b"), Some(1));
/// assert_eq!(searcher.all("b"), [1, 3]);
/// ```
pub struct Searcher<'a> {
    lines: &'a List<String>,
    matching: Matching,
    queries: usize,
    method: Method<'a>,
}

impl<'a> Searcher<'a> {
    /// A searcher that has done no work yet.
    pub fn new(lines: &'a List<String>, matching: Matching) -> Self {
        Self {
            lines,
            matching,
            queries: 0,
            method: Method::Walk,
        }
    }

    /// The number of the first line that matches, counted from 0.
    pub fn first(&mut self, query: &str) -> Option<usize> {
        self.count_query();
        let key = self.matching.key(query);
        match &self.method {
            Method::Index(index) => index.first(&key),
            Method::Keys(keys) => containing(keys, &key).next(),
            Method::Walk => self
                .lines
                .position(|line| self.matching.accepts(line, &key)),
        }
    }

    /// The numbers of all lines that match.
    pub fn all(&mut self, query: &str) -> Vec<usize> {
        self.count_query();
        let key = self.matching.key(query);
        match &self.method {
            Method::Index(index) => index.all(&key),
            Method::Keys(keys) => containing(keys, &key).collect(),
            Method::Walk => self.walk_all(&key),
        }
    }

    fn walk_all(&self, key: &str) -> Vec<usize> {
        let mut numbers = Vec::new();
        for (number, line) in self.lines.iter().enumerate() {
            if self.matching.accepts(line, key) {
                numbers.push(number);
            }
        }
        numbers
    }

    /// Counts one more query, and changes to a faster method when there have been enough.
    fn count_query(&mut self) {
        self.queries += 1;
        if !matches!(self.method, Method::Walk) {
            return;
        }
        if self.matching.contains {
            if self.queries > WALKS_BEFORE_KEYS {
                let keys = self.lines.iter().map(|line| self.matching.key(line));
                self.method = Method::Keys(keys.collect());
            }
        } else if self.queries > WALKS_BEFORE_INDEX && self.lines.len() <= Index::MAX_LINES {
            self.method = Method::Index(Index::new(self.lines, self.matching));
        }
    }
}

/// The numbers of the keys that contain `part`, in order.
fn containing(keys: &[Cow<str>], part: &str) -> impl Iterator<Item = usize> {
    // `str::contains` would prepare the search for `part` again on every line.
    let finder = Finder::new(part);
    (0..keys.len()).filter(move |&number| finder.find(keys[number].as_bytes()).is_some())
}
