//! Text that people read: the two languages, and escaping for what users wrote.

pub mod encoding;
pub mod locale;
pub mod printable;
