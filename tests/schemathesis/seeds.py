"""Makes real things on the site, and knows requests that it accepts, which no generator could guess."""

import os
from dataclasses import dataclass, field
from datetime import date, timedelta
from pathlib import Path
from random import Random
from secrets import token_hex

import requests

# Hypothesis resets the shared generator before each case.
dice = Random()

TODAY = os.environ["DAYDECK_DATE"]
TOMORROW = str(date.fromisoformat(TODAY) + timedelta(days=1))
GAMES = ["word", "groups", "crossword", "hangman", "quiz"]
# It has groups, so it plays every game.
FILE = (Path(__file__).parents[2] / "scripts/package/starter/words.txt").read_bytes()
GROUP = "In the kitchen"
BOARD = [{"name": f"Group {a}", "words": [a + b for b in "wxyz"]} for a in "abcd"]
QUESTIONS = [{"prompt": "2 + 2?", "answer": "4", "wrong": ["5"]}]


@dataclass
class Thing:
    """A deck, club, room, upload or copy."""

    parameters: dict
    key: str
    # By operation, where its request needs other `parameters`, `key`, `headers`, `query` or `body`.
    requests: dict = field(default_factory=dict)


def new_address():
    """A new one each time, or the limiters would answer nearly every save."""
    return {"CF-Connecting-IP": f"198.18.{dice.randrange(256)}.{dice.randrange(256)}"}


def send(method, path, key="", headers=(), **more):
    headers = {"Authorization": f"Bearer {key}", **new_address(), **dict(headers)}
    reply = requests.request(method, f"{os.environ['DAYDECK_URL']}/api/{path}", headers=headers, **more)
    assert reply.ok, f"{method} {path}: {reply.text}"
    return reply


def post(path, json=None, key=""):
    return send("POST", path, key, json=json).json()


def bodies(*each):
    return [{"body": body} for body in each]


def save_deck():
    return send("POST", "decks?study=true", data=FILE).json()


def finished(puzzle):
    return post("moves", {"token": post("games", puzzle)["token"], "move": "give_up"})["token"]


def moves_in(view):
    """Some that are well formed for its game."""
    if view["game"] == "groups":
        return [",".join(map(str, dice.sample(range(16), 4)))]
    if view["game"] == "crossword":
        entry = dice.choice(view["entries"])
        letters = "e" * len("".join(view["grid"]).replace("#", ""))
        tries = [f"{entry['id']}:{'e' * entry['length']}", f"hint:{entry['id']}"]
        return tries + [f"{verb}:{letters}" for verb in ("fill", "check", "give_up")]
    return {
        "word": ["crane", "otter", "niñas", "árbol", "give_up"],
        "hangman": ["hint", *"aeozñ"],
        "quiz": ["timeout", *"0123"],
    }[view["game"]]


def new_deck():
    deck = save_deck()
    plans = [(game, {"again": True}) for game in GAMES] + [
        ("word", {"cards": [1]}),
        ("quiz", {"cards": [1, 2, 3]}),
        ("crossword", {"cards": [*range(1, 20)]}),
        ("quiz", {"questions": QUESTIONS}),
        ("groups", {"groups": BOARD}),
    ]
    return Thing(
        {"id": deck["id"], "date": TOMORROW},
        deck["key"],
        {
            "changeDeckKey": bodies({"key": deck["key"]}),
            "editDeck": bodies({"revision": 1}),
            "replaceDeck": [{"body": FILE, "query": {}}],
            "getCalendar": [{"query": {"date": day}} for day in (TODAY, TOMORROW)],
            "planPuzzle": [{"parameters": {"game": game}, "body": plan} for game, plan in plans],
        },
    )


def new_upload():
    upload, cards = post("uploads", {}), [{"front": "otter", "back": "It swims"}]
    post(f"uploads/{upload['id']}/cards", {"from": 0, "cards": cards}, upload["key"])
    accepted = {"uploadPart": bodies({"from": 1, "cards": cards}), "finishUpload": bodies({"size": 1})}
    return Thing({"id": upload["id"]}, upload["key"], accepted)


