//! What a PE publishes: a key for each segment, the length of its chunks, its provider's name, a null,
//! and its endpoint's name.

use mca_abi::SegmentId;

/// The address that the segment's offsets count from, and the provider's key.
const KEY_LEN: usize = 16;
/// No segment starts at this address.
pub const UNREGISTERED: [u64; 2] = [u64::MAX, 0];

pub struct Record<'a> {
    keys: &'a [u8],
    pub chunk_len: usize,
    pub provider: &'a [u8],
    pub name: &'a [u8],
}

pub fn write(keys: [[u64; 2]; 2], chunk_len: usize, provider: &str, name: &[u8]) -> Vec<u8> {
    let keys = keys.map(|key| key.map(u64::to_le_bytes));
    [keys.as_flattened().as_flattened(), &chunk_len.to_le_bytes(), provider.as_bytes(), &[0], name].concat()
}

pub fn read_key(key: &[u8]) -> (u64, u64) {
    let words = key.as_chunks().0;
    (u64::from_le_bytes(words[0]), u64::from_le_bytes(words[1]))
}

impl<'a> Record<'a> {
    pub fn read(bytes: &'a [u8]) -> Option<Self> {
        let (keys, rest) = bytes.split_at_checked(2 * KEY_LEN)?;
        let (&chunk_len, names) = rest.split_first_chunk()?;
        let mut names = names.splitn(2, |&byte| byte == 0);
        Some(Self {
            keys,
            chunk_len: usize::from_le_bytes(chunk_len),
            provider: names.next()?,
            name: names.next()?,
        })
    }

    /// `None` if the PE has not registered its segments.
    pub fn key(&self, segment: SegmentId) -> Option<&'a [u8]> {
        Some(&self.keys[segment as usize * KEY_LEN..][..KEY_LEN])
            .filter(|key| read_key(key).0 != UNREGISTERED[0])
    }
}
