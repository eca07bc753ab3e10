//! Telling a dead link or host from a PE that is only stopped.
//!
//! The judge is the peer's kernel, which acknowledges data and probes whatever its process does.
//! `TCP_USER_TIMEOUT` would not do, since it also ends a connection whose receiver has stopped reading.
#![allow(unsafe_code)]

use socket2::{Socket, TcpKeepalive};
use std::os::fd::AsRawFd;
use std::time::{Duration, Instant};
use std::{fmt, mem};

const WARN_AFTER: Duration = Duration::from_secs(30);

/// How long another host may answer nothing before its PEs count as lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LinkTimeout(pub Duration);

impl Default for LinkTimeout {
    fn default() -> Self {
        Self::from_secs(300)
    }
}

impl LinkTimeout {
    pub fn from_secs(seconds: u32) -> Self {
        Self(Duration::from_secs(seconds.into()))
    }

    fn warn_after(self) -> Duration {
        WARN_AFTER.min(self.0 / 2)
    }

    /// How often to call [`SilenceWatch::check`].
    pub fn check_interval(self) -> Duration {
        self.warn_after() / 10
    }

    /// Probes that give an idle peer something to answer. The kernel's own verdict comes after ours.
    pub(crate) fn keepalive(self) -> TcpKeepalive {
        const MOST_PROBES: u64 = 127;
        let seconds = (self.warn_after().as_secs() / 2).max(1);
        let probes = (self.0.as_secs() / seconds + 4).min(MOST_PROBES);
        let interval = Duration::from_secs(seconds);
        TcpKeepalive::new().with_time(interval).with_interval(interval).with_retries(probes as u32)
    }
}

/// News of a connection whose other host does not answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Silence {
    /// Worth a warning. It is given once for each silence.
    Long {
        seconds: u32,
    },
    TimedOut(TimedOut),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedOut {
    pub seconds: u32,
}

impl fmt::Display for TimedOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let remedy = "check that host and the network, or raise oshmem_link_timeout";
        write!(f, "its host has answered nothing for {} s; {remedy}", self.seconds)
    }
}

/// What our kernel knows of the peer's.
#[derive(Clone, Copy, Default)]
struct Sample {
    /// Anything counts, the peer's own probes too.
    segments_in: u32,
    awaits_answer: bool,
}

impl Sample {
    /// All zeros if the socket is not TCP's.
    fn of(socket: &Socket) -> Self {
        let mut length = size_of::<libc::tcp_info>() as libc::socklen_t;
        // SAFETY: zeros are a valid `tcp_info`, and the kernel writes at most `length` bytes of it.
        let info = unsafe {
            let mut info: libc::tcp_info = mem::zeroed();
            let (fd, place) = (socket.as_raw_fd(), (&raw mut info).cast());
            if libc::getsockopt(fd, libc::IPPROTO_TCP, libc::TCP_INFO, place, &mut length) != 0 {
                return Self::default();
            }
            info
        };
        // A full receiver answers data without taking it, so that it stays unacknowledged.
        let is_refused = info.tcpi_snd_wnd == 0 && info.tcpi_last_ack_recv <= info.tcpi_last_data_sent;
        let awaits_answer = info.tcpi_probes > 0 || (info.tcpi_unacked > 0 && !is_refused);
        Self { segments_in: info.tcpi_segs_in, awaits_answer }
    }
}

/// Measures the silence on one TCP connection.
pub struct SilenceWatch {
    timeout: LinkTimeout,
    previous: Sample,
    heard_at: Instant,
    has_warned: bool,
}

impl SilenceWatch {
    pub fn new(timeout: LinkTimeout) -> Self {
        Self { timeout, previous: Sample::default(), heard_at: Instant::now(), has_warned: false }
    }

    pub fn check(&mut self, socket: &Socket) -> Option<Silence> {
        self.judge(Sample::of(socket), Instant::now())
    }

    fn judge(&mut self, sample: Sample, now: Instant) -> Option<Silence> {
        let previous = mem::replace(&mut self.previous, sample);
        if sample.segments_in != previous.segments_in {
            (self.heard_at, self.has_warned) = (now, false);
        }
        // Probes of a full receiver back off to two minutes. A kernel that is asked nothing is not
        // silent, and one that has just been asked needs a moment.
        if !(previous.awaits_answer && sample.awaits_answer) {
            return None;
        }
        let silence = now.saturating_duration_since(self.heard_at);
        let seconds = silence.as_secs() as u32;
        if silence >= self.timeout.warn_after() && !mem::replace(&mut self.has_warned, true) {
            Some(Silence::Long { seconds })
        } else {
            (silence >= self.timeout.0).then_some(Silence::TimedOut(TimedOut { seconds }))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The news of an hour, up to the first time-out, given the sample at each second.
    fn news(timeout: u32, sample: impl Fn(u32) -> (u32, bool)) -> Vec<Silence> {
        let mut watch = SilenceWatch::new(LinkTimeout::from_secs(timeout));
        let (start, mut news) = (watch.heard_at, Vec::new());
        for second in 0..3600 {
            let (segments_in, awaits_answer) = sample(second);
            let now = start + Duration::from_secs(second.into());
            news.extend(watch.judge(Sample { segments_in, awaits_answer }, now));
            if let Some(Silence::TimedOut(_)) = news.last() {
                break;
            }
        }
        news
    }

    #[test]
    fn a_warning_comes_after_thirty_seconds_or_half_of_the_limit() {
        for (seconds, warning) in [(300, 30), (20, 10)] {
            let expected = [Silence::Long { seconds: warning }, Silence::TimedOut(TimedOut { seconds })];
            assert_eq!(news(seconds, |second| (second.min(100), second > 100)), expected);
        }
    }

    #[test]
    fn probes_that_have_backed_off_are_no_silence_even_if_one_is_seen_in_flight() {
        assert_eq!(news(20, |second| (second / 120, second % 120 == 119)), []);
    }

    #[test]
    fn each_outage_that_passes_gets_one_warning() {
        assert_eq!(news(300, |second| (second / 200, true)), [Silence::Long { seconds: 30 }; 18]);
    }
}
