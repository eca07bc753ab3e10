//! How a lane's stream begins. No record has a lane's address, and the peer needs it to answer.
//!
//! A greeting is the length of the lane's chunks, that of its endpoint's name, and the name. It may take
//! several chunks, and shares none with what follows.

pub struct Greeting<'a> {
    pub chunk_len: usize,
    pub name: &'a [u8],
}

impl<'a> Greeting<'a> {
    pub fn write(&self) -> Vec<u8> {
        let lengths = [self.chunk_len, self.name.len()].map(|len| (len as u32).to_le_bytes());
        [lengths.as_flattened(), self.name].concat()
    }

    /// `None` while some of it is missing.
    pub fn read(bytes: &'a [u8]) -> Option<Self> {
        let (&chunk_len, rest) = bytes.split_first_chunk()?;
        let (&name_len, rest) = rest.split_first_chunk()?;
        let [chunk_len, name_len] = [chunk_len, name_len].map(|len| u32::from_le_bytes(len) as usize);
        Some(Self { chunk_len, name: rest.get(..name_len)? })
    }
}
