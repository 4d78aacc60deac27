use queenside::count::{Plan, published};
use queenside::ledger::{BUILD, Writer};

use crate::{Folder, blocks};

#[test]
fn every_small_size_gives_its_count_and_again_from_the_record() {
    let folder = Folder::new();
    for n in 0..=12 {
        let total = published(n).map_or(1, |known| known.total).to_string();
        folder.run(&format!("count {n} --ledger {n}")).gives(0, &total);
        let recorded = folder.text(&n.to_string());
        folder.run(&format!("count {n} --ledger {n}")).gives(0, &total);
        folder.run(&format!("merge {n}")).gives(0, &total);
        assert_eq!(folder.text(&n.to_string()), recorded);
    }
    folder.run("count --ledger 12").gives(0, "14200");
    folder.run("count 12 --ledger 12 --unique").gives(0, "1787");
    assert_eq!(folder.run("count 12 --ledger 12 --json").json(0)["count"], "14200");
}

#[test]
fn a_new_ledger_needs_its_size() {
    let folder = Folder::new();
    folder.run("count --ledger typo").gives(2, "");
    folder.run("count 6 --ledger typo").gives(0, "4");
    folder.run("merge typo -o -").gives(2, "");
}

#[test]
fn records_name_their_kernel_and_build() {
    let folder = Folder::new();
    folder.run("count 10 --ledger a --kernel portable").gives(0, "724");
    let named = folder.text("a").matches(&format!(" portable {BUILD} ")).count();
    assert_eq!(named as u32, blocks(10));
}

#[test]
fn a_damaged_record_is_reported_and_redone() {
    let folder = Folder::new();
    folder.run("count 12 --ledger a").gives(0, "14200");
    let mut lines: Vec<_> = folder.text("a").lines().map(|line| format!("{line}\n")).collect();
    lines[2] = lines[2].replacen(' ', " 9", 1);
    folder.write("a", &lines.concat());
    folder.run("merge a").gives(3, "").says("a: line 3 is damaged").says("1 of");
    folder.run("count 12 --ledger a").gives(0, "14200").says("a: line 3 is damaged");
}

#[test]
fn other_files_are_refused_and_left_alone() {
    let folder = Folder::new();
    folder.run("count 10 --ledger ten").gives(0, "724");
    folder.write("thesis", "Chapter 1");
    folder.write("later", "queenside-ledger 2 n=11\n");
    let _writer = Writer::open(folder.path("busy"), &Plan::new(11).unwrap()).unwrap();
    for (name, reason) in [
        ("ten", "ten: the ledger is for n = 10, not n = 11"),
        ("thesis", "thesis: not a queenside ledger"),
        ("later", "later: the ledger is in format 2"),
        ("busy", "busy: another process is writing"),
    ] {
        let before = folder.text(name);
        folder.run(&format!("count 11 --ledger {name}")).gives(2, "").says(reason);
        assert_eq!(folder.text(name), before);
    }
    folder.run("count 11 --ledger .").gives(2, "").says("regular file");
    folder.run("count 11 --ledger nowhere/a").gives(2, "").says("nowhere/a: ");
}

#[test]
fn a_shard_prints_no_number() {
    let folder = Folder::new();
    folder.run("count 10 --ledger a --shard 0/1").gives(0, "").says("shard 0/1 is finished");
    folder.run("count 10 --ledger b --shard 4000000/4000001").gives(0, "");
    let report = folder.run("count 10 --ledger c --shard 1/2 --json").json(0);
    assert!(report["count"].is_null() && report["status"] == "shard-finished");
    for shard in ["2/2", "0/0", "1", "a/b", "1/2/3"] {
        folder.run(&format!("count 10 --ledger d --shard {shard}")).gives(2, "").says("I/K");
    }
    folder.run("count 10 --shard 0/2").gives(2, "").says("--ledger");
    assert!(!folder.path("d").exists());
}

#[test]
fn a_wrong_record_gives_no_count() {
    let folder = Folder::new();
    folder.run("count 10 --ledger a").gives(0, "724");
    folder.forge("a", "forged", 1);
    folder.run("count 10 --ledger forged").gives(1, "").says("published value is 724");
    assert_eq!(folder.run("count 10 --ledger forged --json").json(1)["status"], "wrong-total");
    folder.write("both", &(folder.text("a") + &folder.text("forged")));
    folder.run("count 10 --ledger both").gives(1, "").says("block 1 is");
}

#[test]
fn an_estimate_covers_what_is_left_and_writes_nothing() {
    let folder = Folder::new();
    let left = |args: &str| {
        let report = folder.run(&format!("count 13 --estimate --json {args}")).json(0);
        let blocks: u32 = report["blocks"].as_str().unwrap().parse().unwrap();
        assert_eq!(report["seconds"] == 0.0, blocks == 0, "{report}");
        blocks
    };
    let evens = blocks(13).div_ceil(2);
    assert_eq!((left("--ledger a"), left("--shard 0/2")), (blocks(13), evens));
    assert!(!folder.path("a").exists());
    folder.run("count 13 --ledger a --shard 0/2").gives(0, "");
    assert_eq!((left("--ledger a"), left("--ledger a --shard 0/2")), (blocks(13) - evens, 0));
    folder.run("count 12 --estimate --ledger a").gives(2, "").says("for n = 13");
}
