### What can be wrong with a level. Each fault has a cause and a fix.

report-error = error: { $message }
report-help = help: { $help }
report-note = note: { $note }
report-cut-short = note: only the first { $most } mistakes are shown

label-first-shark = the first shark
label-another-shark = another shark
label-size-line = the size line
label-first-extra-row = the first extra row

## Files

fault-unreadable = cannot be read: { $reason }
fix-unreadable = check the path and its permissions
fault-unwritable = cannot be updated: { $reason }
fault-not-kept = cannot be kept: { $reason }
fault-changed-meanwhile = the file changed while it was being checked, so it was not updated
fix-changed-meanwhile = run the command again
fault-best-not-proved = `expected_best` cannot be proved; the best time found is { $found }
fix-best-not-proved = take `expected_best` out, or make a level with fewer meals
fault-not-found = no such file, and no built-in level has that name
fix-not-found = check the path, or see the names with `baby-shark list`
fix-misspelling = did you mean `{ $name }`?
fault-not-a-file = this is a pipe or a device, which the window cannot wait for
fix-not-a-file = save the level as an ordinary file
fault-no-levels = this folder holds no levels
fix-no-levels = levels in a folder end in .ron, .txt or .in
fault-too-many-bytes = the input is larger than the limit of { $most } MiB
fix-too-many-bytes = use a smaller board, or packed rows such as "4321"
fault-binary = this is a binary file, not a level
fault-encoding = the text is damaged here
fix-encoding = save the level as plain UTF-8 text

## Boards

fault-empty = the level is empty
fault-no-cells = a board needs at least one row and one column
fix-empty = the smallest level is `Level(rows: ["S 1"])`
fault-no-shark = the board has no shark
fix-no-shark = put `S` or `9` where the shark starts
fault-second-shark = the board has more than one shark
fix-second-shark = keep one, and make the others water (`.` or `0`)
fault-ragged =
    { $found ->
        [one] this row has 1 cell, but the board is { $expected } wide
       *[other] this row has { $found } cells, but the board is { $expected } wide
    }
fix-ragged =
    { $expected ->
        [one] give every row 1 cell
       *[other] give every row { $expected } cells
    }
fault-too-few-rows = too few rows: the size line says { $expected }, but the board has { $found }
fix-too-few-rows = add the missing rows, or correct the size line
fault-too-many-rows = too many rows: the size line says { $expected }, but the board has { $found }
fix-too-many-rows = remove the extra rows, or correct the size line
fault-several-boards = this text holds several boards, and another starts here
fix-several-boards = give one board at a time
fault-row-below-remark = this looks like a row, but a line that is none stands between it and the board
fix-row-below-remark = correct the line above it, or start a remark with `//`
fault-one-line = a board on one line is its size N and then N×N cells, and { $found } numbers do not fit that
fix-one-line = put each row on its own line; if the board is a single row, write its shark as `S`
fault-fish-too-big = there is no fish of size { $size }
fix-fish-too-big = fish have sizes 1 to 6; `9` is the shark and `#` is rock
fault-unknown-cell = `{ $cell }` is not a cell
fix-unknown-cell = use `.` or `0` for water, `1` to `6` for fish, `S` or `9` for the shark, `#` for rock
fault-long-cell = `{ $cell }` is not one cell
fix-long-cell = fish have sizes 1 to 6; if these are several cells, put spaces between them
fault-blank-cell = a cell is left blank, which could mean water or a slip
fix-blank-cell = write `0` for water
fault-side-too-long = the board is past the limit of { $most } cells a side
fix-side-too-long = use a smaller board
fault-too-large-for-window =
    { $browser ->
        [yes] the board is { $size }, and a browser opens at most { $most } cells a side
       *[no] the board is { $size }, and the window opens at most { $most } cells a side
    }
fix-too-large-for-window =
    { $browser ->
        [yes] the desktop game opens up to { $most } a side
       *[no] `baby-shark solve` answers larger boards
    }

## Codes and links

