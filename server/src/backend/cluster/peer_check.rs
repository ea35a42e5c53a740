//! Calling each new node once. A wrong address or a forgotten setting would otherwise show only
//! to players.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::Cluster;
use super::questions::{Answer, Question};
use crate::config::Config;
use crate::lobby::NodeId;
use crate::store::Node;

/// Those that should be the same on every node, by their keys in the config file.
#[derive(Clone, Serialize, Deserialize)]
pub struct Settings(BTreeMap<String, Value>);

impl Settings {
    pub fn of(config: &Config) -> Settings {
        let password = Sha256::digest(config.password.as_deref().unwrap_or_default());
        let single = [
            ("password", json!(hex::encode(password))),
            ("public_records", json!(config.public_records)),
            ("quick_play_rules", json!(config.quick_play_rules)),
            ("quick_play_first_to", json!(config.quick_play_first_to)),
        ];
        let mut settings = BTreeMap::from(single.map(|(key, value)| (key.to_owned(), value)));
        if let Value::Object(limits) = json!(config.limits) {
            settings.extend(limits.into_iter().map(|(key, it)| (format!("limits.{key}"), it)));
        }
        Settings(settings)
    }

    /// Another release may know other keys, which is no difference.
    fn differences(&self, theirs: &Settings) -> Vec<&str> {
        let differs =
            |(key, own): &(&String, &Value)| theirs.0.get(*key).is_some_and(|it| it != *own);
        self.0.iter().filter(differs).map(|(key, _)| key.as_str()).collect()
    }
}

impl Cluster {
    pub(super) async fn meet_new_nodes(&self, met: &mut Vec<NodeId>) {
        let mut nodes = self.living_others();
        met.retain(|&id| self.node_numbered(id).is_some());
        nodes.retain(|node| !met.contains(&node.id));
        let answers = self.ask_each(&nodes, &Question::Settings).await;
        for (node, answer) in nodes.into_iter().zip(answers) {
            if let Some(Answer::Settings(theirs)) = answer {
                self.warn_of_mistakes(&node, &theirs);
                met.push(node.id);
            } else {
                tracing::warn!(
                    address = node.address,
                    "cannot reach another node; if that lasts, check its cluster_listen and the firewall"
                );
            }
        }
    }

    fn warn_of_mistakes(&self, Node { address, name, .. }: &Node, theirs: &Settings) {
        let keys = self.settings.differences(theirs).join(", ");
        if !keys.is_empty() {
            tracing::warn!(
                address,
                "another node has a different {keys}; players get that of the node that they reach"
            );
        }
        if name.is_some() && *name == self.node.name {
            tracing::warn!(
                address,
                "another node has the same node_name, so the balancer cannot tell them apart"
            );
        }
    }
}
