//! Valid files with random damage. The reader must refuse each one clearly, or read a real board.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use sliding_puzzle::assignment::Puzzle;
use sliding_puzzle::format::{parse_boards, parse_game, write_board, write_game};

const VALID_FILES: &[&str] = &[
    "4 0 2/5 1 3/7 8 6\n3 1/0 2\n",
    "3x2:1,2,3,4,0,5\n",
    "# mine\n3\n4 _ 2\n5 1 3\n7 8 6\n",
    "402513786\n1234x6758\n",
    "402\n513\n786\n",
    " 1  3 1 0 2\n 2  1 2 b 3\n",
    "start = array([[4, 0, 2],\n [5, 1, 3]])\n",
    "('3', '1', '_', '2')\n[3 1; 0 2]\n",
    "# sliding-puzzle save 1\n1 0/2 3\n# goal: first\n# time: 1.25\nmoves: u\nr d\n",
];

/// What a typo may put in: all that means something to the reader, and some that does not.
const TYPOS: &str = "[\\[\\](){}'\"=/:;,.#_xbul0-9 \n\té×\x1b-]{0,2}|moves:|99999999999999999999";

/// Up to `length` characters at some place give way to `typo`.
#[derive(Debug)]
struct Damage {
    place: Index,
    length: usize,
    typo: String,
}

prop_compose! {
    fn any_damage()(place: Index, length in 0..3usize, typo in TYPOS) -> Damage {
        Damage { place, length, typo }
    }
}

prop_compose! {
    fn damaged_file()(
        file in select(VALID_FILES),
        damages in prop::collection::vec(any_damage(), 1..4),
    ) -> String {
        let mut characters: Vec<char> = file.chars().collect();
        for damage in damages {
            let start = damage.place.index(characters.len());
            let end = characters.len().min(start + damage.length);
            characters.splice(start..end, damage.typo.chars());
        }
        characters.into_iter().collect()
    }
}

#[test]
fn files_are_valid_before_the_damage() {
    for file in VALID_FILES {
        assert!(parse_boards(file).is_ok(), "{file}");
    }
}

proptest! {
    #[test]
    fn damaged_file_is_refused_clearly_or_gives_boards_that_read_back(text in damaged_file()) {
        match parse_boards(&text) {
            Ok(boards) => {
                let lines: Vec<String> = boards.iter().map(write_board).collect();
                let read_back = parse_boards(&lines.join("\n")).unwrap();
                let same_tiles = read_back.iter().map(Puzzle::tiles).eq(boards.iter().map(Puzzle::tiles));
                prop_assert!(same_tiles, "{:?} became {:?}", boards, read_back);
            }
            Err(error) => {
                let message = error.to_string();
                // A tab is the one control character that cannot steer a terminal.
                let has_control = message.contains(|c: char| c.is_control() && c != '\t');
                prop_assert!(!has_control, "{:?}", message);
                let is_about_the_whole = message.starts_with("there ") || message.contains("cut short");
                prop_assert!(message.starts_with("line ") || is_about_the_whole, "{}", message);
            }
        }
    }

    #[test]
    fn damaged_game_that_opens_can_be_saved_and_opened_again(text in damaged_file()) {
        if let Ok(game) = parse_game(&text) {
            let reopened = parse_game(&write_game(&game)).unwrap();
            prop_assert_eq!(reopened.puzzle().tiles(), game.puzzle().tiles());
            prop_assert_eq!(reopened.goal(), game.goal());
        }
    }
}
