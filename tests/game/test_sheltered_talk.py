"""The cast, too, urge nobody outside on a sheltered day."""

import threading

from tests.fakes.model_server import Say
from tests.fakes.urging import honest_checker, is_check
from world.base.stage import stage


def answer_of(game, seat, line):
    shown = seat.do(line)
    talk = stage.start.figures[0].talk_with(seat.body)
    game.pump_until(lambda: not talk.is_answering)
    return f"{shown}\n{seat.read()}"


def test_one_sheltered_hearer_has_the_answer_checked_for_all(game, model, anna, bo):
    said = Say("The door is right there.")
    model.script(lambda request: honest_checker(request) if is_check(request) else said)
    assert "right there" in answer_of(game, anna, "say to lars a fine night")
    bo.do("timezone UTC", "rest day")
    heard = answer_of(game, anna, "say to lars what of the graves?")
    assert "only spade" in heard and "right there" not in heard + bo.read()
    said = Say("The wick wants trimming.")
    answer_of(game, anna, "say and the lamp?")
    assert "wick wants trimming" in bo.read()


def test_one_who_comes_in_mid_answer_is_spared_what_nobody_checked(game, model, anna, bo):
    bo.do("timezone UTC", "rest day", "north")
    model.script(Say(gate := threading.Event(), "The door is right there."))
    anna.do("say to lars a fine night")
    bo.do("south")
    gate.set()
    anna.wait_for("right there")
    assert "right there" not in bo.read()
