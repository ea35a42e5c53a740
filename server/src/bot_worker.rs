//! The one thread on which all the rooms' bots think, within their share of a core.

use std::collections::VecDeque;
use std::panic::catch_unwind;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Instant;

use crate::hub::Hub;
use crate::lobby::Question;

/// A bot has one question open at a time, so the bot limit bounds the queue. The thread ends when
/// the sender is dropped.
pub fn spawn(hub: Hub, cpu_percent: u32) -> std::io::Result<Sender<Box<Question>>> {
    let (sender, questions) = channel();
    std::thread::Builder::new()
        .name("bots".into())
        .spawn(move || think(&questions, &hub, cpu_percent))?;
    Ok(sender)
}

fn think(questions: &Receiver<Box<Question>>, hub: &Hub, cpu_percent: u32) {
    // On Linux this lowers only the calling thread, so that a tick always gets the core first.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
    let mut waiting = VecDeque::new();
    while let Some(question) = waiting.pop_front().or_else(|| questions.recv().ok()) {
        waiting.extend(questions.try_iter());
        let began = Instant::now();
        // With many waiting, each searches less, so that bots get weaker instead of slower.
        if let Ok(thought) = catch_unwind(|| question.answer(1 + waiting.len())) {
            hub.tell_blocking(move |lobby| lobby.thought(thought));
        }
        std::thread::sleep(began.elapsed() * (100 - cpu_percent) / cpu_percent);
    }
}
