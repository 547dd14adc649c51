"""The steps of a night, for tests."""

from host.house import Sitter

SHORT = {"max_moves": 12}


def begin(house, *others):
    ada = Sitter(house, **house.ask("nights", name="Ada", pace="instant"))
    return [ada, *(join(ada, name) for name in others)]


def join(anyone, name, **more):
    return Sitter(anyone.house, **anyone.do("night/join", name=name, **more))


def night(sitter):
    return sitter.see()["night"]


def names(sitter):
    return [seat["name"] for seat in sitter.see()["seats"]]


def finish(people):
    for sitter in people:
        if (seat := sitter.see()["seat"]) is not None:
            sitter.do("stand-in", seat=seat)
    people[0].house.wait(10)
    assert people[0].see()["status"] == "over"


def go_on(people, asker=0, **fields):
    following = people[asker].do("next", **fields)["id"]
    for sitter in people:
        sitter.id = following


def deal(host, game, **options):
    host.do("night/pick", game=game, options=SHORT | options)
    host.do("night/deal")
