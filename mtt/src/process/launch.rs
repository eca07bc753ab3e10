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
use super::job::{Ending, Finished, Job};
use super::link::{readable, receive, send};
use super::{interrupt, keeper};

/// How often a waiting thread looks for Ctrl-C.
const INTERRUPT_CHECK: Duration = Duration::from_millis(100);
const CHUNK: usize = 64 << 10;

impl Job {
    pub fn run(&self) -> Finished {
        let start = Instant::now();
        let mut captures = [Capture::default(), Capture::default()];
        let ending = self.run_kept(&mut captures).unwrap_or_else(|error| match interrupt::received() {
            Some(_) => Ending::Interrupted,
            None => Ending::NotStarted(format!("{error:#}")),
        });
        let [stdout, stderr] = captures.map(Capture::into_text);
        Finished { ending, stdout, stderr, elapsed: start.elapsed() }
    }

    fn run_kept(&self, captures: &mut [Capture; 2]) -> Result<Ending> {
        let (mut link, keeper_link) = UnixStream::pair()?;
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
        let mut converse = || {
            send(&mut link, self)?;
            self.collect(&link, [stdout.try_clone()?, stderr.try_clone()?], captures)?;
            receive(&link).context("the process that watches the command was killed")
        };
        let ending = converse();
        drop(link);
        keeper.wait()?;
        ending
    }

    /// Reads output until the keeper has something to say. A daemon may hold the pipes open for longer.
    fn collect(&self, link: &UnixStream, pipes: [PipeReader; 2], captures: &mut [Capture; 2]) -> Result<()> {
        let mut open: Vec<_> = pipes.into_iter().zip(captures).collect();
        let mut chunk = vec![0; CHUNK];
        // Enough rounds to empty the largest pipe that Linux grants by default.
        let mut rounds_after_end = (1 << 20) / CHUNK;
        while rounds_after_end > 0 {
            if interrupt::received().is_some() && !self.survives_interrupt {
                link.shutdown(Shutdown::Write)?;
            }
            let fds: Vec<_> = [link.as_fd()].into_iter().chain(open.iter().map(|(p, _)| p.as_fd())).collect();
            let ready = readable(&fds, Some(INTERRUPT_CHECK))?;
            rounds_after_end -= usize::from(ready[0]);
            for index in (0..open.len()).rev().filter(|index| ready[index + 1]) {
                let (pipe, capture) = &mut open[index];
                match pipe.read(&mut chunk)? {
                    0 => drop(open.remove(index)),
                    count => capture.push(&chunk[..count]),
                }
            }
        }
        Ok(())
    }
}
