//! HAProxy, with the configuration in the manual. Only the addresses are changed.

use std::net::SocketAddr;
use std::process::Command;

use downstack_tests::{Process, eventually};
use tempfile::NamedTempFile;
use tokio::net::TcpStream;

use super::{Node, free_address};

const MANUAL: &str = include_str!("../../../../docs/host/cluster.md");

pub struct Balancer {
    pub address: SocketAddr,
    _process: Process,
    _config: NamedTempFile,
}

impl Balancer {
    pub async fn start(nodes: &[Node; 3]) -> Balancer {
        let address = free_address();
        let text = MANUAL.split("```").find_map(|block| block.strip_prefix("haproxy")).unwrap();
        let mut text = text.replace("bind :7744", &format!("bind {address}"));
        for (number, node) in (11..).zip(nodes) {
            text = text.replace(&format!("10.0.0.{number}:7744"), &node.address.to_string());
        }
        let mut words =
            text.split_whitespace().filter(|word| word.contains(':') && !word.ends_with(':'));
        assert!(words.all(|word| word.starts_with("127.")), "it must stay on loopback: {text}");
        let config = NamedTempFile::new().unwrap();
        std::fs::write(&config, text).unwrap();
        let mut process = Process::start(
            Command::new("/usr/sbin/haproxy").args(["-db", "-f"]).arg(config.path()),
        );
        eventually("HAProxy", async || {
            assert!(!process.errors().contains("ALERT"), "{}", process.errors());
            TcpStream::connect(address).await.ok()
        })
        .await;
        Balancer { address, _process: process, _config: config }
    }
}
