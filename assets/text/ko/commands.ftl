### The command line.

## --help

help-about = 상어가 가장 가까운 작은 물고기를 먹으며 성장하는 동안 걸린 시간을 셉니다
help-long-about =
    상어가 가장 가까운 작은 물고기를 먹으며 성장하는 동안 걸린 시간을 셉니다.

    명령 없이 실행하면 레벨 메뉴가 열립니다. LEVEL 자리에는 RON 파일, 원래 문제의 텍스트 형식 파일, 표준 입력을 뜻하는 `-`, 레벨 코드나 코드가 담긴 링크, 또는 `baby-shark list`에 나오는 이름을 쓰세요.
help-level = 관전할 레벨, 또는 레벨이 들어 있는 폴더
help-watch = 상어가 사냥하는 모습을 관전합니다
help-play = 상어를 직접 조작합니다
help-edit = 레벨을 편집합니다
help-list = 내장 레벨의 목록을 출력합니다
help-solve = 엄마 상어를 부를 때까지 몇 초가 걸리는지 출력합니다
help-best = 플레이어가 갈 수 있는 최적 경로를 찾습니다
help-check = 레벨과 팩을 검사하고 예상 시간과 비교합니다
help-convert = 레벨을 RON 형식, 원래 문제의 텍스트 형식, 또는 코드로 변환합니다
help-generate = 시드로 레벨을 생성합니다
help-render = 레벨을 PNG, SVG, 움직이는 GIF 이미지로 그립니다
help-judge = 내 풀이를 채점해 작은 반례를 찾고 어떤 실수인지 알려 줍니다

help-play-level = 플레이할 레벨
help-edit-file = 편집할 레벨. 없는 파일이면 저장할 때 만듭니다
help-format-ron = 레벨 파일
help-format-text = 원래 문제의 입력
help-format-code = 레벨 전체를 담은 짧은 문자열(링크나 채팅용)
help-solve-level = 답을 구할 레벨
help-solve-trace = 먹은 물고기를 순서대로 출력합니다
help-solve-json = 걸린 시간, 상어의 최종 크기, 먹은 물고기를 JSON 형식으로 출력합니다
help-best-level = 경로를 찾을 레벨
help-best-time-limit = 탐색할 시간(초) [기본값: 5]
help-best-json = 걸린 시간, 최적 증명 여부(증명하지 못하면 하한), 이동 경로를 JSON으로 출력합니다
help-check-paths = 레벨, 또는 .ron, .txt, .in 파일을 찾을 폴더
help-check-update = 파일에 적힌 예상 시간만 바로잡고 나머지는 그대로 둡니다
help-check-json = 결과를 JSON 형식으로 출력합니다
help-convert-level = 변환할 레벨
help-convert-to = 출력 형식
help-generate-size = 정사각형 보드의 한 변, 또는 행과 열의 수 [퍼즐의 기본값: 7]
help-generate-puzzle = 최적 기록이 자동 상어보다 15% 이상 짧은 레벨을 찾습니다
help-generate-prize = 먹으면 사냥이 끝나는 목표 물고기가 있는 퍼즐을 만듭니다
help-difficulty = 어느 최적 경로든 더 가까운 먹이를 { $sacrifices }번 이상 미룹니다
help-generate-seed = 시드가 같으면 항상 같은 레벨이 나옵니다 [기본값: 새 시드]
help-generate-fish = 물고기가 있는 칸의 비율(예: 0.4, 40%)
help-generate-rocks = 바위가 있는 칸의 비율
help-generate-to = 출력 형식
help-render-level = 그릴 레벨
help-render-output = 저장할 파일: .png, .svg, .gif
help-render-route = 그릴 경로
help-route-auto = 자동 상어의 경로
help-route-best = 플레이어가 갈 수 있는 최적 경로
help-render-at = 경로 대신 이 시점(초)의 장면을 그립니다. GIF 이미지는 여기서 시작합니다
help-judge-file = .py, .cpp, .c, .java, .kt, .rs, .js 풀이 파일. 여러 개나 폴더도 됩니다. 샌드박스 없이 사용자 권한으로 실행됩니다
help-judge-command = 파일 대신 이 셸 명령을 채점합니다
help-judge-by-hand = 작은 보드 최대 10개로 프로그램을 직접 실행하고 출력된 값을 입력합니다
help-judge-time-limit = 보드 하나의 시간 제한(초) [기본값: 2, Java·Kotlin 5, Python·JavaScript 8]
help-judge-jobs = 동시에 실행할 보드의 수 [기본값: 코어마다 하나, 최대 8]
help-judge-seed = 시드가 같으면 같은 보드를 생성합니다 [기본값: 새 시드]
help-judge-cases = 생성할 보드의 수 [기본값: 272개 중 오래 걸리는 것을 뺀 나머지]
help-judge-json = 결과를 JSON 형식으로 출력합니다
help-output-output = 표준 출력 대신 이 파일에 씁니다
help-output-force = 파일이 이미 있으면 덮어씁니다
help-watch-level = 관전할 레벨
help-watch-at = 이 시점(초)에서 멈춘 채 시작합니다
help-watch-screenshot = 창을 PNG 파일로 저장하고 종료합니다
help-watch-mistake = 지정한 실수를 하는 상어를 나란히 보여 주고, 둘이 갈라지는 곳에서 멈춥니다(예: direction-order:RDLU,manhattan-cost)
help-watch-meals = 지정한 순서로 먹는 상어를 나란히 보여 주고, 둘이 갈라지는 곳에서 멈춥니다(예: 0:2@3,1:0@5)

