//! Finds the level, the puzzle or the day's game that an address names.

use time::{Date, Month};

use crate::challenge::Challenge;
use crate::games::catalog::with_game;
use crate::kernel::level::{Level, Levels};
use crate::kernel::view::View;
use crate::kernel::{Arg, Kind, Message, OptionSpec, Replay, msg};

const YEARS: std::ops::RangeInclusive<i32> = 2000..=9999;

/// `game` is a listed name.
pub(crate) fn of(game: &str) -> Option<Levels> {
    with_game!(game, G => G::LEVELS)
}

/// Its start, and its terms. `entry` is one of [`crate::challenge::ENTRIES`].
pub(crate) fn find(game: &str, entry: &str, typed: &str) -> Result<(Replay, Challenge), Message> {
    let absent = || msg!("error-no-entry", option = entry, game = game);
    let levels = of(game).ok_or_else(absent)?;
    let numbered = |name, count, deal: fn(u32) -> Level| {
        let value =
            OptionSpec::new(name, "1", Kind::Integer { min: 1, max: count }).parse(typed, &[])?;
        Ok::<_, Message>((deal(value.parse().expect("it was checked")), value, count))
    };
    let (Level { setup, terms }, value, count) = match entry {
        "level" => numbered("level", levels.count, levels.level)?,
        "puzzle" => {
            let puzzles = levels.puzzles.ok_or_else(absent)?;
            numbered("puzzle", puzzles.count, puzzles.puzzle)?
        }
        _ => {
            let bad = || {
                msg!("error-bad-value", option = entry, value = Arg::excerpt(typed))
                    .with("allowed", msg!("allowed-date"))
            };
            let date = parse_date(typed).ok_or_else(bad)?;
            let value = format!("{}-{:02}-{:02}", date.year(), u8::from(date.month()), date.day());
            ((levels.daily)(days_since_1970(date)), value, 0)
        }
    };
    let entry = Some((entry.to_owned(), value));
    Ok((Replay::unplayed(&setup), Challenge { entry, count, terms, ..Challenge::default() }))
}

/// Of a date such as `2027-01-05`: the days since 1970.
pub(crate) fn day_of(date: &str) -> Option<u32> {
    parse_date(date).map(days_since_1970)
}

fn parse_date(text: &str) -> Option<Date> {
    let (year, rest) = text.trim().split_once('-')?;
    let (month, day) = rest.split_once('-')?;
    let year = year.parse().ok().filter(|year| YEARS.contains(year))?;
    let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
    Date::from_calendar_date(year, month, day.parse().ok()?).ok()
}

fn days_since_1970(date: Date) -> u32 {
    const JULIAN_DAY_OF_1970: i32 = 2_440_588;
    (date.to_julian_day() - JULIAN_DAY_OF_1970) as u32
}
