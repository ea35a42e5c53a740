//! What each message from the server does to a link.

use std::time::Duration;

use downstack_protocol::{
    Boards, ErrorCode, Feature, Phase, Refusal, RoundInfo, Snapshot, ToClient, ToServer,
    UnsavedRound, Welcome, phrase,
};

use crate::{Failure, Link, RoundView, SeriesView, SocketId, Status};

const MAX_INBOX: usize = 256;

impl Link {
    pub fn received(&mut self, now: Duration, socket: SocketId, text: &str) {
        self.take(now, socket, ToClient::decode(text).map_err(|error| error.to_string()));
    }

    /// A binary message.
    pub fn received_packed(&mut self, now: Duration, socket: SocketId, bytes: &[u8]) {
        let snapshot = Snapshot::unpack(bytes).ok_or_else(|| "snapshot".into());
        self.take(now, socket, snapshot.map(ToClient::Snapshot));
    }

    fn take(&mut self, now: Duration, socket: SocketId, message: Result<ToClient, String>) {
        if self.dialer.socket != Some(socket) {
            return;
        }
        self.now = now;
        self.heard_at = now;
        let message = message.unwrap_or_else(|error| {
            let message = phrase!("server-sent-something-version-cannot", error = error);
            ToClient::Error(Refusal::new(ErrorCode::UnsupportedProtocol, message).fatal())
        });
        match &message {
            ToClient::Pong { sent_us, clock_us } => {
                let sent_at = Duration::from_micros(*sent_us);
                self.clock.add(sent_at, now, Duration::from_micros(*clock_us));
                self.last_answered_ping = Some(sent_at);
                self.oldest_unanswered_ping = None;
                return;
            }
            // JSON snapshots will do in place of packed ones.
            ToClient::Welcome(welcome)
                if !welcome.features.with(Feature::Packed).has_all(self.hello.features) =>
            {
                return self.fail(Failure::OutdatedServer);
            }
            ToClient::Welcome(welcome) => self.welcomed(welcome),
            ToClient::Error(refusal) => {
                self.note_unsaved(refusal.unsaved.as_deref());
                self.refused(refusal);
            }
            ToClient::Replay { .. } => self.expect_prompt_answers(),
            ToClient::Left if std::mem::take(&mut self.leaving) => return,
            ToClient::Left => self.forget_room(),
            ToClient::Route { node } => return self.direct_route.offer(now, node.clone()),
            ToClient::Unknown => return,
            ToClient::Notice { unsaved, .. } => self.note_unsaved(unsaved.as_ref()),
            ToClient::Rooms(_) | ToClient::TokenStatus(_) => {}
            ToClient::Presence(_) | ToClient::Closing { .. } => {}
            ToClient::Tournament(update) => self.take_update(update),
            ToClient::Tournaments(_) | ToClient::TournamentChat { .. } => {}
            ToClient::RulingWarning(_) | ToClient::Moderation(_) => {}
            ToClient::Renamed { name } => self.hello.name.clone_from(name),
            ToClient::PlayerRenamed { player, name } => {
                if let Some(round) = &mut self.round {
                    round.info.rename(*player, name);
                }
            }
            ToClient::Answer(_)
            | ToClient::Friends(_)
            | ToClient::PlayerCard(_)
            | ToClient::Game { .. } => {}
            ToClient::Challenge(_)
            | ToClient::ChallengeSent(_)
            | ToClient::ChallengeOver { .. } => {}
            _ if self.leaving => return,
            ToClient::Room(room) => {
                if std::mem::take(&mut self.has_just_resumed) && room.phase == Phase::Waiting {
                    self.round.take_if(|round| round.over.is_none());
                }
                if let Some(round) = &mut self.round {
                    // A bot's name is its level, which may have changed since the round.
                    for player in room.players.iter().filter(|it| it.built_in.is_none()) {
                        round.info.rename(player.player, &player.name);
                    }
                }
                let is_new = self.room.replace(*room.clone()).is_none();
                if is_new && !self.predicts {
                    self.send_view();
                }
            }
            ToClient::RoundStart(info) => {
                self.round = None;
                self.prediction = None;
                if std::mem::take(&mut self.may_be_undone) {
                    self.last_series = None;
                }
                self.introduce(info);
            }
            ToClient::Muted { players } => self.muted.clone_from(players),
            ToClient::RoundInfo(info) => self.introduce(info),
            ToClient::Snapshot(snapshot) => return self.take_snapshot(snapshot),
            ToClient::RoundOver(over) => {
                self.prediction = None;
                if let Some(round) = &mut self.round {
                    round.over = Some(over.clone());
                }
            }
            ToClient::Saved(saved) => {
                if let Some(round) = self.finished_round(saved.round) {
                    round.saved = Some(saved.clone());
                    round.unsaved = None;
                }
            }
            ToClient::Resuming { in_ms } => {
                let at = now.checked_add(Duration::from_millis(*in_ms));
                if let Some(round) = &mut self.round {
                    round.resumes_at = at;
                }
            }
            // The server repeats what a dropped connection may have lost.
            ToClient::SeriesOver(over) if self.has_heard_end_of(over.series.number) => return,
            ToClient::SeriesOver(over) => {
                self.last_series = Some(SeriesView { over: over.clone(), saved: None })
            }
            ToClient::SeriesSaved(saved) => {
                let last = self.last_series.as_mut();
                if let Some(last) = last.filter(|last| last.over.series.number == saved.number) {
                    last.saved = Some(saved.clone());
                }
            }
            _ => {}
        }
        self.deliver(message);
    }

