//! What has been said in a room or a tournament.

use std::collections::{HashSet, VecDeque};

use downstack_protocol::{PlayerId, clean_text};

const LINES_KEPT: usize = 100;

pub struct ChatLine {
    /// `None` for the server.
    pub speaker: Option<(PlayerId, String)>,
    pub text: String,
    pub time: f64,
    /// Our own, which the server refused.
    pub is_unsent: bool,
}

#[derive(Default)]
pub struct Chat {
    pub lines: VecDeque<ChatLine>,
    pub draft: String,
    /// Sent, and not yet heard back.
    pub pending: VecDeque<String>,
    /// Its field has the keyboard, on whichever screen.
    pub is_open: bool,
    /// Its field should take the keyboard when it is next shown.
    pub is_wanted: bool,
    /// Also those who have left since they spoke.
    pub moderators: HashSet<PlayerId>,
    pub muted_for_me: HashSet<PlayerId>,
    pub muted_for_everyone: HashSet<PlayerId>,
}

impl Chat {
    /// The oldest pending message was refused. It stays in the log, so that its words are not lost.
    pub fn refused(&mut self, me: (PlayerId, String), time: f64) {
        if let Some(text) = self.pending.pop_front() {
            self.add(Some(me), &text, time);
            self.lines.back_mut().into_iter().for_each(|line| line.is_unsent = true);
        }
    }

    pub fn speakers(&self) -> impl Iterator<Item = (PlayerId, &str)> {
        self.lines.iter().filter_map(|line| line.speaker.as_ref()).map(|it| (it.0, it.1.as_str()))
    }

    pub fn rename(&mut self, player: PlayerId, name: &str) {
        let speakers = self.lines.iter_mut().filter_map(|line| line.speaker.as_mut());
        for (_, old) in speakers.filter(|speaker| speaker.0 == player) {
            name.clone_into(old);
        }
    }

    /// Returns whether it is shown.
    pub fn add(&mut self, speaker: Option<(PlayerId, String)>, text: &str, time: f64) -> bool {
        if speaker.as_ref().is_some_and(|(player, _)| self.muted_for_me.contains(player)) {
            return false;
        }
        if self.lines.len() == LINES_KEPT {
            self.lines.pop_front();
        }
        self.lines.push_back(ChatLine { speaker, text: clean_text(text), time, is_unsent: false });
        true
    }
}
