### The window.
###
### Register: 합니다체 for statements, "~하세요" for instructions, and noun phrases for buttons, labels and key help.
### No particle that depends on the preceding sound (은/는, 이/가, 을/를, 과/와, 으로/로) follows a placeable, a cell,
### a code span or a quoted argument: put a fixed noun (칸, 초, 파일), an invariant particle or a colon there.
###
### Glossary, for every Korean file:
###   Baby Shark = 아기 상어          mother = 엄마 상어             automatic shark = 자동 상어
###   fish = 물고기                   meal, food = 먹이              rock = 바위
###   size = 크기                     grow = 성장하다                hunt = 사냥
###   board = 보드                    cell = 칸                      row, column = 행, 열
###   level = 레벨                    chapter = 챕터                 pack = 팩
###   prize = 목표 물고기              sacrifice = 미루기             helped = 도움받음
###   sample = 예제                   second = 초                    distance = 거리
###   best route = 최적 경로          best time = 최적 기록          best found = 잠정 최적
###   search = 탐색                   queue = 큐                     seen, visited = 방문
###   ring (of a BFS) = 겹            tie = 같은 거리                gate = 문
###   Watch = 관전                    Play = 플레이                  take over = 이어받기
###   undo = 되돌리기                 ghost = 고스트                 progress = 진행 상황
###   judge = 채점기                  mistake = 실수                 failing board = 반례
###   expected time = 예상 시간       seed = 시드                    original problem = 원래 문제
###   AC = 맞았습니다                 WA = 틀렸습니다                TLE = 시간 초과
###   RE = 런타임 에러                CE = 컴파일 에러               OLE = 출력 초과

game-name = 아기 상어
untitled = 제목 없음
counterexample-name = 반례
time = { $seconds }초
stars = 별 { $stars }개

## The window's title

window-title = { $subject } – 아기 상어
title-menu = 레벨 목록
title-not-opened = { $name }, 열지 못함
title-finished = { $name }, { $seconds }초에 완료
title-playing = { $name }, 플레이 중, { $seconds }초
title-paused = { $name }, { $seconds }초에서 일시정지
title-watching = { $name }, 관전 중
title-editing =
    { $unsaved ->
        [yes] { $name }, 편집 중, { $time }, 저장 안 됨
       *[no] { $name }, 편집 중, { $time }
    }

## Buttons

menu = 메뉴
watch = 관전
play = 플레이
edit = 편집
undo = 되돌리기
redo = 재실행
restart = 재시작
fit = 맞춤
follow = 추적
save = 저장
discard = 버리기
cancel = 취소
close = 닫기
done = 완료
help = 도움말
more = 더 보기
share = 공유
copy = 보드 복사
paste-board = 보드 붙여넣기
paste = 붙여넣기

## The menu

menu-status =
    { $keyboard ->
        [no] 플레이할 레벨을 누르세요.
       *[yes] 레벨을 클릭하거나, 방향키로 고른 뒤 Enter 키를 누르세요.
    }
menu-skipped =
    { $others ->
        [0] { $file } 파일을 건너뛰었습니다: { skip-reason }.
       *[other] { $file }({ skip-reason }) 외 { $others }개를 건너뛰었습니다.
    }
continue = 이어하기
todays-puzzle = 오늘의 퍼즐
today = 오늘
today-begun = 푸는 중
today-solved = 완료
today-streak =
    { $roomy ->
        [no] { $label } ×{ $streak }
       *[yes] { $label } · 연속 { $streak }일
    }
endless = 무한
endless-title = 무한 퍼즐
endless-body = 퍼즐을 즉석에서 만들고, ‘다음 레벨’ 버튼을 누르면 또 하나를 만듭니다. 어려울수록 가장 가까운 먹이를 더 자주 미뤄야 합니다.
difficulty =
    { $difficulty ->
        [easy] 초급
        [medium] 중급
       *[hard] 고급
    }
puzzle-finding = 퍼즐 만드는 중…
puzzle-name = { difficulty } 퍼즐 { $seed }
puzzle-description = 자동 상어를 큰 차이로 이길 수 있는 바다입니다.
puzzle-of-the-day = { $date } 퍼즐
puzzle-of-the-day-description = 오늘은 모두가 이 바다에 도전합니다. 내일은 새 바다가 열립니다.
puzzle-hint = 더 가까운 먹이를 { $sacrifices }번 이상 미루세요.
card-attempt =
    { $roomy ->
        [no] 진행 중
       *[yes] 현재 { $seconds }초
    }
