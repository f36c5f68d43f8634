"""Plays ten rounds of the Classic maze by always walking toward the nearest digit."""

import json
import subprocess
import sys
from typing import Any

STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def toward_nearest(maze: list[str], state: dict[str, Any]) -> str:
    digits = {(row, column) for row, column, _ in state["digits"]}
    frontier, seen = [(tuple(state["player"]), "")], set()
    for (row, column), first_key in frontier:
        if (row, column) in digits:
            return first_key
        for key, (down, right) in STEPS.items():
            near = (row + down, column + right)
            if maze[near[0]][near[1]] != "#" and near not in seen:
                seen.add(near)
                frontier.append((near, first_key or key))
    raise ValueError("no digit can be reached")


command = [sys.argv[1], "maze", "--seed", "1", "--headless"]
with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
    assert game.stdin and game.stdout
    state = json.loads(game.stdout.readline())
    maze = state["map"]
    while state["round"] <= 10:
        print(toward_nearest(maze, state), file=game.stdin, flush=True)
        state = json.loads(game.stdout.readline())
        if result := state["result"]:
            print(f"{result['steps']} steps, par {result['par']}")
