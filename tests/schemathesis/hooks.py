"""Puts real tokens, ids, keys and moves into most generated requests, so that they get past the door."""

import json
import os
from collections import defaultdict
from random import Random

import schemathesis

SHARE_SEEDED = 0.7

# Hypothesis resets the shared generator before each case.
dice = Random()
seeds = json.loads(os.environ["DAYDECK_SEEDS"])
seeds["move"] = ["crane", "otter", "give_up", "hint", "timeout", *"0123aeoz"]
# What earlier requests made, by its area: the path's parameters, and a key that opens it.
made = defaultdict(list)
finished_word_games = []


@schemathesis.hook
def before_call(context, case, kwargs):
    # A new address each time, or the limiter would answer nearly every save.
    case.headers["CF-Connecting-IP"] = f"198.18.{dice.randrange(256)}.{dice.randrange(256)}"
    known = seeds
    if case.path == "/api/reviews" and finished_word_games:
        known = {"token": finished_word_games}
    for fields in (case.body, case.query):
        for name in known.keys() & fields.keys() if isinstance(fields, dict) else ():
            if dice.random() < SHARE_SEEDED:
                fields[name] = dice.choice(known[name])
    area = case.path.removeprefix("/api/").removeprefix("host/").split("/")[0]
    if case.path_parameters and made[area] and dice.random() < SHARE_SEEDED:
        parameters, key = dice.choice(made[area][-20:])
        case.path_parameters.update((name, parameters.get(name, 1)) for name in case.path_parameters)
        case.headers["Authorization"] = f"Bearer {key}"
    if case.path.startswith("/api/host") and dice.random() < SHARE_SEEDED:
        case.headers["Authorization"] = f"Bearer {os.environ['DAYDECK_HOST_KEY']}"


@schemathesis.hook
def after_call(context, case, response):
    """Later requests go on from what earlier ones made."""
    if response.status_code == 201 and "key" in (new := response.json()):
        area = case.path.split("/")[2]
        made[area].append(({**new, **(case.path_parameters or {})}, new["key"]))
        if area == "decks":
            seeds["theme"].append(new["id"])
    elif response.status_code == 200 and case.path in ("/api/games", "/api/moves"):
        view = response.json()
        seeds["token"].append(view["token"])
        if view["game"] == "word" and view["status"] != "playing":
            finished_word_games.append(view["token"])
