use serde::Deserialize;

use super::{Board, Rules, Snake, State};
use crate::kernel::case::Check;
use crate::kernel::{Cell, Message, Wire, msg};

#[derive(Deserialize)]
struct Observation {
    body: Vec<(u8, u8)>,
    food: (u8, u8),
    #[serde(default)]
    walls: Vec<(u8, u8)>,
}

impl Wire for Snake {
    const CHECKS: &[Check] = super::cases::CHECKS;

    /// A plane each for the head, the whole body, the tail, the food and any walls.
    fn shape(rules: Rules) -> Option<Vec<usize>> {
        Some(vec![4 + usize::from(rules.walls > 0), rules.size.1.into(), rules.size.0.into()])
    }

    fn encode(State { board, .. }: &State, observation: &mut [u8], mask: &mut [u8]) {
        let rules = board.rules;
        let mut set =
            |plane: usize, cell| observation[plane * rules.cells() + rules.index(cell)] = 1;
        set(0, board.head());
        board.body().iter().for_each(|&cell| set(1, cell));
        set(2, board.tail());
        if !board.is_full() {
            set(3, board.food);
        }
        board.walls().iter().for_each(|&wall| set(4, wall));
        mask.fill(1);
        board.heading().iter().for_each(|heading| mask[heading.reverse() as usize] = 0);
    }

    fn cell(json: &serde_json::Value) -> Option<Cell> {
        <[u8; 2]>::deserialize(json).ok().map(|[x, y]| Cell::new(x, y))
    }

    fn write(board: &Board) -> serde_json::Value {
        let body: Vec<_> = board.body().iter().map(|cell| [cell.x, cell.y]).collect();
        let mut json = serde_json::json!({ "body": body, "food": [board.food.x, board.food.y] });
        if board.rules.walls > 0 {
            json["walls"] = board.walls().iter().map(|wall| vec![wall.x, wall.y]).collect();
        }
        json
    }

    fn read(rules: Rules, json: serde_json::Value) -> Result<Board, Message> {
        let Observation { body, food, walls } =
            serde_json::from_value(json).map_err(Message::bad_json)?;
        let mut is_taken = vec![false; rules.cells()];
        let mut claim = |(x, y): (u8, u8)| {
            if x >= rules.size.0 || y >= rules.size.1 {
                return Err(msg!("snake-error-outside", x = x, y = y));
            }
            match std::mem::replace(&mut is_taken[rules.index(Cell::new(x, y))], true) {
                true => Err(msg!("snake-error-overlap", x = x, y = y)),
                false => Ok(Cell::new(x, y)),
            }
        };
        let body: Vec<Cell> = body.into_iter().map(&mut claim).collect::<Result<_, _>>()?;
        let food = claim(food)?;
        let walls = walls.into_iter().map(claim).collect::<Result<_, _>>()?;
        if body.is_empty()
            || body.windows(2).any(|pair| rules.direction(pair[0], pair[1]).is_none())
        {
            return Err(msg!("snake-error-broken"));
        }
        Ok(Board::new(rules, body, food).with_walls(walls))
    }
}
