//! What a student gets back: a page, and the same as Gradescope's `results.json`.

use serde_json::json;

use super::GradeRow;
use super::marks::QuestionMark;
use crate::arena::results::Tell;
use crate::games::catalog::with_game;
use crate::kernel::view::svg::{self, escape};
use crate::kernel::{AnyTimeline, Mark, Message, Replay, Setup, Timeline, msg};

const STYLE: &str = "body{max-width:46em;margin:2em auto;padding:0 1em;font:16px/1.5 system-ui,sans-serif;color:#1e1b2e;overflow-wrap:anywhere}\
section{margin:1em 0;padding:0 1em;border:1px solid #ddd;border-left:6px solid #1b7f4b;border-radius:8px}\
.failed{border-left-color:#c0392b}h2{font-size:1.1em}.soft{color:#5c586b}img{max-width:100%}\
pre{padding:.6em;background:#f3f1f8;white-space:pre-wrap}";

/// A board as a `data:` address. A game that has ended shows its secrets.
pub(super) fn picture(replay: &Replay, marks: &[Mark]) -> Option<String> {
    let setup = Setup::of_replay(replay).ok()?;
    with_game!(setup.game, G => {
        let mut timeline = Timeline::<G>::new(setup.clone());
        timeline.restore(replay).ok()?;
        Some(svg::address::<G>(timeline.state(), marks, timeline.ending().is_some()))
    })
}

fn out_of(points: Option<f64>, most: f64) -> Message {
    msg!("grade-out-of", points = points.unwrap_or(0.0), most = most)
}

/// What holds for the whole submission.
fn remarks(row: &GradeRow, tell: Tell) -> Vec<String> {
    let file = row.identity.file.as_deref().map(|file| tell(&msg!("grade-file-run", file = file)));
    file.or(row.standing.error.clone())
        .into_iter()
        .chain(row.identity.notes.iter().cloned())
        .collect()
}

/// It is one file, and has no script.
pub(super) fn page(title: &str, row: &GradeRow, tell: Tell) -> String {
    let say = |message: Message| escape(&tell(&message));
    let section = |(number, mark): (u32, &QuestionMark)| {
        let (class, sign) =
            if mark.passed == Some(true) { ("passed", '✓') } else { ("failed", '✗') };
        let board = mark
            .board
            .as_ref()
            .filter(|_| row.identity.file.is_some())
            .and_then(|(replay, marks)| picture(replay, marks));
        let board = board.map_or(String::new(), |address| {
            format!(r#"<p><img alt="{}" src="{address}"></p>"#, say(msg!("grade-board")))
        });
        let output = if mark.output.is_empty() {
            String::new()
        } else {
            format!("<pre>{}</pre>", escape(&mark.output))
        };
        format!(
            r#"<section class="{class}"><h2>{sign} {number}. {} · {}</h2><p class="soft">{}</p><p>{}</p>{board}{output}</section>"#,
            escape(&mark.title),
            say(out_of(mark.points, mark.max_points)),
            escape(&mark.demand),
            escape(&mark.feedback),
        ) + "\n"
    };
    let sections: String = (1..).zip(&row.questions).map(section).collect();
    let remarks: String = remarks(row, tell)
        .iter()
        .map(|text| format!(r#"<p class="soft">{}</p>"#, escape(text)))
        .collect();
    let (title, name, total) = (
        escape(title),
        escape(&row.identity.name),
        say(out_of(row.points, row.max_points.unwrap_or(0.0))),
    );
    format!(
        "<!doctype html>\n<html lang=\"{}\"><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n\
         <title>{title} · {name}</title><style>{STYLE}</style>\n<h1>{title}</h1><p><strong>{name} · {total}</strong></p>{remarks}\n{sections}</html>\n",
        say(msg!("grade-language")),
    )
}

/// A question that has no verdict yet has neither a score nor a status.
pub(crate) fn gradescope(row: &GradeRow, tell: Tell) -> String {
    let test = |(number, mark): (u32, &QuestionMark)| {
        let output = format!("{}\n{}\n{}", mark.demand, mark.feedback, mark.output);
        let mut test = json!({
            "name": mark.title, "number": number.to_string(), "max_score": mark.max_points,
            "output": output.trim_end(), "output_format": "text",
        });
        if let Some(passed) = mark.passed {
            test["score"] = mark.points.into();
            test["status"] = if passed { "passed" } else { "failed" }.into();
        }
        test
    };
    let tests: Vec<_> = (1..).zip(&row.questions).map(test).collect();
    let output = remarks(row, tell).join("\n");
    let results =
        json!({ "score": row.points, "output": output, "output_format": "text", "tests": tests });
    format!("{results:#}\n")
}
