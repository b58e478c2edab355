//! What happens while a download is on its way, and when it fails.

use super::*;
use crate::kernel::msg;

fn offline(query: &str) -> Host {
    Host { is_offline: true, ..Host::open(query) }
}

#[test]
fn calls_keep_their_order_while_the_readers_load() {
    let mut host = offline("game=othello&opponent=human");
    host.call(Call::Load("f5d6".into()));
    host.call(Call::Act("c3".into()));
    assert_eq!((host.step(), host.outcomes.len()), (0, 0));
    host.supply_tools();
    assert_eq!((&*host.actions(), host.outcomes.len()), ("f5 d6 c3", 2));
}

#[test]
fn a_replay_needs_no_readers() {
    let (mut author, mut host) = (Host::open("game=snake"), offline("game=snake"));
    author.play("up");
    host.call(Call::Load(author.save()));
    assert_eq!(host.save(), author.save());
}

#[test]
fn the_readers_say_what_is_wrong_with_a_replay() {
    let mut host = offline("game=snake&seed=1");
    host.call(Call::Load(host.save().replace("\"seed\":1", "\"seed\":\"1\"")));
    host.supply_tools();
    let [(_, CallOutcome::Refused(cause))] = &host.outcomes[..] else { panic!("it was loaded") };
    assert_eq!(cause.key(), "error-replay-value");
}

#[test]
fn without_the_readers_only_what_needs_them_is_refused() {
    let mut host = offline("game=othello&opponent=human");
    host.call(Call::Load("f5d6".into()));
    host.call(Call::Act("d3".into()));
    host.send(SessionEvent::ToolsFailed(msg!("error-download-stalled")));
    assert!(matches!(host.outcomes[..], [(1, CallOutcome::Refused(_)), (2, CallOutcome::Done)]));

    host.command(Command::Paste("f5d6".into()));
    host.send(SessionEvent::ToolsFailed(msg!("error-download-stalled")));
    host.is_offline = false;
    host.command(Command::Accept);
    assert_eq!(host.actions(), "f5 d6");
}

#[test]
fn whatever_waited_for_the_agents_goes_on_at_try_again() {
    for request in
        [Command::Press("f5".into()), Command::Autoplay(true), Command::Hint, Command::Step]
    {
        let mut host = Host::open("game=othello&opponent=greedy&agent=greedy");
        host.command(request);
        let (ticket, step, _) = host.asked.pop().unwrap();
        host.send(SessionEvent::Failure { ticket, cause: msg!("error-download-page") });
        assert!(host.asked.is_empty() && host.view().notice.unwrap().button == Some("try-again"));
        host.command(Command::Accept);
        assert_eq!((host.asked[0].1, host.notice().len()), (step, 0));
    }
}
