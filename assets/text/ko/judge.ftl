### The judge's reports and advice.

judge-building = 빌드 중
judge-testing = 채점 중
judge-searching = 생성한 보드로 채점 중
judge-trying-rules = 규칙별로 채점 중
judge-shrinking = 반례 줄이는 중
judge-watching = 먹는 순서 확인 중
judge-diagnosing = 진단 중

## When judging cannot start

judge-unreadable = { $path } 파일을 읽을 수 없습니다: { $reason }
judge-unknown-language = { $path } 파일의 언어를 알 수 없습니다
judge-no-solutions = { $path } 폴더에 풀이 파일이 없습니다
judge-unknown-language-help = .py, .cpp, .c, .java, .kt, .rs, .js 파일을 쓰거나 -c 옵션으로 명령을 지정하세요
judge-missing-tool = `{ $tool }` 명령이 설치되지 않았거나 PATH에 없습니다
judge-missing-tool-help = 설치하거나 -c 옵션으로 명령을 직접 지정하세요
judge-build-failed = 풀이가 `{ $tool }`에서 컴파일되지 않습니다:
judge-does-not-compile = CE: 컴파일 에러
judge-not-runnable = 명령을 시작할 수 없습니다: { $reason }
judge-outside-path = { $file }:{ $line }: 이 시스템에서는 `{ $path }` 경로의 파일이 바뀌는 것을 막을 수 없어 프로그램을 실행하지 않았습니다
judge-outside-path-help = 그 줄에서 경로를 지우고, 표준 입력에서 읽어 표준 출력으로 출력하세요
judge-interrupted = 중단되었습니다
judge-cannot-run = 풀이를 실행할 수 없습니다: { $reason }

hint-taken-name = 힌트: 전역 변수 `{ $name }`의 이름이 C 라이브러리에 있는 이름과 겹칩니다. 변수 이름을 바꾸세요.
hint-missing-header = 힌트: 이 컴파일러에 없는 헤더입니다. 해당 #include 줄을 지우거나 표준 헤더를 쓰세요. Windows 전용 헤더는 채점 서버에도 없습니다.
hint-missing-include = 힌트: 평소 쓰는 컴파일러가 알아서 넣어 주던 헤더가 빠진 듯합니다. 그 헤더나 <bits/stdc++.h> 헤더를 #include 하세요.
hint-cpp-as-c = 힌트: 이 코드는 C가 아니라 C++입니다. .cpp 파일로 저장하고, 제출할 때도 C++ 언어를 고르세요.

## By hand

by-hand-introduction =
    각 보드로 프로그램을 실행하고, 출력된 수를 입력하세요.
    끝나지 않으면 `hang`, 에러가 나거나 수를 출력하지 않으면 `crash`입니다. 보드는 최대 { $most }개입니다.
by-hand-board = { $number }번 보드 (최대 { $most }개)
by-hand-prompt = 출력된 값:
by-hand-not-understood = 정수, `hang`, `crash` 중 하나를 입력하세요.
by-hand-unanswered = 질문이 끝나기 전에 입력이 끝났습니다
judge-passed-by-hand =
    보드 { $boards }개를 모두 맞혔습니다.
    다만 AC만큼 확실하지는 않습니다. 작은 보드 몇 개만으로는 속도나 20×20 보드에서의 결과를 알 수 없습니다.

## Rules

judge-broken-rule = 처음으로 어긴 규칙: { $rule }
rules-right = 맞음:     { $rules }
rules-wrong = 틀림:     { $rules }
rules-untested = 미확인:   { $rules }
rule-reading = 물고기가 없으면 답은 0이고, 상어 옆에 한 마리만 있으면 1입니다. 보드와 9를 읽는 부분, 보드의 범위 검사, 출력하는 값을 확인하세요.
rule-distance = 상어는 더 큰 물고기를 피해 최단 거리로 물고기를 하나씩 찾아가며, 한 칸 이동에 1초가 걸립니다.
rule-equal-fish = 상어와 크기가 같은 물고기는 지나갈 수 있지만 먹을 수는 없습니다.
rule-growth = 상어는 자기 크기와 같은 수의 물고기를 먹으면 크기가 1 커지고, 먹은 수를 0부터 다시 셉니다.
rule-ties = 가장 가까운 물고기가 여럿이면 가장 위에 있는 물고기를, 그것도 여럿이면 가장 왼쪽에 있는 물고기를 먹습니다.
rule-unreachable = 길이 막힌 먹이는 길이 열릴 때까지 그대로 남습니다. 도달할 수 있는 먹이가 하나도 없으면 그때까지 걸린 시간이 답입니다.
rule-big-shark = 상어는 크기가 6을 넘어도, 9를 넘어도 계속 성장합니다. 상어 자신이 있는 칸은 먹이도 벽도 아닙니다.
rule-large-boards = 보드는 최대 20×20입니다. 배열의 크기, 10 이상인 행 번호를 비교하는 방법, 실행 시간을 확인하세요.
rule-long-paths = 먹이 하나까지 200초, 전체로는 1,000초가 넘게 걸릴 수 있습니다. 무한대로 쓰는 값, 큐의 크기, 정수의 범위를 확인하세요.

