"""Enters a recorded game on the real-table screen, as seat 1 would see it, by clicks and keys."""

import json
import random

from page_driver import choose, click, press, say, settle, type_name, type_number
from page_edits import Edits

from stockfinch.engine import HABITATS, parse_move

CARD_BOX = "Type the card's name"
COUNTS = {"eggs": "eggs", "cached": "cached food", "tucked": "tucked cards"}


class Scribe:
    def __init__(self, page, site, game_id, seed):
        self._page, self._site, self._id = page, site, game_id
        self._random = random.Random(seed)
        self._entered = 0  # moves of the followed game that have been matched with the record's
        self.corrections = 0

    @property
    def _game(self):
        return self._site.game(self._id)

    def enter(self, real, run, gap):
        """Enter up to ``run`` turns, miss up to ``gap``, correct the table, and so on."""
        history = list(real.history())
        starts = [n for n, (game, _) in enumerate(history) if game.task.name == "action"]
        self._enter_setup(history[: starts[0]])
        starts.append(len(history))
        turn, turns = 0, len(starts) - 1
        while turn < turns:
            stop = min(turns, turn + self._random.randint(1, run))
            # Half the time, the thread is lost in the middle of a turn.
            slip = self._random.randrange(2) if stop < turns else 0
            self._enter_moves(history[starts[turn] : starts[stop] + slip])
            turn = min(turns, stop + self._random.randint(1, gap))
            if stop < turns:
                self._correct(real.truncated(starts[turn]))
        self._reveal(real)

    def _enter_setup(self, history):
        self._enter_moves([(game, token) for game, token in history if game.chance])
        gave_up = {seat: [] for seat in range(1, self._game.players + 1)}
        for game, token in history:
            if game.to_move:
                move = parse_move(token)
                gave_up[game.to_move].append(move.card or move.foods[0])
        own = self._game.position()["players"][0]
        for card in own["hand"] + own["bonus"]:
            if card not in gave_up[1]:
                click(self._page, f'.opening [data-card="{card}"]')
        foods = {food for food, count in own["food"].items() if count}
        for food in foods.intersection(gave_up.pop(1)):
            click(self._page, f'[data-food="{food}"]')
        click(self._page, '[data-key="keep"]')
        for seat, gone in gave_up.items():
            for food in foods.difference(gone):
                click(self._page, f'[aria-label="Player {seat}"] [data-food="{food}"]')
        click(self._page, '[data-key="keep"]')
        self._entered = len(self._game.moves)

    def _enter_moves(self, history):
        clicked = self._entered
        for index, (game, token) in enumerate(history):
            self._reveal(game)
            if len(self._game.moves) == self._entered:
                clicked = self._entered
                self._enter(game, parse_move(token), [own for _, own in history[index:]])
            made = self._game.moves[clicked:]
            # One click may discard several cards, in an order of its own.
            assert token in made or _unseen(token) in made, (token, made)
            self._entered += 1

    def _enter(self, game, move, coming):
        page, token = self._page, move.token
        position = self._game.position()
        held = position["players"][game.task.seat - 1]
        is_seen = move.card in held["hand"] + held["bonus"] + position["tray"]
        if move.kind == "deal":
            type_name(page, CARD_BOX, move.card)
        elif move.kind == "roll":
            for face in move.faces:
                click(page, f'[data-piece="{face}"]')
        elif move.kind == "pay" and page.locator('[data-key="pay"]').count():
            for food in move.foods:
                click(page, f'[data-piece="{food}"]')
            click(page, '[data-key="pay"]')
        elif page.locator("[data-tokens]").count():
            discards = coming[: len(game.legal_moves()) - 1]
            click(page, "".join(f'[data-tokens~="{own}"]' for own in discards))
        elif move.kind in ("play", "cover", "replace") and not is_seen:
            type_name(page, "Played a bird? Type its name", move.card)
            self._say(token)
        elif move.kind in ("tuck", "discard", "give", "show") and move.card and not is_seen:
            is_for_us = move.kind == "show" or move.seat == 1
            if is_for_us or (move.kind == "discard" and move.card in json.dumps(held)):
                type_name(page, "Or type its name", move.card)
                self._say(token)
            else:
                self._say(_unseen(token))
        else:
            self._say(token)

    def _say(self, token):
        """Click the thing, and then its place if it has one."""
        for _ in range(2):
            if len(self._game.moves) == self._entered:
                leads = f'[data-token~="{token}"]:visible'
                click(self._page, f'{leads}:not([aria-pressed="true"], [data-key="unfold"])')

    def _reveal(self, real):
        """Name the bonus cards that are shown. Nobody looks at discarded tucked cards."""
        while self._game.chance == "reveal":
            seat, entered = self._game.task.seat - 1, len(self._game.moves)
            shown = self._game.position()["players"][seat]["bonus"]
            cards = [
                card for card in real.position()["players"][seat]["bonus"] if card not in shown
            ]
            if self._game.task.name == "discard-tucked":
                say(self._page, "reveal:?")
            else:
                type_name(self._page, CARD_BOX, cards[0])
            assert len(self._game.moves) > entered
            self._entered += 1

    def _correct(self, real):
        page, old, new = self._page, self._game.position(), real.position()
        press(page, "Correct")
        self._set_turn(real, new)
        seats = list(enumerate(zip(old["players"], new["players"], strict=True), 1))
        with Edits(page) as edits:
            _set_commons(edits, old, new)
            # Every mat is thinned first, since a bird may have moved to another seat's.
            stays = {seat: _thin_mat(edits, seat, was, now) for seat, (was, now) in seats}
            for seat, (was, now) in seats:
                _show_seat(edits, seat)
                _set_mat(edits, stays[seat], now)
                _set_holding(edits, was, now, is_own=seat == 1)
        # Typed only where the mats have changed since, as the points shown are then wrong.
        for seat, (was, now) in seats:
            for round, points in list(enumerate(now["goal_points"], 1))[len(was["goal_points"]) :]:
                self._set_number(f"points of Player {seat} for goal {round}", points)
        settle(page)
        assert not page.locator(".verdict .fault").all_inner_texts()
        press(page, "Go on from here")
        press(page, "Make these changes")
        self._entered = 0
        self.corrections += 1
        corrected = self._game.position()
        for key in ("round", "first_player") + ("to_move",) * (not real.is_over):
            assert corrected[key] == new[key], key
        assert self._game.deck_size == real.deck_size

    def _set_turn(self, real, new):
        """The opener is never entered: it must follow."""
        page, cubes = self._page, [player["cubes"] for player in new["players"]]
        if real.is_over:
            return choose(page, "Round", "Over")
        choose(page, "Round", real.round)
        if page.get_by_role("button", name="It is finished").count():
            press(page, "Start it again")
        if self._random.randrange(2):
            choose(page, "To move", real.to_move)
            if page.locator('[data-key^="Round "][aria-pressed="true"]').inner_text() == str(
                real.round
            ):
                return choose(page, "Their turns left", cubes[real.to_move - 1])
            choose(page, "Round", real.round)
        seats = sorted(range(len(cubes)), key=lambda seat: -cubes[seat])
        for seat in seats:
            self._set_number(f"cubes of Player {seat + 1}", cubes[seat])
        return None

    def _set_number(self, label, number):
        settle(self._page)
        if self._page.locator(f'input[aria-label="{label}"]').input_value() != str(number):
            type_number(self._page, label, number)


