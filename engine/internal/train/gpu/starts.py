"""Starting positions for self-play. Most are the usual one; the rest bring about what it seldom does."""

import random

USUAL = [24] * 2 + [13] * 5 + [8] * 3 + [6] * 5
UNUSUAL_SHARE = 0.3

# Each side is listed as its checkers' points, in its own numbers.
Sides = tuple[list[int], list[int]]


def backgame(chance: random.Random) -> Sides:
    anchors = chance.sample(range(20, 25), chance.choice([2, 2, 3])) * 2
    back = anchors + chance.choices(range(18, 26), k=chance.randrange(5))
    return back + chance.sample(USUAL[2:], 15 - len(back)), chance.choices([13, 13, 10, 9, 8, 8, 7, 6, 6, 6], k=15)


def prime(chance: random.Random) -> Sides:
    front = chance.choice([1, 2, 2, 3, 3, 4, 4, 5, 6, 8, 10, 13])
    wall = list(range(front, front + chance.randint(4, 6))) * 2
    trapped = chance.choices(range(26 - front, 26), k=chance.randint(1, 3))
    rest = chance.choice([range(0, 3), range(0, 6), range(1, 7), range(2, 10)])
    spares = chance.choices(range(front, 25), k=15 - len(wall))
    return wall + spares, trapped + chance.choices(rest, k=15 - len(trapped))


def last_shot(chance: random.Random) -> Sides:
    back = chance.choices([24, 24, 24, 23, 23, 22, 21], k=chance.randint(1, 3))
    left = chance.choices(range(1, chance.randint(3, 7)), k=chance.randint(2, 9))
    return back + chance.choices(range(1, chance.randint(7, 10)), k=15 - len(back)), left + [0] * (15 - len(left))


def stragglers(chance: random.Random) -> Sides:
    def side() -> list[int]:
        left = chance.randint(1, chance.randint(1, 15))
        outside = chance.choices(range(7, chance.randint(8, 26)), k=min(left, chance.randrange(3)))
        return outside + chance.choices(range(1, chance.randint(3, 7)), k=left - len(outside)) + [0] * (15 - left)

    return side(), side()


def scattered(chance: random.Random) -> Sides:
    def side() -> list[int]:
        return chance.choices(chance.sample(range(1, chance.choice([13, 26, 26])), chance.randint(3, 10)), k=15)

    return side(), side()


def unusual(chance: random.Random) -> Sides:
    while True:
        [lay_out] = chance.choices([backgame, prime, scattered, last_shot, stragglers], [2, 2, 1, 4, 6])
        mine, theirs = chance.sample(lay_out(chance), 2)
        if not {25 - point for point in mine if 0 < point < 25} & set(theirs):
            return mine, theirs


def starts(count: int, seed: int) -> list[list[list[int]]]:
    """Checker counts for each start, side and point."""
    chance = random.Random(seed)
    others = round(count * UNUSUAL_SHARE)

    def counts(sides: Sides) -> list[list[int]]:
        return [[side.count(point) for point in range(26)] for side in sides]

    return [counts(unusual(chance)) for _ in range(others)] + [counts((USUAL, USUAL))] * (count - others)