## The report

judge-accepted = AC: 맞았습니다. 보드 { $boards }개를 통과했습니다(시드 { $seed }).
judge-skipped =
    시간을 아끼려고 { $boards }개는 생략했습니다.{ $has_flags ->
        [no] {""}
       *[yes] {" "}--cases 옵션으로 개수를 정하면 빠짐없이 실행합니다.
    }
judge-boards-passed = 보드 { $boards }개 통과
judge-needs-edit = EDIT: 보드 { $boards }개를 모두 맞혔지만, 이대로 제출하면 통과하지 못합니다
judge-no-verdict = 판정 보류: 이 페이지에서는 실제 채점 결과를 알 수 없습니다
judge-memory-limit = MLE: 이 보드에서 메모리 초과가 났습니다
judge-wrong-answer = WA: 이 보드에서 틀렸습니다
judge-time-limit = TLE: 이 보드에서 시간 초과가 났습니다
judge-runtime-error = RE: 이 보드에서 런타임 에러가 났습니다
judge-output-limit = OLE: 이 보드에서 출력 초과가 났습니다
judge-expected = 정답:     { $seconds }
judge-got = 출력:     { $line }
judge-got-nothing = 출력:     없음
judge-still-running = { $seconds }초가 지나도 끝나지 않았습니다.
judge-printed-too-much = 출력이 너무 많아 중단했습니다.
judge-ended-with = 비정상 종료되었습니다({ $status }).
judge-many-meals = 상어는 물고기 { $meals }마리를 먹습니다. 저장된 보드로 `baby-shark solve --trace` 명령을 실행하면 순서가 나옵니다.
judge-unseen =
    프로그램이 어느 물고기를 먹는지 확인하지 못했습니다. { $is_code ->
        [no] 물고기를 먹을 때마다 아래 형식의 줄을 표준 에러로 출력하세요
       *[yes] 물고기를 먹은 직후에 아래 줄을 붙여넣고, 세 변수의 이름을 내 코드에 맞게 바꾸세요
    }. 차례대로 0부터 센 행, 열, 지금까지 걸린 시간입니다.
edit-reads-a-file = { $line }번 줄에서 파일을 여는데, 실제 채점 서버에는 표준 입출력만 있습니다. 파일을 여는 부분을 지우고 표준 입출력을 쓰세요.
edit-class-name = { $line }번 줄: 실제 채점 서버는 Main 클래스를 실행합니다. 이 클래스의 이름을 Main으로 바꾸세요.
edit-package = { $line }번 줄: 실제 채점 서버에서는 package 문을 쓸 수 없습니다. 이 줄을 지우세요.
edit-needs-another-file = { $line }번 줄에 필요한 파일이나 라이브러리가 실제 채점 서버에는 없습니다. 필요한 코드를 이 파일에 옮겨 적고 그 줄을 지우세요.
note-standard = C++17에서는 컴파일되지 않고 C++{ $standard }에서는 됩니다. 제출할 때 C++{ $standard } 언어를 고르세요.
judge-not-saved = 경고: 보드를 저장하지 못했습니다: { $reason }
judge-saved = 반례 저장: { $path }
judge-watch-it = 관전하기:  { $command }
judge-run-again = 다시 실행: { $command }

## What was seen

steps = { $steps }칸
differs-farther = { $meal }번째 먹이: 내 상어는 { $distance }칸 떨어진 { $cell } 물고기를 먹었습니다. { $right } 물고기가 { steps } 거리로 더 가까웠습니다.
differs-tie =
    { $meal }번째 먹이: 내 상어는 { $cell } 물고기를 먹었습니다. { $right } 물고기도 똑같이 { steps } 거리인데, { $is_higher ->
        [no] 같은 행의 더 왼쪽에
       *[yes] 더 위에
    } 있으므로 먼저 먹어야 합니다.