random-level = 랜덤 레벨
random-level-description = 아무도 헤엄쳐 본 적 없는 바다입니다. 보관하려면 편집하세요.
my-levels = 내 레벨
editor = 편집기
previous-chapter = 이전 챕터
next-chapter = 다음 챕터
page-back = 이전 쪽
page-more = 다음 쪽
card-cannot-open = 열 수 없음
level-facts = { $size }  ·  물고기 { $fish }마리
by-author = { $words }  ·  제작: { $author }
manage = 관리
duplicate = 복제
delete = 삭제
undo-delete = 삭제 되돌리기
show-folder = 폴더 열기
folder-is = 폴더 위치: { $path }
name-of-copy = { $name } (사본)
duplicated = 사본은 { $file }입니다.
deleted = { $file } 파일을 삭제했습니다. 되돌리기로 복구할 수 있습니다.
deleted-levels = 휴지통
deleted-status = 되돌리기는 선택한 레벨을 복구합니다. 그 옆의 버튼으로 휴지통을 비울 수 있습니다.
empty-deleted = 비우기
empty-deleted-body = 삭제한 레벨 { $levels }개를 더는 복구할 수 없게 됩니다.
no-room-to-delete = { $file } 파일을 휴지통에 둘 공간이 없어, 삭제하면 복구할 수 없습니다.
for-good-title = 완전히 삭제할까요?
for-good = 완전히 삭제
deleted-for-good = 완전히 삭제했습니다.
last-played = 최근 플레이
share-pack = 팩 공유
keep-pack = 보관
kept-pack = 팩을 내 레벨에 보관했습니다.
shared-status = 코드로 받은 팩입니다. 보관하면 내 레벨에 들어갑니다.
no-pack-to-share = 공유할 내 팩이나 폴더를 고르세요.
copied-pack =
    { $link ->
        [yes] 레벨 { $levels }개가 든 팩의 링크를 복사했습니다.
       *[no] 레벨 { $levels }개가 든 팩의 코드를 복사했습니다.
    }
menu-cut-short = 폴더의 파일은 처음 { $most }개까지만 표시됩니다.
restored = { $file } 파일을 복구했습니다.
only-my-levels = ‘내 레벨’에 있는 레벨만 복제하거나 삭제할 수 있습니다.
manage-failed = 작업에 실패했습니다: { $reason }.
broken-title = 열 수 없음
broken-advice = 자세히 보려면 선택하세요.
no-levels-title = 아직 레벨이 없습니다
no-levels-advice =
    { $browser ->
        [yes] 편집기에서 만들거나 ‘파일’에서 가져오세요.
       *[no] N 키를 눌러 만들거나, 이 폴더에 레벨 파일을 넣으세요:
    }

## Watching and playing

level-place = 레벨 { $number }/{ $levels }  ·  { $size }
opens-when-fixed = 파일을 고치면 바로 열립니다
previous-level = 이전 레벨
no-level-before = 이전 레벨이 없습니다.
no-level-after = 다음 레벨이 없습니다.
banner-fix = 해결 방법: { $fix }
banner-more = …오류가 { $mistakes }개 더 있습니다. “baby-shark check” 명령으로 확인하세요.
# The unit beside the large number of seconds.
clock-unit =
    { $seconds ->
       *[other] 초
    }
clock-unit-final =
    { $seconds ->
       *[other] 초 만에 완료
    }
clock-unit-short = 초
shark-size = 상어 크기 { $size }
shark-growth = { $eaten }/{ $size }
fish-left = { $fish }마리 남음
meals-left = { $fish }마리 중 먹이 { $meals }마리
legend-ghost =
    { $finished ->
        [yes] 자동 상어: { $total }초에 완료
       *[no] 자동 상어: { $now }/{ $total }초
    }
badge-edible = 먹이
badge-passable = 통과
badge-blocking = 막힘

## Watch

