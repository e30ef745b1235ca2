//! A list whose nodes are lists, built only with `push_front` and `pop_front`.

use std::fmt;

pub struct List<T> {
    first: Option<Box<(T, List<T>)>>,
    size: usize,
}

impl<T> List<T> {
    pub fn new() -> List<T> {
        List {
            first: None,
            size: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.size
    }

    pub fn is_empty(&self) -> bool {
        self.size == 0
    }

    pub fn push_front(&mut self, value: T) {
        let rest = std::mem::take(self);
        self.size = rest.size + 1;
        self.first = Some(Box::new((value, rest)));
    }

    pub fn pop_front(&mut self) -> Option<T> {
        let (value, mut rest) = *self.first.take()?;
        std::mem::swap(self, &mut rest);
        Some(value)
    }

    pub fn position(&self, mut wanted: impl FnMut(&T) -> bool) -> Option<usize> {
        for (index, value) in self.iter().enumerate() {
            if wanted(value) {
                return Some(index);
            }
        }
        None
    }

    pub fn reverse(&mut self) {
        let mut reversed = List::new();
        while let Some(value) = self.pop_front() {
            reversed.push_front(value);
        }
        *self = reversed;
    }

    pub fn iter(&self) -> Iter<'_, T> {
        Iter(self)
    }

    pub fn iter_mut(&mut self) -> IterMut<'_, T> {
        IterMut(Some(self))
    }
}

impl<T> Default for List<T> {
    fn default() -> Self {
        List::new()
    }
}

impl<T> Drop for List<T> {
    fn drop(&mut self) {
        while self.pop_front().is_some() {}
    }
}

impl<T> FromIterator<T> for List<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut list = List::new();
        for value in values {
            list.push_front(value);
        }
        list.reverse();
        list
    }
}

impl<T: Clone> Clone for List<T> {
    fn clone(&self) -> Self {
        List::from_iter(self.iter().cloned())
    }
}

impl<T: PartialEq> PartialEq for List<T> {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.iter().zip(other).all(|(a, b)| a == b)
    }
}

impl<T: Eq> Eq for List<T> {}

impl<T: fmt::Debug> fmt::Debug for List<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut comma = "";
        write!(f, "[")?;
        for value in self {
            write!(f, "{comma}{value:?}")?;
            comma = ", ";
        }
        write!(f, "]")
    }
}

pub struct Iter<'a, T>(&'a List<T>);

impl<'a, T> Iterator for Iter<'a, T> {
    type Item = &'a T;

    fn next(&mut self) -> Option<Self::Item> {
        let (value, rest) = self.0.first.as_deref()?;
        self.0 = rest;
        Some(value)
    }
}

impl<'a, T> IntoIterator for &'a List<T> {
    type Item = &'a T;
    type IntoIter = Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        Iter(self)
    }
}

pub struct IterMut<'a, T>(Option<&'a mut List<T>>);

impl<'a, T> Iterator for IterMut<'a, T> {
    type Item = &'a mut T;

    fn next(&mut self) -> Option<Self::Item> {
        let (value, rest) = self.0.take()?.first.as_deref_mut()?;
        self.0 = Some(rest);
        Some(value)
    }
}

impl<'a, T> IntoIterator for &'a mut List<T> {
    type Item = &'a mut T;
    type IntoIter = IterMut<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}

pub struct IntoIter<T>(List<T>);

impl<T> Iterator for IntoIter<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.0.pop_front()
    }
}

impl<T> IntoIterator for List<T> {
    type Item = T;
    type IntoIter = IntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        IntoIter(self)
    }
}
