//! Fitting text on one screen.

use console::Term;

/// The size to assume when there is no terminal to ask.
const HEIGHT: usize = 24;
const WIDTH: usize = 80;

/// Three parts, each of whole lines. Only the middle one is ever cut.
pub struct Screen {
    pub top: String,
    pub middle: String,
    pub bottom: String,
    pub keep: Keep,
    /// The command to suggest for seeing the whole middle part, if it is cut.
    pub command_for_all: String,
}

/// What matters most in a text that is too tall.
#[derive(Clone, Copy)]
pub enum Keep {
    Start,
    /// A failing test names the call at its start, and shows the wrong result at its end.
    BothEnds,
}

impl Screen {
    /// As much as the terminal has room for, with two rows left for the shell.
    pub fn fitted(&self) -> String {
        let size = Term::stdout().size_checked();
        let (height, width) = size.map_or((HEIGHT, WIDTH), |(h, w)| (h.into(), w.into()));
        self.fitted_to(height.saturating_sub(2), width)
    }

    fn fitted_to(&self, height: usize, width: usize) -> String {
        const MIN_LINES: usize = 6;
        const LINES_OF_THE_CALL: usize = 4;
        let top = rows(&self.top, width);
        let mut middle = rows(&self.middle, width);
        let bottom = rows(&self.bottom, width);

        let room = height
            .saturating_sub(top.len() + bottom.len())
            .max(MIN_LINES);
        if middle.len() > room {
            // The note takes a row too.
            let cut = middle.len() - room + 1;
            let start = match self.keep {
                Keep::Start => room - 1,
                Keep::BothEnds => LINES_OF_THE_CALL,
            };
            let note = format!("  ({cut} more lines: see {})", self.command_for_all);
            middle.splice(start..start + cut, [note]);
        }
        [top, middle, bottom].concat().join("\n") + "\n"
    }
}

/// The lines of a text, with each one that is too wide broken between its words.
fn rows(text: &str, width: usize) -> Vec<String> {
    let mut rows = Vec::new();
    for line in text.lines() {
        let indent = if line.starts_with(' ') { "      " } else { "" };
        let mut row = String::new();
        for word in line.split_inclusive(' ') {
            let length = row.chars().count() + word.trim_end().chars().count();
            if length > width && !row.trim().is_empty() && word != " " {
                rows.push(row.trim_end().to_owned());
                row = indent.to_owned();
            }
            row += word;
        }
        rows.push(row);
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fitted(lines: usize, keep: Keep) -> String {
        let screen = Screen {
            top: "start\n".to_owned(),
            middle: (1..=lines).map(|number| format!("{number}\n")).collect(),
            bottom: "end\n".to_owned(),
            keep,
            command_for_all: "all".to_owned(),
        };
        screen.fitted_to(10, 40).replace('\n', " ")
    }

    #[test]
    fn only_a_text_that_is_too_tall_is_cut() {
        assert_eq!(fitted(8, Keep::Start), "start 1 2 3 4 5 6 7 8 end ");
        let cut = "start 1 2 3 4 5 6 7   (2 more lines: see all) end ";
        assert_eq!(fitted(9, Keep::Start), cut);
        let cut = "start 1 2 3 4   (13 more lines: see all) 18 19 20 end ";
        assert_eq!(fitted(20, Keep::BothEnds), cut);
    }

    #[test]
    fn long_lines_break_between_words() {
        let broken = rows("one two three\n\n  four five six\n", 11);
        assert_eq!(broken, ["one two", "three", "", "  four five", "      six"]);
    }
}
