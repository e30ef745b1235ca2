//! The file of written questions, and the answers on it.

/// The file's name, within a program's folder.
pub const FILE: &str = "WRITTEN.md";

const PROMPT: &str = "Your answer:";

/// What may end a heading that is not marked with `#`.
const SEPARATORS: [char; 4] = [':', '.', ')', '*'];

/// The questions, with room for the answers.
pub fn blank_file(questions: &[String]) -> String {
    let mut file = "# Written questions\n".to_owned();
    for (number, question) in (1..).zip(questions) {
        file += &format!(
            "\n## Question {number}\n\n{}\n\n{PROMPT}\n",
            question.trim()
        );
    }
    file
}

/// The answer to each question, which is empty if there is none. Text that stands under no
/// heading counts toward the first answer, so that it is not lost.
pub fn answers(file: &str, questions: &[String]) -> Vec<String> {
    if questions.is_empty() {
        return Vec::new();
    }
    let mut sections = vec![String::new(); questions.len()];
    let mut current = 0;
    for line in file.lines() {
        let mut text = line;
        if let Some((number, rest)) = heading_in(line) {
            if (1..=questions.len()).contains(&number) {
                current = number - 1;
                text = rest;
            }
        }
        sections[current] += &format!("{text}\n");
    }
    let blank = blank_file(questions);
    let answer_in = |section: &String| match section.split_once(PROMPT) {
        Some((_question, answer)) => answer.trim().to_owned(),
        None => without_lines_of(section, &blank),
    };
    sections.iter().map(answer_in).collect()
}

/// The number in a line such as `## Question 2 (modules)` or `Question 2: Because`, and whatever of
/// the answer is on that line too.
fn heading_in(line: &str) -> Option<(usize, &str)> {
    let (word, rest) = line.trim_start_matches(['#', '*', ' ']).split_once(' ')?;
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = rest.strip_suffix(after)?.parse().ok()?;
    if !word.eq_ignore_ascii_case("question") {
        None
    } else if line.starts_with('#') {
        Some((number, ""))
    } else if after.trim().is_empty() || after.starts_with(SEPARATORS) {
        Some((number, after.trim_start_matches(SEPARATORS)))
    } else {
        None
    }
}

fn without_lines_of(text: &str, other: &str) -> String {
    let is_new = |line: &&str| line.is_empty() || !other.lines().any(|old| old == line.trim_end());
    let lines: Vec<&str> = text.lines().filter(is_new).collect();
    lines.join("\n").trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_are_found_however_the_file_was_filled_in() {
        let questions = ["Why?".to_owned(), "How?".to_owned()];
        let blank = blank_file(&questions);
        assert_eq!(answers(&blank, &questions), ["", ""]);

        let below_the_prompt = format!("{blank}Like this.\n");
        assert_eq!(answers(&below_the_prompt, &questions), ["", "Like this."]);

        let over_the_prompt = blank.replacen(PROMPT, "Because.", 1);
        assert_eq!(answers(&over_the_prompt, &questions), ["Because.", ""]);

        for file in [
            "## Question 1\nSo\n## Question 2 (modules)\nThus",
            "# QUESTION 1\nSo\n**Question 2**\nThus",
            "Question 1: So\nquestion 2. Thus",
        ] {
            assert_eq!(answers(file, &questions), ["So", "Thus"], "{file}");
        }
        let mention = "Question 2 says why.";
        assert_eq!(answers(mention, &questions), [mention, ""]);

        assert_eq!(
            answers("1. So\n2. Thus", &questions),
            ["1. So\n2. Thus", ""]
        );
    }
}
