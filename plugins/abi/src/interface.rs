//! A trait object with a C layout: an object's address, and a table of functions.
#![allow(unsafe_code)]

use crate::{CType, Header};
use std::{ffi::c_void, marker::PhantomData, mem::ManuallyDrop, ops::Deref};

/// The table of an interface; [`interface!`](crate::interface) declares one.
pub trait Ops: CType + Sync + 'static {
    const INTERFACE: &'static str;
    /// Each function's name and offset, and whether it is optional.
    const FUNCTIONS: &'static [(&'static str, usize, bool)];
}

/// Every table begins with its size, then this.
type Release = unsafe extern "C" fn(*mut c_void);

/// A table whose functions call a `T`.
///
/// # Safety
/// Each function of `OPS` must take its first argument for a `T`, and `T` must be `Send + Sync`.
pub unsafe trait OpsFor<T>: Ops {
    const OPS: &'static Self;
}

/// A borrowed implementation of the interface whose table is `O`.
#[repr(C)]
pub struct Handle<'a, O: Ops> {
    this: *mut c_void,
    /// Not a reference: an older component's table is shorter than an `O`.
    ops: *const O,
    borrow: PhantomData<&'a ()>,
}

// SAFETY: every implementation of an interface is `Send + Sync`.
unsafe impl<O: Ops> Send for Handle<'_, O> {}
// SAFETY: as for `Send`.
unsafe impl<O: Ops> Sync for Handle<'_, O> {}

impl<O: Ops> Clone for Handle<'_, O> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<O: Ops> Copy for Handle<'_, O> {}

impl<'a, O: Ops> Handle<'a, O> {
    #[inline]
    pub fn new<T>(object: &'a T) -> Self
    where
        O: OpsFor<T>,
    {
        Self { this: std::ptr::from_ref(object).cast_mut().cast(), ops: O::OPS, borrow: PhantomData }
    }

    /// # Safety
    /// The object must outlive every use of the result.
    pub unsafe fn detach(self) -> Handle<'static, O> {
        Handle { this: self.this, ops: self.ops, borrow: PhantomData }
    }

    /// The object, and the function at `offset` in its table. Releases only append to a table, so a
    /// function past the size that its author knew counts as null.
    ///
    /// # Safety
    /// `F` must be the type of that function.
    #[doc(hidden)]
    #[inline(always)]
    pub unsafe fn function<F>(&self, offset: usize) -> Option<(*mut c_void, F)> {
        // SAFETY: a table begins with its size, and only what lies within that is read.
        let function = unsafe {
            let is_within = offset + size_of::<F>() <= self.ops.cast::<usize>().read();
            if is_within { self.ops.byte_add(offset).cast::<Option<F>>().read() } else { None }
        };
        Some((self.this, function?))
    }
}

/// An implementation that the side that made it frees, when this is dropped.
#[repr(transparent)]
pub struct Owned<O: Ops>(Handle<'static, O>);

impl<O: Ops> Owned<O> {
    pub fn new<T: 'static>(object: T) -> Self
    where
        O: OpsFor<T>,
    {
        Self(Handle { this: Box::into_raw(Box::new(object)).cast(), ops: O::OPS, borrow: PhantomData })
    }

    /// The object and its table, for a descriptor that does not know the interface.
    pub fn into_raw(self) -> (*mut c_void, *const c_void) {
        let Handle { this, ops, .. } = ManuallyDrop::new(self).0;
        (this, ops.cast())
    }

    /// # Safety
    /// The addresses must be an object, given up by its owner, and its `O`.
    pub unsafe fn from_raw(this: *mut c_void, ops: *const c_void) -> Self {
        Self(Handle { this, ops: ops.cast(), borrow: PhantomData })
    }

    /// The first function that the table lacks, and that is not optional.
    pub fn missing_function(&self) -> Option<&'static str> {
        // SAFETY: all function pointers have one layout, and none is called here.
        let is_null = |offset| unsafe { self.function::<Release>(offset) }.is_none();
        let missing = O::FUNCTIONS.iter().find(|&&(_, offset, is_optional)| !is_optional && is_null(offset));
        missing.map(|&(name, ..)| name)
    }
}

impl<O: Ops> Deref for Owned<O> {
    type Target = Handle<'static, O>;

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<O: Ops> Drop for Owned<O> {
    fn drop(&mut self) {
        // C fills a place that holds nothing yet with zeros.
        if self.0.ops.is_null() {
            return;
        }
        // SAFETY: `release` follows the size in every table. We own the object, and this is its last use.
        unsafe {
            if let Some((object, release)) = self.function::<Release>(size_of::<usize>()) {
                release(object);
            }
        }
    }
}

impl<O: Ops> CType for Handle<'_, O> {
    fn spell(header: &mut Header) -> String {
        header.define(O::INTERFACE, "", |header, name| {
            format!("typedef struct {{ void *self; const {} *ops; }} {name};", O::spell(header))
        })
    }
}

impl<O: Ops> CType for Owned<O> {
    fn spell(header: &mut Header) -> String {
        Handle::<O>::spell(header)
    }
}

