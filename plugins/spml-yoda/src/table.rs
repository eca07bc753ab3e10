//! A table by PE or by host, which takes memory only near the entries that are used.

use std::sync::OnceLock;

const PAGE: usize = 32;

type Page<T> = [OnceLock<Box<T>>; PAGE];

pub struct Table<T>(Box<[OnceLock<Box<Page<T>>>]>);

impl<T> Table<T> {
    pub fn new(len: u32) -> Self {
        Self((0..(len as usize).div_ceil(PAGE)).map(|_| OnceLock::new()).collect())
    }

    #[inline]
    pub fn get(&self, index: u32) -> Option<&T> {
        self.0.get(index as usize / PAGE)?.get()?[index as usize % PAGE].get().map(Box::as_ref)
    }

    #[inline]
    pub fn get_or_init(&self, index: u32, make: impl FnOnce() -> T) -> &T {
        self.get(index).unwrap_or_else(|| self.init(index as usize, make))
    }

    #[cold]
    fn init(&self, index: usize, make: impl FnOnce() -> T) -> &T {
        self.0[index / PAGE].get_or_init(Box::default)[index % PAGE].get_or_init(|| Box::new(make()))
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        let pages = self.0.iter().filter_map(OnceLock::get);
        pages.flat_map(|page| page.iter().filter_map(OnceLock::get)).map(Box::as_ref)
    }
}
