"""The ways in which solutions hold the board's fish: a grid, a flat list, a dictionary, or a collection of fish."""

from collections import deque
from itertools import permutations

SEQUENCES = (list, tuple, bytearray)
COLLECTIONS = (list, tuple, set, frozenset, deque)
# Any other value in a fish's cell is a search's mark.
EATEN = (0, 9, -1, None)
# A dictionary no longer than this may be a shark's state, with the clock in it.
LONGEST_STATE = 7


def attempt(function, thing):
    try:
        return function(thing)
    except (LookupError, TypeError, ValueError, AttributeError):
        return None


def fields(thing):
    """The attributes of one of the solution's own objects, by name."""
    if type(thing).__module__ != "__main__":
        return {}
    if hasattr(thing, "_asdict"):
        return thing._asdict()
    slots = {name: getattr(thing, name, None) for name in getattr(thing, "__slots__", ())}
    return {**slots, **getattr(thing, "__dict__", {})}


def parts(name, thing, depth=2):
    """The thing, and what is inside an object or a dictionary with words for keys."""
    yield name, thing
    if depth > 0 and type(thing) is not int:
        is_record = type(thing) is dict and len(thing) <= LONGEST_STATE
        for key, part in (thing if is_record else fields(thing)).items():
            if type(key) is str and key.isidentifier():
                yield from parts(f"{name}.{key}", part, depth - 1)


def size_in(cell, field):
    """A cell is a number, a digit, or an object with its fish in one of its fields."""
    if type(cell) is int:
        return cell
    return int(cell) if type(cell) is str else [*fields(cell).values(), 0][field]


def entries(thing):
    """Each fish of a collection, as a tuple of its fields. They may be grouped by size."""
    for item in thing.values() if isinstance(thing, dict) else thing:
        if type(item) is int:
            yield (item,)
        elif not isinstance(item, COLLECTIONS):
            yield tuple(fields(item).values())
        elif item and all(isinstance(field, int) for field in item):
            yield tuple(item)
        else:
            yield from entries(item)


class Board:
    def __init__(self, digits):
        self.side = side = round(len(digits) ** 0.5)
        cells = {divmod(index, side): int(digit) for index, digit in enumerate(digits)}
        self.fish = {cell: size for cell, size in cells.items() if size not in (0, 9)}

    def readers(self, thing):
        """Each way of reading it that gives just the board's fish, with a name."""
        if not isinstance(thing, (*COLLECTIONS, bytearray, dict)):
            return []
        ways = attempt(lambda thing: list(self.by_fish(thing)), thing) or []
        return [*self.by_cell(thing), *(way for way in ways if attempt(way[1], thing) == self.fish.keys())]

    def by_cell(self, thing):
        for layout, at in self.layouts(thing):
            first = attempt(lambda thing: at(thing, *next(iter(self.fish), (0, 0))), thing)
            for field in range(len(fields(first)) or first is not None):

                def sizes(thing, at=at, field=field):
                    return ((cell, size_in(at(thing, *cell), field)) for cell in self.fish)

                if attempt(lambda thing: all(size == self.fish[cell] for cell, size in sizes(thing)), thing):
                    yield f"{layout}.{field}", lambda thing, sizes=sizes: {
                        cell for cell, size in sizes(thing) if size not in EATEN
                    }

    def layouts(self, thing):
        side = self.side
        for pad in 0, 1:
            if isinstance(thing, dict):
                yield f"keys{pad}", lambda thing, r, c, pad=pad: thing.get((r + pad, c + pad), 0)
            elif isinstance(thing, SEQUENCES) and len(thing) >= side:
                yield f"grid{pad}", lambda thing, r, c, pad=pad: thing[r + pad][c + pad]
        if isinstance(thing, dict):
            yield "numbered", lambda thing, r, c: thing.get(r * side + c, 0)
            yield "complex", lambda thing, r, c: thing.get(complex(r, c), 0)
        elif isinstance(thing, SEQUENCES) and len(thing) >= side * side:
            yield "flat", lambda thing, r, c: thing[r * side + c]
            yield "walled", lambda thing, r, c: thing[(r + 1) * (side + 2) + c + 1]

    def by_fish(self, thing):
        if len(thing) > max(len(self.fish), 10):
            return
        found = list(entries(thing))
        if len(found) != len(self.fish):
            return

        def reader(cell_of):
            # A fish that is marked as eaten may stay in its list.
            def marks(entry):
                return [field for field in entry if type(field) is bool]

            alive = marks(found[0]) if found else []
            return lambda thing: {cell_of(entry) for entry in entries(thing) if marks(entry) == alive}

        yield "index", reader(lambda entry: divmod(entry[0], self.side))
        for row, col in permutations(range(len(found[0]) if found else 3), 2):
            for pad in 0, 1:
                cell_of = lambda entry, row=row, col=col, pad=pad: (entry[row] - pad, entry[col] - pad)
                yield f"fields{row}{col}{pad}", reader(cell_of)
