### What can be wrong with a level. Each fault has a cause and a fix.

report-error = 오류: { $message }
report-help = 도움말: { $help }
report-note = 참고: { $note }
report-cut-short = 참고: 오류는 처음 { $most }개만 표시합니다

label-first-shark = 첫 번째 상어
label-another-shark = 또 다른 상어
label-size-line = 크기를 적은 줄
label-first-extra-row = 초과한 첫 행

## Files

fault-unreadable = 읽을 수 없습니다: { $reason }
fix-unreadable = 경로와 권한을 확인하세요
fault-unwritable = 수정할 수 없습니다: { $reason }
fault-not-kept = 저장할 수 없습니다: { $reason }
fault-changed-meanwhile = 검사하는 동안 파일이 바뀌어 수정하지 않았습니다
fix-changed-meanwhile = 명령을 다시 실행하세요
fault-best-not-proved = `expected_best` 값을 증명할 수 없습니다. 잠정 최적 기록은 { $found }초입니다
fix-best-not-proved = `expected_best` 필드를 빼거나 먹이 수를 줄이세요
fault-not-found = 그런 파일이 없고, 같은 이름의 내장 레벨도 없습니다
fix-not-found = 경로를 확인하거나 `baby-shark list` 명령으로 이름을 찾아보세요
fix-misspelling = 비슷한 이름이 있습니다: `{ $name }`
fault-not-a-file = 파이프나 장치 파일은 창에서 열 수 없습니다
fix-not-a-file = 레벨을 일반 파일로 저장하세요
fault-no-levels = 이 폴더에는 레벨이 없습니다
fix-no-levels = 폴더 안의 레벨은 확장자가 .ron, .txt, .in 중 하나여야 합니다
fault-too-many-bytes = 입력이 { $most } MiB 제한을 넘습니다
fix-too-many-bytes = 보드를 줄이거나, 행을 "4321"처럼 붙여 쓰세요
fault-binary = 레벨이 아니라 바이너리 파일입니다
fault-encoding = 텍스트가 이 위치에서 손상되었습니다
fix-encoding = 레벨을 일반 UTF-8 텍스트로 저장하세요

## Boards

fault-empty = 레벨이 비어 있습니다
fault-no-cells = 보드에는 행과 열이 하나 이상 있어야 합니다
fix-empty = 가장 작은 레벨은 `Level(rows: ["S 1"])`입니다
fault-no-shark = 보드에 상어가 없습니다
fix-no-shark = 상어가 출발할 칸에 `S` 또는 `9` 문자를 넣으세요
fault-second-shark = 보드에 상어가 두 마리 이상 있습니다
fix-second-shark = 한 마리만 남기고 나머지 칸에는 물(`.` 또는 `0`)만 두세요
fault-ragged = 보드의 너비는 { $expected }칸인데 이 행은 { $found }칸입니다
fix-ragged = 모든 행을 { $expected }칸으로 맞추세요
fault-too-few-rows = 행이 모자랍니다. 첫머리에 적은 크기는 { $expected }인데 보드의 행은 { $found }개입니다
fix-too-few-rows = 빠진 행을 넣거나 크기를 적은 줄을 고치세요
fault-too-many-rows = 행이 너무 많습니다. 첫머리에 적은 크기는 { $expected }인데 보드의 행은 { $found }개입니다
fix-too-many-rows = 초과한 행을 지우거나 크기를 적은 줄을 고치세요
fault-several-boards = 보드가 여러 개 있습니다. 여기서 다른 보드가 시작됩니다
fix-several-boards = 보드는 한 번에 하나씩 넣으세요
fault-row-below-remark = 행으로 보이지만, 보드와 이 줄 사이에 행이 아닌 줄이 있습니다
fix-row-below-remark = 위의 줄을 고치거나, 설명이라면 앞에 `//` 표시를 붙이세요
fault-one-line = 한 줄로 쓴 보드는 크기 N 다음에 N×N개의 칸이 와야 하는데, 수 { $found }개로는 맞지 않습니다
fix-one-line = 한 줄에 한 행씩 쓰세요. 행이 하나뿐인 보드라면 상어를 `S` 문자로 쓰세요
fault-fish-too-big = 크기가 { $size }인 물고기는 없습니다
fix-fish-too-big = 물고기의 크기는 1부터 6까지입니다. 상어는 `9`, 바위는 `#`입니다
fault-unknown-cell = 칸에 쓸 수 없는 값입니다: `{ $cell }`
fix-unknown-cell = 물은 `.` 또는 `0`, 물고기는 `1`부터 `6`까지, 상어는 `S` 또는 `9`, 바위는 `#`입니다
fault-long-cell = 한 칸의 값이 아닙니다: `{ $cell }`
fix-long-cell = 물고기의 크기는 1부터 6까지입니다. 여러 칸이라면 사이에 공백을 넣으세요
fault-blank-cell = 비어 있는 칸이 있어 물인지 빠뜨린 것인지 알 수 없습니다
fix-blank-cell = 물은 `0` 문자로 쓰세요
fault-side-too-long = 보드의 한 변이 { $most }칸 제한을 넘습니다
fix-side-too-long = 더 작은 보드를 쓰세요
fault-too-large-for-window =
    { $browser ->
        [yes] 보드가 { $size }인데, 브라우저에서는 한 변이 { $most }칸 이하여야 열립니다
       *[no] 보드가 { $size }인데, 창에서는 한 변이 { $most }칸 이하여야 열립니다
    }
