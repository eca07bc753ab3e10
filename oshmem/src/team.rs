//! Teams: who is in them, and how they split.

use crate::{
    Context, Error, Members, Peer, Result,
    agreement::agree,
    resources::{Resources, Ticket},
};
use oshmem_runtime::{
    self as runtime, Call, collective,
    tool::{Operation, Outcome, Pattern, done, observe},
};
use std::{fmt, marker::PhantomData, rc::Rc};

/// Symmetric room for one number of any type.
pub(crate) type Scratch = u128;

/// Some of the job's PEs, numbered from 0, which can make collective calls among themselves.
///
/// Every member must make the same collective calls in the same order. Dropping a team waits for
/// nobody; a later split of its parent destroys it, once every member has dropped it.
///
/// ```
/// # let job = oshmem::Job::init()?;
/// if let Some(evens) = job.world().split_strided(0, 2, job.n_pes().div_ceil(2))? {
///     assert_eq!(evens.translate(evens.my_pe(), job.world()), Some(job.my_pe()));
///     evens.barrier();
/// }
/// # Ok::<(), oshmem::Error>(())
/// ```
pub struct Team<'parent> {
    node: Rc<Node>,
    my_pe: usize,
    n_pes: usize,
    pub(crate) scratch: *mut Scratch,
    _ticket: Option<Ticket>,
    _parent: PhantomData<&'parent ()>,
}

/// The runtime's team, and those split from it. A PE outside a child has an invalid one in its place.
struct Node {
    handle: runtime::Team,
    children: Resources<Rc<Node>>,
}

impl Node {
    fn new(handle: runtime::Team) -> Rc<Self> {
        Rc::new(Self { handle, children: Resources::new() })
    }

    /// A child borrows its parent, so any that is left has been dropped or forgotten.
    fn destroy(&self, call: Call) {
        self.children.take_all().for_each(|child| child.destroy(call));
        observe(call, || Operation::DestroyTeam(self.handle.into()), || self.handle.destroy(call), done);
    }
}

impl Team<'_> {
    pub(crate) fn new(handle: runtime::Team, scratch: *mut Scratch) -> Self {
        let [my_pe, n_pes] = [runtime::Team::my_pe, runtime::Team::n_pes]
            .map(|query| query(handle, &"Team::new").expect("this PE is a member") as usize);
        Self { node: Node::new(handle), my_pe, n_pes, scratch, _ticket: None, _parent: PhantomData }
    }

    #[inline]
    pub(crate) fn handle(&self) -> runtime::Team {
        self.node.handle
    }

    /// This PE's number in the team.
    #[inline]
    pub fn my_pe(&self) -> usize {
        self.my_pe
    }

    /// How many PEs the team has.
    #[inline]
    pub fn n_pes(&self) -> usize {
        self.n_pes
    }

    /// The number in `other` of this team's member `pe`, if it is in both.
    pub fn translate(&self, pe: usize, other: &Team<'_>) -> Option<usize> {
        self.handle().translate(&"Team::translate", pe.try_into().ok()?, other.handle()).map(|pe| pe as usize)
    }

    /// The member with this number, reached through the default context.
    pub fn peer(&self, pe: usize) -> Result<Peer<'_>> {
        self.members().peer(pe)
    }

    /// The team as other threads may use it.
    #[inline]
    pub fn members(&self) -> Members<'_> {
        Members { team: self.handle(), my_pe: self.my_pe, n_pes: self.n_pes, _team: PhantomData }
    }

    /// A new context, whose PEs are numbered as in this team. This is not collective.
    #[track_caller]
    pub fn context(&self) -> Context<'_> {
        Context::new(&"Team::context", self.handle(), self.n_pes)
    }

    /// Completes the default context's operations, and waits for every member to do so.
    #[inline]
    #[track_caller]
    pub fn barrier(&self) {
        let call = &"Team::barrier";
        observe(
            call,
            || self.meeting(Pattern::Barrier),
            || collective::barrier(call, self.handle().into()),
            done,
        );
    }

    /// Waits for every member, but not for its puts.
    #[inline]
    #[track_caller]
    pub fn sync(&self) {
        let call = &"Team::sync";
        observe(call, || self.meeting(Pattern::Sync), || collective::sync(call, self.handle().into()), done);
    }

    /// Makes a team of `size` members: `start`, `start + stride` and so on. The others get `None`.
    #[track_caller]
    pub fn split_strided(&self, start: usize, stride: isize, size: usize) -> Result<Option<Team<'_>>> {
        let (call, details) =
            (&"Team::split_strided", format!("start {start}, stride {stride}, size {size}"));
        self.prepare_split(call, &details)?;
        let split = || {
            let triplet = (start.try_into().ok()?, stride.try_into().ok()?, size.try_into().ok()?);
            self.handle().split_strided(call, triplet, 0)
        };
        let made = |team: &Option<_>| made(team.map(|team| [team, runtime::Team::INVALID]));
        let handle = observe(call, || Operation::Split(self.handle().into()), split, made);
        Ok(self.adopt(handle.ok_or(Error::NoSuchTeam(details))?))
    }

    /// Lays the members out in rows of `width`, and returns this PE's row and its column.
    ///
    /// ```
    /// # let job = oshmem::Job::init()?;
    /// let (row, column) = job.world().split_2d(2)?;
    /// assert_eq!(job.my_pe(), 2 * column.my_pe() + row.my_pe());
    /// # Ok::<(), oshmem::Error>(())
    /// ```
    #[track_caller]
    pub fn split_2d(&self, width: usize) -> Result<(Team<'_>, Team<'_>)> {
        let (call, details) = (&"Team::split_2d", format!("width {width}"));
        self.prepare_split(call, &details)?;
        let split = || self.handle().split_2d(call, width.min(self.n_pes) as i32, [0; 2]);
        let handles = observe(call, || Operation::Split(self.handle().into()), split, |&teams| made(teams));
        let teams = handles.ok_or(Error::NoSuchTeam(details))?.map(|handle| self.adopt(handle));
        Ok(teams.map(|team| team.expect("every PE has a row and a column")).into())
    }

    #[track_caller]
    fn prepare_split(&self, call: Call, details: &str) -> Result<()> {
        agree(call, self.handle(), format_args!("{details}"))?;
        self.node
            .children
            .reclaim(call, self.handle(), || false)
            .iter()
            .for_each(|child| child.destroy(call));
        Ok(())
    }

    fn adopt(&self, handle: runtime::Team) -> Option<Team<'_>> {
        let team = (handle != runtime::Team::INVALID).then(|| Team::new(handle, self.scratch));
        let ticket =
            self.node.children.add(team.as_ref().map_or_else(|| Node::new(handle), |team| team.node.clone()));
        team.map(|team| Team { _ticket: Some(ticket), ..team })
    }
}

fn made(teams: Option<[runtime::Team; 2]>) -> Outcome {
    Outcome::Teams(teams.unwrap_or([runtime::Team::INVALID; 2]).map(Into::into))
}

impl fmt::Debug for Team<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Team").field("my_pe", &self.my_pe).field("n_pes", &self.n_pes).finish()
    }
}
