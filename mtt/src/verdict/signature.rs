//! A failure's signature: how it ended, and the first telling frame or line, less all that varies between runs.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use nix::sys::signal::Signal;
use oshmem_launch::TIMED_OUT;
use regex_lite::{Captures, Regex};

use super::frames::Frame;
use super::patterns::patterns;
use crate::process::Finished;
use crate::process::inquiry::WHEREABOUTS;

const LINE_LIMIT: usize = 400;
const SIGNATURE_LIMIT: usize = 200;

patterns! {
    /// How our library and Open MPI announce a crash.
    CRASH = r"(?m)\bPEs? [\d,-]+: crashed with (SIG[A-Z]+)|\] Signal: [A-Za-z ]+ \((\d+)\)$";
    TELLING = r"(?i)\b(?:errors?|fail(?:s|ed|ure)?|fatal|assert\w*|panicked|abort\w*|cannot|can't|could not|unable"
        r"|invalid|mismatch\w*|expected|wrong|incorrect|undefined|refused|denied|not found|no such|outside|timed out"
        r"|detected|corrupt\w*|double free|unknown|unsupported|out of memory)\b";
    /// What launchers and signal handlers say about any failure.
    BOILERPLATE = r"(?i)^(?:oshrun|mpirun|mpiexec|prterun|srun)\b.*(?:noticed|detected|exited with |killed by|: task)"
        r"|^make.*(?:\] error \d|ing directory)|primary job|non-zero (?:exit|status)"
        r"|job (?:has been|to be) (?:aborted|terminated)|process name:|exit code:|signal(?: code)?:"
        r"|process received signal|crashed with sig|end of error message"
        r"|failing at address|caught signal|error messages|help message|bad termination|left out \.\.\.\]"
        r"|^\W*(?:segmentation fault|aborted|bus error|killed|terminated)\b|\b0 (?:errors|fail)";
    /// `[host:pid]`, as Open MPI and UCX begin their lines, and UCX's time stamp.
    PREFIX = r"\[[\w.-]+ ?: ?\d+ *(?:: ?\d+ *)*\] ?|^\[\d+\.\d+\] ?|^\[\d+,\d+\]<std\w+>: ?";
    ADDRESS = r"\b0x[0-9a-fA-F]+\b|\b[0-9a-f]{12,16}\b|\(nil\)";
    HOST = r"\b\d{1,3}(?:\.\d{1,3}){3}\b|\b(?:node|nid|host|cn|compute)-?\d[\w.-]*";
    NAMED_HOST = r"(?i)\b((?:on|from|to) (?:node|host)|(?:host|node)(?:name)? ?[:=]) ?[\w.-]*\w";
    TEMPORARY = r#"(?:/tmp|/dev/shm)/[^\s:'"`)]+"#;
    /// A number, with in group 1 the text before it if that makes it part of the cause.
    NUMBER = r"(?i)(\.[a-z]\w{0,2}:(?:\d+:)?|\b(?:errno|error|status|code|signal|line)[ =:]{1,2}-?)\d+"
        r"|\b(pe|rank|pid)_?\d+\b|\b\d+(?:\.\d+)?\b";
}

static OWN_HOST: LazyLock<Option<Regex>> = LazyLock::new(|| {
    let host = crate::results::host_name();
    let short = host.split('.').next().filter(|short| !short.is_empty())?;
    Regex::new(&format!(r"\b{}(?:\.[\w.-]*\w)?\b", regex_lite::escape(short))).ok()
});

pub struct Evidence<'a> {
    pub finished: &'a Finished,
    /// The path of the executable. Other commands have none, and as they are not grouped, nothing is masked.
    pub test: Option<&'a str>,
}

