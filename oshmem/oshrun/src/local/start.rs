//! Starts the PEs.

use std::ffi::{CString, OsStr};
use std::fs::File;
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::path::Path;

use nix::errno::Errno;
use nix::fcntl::OFlag;
use nix::pty::{posix_openpt, ptsname_r, unlockpt};
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::stat::Mode;
use nix::sys::termios::{OutputFlags, SetArg, tcgetattr, tcsetattr};

use super::pmi::Server;
use super::stream::{Channel, Stream};
use crate::environment::Environment;
use crate::error::{Error, Result};
use crate::options::{App, Options};
use crate::policy::Cpus;
use crate::process::{Image, Setup, SpawnError, c_string};
use crate::program::{self, CANNOT_RUN};
use crate::topology;
use crate::watch::Watch;

const RANK_VARIABLES: [&str; 5] = [
    "PMI_RANK",
    "MPI_LOCALRANKID",
    "OMPI_COMM_WORLD_RANK",
    "OMPI_COMM_WORLD_LOCAL_RANK",
    "OMPI_COMM_WORLD_NODE_RANK",
];
const SIZE_VARIABLES: [&str; 5] = [
    "PMI_SIZE",
    "MPI_LOCALNRANKS",
    "OMPI_COMM_WORLD_SIZE",
    "OMPI_COMM_WORLD_LOCAL_SIZE",
    "OMPI_UNIVERSE_SIZE",
];

/// Descriptors that oshrun needs besides those that it keeps for each PE.
const SPARE_DESCRIPTORS: u64 = 12;

struct Program<'a> {
    app: &'a App,
    image: Image,
    directory: Option<CString>,
}

pub struct Starter<'a> {
    options: &'a Options,
    n_pes: usize,
    programs: Vec<Program<'a>>,
    /// The input of all PEs but one. In each PE its number is then reused for `PMI_FD`, which is
    /// thus small enough for a shell to name, and displaces nothing that the user passed down.
    null: File,
    /// What `ulimit -n` was before oshrun raised it.
    descriptor_limits: Option<(u64, u64)>,
}

