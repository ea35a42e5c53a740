//! The signals that stop the server.

#[cfg(unix)]
use tokio::signal::unix::{Signal, SignalKind, signal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// Ctrl-C or SIGTERM.
    AfterRounds,
    /// SIGQUIT.
    #[cfg_attr(not(unix), expect(dead_code))]
    AtOnce,
}

pub struct Signals {
    #[cfg(unix)]
    terminate: Signal,
    #[cfg(unix)]
    quit: Signal,
}

#[cfg(unix)]
impl Signals {
    pub fn new() -> std::io::Result<Signals> {
        Ok(Signals {
            terminate: signal(SignalKind::terminate())?,
            quit: signal(SignalKind::quit())?,
        })
    }

    pub async fn next(&mut self) -> Stop {
        tokio::select! {
            _ = tokio::signal::ctrl_c() => Stop::AfterRounds,
            _ = self.terminate.recv() => Stop::AfterRounds,
            _ = self.quit.recv() => Stop::AtOnce,
        }
    }
}

#[cfg(not(unix))]
impl Signals {
    pub fn new() -> std::io::Result<Signals> {
        Ok(Signals {})
    }

    pub async fn next(&mut self) -> Stop {
        _ = tokio::signal::ctrl_c().await;
        Stop::AfterRounds
    }
}
