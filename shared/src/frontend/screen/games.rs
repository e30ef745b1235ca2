//! The games that the player has switched away from, and can go back to.

use std::collections::VecDeque;
use std::mem;

/// Keeps every game that was played, so that no key press loses one. `begin` and `go_back` return
/// a message for the player.
pub struct OtherGames<Game> {
    /// The one that was left last is at the back.
    games: VecDeque<Game>,
    is_played: fn(&Game) -> bool,
    switches: usize,
}

impl<Game> OtherGames<Game> {
    /// No games yet. `is_played` tells whether the player has done anything in a game.
    pub fn new(is_played: fn(&Game) -> bool) -> Self {
        Self {
            games: VecDeque::new(),
            is_played,
            switches: 0,
        }
    }

    /// Whether there is no game to go back to.
    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    /// Whether any of them has been played.
    pub fn has_played_game(&self) -> bool {
        self.games.iter().any(self.is_played)
    }

    /// How often the current game has been left for another.
    pub fn switches(&self) -> usize {
        self.switches
    }

    /// Leaves the current game for a new one.
    pub fn begin(&mut self, current: &mut Game, new: Game) -> &'static str {
        let left = mem::replace(current, new);
        // An unplayed game would clutter the list, so it is kept only if the list is empty.
        if (self.is_played)(&left) || self.games.is_empty() {
            self.games.push_back(left);
        }
        self.switches += 1;
        "A new game. b goes back to the last one."
    }

    /// Goes to the game that was left last. The current one waits behind all the others.
    pub fn go_back(&mut self, current: &mut Game) -> &'static str {
        let Some(last) = self.games.pop_back() else {
            return "There is no earlier game.";
        };
        self.games.push_front(mem::replace(current, last));
        self.switches += 1;
        "Back in another game. b goes on."
    }
}
