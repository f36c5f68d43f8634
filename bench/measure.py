"""Prints start-up, idle CPU, memory and key latency of the game and its peers: measure.py [RUNS]"""

import json
import math
import random
import statistics
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from x_server import XServer, cpu_seconds, fresh_server, memory_mib, running

IDLE_SECONDS = 10
CPU_SAMPLE_SECONDS = 2
PRESSES = 30
PLAYING_KEYS = ("Up", "Down", "Left", "Right") * 6 + ("space", "space", "z")
# From any game's card on the title screen, these keys reach the first button under the cards.
TO_MODE_BUTTONS = ["Down", *["Left"] * 4]
# The dailies and the random deals are behind More, the fourth button of the bottom row.
OPEN_MORE = [*TO_MODE_BUTTONS, "Down", *["Right"] * 3, "Return"]
# The keys that lead from a game's card to each mode's button.
MODES = {
    "maze classic": TO_MODE_BUTTONS,
    "maze level": [*TO_MODE_BUTTONS, "Right"],
    "canal classic": [*TO_MODE_BUTTONS, *["Right"] * 2],
    "canal level": [*TO_MODE_BUTTONS, *["Right"] * 3],
    "harvest level": [*TO_MODE_BUTTONS, *["Right"] * 4],
    "maze daily": OPEN_MORE,
    "canal daily": [*OPEN_MORE, "Right"],
    "maze random": [*OPEN_MORE, "Down"],
    "canal random": [*OPEN_MORE, "Down", "Right"],
}
BARE = "Bare macroquad window"
START = "First frame, ms"
LATENCY = "Key to pixel, ms"
MEMORY = "Memory, MiB"


@dataclass
class Program:
    name: str
    command: str
    # These keys are pressed in turn to time the answer. A picture that moves by itself has none.
    keys: tuple[str, str] | None
    # This key is pressed first, to get to a picture that keeps still.
    setup: str | None = None


PROGRAMS = [
    Program("Maze & Canal, title", "maze-and-canal", ("Down", "Up"), "o"),
    Program("Maze & Canal, maze", "maze-and-canal maze --seed 1", ("Down", "Up")),
    Program("Maze & Canal, canal", "maze-and-canal canal --seed 1", ("Right", "Left")),
    Program(BARE, "bare-window", ("Right", "Left")),
    Program("sgt-net", "sgt-net", ("Right", "Left")),
    Program("pipewalker", "pipewalker -id=1", ("click", "click")),
    Program("pipenightdreams", "pipenightdreams", None),
]


def start_ms(server: XServer, began: float) -> float:
    while not server.has_picture():
        if time.perf_counter() - began > 20:
            sys.exit("a program drew nothing")
        time.sleep(0.001)
    return 1000 * (time.perf_counter() - began)


def cpu_percent(pid: int) -> float:
    before = cpu_seconds(pid)
    time.sleep(CPU_SAMPLE_SECONDS)
    return 100 * (cpu_seconds(pid) - before) / CPU_SAMPLE_SECONDS


def latencies_ms(server: XServer, keys: tuple[str, str]) -> list[float]:
    waits = []
    for press in range(PRESSES):
        # Each press waits for a still picture, and then at random, to be out of step with frames.
        while server.seconds_until_change(server.pixels(), 0.06) is not None:
            pass
        time.sleep(random.uniform(0, 0.02))
        key = keys[press % 2]
        # A click counts when it is released.
        if key == "click":
            server.send(key, is_down=True)
            time.sleep(0.1)
        before = server.pixels()
        server.send(key, is_down=key != "click")
        wait = server.seconds_until_change(before, 1)
        if key != "click":
            server.send(key, is_down=False)
        if wait is None:
            sys.exit(f"{key} changed nothing")
        waits.append(1000 * wait)
    return waits


def measure_speed(program: Program) -> tuple[float, list[float]]:
    """Returns the time to the first frame, and the wait for each press."""
    with fresh_server() as server:
        began = time.perf_counter()
        with running(program.command.split(), server.environment):
            first_frame = start_ms(server, began)
            time.sleep(0.5)
            server.focus()
            if program.setup:
                server.tap(program.setup)
                server.display.sync()
            return first_frame, latencies_ms(server, program.keys) if program.keys else [math.nan]