pause = 멈춤
go-on = 재생
again = 다시
step = 한 칸 앞으로
step-back = 한 칸 뒤로
last-meal = 이전 먹이
next-meal = 다음 먹이
speed = 속도
speed-now = 속도: { $speed }×
search = 탐색 표시
take-over = 이어받기
column-time = 시간
column-cell = 칸
column-size = 크기
column-distance = 거리
searching = 탐색 중…
reason-nearest = 거리 { $distance }에 1마리, { $cell } 칸이 가장 가깝습니다
reason-topmost = 거리 { $distance }에 { $fish }마리, { $cell } 칸이 가장 위입니다
reason-leftmost = 거리 { $distance }에 { $fish }마리, 같은 행에서 { $cell } 칸이 가장 왼쪽입니다
reason-leftmost-of-topmost = 거리 { $distance }에 { $fish }마리, 가장 위쪽 중 { $cell } 칸이 가장 왼쪽입니다
watch-finished = { seconds } 만에 엄마 상어를 부릅니다. { ending }.
too-late-to-take-over = 사냥이 끝났습니다. 이어받으려면 이전 시점으로 돌아가세요.
legend-reached = 방문
legend-tied = 최단 거리
legend-chosen = 선택
legend-grows = 상어 성장
legend-prize = 목표 물고기: 먹으면 끝
legend-mistaken = 실수한 상어
legend-own = 내 상어
back-to-my-run = 내 플레이로

## Stepping through the search

step-search = BFS 단계별
ring-back = 이전 겹
cell-back = 이전 칸
next-cell = 다음 칸
next-ring = 다음 겹
# The pseudocode. A line has room for about 32 Latin letters, less 1.5 for each indent.
code-start = queue = [shark]; found = []
code-while = while queue and not found:
code-ring = len(queue)번 반복:
code-take = cell = queue.pop_front()
code-neighbours = for next in 상, 좌, 우, 하:
code-skip = if 방문함 or 막힘: 건너뛰기
code-push = 방문 표시; queue.push(next)
code-food = if 먹이: found.push(next)
code-give-up = if not found: 엄마 상어 부르기
code-choose = (행, 열) 순 min(found) 먹기
way-up = 상
way-left = 좌
way-right = 우
way-down = 하
outcome-outside = 범위 밖
outcome-seen = 방문함
outcome-blocked = 막힘
outcome-queued = 큐에 넣음
outcome-food = 먹이
legend-in-hand = 꺼낸 칸
step-queue = queue ({ $count }): { $cells }
step-found = found: { $cells }
step-start = { $cell } 칸에서 탐색을 시작합니다. 상어의 크기는 { $size }입니다.
step-take = 거리가 { $distance }인 { $cell } 칸을 꺼내 인접한 칸을 살핍니다.
step-ring-empty = { $cell } 칸을 꺼냅니다. 거리가 { $distance }인 겹이 끝났지만 먹이는 없습니다.
step-ring-goes-on = { $cell } 칸을 꺼냅니다. 같은 거리에 먹이가 더 있을 수 있어 이 겹은 끝까지 봅니다.
step-ring-has-food = { $cell } 칸을 꺼냅니다. 이 겹이 끝났고 먹이가 있으므로 탐색을 멈춥니다.
step-compare =
    { $same_row ->
        [yes] { $winner } 칸이 { $loser } 칸보다 먼저입니다. 같은 행에서 더 왼쪽입니다.
       *[no] { $winner } 칸이 { $loser } 칸보다 먼저입니다. 더 위에 있습니다.
    }
step-chosen = 상어가 { $cell } 칸으로 이동합니다. { seconds } 걸립니다.
step-no-food = 큐가 비었고 먹이도 없으므로 엄마 상어를 부릅니다.

## Play

hint = 힌트
ghost = 고스트
best-route = 최적 경로
play-goal =
    { $prize ->
        [yes] 왕관을 쓴 목표 물고기를 최대한 빨리 먹으세요.
       *[no] 먹을 수 있는 물고기를 최대한 빨리 모두 먹으세요.
    }
play-how =
    { $keyboard ->
        [no] 가고 싶은 칸을 누르거나, 밀어서 한 칸씩 이동하세요.
       *[yes] 방향키나 WASD 키로 이동하거나, 칸을 클릭하세요.
    }
play-finished = { seconds } 만에 끝냈습니다. { ending }.
left-off = 지난번에 멈춘 곳입니다. 처음부터 하려면 재시작하세요.
taken-over =
    { $from_start ->
        [yes] 조작을 이어받았습니다.
       *[no] 이어받았습니다. 상어의 이동도 되돌릴 수 있습니다. 별은 처음부터 플레이해야 받습니다.
    }
