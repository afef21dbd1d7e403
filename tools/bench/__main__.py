import argparse

from tools.bench import library, rig, soak, startup, taps
from tools.build.site import build_site

BENCHMARKS = {
    "startup": startup.measure,
    "taps": taps.measure,
    "library": library.measure,
    "soak": soak.measure,
}

parser = argparse.ArgumentParser(prog="python -m tools.bench")
parser.add_argument("benchmark", choices=[*BENCHMARKS, "all"], nargs="?", default="all")
parser.add_argument("--runs", type=int, default=7)
options = parser.parse_args()

build_site()
with rig.chromium() as browser:
    print(f"Chromium {browser.version}")
    for name, measure in BENCHMARKS.items():
        if options.benchmark in (name, "all"):
            print(f"\n{name}")
            for line in measure(browser, options.runs):
                print(f"  {line}", flush=True)