def measure_idle(program: Program) -> dict[str, float]:
    with fresh_server() as server, running(program.command.split(), server.environment) as process:
        start_ms(server, time.perf_counter())
        server.focus()
        time.sleep(IDLE_SECONDS)
        idle = cpu_percent(process.pid)
        memory = memory_mib(process.pid, "VmRSS")
        server.window.unmap()
        server.display.sync()
        time.sleep(1)
        return {
            "Idle CPU, %": idle,
            "Hidden CPU, %": cpu_percent(process.pid),
            MEMORY: memory,
            "Program, KiB": Path(f"/proc/{process.pid}/exe").stat().st_size / 1024,
        }


def measure_all(runs: int) -> dict[str, dict[str, float]]:
    # The programs take turns, so that a slow minute of the machine falls on all alike.
    turns = [[measure_speed(program) for program in PROGRAMS] for _ in range(runs)]
    table = {}
    for program, speeds in zip(PROGRAMS, zip(*turns, strict=True), strict=True):
        waits = sorted(wait for _, presses in speeds for wait in presses)
        table[program.name] = {
            START: statistics.median(first_frame for first_frame, _ in speeds),
            LATENCY: statistics.median(waits),
            "95th percentile": waits[len(waits) * 19 // 20],
            **measure_idle(program),
        }
    return table


def print_table(table: dict[str, dict[str, float]]) -> None:
    bare = table[BARE]
    ours = [row for name, row in table.items() if name.startswith("Maze")]
    print("| Program |", " | ".join(bare), "|\n|---|" + "--:|" * len(bare))
    for name, row in table.items():
        cells = (f"{figure:.1f}".replace("nan", "-") for figure in row.values())
        print("|", name, "|", " | ".join(cells), "|")
    worst = {column: max(row[column] for row in ours) for column in bare}
    print(
        f"\nOur worst beside the bare window: first frame {worst[START] / bare[START]:.2f} times,",
        f"key to pixel {worst[LATENCY] / bare[LATENCY]:.2f} times,",
        f"memory {worst[MEMORY] - bare[MEMORY]:+.1f} MiB",
        flush=True,
    )


def memory_over_a_million_keys(name: str, modes: Sequence[str]) -> None:
    """Sends keys in batches of 500. A batch ends once each of its keys has printed a state."""
    rng = random.Random(1)
    samples = []
    with (
        fresh_server() as server,
        running(["maze-and-canal", "--trace"], server.environment) as game,
    ):
        assert game.stdout
        start_ms(server, time.perf_counter())
        server.focus()
        game.stdout.readline()
        # The keys in MODES start from a game's card, which has the focus after Tab leaves that
        # game. Opening the maze lets the first batch start there like all the others.
        server.tap("1")
        server.display.sync()
        game.stdout.readline()
        for batch in range(1, 2001):
            # The first keys go by the title screen to a mode, and past its picker or a result.
            mode = rng.choice(modes)
            choice = ["Tab", "Tab", *MODES[mode], "Return", "Return"]
            for key in choice + rng.choices(PLAYING_KEYS, k=500 - len(choice)):
                server.tap(key)
            server.display.sync()
            state = json.loads([game.stdout.readline() for _ in range(500)][-1])
            if f"{state['game']} {state.get('mode')}" != mode:
                sys.exit(f"the keys for {mode} led elsewhere")
            if batch in (20, 200, 1000, 2000):
                # The libraries' pages are left out, since the system drops and reloads them freely.
                own = memory_mib(game.pid, "RssAnon", "VmSwap")
                samples.append(f"{own:.1f} MiB after {500 * batch:,}")
    print(f"Our own memory by keys pressed in {name}, none lost:", "; ".join(samples), flush=True)


if __name__ == "__main__":
    print_table(measure_all(int(sys.argv[1]) if len(sys.argv) > 1 else 9))
    memory_over_a_million_keys("Classic", ("maze classic", "canal classic"))
    memory_over_a_million_keys("all modes", list(MODES))
