//! What a file's comments declare, such as its size or its rule.

use super::split::{numbered_lines, parse_size};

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
/// Such a comment begins with the word `size`, or is only a size, as `# 3x4` is.
pub fn remark_on_size(text: &str, rows: usize, cols: usize) -> Option<String> {
    let is_only_a_size =
        |text: &&str| text.contains('x') && parse_size(text, 0, usize::MAX).is_ok();
    for (number, line) in numbered_lines(text) {
        let Some(size) = declared(line, "size").or(comment(line).filter(is_only_a_size)) else {
            continue;
        };
        let numbers = size.split(|c: char| !c.is_ascii_digit());
        let sides: Vec<usize> = numbers.filter_map(|side| side.parse().ok()).collect();
        let agrees = match sides[..] {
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
