//! The parts that several screens are made of.

pub mod boards;
pub mod result;
pub mod series;
pub mod widgets;
