//! What a client opts in to in its hello, and what it asks whether the server has.

use serde::{Deserialize, Deserializer, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Feature {
    /// The client names its `window` when it reconnects, so it can share an account with others.
    Windows,
    /// The server answers `presence`, and sends `closing` in place of its notice of a shutdown.
    Presence,
    /// The client's seat has fine handling, and a stamped one reports with `fine_inputs`.
    Fine,
    /// The server has the league's rules. A client need list it only to learn that.
    League,
    /// Snapshots say where other boards' pieces were on each tick, and come less often.
    Moves,
    /// The server runs tournaments. A client need list it only to learn that.
    Tournaments,
    /// The server has races of other lengths, and for several. A client need list it only to learn that.
    Races,
    /// The server takes `edit`. A client need list it only to learn that.
    Practice,
    /// The server sends `route`, and the client can dial that node.
    Routes,
    /// Snapshots come as binary messages. Only Downstack's own code reads them.
    // Raise the number whenever their layout changes, and a client of another release gets JSON.
    #[serde(rename = "packed_1")]
    Packed,
}

impl Feature {
    pub const ALL: &[Feature] = &[
        Feature::Windows,
        Feature::Presence,
        Feature::Fine,
        Feature::League,
        Feature::Moves,
        Feature::Tournaments,
        Feature::Races,
        Feature::Practice,
        Feature::Routes,
        Feature::Packed,
    ];
}

/// A set of features. Names that this version does not know are dropped as it is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(with = "Vec<Feature>", inline)
)]
#[serde(into = "Vec<Feature>")]
pub struct Features(u32);

impl Features {
    pub fn with(self, feature: Feature) -> Features {
        Features(self.0 | 1 << feature as u32)
    }

    pub fn has(self, feature: Feature) -> bool {
        self.with(feature) == self
    }

    pub fn has_all(self, others: Features) -> bool {
        self.0 & others.0 == others.0
    }
}

impl From<Features> for Vec<Feature> {
    fn from(features: Features) -> Vec<Feature> {
        Feature::ALL.iter().copied().filter(|&feature| features.has(feature)).collect()
    }
}

impl<'de> Deserialize<'de> for Features {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Features, D::Error> {
        Ok(readable_items(deserializer)?.into_iter().fold(Features::default(), Features::with))
    }
}

/// Reads a list, leaving out each item that holds something from a later version.
pub(crate) fn readable_items<'de, D, T>(deserializer: D) -> Result<Vec<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de>,
{
    let items = Vec::<serde_json::Value>::deserialize(deserializer)?;
    Ok(items.into_iter().filter_map(|item| T::deserialize(item).ok()).collect())
}
