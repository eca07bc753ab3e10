//! The tool of a program that runs under ThreadSanitizer: it hides what calls do, and shows the order that they make.

use mca_net::ThreadSanitizer;
use oshmem_tool::{Event, Operation, Outcome, Ticket, Tool};

pub struct Screen(pub ThreadSanitizer);

/// Any other call may order this PE's threads, if only by way of another PE.
fn only_moves_data(event: &Event) -> bool {
    matches!(event.operation, Operation::Get(_) | Operation::GetStrided(..) | Operation::PutStrided(..))
}

impl Tool for Screen {
    fn start(&self) {}

    fn before(&self, event: &Event) -> Option<Ticket> {
        if matches!(event.operation, Operation::Exit(_)) {
            return None;
        }
        if !only_moves_data(event) {
            self.0.release(self);
        }
        self.0.look_away();
        Some(0)
    }

    fn after(&self, event: &Event, _: Ticket, _: Outcome) {
        self.0.look_again();
        if !only_moves_data(event) && !matches!(event.operation, Operation::Put(_) | Operation::PutSignal(..))
        {
            self.0.acquire(self);
        }
    }

    fn finish(&self) {}
}
