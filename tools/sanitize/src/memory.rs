//! Where an address is, and whether an access stays within its block or its variable.

use crate::{
    Sanitizer,
    model::{Bytes, Extent, Kind, PAGE, Place, SiteId, Space, Word},
};
use oshmem_tool::{Host, stack::Address};
use std::{
    collections::BTreeMap,
    ops::Range,
    sync::{Arc, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard},
};

/// After so many, a page is taken to have no names, as in a stripped program.
const MOST_MISSES: usize = 16;

/// A block of the heap, or a variable.
#[derive(Clone)]
pub struct Object {
    pub start: Place,
    pub len: usize,
    pub origin: Origin,
}

#[derive(Clone)]
pub enum Origin {
    Variable(Arc<str>),
    Block { allocated: SiteId, freed: Option<SiteId> },
}

/// A segment of another PE, which the program has from `shmem_ptr`.
#[derive(PartialEq)]
struct Mapping {
    addresses: Range<usize>,
    pe: u32,
    space: Space,
}

pub struct Memory {
    host: &'static dyn Host,
    pub heap: Range<usize>,
    pub statics: Range<usize>,
    /// The statics' start, as the linker knows it.
    linked_at: Address,
    /// A freed block stays until its bytes are used again. Variables join as they are met.
    objects: RwLock<BTreeMap<Place, Object>>,
    mappings: RwLock<BTreeMap<usize, Mapping>>,
    /// By page of the statics, where no variable has been found.
    misses: RwLock<BTreeMap<Place, Vec<Place>>>,
}

fn read<T>(lock: &RwLock<T>) -> RwLockReadGuard<'_, T> {
    lock.read().unwrap_or_else(PoisonError::into_inner)
}

fn write<T>(lock: &RwLock<T>) -> RwLockWriteGuard<'_, T> {
    lock.write().unwrap_or_else(PoisonError::into_inner)
}

impl Object {
    pub fn end(&self) -> Place {
        self.start.plus(self.len)
    }

    pub fn is_freed(&self) -> bool {
        matches!(self.origin, Origin::Block { freed: Some(_), .. })
    }
}

impl Memory {
    pub fn new(host: &'static dyn Host) -> Self {
        let segments = host.segments();
        let [heap, statics] = [segments.heap.memory, segments.statics.memory]
            .map(|memory| memory.as_ptr().addr()..memory.as_ptr().addr() + memory.len());
        // The segment starts with a page, and the executable's data may start later.
        let last = Address::of(statics.start + statics.len().min(PAGE).saturating_sub(1));
        let linked_at = Some(Address::of(statics.start)).filter(|first| !first.module.is_empty());
        let linked_at = linked_at.unwrap_or(Address { offset: last.offset & !(PAGE as u64 - 1), ..last });
        let (objects, mappings, misses) = Default::default();
        Self { host, heap, statics, linked_at, objects, mappings, misses }
    }

    #[inline]
    pub fn place(&self, address: usize) -> Place {
        if self.heap.contains(&address) {
            Place::new(Space::Heap, address - self.heap.start)
        } else if self.statics.contains(&address) {
            Place::new(Space::Statics, address - self.statics.start)
        } else {
            Place::new(Space::Private, address)
        }
    }

    fn segment(&self, space: Space) -> Range<usize> {
        match space {
            Space::Heap => self.heap.clone(),
            Space::Statics => self.statics.clone(),
            Space::Private => 0..1 << 48,
        }
    }

    /// Whether the library will take `len` bytes from there on for one segment's.
    #[inline]
    pub fn has_room(&self, start: Place, len: usize) -> bool {
        len <= self.segment(start.space()).len().saturating_sub(start.offset())
    }

    /// `mapped` is where `pe` has what this PE has at `address`.
    pub fn add_mapping(&self, pe: u32, address: usize, mapped: usize) {
        let place = self.place(address);
        let (start, space) = (mapped - place.offset(), place.space());
        let addresses = start..start + self.segment(space).len();
        write(&self.mappings).insert(start, Mapping { addresses, pe, space });
    }

    pub fn on_peer(&self, address: usize) -> Option<(u32, Place)> {
        let mappings = read(&self.mappings);
        let (start, mapping) = mappings.range(..=address).next_back()?;
        mapping.addresses.contains(&address).then(|| (mapping.pe, Place::new(mapping.space, address - start)))
    }

    pub fn add_block(&self, start: Place, len: usize, allocated: SiteId) {
        let objects = &mut *write(&self.objects);
        let is_under = |old: &Object| old.end() > start && old.start < start.plus(len);
        while let Some(old) =
            objects.range(..start.plus(len)).next_back().map(|(_, old)| old).filter(|old| is_under(old))
        {
            objects.remove(&old.start.clone());
        }
        objects.insert(start, Object { start, len, origin: Origin::Block { allocated, freed: None } });
    }

