//! The secret that a round's pieces and holes come from.

use alloc::string::String;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// Wide enough that it cannot be searched for from the pieces seen. Written as hexadecimal text,
/// because many JSON readers round large numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u128);

impl Serialize for Seed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{:032x}", self.0))
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Seed, D::Error> {
        u128::from_str_radix(&String::deserialize(deserializer)?, 16)
            .map(Seed)
            .map_err(de::Error::custom)
    }
}
