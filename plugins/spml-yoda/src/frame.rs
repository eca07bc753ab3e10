//! The wire format: a header of four little-endian words, then the payload. The frames that streams
//! are made of have a short form of two words, and one of a single word for a small value, since their
//! cost is the kernel's copying and the packets that they fill.

use mca_abi::{Atomic, AtomicOp, Dest, SegmentId, Source};
use spml::Update;

pub const LONG: usize = 32;
const SHORT: usize = 16;
pub const TINY: usize = 8;
/// Marks the kind of a short header, whose first word has the offset in its upper bits.
const IS_SHORT: u8 = 0x80;
const IS_ATOMIC: u8 = 0x40;
const SEGMENT_SHIFT: u32 = 5;
/// Marks a header of one word: the kind, then the neighbour, the offset in fours, and a signed value.
const IS_TINY: u8 = 0x10;
const TINY_OFFSET_SHIFT: u32 = 20;
const TINY_VALUE_SHIFT: u32 = 52;
/// The rest of the kind's byte is a put's length, or an atomic's operation and whether it has 8 bytes.
const IS_WIDE: u8 = 8;
const OFFSET_SHIFT: u32 = 24;

/// The length of the header that begins with this byte.
#[inline]
pub fn header_len(first: u8) -> usize {
    match (first & IS_SHORT, first & IS_TINY) {
        (0, _) => LONG,
        (_, 0) => SHORT,
        _ => TINY,
    }
}

/// The longest payload that is packed from strided blocks, or that is served only once it is whole.
pub const PACKED_LIMIT: usize = 16 << 10;

/// A place in the receiver's memory, or in a neighbour's. Nothing has checked it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// In a batch, whose memory it is: the PE's number less that of the first PE on its host.
    pub neighbour: u32,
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

/// The layout keeps the variants' fields from overlapping in part, which would put a frame in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, u64)]
pub enum Frame {
    Put(Place, usize),
    /// A put of up to 8 bytes, which the header holds.
    PutWord(Place, usize, u64),
    PutPacked(Place, Blocks),
    PostAtomic(Place, Atomic),
    /// How many of the frames above have been served, ever.
    Ack(u64),
    /// The sender is likely to wait for the ack that is now owed, in a batch or not.
    AwaitsAck,
    Get(Place, usize),
    GetPacked(Place, Blocks),
    FetchAtomic(Place, Atomic),
    /// Answers the oldest of the three frames above that has had no answer, among those that came
    /// in batches or among those that did not.
    Reply {
        len: usize,
        is_batched: bool,
    },
    Message {
        tag: u64,
        len: usize,
    },
    /// The frames up to `EndBatch` are for the receiver's whole host, if it is still the partner of this epoch.
    BeginBatch(u32),
    EndBatch,
    /// How many batches have been served on this host, ever.
    BatchAck(u64),
    /// Asks the receiver to be the partner of a new epoch. It does not answer while the old one is in a batch.
    TakeOver(u32),
    TookOver {
        epoch: u32,
        batches: u64,
    },
}

impl Frame {
    /// For up to 8 bytes.
    #[inline(always)]
    pub fn put_word(place: Place, source: Source<'_>) -> Self {
        Self::PutWord(place, source.len(), Update::put(source).map_or(0, |update| update.value))
    }

    #[inline]
    pub fn payload_len(&self) -> usize {
        match *self {
            Self::Put(_, len) | Self::Reply { len, .. } | Self::Message { len, .. } => len,
            Self::PutPacked(_, blocks) => blocks.packed_len(),
            _ => 0,
        }
    }

    pub fn place(&self) -> Option<Place> {
        use Frame::*;
        match *self {
            Put(place, _) | PutWord(place, ..) | PutPacked(place, _) | PostAtomic(place, _) => Some(place),
            Get(place, _) | GetPacked(place, _) | FetchAtomic(place, _) => Some(place),
            _ => None,
        }
    }

    /// Whether an [`Ack`](Self::Ack) counts it, outside a batch.
    #[inline]
    pub fn is_acknowledged(&self) -> bool {
        matches!(self, Self::Put(..) | Self::PutWord(..) | Self::PutPacked(..) | Self::PostAtomic(..))
    }

    #[inline(always)]
    pub fn encode(&self, bytes: &mut Vec<u8>) {
        let Some((kind, Place { neighbour, offset, .. }, word)) = self.one_word() else {
            return self.encode_long(bytes);
        };
        let (head, offset) = (u64::from(kind) | u64::from(neighbour) << 8, offset as u64);
        let is_small = (word as i64) << TINY_VALUE_SHIFT >> TINY_VALUE_SHIFT == word as i64;
        if is_small && head >> TINY_OFFSET_SHIFT == 0 && offset & !(u64::from(u32::MAX) << 2) == 0 {
            let tiny =
                head | u64::from(IS_TINY) | offset >> 2 << TINY_OFFSET_SHIFT | word << TINY_VALUE_SHIFT;
            bytes.extend_from_slice(&tiny.to_le_bytes());
        } else if head >> OFFSET_SHIFT == 0 && offset >> (64 - OFFSET_SHIFT) == 0 {
            bytes.extend_from_slice(
                [head | offset << OFFSET_SHIFT, word].map(u64::to_le_bytes).as_flattened(),
            );
        } else {
            self.encode_long(bytes);
        }
    }

