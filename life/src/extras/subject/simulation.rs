//! The built-in rules, on any engine, as a [`Subject`].

use std::io::{self, Write};

use shared::Random;

use super::{Soup, Subject};
use crate::assignment::{Cell, EXTROVERT};
use crate::engine::Simulation;
use crate::world::{Pattern, Point, Population, Rule, Strip, World};
use crate::{Error, Scene, format};

/// On the open plane, a pattern that is wider or higher than this is not printed. Its size is.
const MAX_PRINTED_SIDE: i64 = 200;

impl Subject for Simulation {
    type Backup = World;

    const TEXT_FORMATS: &[&str] = &["rle", "cells"];

    fn named_rule(&self) -> Option<Rule> {
        Some(self.rule())
    }

    fn breakdown(&self) -> String {
        if self.rule() != Rule::Extrovert {
            return String::new();
        }
        let Population { normal, extrovert } = self.population();
        format!(" ({normal} normal, {extrovert} extrovert)")
    }

    /// A world has a strip for each 64 squares of a row that have a live cell among them.
    fn backup_bytes(&self) -> usize {
        let area = self.extent().unwrap_or_default();
        let strips_in_area = (area.width / Strip::WIDTH + 2) as u128 * area.height as u128;
        let strips = strips_in_area.min(self.live_count());
        usize::try_from(strips)
            .unwrap_or(usize::MAX)
            .saturating_mul(size_of::<Strip>())
    }

    fn backup(&self) -> Result<World, Error> {
        self.world()
    }

    fn restore(&mut self, backup: &World) -> Result<(), Error> {
        // The old cells go first, or the two engines together could pass the cap on memory.
        self.start_over(None, None)?;
        self.load(backup)
    }

    fn paint(&mut self, point: Point, cell: Cell) -> Result<(), Error> {
        // The extrovert rule treats normal cells as Conway's does, so it is safe to switch to it.
        if cell == EXTROVERT && self.rule() == Rule::CONWAY {
            let mut world = self.world()?;
            world.rule = Rule::Extrovert;
            self.load(&world)?;
        }
        self.set(point.x, point.y, cell)
    }

    fn start_over(&mut self, soup: Option<Soup>, rule: Option<Rule>) -> Result<(), Error> {
        let rule = rule.unwrap_or(self.rule());
        let mut pattern = Pattern::default();
        if let Some(soup) = soup {
            let extroverts = if rule == Rule::Extrovert {
                soup.extroverts
            } else {
                0.0
            };
            pattern = Pattern::soup(
                soup.size,
                soup.density,
                extroverts,
                &mut Random::new(soup.seed),
            );
        }
        self.load(&pattern.place(rule, self.bounds())?)
    }

    fn write_rows(&self, output: &mut dyn Write) -> io::Result<()> {
        let area = self.extent().unwrap_or_default();
        if self.bounds().is_none() && area.longer_side() > MAX_PRINTED_SIDE {
            return writeln!(
                output,
                "(the live cells span {}, too large to print)",
                area.size()
            );
        }
        let world = self.world().map_err(io::Error::other)?;
        format::write_rows(&world.cells, area, output)
    }

    fn write_text(&self, format: &str, output: &mut dyn Write) -> io::Result<()> {
        let world = self.world().map_err(io::Error::other)?;
        if format == "rle" {
            format::write_rle(&world, output)
        } else {
            format::write_cells(&world, output)
        }
    }
}
