//! The link's state, and its life as a connection.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use downstack_engine::{Key, Tick};
use downstack_protocol::records::{Query, Saved, SeriesSaved};
use downstack_protocol::tournament::{RoomMatch, TournamentInfo};
use downstack_protocol::{
    Boards, Feature, Hello, PlayerId, Refusal, RoomInfo, RoundInfo, RoundOver, SeriesInfo,
    SeriesOver, ToClient, ToServer, Unsaved, Welcome, t,
};

use crate::clock::Clock;
use crate::dialer::{Command, Dialer, SocketId};
use crate::direct_route::DirectRoute;
use crate::playback::Playback;
use crate::prediction::Prediction;

const PING_EVERY: Duration = Duration::from_secs(2);
const PING_GOES_EARLY: Duration = Duration::from_millis(200);
/// A seat in play is sent its own board about this often at the least.
const OWN_BOARD_EVERY: Duration = Duration::from_millis(600);
const PING_EVERY_AT_FIRST: Duration = Duration::from_millis(200);
/// Pings are answered at once, so this much silence is a dead link.
const DEAD_AFTER: Duration = Duration::from_secs(5);
const FIRST_TIMEOUT: Duration = Duration::from_secs(12);
/// A replay comes as one message, and nothing else is heard while it does.
const DOWNLOAD_TIMEOUT: Duration = Duration::from_secs(60);
const STALLED_AFTER: Duration = Duration::from_millis(350);
const MAX_UNSENT: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Connecting,
    Online,
    Reconnecting,
    /// The link has stopped and will not try again.
    Failed(Failure),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("no server answers there ({0})")]
    Unreachable(String),
    #[error(transparent)]
    Refused(Refusal),
    /// Its welcome lacks a feature that our hello listed.
    #[error("this server needs updating")]
    OutdatedServer,
}

/// The latest round, as the server has told it.
#[derive(Clone, Debug, PartialEq)]
pub struct RoundView {
    pub info: RoundInfo,
    pub boards: Boards,
    pub over: Option<RoundOver>,
    pub saved: Option<Saved>,
    /// Why `saved` has not come, if the server has said.
    pub unsaved: Option<Unsaved>,
    /// When a paused round goes on, on our clock.
    pub(crate) resumes_at: Option<Duration>,
}

/// A series that has ended.
#[derive(Clone, Debug, PartialEq)]
pub struct SeriesView {
    pub over: SeriesOver,
    pub saved: Option<SeriesSaved>,
}

/// Every `now` is the time since any one moment, and never goes back.
#[derive(Debug, Default)]
pub struct Link {
    pub(crate) hello: Hello,
    pub(crate) status: Status,
    pub(crate) dialer: Dialer,
    pub(crate) direct_route: DirectRoute,
    pub(crate) clock: Clock,
    pub(crate) now: Duration,
    pub(crate) hello_sent_at: Duration,
    pub(crate) heard_at: Duration,
    pub(crate) timeout: Duration,
    pub(crate) next_ping: Duration,
    pub(crate) oldest_unanswered_ping: Option<Duration>,
    pub(crate) last_answered_ping: Option<Duration>,
    /// Requests made while there was no connection.
    pub(crate) unsent: Vec<ToServer>,
    pub(crate) inbox: VecDeque<ToClient>,
    pub(crate) tournaments: Vec<Arc<TournamentInfo>>,
    pub(crate) welcome: Option<Welcome>,
    pub(crate) room: Option<RoomInfo>,
    pub(crate) muted: Vec<PlayerId>,
    pub(crate) round: Option<RoundView>,
    pub(crate) last_series: Option<SeriesView>,
    /// No round has started since the last welcome, so a crash of the server may have undone one.
    pub(crate) may_be_undone: bool,
    /// The room has not been described since the last welcome.
    pub(crate) has_just_resumed: bool,
    /// `leave` was sent, and what the old room still says is no longer ours.
    pub(crate) leaving: bool,
    pub(crate) prediction: Option<Prediction>,
    pub(crate) predicts: bool,
    /// Empty without the feature `moves`.
    pub(crate) playback: Playback,
    pub(crate) front: Vec<PlayerId>,
    /// The keys under the player's fingers, other than drops, and since when.
    pub(crate) held: Vec<(Key, Duration)>,
    /// `None` while keys are given as they move.
    pub(crate) keys_known_until: Option<Duration>,
    pub(crate) corrections: u32,
}