replaying = 최적 경로입니다. { seconds } 걸립니다.
best-not-ready = 아직 최적 경로를 찾는 중입니다.
blocked-edge = 바다의 끝입니다.
blocked-rock = 바위가 막고 있습니다.
blocked-fish = 크기 { $shark }인 상어는 크기 { $fish }인 물고기를 지나갈 수 없습니다.
blocked-no-path = 그 칸으로 가는 길이 없습니다.
hint-words = { $hint } 힌트를 다시 누르면 다음 먹이를 알려 줍니다.
hint-searching = 여기서부터의 최적 경로를 찾는 중…
hint-found =
    { $proved ->
        [yes] { $cell } 칸의 물고기를 노리세요. 지금 가능한 최적 기록은 { seconds }입니다.
       *[no] { $cell } 칸의 물고기를 노리세요. 여기서부터 잠정 최적 기록은 { seconds }입니다.
    }
goal-finish = 완료
goal-automatic = 자동 상어
goal-best-possible = 최적 기록
goal-best-found = 잠정 최적
your-record =
    { $helped ->
        [yes] 내 기록: { $seconds }초, 도움받음
       *[no] 내 기록: { $seconds }초
    }

result-best = 이보다 빠를 수는 없습니다!
result-best-found = 잠정 최적 기록 달성!
result-beat = 자동 상어를 이겼습니다!
result-matched = 자동 상어와 비겼습니다
result-finished = 잘 먹었습니다
result-taken-over = 도움을 받아 다 먹었습니다
result-you = 나
result-ending = 사냥이 끝났습니다. { ending }.
result-no-stars = 도중에 이어받은 플레이라서 별은 받지 못합니다.
result = 결과
result-gap = 최적 기록보다 { $seconds }초 느립니다.
result-helped = 도움받은 기록으로 표시됩니다. 다른 날 도움 없이 같은 기록을 내면 표시가 사라집니다.
share-result = 결과 공유
daily-share-title = 붙여 넣을 수 있는 내 결과
daily-copied = 결과를 복사했습니다.
daily-heading = 아기 상어, { $date }
daily-result =
    별 { $stars }/3 · { $seconds }초 · { $behind ->
        [0] 최적 기록
       *[other] 최적 + { $behind }
    }{ $helped ->
        [yes] {" "}· 도움받음
       *[no] {""}
    }
daily-streak = 연속 { $streak }일
chapter-finished = 챕터 완료!
chapter-finished-title = “{ $name }” 완료!
chapter-finished-body =
    { $improvable ->
        [0] 모든 레벨에서 최적 기록을 냈습니다.
       *[other] 모든 레벨에 기록을 남겼습니다. 레벨 { $improvable }개에는 아직 더 빠른 경로가 숨어 있습니다.
    }
result-slip = { $meal }번째 먹이를 먹은 뒤 가능한 최적 기록이 { $best }초에서 { $after }초로 늘었습니다. 되감으면 손해를 보기 직전인 { $second }초로 돌아갑니다.
result-looking = 시간을 낭비한 곳을 찾는 중…
result-slip-unknown = 어디서 시간을 낭비했는지 밝히지 못했습니다.
result-not-proved = { best-bounds }. 레벨이 커서 그 이상은 증명하지 못했습니다.
best-bounds = 잠정 최적 { $best }초, 어떤 경로도 { $at_least }초보다 빠를 수 없습니다
loading-fish = 물고기 불러오는 중: { $percent }%
rewind = 되감기
rewound = 여기서는 아직 최적 기록을 낼 수 있습니다. 다르게 움직여 보세요.
the-end = 엔딩
ending-title = 엄마 상어가 왔습니다!
ending-body =
    { $unfinished ->
        [0] { $improvable ->
            [0] 마지막 바다까지 비웠고, 모든 바다에서 최적 기록을 냈습니다. 누구도 이보다 빠를 수 없습니다.
           *[other] 마지막 바다까지 비웠고, 아기 상어도 이제 다 컸습니다. 레벨 { $improvable }개에는 아직 더 빠른 경로가 숨어 있습니다.
        }
       *[other] 여기가 마지막 바다입니다. 건너뛴 레벨 { $unfinished }개가 아직 기다리고 있습니다.
    }
ending-more-stars = 별 더 모으기
ending-hard-puzzles = 고급 퍼즐
try-again = 다시 도전
next-level = 다음 레벨

no-data-folder = 데이터 폴더가 없어 진행 상황이 저장되지 않습니다.
progress-unreadable = 진행 상황 파일을 읽을 수 없어 { $path }에 보관하고 새로 시작합니다.
progress-newer = 더 새로운 버전에서 만든 진행 상황 파일이라 { $path }에 보관하고 새로 시작합니다.
progress-unwritable =
    { $browser ->
        [yes] 진행 상황을 저장할 수 없습니다: { $reason }. 계속 플레이하고 ‘파일’에서 내보낼 수는 있습니다.
       *[no] { $path }에 진행 상황을 저장할 수 없습니다: { $reason }. 플레이는 계속할 수 있습니다.
    }

