"""Where the Flames of War rules come from. Each public page names the edition that it describes."""

from umpire.rules.catalogue import Authority, Basis

SHEET_HEN_AND_CHICKS = Authority(
    Basis.SOURCE,
    "T-26 FOW Battle Sheet, Mission Tactics, which cites Fortress Europe p. 159 and "
    "Stalingrad p. 29.",
)
SHEET_WAVES = Authority(Basis.SOURCE, "T-26 FOW Battle Sheet, Wave Attacks.")


def _page(citation: str) -> Authority:
    return Authority(Basis.SECONDARY, citation)


def _how_to_play(part: int) -> Authority:
    return _page(f"Third edition: twhistoria.blogspot.com, early 2015, how to play, part {part}.")


def _translation(address: str) -> Authority:
    return _page(f"Third edition: a players' translation, {address}.")


QUICK_REFERENCE = _page(
    "Second edition: the quick reference sheet, scribd.com/document/50736832 and /301490233."
)
THIRD_EDITION_REFERENCE = _page(
    "Third edition: the quick reference sheet, scribd.com/document/355963024."
)
BOTH_REFERENCES = _page(
    "Second and third editions: the quick reference sheets, scribd.com/document/50736832 and "
    "/355963024."
)
FOURTH_EDITION_REFERENCE = _page(
    "Fourth edition: the quick reference sheet, scribd.com/document/464583970."
)
RULES_QUESTIONS = _page(
    "Players' rules questions: dakkadakka.com/dakkaforum/posts/list/466665.page, and "
    "hudsonshideout.blogspot.com, June 2011."
)
BATTLE_REPORT = _page("sadwargamers.com/how-to-lose-3-companies-in-3-turns.")

TOURNAMENT_REPORT = _page(
    "Second edition: cracdeschevaliers.blogspot.com/2011/06/local-tournament-report.html."
)
BRIEF_INTRODUCTION = _page(
    "Second edition: newmarketknights.blogspot.com/2011/10/flames-of-war-very-brief-intro.html."
)
POLISH_SUMMARY = _page("Second edition: polter.pl/fow/Flames-of-War-skrot-zasad-c18636.")
GERMAN_RULES = _page(
    "Second edition: the German special rules in a free briefing, docslib.org/doc/10381377."
)
SPECIAL_RULES = _page(
    "Second edition: wargamesms.forumeiros.com/t285-shooting-parte-x-regras-especiais."
)
MOVEMENT_SUMMARY = _page("Second edition: wargamesms.forumeiros.com/t229-movimento.")
INTRODUCTORY_LESSON = _page(
    "Second edition: wwpd.net/2010/08/flames-of-war-101-lesson-1-introduction.html."
)
CLUB_REMINDERS = _page("Second edition: alc-cavaillon.1fr1.net/t107-les-choses-a-ne-pas-oublier.")
TANK_RIDERS = _page("Second edition: kagefow.blogspot.com, May 2011, on tank riders.")
MOUNTING_REFERENCE = _page("Second edition: a quick reference sheet, scribd.com/document/68574004.")
COMMANDER_REMINDERS = _page(
    "Second edition: alc-cavaillon.1fr1.net/t107-les-choses-a-ne-pas-oublier, and "
    "daleswargames.blogspot.com/2011/05/more-flames-of-war-forgetfulness.html."
)

SOVIET_RULES = _page(
    "Third edition: twhistoria.blogspot.com, January 2015, on the Soviet special rules."
)
HOW_TO_PLAY = _page(
    "Third edition: twhistoria.blogspot.com, early 2015, how to play, parts 5 and 6."
)
HOW_TO_PLAY_MOVING = _how_to_play(3)
HOW_TO_PLAY_COVER = _how_to_play(5)
HOW_TO_PLAY_MACHINE_GUNS = _how_to_play(9)
HOW_TO_PLAY_ARTILLERY = _how_to_play(13)
HOW_TO_PLAY_CHARGES = _how_to_play(15)
HOW_TO_PLAY_ASSAULTS = _how_to_play(17)
THIRD_EDITION_CHANGES = _page("Third edition: mp-40.com/fow30parteii.htm, on what it changed.")
SPANISH_SUMMARY = _page("Third edition: mp-40.com/reglas.htm.")
CLUB_REPORT = _page("Third edition: campcromwell.blogspot.com/2012/07/launceston-gaming-club.html.")
TRANSLATED_OBJECTIVES = _translation("student2.ru/transport/, page 1621878")
TRANSLATED_MIXED_WEAPONS = _translation("student2.ru/transport/, page 1621708")
TRANSLATED_ARTILLERY = _translation("studopedia.ru/15_67260")
TRANSLATED_BREAKING_OFF = _translation("studopedia.ru/15_67292")
THIRD_EDITION_TRANSPORTS = _page(
    "Third edition: fowargentina.blogspot.com/2012/07/flames-of-war-tercera-edicion.html."
)
FRENCH_TRANSLATION = _translation("vdocuments.pub/traduction-fow-vf.html")
TRANSLATED_BUNKERS = _translation("studopedia.ru/15_67371, on assaulting bunkers")

FOURTH_EDITION = _page(
    "Fourth edition: a summary of its sheet, doc/rules-spec.md in "
    "github.com/theflamio/flames_of_war_combat_calculator."
)
PLAYERS_SUMMARY = _page("Fourth edition: a player's summary, scribd.com/document/660507711.")
ARMY_LIST_NOTES = _page("Fourth edition: the notes in github.com/BSData/flamesofwar.")
