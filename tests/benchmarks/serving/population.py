"""Players and their games, written straight into a site's database."""

import hashlib
import random
import sqlite3
from datetime import date, timedelta

DAYS = 365
HISTORY_DAYS = 30
PLAYS_PER_STRANGER = 20
MAX_GUESSES = 6
LOST = MAX_GUESSES + 1
# Of 100 games, how many are won with each number of guesses, and how many lost.
ENDINGS = {2: 6, 3: 23, 4: 33, 5: 24, 6: 11, LOST: 3}

PLAY_COLUMNS = """player_id, puzzle_id, guesses, guess_count, outcome, counts, started_at,
    played_at, hard_mode, used_hint"""


def insert_plays(database, rows):
    """Write the SQL that stores a query's rows as plays, in this release or an earlier one."""
    columns = [column[1] for column in database.execute("PRAGMA table_info(game_play)")]
    if "nickname" in columns:
        return f"INSERT INTO game_play ({PLAY_COLUMNS}, nickname) SELECT *, '' FROM ({rows})"
    return f"INSERT INTO game_play ({PLAY_COLUMNS}) {rows}"


def token_of(player):
    return f"{player:043}"


def _token_hash(player):
    return hashlib.sha256(token_of(player).encode()).hexdigest()


class Population:
    """Players 1 to `regulars` are the ones measured. Each has played the last 30 dailies."""

    def __init__(self, folder, regulars):
        self.regulars = range(1, regulars + 1)
        self._random = random.Random(0)
        self._database = sqlite3.connect(folder / "hunchword.sqlite3", timeout=30)
        self._database.execute("PRAGMA cache_size=-300000")
        self._database.create_function("token_hash", 1, _token_hash)
        self._puzzle, self._language, self._answer, today = self._database.execute(
            """SELECT id, language_id, answer, date FROM puzzles_puzzle
            WHERE date = date('now')"""
        ).fetchone()
        self._today = date.fromisoformat(today)
        words = self._database.execute(
            """SELECT text FROM puzzles_word WHERE language_id = ? AND length = ?
            AND list != 'blocked' AND text != ? ORDER BY text""",
            [self._language, len(self._answer), self._answer],
        )
        self._misses = [text for (text,) in words]

    def close(self):
        self._database.close()

    def fill(self, plays):
        """Store a year of dailies and `plays` plays: the regulars' history, and strangers'."""
        spare = plays - len(self.regulars) * HISTORY_DAYS
        strangers = spare // PLAYS_PER_STRANGER
        with self._database:
            self._add_players(len(self.regulars) + strangers)
            self._database.execute(
                "UPDATE puzzles_language SET first_day = ? WHERE id = ?",
                [str(self._today - timedelta(DAYS - 1)), self._language],
            )
            # Day by day, so that one player's rows lie as far apart as they would in life.
            for age in reversed(range(DAYS)):
                day = self._today - timedelta(age)
                puzzle, answer = self._add_daily(day) if age else (self._puzzle, self._answer)
                game = " ".join([*self._random.sample(self._misses, 3), answer])
                if 0 < age <= HISTORY_DAYS:
                    self._add_wins(puzzle, day, game, len(self.regulars), self.regulars)
                if count := spare // DAYS + (age < spare % DAYS):
                    first = self.regulars.stop
                    self._add_wins(puzzle, day, game, count, range(first, first + strangers))
        self._database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (stored,) = self._database.execute("SELECT count(*) FROM game_play").fetchone()
        if stored != plays:
            raise SystemExit(f"{stored:,} plays were stored instead of {plays:,}.")

    def whole_game(self, dice):
        (ending,) = dice.choices(list(ENDINGS), list(ENDINGS.values()))
        return [*dice.sample(self._misses, ending - 1), self._answer][:MAX_GUESSES]

    def deal(self):
        """Put each regular at some turn of today's game, every turn as often as it is played.

        Returns each one's words so far, followed by the word that they will send next.
        """
        turns = []
        while len(turns) < len(self.regulars):
            game = self.whole_game(self._random)
            turns += [game[:turn] for turn in range(1, len(game) + 1)]
        players = self._random.sample(self.regulars, len(self.regulars))
        hands = dict(zip(players, self._random.sample(turns, len(players)), strict=True))
        with self._database:
            self._database.execute("DELETE FROM game_play WHERE puzzle_id = ?", [self._puzzle])
            self._database.executemany(
                insert_plays(
                    self._database,
                    "VALUES (?, ?, ?, ?, 'playing', 0, datetime(), datetime(), 0, 0)",
                ),
                [
                    (player, self._puzzle, " ".join(words[:-1]), len(words) - 1)
                    for player, words in hands.items()
                    if len(words) > 1
                ],
            )
        self._database.execute("PRAGMA wal_checkpoint(RESTART)")
        return hands

    def guesses_today(self):
        return self._database.execute(
            "SELECT coalesce(sum(guess_count), 0) FROM game_play WHERE puzzle_id = ?",
            [self._puzzle],
        ).fetchone()[0]

    def _add_players(self, count):
        self._database.execute(
            """WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
            INSERT INTO game_player (id, created_at) SELECT i, datetime() FROM n""",
            [count],
        )
        self._database.execute(
            """INSERT INTO game_device (token_hash, player_id, created_at)
            SELECT token_hash(id), id, created_at FROM game_player"""
        )

    def _add_daily(self, day):
        """A copy of today's row, but for its ID, date and answer."""
        today = self._database.execute("SELECT * FROM puzzles_puzzle WHERE id = ?", [self._puzzle])
        row = dict(zip([column[0] for column in today.description], today.fetchone(), strict=True))
        row |= {
            "id": self._random.randbytes(8).hex(),
            "date": str(day),
            "answer": self._random.choice(self._misses),
            "is_begun": True,
        }
        marks = ", ".join("?" * len(row))
        self._database.execute(f"INSERT INTO puzzles_puzzle VALUES ({marks})", list(row.values()))
        return row["id"], row["answer"]

    def _add_wins(self, puzzle, day, game, count, players):
        wins = """SELECT :first + (:offset + i) % :players,
            :puzzle, :game, 4, 'won', 1, :time, :time, 0, 0 FROM n"""
        self._database.execute(
            f"""WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < :count)
            {insert_plays(self._database, wins)}""",
            {
                "count": count,
                "first": players.start,
                "offset": self._random.randrange(len(players)),
                "players": len(players),
                "puzzle": puzzle,
                "game": game,
                "time": f"{day} 00:00:00",
            },
        )
