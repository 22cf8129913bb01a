### The command line.

## --help

help-about = A shark swims to the nearest smaller fish, eats, grows, and we count the seconds
help-long-about =
    A shark swims to the nearest smaller fish, eats, grows, and we count the seconds.

    With no command, it opens the level menu. LEVEL is a RON file, a file in the original text format, `-` for standard input, a code or a link that holds one, or a name from `baby-shark list`.
help-level = A level to watch, or a folder of levels to choose from
help-watch = Watch the shark hunt through a level
help-play = Steer the shark yourself
help-edit = Paint a level
help-list = List the built-in levels
help-solve = Print the seconds until the shark calls its mother
help-best = Find the fastest route that a player could swim
help-check = Validate levels and packs, and compare their expected times
help-convert = Write a level as RON, in the original text format, or as a code
help-generate = Make a level from a seed
help-render = Draw a level as a PNG, an SVG or an animated GIF
help-judge = Test your own solution, find a small board that breaks it, and name the mistake

help-play-level = The level to play
help-edit-file = The level to edit; a file that does not exist yet is made when you save
help-format-ron = A level file
help-format-text = The original problem's input
help-format-code = One short word that holds the whole level, for a link or a chat
help-solve-level = The level to solve
help-solve-trace = List the meals
help-solve-json = Print the seconds, the shark's final size and the meals as JSON
help-best-level = The level to find a route for
help-best-time-limit = How long to search [default: 5]
help-best-json = Print the seconds, whether they are proved best or else a lower bound, and the moves as JSON
help-check-paths = Levels, and folders to search for .ron, .txt and .in files
help-check-update = Correct the expected times that the files have, and change nothing else
help-check-json = Print the results as JSON
help-convert-level = The level to convert
help-convert-to = The format to write
help-generate-size = The side of a square board, or its rows and columns [default for a puzzle: 7]
help-generate-puzzle = Search for a level whose best time is at least 15% under the automatic one
help-generate-prize = Give the puzzle a prize, which ends the hunt when it is eaten
help-difficulty =
    { $sacrifices ->
        [one] Every best route passes over a nearer meal once
       *[other] Every best route passes over a nearer meal at least { $sacrifices } times
    }
help-generate-seed = The same seed always gives the same level [default: a fresh one]
help-generate-fish = The share of cells with fish, such as 0.4 or 40%
help-generate-rocks = The share of cells with rock
help-generate-to = The format to write
help-render-level = The level to draw
help-render-output = The file to write: .png, .svg or .gif
help-render-route = The route to draw
help-route-auto = The automatic shark's
help-route-best = The fastest that a player could swim
help-render-at = Draw the position at this second instead of the route; a GIF starts there
help-judge-file = A .py, .cpp, .c, .java, .kt, .rs or .js solution, or several, or a folder of them. It runs with your rights: this is no sandbox
help-judge-command = Judge this shell command instead of a file
help-judge-by-hand = Run your program yourself on up to ten small boards, and type what it prints
help-judge-time-limit = The time limit for one board [default: 2, or 5 for Java and Kotlin, or 8 for Python and JavaScript]
help-judge-jobs = How many boards to run at once [default: one for each core, up to 8]
help-judge-seed = The same seed generates the same boards [default: a fresh one]
help-judge-cases = How many boards to generate [default: 272, less the costliest]
help-judge-json = Print the result as JSON
help-output-output = Write to this file instead of standard output
help-output-force = Overwrite the file if it exists
help-watch-level = The level to watch
help-watch-at = Start paused at this second
help-watch-screenshot = Save the window as a PNG and exit
help-watch-mistake = Swim a shark with these mistakes alongside, such as direction-order:RDLU,manhattan-cost, and stop where they part
help-watch-meals = Swim a shark that eats these fish alongside, such as 0:2@3,1:0@5, and stop where they part

bad-seconds = expected a number of seconds, such as 2 or 0.5
bad-time-limit = the time limit must be more than 0
bad-size = expected a size such as 20 or 12x30, with sides from 1 to { $most }
bad-share = expected a share from 0 to 1, such as 0.3 or 30%

## While a command works

type-a-board = Type or paste a board, then press Ctrl+D (Ctrl+Z and Enter on Windows).
waiting-solve = Solving
waiting-best = Searching
waiting-check = Checking
waiting-generate = Generating
waiting-render = Drawing

## solve and best

# The clause that ends a sentence about how a hunt ended.
ending =
    { $ending ->
        [too-big] the fish that are left are too big to eat
        [unreachable] the edible fish that are left cannot be reached
        [prize] the prize is eaten
       *[all-eaten] no fish is left
    }
# A count of seconds, for sentences that have a $seconds.
seconds =
    { $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    }
trace-start = The shark starts at { $cell } with size { $size }.
trace-columns = meal  time  (row, col)  fish  distance
trace-grows = grows to { $size }
trace-end = It calls its mother after { seconds }: { ending }.
best-summary =
    { $proved ->
        [yes] { seconds } (proved best); the automatic shark takes { $automatic }.
       *[no] { seconds } (best found; no route beats { $at_least }); the automatic shark takes { $automatic }.
    }
