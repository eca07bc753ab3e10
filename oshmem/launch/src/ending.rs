//! Ending the whole job, with everyone's output flushed, one message and one status.
//!
//! The first PE to ask PE 0 takes charge. It has every PE flush, and only then has them exit, since
//! launchers kill the rest as soon as one process fails. The launcher's own abort is the last
//! resort, because some launchers print a banner for it and others lose its status.

use crate::call::Question;
use crate::frame::Kind;
use crate::report::{self, name_pes};
use crate::waits::{State, Whereabouts};
use crate::{Error, Job, output, process, tripwire};
use oshmem_tool::stack::Symbols;
use std::fmt::Display;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;
use std::time::{Duration, Instant};

/// How long a PE has to answer, flushing included.
const PATIENCE: Duration = Duration::from_secs(5);
/// How long the launcher has to report a death, of which it knows the cause.
const LAUNCHERS_TURN: Duration = Duration::from_millis(500);
/// How long a PE waits to be told to exit, in case the one in charge has died.
const ENDERS_TURN: Duration = Duration::from_secs(30);
pub const FAILURE: i32 = 255;
/// Goes with the order to flush when the launcher is to abort the job, which drops unread output.
const ABORT_FOLLOWS: &[u8] = b"!";

#[derive(Default)]
pub struct Ending {
    /// This PE has let someone end the job, or has heard that it is ending.
    is_claimed: AtomicBool,
    /// The first of this PE's threads that tried to end the job, by its kernel ID.
    claimant: OnceLock<nix::unistd::Pid>,
    is_in_charge: AtomicBool,
    has_left: AtomicBool,
}

impl Ending {
    /// True for the first to ask.
    pub fn grant(&self) -> bool {
        !self.is_claimed.swap(true, SeqCst)
    }

    pub fn begin(&self) {
        self.is_claimed.store(true, SeqCst);
    }
}

impl Job {
    /// Ends the job with `status`. Every PE flushes its output, and this one runs its exit handlers.
    pub fn global_exit(&self, status: i32) -> ! {
        self.take_charge(status);
        self.cut_tool_short("shmem_global_exit");
        // The others leave with 0, or the launcher would kill this PE before its handlers are done.
        if self.end_others(0, status) {
            self.launcher.finalize();
        } else {
            self.abort_at_exit(status);
        }
        process::exit(status)
    }

    /// Prints `message` and ends the job with `status`. If several PEs abort at once, one speaks,
    /// and only its message is formatted.
    pub fn abort(&self, message: &(impl Display + ?Sized), status: i32) -> ! {
        self.require_descriptors();
        self.take_charge(status);
        output::say(&message.to_string());
        output::flush();
        if self.end_others(status, status) {
            self.launcher.finalize();
        } else {
            self.launcher.abort(status);
        }
        process::exit_now(status)
    }

    /// Ends the job if the program has closed our descriptors, which explains any other failure.
    pub(crate) fn require_descriptors(&self) {
        if !self.has_lost_descriptors() {
            return;
        }
        output::flush();
        tripwire::plug_closed_descriptors();
        self.take_charge(FAILURE);
        output::say(&format!("PE {}: {}", self.pe(), tripwire::EXPLANATION));
        self.end_others(FAILURE, FAILURE);
        // The connection to the launcher has gone too.
        process::exit_now(FAILURE)
    }

    pub(crate) fn has_left(&self) -> bool {
        self.ending.has_left.load(SeqCst)
    }

    pub(crate) fn has_lost_descriptors(&self) -> bool {
        self.service.get().is_some_and(|service| service.tripwire.is_tripped())
    }

    /// Ends the job because `pe` has vanished, unless the launcher or another PE does so first.
    pub fn lost(&self, pe: u32, why: &str) -> ! {
        thread::sleep(LAUNCHERS_TURN);
        let host = self.directory.get().filter(|_| pe < self.n_pes()).map(|_| self.host_of(pe));
        host.inspect(|&host| self.give_up_if_silent(host));
        let place = host.map(|host| format!(" on {}", self.host_name(host))).unwrap_or_default();
        self.abort(&format!("PE {}: lost PE {pe}{place}: {why}", self.pe()), FAILURE)
    }