## The rules

rules = 규칙
rule-eat-title = 작은 물고기 먹기
rule-eat = 상하좌우로 한 칸 이동하는 데 1초가 걸립니다. 더 작은 물고기가 있는 칸에 가면 먹습니다.
rule-pass-title = 통과와 우회
rule-pass = 크기가 같은 물고기는 지나갈 수 있습니다. 더 큰 물고기와 바위는 길을 막습니다.
rule-grow-title = 성장
rule-grow = 자기 크기와 같은 수만큼 먹으면 크기가 1 커집니다. 여기서는 1을 두 마리 먹으면 2도 먹이가 됩니다.
rule-end-title = 엄마 상어 부르기
rule-end = 갈 수 있는 먹이가 없거나 왕관을 쓴 목표 물고기를 먹으면 사냥이 끝납니다.
rule-automatic-title = 자동 상어
rule-automatic = 항상 가장 가까운 먹이를 고릅니다. 거리가 같으면 가장 위, 그다음은 가장 왼쪽입니다.
rule-goal-title = 자동 상어 이기기
rule-goal = 먹는 순서는 자유입니다. 자동 상어만큼 빠르면 별 2개, 최적 기록을 내면 별 3개입니다.
rule-source = 이 퍼즐은 백준 온라인 저지 16236번에서 가져왔습니다. 자동 상어의 시간을 구하는 문제입니다.

## Settings

settings = 설정
setting-volume =
    { $percent ->
        [0] 음량: 끔
       *[other] 음량: { $percent }%
    }
setting-text-size = 글자 크기: { $percent }%
setting-reduced-motion =
    { $on ->
        [yes] 동작 줄이기: 켬
       *[no] 동작 줄이기: 끔
    }
setting-full-screen =
    { $on ->
        [yes] 전체 화면: 켬
       *[no] 전체 화면: 끔
    }
setting-download-saves =
    { $on ->
        [yes] 저장한 레벨 내려받기: 켬
       *[no] 저장한 레벨 내려받기: 끔
    }
saves-downloaded = 이 브라우저는 일주일 동안 방문하지 않은 사이트의 데이터를 지우므로 레벨을 파일로 내려받았습니다. 설정에서 끌 수 있습니다.
built-without-sound = 소리가 없는 빌드입니다. 소리를 들으려면 “--features sound” 옵션으로 빌드하세요.

## The editor

new-level = 새 레벨
try = 해 보기
trying-draft = 테스트 중, 편집을 누르면 돌아갑니다
details = 정보
editor-status =
    { $keyboard ->
        [no] 브러시를 고른 뒤 누르거나 끌어서 칠하세요
       *[yes] 드래그로 칠하기, 우클릭 드래그로 지우기, Shift+방향키로 크기 조절
    }
editor-status-fill = 대각선으로 끌어서 직사각형을 채우세요
editor-status-shape = 늘리기, 줄이기, 밀기 중 하나를 고른 뒤 방향을 고르세요
save-as = 새로 저장
expect-times = 예상 시간으로 지정
expecting-both = 예상 시간을 { $seconds }초, 최적 기록을 { $best }초로 지정했습니다.
expecting-automatic = 예상 시간을 { $seconds }초로 지정했습니다. 최적 기록은 증명되지 않아 비워 둡니다.
fill = 채우기
shape = 모양
brushes = 브러시
grow = 늘리기
trim = 줄이기
shift = 밀기
mirror = 좌우반전
flip = 상하반전
rotate = 회전
side-left = 왼쪽
side-top = 위
side-right = 오른쪽
side-bottom = 아래
draft-reloaded = 파일이 바뀌어 다시 불러왔습니다.
changed-on-disk = 디스크의 파일이 바뀌었는데, 저장하지 않은 편집 내용이 있습니다.
reload = 새로고침
no-file-dialog = 파일 대화상자가 없습니다. xdg-desktop-portal 또는 zenity 패키지를 설치하거나, 파일을 창에 끌어다 놓으세요.
draft-file =
    { $unsaved ->
        [yes] 저장 안 됨  ·  { $file }
       *[no] { $file }
    }
