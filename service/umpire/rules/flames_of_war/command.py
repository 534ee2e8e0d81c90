"""The commander: how far his command reaches, and his roll to survive."""

from umpire.rules.catalogue import rule
from umpire.rules.dice import Dice
from umpire.rules.flames_of_war.distance import Limit
from umpire.rules.flames_of_war.skill import Skill
from umpire.rules.flames_of_war.sources import COMMANDER_REMINDERS, QUICK_REFERENCE
from umpire.rules.trace import Trace

COMMAND_DISTANCE = rule(
    "fow.commander.distance",
    "Command distance",
    "For conscript, trained and veteran tanks it is 4, 6 and 8 in (10, 15 and 20 cm). For other "
    "teams it is 2, 4 and 6 in (5, 10 and 15 cm).",
    QUICK_REFERENCE,
)
COMMANDERS_ROLL = rule(
    "fow.commander.roll",
    "The commander's roll",
    "When the commander's team is destroyed, his side may roll a die. On 1 to 3 he lives, and a "
    "friendly team of his type within his command distance is destroyed instead.",
    COMMANDER_REMINDERS,
    ruling="It follows only a volley, a bombardment or a fight. It is made once for each loss, "
    "before that step ends, but not during an assault. The substitute is fighting, and is not "
    "riding. A headquarters that was lost with him returns.",
)

_OF_TANKS = {
    Skill.CONSCRIPT: Limit(inches=4, cm=10),
    Skill.TRAINED: Limit(inches=6, cm=15),
    Skill.VETERAN: Limit(inches=8, cm=20),
}
_OF_OTHERS = {
    Skill.CONSCRIPT: Limit(inches=2, cm=5),
    Skill.TRAINED: Limit(inches=4, cm=10),
    Skill.VETERAN: Limit(inches=6, cm=15),
}
_LIVES = (True, True, True, False, False, False)


def command_distance(skill: Skill, *, is_tank: bool) -> Limit:
    """How far the command of such a team reaches."""
    return (_OF_TANKS if is_tank else _OF_OTHERS)[skill]


def commander_lives(side: str, dice: Dice, trace: Trace) -> bool:
    """Make the commander's roll."""
    [face] = dice.throw(_LIVES, 1, f"{side} rolls for its commander: on 1 to 3 he lives.")
    lives = _LIVES[face - 1]
    fate = "he lives" if lives else "he is lost"
    text = f"{side} rolls for its commander, who lives on 1 to 3: it rolled {face}, so {fate}."
    trace.note(COMMANDERS_ROLL, text)
    return lives
