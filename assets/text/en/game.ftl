### The window.

game-name = Baby Shark
untitled = Untitled
counterexample-name = Counterexample
time = { $seconds } s
stars =
    { $stars ->
        [one] 1 star
       *[other] { $stars } stars
    }

## The window's title

window-title = { $subject } – Baby Shark
title-menu = Levels
title-not-opened = { $name }, not opened
title-finished = { $name }, finished in { $seconds } s
title-playing = { $name }, playing, { $seconds } s
title-paused = { $name }, paused at { $seconds } s
title-watching = { $name }, watching
title-editing =
    { $unsaved ->
        [yes] { $name }, editing, { $time }, unsaved
       *[no] { $name }, editing, { $time }
    }

## Buttons

menu = Menu
watch = Watch
play = Play
edit = Edit
undo = Undo
redo = Redo
restart = Restart
fit = Fit
follow = Follow
save = Save
discard = Discard
cancel = Cancel
close = Close
done = Done
help = Help
more = More
share = Share
copy = Copy the board
paste-board = Paste a board
paste = Paste

## The menu

menu-status =
    { $keyboard ->
        [no] Tap a level to play it.
       *[yes] Click a level to play it, or choose with the arrows and press Enter.
    }
menu-skipped =
    { $others ->
        [0] Skipped { $file }: { skip-reason }.
       *[other] Skipped { $file } ({ skip-reason }) and { $others } more.
    }
continue = Continue
todays-puzzle = Today's puzzle
today = Today
today-begun = Begun
today-solved = Solved
today-streak =
    { $roomy ->
        [no] { $label } ×{ $streak }
       *[yes] { $label } · streak { $streak }
    }
endless = Endless
endless-title = Endless puzzles
endless-body = Each one is made for you, and Next level makes another. The harder it is, the more often you must pass over the nearest meal.
difficulty =
    { $difficulty ->
        [easy] Easy
        [medium] Medium
       *[hard] Hard
    }
puzzle-finding = Making a puzzle…
puzzle-name = { difficulty } puzzle { $seed }
puzzle-description = The automatic shark can be well beaten here.
puzzle-of-the-day = Puzzle of { $date }
puzzle-of-the-day-description = Everyone has this sea today, and a new one tomorrow.
puzzle-hint =
    { $sacrifices ->
        [one] Pass over a nearer meal once.
       *[other] Pass over a nearer meal at least { $sacrifices } times.
    }
card-attempt =
    { $roomy ->
        [no] Begun
       *[yes] { $seconds } s so far
    }
random-level = Random level
random-level-description = A sea that nobody has swum before. Edit it to keep it.
my-levels = My levels
editor = Editor
previous-chapter = Previous chapter
next-chapter = Next chapter
page-back = Previous page
page-more = Next page
card-cannot-open = cannot open
level-facts = { $size }  ·  { $fish } fish
by-author = { $words }  ·  by { $author }
manage = Manage
duplicate = Duplicate
delete = Delete
undo-delete = Undo a deletion
show-folder = Show the folder
folder-is = The folder is { $path }
name-of-copy = { $name } (copy)
duplicated = The copy is { $file }.
deleted = Deleted { $file }. Undo brings it back.
deleted-levels = Deleted
deleted-status = Undo brings the chosen level back. The button beside it can empty this chapter.
empty-deleted = Empty
empty-deleted-body =
    { $levels ->
        [one] The 1 deleted level cannot be brought back afterwards.
       *[other] The { $levels } deleted levels cannot be brought back afterwards.
    }
no-room-to-delete = There is no room to keep { $file } among the deleted levels, so it could not be brought back.
for-good-title = Delete for good?
for-good = Delete for good
deleted-for-good = Deleted for good.
last-played = Last played
share-pack = Share pack
keep-pack = Keep
kept-pack = The pack is now in My levels.
shared-status = This pack came as a code. Keep adds it to My levels.
no-pack-to-share = Choose a pack or a folder of your own to share it.
copied-pack =
    { $link ->
        [yes] Copied one link for the whole pack. Levels: { $levels }.
       *[no] Copied one code for the whole pack. Levels: { $levels }.
    }