draft-no-file =
    { $unsaved ->
        [yes] 저장 안 됨  ·  ‘내 레벨’에 저장 예정
       *[no] ‘내 레벨’에 저장됩니다
    }
draft-meals = { $meals }마리 먹음
draft-never-eaten = { $fish }마리 남김
brush-water = 물
brush-fish = 크기 { $size }
brush-rock = 바위
brush-shark = 상어
brush-prize = 목표
prize-needs-a-fish = 목표로 삼을 물고기를 고르세요. 다시 고르면 왕관을 벗깁니다.
field-name = 이름
field-description = 설명
field-rows = 행
field-columns = 열
field-author = 제작자
field-shark-size = 상어
bad-rows = 행은 1부터 { $most }까지의 정수여야 합니다.
bad-columns = 열은 1부터 { $most }까지의 정수여야 합니다.
bad-shark-size = 상어 크기는 1부터 { $most }까지의 정수여야 합니다.

clipboard = 클립보드
clipboard-empty = 클립보드에 텍스트가 없습니다.
clipboard-wayland = 클립보드에서 텍스트를 읽지 못했습니다. 비어 있거나, 이 Wayland 데스크톱이 공유하지 않는 것입니다. X11 클립보드를 쓰려면 WAYLAND_DISPLAY 변수를 해제하고 실행하세요.
paste-failed = 붙여넣지 못했습니다: { $reason }
copied-link = 이 레벨의 링크를 복사했습니다.
copied-code = 레벨 코드를 복사했습니다. 게임에 붙여넣거나 명령의 인자로 쓰세요.
nothing-to-share = 공유할 레벨이 없습니다.
copied-as-text = 보드를 원래 문제의 입력 형식으로 복사했습니다.
copied-as-ron = 원래 형식에 담을 수 없는 보드라서 RON 형식으로 복사했습니다.
copy-failed = 복사하지 못했습니다: { $reason }
pasted-board = { $size } 보드를 붙여넣었습니다. 되돌리기로 취소할 수 있습니다.

unsaved-title = 편집 내용을 저장하시겠습니까?
unsaved-body = 이 레벨에 저장하지 않은 편집 내용이 있습니다.
recovery-title = 편집 내용을 복구하시겠습니까?
recovery-body = 지난번 게임이 종료될 때 “{ $name }” 레벨에 저장하지 않은 편집 내용이 있었습니다.
restore = 복구
later = 나중에
save-over-title = 파일을 덮어쓰시겠습니까?
save-anyway = 덮어쓰기
save-copy = 사본 저장
save-over-body = 파일을 연 뒤에 디스크의 내용이 바뀌었습니다. 저장하면 바뀐 내용은 사라집니다.
saved = { $path }에 저장했습니다.
saved-added = { $field } 값은 { $new }입니다.
saved-changed = { $field } 값을 { $old }초에서 { $new }초로 바꿨습니다.
save-failed = { $path }에 저장하지 못했습니다: { $reason }. 편집 내용은 남아 있으니 ‘더 보기’에서 다른 방법으로 저장하세요.
save-copy-failed = { $path }에 저장하지 못했습니다: { $reason }. 편집 내용은 남아 있으니 ‘공유’ 버튼으로 복사해 두세요.
save-nowhere = 데이터 폴더가 없어 저장하지 못했습니다. 편집 내용은 남아 있으니 ‘공유’ 버튼으로 복사해 두세요.

## Designing for the best time

gap-times = 자동 { $automatic } · 최적 { $best }
gap-automatic = 자동 { $automatic }
gap-proof =
    { $proved ->
        [yes] { $percent }% 단축 (최적 확정)
       *[no] 최적 미확정 (하한 { $at_least }초)
    }
gap-too-large = 너무 커서 최적 경로 탐색 불가
gap-none = 자동 상어가 이미 최적입니다
gap-report =
    미루기 { $sacrifices }번 · 최적 순서 { $orders }가지{ $is_most ->
        [yes] {" "}이상
       *[no] {""}
    }
report-title = 레벨 분석
report-none = 최적 기록이 증명되고 먹이가 1~16마리인 레벨만 분석할 수 있습니다.
gap-stale = 갱신 필요: { $field } = { $expected }
gap-unprovable = expected_best 증명 불가
gap-stale-advice =
    { $in_editor ->
        [yes] 저장하면 갱신됩니다
       *[no] “check --update” 명령으로 갱신
    }
numbered-neither = 먹는 순서를 표시하지 않습니다.
numbered-automatic = 숫자는 자동 상어가 먹는 순서입니다.
numbered-best = 숫자는 최적 경로에서 먹는 순서입니다.
number-meals = 먹는 순서

