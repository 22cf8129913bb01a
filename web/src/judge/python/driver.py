"""Runs the solution in Pyodide, with stand-ins for what that lacks."""

import os
import sys
import threading
import types

import afresh

INTERRUPTED = -1
OUTPUTS = [os.dup(1), os.dup(2)]


def run_at_once(thread):
    try:
        thread.run()
    except Exception:
        sys.excepthook(*sys.exc_info())


# There are no threads or limits here, and solutions use both only for a larger stack.
threading.stack_size = lambda size=0: 0
threading.Thread.start = run_at_once
threading.Thread.join = lambda thread, timeout=None: None
resource = sys.modules["resource"] = types.ModuleType("resource")
resource.RLIM_INFINITY, resource.RLIMIT_DATA, resource.RLIMIT_STACK, resource.RLIMIT_AS = -1, 2, 3, 9
resource.getrlimit = lambda kind: (-1, -1)
resource.setrlimit = lambda kind, limits: None

interpreter = afresh.Interpreter()
interpreter.remember()


def run_solution(board, manner, stop_clock):
    """Returns the exit status."""
    with open("board", "w") as file:
        file.write(board)
    os.environ["BABY_SHARK_BOARD"] = "".join(board.split()[1:])
    descriptor = os.open("board", os.O_RDONLY)
    try:
        status = interpreter.run(manner, [descriptor, *OUTPUTS], stop_clock)
    except KeyboardInterrupt:
        stop_clock()
        status = INTERRUPTED
    if descriptor > 2:
        os.close(descriptor)
    if manner == "check" and status == 0:
        interpreter.load()
    return status
