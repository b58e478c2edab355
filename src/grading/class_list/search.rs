//! Looks for people's IDs and names among the words of a text.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::Person;
use super::words::{Word, join, key, spellings, words};

/// Of a name or an ID.
const MAX_WORDS: usize = 10;
/// A shorter ID could be the 2 of `hw_2`, so it counts only at the start or beside its name.
const MIN_ID_LENGTH: usize = 4;
/// A number of this length is taken for a student's number.
const MIN_STUDENT_NUMBER_LENGTH: usize = 6;
/// Beside a name, any other word could be more of somebody else's name.
const WORK_WORDS: &str = "agent agents ai assignment code final helper helpers homework hw lab late \
    main my myai project search solution submission util utils";

#[derive(Clone, Default)]
pub(crate) struct Found {
    pub(crate) people: Vec<usize>,
    /// Otherwise they are only those whom it might mean.
    pub(crate) is_certain: bool,
    /// The bytes of the text, from the first to the last word that names them.
    pub(crate) place: Range<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Clue {
    Id,
    ShortId,
    Name,
}

#[derive(Clone)]
struct Mention {
    person: usize,
    clue: Clue,
    words: Range<usize>,
}

impl Mention {
    fn lies_in(&self, other: &Self) -> bool {
        other.words.start <= self.words.start && self.words.end <= other.words.end
    }
}

#[derive(Default)]
pub(super) struct Index {
    people: BTreeMap<String, BTreeSet<(usize, Clue)>>,
    groups: BTreeMap<String, Vec<usize>>,
}

impl Index {
    pub(super) fn new(people: &[Person]) -> Self {
        let mut index = Self::default();
        for (at, person) in people.iter().enumerate() {
            let users = person.ids.iter().filter_map(|id| Some(id.split_once('@')?.0));
            let ids = person.ids.iter().map(String::as_str).chain(users).map(|id| {
                (key(id), if id.len() < MIN_ID_LENGTH { Clue::ShortId } else { Clue::Id })
            });
            let names = spellings(&person.name).into_iter().map(|name| (name, Clue::Name));
            for (text, clue) in ids.chain(names) {
                index.people.entry(text).or_default().insert((at, clue));
            }
            index.groups.entry(key(&person.group)).or_default().push(at);
        }
        index.groups.remove("");
        index
    }

    pub(super) fn members(&self, group: &str) -> Vec<usize> {
        self.groups.get(&key(group)).cloned().unwrap_or_default()
    }

    /// Without those inside a longer one, as `Ada Verne` is in `Ada Verne-Smith`.
    fn mentions(&self, words: &[Word]) -> Vec<Mention> {
        let mut all = Vec::new();
        for start in 0..words.len() {
            for end in start + 1..=words.len().min(start + MAX_WORDS) {
                let known = self.people.get(&join(&words[start..end])).into_iter().flatten();
                all.extend(known.map(|&(person, clue)| Mention {
                    person,
                    clue,
                    words: start..end,
                }));
            }
        }
        let is_inside =
            |one: &Mention| all.iter().any(|other| one.lies_in(other) && one.words != other.words);
        all.iter().filter(|one| !is_inside(one)).cloned().collect()
    }

    pub(super) fn find(&self, text: &str, people: &[Person]) -> Found {
        let words = words(text);
        let all = self.mentions(&words);
        // An ID and a name that agree rule out a namesake.
        let agrees = |one: &Mention, other: &Mention| {
            one.person == other.person
                && one.words != other.words
                && (one.clue == Clue::Name) != (other.clue == Clue::Name)
        };
        let confirmed: Vec<&Mention> =
            all.iter().filter(|one| all.iter().any(|other| agrees(one, other))).collect();
        let counts = |one: &&Mention| match one.clue {
            _ if confirmed.iter().any(|sure| sure.person == one.person) => true,
            Clue::ShortId => one.words.start == 0 && confirmed.is_empty(),
            _ => !confirmed.iter().any(|sure| one.lies_in(sure)),
        };
        let mentions: Vec<&Mention> = all.iter().filter(counts).collect();
        let named: BTreeSet<usize> = mentions.iter().map(|one| one.person).collect();
        let is_namesake = |&person: &usize| {
            mentions.iter().all(|one| one.clue == Clue::Name)
                && (has_other_number(text, &words, &people[person])
                    || mentions.iter().all(|one| may_be_longer_name(text, &words, one)))
        };
        let start = mentions.iter().map(|one| words[one.words.start].place.start).min();
        let end = mentions.iter().map(|one| words[one.words.end - 1].place.end).max();
        Found {
            is_certain: named.len() == 1 && !named.iter().any(is_namesake),
            people: named.into_iter().collect(),
            place: start.unwrap_or(0)..end.unwrap_or(0),
        }
    }
}

/// Whether the text has a number of the same length as the person's own, which it does not have.
fn has_other_number(text: &str, words: &[Word], person: &Person) -> bool {
    let is_number = |text: &&str| {
        text.len() >= MIN_STUDENT_NUMBER_LENGTH && text.bytes().all(|byte| byte.is_ascii_digit())
    };
    let mut numbers = words.iter().map(|word| &text[word.place.clone()]).filter(is_number);
    numbers.any(|number| {
        person.ids.iter().map(String::as_str).filter(is_number).any(|id| id.len() == number.len())
    })
}

/// Whether a word is joined to the name as its own words are, as `Ming` is in `Wang Xiao Ming`.
fn may_be_longer_name(text: &str, words: &[Word], name: &Mention) -> bool {
    let Range { start, end } = name.words;
    let gap_before = |at: usize| &text[words[at - 1].place.end..words[at].place.start];
    let is_joined = |gap: &str| gap == gap_before(start + 1) || [" ", "-"].contains(&gap);
    let is_name = |word: &Word| {
        word.is_of_letters() && !WORK_WORDS.split(' ').any(|known| known == word.text)
    };
    end - start > 1
        && (start > 0 && is_joined(gap_before(start)) && is_name(&words[start - 1])
            || end < words.len() && is_joined(gap_before(end)) && is_name(&words[end]))
}