    /// The length of the live block that starts there.
    pub fn block_len(&self, start: Place) -> Option<usize> {
        let objects = read(&self.objects);
        objects
            .get(&start)
            .filter(|block| start.space() == Space::Heap && !block.is_freed())
            .map(|block| block.len)
    }

    pub fn free_block(&self, start: Place, site: SiteId) {
        if let Some(Object { origin: Origin::Block { freed, .. }, .. }) = write(&self.objects).get_mut(&start)
        {
            *freed = Some(site);
        }
    }

    /// The variable that has `place` in it, or the block that is nearest.
    pub fn object(&self, place: Place) -> Option<Object> {
        let objects = read(&self.objects);
        let before = objects.range(..=place).next_back().map(|(_, object)| object);
        match place.space() {
            _ if before.is_some_and(|object| place < object.end()) => before.cloned(),
            Space::Heap => {
                let after =
                    objects.range(place..Place::new(Space::Statics, 0)).next().map(|(_, block)| block);
                let distance = |block: &&Object| {
                    block
                        .start
                        .offset()
                        .abs_diff(place.offset())
                        .min(block.end().offset().abs_diff(place.offset()))
                };
                // An overrun is far likelier than an underrun.
                let is_close =
                    |block: &&Object| before.is_none_or(|before| 4 * distance(block) < distance(&before));
                after.filter(is_close).or(before).cloned()
            }
            Space::Statics => {
                drop(objects);
                self.find_variable(place)
            }
            Space::Private => None,
        }
    }

    /// Whether `place` is static, and in no variable that is known by name.
    fn is_unnamed(&self, place: Place) -> bool {
        if place.space() != Space::Statics {
            return false;
        }
        let (page, _) = place.split();
        let has_missed = |missed: &Vec<Place>| missed.len() >= MOST_MISSES || missed.contains(&place);
        if read(&self.misses).get(&page).is_some_and(has_missed) {
            return self.bounds(place).is_none();
        }
        let is_unnamed = self.object(place).is_none();
        if is_unnamed {
            write(&self.misses).entry(page).or_default().push(place);
        }
        is_unnamed
    }

    #[cold]
    fn find_variable(&self, place: Place) -> Option<Object> {
        let address =
            Address { offset: self.linked_at.offset + place.offset() as u64, ..self.linked_at.clone() };
        let host = self.host;
        let variable = crate::thread::with_deep_stack(move || host.symbols().variable(&address))?;
        let start = Place::new(Space::Statics, place.offset().checked_sub(variable.offset as usize)?);
        let object =
            Object { start, len: variable.len as usize, origin: Origin::Variable(variable.name.into()) };
        write(&self.objects).insert(start, object.clone());
        Some(object)
    }

    /// The live block, or the variable already met, that has `place` in it.
    #[inline]
    pub fn bounds(&self, place: Place) -> Option<Word> {
        let objects = read(&self.objects);
        let (_, object) = objects.range(..=place).next_back()?;
        (!object.is_freed() && place < object.end()).then_some(Word { place: object.start, len: object.len })
    }

    #[inline]
    fn is_within_known(&self, start: Place, len: usize) -> bool {
        self.bounds(start).is_some_and(|object| len <= object.len - (start.offset() - object.place.offset()))
    }

    /// The first of these bytes of the heap that is in no live block.
    fn first_stray(&self, page: Place, bytes: &Bytes) -> Option<Place> {
        let (objects, mut outside) = (read(&self.objects), Bytes::span(0..PAGE));
        let blocks = objects.range(..page.plus(PAGE)).rev().map(|(_, block)| block);
        for block in blocks.take_while(|block| block.end() > page).filter(|block| !block.is_freed()) {
            outside.remove(&Word { place: block.start, len: block.len }.part_in(page));
        }
        outside.first_shared(bytes).map(|offset| page.plus(offset))
    }
}

impl Sanitizer {
    /// Reports an operation on the memory of `owner` that does not stay in one live object.
    #[inline]
    pub fn check_bounds(&self, site: SiteId, kind: Kind, owner: u32, extent: Extent) {
        let (start, len) = (extent.start, extent.span());
        if start.space() == Space::Private || self.memory.is_within_known(start, len) {
            return;
        }
        // Looking for a name may make the variable known.
        if !self.memory.is_unnamed(start) && !self.memory.is_within_known(start, len) {
            self.report_stray(site, kind, owner, (start, Some(len)), self.memory.object(start));
        }
    }

    /// The same for the program's loads and stores, which cannot tell one variable from the next.
    pub fn check_page(&self, site: SiteId, kind: Kind, page: Place, bytes: &Bytes) {
        if let Some(stray) =
            (page.space() == Space::Heap).then(|| self.memory.first_stray(page, bytes)).flatten()
        {
            self.report_stray(site, kind, self.pe, (stray, None), self.memory.object(stray));
        }
    }
}
