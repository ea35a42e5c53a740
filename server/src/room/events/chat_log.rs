//! Recent chat, in memory only, so that a report has the server's own copy of it.

use std::collections::VecDeque;
use std::time::Duration;

use downstack_protocol::moderation::Said;
use downstack_protocol::tournament::TournamentCode;
use downstack_protocol::{PlayerId, RoomCode};
use rustc_hash::FxHashMap;

use super::Context;
use crate::sessions::Person;

const KEPT_FOR: Duration = Duration::from_mins(30);
const MOST_BYTES: usize = 16 << 20;
/// Of the reported player's.
const LINES_QUOTED: usize = 100;
/// The latest of those come with the lines before them, since they may be answers.
const LINES_WITH_CONTEXT: usize = 10;
const LINES_BEFORE: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Channel {
    Room(RoomCode),
    Tournament(TournamentCode),
}

struct Line {
    channel: Channel,
    time: Duration,
    said: Said,
    heard_by: Box<[PlayerId]>,
}

impl Line {
    fn bytes(&self) -> usize {
        size_of::<Line>()
            + self.said.name.len()
            + self.said.text.len()
            + size_of_val(&*self.heard_by)
    }
}

#[derive(Default)]
pub struct ChatLog {
    lines: VecDeque<Line>,
    bytes: usize,
}

impl Context {
    pub fn log_chat(
        &mut self,
        channel: Channel,
        speaker: &Person,
        text: &str,
        heard_by: Box<[PlayerId]>,
    ) {
        let said = Said {
            at: self.date,
            player: speaker.id,
            name: speaker.name.clone(),
            text: text.into(),
        };
        let line = Line { channel, time: self.now, said, heard_by };
        self.chat_log.bytes += line.bytes();
        self.chat_log.lines.push_back(line);
        self.chat_log.drop_old(self.now);
    }
}

impl ChatLog {
    pub fn drop_old(&mut self, now: Duration) {
        while let Some(line) =
            self.lines.pop_front_if(|it| self.bytes > MOST_BYTES || it.time + KEPT_FOR <= now)
        {
            self.bytes -= line.bytes();
        }
    }

    pub fn forget(&mut self, player: PlayerId) {
        self.lines.retain(|line| line.said.player != player);
        self.bytes = self.lines.iter().map(Line::bytes).sum();
    }

    /// Only what the reporter heard, or a report would be a way into private rooms. Oldest first.
    pub fn evidence(&self, reporter: PlayerId, reported: PlayerId) -> Vec<Said> {
        let (mut quoted, mut theirs, mut context_owed) = (Vec::new(), 0, FxHashMap::default());
        for line in self.lines.iter().rev() {
            let is_theirs = line.said.player == reported && theirs < LINES_QUOTED;
            let owed = context_owed.get(&line.channel).copied().unwrap_or(0);
            if (is_theirs || owed > 0) && line.heard_by.contains(&reporter) {
                theirs += usize::from(is_theirs);
                context_owed.insert(
                    line.channel,
                    if is_theirs && theirs <= LINES_WITH_CONTEXT {
                        LINES_BEFORE
                    } else {
                        owed.saturating_sub(1)
                    },
                );
                quoted.push(line.said.clone());
            }
        }
        quoted.reverse();
        quoted
    }
}
