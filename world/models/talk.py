from django.db import models

from world.models.player import Player


class Exchange(models.Model):
    """A line spoken to one of the cast, and its answer."""

    npc = models.CharField(max_length=40)
    player = models.ForeignKey(Player, models.CASCADE)
    words = models.TextField()
    answer = models.TextField()
    whispered = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(fields=["player", "npc"])]
