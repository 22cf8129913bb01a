### The judge's reports and advice.

judge-building = Building
judge-testing = Testing
judge-shrinking = Shrinking
judge-diagnosing = Diagnosing

## When judging cannot start

judge-unreadable = cannot read { $path }: { $reason }
judge-unknown-language = cannot tell the language of { $path }
judge-unknown-language-help = use a .py, .cpp, .c, .java, .rs or .js file, or pass a command with -c
judge-missing-tool = `{ $tool }` is not installed, or not on PATH
judge-missing-tool-help = install it, or pass your own command with -c
judge-build-failed = the solution does not compile with `{ $tool }`:
judge-not-runnable = the command cannot be started: { $reason }
judge-interrupted = interrupted
judge-cannot-run = cannot run the solution: { $reason }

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
judge-not-saved = warning: the board could not be saved: { $reason }
judge-saved = Saved:     { $path }
judge-watch-it = Watch it:  { $command }
judge-run-again = Run again: { $command }

## Diagnoses. Advice has a sentence to a line.

diagnosis = Diagnosis: { $mistake }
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
    The program eats the first fish that its up-left-right-down BFS meets, but no order of neighbours gives topmost, then leftmost.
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
    The program always prints 0, as a shark that starts at size 1 does: no fish is smaller, so it never eats.
    Start it at size 2.
    If it does already, check that it finds the 9 and adds each distance to the time.
advice-smaller-first =
    Among equally near fish the program prefers the smaller one, often because size is in the sort key.
    Size plays no part in a tie: compare (distance, row, column).
advice-row-only =
    The program takes the topmost of the nearest fish, but within a row it takes whichever the BFS met first.
    Compare the column too: the leftmost wins.

## Watching a mistake

lesson-title = { $mistake } (the violet shark). { $difference }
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
        [prints] stops and prints { $wrong_seconds }
       *[goes] goes for { $wrong_cell } in { $wrong_seconds ->
            [one] 1 second
           *[other] { $wrong_seconds } seconds
        }
    }.
