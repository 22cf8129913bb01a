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
# As on the real judge, which has no file but the solution.
is_alone = False
compiled = {}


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


class OutsideModules:
    """Finds what the real judge would not: installed packages, and modules beside the solution.

    It is asked last, so that a queue.py there is not the one imported. Python is started without
    its `site` module, which can take most of a run, until then.
    """

    home = None
    folders = []

    @classmethod
    def find_spec(cls, name, path, target=None):
        from importlib.machinery import PathFinder

        if path is not None:
            return None
        if not cls.folders:
            cls.folders, known = [cls.home], list(sys.path)
            patched, builtins.open, io.open = io.open, real_open, real_open
            __import__("site").main()
            builtins.open = io.open = patched
            cls.folders = [folder for folder in sys.path if folder not in known] + [cls.home]
            sys.path[:] = known
        found = PathFinder.find_spec(name, cls.folders, target)
        if found:
            notice("needs a module")
        return found


def notice(what):
    """Tells the judge of an edit that the solution may need, with the line that is running."""
    frame = sys._getframe()
    while frame and frame.f_code.co_filename != "solution.py":
        frame = frame.f_back
    os.write(2, f"baby-shark: {what} at {frame.f_lineno if frame else 1}\n".encode())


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
        if is_alone:
            raise FileNotFoundError(2, "No such file or directory", file)
        notice("reads a file")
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


def run(manner):
    """Returns the exit status. The manner is `check`, or one of `Manner` in src/judge/tester.rs."""
    global is_alone
    is_alone, watcher = manner == "submitted", None
    with real_open("solution.py", encoding="utf-8") as file:
        source = file.read()
    names = {"__name__": "__main__", "__file__": os.path.abspath("solution.py")}
    try:
        if source not in compiled:
            compiled[source] = compile(source, "solution.py", "exec")
        code = compiled[source]
        if manner == "watched":
            import watch

            code, watcher = watch.watched(source, names)
        if manner != "check":
            sys.argv = ["solution.py"]
            builtins.open = io.open = open_for_judge
            try:
                exec(code, names)
            finally:
                if watcher:
                    for thread in threads():
                        thread.join()
                    watcher.flush()
    except Exception as error:
        builtins.open = io.open = real_open
        # Without this wrapper's own frame.
        error = error.with_traceback(error.__traceback__.tb_next)
        sys.__excepthook__(type(error), error, error.__traceback__)
        return 1
    return 0


def threads():
    """Those that the solution started, as some do for a larger stack."""
    started = sys.modules["threading"].enumerate() if "threading" in sys.modules else []
    return [thread for thread in started[1:] if not thread.daemon]


def prepare(home):
    """For a process of its own. The site's files are in memory, and it makes its own streams."""
    for stream in sys.stdin, sys.stdout, sys.stderr:
        stream.reconfigure(encoding="utf-8", errors=stream.errors)
    protect_files()
    builtins.exit = builtins.quit = sys.exit
    if home:
        OutsideModules.home = home
        sys.meta_path.append(OutsideModules)


if __name__ == "__main__":
    home, manner = sys.argv[1:]
    prepare(home if manner != "submitted" else None)
    sys.exit(run(manner))
