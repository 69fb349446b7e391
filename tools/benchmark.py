#!/usr/bin/env python3
"""Times each of voxshade's interfaces on small and large inputs, and prints Markdown tables.

The demo world and the built-in packs are always timed. --pack and --world add your own. The window needs xvfb-run.
"""
import argparse
import json
import math
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SCENES = "village interior night sunset forest lake underwater cave rain materials nether end".split()


class Bench:
    def __init__(self, arguments, folder):
        self.program, self.runs, self.folder = str(arguments.program), arguments.runs, folder
        self.packs, self.worlds = arguments.pack, arguments.world
        self.picture = folder / "shot.png"

    def run(self, *arguments, cold=False, cores=None):
        """Returns the seconds taken, the peak memory in MB, and the program's JSON."""
        environment = dict(os.environ)
        if cold:
            environment["MESA_SHADER_CACHE_DIR"] = tempfile.mkdtemp(dir=self.folder)
        command = (["taskset", "-c", cores] if cores else []) + [self.program, *map(str, arguments), "--json"]
        start = time.perf_counter()
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
            result = json.load(process.stdout)
            usage = os.wait4(process.pid, 0)[2]
        if not result["ok"]:
            sys.exit(f"{' '.join(command)} failed: {result['diagnostics']}")
        return time.perf_counter() - start, usage.ru_maxrss / 1024, result

    def warm(self, *arguments):
        """The median run, after a short one that fills the shader cache."""
        self.run(*arguments, *(["--frames", 2] if arguments[0] == "shot" else []))
        return sorted((self.run(*arguments) for _ in range(self.runs)), key=lambda run: run[0])[self.runs // 2]

    def views(self):
        for pack in ("none", "classic", "physical"):
            yield f"demo, {pack}", ["--pack", pack]
        for distance in (4, 32):
            yield f"demo, none, {distance} chunks", ["--pack", "none", "--distance", distance]
        for size in ("640x360", "3840x2160"):
            yield f"demo, classic, {size}", ["--size", size]
        for world in self.worlds:
            yield f"{world.name}, classic", ["--world", world]

    def shot(self):
        yield "View (1280x720, 8 chunks unless stated)", "Seconds", "Peak MB"
        for name, settings in self.views():
            seconds, memory, _ = self.warm("shot", *settings, "-o", self.picture)
            yield name, f"{seconds:.2f}", f"{memory:.0f}"

    def frames(self):
        yield "View", "Median frame, ms", "Quads drawn", "Shadow quads", "Meshing, us a section"
        for name, settings in self.views():
            result = self.run("bench", *settings, "--frames", 24)[2]
            yield (name, f"{result['frame_ms']['median']:.1f}", result["quads"]["drawn"], result["quads"]["shadow"],
                   f"{result['mesh_us_per_section']:.0f}")

    def shortcuts(self):
        yield "Pack (shot, 640x360)", "Seconds", "With --no-shortcuts", "Ratio"
        ratios = []
        for pack in self.packs or [Path("classic")]:
            shot = ["shot", "--pack", pack, "--size", "640x360", "-o", self.picture]
            fast, slow = self.warm(*shot)[0], self.warm(*shot, "--no-shortcuts")[0]
            ratios.append(slow / fast)
            yield pack.name, f"{fast:.2f}", f"{slow:.2f}", f"{slow / fast:.2f}"
        yield "Geometric mean", "", "", f"{math.prod(ratios) ** (1 / len(ratios)):.2f}"

    def cold(self):
        yield "Pack (first frame, empty shader cache)", "Seconds on one core", "On all cores", "Ratio"
        for pack in [Path("physical"), *self.packs]:
            shot = ["shot", "--pack", pack, "--size", "160x90", "--distance", 2, "--frames", 1, "-o", self.picture]
            serial, parallel = self.run(*shot, cold=True, cores="0")[0], self.run(*shot, cold=True)[0]
            yield pack.name, f"{serial:.1f}", f"{parallel:.1f}", f"{serial / parallel:.2f}"

    def test(self):
        yield "Pack (12 shots, 640x360)", "Seconds"
        for pack in [Path("classic"), *self.packs]:
            suite = Path(tempfile.mkdtemp(dir=self.folder)) / "screenshots.properties"
            location = pack.resolve() if pack.exists() else pack
            suite.write_text(f"pack = {location}\nsize = 640x360\n" + "".join(f"shot.{s}.scene = {s}\n" for s in SCENES))
            self.run("test", suite, "--update")
            yield pack.name, f"{self.run('test', suite)[0]:.1f}"

    def check(self):
        yield "Pack", "Programs", "Seconds, empty shader cache"
        for pack in [Path("classic"), Path("physical"), *self.packs]:
            seconds, _, result = self.run("check", pack, cold=True)
            yield pack.name, result["programs"], f"{seconds:.2f}"

    def info(self):
        yield "World", "Chunks", "Seconds"
        for world in self.worlds:
            seconds, _, result = self.warm("info", world)
            yield world.name, result["chunks"], f"{seconds:.3f}"

    def open_window(self, *settings):
        environment = os.environ | {"vblank_mode": "0", "XDG_STATE_HOME": str(self.folder)}
        return subprocess.Popen([self.program, *map(str, settings)], env=environment, stderr=subprocess.PIPE, text=True)

    def window(self):
        yield "Pack (window, 1280x720, 8 chunks)", "Launch to a complete view, s"
        for pack in ("none", "classic"):
            times = []
            for _ in range(self.runs + 1):
                start = time.perf_counter()
                with self.open_window("--pack", pack, "--distance", 8) as window:
                    times.append(wait_for(window, "World ready") - start)
                    window.terminate()
            yield pack, f"{statistics.median(times[1:]):.2f}"

    def reload(self):
        yield "Pack (window, 640x360, 8 chunks)", "From saving composite.fsh to the new picture, s"
        for pack in [ROOT / "shaders/classic", *self.packs]:
            copy = shutil.copytree(pack, Path(tempfile.mkdtemp(dir=self.folder)) / pack.name)
            edited = max(copy.glob("shaders/**/composite.fsh"), key=lambda path: path.parent.name == "world0")
            with self.open_window("--pack", copy, "--size", "640x360", "--distance", 8) as window:
                wait_for(window, "World ready")
                times = [time_edit(window, edited) for _ in range(self.runs)]
                window.terminate()
            yield pack.name, f"{statistics.median(times):.2f}"


def wait_for(window, message):
    for line in window.stderr:
        if message in line:
            return time.perf_counter()
    sys.exit(f"the window closed before it said '{message}'")


def time_edit(window, path):
    """Saves a change that no cache has seen and no compiler can drop."""
    original = path.read_bytes().split(b"\n// edited")[0].replace(b"#define main original_main\n", b"")
    version, rest = original.split(b"#version", 1)
    line, rest = rest.split(b"\n", 1)
    wrapper = f"\n// edited\n#undef main\nvoid main() {{ original_main(); if (gl_FragCoord.x < -{time.time_ns() % 10**6}.0) discard; }}\n"
    time.sleep(0.5)
    start = time.perf_counter()
    path.write_bytes(version + b"#version" + line + b"\n#define main original_main\n" + rest + wrapper.encode())
    return wait_for(window, "Loaded") - start


def main():
    tables = ["shot", "frames", "shortcuts", "cold", "test", "check", "info", "window", "reload"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=ROOT / "build/voxshade")
    parser.add_argument("--pack", type=Path, action="append", default=[], help="a pack's folder; repeatable")
    parser.add_argument("--world", type=Path, action="append", default=[], help="repeatable")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--only", choices=tables, action="append", help="repeatable")
    arguments = parser.parse_args()
    if "DISPLAY" not in os.environ:
        os.execvp("xvfb-run", ["xvfb-run", "-a", "-s", "-screen 0 1280x720x24", sys.executable, *sys.argv])

    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(arguments, Path(folder))
        for table in arguments.only or tables:
            print(f"\n## {table}\n")
            for index, row in enumerate(getattr(bench, table)()):
                print("| " + " | ".join(map(str, row)) + " |" + ("\n" + "|---" * len(row) + "|") * (index == 0), flush=True)


if __name__ == "__main__":
    main()
