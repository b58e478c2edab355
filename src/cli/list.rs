use std::io::Write;

use crate::{OptionInfo, games};
use anyhow::Result;

use super::common::print_json;

pub(super) fn main(json: bool, out: &mut impl Write) -> Result<()> {
    if json {
        return print_json(&serde_json::json!({ "games": games() }), out);
    }
    let setting = |option: &OptionInfo| format!("{}={}", option.name, option.default);
    for game in games() {
        writeln!(out, "{}\n  options, with their defaults:", game.name)?;
        for option in &game.options {
            writeln!(out, "    {:<20}{}", setting(option), option.allowed)?;
        }
        writeln!(out, "  agents:")?;
        for agent in &game.agents {
            writeln!(out, "    {:<20}{}", agent.name, agent.idea)?;
            for option in &agent.options {
                writeln!(out, "      :{:<17}{}", setting(option), option.allowed)?;
            }
        }
        writeln!(out)?;
    }
    Ok(writeln!(out, "Every game also takes seed, from 0 to {}.", u32::MAX)?)
}
