"""Clubs, with their lists, members, scores and ways in."""

from datetime import datetime, timedelta
from typing import Self

from django.db import models
from django.utils import timezone

from game.models.player import Device, Player, SignInLink
from puzzles.ids import ID_LENGTH, new_id
from puzzles.models import HasEdition, Language, Puzzle, Series
from puzzles.models.puzzle import DEFAULT_GUESSES

CLUB_LIFETIME = timedelta(days=365)
RACE_LIFETIME = timedelta(days=7)


class ClubQuerySet(models.QuerySet["Club"]):
    def idle(self) -> Self:
        """Keep the clubs whose `active_at` is more than their lifetime ago."""
        now = timezone.now()
        return self.filter(
            models.Q(active_at__lte=now - CLUB_LIFETIME)
            | models.Q(active_at__lte=now - RACE_LIFETIME, is_race=True)
        )


class Club(HasEdition, models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    # The ID in the shared link, which the host can replace.
    link_id = models.CharField(max_length=ID_LENGTH, default=new_id, unique=True)
    name = models.CharField(max_length=60)
    host = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="hosted_clubs")
    language = models.ForeignKey(Language, models.PROTECT, related_name="+")
    # The series whose daily it follows, if that is not the language's own daily.
    series = models.ForeignKey(Series, models.PROTECT, null=True, related_name="+")
    follows_daily = models.BooleanField()
    # The club was made for one quick race and its rematches, and is erased soon after.
    is_race = models.BooleanField(default=False, db_default=False)
    is_joinable = models.BooleanField(default=True)
    shows_standings = models.BooleanField(default=True)
    # The site names each newcomer, and members cannot rename themselves.
    friendly_names = models.BooleanField(default=False, db_default=False)
    form_id = models.CharField(max_length=ID_LENGTH, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    # This is no later than the last play. The purge updates it, so that a guess does not have to.
    active_at = models.DateTimeField(default=timezone.now)
    erased_at = models.DateTimeField(null=True, blank=True)
    is_removed = models.BooleanField(default=False)

    objects = ClubQuerySet.as_manager()

    COPIED_FIELDS = (
        "language",
        "series",
        "follows_daily",
        "is_race",
        "shows_standings",
        "friendly_names",
    )

    def __str__(self) -> str:
        return f"Club {self.id}"

    @property
    def lifetime(self) -> timedelta:
        """How long the club is kept after its last activity."""
        return RACE_LIFETIME if self.is_race else CLUB_LIFETIME

    @property
    def is_temporary(self) -> bool:
        return self.lifetime < CLUB_LIFETIME


class ClubListQuerySet(models.QuerySet["ClubList"]):
    def opened(self) -> Self:
        """Put the newest first. A race stays open even if the clock steps back."""
        is_open = models.Q(opens_at__lte=timezone.now()) | models.Q(is_live=True)
        return self.filter(is_open).order_by("-opens_at", "-pk")


class ClubList(models.Model):
    """A club's own words, which open at once, one a day from `starts_on`, or a race."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="lists")
    name = models.CharField(max_length=60)
    max_guesses = models.PositiveSmallIntegerField(default=DEFAULT_GUESSES)
    any_letters = models.BooleanField(default=False)
    starts_on = models.DateField(null=True, blank=True)
    time_zone = models.CharField(max_length=64)
    opens_at = models.DateTimeField(default=timezone.now)
    # The list is a race: its host opens each word.
    is_live = models.BooleanField(default=False, db_default=False)
    # The time for each word of a race. 0 means no limit.
    seconds = models.PositiveSmallIntegerField(default=0, db_default=0)
    # The site drew its words, and no host can read them. So hosts are ranked in it.
    is_drawn = models.BooleanField(default=False, db_default=False)
    form_id = models.CharField(max_length=ID_LENGTH, blank=True)

    objects = ClubListQuerySet.as_manager()

    COPIED_FIELDS = (
        "name",
        "max_guesses",
        "any_letters",
        "time_zone",
        "is_live",
        "seconds",
        "is_drawn",
    )

    def __str__(self) -> str:
        return f"Club list {self.pk}"


class ClubWordQuerySet(models.QuerySet["ClubWord"]):
    def kept(self) -> Self:
        """Put the words in order, and leave out any that the admin took down."""
        return self.filter(puzzle__erased_at=None).order_by("position")

    def opened(self) -> Self:
        """Keep the words that have opened. A race's word stays open if the clock steps back."""
        opened_by_host = models.Q(list__is_live=True, opens_at__isnull=False)
        return self.kept().filter(models.Q(opens_at__lte=timezone.now()) | opened_by_host)

    def contested(self) -> Self:
        """Keep the words whose letters nobody may see yet, because members compete for them."""
        return self.filter(list__is_live=True, is_closed=False)


class ClubWord(models.Model):
    """A puzzle's position in a club list."""

    puzzle = models.OneToOneField(
        Puzzle, models.CASCADE, primary_key=True, related_name="club_word"
    )
    list = models.ForeignKey(ClubList, models.CASCADE, related_name="words", db_index=False)
    position = models.PositiveSmallIntegerField()
    # Null means that the word is in a race, and the host has not opened it yet.
    opens_at = models.DateTimeField(null=True, blank=True)
    # A round's deadline, and afterwards the time when it closed. Null means that there is no
    # deadline: the word is not in a race, has not opened, or is open with no time limit.
    closes_at = models.DateTimeField(null=True, blank=True)
    # No play of the word can change any more, so everyone may see the word.
    is_closed = models.BooleanField(default=False, db_default=False)

    objects = ClubWordQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["list", "position"], name="club_word_order")]

    def __str__(self) -> str:
        return f"Word {self.position}"

    @property
    def opened_at(self) -> datetime:
        """The value of `opens_at`, for a word that is known to have opened."""
        assert self.opens_at is not None
        return self.opens_at


