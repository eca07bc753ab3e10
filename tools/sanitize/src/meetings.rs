//! Collectives. Each member sends its clock to the first, who gives each what its result depends on.

use crate::{
    Sanitizer,
    handles::Group,
    lock,
    model::{Action, Clock, Context, Kind, SiteId},
    outbox::{Item, Letter, Subject},
    program, strand,
    thread::Actor,
};
use oshmem_tool::{Collective, Pattern, Scope};

pub struct Meeting {
    pub group: Group,
    pub number: u64,
    pub rank: usize,
    pub collective: Collective,
}

/// Comes before the call, whose own check finds members that disagree, and never waits for them.
pub fn arrive(actor: &mut Actor<'_>, site: SiteId, collective: Collective) -> Option<Meeting> {
    let (sanitizer, Collective { pattern, count, .. }) = (actor.sanitizer, collective);
    let meeting = Meeting::new(sanitizer, collective)?;
    let Meeting { rank, number, .. } = meeting;
    if pattern == Pattern::Barrier {
        actor.quiet(site, Context::DEFAULT);
    }
    actor.use_buffer(Action::blocking(site, Kind::Read), collective.source, meeting.source());
    if pattern != Pattern::Collect {
        // An overrun may well end the job, so it is reported first.
        actor.argument((site, Kind::Write, sanitizer.pe), collective.dest, meeting.dest(0));
    }
    let mut letter = Letter { rank, clock: Clock::new(), count };
    if meeting.is_bare() {
        letter.count = usize::from(!strand::is_alone());
    }
    if meeting.is_bare() || count > 0 {
        actor.release(&mut letter.clock);
    }
    sanitizer
        .post(meeting.group.members[0], &Item::Letter(Subject::Arrival(meeting.group.name, number), letter));
    Some(meeting)
}

impl Meeting {
    /// `None` if this PE is no member, which the library will say.
    pub fn new(sanitizer: &Sanitizer, collective: Collective) -> Option<Self> {
        let scope = collective.scope;
        let psync = match scope {
            Scope::ActiveSet { psync, .. } => Some(sanitizer.memory.place(psync.addr())),
            Scope::Team(_) => None,
        };
        let (group, number) =
            lock(&sanitizer.handles).next_meeting(scope, psync.filter(|_| sanitizer.host.has_threads()))?;
        let rank = group.members.iter().position(|&member| member == sanitizer.pe)?;
        Some(Self { group, number, rank, collective })
    }

    /// Whether it moves no data. Its letters then count the members that have several agents.
    pub fn is_bare(&self) -> bool {
        matches!(self.collective.pattern, Pattern::Barrier | Pattern::Sync)
    }

    /// `elements` of them, `stride` apart, as the length, number and stride of blocks.
    fn shape(&self, elements: usize, stride: isize) -> (usize, usize, isize) {
        let size = self.collective.size;
        if stride == 1 {
            (size.saturating_mul(elements), 1, 0)
        } else {
            (size, elements, stride.saturating_mul(size as isize))
        }
    }

    pub fn source(&self) -> (usize, usize, isize) {
        let Collective { pattern, count, .. } = self.collective;
        match pattern {
            Pattern::Broadcast { root } if root as usize != self.rank => self.shape(0, 1),
            Pattern::Alltoall { source_stride, .. } => {
                self.shape(count.saturating_mul(self.group.members.len()), source_stride)
            }
            _ => self.shape(count, 1),
        }
    }

    /// `total` is the sum of the members' counts, which a collect needs.
    pub fn dest(&self, total: usize) -> (usize, usize, isize) {
        let Collective { pattern, scope, count, .. } = self.collective;
        let from_all = count.saturating_mul(self.group.members.len());
        match (pattern, scope) {
            (Pattern::Broadcast { root }, Scope::ActiveSet { .. }) if root as usize == self.rank => {
                self.shape(0, 1)
            }
            (Pattern::Collect, _) => self.shape(total, 1),
            (Pattern::Fcollect, _) => self.shape(from_all, 1),
            (Pattern::Alltoall { dest_stride, .. }, _) => self.shape(from_all, dest_stride),
            _ => self.shape(count, 1),
        }
    }

    pub fn await_others(&self, sanitizer: &Sanitizer) -> Letter {
        let Self { group: Group { name, members, .. }, number, .. } = self;
        let departure = Subject::Departure(*name, *number);
        if self.rank == 0 {
            let mut letters = sanitizer.await_letters(Subject::Arrival(*name, *number), members.len());
            letters.sort_by_key(|letter| letter.rank);
            let (count, mut clock) = (letters.iter().map(|letter| letter.count).sum(), Clock::new());
            let is_scan = matches!(self.collective.pattern, Pattern::InclusiveScan | Pattern::ExclusiveScan);
            let counts = |letter: &&Letter| match self.collective.pattern {
                Pattern::Broadcast { root } => letter.rank == root as usize,
                _ => !is_scan,
            };
            letters.iter().filter(counts).for_each(|letter| clock.join(&letter.clock));
            for (&member, letter) in members.iter().zip(&letters) {
                sanitizer
                    .post(member, &Item::Letter(departure, Letter { rank: 0, clock: clock.clone(), count }));
                if is_scan {
                    clock.join(&letter.clock);
                }
            }
        }
        sanitizer.await_letters(departure, 1).remove(0)
    }

    pub fn depart(&self, actor: &mut Actor<'_>, site: SiteId, parting: &Letter) {
        let sanitizer = actor.sanitizer;
        actor.acquire(&parting.clock);
        actor.use_buffer(Action::blocking(site, Kind::Write), self.collective.dest, self.dest(parting.count));
        let has_all_agents = self.is_bare()
            && parting.count == 0
            && self.group.members.len() == sanitizer.host.n_pes() as usize;
        if has_all_agents && sanitizer.desk.is_worth_pruning() {
            sanitizer.read_all();
            program::watch_only(&sanitizer.desk.prune(&parting.clock));
        }
    }
}
