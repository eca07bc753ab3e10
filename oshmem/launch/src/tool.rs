//! Brings a tool's records to PE 0, also from PEs that hang.

use crate::Job;
use crate::ask::Asker;
use crate::call::{Question, WINDOW};
use crate::frame::Kind;
use oshmem_tool::Tool;
use std::time::Duration;

const RECORD_PATIENCE: Duration = Duration::from_secs(5);
/// Less than other PEs give the one that is ending the job.
const REPORT_PATIENCE: Duration = Duration::from_secs(20);

impl Job {
    pub fn attach(&self, tool: &'static dyn Tool) {
        self.tool.get_or_init(|| tool);
    }

    /// Holds only a few records at a time. A PE that does not answer is left out.
    pub fn gather_tool_records(&self, take: &mut dyn FnMut(u32, &[u8])) {
        take(self.pe(), &self.answer_for_tool(Kind::ToolRecord, &[]));
        let Some(asker) = self.asker() else { return };
        let question = Question { kind: Kind::ToolRecord, body: &[], patience: Some(RECORD_PATIENCE) };
        let others: Vec<_> =
            (0..self.n_pes()).filter(|&pe| pe != self.pe() && !self.is_cut_off(pe)).collect();
        for some in others.chunks(WINDOW) {
            for (pe, answer) in asker.ask_each(some.iter().copied(), &question) {
                answer.iter().for_each(|record| take(pe, record));
            }
        }
    }

    /// Gives PE 0's tool its last chance, before `cause` ends the job.
    pub(crate) fn cut_tool_short(&self, cause: &str) {
        match (self.tool.get(), self.asker().filter(|_| self.pe() != 0)) {
            (None, _) => {}
            (Some(tool), None) => tool.cut_short(cause),
            (Some(_), Some(asker)) => cut_short(&asker, cause),
        }
    }

    /// This may take long.
    pub(crate) fn answer_for_tool(&self, kind: Kind, body: &[u8]) -> Vec<u8> {
        match (self.tool.get(), kind) {
            (Some(tool), Kind::ToolRecord) => return tool.record(),
            (Some(tool), _) => tool.cut_short(&String::from_utf8_lossy(body)),
            (None, _) => {}
        }
        Vec::new()
    }
}

pub fn cut_short(asker: &Asker, cause: &str) {
    let _ = asker
        .ask(0, &Question { kind: Kind::CutShort, body: cause.as_bytes(), patience: Some(REPORT_PATIENCE) });
}
