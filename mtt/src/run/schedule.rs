//! Runs tasks side by side, as far as their demands for cores allow.

use std::collections::VecDeque;
use std::sync::mpsc;
use std::thread;

use anyhow::Result;

use crate::process::interrupt;

/// Starts `tasks` in order. One that wants more cores than there are runs alone.
/// After an error or Ctrl-C none is started, and those that are running are awaited.
pub fn run<T: Send>(
    tasks: Vec<T>,
    cores: usize,
    demand: impl Fn(&T) -> usize,
    perform: impl Fn(T) -> Result<()> + Sync,
) -> Result<()> {
    let mut waiting: VecDeque<_> =
        tasks.into_iter().map(|task| (demand(&task).clamp(1, cores), task)).collect();
    let (done, completions) = mpsc::channel();
    let mut free = cores;
    thread::scope(|scope| {
        while let Some((needed, task)) = waiting.pop_front() {
            while free < needed {
                let (released, outcome): (usize, Result<()>) = completions.recv()?;
                outcome?;
                free += released;
            }
            if interrupt::received().is_some() {
                break;
            }
            free -= needed;
            let (done, perform) = (done.clone(), &perform);
            thread::Builder::new().spawn_scoped(scope, move || done.send((needed, perform(task))))?;
        }
        anyhow::Ok(())
    })?;
    completions.try_iter().try_for_each(|(_, outcome)| outcome)
}