bad-seconds = 시간을 초 단위로 입력하세요(예: 2, 0.5)
bad-time-limit = 시간 제한은 0보다 커야 합니다
bad-size = 각 변이 1부터 { $most }까지인 크기를 입력하세요(예: 20, 12x30)
bad-share = 0부터 1까지의 비율을 입력하세요(예: 0.3, 30%)

## While a command works

type-a-board = 보드를 입력하거나 붙여넣은 뒤 Ctrl+D 키를 누르세요(Windows에서는 Ctrl+Z, Enter).
waiting-solve = 푸는 중
waiting-best = 탐색 중
waiting-check = 검사 중
waiting-generate = 생성 중
waiting-render = 그리는 중

## solve and best

# How a hunt ended. In Korean it is a whole sentence, without its full stop.
ending =
    { $ending ->
        [too-big] 남은 물고기는 너무 커서 먹을 수 없습니다
        [unreachable] 남은 먹이까지 가는 길이 없습니다
        [prize] 목표 물고기를 먹었습니다
       *[all-eaten] 남은 물고기가 없습니다
    }
# A count of seconds, for sentences that have a $seconds.
seconds = { $seconds }초
trace-start = 크기가 { $size }인 상어가 { $cell } 칸에서 출발합니다.
trace-columns = 순서  시간  (행, 열)    크기      거리
trace-grows = 성장 후 크기 { $size }
trace-end = { seconds } 만에 엄마 상어를 부릅니다. { ending }.
best-summary =
    { $proved ->
        [yes] { seconds }(증명된 최적 기록). 자동 상어는 { $automatic }초 걸립니다.
       *[no] { seconds }(잠정 최적 기록, 하한 { $at_least }초). 자동 상어는 { $automatic }초 걸립니다.
    }
authors-automatic-is-best = 자동 상어가 이미 최적이므로 더 찾을 경로가 없습니다.
authors-order = 최적 순서: { $cells }
authors-sacrifices = 최적 경로에서 가까운 먹이를 미루는 최소 횟수: { $sacrifices }
authors-orders =
    최적 순서의 가짓수: { $orders }{ $is_most ->
        [yes] {" "}이상
       *[no] {""}
    }
authors-idle =
    { $fish ->
        [0] 없어도 되는 물고기가 없습니다.
       *[other] 없어도 두 시간이 모두 그대로인 물고기: { $cells }
    }

## check

check-agrees = 통과  { $path }: { seconds }
check-not-compared = 통과  { $path }: { seconds } (expected_seconds 없음)
check-differs = 실패  { $path }: 예상 { $expected }초, 실제 { $actual }초
check-best-agrees = 통과  { $path }: { seconds }, 최적 { $best }초
check-best-differs = 실패  { $path }: expected_best 값은 { $expected }초, 실제 최적 기록은 { $best }초
check-updated = 수정  { $path }: { $field } 값을 { $from }초에서 { $to }초로
check-pack = 통과  { $path }: “{ $name }” 팩, 레벨 { $levels }개
check-warning = 경고  { $path }: { $warning }
warning-nothing-to-eat = 상어가 먹을 수 있는 물고기가 없습니다
warning-empty-pack = 팩에 레벨이 없습니다
warning-unlisted = { $path } 파일은 `levels`에 없으므로 목록에 있는 레벨 뒤에 놓입니다
check-invalid = 실패  { $path }: 오류 { $errors }개
skip-reason =
    { $reason ->
        [not-a-file] 일반 파일이 아님
       *[no-board] 보드가 없음
    }
check-skipped = 생략  { $path }: { skip-reason }
check-summary = 레벨 { $levels }개 검사, { $failed }개 실패

## convert, generate and render

