//! Values as bytes, between the parts of one release. They have no version, so no other release may read them.

use serde::Serialize;
use serde::de::DeserializeOwned;

pub fn write(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("every list of ours knows its length")
}

pub fn read<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
