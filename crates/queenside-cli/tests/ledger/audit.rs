use crate::{Folder, blocks};

fn with_ledgers() -> Folder {
    let folder = Folder::new();
    folder.run("count 12 --ledger sound").gives(0, "14200");
    folder.forge("sound", "forged", 2);
    folder
}

#[test]
fn an_audit_says_its_cost_first_and_its_worth_last() {
    let folder = with_ledgers();
    let ran = folder.run("audit sound --sample 2");
    assert!(ran.err.starts_with(&format!("Recomputing 2 of {} records", blocks(12))));
    ran.gives(0, "2 blocks recomputed: the records agree.").says("proves nothing certain");
    folder.run("audit sound --sample 99999999").says("every recorded sum");
    let estimate = folder.run("audit forged --all --estimate");
    assert!(estimate.code == Some(0) && estimate.out.contains("should take"));
}

#[test]
fn a_full_audit_names_the_wrong_record() {
    let folder = with_ledgers();
    let ran = folder.run("audit forged --all");
    assert_eq!(ran.code, Some(1));
    assert!(ran.out.starts_with("Block 2 is") && ran.out.contains("in forged, line 4"), "{ran:?}");
    let report = folder.run("audit forged --all --json").json(1);
    assert_eq!(report["status"], "wrong-record");
    assert_eq!(report["checked"], blocks(12).to_string());
    assert_eq!(report["wrong"][0]["block"], 2);
}

#[test]
fn a_sample_that_misses_the_wrong_record_does_not_excuse_the_total() {
    let ran = with_ledgers().run("audit forged --block 0");
    assert_eq!(ran.says("a record outside this sample is wrong").code, Some(1));
}

#[test]
fn an_audit_of_one_block_settles_a_conflict() {
    let folder = with_ledgers();
    folder.run("audit sound forged").gives(1, "").says("--block 2");
    for files in ["sound forged", "forged sound"] {
        let wrong = &folder.run(&format!("audit {files} --block 2 --json")).json(1)["wrong"];
        assert!(wrong[0]["path"] == "forged" && wrong[1].is_null(), "{wrong}");
    }
}

#[test]
fn no_records_are_no_agreement() {
    let folder = with_ledgers();
    folder.write("header", folder.text("sound").lines().next().unwrap());
    folder.run("audit header").gives(3, "");
    assert_eq!(folder.run("audit header --json").json(3)["status"], "incomplete");
    folder.run("audit sound --sample 0").gives(2, "");
    folder.run("audit sound --block 999999").gives(2, "").says("block 999999 has no record");
}