def _unseen(token):
    kind, *parts = token.split(":")
    return ":".join([kind, "?", *parts[1:]])


def _set_commons(edits, old, new):
    for _ in old["feeder"]:
        edits.click('[title="Take out"]')
    for face in new["feeder"]:
        edits.click(f'[data-key="face {face}"]')
    named = [card for card in old["discard"] if card != "?"]
    if not set(named) <= set(new["discard"]):
        edits.click('[data-key="shuffled"]')
        named = []
    edits.type("unseen discards", len(new["discard"]) - len(named))
    for card in filter(None, old["tray"]):
        edits.click(f'[aria-label="Remove {card}"]')
    edits.type("Add to the tray", *filter(None, new["tray"]))


def _show_seat(edits, seat):
    edits.click(f'.seat-tab[data-key="seat {seat}"]')


def _thin_mat(edits, seat, was, now):
    """Remove the birds that are out of place, and return the others."""
    stays = {}
    for row in HABITATS:
        before, after = ([perch["bird"] for perch in own[row]] for own in (was, now))
        same = sum(before[: n + 1] == after[: n + 1] for n in range(len(before)))
        stays |= {perch["bird"]: perch for perch in was[row][:same]}
        if before[same:]:
            _show_seat(edits, seat)
        for bird in before[same:]:
            edits.click(f'[aria-label="Remove {bird}"]')
    return stays


def _set_mat(edits, stays, now):
    for row in HABITATS:
        for perch in now[row]:
            bird = perch["bird"]
            if bird not in stays:
                edits.type(f"Add to the {row}", bird)
            for key, noun in COUNTS.items():
                is_by_kind = key == "cached" and "actions" in now
                if perch[key] != stays.get(bird, {}).get(key, 0) and not is_by_kind:
                    edits.type(f"{noun} on {bird}", perch[key])
            _set_expansion_marks(edits, stays.get(bird, {}), perch)
            wrong = "false" if bird in now.get("spent", ()) else "true"
            used = f'[aria-label^="{bird} has been used"][aria-pressed={wrong}]'
            edits.click(used, if_present=True)


def _set_expansion_marks(edits, was, now):
    bird, (before, after) = now["bird"], (own.get("cached_food", {}) for own in (was, now))
    if now.get("sideways") != was.get("sideways"):
        edits.click(f'[aria-label="{bird} lies sideways"]')
    if before != after:
        edits.click(f'[aria-label="Food cached on {bird}"]')
        for food in before | after:
            edits.type(f"{food} cached on {bird}", after.get(food, 0))
    if "copied_bonus" in now:
        edits.select(f"{bird} copies", now["copied_bonus"])


def _set_holding(edits, was, now, *, is_own):
    for habitat, count in now.get("spent_nectar", {}).items():
        edits.type(f"nectar spent in the {habitat}", count)
    for action, count in now.get("actions", {}).items():
        edits.type(f"cubes on {action}", count)
    for food, count in now["food"].items():
        if count != was["food"][food]:
            edits.type(food, count)
    on_mat = [perch["bird"] for row in HABITATS for perch in now[row]]
    for key, noun in (("hand", "bird"), ("bonus", "bonus card")):
        known = [card for card in was[key] if card in now[key]]
        for card in set(was[key]).difference(known, on_mat, "?"):
            edits.click(f'.dealt [aria-label="Remove {card}"]', if_present=True)
        if is_own:
            edits.type(f"Add a {noun}", *(card for card in now[key] if card not in known))
        elif was[key].count("?") != len(now[key]) - len(known):
            edits.type(f"unseen {noun}s", len(now[key]) - len(known))
