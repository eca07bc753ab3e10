//! What a component's one exported function returns.

use crate::Framework;
use mca_abi::{CType, Header, HostHandle, Text, c_enum, c_struct};
use mca_params::{Kind, Param};
use std::ffi::c_void;

/// Changes only when an existing type or function does. A release adds optional functions at the end
/// of a table, and fields at the end of the descriptor; no other struct grows.
pub const ABI_VERSION: u32 = 1;

c_struct! {
    /// One parameter. The lists are separated by commas, and may be empty.
    #[derive(Clone, Copy)]
    pub struct Parameter {
        /// In full, as in btl_tcp_links.
        pub name: Text<'static>,
        /// 0 text, 1 boolean, 2 switch, 3 integer, 4 size, 5 choice, 6 flags, 7 level.
        pub kind: u32,
        /// LOW..HIGH for a number; name=number,... for a choice, flags or a level.
        pub allowed: Text<'static>,
        pub default_value: Text<'static>,
        pub help: Text<'static>,
        pub synonyms: Text<'static>,
        /// Environment variables, without their SHMEM_ or SMA_.
        pub variables: Text<'static>,
    }
}

impl From<&Param> for Parameter {
    fn from(param: &Param) -> Self {
        let Param { name, kind, allowed, default, help, synonyms, variables } = *param;
        let [name, allowed, default_value, help, synonyms, variables] =
            [name, allowed, default, help, synonyms, variables].map(Text::new);
        Self { name, kind: kind as u32, allowed, default_value, help, synonyms, variables }
    }
}

impl Parameter {
    /// `None` if the declaration could not be used even at its default.
    pub(crate) fn to_param(self) -> Option<Param> {
        let Self { name, kind, allowed, default_value, help, synonyms, variables } = self;
        let [name, allowed, default, help, synonyms, variables] =
            [name, allowed, default_value, help, synonyms, variables].map(Text::as_str);
        let param =
            Param { name, kind: *Kind::ALL.get(kind as usize)?, allowed, default, help, synonyms, variables };
        let is_word =
            !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        param.parse(default).filter(|_| is_word).map(|_| param)
    }
}

c_enum! {
    pub enum Verdict {
        Ready,
        /// It has nothing to offer this job or this machine.
        Declined,
        /// It should have worked.
        Failed,
    }
}

c_struct! {
    /// The result of opening a component.
    pub struct Answer {
        pub verdict: Verdict,
        /// If ready: the object, and its table of the framework's functions.
        pub object: *mut c_void,
        pub ops: *const c_void,
        /// Otherwise why not, with the remedy. It is never freed.
        pub reason: Text<'static>,
    }
}

/// A component's description. It lives as long as the process.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Descriptor {
    pub(crate) abi_version: u32,
    pub(crate) size: u32,
    pub(crate) framework: Text<'static>,
    pub(crate) name: Text<'static>,
    pub(crate) synonym: Text<'static>,
    pub(crate) version: Text<'static>,
    pub(crate) summary: Text<'static>,
    pub(crate) priority: i32,
    pub(crate) parameter_count: u32,
    pub(crate) parameter: Option<extern "C" fn(u32) -> Parameter>,
    pub(crate) open: Option<extern "C" fn(HostHandle<'static>, bool) -> Answer>,
}

impl Descriptor {
    /// Its size in the first release. Later fields are optional, and zeros mean that they are absent.
    pub(crate) const FIRST_SIZE: usize = 112;
}

const _: () = {
    assert!(std::mem::offset_of!(Descriptor, size) == 4);
    assert!(std::mem::offset_of!(Descriptor, priority) == 88);
    assert!(std::mem::offset_of!(Descriptor, open) == 104);
};

impl CType for Descriptor {
    fn spell(header: &mut Header) -> String {
        let doc = " mca_<framework>_<name>.so exports one function, which returns this:\n \
                   const oshmem_descriptor_t *oshmem_mca_<framework>_<name>(void);";
        header.define("Descriptor", doc, |header, name| {
            let (text, parameter) = (Text::spell(header), Parameter::spell(header));
            let (answer, host) = (Answer::spell(header), HostHandle::spell(header));
            let members = [
                (" OSHMEM_ABI_VERSION.", "uint32_t abi_version".into()),
                (" The size of this struct.", "uint32_t size".into()),
                ("", format!("{text} framework")),
                ("", format!("{text} name")),
                (" Another name, or empty.", format!("{text} synonym")),
                ("", format!("{text} version")),
                (" One line for oshmem_info.", format!("{text} summary")),
                (" The default priority; a BTL's exclusivity. The highest wins.", "int32_t priority".into()),
                ("", "uint32_t parameter_count".into()),
                ("", format!("{parameter} (*parameter)(uint32_t index)")),
                (
                    " is_named: the user asked for it.",
                    format!("{answer} (*open)({host} host, bool is_named)"),
                ),
            ];
            Header::structure(name, &members)
        })
    }
}

/// What `component!` does for `on_demand`.
const ON_DEMAND: &str = r#"/* For a component that declines a job on one host unless it is named or one of its own parameters is
   set. Other jobs there then do not load the file. Write it once, as in OSHMEM_ON_DEMAND(btl, mine); */
#define OSHMEM_ON_DEMAND(framework, name) \
    __asm__(".pushsection .note.oshmem.on_demand." #framework "_" #name ", \"a\", %note\n" \
            ".balign 4\n.long 7, 0, 0\n.asciz \"oshmem\"\n.balign 4\n.popsection")
"#;

/// The text of `oshmem/component.h`.
pub fn c_header() -> String {
    let mut header = Header::default();
    Descriptor::spell(&mut header);
    Framework::spell_interfaces(&mut header);
    format!(
        "/* The component ABI of oshmem-rs. Generated from the Rust interfaces by `make generate`. */\n\
         #ifndef OSHMEM_COMPONENT_H\n#define OSHMEM_COMPONENT_H\n\n\
         #include <stdbool.h>\n#include <stddef.h>\n#include <stdint.h>\n\n\
         #define OSHMEM_ABI_VERSION {ABI_VERSION}\n\n{ON_DEMAND}{}\n#endif\n",
        header.finish()
    )
}
