//! The compact form of what snapshots carry. Postcard writes the values. It cannot read a struct
//! whose JSON leaves fields out, so each of those lists its fields with `pack_fields!`.

use alloc::collections::VecDeque;
use alloc::string::String;
use alloc::vec::Vec;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{End, Input, Kind, Piece, Spin, Splits};

pub trait Packed: Sized {
    fn pack(&self, bytes: &mut Vec<u8>);
    /// Takes one off the front. `None` if there is no valid one.
    fn unpack(bytes: &mut &[u8]) -> Option<Self>;
}

struct Appended<'a>(&'a mut Vec<u8>);

impl postcard::ser_flavors::Flavor for Appended<'_> {
    type Output = ();

    #[inline]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.0.push(byte);
        Ok(())
    }

    fn finalize(self) -> postcard::Result<()> {
        Ok(())
    }
}

#[inline]
pub fn pack_plain(value: &(impl Serialize + ?Sized), bytes: &mut Vec<u8>) {
    postcard::serialize_with_flavor(value, Appended(bytes)).expect("it is plain data");
}

pub fn unpack_plain<T: DeserializeOwned>(bytes: &mut &[u8]) -> Option<T> {
    let (value, rest) = postcard::take_from_bytes(bytes).ok()?;
    *bytes = rest;
    Some(value)
}

/// For types whose `Serialize` leaves nothing out.
#[macro_export]
macro_rules! pack_plain {
    ($($type:ty),*) => {$(
        impl $crate::packed::Packed for $type {
            fn pack(&self, bytes: &mut Vec<u8>) {
                $crate::packed::pack_plain(self, bytes);
            }

            fn unpack(bytes: &mut &[u8]) -> Option<Self> {
                $crate::packed::unpack_plain(bytes)
            }
        }
    )*};
}

/// It does not compile unless every field is listed. Those after `except` are not sent.
macro_rules! pack_fields {
    ($type:ident: $($field:ident),* $(; except $($unsent:ident),*)?) => {
        impl $crate::packed::Packed for $type {
            fn pack(&self, bytes: &mut alloc::vec::Vec<u8>) {
                $($crate::packed::Packed::pack(&self.$field, bytes);)*
            }

            fn unpack(bytes: &mut &[u8]) -> Option<Self> {
                Some($type {
                    $($field: $crate::packed::Packed::unpack(bytes)?,)*
                    $($($unsent: Default::default(),)*)?
                })
            }
        }
    };
}
pub(crate) use pack_fields;

pack_plain!(bool, i8, u8, u16, i32, u32, u64, String, Splits, [(i8, i8); 4]);
pack_plain!(End, Kind, Piece, Spin, VecDeque<Input>, VecDeque<u8>);

impl<T: Packed> Packed for Option<T> {
    fn pack(&self, bytes: &mut Vec<u8>) {
        self.is_some().pack(bytes);
        if let Some(value) = self {
            value.pack(bytes);
        }
    }

    fn unpack(bytes: &mut &[u8]) -> Option<Self> {
        Some(if bool::unpack(bytes)? { Some(T::unpack(bytes)?) } else { None })
    }
}

pub fn pack_list<'a, T: Packed + 'a>(
    items: impl ExactSizeIterator<Item = &'a T>,
    bytes: &mut Vec<u8>,
) {
    (items.len() as u32).pack(bytes);
    for item in items {
        item.pack(bytes);
    }
}

impl<T: Packed> Packed for Vec<T> {
    fn pack(&self, bytes: &mut Vec<u8>) {
        pack_list(self.iter(), bytes);
    }

    fn unpack(bytes: &mut &[u8]) -> Option<Self> {
        let mut items = Vec::new();
        for _ in 0..u32::unpack(bytes)? {
            items.push(T::unpack(bytes)?);
        }
        Some(items)
    }
}
