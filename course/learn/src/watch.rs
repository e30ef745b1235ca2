//! `cargo learn --watch`: runs the tests again on each save, and handles keys in between.

use std::io::{self, IsTerminal, Read};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, thread};

use anyhow::Result;
use console::Term;
use course::{Program, files};

use crate::choose;
use crate::homework::Homework;
use crate::lesson::{Controls, Lesson, View};
use crate::screen::show;

/// How often to look for a save or a key.
const INTERVAL: Duration = Duration::from_millis(50);

/// An editor may save in several steps, so the files are given a moment to settle.
const TIME_TO_SETTLE: Duration = Duration::from_millis(100);

/// Someone who types a letter and then Enter means one command, and not two.
const TIME_FOR_ENTER: Duration = Duration::from_secs(1);

/// When each file of a program was last saved.
type Saves = Vec<(String, Option<SystemTime>)>;

struct Watch<'a> {
    homework: &'a Homework,
    wanted: &'a [Program],
    lesson: Lesson,
    view: View,
}

/// With a person at the keys, this goes on until they quit. Otherwise it ends when all is done.
/// It begins with one of the `wanted` programs, and follows the student to any that they save.
pub fn run(
    homework: &Homework,
    wanted: &[Program],
    step: Option<&str>,
    view: View,
) -> Result<ExitCode> {
    let programs = homework.handout.programs(&[])?;
    let all_saves = || {
        programs
            .iter()
            .map(|program| saves(homework, program))
            .collect::<Vec<_>>()
    };
    let mut seen = all_saves();
    let mut watch = Watch {
        homework,
        wanted,
        lesson: choose::lesson(homework, wanted, step)?,
        view,
    };
    watch.draw()?;

    let keys = listen_for_keys();
    while has_terminal() || !watch.lesson.is_finished() {
        thread::sleep(INTERVAL);
        let mut outcome = Ok(());
        let now = all_saves();
        if let Some(changed) = (0..programs.len()).find(|&index| now[index] != seen[index]) {
            thread::sleep(TIME_TO_SETTLE);
            seen = all_saves();
            outcome = watch.look_again(&programs[changed]);
            // Any other key that was pressed meanwhile was meant for the screen before this one.
            if keys.try_iter().any(|key| key == 'q') {
                break;
            }
        } else if let Ok(key) = keys.try_recv() {
            if key == 'q' {
                break;
            }
            outcome = watch.obey(key);
        }
        // The next save may cure it. To leave now would also leave the terminal reading keys.
        if let Err(error) = outcome {
            eprintln!("error: {error:#}");
        }
    }
    Ok(watch.lesson.exit_code())
}

impl Watch<'_> {
    fn look_again(&mut self, program: &Program) -> Result<()> {
        show("Checking...\n")?;
        // A chosen step holds until the student turns to another program.
        let mut step = self.lesson.chosen.clone();
        if program.name != self.lesson.program.name {
            step = None;
        }
        let mut lesson = Lesson::new(self.homework, program, step.as_deref())?;
        lesson.follow(&self.lesson);
        self.lesson = lesson;
        if self.lesson.is_finished() && !has_terminal() {
            self.lesson = choose::lesson(self.homework, self.wanted, None)?;
        }
        self.view = View::Next;
        self.draw()
    }

    fn obey(&mut self, key: char) -> Result<()> {
        self.view = match (key, self.view) {
            ('h', View::Hint(number)) if number >= self.lesson.hints().len() => View::Next,
            ('h', View::Hint(number)) => View::Hint(number + 1),
            ('h', _) => View::Hint(1),
            ('l', View::Steps) => View::Next,
            ('l', _) => View::Steps,
            ('n', _) if self.lesson.is_finished() => return self.go_on(),
            _ => return Ok(()),
        };
        self.draw()
    }

    fn go_on(&mut self) -> Result<()> {
        show("Checking...\n")?;
        let lesson = choose::lesson(self.homework, &self.homework.handout.programs(&[])?, None)?;
        if lesson.is_finished() {
            return Ok(show("Every program is finished.\n")?);
        }
        self.lesson = lesson;
        self.view = View::Next;
        self.draw()
    }

    fn draw(&self) -> Result<()> {
        if io::stdout().is_terminal() {
            Term::stdout().clear_screen()?;
        }
        Ok(show(&self.lesson.show(self.view, Controls::Keys))?)
    }
}

fn has_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

fn saves(homework: &Homework, program: &Program) -> Saves {
    let folder = homework.root.join(&program.name);
    let mut saves = Saves::new();
    for path in files::list(&folder).unwrap_or_default() {
        let saved = fs::metadata(folder.join(&path)).and_then(|file| file.modified());
        saves.push((path, saved.ok()));
    }
    saves
}

/// Reads keys on a thread, as far as a `q`. Enter counts as `h`.
fn listen_for_keys() -> Receiver<char> {
    let (sender, keys) = mpsc::channel();
    thread::spawn(move || {
        let mut last_letter: Option<Instant> = None;
        while let Ok(mut key) = read_key() {
            if key != '\n' {
                last_letter = Some(Instant::now());
            } else if last_letter
                .take()
                .is_some_and(|time| time.elapsed() < TIME_FOR_ENTER)
            {
                continue;
            } else {
                key = 'h';
            }
            if sender.send(key).is_err() || key == 'q' {
                break;
            }
        }
    });
    keys
}

fn read_key() -> io::Result<char> {
    if has_terminal() {
        return Ok(Term::stdout().read_char()?.to_ascii_lowercase());
    }
    let mut byte = [0];
    io::stdin().read_exact(&mut byte)?;
    Ok(char::from(byte[0]).to_ascii_lowercase())
}
