//! Input for the plain programs: a line from the user, and the text of a file.

use std::fs;
use std::io::{self, IsTerminal, Write};

/// Shows a prompt, and gives the line that the user types, without the spaces at its ends. At the
/// end of the input it gives `None`.
pub fn ask(prompt: &str) -> io::Result<Option<String>> {
    print!("{prompt}");
    // Output waits for the end of a line unless it is flushed, and a prompt has none.
    io::stdout().flush()?;
    let mut line = String::new();
    if io::stdin().read_line(&mut line)? == 0 {
        println!();
        return Ok(None);
    }
    // On a terminal, the user's Enter has ended the line of the prompt.
    if !io::stdin().is_terminal() {
        println!();
    }
    Ok(Some(line.trim().to_owned()))
}

/// The text of a UTF-8 file. The error is a message that names the file.
pub fn read_file(path: &str) -> Result<String, String> {
    let text = fs::read_to_string(path).map_err(|cause| format!("{path}: {cause}"))?;
    // Some Windows editors begin a file with this invisible character.
    Ok(text.replace('\u{feff}', ""))
}
