//! The parts that several screens are made of.

pub mod boards;
pub mod bracket;
mod buttons;
pub mod chat;
mod field;
pub mod file_choice;
pub mod invitation;
pub mod link_offer;
pub mod name_form;
pub mod news;
pub mod outcome;
mod page;
pub mod placings;
pub mod practice_well;
mod qr;
mod question;
pub mod series;
pub mod server_state;
pub mod single_rules;
mod submission;
mod table;
mod text;
mod training;

pub use buttons::{
    choice, first_focus, level_slider, pager, primary, rule_set_choice, small_button, with_key,
};
pub use field::{Field, LONGEST_LINK};
pub use page::{body, card, dialog, form_row, header, modal, row, title_row};
pub use qr::Qr;
pub use question::{Question, yes_or_no};
pub use submission::Submission;
pub use table::{Cell, Column, table};
pub use text::{Text, heading, label, note, problem};