menu-cut-short = Only the first { $most } files of a folder are listed.
restored = Brought back { $file }.
only-my-levels = Only a level in My levels can be duplicated or deleted here.
manage-failed = That could not be done: { $reason }.
broken-title = Cannot be opened
broken-advice = Choose it to see more.
no-levels-title = No levels yet
no-levels-advice =
    { $browser ->
        [yes] Make one in the Editor, or import some under Files.
       *[no] Press N to make one, or put level files in this folder:
    }

## Watching and playing

level-place = Level { $number } of { $levels }  ·  { $size }
opens-when-fixed = Opens as soon as its file is fixed
previous-level = Previous level
no-level-before = There is no level before this one.
no-level-after = There is no level after this one.
banner-fix = Fix: { $fix }
banner-more =
    { $mistakes ->
        [one] …and 1 more mistake. “baby-shark check” lists them.
       *[other] …and { $mistakes } more mistakes. “baby-shark check” lists them.
    }
# The unit beside the large number of seconds.
clock-unit =
    { $seconds ->
        [one] second
       *[other] seconds
    }
clock-unit-final =
    { $seconds ->
        [one] second
       *[other] seconds in all
    }
clock-unit-short = s
shark-size = Shark size { $size }
shark-growth = { $eaten }/{ $size }
fish-left = { $fish } fish left
meals-left = { $meals } of { $fish } left to eat
legend-ghost =
    { $finished ->
        [yes] Automatic shark: finished in { $total } s
       *[no] Automatic shark: { $now } s of { $total }
    }
badge-edible = edible
badge-passable = passable
badge-blocking = blocks

## Watch

pause = Pause
go-on = Go on
again = Again
step = Forward a move
step-back = Back a move
last-meal = Last meal
next-meal = Next meal
speed = Speed
speed-now = Speed: { $speed }×
search = Show the search
take-over = Take over
column-time = time
column-cell = cell
column-size = size
column-distance = distance
searching = Searching…
reason-nearest = 1 fish at distance { $distance }; { $cell } is nearest
reason-topmost = { $fish } fish at distance { $distance }; { $cell } is topmost
reason-leftmost = { $fish } fish at distance { $distance }; { $cell } is leftmost in their row
reason-leftmost-of-topmost = { $fish } fish at distance { $distance }; { $cell } is leftmost of the topmost
watch-finished = The shark calls its mother after { seconds }: { ending }.
too-late-to-take-over = The hunt is over. Go back to an earlier second to take over.
legend-reached = reached
legend-tied = nearest
legend-chosen = chosen
legend-grows = the shark grows
legend-prize = the prize: eat it to finish
legend-mistaken = the mistaken shark
legend-own = your shark
back-to-my-run = Back to my run

## Stepping through the search

step-search = Step the BFS
ring-back = Ring back
cell-back = Cell back
next-cell = Next cell
next-ring = Next ring
# The pseudocode. A line has room for about 32 Latin letters, less 1.5 for each indent.
code-start = queue = [shark]; found = []
code-while = while queue and not found:
code-ring = repeat len(queue) times:
code-take = cell = queue.pop_front()
code-neighbours = for next in up, left, right, down:
code-skip = if seen or blocked: skip it
code-push = mark seen; queue.push(next)
code-food = if edible: found.push(next)
code-give-up = if not found: call mother
code-choose = eat min(found) by (row, col)
way-up = up
way-left = left
way-right = right
way-down = down
outcome-outside = off the board
outcome-seen = seen
outcome-blocked = blocked
outcome-queued = queued
outcome-food = food
legend-in-hand = taken
step-queue = queue ({ $count }): { $cells }
step-found = found: { $cells }
step-start = The search starts at { $cell }, with a shark of size { $size }.
step-take = Take { $cell }, at distance { $distance }, and look at its neighbours.
step-ring-empty = Take { $cell }. That ends the ring at distance { $distance }, with no food found.
step-ring-goes-on = Take { $cell }. There is food, but finish the ring: a fish that ties may come later.
step-ring-has-food = Take { $cell }. That ends the ring, and there is food, so the search stops.
step-compare =
    { $same_row ->
        [yes] { $winner } beats { $loser }: they share a row, and it is further left.
       *[no] { $winner } beats { $loser }: it is higher up.
    }
step-chosen = The shark swims to { $cell }, which takes { seconds }.
step-no-food = The queue is empty and there is no food, so the shark calls its mother.

## Play

hint = Hint
ghost = Ghost
best-route = Best route
play-goal =
    { $prize ->
        [yes] Eat the crowned fish, in as few seconds as you can.
       *[no] Eat every fish you can, in as few seconds as you can.
    }
