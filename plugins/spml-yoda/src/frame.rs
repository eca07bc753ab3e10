//! The wire format: a header of four little-endian words, then the payload. The frames that streams
//! are made of have a short form of two words, since their cost is the kernel's copying.

use mca_abi::{Atomic, AtomicOp, Dest, SegmentId, Source};

const LONG: usize = 32;
pub const SHORT: usize = 16;
/// Marks the kind of a short header, whose first word has the offset in its upper bits.
const IS_SHORT: u8 = 0x80;
const OFFSET_SHIFT: u32 = 24;

/// The length of the header that begins with this byte.
#[inline]
pub fn header_len(first: u8) -> usize {
    if first & IS_SHORT == 0 { LONG } else { SHORT }
}

/// The longest payload that is packed from strided blocks, or that is served only once it is whole.
pub const PACKED_LIMIT: usize = 16 << 10;

/// A place in the receiver's memory. Nothing has checked it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub segment: SegmentId,
    pub offset: usize,
}

/// `count` blocks of `block` bytes, `stride` bytes apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blocks {
    pub block: usize,
    pub count: usize,
    pub stride: usize,
}

impl Blocks {
    pub fn packed_len(&self) -> usize {
        self.block * self.count
    }

    /// From the first byte to the last.
    pub fn span(&self) -> Option<usize> {
        self.stride.checked_mul(self.count.checked_sub(1)?)?.checked_add(self.block)
    }

    /// Appends the blocks that begin at `spread` to `bytes`.
    pub fn pack(&self, spread: Source<'_>, bytes: &mut Vec<u8>) {
        let start = bytes.len();
        bytes.resize(start + self.packed_len(), 0);
        Dest::from(&mut bytes[start..]).copy_blocks(self.block, spread, self.stride, self.block, self.count);
    }

