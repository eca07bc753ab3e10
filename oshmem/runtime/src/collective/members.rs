//! Which PEs a group has, in order.

use mca_abi::Pe;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Members {
    start: u32,
    stride: i32,
    len: u32,
    /// If there is a list, the stride walks it and not the job's PEs.
    list: Option<Arc<[u32]>>,
}

impl Members {
    pub fn strided(start: u32, stride: i32, len: u32) -> Self {
        Self { start, stride, len, list: None }
    }

    pub fn listed(pes: Vec<u32>) -> Self {
        Self { start: 0, stride: 1, len: pes.len() as u32, list: Some(pes.into()) }
    }

    #[inline]
    pub fn len(&self) -> u32 {
        self.len
    }

    #[inline(always)]
    pub fn get(&self, rank: u32) -> Option<Pe> {
        if rank >= self.len {
            return None;
        }
        let index = self.start.wrapping_add_signed(self.stride.wrapping_mul(rank as i32));
        self.list.as_ref().map_or(Some(index), |list| list.get(index as usize).copied()).map(Pe)
    }

    pub fn rank_of(&self, pe: Pe) -> Option<u32> {
        let index = self
            .list
            .as_ref()
            .map_or(Some(pe.index()), |list| list.iter().position(|&listed| listed == pe.0))?;
        let rank = u32::try_from((index as i64 - i64::from(self.start)) / i64::from(self.stride)).ok()?;
        (self.get(rank) == Some(pe)).then_some(rank)
    }

    /// The members at ranks `start`, `start + stride`..., if those all exist and differ.
    pub fn slice(&self, start: i32, stride: i32, len: i32) -> Option<Self> {
        let stride = if len == 1 { 1 } else { stride };
        let last = i64::from(start) + i64::from(stride) * (i64::from(len) - 1);
        let exists = |rank: i64| (0..i64::from(self.len)).contains(&rank);
        (len > 0 && stride != 0 && exists(start.into()) && exists(last)).then(|| Self {
            start: self.start.wrapping_add_signed(self.stride * start),
            stride: self.stride * stride,
            len: len as u32,
            list: self.list.clone(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pes(members: &Members) -> Vec<u32> {
        (0..members.len()).map(|rank| members.get(rank).unwrap().0).collect()
    }

    #[test]
    fn slices_compose_and_reverse() {
        let evens = Members::strided(0, 1, 6).slice(0, 2, 3).unwrap();
        assert_eq!(pes(&evens.slice(0, 2, 2).unwrap()), [0, 4]);
        let reversed = Members::listed(vec![1, 2, 5, 9]).slice(3, -1, 4).unwrap();
        assert_eq!(pes(&reversed), [9, 5, 2, 1]);
        assert_eq!([2, 3, 9].map(|pe| reversed.rank_of(Pe(pe))), [Some(2), None, Some(0)]);
        assert_eq!([3, 4, 6].map(|pe| evens.rank_of(Pe(pe))), [None, Some(2), None]);
    }

    #[test]
    fn a_slice_neither_wraps_nor_repeats() {
        let four = Members::strided(0, 1, 4);
        for (start, stride, len) in
            [(1, -1, 3), (0, 0, 2), (0, 2, 3), (4, 1, 1), (-1, 1, 2), (0, 1, 0), (1, i32::MAX, i32::MAX)]
        {
            assert!(four.slice(start, stride, len).is_none(), "{start} {stride} {len}");
        }
        assert_eq!(pes(&four.slice(2, 0, 1).unwrap()), [2]);
    }
}
