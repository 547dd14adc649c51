import argparse
import time
from collections import Counter

from host.simulator import simulate

parser = argparse.ArgumentParser(description="Simulate parties until so many steps are taken.")
parser.add_argument("--steps", type=int, default=100_000)
parser.add_argument("--seed", type=int, default=0, help="the first party's")
parser.add_argument("--length", type=int, default=200, help="steps in each party")
asked = parser.parse_args()

tally, seed, began = Counter(), asked.seed, time.process_time()
while tally["steps"] < asked.steps:
    simulate(seed, asked.length, tally)
    seed += 1
    if seed % 100 == 0:
        print(f"{tally['steps']:,} steps, up to seed {seed}", flush=True)
print(f"{seed - asked.seed:,} parties in {time.process_time() - began:.0f} s of processor time")
for name, count in sorted(tally.items()):
    print(f"{count:>10,} {name}")