    /// Copies `packed` to the blocks that begin at `spread`.
    pub fn unpack(&self, spread: Dest<'_>, packed: Source<'_>) {
        spread.copy_blocks(self.stride, packed, self.block, self.block, self.count);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frame {
    Put(Place, usize),
    /// A put of up to 8 bytes, which the header holds.
    PutWord(Place, u8, [u8; 8]),
    PutPacked(Place, Blocks),
    PostAtomic(Place, Atomic),
    /// How many of the frames above have been served, ever.
    Ack(u64),
    Get(Place, usize),
    GetPacked(Place, Blocks),
    FetchAtomic(Place, Atomic),
    /// Answers the oldest of the three frames above that has had no answer.
    Reply(usize),
    Message {
        tag: u64,
        len: usize,
    },
}

impl Frame {
    #[inline]
    pub fn payload_len(&self) -> usize {
        match *self {
            Self::Put(_, len) | Self::Reply(len) | Self::Message { len, .. } => len,
            Self::PutPacked(_, blocks) => blocks.packed_len(),
            _ => 0,
        }
    }

    /// Whether an [`Ack`](Self::Ack) counts it.
    #[inline]
    pub fn is_acknowledged(&self) -> bool {
        matches!(self, Self::Put(..) | Self::PutWord(..) | Self::PutPacked(..) | Self::PostAtomic(..))
    }

    #[inline(always)]
    pub fn encode(&self, bytes: &mut Vec<u8>) {
        match self.short_words() {
            Some(words) => bytes.extend_from_slice(words.map(u64::to_le_bytes).as_flattened()),
            None => bytes.extend_from_slice(self.long_words().map(u64::to_le_bytes).as_flattened()),
        }
    }

    #[inline(always)]
    fn short_words(&self) -> Option<[u64; 2]> {
        let (kind, place, detail, word) = match *self {
            Self::PutWord(place, len, bytes) => (1, place, len, u64::from_le_bytes(bytes)),
            Self::PostAtomic(place, Atomic { op, width, operand, compare: 0 }) => {
                (3, place, op as u8 | (width as u8) << 4, operand)
            }
            _ => return None,
        };
        let head = u64::from_le_bytes([IS_SHORT | kind, place.segment as u8, detail, 0, 0, 0, 0, 0]);
        (place.offset >> (64 - OFFSET_SHIFT) == 0)
            .then_some([head | (place.offset as u64) << OFFSET_SHIFT, word])
    }

    fn long_words(&self) -> [u64; 4] {
        let placed = |kind: u64, place: Place, detail: u64, first: u64, second: u64| {
            [kind | (place.segment as u64) << 8 | detail << 16, place.offset as u64, first, second]
        };
        let packed = |kind, place, blocks: Blocks| {
            placed(kind, place, blocks.block as u64, blocks.count as u64, blocks.stride as u64)
        };
        let atomic = |kind, place, atomic: Atomic| {
            placed(
                kind,
                place,
                atomic.op as u64 | u64::from(atomic.width) << 8,
                atomic.operand,
                atomic.compare,
            )
        };
        match *self {
            Self::PutWord(place, len, bytes) => placed(10, place, len.into(), u64::from_le_bytes(bytes), 0),
            Self::Put(place, len) => placed(1, place, 0, len as u64, 0),
            Self::PutPacked(place, blocks) => packed(2, place, blocks),
            Self::PostAtomic(place, operation) => atomic(3, place, operation),
            Self::Ack(served) => [4, 0, served, 0],
            Self::Get(place, len) => placed(5, place, 0, len as u64, 0),
            Self::GetPacked(place, blocks) => packed(6, place, blocks),
            Self::FetchAtomic(place, operation) => atomic(7, place, operation),
            Self::Reply(len) => [8, 0, len as u64, 0],
            Self::Message { tag, len } => [9, 0, len as u64, tag],
        }
    }

    /// `header` is as long as [`header_len`] says.
    #[inline(always)]
    pub fn decode(header: Source<'_>) -> Option<Self> {
        if header.len() == SHORT {
            Self::decode_short(header.read())
        } else {
            Self::decode_long(header.read())
        }
    }

    #[inline(always)]
    fn decode_short(header: [u8; SHORT]) -> Option<Self> {
        let ([head, word], detail) =
            ([0, 1].map(|at| u64::from_le_bytes(header.as_chunks().0[at])), header[2]);
        let place = Place {
            segment: *SegmentId::ALL.get(usize::from(header[1]))?,
            offset: (head >> OFFSET_SHIFT) as usize,
        };
        match header[0] & !IS_SHORT {
            1 if detail <= 8 => Some(Self::PutWord(place, detail, word.to_le_bytes())),
            3 => {
                let op = *AtomicOp::ALL.get(usize::from(detail & 15))?;
                Some(Self::PostAtomic(
                    place,
                    Atomic { op, width: (detail >> 4).into(), operand: word, compare: 0 },
                ))
            }
            _ => None,
        }
    }

    fn decode_long(header: [u8; LONG]) -> Option<Self> {
        let [head, offset, first, second] =
            std::array::from_fn(|at| u64::from_le_bytes(header.as_chunks().0[at]));
        let place = Place { segment: *SegmentId::ALL.get(usize::from(header[1]))?, offset: offset as usize };
        let (detail, len) = (head >> 16, first as usize);
        let blocks = || {
            let blocks = Blocks { block: detail as usize, count: len, stride: second as usize };
            (1..=PACKED_LIMIT).contains(&blocks.block.checked_mul(len)?).then_some(blocks)
        };
        let atomic = || {
            let op = *AtomicOp::ALL.get(usize::from(header[2]))?;
            Some(Atomic { op, width: header[3].into(), operand: first, compare: second })
        };
        Some(match header[0] {
            1 => Self::Put(place, len),
            2 => Self::PutPacked(place, blocks()?),
            3 => Self::PostAtomic(place, atomic()?),
            4 => Self::Ack(first),
            5 => Self::Get(place, len),
            6 => Self::GetPacked(place, blocks()?),
            7 => Self::FetchAtomic(place, atomic()?),
            8 => Self::Reply(len),
            9 => Self::Message { tag: second, len },
            10 if detail <= 8 => Self::PutWord(place, header[2], first.to_le_bytes()),
            _ => return None,
        })
    }
}