impl<'a> Starter<'a> {
    pub fn new(options: &'a Options, environment: &Environment, n_pes: usize) -> Result<Self> {
        let descriptor_limits = make_room(options, n_pes)?;
        let null = File::open("/dev/null").map_err(|cause| Error::system("open /dev/null", cause))?;
        let prepare = |app: &'a App| {
            let mut variables = environment.of(app);
            let path = program::locate(app, &variables)?;
            variables.retain(|name, _| !RANK_VARIABLES.iter().any(|rank| name == rank));
            variables.extend(SIZE_VARIABLES.map(|name| (name.into(), n_pes.to_string().into())));
            variables.insert("PMI_FD".into(), null.as_raw_fd().to_string().into());
            let directory = app.directory.as_deref();
            if directory.is_some() {
                variables.remove(OsStr::new("PWD"));
            }
            let image = Image::new(path.as_os_str(), &app.command, &variables);
            Ok(Program { app, image, directory: directory.map(c_string) })
        };
        let programs = options.apps.iter().map(prepare).collect::<Result<_>>()?;
        Ok(Self { options, n_pes, programs, null, descriptor_limits })
    }

    pub fn start_all(&self, bindings: &[Cpus], watch: &mut Watch) -> Result<(Server, Vec<Stream>)> {
        let (mut server, mut streams) = (Server::new(self.n_pes), Vec::new());
        let counts = self.programs.iter().map(|program| program.app.count.unwrap_or(self.n_pes));
        let appnums = counts.enumerate().flat_map(|(appnum, count)| std::iter::repeat_n(appnum, count));
        for (pe, appnum) in appnums.enumerate() {
            let failed = |cause| Error::system(format_args!("start PE {pe} of {}", self.n_pes), cause);
            let (pmi, pmi_of_pe) = UnixStream::pair().map_err(failed)?;
            server.add(pmi, appnum);
            let (stdout, stdout_of_pe) = terminal().or_else(|_| pipe()).map_err(failed)?;
            streams.push(Stream::new(stdout, pe, Channel::Stdout, &self.options.output)?);
            let mut stderr_of_pe = None;
            if !self.options.output.merge {
                let (stderr, other_end) = pipe().map_err(failed)?;
                streams.push(Stream::new(stderr, pe, Channel::Stderr, &self.options.output)?);
                stderr_of_pe = Some(other_end);
            }
            let descriptors = [
                (self.null.as_raw_fd(), 0),
                (stdout_of_pe.as_raw_fd(), 1),
                (stderr_of_pe.as_ref().unwrap_or(&stdout_of_pe).as_raw_fd(), 2),
                (pmi_of_pe.as_raw_fd(), self.null.as_raw_fd()),
            ];
            let (program, affinity) = (&self.programs[appnum], bindings.get(pe).map(topology::mask));
            let setup = Setup {
                variables: &RANK_VARIABLES.map(|name| c_string(format!("{name}={pe}"))),
                descriptors: &descriptors[usize::from(self.options.stdin == Some(pe))..],
                directory: program.directory.as_deref(),
                group: watch.users_group,
                affinity: affinity.as_deref(),
                descriptor_limits: self.descriptor_limits,
            };
            watch.add(program.image.spawn(&setup).map_err(|error| self.explain(error, pe, program.app))?, pe);
        }
        Ok((server, streams))
    }

    fn explain(&self, error: SpawnError, pe: usize, app: &App) -> Error {
        match error {
            SpawnError::NoProcess(cause) | SpawnError::Setup(cause) => {
                Error::system(format_args!("start PE {pe} of {}", self.n_pes), cause)
            }
            SpawnError::Directory(cause) => {
                let directory = app.directory.as_deref().unwrap_or(Path::new(""));
                Error::system(format_args!("enter --wdir '{}'", directory.display()), cause)
            }
            SpawnError::Exec(cause) => {
                let mut error = Error::system(format_args!("run '{}'", app.command[0].display()), cause);
                if cause == Errno::ENOENT {
                    error.message +=
                        "; its interpreter is missing: check its #! line, and its line ends for CRLF";
                }
                Error { status: CANNOT_RUN, ..error }
            }
        }
    }
}

/// Raises `ulimit -n` if the job needs that, and then gives the limits as they were.
fn make_room(options: &Options, n_pes: usize) -> Result<Option<(u64, u64)>> {
    let streams = if options.output.merge { 1 } else { 2 };
    let each = 1 + streams * (1 + u64::from(options.output.files.is_some()));
    let needed = each * n_pes as u64 + SPARE_DESCRIPTORS;
    let failed = |cause| Error::system("raise `ulimit -n`", cause);
    let (soft, hard) = getrlimit(Resource::RLIMIT_NOFILE).map_err(failed)?;
    if needed > hard {
        return Err(Error::new(format_args!(
            "{n_pes} PEs need {needed} descriptors, but `ulimit -Hn` is {hard}; raise it or start fewer PEs"
        )));
    }
    // Half is left for the descriptors that oshrun inherited.
    if needed <= soft / 2 {
        return Ok(None);
    }
    setrlimit(Resource::RLIMIT_NOFILE, hard, hard).map_err(failed)?;
    Ok(Some((soft, hard)))
}

/// Our end and the PE's end of a terminal that alters no byte. Programs flush each line to one.
fn terminal() -> io::Result<(OwnedFd, OwnedFd)> {
    let flags = OFlag::O_RDWR | OFlag::O_NOCTTY | OFlag::O_CLOEXEC;
    let ours = posix_openpt(flags)?;
    unlockpt(&ours)?;
    let theirs = nix::fcntl::open(ptsname_r(&ours)?.as_str(), flags, Mode::empty())?;
    let mut settings = tcgetattr(&theirs)?;
    settings.output_flags.remove(OutputFlags::OPOST);
    tcsetattr(&theirs, SetArg::TCSANOW, &settings)?;
    Ok((ours.into(), theirs))
}

fn pipe() -> io::Result<(OwnedFd, OwnedFd)> {
    io::pipe().map(|(ours, theirs)| (ours.into(), theirs.into()))
}
