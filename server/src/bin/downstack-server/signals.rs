//! What the system can ask of a running server.

use std::io;
#[cfg(unix)]
use std::{io::IsTerminal, time::Duration};

#[cfg(unix)]
use tokio::signal::unix::{Signal, SignalKind, signal};
#[cfg(windows)]
use tokio::signal::windows::{CtrlC, CtrlClose, CtrlShutdown, ctrl_c, ctrl_close, ctrl_shutdown};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// Ctrl-C or SIGTERM.
    StopAfterRounds,
    /// SIGQUIT, or the closing of the server's terminal.
    StopAtOnce,
    /// Any other SIGHUP.
    Reload,
}

#[cfg(unix)]
pub struct Signals {
    interrupt: Signal,
    terminate: Signal,
    quit: Signal,
    hang_up: Signal,
    /// Until a little after it has gone: a server that outlives its terminal may be told to reload.
    had_terminal: bool,
}

#[cfg(unix)]
fn has_terminal() -> bool {
    io::stdin().is_terminal() || io::stdout().is_terminal() || io::stderr().is_terminal()
}

#[cfg(unix)]
async fn terminal_is_long_gone() {
    const CHECKED_EVERY: Duration = Duration::from_secs(2);
    while has_terminal() {
        tokio::time::sleep(CHECKED_EVERY).await;
    }
    tokio::time::sleep(CHECKED_EVERY).await;
}

#[cfg(unix)]
impl Signals {
    pub fn new() -> io::Result<Signals> {
        Ok(Signals {
            interrupt: signal(SignalKind::interrupt())?,
            terminate: signal(SignalKind::terminate())?,
            quit: signal(SignalKind::quit())?,
            hang_up: signal(SignalKind::hangup())?,
            had_terminal: has_terminal(),
        })
    }

    pub async fn next(&mut self) -> Request {
        loop {
            tokio::select! {
                _ = self.interrupt.recv() => return Request::StopAfterRounds,
                _ = self.terminate.recv() => return Request::StopAfterRounds,
                _ = self.quit.recv() => return Request::StopAtOnce,
                _ = self.hang_up.recv() => {
                    // Running on unseen, it would keep the port from its host's next start.
                    let has_lost_terminal = self.had_terminal && !has_terminal();
                    return if has_lost_terminal { Request::StopAtOnce } else { Request::Reload };
                }
                () = terminal_is_long_gone(), if self.had_terminal => self.had_terminal = false,
            }
        }
    }
}

#[cfg(windows)]
pub struct Signals {
    interrupt: CtrlC,
    close: CtrlClose,
    shutdown: CtrlShutdown,
}

#[cfg(windows)]
impl Signals {
    pub fn new() -> io::Result<Signals> {
        Ok(Signals { interrupt: ctrl_c()?, close: ctrl_close()?, shutdown: ctrl_shutdown()? })
    }

    pub async fn next(&mut self) -> Request {
        tokio::select! {
            _ = self.interrupt.recv() => Request::StopAfterRounds,
            _ = self.close.recv() => Request::StopAtOnce,
            _ = self.shutdown.recv() => Request::StopAtOnce,
        }
    }
}

impl Signals {
    /// For a server that has nothing to reload.
    pub async fn next_stop(&mut self) {
        while self.next().await == Request::Reload {}
    }
}
