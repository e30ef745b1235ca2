//! Work that is the same as another student's, or as the reference solution, which is public.
//!
//! One renamed variable is enough to escape this. Finding that is the job of a similarity checker.

use std::collections::BTreeMap;

use crate::marks::mark::Mark;

/// A line for each set of copies.
pub fn lines(marks: &[Mark]) -> Vec<String> {
    let mut groups: BTreeMap<(&str, u64), Vec<String>> = BTreeMap::new();
    for Mark { record, .. } in marks {
        for (name, program) in &record.programs {
            if !program.is_begun || program.code == 0 {
                continue;
            }
            let authors = groups.entry((name, program.code)).or_default();
            if authors.is_empty() && program.is_reference {
                authors.push("the reference solution".to_owned());
            }
            authors.push(record.student.title());
        }
    }
    let mut lines = Vec::new();
    for ((program, _code), authors) in groups {
        if authors.len() > 1 {
            lines.push(format!("{program}: {}", authors.join(" and ")));
        }
    }
    lines.sort();
    lines
}
