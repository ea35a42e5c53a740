//! Something that a screen wants to know from the server. It owns its answer and its error, and
//! asks again after a reconnection.

use std::sync::mpsc::TryRecvError;

use downstack_protocol::ToServer;

use super::{Command, Context};
use crate::online::LookUp;
use crate::online::look_up::Reply;

/// A query that has not been used for this long was under another screen, and may be out of date.
const LONGEST_UNSEEN_SECONDS: f64 = 1.0;
/// Between two requests, so that typing in a search is no flood.
const LEAST_SECONDS_APART: f64 = 0.25;

pub struct Query<T> {
    asked: Option<Asked>,
    reply: Option<Reply<T>>,
    answer: Option<T>,
    problem: Option<String>,
    used_at: f64,
}

struct Asked {
    request: ToServer,
    at: f64,
    /// The count of welcomes, since another may bring another account or server.
    welcomes: u32,
}

impl<T> Default for Query<T> {
    fn default() -> Query<T> {
        Query { asked: None, reply: None, answer: None, problem: None, used_at: 0.0 }
    }
}

impl<T: 'static> Query<T> {
    /// Call it in every frame. The last answer stands until the next has come.
    pub fn ask(&mut self, cx: &Context, look_up: LookUp<T>) {
        self.ask_every(f64::INFINITY, cx, look_up);
    }

    /// For a request that changes something. It is repeated only if its connection was lost.
    pub fn ask_once(&mut self, cx: &Context, look_up: LookUp<T>) {
        self.used_at = cx.time;
        self.ask(cx, look_up);
    }

    pub fn ask_every(&mut self, seconds: f64, cx: &Context, look_up: LookUp<T>) {
        self.take_reply();
        if cx.time > std::mem::replace(&mut self.used_at, cx.time) + LONGEST_UNSEEN_SECONDS {
            self.ask_again();
        }
        let is_due = self.asked.as_ref().is_none_or(|asked| {
            let is_same = asked.request == look_up.request && asked.welcomes == cx.welcomes;
            cx.time >= asked.at + if is_same { seconds } else { LEAST_SECONDS_APART }
        });
        if is_due && self.reply.is_none() && cx.frame_state.is_online() {
            let request = look_up.request.clone();
            self.asked = Some(Asked { request, at: cx.time, welcomes: cx.welcomes });
            let (mut pending, reply) = look_up.begin();
            pending.is_repeated = seconds.is_finite();
            self.reply = Some(reply);
            cx.send(Command::LookUp(pending));
        }
    }

    fn take_reply(&mut self) {
        let Some(reply) = &self.reply else { return };
        match reply.try_recv() {
            Err(TryRecvError::Empty) => return,
            // It went with its connection.
            Err(TryRecvError::Disconnected) => self.asked = None,
            Ok(Ok(answer)) => {
                self.answer = Some(answer);
                self.problem = None;
            }
            Ok(Err(problem)) => self.problem = Some(problem),
        }
        self.reply = None;
    }

    pub fn ask_again(&mut self) {
        self.asked = None;
    }

    pub fn answer(&self) -> Option<&T> {
        self.answer.as_ref()
    }

    pub fn take_answer(&mut self) -> Option<T> {
        self.answer.take()
    }

    pub fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }
}
