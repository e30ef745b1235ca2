//! Keeping people's text as text in a Markdown page. It goes in an indented block, where Markdown
//! shows it as it is, or else through [`escaped`].

use course::text::printable;

pub const INDENT: &str = "    ";

/// A line of text that Markdown cannot take for HTML, a link or a cell of a table. What stands
/// between two single backticks needs nothing, since Markdown shows that as it is.
pub fn escaped(text: &str) -> String {
    let has_pairs = text.matches('`').count().is_multiple_of(2) && !text.contains("``");
    let mut is_in_code = false;
    let mut escaped = String::new();
    for c in printable(text).chars() {
        if c == '`' && has_pairs {
            is_in_code = !is_in_code;
        } else if r"\<[&|*`".contains(c) && !is_in_code {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_is_escaped_but_code() {
        assert_eq!(escaped("<b> `&List<T>` [a]"), r"\<b> `&List<T>` \[a]");
        assert_eq!(escaped("`<b>"), r"\`\<b>");
        assert_eq!(escaped("`<b>`` `"), r"\`\<b>\`\` \`");
    }
}