## Pictures

picture = 이미지
picture-title = 이미지 저장
picture-automatic = 자동 상어의 경로, { $seconds }초입니다. GIF에는 헤엄치는 모습이 담깁니다.
picture-best = 최적 경로, { $seconds }초입니다. GIF에는 헤엄치는 모습이 담깁니다.
picture-position = { $seconds }초의 장면입니다. GIF에는 여기까지 오는 모습이 담깁니다.
picture-show-automatic = 자동 경로 보기
picture-show-best = 최적 보기
picture-show-position = 장면 보기
picture-drawing = 그리는 중… { $percent }%
picture-too-large = { $size } 보드는 너무 커서 그릴 수 없습니다. .{ $format } 파일은 한 변이 최대 { $most }칸입니다.
picture-failed = { $path }에 저장하지 못했습니다: { $reason }.

## Why is my answer wrong?

why-wrong = 내 답은 왜 틀렸을까?
my-program-printed = 내 프로그램 출력…
copy-board = 보드 복사
run-my-code = 내 코드 실행
as-input = 프로그램이 받는 입력
erase = 삭제
ok = 확인
it-hangs = 안 끝남
it-crashes = 에러 발생
watch-it = 관전하기
ask-me-more = 다른 보드로 확인
type-a-number-first = 먼저 숫자를 입력하세요.
pasted-no-number = 붙여넣은 내용이 정수로 끝나지 않습니다.
not-an-original-board = 원래 문제의 입력 형식에 담을 수 없는 보드입니다.
question-status = 출력된 값을 입력하고 확인을 누르세요.
question-thinking = 분석 중…
question-title = { $number }번 보드로 프로그램을 실행하세요
question-body = ‘보드 복사’ 버튼을 누르면 입력이 클립보드에 복사됩니다. 언어는 상관없습니다.
verdict-place = 이 보드의 정답은 { $seconds }입니다
verdict-unknown = 진단: 알려진 유형에 없음
lookup-title = 이 레벨에서 프로그램이 출력한 값은?
lookup-body = 같은 값이 나오는 실수를 찾아 드립니다.
lookup-found = 여기서 “{ $printed }” 출력이 나오는 알려진 실수: { $count }개
lookup-found-body = 하나를 골라 관전하세요. 값 하나는 우연히 같을 수 있으니 다른 보드로 확인해야 확실합니다.
lookup-none = 여기서 “{ $printed }” 출력이 나오는 알려진 실수는 없습니다
lookup-right = { $printed }, 이 보드의 정답입니다
lookup-too-large = 실수는 한 변이 { $most }칸 이하인 보드에서만 찾습니다
lookup-try-questions = 작은 보드 몇 개의 출력을 입력하면 더 알아볼 수 있습니다.

## In a browser

link = 링크
files = 파일
files-body =
    { $browser ->
        [yes] 파일이나 클립보드에서 레벨을 엽니다. 내보내기는 이 브라우저의 진행 상황과 내 레벨을 파일로 저장합니다. 가져오기는 그 파일이나 팩의 zip 파일을 이 브라우저에 추가합니다.
       *[no] 파일이나 클립보드에서 레벨을 엽니다. 팩을 열려면 pack.ron 파일을 고르세요.
    }
open-file = 파일 열기
export = 내보내기
import = 가져오기
download = 다운로드
imported = 새 기록 { $records }개와 새 레벨 { $levels }개를 가져왔습니다.
imported-in-part = 가져오지 못한 파일: { $failed }개
browser-storage-full = 브라우저의 저장 공간이 가득 찼습니다
browser-storage-forbidden = 브라우저가 저장을 허용하지 않아 진행 상황이 사라집니다. ‘파일’에서 내보낼 수 있습니다.
cell-water = 물
cell-rock = 바위, 지나갈 수 없음
cell-edible = 크기 { $size } 물고기, 먹을 수 있음
cell-passable = 크기 { $size } 물고기, 지나갈 수만 있음
cell-blocking = 크기 { $size } 물고기, 지나갈 수 없음
cell-prize = 목표, { $what }
cell-shark = 크기 { $size } 상어, { $what }
news-move = { $seconds }초: 상어 위치 { $cell }.
news-meal = 크기 { $size } 물고기를 먹었습니다. { $fish }마리 남았습니다.
news-growth = 상어가 성장했습니다. 크기는 { $size }입니다.

