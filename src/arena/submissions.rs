//! Sorts a heap of files into one submission for each student. It takes loose files, a folder
//! for each student, and the flat names that Canvas gives its downloads.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::kernel::{Arg, Message, msg};

pub(crate) const MAX_MEGABYTES: u64 = 1;
/// An agent under one of these names is the main file of its folder.
const USUAL_NAMES: [&str; 4] = ["myai.py", "agent.py", "agent.js", "agent.mjs"];

#[derive(Deserialize, tsify::Tsify)]
pub(crate) struct Listed {
    /// With slashes.
    pub(crate) path: String,
    pub(crate) size: u64,
    /// Of a file of code. Empty for any other, or one that is too large.
    pub(crate) source: String,
}

#[derive(Debug, Serialize, tsify::Tsify)]
pub(crate) struct Submission {
    pub(crate) name: String,
    /// Each file's place in the list, and its path within the submission.
    pub(crate) files: Vec<(usize, String)>,
    /// The path of the file that defines the agent.
    pub(crate) main: String,
    /// Why it cannot be run.
    pub(crate) problem: Option<Message>,
}

pub(crate) fn is_code(path: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, extension)| {
        ["py", "js", "mjs"].iter().any(|known| known.eq_ignore_ascii_case(extension))
    })
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

fn is_litter(path: &str) -> bool {
    path.split('/').any(|part| {
        part.starts_with('.') || ["", "__MACOSX", "__pycache__", "node_modules"].contains(&part)
    })
}

fn defines_agent(source: &str) -> bool {
    let has = |start: &str| {
        source
            .lines()
            .any(|line| line.trim_start_matches(['\u{feff}', ' ', '\t']).starts_with(start))
    };
    has("class MyAI")
        || (has("export default") && words(source).any(|word| word == "act"))
        || (has("class Agent") && (has("def act") || has("def Process")))
}

fn imports(source: &str, path: &str) -> bool {
    let module = file_name(path).split('.').next().unwrap_or(path);
    let is_import = |line: &&str| {
        line.starts_with("import ")
            || (line.starts_with("from ") && line.contains(" import "))
            || ["from '", "from \""].iter().any(|end| line.contains(end))
    };
    source
        .lines()
        .map(|line| line.split('#').next().unwrap_or(line).trim_start())
        .filter(is_import)
        .any(|line| words(line).any(|word| word == module))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && !"_-".contains(c))
}

/// `student_123_4567_agent-1.py` is the second upload of `agent.py` by `student`.
fn canvas_parts(path: &str) -> Option<(String, String)> {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let parts: Vec<&str> = path.split('_').collect();
    let at = (1..parts.len().saturating_sub(2))
        .find(|&at| is_number(parts[at]) && is_number(parts[at + 1]))?;
    let (student, name) = (parts[..=at].join("_"), parts[at + 2..].join("_"));
    let renamed = name.rsplit_once('.').and_then(|(stem, extension)| {
        stem.rsplit_once('-')
            .filter(|(_, copy)| is_number(copy))
            .map(|(stem, _)| format!("{stem}.{extension}"))
    });
    Some((student, renamed.unwrap_or(name)))
}

type Files = Vec<(usize, String)>;

pub(crate) fn sort_out(listed: &[Listed]) -> Vec<Submission> {
    // On Windows these two could lead out of a folder.
    let mut files: Files = listed
        .iter()
        .map(|file| file.path.replace([':', '\\'], "_"))
        .enumerate()
        .filter(|(_, path)| !is_litter(path))
        .collect();
    let mut wrapper = String::new();
    while let Some(folder) = shared_folder(&files) {
        files.iter_mut().for_each(|(_, path)| *path = path[folder.len() + 1..].to_owned());
        // The folders that programmers put their code in say nothing of whose it is.
        if wrapper.is_empty() || !["src", "code", "agent"].contains(&&*folder.to_lowercase()) {
            wrapper = folder;
        }
    }
    let is_agent = |(index, _): &&(usize, String)| defines_agent(&listed[*index].source);
    let agents: Vec<&(usize, String)> = files.iter().filter(is_agent).collect();
    if let [(_, path)] = agents[..]
        && USUAL_NAMES.contains(&&*path.to_lowercase())
    {
        let name = if wrapper.is_empty() { path.clone() } else { wrapper };
        return vec![submission(name, files, None, listed)];
    }

    let (mut students, mut loose) = (BTreeMap::<String, Files>::new(), Files::new());
    // Names that only look like Canvas's would put several students into one.
    let owners: Vec<String> =
        agents.iter().filter_map(|(_, path)| Some(canvas_parts(path)?.0)).collect();
    let is_one_student = |(student, _): &(String, String)| {
        owners.iter().filter(|&owner| owner == student).count() < 2
    };
    for (index, path) in files.iter().cloned() {
        match path
            .split_once('/')
            .map(|(folder, rest)| (folder.to_owned(), rest.to_owned()))
            .or_else(|| canvas_parts(&path).filter(is_one_student))
        {
            Some((student, path)) => students.entry(student).or_default().push((index, path)),
            None if is_code(&path) => loose.push((index, path)),
            // It may be all that a student handed in, so it gets a row that says what is wrong.
            None => students.entry(path.clone()).or_default().push((index, path)),
        }
    }
    let is_helper = |file: &(usize, String)| {
        !is_agent(&file)
            && loose
                .iter()
                .any(|(other, _)| *other != file.0 && imports(&listed[*other].source, &file.1))
    };
    let (helpers, mains): (Files, Files) = loose.iter().cloned().partition(is_helper);
    let alone = mains.into_iter().map(|main| {
        let name = main.1.clone();
        submission(
            name.clone(),
            [main].into_iter().chain(helpers.clone()).collect(),
            Some(name),
            listed,
        )
    });
    let mut all: Vec<Submission> = students
        .into_iter()
        .map(|(name, files)| submission(name, files, None, listed))
        .chain(alone)
        .collect();
    all.sort_by_key(|submission| submission.name.to_lowercase());
    all
}

