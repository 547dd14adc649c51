"""Random Rummy12: twelve contracts, in whichever order your cards allow."""

from typing import Final

from mypy_extensions import i64

from dozen.engine import NONE, Choices, Rules, Setup, Table, bits
from dozen.engine.cards import rank_of
from dozen.engine.hidden.concealment import STAND_IN
from dozen.engine.parts.bag import Bag
from dozen.engine.parts.zones import Meld
from dozen.engine.rules import Row
from dozen.engine.words import capital, either, fill, joined, say, say_as, say_n, sentences, who
from dozen.rulebook.families.phrases import LEFT_IN_HAND, POINTS, WENT_OUT

from .contracts import (
    CONTRACTS,
    GROUP,
    additions,
    can_make,
    most_melds,
    next_faces,
    replacements,
)
from .deck import (
    DRAW2,
    JOKER,
    NUMBERED,
    VALUES,
    WILD,
    WILD_FACES,
    card_of_face,
    faces_held,
    number_of_face,
    rummy_deck,
)
from .menu import (
    ADD,
    ATTACK,
    BUY,
    CONTRACT,
    DISCARD,
    DRAW,
    END,
    LAY,
    PASS,
    PICK_UP,
    SWAP,
    Menu,
)

GETTING: Final = 0
BUYING: Final = 1
ACTING: Final = 2
LAYING: Final = 3

NOTES: Final = {
    WILD: say_as("card note", "Any number"),
    DRAW2: say_as("card note", "Someone draws 2"),
    JOKER: say_as("card note", "Costs 50, or saves 50 once you lay down"),
}

OFFERS: Final = {
    DRAW: say_as("you may", "draw a card"),
    PICK_UP: say_as("you may", "take the discard"),
    CONTRACT: say_as("you may", "lay down a contract"),
    ADD: say_as("you may", "add to a set or run"),
    SWAP: say_as("you may", "swap for a wild"),
    DISCARD: say_as("you may", "discard to end your turn"),
    END: say_as("you may", "end your turn"),
}
REFUSALS: Final = {
    (GETTING, DRAW): say("A joker turned up at the deal must be taken."),
    (GETTING, PICK_UP): say("Nobody discarded last turn, so there is no card to take."),
    (LAYING, LAY): say("With that card next, your hand could not finish the contract."),
    (ACTING, CONTRACT): say("Your hand can't make that contract."),
    (ACTING, ADD): say("That card doesn't fit there."),
    (ACTING, SWAP): say(
        "A swap takes a rival's wild for the card it stands for, and uses it at once."
    ),
    (ACTING, ATTACK): say("Each rival can be made to draw only once a turn."),
    (ACTING, DISCARD): say("Your last card fits a set or run, so it can't be discarded."),
    (ACTING, END): say("A turn ends without a discard only if you can neither discard nor add."),
}
MOST_REBUILDS: Final = 2
SET_ASIDE: Final = [-value for value in VALUES]
JOKER_ASIDE: Final = say_as("score line", "Set aside")
COUNTING: Final = say("Cards left in hand are penalty points.")
SOMEONE_OUT: Final = sentences(WENT_OUT, COUNTING)
NOBODY_OUT: Final = sentences(say("The stock ran out."), COUNTING)
CONTRACTS_MADE: Final = say_n("{n} contract", "{n} contracts")


