"""Gives each run of the solution what a fresh process would have."""

import builtins
import gc
import io
import os
import sys
import threading

import wrapper

INTERRUPTED = -1
OUTPUTS = {descriptor: os.dup(descriptor) for descriptor in (1, 2)}
RECURSION_LIMIT = sys.getrecursionlimit()

# There are no threads here, and solutions start one only for its larger stack.
threading.stack_size = lambda size=0: 0
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None


def reset(board):
    builtins.open = io.open = wrapper.real_open
    wrapper.board = None
    sys.setrecursionlimit(RECURSION_LIMIT)
    with open("board", "w") as file:
        file.write(board)
    for descriptor, original in OUTPUTS.items():
        os.dup2(original, descriptor)
    opened = os.open("board", os.O_RDONLY)
    if opened != 0:
        os.dup2(opened, 0)
        os.close(opened)
    sys.stdin = sys.__stdin__ = open(0, closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", closefd=False)


def run_solution(board, option, stop_clock):
    """Returns the exit status."""
    reset(board)
    try:
        try:
            status = wrapper.run([option] if option else [])
        finally:
            stop_clock()
    except KeyboardInterrupt:
        stop_clock()
        status = INTERRUPTED
    except SystemExit as request:
        status = int(bool(request.code))
    for stream in sys.stdout, sys.stderr:
        if not stream.closed:
            stream.flush()
    # A file that the solution left open would otherwise close the next run's input.
    gc.collect(1)
    return status