def new_class():
    club = post("clubs", {"name": "Class"})

    def as_owner(path, json=None):
        return post(f"clubs/{club['id']}/{path}", json, club["key"])

    ann, bo = as_owner("roster", {"names": ["Ann", "Bo"]})["members"]
    pupil = as_owner("members", {"code": ann["code"]})["key"]
    learn = {"theme": DECK, "groups": [GROUP], "due": TOMORROW}
    lesson, quiz = as_owner("lessons", learn), as_owner("tasks", {**learn, "game": "quiz"})
    tokens = [finished(quiz["start"]), finished({"game": dice.choice(GAMES), "date": TODAY})]
    return Thing(
        {"id": club["id"], "member": bo["id"], "task": lesson["id"], **as_owner("code")},
        club["key"],
        {
            "changeClubKey": bodies({"key": club["key"]}),
            "getClubBoard": [{"query": {"date": TODAY, "game": game}} for game in GAMES],
            "joinClub": bodies({"name": "Bo"}, {"code": ann["code"]}),
            "listClass": bodies({"names": ["Cy", "Di"]}),
            "mergeMembers": [{"parameters": {"member": ann["id"]}, "body": {"other": bo["id"]}}],
            "setLesson": bodies(learn),
            "setTask": bodies(*({"game": game, "theme": DECK, "due": TOMORROW} for game in GAMES)),
            "handIn": [{"key": pupil, "body": {"token": token}} for token in tokens],
            "handInLearned": [{"key": pupil, "body": {"id": token_hex(12), "missed": [1]}}],
        },
    )


def new_room():
    room = post("rooms", {"theme": "animals"})
    return Thing({"code": room["code"]}, room["key"], {"restartRoom": bodies(*ROOMS)})


def new_copy():
    name, key = token_hex(16), token_hex(32)
    etag = send("PUT", f"sync/{name}", key, {"If-None-Match": "*"}, data=b"copy").headers["ETag"]
    writes = [
        {"headers": {"If-Match": etag, "If-None-Match": None}},
        {"parameters": {"id": token_hex(16)}, "headers": {"If-Match": None, "If-None-Match": "*"}},
    ]
    reads = [{}, {"headers": {"If-None-Match": etag}}]
    return Thing({"id": name}, key, {"writeCopy": writes, "readCopy": reads})


# By the first segment of their routes.
MAKERS = {
    "decks": new_deck,
    "uploads": new_upload,
    "clubs": new_class,
    "classes": new_class,
    "rooms": new_room,
    "sync": new_copy,
}

# No case is given its key, so it lasts.
DECK = save_deck()["id"]
ROOMS = [{"theme": "animals", "language": "es"}, {"theme": DECK, "groups": [GROUP]}]
CHALLENGES = [
    {"game": "word", "word": "otter"},
    {"game": "hangman", "word": "otter"},
    {"game": "groups", "groups": BOARD},
]
PUZZLES = [
    {"game": game, **source, **when}
    for game in GAMES
    for source in ({}, {"theme": "animals"}, {"theme": DECK}, {"language": "es"})
    for when in ({"date": TODAY}, {"seed": "seed"})
    if (game, source) != ("groups", {"language": "es"})
] + [{"game": it["game"], **post("challenges", it)} for it in CHALLENGES]
# Few of those are minis, which have moves of their own.
PUZZLES += [{"game": "crossword", "seed": "seed", "round": number} for number in range(10)]
DAYS = [{"date": TODAY, "language": language} for language in ("en", "es")]

# For the operations that name no thing in their path.
REQUESTS = {
    "startGame": bodies(*PUZZLES),
    "makeChallenge": bodies(*CHALLENGES),
    "reviewGame": bodies(*({"token": finished({"game": "word", **day})} for day in DAYS)),
    "openRoom": bodies(*ROOMS),
    "makeClub": bodies({"name": "Club", "language": "es"}, {"name": "Club", "theme": DECK}),
    "listFeatured": [{"query": {"month": TODAY[:7], "language": day["language"]}} for day in DAYS],
    **dict.fromkeys(("getDayResults", "getWeek"), [{"query": day} for day in DAYS]),
    **dict.fromkeys(
        ("getCover", "getResults"),
        [{"query": {"game": game, **day}} for game in GAMES for day in DAYS],
    ),
}
