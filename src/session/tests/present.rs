//! A lecture: pages, the moves between them, and what a page may not show.

use super::*;
use crate::session::present::Turn;

/// Of three pages, which arrive at this action.
fn turn(host: &mut Host, page: u32, action: Option<&str>) -> (u32, u32) {
    host.command(Command::Turn(Turn { page, pages: 3, action: action.map(str::to_owned) }));
    host.settle();
    (host.step(), host.view().present.unwrap().page.min(3))
}

#[test]
fn the_last_page_leads_to_one_move_and_the_first_back_to_the_page_before() {
    let mut host = Host::open("game=tictactoe&load=a1 b2 c3 b1&view=present");
    assert_eq!(turn(&mut host, 2, None), (4, 2));
    assert_eq!(turn(&mut host, 4, None), (5, 1));
    assert_eq!(turn(&mut host, 0, None), (4, 3));
    assert_eq!(turn(&mut host, 0, None), (3, 3));
    // A recorded game is gone through, and not played anew.
    assert_eq!(turn(&mut host, 4, None), (4, 1));
    assert_eq!((host.session.game().length(), host.view().lines.len()), (5, 1));
}

#[test]
fn the_move_that_the_steps_arrive_at_is_played_and_nobody_replies() {
    let mut host = Host::open("game=othello&opponent=greedy&agent=greedy&view=present&inside=1");
    assert_eq!(turn(&mut host, 4, Some("f5")), (1, 1));
    assert_eq!(turn(&mut host, 4, Some("f6")), (2, 1));
    assert!(host.save().contains("f5 f6"));
}

#[test]
fn a_reload_keeps_the_view_what_it_shows_and_the_page() {
    let mut host = Host::open("game=wumpus&seed=1&view=study");
    host.command(Command::Present(true));
    turn(&mut host, 2, None);
    let mut host = host.reload();
    assert_eq!((host.view().tabs.section, host.view().present.unwrap().page), (Some("logic"), 2));
    host.command(Command::Tab(Tab::Why, None));
    let mut host = host.reload();
    assert!(host.view().tabs.section.is_none() && host.view().present.is_some());
    host.command(Command::Present(false));
    assert!(host.reload().view().present.is_none());
}

#[test]
fn a_lecture_gives_nothing_that_the_page_hides() {
    for hidden in ["exercise=1&answer=win", "hide=all"] {
        let mut host = Host::open(&format!("game=wumpus&seed=1&view=present&{hidden}"));
        host.command(Command::Press("left".to_owned()));
        let view = host.view();
        let present = view.present.unwrap();
        assert!(view.tabs.section.is_none() && !present.has_move_after && !present.has_move_before);
        assert_eq!([turn(&mut host, 4, None).0, turn(&mut host, 0, None).0], [1, 1], "{hidden}");
    }
}
