"""Walks east while nothing smells or blows, then goes back and climbs out.

To do better, remember which cells are safe, and explore them all.
"""


class Agent:
    def __init__(self, options: dict) -> None:
        self.x = 1
        self.way_home: list = []

    def act(self, seen: dict) -> dict:
        """seen has stench, breeze, glitter, bump and scream.

        The actions are forward, left, right, grab, release, shoot and climb.
        """
        if self.way_home:
            return {
                "action": self.way_home.pop(0),
                "reason": "On my way out.",
            }
        if seen["bump"]:
            self.x -= 1
        if not any(seen.values()):
            self.x += 1
            marks = [{"cell": [self.x, 1], "label": "safe"}]
            return {
                "action": "forward",
                "reason": "All is quiet here.",
                "marks": marks,
            }

        print("Turning back at", [self.x, 1])
        if seen["glitter"]:
            self.way_home.append("grab")
        if self.x > 1:
            self.way_home += ["left", "left"] + ["forward"] * (self.x - 1)
        self.way_home.append("climb")
        return {
            "action": self.way_home.pop(0),
            "reason": "This is as far as I go.",
        }
