//! What is known of a file even if it is not read.

use std::cmp::Ordering;
use std::fs::Metadata;
use std::time::UNIX_EPOCH;

#[derive(Clone, Copy, Default)]
pub struct Stamp {
    pub size: u64,
    /// When it was last saved, in seconds since 1970.
    saved: Option<u64>,
    /// A zip holds the time on its maker's clock, in a zone that we do not know.
    is_local_time: bool,
}

const MINUTE: u64 = 60;
const DAY: u64 = 24 * 60 * MINUTE;

impl Stamp {
    /// Tools that keep no time write 1970 or 1980.
    pub fn new(size: u64, saved: u64) -> Self {
        const YEAR_1990: u64 = 7305 * DAY;
        Self { size, saved: (saved > YEAR_1990).then_some(saved), is_local_time: false }
    }

    pub(super) fn on_disk(about: &Metadata) -> Self {
        let saved = about.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Self::new(about.len(), saved.unwrap_or_default().as_secs())
    }

    pub(super) fn in_zip(size: u64, time: zip::DateTime) -> Self {
        // A year that starts in March has its leap day last.
        let months = (u64::from(time.year()) * 12 + u64::from(time.month())).saturating_sub(3);
        let (year, month) = (months / 12, months % 12);
        let days = 365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5;
        const FIRST_OF_1970: u64 = 719_469;
        let days = (days + u64::from(time.day())).saturating_sub(FIRST_OF_1970);
        let minutes = u64::from(time.hour()) * 60 + u64::from(time.minute());
        let saved = days * DAY + minutes * MINUTE + u64::from(time.second());
        Self { is_local_time: true, ..Self::new(size, saved) }
    }

    /// Files that are copied or unpacked together get nearly the same time, so those count as equal.
    pub fn compare_times(self, other: Self) -> Ordering {
        let margin = if self.is_local_time == other.is_local_time { MINUTE } else { DAY };
        match self.saved.zip(other.saved) {
            Some((own, other)) if own.abs_diff(other) >= margin => own.cmp(&other),
            _ => Ordering::Equal,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zips_time_counts_from_1970_and_is_compared_with_a_day_to_spare() {
        let zipped =
            Stamp::in_zip(0, zip::DateTime::from_date_and_time(2024, 2, 29, 8, 0, 0).unwrap());
        assert_eq!(zipped.saved, Some(1_709_193_600));
        let on_disk = |hours: u64| Stamp::new(0, 1_709_193_600 - hours * 60 * MINUTE);
        assert!(
            zipped.compare_times(on_disk(8)).is_eq() && zipped.compare_times(on_disk(30)).is_gt()
        );
        assert!(on_disk(0).compare_times(on_disk(1)).is_gt());
    }
}
