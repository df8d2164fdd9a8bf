"""Powers over the cast. What was whispered to them is never shown, counted or edited."""

from django.db.models import Count

from world.base.command import Refusal
from world.base.figure import Figure
from world.base.stage import stage
from world.console.people import require_voice
from world.console.power import Answer, Forbidden, Row, Table, figure_in, number_in, player_in, power
from world.models import Player
from world.models.talk import Acquaintance, Memory
from world.moderation.audit import Actor
from world.talk import memory
from world.talk.cues import told
from world.talk.voice import recite

LISTED = 50
LONGEST_SPEECH = 600


@power("speak", "NPC WORDS")
def speak(actor: Actor, typed: str) -> Answer:
    """Speak as one of the cast, where they stand. What is between *asterisks* is done, not said."""
    require_voice(actor)
    figure, words = figure_in(typed)
    if not 0 < len(words.strip("* ")) <= LONGEST_SPEECH:
        raise Refusal(f"Give up to {LONGEST_SPEECH} characters to say: `speak {figure.short} WORDS`.")
    recite(figure, words)
    room = figure.location
    return Answer(f"{figure.person.name} has spoken at {room.spec.name}. Players there: {len(room.players)}.")


@power("memory", "[NPC] [NAME]", only_looks=True)
def read_memory(_actor: Actor, typed: str) -> Answer:
    """List the cast, or what one of them remembers: the latest, or all about one player."""
    if not typed:
        return Answer(tables=[_cast()])
    figure, name = figure_in(typed)
    held = Memory.objects.filter(npc=figure.key, whispered=False).select_related("player__character")
    record = player_in(name)[0] if name else None
    latest = held.filter(player=record).order_by("-id") if record else held.order_by("-id")[:LISTED]
    known = Acquaintance.objects.filter(npc=figure.key, player=record).first() if record else None
    title, rows = f"What {figure.person.name} remembers", [*map(_row, latest)]
    table = Table(title, ("No.", "Memory"), rows, "Nothing that was said openly.")
    return Answer(texts={"Long ago": known.summary} if known and known.summary else {}, tables=[table])


def _cast() -> Table:
    counts = dict(Memory.objects.filter(whispered=False).values_list("npc").annotate(Count("id")))
    rows = [
        Row(
            (one.person.name, one.location.spec.name, str(counts.get(one.key, 0))),
            [(name, one.short) for name in ("memory", "speak", "memory clear")],
        )
        for one in sorted(stage.figures, key=lambda figure: figure.person.name)
    ]
    return Table("The cast", ("Name", "Place", "Memories"), rows)


def _row(row: Memory) -> Row:
    offers = [(name, str(row.id)) for name in ("memory edit", "memory strike")]
    return Row((str(row.id), told(row, row.player.character)), offers)


@power("memory edit", "NUMBER WORDS")
def edit_memory(actor: Actor, typed: str) -> Answer:
    """Put other words in the place of one memory. They are not passed off as the player's own."""
    row, words = _memory_in(actor, typed)
    if len(words) > memory.LONGEST:
        raise Refusal(f"A memory has at most {memory.LONGEST} characters. Nothing is changed.")
    memory.amend(row, words)
    return Answer(f"Memory {row.id} is changed.", subject=row.player)


@power("memory strike", "NUMBER")
def strike_memory(actor: Actor, typed: str) -> Answer:
    """Erase one memory, from all of the cast to whom it has been passed on."""
    row, _ = _memory_in(actor, typed)
    memory.strike(row)
    return Answer(f"Memory {row.id} is erased.", subject=row.player)


def _memory_in(actor: Actor, typed: str) -> tuple[Memory, str]:
    number, rest = number_in(typed, "memory NPC")
    if (row := Memory.objects.filter(id=number, whispered=False).first()) is None:
        raise Refusal(f"There is no memory {number}. `memory NPC` lists them.")
    _spare_the_owner(actor, row.player)
    return row, rest


@power("memory clear", "NPC WHOM")
def clear_memory(actor: Actor, typed: str) -> Answer:
    """Have one of the cast forget a player, or all. Their regard goes too."""
    figure, name = figure_in(typed)
    if not name:
        raise Refusal(f"Forget whom? Type `memory clear {figure.short} NAME`, or all for NAME.")
    record = None if name.lower() == "all" else player_in(name)[0]
    if record:
        _spare_the_owner(actor, record)
    _stop_writing(figure, record)
    memory.erase(npc=figure.key, **({"player": record} if record else {}))
    return Answer(
        f"{figure.person.name} has forgotten {record.name if record else 'everyone'}.", subject=record
    )


def _stop_writing(figure: Figure, record: Player | None) -> None:
    for player in list(stage.players.values()):
        if record in (None, player.record):
            figure.at_forgetting(player)
    if record is None:
        figure.drop(*figure.errands)


def _spare_the_owner(actor: Actor, record: Player) -> None:
    if record.account.is_superuser and not actor.is_owner:
        raise Forbidden("Only the owner may change what is remembered of the owner.")


POWERS = (speak, read_memory, edit_memory, strike_memory, clear_memory)
