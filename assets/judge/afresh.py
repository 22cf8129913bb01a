"""Runs solution.py many times in one interpreter, and gives each run what a new process would have."""

import ast
import atexit
import builtins
import gc
import io
import os
import sys

import wrapper


class HardExit(BaseException):
    """From `os._exit`, after which nothing more is written."""


class Interpreter:
    def __init__(self):
        self.after_hard_exit = None
        os._exit = self.hard_exit
        self.recursion_limit = sys.getrecursionlimit()
        self.modules, self.restored = set(), []

    def hard_exit(self, status):
        # What is still buffered, or is printed by an `except`, goes nowhere.
        nowhere = wrapper.real_os_open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, 1)
        os.close(nowhere)
        if self.after_hard_exit is None:
            self.after_hard_exit = status
        raise HardExit

    def load(self):
        """Imports the solution's standard modules once, and remembers how every module then is."""
        with wrapper.real_open("solution.py", encoding="utf-8") as file:
            tree = ast.parse(file.read())
        for node in ast.walk(tree):
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            for name in names + [node.module] if isinstance(node, ast.ImportFrom) else names:
                if name in getattr(sys, "stdlib_module_names", ()) and name not in ("this", "antigravity"):
                    try:
                        __import__(name)
                    except ImportError:
                        pass
        self.remember()

    def remember(self):
        ours = ("__main__", "afresh", "wrapper")
        self.modules = set(sys.modules)
        theirs = [module for name, module in sys.modules.items() if name not in ours and type(module) is type(sys)]
        self.restored = [(vars(module), dict(vars(module))) for module in theirs]
        # The collector need never look at these again.
        gc.freeze()

    def restore(self):
        for name in sys.modules.keys() - self.modules:
            del sys.modules[name]
        for names, before in self.restored:
            if names != before:
                for added in names.keys() - before.keys():
                    del names[added]
                names.update(before)
        sys.setrecursionlimit(self.recursion_limit)
        gc.enable()

    def run(self, manner, descriptors, when_ended=lambda: None):
        """Returns the exit status. The descriptors become its standard input, output and error."""
        for standard, descriptor in enumerate(descriptors):
            os.dup2(descriptor, standard)
        wrapper.board = self.after_hard_exit = None
        streams = [wrapper.real_open(number, "rww"[number], encoding="utf-8", closefd=False) for number in range(3)]
        sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__ = streams
        try:
            status = self.run_to_end(manner)
        finally:
            when_ended()
            for stream in sys.stdout, sys.stderr, *streams[1:]:
                if not getattr(stream, "closed", True):
                    stream.flush()
            builtins.open = io.open = wrapper.real_open
            self.restore()
            # A file that it left open is written out now, and cannot close the next run's.
            gc.collect()
        return status if self.after_hard_exit is None else self.after_hard_exit

    def run_to_end(self, manner):
        try:
            status = wrapper.run(manner)
        except SystemExit as request:
            status = int(bool(request.code))
        except HardExit:
            atexit._clear()
            return 0
        for thread in wrapper.threads():
            thread.join()
        atexit._run_exitfuncs()
        return status


def file_holding(data):
    descriptor = wrapper.scratch()
    os.write(descriptor, data)
    os.lseek(descriptor, 0, os.SEEK_SET)
    return descriptor


def screen(home, folder):
    """Adds a byte to `passed` for each board that it gets right, and stops at any other.

    In `boards`, each is its answer on a line, its input, and a blank line.
    """
    with open(os.path.join(folder, "boards"), "rb") as file:
        boards = file.read().strip().split(b"\n\n")
    passed = open(os.path.join(folder, "passed"), "ab", buffering=0)
    wrapper.prepare(home)
    interpreter = Interpreter()
    interpreter.load()
    for board in boards:
        answer, text = board.split(b"\n", 1)
        descriptors = [file_holding(data) for data in (text + b"\n", b"", b"")]
        status = interpreter.run("usual", descriptors)
        os.lseek(descriptors[1], 0, os.SEEK_SET)
        if status != 0 or os.read(descriptors[1], 1 << 16).split() != [answer]:
            return
        passed.write(b".")
        for descriptor in descriptors:
            os.close(descriptor)


if __name__ == "__main__":
    screen(*sys.argv[1:])