authors-automatic-is-best = The automatic shark is already best, so there is nothing to find.
authors-order = Best order of meals: { $cells }
authors-sacrifices = Fewest sacrifices on a best route: { $sacrifices }
authors-orders =
    Best orders: { $orders }{ $is_most ->
        [yes] {" "}or more
       *[no] {""}
    }
authors-idle =
    { $fish ->
        [0] Every fish makes a difference.
       *[other] Fish that make no difference to either time: { $cells }
    }

## check

check-agrees = ok    { $path }: { seconds }
check-not-compared = ok    { $path }: { seconds } (no expected_seconds)
check-differs =
    { $expected ->
        [one] FAIL  { $path }: expected 1 second, actual { $actual }
       *[other] FAIL  { $path }: expected { $expected } seconds, actual { $actual }
    }
check-best-agrees = ok    { $path }: { seconds }, best { $best }
check-best-differs = FAIL  { $path }: expected_best is { $expected }, but the best time is { $best }
check-updated = wrote { $path }: { $field } from { $from } to { $to }
check-pack =
    { $levels ->
        [one] ok    { $path }: the pack “{ $name }”, of 1 level
       *[other] ok    { $path }: the pack “{ $name }”, of { $levels } levels
    }
check-warning = warn  { $path }: { $warning }
warning-nothing-to-eat = the shark has nothing to eat
warning-empty-pack = the pack has no levels
warning-unlisted = { $path } is not in `levels`, so it comes after those that are
check-invalid =
    { $errors ->
        [one] FAIL  { $path }: 1 error
       *[other] FAIL  { $path }: { $errors } errors
    }
skip-reason =
    { $reason ->
        [not-a-file] not an ordinary file
       *[no-board] no board in it
    }
check-skipped = skip  { $path }: { skip-reason }
check-summary =
    { $levels ->
        [one] 1 level checked, { $failed } failed
       *[other] { $levels } levels checked, { $failed } failed
    }

## convert, generate and render

not-text-square = the text format holds only square boards, and this one is { $size }
not-text-rock = the text format has no rock, and this board has some at { $cell }
not-text-shark = the text format's shark starts at size 2, and this one starts at { $size }
not-text-prize = the original text format has no way to mark a prize
not-text-help = use `--to ron`, which holds any level
generate-seed = seed { $seed }
generate-overfull = fish and rocks together take more than the whole board; lower --fish or --rocks
generate-too-few-fish = the shark needs 2 fish to grow, and these options leave room for { $room }; raise --size or --fish
puzzle-too-small = { $size } is too small: the search found no { $difficulty } puzzle on it
puzzle-too-small-help = raise --size; 5 has room for every difficulty
puzzle-too-large = a puzzle has at most { $most } cells a side, and this size is { $size }
render-unknown-format = { $path } must end in .png, .svg or .gif
render-too-large = the board is { $size }, which is too large to draw: a .{ $format } takes at most { $most } cells a side
render-not-proved = note: this route takes { seconds }, and is the best found, not proved
file-exists = { $path } already exists
file-exists-help = pass --force to overwrite it
file-read-only = the file is read-only
cannot-write = cannot write { $path }: { $reason }
cannot-write-output = cannot write the output: { $reason }

## Opening the window

no-window = this build has no window
no-window-help = build with default features, or use `baby-shark solve LEVEL`
no-display = there is no display to open a window on
no-display-help =
    { $system ->
        [windows] run it on the desktop, not from a service or a remote shell
        [macos] run it on the desktop, not from a remote shell
       *[other] run it in a desktop session (check DISPLAY or WAYLAND_DISPLAY), or under `xvfb-run`
    }
no-adapter = no graphics adapter was found
no-adapter-help =
    { $system ->
        [windows] update the graphics driver; the game needs DirectX 12 or Vulkan
        [macos] the game needs a Mac that supports Metal
       *[other] install a Vulkan driver; on Debian, `mesa-vulkan-drivers` includes one that needs no GPU
    }
missing-library = a system library is missing: { $library }
missing-library-help = on Debian, install `libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1`
window-failed = the window could not be opened: { $reason }
render-failed = the window could no longer be drawn: { $reason }
render-failed-help = progress and unsaved edits are kept; start again, with a smaller window if it was very large
not-png = { $path } already exists, and is not a PNG
not-png-help = a screenshot replaces only a PNG; choose another name
solve-needs-no-window = `baby-shark solve LEVEL` needs no window
screenshot-closed-early = the window was closed before the screenshot was taken

## The language, and mistakes in usage

help-lang = The language of messages [default: the system's in a terminal, and English elsewhere]
unknown-language = warning: { $variable } is “{ $value }”, which is neither en nor ko, so it is ignored
system-error =
    { $kind ->
       *[other] { $detail }
    }
# clap's own words, exactly, so that they can be found and replaced.
clap-help-command = Print this message or the help of the given subcommand(s)
clap-help = Print help
clap-version = Print version
clap-usage = Usage:
clap-commands = Commands
clap-arguments = Arguments
clap-options = Options
clap-default = default: { $value }
clap-values = possible values: { $values }
usage-unknown = unexpected argument: { $argument }
usage-missing = a required argument is missing: { $argument }
usage-conflict = these cannot be used together: { $argument }, { $other }
usage-bad-value = invalid value for { $argument }: { $value }
usage-no-value = a value is required for { $argument }
usage-whole-number = expected a whole number within the limits
usage-see-help = `--help` lists the arguments