differs-too-big = { $meal }번째 먹이: 내 상어는 크기가 { $fish }인 { $cell } 물고기를 먹었습니다. 이때 상어의 크기는 { $size }이고, 더 작은 물고기만 먹을 수 있습니다. { $instead }
differs-walled-off = { $meal }번째 먹이: 내 상어는 { $cell } 물고기를 먹었지만, 더 큰 물고기에 막혀 크기가 { $size }인 상어는 그곳에 갈 수 없습니다. { $instead }
differs-no-fish = { $meal }번째 먹이: 내 상어는 { $cell } 칸에서 먹었지만, 이때 그 칸에는 물고기가 없습니다. { $instead }
differs-went-on = { $meal }번째 먹이: 더 먹을 것이 없는데도 내 상어는 멈추지 않습니다.
differs-cost = { $meal }번째 먹이: { $cell } 물고기를 고른 것은 맞지만, 시간이 { $before }초에서 { $time }초가 되었습니다. { steps } 거리이므로 { $due }초여야 합니다.
differs-stopped =
    { $meal }번째 먹이: 내 상어는 { $hangs ->
        [yes] 더 먹지 않았지만
       *[no] 멈췄지만
    }, 크기가 { $size }인 상어는 { steps } 떨어진 { $right } 물고기를 더 먹을 수 있습니다.
differs-right-goes = { steps } 떨어진 { $right } 물고기를 먹어야 합니다.
differs-right-stops = 사냥은 여기서 끝나야 합니다.
differs-line = { $line }번 줄에서 먹었습니다.
found-right-meals =
    내 상어는 물고기를 올바른 순서로 먹었{ $has_clock ->
        [yes] 고 시간도 { $seconds }초로 맞게 셌지만, 다른 값을 출력했습니다. 출력하는 부분을 확인하세요.
       *[no] 지만, 정답인 { $seconds }초를 출력하지 않았습니다. 시간을 더하고 출력하는 부분을 확인하세요.
    }
found-rightly-nothing = 아무것도 먹지 않은 것은 맞지만, 0 대신 “{ $printed }” 값을 출력했습니다.
found-same-answer = 모든 보드에서 출력이 { $printed }입니다.
found-crash-at = { $line }번 줄에서 에러가 났습니다: { $error }
found-crash-after = { $line }번 줄이나 그 직후에 에러가 났습니다: { $error }
found-crash = 에러가 났습니다: { $error }
found-no-number = 에러가 났습니다.
found-no-return = { $line }번 줄: 이 함수가 `return` 없이 끝날 수 있다고 컴파일러가 경고합니다. C++에서는 이 때문에 에러가 나거나 무한 루프에 빠질 수 있습니다. 값을 반환하거나 반환형을 `void` 타입으로 바꾸세요.
found-memory = 메모리를 512 MB 넘게 썼습니다. 대개 큐에 넣을 때 방문 표시를 하지 않아 큐가 끝없이 커지는 경우입니다.
found-no-meals = 그때까지 먹은 물고기는 없습니다.
found-meals-so-far =
    그때까지 먹은 물고기({ $count }마리{ $are_right ->
        [yes] , 모두 맞음
       *[no] {""}
    }): { $cells }.{ $is_over ->
        [yes] {" "}사냥은 거기서 끝나야 합니다.
       *[no] {""}
    }
found-loop = { $line }번 줄의 반복문에서 { $lines }번 줄을 계속 돌면서, 물고기는 먹지 않고 있습니다.
found-lines = { $lines }번 줄을 계속 돌면서, 물고기는 먹지 않고 있습니다.

## When the page gives no verdict

doubt-slow = 이 보드에서 시간 제한을 넘겼지만, 브라우저에서는 프로그램이 더 느리므로 실제 채점 서버에서는 통과할 수도 있습니다.
doubt-stack = 이 보드에서 함수 호출이 브라우저의 한계보다 깊어졌습니다. 실제 채점 서버는 훨씬 깊은 호출도 허용합니다. 재귀가 끝나지 않는 것이라면 거기서도 실패합니다.
doubt-memory = 이 보드에서 메모리를 많이 요청해, 이 페이지에서는 실제 채점 서버처럼 잴 수 없습니다. 끝없이 커지는 큐가 없는지 확인하세요.
doubt-lacks = 이 페이지에 없는 기능이 필요합니다: { $name }
doubt-out-of-range-at = 이 보드에서 { $line }번 줄이 배열의 범위를 벗어납니다. gcc에서는 그냥 넘어갈 수도 있고 답이 달라질 수도 있습니다. 고친 뒤 다시 채점하세요.
doubt-out-of-range = 이 보드에서 vector, queue 같은 컨테이너의 범위를 벗어납니다. gcc에서는 그냥 넘어갈 수도 있고 답이 달라질 수도 있습니다. 고친 뒤 다시 채점하세요.
doubt-compiler = 이 페이지의 컴파일러는 거부했지만, 실제 채점 서버의 컴파일러는 받아들일 수도 있습니다.