impl Link {
    pub fn new(now: Duration, mut hello: Hello) -> Link {
        hello.features = hello.features.with(Feature::Windows);
        let mut dialer = Dialer::default();
        dialer.dial(now);
        Link {
            hello,
            dialer,
            now,
            hello_sent_at: now,
            heard_at: now,
            timeout: FIRST_TIMEOUT,
            next_ping: now,
            predicts: true,
            ..Link::default()
        }
    }

    pub fn next_command(&mut self) -> Option<Command> {
        self.dialer.commands.pop_front()
    }

    /// The server's messages in order, apart from snapshots and pongs. Only the newest few hundred
    /// are kept for a caller that does not take them.
    pub fn next_message(&mut self) -> Option<ToClient> {
        self.inbox.pop_front()
    }

    pub fn opened(&mut self, now: Duration, socket: SocketId) {
        if self.dialer.opened(socket) {
            self.now = now;
            self.hello_sent_at = now;
            self.heard_at = now;
            self.dialer.send(ToServer::Hello(self.hello.clone()).encode());
        }
    }

    pub fn closed(&mut self, now: Duration, socket: SocketId, cause: &str) {
        let was_ours = self.dialer.socket == Some(socket);
        if self.dialer.closed(socket) && (was_ours || self.status == Status::Connecting) {
            self.lose_connection(now, cause);
        }
    }

    /// Moves time on. Call it every frame, or at [`Link::wake_at`].
    pub fn advance(&mut self, now: Duration) {
        self.now = now;
        self.playback.play(now);
        let is_waiting_to_hear = self.dialer.socket.is_some() || self.status == Status::Connecting;
        if is_waiting_to_hear && now >= self.heard_at + self.timeout {
            self.lose_connection(now, t!("it-did-not-answer"));
        }
        match self.status {
            Status::Reconnecting => self.dialer.redial_if_due(now),
            Status::Online => {
                self.advance_play();
                self.update_direct_route();
                if now >= self.next_ping {
                    self.send_ping();
                }
            }
            Status::Connecting | Status::Failed(_) => {}
        }
    }

    /// The latest that [`Link::advance`] should next be called, if nothing else happens first.
    pub fn wake_at(&self) -> Duration {
        match self.status {
            Status::Online => {
                self.play_wakes_at().map_or(self.next_ping, |at| at.min(self.next_ping))
            }
            Status::Reconnecting if self.dialer.socket.is_none() => self.dialer.next_attempt,
            Status::Reconnecting | Status::Connecting => self.heard_at + self.timeout,
            Status::Failed(_) => self.now + DOWNLOAD_TIMEOUT,
        }
    }

