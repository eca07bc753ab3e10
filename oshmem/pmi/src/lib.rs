//! The PMI-1 wire format, for clients and servers.
//!
//! A message is one line of `key=value` words, the first of which is `cmd`. Nothing is quoted.
//!
//! ```
//! use oshmem_pmi::Message;
//! let get = Message::new("get").with("kvsname", "job").with("key", "k");
//! assert_eq!(get.to_line(), "cmd=get kvsname=job key=k\n");
//! assert_eq!(get.to_line().parse(), Ok(get));
//! ```

use std::fmt;
use std::str::FromStr;

/// The longest line, with its newline.
pub const MAX_LINE: usize = 4096;
/// The longest name of a key-value store, as a server announces it in `maxes`.
pub const MAX_KVSNAME: usize = 256;
/// The longest key.
pub const MAX_KEY: usize = 64;
/// The longest value.
pub const MAX_VALUE: usize = 1024;

/// How the name of oshrun's store begins. That tells a client that it may send [`CLAIM`].
pub const OSHRUN_STORE: &str = "oshrun_";
/// oshrun's one addition to the protocol: asks for the right to end the job, which only the first gets.
pub const CLAIM: &str = "oshrun_claim";

/// Why some bytes are not a message.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("a PMI line is longer than {MAX_LINE} bytes")]
    TooLong,
    #[error("a PMI line must begin with cmd=, but is {0:?}")]
    NoCommand(String),
}

/// A request or a reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    cmd: String,
    fields: Vec<(String, String)>,
}

impl Message {
    pub fn new(cmd: &str) -> Self {
        Self { cmd: cmd.to_owned(), fields: Vec::new() }
    }

    /// Appends a field. The format cannot carry a newline, so that becomes a space.
    #[must_use]
    pub fn with(mut self, key: &str, value: impl fmt::Display) -> Self {
        self.fields.push((key.to_owned(), value.to_string().replace('\n', " ")));
        self
    }

    pub fn cmd(&self) -> &str {
        &self.cmd
    }

    /// The value of the first field called `key`.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.fields.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    /// Whether a reply reports success, which servers do with `rc=0` or with no `rc` at all.
    pub fn is_ok(&self) -> bool {
        self.get("rc").is_none_or(|rc| rc == "0")
    }

    /// The message as it travels: with its newline.
    pub fn to_line(&self) -> String {
        format!("{self}\n")
    }

    /// Removes the first whole line from the bytes received so far and parses it.
    /// Gives `None` while the line is incomplete.
    pub fn take(received: &mut Vec<u8>) -> Result<Option<Self>, Error> {
        match received.iter().take(MAX_LINE).position(|&byte| byte == b'\n') {
            Some(end) => String::from_utf8_lossy(received.drain(..=end).as_slice()).parse().map(Some),
            None if received.len() >= MAX_LINE => Err(Error::TooLong),
            None => Ok(None),
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cmd={}", self.cmd)?;
        self.fields.iter().try_for_each(|(key, value)| write!(f, " {key}={value}"))
    }
}

impl FromStr for Message {
    type Err = Error;

    /// A word without `=` continues the value before it: abort messages arrive as plain sentences.
    fn from_str(line: &str) -> Result<Self, Error> {
        if line.len() > MAX_LINE {
            return Err(Error::TooLong);
        }
        let mut words = line.split_ascii_whitespace();
        let cmd = words.next().and_then(|word| word.strip_prefix("cmd="));
        let mut message = Self::new(cmd.ok_or_else(|| Error::NoCommand(line.chars().take(60).collect()))?);
        for word in words {
            if let Some((key, value)) = word.split_once('=') {
                message.fields.push((key.to_owned(), value.to_owned()));
            } else if let Some((_, value)) = message.fields.last_mut() {
                value.extend([" ", word]);
            }
        }
        Ok(message)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_keep_equals_signs_and_spaces() {
        let message: Message = "cmd=abort  exitcode=3 value=YQ== message=it went wrong \n".parse().unwrap();
        assert_eq!(message.cmd(), "abort");
        assert_eq!(message.get("value"), Some("YQ=="));
        assert_eq!(message.get("message"), Some("it went wrong"));
        assert_eq!(message.get("rc"), None);
    }

    #[test]
    fn only_a_nonzero_rc_is_failure() {
        assert!(Message::new("barrier_out").is_ok());
        assert!(Message::new("put_result").with("rc", 0).is_ok());
        assert!(!Message::new("get_result").with("rc", -1).is_ok());
    }

    #[test]
    fn a_value_cannot_start_a_second_line() {
        assert_eq!(Message::new("abort").with("message", "a\nb").to_line(), "cmd=abort message=a b\n");
    }

    #[test]
    fn lines_are_taken_one_at_a_time() {
        let mut received = b"cmd=a\ncmd=b x=1\ncmd=".to_vec();
        assert_eq!(Message::take(&mut received), Ok(Some(Message::new("a"))));
        assert_eq!(Message::take(&mut received), Ok(Some(Message::new("b").with("x", 1))));
        assert_eq!(Message::take(&mut received), Ok(None));
        assert_eq!(received, b"cmd=");
    }

    #[test]
    fn the_limit_is_exact() {
        let line = |length: usize| Message::new(&"x".repeat(length - 5)).to_line().into_bytes();
        assert!(matches!(Message::take(&mut line(MAX_LINE)), Ok(Some(_))));
        assert_eq!(Message::take(&mut line(MAX_LINE + 1)), Err(Error::TooLong));
    }

    #[test]
    fn other_text_is_refused() {
        assert_eq!("GET /".parse::<Message>(), Err(Error::NoCommand("GET /".into())));
    }
}
