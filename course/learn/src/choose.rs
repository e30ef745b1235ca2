//! Which program the student is working on.

use std::cmp::Reverse;
use std::fs;
use std::time::SystemTime;

use anyhow::Result;
use course::Program;

use crate::homework::Homework;
use crate::lesson::Lesson;

/// The lesson of the unfinished program that was edited last, or else of the easiest. If all are
/// finished, it is that of the one that was edited last.
pub fn lesson(homework: &Homework, programs: &[Program], step: Option<&str>) -> Result<Lesson> {
    let mut programs = programs.to_vec();
    programs.sort_by_cached_key(|program| {
        let latest_first = Reverse(last_edit(homework, program));
        (latest_first, program.rubric.difficulty)
    });

    let mut finished = Vec::new();
    for program in &programs {
        let mut lesson = Lesson::new(homework, program, step)?;
        if !lesson.is_finished() {
            lesson.mention(&finished);
            return Ok(lesson);
        }
        finished.push(lesson);
    }
    let mut lesson = finished.remove(0);
    lesson.mention(&finished);
    Ok(lesson)
}

/// When a file that now differs from its blank was last saved. `None` if the work is not begun.
fn last_edit(homework: &Homework, program: &Program) -> Option<SystemTime> {
    let folder = homework.root.join(program.assignment_folder());
    let mut latest = None;
    for (path, text) in program.read_sources(&homework.root).ok()? {
        if program.starter.get(&path) != Some(&text) {
            let saved = fs::metadata(folder.join(path)).and_then(|file| file.modified());
            latest = latest.max(saved.ok());
        }
    }
    latest
}
