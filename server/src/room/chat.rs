//! Chat, and not having to hear it.

use std::time::Duration;

use downstack_protocol::{
    ErrorCode, MAX_CHAT_CHARS, PlayerId, Refusal, ToClient, clean_text, is_visible, phrase,
};

use super::Room;
use super::events::Context;
use super::members::{Member, MemberIndex};
use crate::limits::{Rate, TokenBucket};
use crate::room::Channel;
use crate::sessions::MessageSink;

const MUTES_REMEMBERED: usize = 200;

pub fn checked_chat(text: &str) -> Result<String, Refusal> {
    let text = clean_text(text);
    let fault = if !(1..=MAX_CHAT_CHARS).contains(&text.chars().count()) {
        phrase!("chat-message-has-from-1", most = MAX_CHAT_CHARS)
    } else if !is_visible(&text) {
        phrase!("chat-message-needs-at-least")
    } else {
        return Ok(text);
    };
    Err(Refusal::new(ErrorCode::OutOfRange, fault))
}

pub fn spend_on_chat(allowance: &mut TokenBucket, now: Duration) -> Result<(), Refusal> {
    let too_fast = || Refusal::new(ErrorCode::TooFast, phrase!("you-are-chatting-too-fast"));
    allowance.spend(now, Rate::new(1, Duration::from_secs(2), 5)).then_some(()).ok_or_else(too_fast)
}

fn set_muted(list: &mut Vec<PlayerId>, player: PlayerId, muted: bool) {
    list.retain(|&other| other != player);
    if muted {
        if list.len() == MUTES_REMEMBERED {
            list.remove(0);
        }
        list.push(player);
    }
}

fn tell_mutes(context: &mut Context, member: &Member) {
    if let Some(to) = member.connection() {
        context.events.send(to, &ToClient::Muted { players: member.muted.clone() });
    }
}

impl Room {
    pub(super) fn chat(
        &mut self,
        context: &mut Context,
        index: MemberIndex,
        text: &str,
    ) -> Result<(), Refusal> {
        let player = self.roster[index].person.id;
        let text = checked_chat(text)?;
        if self.roster.silenced.contains(&player) {
            let message = phrase!("host-has-muted-you");
            return Err(Refusal::new(ErrorCode::NotAllowed, message));
        }
        let member = &mut self.roster[index];
        spend_on_chat(&mut member.chat, context.now)?;
        let speaker = &self.roster[index].person;
        // A stream view gets in by one player's key, without the others' leave.
        let may_hear = |it: &&Member| !it.person.is_projector() || !self.hides_rounds();
        let listeners = self.roster.iter().filter(may_hear);
        let listeners =
            listeners.filter(|it| !it.muted.contains(&player) && !it.person.blocks(player));
        let heard_by = listeners.clone().map(|member| member.person.id).collect();
        context.log_chat(Channel::Room(self.code), speaker, &text, heard_by);
        let message = ToClient::Chat { player, name: speaker.name.clone(), text };
        context.events.broadcast(listeners.filter_map(Member::connection), &message);
        Ok(())
    }

    pub(super) fn mute(
        &mut self,
        context: &mut Context,
        index: MemberIndex,
        player: PlayerId,
        muted: bool,
        everyone: bool,
    ) -> Result<(), Refusal> {
        let sender = self.roster[index].person.id;
        if everyone {
            self.require_host(sender)?;
            set_muted(&mut self.roster.silenced, player, muted);
            self.announce(context, Some(sender));
            return Ok(());
        }
        self.note_change();
        for member in self.roster.iter_mut().filter(|member| member.person.id == sender) {
            set_muted(&mut member.muted, player, muted);
            tell_mutes(context, member);
        }
        Ok(())
    }

    /// For someone who has come or come back. A new session has those of its account's others.
    pub(super) fn recall_mutes(&mut self, context: &mut Context, index: MemberIndex) {
        let player = self.roster[index].person.id;
        let known = self.roster.iter().find(|it| it.person.id == player && !it.muted.is_empty());
        if let Some(muted) = known.map(|member| member.muted.clone()) {
            self.roster[index].muted = muted;
            tell_mutes(context, &self.roster[index]);
        }
    }
}