    /// Sends a request, now or as soon as there is a connection.
    pub fn send(&mut self, message: ToServer) {
        match &message {
            ToServer::Leave => {
                self.forget_room();
                self.leaving = true;
            }
            ToServer::Ready { handling: Some(handling), .. } => {
                self.hello.handling = Some(*handling)
            }
            ToServer::LastReplay
            | ToServer::ReportReplay { .. }
            | ToServer::Query(Query::Replay { .. }) => self.timeout = DOWNLOAD_TIMEOUT,
            ToServer::GiveUp
            | ToServer::Pause { .. }
            | ToServer::Restart
            | ToServer::StartFrom { .. } => self.report(Tick::MAX, true),
            _ => {}
        }
        // A move made for another moment must never act late.
        let keeps = !matches!(
            message,
            ToServer::Tap { .. }
                | ToServer::Key { .. }
                | ToServer::Inputs(_)
                | ToServer::FineInputs(_)
                | ToServer::Edit { .. }
                | ToServer::GiveUp
                | ToServer::Leave
        );
        if self.status == Status::Online {
            self.direct_route.busy_at = self.now;
            self.update_direct_route();
            self.dialer.send(message.encode());
        } else if message == ToServer::Leave {
            self.unsent.clear();
        } else if keeps && self.unsent.len() < MAX_UNSENT {
            self.unsent.push(message);
        }
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    pub fn is_stamped(&self) -> bool {
        self.hello.stamped
    }

    pub fn welcome(&self) -> Option<&Welcome> {
        self.welcome.as_ref()
    }

    /// `None` until the server has let us in or the link has failed.
    pub fn admission(&self) -> Option<Result<Welcome, Failure>> {
        match self.status() {
            Status::Failed(failure) => Some(Err(failure.clone())),
            _ => self.welcome.clone().map(Ok),
        }
    }

    /// Our room's next series waits for our `ready`.
    pub fn must_get_ready(&self) -> bool {
        self.room().zip(self.me()).is_some_and(|(room, me)| {
            !room.in_series
                && !room.tournament_match.is_some_and(|it| it.over)
                && room.player(me).is_some_and(|seat| !seat.ready)
        })
    }

    pub fn me(&self) -> Option<PlayerId> {
        self.welcome.as_ref().map(|welcome| welcome.player)
    }

    /// As others see it.
    pub fn name(&self) -> &str {
        &self.hello.name
    }

    pub fn room(&self) -> Option<&RoomInfo> {
        self.room.as_ref()
    }

    /// The room's series that is under way, or else its last.
    pub fn series(&self) -> Option<&SeriesInfo> {
        self.room.as_ref()?.series.as_ref()
    }

    /// The tournament's match that the room is for.
    pub fn tournament_match(&self) -> Option<RoomMatch> {
        self.room.as_ref()?.tournament_match
    }

    /// Those whom our account has muted for itself in the room.
    pub fn muted(&self) -> &[PlayerId] {
        &self.muted
    }

    /// This connection holds a seat, and not another of its account's.
    pub fn is_seated(&self) -> bool {
        let seat = self.room.as_ref().zip(self.me()).and_then(|(room, me)| room.player(me));
        seat.is_some() && !self.watches_own_seat()
    }

    pub(crate) fn watches_own_seat(&self) -> bool {
        let window = self.me().zip(self.hello.window);
        self.room.as_ref().zip(window).is_some_and(|(room, us)| room.watching_windows.contains(&us))
    }

    /// We are in a room, or the server has welcomed us back to one and is about to describe it.
    pub fn has_place(&self) -> bool {
        self.room.is_some() || self.welcome.as_ref().is_some_and(|welcome| welcome.room.is_some())
    }

    pub fn round(&self) -> Option<&RoundView> {
        self.round.as_ref()
    }

    /// The room's last series, until another starts.
    pub fn finished_series(&self) -> Option<&SeriesView> {
        let latest = self.series().map_or(0, |series| series.number);
        self.last_series.as_ref().filter(|last| last.over.series.number >= latest)
    }

    /// The server has agreed to it.
    pub fn has_feature(&self, feature: Feature) -> bool {
        self.welcome.as_ref().is_some_and(|welcome| welcome.features.has(feature))
    }

    pub fn ping(&self) -> Duration {
        self.clock.round_trip()
    }

    /// When it was sent. All that the server had said before it heard that ping has arrived.
    pub fn last_answered_ping(&self) -> Option<Duration> {
        self.last_answered_ping
    }

    /// Connected, but an answer is overdue.
    pub fn is_stalled(&self) -> bool {
        let is_overdue = |since: Duration| self.now > since + self.ping() + STALLED_AFTER;
        let own_board_due = self
            .is_playing()
            .then_some(self.heard_at + OWN_BOARD_EVERY)
            .filter(|_| self.hello.stamped);
        self.status == Status::Online
            && self.oldest_unanswered_ping.into_iter().chain(own_board_due).any(is_overdue)
    }

    fn send_ping(&mut self) {
        let gap = if self.clock.is_settled() { PING_EVERY } else { PING_EVERY_AT_FIRST };
        self.next_ping = self.now + gap;
        self.oldest_unanswered_ping.get_or_insert(self.now);
        self.dialer.send(ToServer::Ping { sent_us: self.now.as_micros() as u64 }.encode());
    }

    /// Call it when a message has just been sent. The two then share a packet.
    pub(crate) fn ping_if_nearly_due(&mut self) {
        if self.clock.is_settled() && self.now + PING_GOES_EARLY >= self.next_ping {
            self.send_ping();
        }
    }

    pub(crate) fn expect_prompt_answers(&mut self) {
        self.timeout = DEAD_AFTER;
    }

    pub(crate) fn lose_connection(&mut self, now: Duration, cause: &str) {
        self.dialer.hang_up();
        self.prediction = None;
        self.direct_route = DirectRoute::default();
        match self.status {
            Status::Connecting => self.status = Status::Failed(Failure::Unreachable(cause.into())),
            Status::Online => {
                self.status = Status::Reconnecting;
                self.expect_prompt_answers();
                self.dialer.lost(now, self.room.is_some());
            }
            Status::Reconnecting | Status::Failed(_) => {}
        }
    }

    pub(crate) fn fail(&mut self, failure: Failure) {
        self.status = Status::Failed(failure);
        self.lose_connection(self.now, "");
    }

    pub(crate) fn forget_room(&mut self) {
        self.room = None;
        self.round = None;
        self.prediction = None;
        self.last_series = None;
        self.front.clear();
        self.muted.clear();
        if let Some(welcome) = &mut self.welcome {
            welcome.room = None;
        }
    }
}
