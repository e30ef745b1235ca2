//! Whose a submission is.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Student {
    /// Safe to use as the name of a file.
    pub id: String,
    /// Empty if the entry does not say.
    pub name: String,
    pub is_late: bool,
    /// Whether the ID is one that Canvas has made up, to hide the student's own.
    #[serde(default)]
    pub is_anonymous: bool,
    /// The name under which the site's bulk upload gives a file to this student, if it has one.
    #[serde(default)]
    pub feedback_name: Option<String>,
}

impl Student {
    /// A student of whom only the ID is known.
    pub fn with_id(id: &str) -> Self {
        let is_unsafe = |c: char| c.is_control() || r#"<>:"/\|?*"#.contains(c);
        let mut id = id.trim_matches(['.', ' ']).replace(is_unsafe, "_");
        if id.is_empty() {
            id = "_".to_owned();
        }
        Self {
            id,
            ..Self::default()
        }
    }

    /// Moodle numbers students and groups apart, so such an ID may be either.
    pub fn is_from_moodle(&self) -> bool {
        let name = self.feedback_name.as_deref().unwrap_or_default();
        name.contains("_assignsubmission_")
    }

    /// The ID, with the name if there is one.
    pub fn title(&self) -> String {
        if self.name.is_empty() {
            self.id.clone()
        } else {
            format!("{} ({})", self.id, self.name)
        }
    }
}

/// An ID names files, and on Windows and macOS the case of a file's name does not count.
pub fn is_same_id(a: &str, b: &str) -> bool {
    a.to_lowercase() == b.to_lowercase()
}
