"""The ledger. Only this module writes totals and rises."""

from collections import Counter
from collections.abc import Mapping
from datetime import date
from typing import cast

from django.db import transaction
from django.db.models import Max, Sum

from story.names import fold
from world.base import days as calendar
from world.base.command import Refusal
from world.base.delivery import touch
from world.base.stage import stage
from world.base.text import inert
from world.models import Player
from world.models.steps import Rise, Total
from world.steps import rules, wording
from world.steps.rules import Report

TYPED = "typed"
SOURCES = 20


def count(record: Player, day: date) -> int | None:
    return history(record, day, day).get(day)


def history(record: Player, first: date, last: date) -> dict[date, int]:
    """Each recorded day's largest source, oldest first, both ends included."""
    rows = Total.objects.filter(player=record, day__range=(first, last))
    return dict(rows.values_list("day").annotate(most=Max("steps")).order_by("day"))


def worn(record: Player, first: date, last: date) -> dict[date, int]:
    today, counts = calendar.today(record), history(record, first, last)
    return {day: steps for day, steps in counts.items() if rules.is_worn(steps, day, today)}


def post(record: Player, steps: object, day: date | None, source: str) -> Report:
    day = day or calendar.today(record)
    _check(record, steps, day)
    return _enter(record, {day: cast(int, steps)}, source, {})


def record(record: Player, days: Mapping[date, int], source: str, skipped: Mapping[str, int] = {}) -> Report:
    """Days that `post` would refuse are skipped and counted, beside those that the caller `skipped`."""
    return _enter(record, days, source, skipped)


@transaction.atomic
def fix(record: Player, steps: int, day: date) -> int:
    """Lowers the source that sets the day's count, and gives the count that is left."""
    _check(_locked(record), steps, day)
    totals = Total.objects.filter(player=record, day=day, steps__gt=steps)
    if wrong := max(totals, key=lambda total: (total.steps, total.source == TYPED), default=None):
        totals.filter(id=wrong.id).update(steps=steps)
    else:
        post(record, steps, day, TYPED)
    left = count(record, day) or 0
    offered = Rise.objects.filter(player=record, day=day).aggregate(net=Sum("amount", default=0))["net"]
    if offered > left:
        Rise.objects.create(player=record, day=day, amount=left - offered, at=stage.now())
    _announce(record, {day: left})
    return left


def _check(record: Player, steps: object, day: date) -> None:
    today = calendar.today(record)
    if fault := rules.fault_in(steps, day, today):
        raise Refusal(wording.refusal(fault, today))


def _locked(record: Player) -> Player:
    """A fresh copy, held to the end of the transaction so that two posts cannot feed the same rise."""
    if fresh := Player.objects.select_for_update().filter(id=record.id).first():
        return fresh
    raise Refusal("That player has left the Hollow.")


def _enter(record: Player, days: Mapping[date, int], source: str, skipped: Mapping[str, int]) -> Report:
    with transaction.atomic():
        record = _locked(record)
        source, today = _source(record, source), calendar.today(record)
        sound, faults = rules.sift(days, today)
        before = history(record, min(sound, default=today), max(sound, default=today))
        _raise_totals(record, sound, source)
        raised = {day: steps for day, steps in sorted(sound.items()) if steps > before.get(day, -1)}
        rises = {day: steps - before.get(day, 0) for day, steps in raised.items() if rules.feeds(day, today)}
        fed = _feed(record, {day: rise for day, rise in rises.items() if rise})
    if raised and (player := calendar.present(record)):
        if source != TYPED:
            player.tell(wording.arrival(raised, source, today), kind="steps")
        touch(player, deeply=True)
    if raised:
        _announce(record, raised)
    return Report(len(sound), len(raised), dict(faults + Counter(skipped)), fed, sum(rises.values()) - fed)


def _source(record: Player, given: str) -> str:
    source = fold(inert(given[:200]))[:40].strip() or "phone"
    others = set(Total.objects.filter(player=record).values_list("source", flat=True).distinct()) - {TYPED}
    if source != TYPED and source not in others and len(others) >= SOURCES:
        raise Refusal(f"The ledger holds {SOURCES} sources of yours. Use one: {', '.join(sorted(others))}.")
    return source


def _raise_totals(record: Player, days: Mapping[date, int], source: str) -> None:
    rows = Total.objects.filter(player=record, source=source, day__gte=min(days, default=date.max))
    held = dict(rows.values_list("day", "steps"))
    higher = [
        Total(player_id=record.id, day=day, source=source, steps=steps)
        for day, steps in days.items()
        if steps > held.get(day, -1)
    ]
    key = ["player", "day", "source"]
    Total.objects.bulk_create(higher, update_conflicts=True, unique_fields=key, update_fields=["steps"])


def _feed(record: Player, rises: Mapping[date, int]) -> int:
    """Gives how much was eaten, or with no eater how much awaits one."""
    before = _weigh(record) if rises else None
    for day, amount in rises.items():
        Rise.objects.create(player=record, day=day, amount=amount, at=stage.now())
    if before is None or (after := _weigh(record)) is None:
        return sum(rises.values())
    return max(0, round(after - before))


def _weigh(record: Player) -> float | None:
    return next((food for plot in stage.plots if (food := plot.weighs(record)) is not None), None)


def _announce(record: Player, changed: Mapping[date, int]) -> None:
    for plot in stage.plots:
        plot.on_steps(record, changed)