## Diagnoses. Advice has a sentence to a line.

diagnosis =
    { $certain ->
        [no] 진단(추정): { $mistakes }
       *[yes] 진단: { $mistakes }
    }
diagnosis-byte-order-mark =
    진단: 바이트 순서 표시(BOM)
    수는 맞지만 출력 맨 앞에 눈에 보이지 않는 BOM이 붙어 있습니다.
    Python의 `utf-8-sig`, C#의 `Encoding.UTF8` 대신 BOM 없는 UTF-8 또는 ASCII 인코딩으로 출력하세요.
diagnosis-too-slow =
    진단: 너무 느림
    작은 보드에서는 맞지만 큰 보드에서는 시간 초과가 납니다.
    물고기마다 BFS를 돌리지 말고 먹이를 고를 때 한 번만 돌리며, 방문 표시는 큐에 넣을 때 하세요.
diagnosis-debug-output =
    진단: 디버깅 출력
    모든 보드에서 마지막 줄은 맞았지만 그 위에 다른 출력이 있습니다.
    답만 출력하고 나머지는 표준 에러로 보내세요.
diagnosis-partial = 진단: { $mistakes } 실수처럼 동작하지만, 다른 문제도 함께 있습니다

advice-direction-order =
    BFS에서 처음 만난 물고기를 먹고 있는데, 탐색 방향의 순서를 어떻게 정해도 가장 위, 그중 가장 왼쪽 물고기를 먼저 만난다는 보장은 없습니다.
    가장 가까운 거리의 먹이를 모두 모은 뒤 (행, 열) 값이 가장 작은 것을 고르세요.
advice-start-left-as-fish =
    보드에 9가 남아 있어서, 상어가 시작 칸을 큰 물고기로 여기고 피해 갑니다.
    상어의 위치를 읽자마자 그 칸을 0으로 바꾸세요.
advice-eats-own-marker =
    상어를 보드에 9로 두고 있어서, 크기가 10이 되면 거리 0에 있는 자기 자신을 끝없이 먹이로 찾습니다.
    상어의 위치는 변수에 저장하고 그 칸은 0으로 두세요.
advice-unreachable-hangs =
    길이 막힌 먹이라도 보드에 남아 있으면 계속 반복하므로 프로그램이 끝나지 않습니다.
    BFS로 먹이를 하나도 찾지 못하면 멈추세요.
advice-unreachable-stops =
    도달할 수 있는 먹이가 남았는데도, 길이 막힌 먹이가 하나라도 있으면 바로 끝냅니다.
    BFS가 닿지 않는 물고기는 건너뛰고, 하나도 닿지 않을 때만 멈추세요.
advice-unreachable-zero =
    길이 막힌 먹이만 남으면 그동안 걸린 시간을 버리고 0을 출력합니다.
    이 경우도 정상적인 종료이니 그때까지 걸린 시간을 출력하세요.
advice-manhattan =
    행 차이와 열 차이의 합인 맨해튼 거리로 재고 있어서, 더 큰 물고기를 뚫고 지나갑니다.
    먹이를 고를 때도 시간을 셀 때도, 상어보다 크지 않은 칸만 지나는 BFS를 쓰세요.
advice-manhattan-cost =
    물고기는 맞게 고르지만 시간에는 행 차이와 열 차이의 합을 더하고 있어서, 우회하는 데 드는 시간이 빠집니다.
    BFS로 구한 거리를 더하세요.
advice-eats-equal =
    상어와 크기가 같은 물고기를 먹고 있습니다.
    크기가 같으면 지나갈 수만 있으니, fish <= size일 때 이동하고 0 < fish < size일 때 먹게 하세요.
advice-counter-not-reset =
    성장한 뒤에도 먹은 수가 그대로 남아, 그때부터는 먹을 때마다 성장합니다.
    크기가 커질 때마다 먹은 수를 0으로 초기화하세요.
