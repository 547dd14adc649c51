"""The part of a trick game's page about its scores."""

from dozen.engine.words import commas, fill, say, say_as, say_n, sentences
from dozen.gamefile.language import page
from dozen.gamefile.tricks.design import TricksDesign
from dozen.rulebook.families.phrases import n_points
from dozen.rulebook.families.tricks import Contract, House

_POINTS = say_n("{n} point", "{n} points")
_PER_BID = say_n("{n} point for each trick bid", "{n} points for each trick bid")
_PER_EXTRA = say_n("{n} point for each extra trick", "{n} points for each extra trick")
_PER_OFF = say_n(
    "{n} point for each trick that you are off", "{n} points for each trick that you are off"
)


def each_trick(house: House) -> str:
    if house.book:
        words = say("**Each trick** beyond the first {book} scores {points}.", book=house.book)
    else:
        words = say("**Each trick** scores {points}.")
    return fill(words, points=n_points(house.per_trick))


def scoring(design: TricksDesign, house: House) -> list[str]:
    lines = [each_trick(house)] if house.per_trick else []
    lines += _bid_scores(house.contract) if house.contract else []
    if house.values:
        lines.append(say("**Cards** in the tricks that you took score as in the table."))
    if house.moon:
        lines.append(
            say(
                "**Shooting the moon.** Take every card that counts more than 0, and you score "
                "none of them: everyone else scores them all."
            )
        )
    rest = say_as("cards of a kind", "cards")
    return [
        say("Partners count their tricks together, and share one score.") if house.partners else "",
        page.bullets(lines),
        *(page.value_table(design, [(rest, -1, "0")]) if house.values else []),
    ]


def _bid_scores(contract: Contract) -> list[str]:
    made = _sum(
        (contract.made, _POINTS), (contract.per_bid, _PER_BID), (contract.per_extra, _PER_EXTRA)
    )
    lost = _sum((contract.failed_per_bid, _PER_BID), (contract.failed_per_trick_off, _PER_OFF))
    if contract.exact:
        lines = [say("**Take exactly your bid**, and score {points}.", points=made)]
    else:
        lines = [say("**Take at least your bid**, and score {points}.", points=made)]
    lines.append(say("**Miss it**, and lose {points}.", points=lost))
    if contract.nil:
        lines.append(
            say(
                "**Nil.** A player who bids 0 wins {points} by taking no trick, and otherwise "
                "loses as many.",
                points=n_points(contract.nil),
            )
        )
    if contract.bags:
        lines.append(
            say(
                "**Bags.** Extra tricks add up from round to round, and every {count} of them "
                "cost {points}.",
                count=contract.bags,
                points=n_points(contract.bag_penalty),
            )
        )
    return lines


def _sum(*parts: tuple[int, str]) -> str:
    amounts = [fill(words, n=count) for count, words in parts if count]
    if len(amounts) < 2:
        return commas(amounts) or say_as("no points", "nothing")
    return say("{first} plus {second}", first=commas(amounts[:-1]), second=amounts[-1])


def ending(house: House) -> str:
    contract = house.contract or Contract()
    losses = contract.failed_per_bid, contract.failed_per_trick_off, contract.nil, contract.bags
    can_fall = house.target and (any(losses) or min((house.per_trick, *house.values)) < 0)
    return sentences(
        "" if house.rounds == 1 else say("The deal passes left."),
        page.game_end(house.target, house.rounds),
        say("It also ends when a score falls to {score}.", score=-house.target) if can_fall else "",
        page.who_wins(house.low_wins),
    )
