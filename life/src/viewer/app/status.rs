//! The line below the picture.

use super::Viewer;
use crate::viewer::heading::with_thousands;

impl Viewer {
    pub(super) fn status_line(&self) -> String {
        let state = if self.is_playing { "Running" } else { "Paused" };
        let speed = self.speed.generations_per_second();
        let mut parts = vec![
            state.to_owned(),
            with_thousands(&format!("speed {speed}/s")),
        ];
        if let Some(repeat) = self.worker.snapshot().repeat {
            parts.push(repeat.to_string());
        }
        if let Some(rule) = &self.labels().rule {
            parts.push(format!("rule {rule}"));
        }
        let cells_per_dot = self.viewport.cells_per_dot();
        if cells_per_dot > 1 {
            parts.push(with_thousands(&format!("zoom 1:{cells_per_dot}")));
        }
        parts.join(" | ")
    }

    pub(super) fn drawing_line(&self) -> String {
        let pen = &self.labels().kind_names[usize::from(self.pen.kind)];
        format!("Drawing | pen {pen} | e switches it, u undoes, c clears, d ends")
    }
}
