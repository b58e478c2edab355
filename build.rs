//! Lists the harness's files, which the command line carries within it.

use std::path::Path;
use std::{env, fs, io};

const HARNESS: &str = "python/agent_arcade/_harness";

fn main() -> io::Result<()> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(std::path::absolute(HARNESS)?)? {
        let entry = entry?;
        let path = entry.path();
        if path.extension().is_some_and(|extension| extension == "py" || extension == "mjs") {
            // Not the folder, in which Python leaves its caches. A new file comes with a change to
            // the one that imports it.
            println!("cargo::rerun-if-changed={}", path.display());
            entries.push(format!("({:?}, include_str!({path:?}))", entry.file_name()));
        }
    }
    entries.sort();
    let out = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&out).join("harness.rs"), format!("&[{}]", entries.join(", ")))
}
