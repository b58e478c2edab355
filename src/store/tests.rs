//! Drafts, learners, grading and what version 2 stored of them. The session's tests cover games.

use super::drafts::{Drafts, Scope};
use super::learners::Learners;
use super::memory::Memory;
use super::*;

const ALL_OF_VERSION_2: &str = include_str!("../../tests/fixtures/stored-all-v2.json");

fn learner(seed: u32, episodes: u32, values: usize) -> String {
    let values = "0.5,".repeat(values);
    format!(
        r#"{{"version":1,"seed":{seed},"settings":{{}},"episodes":{episodes},"values":[{values}0]}}"#
    )
}

fn link(title: &str, brief: &str) -> Scope {
    let link = Some(format!(r#"{{"title":"{title}","brief":"{brief}"}}"#));
    Scope { title: title.to_owned(), ready: None, link }
}

#[test]
fn restored_stars_lead_to_the_next_level_and_give_way_only_to_more() {
    let mut store = Memory::default().store();
    progress::restore_stars(&mut store, "wumpus", &[2, 0, 3]);
    for (level, stars) in [("1", 3), ("3", 1)] {
        progress::keep(&mut store, "wumpus", &("level".into(), level.into()), (stars, -20));
    }
    let overview = progress::overview(&store, "wumpus", "2027-01-05").unwrap();
    assert_eq!((&overview.stars[..4], overview.next), (&[3, 0, 3, 0][..], 4));
}

#[test]
fn a_later_visit_goes_on_with_the_learner_that_came_further_and_lists_the_other() {
    let memory = Memory::default();
    let [mut older, mut newer] = [(); 2].map(|()| memory.new_tab().store());
    let [mut first, mut second] = [&older, &newer].map(|store| Learners::open(store, "snake", ""));
    second.follow(&mut newer, None, Some(learner(1, 5000, 1)));
    first.follow(&mut older, None, Some(learner(1, 1, 1)));
    let later = memory.new_tab().store();
    let learners = Learners::open(&later, "snake", "utm_source=mail&lang=zh");
    assert_eq!((learners.file(), learners.others(&later).len()), (Some(&*learner(1, 5000, 1)), 1));
}

#[test]
fn a_later_visit_goes_on_with_a_learner_that_was_started_over() {
    let memory = Memory::default();
    let mut store = memory.store();
    let mut learners = Learners::open(&store, "snake", "");
    learners.follow(&mut store, Some(learner(1, 5000, 1)), Some(learner(1, 0, 1)));
    learners.follow(&mut store, None, Some(learner(1, 3, 1)));
    let later = memory.new_tab().store();
    let learners = Learners::open(&later, "snake", "");
    assert_eq!((learners.file(), learners.others(&later).len()), (Some(&*learner(1, 3, 1)), 1));
}

#[test]
fn a_learner_outlasts_a_new_start_and_many_take_no_local_storage() {
    let memory = Memory::default();
    let mut store = memory.store();
    let mut learners = Learners::open(&store, "othello", "");
    for seed in 0..20 {
        learners.follow(&mut store, None, Some(learner(seed, 9, 1)));
        learners.follow(
            &mut store,
            Some(learner(seed, 10, 100_000)),
            Some(learner(seed + 1, 0, 1)),
        );
    }
    let later = memory.new_tab().store();
    let learners = Learners::open(&later, "othello", "");
    assert!(learners.file() == Some(&learner(19, 10, 100_000)));
    assert_eq!((learners.others(&later).len(), memory.local_characters()), (19, 0));
}

#[test]
fn assignments_share_a_draft_only_if_they_share_a_title() {
    let memory = Memory::default();
    let mut store = memory.store();
    for (scope, text) in
        [(link("", "one"), "1"), (link("", "two"), "2"), (link("Paths", "one"), "3")]
    {
        Drafts::open(&store, "snake", scope).save(&mut store, "python", text.to_owned());
    }
    let later = memory.new_tab().store();
    let text =
        |scope| Drafts::open(&later, "snake", scope).text(&later, "python").unwrap_or_default();
    let scopes = [link("", "one"), link("", "two"), link("Paths", "corrected"), Scope::default()];
    assert_eq!(scopes.map(text), ["1", "2", "3", ""]);
}

#[test]
fn old_versions_go_but_never_the_latest_of_a_draft() {
    let mut store = Memory::default().store();
    Drafts::open(&store, "snake", link("Week 1", "")).save(
        &mut store,
        "python",
        "handed in".into(),
    );
    let mut drafts = Drafts::open(&store, "snake", Scope::default());
    for number in 0..100 {
        drafts.begin_version();
        drafts.save(&mut store, "python", number.to_string());
    }
    let texts: Vec<_> = drafts.versions(&store).into_iter().map(|version| version.text).collect();
    assert_eq!((texts.len(), &*texts[0], &*texts[41]), (42, "99", "handed in"));
}

#[test]
fn games_make_room_for_other_work_but_do_not_go_in_vain() {
    let memory = Memory::default();
    let mut store = memory.store();
    let text = |length| to_json(&"x".repeat(length));
    for _ in 0..10 {
        store.write(Kind::Game, "snake/a", &text(1000), None);
    }
    memory.quota.set(Some(memory.local_characters()));
    assert!(store.write(Kind::Draft, "a", &text(20_000), None).is_none());
    assert_eq!(store.list(Kind::Game, "").len(), 10);
    assert!(store.write(Kind::Draft, "a", &text(2500), None).is_some());
    assert_eq!(store.list(Kind::Game, "").len(), 7);
    assert!(store.write(Kind::Game, "snake/b", &text(9000), None).is_none());
    assert_eq!(store.list(Kind::Draft, "").len(), 1);
}

#[test]
fn version_2s_drafts_learners_and_forms_open_whole() {
    let memory = Memory::of_fixture(ALL_OF_VERSION_2);
    let week = 7.0 * 24.0 * 3600.0 * 1000.0;
    let jobs =
        [(memory.date() - 2.0 * week, "stale".to_owned()), (memory.date(), "fresh".to_owned())];
    // The second time is another frame's.
    for _ in 0..2 {
        migration::migrate(&mut memory.store(), &jobs);
    }
    assert!(!migration::is_needed(&memory.store()));
    for store in [memory.store(), memory.new_tab().store()] {
        let mut drafts = Drafts::open(&store, "wumpus", Scope::default());
        assert_eq!(drafts.language().unwrap(), "javascript");
        assert_eq!(drafts.text(&store, "javascript").unwrap(), "// second");
        assert!(
            drafts
                .versions(&store)
                .iter()
                .any(|version| version.text == "// a first, long version")
        );
        let ready = Scope { ready: Some("search".into()), ..Scope::default() };
        assert_eq!(
            Drafts::open(&store, "snake", ready).text(&store, "javascript").unwrap(),
            "// for search"
        );

        let learners = Learners::open(&store, "snake", "game=snake&episodes=30");
        assert!(learners.file().unwrap().contains(r#""episodes":31,"#));
        let files = learners
            .others(&store)
            .into_iter()
            .flat_map(|each| store.read(Kind::Learner, &each.key));
        assert_eq!(files.filter(|file| file.contains(r#""episodes":30,"#)).count(), 1);

        assert!(
            store.latest(Kind::Form, &digest("assignment:wumpus:")).unwrap().contains("Week 3")
        );
        assert!(store.latest(Kind::Setting, "public-address").unwrap().contains("example.edu"));
        assert_eq!(grading::jobs(&store), ["fresh"]);
    }
}

#[test]
fn a_migration_that_storage_refuses_loses_nothing_and_is_taken_up_again() {
    let memory = Memory::of_fixture(ALL_OF_VERSION_2).new_tab();
    memory.quota.set(Some(0));
    migration::migrate(&mut memory.store(), &[]);
    assert!(migration::is_needed(&memory.store()));
    memory.quota.set(None);
    migration::migrate(&mut memory.store(), &[]);
    let store = memory.store();
    let counts = [Kind::Answer, Kind::Drawing, Kind::Form].map(|kind| store.list(kind, "").len());
    assert_eq!((counts, migration::is_needed(&memory.store())), ([1, 1, 2], false));
}

#[test]
fn a_learner_that_was_started_over_does_not_come_back_by_itself() {
    let memory = Memory::default();
    let mut store = memory.store();
    let mut learners = Learners::open(&store, "snake", "");
    learners.follow(&mut store, Some(learner(1, 5000, 1)), Some(learner(1, 0, 1)));
    learners.follow(&mut store, None, Some(learner(1, 100, 1)));
    assert_eq!(
        Learners::open(&memory.new_tab().store(), "snake", "").file().unwrap(),
        learner(1, 100, 1)
    );
}