fix-too-large-for-window =
    { $browser ->
        [yes] 데스크톱 게임에서는 한 변 { $most }칸까지 열 수 있습니다
       *[no] 더 큰 보드의 답은 `baby-shark solve` 명령으로 구하세요
    }

## Codes and links

fault-broken-code = 코드가 잘렸거나 오타가 있습니다
fault-broken-link = 링크가 잘렸거나 오타가 있습니다
fix-broken-code = 코드나 링크 전체를 다시 복사하세요
fault-newer-code = 버전 { $found }의 코드라서 이 릴리스에서는 읽을 수 없습니다
fault-unknown-level = 내장 레벨도 코드도 아닙니다: `{ $name }`
fault-not-a-second = `at={ $found }` 값은 초 단위의 수가 아닙니다
fix-not-a-second = `at=10`처럼 쓰세요
fix-bad-mistakes = `mistake=direction-order:RDLU,manhattan-cost`처럼 쓰세요

## RON

fault-too-deep = 괄호 중첩이 { $most }단계 제한을 넘습니다
fix-too-deep = `rows` 필드는 행의 목록 하나입니다. 닫지 않은 괄호가 있는지 찾아보세요
fault-curly-quote = 둥근 따옴표로는 문자열을 열거나 닫을 수 없습니다
fix-curly-quote = 곧은 따옴표(")만 쓰세요. 워드 프로세서나 블로그는 따옴표를 둥글게 바꿉니다
fault-hash-comment = 주석은 `#` 대신 `//` 기호로 시작합니다
fix-hash-comment = `// 주석`처럼 쓰세요
fault-single-quotes = 텍스트에는 작은따옴표가 아니라 큰따옴표를 씁니다
fix-single-quotes = "S . 1"처럼 쓰세요
fault-missing-comma =
    { $ends_line ->
        [yes] { $line }번째 줄 끝에 쉼표가 빠졌습니다
       *[no] { $line }번째 줄에 쉼표가 빠졌습니다
    }
fix-missing-comma = 각 필드와 각 행 뒤에 `,` 기호를 넣으세요
fault-unclosed = { $line }번째 줄의 `{ $bracket }` 괄호가 닫히지 않았습니다
fix-unclosed = 짝이 되는 `{ $bracket }` 괄호를 넣으세요
fault-newer-version = 이 레벨의 형식 버전은 { $found }인데, 이 릴리스는 버전 { $known }까지만 읽습니다
fix-newer-version = 더 새로운 버전의 아기 상어로 여세요
fault-unknown-field = 알 수 없는 필드입니다: `{ $field }`
fix-unknown-field = 쓸 수 있는 필드: { $fields }
fault-not-version = `version` 값은 1부터 { $known }까지여야 합니다
fault-not-text = `{ $field }` 값은 따옴표로 감싼 텍스트여야 합니다
fault-not-number = `{ $field }` 값은 0 이상의 정수여야 합니다
fix-bad-value = `{ $field }: { $example },`처럼 쓰세요
fault-shark-size = `shark_size` 값은 1부터 { $most }까지여야 합니다
fix-shark-size = 생략하면 기본 크기인 2가 됩니다
fault-not-cell = `{ $field }` 필드에는 행과 열을 적어야 합니다
fault-prize-on-no-fish =
    목표로 정한 { $cell } 칸{ $is_on_board ->
        [no] 이 보드 밖에 있습니다
       *[yes] 에 물고기가 없습니다
    }
fix-prize-on-no-fish = 물고기가 있는 칸의 행과 열을 0부터 세어 차례대로 적으세요
fault-prize-never-eaten = { $cell } 칸의 목표 물고기는 어떻게 해도 먹을 수 없습니다
fix-prize-never-eaten = 상어가 그보다 커질 만큼 먹이를 늘리거나, 가는 길을 열어 주세요
fault-too-many-characters = `{ $field }` 필드가 한도인 { $most }자를 넘습니다
fix-too-many-characters = 짧게 줄이세요. 파일에서는 긴 글을 주석에 적을 수 있습니다
fault-not-a-row = 올바른 행이 아닙니다
fix-not-a-row = 행은 "4 3 2 1" 또는 [4, 3, 2, 1]처럼 쓰세요
# The reason is the RON parser's own.
fault-syntax =
    { $kind ->
        [missing-rows] `rows` 필드가 없습니다
        [repeated-field] 같은 필드가 두 번 나옵니다
        [wrong-name] 여는 괄호 앞의 이름이 올바르지 않습니다
        [open-string] 문자열을 닫는 큰따옴표가 없습니다
        [trailing] 닫는 괄호 뒤에 내용이 더 있습니다
        [colon] 필드 이름 뒤에 콜론이 필요합니다
        [comma] 여기에 쉼표가 필요합니다
        [list] 여기에는 대괄호로 감싼 목록이 와야 합니다
        [escape] 역슬래시 뒤의 글자가 올바르지 않습니다
       *[other] RON 문법이 올바르지 않습니다 ({ $reason })
    }
fix-syntax = 레벨은 `Level(name: "Reef", rows: ["S 1", ". 2"])`처럼 씁니다. 쉼표, 따옴표, 괄호를 확인하세요

## Packs

fault-nameless-pack = 팩에 이름이 없습니다
fault-not-an-entry = `levels` 값은 따옴표로 감싼 파일 이름의 목록이어야 합니다
fix-pack = 팩은 `Pack(name: "Reefs", levels: ["a.ron", "b.ron"])`처럼 씁니다. 이름만 필수입니다
fault-entry-outside = `{ $entry }` 파일이 팩 폴더 밖에 있습니다
fix-entry-outside = 파일을 폴더 안으로 옮기고 `a.ron` 또는 `hard/b.ron`처럼 적으세요
fault-entry-missing = 팩 폴더에 `{ $entry }` 레벨이 없습니다
fault-entry-twice = `{ $entry }` 항목이 두 번 적혀 있습니다
fix-entry = 이 항목을 고치거나 빼세요
fault-too-many-entries = `levels` 목록이 한도인 { $most }개를 넘습니다
fix-too-many-entries = 팩을 나누거나 앞에 올 레벨만 적으세요
fault-is-a-pack = 레벨이 아니라 팩을 설명하는 파일입니다
fix-is-a-pack = 팩에 든 레벨 하나를 지정하세요. 팩 파일의 이름으로는 `pack.ron`만 쓸 수 있습니다
fix-is-a-pack-code = 게임에서 열어 파일로 보관하거나 `baby-shark check` 명령에 넘기세요
fault-pack-too-large = 팩 코드에는 레벨을 { $levels }개까지, 칸은 모두 합해 { $side }×{ $side } 보드 하나만큼까지 담을 수 있습니다
fix-pack-too-large = 더 작은 팩으로 나누거나 폴더째 공유하세요
