//! What the fuzz targets share. docs/contributing.md says how to run them.

/// An input read as a stream, after a few bytes that say how it is cut on its way.
pub struct Stream<'a> {
    cuts: [u8; 4],
    pub bytes: &'a [u8],
}

impl<'a> Stream<'a> {
    pub fn new(input: &'a [u8]) -> Option<Self> {
        input.split_first_chunk().map(|(&cuts, bytes)| Self { cuts, bytes })
    }

    pub fn pieces(&self) -> impl Iterator<Item = &'a [u8]> {
        let (mut rest, cuts) = (self.bytes, self.cuts.into_iter().cycle());
        cuts.map_while(move |cut| {
            let length = rest.len().min(usize::from(cut) + 1);
            rest.split_off(..length).filter(|piece| !piece.is_empty())
        })
    }
}

/// `text` as Windows saves it: UTF-16, with a byte order mark and CRLF.
pub fn saved_on_windows(text: &str) -> Vec<u8> {
    format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect()
}
