"""Runs solution.py so that any file that it opens holds the board, or is its output."""

import builtins
import io
import os
import sys

real_open = io.open
board = None


class Output(io.RawIOBase):
    """Standard output, under a name that can be closed."""

    def writable(self):
        return True

    def write(self, data):
        return os.write(1, data)


class InstalledPackages:
    """Python is started without its `site` module, which can take most of a run, until one is imported."""

    @classmethod
    def find_spec(cls, name, path, target=None):
        sys.meta_path.remove(cls)
        import site
        from importlib.machinery import PathFinder

        patched, builtins.open, io.open = io.open, real_open, real_open
        site.main()
        builtins.open = io.open = patched
        return PathFinder.find_spec(name, path, target)


def is_pythons(file):
    """Whether it is one that an imported package needs."""
    return "site-packages" in os.fsdecode(file) or "dist-packages" in os.fsdecode(file)


def open_for_judge(file, mode="r", *arguments, **options):
    global board
    if isinstance(file, int) or os.fsdecode(file).endswith((".py", ".pyc")) or is_pythons(file):
        return real_open(file, mode, *arguments, **options)
    if not os.fsdecode(file).endswith(("dev/stdin", "dev/stdout")):
        os.write(2, b"baby-shark: reads a file\n")
    if "r" not in mode:
        stream = Output()
    else:
        if board is None:
            board = real_open(0, "rb", closefd=False).read()
        stream = io.BytesIO(board)
    return stream if "b" in mode else io.TextIOWrapper(stream, "utf-8", write_through=True)


def run(arguments):
    """Returns the exit status."""
    with real_open("solution.py", encoding="utf-8") as file:
        source = file.read()
    try:
        code = compile(source, "solution.py", "exec")
        if arguments != ["--check"]:
            # The solution's own folder comes last, so that a queue.py there is not the one imported.
            sys.path += arguments
            sys.argv = ["solution.py"]
            builtins.open = io.open = open_for_judge
            exec(code, {"__name__": "__main__", "__file__": os.path.abspath("solution.py")})
    except Exception as error:
        builtins.open = io.open = real_open
        # Without this wrapper's own frame.
        error = error.with_traceback(error.__traceback__.tb_next)
        sys.__excepthook__(type(error), error, error.__traceback__)
        return 1
    return 0


if __name__ == "__main__":
    sys.meta_path.append(InstalledPackages)
    builtins.exit = builtins.quit = sys.exit
    sys.exit(run(sys.argv[1:]))
