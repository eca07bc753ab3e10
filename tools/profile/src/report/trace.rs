//! `trace.json`, in the Trace Event Format that Perfetto opens.

use super::{json::json, profile::FORMAT};
use crate::{
    clock::{self, Offset},
    record::Span,
};
use std::{cmp::Reverse, collections::BTreeMap, io};

/// The bytes of a typical event, and more than the file has outside its events.
const EVENT_SIZE: usize = 140;
const FRAME_SIZE: usize = 256;

pub fn spans_that_fit(bytes: usize) -> usize {
    bytes / EVENT_SIZE
}

#[derive(Default)]
pub struct Trace {
    /// Each PE's host and spans, whose sites are indices into `names`.
    pes: BTreeMap<u32, (u32, Vec<Span>)>,
    /// By host, but for PE 0's.
    offsets: BTreeMap<u32, Vec<Offset>>,
    /// Each site's routine and place.
    pub names: Vec<(String, String)>,
}

impl Trace {
    pub fn add(&mut self, pe: u32, host: u32, mut spans: Vec<Span>, offsets: Vec<Offset>) {
        spans.sort_unstable_by_key(|span| Reverse(span.time));
        self.pes.insert(pe, (host, spans));
        if host != 0 {
            let known = self.offsets.entry(host).or_insert_with(|| offsets.clone());
            known.iter_mut().zip(offsets).for_each(|(known, more)| *known = known.narrowed(more));
        }
    }

    fn began(&self, host: u32, span: &Span) -> i64 {
        clock::align(span.began, self.offsets.get(&host).map_or(&[], Vec::as_slice))
    }

    /// Each PE has an equal share of `size`, and fills it with its longest calls.
    pub fn write(&self, out: &mut dyn io::Write, hosts: &[String], size: usize) -> io::Result<()> {
        let starts =
            self.pes.values().flat_map(|(host, spans)| spans.iter().map(|span| self.began(*host, span)));
        let origin = starts.min().unwrap_or(0);
        let error = self.offsets.values().flatten().map(|offset| offset.greatest_error()).max().unwrap_or(0);
        let metadata = format!(r#"{{"format":{FORMAT},"clock_error_ns":{error}}}"#);
        write!(out, r#"{{"displayTimeUnit":"ns","otherData":{metadata},"traceEvents":["#)?;
        let mut separator = "";
        for (&pe, (host, spans)) in &self.pes {
            // Perfetto takes process 0 for the kernel's idle task.
            let pid = pe + 1;
            // It puts that number after the name.
            let name = json(&format!("PE {pe} on {}, process", hosts[*host as usize]));
            let title = format!(r#"{{"ph":"M","name":"process_name","pid":{pid},"args":{{"name":{name}}}}}"#);
            let events = spans.iter().map(|span| self.event(pid, span, self.began(*host, span) - origin));
            let mut room = size.saturating_sub(FRAME_SIZE) / self.pes.len();
            for event in [title].into_iter().chain(events) {
                let Some(left) = room.checked_sub(event.len() + 2) else { break };
                write!(out, "{separator}\n{event}")?;
                (room, separator) = (left, ",");
            }
        }
        writeln!(out, "\n]}}")
    }

    fn event(&self, pid: u32, span: &Span, began: i64) -> String {
        let (routine, place) = &self.names[span.site as usize];
        let (name, at, ts, dur) = (json(routine), json(place), began as f64 / 1e3, span.time as f64 / 1e3);
        // Perfetto wants each thread's number to be the only one in the trace.
        let tid = pid + span.thread * (self.pes.keys().last().unwrap_or(&0) + 1);
        let target = span.target.map(|pe| format!(r#","pe":{pe}"#)).unwrap_or_default();
        let bytes = if span.bytes == 0 { String::new() } else { format!(r#","bytes":{}"#, span.bytes) };
        format!(
            r#"{{"ph":"X","name":{name},"pid":{pid},"tid":{tid},"ts":{ts:.3},"dur":{dur:.3},"args":{{"at":{at}{target}{bytes}}}}}"#
        )
    }
}
