//! A relay between clients and a server that writes down every message, as JSON.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use downstack_protocol::{Snapshot, ToClient};
use downstack_server::machine::{Listener, Socket, connect};
use futures_util::{SinkExt, StreamExt};
use tokio::task::JoinSet;
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{accept_async, client_async};

#[derive(Debug, PartialEq)]
pub struct Said {
    pub at: Duration,
    pub connection: u32,
    pub is_to_server: bool,
    pub text: String,
}

type Log = Arc<Mutex<Vec<Said>>>;

pub struct Recording {
    pub address: SocketAddr,
    log: Log,
    _accepting: JoinSet<()>,
}

impl Recording {
    pub async fn start(server: SocketAddr) -> Recording {
        let (mut listener, address) = Listener::bind("127.0.0.1:0").await.unwrap();
        let (log, began, mut accepting) = (Log::default(), Instant::now(), JoinSet::new());
        let shared = log.clone();
        accepting.spawn(async move {
            let mut relays = JoinSet::new();
            for connection in 0.. {
                let (client, _) = listener.accept().await.unwrap();
                let log = shared.clone();
                relays.spawn(relay(client, server, move |is_to_server, text| {
                    let said = Said { at: began.elapsed(), connection, is_to_server, text };
                    log.lock().unwrap().push(said);
                }));
            }
        });
        Recording { address, log, _accepting: accepting }
    }

    pub fn finish(self) -> Vec<Said> {
        std::mem::take(&mut self.log.lock().unwrap())
    }
}

async fn relay(client: Socket, server: SocketAddr, note: impl Fn(bool, String)) -> Option<()> {
    let socket = connect(&server.to_string()).await.ok()?;
    let (mut server, _) = client_async(format!("ws://{server}/ws"), socket).await.ok()?;
    let mut client = accept_async(client).await.ok()?;
    loop {
        let (is_to_server, message) = tokio::select! {
            biased;
            message = client.next() => (true, message),
            message = server.next() => (false, message),
        };
        let message = message?.ok()?;
        let text = match &message {
            Message::Text(text) => text.to_string(),
            Message::Binary(bytes) => ToClient::Snapshot(Snapshot::unpack(bytes).unwrap()).encode(),
            _ => continue,
        };
        note(is_to_server, text);
        let to = if is_to_server { &mut server } else { &mut client };
        to.send(message).await.ok()?;
    }
}
