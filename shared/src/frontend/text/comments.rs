//! What a file's comments declare, such as its size or its rule.

use super::split::{is_number, numbered_lines};

/// A comment with one of these words gives a size, if it has numbers too.
const SIZE_WORDS: [&str; 6] = ["size", "rows", "columns", "cols", "width", "height"];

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

/// A warning, if a comment gives a size that is neither `rows` by `cols` nor `cols` by `rows`.
/// Whether that size was meant for the board is for the user to judge.
pub fn remark_on_size(text: &str, rows: usize, cols: usize) -> Option<String> {
    for (number, line) in numbered_lines(text) {
        let Some(comment) = comment(line) else {
            continue;
        };
        let agrees = match sides_in(&comment.to_lowercase())[..] {
            [side] => side == rows && side == cols,
            [a, b] => (a, b) == (rows, cols) || (b, a) == (rows, cols),
            _ => true,
        };
        if !agrees {
            return Some(format!(
                "the size in the comment on line {number} is not used"
            ));
        }
    }
    None
}

/// The two numbers of `8x2` or `8 by 2`. Failing that, all the numbers, if there is a word such as
/// "size" or "rows" too.
fn sides_in(comment: &str) -> Vec<usize> {
    let spaced = comment.replace(['x', '×'], " by ");
    let words = spaced.split(|c: char| !c.is_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let is_size = |three: &&[&str]| is_number(three[0]) && three[1] == "by" && is_number(three[2]);
    let size = match words.windows(3).find(is_size) {
        Some(size) => size,
        None if words.iter().any(|word| SIZE_WORDS.contains(word)) => &words,
        None => return Vec::new(),
    };
    size.iter().filter_map(|word| word.parse().ok()).collect()
}