fault-broken-code = this code is cut off or mistyped
fault-broken-link = this link is cut off or mistyped
fix-broken-code = copy the whole code or link again
fault-newer-code = this code is in version { $found }, which this release does not read
fault-unknown-level = `{ $name }` is neither a built-in level nor a code
fault-not-a-second = `at={ $found }` is not a number of seconds
fix-not-a-second = write it like `at=10`
fix-bad-mistakes = write it like `mistake=direction-order:RDLU,manhattan-cost`

## RON

fault-too-deep = brackets are nested past the limit of { $most } deep
fix-too-deep = `rows` is one list of rows; look for brackets that are never closed
fault-curly-quote = curly quotes cannot open or close a string
fix-curly-quote = use straight quotes ("); word processors and blogs curl them
fault-hash-comment = comments start with `//`, not `#`
fix-hash-comment = write it like `// my comment`
fault-single-quotes = text takes double quotes, not single ones
fix-single-quotes = write it like "S . 1"
fault-missing-comma =
    { $ends_line ->
        [yes] a comma is missing at the end of line { $line }
       *[no] a comma is missing in line { $line }
    }
fix-missing-comma = put `,` after each field and each row
fault-unclosed = the `{ $bracket }` on line { $line } is never closed
fix-unclosed = add the `{ $bracket }` that ends it
fault-newer-version = this level is in format version { $found }, newer than version { $known } that this release reads
fix-newer-version = open it with a newer Baby Shark
fault-unknown-field = unknown field `{ $field }`
fix-unknown-field = the fields are { $fields }
fault-not-version = `version` must be from 1 to { $known }
fault-not-text = `{ $field }` must be text in quotes
fault-not-number = `{ $field }` must be a whole number
fix-bad-value = write it like `{ $field }: { $example },`
fault-shark-size = `shark_size` must be from 1 to { $most }
fix-shark-size = leave it out for the usual size of 2
fault-not-cell = `{ $field }` must be a row and a column
fault-prize-on-no-fish =
    the prize is at { $cell }, which { $is_on_board ->
        [no] is off the board
       *[yes] holds no fish
    }
fix-prize-on-no-fish = give a fish's row and then its column, each counted from 0
fault-prize-never-eaten = the prize at { $cell } can never be eaten
fix-prize-never-eaten = add enough food for the shark to outgrow it, or open a way to it
fault-too-many-characters = `{ $field }` is past the limit of { $most } characters
fix-too-many-characters = shorten it; in a file, a comment can hold more
fault-not-a-row = this is not a row
fix-not-a-row = write a row as "4 3 2 1" or as [4, 3, 2, 1]
# The reason is the RON parser's own.
fault-syntax =
    { $kind ->
       *[other] { $reason }
    }
fix-syntax = a level looks like `Level(name: "Reef", rows: ["S 1", ". 2"])`; check commas, quotes and brackets

## Packs

fault-nameless-pack = the pack has no name
fault-not-an-entry = `levels` must be a list of file names in quotes
fix-pack = a pack looks like `Pack(name: "Reefs", levels: ["a.ron", "b.ron"])`; only the name is required
fault-entry-outside = `{ $entry }` is outside the pack's folder
fix-entry-outside = move the file into the folder, and name it like `a.ron` or `hard/b.ron`
fault-entry-missing = the pack's folder has no level called `{ $entry }`
fault-entry-twice = `{ $entry }` is listed twice
fix-entry = correct this entry, or take it out
fault-too-many-entries = `levels` is past the limit of { $most } entries
fix-too-many-entries = split the pack, or list only the levels that come first
fault-is-a-pack = this describes a pack, and is not a level
fix-is-a-pack = give one of the pack's levels; a pack's own file must be called `pack.ron`
fix-is-a-pack-code = open it in the game, where it can be kept as files, or give it to `baby-shark check`
fault-pack-too-large = a pack's code holds at most { $levels } levels, with as many cells in all as one { $side }×{ $side } board
fix-pack-too-large = split it into smaller packs, or share its folder
