### The judge's reports and advice.

judge-building = Building
judge-testing = Testing
judge-searching = Trying generated boards
judge-trying-rules = Trying each rule
judge-shrinking = Shrinking
judge-diagnosing = Diagnosing

## When judging cannot start

judge-unreadable = cannot read { $path }: { $reason }
judge-unknown-language = cannot tell the language of { $path }
judge-unknown-language-help = use a .py, .cpp, .c, .java, .kt, .rs or .js file, or pass a command with -c
judge-missing-tool = `{ $tool }` is not installed, or not on PATH
judge-missing-tool-help = install it, or pass your own command with -c
judge-build-failed = the solution does not compile with `{ $tool }`:
judge-does-not-compile = CE: the solution does not compile
judge-not-runnable = the command cannot be started: { $reason }
judge-outside-path = { $file }:{ $line }: the program was not run, because this system cannot keep it from changing `{ $path }`
judge-outside-path-help = take that path out of the line; read standard input, and print to standard output
judge-interrupted = interrupted
judge-cannot-run = cannot run the solution: { $reason }

hint-taken-name = Hint: the C library already has something called `{ $name }`, so a global variable cannot be. Rename yours.
hint-missing-header = Hint: this compiler has no such header. Take out the #include, or use a standard header; Windows' own are not on the judge either.
hint-missing-include = Hint: a header is missing that your own compiler may bring in by itself. Add its #include, or <bits/stdc++.h>.
hint-memory-cap = Hint: it ran into the judge's memory cap. Most often the queue grows for ever, because cells are not marked when they are queued.

## By hand

by-hand-introduction =
    Run your program on each board, and type the number that it prints.
    Type `hang` if it never ends, or `crash` if it fails or prints no number. There are at most { $most } boards.
by-hand-board = Board { $number } of at most { $most }
by-hand-prompt = It printed:
by-hand-not-understood = Type a whole number, `hang` or `crash`.
by-hand-unanswered = the input ended before the questions did
judge-passed-by-hand =
    Right on all { $boards } boards.
    That is weaker than an AC: they were few and small, and say nothing of speed or of 20×20 boards.

## Rules

judge-broken-rule = The first rule that it breaks: { $rule }
rules-right = Right:    { $rules }
rules-wrong = Wrong:    { $rules }
rules-untested = Untested: { $rules }
rule-reading = With no fish the answer is 0, and with one beside the shark it is 1. Check how the board and the 9 are read, the bounds of the board, and what is printed.
rule-distance = The shark swims to each fish in turn by the shortest path, round bigger fish, and every move takes a second.
rule-equal-fish = A fish of the shark's own size can be swum through, but not eaten.
rule-growth = After eating as many fish as its size, the shark grows by one and counts again from 0.
rule-ties = Among the nearest fish, the shark takes the topmost, and among those the leftmost.
rule-unreachable = An edible fish that is walled off waits until the way opens. When none can be reached, the time so far is the answer.
rule-big-shark = The shark keeps growing past 6, and past 9. Its own cell is never food or a wall.
rule-large-boards = Boards go up to 20×20. Check the sizes of arrays, how rows from 10 up are compared, and the time taken.
rule-long-paths = One swim can take over 200 seconds, and the total over 1,000. Check the value used for infinity, and the sizes of queues and integers.

## The report

judge-accepted =
    { $boards ->
        [one] AC: accepted on 1 board (seed { $seed }).
       *[other] AC: accepted on { $boards } boards (seed { $seed }).
    }
judge-skipped = Another { $boards } were left out to save time; pass --cases to run a number in full.
judge-wrong-answer = WA: wrong answer on this board
judge-time-limit = TLE: time limit exceeded on this board
judge-runtime-error = RE: runtime error on this board
judge-output-limit = OLE: output limit exceeded on this board
judge-expected = Expected: { $seconds }
judge-got = Got:      { $line }
judge-got-nothing = Got:      nothing
judge-still-running = It was still running after { $seconds } s.
judge-printed-too-much = It was stopped for printing too much.
judge-ended-with = It ended with { $status }.
judge-many-meals = The shark eats { $meals } fish; `baby-shark solve --trace` on the saved board lists them.
symptom-reads-a-file = Note: the program opens a file for its input or output. It was judged as if that worked, but a real judge has only standard input and output: take that line out before you submit.
judge-not-saved = warning: the board could not be saved: { $reason }
judge-saved = Saved:     { $path }
judge-watch-it = Watch it:  { $command }
judge-run-again = Run again: { $command }

## Diagnoses. Advice has a sentence to a line.

diagnosis =
    { $certain ->
        [no] Diagnosis: probably { $mistakes }
       *[yes] Diagnosis: { $mistakes }
    }
diagnosis-byte-order-mark =
    Diagnosis: a byte order mark
    The number is right, but the output starts with an invisible byte order mark.
    Write plain UTF-8 or ASCII: not `utf-8-sig` in Python, nor `Encoding.UTF8` in C#.
