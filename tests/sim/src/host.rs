//! One simulated PE, as the host of its components.
#![allow(unsafe_code)]

use crate::{Job, World};
use mca_abi::{Card, Host, HostHandle, Owned, ParameterValue, Pe, Slice, Text, Wait};
use mca_registry::{Component, Refusal};
use mca_scoll_basic::Basic;
use mca_scoll_hier::Hierarchy;
use mca_scoll_sm::SharedMemory;
use scoll::{Scoll, ScollOps};
use std::{cell::Cell, collections::BTreeMap, rc::Rc};

/// The number that each parameter stands for.
pub type Values = BTreeMap<&'static str, i64>;

pub fn parameter_values(job: &Job) -> Values {
    let declared = [Basic::PARAMS, SharedMemory::PARAMS, Hierarchy::PARAMS].concat();
    let mut values = Values::new();
    let defaults = declared.iter().map(|param| (param.name, param.default));
    for (name, text) in defaults.chain(job.parameters.iter().map(|(name, text)| (&**name, &**text))) {
        let param = declared.iter().find(|param| param.name == name).expect("the parameter is declared");
        values.insert(param.name, param.parse(text).expect("the value is allowed"));
    }
    values
}

pub struct Process {
    pub world: Rc<World>,
    pub pe: usize,
    /// How much of the workspace is in use. Teams give it back in the opposite order.
    pub reserved: Cell<usize>,
    values: Rc<Values>,
}

// SAFETY: all PEs run on one thread, and no component starts another.
unsafe impl Send for Process {}
// SAFETY: as for `Send`.
unsafe impl Sync for Process {}

impl Process {
    pub fn new(world: Rc<World>, pe: usize, values: Rc<Values>) -> Rc<Self> {
        Rc::new(Self { world, pe, reserved: Cell::new(0), values })
    }

    /// `None` if the component declines the job.
    ///
    /// # Safety
    /// `self` must outlive the component, and all that it binds.
    pub unsafe fn open(&self, name: &str) -> Option<Owned<ScollOps>> {
        fn open<C: Component + Scoll>(host: HostHandle<'static>) -> Option<Owned<ScollOps>> {
            match C::open(host, false) {
                Err(Refusal::Declined(_)) => None,
                opened => Some(Owned::new(opened.unwrap())),
            }
        }
        // SAFETY: the caller's promise.
        let host = unsafe { HostHandle::new(self).detach() };
        match name {
            "basic" => open::<Basic>(host),
            "hier" => open::<Hierarchy>(host),
            "sm" => open::<SharedMemory>(host),
            _ => panic!("the simulator has no component {name}"),
        }
    }
}

impl Host for Process {
    fn job(&self) -> mca_abi::Job {
        let job = &self.world.job;
        mca_abi::Job {
            pe: Pe(self.pe as u32),
            n_pes: job.n_pes as u32,
            n_hosts: self.world.n_hosts,
            is_crowded: job.is_crowded,
            secret: Slice::new(&[0; 32]),
        }
    }

    fn host_of(&self, pe: Pe) -> u32 {
        (self.world.job.host_of)(pe.index()) as u32
    }

    fn parameter(&self, name: Text<'_>) -> ParameterValue {
        ParameterValue {
            text: "".into(),
            number: self.values[name.as_str()],
            is_default: false,
            is_ours: true,
        }
    }

    fn verbosity(&self) -> i32 {
        0
    }

    fn print(&self, line: Text<'_>) {
        println!("PE {}: {line}", self.pe);
    }

    fn abort(&self, message: Text<'_>) {
        self.print(message);
        self.world.clock.suspend(self.pe);
    }

    fn lost(&self, _pe: Pe, cause: Text<'_>) {
        self.abort(cause);
    }

    fn publish(&self, _card: Slice<'_, u8>) {
        self.abort("collectives have no cards".into());
    }

    fn lookup(&self, _pe: Pe) -> Card {
        Card { is_published: false, bytes: Slice::new(&[]) }
    }

    fn pause(&self, wait: &mut Wait) {
        match wait.pauses {
            0 => self.world.clock.dawdle(self.pe),
            _ => self.world.clock.idle(self.pe),
        }
        wait.pauses += 1;
    }

    fn resume(&self) {}
}