play-how =
    { $keyboard ->
        [no] Tap a cell to swim there, or swipe for one step.
       *[yes] Swim with the arrows or WASD, or click a cell.
    }
play-finished = Finished in { seconds }: { ending }.
left-off = This is where you left off. Restart begins again.
taken-over =
    { $from_start ->
        [yes] You have taken over.
       *[no] You have taken over. Undo steps back through the shark's moves. Only a run from the start earns stars.
    }
replaying = This is the best route. It takes { seconds }.
best-not-ready = The best route is still being searched for.
blocked-edge = That is the edge of the sea.
blocked-rock = Rock is in the way.
blocked-fish = A fish of size { $fish } blocks a shark of size { $shark }.
blocked-no-path = No path leads there.
hint-words = { $hint } Hint again shows the next fish.
hint-searching = Looking for the best route from here…
hint-found =
    { $proved ->
        [yes] Go for the fish at { $cell }. The best finish from here is { seconds }.
       *[no] Go for the fish at { $cell }. The best finish found from here is { seconds }.
    }
goal-finish = Finish
goal-automatic = Automatic
goal-best-possible = Best possible
goal-best-found = Best found
your-record =
    { $helped ->
        [yes] Your record: { $seconds } s, helped
       *[no] Your record: { $seconds } s
    }

result-best = Nobody could be faster!
result-best-found = As fast as the best route found!
result-beat = You beat the automatic shark!
result-matched = You matched the automatic shark
result-finished = Well fed
result-taken-over = Fed, with some help
result-you = You
result-ending = The hunt is over: { ending }.
result-no-stars = You took this run over, so it earns no stars.
result = Result
result-gap = That is { seconds } behind the best.
result-helped = This record is marked as helped. Match it on a later day without help to clear the mark.
share-result = Share result
daily-share-title = Your result, ready to paste
daily-copied = Copied your result.
daily-heading = Baby Shark, { $date }
daily-result =
    Stars: { $stars }/3 · { $seconds } s · { $behind ->
        [0] the best time
       *[other] best + { $behind }
    }{ $helped ->
        [yes] {" "}· helped
       *[no] {""}
    }
daily-streak =
    { $streak ->
        [one] Streak: 1 day
       *[other] Streak: { $streak } days
    }
chapter-finished = Chapter finished!
chapter-finished-title = You finished “{ $name }”!
chapter-finished-body =
    { $improvable ->
        [0] You have the best time in every level of it.
        [one] Every level has a record. One still hides a faster route.
       *[other] Every level has a record. { $improvable } still hide a faster route.
    }
result-slip =
    { NUMBER($meal, type: "ordinal") ->
        [one] After your { $meal }st meal
        [two] After your { $meal }nd meal
        [few] After your { $meal }rd meal
       *[other] After your { $meal }th meal
    } the best finish was { $after }, not { $best }. Rewind goes back to { $second } s, just before the move that lost it.
result-looking = Looking for where time was lost…
result-slip-unknown = It could not be proved where the time was lost.
result-not-proved = { best-bounds }. This level is too large to prove more than that.
best-bounds = Best found { $best }; no route beats { $at_least }
loading-fish = Loading the fish: { $percent }%
rewind = Rewind
rewound = From here the best time is still possible. Try another move.
the-end = The end
ending-title = Mother is here!
ending-body =
    { $unfinished ->
        [0] { $improvable ->
            [0] The last sea is empty, and you have the best time in every one. Nobody could have been faster.
            [one] The last sea is empty, and the baby shark is a baby no more. One level still hides a faster route.
           *[other] The last sea is empty, and the baby shark is a baby no more. { $improvable } levels still hide a faster route.
        }
        [one] That was the last sea. One level that you passed by is still waiting.
       *[other] That was the last sea. { $unfinished } levels that you passed by are still waiting.
    }
ending-more-stars = Earn more stars
ending-hard-puzzles = Hard puzzles
try-again = Try again
next-level = Next level

no-data-folder = There is no data folder, so progress will not be kept.
progress-unreadable = Your progress file could not be read, so it is kept as { $path } and a new one is started.
progress-newer = Your progress file is from a newer Baby Shark, so it is kept as { $path } and a new one is started.
progress-unwritable =
    { $browser ->
        [yes] Progress cannot be saved: { $reason }. You can still play, and export it under Files.
       *[no] Progress cannot be saved in { $path }: { $reason }. You can still play.
    }

