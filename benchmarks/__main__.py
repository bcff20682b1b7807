import sys

from benchmarks import lookups, pictures, simulator

BENCHMARKS = (simulator, pictures, lookups)

if __name__ == "__main__":
    missed = False
    for figure in (figure for benchmark in BENCHMARKS for figure in benchmark.measure()):
        print(
            f"{figure.name}: {figure.measured}. Target: {figure.target}{'' if figure.reached else '. MISSED'}"
        )
        missed |= not figure.reached
    sys.exit(missed)
