//! Where the languages are installed, which is all that a submission reads outside its own folder.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use serde::Deserialize;

use super::system;
use crate::arena::native::program::{Language, Policy};

/// Under a prefix such as `/usr`. The prefix itself may be a home or a project's folder.
const PREFIX_FOLDERS: [&str; 9] =
    ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share", "conf"];
const SEARCH_PATH: [&str; 3] = ["/usr/local/bin", "/usr/bin", "/bin"];

/// Asks the interpreter itself, since what is on `PATH` may be a shim of pyenv or its like. As in
/// the harness, no module may come from the working folder.
const ASK_PYTHON: &str = r#"
import sys
sys.path[:] = filter(None, sys.path)
import json, os, site
libraries = [os.path.join(prefix, name) for prefix in (sys.prefix, sys.base_prefix)
             for name in ("lib", "lib64", "pyvenv.cfg", "Python", "Python3", "Resources")]
libraries += [os.path.dirname(os.__file__), *site.getsitepackages()]
variables = {}
if site.ENABLE_USER_SITE and os.path.isdir(site.getusersitepackages()):
    libraries.append(site.getusersitepackages())
    variables["PYTHONUSERBASE"] = site.getuserbase()
print(json.dumps({"path": sys.executable, "libraries": libraries, "variables": variables}))
"#;
const ASK_NODE: &str = "JSON.stringify({ path: process.execPath, \
libraries: [path.join(process.execPath, '../../lib')], variables: {} })";

#[derive(Default)]
pub(super) struct Installation {
    readable: Vec<PathBuf>,
    /// The folders that it puts on `PATH`.
    search_path: Vec<PathBuf>,
    variables: BTreeMap<String, String>,
}

pub(super) struct Interpreter {
    pub(super) path: PathBuf,
    pub(super) installation: Installation,
}

impl Interpreter {
    pub(super) fn find(language: Language) -> io::Result<Self> {
        #[derive(Deserialize)]
        struct Answer {
            path: PathBuf,
            libraries: Vec<PathBuf>,
            variables: BTreeMap<String, String>,
        }
        let question: &[&str] = match language {
            Language::Python => &["-E", "-c", ASK_PYTHON],
            Language::JavaScript => &["-p", ASK_NODE],
        };
        let output =
            Command::new(language.program()).args(question).stdin(Stdio::null()).output()?;
        let printed = String::from_utf8_lossy(&output.stdout);
        let Answer { path, libraries: mut readable, variables } =
            serde_json::from_str(printed.lines().last().unwrap_or("")).map_err(|_| {
                io::Error::other(String::from_utf8_lossy(&output.stderr).trim().to_owned())
            })?;
        readable.push(path.clone());
        let search_path = path.parent().map(Path::to_owned).into_iter().collect();
        Ok(Self { path, installation: Installation { readable, search_path, variables } })
    }
}

/// The first word of a command, if it is a name that the shell looks up.
pub(super) fn program_of(line: &str) -> Option<&str> {
    line.split_whitespace().next().filter(|word| is_name(word))
}

fn is_name(word: &str) -> bool {
    word.starts_with(char::is_alphabetic)
        && word.chars().all(|character| character.is_alphanumeric() || "+-_.".contains(character))
}

/// The entries of a variable such as `PATH`, without those that depend on the working folder.
fn folders_in(variable: &str) -> Vec<PathBuf> {
    let value = env::var_os(variable).unwrap_or_default();
    env::split_paths(&value).filter(|folder| folder.is_absolute()).collect()
}

impl Installation {
    /// The system's languages, the programs that the commands name, and what the user has allowed.
    pub(super) fn common(policy: &Policy) -> Self {
        let mut common = Self::default();
        let is_separator =
            |character: char| character.is_whitespace() || ";&|()".contains(character);
        let words = policy.lines().flat_map(|line| line.split(is_separator));
        words.filter(|word| is_name(word)).for_each(|word| common.add_program(word));
        common.search_path.extend(SEARCH_PATH.map(PathBuf::from));
        ["/", "/usr", "/usr/local"].iter().for_each(|prefix| common.add_prefix(prefix.as_ref()));
        common.readable.extend(system::READABLE.iter().map(PathBuf::from));
        // Debian and Fedora keep parts of these languages there, under names with versions.
        let settings = fs::read_dir("/etc").into_iter().flatten().flatten().filter(|entry| {
            let name = entry.file_name();
            ["java", "python"].iter().any(|start| name.to_string_lossy().starts_with(start))
        });
        common.readable.extend(settings.map(|entry| entry.path()));
        common.readable.extend(policy.readable.iter().cloned());
        common.readable.retain(|path| path.exists());
        common
    }

    fn add_prefix(&mut self, prefix: &Path) {
        self.readable.extend(PREFIX_FOLDERS.map(|name| prefix.join(name)));
    }

    /// Does nothing for a word that is no program on `PATH`.
    fn add_program(&mut self, name: &str) {
        let language = match name {
            "python" | "python3" => Some(Language::Python),
            "node" => Some(Language::JavaScript),
            _ => None,
        };
        if let Some(Ok(Interpreter { installation, .. })) = language.map(Interpreter::find) {
            self.readable.extend(installation.readable);
            self.search_path.extend(installation.search_path);
            self.variables.extend(installation.variables);
            return;
        }
        let folder = folders_in("PATH").into_iter().find(|folder| folder.join(name).is_file());
        let Some(program) =
            folder.as_ref().and_then(|folder| folder.join(name).canonicalize().ok())
        else {
            return;
        };
        // A home and `~/.local` hold much besides programs.
        let is_personal = |prefix: &Path| {
            let home = env::home_dir().and_then(|home| home.canonicalize().ok());
            home.is_some_and(|home| prefix == home || prefix == home.join(".local"))
        };
        let prefix =
            program.parent().filter(|folder| folder.ends_with("bin")).and_then(Path::parent);
        if let Some(prefix) = prefix.filter(|prefix| !is_personal(prefix)) {
            self.add_prefix(prefix);
        }
        self.readable.push(program);
        self.search_path.extend(folder);
    }

    pub(super) fn readable(&self) -> impl Iterator<Item = &Path> {
        self.readable.iter().map(PathBuf::as_path)
    }

    /// Those by which the languages are found.
    pub(super) fn variables(all: &[&Self]) -> BTreeMap<String, OsString> {
        let own = all.iter().flat_map(|each| &each.variables);
        let mut variables: BTreeMap<_, _> =
            own.map(|(name, value)| (name.clone(), value.into())).collect();
        let search_path = all.iter().flat_map(|each| &each.search_path);
        variables.insert("PATH".into(), env::join_paths(search_path).unwrap_or_default());
        // Some builds of Python find their own library only by this one.
        let mut libraries = folders_in("LD_LIBRARY_PATH");
        libraries.retain(|folder| {
            all.iter().flat_map(|each| each.readable()).any(|path| folder.starts_with(path))
        });
        if !libraries.is_empty() {
            let joined = env::join_paths(libraries).unwrap_or_default();
            variables.insert("LD_LIBRARY_PATH".into(), joined);
        }
        variables
    }
}
