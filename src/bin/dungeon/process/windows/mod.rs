//! Jobs, exit codes, and what old tools cannot bear.

mod job;
mod shell;

use std::ffi::OsString;
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::os::windows::io::{AsHandle, AsRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::{Duration, Instant};
use std::{env, fs, io};

use parking_lot::Mutex;
use windows_sys::Win32::Foundation::{
    HANDLE, MAX_PATH, STATUS_ACCESS_VIOLATION, STATUS_ILLEGAL_INSTRUCTION,
    STATUS_INTEGER_DIVIDE_BY_ZERO, STATUS_STACK_BUFFER_OVERRUN, STATUS_STACK_OVERFLOW,
};
use windows_sys::Win32::Storage::FileSystem::GetShortPathNameW;
use windows_sys::Win32::System::Console::GetConsoleProcessList;
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

use super::{Finished, Usage};
use crate::judge::verdict::{Crash, ExitStatus, Trouble};
use job::Job;
pub use job::checked;
pub use shell::serve_as_helper;

/// Windows does not say whether a process is waiting for a core. We assume that it is if it has run
/// within this time, and otherwise that it is asleep.
const LATELY: Duration = Duration::from_millis(250);

#[link(name = "ntdll")]
unsafe extern "system" {
    /// The standard library keeps the main thread's handle, which `ResumeThread` would need.
    fn NtResumeProcess(process: HANDLE) -> i32;
}

pub fn link(target: &Path, link: PathBuf) -> io::Result<()> {
    fs::hard_link(target, link)
}

pub fn memory_folder() -> Option<PathBuf> {
    None
}

/// It inherits the rights of the user's own folder.
pub fn private_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

/// Opens a file that a child has written, unless it is a link or a folder.
pub fn open_own_file(path: &Path) -> io::Result<fs::File> {
    if path.symlink_metadata()?.is_file() {
        fs::File::open(path)
    } else {
        Err(io::ErrorKind::InvalidInput.into())
    }
}

/// The path in a form that every compiler can open, if it has one. Old ones know only the system's
/// code page, and some cannot link if their own path has a space.
pub fn plain_path(path: &Path) -> Option<PathBuf> {
    let wide: Vec<u16> = path.as_os_str().encode_wide().chain([0]).collect();
    let mut short = [0; MAX_PATH as usize];
    // SAFETY: the name ends in a zero, and the buffer has the length that is passed.
    let length = unsafe { GetShortPathNameW(wide.as_ptr(), short.as_mut_ptr(), MAX_PATH) };
    let short =
        short.get(..length as usize).filter(|name| !name.is_empty()).map(OsString::from_wide);
    let plain = [path.into()].into_iter().chain(short).filter(|form| form.is_ascii());
    plain.min_by_key(|form| form.as_encoded_bytes().contains(&b' ')).map(PathBuf::from)
}

/// Where builds may go, the best first. The user's own folder often has a Chinese name.
pub fn temporary_folders() -> Vec<PathBuf> {
    let shared = ["ProgramData", "PUBLIC"].into_iter().filter_map(env::var_os).map(PathBuf::from);
    match plain_path(&env::temp_dir()) {
        Some(own) => vec![own],
        None => shared.chain([env::temp_dir()]).collect(),
    }
}

/// Children do not inherit a thread's priority here.
pub fn lower_priority() {}

/// Whether the console was opened for us, by a double click or a dropped file, and closes with us.
pub fn has_own_window() -> bool {
    let mut ids = [0; 2];
    // SAFETY: the buffer has the length that is passed.
    unsafe { GetConsoleProcessList(ids.as_mut_ptr(), ids.len() as u32) == 1 }
}

/// Starts children. Their jobs see to it that no descendant outlives them, or us.
pub struct Reaper;

impl Reaper {
    /// On Windows the linker sets the size of the stack.
    pub fn new(_stack: usize, _folders: &[&Path]) -> Self {
        // SAFETY: it only sets flags. Children inherit them, and so crash without a dialog.
        unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
        Self
    }

    /// The process waits for [`Process::resume`].
    pub fn spawn(&self, command: &mut Command, reserved: Option<usize>) -> io::Result<Process> {
        shell::stand_in(command);
        let job = Job::new(reserved)?;
        // It must not start anything before it is in the job. Ctrl-C is for us alone.
        let mut child =
            command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        let handle = job.add(&child).and_then(|()| child.as_handle().try_clone_to_owned());
        let handle = handle.inspect_err(|_| drop(child.kill()))?;
        Ok(Process {
            job,
            handle,
            child: Mutex::new(child),
            last_ran: Mutex::new((Duration::ZERO, Instant::now())),
        })
    }

    pub fn forget(&self, _ended: &Process) {}

    pub fn kill_daemons(&self) {}

    pub fn kill_descendants(&self) {}
}

pub struct Process {
    pub(super) job: Job,
    pub(super) handle: OwnedHandle,
    child: Mutex<Child>,
    /// Its processor time, and when that last changed.
    last_ran: Mutex<(Duration, Instant)>,
}

impl Process {
    pub fn resume(&self) {
        // SAFETY: the handle is open, and has the right to resume since we made the process.
        unsafe { NtResumeProcess(self.handle.as_raw_handle()) };
    }

    pub fn kill(&self) {
        self.job.kill();
    }

    pub(super) fn usage(&self) -> Option<Usage> {
        let members = self.job.members();
        let processor = members.iter().map(job::processor_time).sum();
        let memory = members.iter().map(|member| job::memory(member).WorkingSetSize).sum();
        let mut last_ran = self.last_ran.lock();
        if last_ran.0 != processor {
            *last_ran = (processor, Instant::now());
        }
        Some(Usage {
            busy: processor,
            processor,
            wants_processor: last_ran.1.elapsed() < LATELY,
            memory,
            in_unnamed_files: 0,
        })
    }

    /// Waits for it, then ends whatever it left running.
    pub fn wait(&self) -> io::Result<Finished> {
        let code = self.child.lock().wait()?.code();
        self.job.kill();
        let trouble = code
            .filter(|&code| code != 0)
            .map(|code| crash(code).map_or(Trouble::ExitCode(code), Trouble::Crash));
        let peak_memory = job::memory(&self.handle).PeakWorkingSetSize;
        Ok(Finished {
            trouble,
            status: ExitStatus { code, signal: None },
            peak_memory,
            spent: Duration::ZERO,
        })
    }
}

/// A process that crashes exits with the code of its exception.
fn crash(code: i32) -> Option<Crash> {
    match code {
        STATUS_ACCESS_VIOLATION => Some(Crash::BadAccess),
        STATUS_STACK_OVERFLOW => Some(Crash::StackOverflow),
        STATUS_INTEGER_DIVIDE_BY_ZERO => Some(Crash::Arithmetic),
        STATUS_ILLEGAL_INSTRUCTION => Some(Crash::IllegalInstruction),
        // Despite its name, this is how `abort` ends.
        STATUS_STACK_BUFFER_OVERRUN => Some(Crash::Abort),
        _ => (code as u32 >> 24 == 0xC0).then_some(Crash::Other),
    }
}
