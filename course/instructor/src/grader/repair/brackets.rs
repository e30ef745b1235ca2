//! Guessing where a bracket, a quote or the end of a comment has been left out.
//!
//! The compiler has no suggestion for these. A bracket is tried wherever it would make them all pair
//! up, and first where that fits the indentation best.

use std::cmp::Reverse;

use course::source::{self, Token};

use super::fix::Fix;

const PAIRS: [(&str, &str); 3] = [("(", ")"), ("[", "]"), ("{", "}")];

/// The search takes time in proportion to the square of this. A right solution has about 1,500.
const MAX_TOKENS: usize = 10_000;

/// A token, as far as brackets and indentation go.
#[derive(Clone, Copy)]
struct Landmark {
    role: Role,
    /// The indentation of its line.
    indent: usize,
    begins_line: bool,
}

/// The number is an index into [`PAIRS`].
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Opens(usize),
    Closes(usize),
    Other,
}

/// A bracket added or removed, after which they all pair up.
struct Guess {
    fix: Fix,
    /// How many lines would then be indented wrongly.
    misfits: usize,
    /// Whether that bracket is an opening one.
    is_opening: bool,
}

/// The likeliest first.
pub fn guesses(path: &str, text: &str) -> Vec<Fix> {
    let tokens = source::tokens(text);
    if tokens.len() > MAX_TOKENS {
        return Vec::new();
    }
    let mut fixes = Vec::new();
    if let Some(comment) = tokens.last().filter(|token| token.text.starts_with("/*")) {
        for line in lines_of(text).filter(|line| line.end > comment.range.start) {
            fixes.push(Fix::insert(path, line.end, " */"));
        }
    }
    if let Some((quote, end_of_line)) = open_quote(text) {
        for (offset, _) in text[quote..end_of_line].rmatch_indices([')', ',', ';']) {
            fixes.push(Fix::insert(path, quote + offset, "\""));
        }
        fixes.push(Fix::replace(path, quote..quote + 1, ""));
    }
    fixes.extend(bracket_guesses(path, &tokens, &landmarks(text, &tokens)));
    fixes
}

/// The width of the white space that a token's line begins with.
pub fn indent_of(text: &str, token: &Token) -> usize {
    let line = text[..token.range.start]
        .rsplit('\n')
        .next()
        .unwrap_or_default();
    let blanks = line.len() - line.trim_start().len();
    line[..blanks].replace('\t', "    ").len()
}

/// The bytes of each line, without its newline.
pub fn lines_of(text: &str) -> impl Iterator<Item = std::ops::Range<usize>> {
    let mut start = 0;
    text.split_inclusive('\n').map(move |line| {
        let range = start..start + line.trim_end_matches('\n').len();
        start += line.len();
        range
    })
}

/// Whether each bracket has its partner.
pub fn is_balanced(text: &str) -> bool {
    misfits(landmarks(text, &source::tokens(text)).iter()).is_some()
}

/// The first string that runs past the end of a line with no `\`: its quote, and that end.
fn open_quote(text: &str) -> Option<(usize, usize)> {
    source::tokens(text).iter().find_map(|token| {
        let (first_line, _) = token.text.split_once('\n')?;
        let is_open = first_line.starts_with('"') && !first_line.ends_with('\\');
        is_open.then_some((token.range.start, token.range.start + first_line.len()))
    })
}

fn landmarks(text: &str, tokens: &[Token]) -> Vec<Landmark> {
    let mut landmarks = Vec::new();
    let mut last_line = 0;
    for token in tokens {
        let opens = PAIRS.iter().position(|(open, _)| *open == token.text);
        let closes = PAIRS.iter().position(|(_, close)| *close == token.text);
        landmarks.push(Landmark {
            role: opens
                .map(Role::Opens)
                .or(closes.map(Role::Closes))
                .unwrap_or(Role::Other),
            indent: indent_of(text, token),
            begins_line: token.line > last_line,
        });
        last_line = token.line;
    }
    landmarks
}

