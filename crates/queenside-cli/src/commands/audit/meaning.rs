//! What an audit will cost, and what it proves when the records agree.

use std::collections::BTreeSet;

use queenside::ledger::{Audit, Ledger};

use crate::words::{counted, span};

pub(super) fn cost(ledger: &Ledger, audit: &Audit) -> String {
    let (sample, threads) = (audit.records().len(), audit.threads_used() as u64);
    let time = match audit.time() {
        time if time.as_secs() == 0 => "under a second".to_owned(),
        time => format!("about {}", span(time)),
    };
    let (records, on) = (counted(ledger.recorded(), "record"), counted(threads, "thread"));
    let mut text =
        format!("Recomputing {sample} of {records} by the plain method should take {time} on {on}");
    if threads > 1 && audit.time().as_secs() > 0 {
        text += &format!(" ({} on one)", span(audit.core_time()));
    }
    text + "."
}

/// `random` tells a sample from blocks that the user named, which say nothing of the others.
pub(super) fn of_agreement(ledger: &Ledger, audit: &Audit, random: bool) -> String {
    let (records, sample) = (ledger.recorded(), audit.records().len() as u32);
    let mut lines = Vec::new();
    if sample == records {
        lines.push("This proves that two independent methods give every recorded sum.".to_owned());
    } else {
        let others = counted(records - sample, "record");
        lines.push(format!("This proves nothing certain of the other {others}."));
    }
    if sample < records && random {
        let wrong = audit.detectable();
        let missed = percent(records - sample, records);
        lines.push(format!(
            "A fault that spoils {} ({}) or more shows in 95% of such samples.",
            counted(wrong, "record"),
            percent(wrong, records),
        ));
        lines.push(format!(
            "One wrong record, enough to spoil the total, escapes {missed} of them."
        ));
    }

    let sampled: BTreeSet<_> = audit.records().iter().map(|record| record.origin).collect();
    let origins: BTreeSet<_> = ledger.records().map(|record| record.origin).collect();
    let unsampled: Vec<_> = origins.difference(&sampled).map(ToString::to_string).collect();
    if !unsampled.is_empty() {
        lines.push(format!("No record was checked from: {}.", unsampled.join(", ")));
    }
    if let missing @ 1.. = ledger.plan().blocks() - records {
        lines.push(format!("The count is unfinished: it lacks {}.", counted(missing, "block")));
    }
    lines.push("Both methods follow one plan, so an audit cannot show a fault in the plan.".into());
    lines.join("\n")
}

/// Never rounded to 0% or 100% unless it is that.
fn percent(part: u32, whole: u32) -> String {
    match 100.0 * f64::from(part) / f64::from(whole) {
        percent if percent > 99.9 && part < whole => "over 99.9%".to_owned(),
        percent if percent < 0.1 => "under 0.1%".to_owned(),
        percent => format!("{percent:.1}%"),
    }
}
