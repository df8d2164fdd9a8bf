from django.db import models

from world.models.player import Player


class Sanction(models.Model):
    """It holds by the name, so that it outlasts the account."""

    MUTE, BAN = "mute", "ban"
    SECRET = ("by",)

    kind = models.CharField(max_length=8)
    folded_name = models.CharField(max_length=80)
    player = models.ForeignKey(Player, models.SET_NULL, null=True)
    network = models.CharField(max_length=64, default="", db_index=True)  # barred along with the name
    reason = models.TextField(default="")
    by = models.CharField(max_length=80)
    until = models.FloatField(null=True)  # None: until it is lifted

    class Meta:
        constraints = [models.UniqueConstraint(fields=["folded_name", "kind"], name="one_sanction")]


class Ignoring(models.Model):
    EXPORTED_TO = "player"

    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    ignored = models.ForeignKey(Player, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "ignored"], name="one_ignoring")]


class Report(models.Model):
    EXPORTED_TO, SECRET = "reporter", ("closed_by", "verdict")

    at = models.FloatField()
    reporter = models.ForeignKey(Player, models.CASCADE, related_name="+")
    accused = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")  # None: one of the cast
    accused_name = models.CharField(max_length=200)
    note = models.TextField(default="")
    closed_by = models.CharField(max_length=80, default="", db_index=True)
    verdict = models.TextField(default="")


class Quote(models.Model):
    """A line as the server sent it to the reporter."""

    EXPORTED_TO, SECRET = "speaker", ("report", "is_reported")

    report = models.ForeignKey(Report, models.CASCADE)
    speaker = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    text = models.TextField()
    is_reported = models.BooleanField()  # else it is context


class Act(models.Model):
    """One use of an operator's power."""

    EXPORTED_TO, SECRET = "subject", ("by", "front")

    at = models.FloatField(db_index=True)
    by = models.CharField(max_length=80)
    front = models.CharField(max_length=12)
    power = models.CharField(max_length=40)
    detail = models.TextField(default="")
    subject = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")


class Pass(models.Model):
    """An operator's login to the console."""

    SECRET = ("digest",)

    player = models.ForeignKey(Player, models.CASCADE)
    digest = models.CharField(max_length=64, unique=True)
    front = models.CharField(max_length=12)
    until = models.FloatField()
