from django.db import models

from world.models.player import Player


class RepoLink(models.Model):
    """One login's commits in one GitHub repository, and how far they have been read."""

    player = models.ForeignKey(Player, models.CASCADE)
    login = models.CharField(max_length=64)
    repo = models.CharField(max_length=170)  # owner/name
    since = models.FloatField()  # seldom moved: it is part of the URL, to which an ETag belongs
    due_at = models.FloatField(db_index=True)
    synced_at = models.FloatField(default=0)  # the end of the last whole sync
    known = models.JSONField(default=dict)  # of that sync: by URL, each page's ETag and the next URL
    # The sync under way.
    next_url = models.TextField(default="")
    read = models.JSONField(default=dict)  # becomes `known`
    added = models.PositiveIntegerField(default=0)
    failures = models.PositiveIntegerField(default=0)  # in a row
    is_asked = models.BooleanField(default=False)  # the player wants to hear how it ends
    outcome = models.TextField(default="")
    is_untold = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "login", "repo"], name="one_repo_link")]