advice-starts-at-1 =
    크기 1로 시작한 상어처럼, 더 작은 물고기를 찾지 못하고 0을 출력합니다.
    보드를 아예 읽지 않았거나 9를 찾지 못했을 가능성도 큽니다.
    입력을 읽은 뒤 보드와 상어를 출력해 보고, 상어의 처음 크기는 2로 두세요.
advice-smaller-first =
    거리가 같을 때 더 작은 물고기를 먼저 고르는데, 대개 정렬 기준에 크기가 들어 있기 때문입니다.
    거리가 같을 때 크기는 상관없으니 (거리, 행, 열) 순서로 비교하세요.
advice-row-only =
    가장 가까운 물고기 중 가장 위의 것을 고르지만, 같은 행에서는 BFS가 먼저 만난 것을 고릅니다.
    열도 비교해서 가장 왼쪽을 고르세요.
advice-grows-late =
    상어가 한 마리 늦게 성장합니다.
    먹은 수를 먼저 늘린 뒤, 그 수가 크기와 같으면 성장시키세요.
advice-one-meal-only =
    한 마리만 먹고 끝납니다.
    큐와 방문 배열을 초기화하고, 먹이를 찾지 못할 때까지 방금 먹은 칸에서 다시 탐색하세요.
advice-distance-cap =
    일정 거리보다 먼 물고기를 찾지 못하는데, 무한대로 쓰는 값이 너무 작을 때 흔히 생기는 일입니다.
    20×20 보드에서는 경로가 200칸을 넘을 수 있으니 1000 이상을 쓰세요.
advice-unreachable-dropped =
    성장한 뒤에는 갈 수 있는데도, 지금 길이 막힌 먹이를 없애 버립니다.
    보드에 그대로 두고 탐색할 때마다 다시 찾으세요.
advice-unreachable-no-answer =
    길이 막힌 먹이만 남으면 에러가 나거나 수를 출력하지 않습니다.
    이 경우도 정상적인 종료이니, 물고기 목록이 비었는지 확인하고 그때까지 걸린 시간을 출력하세요.
advice-row-and-column =
    행과 열이 둘 다 작거나 같을 때만 후보를 바꾸고 있어서, 더 위에 있어도 더 오른쪽이면 고르지 않습니다.
    행을 먼저 비교하고, 행이 같을 때만 열을 비교하세요.

## Watching a mistake

mistake-unknown = 이름이 `{ $name }`인 실수는 없습니다. 쓸 수 있는 이름: { $names }
mistake-bad-setting = { $mistake }에는 `{ $setting }` 설정이 없습니다
mistake-clash = { $mistake } 실수는 앞에 적은 실수와 함께 쓸 수 없습니다
meals-bad = `{ $item }` 항목을 읽을 수 없습니다. 행:열 또는 행:열@초 형식으로 쓰고, 맨 끝에는 prints:N, hang, crash 중 하나를 쓸 수 있습니다
meals-too-many = 먹이는 최대 { $most }개까지 쓸 수 있습니다
own-lesson-title = 보라색이 내 상어입니다. { $difference } { $total }
own-lesson-same = 올바른 상어와 똑같이 먹습니다.
total-right = 그래도 출력은 정답인 { $right }입니다.
total-wrong = 정답은 { $right }인데 최종 출력은 { $seconds }입니다.
total-none = 정답은 { $right }인데 끝내 출력하지 못합니다.
lesson-title = 보라색 상어의 실수: { $mistake }. { $difference } { $total }
parting-nowhere = 이 레벨에서는 이 실수를 해도 차이가 없습니다.
parting =
    { $second }초 시점에 { $same_size ->
        [no] 크기가 { $right_size }인 올바른 상어는
       *[yes] 올바른 상어는
    } { $right ->
        [prints] 멈추고 { $right_seconds }초라고 답하지만
       *[goes] { $right_seconds }초 걸려 { $right_cell } 칸으로 가지만
    }, { $same_size ->
        [no] 크기가 { $wrong_size }인 실수한 상어는
       *[yes] 실수한 상어는
    } { $wrong ->
        [hangs] 무한 루프에 빠집니다
        [fails] 답을 내지 못합니다
        [prints] 멈추고 { $wrong_seconds }초라고 답합니다
       *[goes] { $wrong_seconds }초 걸려 { $wrong_cell } 칸으로 갑니다
    }.
