//! Holds the source to the map and the layers of ARCHITECTURE.md.

use std::fs;
use std::path::Path;

const ARCHITECTURE: &str = include_str!("../ARCHITECTURE.md");

/// The names of a folder's folders.
fn folders(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let folders = entries.filter(|entry| entry.path().is_dir());
    folders.map(|entry| entry.file_name().into_string().unwrap()).collect()
}

/// The path and the text of each source file under a folder, without its tests.
fn sources(folder: &str) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let path = format!("{folder}/{name}");
        if name.contains("test") {
        } else if Path::new(&path).is_dir() {
            found.extend(sources(&path));
        } else if name.ends_with(".rs") || name.ends_with(".ts") {
            let text = fs::read_to_string(&path).unwrap().replace('\r', "");
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
            found.push((path, lines.collect::<Vec<_>>().join("\n")));
        }
    }
    found
}

/// The word after each occurrence of a path's start. A list in braces would hide its words.
fn words_after<'a>(text: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).flat_map(|rest| {
        let words = rest.strip_prefix('{').map_or(rest, |list| list.split(';').next().unwrap());
        let words = words.split(|c: char| !c.is_alphanumeric() && c != '_');
        words.take(if rest.starts_with('{') { usize::MAX } else { 1 })
    })
}

#[test]
fn the_map_names_every_folder_and_no_other() {
    let map = ARCHITECTURE.split("```").nth(1).unwrap();
    let named: Vec<&str> = map.lines().filter_map(|line| line.split_whitespace().next()).collect();
    assert!(named.iter().all(|folder| Path::new(folder).is_dir()), "{named:?}");
    for top in ["src", "www"] {
        for name in folders(top).into_iter().filter(|name| name != "generated") {
            assert!(named.contains(&&*format!("{top}/{name}/")), "{top}/{name}");
        }
    }
}

#[test]
fn each_layer_imports_only_from_those_under_it() {
    let block = ARCHITECTURE.split("```layers").nth(1).unwrap().split("```").next().unwrap();
    let layers: Vec<Vec<&str>> =
        block.trim().lines().map(|line| line.split(", ").collect()).collect();
    let depth = |name: &str| layers.iter().position(|layer| layer.contains(&name));
    let mut imports = 0;
    for module in folders("src") {
        let own = depth(&module).unwrap_or_else(|| panic!("{module} is in no layer"));
        for (path, text) in sources(&format!("src/{module}")) {
            for other in words_after(&text, "crate::").filter(|&other| other != module) {
                assert!(depth(other).is_none_or(|depth| depth > own), "{path} imports {other}");
                imports += 1;
            }
        }
    }
    assert!(imports > 100);
}

#[test]
fn no_game_imports_another_or_the_catalog() {
    for game in folders("src/games") {
        let mut others = folders("src/games");
        others.retain(|other| *other != game && other != "two_player");
        others.push("catalog".to_owned());
        for (path, text) in sources(&format!("src/games/{game}")) {
            let found =
                words_after(&text, "games::").find(|word| others.iter().any(|other| other == word));
            assert_eq!(found, None, "{path}");
        }
    }
}

#[test]
fn only_the_hosts_open_files_or_start_processes() {
    let hosts = ["src/cli/", "src/python/", "src/bin/", "src/arena/native/"];
    for (path, text) in sources("src") {
        let found =
            words_after(&text, "std::").find(|word| ["fs", "process", "net"].contains(word));
        assert!(found.is_none() || hosts.iter().any(|host| path.starts_with(host)), "{path}");
    }
}

#[test]
fn the_shell_imports_one_way() {
    for (folder, forbidden) in [
        ("www/lib", &["/element/", "/apps/"][..]),
        ("www/element", &["/apps/"]),
        ("www/element/core", &["/ui/", "/panels/", "/dialogs/"]),
    ] {
        for (path, text) in sources(folder) {
            assert!(!forbidden.iter().any(|other| text.contains(other)), "{path}");
        }
    }
}
