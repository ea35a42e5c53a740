//! The challenges that are open, and following the server to the room of one that was accepted.

use super::App;
use crate::navigation::Route;
use crate::online::RoomSession;
use crate::sound::Sound;
use crate::words;
use downstack_protocol::social::{Challenge, ChallengeOutcome};
use downstack_protocol::{PlayerId, RoomCode, ToClient, t};

/// After an acceptance, the server has by then brought this window, or another of ours.
const ARRIVAL_SECONDS: f64 = 5.0;

#[derive(Default)]
pub struct Challenges {
    /// Each with the time when it lapses, the oldest first.
    open: Vec<(Challenge, f64)>,
    /// The room of the last that was accepted, and when that was.
    accepted: Option<(RoomCode, f64)>,
}

impl App {
    /// With the seconds that each has left. Those that wait for our answer come first.
    pub fn open_challenges(&self) -> impl Iterator<Item = (&Challenge, f64)> {
        let all = self.challenges.open.iter().map(|(it, lapses_at)| (it, lapses_at - self.time));
        let open = all.filter(|it| it.1 > 0.0 && self.frame_state.is_online());
        let me = self.frame_state.me;
        open.clone().filter(move |it| it.0.to == me).chain(open.filter(move |it| it.0.to != me))
    }

    /// The oldest that waits for our answer.
    pub fn challenge_to_us(&self) -> Option<&Challenge> {
        self.open_challenges().next().map(|it| it.0).filter(|it| it.to == self.frame_state.me)
    }

    pub fn has_challenged(&self, player: PlayerId) -> bool {
        self.open_challenges().any(|it| it.0.to == player)
    }

    /// Returns whether the message needs nobody else's attention.
    pub(super) fn hear_of_challenges(&mut self, message: &ToClient) -> bool {
        match message {
            // The server repeats those that still stand.
            ToClient::Welcome(_) => self.challenges.open.clear(),
            ToClient::ChallengeSent(challenge) => self.keep_challenge(challenge),
            ToClient::Challenge(challenge) => {
                self.keep_challenge(challenge);
                let news = t!("name-challenges-you", name = words::name(&challenge.from_name));
                if !self.is_watched() {
                    self.alert(&news);
                } else if self.frame_state.is_in_play() {
                    self.toasts.add(news);
                } else {
                    self.play(Sound::Alert);
                }
            }
            &ToClient::ChallengeOver { challenge, outcome, room } => {
                self.challenges.accepted =
                    room.map(|it| (it, self.time)).or(self.challenges.accepted);
                if let Some(index) =
                    self.challenges.open.iter().position(|it| it.0.challenge == challenge)
                {
                    let (challenge, _) = self.challenges.open.remove(index);
                    self.tell_outcome(&challenge, outcome);
                }
            }
            // We are on our way there, and have not lost our room.
            ToClient::Left if self.room_session.is_some() => {
                if let Some(room) = self.challenge_room() {
                    self.go_to_challenge(room);
                    return true;
                }
            }
            _ => {}
        }
        false
    }

    fn keep_challenge(&mut self, challenge: &Challenge) {
        let open = &mut self.challenges.open;
        open.retain(|it| it.0.challenge != challenge.challenge);
        open.push((challenge.clone(), self.time + f64::from(challenge.lapses_in_s)));
    }

    fn tell_outcome(&mut self, challenge: &Challenge, outcome: ChallengeOutcome) {
        let is_ours = challenge.from == self.frame_state.me;
        let name = words::name(if is_ours { &challenge.to_name } else { &challenge.from_name });
        let news = match (outcome, is_ours) {
            (ChallengeOutcome::Accepted, true) => {
                return self.alert(&t!("name-has-accepted", name = name));
            }
            (ChallengeOutcome::Declined, true) => t!("name-has-declined", name = name),
            (ChallengeOutcome::Lapsed, true) => t!("name-did-not-answer", name = name),
            (ChallengeOutcome::Lapsed, false) => t!("challenge-of-name-has-lapsed", name = name),
            (ChallengeOutcome::Withdrawn, false) => t!("name-has-withdrawn-challenge", name = name),
            _ => return,
        };
        self.toasts.add(news);
    }

    fn challenge_room(&self) -> Option<RoomCode> {
        self.challenges.accepted.filter(|it| self.time < it.1 + ARRIVAL_SECONDS).map(|it| it.0)
    }

    fn go_to_challenge(&mut self, room: RoomCode) {
        self.practice.is_retry = false;
        self.room_session = Some(RoomSession::inside(room, self.time));
        self.pending_route = Some(Route::Room);
    }

    pub(super) fn follow_into_challenge(&mut self) {
        let seated_in = self.frame_state.room.as_ref().filter(|_| self.frame_state.is_seated);
        let is_there =
            |accepted: &mut (RoomCode, f64)| seated_in.is_some_and(|it| it.room == accepted.0);
        if let Some((room, _)) = self.challenges.accepted.take_if(is_there) {
            self.go_to_challenge(room);
        }
    }
}
