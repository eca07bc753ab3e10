//! Joins a job and acts out the scenario named by its argument. The crate's tests run it under
//! real launchers, and it can check a site's launcher by hand: `srun -n 4 probe hello`.
#![allow(unsafe_code)]

use oshmem_launch::{Error, Job, Options};
use std::ffi::{CStr, CString, c_int, c_void};
use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs, ptr, thread};

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let mut status = ExitCode::SUCCESS;
    for step in &arguments {
        let (name, value) = step.split_once('=').unwrap_or((step, ""));
        if let Err(error) = act(name, value) {
            eprintln!("{error}");
            status = ExitCode::from(255);
            break;
        }
    }
    status
}

fn join() -> Result<&'static Job, Error> {
    let number = |name| env::var(name).ok().map(|value| value.parse().unwrap());
    Job::join(&Options {
        if_include: env::var("PROBE_IF_INCLUDE").unwrap_or_default(),
        timeout: number("PROBE_TIMEOUT").map(Duration::from_secs),
        report_signal: Some(libc::SIGUSR2).filter(|_| env::var_os("PROBE_TIMEOUT").is_some()),
        ..Options::default()
    })
}

fn act(step: &str, value: &str) -> Result<(), Error> {
    if step.starts_with("mpi-") {
        mpi(step, value);
        return Ok(());
    }
    let job = join()?;
    let is_last = job.pe() == job.n_pes() - 1;
    match step {
        "join" => {}
        "hello" => hello(job)?,
        "barrier" => job.barrier()?,
        "leave" => job.leave(),
        "finalize" => job.barrier().map(|()| job.leave())?,
        "print" => {
            print_unflushed(&format!("[unflushed {}]", job.pe()));
            job.barrier()?;
        }
        "global-exit" if is_last => job.global_exit(value.parse().unwrap()),
        "all-global-exit" => job.global_exit(value.parse().unwrap()),
        "all-abort" => job.abort("everyone gives up", value.parse().unwrap()),
        "die" if value == job.pe().to_string() => std::process::exit(0),
        "return" if is_last => {
            job.await_others_at_exit()?;
            job.leave();
            std::process::exit(0);
        }
        // SAFETY: raise takes no pointers.
        "signal" => assert_eq!(unsafe { libc::raise(libc::SIGUSR2) }, 0),
        // SAFETY: getchar takes no arguments.
        "read" if !is_last => assert_eq!(unsafe { libc::getchar() }, libc::EOF),
        "no-descriptors" if !is_last => {
            std::iter::from_fn(|| fs::File::open("/dev/null").ok()).for_each(std::mem::forget)
        }
        "share" => job.share_record(vec![job.pe() as u8])?,
        "fetch" if is_last => assert_eq!(*job.record_of(0)?, [0]),
        "fetch-past-stopped" => fetch_past_stopped(job, value.parse().unwrap())?,
        "work" => thread::sleep(Duration::from_millis(value.parse().unwrap())),
        "hang" => {
            let _waiting = (value != job.pe().to_string()).then(|| job.waiting_in("shmem_barrier_all"));
            thread::sleep(Duration::from_secs(50));
        }
        "no-descriptors" | "fetch" | "global-exit" | "die" | "return" | "read" => {}
        _ => panic!("there is no step {step}"),
    }
    Ok(())
}

/// Checks reductions and two editions of records, small and large, then describes the job.
fn hello(job: &Job) -> Result<(), Error> {
    for edition in 0..2 {
        let record = |pe: u32| vec![pe as u8 ^ edition; if pe == 1 { 300_000 } else { pe as usize % 7 }];
        job.share_record(record(job.pe()))?;
        for pe in 0..job.n_pes() {
            assert!(*job.record_of(pe)? == record(pe) && job.request_record(pe, false));
        }
    }
    let sum = |a: &[u8], b: &[u8]| a.iter().zip(b).map(|(a, b)| a.wrapping_add(*b)).collect();
    assert_eq!(
        job.all_reduce(job.secret(), &sum)?,
        job.secret().map(|byte| byte.wrapping_mul(job.n_pes() as u8))
    );
    let host = job.host_name(job.host_of(job.pe()));
    let line = format!(
        "PE {} of {} on {host} of {} tcp={}\n",
        job.pe(),
        job.n_pes(),
        job.n_hosts(),
        listens_on_tcp()
    );
    print!("{line}");
    Ok(())
}

/// The last PE stops another, and fetches that one's record before it lets it go on.
fn fetch_past_stopped(job: &Job, stopped: u32) -> Result<(), Error> {
    let pid = if job.pe() == stopped { std::process::id().to_le_bytes().to_vec() } else { Vec::new() };
    let pid = job.all_reduce(&pid, &|a, b| [a, b].concat())?;
    job.share_record(vec![job.pe() as u8])?;
    job.barrier()?;
    if job.pe() == job.n_pes() - 1 {
        let pid = i32::from_le_bytes(pid.try_into().unwrap());
        // SAFETY: kill takes no pointers.
        let signal = |signal| assert_eq!(unsafe { libc::kill(pid, signal) }, 0);
        signal(libc::SIGSTOP);
        while !fs::read_to_string(format!("/proc/{pid}/status")).unwrap().contains("T (stopped)") {}
        assert!(!job.request_record(stopped, false));
        assert_eq!(*job.record_of(stopped)?, [stopped as u8]);
        signal(libc::SIGCONT);
    }
    Ok(())
}

fn listens_on_tcp() -> bool {
    // SAFETY: F_GETFD takes no argument. It tells our sockets from those that Hydra leaks to us.
    let opened_here = (3..200).filter(|&fd| unsafe { libc::fcntl(fd, libc::F_GETFD) } == libc::FD_CLOEXEC);
    let links = opened_here.filter_map(|fd| fs::read_link(format!("/proc/self/fd/{fd}")).ok());
    let ours: Vec<_> = links.map(|link| link.display().to_string()).collect();
    let tables =
        ["tcp", "tcp6"].map(|table| fs::read_to_string(format!("/proc/net/{table}")).unwrap_or_default());
    tables.concat().lines().any(|line| {
        let fields: Vec<_> = line.split_whitespace().collect();
        fields[3] == "0A" && ours.contains(&format!("socket:[{}]", fields[9]))
    })
}

fn print_unflushed(text: &str) {
    // SAFETY: the format matches the argument.
    unsafe { libc::printf(c"%s".as_ptr(), CString::new(text).unwrap().as_ptr()) };
}

/// `mpi-load=LIBRARY`, `mpi-init` and `mpi-finalize`, whose C signatures are the same in every MPI.
fn mpi(step: &str, library: &str) {
    let call = |name: &CStr| {
        // SAFETY: MPI_Init takes two pointers that may be null, and MPI_Finalize ignores them.
        let status = unsafe {
            let function: Option<extern "C" fn(*mut c_void, *mut c_void) -> c_int> =
                std::mem::transmute(libc::dlsym(libc::RTLD_DEFAULT, name.as_ptr()));
            function.unwrap()(ptr::null_mut(), ptr::null_mut())
        };
        assert_eq!(status, 0);
    };
    match step {
        "mpi-init" => call(c"MPI_Init"),
        "mpi-finalize" => call(c"MPI_Finalize"),
        _ => {
            let name = CString::new(library).unwrap();
            // SAFETY: the name is a C string.
            assert!(!unsafe { libc::dlopen(name.as_ptr(), libc::RTLD_LAZY | libc::RTLD_GLOBAL) }.is_null());
        }
    }
}
