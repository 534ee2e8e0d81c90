"""Where the Command Decision rules come from."""

from umpire.rules.catalogue import Authority, Basis

PLAYERS_PAGE = Authority(
    Basis.SECONDARY, "littlemenatwar.com/category/rules/page/3, of which only the opening was read."
)


def newsletter(part: str) -> Authority:
    """Cite one part of the newsletter."""
    return Authority(Basis.SOURCE, f"Greg Novak, Command Post Newsletter #5 (1991), {part}.")
