//! Who is in a room: their seats, the host, and who was kicked or silenced.

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use downstack_protocol::{ErrorCode, PlayerId, Refusal, SEAT_HELD_FOR, Watcher, phrase};

use super::{Few, Member, Presence, Seating};
use crate::sessions::SessionId;

/// Far above any account's number.
pub const FIRST_BOT_ID: u64 = PlayerId::FIRST_WITH_NO_ACCOUNT;
const KICKS_REMEMBERED: usize = 1000;
/// Clients ping this far apart, so one fault is noticed for each of them within it.
const TOGETHER: Duration = Duration::from_millis(2500);
/// Longer than a reload, and than the keys that someone could send before pulling their plug.
const STAYED_AWAY: Duration = Duration::from_secs(5);

/// A member's place in the order of arrival. It changes when someone earlier leaves.
pub type MemberIndex = usize;

#[derive(Debug, Default)]
pub struct Roster {
    pub members: Few<Member>,
    pub host: Option<PlayerId>,
    /// Oldest first.
    pub kicked: Vec<Watcher>,
    /// Muted by the host, for everyone.
    pub silenced: Vec<PlayerId>,
    pub bots_added: u64,
}

impl Roster {
    pub fn without_members(&self) -> Roster {
        let (kicked, silenced) = (self.kicked.clone(), self.silenced.clone());
        Roster { members: Few::new(), kicked, silenced, ..*self }
    }

    /// Of the members, and of those who were kicked.
    pub fn names_mut(&mut self) -> impl Iterator<Item = (PlayerId, &mut String)> {
        let members = self.members.iter_mut().map(|it| (it.person.id, &mut it.person.name));
        members.chain(self.kicked.iter_mut().map(|it| (it.player, &mut it.name)))
    }

    pub fn seated(&self) -> impl Iterator<Item = &Member> + Clone {
        self.iter().filter(|member| member.seating.is_some())
    }

    pub fn seatings(&mut self) -> impl Iterator<Item = &mut Seating> {
        self.iter_mut().filter_map(|member| member.seating.as_mut())
    }

    /// The spectators who are connected.
    pub fn audience(&self) -> impl Iterator<Item = &Member> {
        self.iter().filter(|member| member.seating.is_none() && !member.is_away())
    }

    /// Those who have a seat in the room's latest round.
    pub fn in_round(&self) -> impl Iterator<Item = &Member> {
        self.iter().filter(|member| member.round_seat.is_some())
    }

    /// When a duel's two drop together and stay away, the fault is more likely the server's than
    /// theirs. A later drop must not count, or whoever was losing could pull their plug.
    pub fn has_duel_dropped_together(&self, now: Duration) -> bool {
        let mut players = self.in_round().map(|member| member.presence);
        match [(); 3].map(|()| players.next()) {
            [Some(Presence::Away { until: one }), Some(Presence::Away { until: other }), None] => {
                one.abs_diff(other) <= TOGETHER
                    && now + SEAT_HELD_FOR >= one.max(other) + STAYED_AWAY
            }
            _ => false,
        }
    }

    /// Everyone but the server's own bots.
    pub fn people(&self) -> impl Iterator<Item = &Member> {
        self.iter().filter(|member| member.built_in().is_none())
    }

    /// Of a player's sessions, the seated one, or else one that is connected.
    pub fn find(&self, player: PlayerId) -> Result<MemberIndex, Refusal> {
        let theirs = self.iter().enumerate().filter(|(_, member)| member.person.id == player);
        let foremost =
            theirs.min_by_key(|(_, member)| (member.seating.is_none(), member.is_away()));
        foremost.map(|(index, _)| index).ok_or_else(|| not_here(player))
    }

    pub fn find_session(&self, session: SessionId) -> Result<MemberIndex, Refusal> {
        let index = self.iter().position(|member| member.person.session() == session);
        index.ok_or_else(|| not_here(session.player))
    }

    pub fn add(&mut self, member: Member) -> MemberIndex {
        self.members.push(member);
        self.members.len() - 1
    }

    pub fn remove(&mut self, index: MemberIndex) -> Member {
        let member = self.members.remove(index);
        self.replace_missing_host();
        member
    }

    /// The role goes to someone present before someone away, a person before a program, and a
    /// player before a spectator.
    pub fn replace_missing_host(&mut self) {
        if self.host.is_some_and(|host| self.iter().all(|member| member.person.id != host)) {
            let heir = self.people().min_by_key(|member| {
                (
                    member.person.is_projector(),
                    member.is_away(),
                    member.person.bot,
                    member.seating.is_none(),
                )
            });
            self.host = heir.map(|member| member.person.id);
        }
    }

    pub fn renumber(&mut self, index: MemberIndex, new: PlayerId) {
        let old = std::mem::replace(&mut self.members[index].person.id, new);
        for id in self.host.iter_mut().filter(|id| **id == old) {
            *id = new;
        }
    }

    /// A kick or a mute follows a guest to their account.
    pub fn renumber_sanctions(&mut self, old: PlayerId, new: PlayerId) {
        let kicked = self.kicked.iter_mut().map(|kicked| &mut kicked.player);
        for id in kicked.chain(&mut self.silenced).filter(|id| **id == old) {
            *id = new;
        }
    }

    pub fn new_bot_id(&mut self) -> PlayerId {
        self.bots_added += 1;
        PlayerId(FIRST_BOT_ID + self.bots_added - 1)
    }

    /// A seat in the smallest of `teams` teams, if there are any.
    pub fn new_seating(&self, teams: u32) -> Seating {
        let size = |team: &u8| {
            self.seated().filter_map(|member| member.seating?.team).filter(|it| it == team).count()
        };
        let team = (0..teams as u8).min_by_key(size);
        Seating { ready: false, team, attack_percent: 100 }
    }

    pub fn deal_into_teams(&mut self, teams: u32) {
        for (place, seating) in (0u32..).zip(self.seatings()) {
            seating.team = place.checked_rem(teams).map(|team| team as u8);
        }
    }

    pub fn set_everyone_ready(&mut self, ready: bool) {
        for seating in self.seatings() {
            seating.ready = ready;
        }
    }

    pub fn is_kicked(&self, player: PlayerId) -> bool {
        self.kicked.iter().any(|kicked| kicked.player == player)
    }

    pub fn remember_kick(&mut self, index: MemberIndex) {
        if self.kicked.len() == KICKS_REMEMBERED {
            self.kicked.remove(0);
        }
        self.kicked.push(self.members[index].as_watcher());
    }

    pub fn forget_kick(&mut self, player: PlayerId) {
        self.kicked.retain(|kicked| kicked.player != player);
    }
}

fn not_here(player: PlayerId) -> Refusal {
    Refusal::new(ErrorCode::NoSuchPlayer, phrase!("player-is-not-in-room", player = player))
}

impl Deref for Roster {
    type Target = [Member];

    fn deref(&self) -> &[Member] {
        &self.members
    }
}

impl DerefMut for Roster {
    fn deref_mut(&mut self) -> &mut [Member] {
        &mut self.members
    }
}