impl Evidence<'_> {
    /// `how` the command ended, followed by the best sign of why.
    pub fn signature(&self, how: &str) -> String {
        let signal = signal(self.finished);
        let frame = || self.frame().map(|function| format!("{how} in {function}"));
        let with = |line: String| format!("{how}: {}", self.generalise(&line));
        // The library has a time limit of its own.
        let is_given_up = self.finished.ending.status() == Some(TIMED_OUT.into());
        let signature = match signal {
            // A fault comes with no message, so whatever was printed before it is less telling than its frame.
            Some(Signal::SIGSEGV | Signal::SIGBUS | Signal::SIGFPE | Signal::SIGILL) => {
                frame().or_else(|| self.telling_line().map(with))
            }
            Some(_) => self.telling_line().map(with).or_else(frame),
            None if is_given_up && whereabouts(self.finished).is_some() => return self.of_hang(),
            None => self.telling_line().or_else(|| self.last_word()).map(with),
        };
        signature.unwrap_or_else(|| how.to_owned()).chars().take(SIGNATURE_LIMIT).collect()
    }

    /// What the PEs were doing, less which of them, for how long and from which line, as tests differ in those.
    pub fn of_hang(&self) -> String {
        let doings = whereabouts(self.finished).map(|report| {
            let parts = WHEREABOUTS.captures_iter(&report);
            let doings: BTreeSet<_> =
                parts.filter_map(|part| Some(part.get(1).or(part.get(2))?.as_str())).collect();
            Vec::from_iter(doings).join("; ")
        });
        let detail = doings.or_else(|| self.telling_line().map(|line| self.generalise(&line)));
        let signature = detail.map_or("timeout".to_owned(), |detail| format!("timeout: {detail}"));
        signature.chars().take(SIGNATURE_LIMIT).collect()
    }

    fn lines(&self) -> impl Iterator<Item = String> {
        self.finished.stderr.lines().chain(self.finished.stdout.lines()).map(bare)
    }

    fn frame(&self) -> Option<String> {
        let lines: Vec<_> = self.lines().collect();
        let frames = lines.iter().filter_map(|line| Frame::parse(line)).filter(Frame::is_telling);
        frames.min_by_key(Frame::is_last_resort).map(|frame| frame.to_string())
    }

    fn telling_line(&self) -> Option<String> {
        let mut lines = self.lines();
        let line = lines.find(|line| TELLING.is_match(line) && is_informative(line))?;
        // A Rust panic gives its place, a colon, and its message on the next line.
        let continuation = line.ends_with(':').then(|| lines.next()).flatten();
        Some(continuation.map_or(line.clone(), |next| format!("{line} {next}")))
    }

    /// With nothing better, the first complaint on stderr, or the last thing said on stdout.
    fn last_word(&self) -> Option<String> {
        let Finished { stdout, stderr, .. } = self.finished;
        let line = stderr.lines().chain(stdout.lines().rev()).map(bare).find(|line| is_informative(line));
        line.filter(|line| !line.contains("Passed"))
    }

    fn generalise(&self, line: &str) -> String {
        let mut line = line.trim().to_owned();
        let Some(test) = self.test else { return line };
        if let Some((_, name)) = test.rsplit_once('/') {
            line = line.replace(test, "<test>");
            line =
                line.strip_prefix(&format!("{name}:")).map_or(line.clone(), |rest| format!("<test>:{rest}"));
        }
        let named = NAMED_HOST.replace_all(&line, "$1 <host>").into_owned();
        let hosts = OWN_HOST.iter().chain([&*HOST]).map(|pattern| (pattern, "<host>"));
        let line = [(&*TEMPORARY, "<path>"), (&*ADDRESS, "<address>")]
            .into_iter()
            .chain(hosts)
            .fold(named, |line, (pattern, mask)| {
                pattern.replace_all(&line, mask).replace("<<host>>", "<host>")
            });
        let line = NUMBER.replace_all(&line, |found: &Captures<'_>| match (found.get(1), found.get(2)) {
            (Some(_), _) => found[0].to_owned(),
            (_, Some(noun)) => format!("{} N", noun.as_str()),
            _ => "N".to_owned(),
        });
        line.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

/// The signal that ended the test. Some launchers say so only in words.
pub fn signal(finished: &Finished) -> Option<Signal> {
    let streams = [&finished.stderr, &finished.stdout];
    let announced = || {
        let found = streams.iter().find_map(|text| CRASH.captures(text))?;
        match found.get(1) {
            Some(name) => name.as_str().parse().ok(),
            None => Signal::try_from(found[2].parse::<i32>().ok()?).ok(),
        }
    };
    let mentioned =
        || streams.iter().any(|text| text.contains("Segmentation fault")).then_some(Signal::SIGSEGV);
    let failed = finished.ending.status().is_some_and(|status| status != 0);
    finished.ending.signal().or_else(|| failed.then(|| announced().or_else(mentioned))?)
}

/// The library's last report of where the PEs were.
pub fn whereabouts(finished: &Finished) -> Option<String> {
    let report = |line: &str| Some(line[WHEREABOUTS.find(line)?.start()..].to_owned());
    [&finished.stderr, &finished.stdout].into_iter().find_map(|text| {
        let lines = text.lines().rev().map(report).skip_while(Option::is_none).map_while(|line| line);
        lines.reduce(|later, earlier| format!("{earlier}; {later}"))
    })
}

fn bare(line: &str) -> String {
    PREFIX.replace_all(&line.chars().take(LINE_LIMIT).collect::<String>(), "").trim_end().to_owned()
}

fn is_informative(line: &str) -> bool {
    line.contains(char::is_alphabetic) && !BOILERPLATE.is_match(line) && Frame::parse(line).is_none()
}
