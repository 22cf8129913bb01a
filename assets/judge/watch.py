"""Watches solution.py. Its lines are described in src/judge/watching/trace.rs.

After each statement that can change something, what it names is tried as a holder of the board's
fish, and every holder that is known is read again.
"""

import ast
import copy
import os

import holders

MOST_STEPS = 500_000
WATCHER = "_baby_shark_"
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def is_plain(node):
    """Whether it can be read again with no effect, and always means the same place."""
    if isinstance(node, ast.Subscript):
        return isinstance(node.slice, ast.Constant) and is_plain(node.value)
    return isinstance(node, ast.Name) or (isinstance(node, ast.Attribute) and is_plain(node.value))


def plain_parts(node):
    """For `self.sea[row][col], time`, these are `self.sea` and `time`."""
    if is_plain(node):
        yield node
    elif isinstance(node, (ast.Tuple, ast.List)):
        for item in node.elts:
            yield from plain_parts(item)
    elif isinstance(node, (ast.Subscript, ast.Attribute, ast.Starred)):
        yield from plain_parts(node.value)


def changed_by(statement):
    if isinstance(statement, ast.Assign):
        return statement.targets
    if isinstance(statement, (ast.AugAssign, ast.AnnAssign)) and statement.value:
        return [statement.target]
    call = statement.value if isinstance(statement, ast.Expr) else None
    if isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute):
        return [call.func.value]
    return []


def call(method, line, *arguments):
    """The statement `watcher.method(line, *arguments)`, on that line."""
    function = ast.Attribute(ast.Name(WATCHER, ast.Load()), method, ast.Load())
    statement = ast.Expr(ast.Call(function, [ast.Constant(line), *arguments], []))
    for node in ast.walk(statement):
        node.lineno = node.end_lineno = line
        node.col_offset = node.end_col_offset = 0
    return statement


def done(line, scope, places):
    arguments = []
    for place in places:
        place = copy.deepcopy(place)
        place.ctx = ast.Load()
        arguments += [ast.Constant(f"{scope}.{ast.unparse(place)}".replace(" ", "")), place]
    return call("done", line, *arguments)


def add_calls(node, scope):
    scope = node.name if isinstance(node, SCOPES) else scope
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            add_calls(child, scope)
    for field in "body", "orelse", "finalbody":
        statements = []
        for statement in getattr(node, field, []):
            is_future = isinstance(statement, ast.ImportFrom) and statement.module == "__future__"
            if is_future:
                statements.clear()
            else:
                statements.append(call("step", statement.lineno))
            statements.append(statement)
            places = [part for target in changed_by(statement) for part in plain_parts(target)]
            # What `board[cell] = 0` does is put down to that line, not to the method behind it.
            if (places or isinstance(statement, ast.Delete)) and scope not in ("__setitem__", "__delitem__"):
                statements.append(done(statement.lineno, scope, places))
        if statements:
            setattr(node, field, statements)
    if isinstance(node, (ast.While, ast.For)):
        node.body.insert(0, call("turn", node.lineno))
    elif isinstance(node, ast.FunctionDef):
        names = [ast.Name(argument.arg, ast.Load()) for argument in node.args.args]
        node.body.insert(0, call("enter", node.lineno, *done(node.lineno, scope, names).value.args[1:]))


class Holder:
    def __init__(self, name, thing, read, fish):
        self.name, self.thing, self.read, self.fish = name, thing, read, fish


class Watcher:
    def __init__(self, digits, leave):
        self.board = holders.Board(digits)
        self.leave = leave
        self.lines, self.numbers, self.holders, self.by_place = [], {}, [], {}
        self.steps = self.quiet_steps = self.line = 0
        self.patience = 30_000 + 30 * len(digits) ** 2

    def step(self, line, kind="s"):
        self.line = line
        self.lines.append(f"@@{kind} {line}\n")
        self.steps += 1
        self.quiet_steps += 1
        if self.quiet_steps > self.patience or self.steps > MOST_STEPS:
            self.lines.append("@@q\n" if self.steps <= MOST_STEPS else "\nbaby-shark: cut\n")
            self.flush()
            self.leave(0)

    def turn(self, line):
        self.step(line, "o")

    def enter(self, _, *named):
        """What a function is given was made on its caller's line."""
        self.done(self.line, *named)

    def done(self, line, *named):
        for name, thing in zip(named[::2], named[1::2]):
            for place, part in holders.parts(name, thing):
                if type(part) is not int:
                    self.meet(place, part)
                elif self.numbers.get(place, 0) != part:
                    self.numbers[place] = part
                    self.lines.append(f"@@n {place} {part}\n")
        for holder in self.holders:
            if holder.fish is not None:
                self.look_at(holder, line)

    def meet(self, place, thing):
        known = self.by_place.setdefault(place, {})
        for holder in known.values():
            holder.thing = thing
        for layout, read in self.board.readers(thing):
            if layout not in known:
                known[layout] = Holder(f"{place}/{layout}", thing, read, set(self.board.fish))
                self.holders.append(known[layout])
                self.lines.append(f"@@h {place}/{layout}\n")

    def look_at(self, holder, line):
        fish = holders.attempt(holder.read, holder.thing)
        if fish == holder.fish:
            return
        if fish is not None and fish < holder.fish and len(holder.fish - fish) == 1:
            [(row, col)] = holder.fish - fish
            self.lines.append(f"@@e {holder.name} {row} {col} {line}\n")
            holder.fish, self.quiet_steps = fish, 0
        else:
            self.lines.append(f"@@x {holder.name}\n")
            holder.fish = None

    def flush(self):
        data = "".join(self.lines).encode()
        self.lines.clear()
        while data:
            data = data[os.write(2, data) :]


def watched(source, names):
    """Returns the solution's code with the watcher's calls in it, and the watcher, which it adds to `names`."""
    tree = ast.parse(source, "solution.py")
    add_calls(tree, "")
    names[WATCHER] = Watcher(os.environ["BABY_SHARK_BOARD"], os._exit)
    return compile(ast.fix_missing_locations(tree), "solution.py", "exec"), names[WATCHER]
