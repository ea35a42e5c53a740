//! One player with their rules, driven as a story.

use downstack_engine::{Board, Handling, Input, Key, Kind, Piece, Player, RuleSet, Rules};

pub struct Game {
    pub rules: Rules,
    pub player: Player,
}

/// Rows as they look on screen, top first, with `#` for any filled cell.
pub fn diagram(rows: &[&str]) -> Board {
    Board::from_rows(rows.iter().rev().map(|row| row.replace('#', "G"))).unwrap()
}

pub fn kinds(letters: &str) -> impl Iterator<Item = Kind> {
    letters.chars().map(|letter| Kind::from_letter(letter).unwrap())
}

impl Game {
    pub fn new(rules: Rules, handling: Handling, rows: &[&str], pieces: &str) -> Game {
        Game { rules, player: Player::on(diagram(rows), &rules, handling, kinds(pieces)) }
    }

    pub fn of(rule_set: RuleSet, rows: &[&str], pieces: &str) -> Game {
        Game::new(rule_set.rules(), Handling::default(), rows, pieces)
    }

    pub fn modern(rows: &[&str], pieces: &str) -> Game {
        Game::of(RuleSet::Modern, rows, pieces)
    }

    pub fn press(&mut self, key: Key) -> &mut Game {
        self.player.input(&self.rules, Input::Press(key));
        self
    }

    pub fn release(&mut self, key: Key) -> &mut Game {
        self.player.input(&self.rules, Input::Release(key));
        self
    }

    pub fn tap(&mut self, keys: &[Key]) -> &mut Game {
        for &key in keys {
            self.player.input(&self.rules, Input::Tap(key));
        }
        self
    }

    pub fn run(&mut self, ticks: u32) -> &mut Game {
        for _ in 0..ticks {
            self.player.advance(&self.rules);
        }
        self
    }

    /// Runs to a time in tenths of a tick.
    pub fn at(&mut self, time: u32) -> &mut Game {
        self.run(time / 10 - self.player.tick());
        self.player.run_to_tenth(&self.rules, time % 10);
        self
    }

    /// Taps the keys, hard drops, and waits out the pace cap.
    pub fn place(&mut self, keys: &[Key]) -> &mut Game {
        self.tap(keys).tap(&[Key::HardDrop]).run(4)
    }

    /// The tick on which the piece in play locks if left alone.
    pub fn lock_tick(&mut self) -> u32 {
        let placed = self.placed();
        self.tick_when(|game| game.placed() > placed)
    }

    pub fn tick_when(&mut self, done: impl Fn(&Game) -> bool) -> u32 {
        while !done(self) {
            assert!(
                self.player.end().is_none() && self.player.tick() < 100_000,
                "it never happened"
            );
            self.run(1);
        }
        self.player.tick()
    }

    /// The piece's leftmost column after each of the next ticks.
    pub fn columns(&mut self, ticks: u32) -> Vec<i8> {
        (0..ticks).map(|_| self.run(1).column()).collect()
    }

    pub fn piece(&self) -> Piece {
        self.player.piece().unwrap()
    }

    pub fn column(&self) -> i8 {
        self.piece().cells()[0].0
    }

    pub fn row(&self) -> i8 {
        self.piece().lowest_row()
    }

    pub fn placed(&self) -> u32 {
        self.player.totals().placed
    }

    /// Top row first.
    pub fn picture(&self) -> Vec<String> {
        self.player.board().rows().into_iter().rev().collect()
    }
}
