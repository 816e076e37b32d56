"""Format 3: games imported from lykos get the names of the roles and modes that are shipped now.

No rating changes.
"""

import sqlite3

_MODES = """
    aleatoire alpha charming drunkfire evilvillage foolish guardian kaboom lycan mad masquerade
    mudkip noreveal rapidfire sleepy valentines
    """.split()  # noqa: SIM905
_RULESETS = {mode: mode for mode in _MODES} | {
    "default": "lykos",
    "classic": "lykos_classic",
    "random": "lykos_random",
}

# Each imported seat, as it was filed and as it is to be.
_SEATS = """
CREATE TEMP TABLE refiled AS SELECT seats.game, position, person, won, counts, role, team,
    CASE WHEN role LIKE '% (lykos)' THEN role
         ELSE CASE role WHEN 'werewolf' THEN 'wolf' WHEN 'blessed' THEN 'blessed_villager'
                        WHEN 'cursed' THEN 'cursed_villager' WHEN 'guardian' THEN 'guardian_angel'
                        WHEN 'cupid' THEN 'matchmaker' ELSE replace(role, ' ', '_') END
    END AS new_role,
    CASE WHEN ruleset = 'lykos evilvillage' AND role IN ('amnesiac', 'time lord', 'vengeful ghost')
         THEN 'wolves' ELSE replace(team, ' ', '_') END AS new_team
    FROM seats JOIN games ON number = seats.game WHERE number < 0;
DELETE FROM refiled WHERE role = new_role AND team = new_team;
CREATE INDEX refiled_seats ON refiled (game, position);
UPDATE seats SET (role, final_role, team) = (SELECT new_role, new_role, new_team FROM refiled
                                             WHERE (game, position) = (seats.game, seats.position))
    WHERE (game, position) IN (SELECT game, position FROM refiled);
DELETE FROM refiled WHERE person IS NULL OR NOT counts;
INSERT INTO role_totals
    SELECT person, 0, role, team, -count(*), -sum(won) FROM refiled GROUP BY person, role, team
    UNION ALL SELECT person, 0, new_role, new_team, count(*), sum(won) FROM refiled
        WHERE true GROUP BY person, new_role, new_team
    ON CONFLICT (person, with_computers, role, team)
    DO UPDATE SET games = games + excluded.games, wins = wins + excluded.wins;
DELETE FROM role_totals WHERE games <= 0;
DROP TABLE refiled
"""
_TOTALS = (
    """INSERT INTO ruleset_totals SELECT :new, with_computers, players, winner, games
       FROM ruleset_totals WHERE ruleset = :old
       ON CONFLICT (ruleset, with_computers, players, winner)
       DO UPDATE SET games = games + excluded.games""",
    """INSERT INTO team_totals SELECT :new, with_computers, players, team, games, wins
       FROM team_totals WHERE ruleset = :old
       ON CONFLICT (ruleset, with_computers, players, team)
       DO UPDATE SET games = games + excluded.games, wins = wins + excluded.wins""",
    "DELETE FROM ruleset_totals WHERE ruleset = :old",
    "DELETE FROM team_totals WHERE ruleset = :old",
)


def _rename_modes(db: sqlite3.Connection) -> None:
    for mode, new in _RULESETS.items():
        query, old = (
            "UPDATE games SET ruleset = ? WHERE ruleset = ? AND number < 0",
            f"lykos_{mode}",
        )
        if db.execute(query, (new, f"lykos {mode}")).rowcount and old != new:
            for statement in _TOTALS:
                db.execute(statement, {"old": old, "new": new})


STEPS = (_SEATS, _rename_modes)