    fn note_unsaved(&mut self, unsaved: Option<&UnsavedRound>) {
        if let Some(unsaved) = unsaved
            && let Some(round) = self.finished_round(unsaved.round)
        {
            round.unsaved = Some(unsaved.result);
        }
    }

    /// The one on show, if it has this number.
    fn finished_round(&mut self, number: u64) -> Option<&mut RoundView> {
        self.round.as_mut().filter(|round| round.over.as_ref().is_some_and(|it| it.round == number))
    }

    fn has_heard_end_of(&self, series: u64) -> bool {
        self.last_series.as_ref().is_some_and(|last| last.over.series.number >= series)
    }

    fn deliver(&mut self, message: ToClient) {
        if self.inbox.len() == MAX_INBOX {
            self.inbox.pop_front();
        }
        self.inbox.push_back(message);
    }

    fn introduce(&mut self, info: &RoundInfo) {
        let players = |info: &RoundInfo| info.seats.iter().map(|it| it.player).collect::<Vec<_>>();
        let old = self.round.take().filter(|old| players(&old.info) == players(info));
        let saved = old
            .as_ref()
            .filter(|old| old.info.starts_at_us == info.starts_at_us)
            .and_then(|old| old.saved.clone());
        let boards = old.map_or_else(Boards::default, |old| old.boards);
        // Rules that the engine might not run safely leave the round unshown.
        self.round = info.rules.check().is_ok().then(|| RoundView {
            info: info.clone(),
            boards,
            over: None,
            saved,
            unsaved: None,
            resumes_at: None,
        });
        // The round's clock may have moved, and every board's rhythm with it.
        self.restart_playback();
    }

    fn welcomed(&mut self, welcome: &Welcome) {
        self.clock.add(self.hello_sent_at, self.now, Duration::from_micros(welcome.clock_us));
        self.hello.token = Some(welcome.token.clone());
        self.hello.watch = false;
        self.hello.sign_in = false;
        // The account may be renamed from elsewhere while we are away.
        self.hello.window = welcome.window;
        self.hello.keep_name = true;
        self.hello.name.clone_from(&welcome.name);
        self.status = Status::Online;
        self.next_ping = self.now;
        self.oldest_unanswered_ping = None;
        self.welcome = Some(welcome.clone());
        self.has_just_resumed = true;
        self.may_be_undone = true;
        self.expect_prompt_answers();
        self.tournaments.clear();
        self.muted.clear();

        if self.leaving {
            self.forget_room();
            self.dialer.send(ToServer::Leave.encode());
        } else if self.room.as_ref().is_some_and(|room| Some(room.room) != welcome.room) {
            // We may have been taken to a tournament's match just as the connection went.
            self.forget_room();
            self.welcome = Some(welcome.clone());
            self.unsent.clear();
            self.deliver(ToClient::Left);
        } else if self.room.is_some() && (!self.predicts || !self.front.is_empty()) {
            self.send_view();
        }
        for message in std::mem::take(&mut self.unsent) {
            self.send(message);
        }
    }

    fn refused(&mut self, refusal: &Refusal) {
        if refusal.fatal || self.status == Status::Connecting {
            self.fail(Failure::Refused(refusal.clone()));
        } else {
            // It may be the answer to a request for a replay.
            self.expect_prompt_answers();
        }
    }
}
