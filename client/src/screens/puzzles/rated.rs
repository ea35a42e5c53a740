//! The server's puzzles, one after another. The board tells at once how a try went, and the server
//! judges its line again for the rating.

use downstack_protocol::puzzles::{Puzzle, PuzzleResult, WhichPuzzle};
use downstack_protocol::t;

use super::solving::{Event, Solving};
use crate::address::Address;
use crate::app::{Command, Context, Query};
use crate::draw::DIM;
use crate::frame::Frame;
use crate::online::{Place, look_up};
use crate::screen::Screen;
use crate::ui::briefing::{Briefing, Choice};
use crate::ui::exercise_board::ask_how_to_touch;
use crate::words;

pub struct RatedPuzzle {
    place: Place,
    which: WhichPuzzle,
    asked: Query<Box<Puzzle>>,
    open: Option<(Box<Puzzle>, Solving)>,
    /// The open one has been answered, so a result for it is not an old one.
    has_answered: bool,
}

impl RatedPuzzle {
    pub fn new(place: Place, which: WhichPuzzle) -> RatedPuzzle {
        RatedPuzzle { place, which, asked: Query::default(), open: None, has_answered: false }
    }

    fn briefing(&self, cx: &Context, puzzle: &Puzzle) -> Briefing {
        let is_daily = self.which == WhichPuzzle::Daily;
        let result = cx
            .puzzle_answers
            .latest
            .as_ref()
            .filter(|it| self.has_answered && it.puzzle == puzzle.id);
        let news = result.map(|PuzzleResult { rating_change, record, .. }| {
            let own = words::progress::puzzle_rating(record);
            let ratings = match *rating_change {
                Some(change) => t!(
                    "ratings-after-puzzle",
                    own = own,
                    change = words::change(change),
                    its = puzzle.rating
                ),
                None => t!("puzzle-was-not-rated", own = own),
            };
            if is_daily && record.solved_daily {
                format!("{ratings} {}", t!("streak-goes-on", days = record.streak))
            } else {
                ratings
            }
        });
        let origin = puzzle.replay.map(|_| t!("puzzle-is-from-here").into());
        let link = link_to(cx, puzzle).map(|_| (Choice::Link, t!("link")));
        Briefing {
            title: if is_daily { t!("daily-puzzle") } else { t!("puzzle") }.into(),
            figures: vec![(t!("figure-puzzle"), format!("#{}", puzzle.id))],
            text: news.or(origin).unwrap_or_default(),
            status: (!self.has_answered).then(|| (t!("first-try-is-rated").into(), DIM)),
            choices: [(Choice::Next, t!("next-label"))].into_iter().chain(link).collect(),
        }
    }
}

fn link_to(cx: &Context, puzzle: &Puzzle) -> Option<String> {
    cx.link_ending_in(&Address::Puzzle(WhichPuzzle::Id(puzzle.id)).query())
}

impl Screen for RatedPuzzle {
    fn has_scenery(&self) -> bool {
        false
    }

    fn address(&self, _: &Context) -> Option<Address> {
        let which = match self.which {
            WhichPuzzle::Next => WhichPuzzle::Id(self.open.as_ref()?.0.id),
            which => which,
        };
        Some(Address::Puzzle(which))
    }

    fn update(&mut self, cx: &Context) {
        cx.send(Command::Connect(self.place.clone()));
        ask_how_to_touch(cx);
    }

    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        // The next one depends on the rating that the last leaves.
        if self.open.is_none() && !cx.puzzle_answers.is_waiting(cx) {
            self.has_answered = false;
            self.asked.ask(cx, look_up::puzzle(self.which));
            self.open =
                self.asked.take_answer().map(|it| (it.clone(), Solving::new(cx, it.exercise())));
        }
        let briefing = self.open.as_ref().map(|(puzzle, _)| self.briefing(cx, puzzle));
        let Some(((puzzle, solving), briefing)) = self.open.as_mut().zip(briefing) else {
            return super::wait_for(cx, frame, t!("puzzles"), &mut self.asked);
        };
        match solving.show(cx, frame, briefing) {
            Some(Event::Tried(line)) => {
                cx.send(Command::AnswerPuzzle(puzzle.id, line));
                self.has_answered = true;
            }
            Some(Event::Link) => {
                cx.copy(link_to(cx, puzzle).unwrap_or_default(), t!("link-is-copied"))
            }
            Some(Event::Next) => {
                self.which = WhichPuzzle::Next;
                self.asked = Query::default();
                self.open = None;
            }
            None => {}
        }
    }
}
