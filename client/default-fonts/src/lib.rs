//! egui-miniquad turns egui's own fonts on with no way to turn them off. The web client never uses
//! them, and they would be over a third of its download, so there they are empty.

#[cfg(target_arch = "wasm32")]
pub use empty::*;
#[cfg(not(target_arch = "wasm32"))]
pub use real::*;

#[cfg(target_arch = "wasm32")]
mod empty {
    pub const HACK_REGULAR: &[u8] = &[];
    pub const NOTO_EMOJI_REGULAR: &[u8] = &[];
    pub const UBUNTU_LIGHT: &[u8] = &[];
    pub const EMOJI_ICON: &[u8] = &[];
}
