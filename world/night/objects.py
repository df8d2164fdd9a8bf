from npcs.tasks.stranger import Stranger
from story.schema import Person
from world.base.figure import Figure
from world.base.stage import stage
from world.night.service import STRANGER
from world.talk.objects import Npc
from world.talk.voice import is_sheltered, recite

VEILED = "The fog keeps close about this one, and gives up little but an outline."


class StrangerBody(Npc):
    """One object serves every night's Stranger."""

    @classmethod
    def waiting(cls) -> "StrangerBody":
        if (body := cls.objects.filter(db_key=STRANGER).first()) is None:
            body = cls(db_key=STRANGER)
            body.save()
        return body

    @property
    def person(self) -> Person:
        return self.ndb.person

    @property
    def short(self) -> str:
        return STRANGER

    @property
    def shown(self) -> Person:
        """Nothing has cleared what a model wrote of them, so it is kept from the sheltered."""
        if self.ndb.is_invented and any(map(is_sheltered, self.location.players)):
            return self.person.model_copy(update={"description": VEILED, "topics": {}})
        return self.person

    def become(self, stranger: Stranger) -> None:
        self.ndb.person, self.ndb.is_invented = stranger.person, stranger.source == "model"
        self.ndb.met = set()

    def at_meeting(self, other: Figure) -> None:
        """Asks each of the cast once, and only where someone is there to hear it."""
        night = stage.story.night
        telling = night.mystery.tellings.get(other.key)
        if telling and self.location.players and other.key not in self.ndb.met:
            self.ndb.met.add(other.key)
            self.location.announce([self.label, " walks up to ", other.label, "."])
            recite(self, stage.dice.choice(night.stranger.questions).format(person=other.person.aliases[0]))
            recite(other, telling.met)

    def vanish(self) -> None:
        if self.location:
            for player in list(self.conversations):
                self.at_parting(player)
        self.drop(*self.errands)
        self.location = self.ndb.leader = self.ndb.last_remark = None
