//! The three frameworks, and the parameters that they and all their components have.

use mca_abi::{CType, Header, Ops, verbosity};
use mca_params::{Kind, Param};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Framework {
    Spml,
    Btl,
    Scoll,
}

const TEXT: Param =
    Param { name: "", kind: Kind::Text, allowed: "", default: "", help: "", synonyms: "", variables: "" };

impl Framework {
    pub const ALL: [Self; 3] = [Self::Spml, Self::Btl, Self::Scoll];

    pub fn name(self) -> &'static str {
        ["spml", "btl", "scoll"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|framework| framework.name() == name)
    }

    pub fn verbose_parameter(self) -> &'static str {
        ["spml_base_verbose", "btl_base_verbose", "scoll_base_verbose"][self as usize]
    }

    pub(crate) fn interface(self) -> &'static str {
        [spml::SpmlOps::INTERFACE, btl::BtlOps::INTERFACE, scoll::ScollOps::INTERFACE][self as usize]
    }

    pub(crate) fn spell_interfaces(header: &mut Header) {
        btl::BtlOps::spell(header);
        spml::SpmlOps::spell(header);
        scoll::ScollOps::spell(header);
    }

    /// The list of components, and the verbosity.
    pub fn params(self) -> [Param; 2] {
        let help = "The components to use (a,b), or those not to use (^a,b). Empty means all that can run.";
        let list = Param { name: self.name(), help, ..TEXT };
        let help = "From 1, print which components were chosen and why; from 40, more detail.";
        let (name, allowed) = (self.verbose_parameter(), verbosity::NAMES);
        [list, Param { name, kind: Kind::Level, allowed, default: "0", help, ..TEXT }]
    }

    /// The parameter that ranks a component, then a BTL's flags.
    pub(crate) fn component_params(self, name: &str, synonym: &str, priority: i32) -> Vec<Param> {
        let spell = |component: &str, suffix: &str| &*format!("{self}_{component}_{suffix}").leak();
        let named = |suffix| Param {
            name: spell(name, suffix),
            synonyms: if synonym.is_empty() { "" } else { spell(synonym, suffix) },
            ..TEXT
        };
        let (kind, allowed, default) =
            (Kind::Integer, "-2147483648..2147483647", priority.to_string().leak());
        if self != Self::Btl {
            let help = "Components with higher priorities are tried first.";
            return vec![Param { kind, allowed, default, help, ..named("priority") }];
        }
        let help = "Of the BTLs that reach a peer, the one with the highest exclusivity serves it.";
        let exclusivity = Param { kind, allowed, default, help, ..named("exclusivity") };
        let help = "What this BTL may do. It only takes capabilities away, and sending always remains.";
        let default = "send,put,get,atomics,fetching-atomics";
        vec![
            exclusivity,
            Param { kind: Kind::Flags, allowed: btl::Flags::NAMES, default, help, ..named("flags") },
        ]
    }
}

impl fmt::Display for Framework {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
