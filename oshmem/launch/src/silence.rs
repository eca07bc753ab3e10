//! One warning for a host that has fallen silent, however many PEs notice.

use crate::call::Question;
use crate::frame::Kind;
use crate::process::aside;
use crate::{Job, lock, output};
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// How long a PE has to take over the warning.
const PATIENCE: Duration = Duration::from_secs(2);

struct Notice {
    at: Instant,
    /// A PE of that host has since been given up.
    is_lost: bool,
}

/// By host.
#[derive(Default)]
pub struct Silences(Mutex<BTreeMap<u32, Notice>>);

impl Job {
    /// Warns that the kernel of `pe`'s host has answered nothing for `seconds`. It never blocks.
    pub fn report_silence(&'static self, pe: u32, seconds: u32) {
        let Some(directory) = self.directory.get().filter(|_| pe < self.n_pes()) else {
            return output::say(&format!(
                "PE {}: warning: PE {pe}'s host has been silent for {seconds} s",
                self.pe()
            ));
        };
        let (host, mut notices) = (directory.placement.host_of(pe), lock(&self.silences.0));
        if notices.get(&host).is_none_or(|notice| !self.is_fresh(notice)) {
            notices.insert(host, Notice { at: Instant::now(), is_lost: false });
            drop(notices);
            aside("oshmem-silence", move || self.warn(pe, seconds));
        }
    }

    fn is_fresh(&self, notice: &Notice) -> bool {
        notice.is_lost || notice.at.elapsed() < self.link_timeout.0
    }

    /// Leaves it to the first PE of the first other host, by way of the first PE of this one.
    fn warn(&self, pe: u32, seconds: u32) {
        let silent = self.host_of(pe);
        let body = [pe, seconds].map(u32::to_le_bytes);
        let question = Question { kind: Kind::Silence, body: body.as_flattened(), patience: Some(PATIENCE) };
        let speakers =
            [self.directory().own_host, u32::from(silent == 0)].map(|host| self.pe_on_host(host, 0));
        let takes_over = |speaker| {
            speaker != self.pe() && self.asker().is_some_and(|asker| asker.ask(speaker, &question).is_ok())
        };
        if !speakers.into_iter().any(takes_over) {
            output::say(&format!(
                "PE {}: warning: host {} has been silent for {seconds} s; the job ends after {} s (oshmem_link_timeout)",
                self.pe(),
                self.host_name(silent),
                self.link_timeout.0.as_secs()
            ));
        }
    }

    /// If `host` has been silent lately, no more time is spent on calling it.
    pub(crate) fn give_up_if_silent(&self, host: u32) {
        lock(&self.silences.0).entry(host).and_modify(|notice| notice.is_lost = self.is_fresh(notice));
    }

    pub(crate) fn is_cut_off(&self, pe: u32) -> bool {
        lock(&self.silences.0).get(&self.host_of(pe)).is_some_and(|notice| notice.is_lost)
    }
}
