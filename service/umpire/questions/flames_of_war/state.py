"""The state that apps keep between single questions, and the limits on it."""

from typing import Annotated

from umpire.calls.operation import Json
from umpire.faults import at_most
from umpire.rules.flames_of_war.clock import TurnStep
from umpire.rules.flames_of_war.company import MAX_WAVES, Company
from umpire.rules.flames_of_war.teams import MAX_TEAMS, NO_TEAMS, Strength
from umpire.rules.values import MAX_TURN, doc

ThisStep = Annotated[
    TurnStep,
    doc(
        "The step now being played. In the enemy's turn, send `enemy_turn_before` if the enemy "
        "took the game's first turn, and `enemy_turn_after` if the Soviets did."
    ),
]
StoredCompany = Annotated[Company, doc("The company. Store what comes back, and send that next.")]
ReturnedCompany = Annotated[Company, doc("The company as it is now. Store it.")]


def storable_teams(teams: Strength, pointer: str) -> Strength:
    """The teams, unless a count has outgrown its field."""
    for name in teams.__struct_fields__:
        at_most(MAX_TEAMS, getattr(teams, name), f"{pointer}/{name}")
    return teams


def storable(company: Company) -> Company:
    """The company, unless a count or a turn has outgrown its field."""
    at_most(MAX_TURN, max(company.wave_roll_turn or 0, company.arrival_turn or 0), "/turn")
    storable_teams(company.teams, "/company/teams")
    storable_teams(company.attachments or NO_TEAMS, "/company/attachments")
    at_most(MAX_WAVES, company.waves_lost, "/company/waves_lost")
    return company


def example_company(status: str, fighting: int, destroyed: int, **more: int) -> Json:
    """A company of T-26s, for an operation's example."""
    teams = {"fighting": fighting, "destroyed": destroyed}
    company = {"id": "1st Company", "type": "light_tankovaya_t26", "status": status, "teams": teams}
    return company | more