## The rules

rules = Rules
rule-eat-title = Eat smaller fish
rule-eat = A move up, down, left or right takes one second. Swim onto a smaller fish to eat it.
rule-pass-title = Pass, or go round
rule-pass = You swim through a fish of your own size. A bigger fish blocks you, and so does rock.
rule-grow-title = Grow
rule-grow = Eat as many fish as your size to grow by one. Here two 1s make the 2 food.
rule-end-title = Call mother
rule-end = The hunt is over when nothing edible can be reached, or when a crowned prize is eaten.
rule-automatic-title = The automatic shark
rule-automatic = It always takes the nearest meal; in a tie the topmost, and then the leftmost.
rule-goal-title = Beat it
rule-goal = You may eat in any order. Match its time for two stars, and find the best for three.
rule-source = The puzzle comes from problem 16236 of Baekjoon Online Judge, which asks for the automatic shark's time.

## Settings

settings = Settings
setting-volume =
    { $percent ->
        [0] Volume: off
       *[other] Volume: { $percent }%
    }
setting-text-size = Text size: { $percent }%
setting-reduced-motion =
    { $on ->
        [yes] Reduced motion: on
       *[no] Reduced motion: off
    }
setting-full-screen =
    { $on ->
        [yes] Full screen: on
       *[no] Full screen: off
    }
setting-download-saves =
    { $on ->
        [yes] Download saves: on
       *[no] Download saves: off
    }
saves-downloaded = This browser erases what a site keeps after a week away, so your level was downloaded. Settings can turn this off.
built-without-sound = This build is silent. For sound, build it with “--features sound”.

## The editor

new-level = New level
try = Try
trying-draft = Trying your level; Edit goes back
details = Details
editor-status =
    { $keyboard ->
        [no] Choose a brush, then tap or drag to paint
       *[yes] Left-drag paints, right-drag erases, and Shift with the arrows resizes
    }
editor-status-fill = Drag from corner to corner to fill a rectangle
editor-status-shape = Choose Grow, Trim or Shift, and then a side
save-as = Save as
expect-times = Expect these times
expecting-both = The level now expects { $seconds } s, and a best of { $best } s.
expecting-automatic = The level now expects { $seconds } s. Its best time is not proved, so none is expected.
fill = Fill
shape = Shape
brushes = Brushes
grow = Grow
trim = Trim
shift = Shift
mirror = Mirror
flip = Flip
rotate = Rotate
side-left = Left
side-top = Top
side-right = Right
side-bottom = Bottom
draft-reloaded = Reloaded, because the file changed.
changed-on-disk = The file has changed on disk, and you have unsaved edits.
reload = Reload
no-file-dialog = This desktop has no file dialog; xdg-desktop-portal or zenity gives one. You can drop a file on the window.
draft-file =
    { $unsaved ->
        [yes] Unsaved edits  ·  { $file }
       *[no] { $file }
    }
draft-no-file =
    { $unsaved ->
        [yes] Unsaved edits  ·  For My levels
       *[no] Will be saved in My levels
    }
draft-meals =
    { $meals ->
        [one] 1 meal
       *[other] { $meals } meals
    }
draft-never-eaten = { $fish } never eaten
brush-water = Water
brush-fish = Size { $size }
brush-rock = Rock
brush-shark = Shark
brush-prize = Prize
prize-needs-a-fish = Choose a fish to make it the prize. Choose it again to take the crown off.
field-name = Name
field-description = Description
field-rows = Rows
field-columns = Columns
field-author = Author
field-shark-size = Shark
bad-rows = Rows must be a number from 1 to { $most }.
bad-columns = Columns must be a number from 1 to { $most }.
bad-shark-size = Shark size must be a number from 1 to { $most }.

clipboard = clipboard
clipboard-empty = There is no text on the clipboard.
clipboard-wayland = No text could be read from the clipboard. Either it is empty, or this Wayland desktop does not share it; start the game with WAYLAND_DISPLAY unset to use X11's.
paste-failed = Could not paste: { $reason }
copied-link = Copied a link to this level.
copied-code = Copied this level's code. Paste it into the game, or give it to any command.
nothing-to-share = There is no level to share.
copied-as-text = Copied the board as the original problem's input.
copied-as-ron = Copied the board as RON, since the original format cannot hold it.
copy-failed = Could not copy: { $reason }
pasted-board = Pasted a board of { $size }. Undo takes it back.

