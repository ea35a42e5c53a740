//! A table of followed players, each with the one thing that is most likely wanted.

use downstack_protocol::social::{PlayerCard, PlayerStatus};
use downstack_protocol::{Phase, Watcher, namesakes, t};
use egui::Ui;

use super::{Cell, Column, Text, table};
use crate::app::{Command, Context};
use crate::draw::{DIM, TEAL};
use crate::navigation::{Navigation, Route};
use crate::stream::Subject;
use crate::words;

pub fn show(ui: &mut Ui, cx: &Context, title: &str, cards: &[PlayerCard]) {
    let namesakes = namesakes(cards.iter().map(|it| (it.player, it.name.as_str())));
    let row = |card: &PlayerCard| {
        let (player, is_on) = (card.player, card.status != PlayerStatus::Offline);
        let is_playing = card.room.as_ref().is_some_and(|it| it.phase != Phase::Waiting);
        let button = if card.status == PlayerStatus::Seated && is_playing {
            Cell::Button(t!("watch"), Command::Watch(Subject::Player(player)))
        } else if is_on && !cx.has_challenged(player) {
            let form = Route::Challenge(Watcher { player, name: card.name.clone() });
            Cell::Button(t!("challenge"), Navigation::Push(form).into())
        } else {
            Cell::Empty
        };
        let name = Text::new(words::distinct_name(player, &card.name, &namesakes));
        let name = name.colour(if is_on { TEAL } else { DIM }).person(player);
        vec![Cell::Noted(name, words::people::status(card), None), button]
    };
    let columns = [Column::main(title), Column::fixed("", 66.0)];
    if let Some(command) = table(ui, &columns, cards.iter().map(row)) {
        cx.send(command);
    }
}
