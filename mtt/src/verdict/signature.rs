//! A failure's signature: how it ended, and the first telling frame or line, less all that varies between runs.

use std::sync::LazyLock;

use nix::sys::signal::Signal;
use regex_lite::{Captures, Regex};

use crate::process::Finished;

const LINE_LIMIT: usize = 400;
const SIGNATURE_LIMIT: usize = 200;

macro_rules! patterns {
    ($($(#[$doc:meta])* $name:ident = $($part:literal)+;)*) => {$(
        $(#[$doc])*
        static $name: LazyLock<Regex> = LazyLock::new(|| Regex::new(concat!($($part),+)).expect("a valid pattern"));
    )*};
}

patterns! {
    /// A frame as printed by glibc and Open MPI; gdb and the sanitizers; UCX; Rust.
    FRAME = r"\((\w*)\+0x[0-9a-f]+\) ?\[0x"
        r"|^\s*#\d+\s+(?:0x[0-9a-f]+ in )?([A-Za-z_][\w:]*)"
        r"|^\s*\d+\s+0x[0-9a-f]+ (\w+)\(\)"
        r"|^\s+\d+:\s+(?:0x[0-9a-f]+ - )?([\w<]\S*?::.*?)(?:::h[0-9a-f]{16})?$";
    /// Frames that are in every backtrace, or that are the victim of their caller's pointer.
    DULL_FRAME = r"/libc[.-]|libpthread|libucs\.|linux-vdso|backtrace|stackframe|sig\w*(?:handler|action|return)"
        r"|ucs_\w*(?:error|debug)|\b(?:_start|__\w+|g?signal|raise|abort|killpg|mem(?:cpy|move|set))\b"
        r"|\b(?:std|core|alloc)::|rust_begin_unwind";
    TELLING = r"(?i)\b(?:errors?|fail(?:s|ed|ure)?|fatal|assert\w*|panicked|abort\w*|cannot|can't|could not|unable"
        r"|invalid|mismatch\w*|expected|wrong|incorrect|undefined|refused|denied|not found|no such|outside|timed out"
        r"|detected|corrupt\w*|double free|unknown|unsupported|out of memory)\b";
    /// What launchers and signal handlers say about any failure.
    BOILERPLATE = r"(?i)^(?:oshrun|mpirun|mpiexec|prterun|srun)\b.*(?:noticed|detected|exited with |killed by|: task)"
        r"|^make.*(?:\] error \d|ing directory)|primary job|non-zero (?:exit|status)"
        r"|job (?:has been|to be) (?:aborted|terminated)|process name:|exit code:|signal(?: code)?:"
        r"|process received signal|end of error message"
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
        let signature = match signal {
            // A fault comes with no message, so whatever was printed before it is less telling than its frame.
            Some(Signal::SIGSEGV | Signal::SIGBUS | Signal::SIGFPE | Signal::SIGILL) => {
                frame().or_else(|| self.telling_line().map(with))
            }
            Some(_) => self.telling_line().map(with).or_else(frame),
            None => self.telling_line().or_else(|| self.last_word()).map(with),
        };
        signature.unwrap_or_else(|| how.to_owned()).chars().take(SIGNATURE_LIMIT).collect()
    }

    pub fn of_hang(&self) -> String {
        let line = self.telling_line().map(|line| format!(": {}", self.generalise(&line)));
        format!("timeout{}", line.unwrap_or_default()).chars().take(SIGNATURE_LIMIT).collect()
    }

    fn lines(&self) -> impl Iterator<Item = String> {
        self.finished.stderr.lines().chain(self.finished.stdout.lines()).map(bare)
    }

    fn frame(&self) -> Option<String> {
        self.lines().filter(|line| !DULL_FRAME.is_match(line)).find_map(|line| {
            let function = FRAME.captures(&line)?.iter().skip(1).flatten().next()?.as_str().to_owned();
            // A static function has no symbol, which leaves the name of its library.
            let library = || Some(line.split('(').next()?.rsplit('/').next()?.to_owned());
            if function.is_empty() { library().filter(|name| name.contains(".so")) } else { Some(function) }
        })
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
    let mentions_segv =
        || [&finished.stdout, &finished.stderr].iter().any(|text| text.contains("Segmentation fault"));
    let failed = finished.ending.status().is_some_and(|status| status != 0);
    finished.ending.signal().or_else(|| (failed && mentions_segv()).then_some(Signal::SIGSEGV))
}

fn bare(line: &str) -> String {
    PREFIX.replace_all(&line.chars().take(LINE_LIMIT).collect::<String>(), "").trim_end().to_owned()
}

fn is_informative(line: &str) -> bool {
    line.contains(char::is_alphabetic) && !BOILERPLATE.is_match(line) && !FRAME.is_match(line)
}
