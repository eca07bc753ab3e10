//! oshmtt's side of a job: it starts the keeper and reads the output.

use std::io::{self, PipeReader, Read};
use std::net::Shutdown;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::capture::Capture;
use super::inquiry::WHEREABOUTS;
use super::interrupt;
use super::job::{Ending, Finished, Job};
use super::keeper::{self, Notice};
use super::link::{readable, receive, send};

/// How often a waiting thread looks for Ctrl-C.
const INTERRUPT_CHECK: Duration = Duration::from_millis(100);
const CHUNK: usize = 64 << 10;
/// The largest that Linux grants by default.
const LARGEST_PIPE: usize = 1 << 20;

impl Job {
    pub fn run(&self) -> Finished {
        let start = Instant::now();
        let mut captures = [Capture::default(), Capture::default()];
        let ending = self.run_kept(&mut captures).unwrap_or_else(|error| match interrupt::received() {
            Some(_) => Ending::Interrupted,
            None => Ending::NotStarted(format!("{error:#}")),
        });
        let figure_lines = captures.iter_mut().flat_map(Capture::take_figure_lines).collect();
        let [stdout, stderr] = captures.map(Capture::into_text);
        Finished { ending, stdout, stderr, figure_lines, elapsed: start.elapsed() }
    }

    fn run_kept(&self, captures: &mut [Capture; 2]) -> Result<Ending> {
        let (link, keeper_link) = UnixStream::pair()?;
        let (stdout, stdout_writer) = io::pipe()?;
        let (stderr, stderr_writer) = io::pipe()?;
        // This path stays valid when a build replaces the installed oshmtt.
        let mut keeper = Command::new("/proc/self/exe")
            .arg0(keeper::NAME)
            .stdin(OwnedFd::from(keeper_link))
            .stderr(if self.merge_streams { stdout_writer.try_clone()? } else { stderr_writer })
            .stdout(stdout_writer)
            .spawn()
            .context("cannot start a process")?;
        let ending = send(&link, self).and_then(|()| self.collect(&link, [&stdout, &stderr], captures));
        drop(link);
        keeper.wait()?;
        ending
    }

    /// Reads output until the keeper says how the command ended. A daemon may hold the pipes open for longer.
    fn collect(
        &self,
        link: &UnixStream,
        pipes: [&PipeReader; 2],
        captures: &mut [Capture; 2],
    ) -> Result<Ending> {
        let mut output = Output { open: pipes.into_iter().zip(captures).collect(), chunk: vec![0; CHUNK] };
        let mut is_asked = false;
        loop {
            let is_interrupted = interrupt::received().is_some() && !self.survives_interrupt;
            if is_interrupted || is_asked && output.ends_with_whereabouts() {
                link.shutdown(Shutdown::Write)?;
            }
            if !output.read(link)? {
                continue;
            }
            match receive(link).context("the process that watches the command was killed")? {
                Notice::Asked => is_asked = true,
                Notice::Ended(ending) => {
                    return (0..LARGEST_PIPE / CHUNK)
                        .try_for_each(|_| output.read(link).map(drop))
                        .map(|()| ending);
                }
            }
        }
    }
}

struct Output<'a> {
    open: Vec<(&'a PipeReader, &'a mut Capture)>,
    chunk: Vec<u8>,
}

impl Output<'_> {
    /// Waits a little, reads a chunk from each pipe that has one, and says whether `link` can be read.
    fn read(&mut self, link: &UnixStream) -> Result<bool> {
        let pipes = self.open.iter().map(|(pipe, _)| pipe.as_fd());
        let ready =
            readable(&[link.as_fd()].into_iter().chain(pipes).collect::<Vec<_>>(), Some(INTERRUPT_CHECK))?;
        for index in (0..self.open.len()).rev().filter(|index| ready[index + 1]) {
            let (pipe, capture) = &mut self.open[index];
            match pipe.read(&mut self.chunk)? {
                0 => drop(self.open.remove(index)),
                count => capture.push(&self.chunk[..count]),
            }
        }
        Ok(ready[0])
    }

    fn ends_with_whereabouts(&self) -> bool {
        self.open.iter().any(|(_, capture)| WHEREABOUTS.is_match(&capture.recent()))
    }
}
