//! The lines of a backtrace.

use std::fmt;

use super::patterns::patterns;

patterns! {
    /// `/lib/a.so(get+0x1f)[0x7f32]`, from glibc, Open MPI and UCX. A static function has no name.
    GLIBC = r"(?P<object>[^\s\]]*?)(?:\((?P<function>\w*)(?P<offset>\+0x[0-9a-f]+)\) ?\[0x|\[(?P<address>0x4[0-9a-f]{5})\]$)";
    /// `#1 0x4e in get (key=0x0) at a.c:3`, from gdb and the sanitizers.
    GDB = r"^\s*#\d+\s+0x[0-9a-f]+ in (?P<function>[A-Za-z_][\w:]*)(?:.*\s(?P<place>\S+\.\w+:\d+))?";
    /// `#0 get at a.c:3` or `#1 get in liba.so`, from our library.
    OURS = r"^\s*#\d+\s+(?P<function>.+?)(?: \(.*\))?(?: at (?P<place>\S+:\d+)| in (?P<object>\S+))?$";
    /// `#2 0x1129 in liba.so`, from our library where it finds no name.
    UNNAMED = r"^\s*#\d+ (?P<offset>0x[0-9a-f]+) in (?:no file|(?P<object>\S+))$";
    /// `2 0x1129 get()  a.c:3`.
    UCX = r"^\s*\d+\s+0x[0-9a-f]+ (?P<function>\w+)\(\)(?:\s+(?P<place>[^\s?]+:\d+))?";
    RUST = r"^\s+\d+:\s+(?:0x[0-9a-f]+ - )?(?P<function>[\w<]\S*?::.*?)(?:::h[0-9a-f]{16})?$";

    /// Frames that are in every backtrace, or that are the victim of their caller's pointer.
    DULL_OBJECT = r"^(?:libc[.-]|libpthread|libucs\.|linux-vdso|linux-gate)";
    DULL_FUNCTION = r"backtrace|stackframe|sig\w*(?:handler|action|return)|signal handler|ucs_\w*(?:error|debug)"
        r"|^(?:_start|__\w+|g?signal|raise|abort|killpg|pthread_kill|mem(?:cpy|move|set))$"
        r"|^<?(?:std|core|alloc)::|rust_begin_unwind";
}

/// Files are known by their names, since their directories differ from one site or night to the next.
pub struct Frame<'a> {
    function: Option<&'a str>,
    /// A source file and a line.
    place: Option<&'a str>,
    object: Option<&'a str>,
    offset: Option<&'a str>,
}

impl<'a> Frame<'a> {
    pub fn parse(line: &'a str) -> Option<Self> {
        let found =
            [&GLIBC, &UNNAMED, &GDB, &OURS, &UCX, &RUST].into_iter().find_map(|form| form.captures(line))?;
        let part = |name| found.name(name).map(|part| part.as_str()).filter(|part| !part.is_empty());
        let file_name = |name| part(name).and_then(|path| path.rsplit('/').next());
        Some(Self {
            function: part("function"),
            place: file_name("place"),
            object: file_name("object"),
            offset: part("offset").or(part("address")).map(|offset| offset.trim_start_matches('+')),
        })
    }

    /// A bare address in the test itself, which may well be in its own signal handler.
    pub fn is_last_resort(&self) -> bool {
        self.function.or(self.place).is_none() && self.object.is_some_and(|object| !object.contains(".so"))
    }

    pub fn is_telling(&self) -> bool {
        self.function.or(self.place).or(self.object).is_some()
            && !self.function.is_some_and(|function| DULL_FUNCTION.is_match(function))
            && !self.object.is_some_and(|object| DULL_OBJECT.is_match(object))
    }
}

/// Enough to tell two crashes apart, and nothing that two tests with one fault in a library would not share.
impl fmt::Display for Frame<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.function, self.place, self.object) {
            (Some(function), Some(place), _) => write!(f, "{function} at {place}"),
            // Every test has a `main`.
            (Some(function), None, Some(program)) if !program.contains(".so") => {
                write!(f, "{function} of {program}")
            }
            (Some(name), None, _) | (None, Some(name), _) => f.write_str(name),
            (None, None, object) => {
                f.write_str(object.unwrap_or_default())?;
                self.offset.map_or(Ok(()), |offset| write!(f, "+{offset}"))
            }
        }
    }
}
