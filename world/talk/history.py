"""What each of the cast and each player have said to one another. Only this module writes it."""

from npcs.tasks.cue import Exchange
from world.base.character import Character
from world.models import talk as models

KEPT = 40
FORGOTTEN_AT_ONCE = 8  # a window that slid by one would change the prompt's opening at every turn
LONGEST_WORDS = 600


def between(npc: str, player: Character, whispered: bool = True) -> tuple[Exchange, ...]:
    """Oldest first. Leave out what was `whispered` when the answer will be overheard."""
    rows = models.Exchange.objects.filter(npc=npc, player=player.record).order_by("id")
    told = rows.values_list("words", "answer", "whispered")
    return tuple(Exchange(player.key, words, answer) for words, answer, low in told if whispered or not low)


def record(npc: str, player: Character, words: str, answer: str, whispered: bool) -> None:
    rows = models.Exchange.objects.filter(npc=npc, player=player.record)
    rows.create(
        npc=npc, player=player.record, words=words[:LONGEST_WORDS], answer=answer, whispered=whispered
    )
    if rows.count() > KEPT:
        rows.filter(
            id__in=list(rows.order_by("id").values_list("id", flat=True)[:FORGOTTEN_AT_ONCE])
        ).delete()
