use super::*;

fn one_file(path: &str, bytes: &[u8]) -> Vec<File> {
    let mut upload = Upload::default();
    upload.add(path, bytes.len() as u64, Cursor::new(bytes)).unwrap();
    upload.into_files(&[]).unwrap()
}

#[test]
fn one_students_logs_cost_only_that_students_data() {
    let log = vec![0; 4 << 20];
    let weights = vec![0; 5 << 20];
    for (logs, other) in
        [("hw/bo/run#/log.txt", "hw/ann/w.bin"), ("bo_1_#_log.txt", "ann_2_3_w.bin")]
    {
        let mut upload = Upload::default();
        upload.add(other, weights.len() as u64, Cursor::new(&weights)).unwrap();
        for number in 0..130 {
            let path = logs.replace('#', &number.to_string());
            upload.add(&path, log.len() as u64, Cursor::new(&log)).unwrap();
        }
        assert!(upload.files[0].bytes().is_some());
        assert!(upload.files.iter().any(|file| matches!(file.content, Content::Dropped(_))));
    }
}

#[test]
fn names_in_a_code_page_stay_apart() {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for name in ["Kim Andr1/a.py", "Kim Andr2/a.py"] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
    }
    let mut bytes = zip.finish().unwrap().into_inner();
    for at in 4..bytes.len() {
        if bytes[..at].ends_with(b"Andr") {
            bytes[at] = if bytes[at] == b'1' { 0x82 } else { 0x8a };
        }
    }
    let paths: Vec<String> = one_file("c.zip", &bytes).into_iter().map(|file| file.path).collect();
    assert_eq!(paths[1..], ["c.zip/Kim André/a.py", "c.zip/Kim Andrè/a.py"]);
}

#[test]
fn a_notebook_loses_its_magics_and_nothing_else() {
    let source = "if 1:\n  !pip install x\n%time f()\nx = (5\n% 2\n!= 0)";
    let cells = serde_json::json!({ "cells": [{ "cell_type": "code", "source": source }] });
    assert_eq!(
        one_file("a.ipynb", cells.to_string().as_bytes())[0].text(),
        "if 1:\n  pass  # !pip install x\npass  # %time f()\nx = (5\n% 2\n!= 0)"
    );
}
