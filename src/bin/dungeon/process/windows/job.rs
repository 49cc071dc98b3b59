//! A Job Object: a process and all that it starts. They die when the job's handle is closed, and so
//! also when we do.

use std::io;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Win32::Foundation::{FILETIME, HANDLE};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_ACTIVE_PROCESS,
    JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION, JOB_OBJECT_LIMIT_JOB_MEMORY,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_UI_RESTRICTIONS,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicProcessIdList,
    JobObjectBasicUIRestrictions, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    GetProcessTimes, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION, PROCESS_SYNCHRONIZE,
    PROCESS_VM_READ, WaitForSingleObject,
};

/// More members than this are killed like the rest, but not measured.
const MOST_MEMBERS: usize = 256;
/// How many milliseconds a killed process gets to release its files.
const DYING_TIME: u32 = 2000;
/// `JOB_OBJECT_UILIMIT_ALL`.
const ALL_OF_THE_DESKTOP: u32 = 0xFF;

pub struct Job {
    handle: OwnedHandle,
    limits: JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for the list.
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_MEMBERS],
}

pub fn checked(succeeded: i32) -> io::Result<()> {
    if succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// # Safety
/// The handle is null, or open and owned by nobody else.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    // SAFETY: that is what the caller has promised.
    unsafe { HandleOrNull::from_raw_handle(handle) }
        .try_into()
        .map_err(|_| io::Error::last_os_error())
}

impl Job {
    /// Its members may together commit `most_memory`.
    pub fn new(most_memory: Option<usize>) -> io::Result<Self> {
        // SAFETY: null stands for no name and default security, and the result is a new handle.
        let handle = unsafe { owned(CreateJobObjectW(null(), null())) }?;
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        let flags = &mut limits.BasicLimitInformation.LimitFlags;
        *flags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        if let Some(bytes) = most_memory {
            *flags |= JOB_OBJECT_LIMIT_JOB_MEMORY;
            limits.JobMemoryLimit = bytes;
        }
        let job = Self { handle, limits };
        job.set(JobObjectExtendedLimitInformation, &limits)?;
        Ok(job)
    }

    /// Limits how many members it has at once, and keeps them from the desktop and the clipboard.
    pub fn restrict(&self, most_members: u32) -> io::Result<()> {
        let mut limits = self.limits;
        limits.BasicLimitInformation.LimitFlags |= JOB_OBJECT_LIMIT_ACTIVE_PROCESS;
        limits.BasicLimitInformation.ActiveProcessLimit = most_members;
        self.set(JobObjectExtendedLimitInformation, &limits)?;
        // A job inside another may be refused this, and low integrity already forbids most of it.
        let desktop = JOBOBJECT_BASIC_UI_RESTRICTIONS { UIRestrictionsClass: ALL_OF_THE_DESKTOP };
        let _ = self.set(JobObjectBasicUIRestrictions, &desktop);
        Ok(())
    }

    fn set<T>(&self, class: JOBOBJECTINFOCLASS, value: &T) -> io::Result<()> {
        let (job, size) = (self.handle.as_raw_handle(), size_of::<T>() as u32);
        // SAFETY: the system reads no more than `size` bytes, and refuses a size that is not the
        // class's own.
        checked(unsafe { SetInformationJobObject(job, class, (&raw const *value).cast(), size) })
    }

    pub fn add(&self, process: &impl AsRawHandle) -> io::Result<()> {
        // SAFETY: both handles are open while they are borrowed.
        checked(unsafe {
            AssignProcessToJobObject(self.handle.as_raw_handle(), process.as_raw_handle())
        })
    }

    /// Returns once they are dead, since an open file could not be removed.
    pub fn kill(&self) {
        let members = self.members();
        // SAFETY: the handle is open while it is borrowed.
        unsafe { TerminateJobObject(self.handle.as_raw_handle(), 1) };
        for member in members {
            // SAFETY: likewise.
            unsafe { WaitForSingleObject(member.as_raw_handle(), DYING_TIME) };
        }
    }

    pub fn members(&self) -> Vec<OwnedHandle> {
        let mut members = Members { assigned: 0, listed: 0, ids: [0; MOST_MEMBERS] };
        let (job, class, size) =
            (self.handle.as_raw_handle(), JobObjectBasicProcessIdList, size_of::<Members>() as u32);
        // SAFETY: the pointer is to a live local of that size, laid out as this class requires.
        unsafe {
            QueryInformationJobObject(job, class, (&raw mut members).cast(), size, null_mut())
        };
        let rights = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ | PROCESS_SYNCHRONIZE;
        // SAFETY: `OpenProcess` takes any number, and gives null or a new handle.
        let open = |&id: &usize| unsafe { owned(OpenProcess(rights, 0, id as u32)) }.ok();
        members.ids.iter().take(members.listed as usize).filter_map(open).collect()
    }
}

/// Returns zero if it cannot be measured.
pub fn processor_time(process: &impl AsRawHandle) -> Duration {
    let [mut created, mut exited, mut kernel, mut user] = [FILETIME::default(); 4];
    // SAFETY: the handle is open while it is borrowed, and the pointers are to live locals.
    unsafe {
        GetProcessTimes(
            process.as_raw_handle(),
            &raw mut created,
            &raw mut exited,
            &raw mut kernel,
            &raw mut user,
        )
    };
    let ticks =
        |time: FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
    Duration::from_nanos(100 * (ticks(kernel) + ticks(user)))
}

/// Returns zeros if it cannot be measured.
pub fn memory(process: &impl AsRawHandle) -> PROCESS_MEMORY_COUNTERS {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    // SAFETY: the handle is open while it is borrowed, and the pointer is to a live local of that
    // size.
    unsafe {
        K32GetProcessMemoryInfo(
            process.as_raw_handle(),
            &raw mut counters,
            size_of_val(&counters) as u32,
        )
    };
    counters
}