unsaved-title = Save your edits?
unsaved-body = This level has changes that are not saved.
recovery-title = Restore your edits?
recovery-body = “{ $name }” had unsaved edits when the game last ended.
restore = Restore
later = Later
save-over-title = Save over the file?
save-anyway = Save anyway
save-copy = Save a copy
save-over-body = The file has changed on disk since you opened it. Saving replaces those changes.
saved = Saved { $path }.
saved-added = { $field } is { $new }.
saved-changed = { $field } changed from { $old } to { $new }.
save-failed = Could not save to { $path }: { $reason }. Your edits are still here; More has other ways to save them.
save-copy-failed = Could not save to { $path }: { $reason }. Your edits are still here; Share copies the level.
save-nowhere = Could not save: there is no data folder. Your edits are still here; Share copies the level.

## Designing for the best time

gap-times = Automatic { $automatic } · Best { $best }
gap-automatic = Automatic { $automatic }
gap-proof =
    { $proved ->
        [yes] Best is proved; the gap is { $percent }%
       *[no] Not proved; no route beats { $at_least }
    }
gap-too-large = Too large to search for the best
gap-none = The automatic shark is already best
gap-report =
    Sacrifices { $sacrifices } · Best orders { $orders }{ $is_most ->
        [yes] +
       *[no] {""}
    }
report-title = Author's report
report-none = A report needs a proved best time, and 1 to 16 meals.
gap-stale = Stale: { $field } is { $expected }
gap-unprovable = expected_best cannot be proved
gap-stale-advice =
    { $in_editor ->
        [yes] Saving puts that right
       *[no] “check --update” puts that right
    }
numbered-neither = The meals are not numbered.
numbered-automatic = The numbers are the automatic shark's order.
numbered-best = The numbers are the best route's order.
number-meals = Meal numbers

## Pictures

picture = Picture
picture-title = Save a picture
picture-automatic = The automatic route, { $seconds } s. A GIF swims it.
picture-best = The best route, { $seconds } s. A GIF swims it.
picture-position = The position at { $seconds } s. A GIF swims up to it.
picture-show-automatic = Show automatic
picture-show-best = Show best
picture-show-position = Show position
picture-drawing = Drawing… { $percent }%
picture-too-large = The board is { $size }, which is too large to draw: a .{ $format } takes at most { $most } cells a side.
picture-failed = Could not save to { $path }: { $reason }.

## Why is my answer wrong?

why-wrong = Why is my answer wrong?
my-program-printed = My program printed…
copy-board = Copy board
run-my-code = Run my code
as-input = As your program reads it
erase = Del
ok = OK
it-hangs = It hangs
it-crashes = It crashes
watch-it = Watch it
ask-me-more = Try other boards
type-a-number-first = Type the number first.
pasted-no-number = What was pasted does not end in a whole number.
not-an-original-board = The original problem's input cannot hold this board.
question-status = Type what it printed, and press OK.
question-thinking = Thinking…
question-title = Run your program on board { $number }
question-body = Copy board puts its input on the clipboard. Any language will do.
verdict-place = The right answer here is { $seconds }
verdict-unknown = Diagnosis: no known pattern fits
lookup-title = What did your program print for this level?
lookup-body = The game will look for mistakes that give the same.
lookup-found =
    { $count ->
        [one] One known mistake gives “{ $printed }” here
       *[other] { $count } known mistakes give “{ $printed }” here
    }
lookup-found-body = Choose one to watch it. One number can match by chance, so other boards will tell for sure.
lookup-none = No known mistake gives “{ $printed }” here
lookup-right = { $printed } is the right answer here
lookup-too-large = Mistakes are looked up on boards of at most { $most } a side
lookup-try-questions = A few small boards, chosen by your answers, can tell more.

## In a browser

link = link
files = Files
files-body =
    { $browser ->
        [yes] Open a level from a file or the clipboard. Export saves your progress and My levels from this browser. Import adds them to it, or a pack from its zip file.
       *[no] Open a level from a file or the clipboard. To open a pack, choose its pack.ron.
    }