fn bracket_guesses(path: &str, tokens: &[Token], landmarks: &[Landmark]) -> Vec<Fix> {
    let count = |role| {
        landmarks
            .iter()
            .filter(|landmark| landmark.role == role)
            .count()
    };
    let mut guesses = Vec::new();
    for (pair, (open, close)) in PAIRS.into_iter().enumerate() {
        let opens = Role::Opens(pair);
        let closes = Role::Closes(pair);
        let (lacking, sign, surplus) = match count(opens) as isize - count(closes) as isize {
            1 => (closes, close, opens),
            -1 => (opens, open, closes),
            _ => continue,
        };
        for (index, token) in tokens.iter().enumerate() {
            let before = &landmarks[..index];
            let after = &landmarks[index + 1..];
            let added = Landmark {
                role: lacking,
                begins_line: false,
                ..landmarks[index]
            };
            let with_added = before
                .iter()
                .chain([&landmarks[index], &added])
                .chain(after);
            if let Some(misfits) = misfits(with_added) {
                guesses.push(Guess {
                    fix: Fix::insert(path, token.range.end, sign),
                    misfits,
                    is_opening: lacking == opens,
                });
            }
            if landmarks[index].role != surplus {
                continue;
            }
            if let Some(misfits) = misfits(before.iter().chain(after)) {
                guesses.push(Guess {
                    fix: Fix::replace(path, token.range.clone(), ""),
                    misfits,
                    is_opening: surplus == opens,
                });
            }
        }
    }
    // To break ties, prefer an edit to a closing bracket, and then the latest position.
    guesses.sort_by_key(|guess| (guess.misfits, guess.is_opening, Reverse(guess.fix.byte())));
    guesses.into_iter().map(|guess| guess.fix).collect()
}

/// How many lines are not indented as their brackets say. `None` if those do not pair up.
fn misfits<'a>(landmarks: impl Iterator<Item = &'a Landmark>) -> Option<usize> {
    let mut open: Vec<&Landmark> = Vec::new();
    let mut misfits = 0;
    for landmark in landmarks {
        let fits = if let Role::Closes(pair) = landmark.role {
            let partner = open
                .pop()
                .filter(|partner| partner.role == Role::Opens(pair))?;
            landmark.indent == partner.indent
        } else {
            match open.last() {
                Some(around) => landmark.indent > around.indent,
                None => landmark.indent == 0,
            }
        };
        if landmark.begins_line && !fits {
            misfits += 1;
        }
        if let Role::Opens(_) = landmark.role {
            open.push(landmark);
        }
    }
    open.is_empty().then_some(misfits)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = "\
impl A {
    fn first(&self) {
        if ready(\"//}\") {
            one();
        }
        two([1, 2]);
    }

    fn last() {
        three();
    }
}

fn free() {}
";

    #[test]
    fn first_guess_that_parses_gives_back_the_original() {
        let words = |text: &str| {
            source::tokens(text)
                .iter()
                .map(|t| t.text.to_owned())
                .collect::<Vec<_>>()
        };
        for (right, wrong) in [
            ("one();\n        }", "one();"),
            ("2]);\n    }", "2]);"),
            ("    }\n}\n", "    }\n"),
            ("2]);", "2];"),
            ("2]);", "2);"),
            ("\") {", "\")"),
            ("}\")", "})"),
            ("    fn last", "    }\n    fn last"),
            ("fn free", "/* A note.\nfn free"),
            ("free() {}\n", "free() {}\n/* To\ndo.\n"),
        ] {
            let text = FILE.replacen(right, wrong, 1);
            let guesses = guesses("", &text);
            let mut fixed = guesses.iter().map(|fix| fix.applied_to_text(&text));
            let fixed = fixed
                .find(|fixed| source::parse(fixed).is_ok())
                .expect(wrong);
            assert_eq!(words(&fixed), words(FILE), "{fixed}");
        }
    }
}
