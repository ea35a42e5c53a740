//! The formats. Each only proposes pairings and ranks the results, so a new one is a file here.

mod elimination;
mod round_robin;
#[cfg(test)]
mod tests;

use downstack_protocol::tournament::Format;
use elimination::Elimination;
use round_robin::RoundRobin;

use super::schedule::PairingSystem;

pub fn pairing_system(format: Format) -> &'static dyn PairingSystem {
    match format {
        Format::SingleElimination => &Elimination::Single,
        Format::DoubleElimination => &Elimination::Double,
        Format::RoundRobin => &RoundRobin,
    }
}
