//! Asking for a room's memory before it is needed. A room is visited a few times a second, by when
//! it has left the cache, and waiting for its parts one by one takes longer than its rules do.

use super::Room;

const CACHE_LINE: usize = 64;

/// Each is found through the one before.
#[derive(Clone, Copy)]
pub enum Layer {
    Room,
    Round,
    Seats,
}

impl Layer {
    pub const ALL: [Layer; 3] = [Layer::Room, Layer::Round, Layer::Seats];
}

fn prefetch<T: ?Sized>(value: &T) {
    let start = std::ptr::from_ref(value).cast::<u8>();
    // An iterator here may be linked from a crate that `release` does not optimise.
    let mut offset = 0;
    while offset < size_of_val(value) {
        branches::prefetch_read_data::<_, 1>(start.wrapping_add(offset));
        offset += CACHE_LINE;
    }
}

impl Room {
    pub fn prefetch(&self, layer: Layer) {
        if let Layer::Room = layer {
            return prefetch(self);
        }
        match (self.stage.live(), layer) {
            (Some(live), Layer::Round) => prefetch(live),
            (Some(live), _) => prefetch(live.round().seats()),
            (None, _) => {}
        }
    }
}