fn shared_folder(files: &Files) -> Option<String> {
    let (folder, _) = files.first()?.1.split_once('/')?;
    files
        .iter()
        .all(|(_, path)| path.split_once('/').is_some_and(|(other, _)| other == folder))
        .then(|| folder.to_owned())
}

fn submission(name: String, files: Files, main: Option<String>, listed: &[Listed]) -> Submission {
    let size =
        files.iter().fold(0_u64, |size, (index, _)| size.saturating_add(listed[*index].size));
    let main = match main {
        _ if size > MAX_MEGABYTES << 20 => Err(msg!("error-too-large", megabytes = MAX_MEGABYTES)),
        Some(main) => Ok(main),
        None => main_file(&files, listed),
    };
    Submission { name, files, problem: main.clone().err(), main: main.unwrap_or_default() }
}

/// Each test narrows the choice, unless no file passes it.
fn main_file(files: &Files, listed: &[Listed]) -> Result<String, Message> {
    let mut choice: Vec<&(usize, String)> =
        files.iter().filter(|(_, path)| is_code(path)).collect();
    type Test<'a> = &'a dyn Fn(usize, &str) -> bool;
    let tests: [Test; 3] = [
        &|index, _| defines_agent(&listed[index].source),
        &|_, path| USUAL_NAMES.contains(&&*file_name(path).to_lowercase()),
        &|index, path| {
            !files.iter().any(|(other, _)| *other != index && imports(&listed[*other].source, path))
        },
    ];
    for test in tests {
        if choice.iter().any(|(index, path)| test(*index, path)) {
            choice.retain(|(index, path)| test(*index, path));
        }
    }
    match choice[..] {
        [] => Err(msg!("agent-no-code")),
        [(_, path)] => Ok(path.clone()),
        _ => Err(msg!(
            "agent-ambiguous",
            files = Arg::list(choice.iter().take(5).map(|(_, path)| Arg::excerpt(path)))
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const AGENT: &str = "import util\nclass Agent:\n  def act(self, seen): pass";

    /// Each submission as `name: main, how many files`. A path with a star holds an agent.
    fn sorted(paths: &str) -> Vec<String> {
        let listed = |path: &str| Listed {
            path: path.replace('*', ""),
            size: if path.contains("huge") { 2 << 20 } else { 9 },
            source: if path.contains('*') { AGENT.into() } else { String::new() },
        };
        let describe = |found: Submission| {
            format!(
                "{}: {}, {}",
                found.name,
                found.problem.map_or(found.main, |problem| problem.key.into()),
                found.files.len()
            )
        };
        sort_out(&paths.split(' ').map(listed).collect::<Vec<_>>())
            .into_iter()
            .map(describe)
            .collect()
    }

    #[test]
    fn each_student_gets_one_submission_in_any_layout() {
        assert_eq!(
            sorted("hw/*a.py hw/*张三.py hw/util.py hw/broken.py hw/notes.pdf __MACOSX/hw/._a.py"),
            [
                "a.py: a.py, 2",
                "broken.py: broken.py, 2",
                "notes.pdf: agent-no-code, 1",
                "张三.py: 张三.py, 2"
            ]
        );
        assert_eq!(
            sorted("a/src/*MyAI.py a/src/Agent.py b/*x.py b/util.py c/report.pdf"),
            ["a: src/MyAI.py, 2", "b: x.py, 2", "c: agent-no-code, 1"]
        );
        assert_eq!(
            sorted("li_12_900_*agent-1.py li_12_901_util.py wu_LATE_13_902_*my_ai.py"),
            ["li_12: agent.py, 2", "wu_LATE_13: my_ai.py, 1"]
        );
        assert_eq!(sorted("ann/*MyAI.py ann/World.py ann/lib/x.py"), ["ann: MyAI.py, 3"]);
    }

    #[test]
    fn no_student_is_lost_or_merged() {
        assert_eq!(sorted("ann_10:30/*x.py bob/*x.py"), ["ann_10_30: x.py, 1", "bob: x.py, 1"]);
        assert_eq!(sorted("*hw_1_2023_li.py *hw_1_2024_wu.py").len(), 2);
        assert_eq!(sorted("ann/src/*agent.py"), ["ann: agent.py, 1"]);
        assert!(!imports("# ideas from the search chapter\nimport os  # not search", "search.py"));
        assert!(
            imports("} from './lib/search.js';", "search.js")
                && !defines_agent("export default () => 1")
        );
    }

    #[test]
    fn what_cannot_be_run_is_named() {
        assert_eq!(
            sorted("a/*one.py a/*two.py b/*agent.py b/huge.bin ../*out.py"),
            ["a: agent-ambiguous, 2", "b: error-too-large, 2"]
        );
    }
}
