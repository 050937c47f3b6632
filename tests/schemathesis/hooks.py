"""Puts real tokens, ids, keys and moves into most generated requests, so that they get past the door."""

import os
from collections import defaultdict

import schemathesis

import reached
import seeds
from seeds import Thing, dice

SHARE_SEEDED = 0.8
# Of the generated fields, when a request that is known to be accepted takes their place.
SHARE_KEPT = 0.25

# Values for any field of these names. Those of later cases join them.
fields = {"theme": ["animals", "mixed", "es-animals", seeds.DECK], "date": [seeds.TODAY]}
views = [seeds.post("games", puzzle) for puzzle in seeds.PUZZLES]
# By area: the seeded thing, until a case changes it, and those that cases have made.
seeded = {}
made = defaultdict(list)


@schemathesis.hook
def before_call(context, case, kwargs):
    case.headers.update(seeds.new_address())
    for given in (case.body, case.query):
        for name in fields.keys() & given.keys() if isinstance(given, dict) else ():
            if dice.random() < SHARE_SEEDED:
                given[name] = dice.choice(fields[name])
    if dice.random() > SHARE_SEEDED:
        return
    name = reached.name_of(case)
    accepted = seeds.REQUESTS.get(name)
    if name == "makeMove":
        view = dice.choice(views)
        accepted = seeds.bodies(*({"token": view["token"], "move": it} for it in seeds.moves_in(view)))
    if case.path_parameters:
        thing = thing_in(area_of(case))
        put_in(case, {"parameters": thing.parameters, "key": thing.key})
        accepted = thing.requests.get(name)
    if accepted:
        put_in(case, dice.choice(accepted))
    if case.path.startswith("/api/host"):
        put_in(case, {"key": os.environ["DAYDECK_HOST_KEY"]})


@schemathesis.hook
def after_call(context, case, response):
    """Later requests go on from what earlier ones made."""
    reached.note(case, response)
    area, status = area_of(case), response.status_code
    has_changed = status < 300 and case.method.upper() not in ("GET", "HEAD", "OPTIONS")
    # A thing sometimes lives on, so that one change meets another.
    if (has_changed or status in (404, 409, 412)) and dice.random() < 0.5:
        seeded.pop(area, None)
    if not has_changed:
        return
    if area in ("games", "moves"):
        views.append(response.json())
    elif status == 201 and not case.path_parameters:
        new = response.json()
        made[area].append(Thing(new, new["key"]))
        if area == "decks":
            fields["theme"].append(new["id"])


def area_of(case):
    return case.path.removeprefix("/api/").removeprefix("host/").split("/")[0]


def thing_in(area):
    if made[area] and dice.random() < 0.25:
        return dice.choice(made[area][-20:])
    if area not in seeded:
        seeded[area] = seeds.MAKERS[area]()
    return seeded[area]


def put_in(case, request):
    for name in case.path_parameters.keys() & request.get("parameters", {}).keys():
        case.path_parameters[name] = request["parameters"][name]
    if "key" in request:
        case.headers["Authorization"] = f"Bearer {request['key']}"
    for name, value in request.get("headers", {}).items():
        case.headers.pop(name, None)
        if value:
            case.headers[name] = value
    for part in request.keys() & {"body", "query"}:
        setattr(case, part, mixed(request[part], getattr(case, part)))


def mixed(accepted, generated):
    """A body that is not an object, as the negative cases have, mostly stays as it is."""
    if isinstance(accepted, dict) and isinstance(generated, dict):
        return accepted | {name: it for name, it in generated.items() if dice.random() < SHARE_KEPT}
    return accepted if dice.random() < SHARE_KEPT else generated
