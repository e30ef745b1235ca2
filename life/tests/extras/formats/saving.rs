//! What is written reads back, and so do the files that earlier releases wrote.

use life::assignment::Edge;
use life::world::{Area, Bounds, Pattern, Rule, World};
use life::{Random, format};
use proptest::prelude::*;

use super::{drawing, read_world, to_rle};

fn to_cells(world: &World) -> String {
    let mut bytes = Vec::new();
    format::write_cells(world, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn saved_rle_keeps_everything() {
    let text = include_str!("../samples/saved.rle");
    let world = read_world(text);
    assert_eq!(world.generation, 7);
    assert_eq!(world.rule, Rule::Extrovert);
    assert_eq!(world.bounds, Some(Bounds::new(8, 6, Edge::Wrap).unwrap()));
    assert_eq!(world.cells.area(), Some(Area::new(-1, -2, 3, 3)));
    assert_eq!(to_rle(&world), text);
}

#[test]
fn saved_picture_keeps_its_rule_and_board() {
    let text = include_str!("../samples/saved.cells");
    assert_eq!(drawing(text), [".....", ".EOE.", "....."]);
    assert_eq!(to_cells(&read_world(text)), text);
}

proptest! {
    #[test]
    fn what_is_written_reads_back(
        width in 1..150i64,
        height in 1..9i64,
        density in 0.0..1.0,
        seed: u64,
        rule in "Extrovert|B[1-8]{0,3}/S[0-8]{0,3}",
        generation in 0..u64::from(u32::MAX),
    ) {
        let board = Bounds::new(width, height, Edge::Wrap).unwrap();
        let soup = Pattern::soup(board, density, 0.5, &mut Random::new(seed));
        let world = soup.place(rule.parse().unwrap(), Some(board)).unwrap();
        prop_assert_eq!(&read_world(&to_cells(&world)), &world);

        // Only RLE keeps the generation, and the position on the open plane.
        for bounds in [Some(board), None] {
            let later = World { bounds, generation, ..world.clone() };
            let rle = to_rle(&later);
            prop_assert!(rle.lines().all(|line| line.len() <= 70));
            prop_assert_eq!(read_world(&rle), later);
        }
    }
}