diagnosis-too-slow =
    Diagnosis: too slow
    The program is right on the small boards but runs out of time on a large one.
    Run one BFS for each meal, not one for each fish, and mark a cell as visited when you queue it.
diagnosis-debug-output =
    Diagnosis: debugging output
    The last line was right on every board, but there is more above it.
    Print only the answer, and send anything else to standard error.
diagnosis-unknown =
    Diagnosis: no known pattern fits
    Compare your program's meals on this board with the ones above.

advice-direction-order =
    The program eats the first fish that its BFS meets, but no order of neighbours gives topmost, then leftmost.
    Collect every edible fish at the nearest distance, and take the smallest (row, column).
advice-start-left-as-fish =
    The 9 stays on the board, so the starting cell acts as a big fish and the shark swims around it.
    Set that cell to 0 as soon as you have read the shark's position.
advice-eats-own-marker =
    The shark is kept on the board as a 9, so at size 10 it finds itself edible, at distance 0, for ever.
    Keep its position in variables and leave 0 in its cell.
advice-unreachable-hangs =
    The program goes on while an edible fish is on the board, even one that is walled off, so it never ends.
    Stop when a BFS reaches no edible fish.
advice-unreachable-stops =
    The program gives up as soon as one edible fish cannot be reached, though others can.
    Skip the fish that the BFS does not reach, and stop only when it reaches none.
advice-unreachable-zero =
    When edible fish remain but none can be reached, the program prints 0 and forgets the time already swum.
    That is an ordinary ending: print the seconds so far.
advice-manhattan =
    The program measures by row plus column distance, which swims straight through bigger fish.
    Use a BFS that enters only cells no bigger than the shark, both to choose and to count.
advice-manhattan-cost =
    The program chooses the right fish but adds row plus column distance to the time, so detours cost nothing.
    Add the distance that the BFS found.
advice-eats-equal =
    The program eats fish of the shark's own size.
    Those can be swum through but not eaten: move when fish <= size, and eat when 0 < fish < size.
advice-counter-not-reset =
    The meal count is kept when the shark grows, so from then on it grows at every meal.
    Set the count back to 0 each time the size goes up.
advice-starts-at-1 =
    The program acts like a shark that starts at size 1, which finds no smaller fish and prints 0.
    It is just as likely that the board is never read, or the 9 is not found.
    Print the board and the shark after reading them, and start the shark at size 2.
advice-smaller-first =
    Among equally near fish the program prefers the smaller one, often because size is in the sort key.
    Size plays no part in a tie: compare (distance, row, column).
advice-row-only =
    The program takes the topmost of the nearest fish, but within a row it takes whichever the BFS met first.
    Compare the column too: the leftmost wins.
advice-grows-late =
    The shark grows one meal late.
    Count the meal first, then grow if the count equals the size.
advice-one-meal-only =
    The program stops after one meal.
    Search again from the fish's cell, with a fresh queue and fresh visited marks, until nothing edible is found.
advice-distance-cap =
    Fish beyond some distance are not seen, as when the number used for infinity is too small.
    A path on a 20×20 board can be over 200 cells long: use 1000 or more.
advice-unreachable-dropped =
    An edible fish that is walled off for now is thrown away, though the shark could reach it after growing.
    Leave it on the board, and look for it again in every search.
advice-unreachable-no-answer =
    When the only food left is walled off, the program crashes or prints no number.
    That is an ordinary ending: check for an empty list of fish, and print the seconds so far.
advice-row-and-column =
    The program replaces its chosen fish only when both the row and the column are no greater, so a higher fish further right loses.
    Compare the row first, and the column only when the rows are equal.

## Watching a mistake

mistake-unknown = no mistake is called `{ $name }`; the names are { $names }
mistake-bad-setting = `{ $setting }` is not a setting of { $mistake }
mistake-clash = { $mistake } cannot be made together with a mistake before it
total-right = It still prints the right answer, { $right }.
total-wrong = In the end it prints { $seconds }, not { $right }.
total-none = It never prints the right answer, { $right }.
lesson-title = { $mistake } (the violet shark). { $difference } { $total }
parting-nowhere = This mistake makes no difference on this level.
parting =
    At { $second } s the right shark{ $same_size ->
        [no] {" "}(size { $right_size })
       *[yes] {""}
    } { $right ->
        [prints] stops and prints { $right_seconds }
       *[goes] goes for { $right_cell } in { $right_seconds ->
            [one] 1 second
           *[other] { $right_seconds } seconds
        }
    }, but the mistaken one{ $same_size ->
        [no] {" "}(size { $wrong_size })
       *[yes] {""}
    } { $wrong ->
        [hangs] never finishes
        [fails] gives no answer
        [prints] stops and prints { $wrong_seconds }
       *[goes] goes for { $wrong_cell } in { $wrong_seconds ->
            [one] 1 second
           *[other] { $wrong_seconds } seconds
        }
    }.
