//! Where two searches part.

use crate::judge::Reply;
use crate::trace::{Act, Action, Entry, Fate, Trace};

/// Finds the first acts in which the right trace and the mistaken one differ.
///
/// Some mistakes change no act. One that only changes the reply is shown at the last act, and one
/// that only takes too long at the last lookup in the seen set.
pub fn find(traces: &[Trace; 2], mistaken_reply: Option<&Reply>) -> Option<[Entry; 2]> {
    let [mut right, mut mistaken] = traces.each_ref().map(|trace| trace.entries().peekable());
    let is_forbidden = |act: Act| act.fate() == Some(Fate::Forbidden);
    let mut last_alike = None;
    while let (Some(&one), Some(&other)) = (right.peek(), mistaken.peek()) {
        let is_same_choice = one.act.is_same_choice(&other.act);
        if one.act.is_like(&other.act) {
            let looks_at_seen = matches!(one.act.fate(), Some(Fate::Seen | Fate::Queued));
            if looks_at_seen || mistaken_reply != Some(&Reply::Fails) {
                last_alike = Some([one, other]);
            }
            right.next();
            mistaken.next();
        } else if !is_same_choice && is_forbidden(one.act) {
            // When the two try different directions, a forbidden step would show nothing, so it is
            // skipped.
            right.next();
        } else if !is_same_choice && is_forbidden(other.act) {
            mistaken.next();
        } else {
            return Some([one, other]);
        }
    }
    mistaken_reply.and(last_alike)
}

/// Where one search stops at its limit, the other is shown at the meeting that it finds in that
/// level, if it finds one. Its steps before that would only distract.
pub fn past_a_limit(traces: &[Trace; 2], parting: [Entry; 2]) -> [Entry; 2] {
    let is_at_limit = parting.iter().any(|entry| entry.act.action == Action::StopsAtLimit);
    [0, 1].map(|side| {
        let is_in_level = |last: &Entry| last.act.level == parting[side].act.level;
        let last = traces[side].entries().next_back().filter(is_in_level);
        last.filter(|_| is_at_limit).unwrap_or(parting[side])
    })
}
