//! The games that the player has switched away from, and can go back to.

use std::collections::VecDeque;
use std::mem;

/// Keeps every game that was played, so that no key press loses one. `begin` and `go_back` are told
/// whether the `current` game has been played, and return a message for the player.
pub struct OtherGames<Game> {
    /// The one that was left last is at the back.
    games: VecDeque<Game>,
    has_played_game: bool,
    switches: usize,
}

impl<Game> Default for OtherGames<Game> {
    fn default() -> Self {
        Self {
            games: VecDeque::new(),
            has_played_game: false,
            switches: 0,
        }
    }
}

impl<Game> OtherGames<Game> {
    /// Whether there is no game to go back to.
    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    /// Whether any of them has been played.
    pub fn has_played_game(&self) -> bool {
        self.has_played_game
    }

    /// How often the current game has been left for another.
    pub fn switches(&self) -> usize {
        self.switches
    }

    /// Leaves the current game for a new one.
    pub fn begin(&mut self, current: &mut Game, is_played: bool, new: Game) -> &'static str {
        let left = mem::replace(current, new);
        // An unplayed game would clutter the list, so it is kept only if the list is empty.
        if is_played || self.games.is_empty() {
            self.games.push_back(left);
        }
        self.has_played_game |= is_played;
        self.switches += 1;
        "A new game. b goes back to the last one."
    }

    /// Goes to the game that was left last. The current one waits behind all the others.
    pub fn go_back(&mut self, current: &mut Game, is_played: bool) -> &'static str {
        let Some(last) = self.games.pop_back() else {
            return "There is no earlier game.";
        };
        self.games.push_front(mem::replace(current, last));
        self.has_played_game |= is_played;
        self.switches += 1;
        "Back in another game. b goes on."
    }
}
