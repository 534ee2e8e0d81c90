"""What shooting and defensive fire share: naming the firers and the target, aiming and rolling."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from umpire.battle.action import IN_ORDER, Referee, WithinUnit, names, naming_faults
from umpire.battle.flames_of_war.aiming import Target
from umpire.battle.flames_of_war.firing import Fire, Shooter, VolleyPlan
from umpire.battle.flames_of_war.hits import Hits
from umpire.battle.flames_of_war.shots import explain_shots, shots_of, within_reach
from umpire.battle.flames_of_war.state import Battle
from umpire.battle.flames_of_war.units import UnitState
from umpire.battle.options import Offer
from umpire.battle.state import AnyMembers, MemberId, Members
from umpire.faults import Fault, unknown
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.shooting.odds import volley_odds
from umpire.rules.flames_of_war.shooting.roll import WITHIN_REACH, roll_volley
from umpire.rules.flames_of_war.shooting.to_hit import like_shots_together
from umpire.rules.flames_of_war.shooting.volley import Shots, Volley
from umpire.rules.odds import Odds
from umpire.rules.prose import team_list
from umpire.rules.values import doc

EVERYONE = (Fire(),)

_BETTER_HIDDEN = Finding(
    WITHIN_REACH,
    "Some shots may hit only teams that are better hidden than the rest, and go by those.",
)


def volley_offer(shooter: Shooter, label: str, **more: Any) -> Offer:
    """A unit's option to shoot, with the teams and weapons that are ready."""
    return Offer(
        label=label,
        unit=shooter.unit.id,
        teams=tuple([team for alike, _ in shooter.ready for team in alike.ids]),
        weapons=tuple(shooter.weapon_names),
        **more,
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

    def aim(self, battle: Battle, shooter: Shooter) -> VolleyPlan:
        """Work the volley out, once. A kind of action says how, in `_aim`."""
        shooter.plan = shooter.plan or self._aim(battle, shooter)
        return shooter.plan

    def check_facts(self, battle: Battle, shooter: Shooter) -> Iterable[Finding]:
        return self.aim(battle, shooter).findings

    def odds(self, battle: Battle, shooter: Shooter) -> Odds:
        return volley_odds(self.aim(battle, shooter).volley)

    def _aim(self, battle: Battle, shooter: Shooter) -> VolleyPlan:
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
    ) -> VolleyPlan:
        firings, findings = shooter.allot(
            self.fire, distance, target, before_assault=before_assault
        )
        findings = [*objections, *target.check_on_table(), *self._check_entries(target), *findings]
        target = within_reach(target, firings)
        concealed, gone, cover = target.hiding(battle, self.concealed, gone_to_ground)
        shots = shots_of(shooter, firings, target)
        if not gone and (concealed or any(team.dug_in for team, _ in target.teams)):
            own = [self._at_its_own_targets(battle, each, target, gone_to_ground) for each in shots]
            if any((each.concealed > concealed) or each.gone_to_ground for each in own):
                cover.append(_BETTER_HIDDEN)
            shots = own
        in_cover = target.unit.team_ids if self.bulletproof_cover else self.teams_in_cover
        volley = Volley(
            shots=shots,
            teams=target.under_fire(set(in_cover)),
            skill=target.unit.skill,
            concealed=concealed,
            gone_to_ground=gone,
            distance_unit=battle.distance_unit,
        )
        cover += [*target.explain_foxholes(), *target.explain_shields()]
        return VolleyPlan(findings, firings, target, like_shots_together(volley), cover)

    def _at_its_own_targets(
        self, battle: Battle, shots: Shots, target: Target, gone_to_ground: bool | UnsetType
    ) -> Shots:
        """Shots that may hit only some teams go by how well those are hidden."""
        if not shots.may_hit:
            return shots
        some = Target(target.unit, [target.teams[place] for place in shots.may_hit])
        concealed, gone, _ = some.hiding(battle, self.concealed, gone_to_ground)
        return replace(shots, concealed=concealed, gone_to_ground=gone)

    def _check_entries(self, target: Target) -> Iterator[Finding]:
        """Object if an entry has a target that the volley does not."""
        named = [
            team
            for entry in self.fire
            for teams in (entry.target_teams, entry.machine_gun_targets)
            for team in teams or ()
        ]
        aimed_at = {team.id for team, _ in target.teams} if named else set()
        if others := [team for team in dict.fromkeys(named) if team not in aimed_at]:
            text = f"`fire` names {team_list(others)}, which this volley is not aimed at."
            yield objection(WITHIN_REACH, text)

    def _throw(self, battle: Battle, shooter: Shooter, referee: Referee) -> Hits:
        """Roll the volley."""
        _, firings, target, volley, cover = self.aim(battle, shooter)
        referee.trace.tell([*explain_shots(shooter, firings, target, battle.distance_unit), *cover])
        outcome = roll_volley(volley, referee.dice, referee.trace)
        fired = tuple([team for each in firings for team in each.alike.ids])
        referee.show("shot", unit=shooter.unit.id, target=target.unit.id, teams=fired)
        return Hits(target, outcome.taken, outcome.conditions)

    def _faults_of_volley(self, unit: UnitState, target: UnitState | None) -> Iterator[Fault]:
        """Its unknown and repeated teams and weapons."""
        entries = list(enumerate(self.fire))
        of_target = {"/target_teams": self.target_teams, "/teams_in_cover": self.teams_in_cover}
        for n, entry in entries:
            for field in ("flanked", "target_teams", "machine_gun_targets"):
                if ids := getattr(entry, field):
                    of_target[f"/fire/{n}/{field}"] = ids
        known = target.team_ids if target else []
        for pointer, ids in of_target.items():
            if ids and known:
                yield from naming_faults({pointer: ids}, "team", known)
        if lists := {f"/fire/{n}/teams": entry.teams for n, entry in entries if entry.teams}:
            yield from naming_faults(lists, "team", unit.team_ids)
        named = [(n, entry.weapon) for n, entry in entries if entry.weapon is not UNSET]
        weapons = {w.name: None for group in unit.groups for w in group.weapons} if named else {}
        for n, name in named:
            if name not in weapons:
                yield unknown(f"/fire/{n}/weapon", "weapon", name, weapons)
