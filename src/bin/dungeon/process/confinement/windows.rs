//! Confinement on Windows, by integrity levels.
//!
//! A process of low integrity can write only to what is labelled low, and can neither change nor
//! send input to a process of the usual level. Any user may lower their own child, and label their
//! own folder.

use std::io;
use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::path::Path;
use std::ptr::{null, null_mut};

use windows_sys::Win32::Foundation::ERROR_SUCCESS;
use windows_sys::Win32::Security::Authorization::{SE_FILE_OBJECT, SetNamedSecurityInfoW};
use windows_sys::Win32::Security::{
    ACL, ACL_REVISION, AddMandatoryAce, CONTAINER_INHERIT_ACE, InitializeAcl,
    LABEL_SECURITY_INFORMATION, OBJECT_INHERIT_ACE, SECURITY_MANDATORY_LABEL_AUTHORITY, SID,
    SID_AND_ATTRIBUTES, SetTokenInformation, TOKEN_ADJUST_DEFAULT, TOKEN_MANDATORY_LABEL,
    TOKEN_QUERY, TokenIntegrityLevel,
};
use windows_sys::Win32::System::Threading::OpenProcessToken;

use super::{Author, Gap, Grants, MOST_STARTS, Purpose};
use crate::process::Launch;
use crate::process::os::{Process, checked};

/// `S-1-16-4096`, the low level.
const LOW: SID = SID {
    Revision: 1,
    SubAuthorityCount: 1,
    IdentifierAuthority: SECURITY_MANDATORY_LABEL_AUTHORITY,
    SubAuthority: [0x1000],
};
const SE_GROUP_INTEGRITY: u32 = 0x20;
const SYSTEM_MANDATORY_LABEL_NO_WRITE_UP: u32 = 1;

pub struct Confinement;

impl Confinement {
    pub fn new(_: &Author) -> Option<Self> {
        Some(Self)
    }

    pub fn gaps(&self) -> Vec<Gap> {
        vec![Gap::ReadsFiles, Gap::UsesTheNetwork]
    }

    /// A compiler writes only where we tell it to. If its folder were labelled low, any run could
    /// replace another student's program.
    pub fn applies_to(&self, purpose: Purpose) -> bool {
        purpose == Purpose::Run
    }

    pub fn wrapped(&self, launch: Launch, _: &Grants) -> Launch {
        launch
    }

    /// The process has not begun to run. If it cannot be lowered, it dies with its job.
    pub fn start(
        &self,
        grants: &Grants,
        spawn: impl FnOnce() -> io::Result<Process>,
    ) -> io::Result<Process> {
        label_low(grants.folder)?;
        let process = spawn()?;
        lower(&process.handle)?;
        process.job.restrict(MOST_STARTS as u32)?;
        Ok(process)
    }
}

/// The label also goes to what is in the folder, and to what is made there later.
fn label_low(folder: &Path) -> io::Result<()> {
    let name: Vec<u16> = folder.as_os_str().encode_wide().chain([0]).collect();
    // This is room for the list's header and one entry, with the alignment that they need.
    let (mut room, mut level) = ([0u32; 16], LOW);
    let (size, list) = (size_of_val(&room) as u32, room.as_mut_ptr().cast::<ACL>());
    let inherited = OBJECT_INHERIT_ACE | CONTAINER_INHERIT_ACE;
    let (policy, level) = (SYSTEM_MANDATORY_LABEL_NO_WRITE_UP, (&raw mut level).cast());
    let (kind, what, nobody) = (SE_FILE_OBJECT, LABEL_SECURITY_INFORMATION, null_mut());
    // SAFETY: the list has the size that is passed, the name ends in a zero, and all pointers are
    // to live locals.
    let error = unsafe {
        checked(InitializeAcl(list, size, ACL_REVISION))?;
        checked(AddMandatoryAce(list, ACL_REVISION, inherited, policy, level))?;
        SetNamedSecurityInfoW(name.as_ptr(), kind, what, nobody, nobody, null(), list)
    };
    if error == ERROR_SUCCESS { Ok(()) } else { Err(io::Error::from_raw_os_error(error as i32)) }
}

/// A child has a copy of our token, so this leaves our own level as it is.
fn lower(process: &OwnedHandle) -> io::Result<()> {
    let (mut token, rights) = (null_mut(), TOKEN_ADJUST_DEFAULT | TOKEN_QUERY);
    // SAFETY: the process's handle is open while it is borrowed. On success the token is a new
    // handle, which nobody else owns.
    let token = unsafe {
        checked(OpenProcessToken(process.as_raw_handle(), rights, &raw mut token))?;
        OwnedHandle::from_raw_handle(token)
    };
    let mut level = LOW;
    let label = TOKEN_MANDATORY_LABEL {
        Label: SID_AND_ATTRIBUTES { Sid: (&raw mut level).cast(), Attributes: SE_GROUP_INTEGRITY },
    };
    let (class, size) = (TokenIntegrityLevel, size_of_val(&label) as u32);
    // SAFETY: the pointer is to a live local of the type and size that this class takes.
    checked(unsafe {
        SetTokenInformation(token.as_raw_handle(), class, (&raw const label).cast(), size)
    })
}
