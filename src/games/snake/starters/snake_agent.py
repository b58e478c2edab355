"""Takes the free cell that is nearest to the food.

To do better, look further ahead than one move.
"""

MOVES = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class Agent:
    def __init__(self, options: dict) -> None:
        self.width, self.height = map(int, options["size"].split("x"))

    def act(self, seen: dict) -> dict:
        """seen["body"] is a list of [x, y], head first, from 0 at the top left."""
        head, food = seen["body"][0], seen["food"]
        distances, marks = {}, []
        for move, (dx, dy) in MOVES.items():
            x, y = head[0] + dx, head[1] + dy
            if (
                0 <= x < self.width
                and 0 <= y < self.height
                and [x, y] not in seen["body"]
            ):
                distances[move] = abs(x - food[0]) + abs(y - food[1])
                marks.append({"cell": [x, y], "label": distances[move]})
        if not distances:
            print("Trapped at", head)
            return {"action": "up", "reason": "No way out."}
        best = min(distances, key=lambda move: distances[move])
        return {
            "action": best,
            "reason": f"{distances[best]} from the food.",
            "marks": marks,
        }
