//! Tells a failure that may be the host's from one that is the student's. The first earns no mark,
//! since the same code may work elsewhere.

use super::job::{Outcome, Verdict};
use super::upload::source::is_standard_module;
use crate::arena::contestant::Fault;
use crate::kernel::{Arg, Message, msg};

const HOST_KEYS: [&str; 2] = ["agent-needs-package", "agent-overflowed"];
/// A line for each module that is the same on every system, with the names that only some versions
/// of Python have in it, from 3.9 to 3.15.
const CHANGED_NAMES: &str = include_str!("changed_names.txt");
/// How Python, Node and browsers say that they lack a module.
const MODULE_ERRORS: [&str; 7] = [
    "ModuleNotFoundError",
    "Cannot find package",
    "Cannot find module",
    "Error: cannot find ",
    "module specifier",
    "dynamically imported module",
    "Importing a module script failed",
];
/// How they say that they lack a feature.
const HOST_ERRORS: [&str; 8] = [
    "can't start new thread",
    "emscripten does not support",
    "Function not implemented",
    // Python before 3.10, on `int | None`, and before 3.12, on quotes within an f-string.
    "for |: 'type'",
    "for |: 'types.GenericAlias'",
    "f-string: unmatched",
    "f-string: expecting '}'",
    "f-string expression part cannot include",
];

/// Another Python may have `itertools.batched`, but none has `math.infinity`.
fn may_be_in_another_python(error: &str) -> bool {
    let quoted: Vec<&str> = error.split('\'').collect();
    let (["AttributeError: module ", module, _, name, ..]
    | ["ImportError: cannot import name ", name, " from ", module, ..]) = quoted[..]
    else {
        return false;
    };
    match CHANGED_NAMES.lines().find_map(|line| line.strip_prefix(module)?.strip_prefix(':')) {
        Some(changed) => changed.split(' ').any(|known| known == name),
        None => is_standard_module(module),
    }
}

/// `match`, `except*`, `type X = …` and `def f[T]`, which came with Python 3.10 to 3.12.
fn has_recent_syntax(line: &str) -> bool {
    match line.trim().split_once(' ') {
        Some(("match", rest)) => rest.ends_with(':'),
        Some(("except*", _)) => true,
        Some(("type", rest)) => rest.starts_with(char::is_alphabetic) && rest.contains('='),
        Some(("def" | "class", rest)) => rest
            .trim_start_matches(|each: char| each.is_alphanumeric() || each == '_')
            .starts_with('['),
        _ => false,
    }
}

/// `output` has the traceback, with the line of a syntax error.
fn find(cause: &Message, output: &str) -> Option<Message> {
    let is_hosts = |error: &str| {
        HOST_ERRORS.iter().any(|known| error.contains(known))
            || may_be_in_another_python(error)
            || (error.starts_with("SyntaxError") && output.lines().any(has_recent_syntax))
    };
    if HOST_KEYS.contains(&cause.key()) {
        return Some(cause.clone());
    }
    cause.args().iter().find_map(|(_, arg)| match arg {
        Arg::Message(inner) => find(inner, output),
        _ if !cause.key().starts_with("agent-raised") => None,
        // A file that the student forgot looks the same as a package, or a helper that the
        // instructor forgot. Only the instructor can tell them apart.
        Arg::Text(error) if MODULE_ERRORS.iter().any(|known| error.contains(known)) => {
            Some(msg!("grade-module-missing", cause = cause.clone()))
        }
        Arg::Text(error) if is_hosts(error) => Some(cause.clone()),
        _ => None,
    })
}

/// What the host lacked for this task, if that made it fail. It names no seed.
pub(super) fn host_limit(outcome: &Outcome) -> Option<Message> {
    let Fault { cause, output, .. } = match &outcome.verdict {
        Some(Verdict::Failed(failure)) => &failure.fault,
        _ => outcome.games.conduct[0].first_forfeit.as_ref()?,
    };
    find(cause, output)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_another_host_could_run_is_the_hosts() {
        for (error, line, is_hosts) in [
            ("ModuleNotFoundError: No module named 'torch'", "", true),
            ("ImportError: cannot import name 'Self' from 'typing' (typing.py)", "", true),
            ("AttributeError: module 'itertools' has no attribute 'batched'", "", true),
            ("AttributeError: module 'os' has no attribute 'fork'", "", true),
            ("AttributeError: module 'math' has no attribute 'infinity'", "", false),
            ("AttributeError: module 'heapq' has no attribute 'push'", "", false),
            ("ImportError: cannot import name 'Deque' from 'collections' (a.py)", "", false),
            ("ModuleNotFoundError: No module named 'util'", "", true),
            ("Error: cannot find lodash", "", true),
            ("RuntimeError: can't start new thread", "", true),
            ("SyntaxError: invalid syntax", "    type Cell = tuple[int, int]", true),
            ("SyntaxError: expected '('", "def first[T](items):", true),
            ("SyntaxError: invalid syntax", "def first(items[0]):", false),
            ("ImportError: cannot import name 'bfs' from 'util' (util.py)", "", false),
            ("KeyError: 1", "match = 1", false),
        ] {
            let cause = msg!("agent-forfeit", cause = msg!("agent-raised", text = error));
            assert_eq!(find(&cause, line).is_some(), is_hosts, "{error}");
        }
        assert!(find(&msg!("agent-overflowed"), "").is_some());
    }
}
