//! Names for symmetric memory. Addresses differ between PEs, so they never travel.

use crate::{Dest, Source, c_enum, c_newtype, c_struct};
use std::{fmt, ops::Index};

c_newtype! {
    /// A PE's number in the whole job.
    pub struct Pe(pub u32);
}

impl Pe {
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Pe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PE {}", self.0)
    }
}

c_enum! {
    /// One of the two stretches of symmetric memory.
    pub enum SegmentId {
        Heap,
        /// The executable's global and static variables.
        Statics,
    }
}

impl fmt::Display for SegmentId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["heap", "statics"][*self as usize])
    }
}

c_struct! {
    /// A place in some PE's symmetric memory.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Target {
        pub pe: Pe,
        pub segment: SegmentId,
        pub offset: usize,
    }
}

impl Target {
    #[inline]
    pub fn skip(self, bytes: usize) -> Self {
        Self { offset: self.offset + bytes, ..self }
    }
}

c_struct! {
    /// One of this PE's segments: whole pages, valid until the component is released.
    #[derive(Clone, Copy, Debug)]
    pub struct Segment {
        pub memory: Dest<'static>,
        /// Whether `fd` is a file with the segment at offset 0, which a neighbour can map.
        pub is_shareable: bool,
        pub fd: i32,
    }
}

c_struct! {
    #[derive(Clone, Copy, Debug)]
    pub struct Segments {
        pub heap: Segment,
        pub statics: Segment,
    }
}

impl Segments {
    /// The segment and the offset of `memory`, if it is all symmetric.
    #[inline]
    pub fn locate(&self, memory: Source<'_>) -> Option<(SegmentId, usize)> {
        SegmentId::ALL.iter().find_map(|&id| Some((id, self[id].memory.offset_of(memory)?)))
    }
}

impl Index<SegmentId> for Segments {
    type Output = Segment;

    #[inline]
    fn index(&self, id: SegmentId) -> &Segment {
        match id {
            SegmentId::Heap => &self.heap,
            SegmentId::Statics => &self.statics,
        }
    }
}