    /// Whether this PE is ending the job, so that its exit handlers must not wait for other PEs.
    pub fn is_ending(&self) -> bool {
        self.ending.is_in_charge.load(SeqCst)
    }

    /// Takes leave of the neighbours and the launcher, just before an orderly exit.
    pub fn leave(&self) {
        if self.is_ending() || self.has_left() {
            return;
        }
        self.require_descriptors();
        if !self.ending.has_left.swap(true, SeqCst) {
            self.neighbours.say_goodbye();
            self.launcher.finalize();
        }
    }

    /// A [`barrier`](Self::barrier) for a PE that is exiting without having finalized. It waits as
    /// long as others work, but ends the job with status 1 once they all wait for something else.
    pub fn await_others_at_exit(&self) -> Result<(), Error> {
        if self.is_ending() {
            return Ok(());
        }
        let _exiting = self.waits.begin(State::Exiting, "exit");
        let mut before = None;
        let mut look_around = || {
            let now = self.standstill();
            let serials = now.as_ref().map(|pes| pes.iter().map(|(_, at)| at.serial).collect::<Vec<_>>());
            if let Some(pes) = now.filter(|_| serials == before) {
                self.abort(&explain_standstill(self.pe(), pes, self.symbols()), 1);
            }
            before = serials;
        };
        self.over_tree(&mut look_around, |tree, net| tree.all_reduce(net, &[], &|_, _| Vec::new())).map(drop)
    }

    /// Where the others are, if none is working and some are waiting. Of several exiting PEs only
    /// the first finds out: the rest stop at the nearest one below them.
    fn standstill(&self) -> Option<Vec<(u32, Whereabouts)>> {
        let asker = self.asker()?;
        let held_up = |pe| {
            let at = Whereabouts::decode(&asker.ask(pe, &report::QUESTION).ok()?)?;
            (at.state != State::Working && (at.state != State::Exiting || pe > self.pe())).then_some((pe, at))
        };
        let others = (0..self.pe()).rev().chain(self.pe() + 1..self.n_pes());
        others
            .map(held_up)
            .collect::<Option<Vec<_>>>()
            .filter(|pes| pes.iter().any(|(_, at)| at.state == State::Waiting))
    }

    pub(crate) fn neighbour_vanished(&self, pe: u32, why: &str) {
        if self.has_left() {
            self.neighbours.mark_left(pe);
        } else {
            self.lost(pe, why);
        }
    }

    /// Does as the PE in charge says: flushes, answers, and exits if `order` is a status.
    pub(crate) fn obey(&self, order: &[u8], answer: impl FnOnce()) {
        output::flush();
        if order == ABORT_FOLLOWS {
            output::drain();
        }
        answer();
        if let Ok(status) = order.try_into().map(i32::from_le_bytes) {
            self.launcher.finalize();
            process::exit_now(status);
        }
    }

    /// Leaves it to the caller to say why and to exit, unless another PE is doing that.
    pub(crate) fn fail_to_join(&self) {
        if self.launcher.is_borrowed {
            return;
        }
        if !self.launcher.claim() {
            thread::sleep(ENDERS_TURN);
        }
        self.abort_at_exit(FAILURE);
    }

    /// Has the launcher end the job once this process has run its exit handlers.
    fn abort_at_exit(&self, status: i32) {
        let (launcher, pid) = (self.launcher, std::process::id());
        process::after_exit_handlers(move || {
            if std::process::id() == pid {
                output::flush();
                launcher.abort(status);
            }
        });
    }

    /// Returns to one thread of one PE. All others wait here for their end.
    fn take_charge(&self, status: i32) {
        let me = nix::unistd::gettid();
        let is_claimant = *self.ending.claimant.get_or_init(|| me) == me;
        // An exit handler that runs after `global_exit` may come here a second time.
        if is_claimant && (self.is_ending() || self.claim()) {
            return self.ending.is_in_charge.store(true, SeqCst);
        }
        thread::sleep(ENDERS_TURN);
        while self.is_ending() {
            thread::sleep(ENDERS_TURN);
        }
        output::flush();
        self.launcher.abort(status);
        process::exit_now(status)
    }

