//! One PE's stdout or stderr, gathered into lines.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::fd::OwnedFd;
use std::time::{Duration, Instant, SystemTime};

use crate::error::{Error, Result};
use crate::options::Output;

/// How long the start of a line waits for its end. A prompt must not wait for ever.
const PATIENCE: Duration = Duration::from_millis(100);
/// Longer lines are passed on in pieces.
const LONGEST_LINE: usize = 1 << 20;

#[derive(Clone, Copy)]
pub enum Channel {
    Stdout,
    Stderr,
}

impl Channel {
    pub fn name(self) -> &'static str {
        ["stdout", "stderr"][self as usize]
    }
}

pub struct Stream {
    pub source: File,
    pub pe: usize,
    pub channel: Channel,
    pub has_ended: bool,
    /// When the unfinished line must be shown.
    pub deadline: Option<Instant>,
    unfinished: Vec<u8>,
    tag: bool,
    timestamp: bool,
    copy: Option<File>,
}

impl Stream {
    pub fn new(source: OwnedFd, pe: usize, channel: Channel, output: &Output) -> Result<Self> {
        let create = |root: &std::path::PathBuf| {
            let folder = root.join(format!("1/rank.{pe}"));
            let path = folder.join(channel.name());
            let file = fs::create_dir_all(folder).and_then(|()| File::create(&path));
            file.map_err(|cause| Error::system(format_args!("create '{}'", path.display()), cause))
        };
        Ok(Self {
            source: source.into(),
            pe,
            channel,
            has_ended: false,
            deadline: None,
            unfinished: Vec::new(),
            tag: output.tag,
            timestamp: output.timestamp,
            copy: output.files.as_ref().map(create).transpose()?,
        })
    }

    /// Reads once, and gives the text that is now fit to show.
    pub fn read(&mut self, buffer: &mut [u8]) -> io::Result<Vec<u8>> {
        // A terminal ends with EIO where a pipe gives nothing.
        let length = self.source.read(buffer).unwrap_or(0);
        let received = &buffer[..length];
        if let Some(copy) = &mut self.copy {
            copy.write_all(received)?;
        }
        self.has_ended = received.is_empty();
        let whole = received.iter().rposition(|&byte| byte == b'\n').map_or(0, |newline| newline + 1);
        let (lines, rest) = received.split_at(whole);
        let mut text = Vec::new();
        if !lines.is_empty() || self.has_ended || self.unfinished.len() >= LONGEST_LINE {
            text = self.take_unfinished();
            text.extend_from_slice(lines);
        }
        if !rest.is_empty() {
            self.unfinished.extend_from_slice(rest);
            self.deadline.get_or_insert_with(|| Instant::now() + PATIENCE);
        }
        Ok(text)
    }

    pub fn take_unfinished(&mut self) -> Vec<u8> {
        self.deadline = None;
        std::mem::take(&mut self.unfinished)
    }

    /// What goes before each line.
    pub fn label(&self) -> String {
        let mut label = String::new();
        if self.timestamp {
            let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
            label += &format!("[{}.{:06}]", now.as_secs(), now.subsec_micros());
        }
        if self.tag {
            label += &format!("[1,{}]", self.pe);
        }
        if label.is_empty() { label } else { format!("{label}<{}>:", self.channel.name()) }
    }
}
