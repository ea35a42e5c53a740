//! The port on which a node listens for the others, and how a call to it begins.

use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};

use super::Cluster;
use super::attachment::Entry;
use super::channel::Channel;
use super::questions::Question;
use super::relay_owner::serve_relay;
use crate::lobby::NodeId;
use crate::store::Node;

/// Of what nodes say to each other. Fields with defaults can be added without raising it.
const VERSION: u32 = 1;
/// For a call to be put through and answered.
pub const CALL_TIMEOUT: Duration = Duration::from_secs(2);
/// Callers who have not yet proved to be nodes.
const STRANGERS_AT_ONCE: usize = 1024;

#[derive(Serialize, Deserialize)]
pub enum Purpose {
    Ask(Question),
    Attach(Box<Entry>),
}

#[derive(Serialize, Deserialize)]
struct Opening {
    version: u32,
    from: NodeId,
    /// A later node may have the same address.
    to: NodeId,
    /// A frozen node must not act on a call whose maker has long given up.
    expires_at: Duration,
    purpose: Purpose,
}

impl Cluster {
    pub(super) async fn call(&self, node: &Node, purpose: Purpose) -> io::Result<Channel> {
        let expires_at = self.hub.clock() + CALL_TIMEOUT;
        let mut channel = self.tls.dial(&node.address).await?;
        let (from, to) = (self.node.id, node.id);
        channel.send(&Opening { version: VERSION, from, to, expires_at, purpose }).await?;
        Ok(channel)
    }
}

pub async fn serve(cluster: Arc<Cluster>, listener: TcpListener) {
    let strangers = Arc::new(Semaphore::new(STRANGERS_AT_ONCE));
    while let Ok(place) = strangers.clone().acquire_owned().await {
        match listener.accept().await {
            Ok((tcp, _)) => _ = tokio::spawn(take_call(cluster.clone(), tcp, place)),
            // Most often the process is out of file descriptors, which passes.
            Err(_) => sleep(Duration::from_millis(100)).await,
        }
    }
}

async fn take_call(
    cluster: Arc<Cluster>,
    tcp: TcpStream,
    place: OwnedSemaphorePermit,
) -> io::Result<()> {
    // It has no answers, and handshakes would take the time that it needs to store its rooms.
    if cluster.farewell_if_stopped().await.is_some() {
        return Ok(());
    }
    let mut channel = timeout(CALL_TIMEOUT, Box::pin(cluster.tls.accept(tcp))).await??;
    drop(place);
    let opening: Opening = timeout(CALL_TIMEOUT, channel.receive_control()).await??;
    if opening.version != VERSION {
        tracing::error!(
            theirs = opening.version,
            ours = VERSION,
            "a node of another version called, and cannot be understood"
        );
        return Err(ErrorKind::Unsupported.into());
    } else if opening.to != cluster.node.id || cluster.hub.clock() > opening.expires_at {
        return Err(ErrorKind::TimedOut.into());
    }
    // A node on a copy of the database has the certificate too. One that was given up may ask only that.
    let asks_its_fate = matches!(opening.purpose, Purpose::Ask(Question::IsMember(_)));
    if !asks_its_fate && !cluster.is_member(opening.from).await {
        return Err(ErrorKind::PermissionDenied.into());
    }
    match opening.purpose {
        Purpose::Ask(question) => channel.send(&Box::pin(cluster.answer(question)).await).await?,
        Purpose::Attach(entry) => serve_relay(cluster, &mut channel, *entry).await?,
    }
    channel.close().await;
    Ok(())
}
