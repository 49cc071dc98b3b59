"""Fits the weights of `locate/weights.tsv` to the cases that `walk.py --cases` has written.

It is logistic regression. Some features are rare, so each weight is drawn toward its value in
`priors.tsv`, which says what we expect before we see these cases. Prints the new table.
"""

import json
import math
import sys
from pathlib import Path

# How many surprising cases it takes to move a weight by about one.
PULL = 40.0
ROUNDS = 200

Case = tuple[bool, dict[str, float]]


def likelihood(weights: dict[str, float], features: dict[str, float]) -> float:
    return 1 / (1 + math.exp(-sum(weights[name] * value for name, value in features.items())))


def fit(priors: dict[str, float], cases: list[Case]) -> dict[str, float]:
    """Takes Newton's steps, one weight at a time."""
    weights = dict(priors)
    with_feature = {name: [case for case in cases if case[1].get(name)] for name in priors}
    for _ in range(ROUNDS):
        for name, prior in priors.items():
            slope, curvature = PULL * (weights[name] - prior), PULL
            for is_true, features in with_feature[name]:
                chance = likelihood(weights, features)
                slope += (chance - is_true) * features[name]
                curvature += chance * (1 - chance) * features[name] ** 2
            weights[name] -= max(-1.0, min(1.0, slope / curvature))
    return weights


def main() -> None:
    rows = (Path(__file__).parent / "priors.tsv").read_text(encoding="utf-8").splitlines()
    priors = {name: float(weight) for name, weight in (row.split("\t") for row in rows)}
    lines = [line for file in sys.argv[1:] for line in Path(file).read_text("utf-8").splitlines()]
    cases = [(case[0], case[1]) for case in map(json.loads, lines)]
    for name, weight in fit(priors, cases).items():
        print(f"{name}\t{weight:.2f}")


if __name__ == "__main__":
    main()