    /// Asks the first PE that is still there for the right to end the job.
    fn claim(&self) -> bool {
        let question = Question { kind: Kind::Claim, body: &[], patience: Some(PATIENCE) };
        if self.has_lost_descriptors() {
            return self.claim_without_descriptors(&question);
        }
        let deadline = Instant::now() + 2 * PATIENCE;
        let verdict = self.asker().and_then(|asker| {
            let lower =
                (0..self.pe()).filter(|&pe| !self.is_cut_off(pe)).take_while(|_| Instant::now() < deadline);
            // If this host is the one that is cut off, its own PEs can still agree.
            let first_here =
                Some(self.pe_on_host(self.directory().own_host, 0)).filter(|&pe| pe != self.pe());
            let mut judges = lower.chain(first_here).take_while(|_| !self.ending.is_claimed.load(SeqCst));
            judges.find_map(|pe| asker.ask(pe, &question).ok())
        });
        // Granting it here too keeps later claimants out if those before us have gone by then.
        let is_unclaimed = self.ending.grant();
        // PEs that are short of descriptors cannot reach each other, and each would think itself first.
        verdict.map_or(is_unclaimed, |granted| granted == [1]) && self.launcher.claim()
    }

    /// Only PE 0 judges this. If it gives no answer it has most likely lost its own too, and speaks.
    fn claim_without_descriptors(&self, question: &Question) -> bool {
        if self.pe() != 0 {
            if let Some(granted) = self.asker().and_then(|asker| asker.ask(0, question).ok()) {
                return granted == [1];
            }
            thread::sleep(ENDERS_TURN / 2);
        }
        self.ending.grant()
    }

    /// Has all other PEs flush, then exit with `status`. False if that is left to the launcher.
    fn end_others(&self, status: i32, jobs_status: i32) -> bool {
        let Some(asker) = self.asker() else { return false };
        let (cut_off, others): (Vec<_>, Vec<_>) =
            (0..self.n_pes()).filter(|&pe| pe != self.pe()).partition(|&pe| self.is_cut_off(pe));
        let (mut flushed, mut all_heard) = (Vec::new(), cut_off.is_empty());
        let is_left_to_launcher = self.launcher.must_abort(jobs_status);
        let body = if is_left_to_launcher { ABORT_FOLLOWS } else { &[] };
        for (pe, answer) in
            asker.ask_each(others, &Question { kind: Kind::Flush, body, patience: Some(PATIENCE) })
        {
            match answer {
                Ok(_) => flushed.push(pe),
                Err(error) => all_heard &= has_exited(&error),
            }
        }
        if is_left_to_launcher {
            return false;
        }
        let exit = Question { kind: Kind::Exit, body: &status.to_le_bytes(), patience: Some(PATIENCE) };
        let answers = asker.ask_each(flushed, &exit);
        all_heard && answers.iter().all(|(_, answer)| answer.as_ref().err().is_none_or(has_exited))
    }
}

fn has_exited(error: &Error) -> bool {
    match error {
        Error::Unreachable(error) => error.refused,
        Error::Silent(_, error) => error.kind() != std::io::ErrorKind::TimedOut,
        _ => false,
    }
}

fn explain_standstill(me: u32, others: Vec<(u32, Whereabouts)>, symbols: &dyn Symbols) -> String {
    let (exiting, rest): (Vec<_>, Vec<_>) =
        others.into_iter().partition(|(_, at)| at.state == State::Exiting);
    let leavers: Vec<_> = std::iter::once(me).chain(exiting.into_iter().map(|(pe, _)| pe)).collect();
    let rest = report::describe(rest.into_iter().map(|(pe, at)| (pe, Some(at))).collect(), symbols);
    format!("{} exited without calling shmem_finalize while others wait. {rest}", name_pes(&leavers))
}
