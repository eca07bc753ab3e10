//! A list of byte strings in one buffer, which is also how it travels.

use std::sync::Arc;

const WORD: usize = size_of::<u32>();

/// The count of entries, where each of them ends, and their bytes. Clones share the buffer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table(Arc<[u8]>);

impl Table {
    pub fn new(entries: &[impl AsRef<[u8]>]) -> Self {
        let mut buffer = (entries.len() as u32).to_le_bytes().to_vec();
        let mut end = WORD * (1 + entries.len());
        for entry in entries {
            end += entry.as_ref().len();
            buffer.extend((end as u32).to_le_bytes());
        }
        entries.iter().for_each(|entry| buffer.extend_from_slice(entry.as_ref()));
        Self(buffer.into())
    }

    /// `None` unless `bytes` are a sound table of `count` entries.
    pub fn decode(bytes: &[u8], count: usize) -> Option<Self> {
        let (&stated, ends) = bytes.as_chunks().0.split_first()?;
        let mut last = WORD * (1 + count);
        for &end in ends.get(..count).filter(|_| u32::from_le_bytes(stated) as usize == count)? {
            last = Some(u32::from_le_bytes(end) as usize).filter(|&end| end >= last)?;
        }
        (last == bytes.len()).then(|| Self(bytes.into()))
    }

    fn word(&self, index: usize) -> usize {
        u32::from_le_bytes(self.0.as_chunks().0[index]) as usize
    }

    pub fn get(&self, index: u32) -> &[u8] {
        let (index, count) = (index as usize, self.word(0));
        assert!(index < count, "there is no entry {index} in a table of {count}");
        let start = if index == 0 { WORD * (1 + count) } else { self.word(index) };
        &self.0[start..self.word(index + 1)]
    }

    /// The first entries, as the fields of a message.
    pub fn fields<const N: usize>(&self) -> [&[u8]; N] {
        std::array::from_fn(|index| self.get(index as u32))
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_table_of_the_right_count_is_taken() {
        let entries = [&b"one"[..], b"", b"three"];
        let bytes = Table::new(&entries).bytes().to_vec();
        assert_eq!(Table::decode(&bytes, 3).unwrap().fields(), entries);
        assert_eq!(Table::decode(&bytes, 2), None);
        assert!((0..bytes.len()).all(|length| Table::decode(&bytes[..length], 3).is_none()));
    }
}
