//! What a member can ask of their room.

use downstack_engine::bot::Level;
use downstack_engine::practice::Edit;
use downstack_engine::{Handling, Key, Position, Tick};
use downstack_protocol::{Inputs, PlayerId, Refusal, RoomOptions, SeatChange, TargetMode};

use super::Room;
use super::events::Context;
use super::round::in_tenths;
use crate::sessions::SessionId;

#[derive(Clone, Copy)]
pub enum RoomRequest<'a> {
    /// With each key's tick.
    Inputs(&'a Inputs),
    FineInputs(&'a Inputs),
    Edit {
        epoch: u64,
        tick: Tick,
        edit: &'a Edit,
    },
    Tap(&'a [Key]),
    Key {
        key: Key,
        down: bool,
    },
    Target(TargetMode, Option<PlayerId>),
    GiveUp,
    Pause(bool),
    View {
        front: &'a [PlayerId],
        own_board: bool,
    },
    Chat(&'a str),
    Mute {
        player: PlayerId,
        muted: bool,
        everyone: bool,
    },
    LastReplay,
    Ready(bool, Option<Handling>),
    Restart,
    StartFrom(&'a Position),
    Configure(&'a RoomOptions),
    SetSeat(&'a SeatChange),
    AddBot(Level, Option<u32>),
    Kick(PlayerId),
    Unkick(PlayerId),
    Seat {
        player: PlayerId,
        seated: bool,
    },
    PassHost(PlayerId),
    Name(&'a str),
    Start,
}

impl Room {
    pub fn handle(
        &mut self,
        context: &mut Context,
        session: SessionId,
        request: RoomRequest,
    ) -> Result<(), Refusal> {
        let (index, sender) = (self.roster.find_session(session)?, session.player);
        // A client sends `view` by itself.
        if self.is_host(sender) && !matches!(request, RoomRequest::View { .. }) {
            self.host_silence = None;
        }
        // Those that return here change nothing that the others must be told of.
        match request {
            RoomRequest::Inputs(inputs) => return self.report(index, &in_tenths(inputs)?),
            RoomRequest::FineInputs(inputs) => {
                self.require_fine_handling(index)?;
                return self.report(index, inputs);
            }
            RoomRequest::Edit { epoch, tick, edit } => {
                return self.edit(index, epoch, tick, edit.clone());
            }
            RoomRequest::Tap(keys) => return self.tap(index, keys),
            RoomRequest::Key { key, down } => return self.key(context, index, key, down),
            RoomRequest::Target(mode, player) => return self.target(index, mode, player),
            RoomRequest::GiveUp => return self.give_up(index),
            RoomRequest::Pause(paused) => return self.pause(index, paused),
            RoomRequest::View { front, own_board } => {
                return self.broadcast.viewer(index).choose(front.into(), own_board);
            }
            RoomRequest::Chat(text) => return self.chat(context, index, text),
            RoomRequest::Mute { player, muted, everyone } => {
                return self.mute(context, index, player, muted, everyone);
            }
            RoomRequest::LastReplay => return self.send_last_replay(context, index),
            RoomRequest::Ready(ready, handling) => self.ready(context, index, ready, handling)?,
            RoomRequest::Restart => self.restart(context, index)?,
            RoomRequest::StartFrom(start) => self.practise_from(context, index, start.clone())?,
            RoomRequest::Configure(options) => {
                self.require_host(sender)?;
                self.configure(context, options)?;
            }
            RoomRequest::SetSeat(change) => self.set_seat(sender, change)?,
            RoomRequest::AddBot(level, pace) => self.add_bot(context, sender, level, pace)?,
            RoomRequest::Kick(player) => self.kick(context, sender, player)?,
            RoomRequest::Unkick(player) => self.unkick(sender, player)?,
            RoomRequest::Seat { player, seated } => self.seat(context, sender, player, seated)?,
            RoomRequest::PassHost(player) => self.pass_host(sender, player)?,
            RoomRequest::Name(name) => self.set_name(sender, name.into())?,
            RoomRequest::Start => self.force_start(context, sender)?,
        }
        self.settle(context, Some(sender));
        Ok(())
    }
}
