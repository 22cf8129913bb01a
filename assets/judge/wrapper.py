"""Runs solution.py so that any file that it opens holds the board, or is its output, and none is changed."""

import builtins
import io
import os
import sys

# On Windows, O_TEMPORARY removes the file when it is closed.
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | getattr(os, "O_TEMPORARY", 0)
DEVICES = (os.devnull, "/dev/stdout", "/dev/stderr", "/dev/fd/1", "/dev/fd/2")
SCRATCH = os.path.abspath("baby-shark-scratch-")
# Each is a function of `os`, and most are also the name of an audit event.
CHANGES = """remove unlink rename replace truncate mkdir rmdir link symlink
    chmod chown chflags utime setxattr removexattr""".split()
CHANGE_EVENTS = {"os." + name for name in CHANGES} | {"_winapi.CopyFile2"}

real_open, real_os_open, real_remove = io.open, os.open, os.remove
board = None


class Builtin:
    """Does not become a method when a class holds it, as pathlib's do before Python 3.11."""

    def __init__(self, function):
        self.function = function

    def __call__(self, *arguments, **options):
        return self.function(*arguments, **options)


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


def is_pythons(path):
    """Whether it is one that an import or an imported package needs."""
    return path.endswith((".py", ".pyc")) or "site-packages" in path or "dist-packages" in path


def is_kept(file):
    """Whether writing to it could change a file that is not this run's own."""
    if isinstance(file, int):
        return False
    path = os.fsdecode(file)
    return path not in DEVICES and not path.startswith(SCRATCH)


def would_change(file, mode, flags=0):
    return (flags & WRITING or set(mode or "") & set("wax+")) and is_kept(file)


def scratch():
    """Opens a file that is gone once it is closed. Its name is random, as runs share the folder."""
    path = SCRATCH + os.urandom(8).hex()
    descriptor = real_os_open(path, WRITING & ~os.O_WRONLY, 0o600)
    if os.name != "nt":
        real_remove(path)
    return descriptor


class FileIO(io.FileIO):
    def __init__(self, file, mode="r", *arguments, **options):
        super().__init__(scratch() if would_change(file, mode) else file, mode, *arguments, **options)


@Builtin
def os_open(path, flags, *arguments, **options):
    if would_change(path, "", flags):
        return scratch()
    return real_os_open(path, flags, *arguments, **options)


@Builtin
def open_for_judge(file, mode="r", *arguments, **options):
    global board
    if file in (0, 1, 2) and "b" not in mode and len(arguments) < 2:
        options.setdefault("encoding", "utf-8")
    if isinstance(file, int) or is_pythons(os.fsdecode(file)):
        return real_open(scratch() if would_change(file, mode) else file, mode, *arguments, **options)
    if not os.fsdecode(file).endswith(("dev/stdin", "dev/stdout")):
        os.write(2, b"baby-shark: reads a file\n")
    if "r" not in mode:
        stream = Output()
    else:
        if board is None:
            board = real_open(0, "rb", closefd=False).read()
        stream = io.BytesIO(board)
    return stream if "b" in mode else io.TextIOWrapper(stream, "utf-8", write_through=True)


def refuse_changes(event, arguments):
    """Python calls this from C, so it also sees what goes round the replaced functions."""
    if event == "open":
        refused = would_change(*arguments)
    elif event == "sqlite3.connect":
        refused = arguments[0] not in ("", ":memory:")
    elif event in ("os.remove", "os.truncate"):
        refused = is_kept(arguments[0]) or arguments[0] in DEVICES
    else:
        refused = event in CHANGE_EVENTS
    if refused:
        raise PermissionError(1, "The judge lets no file be changed", arguments[0])


def protect_files():
    os.open, io.FileIO = os_open, FileIO
    # Skipped and not refused, so that a program that clears away its old log keeps its verdict.
    for name in CHANGES:
        if hasattr(os, name):
            setattr(os, name, Builtin(lambda *arguments, **options: None))
    # These open files for `shelve` without an audit event.
    sys.modules["_dbm"] = sys.modules["_gdbm"] = None
    sys.dont_write_bytecode = True
    sys.addaudithook(refuse_changes)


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


# The site imports this file instead. Its files are in memory, and it makes its own streams.
if __name__ == "__main__":
    for stream in sys.stdin, sys.stdout, sys.stderr:
        stream.reconfigure(encoding="utf-8", errors=stream.errors)
    protect_files()
    sys.meta_path.append(InstalledPackages)
    builtins.exit = builtins.quit = sys.exit
    sys.exit(run(sys.argv[1:]))
