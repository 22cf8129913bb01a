### The judge's reports and advice.

judge-building = Building
judge-testing = Testing
judge-searching = Trying generated boards
judge-trying-rules = Trying each rule
judge-shrinking = Shrinking
judge-watching = Watching its meals
judge-diagnosing = Diagnosing

## When judging cannot start

judge-unreadable = cannot read { $path }: { $reason }
judge-unknown-language = cannot tell the language of { $path }
judge-no-solutions = there is no solution in { $path }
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
hint-cpp-as-c = Hint: this is C++, not C. Save it as .cpp, and choose C++ when you submit.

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
judge-skipped =
    Another { $boards } were left out to save time{ $has_flags ->
        [no] {"."}
       *[yes] ; pass --cases to run a number in full.
    }
judge-boards-passed = { $boards } boards passed
judge-needs-edit = EDIT: right on { $boards } boards, but the real judge would fail it as it is saved
judge-no-verdict = No verdict: this page cannot tell what the real judge would say
judge-memory-limit = MLE: memory limit exceeded on this board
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
judge-unseen =
    The judge could not see which fish your program eats. { $is_code ->
        [no] At each meal, write this line to standard error
       *[yes] Paste this where a fish has just been eaten, with your own names for the three numbers
    }: its row and column, counted from 0, and the seconds so far.
edit-reads-a-file = Line { $line } opens a file, and the real judge has only standard input and output. Take it out, and use those.
edit-class-name = Line { $line }: the real judge starts a class called Main. Rename this one to Main.
edit-package = Line { $line }: the real judge takes no package. Take the line out.
edit-needs-another-file = Line { $line } needs a file or a library that the real judge does not have. Copy what you use into this file, and take the line out.
note-standard = It builds as C++{ $standard }, but not as C++17. Choose C++{ $standard } when you submit.
judge-not-saved = warning: the board could not be saved: { $reason }
judge-saved = Saved:     { $path }
judge-watch-it = Watch it:  { $command }
judge-run-again = Run again: { $command }

## What was seen

steps =
    { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }
differs-farther = Meal { $meal }: your shark ate { $cell }, { $distance } steps away. { $right } was { steps } away.
differs-tie =
    Meal { $meal }: your shark ate { $cell }. { $right } was also { steps } away, and wins the tie because it is { $is_higher ->
        [no] in the same row and further left
       *[yes] higher up
    }.
differs-too-big = Meal { $meal }: your shark ate { $cell }, a fish of size { $fish }. By then it is of size { $size }, and can eat only smaller fish. { $instead }
differs-walled-off = Meal { $meal }: your shark ate { $cell }, which a shark of size { $size } cannot reach: bigger fish wall it off. { $instead }
differs-no-fish = Meal { $meal }: your shark ate at { $cell }, where there is no fish by then. { $instead }
differs-went-on = Meal { $meal }: there is nothing more to eat, but your shark never stops.
differs-cost = Meal { $meal }: your shark ate the right fish, { $cell }, but its clock went from { $before } to { $time }. The fish was { steps } away, which makes { $due }.
differs-stopped =
    Meal { $meal }: your shark { $hangs ->
        [yes] ate no more
       *[no] stopped
    }, but at size { $size } it could still eat { $right }, { steps } away.
differs-right-goes = The right meal was { $right }, { steps } away.
differs-right-stops = The hunt should have ended here.
differs-line = Line { $line } ate it.
found-right-meals =
    Your shark ate the right fish in the right order{ $has_clock ->
        [yes] , and counted { $seconds } seconds, but the program printed something else. Check what is printed.
       *[no] , but the program did not print { $seconds }. Check how the seconds are added up and printed.
    }
found-rightly-nothing = Your shark rightly ate nothing, but the program printed “{ $printed }”, not 0.
found-same-answer = It printed { $printed } on every board.
found-crash-at = It crashed in line { $line }: { $error }
found-crash-after = It crashed in line { $line } or just after it: { $error }
found-crash = It crashed: { $error }
found-no-number = It crashed.
found-no-return = Line { $line }: the compiler warns that this function can end without a `return`. In C++ that can crash or loop. Return a value, or make the function `void`.
found-memory = It used more than 512 MB. Most often a queue grows for ever, because cells are not marked when they are queued.
found-no-meals = No fish had been eaten by then.
found-meals-so-far =
    Meals so far ({ $count }{ $are_right ->
        [yes] , all right
       *[no] {""}
    }): { $cells }.{ $is_over ->
        [yes] {" "}The hunt should have ended there.
       *[no] {""}
    }
found-loop = It goes round the loop in line { $line }, through lines { $lines }, and no fish is being eaten.
found-lines = It goes round lines { $lines }, and no fish is being eaten.

## When the page gives no verdict

doubt-slow = It ran past the time limit on this board, but programs are slower in a browser, so it might be in time on the real judge.
doubt-stack = Its calls went deeper on this board than a browser allows. The real judge allows far more. If a function calls itself for ever, it fails there too.
doubt-memory = It asked for more memory on this board than the page can measure as the real judge does. Check that no queue grows for ever.
doubt-lacks = It needs something that this page does not have: { $name }
doubt-out-of-range-at = Line { $line } goes outside an array on this board. With gcc that may go unnoticed, or may change the answer. Mend it, and judge again.
doubt-out-of-range = It goes outside a vector, a queue or another container on this board. With gcc that may go unnoticed, or may change the answer. Mend it, and judge again.
doubt-compiler = The page's compiler refuses it, but the real judge's may not.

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
diagnosis-partial = Diagnosis: it acts like { $mistakes }, and something else is wrong too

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
meals-bad = `{ $item }` is not a meal here; write ROW:COL or ROW:COL@SECONDS, and last prints:N, hang or crash
meals-too-many = there can be at most { $most } meals
own-lesson-title = Your shark is the violet one. { $difference } { $total }
own-lesson-same = It eats just what the right shark does.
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
