//! What a file of code seems to be, from its text and its name. Nothing is run to find out.

use std::collections::BTreeSet;

use crate::arena::host::{extension, is_script};

const STANDARD_MODULES: &str = include_str!("standard_modules.txt");
const USUAL_NAMES: [&str; 6] =
    ["myai.py", "agent.py", "pyagent.py", "agent.js", "agent.mjs", "agent.ipynb"];
const OTHER_LANGUAGES: &str =
    "c cc cpp cxx java cs go rs kt scala swift ts rb hs ml lisp pl jl m r";
const BACKUP_WORDS: &str = "old older backup backups bak copy orig original prev previous earlier archive tmp temp 副本 备份 旧";
/// Of an agent that is there to be compared with, or of a script that tries one out.
const SPARE_WORDS: &str = "random randomai example sample starter template test tests dummy baseline manual manualai keyboard human";

#[derive(Clone, Default)]
pub(crate) struct Source {
    /// It has an agent, or a function that the assignment asks for.
    pub(crate) defines: bool,
    /// It does, or would but for a slip.
    pub(crate) resembles: bool,
    /// It has an agent, or would but for a slip.
    pub(crate) has_agent: bool,
    /// Those that it has of the functions that the assignment asks for.
    pub(crate) functions: Vec<String>,
    /// The names of the modules, packages and scripts that it imports.
    pub(crate) imports: BTreeSet<String>,
    /// It is no code, but a file of answers to a practice set.
    pub(crate) is_answers: bool,
}

pub(crate) fn is_code(path: &str) -> bool {
    is_script(path) || extension(path) == "ipynb"
}

pub(crate) fn is_other_language(path: &str) -> bool {
    OTHER_LANGUAGES.split_whitespace().any(|known| known == extension(path))
}

/// A file's name without its folder and extension.
pub(crate) fn stem(path: &str) -> &str {
    let name = path.rsplit('/').next().unwrap_or(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

pub(crate) fn is_standard_module(name: &str) -> bool {
    STANDARD_MODULES.split_whitespace().any(|module| module == name)
}

pub(crate) fn has_usual_name(name: &str) -> bool {
    USUAL_NAMES.contains(&&*name.to_lowercase())
}

pub(crate) fn has_word(text: &str, words: &str) -> bool {
    let text = text.to_lowercase();
    let mut own = text.split(|character: char| !character.is_alphabetic());
    own.any(|word| words.split_whitespace().any(|listed| listed == word))
}

pub(crate) fn is_backup(path: &str) -> bool {
    has_word(path, BACKUP_WORDS) || (stem(path).ends_with(')') && original_name(path).is_some())
}

pub(crate) fn is_spare(path: &str) -> bool {
    has_word(path, SPARE_WORDS) || stem(path).to_lowercase().starts_with("random")
}

/// `agent (2).py`, `agent-2.py` and `agent-<UUID>.py` are copies of `agent.py`. Gives that, and the copy's number.
pub(crate) fn original_name(path: &str) -> Option<(String, u32)> {
    const UUID_LENGTH: usize = 36;
    let (stem, extension) = path.rsplit_once('.')?;
    let is_uuid = |text: &str| {
        text.len() == UUID_LENGTH && text.split('-').map(str::len).eq([8, 4, 4, 4, 12])
    };
    let (before, number) = match stem.split_at_checked(stem.len().saturating_sub(UUID_LENGTH)) {
        Some((before, uuid)) if is_uuid(uuid) => (before.strip_suffix('-')?, "0"),
        _ => stem.strip_suffix(')').map_or(stem.rsplit_once('-'), |open| open.rsplit_once('('))?,
    };
    let (original, number) = (format!("{}.{extension}", before.trim_end()), number.parse().ok()?);
    Some((original_name(&original).map_or(original, |(earlier, _)| earlier), number))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphanumeric() && character != '_')
        .filter(|word| !word.is_empty())
}

impl Source {
    pub(crate) fn read(text: &str, functions: &[String]) -> Self {
        let lines: Vec<&str> = text.split(['\n', '\r']).map(str::trim_start).collect();
        // Each line's first two words, as in `class Agent` or `def act`.
        let heads: Vec<(&str, &str)> = lines
            .iter()
            .filter(|line| !line.starts_with(['#', '/', '*']))
            .filter_map(|line| {
                let mut words = words(line).skip_while(|word| ["export", "async"].contains(word));
                Some((words.next()?, words.next()?))
            })
            .collect();
        let has = |keyword: &str, name: &str| heads.contains(&(keyword, name));
        let plain = |name: &str| name.replace('_', "").to_lowercase();
        let has_function = |function: &&String| {
            heads.iter().any(|(keyword, name)| {
                ["def", "function", "const"].contains(keyword) && plain(function) == plain(name)
            })
        };
        let functions: Vec<String> = functions.iter().filter(has_function).cloned().collect();
        let is_exported = lines
            .iter()
            .any(|line| line.starts_with("export default") || line.contains(" as default"));
        let (has_act, moves) =
            (words(text).any(|word| word == "act"), has("def", "act") || has("def", "Process"));
        let is_agent = has("class", "MyAI")
            || has("def", "PyAgent_Process")
            || (is_exported && has_act)
            || (has("class", "Agent") && moves);
        // UC Irvine's own Agent.py, from which MyAI inherits.
        let is_simulators =
            has("class", "Agent") && text.contains("TURN_LEFT") && text.contains("Enum");
        // In any order, so that `Agnet` is one too.
        let letters =
            |name: &str| (name.len(), name.to_lowercase().chars().collect::<BTreeSet<_>>());
        let has_class = heads.iter().any(|(keyword, name)| {
            keyword.to_lowercase().starts_with("cl")
                && ["agent", "myai"].map(letters).contains(&letters(name))
        });
        let has_method = moves
            || has("def", "getAction")
            || (has_act && words(text).any(|word| word == "class"));
        let has_agent = is_agent || (!is_simulators && (has_class || has_method));
        Self {
            is_answers: false,
            defines: is_agent || !functions.is_empty(),
            resembles: has_agent || !functions.is_empty(),
            has_agent,
            functions,
            imports: lines.iter().flat_map(|line| imported(line)).collect(),
        }
    }
}

fn imported(line: &str) -> Vec<String> {
    let specifier = ["from '", "from \"", "import '", "import \"", "import('", "import(\""]
        .iter()
        .find_map(|start| line.split_once(start));
    if let Some((_, rest)) = specifier {
        let path = rest.split(['\'', '"']).next().unwrap_or("");
        let parts = path.split('/').filter(|part| path.starts_with('.') && !part.starts_with('.'));
        return parts.map(|part| stem(part).to_owned()).collect();
    }
    let statements = line.split('#').next().unwrap_or("").split([';', ':']).map(str::trim);
    let modules =
        statements.flat_map(|statement| match statement.split_once(char::is_whitespace) {
            Some(("import", names)) => names.split(',').collect(),
            Some(("from", rest)) => match rest.split_once(" import ") {
                Some((module, names)) if module.trim() == "." => names.split(',').collect(),
                found => found.map(|(module, _)| module).into_iter().collect(),
            },
            _ => Vec::new(),
        });
    modules
        .filter_map(|module| module.split_whitespace().next())
        .flat_map(words)
        .map(str::to_owned)
        .collect()
}
