//! The component's side: from a Rust type to a descriptor.

use crate::descriptor::{ABI_VERSION, Answer, Descriptor, Parameter, Verdict};
use mca_abi::{HostHandle, OpsFor, Owned, Text};
use mca_params::Param;
use std::{
    collections::BTreeSet,
    ptr,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering},
    },
};

/// Why a component did not open.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// It has nothing to offer this job or this machine.
    #[error("declined: {0}")]
    Declined(String),
    /// It should have worked.
    #[error("failed: {0}")]
    Failed(String),
}

/// What every component is, whatever its framework.
pub trait Component: Sized + 'static {
    /// One line for `oshmem_info`.
    const SUMMARY: &'static str;
    /// The default of `<framework>_<name>_priority`, or of a BTL's `exclusivity`. The highest wins.
    const PRIORITY: i32;
    const SYNONYM: &'static str = "";
    const PARAMS: &'static [Param] = &[];

    /// Gets ready for one life of the library, from init to finalize, without any other PE's help.
    /// `is_named` says that the user asked for this component.
    fn open(host: HostHandle<'static>, is_named: bool) -> Result<Self, Refusal>;
}

/// Exports a [`Component`]: `component!(btl tcp, Tcp)`.
///
/// `component!(btl ofi, Ofi, on_demand)` is for one that declines a job on one host unless a setting
/// asks for it. A job that has no such setting then does not load its file.
#[macro_export]
macro_rules! component {
    ($framework:ident $name:ident, $type:ty, on_demand) => {
        $crate::component!($framework $name, $type);

        const _: () = {
            #[allow(unsafe_code)]
            #[unsafe(link_section = concat!(".note.oshmem.on_demand.", stringify!($framework), "_", stringify!($name)))]
            #[used]
            static MARK: $crate::__private::Note = $crate::__private::Note::EMPTY;
        };
    };
    ($framework:ident $name:ident, $type:ty) => {
        const _: () = {
            use $crate::__private::{
                BuiltIn, Descriptor, describe, inventory, note_loaded_as_library, pastey,
            };

            static DESCRIPTOR: Descriptor = describe::<$type, $crate::__private::$framework>(
                stringify!($framework),
                stringify!($name),
                env!("CARGO_PKG_VERSION"),
            );

            inventory::submit!(BuiltIn(&DESCRIPTOR));

            pastey::paste! {
                #[allow(unsafe_code)]
                #[unsafe(no_mangle)]
                extern "C" fn [<oshmem_mca_ $framework _ $name>]() -> &'static Descriptor {
                    note_loaded_as_library();
                    &DESCRIPTOR
                }
            }
        };
    };
}

/// An ELF note. Linkers and `strip` keep a note's section, which can be found without loading the file.
#[repr(C)]
pub struct Note {
    owner_len: u32,
    content_len: u32,
    kind: u32,
    owner: [u8; 8],
}

impl Note {
    pub const EMPTY: Self = Self { owner_len: 7, content_len: 0, kind: 0, owner: *b"oshmem\0\0" };
}

/// A component that is linked into the program.
pub struct BuiltIn(pub &'static Descriptor);

inventory::collect!(BuiltIn);

/// A loaded library has its own panic hook, which the runtime's does not replace.
static IS_LIBRARY: AtomicBool = AtomicBool::new(false);

pub fn note_loaded_as_library() {
    IS_LIBRARY.store(true, Ordering::Relaxed);
}

pub const fn describe<C: Component, O: OpsFor<C>>(
    framework: &'static str,
    name: &'static str,
    version: &'static str,
) -> Descriptor {
    extern "C" fn parameter<C: Component>(index: u32) -> Parameter {
        (&C::PARAMS[index as usize]).into()
    }

    Descriptor {
        abi_version: ABI_VERSION,
        size: size_of::<Descriptor>() as u32,
        framework: Text::new(framework),
        name: Text::new(name),
        synonym: Text::new(C::SYNONYM),
        version: Text::new(version),
        summary: Text::new(C::SUMMARY),
        priority: C::PRIORITY,
        parameter_count: C::PARAMS.len() as u32,
        parameter: Some(parameter::<C>),
        open: Some(open::<C, O>),
    }
}

extern "C" fn open<C: Component, O: OpsFor<C>>(host: HostHandle<'static>, is_named: bool) -> Answer {
    if IS_LIBRARY.load(Ordering::Relaxed) {
        std::panic::set_hook(Box::new(move |panic| host.fail(panic.to_string().replace('\n', " "))));
    }
    let (verdict, reason) = match C::open(host, is_named) {
        Ok(component) => {
            let (object, ops) = Owned::<O>::new(component).into_raw();
            return Answer { verdict: Verdict::Ready, object, ops, reason: Text::new("") };
        }
        Err(Refusal::Declined(reason)) => (Verdict::Declined, reason),
        Err(Refusal::Failed(reason)) => (Verdict::Failed, reason),
    };
    // Kept where a leak checker can find them, and each only once.
    static REASONS: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    let mut reasons = REASONS.lock().unwrap();
    let reason = reasons.get(reason.as_str()).copied().unwrap_or_else(|| reason.leak());
    reasons.insert(reason);
    Answer { verdict, object: ptr::null_mut(), ops: ptr::null(), reason: Text::new(reason) }
}