## The list of keys

keys-title = 단축키
key-up = 위
key-down = 아래
key-left = 왼쪽
key-right = 오른쪽
input-arrows = 방향키
input-shift-arrows = Shift+방향키
input-control-arrows = Ctrl+방향키
input-both-arrows = …Ctrl도 함께
input-0-to-6 = 0~6
input-0-to-9 = 0~9
input-click = 클릭
input-drag = 드래그
input-wheel = 휠
input-tap = 누르기
input-swipe = 밀기
input-pinch = 핀치
input-two-fingers = 두 손가락

gestures-title = 제스처
gesture-play-card = 레벨 플레이
gesture-timeline = 타임라인 이동
gesture-paint = 브러시로 칠하기
gesture-zoom = 확대/축소

keys-help = 단축키 목록
keys-focus = 버튼 사이 이동
keys-more = 다른 기능 보기
keys-choose = 레벨 선택
keys-chapter = 이전/다음 챕터
keys-play-it = 플레이
keys-watch-it = 관전
keys-edit-it = 편집
keys-continue = 하던 곳에서 이어하기
keys-generate = 랜덤 레벨 플레이
keys-my-levels = 내 레벨로 이동
keys-new-level = 새 레벨 만들기

keys-files =
    { $browser ->
        [yes] 파일 열기, 내보내기, 가져오기
       *[no] 파일 열기
    }
keys-manage = 내 레벨 복제/삭제
keys-pack = 팩 공유, 팩 보관
keys-open-pasted = 붙여넣은 레벨 열기
keys-share = 레벨 공유
keys-neighbour = 이전/다음 레벨
keys-edit-level = 이 레벨 편집
keys-zoom = 커서 위치 확대/축소
keys-pan = 화면 이동
keys-fit = 보드를 화면에 맞춤
keys-follow = 상어 추적

keys-pause = 멈춤/재생
keys-step = 한 칸 뒤로/앞으로
keys-meal = 이전/다음 먹이
keys-ends = 처음/끝으로 이동
keys-speed = 느리게/빠르게
keys-search = 탐색 표시/숨기기
keys-step-search = 탐색 단계별로 보기
keys-step-cell = 이전/다음 칸
keys-step-ring = 이전/다음 겹
keys-leave-steps = 관전으로 돌아가기
keys-take-over = 여기서부터 이어받기
keys-play-level = 이 레벨 플레이

keys-my-program = 내 프로그램 출력으로 실수 찾기
keys-type-number = 숫자 입력
keys-give-number = 답으로 제출
keys-watch-mistake = 실수 관전
keys-take-back = 답 되돌리기

keys-swim = 한 칸 이동
keys-swim-to = 그 칸까지 이동
keys-hint = 다음 먹이 힌트
keys-result = 결과 다시 보기
keys-ghost = 고스트 표시/숨기기
keys-replay = 최적 경로 재생
keys-watch-level = 이 레벨 관전

keys-brush-fish = 브러시: 물, 물고기
keys-brush-others = 브러시: 바위, 상어
keys-brush-prize = 브러시: 목표 물고기
keys-paint = 칠하기(우클릭은 지우기)
keys-fill = 직사각형 채우기
keys-far-sides = 아래/오른쪽 변 옮기기
keys-near-sides = 위/왼쪽 변 옮기기
keys-shift-board = 보드 밀기
keys-turn-board = 좌우반전, 상하반전, 회전
keys-number = 경로별 먹는 순서 표시
keys-field = 다음 입력란으로 이동
keys-try = 레벨 해 보기/돌아오기
keys-save-as =
    { $browser ->
        [yes] 내 레벨에 사본 저장
       *[no] 다른 이름으로 저장
    }
keys-clipboard = 보드 복사/붙여넣기
keys-pan-editor = 화면 이동(휠 드래그도 가능)

## The language

other-language = English
no-hangul-font =
    { $system ->
        [browser] 한글 글꼴을 받는 중입니다…
        [windows] 한글 글꼴이 필요합니다. 설정의 선택적 기능에서 한국어 보조 글꼴을 설치하세요.
       *[other] 한글 글꼴이 필요합니다. Noto Sans CJK 글꼴을 설치하세요(Debian: fonts-noto-cjk).
    }
font-not-fetched = 한글 글꼴을 받지 못했습니다. 계속 다시 시도합니다.
language-not-remembered = 언어 설정을 저장하지 못했습니다: { $reason }.
random-level-name = 먼바다 { $seed }
