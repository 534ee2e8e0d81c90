"""What shooting and defensive fire share: naming the firers and the target, aiming and rolling."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, NamedTuple

from msgspec import UNSET, UnsetType

from umpire.battle.action import IN_ORDER, Referee, WithinUnit, names, naming_faults
from umpire.battle.flames_of_war.aiming import Target, explain_shots, shots_of
from umpire.battle.flames_of_war.firing import Fire, Firers, Gunnery
from umpire.battle.flames_of_war.losses import take_hits
from umpire.battle.flames_of_war.state import Battle
from umpire.battle.flames_of_war.units import UnitState
from umpire.battle.options import Offer
from umpire.battle.state import AnyMembers, MemberId, Members
from umpire.faults import Fault, unknown
from umpire.rules.findings import Finding
from umpire.rules.flames_of_war.shooting.odds import volley_odds
from umpire.rules.flames_of_war.shooting.roll import roll_volley
from umpire.rules.flames_of_war.shooting.to_hit import like_shots_together
from umpire.rules.flames_of_war.shooting.volley import Volley
from umpire.rules.odds import Odds
from umpire.rules.values import doc

EVERYONE = (Fire(),)


class Aimed(NamedTuple):
    """A volley that is worked out, but not yet thrown."""

    findings: list[Finding]
    """What the rules make of it."""
    firers: list[Firers]
    target: Target
    volley: Volley
    cover: list[Finding]
    """Why the target is as hard to hit and to harm as it is."""


class Shooter(Gunnery):
    """The unit that takes one action. It keeps its volley, for the check, the odds and the roll."""

    aimed: Aimed | None = None

    def offer(self, label: str, **more: tuple[str, ...]) -> Offer:
        """Its option, with the teams and weapons that are ready."""
        return Offer(
            label=label,
            unit=self.unit.id,
            teams=tuple([team for alike, _ in self.ready for team in alike.ids]),
            weapons=tuple({each.name: None for _, weapons in self.ready for each in weapons}),
            **more,  # type: ignore[arg-type]
        )


class VolleyAction(WithinUnit[Battle, UnitState, Shooter], frozen=True, kw_only=True):
    """An action in which one unit shoots at another."""

    fire: Annotated[
        Members[Fire],
        doc("Who shoots with what, in order. Without it, all who can, with their usual weapons."),
    ] = EVERYONE
    target_teams: Annotated[
        Members[MemberId] | UnsetType,
        doc(
            "The teams that can be hit, in the order that their player deals hits to them. Without "
            "it, all that may be shot at, the fighting ones first."
        ),
        names("target_team"),
        IN_ORDER,
    ] = UNSET
    concealed: Annotated[bool, doc("The target is concealed.")] = False
    bulletproof_cover: Annotated[bool, doc("All of the target is in bulletproof cover.")] = False
    teams_in_cover: Annotated[
        AnyMembers[MemberId],
        doc("The target's teams that are in bulletproof cover, if only some are."),
        names("target_team"),
    ] = ()

    def actor(self, battle: Battle) -> Shooter:
        return Shooter(battle, battle.unit(self.unit))

    def aim(self, battle: Battle, shooter: Shooter) -> Aimed:
        """Work the volley out, once. A kind of action says how, in `_aim`."""
        shooter.aimed = shooter.aimed or self._aim(battle, shooter)
        return shooter.aimed

    def check_facts(self, battle: Battle, shooter: Shooter) -> Iterable[Finding]:
        return self.aim(battle, shooter).findings

    def odds(self, battle: Battle, shooter: Shooter) -> Odds:
        return volley_odds(self.aim(battle, shooter).volley)

    def _aim(self, battle: Battle, shooter: Shooter) -> Aimed:
        raise NotImplementedError

    def _aim_at(
        self,
        battle: Battle,
        shooter: Shooter,
        target: Target,
        distance: float,
        *,
        objections: Sequence[Finding],
        gone_to_ground: bool | UnsetType = UNSET,
        before_assault: bool = False,
    ) -> Aimed:
        firers, findings = shooter.allot(
            self.fire, distance, at_vehicles=target.all_vehicles, before_assault=before_assault
        )
        concealed, low, cover = target.hiding(
            self.concealed, gone_to_ground, charging=shooter.defending
        )
        in_cover = target.unit.team_ids if self.bulletproof_cover else self.teams_in_cover
        volley = Volley(
            shots=shots_of(shooter, firers, target),
            teams=target.under_fire(set(in_cover)),
            skill=target.unit.skill,
            concealed=concealed,
            gone_to_ground=low,
            distance_unit=battle.distance_unit,
        )
        findings = [*objections, *target.check_not_destroyed(), *findings]
        cover += [*target.explain_foxholes(), *target.explain_shields()]
        return Aimed(findings, firers, target, like_shots_together(volley), cover)

    def _throw(self, battle: Battle, shooter: Shooter, referee: Referee) -> tuple[UnitState, int]:
        """Roll the volley, for the target as it is left and the number of hits."""
        _, firers, target, volley, cover = self.aim(battle, shooter)
        referee.trace.tell([*explain_shots(shooter, firers, target, battle.distance_unit), *cover])
        hits, conditions, _ = roll_volley(volley, referee.dice, referee.trace)
        fired = tuple([team for each in firers for team in each.alike.ids])
        referee.show("shot", unit=shooter.unit.id, target=target.unit.id, teams=fired)
        after = zip([team for team, _ in target.teams], conditions, strict=True)
        return take_hits(target.unit, hits, after, referee), hits

    def _faults_of_volley(self, unit: UnitState, target: UnitState | None) -> Iterator[Fault]:
        """Its unknown and repeated teams and weapons."""
        entries = list(enumerate(self.fire))
        of_target = {"/target_teams": self.target_teams, "/teams_in_cover": self.teams_in_cover}
        of_target |= {f"/fire/{n}/flanked": entry.flanked for n, entry in entries if entry.flanked}
        for pointer, ids in of_target.items():
            if ids and target:
                yield from naming_faults({pointer: ids}, "team", target.team_ids)
        if lists := {f"/fire/{n}/teams": entry.teams for n, entry in entries if entry.teams}:
            yield from naming_faults(lists, "team", unit.team_ids)
        weapons = {weapon.name: None for group in unit.groups for weapon in group.weapons}
        for n, entry in entries:
            if entry.weapon is not UNSET and entry.weapon not in weapons:
                yield unknown(f"/fire/{n}/weapon", "weapon", entry.weapon, weapons)
