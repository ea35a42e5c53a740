//! The one thread on which all the rooms' bots think, within their share of a core.

use std::collections::VecDeque;
use std::panic::catch_unwind;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Instant;

use super::Hub;
use crate::room::BotRequest;

/// A bot has one question open at a time, so the bot limit bounds the queue. The thread ends when
/// the sender is dropped.
pub fn spawn_bot_worker(hub: Hub, cpu_percent: u32) -> std::io::Result<Sender<Box<BotRequest>>> {
    let (sender, bot_requests) = channel();
    std::thread::Builder::new()
        .name("bots".into())
        .spawn(move || think(&bot_requests, &hub, cpu_percent))?;
    Ok(sender)
}

fn think(bot_requests: &Receiver<Box<BotRequest>>, hub: &Hub, cpu_percent: u32) {
    // On Linux this lowers only the calling thread, so that a tick always gets the core first.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
    let mut waiting = VecDeque::new();
    while let Some(request) = waiting.pop_front().or_else(|| bot_requests.recv().ok()) {
        waiting.extend(bot_requests.try_iter());
        let began = Instant::now();
        // With many waiting, each searches less, so that bots get weaker instead of slower.
        if let Ok(planned) = catch_unwind(|| request.answer(1 + waiting.len())) {
            hub.tell_blocking(move |lobby| lobby.follow_plan(planned));
        }
        std::thread::sleep(began.elapsed() * (100 - cpu_percent) / cpu_percent);
    }
}
