//! The parts that several screens are made of.

pub mod boards;
pub mod bracket;
pub mod briefing;
pub mod broadcast;
mod buttons;
pub mod challenges;
pub mod chat;
pub mod exercise_board;
mod field;
pub mod file_choice;
pub mod focus;
pub mod friends;
pub mod invitation;
pub mod key_strip;
pub mod link_offer;
pub mod name_form;
pub mod news;
mod number;
pub mod outcome;
mod page;
pub mod placings;
pub mod practice_well;
pub mod progress;
mod qr;
mod question;
pub mod series;
pub mod server_state;
pub mod single_rules;
pub mod stakes;
pub mod start_time;
mod submission;
mod table;
mod text;
mod tile;
pub mod touch;
mod training;

pub use buttons::{
    choice, first_focus, icon_button, level_choice, pager, primary, quiet, risky, rule_set_choice,
    small_button, swatch, toggle, with_key,
};
pub use field::{Field, LONGEST_LINK};
pub use number::Number;
pub use page::{
    body, card, card_at_top, dialog, footer, form_row, header, modal, page, row, title_row,
    title_row_with,
};
pub use qr::Qr;
pub use question::{close_form, question, way_out_of, yes_or_no};
pub use submission::Submission;
pub use table::{Cell, Column, table};
pub use text::{Text, heading, label, note, problem, section};
pub use tile::{Tile, tiles};
