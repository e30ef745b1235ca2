//! The key of every line, cached for substring search.
//!
//! A hash index cannot find a substring, so each such query looks at every line. But making a
//! line's key (see [`Matching::key`]) can take far longer than searching it, especially when
//! its case is folded. So the keys are made once. A line that is its own key is only borrowed.

use std::borrow::Cow;

use memchr::memmem::Finder;

use crate::assignment::List;
use crate::matching::Matching;

pub struct Keys<'a> {
    keys: Vec<Cow<'a, str>>,
}

impl<'a> Keys<'a> {
    pub fn new(list: &'a List<String>, matching: Matching) -> Self {
        let keys = list.iter().map(|line| matching.key(line)).collect();
        Self { keys }
    }

    /// The numbers of the lines whose keys contain `part`, in order.
    pub fn containing(&self, part: &str) -> impl Iterator<Item = usize> {
        // `str::contains` would prepare the search for `part` again on every line.
        let finder = Finder::new(part);
        (0..self.keys.len())
            .filter(move |&number| finder.find(self.keys[number].as_bytes()).is_some())
    }
}
