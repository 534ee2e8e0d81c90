"""Where the Command Decision rules come from."""

from umpire.rules.catalogue import Authority, Basis

_MAGWEB = "stefanov.no-ip.org/MagWeb"


def newsletter(part: str) -> Authority:
    """Cite one part of the newsletter."""
    return Authority(Basis.SOURCE, f"Greg Novak, Command Post Newsletter #5 (1991), {part}.")


def _pages(*addresses: str) -> Authority:
    read = "only the opening was" if len(addresses) == 1 else "only the openings were"
    return Authority(Basis.SECONDARY, f"{' and '.join(addresses)}, of which {read} read.")


PLAYERS_PAGE = _pages("littlemenatwar.com/category/rules/page/3")
PLAYERS_NOTES = _pages(
    "ooh-shiny-complex.blogspot.com/2014/05/command-decision-test-of-battle-notes.html"
)
DESIGNERS_CLARIFICATIONS = _pages(f"{_MAGWEB}/courier/v81/tcv81com.htm")
FIRST_EDITION_REVIEW = _pages(f"{_MAGWEB}/pwreview/90mar/pw9003cd.htm")
ARTICLES_ON_FIRE = _pages(
    f"{_MAGWEB}/courier/v74/tcv74v14.htm", f"{_MAGWEB}/pwreview/99oct/pw9910cd.htm"
)
THIRD_EDITION_REVIEW = _pages(f"{_MAGWEB}/mwan/101/mw101rev.htm")
FOURTH_EDITION_CHANGES = _pages("nobleknight.com/P/2147368015")
