"""Every power there is, and the one way to use any: rank is checked, and the use is logged."""

import re
import unicodedata

from world.base.command import Refusal
from world.base.rules import nearest
from world.base.stage import stage
from world.base.text import inert, quoted
from world.console import cast, model, office, people, running
from world.console.power import Answer, Forbidden, Power, Row, Table
from world.moderation import audit
from world.moderation.audit import Actor

POWERS = {one.name: one for part in (people, office, model, cast, running) for one in part.POWERS}
LONGEST_LINE = 4096
NO_OPERATOR = "The console is for operators only."
_OF_MANY_WORDS = re.compile(r"NPC|WHAT|WORDS|REASON|VERDICT|BACKEND")


def use(actor: Actor, line: str) -> Answer:
    if not actor.record.is_operator:
        raise Forbidden(NO_OPERATOR)
    if len(line) > LONGEST_LINE:
        raise Refusal(f"That line is over {LONGEST_LINE // 1024} KB. Say it in fewer words.")
    words = unicodedata.normalize("NFC", inert(line)).split()
    if not words or words[0].lower() == "help":
        return _help(actor, words[1:])
    chosen, rest = _named(words)
    _check(actor, chosen, rest)
    answer = chosen.use(actor, " ".join(rest))
    audit.note(actor, chosen.name, " ".join(rest), answer.subject, chosen.only_looks)
    return answer


def held_by(actor: Actor) -> list[Power]:
    return [one for one in POWERS.values() if actor.is_owner or not one.for_owner]


def choices() -> dict[str, list[str]]:
    """What a form may suggest for each blank."""
    on = sorted(player.key for player in stage.players.values())
    return {
        "NAME": on,
        "WHOM": ["all", *on],
        "FOR": ["10m", "1h", "1d", "1w", "forever"],
        "NPC": sorted(figure.short for figure in stage.figures),
        "WHAT": ["stranger", *stage.rooms],
        "BACKEND": list(stage.model.status().choices),
    }


def _named(words: list[str]) -> tuple[Power, list[str]]:
    for length in (2, 1):
        if chosen := POWERS.get(" ".join(words[:length]).lower()):
            return chosen, words[length:]
    guess = nearest(words[0], POWERS)
    advice = f"Did you mean `{guess}`?" if guess else "`help` lists them."
    raise Refusal(f"There is no power {quoted(words[0])}. {advice}")


def _check(actor: Actor, chosen: Power, words: list[str]) -> None:
    if chosen.for_owner and not actor.is_owner:
        raise Forbidden("Only the owner may do that.")
    blanks = chosen.blanks.split()
    is_short = len(words) < sum(not blank.startswith("[") for blank in blanks)
    if is_short or (len(words) > len(blanks) and not _OF_MANY_WORDS.search(chosen.blanks)):
        raise Refusal(f"Type `{chosen.usage}`.")


def _help(actor: Actor, words: list[str]) -> Answer:
    if words:
        chosen, _ = _named(words)
        return Answer(f"`{chosen.usage}`: {' '.join(chosen.help.split())}")
    rows = [Row((one.usage, one.help.splitlines()[0])) for one in held_by(actor)]
    return Answer("For more on any one, type `help POWER`.", tables=[Table("Powers", ("Type", "To"), rows)])
