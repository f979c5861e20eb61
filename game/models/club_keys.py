"""Ways into a club besides its link: a short code for members, and links that make hosts."""

from typing import Self

from django.db import models
from django.utils import timezone

from game.models.club import Club
from game.models.player import Player


class JoinCode(models.Model):
    """Six symbols that lead to a club while its host shows them."""

    club = models.OneToOneField(Club, models.CASCADE, primary_key=True, related_name="+")
    code = models.CharField(max_length=8, unique=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"The join code of club {self.club_id}"


class EndedJoinCode(models.Model):
    """A code that a club no longer shows, kept for a while so that it is not taken for a guess."""

    code = models.CharField(primary_key=True, max_length=8)
    club = models.ForeignKey(Club, models.CASCADE, related_name="+")
    ended_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"A former join code of club {self.club_id}"


class CoHost(models.Model):
    """Someone who looks after a club beside its host."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="co_hosts", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    # What the host called them on the invitation.
    name = models.CharField(max_length=30)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "player"], name="co_host_once")]

    def __str__(self) -> str:
        return f"Co-host {self.pk}"


class HostLinkQuerySet(models.QuerySet["HostLink"]):
    def usable(self) -> Self:
        return self.filter(expires_at__gt=timezone.now())


class HostLink(models.Model):
    """Works once: a host's invitation to a co-host, or an admin's link that recovers a club."""

    secret_hash = models.CharField(max_length=64, unique=True)
    club = models.ForeignKey(Club, models.CASCADE, related_name="host_links")
    is_recovery = models.BooleanField(default=False)
    # Whom an invitation is for.
    name = models.CharField(max_length=30, blank=True)
    expires_at = models.DateTimeField()

    objects = HostLinkQuerySet.as_manager()

    def __str__(self) -> str:
        return f"A host's link of club {self.club_id}"
