from game.models.brought import BroughtRecord
from game.models.club import (
    BarredNickname,
    Club,
    ClubList,
    ClubWord,
    Member,
    Removal,
    ReplacedLink,
    Score,
    Seat,
)
from game.models.club_keys import CoHost, EndedJoinCode, HostLink, JoinCode
from game.models.look import Picture, SiteLook
from game.models.opening import Opening
from game.models.ownership import Ownership
from game.models.play import Outcome, Play, Review
from game.models.player import NOBODY, Device, Player, SignInLink, SignOut
from game.models.report import Report

__all__ = [
    "NOBODY",
    "BarredNickname",
    "BroughtRecord",
    "Club",
    "ClubList",
    "ClubWord",
    "CoHost",
    "Device",
    "EndedJoinCode",
    "HostLink",
    "JoinCode",
    "Member",
    "Opening",
    "Outcome",
    "Ownership",
    "Picture",
    "Play",
    "Player",
    "Removal",
    "ReplacedLink",
    "Report",
    "Review",
    "Score",
    "Seat",
    "SignInLink",
    "SignOut",
    "SiteLook",
]
