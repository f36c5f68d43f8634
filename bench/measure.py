"""Prints start-up, idle CPU, memory and key latency of the game and its peers: measure.py [RUNS]"""

import json
import random
import statistics
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from stage import Stage, cpu_seconds, fresh_stage, resident_mib, running

LEFT_ALONE, WATCHED, PRESSES = 10, 2, 30
PLAYING_KEYS = ("Up", "Down", "Left", "Right") * 6 + ("space",)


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
    Program("Bare macroquad window", "bare-window", ("Right", "Left")),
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
    return sorted(waits)


def measure(program: Program) -> list[float]:
    with fresh_stage() as stage:
        began = time.perf_counter()
        with running(program.command.split(), stage.environment) as process:
            first_frame = start_ms(stage, began)
            stage.focus()
            time.sleep(LEFT_ALONE)
            idle, memory = cpu_percent(process.pid), resident_mib(process.pid)
            if program.setup:
                stage.tap(program.setup)
                stage.display.sync()
            waits = latencies_ms(stage, program.keys) if program.keys else [float("nan")]
            stage.window.unmap()
            stage.display.sync()
            time.sleep(1)
            size = Path(f"/proc/{process.pid}/exe").stat().st_size / 1024
            slow = waits[len(waits) * 19 // 20]
            hidden = cpu_percent(process.pid)
            return [first_frame, idle, hidden, memory, statistics.median(waits), slow, size]


def memory_over_a_million_keys() -> None:
    """Each batch ends once the game has printed a state for every key in it."""
    chance, marks = random.Random(1), []
    with fresh_stage() as stage, running(["maze-and-canal", "--trace"], stage.environment) as game:
        assert game.stdout
        start_ms(stage, time.perf_counter())
        stage.focus()
        game.stdout.readline()
        for batch in range(1, 2001):
            # Each batch goes by the title screen to one of the games, and past any result.
            choice = ["Tab", chance.choice("12"), "Return"]
            for key in choice + chance.choices(PLAYING_KEYS, k=497):
                stage.tap(key)
            stage.display.sync()
            json.loads([game.stdout.readline() for _ in range(500)][-1])
            if batch in (20, 200, 1000, 2000):
                marks.append(f"{resident_mib(game.pid):.1f} MiB after {500 * batch:,}")
    print("\nMemory by keys pressed, none of them lost:", "; ".join(marks))


def main() -> None:
    runs = int(sys.argv[1]) if len(sys.argv) > 1 else 3
    print("| Program | First frame, ms | Idle CPU, % | Hidden CPU, % | Memory, MiB ", end="")
    print("| Key to pixel, ms | 95th percentile | Program, KiB |\n|---|" + "--:|" * 7)
    # In turns, so that a slow minute of the machine falls on all alike.
    rounds = [[measure(program) for program in PROGRAMS] for _ in range(runs)]
    for index, program in enumerate(PROGRAMS):
        columns = zip(*(figures[index] for figures in rounds), strict=True)
        cells = (f"{statistics.median(column):.1f}".replace("nan", "-") for column in columns)
        print("|", program.name, "|", " | ".join(cells), "|", flush=True)
    memory_over_a_million_keys()


if __name__ == "__main__":
    main()
