//! Fitting text on one screen.

use console::Term;

/// Sentences are wrapped to this, however wide the terminal is.
const WIDTH: usize = 80;

/// The height to assume when there is no terminal to ask.
const HEIGHT: usize = 24;

/// Three parts, each of whole lines. Only the middle one is ever cut.
pub struct Screen {
    pub top: String,
    pub middle: String,
    pub bottom: String,
    pub keep: Keep,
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
        const FEWEST_LINES: usize = 6;
        const LINES_OF_THE_CALL: usize = 4;
        let lines: Vec<&str> = self.middle.lines().collect();
        let mut middle = self.middle.clone();
        // The note takes a line itself, so there is no gain in cutting only one.
        for cut in 2..=lines.len().saturating_sub(FEWEST_LINES) {
            let parts = [&self.top, &middle, &self.bottom];
            if parts.iter().map(|part| rows(part, width)).sum::<usize>() <= height {
                break;
            }
            let start = match self.keep {
                Keep::Start => lines.len() - cut,
                Keep::BothEnds => LINES_OF_THE_CALL,
            };
            let note = format!("  ({cut} lines do not fit here)");
            middle = [&lines[..start], &[&note], &lines[start + cut..]]
                .concat()
                .join("\n")
                + "\n";
        }
        format!("{}{middle}{}", self.top, self.bottom)
    }
}

/// The rows that a text takes, when the terminal wraps its long lines.
fn rows(text: &str, width: usize) -> usize {
    let rows_of = |line: &str| line.chars().count().div_ceil(width.max(1)).max(1);
    text.lines().map(rows_of).sum()
}

/// A sentence, broken between its words, with a newline at its end.
pub fn wrapped(sentence: &str) -> String {
    let mut text = String::new();
    let mut line = String::new();
    for word in sentence.split_whitespace() {
        if line.chars().count() + word.chars().count() > WIDTH && !line.is_empty() {
            text += &format!("{}\n", line.trim_end());
            line.clear();
        }
        line += &format!("{word} ");
    }
    format!("{text}{}\n", line.trim_end())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fitted(lines: usize, keep: Keep) -> String {
        let screen = Screen {
            top: "twelve wide.\n".to_owned(),
            middle: (1..=lines).map(|number| format!("{number}\n")).collect(),
            bottom: "end\n".to_owned(),
            keep,
        };
        screen.fitted_to(10, 40).replace('\n', " ")
    }

    #[test]
    fn only_a_text_that_is_too_tall_is_cut() {
        assert_eq!(fitted(8, Keep::Start), "twelve wide. 1 2 3 4 5 6 7 8 end ");
        let cut = "twelve wide. 1 2 3 4 5 6 7   (2 lines do not fit here) end ";
        assert_eq!(fitted(9, Keep::Start), cut);
        let cut = "twelve wide. 1 2 3 4   (13 lines do not fit here) 18 19 20 end ";
        assert_eq!(fitted(20, Keep::BothEnds), cut);
    }

    #[test]
    fn long_lines_count_for_each_row_that_they_take() {
        assert_eq!(rows("12345\n\n123456\n", 5), 4);
    }

    #[test]
    fn sentences_break_between_words() {
        let text = wrapped(&"seventeen-letters ".repeat(5));
        assert_eq!(Vec::from_iter(text.lines().map(str::len)), [71, 17]);
    }
}
