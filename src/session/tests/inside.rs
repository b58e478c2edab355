//! Where Inside is open, and on whose steps.

use super::*;

fn shown(host: &Host) -> Option<(u32, String, Option<String>)> {
    let view = host.view().inside?;
    let mut agents = view.sides.into_iter().map(|side| side.agent);
    Some((view.step, agents.next()?, agents.next()))
}

/// Of 50 steps.
fn go(host: &mut Host, step: u32) {
    host.send(SessionEvent::InsideSteps(Some(50)));
    host.command(Command::Inside(InsideCommand::Go(step)));
}

#[test]
fn playback_runs_to_the_last_step_and_from_there_starts_again() {
    let mut host = Host::open("game=snake&seed=1&agent=search&inside=1");
    let tick = |host: &mut Host| {
        host.send(SessionEvent::Timer { timer: Timer::Inside, ticket: 0 });
        host.view().inside.map(|view| (view.step.min(50), view.is_playing)).unwrap()
    };
    go(&mut host, 40);
    host.command(Command::Inside(InsideCommand::Speed(100)));
    assert_eq!(tick(&mut host), (40, false));
    host.command(Command::Inside(InsideCommand::TogglePlayback));
    assert_eq!([tick(&mut host), tick(&mut host)], [(45, true), (50, false)]);
    host.command(Command::Inside(InsideCommand::TogglePlayback));
    assert_eq!(tick(&mut host), (6, true));

    host.command(Command::Tab(Tab::Why, None));
    host.open_tab(Tab::Inside, "steps");
    assert_eq!(tick(&mut host), (6, false));
}

#[test]
fn a_link_and_a_reload_keep_the_step_and_a_move_starts_anew() {
    let mut host =
        Host::open("game=snake&seed=1&agent=search&inside=7&compare=search:algorithm=bfs");
    go(&mut host, 9);
    let expected = Some((9, "search".to_owned(), Some("search:algorithm=bfs".to_owned())));
    assert_eq!(shown(&Host::open(&host.link())), expected);
    let mut host = host.reload();
    assert_eq!(shown(&host), expected);

    host.command(Command::PlayShown("up".to_owned()));
    host.settle();
    assert_eq!((host.step(), shown(&host).unwrap().0), (1, 1));
    host.command(Command::Tab(Tab::Why, None));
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
    host.open_tab(Tab::Inside, "steps");
    assert!(host.session.state().autoplay);
    go(&mut host, 2);
    assert!(!host.session.state().autoplay);
}

#[test]
fn inside_stays_shut_where_there_is_to_be_no_help() {
    for query in
        ["game=wumpus&exercise=1&inside=1", "game=wumpus&exercise=1", "game=wumpus&hide=hint"]
    {
        let mut host = Host::open(query);
        host.open_tab(Tab::Inside, "steps");
        assert_eq!(shown(&host), None, "{query}");
    }
    let mut host = Host::open("game=wumpus&hide=all&inside=1");
    go(&mut host, 2);
    assert_eq!(shown(&host).unwrap().0, 2);
}

#[test]
fn a_bad_step_or_rival_is_named() {
    for (query, named) in [
        ("inside=soon", "“soon”"),
        ("inside=1&compare=planner", "“planner”"),
        ("inside=1&compare=search:turn=x", "“x”"),
    ] {
        let notice = Host::open(&format!("game=snake&{query}")).view().notice.unwrap();
        assert!(notice.lines[0].to_string().contains(named), "{query}");
    }
}

#[test]
fn the_opponent_waits_while_its_turn_is_stepped_through() {
    let mut host = Host::open("game=tictactoe&inside=1");
    host.command(Command::Press("a1".to_owned()));
    go(&mut host, 2);
    host.settle();
    assert_eq!(host.step(), 1);
}

fn sides(host: &Host) -> [String; 2] {
    let (_, first, second) = shown(host).unwrap();
    [first, second.unwrap()]
}

#[test]
fn depth_and_turn_cost_reach_both_sides_of_a_comparison() {
    let mut host =
        Host::open("game=othello&inside=1&agent=alphabeta:depth=2&compare=alphabeta:pruning=0");
    assert_eq!(sides(&host), ["alphabeta:depth=2", "alphabeta:depth=2,pruning=0"]);
    host.command(Command::Side(0, "alphabeta:depth=1,ordering=1".to_owned()));
    assert_eq!(sides(&host), ["alphabeta:depth=1,ordering=1", "alphabeta:depth=1,pruning=0"]);
    host.command(Command::Agent("alphabeta".to_owned()));
    assert_eq!(sides(&host), ["alphabeta", "alphabeta:pruning=0"]);

    let mut host = Host::open("game=snake&inside=1&agent=search&compare=search:algorithm=ucs");
    host.command(Command::Side(1, "search:algorithm=ucs,turn=3".to_owned()));
    assert_eq!(sides(&host), ["search:turn=3", "search:algorithm=ucs,turn=3"]);
}

#[test]
fn an_address_can_still_compare_two_turn_costs() {
    let mut host = Host::open("game=snake&inside=1&agent=search:turn=3&compare=search:turn=0");
    for host in [Host::open(&host.link()), host.reload()] {
        assert_eq!(sides(&host), ["search:turn=3", "search"]);
    }
}

#[test]
fn the_followed_side_has_the_algorithm_that_is_chosen_and_the_move_that_is_made() {
    let mut host = Host::open("game=tictactoe&inside=1&agent=alphabeta&compare=minimax");
    host.command(Command::Inside(InsideCommand::Follow(1)));
    host.command(Command::Algorithm("mcts".to_owned()));
    assert_eq!(sides(&host), ["alphabeta", "mcts"]);
    host.command(Command::PlayShown("c2".to_owned()));
    assert_eq!(host.session.game().code_at(0), host.session.game().timeline().code_of("c2").ok());
    host.command(Command::Compare(String::new()));
    host.command(Command::Compare("mcts".to_owned()));
    assert_eq!(host.view().inside.unwrap().followed, 0);
}

#[test]
fn a_cave_opens_on_its_proofs_and_a_look_at_the_stand_in_chooses_no_agent() {
    let mut host = Host::open("game=wumpus&view=study");
    let agent = host.view().agent;
    host.command(Command::Tab(Tab::Inside, None));
    assert_eq!(host.view().tabs.section, Some("logic"));
    host.command(Command::Algorithm("logic".to_owned()));
    assert_eq!((shown(&host).unwrap().1, host.view().agent), ("logic".to_owned(), agent));
}
