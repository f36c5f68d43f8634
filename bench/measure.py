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

from stage import Stage, cpu_seconds, fresh_stage, memory_mib, running

LEFT_ALONE, WATCHED, PRESSES = 10, 2, 30
PLAYING_KEYS = ("Up", "Down", "Left", "Right") * 6 + ("space", "space", "z")
# The row and the column of each mode's button on the title screen.
MODES = {
    "maze classic": (0, 0),
    "maze level": (0, 1),
    "maze daily": (1, 0),
    "maze random": (1, 1),
    "canal classic": (0, 2),
    "canal level": (0, 3),
    "canal daily": (1, 2),
    "canal random": (1, 3),
    "harvest level": (0, 4),
}
BARE = "Bare macroquad window"
START, LATENCY, MEMORY = "First frame, ms", "Key to pixel, ms", "Memory, MiB"


@dataclass
class Program:
    name: str
    command: str
    # Pressed in turn to time the picture's answer. None where it moves by itself.
    keys: tuple[str, str] | None
    # Pressed first, to get to a picture that keeps still.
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


def start_ms(stage: Stage, began: float) -> float:
    while not stage.has_picture():
        if time.perf_counter() - began > 20:
            sys.exit("a program drew nothing")
        time.sleep(0.001)
    return 1000 * (time.perf_counter() - began)


def cpu_percent(pid: int) -> float:
    before = cpu_seconds(pid)
    time.sleep(WATCHED)
    return 100 * (cpu_seconds(pid) - before) / WATCHED


def latencies_ms(stage: Stage, keys: tuple[str, str]) -> list[float]:
    waits = []
    for press in range(PRESSES):
        # From a still picture, at a moment that has nothing to do with any frame rate.
        while stage.seconds_until_change(stage.pixels(), 0.06) is not None:
            pass
        time.sleep(random.uniform(0, 0.02))
        key = keys[press % 2]
        # A click counts when it is released.
        if key == "click":
            stage.send(key, is_down=True)
            time.sleep(0.1)
        before = stage.pixels()
        stage.send(key, is_down=key != "click")
        wait = stage.seconds_until_change(before, 1)
        if key != "click":
            stage.send(key, is_down=False)
        if wait is None:
            sys.exit(f"{key} changed nothing")
        waits.append(1000 * wait)
    return waits


def measure_speed(program: Program) -> tuple[float, list[float]]:
    """The time to the first frame, and the wait for each press."""
    with fresh_stage() as stage:
        began = time.perf_counter()
        with running(program.command.split(), stage.environment):
            first_frame = start_ms(stage, began)
            time.sleep(0.5)
            stage.focus()
            if program.setup:
                stage.tap(program.setup)
                stage.display.sync()
            return first_frame, latencies_ms(stage, program.keys) if program.keys else [math.nan]


def measure_rest(program: Program) -> dict[str, float]:
    with fresh_stage() as stage, running(program.command.split(), stage.environment) as process:
        start_ms(stage, time.perf_counter())
        stage.focus()
        time.sleep(LEFT_ALONE)
        idle, memory = cpu_percent(process.pid), memory_mib(process.pid, "VmRSS")
        stage.window.unmap()
        stage.display.sync()
        time.sleep(1)
        return {
            "Idle CPU, %": idle,
            "Hidden CPU, %": cpu_percent(process.pid),
            MEMORY: memory,
            "Program, KiB": Path(f"/proc/{process.pid}/exe").stat().st_size / 1024,
        }


def measure_all(runs: int) -> dict[str, dict[str, float]]:
    # In turns, so that a slow minute of the machine falls on all alike.
    turns = [[measure_speed(program) for program in PROGRAMS] for _ in range(runs)]
    table = {}
    for program, speeds in zip(PROGRAMS, zip(*turns, strict=True), strict=True):
        waits = sorted(wait for _, presses in speeds for wait in presses)
        table[program.name] = {
            START: statistics.median(first_frame for first_frame, _ in speeds),
            LATENCY: statistics.median(waits),
            "95th percentile": waits[len(waits) * 19 // 20],
            **measure_rest(program),
        }
    return table


def print_table(table: dict[str, dict[str, float]]) -> None:
    bare, ours = table[BARE], [row for name, row in table.items() if name.startswith("Maze")]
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
    """A batch ends once each key has printed a state."""
    chance, marks = random.Random(1), []
    with fresh_stage() as stage, running(["maze-and-canal", "--trace"], stage.environment) as game:
        assert game.stdout
        start_ms(stage, time.perf_counter())
        stage.focus()
        game.stdout.readline()
        for batch in range(1, 2001):
            # By the title screen to a mode, and past its picker or a result.
            mode = chance.choice(modes)
            row, column = MODES[mode]
            choice = ["Tab", "Tab", "Down", *["Left"] * 4, *["Down"] * row, *["Right"] * column]
            choice += ["Return", "Return"]
            for key in choice + chance.choices(PLAYING_KEYS, k=500 - len(choice)):
                stage.tap(key)
            stage.display.sync()
            state = json.loads([game.stdout.readline() for _ in range(500)][-1])
            if f"{state['game']} {state.get('mode')}" != mode:
                sys.exit(f"the keys for {mode} led elsewhere")
            if batch in (20, 200, 1000, 2000):
                # Not the libraries' pages, which the system drops and reads again as it likes.
                own = memory_mib(game.pid, "RssAnon", "VmSwap")
                marks.append(f"{own:.1f} MiB after {500 * batch:,}")
    print(f"Our own memory by keys pressed in {name}, none lost:", "; ".join(marks), flush=True)


if __name__ == "__main__":
    print_table(measure_all(int(sys.argv[1]) if len(sys.argv) > 1 else 9))
    memory_over_a_million_keys("Classic", ("maze classic", "canal classic"))
    memory_over_a_million_keys("all modes", list(MODES))
