//! The collectives that move data.
#![allow(unsafe_code)]

use crate::{
    Element, Error, Result, Shared, Team,
    agreement::agree,
    array::address,
    error::{check_apart, check_divides, check_length, check_pe},
    op::{Kernel, Operator, Sum},
    peer::extent,
    team::Scratch,
};
use oshmem_runtime::{
    Call,
    collective::{self, Over},
    tool::{Pattern, done, observe},
};
use std::{any::type_name, fmt::Arguments, slice};

/// Every member passes the same parts of the same arrays. Each call starts by checking that, which
/// also makes sure that no member's memory changes before it has made the call.
impl Team<'_> {
    /// Copies `root`'s `data` to every other member's.
    ///
    /// ```
    /// # let job = oshmem::Job::init()?;
    /// let seed = job.array::<usize>(1)?;
    /// seed[0].set(42 + job.my_pe());
    /// job.world().broadcast(&seed, 0)?;
    /// assert_eq!(seed[0].get(), 42);
    /// # Ok::<(), oshmem::Error>(())
    /// ```
    #[track_caller]
    pub fn broadcast<T: Element>(&self, data: &[Shared<T>], root: usize) -> Result<()> {
        let (call, at) = (&"Team::broadcast", address(data));
        self.agree_on(call, data, format_args!("from root {root}"))?;
        let root = check_pe(root, self.n_pes())?;
        // SAFETY: every member has passed these cells.
        let run = move || unsafe {
            collective::broadcast(call, self.handle().into(), at, at, extent::<T>(data.len()), root)
        };
        observe(call, move || self.collective(Pattern::Broadcast { root }, data, data), run, done);
        Ok(())
    }

    /// Replaces each element of `data` by its combination over all members.
    ///
    /// ```
    /// # let job = oshmem::Job::init()?;
    /// let last = job.array::<usize>(1)?;
    /// last[0].set(job.my_pe());
    /// job.world().reduce(oshmem::op::Max, &last)?;
    /// assert_eq!(last[0].get(), job.n_pes() - 1);
    /// # Ok::<(), oshmem::Error>(())
    /// ```
    #[track_caller]
    pub fn reduce<T: Element, O: Operator<T>>(&self, _operator: O, data: &[Shared<T>]) -> Result<()> {
        self.combine::<T, O>(&"Team::reduce", data, Over::All)
    }

    /// Like [`reduce`](Self::reduce), for a `Vec` or other private memory. It takes 2 log n messages
    /// of the whole slice, so a symmetric array is faster for a long one.
    ///
    /// ```
    /// # let job = oshmem::Job::init()?;
    /// let mut counts = vec![1, 2];
    /// job.world().reduce_slice(oshmem::op::Sum, &mut counts)?;
    /// assert_eq!(counts, [job.n_pes(), 2 * job.n_pes()]);
    /// # Ok::<(), oshmem::Error>(())
    /// ```
    #[track_caller]
    pub fn reduce_slice<T: Element, O: Operator<T>>(&self, _operator: O, data: &mut [T]) -> Result<()> {
        self.fold::<T, O>(&"Team::reduce_slice", data)
    }

    /// The combination of every member's `value`.
    #[track_caller]
    pub fn reduce_value<T: Element, O: Operator<T>>(&self, _operator: O, mut value: T) -> Result<T> {
        let call = &"Team::reduce_value";
        if size_of::<T>() > size_of::<Scratch>() || align_of::<T>() > align_of::<Scratch>() {
            return self.fold::<T, O>(call, slice::from_mut(&mut value)).map(|()| value);
        }
        // SAFETY: the room is symmetric, lasts as long as the job, and only the job's thread uses it.
        let cell = unsafe { &*self.scratch.cast::<Shared<T>>() };
        cell.set(value);
        self.combine::<T, O>(call, slice::from_ref(cell), Over::All)?;
        Ok(cell.get())
    }

    /// Replaces each element of `data` by its sum over the members up to and including this one.
    ///
    /// ```
    /// # let job = oshmem::Job::init()?;
    /// let counts = job.array::<usize>(2)?;
    /// counts.iter().for_each(|count| count.set(10));
    /// job.world().exclusive_sum(&counts[..1])?;
    /// job.world().inclusive_sum(&counts[1..])?;
    /// assert_eq!(counts.to_vec(), [10 * job.my_pe(), 10 * job.my_pe() + 10]);
    /// # Ok::<(), oshmem::Error>(())
    /// ```
    #[track_caller]
    pub fn inclusive_sum<T: Element>(&self, data: &[Shared<T>]) -> Result<()>
    where
        Sum: Operator<T>,
    {
        self.combine::<T, Sum>(&"Team::inclusive_sum", data, Over::UpToOwn)
    }

    /// Replaces each element of `data` by its sum over the members before this one.
    #[track_caller]
    pub fn exclusive_sum<T: Element>(&self, data: &[Shared<T>]) -> Result<()>
    where
        Sum: Operator<T>,
    {
        self.combine::<T, Sum>(&"Team::exclusive_sum", data, Over::BelowOwn)
    }

    /// Fills `dest` with every member's `source`, in order.
    ///
    /// ```
    /// # let job = oshmem::Job::init()?;
    /// let (all, mine) = (job.array::<usize>(job.n_pes())?, job.array(1)?);
    /// mine[0].set(job.my_pe());
    /// job.world().all_gather(&all, &mine)?;
    /// assert!(all.to_vec().into_iter().eq(0..job.n_pes()));
    /// # Ok::<(), oshmem::Error>(())
    /// ```
    #[track_caller]
    pub fn all_gather<T: Element>(&self, dest: &[Shared<T>], source: &[Shared<T>]) -> Result<()> {
        let (call, each) = (&"Team::all_gather", extent::<T>(source.len()));
        self.agree_on_both(call, dest, source, &self.describe(source))?;
        check_length(dest.len(), source.len().saturating_mul(self.n_pes()))?;
        // SAFETY: every member has passed these cells, and `dest` holds all the sources.
        let run = move || unsafe {
            collective::fcollect(call, self.handle().into(), address(dest), address(source), each)
        };
        observe(call, move || self.collective(Pattern::Fcollect, dest, source), run, done);
        Ok(())
    }

    /// Like [`all_gather`](Self::all_gather), but each member may give any cells, and any number of them,
    /// and `dest` may have room to spare. Returns the part of it that was filled.
    ///
    /// ```
    /// # let job = oshmem::Job::init()?;
    /// let (all, mine) = (job.array::<u8>(100)?, job.array(1)?);
    /// let filled = job.world().collect(&all, &mine[..job.my_pe() % 2])?;
    /// assert_eq!(filled.len(), job.n_pes() / 2);
    /// # Ok::<(), oshmem::Error>(())
    /// ```
    #[track_caller]
    pub fn collect<'a, T: Element>(
        &self,
        dest: &'a [Shared<T>],
        source: &[Shared<T>],
    ) -> Result<&'a [Shared<T>]> {
        let (call, mine, room) = (&"Team::collect", extent::<T>(source.len()), size_of_val(dest));
        self.agree_on_both(call, dest, source, "any cells")?;
        // SAFETY: every member has passed this `dest`, and no more than `room` bytes are written.
        let run = || unsafe {
            collective::collect(call, self.handle().into(), address(dest), address(source), mine, room)
        };
        let bytes = observe(call, || self.collective(Pattern::Collect, dest, source), run, done);
        Ok(&dest[..bytes.ok_or(Error::NoRoom { len: dest.len() })? / size_of::<T>()])
    }

    /// Cuts `source` into a block for each member. Block `j` of member `i` becomes block `i` of
    /// member `j`'s `dest`.
    ///
    /// ```
    /// # let job = oshmem::Job::init()?;
    /// let (received, sent) = (job.array::<usize>(job.n_pes())?, job.array(job.n_pes())?);
    /// sent.iter().for_each(|cell| cell.set(job.my_pe()));
    /// job.world().all_to_all(&received, &sent)?;
    /// assert!(received.to_vec().into_iter().eq(0..job.n_pes()));
    /// # Ok::<(), oshmem::Error>(())
    /// ```
    #[track_caller]
    pub fn all_to_all<T: Element>(&self, dest: &[Shared<T>], source: &[Shared<T>]) -> Result<()> {
        let (call, len, n_pes) = (&"Team::all_to_all", source.len(), self.n_pes());
        self.agree_on_both(call, dest, source, &self.describe(source))?;
        check_length(dest.len(), len)?;
        check_divides(len, n_pes)?;
        let block = extent::<T>(len / n_pes);
        // SAFETY: every member has passed these cells, and both slices hold a block for each.
        let run = || unsafe {
            collective::alltoall(call, self.handle().into(), address(dest), address(source), block, [1, 1])
        };
        let pattern = Pattern::Alltoall { dest_stride: 1, source_stride: 1 };
        observe(call, || self.collective(pattern, dest, &source[..block.count]), run, done);
        Ok(())
    }

    #[track_caller]
    fn combine<T: Element, O: Operator<T>>(&self, call: Call, data: &[Shared<T>], over: Over) -> Result<()> {
        self.agree_on(call, data, format_args!("by {}", type_name::<O>()))?;
        let at = address(data);
        let pattern = match over {
            Over::All => Pattern::Reduce,
            Over::UpToOwn => Pattern::InclusiveScan,
            Over::BelowOwn => Pattern::ExclusiveScan,
        };
        // SAFETY: every member has passed these cells.
        let run = move || unsafe {
            collective::reduce(
                call,
                self.handle().into(),
                at,
                at,
                data.len(),
                &Kernel::<T, O>::REDUCTION,
                over,
            )
        };
        observe(call, move || self.collective(pattern, data, data), run, done);
        Ok(())
    }

    #[track_caller]
    fn fold<T: Element, O: Operator<T>>(&self, call: Call, data: &mut [T]) -> Result<()> {
        const { assert!(size_of::<T>() > 0, "an element has at least one byte") };
        let (len, element, operator) = (size_of_val(data), type_name::<T>(), type_name::<O>());
        agree(
            call,
            self.handle(),
            format_args!("{} of {element} in {len} bytes, by {operator}", data.len()),
        )?;
        // SAFETY: an element has no padding, and any bits are valid.
        let bytes: &mut [u8] = unsafe { slice::from_raw_parts_mut(data.as_mut_ptr().cast(), len) };
        let run = || collective::fold(call, self.handle(), bytes.into(), &Kernel::<T, O>::REDUCTION);
        observe(call, || self.meeting(Pattern::Sync), run, done);
        Ok(())
    }

    /// Words for some cells that are the same on every PE. The heap starts with the scratch room.
    pub(crate) fn describe<T>(&self, cells: &[Shared<T>]) -> String {
        const { assert!(size_of::<T>() > 0, "an element has at least one byte") };
        // An empty slice need not be part of an array.
        let offset =
            if cells.is_empty() { 0 } else { cells.as_ptr().addr().wrapping_sub(self.scratch.addr()) };
        format!("{} of {} at offset {offset}", cells.len(), type_name::<T>())
    }

    #[track_caller]
    fn agree_on<T>(&self, call: Call, cells: &[Shared<T>], details: Arguments<'_>) -> Result<()> {
        agree(call, self.handle(), format_args!("{}, {details}", self.describe(cells)))
    }

    #[track_caller]
    fn agree_on_both<T>(
        &self,
        call: Call,
        dest: &[Shared<T>],
        source: &[Shared<T>],
        sources: &str,
    ) -> Result<()> {
        let apart = check_apart(dest, source);
        let note = if apart.is_err() { ", overlapping" } else { "" };
        self.agree_on(call, dest, format_args!("from {sources}{note}")).and(apart)
    }
}