not-text-square = 텍스트 형식에는 정사각형 보드만 담을 수 있는데, 이 보드는 { $size }입니다
not-text-rock = 텍스트 형식에는 바위가 없는데, 이 보드는 { $cell } 칸에 바위가 있습니다
not-text-shark = 텍스트 형식에서는 상어의 처음 크기가 2인데, 이 레벨에서는 { $size }입니다
not-text-prize = 원래 문제의 텍스트 형식으로는 목표 물고기를 표시할 수 없습니다
not-text-help = 어떤 레벨이든 담을 수 있는 `--to ron` 옵션을 쓰세요
generate-seed = 시드 { $seed }
generate-overfull = 물고기와 바위를 합치면 보드 전체보다 많습니다. --fish 또는 --rocks 값을 낮추세요
generate-too-few-fish = 상어가 성장하려면 물고기 2마리가 필요한데, 이 옵션으로는 { $room }마리만 들어갑니다. --size 또는 --fish 값을 높이세요
puzzle-too-small = { $size } 보드는 너무 작아 { $difficulty } 난이도의 퍼즐을 찾지 못했습니다
puzzle-too-small-help = --size 값을 높이세요. 5만 되어도 모든 난이도를 만들 수 있습니다
puzzle-too-large = 퍼즐은 한 변이 최대 { $most }칸인데, 지정한 크기는 { $size }입니다
render-unknown-format = { $path } 파일의 확장자는 .png, .svg, .gif 중 하나여야 합니다
render-too-large = { $size } 보드는 너무 커서 그릴 수 없습니다. .{ $format } 파일은 한 변이 최대 { $most }칸입니다
render-not-proved = 참고: { seconds } 걸리는 이 경로는 찾은 것 중 가장 빠르지만, 최적임이 증명되지는 않았습니다
file-exists = { $path } 파일이 이미 있습니다
file-exists-help = 덮어쓰려면 --force 옵션을 쓰세요
file-read-only = 읽기 전용 파일입니다
cannot-write = { $path }에 저장하지 못했습니다: { $reason }
cannot-write-output = 출력하지 못했습니다: { $reason }

## Opening the window

no-window = 창이 없는 빌드입니다
no-window-help = 기본 feature를 켜고 빌드하거나 `baby-shark solve LEVEL` 명령을 쓰세요
no-display = 창을 열 디스플레이가 없습니다
no-display-help =
    { $system ->
        [windows] 서비스나 원격 셸이 아닌 데스크톱에서 실행하세요
        [macos] 원격 셸이 아닌 데스크톱에서 실행하세요
       *[other] 데스크톱 세션에서 실행하거나(DISPLAY 또는 WAYLAND_DISPLAY 확인) `xvfb-run` 명령으로 실행하세요
    }
no-adapter = 그래픽 어댑터를 찾지 못했습니다
no-adapter-help =
    { $system ->
        [windows] 그래픽 드라이버를 업데이트하세요. DirectX 12 또는 Vulkan 지원이 필요합니다
        [macos] Metal을 지원하는 Mac이 필요합니다
       *[other] Vulkan 드라이버를 설치하세요. Debian의 `mesa-vulkan-drivers` 패키지에는 GPU 없이 쓰는 드라이버도 있습니다
    }
missing-library = 시스템 라이브러리가 없습니다: { $library }
missing-library-help = Debian에서는 `libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1` 패키지를 설치하세요
window-failed = 창을 열지 못했습니다: { $reason }
render-failed = 창을 더 이상 그릴 수 없습니다: { $reason }
render-failed-help = 진행 상황과 저장하지 않은 편집 내용은 보관됩니다. 다시 실행하되, 창이 아주 컸다면 크기를 줄이세요
not-png = { $path } 파일이 이미 있고, PNG 파일이 아닙니다
not-png-help = 스크린샷은 PNG 파일만 덮어씁니다. 다른 이름을 쓰세요
solve-needs-no-window = `baby-shark solve LEVEL` 명령은 창 없이 쓸 수 있습니다
screenshot-closed-early = 스크린샷을 찍기 전에 창이 닫혔습니다

## The language, and mistakes in usage

help-lang = 메시지 언어 [기본값: 터미널에서는 시스템 언어, 그 밖에는 영어]
unknown-language = 경고: { $variable } 값 “{ $value }”에 해당하는 언어가 없어 무시합니다. en 또는 ko를 쓰세요
system-error =
    { $kind ->
        [NotFound] 파일이나 폴더가 없습니다
        [PermissionDenied] 권한이 없습니다
        [AlreadyExists] 이미 있습니다
        [IsADirectory] 파일이 아니라 폴더입니다
        [NotADirectory] 폴더가 아닙니다
        [StorageFull] 저장 공간이 부족합니다
        [ReadOnlyFilesystem] 읽기 전용 디스크입니다
       *[other] { $detail }
    }
clap-help-command = 이 도움말이나 지정한 명령의 도움말을 출력합니다
clap-help = 도움말을 출력합니다
clap-version = 버전을 출력합니다
clap-usage = 사용법:
clap-commands = 명령
clap-arguments = 인자
clap-options = 옵션
clap-default = 기본값: { $value }
clap-values = 가능한 값: { $values }
usage-unknown = 알 수 없는 인자입니다: { $argument }
usage-missing = 필수 인자가 빠졌습니다: { $argument }
usage-conflict = 함께 쓸 수 없는 인자입니다: { $argument }, { $other }
usage-bad-value = { $argument }의 값이 올바르지 않습니다: { $value }
usage-no-value = { $argument }에 값이 필요합니다
usage-whole-number = 범위에 맞는 정수를 입력하세요
usage-see-help = `--help` 옵션으로 인자 목록을 확인하세요