open-file = Open a file
export = Export
import = Import
download = Download
imported = Imported. New records: { $records }. New levels: { $levels }.
imported-in-part = Files left out: { $failed }
browser-storage-full = this browser's storage is full
browser-storage-forbidden = This browser does not let the page keep anything, so progress will be lost. You can export it under Files.
cell-water = water
cell-rock = rock, blocks
cell-edible = fish of size { $size }, can be eaten
cell-passable = fish of size { $size }, can be passed
cell-blocking = fish of size { $size }, blocks
cell-prize = the prize, { $what }
cell-shark = the shark, size { $size }, on { $what }
news-move = { $seconds } s: the shark is at { $cell }.
news-meal = It ate a fish of size { $size }. Fish left: { $fish }.
news-growth = It grew to size { $size }.

## The list of keys

keys-title = Keys
key-up = Up
key-down = Down
key-left = Left
key-right = Right
input-arrows = Arrows
input-shift-arrows = Shift+arrows
input-control-arrows = Ctrl+arrows
input-both-arrows = …with Ctrl too
input-0-to-6 = 0 to 6
input-0-to-9 = 0 to 9
input-click = Click
input-drag = Drag
input-wheel = Wheel
input-tap = Tap
input-swipe = Swipe
input-pinch = Pinch
input-two-fingers = Two fingers

gestures-title = Gestures
gesture-play-card = Play a level
gesture-timeline = Move along the timeline
gesture-paint = Paint with the brush
gesture-zoom = Zoom

keys-help = These keys
keys-focus = Go from button to button
keys-more = More actions
keys-choose = Choose a level
keys-chapter = Previous or next chapter
keys-play-it = Play it
keys-watch-it = Watch it
keys-edit-it = Edit it
keys-continue = Continue where you were
keys-generate = Play a random level
keys-my-levels = Go to your own levels
keys-new-level = Make a new level

keys-files =
    { $browser ->
        [yes] Open, export or import files
       *[no] Open a file
    }
keys-manage = Duplicate or delete your level
keys-pack = Share a pack, or keep one
keys-open-pasted = Open a pasted level
keys-share = Share the level
keys-neighbour = Previous or next level
keys-edit-level = Edit this level
keys-zoom = Zoom at the cursor
keys-pan = Pan
keys-fit = Fit the board
keys-follow = Follow the shark

keys-pause = Pause or go on
keys-step = Back or forward a move
keys-meal = Back or forward a meal
keys-ends = Go to the start or the end
keys-speed = Slower or faster
keys-search = Show or hide the search
keys-step-search = Step through the search
keys-step-cell = Back or forward a cell
keys-step-ring = Back or forward a ring
keys-leave-steps = Go back to watching
keys-take-over = Take over from here
keys-play-level = Play this level

keys-my-program = Look up your program's answer
keys-type-number = Type a number
keys-give-number = Give it as the answer
keys-watch-mistake = Watch the mistake
keys-take-back = Take an answer back

keys-swim = Swim a cell
keys-swim-to = Swim to a cell
keys-hint = Hint the next fish
keys-result = Show the result again
keys-ghost = Show or hide the ghost
keys-replay = Replay the best route
keys-watch-level = Watch this level

keys-brush-fish = Brush: water, or a fish
keys-brush-others = Brush: rock, or the shark
keys-brush-prize = Brush: the prize
keys-paint = Left paints, right erases
keys-fill = Fill rectangles
keys-far-sides = Move the bottom or right side
keys-near-sides = Move the top or left side
keys-shift-board = Shift the board
keys-turn-board = Mirror, flip, rotate
keys-number = Number either route's meals
keys-field = Type in the next field
keys-try = Try the level, and come back
keys-save-as =
    { $browser ->
        [yes] Save a copy in My levels
       *[no] Save as
    }
keys-clipboard = Copy or paste the board
keys-pan-editor = Pan; so does middle-drag

## The language

# It names the other language. English cannot count on a font for Hangul.
other-language = Korean
no-hangul-font =
    { $system ->
        [browser] Fetching the font for Korean…
        [windows] Korean needs a font with Hangul. Add Korean Supplemental Fonts under Optional features in Settings.
       *[other] Korean needs a font with Hangul. Install Noto Sans CJK; on Debian that is fonts-noto-cjk.
    }
font-not-fetched = The font for Korean could not be fetched. The page will keep trying.
language-not-remembered = The language cannot be remembered: { $reason }.
random-level-name = Open sea { $seed }
