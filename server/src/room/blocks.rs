//! A host's blocks keep people out of their room.

use std::time::Duration;

use downstack_protocol::PlayerId;

use super::Room;
use super::events::Context;
use crate::sessions::{Person, Privacy};

/// After a series, for whoever has played it to see how it ended.
const RESULT_SHOWN_FOR: Duration = Duration::from_secs(5);

impl Room {
    pub fn set_privacy(&mut self, context: &mut Context, player: PlayerId, privacy: &Privacy) {
        for member in self.roster.iter_mut().filter(|member| member.person.id == player) {
            member.person.privacy.clone_from(privacy);
        }
        self.note_change();
        self.put_out_blocked(context);
    }

    fn host(&self) -> Option<&Person> {
        let host = self.roster.host?;
        self.roster.iter().map(|member| &member.person).find(|person| person.id == host)
    }

    pub fn keeps_out(&self, player: PlayerId) -> bool {
        self.roster.is_kicked(player) || self.host().is_some_and(|host| host.blocks(player))
    }

    /// Someone in a series stays to its end, or a block would be a way out of a loss.
    pub(super) fn put_out_blocked(&mut self, context: &mut Context) {
        let Some(host) = self.host().filter(|host| !host.privacy.blocks.is_empty()) else { return };
        let is_result_fresh = context.now < self.last_round_at + RESULT_SHOWN_FOR;
        let stays =
            |it| self.is_in_series(it) || (is_result_fresh && self.has_finished_series_with(it));
        let people = self.roster.people().map(|member| member.person.id);
        for player in people.filter(|&it| host.blocks(it) && !stays(it)).collect::<Vec<_>>() {
            self.put_out(context, player);
        }
    }
}