class Member(models.Model):
    """A nickname in a club, and the player whose plays stand under it.

    In a daily club that is the person's own player. In an own-word club it is one made for
    this member, with no devices, so that their code opens these boards and nothing else.
    """

    club = models.ForeignKey(Club, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    nickname = models.CharField(max_length=30)
    # The nickname without case, accents or spacing, so that no two look alike.
    nickname_key = models.TextField()
    code = models.CharField(max_length=8, blank=True)
    # A host knows the club's own words, and so is ranked only in lists that were drawn.
    is_host = models.BooleanField(default=False)
    # A host chose the nickname, so the member cannot change it.
    is_named_by_host = models.BooleanField(default=False, db_default=False)
    joined_on = models.DateField(default=timezone.localdate)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["club", "nickname_key"], name="nickname_once"),
            models.UniqueConstraint(
                fields=["club", "code"], condition=~models.Q(code=""), name="code_once"
            ),
        ]

    def __str__(self) -> str:
        return f"Member {self.pk}"


class SeatQuerySet(models.QuerySet["Seat"]):
    def held_on(self, token_hash: str, player_id: int) -> Self:
        """Keep the seats that a browser plays in."""
        return self.filter(
            models.Q(device=token_hash) | models.Q(device=None, link=None), player=player_id
        )

    def owned_on(self, token_hash: str, player_id: int) -> Self:
        """Keep the seats of all of a player's browsers. A shared browser has only its own."""
        if Device.objects.filter(pk=token_hash, is_shared=True).exists():
            return self.held_on(token_hash, player_id)
        return self.filter(player=player_id, link=None).exclude(device__is_shared=True)


class Seat(models.Model):
    """Which member someone is playing as in a club.

    In a club with its own words it is held by one device, or carried by a sign-in link for the
    devices that will open it. In a daily club it has neither, and is the player's everywhere.
    """

    player = models.ForeignKey(Player, models.CASCADE, related_name="seats")
    device = models.ForeignKey(
        Device, models.CASCADE, null=True, related_name="seats", db_index=False
    )
    link = models.ForeignKey(
        SignInLink, models.CASCADE, null=True, related_name="seats", db_index=False
    )
    club = models.ForeignKey(Club, models.CASCADE, related_name="seats")
    member = models.ForeignKey(Member, models.CASCADE, related_name="seats")
    # A guest came in by the member's code, which anyone may have seen. So they can play as the
    # member, but cannot merge, erase or remove them.
    is_guest = models.BooleanField(default=False)

    objects = SeatQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["device", "club"], name="one_seat_a_device"),
            models.UniqueConstraint(fields=["link", "club"], name="one_seat_a_link"),
            models.UniqueConstraint(
                fields=["player", "club"],
                condition=models.Q(device=None, link=None),
                name="one_seat_a_player",
            ),
        ]

    def __str__(self) -> str:
        return f"Seat {self.pk}"


class Removal(models.Model):
    """The host removed the member that this player was playing as, and they are to be told."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    club = models.ForeignKey(Club, models.CASCADE, related_name="removals")

    def __str__(self) -> str:
        return f"Removal {self.pk}"


class BarredNickname(models.Model):
    """A nickname that a host took away, which only a host can give out again."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="barred_nicknames", db_index=False)
    # The SHA-256 of the nickname's key, since the nickname itself is erased with its member.
    digest = models.CharField(max_length=64)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "digest"], name="barred_once")]

    def __str__(self) -> str:
        return f"A barred nickname of club {self.club_id}"


class ReplacedLink(models.Model):
    """A club's former link, kept so that it can say what happened."""

    link_id = models.CharField(primary_key=True, max_length=ID_LENGTH)
    club = models.ForeignKey(Club, models.CASCADE, related_name="replaced_links")

    def __str__(self) -> str:
        return f"A former link of club {self.club_id}"


class Score(models.Model):
    """A member's total for one list, or for all time in a daily club.

    Adding up a year of 200 members' plays is too slow for a page, so a member's rows are
    counted afresh from their plays whenever one ends. A race's play is simply added.
    """

    member = models.ForeignKey(Member, models.CASCADE, related_name="scores")
    list = models.ForeignKey(ClubList, models.CASCADE, null=True, related_name="scores")
    points = models.PositiveIntegerField()
    solved = models.PositiveIntegerField()
    finished = models.PositiveIntegerField()
    # The total over a race's solved words, which decides between equal points.
    time_taken = models.DurationField(null=True, blank=True)

    def __str__(self) -> str:
        return f"{self.points} points"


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
    """A link that works once: an invitation to a co-host, or an admin's recovery of a club."""

    secret_hash = models.CharField(max_length=64, unique=True)
    club = models.ForeignKey(Club, models.CASCADE, related_name="host_links")
    is_recovery = models.BooleanField(default=False)
    # Whom an invitation is for.
    name = models.CharField(max_length=30, blank=True)
    expires_at = models.DateTimeField()

    objects = HostLinkQuerySet.as_manager()

    def __str__(self) -> str:
        return f"A host's link of club {self.club_id}"
