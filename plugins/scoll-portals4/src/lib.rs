//! scoll `portals4`: barriers, broadcasts and short reductions that the card runs, as chains of triggered operations.

mod chain;
mod interface;
mod tree;

use interface::Interface;
use mca_abi::{Dest, Host, HostHandle, Level, Owned, Source};
use mca_params::{Param, Size, parameters};
use mca_registry::{Component, Refusal, component};
use portals_sys::{self as sys, Library, Process};
use scoll::{
    Arithmetic, Collectives, CollectivesOps, Group, GroupHandle, Nothing, NumberKind, Operator, Reduction,
    Scoll, Waiter,
};
use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};
use tree::{Ascent, Node, Shape};

parameters! {
    struct Settings, prefix "scoll_portals4_" {
        /// Children of each PE in the tree.
        radix: u32 = "4", allowed "2..64";
        /// The longest broadcast. A reduction must also be within the card's limit for an atomic.
        slot_size: Size = "8K", allowed "8..1048576";
        /// The portal index that is used, on a matching interface.
        portal: u32 = "11", allowed "0..1023";
    }
}

/// The component.
pub struct Triggered {
    host: HostHandle<'static>,
    interface: Arc<Interface>,
    shape: Shape,
    has_warned: AtomicBool,
}

component!(scoll portals4, Triggered, on_demand);

impl Component for Triggered {
    const SUMMARY: &'static str = "barriers, broadcasts and short reductions that a Portals 4 card runs";
    const PRIORITY: i32 = 80;
    const PARAMS: &'static [Param] = Settings::PARAMS;

    fn open(host: HostHandle<'static>, is_named: bool) -> Result<Self, Refusal> {
        // Nothing tells a card's library from one that emulates it in a thread.
        if !is_named {
            return Err(Refusal::Declined(
                "it runs only when named, as in -mca scoll sm,hier,portals4,basic".into(),
            ));
        }
        let (library, settings) =
            (Library::get().map_err(Refusal::Declined)?, Settings::read(|name| host.value(name)));
        let interface = Interface::open(library, settings.portal).map_err(Refusal::Failed)?;
        host.publish([interface.id.nid, interface.id.pid].map(u32::to_le_bytes).as_flattened().into());
        let shape = Shape {
            radix: settings.radix,
            slot_len: settings.slot_size.0.next_multiple_of(size_of::<u64>()),
        };
        Ok(Self { host, interface: Arc::new(interface), shape, has_warned: false.into() })
    }
}

impl Scoll for Triggered {
    fn start(&self) {
        let address = |pe| match self.host.record_of(pe).map(<[u8]>::as_chunks) {
            Some((&[nid, pid], _)) => Process { nid: u32::from_le_bytes(nid), pid: u32::from_le_bytes(pid) },
            _ => self.host.fail(format_args!("{pe} has no Portals address; name scoll portals4 on every PE")),
        };
        let pes: Vec<_> = self.host.job().pes().map(address).collect();
        self.interface.join(&pes).unwrap_or_else(|cause| self.host.fail(cause));
    }

    fn bind(&self, group: GroupHandle<'static>) -> Owned<CollectivesOps> {
        let (host, longest) = (self.host, self.shape.slot_len);
        match Node::bind(&self.interface, group, Waiter::new(host, group), self.shape) {
            Ok(node) => {
                let longest_atomic = longest.min(self.interface.limits.max_atomic_size as usize);
                Owned::new(Bound { host, group, node, longest, longest_atomic })
            }
            Err(cause) => {
                if group.shape().rank == 0 && !self.has_warned.swap(true, Ordering::Relaxed) {
                    let remedy = "destroy teams that are not in use";
                    host.log(
                        Level::Warn,
                        format_args!("{cause}, so a group's collectives are left to the CPUs; {remedy}"),
                    );
                }
                Owned::new(Nothing)
            }
        }
    }

    fn can_suspend(&self) -> bool {
        true
    }
}

/// The component on one group.
struct Bound {
    host: HostHandle<'static>,
    group: GroupHandle<'static>,
    node: Node,
    longest: usize,
    longest_atomic: usize,
}

impl Bound {
    fn run(&self, own: Source<'_>, len: usize, ascent: Ascent) -> Source<'_> {
        self.group.report("triggered".into());
        self.node.run(own, len, ascent).unwrap_or_else(|cause| self.host.fail(cause))
    }
}

impl Collectives for Bound {
    fn barrier(&self) -> bool {
        self.run(Source::EMPTY, 0, Ascent::From(0));
        true
    }

    fn broadcast(&self, dest: Dest<'_>, source: Source<'_>, root: u32) -> bool {
        if dest.len() > self.longest {
            return false;
        }
        let data = self.run(source, dest.len(), Ascent::From(root));
        if self.group.shape().rank != root {
            dest.copy_from(data);
        }
        true
    }

    fn reduce_numbers(
        &self,
        dest: Dest<'_>,
        source: Source<'_>,
        reduction: &Reduction,
        arithmetic: Arithmetic,
    ) -> bool {
        let operation =
            atomic_for(arithmetic, reduction.element_size()).filter(|_| source.len() <= self.longest_atomic);
        operation
            .inspect(|&operation| dest.copy_from(self.run(source, source.len(), Ascent::Combined(operation))))
            .is_some()
    }
}

/// The Portals operation and type, if a card's gives the library's result.
fn atomic_for(Arithmetic { op, kind }: Arithmetic, size: usize) -> Option<(u8, u8)> {
    let by_size = |types: [u8; 4]| types.get(size.ilog2() as usize).copied();
    let of = match (kind, op) {
        // Portals does not say what these make of a NaN.
        (NumberKind::Other, _) | (NumberKind::Float, Operator::Max | Operator::Min) => None,
        (NumberKind::Float, _) => Some(if size == size_of::<f32>() { sys::FLOAT } else { sys::DOUBLE }),
        (NumberKind::Signed, Operator::Max | Operator::Min) => {
            by_size([sys::INT8, sys::INT16, sys::INT32, sys::INT64])
        }
        // Only unsigned ones are sure to wrap.
        _ => by_size([sys::UINT8, sys::UINT16, sys::UINT32, sys::UINT64]),
    };
    let op = match op {
        Operator::Other => return None,
        Operator::Sum => sys::SUM,
        Operator::Prod => sys::PROD,
        Operator::Max => sys::MAX,
        Operator::Min => sys::MIN,
        Operator::And => sys::BAND,
        Operator::Or => sys::BOR,
        Operator::Xor => sys::BXOR,
    };
    Some((op, of?))
}
