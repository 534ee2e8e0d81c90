"""Where the Flames of War rules come from."""

from umpire.rules.catalogue import Authority, Basis

SHEET_HEN_AND_CHICKS = Authority(
    Basis.SOURCE,
    "T-26 FOW Battle Sheet, Mission Tactics, which cites Fortress Europe p. 159 and "
    "Stalingrad p. 29.",
)
SHEET_WAVES = Authority(Basis.SOURCE, "T-26 FOW Battle Sheet, Wave Attacks.")

QUICK_REFERENCE = Authority(
    Basis.SECONDARY, "Flames of War quick reference sheet, scribd.com/document/50736832."
)
RULES_QUESTIONS = Authority(
    Basis.SECONDARY,
    "Players' rules questions: dakkadakka.com/dakkaforum/posts/list/466665.page, and "
    "hudsonshideout.blogspot.com, June 2011.",
)
SOVIET_RULES = Authority(
    Basis.SECONDARY,
    "twhistoria.blogspot.com, January 2015, on the Soviet special rules of the third edition.",
)
BATTLE_REPORT = Authority(Basis.SECONDARY, "sadwargamers.com/how-to-lose-3-companies-in-3-turns.")
FOURTH_EDITION = Authority(
    Basis.SECONDARY,
    "A summary of the fourth-edition sheet: doc/rules-spec.md in "
    "github.com/theflamio/flames_of_war_combat_calculator.",
)
HOW_TO_PLAY = Authority(
    Basis.SECONDARY,
    "twhistoria.blogspot.com, January and February 2015, how to play, parts 5 and 6.",
)
THIRD_EDITION_REFERENCE = Authority(
    Basis.SECONDARY,
    "The second- and third-edition quick reference sheets, scribd.com/document/50736832 and "
    "/355963024.",
)
THIRD_EDITION_CHANGES = Authority(
    Basis.SECONDARY, "mp-40.com/fow30parteii.htm, on what the third edition changed."
)
THIRD_EDITION_OBJECTIVES = Authority(
    Basis.SECONDARY,
    "A players' translation of the third edition: student2.ru/transport/, page 1621878.",
)
WEAPON_NOTES = Authority(
    Basis.SECONDARY, "Fourth-edition weapon notes in github.com/BSData/flamesofwar."
)
SPECIAL_RULES = Authority(
    Basis.SECONDARY,
    "wargamesms.forumeiros.com/t285-shooting-parte-x-regras-especiais, on the second edition.",
)
THIRD_EDITION_MIXED_WEAPONS = Authority(
    Basis.SECONDARY,
    "A players' translation of the third edition: student2.ru/transport/, page 1621708.",
)