/// Declares an interface: the trait, its table of C functions, and a [`Handle`] that implements the
/// trait by calling through the table. A method with a body is optional, and null in C.
///
/// The functions are `extern "C"`, so a panic ends the job and never unwinds into the caller.
#[macro_export]
macro_rules! interface {
    ($(#[doc = $doc:literal])* pub trait $trait:ident, ops $ops:ident, handle $handle:ident {$(
        $(#[doc = $method_doc:literal])*
        fn $method:ident(&$this:ident $(, $argument:ident: $type:ty)* $(,)?) $(-> $result:ty)? $($body:block)?;
    )*}) => {
        $(#[doc = $doc])*
        pub trait $trait: Send + Sync {$(
            $crate::interface!(@declare $(#[doc = $method_doc])*
                [fn $method(&$this $(, $argument: $type)*) $(-> $result)?] $($body)?);
        )*}

        #[doc = concat!("The C form of [`", stringify!($trait), "`].")]
        #[repr(C)]
        pub struct $ops {
            size: usize,
            release: Option<unsafe extern "C" fn(*mut ::std::ffi::c_void)>,
            $($method: Option<unsafe extern "C" fn(*mut ::std::ffi::c_void $(, $type)*) $(-> $result)?>,)*
        }

        #[doc = concat!("A borrowed [`", stringify!($trait), "`], from either side of the C boundary.")]
        pub type $handle<'a> = $crate::Handle<'a, $ops>;

        impl $crate::Ops for $ops {
            const INTERFACE: &'static str = stringify!($trait);
            const FUNCTIONS: &'static [(&'static str, usize, bool)] = &[$((
                stringify!($method),
                ::std::mem::offset_of!($ops, $method),
                !$crate::interface!(@note $($body)?).is_empty(),
            )),*];
        }

        #[allow(unsafe_code)]
        // SAFETY: each function casts to `T`, and the trait demands `Send + Sync`.
        unsafe impl<T: $trait> $crate::OpsFor<T> for $ops {
            const OPS: &'static Self = &Self {
                size: size_of::<Self>(),
                release: Some({
                    unsafe extern "C" fn release<T>(object: *mut ::std::ffi::c_void) {
                        // SAFETY: only `Owned` calls this, once, with the box that it made.
                        drop(unsafe { Box::from_raw(object.cast::<T>()) });
                    }
                    release::<T>
                }),
                $($method: Some({
                    unsafe extern "C" fn call<T: $trait>(
                        object: *mut ::std::ffi::c_void $(, $argument: $type)*
                    ) $(-> $result)? {
                        // SAFETY: a handle pairs this table with a live `T`.
                        unsafe { &*object.cast::<T>() }.$method($($argument),*)
                    }
                    call::<T>
                }),)*
            };
        }

        #[allow(unsafe_code)]
        impl $trait for $handle<'_> {$(
            #[inline]
            fn $method(&$this $(, $argument: $type)*) $(-> $result)? {
                let offset = ::std::mem::offset_of!($ops, $method);
                // SAFETY: this is the type that the table declares at that offset.
                let found = unsafe {
                    $this.function::<unsafe extern "C" fn(*mut ::std::ffi::c_void $(, $type)*) $(-> $result)?>(offset)
                };
                match found {
                    // SAFETY: a handle pairs a live object with its table.
                    Some((object, function)) => unsafe { function(object $(, $argument)*) },
                    None => $crate::interface!(@absent $trait $method $($body)?),
                }
            }
        )*}

        impl $crate::CType for $ops {
            fn spell(header: &mut $crate::Header) -> String {
                header.define(stringify!($ops), concat!($($doc, "\n"),*), |header, name| {
                    $crate::Header::structure(name, &[
                        (" The size of this table.", "size_t size".into()),
                        (" Frees the object. Optional.", "void (*release)(void *self)".into()),
                        $((
                            concat!($($method_doc, "\n",)* $crate::interface!(@note $($body)?)),
                            format!(
                                "{} (*{})({})",
                                <$crate::interface!(@result $($result)?) as $crate::CType>::spell(header),
                                stringify!($method),
                                ["void *self".to_owned() $(, format!(
                                    "{} {}",
                                    <$type as $crate::CType>::spell(header),
                                    stringify!($argument).trim_start_matches('_'),
                                ))*].join(", "),
                            ),
                        ),)*
                    ])
                })
            }
        }
    };
    (@declare $(#[$meta:meta])* [$($signature:tt)*]) => { $(#[$meta])* $($signature)*; };
    (@declare $(#[$meta:meta])* [$($signature:tt)*] $body:block) => { $(#[$meta])* $($signature)* $body };
    (@absent $trait:ident $method:ident) => {
        panic!(concat!("a ", stringify!($trait), " has a null ", stringify!($method), ", which is not optional"))
    };
    (@absent $trait:ident $method:ident $body:block) => { $body };
    (@note) => { "" };
    (@note $body:block) => { " Optional." };
    (@result) => { () };
    (@result $result:ty) => { $result };
}
