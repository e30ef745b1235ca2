//! What a file's comments declare, such as its size or its rule.

use super::split::numbered_lines;

/// A comment of only these words and numbers gives a size, as `# 3 rows by 4 columns` does.
const SIZE_WORDS: [&str; 7] = ["x", "by", "rows", "cols", "columns", "width", "height"];

/// These may stand beside the [`SIZE_WORDS`], but `# board 2` is no size.
const FILLER_WORDS: [&str; 3] = ["and", "board", "grid"];

/// The words of the line's comment, if it has one. That begins at `#` or `!`. Life's files put a
/// letter after the `#`, which is left out too.
pub fn comment(line: &str) -> Option<&str> {
    let start = memchr::memchr2(b'#', b'!', line.as_bytes())?;
    let text = line[start..].trim_start_matches(['#', '!']);
    let text = match text.split_once(' ') {
        Some(("C" | "c" | "D", rest)) => rest,
        _ => text,
    };
    Some(text.trim_start_matches(|c: char| c.is_whitespace() || c == '-'))
}

/// The value that a comment gives for `key`, in any case and spacing. With the key `rule`, each of
/// `# Rule: X`, `#rule=X`, `!RULE X` and `#C rule = X` gives `X`.
pub fn declared<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (name, rest) = comment(line)?.split_at_checked(key.len())?;
    let is_separating = |c: char| c.is_whitespace() || c == ':' || c == '=';
    let is_whole_word = rest.is_empty() || rest.starts_with(is_separating);
    if name.eq_ignore_ascii_case(key) && is_whole_word {
        Some(rest.trim_matches(is_separating))
    } else {
        None
    }
}

/// A warning, if the comments give a size that is neither `rows` by `cols` nor `cols` by `rows`.
pub fn remark_on_size(text: &str, rows: usize, cols: usize) -> Option<String> {
    // The width and the height may each have a line of their own.
    let mut first_line = None;
    let mut sides: Vec<usize> = Vec::new();
    for (number, line) in numbered_lines(text) {
        let Some(size) = size_in(line) else {
            continue;
        };
        first_line.get_or_insert(number);
        let numbers = size.split(|c: char| !c.is_ascii_digit());
        sides.extend(numbers.filter_map(|side| side.parse::<usize>().ok()));
    }
    let agrees = match sides[..] {
        [side] => side == rows && side == cols,
        [a, b] => (a, b) == (rows, cols) || (b, a) == (rows, cols),
        _ => true,
    };
    if agrees {
        return None;
    }
    let number = first_line?;
    Some(format!(
        "the size in the comment on line {number} is not used"
    ))
}

/// The part of the line that gives a size, if any does.
fn size_in(line: &str) -> Option<&str> {
    let comment = comment(line)?;
    let mut has_size_word = false;
    for word in comment.split(|c: char| !c.is_ascii_alphabetic()) {
        let is_word = |known: &&str| word.eq_ignore_ascii_case(known);
        if SIZE_WORDS.iter().any(is_word) {
            has_size_word = true;
        } else if !word.is_empty() && !FILLER_WORDS.iter().any(is_word) {
            return declared(line, "size");
        }
    }
    // With a period, it is the end of a sentence about something else.
    (has_size_word && !comment.ends_with('.')).then_some(comment)
}

#[cfg(test)]
mod tests {
    use super::remark_on_size;

    #[test]
    fn size_is_found_however_it_is_worded() {
        for text in [
            "# size: 3 4",
            "#C SIZE = 4x3 squares",
            "# 3x4",
            "! Board: 4 by 3",
            "# ROWS = 3, COLS = 4",
            "# 3 rows and 4 columns",
            "# width: 4\n# height: 3",
        ] {
            assert_eq!(remark_on_size(text, 3, 4), None, "{text}");
            assert!(remark_on_size(text, 2, 4).is_some(), "{text}");
        }
    }

    #[test]
    fn other_numbers_are_no_size() {
        for text in [
            "# board 7",
            "#C width 7.",
            "# 7 9",
            "# found in a 7x9 soup",
            "7x9",
        ] {
            assert_eq!(remark_on_size(text, 3, 4), None, "{text}");
        }
    }
}
