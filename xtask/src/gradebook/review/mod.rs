//! `review.md`: whom a person should look at, and then how the class did.

mod class;
mod students;

use super::manual::Manual;
use super::record::Record;
use super::roster::Roster;

pub const FILE: &str = "review.md";

pub fn page(records: &[&Record], manual: &Manual, roster: Option<&Roster>) -> String {
    let mut page = "# Review\n\n## Whom to look at\n\n".to_owned();
    page += &students::sections(records, manual, roster);
    page += "## The class\n\n";
    page += &class::totals(records, manual);
    page += &class::steps(records);
    page.trim_end().to_owned() + "\n"
}