    fn encode_long(self, bytes: &mut Vec<u8>) {
        bytes.extend_from_slice(self.long_words().map(u64::to_le_bytes).as_flattened());
    }

    /// The short kind, the place and the value of a frame that has no more than those.
    #[inline(always)]
    fn one_word(&self) -> Option<(u8, Place, u64)> {
        let (place, detail, word) = match *self {
            Self::PutWord(place, len, word) => (place, len as u8, word),
            Self::PostAtomic(place, Atomic { op, width: width @ (4 | 8), operand, compare: 0 }) => {
                (place, IS_ATOMIC | width as u8 & IS_WIDE | op as u8, operand)
            }
            _ => return None,
        };
        Some((IS_SHORT | (place.segment as u8) << SEGMENT_SHIFT | detail, place, word))
    }

    fn long_words(&self) -> [u64; 4] {
        let placed = |kind: u64, place: Place, detail: u64, first: u64, second: u64| {
            let head = kind | (place.segment as u64) << 8 | detail << 16 | u64::from(place.neighbour) << 32;
            [head, place.offset as u64, first, second]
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
            Self::PutWord(place, len, word) => placed(10, place, len as u64, word, 0),
            Self::Put(place, len) => placed(1, place, 0, len as u64, 0),
            Self::PutPacked(place, blocks) => packed(2, place, blocks),
            Self::PostAtomic(place, operation) => atomic(3, place, operation),
            Self::Ack(served) => [4, 0, served, 0],
            Self::Get(place, len) => placed(5, place, 0, len as u64, 0),
            Self::GetPacked(place, blocks) => packed(6, place, blocks),
            Self::FetchAtomic(place, operation) => atomic(7, place, operation),
            Self::Reply { len, is_batched } => [8, 0, len as u64, is_batched.into()],
            Self::Message { tag, len } => [9, 0, len as u64, tag],
            Self::BeginBatch(epoch) => [11, 0, 0, epoch.into()],
            Self::EndBatch => [12, 0, 0, 0],
            Self::BatchAck(batches) => [13, 0, batches, 0],
            Self::TakeOver(epoch) => [14, 0, 0, epoch.into()],
            Self::TookOver { epoch, batches } => [15, 0, batches, epoch.into()],
            Self::AwaitsAck => [16, 0, 0, 0],
        }
    }

    /// `header` is as long as [`header_len`] says.
    #[inline(always)]
    pub fn decode(header: Source<'_>) -> Option<Self> {
        if header.len() == LONG { Self::decode_long(header.read()) } else { Self::decode_short(header) }
    }

    /// For a header of one word or two.
    #[inline(always)]
    pub fn decode_short(header: Source<'_>) -> Option<Self> {
        let (head, place) = (u64::from_le_bytes(header.read()), Self::short_place(header));
        let word = match header.len() {
            TINY => (head as i64 >> TINY_VALUE_SHIFT) as u64,
            _ => u64::from_le_bytes(header.skip(TINY).read()),
        };
        let kind = head as u8;
        let detail = kind & (IS_TINY - 1);
        if kind & IS_ATOMIC == 0 {
            return (detail <= 8).then_some(Self::PutWord(place, detail.into(), word));
        }
        let op = *AtomicOp::ALL.get(usize::from(detail & !IS_WIDE))?;
        let width = if detail & IS_WIDE == 0 { 4 } else { 8 };
        Some(Self::PostAtomic(place, Atomic { op, width, operand: word, compare: 0 }))
    }

    /// The place in a header of one word or two.
    #[inline(always)]
    pub fn short_place(header: Source<'_>) -> Place {
        let head = u64::from_le_bytes(header.read());
        let neighbour = |end: u32| (head as u32 & ((1 << end) - 1)) >> 8;
        let (neighbour, offset) = match header.len() {
            TINY => (neighbour(TINY_OFFSET_SHIFT), ((head >> TINY_OFFSET_SHIFT) as u32 as usize) << 2),
            _ => (neighbour(OFFSET_SHIFT), (head >> OFFSET_SHIFT) as usize),
        };
        Place { neighbour, segment: SegmentId::ALL[usize::from(head as u8 >> SEGMENT_SHIFT & 1)], offset }
    }

    fn decode_long(header: [u8; LONG]) -> Option<Self> {
        let [head, offset, first, second] =
            std::array::from_fn(|at| u64::from_le_bytes(header.as_chunks().0[at]));
        let segment = *SegmentId::ALL.get(usize::from(header[1]))?;
        let place = Place { neighbour: (head >> 32) as u32, segment, offset: offset as usize };
        let (detail, len) = ((head >> 16) as u16, first as usize);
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
            8 => Self::Reply { len, is_batched: second != 0 },
            9 => Self::Message { tag: second, len },
            10 if detail <= 8 => Self::PutWord(place, detail.into(), first),
            11 => Self::BeginBatch(second as u32),
            12 => Self::EndBatch,
            13 => Self::BatchAck(first),
            14 => Self::TakeOver(second as u32),
            15 => Self::TookOver { epoch: second as u32, batches: first },
            16 => Self::AwaitsAck,
            _ => return None,
        })
    }
}
