//! The log as bytes. A server holds one for every live round, so most entries take one byte.

use alloc::vec::Vec;

use crate::practice::Edit;
use crate::{Input, Key, SeatIndex, Step, TENTHS_PER_TICK, Targeting, Tick};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Entry {
    /// The steps that follow are this seat's.
    Seat(SeatIndex),
    Step(Step),
    Edit(Edit),
    CloseTicks(Tick),
}

/// The most ticks that one `Run` or `CloseTicks` holds.
pub(super) const MAX_SPAN: Tick = 64;

const PRESS: u8 = 0x00;
const RELEASE: u8 = 0x10;
const TAP: u8 = 0x20;
const CHARGE: u8 = 0x30;
const RUN: u8 = 0x40;
const CLOSE: u8 = 0x80;
const NEAR_SEAT: u8 = 0xC0;
const FAR_SEAT: u8 = 0xE0;
const UNFOLLOW: u8 = 0xE1;
const FOLLOW: u8 = 0xE2;
const RELEASE_ALL: u8 = 0xE3;
const FORFEIT: u8 = 0xE4;
const TARGET_EVEN: u8 = 0xE5;
const TARGET_RANDOM: u8 = 0xE6;
const TARGET_PAYBACK: u8 = 0xE7;
const TARGET_WEAKEST: u8 = 0xE8;
const TARGET_SEAT: u8 = 0xE9;
const FINE_OFF: u8 = 0xEA;
const FINE_ON: u8 = 0xEB;
const FINE_ON_WITH_CANCEL: u8 = 0xEC;
const EDIT: u8 = 0xED;
const FIRST_TENTH: u8 = 0xF0;
const LAST_TENTH: u8 = FIRST_TENTH + TENTHS_PER_TICK as u8 - 1;

impl Entry {
    pub(crate) fn write(self, log: &mut Vec<u8>) {
        let (code, operand) = match self {
            Entry::Seat(seat @ 0..32) => (NEAR_SEAT + seat as u8, None),
            Entry::Seat(seat) => (FAR_SEAT, Some(seat as u8)),
            Entry::CloseTicks(ticks) => (CLOSE + (ticks - 1) as u8, None),
            Entry::Edit(edit) => return write_edit(&edit, log),
            Entry::Step(step) => match step {
                Step::Input(Input::Press(key)) => (PRESS + key as u8, None),
                Step::Input(Input::Release(key)) => (RELEASE + key as u8, None),
                Step::Input(Input::Tap(key)) => (TAP + key as u8, None),
                Step::Charge(key, ticks) => (CHARGE + key as u8, Some(ticks)),
                Step::Run(ticks) => (RUN + (ticks - 1) as u8, None),
                Step::Follow(false) => (UNFOLLOW, None),
                Step::Follow(true) => (FOLLOW, None),
                Step::ReleaseAll => (RELEASE_ALL, None),
                Step::Forfeit => (FORFEIT, None),
                Step::Target(Targeting::Even) => (TARGET_EVEN, None),
                Step::Target(Targeting::Random) => (TARGET_RANDOM, None),
                Step::Target(Targeting::Payback) => (TARGET_PAYBACK, None),
                Step::Target(Targeting::Weakest) => (TARGET_WEAKEST, None),
                Step::Target(Targeting::Seat(seat)) => (TARGET_SEAT, Some(seat as u8)),
                Step::WholeTicks => (FINE_OFF, None),
                Step::FineHandling { cancel_das: false } => (FINE_ON, None),
                Step::FineHandling { cancel_das: true } => (FINE_ON_WITH_CANCEL, None),
                Step::RunToTenth(tenth) => {
                    (FIRST_TENTH + tenth.min(TENTHS_PER_TICK - 1) as u8, None)
                }
            },
        };
        log.push(code);
        log.extend(operand);
    }

    /// Takes the first entry off `log`. `None` if there is no valid one.
    pub(crate) fn read(log: &mut &[u8]) -> Option<Entry> {
        if log.first() == Some(&EDIT) {
            return read_edit(log).map(Entry::Edit);
        }
        let mut byte = || log.split_off_first().copied();
        let code = byte()?;
        let key = || Key::ALL.get(usize::from(code & 0x0F)).copied();
        Some(Entry::Step(match code {
            PRESS..RELEASE => Step::Input(Input::Press(key()?)),
            RELEASE..TAP => Step::Input(Input::Release(key()?)),
            TAP..CHARGE => Step::Input(Input::Tap(key()?)),
            CHARGE..RUN => Step::Charge(key()?, byte()?),
            RUN..CLOSE => Step::Run(Tick::from(code - RUN) + 1),
            CLOSE..NEAR_SEAT => return Some(Entry::CloseTicks(Tick::from(code - CLOSE) + 1)),
            NEAR_SEAT..FAR_SEAT => return Some(Entry::Seat((code - NEAR_SEAT).into())),
            FAR_SEAT => return Some(Entry::Seat(byte()?.into())),
            UNFOLLOW => Step::Follow(false),
            FOLLOW => Step::Follow(true),
            RELEASE_ALL => Step::ReleaseAll,
            FORFEIT => Step::Forfeit,
            TARGET_EVEN => Step::Target(Targeting::Even),
            TARGET_RANDOM => Step::Target(Targeting::Random),
            TARGET_PAYBACK => Step::Target(Targeting::Payback),
            TARGET_WEAKEST => Step::Target(Targeting::Weakest),
            TARGET_SEAT => Step::Target(Targeting::Seat(byte()?.into())),
            FINE_OFF => Step::WholeTicks,
            FINE_ON => Step::FineHandling { cancel_das: false },
            FINE_ON_WITH_CANCEL => Step::FineHandling { cancel_das: true },
            FIRST_TENTH..=LAST_TENTH => Step::RunToTenth((code - FIRST_TENTH).into()),
            _ => return None,
        }))
    }
}

fn write_edit(edit: &Edit, log: &mut Vec<u8>) {
    let json = serde_json::to_vec(edit).expect("an edit has only strings as keys");
    log.push(EDIT);
    log.extend((json.len() as u16).to_le_bytes());
    log.extend(json);
}

fn read_edit(log: &mut &[u8]) -> Option<Edit> {
    let &[_, low, high] = log.split_off(..3)? else { return None };
    serde_json::from_slice(log.split_off(..usize::from(u16::from_le_bytes([low, high])))?).ok()
}