class RandomRummy(Rules):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, rummy_deck())
        self.contracts = CONTRACTS[:6] if setup.flag("short") else CONTRACTS
        self.allow_melds(most_melds(setup.players))
        self.set_aside = self.seat_stacks("joker", say_as("zone", "Set aside"), layout="spread")
        for spec in self.stacks[self.set_aside :]:
            spec.always = False
        self.menu = Menu(self, self.contracts)
        self.phase = self.register("phase", choices=4)
        self.player = self.register("player", seats=True)  # whose turn it is, while others buy
        self.offer = self.register(
            "offer",
            say_as("counter", "Last discard"),
            ["", say_as("the last discard", "can be taken")],
        )
        self.discarded = self.register("discarded", choices=2)  # the offer is not the up-card
        self.laid_down = self.seat_registers(
            "laid_down",
            say_as("counter", "Contract"),
            ["", say_as("a player's contract", "laid down")],
        )
        self.completed = self.seat_registers("completed", flags=len(self.contracts))
        self.attacked = self.seat_registers("attacked", choices=2)  # by a DRAW2, in this turn
        self.contract = self.register("contract", choices=len(self.contracts))
        self.first_meld = self.register("first_meld")  # of the contract being laid
        self.just_laid = self.register("just_laid", choices=2)
        self.owed = self.register("owed", say_as("counter", "Wilds to play"))
        self.rebuilds = self.register("rebuilds", say_as("counter", "Reshuffles"))
        self.reshuffled = self.note(
            "reshuffle", say("The discards were shuffled into a new stock.")
        )
        self.made = self.note("contract")
        self.joker_aside = self.note("joker", say("{seat} set the joker aside."))
        self.bought = self.note("buy")
        self.swapped = self.note("swap")
        self.score_sign = -1
        self.sheet_title = say("Contracts")
        self.goal = say("Be first to do all {count} contracts.", count=len(self.contracts))

    def start(self, t: Table) -> None:
        t.new_round()
        t.shuffle(t.stock)
        t.deal(12)
        t.draw(t.stock, t.pile)
        for seat in range(t.players):
            t[self.laid_down + seat] = 0
        t[self.rebuilds] = t[self.discarded] = 0
        self.begin_turn(t, t.turn, offer=1)

    def begin_turn(self, t: Table, seat: i64, offer: i64) -> None:
        t[self.phase], t[self.player], t[self.offer], t[self.just_laid] = GETTING, seat, offer, 0
        for other in range(t.players):
            t[self.attacked + other] = 0

    def on_turn(self, t: Table, seat: i64, choices: Choices) -> None:
        phase = t[self.phase]
        if phase == GETTING:
            if t[self.offer]:
                choices.add(self.menu.pickup)
            if not t[self.offer] or t.pile.top() != JOKER:
                choices.add(self.menu.draw)
        elif phase == BUYING:
            choices.add(self.menu.buy)
            choices.add(self.menu.pass_)
        elif phase == LAYING:
            choices.add_cards(self.contract_faces(t, seat))
        else:
            self.offer_actions(t, seat, choices)

    def contract_faces(self, t: Table, seat: i64) -> i64:
        contract, laid = self.contracts[t[self.contract]], t.melds[t[self.first_meld] :]
        return next_faces(contract, t.hands[seat].bag, laid, t[self.owed])

    def offer_actions(self, t: Table, seat: i64, choices: Choices) -> None:
        hand, owed, laid_down = t.hands[seat], t[self.owed], t[self.laid_down + seat]
        addable: i64 = 0  # faces that some meld takes
        if laid_down:
            faces = i64(WILD_FACES) if owed else faces_held(hand.held)
            for index, meld in enumerate(t.melds):
                fitting = additions(meld)
                addable |= fitting
                choices.add_each(self.menu.add[index], fitting & faces)
            if owed:
                return
        if not laid_down or t[self.just_laid]:
            choices.add_each(self.menu.contract, self.makeable(t, seat, hand.bag, owed))
        if addable or not laid_down:
            self.offer_swaps(t, seat, choices)
        if owed:
            return
        if bits.has(hand.held, DRAW2):
            for other in range(t.players):
                if other == seat or not t[self.attacked + other]:
                    choices.add(self.menu.attack + other)
        can_add = addable & faces_held(hand.held) != 0
        discards = hand.held & (NUMBERED | 1 << WILD)
        if not (can_add and hand.size == 1):
            choices.add_each(self.menu.discard, discards)
        if not discards:
            choices.add(self.menu.end)

    def makeable(self, t: Table, seat: i64, hand: Bag, owed: i64) -> i64:
        """The set of contracts, new to the seat, that `hand` makes with `owed` wilds or more."""
        found: i64 = 0
        completed = t[self.completed + seat]
        for index, contract in enumerate(self.contracts):
            if not bits.has(completed, index) and can_make(contract, hand, owed):
                found |= bits.bit(index)
        return found

    def offer_swaps(self, t: Table, seat: i64, choices: Choices) -> None:
        hand = t.hands[seat].bag
        for index, meld in enumerate(t.melds):
            if meld.owner == seat:
                continue
            cards = hand.names & replacements(meld)
            if cards and not t[self.laid_down + seat]:
                for card in bits.listed(cards):
                    swapped = Bag()
                    swapped.assign(hand)
                    swapped.drop_each(bits.bit(card))
                    swapped.add(WILD)
                    if not self.makeable(t, seat, swapped, t[self.owed] + 1):
                        cards -= bits.bit(card)
            choices.add_each(self.menu.swap[index], cards)

    def play(self, t: Table, seat: i64, number: i64) -> None:
        move, hand = self.moves[number], t.hands[seat]
        t[self.just_laid] = 0
        if move.kind in (DRAW, PASS, BUY, PICK_UP):
            self.get_card(t, seat, move.kind)
        elif move.kind == DISCARD:
            t.move(move.card, hand, t.pile)
            if hand.size == 0:
                self.score(t, seat)
            else:
                t[self.discarded] = 1
                self.pass_turn(t, seat, offer=1)
        elif move.kind == END:
            self.pass_turn(t, seat, offer=0)
        elif move.kind == CONTRACT:
            t[self.phase], t[self.contract], t[self.first_meld] = LAYING, move.value, len(t.melds)
        elif move.kind == LAY:
            self.lay_face(t, seat, move.value)
        elif move.kind == ADD:
            self.put_face(t, seat, move.value, t.melds[move.target])
        elif move.kind == SWAP:
            self.swap_wild(t, seat, move.card, t.melds[move.target])
        elif move.kind == ATTACK:
            self.draw_card(t, move.target)
            self.draw_card(t, move.target)
            t[self.attacked + move.target] = 1
            t.move(DRAW2, hand, t.pile)

    def pass_turn(self, t: Table, seat: i64, offer: i64) -> None:
        self.begin_turn(t, t.left(seat), offer)
        t.next_turn(t.left(seat))

    def get_card(self, t: Table, seat: i64, kind: i64) -> None:
        """The player takes the discard; or draws, once the others have had the chance to buy it."""
        player = t[self.player]
        if kind in (PICK_UP, BUY):
            t.draw(t.pile, t.hands[seat])
            if kind == BUY:
                t.note(self.bought, seat)
                self.draw_card(t, seat)
        elif t[self.offer]:
            buyer = t.left(seat)
            while buyer != player and not self.may_buy(t, buyer):
                buyer = t.left(buyer)
            if buyer != player:
                t[self.phase] = BUYING
                t.turn = buyer
                return
        t[self.phase], t[self.offer] = ACTING, 0
        t.turn = player
        if kind != PICK_UP and not self.draw_card(t, player):
            self.score(t, NONE)

    def may_buy(self, t: Table, seat: i64) -> bool:
        discarder = t[self.discarded] != 0 and t.left(seat) == t[self.player]
        return not discarder and not t[self.laid_down + seat]

    def draw_card(self, t: Table, seat: i64) -> bool:
        if t.stock.size == 0:
            if t.pile.size < 2 or t[self.rebuilds] == MOST_REBUILDS:
                return False
            t[self.rebuilds] += 1
            t.note(self.reshuffled, seat)
            t.move_all(t.pile, t.stock, keep=1)
            t.shuffle(t.stock)
        t.draw(t.stock, t.hands[seat])
        if t[self.laid_down + seat]:
            t.consult()  # the card may be the joker, which would show
            self.set_joker_aside(t, seat)
        return True

    def set_joker_aside(self, t: Table, seat: i64) -> None:
        if bits.has(t.hands[seat].held, JOKER):
            t.move(JOKER, t.hands[seat], t.stacks[self.set_aside + seat])
            t.note(self.joker_aside, seat)

    def lay_face(self, t: Table, seat: i64, face: i64) -> None:
        parts = self.contracts[t[self.contract]].parts
        opened = len(t.melds) - t[self.first_meld]
        if opened == 0 or t.melds[-1].size == parts[opened - 1].size:
            t.open_meld(seat, parts[opened].shape)
            opened += 1
        self.put_face(t, seat, face, t.melds[-1])
        if opened == len(parts) and t.melds[-1].size == parts[-1].size:
            t[self.completed + seat] |= 1 << t[self.contract]
            t[self.phase], t[self.laid_down + seat], t[self.just_laid] = ACTING, 1, 1
            t.note(self.made, seat)
            self.set_joker_aside(t, seat)

    def put_face(self, t: Table, seat: i64, face: i64, meld: Meld) -> None:
        number = number_of_face(face)
        in_front = meld.size > 0 and meld.shape != GROUP and number < meld.numbers[0]
        t.lay(card_of_face(face), number, t.hands[seat], meld, 0 if in_front else meld.size)
        if face >= WILD and t[self.owed]:
            t[self.owed] -= 1

    def swap_wild(self, t: Table, seat: i64, card: i64, meld: Meld) -> None:
        index: i64 = 0
        while meld.order[index] != WILD or meld.numbers[index] != rank_of(card):
            index += 1
        t.unlay(meld, index, t.hands[seat])
        t.lay(card, rank_of(card), t.hands[seat], meld, index)
        t[self.owed] += 1
        t.note(self.swapped, seat)

    def score(self, t: Table, went_out: i64) -> None:
        finished: i64 = 0
        for seat in range(t.players):
            t.award_cards(seat, t.hands[seat], VALUES, LEFT_IN_HAND)
            t.award_cards(seat, t.stacks[self.set_aside + seat], SET_ASIDE, JOKER_ASIDE)
            if bits.count(t[self.completed + seat]) == len(self.contracts):
                finished |= 1 << seat
        blocked = went_out == NONE
        t.end_round(NOBODY_OUT if blocked else SOMEONE_OUT, went_out, blocked)
        self.finish_or_deal(t, t.leaders(-1, among=finished))

    def why_over(self, t: Table, winners: i64) -> str:
        count, seats = len(self.contracts), range(int(t.players))
        done = [seat for seat in seats if bits.count(t[self.completed + seat]) == count]
        if len(done) > 1:
            words = say("{seats} finished all {count} contracts, so their lowest score won.")
            return fill(words, seats=who(*done), count=count)
        return say("{seat} finished all {count} contracts.", seat=who(done[0]), count=count)

    def prompt(self, t: Table, seat: i64) -> str:
        phase, choices = t[self.phase], Choices()
        self.on_turn(t, seat, choices)
        if phase == BUYING:
            card = self.deck.labels[t.pile.top()]
            return say("Buy {card}? You would draw an extra card with it.", card=card)
        if phase == LAYING:
            words = say("Lay {contract}: one at a time, and a run from its lowest card.")
            return fill(words, contract=self.contracts[t[self.contract]].phrase)
        kinds = {self.moves[move].kind for move in choices.listed()}
        if t[self.owed]:
            return (
                say("Now add the wild that you took to a set or run.")
                if ADD in kinds
                else say("Now lay down a contract that uses every wild you took.")
            )
        offers = either([words for kind, words in OFFERS.items() if kind in kinds])
        # Translators: {offers} lists commands, as in "Draw a card or take the discard".
        offered = say_as("prompt", "{offers}.", offers=capital(offers))
        unready = phase == ACTING and not t[self.laid_down + seat] and CONTRACT not in kinds
        return sentences(say("No contract is ready yet.") if unready else "", offered)

    def progress_of(self, t: Table, seat: i64) -> str:
        made = bits.count(t[self.completed + seat])
        return say("{made} of {count} contracts", made=made, count=len(self.contracts))

    def merits_of(self, t: Table, seat: i64) -> list[tuple[int, str]]:
        return [(bits.count(t[self.completed + seat]), CONTRACTS_MADE), (-t.scores[seat], POINTS)]

    def why_not(self, t: Table, seat: i64, number: i64) -> str:
        move, phase, laid_down = self.moves[number], t[self.phase], t[self.laid_down + seat]
        if t[self.owed] and phase == ACTING:
            return ""
        if move.kind == CONTRACT and phase == ACTING:
            if bits.has(t[self.completed + seat], move.value):
                return say("You have completed that contract already.")
            if laid_down and not t[self.just_laid]:
                return say(
                    "You have laid down in this round. Several contracts must go down together."
                )
        if move.kind == ADD and phase == ACTING and not laid_down:
            return say("Lay down before adding.")
        if move.kind == DISCARD and phase == ACTING and move.card in (DRAW2, JOKER):
            return say("A joker or a Draw 2 can't be discarded.")
        return REFUSALS.get((phase, move.kind), "")

    def label_of(self, t: Table, number: i64) -> str:
        move = self.moves[number]
        is_own = move.kind == ATTACK and move.target == t.turn
        return say_as("button", "Draw 2 yourself") if is_own else move.label

    def card_note(self, t: Table, seat: i64, card: i64) -> str:
        return NOTES.get(card, "")

    def sheet(self, t: Table, seat: i64) -> list[Row]:
        rows: list[Row] = []
        for index, contract in enumerate(self.contracts):
            seats = [s for s in range(int(t.players)) if bits.has(t[self.completed + s], index)]
            label = joined(". ", [str(index + 1), contract.words])
            rows.append(Row(label, seats, self.menu.contract + index, -1))
        return rows

    def suggest(self, t: Table, seat: i64) -> list[int]:
        """The rest of the contract, with as few wilds as can be, and high cards before low."""
        moves: list[int] = []
        if t[self.phase] != LAYING:
            return moves
        trial = t.copy(STAND_IN)
        hand = trial.hands[seat]
        while bits.has(hand.held, WILD):
            hand.remove(WILD)
            if not self.contract_faces(trial, seat):
                hand.put(WILD)
                break
        while trial[self.phase] == LAYING:
            faces = self.contract_faces(trial, seat)
            moves.append(bits.listed(faces & NUMBERED or faces)[-1])
            self.lay_face(trial, seat, moves[-1])
        return moves
