//! Borrowed slices and strings with a layout that C knows.
#![allow(unsafe_code)]

use crate::{CType, Header};
use std::{borrow::Cow, fmt, marker::PhantomData, ops::Deref};

/// A `&[T]`.
#[repr(C)]
pub struct Slice<'a, T> {
    data: *const T,
    len: usize,
    borrow: PhantomData<&'a [T]>,
}

// SAFETY: it is a shared slice in all but layout.
unsafe impl<T: Sync> Send for Slice<'_, T> {}
// SAFETY: as for `Send`.
unsafe impl<T: Sync> Sync for Slice<'_, T> {}

impl<T> Clone for Slice<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Slice<'_, T> {}

impl<'a, T> Slice<'a, T> {
    pub const fn new(slice: &'a [T]) -> Self {
        Self { data: slice.as_ptr(), len: slice.len(), borrow: PhantomData }
    }

    #[inline]
    pub fn get(self) -> &'a [T] {
        // SAFETY: it was made from a slice that lives for 'a; C may give null with no elements.
        if self.len == 0 { &[] } else { unsafe { std::slice::from_raw_parts(self.data, self.len) } }
    }
}

impl<'a, T> From<&'a [T]> for Slice<'a, T> {
    fn from(slice: &'a [T]) -> Self {
        Self::new(slice)
    }
}

impl<T> Deref for Slice<'_, T> {
    type Target = [T];
    fn deref(&self) -> &[T] {
        self.get()
    }
}

impl<T: CType> CType for Slice<'_, T> {
    fn spell(header: &mut Header) -> String {
        let element = T::spell(header);
        let name = format!("{}_slice", element.trim_start_matches("oshmem_").trim_end_matches("_t"));
        header.define(&name, "", |_, name| {
            format!("typedef struct {{ const {element} *data; size_t len; }} {name};")
        })
    }
}

/// A `&str`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Text<'a>(Slice<'a, u8>);

impl<'a> Text<'a> {
    pub const fn new(text: &'a str) -> Self {
        Self(Slice::new(text.as_bytes()))
    }

    pub fn get(self) -> Cow<'a, str> {
        String::from_utf8_lossy(self.0.get())
    }

    /// The text up to its first byte that is not UTF-8.
    pub fn as_str(self) -> &'a str {
        self.0.get().utf8_chunks().next().map_or("", |chunk| chunk.valid())
    }
}

impl<'a> From<&'a str> for Text<'a> {
    fn from(text: &'a str) -> Self {
        Self::new(text)
    }
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

impl CType for Text<'_> {
    fn spell(header: &mut Header) -> String {
        header.define("Text", " UTF-8 with no terminator.", |_, name| {
            format!(
                "typedef struct {{ const char *data; size_t len; }} {name};\n\
                 #define OSHMEM_TEXT(literal) {{ literal, sizeof(literal) - 1 }}"
            )
        })
    }
}
