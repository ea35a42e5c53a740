//! A puzzle that a player made, which is all in its link.

use downstack_engine::exercise::Exercise;
use downstack_protocol::t;

use super::solving::{Event, Solving};
use crate::address::Address;
use crate::app::Context;
use crate::frame::Frame;
use crate::learning::puzzle_query;
use crate::screen::Screen;
use crate::ui::briefing::{Briefing, Choice};
use crate::ui::exercise_board::ask_how_to_touch;

pub struct SharedPuzzle {
    address: Option<Address>,
    solving: Solving,
}

impl SharedPuzzle {
    pub fn new(cx: &Context, exercise: Exercise) -> SharedPuzzle {
        let address = puzzle_query(&exercise).ok().map(Address::Board);
        SharedPuzzle { address, solving: Solving::new(cx, exercise) }
    }
}

impl Screen for SharedPuzzle {
    fn has_scenery(&self) -> bool {
        false
    }

    fn covers_game(&self) -> bool {
        true
    }

    fn address(&self, _: &Context) -> Option<Address> {
        self.address.clone()
    }

    fn update(&mut self, cx: &Context) {
        ask_how_to_touch(cx);
    }

    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        let (title, choices) = (t!("shared-puzzle").into(), vec![(Choice::Next, t!("done"))]);
        let briefing = Briefing { title, choices, ..Briefing::default() };
        if let Some(Event::Next) = self.solving.show(cx, frame, briefing) {
            cx.close();
        }
    }
}
