"""Counts the cases that the site accepted, so that a run of nothing but refusals can't pass."""

import atexit
import json
import os
from collections import defaultdict
from pathlib import Path

# Schemathesis opens no WebSocket.
OUT_OF_REACH = {"connectToRoom"}
KINDS_OF_GAME = {
    "Groups": lambda view: view["game"] == "groups",
    "a mini": lambda view: view.get("mini"),
    "Spanish": lambda view: view.get("source", "").startswith("es-"),
}

cases = defaultdict(lambda: {"sent": 0, "accepted": 0})


def name_of(case):
    return case.operation.definition.raw["operationId"]


def note(case, response):
    name = name_of(case)
    # Some cases try a method that the operation lacks.
    is_accepted = response.status_code < 400 and case.method.upper() == case.operation.method.upper()
    cases[name]["sent"] += 1
    cases[name]["accepted"] += is_accepted
    if name in ("startGame", "makeMove"):
        for kind, is_of in KINDS_OF_GAME.items():
            cases[f"{name} in {kind}"]["sent"] += 1
            cases[f"{name} in {kind}"]["accepted"] += bool(is_accepted and is_of(response.json()))


@atexit.register
def write():
    missed = [name for name, it in cases.items() if not it["accepted"] and name not in OUT_OF_REACH]
    Path(os.environ["DAYDECK_REACHED"]).write_text(json.dumps({"cases": cases, "missed": missed}))
