//! Where Inside is open, and on whose steps.

use super::*;

fn shown(host: &Host) -> Option<(u32, String, Option<String>)> {
    host.session.view().inside.map(|view| (view.step, view.agent, view.compare))
}

#[test]
fn a_link_and_a_reload_keep_the_step_and_a_move_starts_anew() {
    let mut host =
        Host::open("game=snake&seed=1&agent=search&inside=7&compare=search:algorithm=bfs");
    host.command(Command::Inside(Some(9)));
    let expected = Some((9, "search".to_owned(), Some("search:algorithm=bfs".to_owned())));
    let link = host
        .session
        .link_settings()
        .unwrap()
        .into_iter()
        .map(|(name, value)| format!("{name}={value}"));
    assert_eq!(shown(&Host::open(&link.collect::<Vec<_>>().join("&"))), expected);
    let mut host = host.reload();
    assert_eq!(shown(&host), expected);

    host.command(Command::PlayShown("up".to_owned()));
    host.settle();
    assert_eq!((host.step(), shown(&host).unwrap().0), (1, 1));
    host.command(Command::Inside(None));
    assert_eq!(shown(&host.reload()), None);
}

#[test]
fn an_agent_without_steps_has_a_stand_in() {
    assert_eq!(shown(&Host::open("game=othello&inside=1")).unwrap().1, "alphabeta:depth=3");
    assert_eq!(shown(&Host::open("game=othello&inside=0")), None);
}

#[test]
fn stepping_stops_autoplay() {
    let mut host = Host::open("game=snake&seed=1&agent=search&autoplay=1");
    host.command(Command::Inside(Some(1)));
    assert!(host.session.state().autoplay);
    host.command(Command::Inside(Some(2)));
    assert!(!host.session.state().autoplay);
}

#[test]
fn inside_stays_shut_where_there_is_to_be_no_help() {
    for query in
        ["game=wumpus&exercise=1&inside=1", "game=wumpus&exercise=1", "game=wumpus&hide=hint"]
    {
        let mut host = Host::open(query);
        host.command(Command::Inside(Some(2)));
        assert_eq!(shown(&host), None, "{query}");
    }
    let mut host = Host::open("game=wumpus&hide=all&inside=1");
    host.command(Command::Inside(Some(2)));
    assert_eq!(shown(&host).unwrap().0, 2);
}

#[test]
fn a_bad_step_or_rival_is_named() {
    for (query, named) in [
        ("inside=soon", "“soon”"),
        ("inside=1&compare=planner", "“planner”"),
        ("inside=1&compare=search:turn=x", "“x”"),
    ] {
        let notice = Host::open(&format!("game=snake&{query}")).session.notice.unwrap();
        assert!(notice.lines[0].to_string().contains(named), "{query}");
    }
}

#[test]
fn the_opponent_waits_while_its_turn_is_stepped_through() {
    let mut host = Host::open("game=tictactoe&inside=1");
    host.command(Command::Press("a1".to_owned()));
    host.command(Command::Inside(Some(2)));
    host.settle();
    assert_eq!(host.step(), 1);
}
