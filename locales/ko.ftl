### Korean. Translated by a language model, and not yet checked by a native speaker.
###
### Glossary. The terms follow Jstris (jstris-multilang) and Lichess; * marks one that is our own choice.
###   piece: 미노*; board: 보드; stack: 스택*; well: 필드*
###   hold: 홀드
###   next: 넥스트*
###   garbage: 방해 줄*; cancelling: 상쇄*
###   T-spin: T스핀*; mini: 미니*
###   combo: 콤보; back-to-back: 백투백*
###   perfect clear: 퍼펙트 클리어*
###   quad: 쿼드*
###   hard drop, soft drop: 하드 드롭, 소프트 드롭 (Jstris spells it 드랍)
###   turn: 회전; 180 turn: 180도 회전
###   ghost: 고스트*
###   finesse: 피네스; handling: 조작감*
###   opener: 오프너*; bag: 가방*
###   top out: 탑아웃*
###   dig: 파기*; sprint: 스프린트
###   round: 라운드; series: 시리즈*; match: 경기*; tournament: 대회*; edition: 회차*
###   rating: 레이팅; rated, unrated: 랭크전*, 일반전*
###   review: 분석; inaccuracy, mistake, blunder: 사소한 실수, 실수, 치명적 실수
###   puzzle: 퍼즐; lesson: 레슨*; drill: 훈련*; practice: 연습
###   a room's host: 방장*; a server's host or operator: 운영자*; moderator: 관리자*; organiser: 주최자
###   mute: 채팅 금지*; kick: 강퇴*; ban: 이용 정지*; block: 차단
###
### No particle may depend on an argument's last sound: follow it with 님, a noun or a counter, or put it after a colon.

## The language, in itself and in English

language-name = 한국어
language-name-in-english = Korean

## Numbers, lists and dates

thousands-separator = ,
decimal-separator = .
list-separator = ,{" "}
month-names = 1월 2월 3월 4월 5월 6월 7월 8월 9월 10월 11월 12월
weekday-names = 월 화 수 목 금 토 일
day-of-month = { $month } { $day }일
date-with-year = { $year }년 { $date }
date-and-time = { $date } ({ $weekday }) { $time }

## Used in several places

time-label = 시간
go-in = 입장
did-not-work = 처리하지 못했습니다
watch = 관전
waiting = 대기 중
live = 진행 중
seed = 시드
password = 비밀번호
room = 방
first-to = { $first_to }선승
tournaments = 대회
rating-is = 레이팅 { $rating }
player-with-number = 플레이어 #{ $player }
match-id = 경기 { $id }
players = 플레이어
hour-count = { GROUPED($count) }시간
practice = 연습
projector = 프로젝터
entrant-count = 참가자 { GROUPED($count) }명
replay = 리플레이
rating = 레이팅
rated-lower = 랭크전
unrated = 일반전
rounds = 라운드
series = 시리즈
nobody = 없음
nobody-is-on-board-yet = 아직 순위에 오른 사람이 없습니다.
rated-game-count = 랭크전 { GROUPED($count) }판
won = 승
lost = 패
undecided = 승패 없음
personal-bests = 개인 최고 기록
rules = 규칙
best = 최고
score-label = 점수
rank = 순위
player = 플레이어
previous = 이전
next-label = 다음
previous-page = 이전
next-page = 다음
name = 이름
name-of-thing = 이름
enter-the-tournament = 대회 참가
entrants = 참가자
place = 순위
matches = 경기
standings = 순위표
open-to-entrants = 모집 중
servers-password = 서버 비밀번호
one-vs-other = { $one } vs { $other }
tournament-was-cancelled = 대회가 취소되었습니다.
minute-count = { GROUPED($count) }분
level-number = 레벨 { $number }
versus = 대전

## decode

is-not-valid-json-error = 올바른 JSON이 아닙니다: { $error }.
message-is-json-object = 메시지는 "type" 문자열이 있는 JSON 객체여야 합니다.
there-is-no-message = "{ $text }" 유형의 메시지는 없습니다.
there-is-no-key-text = { $text } 키는 없습니다. 사용할 수 있는 키: { $keys }.
field-is-given-twice = 같은 필드가 두 번 있습니다
in-text = {" "}("{ $text }" 부분)
name-message-is-wrong-field = { $name } 메시지가 잘못되었습니다{ $field }: { $text }.
server-speaks-protocol-not = 이 서버의 프로토콜은 { $asked } 버전이 아닌 { $protocol } 버전입니다. 더 오래된 쪽을 업데이트하세요.

## refusal

sentence = { $clause }.

## room

mode-has-one-seat = { $name } 모드에서는 seats 값이 1이어야 합니다.
room-name-too-long = 방 이름은 최대 { $most }자입니다.
rooms-name-needs-at-least = 방 이름에는 보이는 글자가 하나 이상 있어야 합니다.

## spelling

league-is-change-to-modern = league는 modern 규칙의 변형이므로 { $name } 규칙에는 쓸 수 없습니다.
length-is-for-sprint = length는 sprint와 dig 전용이므로 { $name } 모드에는 쓸 수 없습니다.
length-must-be-one = { $name } 모드의 length는 { $lengths } 중 하나여야 합니다(입력값: { $length }).

## text

name-cannot-contain-control = 이름에는 제어 문자나 글 방향을 바꾸는 문자를 쓸 수 없습니다.
name-needs-at-least-one = 이름에는 보이는 글자가 하나 이상 있어야 합니다.
name-too-long = 이름은 최대 { $most }자입니다.
there-is-no-room-shown = "{ $shown }" 방은 없습니다. 방 코드는 영문 5자 또는 10자입니다.

## tournament

there-is-no-tournament-shown = "{ $shown }" 대회는 없습니다. 대회 코드는 영문 8자입니다.
winner-of-id = { $id } 승자
loser-of-id = { $id } 패자
repeating-needs-start-time = 반복되는 대회에는 시작 시각이 필요합니다.
every-day = 매일
every-week = 매주
called-off-too-few-came = 인원이 부족해 취소되었습니다.
season-number = 시즌 { $season }
season-scoring = 회차마다 상위 6명은 10, 7, 5, 4, 3, 2점을, 나머지 출전자는 1점을 받습니다.
season-is-empty = 이번 시즌에는 아직 치러진 회차가 없습니다.
editions-won = 우승
editions-played = 출전
add-to-calendar = 캘린더에 추가
next-edition = 다음 회차
editions = 회차
earlier-season = 이전 시즌
arena = 아레나
resting = 휴식 중
points = 승점
arena-scoring = 이기면 2점입니다. 2연승 후에는 질 때까지 4점씩 받습니다. 동점이면 패가 적은 쪽이 앞섭니다. 종료 시각에 진행 중인 경기는 집계하지 않습니다.
matches-so-far = { $count }경기 종료
does-not-count = 집계 제외
forfeit = 기권
neither-came = 양쪽 불참
no-show = 불참
walkover = 부전승
awarded = 판정승
single-elimination = 싱글 엘리미네이션
double-elimination = 더블 엘리미네이션
round-robin = 풀리그
tournament-name-too-long = 대회 이름은 최대 { $most }자입니다.
tournament-needs-name = 대회 이름에는 보이는 글자가 하나 이상 있어야 합니다.

## words

sprint-20 = 20줄 스프린트
sprint-40 = 40줄 스프린트
sprint-100 = 100줄 스프린트
dig-10 = 10줄 파기
dig-18 = 18줄 파기
dig-100 = 100줄 파기
marathon = 마라톤
score-attack = 스코어 어택
modern = 모던
league = 리그
guideline = 가이드라인
classic = 클래식
rules-changed = { $rules } (변경됨)
team-count = { $teams }팀
password-lower = 비밀번호
ordinal = { $place }위
nobody-is-seated = 플레이어 없음
first-and-seated-more = { $first } 외 { $seated }명
finals-to = 결승 { $rounds }선승
under-way = 진행 중
finished = 종료
matches-over-of-match-count = { $match_count }경기 중 { $matches_over }경기 종료
cancelled-sentence = 취소되었습니다.
open-with-entrants-so-far = 모집 중: 현재 { $entrants }.
paused-progress = 일시 정지: { $progress }.
under-way-progress = 진행 중: { $progress }.
finished-with-no-winner = 우승자 없이 끝났습니다.
won-by-name = 우승: { $name }.
first-place-is-shared-by-others = 공동 1위: { $others }, { $name }.
first-place-is-shared = 참가자 { $winners }명이 공동 1위입니다.
dropped-out = 중도 포기
disqualified = 실격
ties-go-to-whoever-won = 동률이면 동률자 간 승수, 라운드 득실, 다시 맞대결 결과 순으로 가립니다. 그래도 같으면 공동 순위입니다. 경기를 절반도 치르지 않고 떠난 사람과의 경기는 집계하지 않습니다.
out-of-range = { $name } 값은 { $least }~{ $most } 범위여야 합니다(입력값: { $value })
stack-has-rows = 스택이 { $rows }줄인데 최대 { $most }줄까지만 들어갑니다
row-from-bottom-has-cells = 아래에서 { $row }번째 줄이 10칸이 아니라 { $cells }칸입니다
row-from-bottom-has-found = 아래에서 { $row }번째 줄에 { $found } 문자가 있는데, 칸은 .#GIJLOSTZ 중 하나여야 합니다
row-from-bottom-is-full = 아래에서 { $row }번째 줄이 가득 차 있어 이미 지워졌어야 합니다
letter-is-not-piece-pieces = { $letter } 문자는 미노가 아닙니다. 미노는 IJLOSTZ입니다
piece-is-in-hold = 홀드에 미노가 있지만 이 규칙에는 홀드가 없습니다
stack-is-in-way = 스택이 첫 미노가 나올 자리를 막고 있습니다
each-seat-needs-one-position = 자리마다 배치가 하나씩 필요합니다(자리 { $seats }개, 배치 { $positions }개)

## A review's verdicts

verdict-best = 최선
good = 좋음
inaccuracy = 사소한 실수
mistake = 실수
blunder = 치명적 실수

## Its reasons, each of which follows a piece: "the T misses a quad"

leaves-no-way-to-survive = 살아남을 길을 없앱니다
misses-kill = { $pieces ->
    [1] KO 기회를 놓칩니다
   *[other] { $pieces }수 KO 기회를 놓칩니다
}
misses-perfect-clear = { $pieces ->
    [1] 퍼펙트 클리어를 놓칩니다
   *[other] { $pieces }수 퍼펙트 클리어를 놓칩니다
}
misses-t-spin-single = T스핀 싱글을 놓칩니다
misses-t-spin-double = T스핀 더블을 놓칩니다
misses-t-spin-triple = T스핀 트리플을 놓칩니다
misses-a-quad = 쿼드를 놓칩니다
covers-garbage-hole = 방해 줄의 구멍을 덮습니다
makes-a-hole = 구멍을 만듭니다
buries-a-hole = 구멍을 더 깊이 묻습니다
blocks-the-well = 쿼드가 준비된 열을 막습니다
gives-up-coming-t-spin = 곧 나올 T스핀을 포기합니다
leaves-worse-slot = 다음 T스핀 자리를 나쁘게 만듭니다
gives-up-coming-quad = 곧 나올 쿼드를 포기합니다
ends-back-to-back-chain = 백투백을 끊습니다
loses-back-to-back = 백투백을 살리지 못합니다
ends-the-combo = 콤보를 끊습니다
leaves-stack-too-high = 스택을 너무 높게 남깁니다
is-spent-without-spin = 스핀 없이 소모됩니다
leaves-no-place-for = 곧 나올 { $piece }미노의 자리를 남기지 않습니다
leaves-none-in-hold = 홀드에 둘 { $piece }미노를 남기지 않습니다
digs-less = 방해 줄을 { $rows }줄 덜 지우게 만듭니다
sends-less = 공격을 { $lines }줄 덜 보내게 만듭니다
leads-to-weak-clears = 약한 공격에 줄이나 미노를 낭비합니다
leaves-holes-covered = 구멍을 파내기 어렵게 만듭니다
leaves-stack-uneven = 스택을 울퉁불퉁하게 만듭니다
flaw-and-hold-first = { $flaw }. 더 나은 수순은 홀드로 시작합니다
flaw-and-hold-too = { $flaw }. 더 나은 수순도 홀드를 씁니다
flaw-and-no-hold-first = { $flaw }. 더 나은 수순은 홀드 없이 시작합니다
flaw-and-hold-later = { $flaw }. 그 수순에는 홀드가 필요합니다
beats-bots-choice = 봇의 선택보다 낫습니다
plan-beat-bots = 봇보다 나은 계획의 일부입니다: { $pieces }수로 { $lines }줄 공격
plan-paid-off = 성공한 계획의 일부입니다: { $pieces }수로 { $lines }줄 공격

## Its summary

costliest-habit = 가장 큰 손해: { $habit }, { $count }회. { $cure }
habit-holes = 구멍 만들기
cure-holes = 미노가 딱 맞는 자리를 찾거나 홀드하세요.
habit-burying = 구멍 묻기
cure-burying = 파 내려갈 수 있도록 다음 구멍을 피해서 쌓으세요.
habit-high = 너무 높이 쌓기
cure-high = 방해 줄이 올 때는 줄을 더 일찍 지우세요.
habit-uneven = 울퉁불퉁하게 쌓기
cure-uneven = 다음 미노들을 놓을 수 있게 윗면을 평평하게 유지하세요.
habit-t-spins = T스핀 놓치기
cure-t-spins = T미노가 나오기 전에 자리를 만들고, T미노를 아껴 두세요.
habit-quads = 쿼드 놓치기
cure-quads = 한 열을 비워 두고, I미노를 아껴 두세요.
habit-streaks = 연속 공격 끊기
cure-streaks = 콤보나 백투백은 되도록 이어 가세요.
habit-attacks = 공격 놓치기
cure-attacks = 놓기 전에 넥스트를 보고 더 크게 지울 방법을 찾으세요.

## Progress

progress = 성장 기록
measure-pace = 1대1 초당 미노
measure-attack = 1대1 분당 공격
measure-sprint = 40줄 스프린트
measure-finesse = 미노 100개당 피네스 실수
measure-puzzle-rating = 퍼즐 레이팅
recent-and-lifetime = 최근 4주 { $recent } · 전체 { $lifetime }
each-point-is-a-week = 점 하나는 한 주의 평균입니다.
puzzle-rating-is = 퍼즐 레이팅 { $rating }
about-rating-of = 약 { $rating }
solved-of-tried = { $tried }개 중 { $solved }개 해결
streak-of-days = { $days }일 연속
best-run-is = 타임 어택 최고 { $solved }

## A server's own face, and what it stores

about-this-server = 서버 소개
house-rules = 이용 규칙
contact = 연락처
what-is-stored = 이 서버가 저장하는 정보
stored-account = 계정은 번호, 직접 정한 이름, 그리고 기기에만 보관되는 비밀 키의 지문값으로 이루어집니다. 이메일 주소나 비밀번호는 없습니다.
stored-games = 결과, 레이팅, 기록, 대회, 퍼즐, 레슨은 계정이 있는 동안 보관됩니다. 리플레이는 새 리플레이에 공간이 필요해질 때까지 보관됩니다. 프로필과 비공개가 아닌 게임은 다른 사람도 볼 수 있습니다.
stored-people = 팔로우 및 차단 목록은 보관되며 다른 사람은 볼 수 없습니다. 도전은 약 1시간 동안 보관됩니다. 채팅은 저장하지 않지만, 신고에는 그 방의 최근 채팅이 포함되며 리플레이가 포함될 수도 있습니다. 관리자는 신고를 종결할 때까지, 최대 30일 동안 읽을 수 있습니다.
stored-unused-account = { $days ->
    [0] 계정은 삭제할 때까지 유지됩니다.
   *[other] 활동한 적이 없는 계정은 마지막 방문 { $days }일 후에 삭제됩니다.
}
stored-addresses = 네트워크 주소는 서버 로그에 남으며, 로그는 운영자의 재량에 따라 보관됩니다. 방이나 대회를 열면 그것이 닫힐 때까지 주소가 함께 저장되고, 운영자가 그 주소의 이용을 정지하면 정지 내역과 함께 저장됩니다. 리플레이에는 다른 주소와 구별할 수 없을 만큼 짧은 지문값이 남습니다.
stored-moderation = 관리자의 최근 조치 10,000건이 관련자의 이름과 함께 보관됩니다.
stored-is-yours = 설정 → 계정에서 저장된 내 정보를 모두 다운로드하거나 계정을 삭제할 수 있습니다. 삭제해도 게임은 다른 사람의 기록에 이름 없이 남습니다.
stored-backups = { $backups ->
    [0] 서버는 자동으로 백업하지 않지만, 운영자가 백업할 수는 있습니다.
    [1] 삭제한 내용은 가장 최근의 일일 백업과 운영자가 만든 사본에 남습니다.
   *[other] 삭제한 내용은 최근 일일 백업 { $backups }개와 운영자가 만든 사본에 남습니다.
}

## address

not-a-server-address = 서버 주소가 아닙니다("{ $typed }"): { $fault }. 호스트, 호스트:포트 또는 http://로 시작하는 링크를 입력하세요
only-ws-wss-http = ws, wss, http, https만 지원합니다
it-has-no-valid-host = 올바른 호스트 이름이 없습니다
port-is-from-1 = 포트는 1~65535 범위여야 합니다

## link

it-did-not-answer = 제시간에 응답하지 않았습니다

## messages

server-sent-something-version-cannot = 서버가 이 버전에서 읽을 수 없는 내용을 보냈습니다({ $error }). Downstack을 업데이트하세요.

## socket

it-closed-connection = 서버가 연결을 끊었습니다
web-server-there-said-status = 그곳의 웹 서버가 { $status } 응답을 보냈습니다

## Used in several places

no = 아니요
go-ahead = 진행
soft-drop = 소프트 드롭
flip = 180도
hold = 홀드
leave = 나가기
pause = 일시 정지
save-the-replay = 리플레이 저장
full-screen = 전체 화면
apm = APM
pps = PPS
vs = VS
away = 부재
bot = 봇
wins-of-goal = { $wins }/{ $first_to }승
finesse-faults = 피네스 실수
try-again = 다시 시도
server-needs-updating = 서버 업데이트 필요
open-new-room = 새 방 열기
you = 나
hold-lower = 홀드
link-is-copied = 링크를 복사했습니다.
board = 보드
play = 플레이
play-replay = 재생
next-step = 다음
open = 열기
finish-round-before-opening-file = 라운드를 마친 뒤에 파일을 여세요.
cancel = 취소
bots = 봇
join = 입장
seats = 자리
spectators-watching = { $spectators }명 관전 중
change = 변경
connecting = 연결 중…
home = 홈
move-game-here = 게임을 여기로 옮기기
done = 완료
mute-for-me = 채팅 숨기기
mute-for-everyone = 채팅 금지
change-my-name = 내 이름 변경
moderate = 관리
remove = 제외
stay = 남기
leave-and-lose = 기권하고 나가기
leave-round-now = 지금 나갈까요? 고르는 동안에도 라운드는 계속됩니다.
end-game-now = 지금 끝낼까요? 고르는 동안에도 계속됩니다.
keys = 키
result = 결과
rated = 랭크전
soft-drop-lower = 소프트 드롭
drop = 드롭
flip-lower = 180도
go-on = 계속
settings = 설정
undo = 무르기
options = 옵션
back-to-review = 분석으로
ping-ms = { $ping } ms
solo = 솔로
records = 기록
replays = 리플레이
rename = 이름 변경
found-on-computer = 이 컴퓨터에서 찾은 파일
import = 가져오기
wins = 승수
back-to-tournament = 대회로 돌아가기
drop-out = 중도 포기
show-the-boards = 보드 보기
not-ready-label = 준비 취소
ready-label = 준비
playing = 게임 중
ready = ✓ 준비
not-ready = 준비 안 됨
state = 상태
kick = 강퇴
kick-name = { $name } 님을 강퇴할까요?
yes-kick = 예, 강퇴
muted = 채팅 금지
your-name = 내 이름
save = 저장
gravity = 중력
lines-unit = 줄
warm-up-while-you-wait = 기다리면서 몸풀기
review = 분석
not-finished = 미완료
line-count = { GROUPED($count) }줄
point-count = { GROUPED($count) }점
stopped = 중단
and = ,{" "}
back-label = 뒤로
copy-link = 링크 복사
pieces = 미노
play-again = 다시 하기
next-opponent = 다음 상대
add-a-bot = 봇 추가
start-now = 바로 시작
just-watch = 관전만 하기
watching = 관전 중
moderator = 관리자
host-lower = 방장
s = 초
unchanged = 변경 없음
apply = 적용
use = 사용
server = 서버
sign-in = 로그인
tournament = 대회

## app

signed-in-as = { $name } 님으로 로그인했습니다.
server-does-not-know-devices = 서버에 이 기기의 키가 없어 새 플레이어로 시작합니다. 로그인 링크가 있다면 여세요.
server-is-stopping = 서버 종료 중
opponent-found = 상대를 찾았습니다
your-round-is-starting = 라운드가 시작됩니다
name-has-joined = { $name } 님 입장
new-personal-best-record = 개인 최고 기록 경신: { $record }.
other-player-count = 다른 플레이어 { GROUPED($count) }명
you-are-hosting-guests-quitting = 내 서버에 접속 중: { $guests }. 종료하면 이들의 게임도 끝납니다.
close-server-too = 서버도 닫을까요?
quit-anyway = 그래도 종료
keep-hosting = 서버 유지
blocks-now-have-your-skin = 블록에 내 스킨을 적용했습니다.
has-to-wait-until-game = 게임이 재개된 뒤에 할 수 있습니다.
you-lose-any-match = 차례가 된 경기는 패배 처리되고, 이후 상대는 부전승을 거둡니다.
drop-out-of-tournament = 대회를 중도 포기할까요?
yes-drop-out = 예, 포기
title-match-id-pairing = { $title }, 경기 { $id }: { $pairing }
and-more-undone = 외 { $count }경기.
their-results-are-removed = 해당 결과는 삭제되고, 진행 중인 경기는 중단됩니다. 레이팅은 그대로입니다.
undoes-another-match = 다른 경기 하나가 무효가 됩니다
undoes-other-matches = 다른 { $count }경기가 무효가 됩니다
undo-and-go-ahead = 무효로 하고 진행
cannot-start = 시작 불가
your-match-is-due = 경기할 차례입니다
the-board = 보드
room-code = { $code } 방
the-replay = 리플레이
the-tournament = 대회
you-are-still-in-game = 아직 게임 중입니다. { $what } 화면을 열려면 게임에서 나가세요.

## controls

move-left = 왼쪽 이동
move-right = 오른쪽 이동
hard-drop = 하드 드롭
drop-without-locking = 고정 없이 드롭
turn-right = 오른쪽 회전
turn-left = 왼쪽 회전
ready-rematch = 준비, 재대결
restart-solo = 재시작 (솔로)
show-the-keys = 키 보기
undo-practice = 무르기 (연습)
redo-practice = 재실행 (연습)
hint-practice = 힌트 (연습)
garbage-practice = 방해 줄 (연습)
room-and-chat = 방과 채팅
attack-each-in-turn = 차례로 공격
attack-at-random = 무작위 공격
attack-back = 반격
attack-highest-stack = 가장 높은 스택 공격
pick-next-board = 다음 보드 선택
pad-button = 패드 { $button }
number-pad-key = Num { $key }
esc = Esc
left-shift = 왼쪽 Shift
right-shift = 오른쪽 Shift
left-ctrl = 왼쪽 Ctrl
right-ctrl = 오른쪽 Ctrl
left-alt = 왼쪽 Alt
right-alt = 오른쪽 Alt
left-meta = 왼쪽 Meta
right-meta = 오른쪽 Meta
page-up = Page Up
page-down = Page Down
caps-lock = Caps Lock
scroll-lock = Scroll Lock
num-lock = Num Lock
print-screen = Print Screen
other-keys = 기타 키
bottom-button = 아래 버튼
right-button = 오른쪽 버튼
left-button = 왼쪽 버튼
top-button = 위 버튼
left-bumper = 왼쪽 범퍼
right-bumper = 오른쪽 범퍼
left-trigger = 왼쪽 트리거
right-trigger = 오른쪽 트리거
left-stick = 왼쪽 스틱
right-stick = 오른쪽 스틱

## delay

frames = 프레임
ms = ms
das = DAS
arr = ARR
dcd = DCD
name-must-be-number = { $name } 값은 숫자여야 합니다.
range-with-unit = { $least }~{ $most }{ $name }
name-must-be-from-frames = { $name } 값은 { $frames } 또는 { $ms } 범위여야 합니다(입력값: { $number }{ $other_name }).

## draw

crate = 상자
flat = 단색
gem = 보석
neon = 네온
pebble = 조약돌
my-skin = 내 스킨
attack-min = 공격 / 분
pieces-s = 미노 / 초
level = 레벨
time-left = 남은 시간
time = 시간
vs-score = VS 점수
lines = 줄
to-dig = 남은 줄
score = 점수
combo = 콤보
back-to-back = 백투백
spins-combo = 스핀 · 콤보
spin-cmb = 스핀 · 콤보
app = APP
kpp = KPP
faults = 실수
received = 받은 줄
in = 받음
cancelled = 상쇄한 줄
canc = 상쇄
ms-behind = { $ms } ms 지연
percent-attack = 공격 { $percent }%
knockouts-ko = { $knockouts } KO
winner-name = 승자 { $name }
left-to-dig = { $rows }줄 남음
surge-lines = 서지 { $lines }
charge-of = 충전 { $charge }
out = 탈락
k-o = K.O.
harbour = 항구
colour-blind = 색각 보정
bright = 밝음
retro = 레트로
my-own = 내 색상
text-is-not-colour-such = #45d4e0 같은 색상 값이 아닙니다: { $text }
hold-caps = 홀드
next = 넥스트
combo-of = { $combo } 콤보
all-clear = 올 클리어
played = 놓은 수
bots-choice = 봇의 선택
what-came-next = 이후 진행
best-way-on = 최선의 수순
the-perfect-clear = 퍼펙트 클리어
the-kill = KO 수순
queue = 순서

## figure

score-and-lines = 점수와 줄 수
pieces-second-pps = 초당 미노 (PPS)
attack-minute-apm = 분당 공격 (APM)
versus-score-vs = 대전 점수 (VS)
combos-and-back-to-back = 콤보와 백투백
graph-of-attack = 공격 그래프
attack-piece-app = 미노당 공격 (APP)
keys-piece-kpp = 미노당 키 입력 (KPP)
garbage-received-and-cancelled = 받은 방해 줄과 상쇄한 줄
a-sprints-splits = 스프린트 구간 기록
ratings = 레이팅
ping = 핑

## import

keys-their-style-is-not = 키: 스타일이 guideline, wasd, custom 중 하나가 아닙니다.
keys-for-menus-targeting = 메뉴, 타깃 지정, 소셜 패널용 키.
code-for-action-choose = “{ $action }”의 { $code } 키. 설정의 키 탭에서 지정하세요.
no-key = 키 없음
label-now-because-lost = { $label }: { $now } ({ $lost } 키가 다른 동작에 쓰임)
name-was-not-imported-cause = { $name } 파일을 가져오지 못했습니다: { $cause }. 바뀐 것은 없습니다.
it-is-far-too-large = TETR.IO 설정 파일이라기에는 너무 큽니다
tetr-io-settings-file-is-utf-8 = TETR.IO 설정 파일은 UTF-8 텍스트인데 이 파일은 아닙니다
tetr-io-settings-file = TETR.IO 설정 파일은 JSON인데 이 파일은 아닙니다({ $error })
it-has-no-tetr-io = TETR.IO 조작감이나 키 설정이 들어 있지 않습니다
sound-video-and-game-options = 소리, 영상, 게임 옵션. 여기서는 설정의 화면 탭과 소리 탭에 있습니다.
imported-delay = { $name }: { $frames }프레임 ({ $ms } ms)
soft-drop-factor = 소프트 드롭: { $factor }×
soft-drop-instant = 소프트 드롭: 즉시
cancel-das-must-be-true = DAS 취소 값은 true 또는 false여야 합니다.
cancel-das-on = DAS 취소: 켬
cancel-das-off = DAS 취소: 끔
drop-guard-must-be-true = 하드 드롭 실수 방지 값은 true 또는 false여야 합니다.
drop-guard-on = 하드 드롭 실수 방지: 켬
drop-guard-off = 하드 드롭 실수 방지: 끔
preferring-soft-drop-over-movement = 이동보다 소프트 드롭 우선. 여기서는 즉시 소프트 드롭이 항상 한 칸 이동할 때마다 적용됩니다.
buffered-turns-here-held-turn = 회전 선입력. 여기서는 누르고 있던 회전이 라운드의 첫 미노에만 적용됩니다.
buffered-hold-here-it-acts = 홀드 선입력. 여기서는 라운드의 첫 미노에만 적용됩니다.
soft-drop-must-be-from = 소프트 드롭 값은 { $slowest }~{ $instant } 범위여야 합니다.

## online

this-computer = 이 컴퓨터
back-to-room-code = { $code } 방으로 돌아가기
no-server-answers-at-place = { $place }에서 응답하는 서버가 없습니다: { $cause }. 주소가 맞는지, 서버가 켜져 있는지 확인하세요.
cannot-connect = 연결 실패
room-is-full = 방이 가득 찼습니다
watch-instead = 대신 관전하기
password-needed = 비밀번호 필요
you-were-removed = 강퇴되었습니다
try-to-go-back = 재입장 시도
another-version = 버전이 다릅니다
message-in-browser-reloading-page = { $message } 브라우저에서는 페이지를 새로 고치면 됩니다.
you-were-idle = 장시간 미활동
server-is-closing = 서버가 종료됩니다
room-code-has-closed = { $code } 방이 닫혔거나 코드가 잘못되었습니다. 모두 나가면 방은 닫힙니다.
no-such-room = 없는 방입니다
game-has-moved = 게임이 옮겨졌습니다
you-are-now-playing = 지금 다른 탭, 창 또는 기기에서 플레이 중입니다.
move-it-back-here = 다시 여기로 옮기기
host-removed-you-from-room = 오프라인인 동안 방장에 의해 { $code } 방에서 강퇴되었습니다.
room-has-closed = 방이 닫혔습니다
room-code-closed-while-you = 오프라인인 동안 { $code } 방이 닫혔습니다. 모두 나갔거나 서버가 방을 유지하지 않았습니다.
you-were-away-too-long = 너무 오래 자리를 비웠습니다
you-were-offline-for-longer = 자리가 유지되는 시간보다 오래 오프라인이었습니다. { $code } 방은 아직 열려 있습니다.
you-lost-your-place = 자리를 잃었습니다
you-were-offline = 오프라인이어서 { $code } 방에서 퇴장되었습니다. 방은 아직 열려 있을 수 있습니다.
series-is-under-way-you = 시리즈가 진행 중입니다. 다음 시리즈부터 참여합니다.
series-is-under-way-spectators = 시리즈가 진행 중입니다. 관전자에게는 { $delay }초 늦게 보입니다.
series-is-under-way = 시리즈가 진행 중입니다.
waiting-for-another-player = 다른 플레이어를 기다립니다.
waiting-for-second-side = 상대편이 들어오거나 방장이 시작하기를 기다립니다.
waiting-for-name-to-reconnect = { $name } 님의 재접속을 기다립니다.
waiting-for-name = { $name } 님의 준비를 기다립니다.
waiting-for-name-and-other = { $name } 님과 { $other_name } 님의 준비를 기다립니다.
waiting-for-you = 준비를 누르면 시작합니다.
waiting-for-you-and-name = 나와 { $name } 님이 준비하면 시작합니다.
waiting-for-unready-players = { $unready }명의 준비를 기다립니다.
player-number = 플레이어 { $number }

## platform

browser-cannot-run-server-downloadable = 브라우저에서는 서버를 열 수 없습니다. 다운로드 버전에서는 가능합니다.
saved-as-path = 저장했습니다: { $path }
games-own-server-did-not = 내장 서버를 시작하지 못했습니다: { $error }.
cannot-save-path-error = { $path } 파일을 저장할 수 없습니다: { $error }
there-is-no-file-path = { $path } 파일이 없습니다.
path-is-folder-name-file = { $path } 경로는 폴더입니다. 그 안의 파일을 지정하세요.
cannot-read-path-error = { $path } 파일을 읽을 수 없습니다: { $error }.
name-in-browsers-storage = 브라우저 저장소의 { $name }
browser-does-not-allow-it = 브라우저가 허용하지 않습니다
replay-is-in-your-downloads = 리플레이를 다운로드했습니다.
file-is-in-your-downloads = 파일을 다운로드했습니다.
browser-could-not-read-name = 브라우저가 { $name } 파일을 읽지 못했습니다.
browser-could-not-connect = 브라우저가 연결하지 못했습니다

## practice

row-from-bottom = 아래에서 { $row }번째 줄이 가득 찼습니다. 한 칸을 비우세요.
board-cannot-be-played-fault = 플레이할 수 없는 보드입니다: { $fault }.
hold-takes-one-piece = 홀드에는 미노 하나만 들어갑니다.
queue-lower = 순서
letter-in-place-is-not = { $place }의 { $letter } 문자는 미노가 아닙니다. 미노는 I, J, L, O, S, T, Z입니다.
fumen-is-longer-than-longest = fumen이 { $most }자를 넘습니다.
there-is-no-fumen = 텍스트에 fumen이 없습니다. fumen은 v115@ 문자열로 시작합니다.
fumen-is-damaged-or-cut = fumen이 손상되었거나 잘렸습니다. 전체를 다시 복사하세요.
fumen-is-of-version = { $version } 버전의 fumen입니다. 110과 115만 읽을 수 있습니다. fumen 편집기에서 연 다음 v115로 복사하세요.
fumen-holds-rows = fumen에는 { $rows }줄까지 담을 수 있는데, 이 스택은 더 높습니다.
fumen-is-damaged-page-count = fumen이 손상되었습니다. { $count }페이지의 미노가 보드 밖에 있습니다.

## replay_file

that-replay = 해당 리플레이
name-cannot-be-played-cause = { $name } 파일을 재생할 수 없습니다: { $cause }.
is-not-downstack-replay = Downstack 리플레이가 아닙니다
replay-has-format-version = 리플레이 형식이 이 게임보다 새로운 { $version } 버전입니다. Downstack을 업데이트하세요
file-is-larger-than-any = 리플레이라기에는 파일이 너무 큽니다
replay-is-truncated-copy = 리플레이가 잘렸습니다. 다시 복사하거나 다운로드하세요
replay-was-altered-or-damaged = 체크섬이 맞지 않아 변조되거나 손상된 리플레이입니다
playing-replay-gives-another-result = 재생한 결과가 기록된 결과와 다릅니다
it-is-damaged-error = 손상되었습니다({ $error })

## saved_file

place-is-from-newer-downstack = { $place } 파일은 더 새로운 Downstack에서 만든 것입니다. 파일은 그대로 두고 기본값을 사용합니다.
it-is-left-alone = 파일은 그대로 두었습니다
copy-is-kept-as-copy = 사본을 { $copy } 파일로 보관했습니다
place-line-cause-fate = { $place }, { $line }행: { $cause }. { $fate }. 기본값을 사용합니다.
cannot-read-place-cause-defaults = { $place } 파일을 읽을 수 없습니다: { $cause }. 기본값을 사용합니다.
cannot-save-place-of-cause = { $place } 파일을 저장할 수 없습니다: { $cause }.
it-now-holds-something-version = 지금은 이 버전에서 읽을 수 없는 내용이 들어 있습니다
it-holds-value-toml-cannot = TOML에 담을 수 없는 값이 있습니다
it-is-not-utf-8 = UTF-8 텍스트가 아닙니다

## screens/board_editor

queue-starting-with-piece = 순서 (조작 중인 미노부터)
queue-label = 순서
such-as-tiolj = 예: TIOLJ
random-pieces-follow-these = 이후에는 무작위 미노가 나옵니다.
empty = 없음
fumen = Fumen
paste-fumen-or-its-link = fumen 또는 링크 붙여넣기
load = 열기
copy-as-fumen = fumen으로 복사
fumen-is-copied = fumen을 복사했습니다.
copy-a-link = 링크 복사
link-needs-server-with-web = 링크에는 웹 클라이언트가 있는 서버가 필요합니다.
any-later-pages-are-left = 뒤의 페이지는 제외됩니다.
paint = 그리기
pieces-and-fumen = 미노와 fumen
there-is-no-connection-yet = 아직 연결되지 않았습니다. 잠시 후 다시 시도하세요.
erase = 지우개
clear-the-board = 보드 비우기

## screens/bots

beaten = 격파
pace-pieces-minute = 분당 미노 { $pace }개

## screens/browse

room-code-label = 방 코드
room-code-or-link = 방 코드 또는 링크
type-rooms-code-first = 먼저 방 코드를 입력하세요.
no-public-rooms-are-open = 아직 열린 공개 방이 없습니다.
public-rooms = 공개 방
full = 만원
join-a-room = 방 입장
watch-a-game = 게임 관전
server-place = 서버: { $place }

## screens/entering

what-is-your-name = 이름을 알려 주세요
you-are-invited-to-play = { $code } 방에 초대되었습니다.
others-will-see-it-there = 다른 사람에게 보이는 이름입니다. 가입은 필요 없고, 나중에 바꿀 수 있습니다.
your-other-tab-has-stopped = 다른 탭의 플레이가 끝났습니다
go-on-here = 여기서 계속
you-are-already-playing = 이미 플레이 중입니다
moving-here-leaves-room-unless = 여기로 옮기면 그 방에서 나갑니다. 시리즈가 진행 중일 때는 예외입니다.
play-as-second-player = 두 번째 플레이어로 참여
watch-that-room = 그 방 관전
second-player-has-account = 두 번째 플레이어는 계정과 레이팅이 따로 있습니다.

## screens/entrant_options

seed-wins-won-losses = { $seed }번 시드 · { $wins }승 { $losses }패
co-organiser = 공동 주최자
reinstate = 자격 복구
disqualify = 실격 처리
disqualify-name = { $name } 님을 실격 처리할까요?
they-lose-every-match-they = 남은 경기를 모두 패하고 최하위가 됩니다. 자격 복구로 되돌릴 수 있습니다.

## screens/error_page

find-another-game = 다른 게임 찾기

## screens/game

end-this-game = 게임 끝내기
leave-hold-key = 나가기 ({ $key } 길게)
end = 종료
restart = 재시작
vs-lower = vs
left-of-boards-left = { $left }/{ $boards }명 생존
paused = 일시정지
go = 시작
move = 이동
turn = 회전
paused-label = 일시 정지
controls = 조작
redo = 재실행
hint = 힌트
garbage = 방해 줄
connection-is-stalling = 연결이 불안정합니다…
your-tournament-match-is-due = 대회 경기가 { $left } 안에 시작됩니다.
tournament-is-paused-next-round = 대회가 일시 정지되었습니다. 재개되면 다음 라운드가 시작됩니다.
you-are-typing-enter = 입력 중입니다. Enter나 Esc를 누르면 조작으로 돌아갑니다.
gravity-off = 중력 끔
you-play-from-next-series = 다음 시리즈부터 참여
each-in-turn = 차례로
at-random = 무작위
back = 반격
highest-stack = 가장 높은 스택
your-pick = 직접 선택
key-other-key-or-click = { $key }–{ $other_key } 또는 클릭
tap-a-board = 보드 탭
attacking-aim-how-attackers-aiming = 공격: { $aim } ({ $how }) · { $attackers }명이 나를 조준 중
tap-board-to-follow-it = 보드를 탭해 따라가기
click-board-or-press-key = 보드 클릭 또는 { $key } 키

## screens/home

quick-play = 빠른 대전
count-waiting = { $waiting }명 대기 중
a-rated-duel = 1대1 랭크전
with-people = 함께 하기
enter-one-or-run-one = 참가하거나 직접 개최
host = 방 열기
invite-your-friends = 친구 초대
by-code-or-from-list = 코드 입력 또는 목록 선택
on-your-own = 혼자 하기
races-and-practice = 레이스와 연습
against-whoever-is-waiting = 대기 중인 상대와 대전
against-level-number-bot = 레벨 { $number } 봇과 대전
choose-a-name = 이름 정하기
guest = 게스트
back-to-my-own-account = 내 계정으로 돌아가기
choose = 선택
here-now = 접속 중
no-server-yet = 아직 서버 없음
hosting-at-address = { $address }에서 서버 운영 중
bots-and-solo-games-need = 봇 대전과 솔로는 서버 없이도 됩니다.
quit = 종료
no-game-is-on-just = 진행 중인 게임이 없습니다.
playing-now = 지금 게임 중
nobody-else-is-online = 다른 접속자가 없습니다.
count-online = { $online }명 접속 중.
online-with-names = { $online }명 접속 중: 나, { $names }.
online-with-names-and-more = { $online }명 접속 중: 나, { $names } 외 { $more }명.
back-to-it = 돌아가기

## screens/import

path-of-ttc-file = .ttc 파일 경로
there-is-no-ttc-file = 다운로드, 바탕 화면, 문서, 홈 폴더에 .ttc 파일이 없습니다.
bring-your-handling-and-keys = TETR.IO의 조작감과 키를 가져옵니다. TETR.IO에서 설정을 내보낸 뒤, .ttc 파일을 여기서 열거나 게임 창에 끌어다 놓으세요.
your-settings-are-imported = 설정을 가져왔습니다.
keep-them = 유지
undo-import = 되돌리기
your-handling-and-keys = 조작감과 키를 원래대로 되돌렸습니다.
taken = 가져옴
not-taken = 제외됨

## screens/match_options

title-and-first-to = { $title } · { $first_to }선승
feature-on-projector = 프로젝터에 띄우기
give-two-more-minutes = 2분 더 주기
play-it-again = 재경기
play-match-id-again = { $id } 경기를 다시 할까요?
its-score-goes-back = 점수가 0–0으로 돌아갑니다.
correct-the-result = 결과 정정
award-the-match = 판정승 처리
make-winner = 승리
with-a-score = 점수 포함
losers-rounds = 패자의 라운드 승수
name-is-disqualified-and-cannot = { $name } 님은 실격되어 승리 처리할 수 없습니다.
score-is-recorded-as-first = 기록되는 점수는 { $first_to }–{ $lost }입니다.
no-score-is-recorded = 점수는 기록되지 않습니다.
give-it-to-name = { $name } 님의 승리로 처리할까요?

## screens/match_room

a-tournaments-match = 대회 경기
bracket = 대진표
match-was-called-off = 이 경기는 취소되었습니다.
tournament-is-paused-nothing-starts = 대회가 일시 정지되었습니다. 주최자가 재개할 때까지 경기가 시작되지 않습니다.
you-are-ready-if = 준비되었습니다. 상대가 { $left } 안에 준비하지 않으면 승리합니다.
your-match-is-due-get = 경기할 차례입니다. { $left } 안에 준비하지 않으면 기권패합니다.
not-here-yet = 입장 전

## screens/moderation

announcement-to-everyone = 전체 공지 내용
announce = 공지
closed-to-new-accounts = 새 계정 받지 않기
it-opens-again-within-hours = { $hours } 안에 다시 열립니다.
closing-it-for-evening-hours = { $hours }시간 동안 닫아 두면 이용 정지된 플레이어가 새 계정으로 돌아오지 못합니다.
what-has-been-done = 조치 내역
find-by-name-or-number = 이름이나 번호로 찾기
people = 사용자
there-are-more-type-name = 더 있습니다. 이름을 입력해 찾으세요.
nobody-has-name-or-number = 그런 이름이나 번호는 없습니다.
mute-or-new-name-lasts = 채팅 금지와 이름 변경은 { $hours }시간 동안 유지됩니다.
a-new-name = 새 이름
reason-for-kick-or-ban = 강퇴 또는 이용 정지 사유
mute = 채팅 금지
unmute = 채팅 허용
free-their-name = 이름 변경 허용
ban = 정지
unban = 정지 해제
ban-name = { $name } 님의 이용을 정지할까요?
yes-ban = 예, 정지
they-are-kept-out-until = 정지가 해제될 때까지 접속할 수 없습니다.
they-are-disconnected-and-can = 연결이 끊기지만 다시 접속할 수 있습니다.
they-are-playing-tournament-match = 대회 경기 중이므로 기권패 처리됩니다.
they-are-playing-series = 시리즈 진행 중이므로 기권패 처리됩니다.
they-are-disqualified-from-their = 참가 중인 대회에서 실격되고, 남은 경기는 기권패 처리됩니다.
online = 온라인
renamed = 이름 변경됨
banned = 정지됨
rename-room-or-tournament = 방 또는 대회 이름 변경
its-code = 코드
its-new-name = 새 이름
rename-it = 이름 변경
rooms-code-is-five = 방 코드는 영문 5자 또는 10자, 대회 코드는 8자입니다.

## screens/name

others-see-it-in-rooms = 방과 기록에 표시되는 이름입니다. 레이팅은 그대로 유지됩니다.

## screens/person

leave-it-as-it-was = 그대로 두기
seat-cannot-change-until-series = 시리즈가 끝날 때까지 자리를 바꿀 수 없습니다.
they-cannot-come-back = 허용해 줄 때까지 이 방에 다시 들어올 수 없습니다.
they-are-in-series = 시리즈에 참여 중이므로 기권 처리됩니다.
make-a-spectator = 관전자로 전환
give-a-seat = 자리 주기
make-host = 방장 위임
attack-handicap-unless-100 = 공격 (100%가 아니면 핸디캡)
level-label = 레벨
pieces-a-minute = 분당 미노

## screens/practice_options

finesse-drill = 피네스 훈련
drill-takes-back-piece-cost = 키를 너무 많이 누른 미노를 되돌리고 최소 입력을 보여 줍니다.
garbage-at-time = 1회당 방해 줄
garbage-a-minute = 분당 방해 줄
same-start-new-pieces = 같은 보드, 새 미노
empty-board = 빈 보드
for-friend-to-watch-practise = 친구가 관전하게 하려면 서버에서 연습하세요. 솔로 화면 아래에서 고를 수 있습니다.
friend-or-coach-can-watch = 친구나 코치가 { $code } 방을 관전할 수 있습니다.
copy-link-to-watch = 관전 링크 복사

## screens/projector

paused-after-round = 이번 라운드 후 일시 정지
server-code-tournament = 서버 { $server } · 코드 { $tournament }
entrants-so-far = 현재 { $entrants }

## screens/queue

you-are-only-one-waiting = 혼자 대기 중
count-players-are-waiting = { $count }명 대기 중
finding-an-opponent = 상대를 찾는 중…
play-a-bot = 봇과 대전
someones-bot-is-waiting = 플레이어가 만든 봇 대기 중: { $name }
play-that-bot = 이 봇과 대전

## screens/records

game = 게임
beat-name = { $name } 님에게 승리
lost-to-name = { $name } 님에게 패배
drew-with-name = { $name } 님과 무승부
place-of-seats = { $seats }명 중 { $place }
not-finished-lines-of-goal = 미완료: { $lines }/{ $goal }줄
name-won-by-forfeit = { $name } 기권승
abandoned = 중도 종료
winners-won-of-seats = { $seats }명 중 승자: { $winners }
which-round = 라운드 선택
round-number = { $number }라운드
no-series-yet = 아직 시리즈가 없습니다.
part-of-name = 이름의 일부
search = 검색
nobody-here-has-such-name = 그런 이름의 플레이어가 없습니다.
mine = 나
leaders = 리더보드
recent = 최근
find = 찾기
games = 게임
no-games-yet = 아직 게임이 없습니다.
profile = 프로필
rating-deviation = 레이팅 { $rating } ± { $deviation }
player-with-number-label = 플레이어 #{ $player }
question-mark-goes-when-rating = 레이팅이 안정되면 물음표가 사라집니다
rating-game-by-game-first = 게임별 레이팅입니다. 첫 게임: { $when }.
record = 전적
no-replay-to-check = 확인할 리플레이 없음
provisional = 임시

## screens/replay

retry-is-played-in-room-of-its-own = 재도전은 별도의 방에서 하므로 이 방에서 나가게 되며, 시리즈는 패배 처리됩니다.
retry-is-played-in-room = 재도전은 별도의 방에서 하므로 이 방에서 나가게 됩니다.
leave-this-room = 방에서 나갈까요?
leave-and-retry = 나가서 재도전
no-replay-to-show = 리플레이 없음
fetching-the-replay = 리플레이를 받는 중…
step-back = 한 칸 뒤로
step = 한 칸
slower = 느리게
faster = 빠르게
boards = 보드
retry-from-here = 여기부터 재도전
previous-mistake = 이전 실수
next-mistake = 다음 실수
name-placed-no-piece = { $name } 님은 미노를 놓지 않았습니다.
piece-number-of-count-time = 미노 { $number }/{ $count } · { $time } · { $name }
keys-pressed = 키: { $keys }
judging-pieces = 미노 평가 중: { $value }%
one-bots-opinion-from-what = 각 플레이어가 볼 수 있던 정보만으로 봇이 낸 의견입니다.
on-timeline-dots-are-mistakes = 타임라인에서 점은 실수, 막대는 공격, 빨간 배경은 위험을 뜻합니다.
next-player = 다음 플레이어
summary = 요약
watch-from-here = 여기부터 보기
accuracy-is = 정확도 { $accuracy }

## screens/replay_files

path-of-replay-file = 리플레이 파일 경로
saved-replays = 저장한 리플레이
replays-you-save-are-listed = 저장한 리플레이가 여기에 표시됩니다.
open-saved-replay-here = 저장한 리플레이를 여기서 열거나 파일을 게임 창에 끌어다 놓으세요. 최근 게임은 기록 메뉴에 있습니다.

## screens/result

details = 자세히
watch-the-replay = 리플레이 보기
name-has-taken-other-seat = { $name } 님이 상대 자리에 앉았습니다.
on-to-level-number = 레벨 { $number } 도전
rematch = 재대결
cancel-the-rematch = 재대결 취소
back-to-room = 방으로 돌아가기
name-has-left-so-there = { $name } 님이 나가서 재대결할 수 없습니다.
everyone-else-has-left = 모두 나가서 재대결할 수 없습니다.
name-wants-rematch = { $name } 님이 재대결을 원합니다.
victory = 승리
defeat = 패배
rating-change = 레이팅 { $rating } ({ $change })
new-personal-best = 개인 최고 기록 경신!
your-best-is-best = 내 최고 기록은 { $best }입니다.
saving = 저장 중…
not-saved-yet-server-keeps = 아직 저장되지 않았습니다. 서버가 계속 시도합니다.
round-was-not-saved = 이 라운드는 저장되지 않았습니다.

## screens/room

game-was-interrupted = 게임이 중단되었습니다
server-stopped-without-warning = 서버가 예고 없이 멈춰 게임을 보존하지 못했습니다.
room-heading = { $room } 방
it-is-still-under-way = 아직 진행 중이므로 나가면 패배합니다.
leave-the-series = 시리즈에서 나갈까요?
what-should-others-call-you = 어떤 이름으로 불러 드릴까요?
private = 비공개
take-a-seat = 자리에 앉기
last-result = 지난 결과
rules-and-seats = 규칙과 자리
seats-taken = { $seats }자리 중 { $players }명
and-unlisted-more = 외 { $count }명.
let-back = 입장 허용
kicked = 강퇴됨
win-count = { GROUPED($count) }승

## screens/rules

password-is-empty-so-anyone = 비밀번호가 비어 있어 누구나 들어올 수 있습니다. 입력하거나 끄세요.
rounds-to-win = 필요 승수
no-teams = 개인전
teams = 팀
spectator-delay = 관전 지연
rooms-name = 방 이름
private-not-listed = 비공개: 목록에서 숨기고 더 긴 새 코드 사용
ask-for-password = 비밀번호 사용
rules-teams-and-length-cannot = 시리즈 중에는 규칙, 팀, 길이를 바꿀 수 없습니다.
preset-is-in-form-apply = 프리셋을 불러왔습니다. 적용을 누르면 반영됩니다.
preset-cannot-be-used-refusal = 사용할 수 없는 프리셋입니다: { $refusal }
side-by-side-with-same = 공격 없이 같은 미노로 나란히 겨룹니다. 기록에는 오르지 않습니다.
preset-name = 프리셋 이름
save-preset = 프리셋 저장
delete = 삭제
your-presets = 내 프리셋
give-preset-name-first = 먼저 프리셋 이름을 입력하세요.
you-can-keep-most-presets = 프리셋은 { $most }개까지 보관할 수 있습니다. 먼저 하나를 삭제하세요.
preset-name-is-replaced = “{ $name }” 프리셋을 덮어썼습니다.
preset-name-is-saved = “{ $name }” 프리셋을 저장했습니다.

## screens/save_link

key-is-replaced-save-new = 키를 교체했습니다. 이전 링크는 더 이상 쓸 수 없으니 새 링크를 저장하세요.
open-link-on-any-device = 어느 기기에서든 이 링크를 열면 같은 플레이어가 됩니다. 이 기기에서 계정 정보가 지워져도 되찾을 수 있습니다.
anyone-who-has-it-can = 링크가 있으면 누구나 내 계정으로 플레이할 수 있습니다.
copy-the-link = 링크 복사
sign-in-link-is-copied = 로그인 링크를 복사했습니다.
save-a-file = 파일로 저장
hide-qr-code = QR 코드 숨기기
show-qr-code = QR 코드 보기
only-computer-can-reach-links = 이 링크의 주소는 이 컴퓨터에서만 접속할 수 있습니다.
has-someone-else-seen-link = 다른 사람이 링크를 보았나요?
replace-the-key-label = 키 교체
every-other-device-is-signed = 다른 모든 기기에서 로그아웃되고, 저장해 둔 링크는 쓸 수 없게 됩니다. 이름, 레이팅, 기록은 유지됩니다.
replace-the-key = 키를 교체할까요?
replace-it = 교체
open-link-to-play-downstack = 이 링크를 열면 { $name } 님으로 Downstack을 플레이합니다. 링크가 있으면 누구나 이 계정으로 플레이할 수 있습니다.{"\u000A"}{"\u000A"}{ $link }{"\u000A"}
your-sign-in-link = 내 로그인 링크

## screens/server

type-address-hosts-screen-shows = 서버를 연 사람의 화면에 표시된 주소를 입력하거나 초대 링크를 붙여 넣으세요.
host-port-or-link = 호스트, 호스트:포트 또는 링크
connect = 연결
type-address-first = 먼저 주소를 입력하세요.
forget = 지우기
recent-servers = 최근 서버
which-server = 서버 선택

## screens/settings

each-server-gives-you-account = 서버마다 첫 방문 때 계정이 만들어집니다. 로그인 링크를 쓰면 다른 기기에서도 같은 플레이어가 됩니다.
my-sign-in-link = 내 로그인 링크
leave-room-to-change-accounts = 계정을 전환, 다운로드, 삭제하려면 방에서 나가세요.
you-have-not-played-yet = 아직 플레이한 적이 없습니다.
choose-a-server = 서버를 선택하세요.
sign-in-link = 로그인 링크
is-not-sign-in-link = 로그인 링크가 아닙니다. 다른 기기에서 다시 복사하세요.
key-start = 키 { $start }…
not-known-to-server = 이 서버에 없는 계정
in-use = 사용 중
accounts-on-device = 이 기기의 계정
you-now-play-on-server = 이제 { $server }에서 { $name } 님으로 플레이합니다. 이전 계정은 목록에 남습니다.
add-figures-you-want = 게임 중에 볼 수치를 추가하세요. 결과 화면의 자세히에서는 모두 볼 수 있습니다.
show-all = 모두 표시
show-none = 모두 숨기기
cancel-das-on-changing-direction = 방향 전환 시 DAS 취소
without-it-direction-is-still = 끄면 계속 누르고 있는 방향의 충전이 유지됩니다.
drop-guard = 하드 드롭 실수 방지
drop-guard-about = 미노가 저절로 고정된 직후의 드롭은 무시합니다.
use-the-defaults = 기본값 사용
show-my-keys-at-once = 내 입력 즉시 표시 (예측)
without-it-each-key-shows = 끄면 서버가 응답한 뒤에야 입력이 표시됩니다.
das-in-frames = DAS (프레임)
das-in-ms = DAS (ms)
arr-in-frames = ARR (프레임)
arr-in-ms = ARR (ms)
dcd-in-frames = DCD (프레임)
dcd-in-ms = DCD (ms)
from-pressing-direction-until = 방향 키를 누른 뒤 반복이 시작될 때까지의 시간입니다.
between-repeats-0-goes-straight = 반복 간격입니다. 0이면 바로 벽까지 갑니다.
blocked-slide-waits-long-after = 막혀 있던 이동이 회전이나 새 미노 뒤에 기다리는 시간입니다.
instant = 즉시
use-wasd = WASD 사용
choose-and-press-key-or-pads-button = +를 선택하고 키나 패드 버튼을 누르면 추가됩니다. 등록된 것을 선택하면 제거됩니다.
choose-and-press-key = +를 선택하고 키를 누르면 추가됩니다. 등록된 키를 선택하면 제거됩니다.
press-a-key = 키를 누르세요…
add-key-to-action = { $action }에 키 추가
game-cannot-tell-key-from = 다른 키와 구별할 수 없는 키입니다. 다른 키를 고르세요.
key-was-taken-from-action-which-now = “{ $action }”에서 { $key } 키를 가져왔습니다. 이제 그 동작에는 키가 없습니다.
key-was-taken-from-action = “{ $action }”에서 { $key } 키를 가져왔습니다.
blocks = 블록
pattern-on-each-piece = 미노마다 무늬 표시
import-a-skin = 스킨 가져오기
well = 필드
ghost-piece = 고스트 미노
ghost-opacity = 고스트 불투명도
grid = 격자
reduced-motion = 움직임 줄이기
window = 창
colours = 색상
colours-under-classic-rules = 클래식 규칙의 색상
red = 빨강
green = 초록
blue = 파랑
vsync = Vsync
without-it-keys-are-timed = 끄면 입력 타이밍이 더 정확해지지만 화면이 찢어져 보일 수 있습니다. 다음 실행 때부터 적용됩니다.
frame-cap = 프레임 제한
try-your-keys-here = 여기서 키를 시험해 보세요
press-esc-to-try = Esc를 눌러 키를 시험해 보세요
handling = 조작감
look = 화면
figures = 수치
sound = 소리
account = 계정
import-from-tetr-io = TETR.IO에서 가져오기
build-has-no-sound-build = 이 빌드에는 소리가 없습니다. --features sound 옵션으로 빌드하세요.
volume = 음량
moves-and-drops = 이동과 드롭
clears-and-attacks = 클리어와 공격
garbage-and-danger = 방해 줄과 위험
rounds-and-calls = 라운드와 알림

## screens/sign_in

link-makes-you-another-player = 이 링크를 쓰면 이 기기에서 다른 플레이어가 됩니다. 본인의 링크일 때만 사용하세요.
account-you-have-now-stays = 현재 계정은 설정의 계정 탭에 남습니다.
use-this-link = 이 링크 사용

## screens/skin

path-of-png-file = PNG 파일 경로
there-is-no-png-file = 다운로드, 바탕 화면, 문서, 홈 폴더에 PNG 파일이 없습니다.
skin = 스킨
skin-is-png-with-one = 스킨은 정사각형 칸이 Z, L, O, S, I, J, T, 방해 줄 순으로 한 줄에 놓인 PNG입니다. 여기서 열거나 게임 창에 끌어다 놓으세요.

## screens/solo

your-best = 최고 기록: { $best }
play-on-name = { $name }에서 플레이하고 리더보드에 등록
to-race-friends-open-room = 친구와 레이스하려면 방을 열고 규칙과 자리에서 레이스를 고르세요.

## screens/tournament

you-have-asked-to-enter = 참가를 신청했습니다. 주최자의 승인이 필요합니다.
ask-to-enter = 참가 신청
to-play-too-give = 직접 출전하려면 이름을 입력하세요.
to-enter-give-your-name = 참가하려면 이름을 입력하세요.
enter = 참가
tournaments-password = 대회 비밀번호
play-in-it-too = 나도 출전
nobody-has-entered-yet = 아직 참가자가 없습니다.
organisers = 주최자
your-player-number-is-me = 내 플레이어 번호는 { $player }번입니다.
up = 위로
seeds-are-drawn-at-start = 시드는 시작할 때 정해집니다.
in-lower = 생존
come-back = 복귀
play-it-here = 여기서 경기
warm-up = 몸풀기
take-my-name-off = 참가 취소
share = 공유
now = 현재
and-live-more-under-matches = 나머지 { $count }경기는 경기 탭에 있습니다.
let-in = 승인
asking-to-enter = 참가 신청자
take-charge-of-it = 대회 맡기
you-become-its-first-organiser = 대표 주최자가 되어 판정을 내리거나 대회를 취소할 수 있습니다.
take-charge-of-tournament = 이 대회를 맡을까요?
level-of-new-bots = 새 봇의 레벨
to-referee-or-mute-choose = 판정이나 채팅 금지를 하려면 경기를 고르거나 순위표에서 참가자의 옵션을 여세요.
start-the-tournament = 대회 시작
start-with-entrants = 현재 { $entrants }입니다. 시작할까요?
after-latecomer-can-enter-only = 시작한 뒤에 온 사람은 승인을 받아야 참가할 수 있습니다.
fill-to-full-with-bots = 봇으로 { $full }명 채우기
edit = 수정
take-start-back-label = 시작 취소
tournament-is-open-again = 대회가 다시 모집 중이 되고, 참가 신청자는 모두 참가 처리됩니다.
take-start-back = 시작을 취소할까요?
more = 기타
organised-by-names = 주최: { $names }.
make-entrant-co-organiser = 참가자는 그 사람의 옵션에서 공동 주최자로 지정하세요. 그 밖의 사람에게는 대회 화면을 열어 주최자 목록 아래에 표시되는 번호를 알려 달라고 하세요.
their-player-number = 플레이어 번호
add-co-organiser = 공동 주최자 추가
player-number-is-digits-such = 플레이어 번호는 7 같은 숫자입니다.
cancel-the-tournament-label = 대회 취소
every-match-stops = 모든 경기가 중단되며 다시 시작할 수 없습니다.
cancel-the-tournament = 대회를 취소할까요?

## screens/tournament_form

password-is-empty-type-one = 비밀번호가 비어 있습니다. 입력하거나 끄세요.
tournaments-name = 대회 이름
rounds-to-win-match = 경기당 필요 승수
rounds-to-win-final = 결승 필요 승수
seed-by-rating = 레이팅순 시드
at-random-label = 무작위
by-hand = 직접 지정
break-between-matches = 경기 사이 휴식
time-to-show-up = 입장 제한 시간
keep-out-peoples-bots = 플레이어가 만든 봇 참가 금지
ask-entrants-for-password = 참가 비밀번호 사용
two-lost-matches-put-you = 두 번 지면 탈락합니다. 12명이면 22~23경기를 치릅니다.
everyone-meets-everyone-once-twelve = 모두가 서로 한 번씩 만납니다. 12명이면 66경기를 치릅니다.
one-lost-match-puts-you = 한 번 지면 탈락합니다. 12명이면 11경기를 치릅니다.
create = 만들기

## screens/tournaments

tournament-code = 대회 코드
tournaments-code-or-link = 대회 코드 또는 링크
type-its-eight-letters-first = 먼저 영문 8자 코드를 입력하세요.
choose-its-server-first = 먼저 서버를 선택하거나 전체 링크를 붙여 넣으세요.
new-tournament = 새 대회
look-in = 보기
on-this-server = 이 서버의 대회
server-has-no-tournament-yet = 이 서버에는 아직 대회가 없습니다.
tournament-needs-server = 대회에는 서버가 필요합니다.
server-is = 서버: { $value }
host-on-computer = 이 컴퓨터에서 열기
choose-a-server-label = 서버 선택

## settings

a-percentage = 백분율

## shell

link-lacks-where-to-go = 목적지를 나타내는 부분이 없거나 잘못되었습니다. 링크가 잘렸을 수 있으니 다시 요청하세요.
link-is-not-complete = 링크가 온전하지 않습니다

## skin

picture-is-damaged = 이미지가 손상되었습니다
name-is-not-png-picture = { $name } 파일은 PNG 이미지가 아닙니다. 스킨은 정사각형 칸 한 줄을 PNG로 저장한 것입니다.
name-is-damaged-or-cut = { $name } 파일이 손상되었거나 잘렸습니다. 다시 다운로드하거나 저장하세요.
name-is-width-by-height = { $name } 파일은 가로 { $width }, 세로 { $height }픽셀입니다. 스킨은 높이 4~256픽셀인 정사각형 칸 8~12개가 한 줄로 놓여야 합니다.
name-has-empty-cell = { $name } 파일에 빈 칸이 있어 미노나 방해 줄이 보이지 않게 됩니다.

## ui/bracket

match-id-pairing = 경기 { $id }: { $pairing }
these-are-each-entrants-last = 각 참가자의 지난 경기와 다음 경기입니다. 전체 경기는 결과 페이지에 있습니다.

## ui/buttons

page-number = { $number }페이지

## ui/chat

chat = 채팅
announcement = 공지
not-sent = 전송 실패
maybe-not-sent = 전송 불확실
sending = 전송 중…
organiser = 주최자
enter-sends-esc-leaves = Enter로 전송, Esc로 닫기
say-something = 메시지 입력

## ui/file_choice

choose-a-file = 파일 선택

## ui/invitation

game-is-on-your-computer = 이 게임은 내 컴퓨터에서만 실행 중입니다. 친구와 하려면 홈 화면에서 방 열기를 선택하세요.
only-computer-can-reach-address = 이 주소는 이 컴퓨터에서만 접속할 수 있습니다.
invite-friends = 친구 초대
copy-watch-link = 관전 링크 복사
copy-projector-link = 프로젝터 링크 복사
copy-results-link = 결과 링크 복사
friends-open-downstack-choose-menu = 친구가 Downstack의 { $menu } 메뉴에서 입력할 내용:
code = 코드
copy-servers-address = 서버 주소 복사
address-is-copied = 주소를 복사했습니다.
results-page = 결과: { $page }
for-projector-downstack-server-address = 프로젝터용: downstack --server { $address } --projector { $code }
browsers-cannot-join-because-build = 이 빌드에는 웹 클라이언트가 없어 브라우저로 입장할 수 없습니다. 추가하려면 “cargo web” 명령을 실행하고 게임을 다시 빌드하세요.
browsers-cannot-join-because-server = 이 서버에는 웹 클라이언트가 없어 브라우저로 입장할 수 없습니다. 운영자가 “cargo host” 명령으로 서버를 시작하면 추가됩니다.

## ui/link_offer

only-device-knows-you = 내 계정은 이 기기만 알고 있습니다. 로그인 링크로 레이팅과 기록을 지키세요.
save-a-link = 링크 저장
no-thanks = 괜찮습니다

## ui/name_form

default-name-is-for-people = “{ $default_name }” 이름은 이름이 없는 사람에게 쓰입니다. 다른 이름을 정하세요.

## ui/news

waiting-for-server-to-come = 서버가 돌아오기를 기다리는 중…
connection-lost-reconnecting = 연결이 끊겼습니다. 재연결 중…
server-stops-within-left-rounds = 서버가 { $left } 안에 멈춥니다. 라운드는 그 후에 이어집니다.
server-stops-within-left = 서버가 { $left } 안에 멈춥니다.

## ui/outcome

stopped-label = 중단됨
draw = 무승부
name-wins = { $name } 승리
nobody-finished-race = { $race } 완주자가 없습니다.
dead-heat-in-race = { $race }에서 { $time } 기록으로 동시에 완주했습니다.
name-finished-race-in-time = { $name }: { $race }에서 { $time } 기록으로 완주했습니다.
last-players-went-out-together = 마지막 플레이어들이 동시에 탈락했습니다.
name-outlasted-everyone-else = 최후의 생존자는 { $name }입니다.
lines-of-goal-lines = { $lines }/{ $goal }줄
rows-to-dig = { $rows } 남음
row-count = { GROUPED($count) }줄
mode-finished-with-lines = { $mode }: 완료, { $lines }.
mode-ended-at-time = { $mode }: { $time }에 종료, { $progress }.
mode-topped-out-at-time = { $mode }: { $time }에 탑아웃, { $progress }.
left-the-round = 라운드 이탈
topped-out = 탑아웃
how-name-lost = { $name }: { $how }

## ui/placings

lines-label = 줄
kos = KO
figures-are-last-rounds = 마지막 라운드의 수치입니다.
pps-is-pieces-second = PPS는 초당 미노 수입니다.
apm-is-attack-minute-pps = APM은 분당 공격, PPS는 초당 미노 수, VS는 100초당 공격과 지운 방해 줄의 합입니다.
how-at-time = { $time }에 { $how }
left-earlier = 먼저 나감
pieces-a-second = 초당 미노
attack-a-minute = 분당 공격
spins = 스핀
best-combo = 최대 콤보
figure = 수치
this-game = 이번 게임
attack-over-rounds-time = 라운드 { $time } 동안의 공격

## ui/question

what-you-have-changed-here = 여기서 바꾼 내용은 저장되지 않습니다.
discard-your-changes = 변경 사항을 버릴까요?
discard = 버리기
keep-editing = 계속 수정

## ui/series

winner-wins-series-score = 시리즈 승자: { $winner }{ $score }
name-left = { $name } 님이 나갔습니다.
everyone-else-left = 모두 나갔습니다.
nobody-was-playing-any-more = 플레이하는 사람이 없었습니다.
series-was-stopped = 시리즈가 중단되었습니다.
your-rating-is-rating-change = 내 레이팅: { $rating } ({ $change }).

## ui/server_state

no-server-answers-at-server = { $server }에서 응답하는 서버가 없습니다. 다시 시도하는 중…
connect-again = 다시 연결

## ui/single_rules

rows-s = 줄/초
type-whole-number = { $least }~{ $most } 범위의 정수를 입력하세요.
type-number = { $least }~{ $most } 범위의 숫자를 입력하세요.
lock-delay = 고정 지연
frames-unit = 프레임
previews = 넥스트
pieces-unit = 개
hidden-pieces-sent-ahead = 미리 전송할 숨은 미노
garbage-delay = 방해 줄 지연
most-garbage-at-once = 1회 최대 방해 줄
chance-hole-moves = 구멍 이동 확률
gravity-grows-after = 중력 증가 시작
gravity-gains-minute = 분당 중력 증가량
attack-grows-after = 공격 증가 시작
attack-gains-minute = 분당 공격 증가량
fastest-pace-allowed = 최고 허용 속도
pieces-s-unit = 미노/초
lag-allowed = 허용 지연
change-single-rules-games = 세부 규칙 변경 (일반전으로 진행)
there-are-60-frames = 1초는 60프레임입니다.
undo-these-changes = 변경 되돌리기
by-level = 레벨별
none-label = 없음
set = 지정
on = 켬
off = 끔

## ui/submission

there-is-no-connection-just = 지금은 연결되어 있지 않아 바뀐 것이 없습니다. 다시 시도하세요.
connection-was-lost-just-then = 도중에 연결이 끊겼습니다. 다시 시도하세요.

## ui/text

moderator-mark = {" "}관리자{" "}

## ui/touch_buttons

drop-label = 드롭

## ui/training

garbage-received = 받은 방해 줄
garbage-cancelled = 상쇄한 방해 줄
training = 트레이닝
attack-a-piece = 미노당 공격
keys-a-piece = 미노당 키 입력
in-play-app-is-attack = 게임 중 APP는 미노당 공격, KPP는 미노당 키 입력입니다. 피네스 실수는 필요 이상으로 한 이동이나 회전입니다.
splits = 구간
to-your-best = 최고 기록 대비

## words

modern-where-any-piece-can = 모던 규칙에 더해 모든 미노로 스핀할 수 있고, 긴 백투백은 서지로 끝납니다.
hold-and-t-spins = 홀드와 T스핀이 있고, 레벨에 따라 빨라집니다.
one-preview-no-hold = 넥스트 1개, 홀드 없음, 미노는 무작위입니다.
hold-five-previews-t-spins = 홀드, 넥스트 5개, T스핀이 있고, 콤보가 공격을 몇 배로 키웁니다.
unrated-only-duels-are-rated = 일반전: 랭크전은 1대1만 가능
unrated-it-is-race = 일반전: 레이스
unrated-bot-is-playing = 일반전: 봇 참여
unrated-guest-is-playing = 일반전: 게스트 참여
unrated-rules-are-changed = 일반전: 규칙 변경됨
unrated-there-is-handicap = 일반전: 핸디캡 있음
unrated-someone-was-not-ready = 일반전: 준비하지 않은 사람 있음
unrated-it-began-from-set = 일반전: 지정된 보드에서 시작
unrated-no-round-counted = 일반전: 집계된 라운드 없음
unrated-it-was-cut-short = 일반전: 도중에 중단됨
unrated-label = 일반전
handicap = 핸디캡: 공격 { $percent }%
server-has-older-downstack-than = { $server }의 Downstack이 이 게임보다 오래된 버전입니다. 서버 운영자에게 업데이트를 요청하세요.
your-seat-in-room-code = { $code } 방에 내 자리가 남아 있습니다.
you-have-seat-in-room = 다른 탭이나 창에서 { $code } 방에 앉아 있습니다.
you-are-playing-in-another = 다른 탭이나 창에서 플레이 중입니다.
seconds-s-spectator-delay = 관전 지연 { $seconds }초
team-letter = { $letter }팀
just-now = 방금
minutes-ago = { GROUPED($count) }분 전
hours-ago = { GROUPED($count) }시간 전
days-ago = { GROUPED($count) }일 전
day-count = { GROUPED($count) }일
within-last-day = 최근 하루 이내
within-last-2-days = 최근 2일 이내
about-days-ago = 약 { GROUPED($count) }일 전
mini = 미니
piece-spin = { $piece }스핀
single = 싱글
double = 더블
triple = 트리플
quad = 쿼드
bots-beaten = { $beaten }/10 격파
clear-lines-to-send-garbage = 줄을 지워 방해 줄을 보내세요. 끝까지 살아남으면 이깁니다.
clear-lines-as-fast = { $lines }줄을 최대한 빨리 지우세요.
score-all-you-can-in-lines = { $lines }줄 안에 최대한 높은 점수를 내세요.
score-all-you-can = 2분 안에 최대한 높은 점수를 내세요.
race-through-rows = 방해 줄 { $rows }줄을 빠르게 파내세요.
last-as-long-as-you = 최대한 오래 버티세요.
with-undo-hints-garbage = 무르기, 힌트, 방해 줄, 보드 그리기를 쓸 수 있습니다.

## words/brackets

one-vs-other-left-right = { $one } vs { $other } ({ $left }–{ $right })
won-by-name-remark = { $name } 승리{ $remark }
nobody-won-remark = 승자 없음{ $remark }
not-played = 미진행
being-played = 진행 중
waiting-for-pause-to-end = 재개 대기 중
waiting-left-for-unready = { $unready } 기다리는 중 ({ $left })
not-due-yet = 예정
due-in-left = { $left } 후 시작
organiser-has-removed-you-from = 주최자에 의해 대회에서 제외되었습니다.
you-are-in-keep-game = 참가되었습니다. 게임을 켜 두면 첫 경기로 자동 이동합니다.
you-won-tournament = 대회에서 우승했습니다!
you-share-first-place = 공동 1위입니다!
you-finished-place = 최종 { $place }입니다.
you-have-dropped-out = 중도 포기했거나 두 경기 연속 불참했습니다.
you-have-played-all = 모든 경기를 마쳤습니다.
match-id-lower = 경기 { $id }
winner-of-game = { $game }의 승자
loser-of-game = { $game }의 패자
tournament-is-paused-next-you = 대회가 일시 정지되었습니다. 다음 상대: { $opponent }.
you-are-playing-opponent = 경기 중입니다. 상대: { $opponent }.
your-match-against-opponent = 경기할 차례입니다(상대: { $opponent }). { $left } 안에 준비하세요.
next-you-play-opponent-in-left = 다음 상대: { $opponent }. { $left } 후에 시작합니다.
next-you-play-opponent = 다음 상대: { $opponent }.

## words/practice

hint-bot-sees-no-way = 힌트: 봇도 방법을 찾지 못했습니다.
hint-step = 힌트: { $step }
hint-perfect-clear = { $pieces ->
    [1] 퍼펙트 클리어: { $step }
   *[other] { $pieces }수 퍼펙트 클리어: { $step }
}
hint-put-letter-into-outline = { $letter }미노를 윤곽선에 놓으세요.
hint-spin-letter-into-outline = { $letter }미노를 윤곽선에 돌려 넣으세요.
hint-hold-then-put-letter = 홀드한 뒤 { $letter }미노를 윤곽선에 놓으세요.
hint-hold-then-spin-letter = 홀드한 뒤 { $letter }미노를 윤곽선에 돌려 넣으세요.
keys-to-wall = { $keys } 벽까지
fault-try-steps = 실수입니다. 추천 입력: { $steps }.

## words/review

good-but-piece-reason = 좋지만 { $piece }미노가 { $reason }
verdict-piece-reason = { $verdict }: { $piece }미노가 { $reason }
left = 왼쪽
right = 오른쪽
hard-drop-lower = 하드 드롭
turn-right-lower = 오른쪽 회전
turn-left-lower = 왼쪽 회전
no-keys = 입력 없음

## Playing by touch

touch = 터치
buttons = 버튼
gestures = 제스처
buttons-or-gestures = 버튼, 아니면 제스처?
buttons-instructions = 엄지를 떼지 않고 옆 버튼으로 밀어도 됩니다. 설정에서 버튼을 옮기거나 크기를 바꾸거나 숨길 수 있습니다.
gestures-instructions = 드래그로 이동합니다. 화면 왼쪽이나 오른쪽을 탭하면 회전, 두 손가락으로 탭하면 180도 회전입니다. 아래로 끌면 내리기, 아래로 튕기면 드롭, 위로 밀면 홀드입니다.
use-buttons = 버튼 사용
use-gestures = 제스처 사용
try-it-here = 여기서 해 보세요
try-them = 써 보기
sensitivity = 감도
sensitivity-about = 높을수록 조금만 드래그해도 한 칸 움직입니다.
vibrate = 진동
left-handed = 왼손잡이
instant-left-and-right = 좌우 끝으로 즉시 이동
instant-left = 왼쪽 끝으로
instant-right = 오른쪽 끝으로
arrange-the-buttons = 버튼 배치
drag-a-button = 버튼을 드래그해 옮기세요. 탭하면 크기와 불투명도를 바꾸거나 숨길 수 있습니다. 휴대폰을 돌리면 그 방향의 배치를 정할 수 있습니다.
shown = 표시
size = 크기
opacity = 불투명도
ok = 확인
put-buttons-back = 버튼 배치를 되돌릴까요?
other-way-up-stays = 다른 화면 방향의 배치는 그대로 유지됩니다.
put-them-back = 되돌리기
add-to-home-screen = 전체 화면으로 하려면 브라우저 메뉴에서 홈 화면에 추가를 선택하세요.

## Lessons

lessons = 레슨
new-to-the-game = 처음이신가요? 짧은 레슨으로 배워 보세요.
learn-to-play = 게임 배우기
done-of-all = { $done }/{ $all }
about-lessons = 하나에 1~2분이면 되고, 미노는 직접 내리기 전에는 떨어지지 않습니다. { $all }개 중 { $done }개를 마쳤습니다.
numbered-lesson = { $number }. { $title }
on-to-the-bots = 다음: 봇 10단계
well-done = 잘했습니다!
show-me = 시범 보기
again = 다시
next-lesson = 다음 레슨
to-the-bots = 봇과 대전
lesson-is-done = 레슨을 마쳤습니다. 다음은 “{ $next }”입니다.
lessons-are-done = 마지막 레슨이었습니다. 이제 봇 10단계를 하나씩 이겨 보세요. 실전에서는 미노가 저절로 떨어집니다. 처음에는 느립니다.
one-or-other = { $one } 또는 { $other }
key-not-set = “{ $action }”(설정에서 지정 필요)
how-press = { $keys } 키를 누르세요
how-tap = { $buttons } 버튼을 탭하세요
how-keep-down = { $key } 버튼을 계속 누르세요
how-drag = 옆으로 드래그하세요
how-flick-down = 아래로 튕기세요
how-pull-down = 천천히 아래로 끄세요
how-tap-either-half = 화면 왼쪽이나 오른쪽을 탭하세요
how-tap-right-half = 화면 오른쪽을 탭하세요
how-tap-left-half = 화면 왼쪽을 탭하세요
how-swipe-up = 위로 미세요

lesson-moving = 이동과 드롭
moving-1 = 미노(블록)를 왼쪽 윤곽선에 놓으세요. 움직이려면 { $moving }. 그림자가 윤곽선에 맞은 뒤 떨어뜨리려면 { $drop }.
moving-2 = 이번에는 세워야 합니다. 돌리려면 { $turn }. 그런 다음 윤곽선 위로 옮기고 { $drop }.
moving-3 = 다음에 나올 미노는 오른쪽에 보입니다. 각각 같은 색 윤곽선에 놓으세요.
lesson-clearing = 줄 지우기
clearing-1 = 빈틈없이 채운 줄은 지워지고 공간이 생깁니다. 맨 아랫줄을 채우세요.
clearing-2 = 미노 하나로 여러 줄도 지웁니다. 두 줄을 한 번에 지우세요.
clearing-3 = 이 미노 두 개로 세 줄을 지우세요. L미노는 틈의 가장자리에 걸쳐야 합니다.
lesson-hold = 홀드
hold-1 = S미노는 여기에 맞지 않습니다. 따로 보관하려면 { $hold }. 그런 다음 I미노로 보드를 비우세요.
hold-2 = 홀드한 미노는 다시 꺼낼 때까지 왼쪽에서 기다립니다. T미노를 꺼내려면 { $hold }. 그런 다음 보드를 비우세요.
hold-3 = 홀드는 미노를 하나 놓을 때마다 한 번 쓸 수 있습니다. O미노가 너무 일찍 나오니 I미노를 놓을 때까지 홀드하세요.
lesson-flat = 평평하게 쌓기
flat-1 = 위가 덮인 틈은 구멍이 되어 그 줄을 지울 수 없습니다. 미노 네 개를 구멍 없이 세 줄 높이 안에 놓으세요.
flat-2 = S미노와 Z미노는 걸칠 턱이 필요합니다. 미노 일곱 개를 구멍 없이 다섯 줄 높이 안에 놓으세요.
lesson-quads = 쿼드
quads-1 = 네 줄을 한 번에 지우면 쿼드이며, I미노로만 가능합니다. 쿼드는 상대에게 4줄을 보냅니다. 한 줄만 지우면 보내지 못합니다.
quads-2 = 그래서 보통 아홉 열을 채우고 한 열을 비워 둡니다. 마저 쌓은 뒤 쿼드를 만드세요.
quads-3 = 이번에는 I미노가 너무 일찍 나옵니다. 아껴 두려면 { $hold }. 틈 두 곳을 채운 뒤 쿼드를 만드세요.
lesson-garbage = 방해 줄과 상쇄
garbage-1 = 빨간 막대는 상대가 보낸 방해 줄입니다. 미노를 놓고 올라오는 모습을 보세요. 꼭대기 위로 밀려나면 지고, 끝까지 남으면 이깁니다.
garbage-2 = 내 공격은 대기 중인 방해 줄을 상쇄합니다. 쿼드로 4줄을 모두 상쇄하세요.
garbage-3 = 미노마다 줄을 지우는 동안에는 방해 줄이 올라오지 않습니다. O미노부터 놓아 6줄을 모두 상쇄하세요.
lesson-digging = 파기
digging-1 = 회색 방해 줄마다 구멍이 하나 있습니다. 구멍을 채워 바닥까지 파 내려가세요.
digging-2 = 구멍이 서로 다른 열에 있습니다. 다음 구멍을 덮지 않도록 한 줄씩 파세요.
digging-3 = 구멍이 덮여 있습니다. 그 위의 줄부터 지우세요.
lesson-combos = 콤보
combos-1 = 미노마다 연달아 줄을 지우면 콤보이며, 길수록 많이 보냅니다. 미노 세 개로 각각 한 줄씩 지우세요.
combos-2 = 네 칸 너비의 틈이 있으면 콤보를 오래 이을 수 있습니다. 다섯 번 연속으로 지우세요. 홀드를 써도 됩니다.
lesson-t-spin = T스핀 더블
t-spin-1 = T미노를 오른쪽으로 돌리고({ $turn }) 그림자가 지붕 옆에 오도록 옮기세요. 끝까지 내린 뒤({ $lower }) 다시 오른쪽으로 돌리고 드롭하세요.
t-spin-2 = T스핀 더블은 두 줄만 지우고도 4줄을 보냅니다. 이번에는 지붕이 반대쪽이니 두 번 다 왼쪽으로 돌립니다({ $turn }).
t-spin-3 = 지붕 아래에서 돌려야 스핀입니다. O미노를 틈의 한쪽 끝에 걸쳐 놓고 T미노를 돌려 넣으세요.
lesson-back-to-back = 백투백
back-to-back-1 = 쿼드나 T스핀을 연달아 하면 한 줄을 더 보냅니다. 사이에 평범하게 줄을 지우면 끊깁니다. 쿼드를 두 번 만드세요.
back-to-back-2 = 쿼드와 T스핀은 섞어도 이어집니다. 하나씩 만들어 보세요.
lesson-opener = 첫 오프너
opener-1 = 미노는 일곱 종류가 하나씩 든 가방 단위로 나오므로 첫 가방은 외워 둘 수 있습니다. 이것은 TKI 오프너입니다. 쌓은 뒤 마지막에 T미노를 돌려 넣으세요.
opener-2 = 순서는 게임마다 다릅니다. 미노가 너무 일찍 나오면 { $hold }. 다시 쌓아 보세요.
lesson-perfect-clear = 퍼펙트 클리어
perfect-clear-1 = 보드를 완전히 비우면 퍼펙트 클리어이며 10줄을 보냅니다. 이 미노 두 개로 만들어 보세요.
perfect-clear-2 = 첫 미노를 놓기 전에 전부 살펴보세요. 이 세 개는 틈에 딱 맞습니다.
perfect-clear-3 = I미노를 홀드에 남겨 두는 유명한 첫 가방 모양입니다. 미노 다섯 개 중 네 개로 완성하세요.

## Puzzles

puzzles = 퍼즐
about-puzzles = 실제 게임에서 플레이어가 기회를 놓친 순간입니다. 목표만 이루면 어떤 방법이든 정답입니다.
daily-puzzle = 오늘의 퍼즐
daily-is-waiting = 새 퍼즐
daily-starts-streak = 매일 하나씩 풀어 연속 기록에 도전
daily-keeps-streak = 풀어서 { $days }일 연속 기록을 이어 가세요
daily-is-solved = { $days }일 연속. 다음 퍼즐은 0:00 UTC에 공개
streak-goes-on = { $days }일 연속 달성입니다.
rated-puzzles = 레이팅 퍼즐
about-rated-puzzles = 실력이 늘수록 어려워집니다
timed-run = 타임 어택
about-run = { $minutes }분 제한, { $misses }번 틀리면 종료
solve-on-this-computer = 이 컴퓨터에서 풀기
one-moment = 잠시만요…
puzzle = 퍼즐
puzzle-is-from-here = 이 서버의 게임에서 나온 퍼즐입니다.
ratings-after-puzzle = 내 퍼즐 레이팅은 이제 { $own } ({ $change })입니다. 이 퍼즐의 레이팅은 { $its }입니다.
puzzle-was-not-rated = 첫 시도만 반영되므로 레이팅은 그대로 { $own }입니다.
goal-clear = { $pieces ->
    [1] 이 미노로 보드를 모두 비우세요.
   *[other] 미노 { $pieces }개로 보드를 모두 비우세요.
}
goal-send = 미노 { $pieces }개로 { $lines }줄을 보내세요.
goal-send-back-to-back = 미노 { $pieces }개로 { $lines }줄을 보내세요. 백투백이 이어지는 중입니다.
goal-dig = { $pieces ->
    [1] 이 미노로 회색 줄을 모두 지우세요.
   *[other] 바닥까지 파세요. 미노 { $pieces }개로 회색 줄을 모두 지우면 됩니다.
}
goal-survive = 스택이 꼭대기에 닿았습니다. 미노 { $pieces }개를 놓고, 다음 미노가 나올 공간을 남기세요.
goal-survive-garbage = 방해 줄이 옵니다. 미노 { $pieces }개로 받거나 상쇄하고, 다음 미노가 나올 공간을 남기세요.
goal-with-long-queue = { $goal } 미노 순서: { $letters }.
first-try-is-rated = 첫 시도가 레이팅에 반영됩니다. 정답을 보면 실패로 칩니다.
on-the-last-try = 지난 시도: { $remark }
retry-missed-puzzle = #{ $id } 재도전
what-clears-send = 더블은 1줄, 트리플은 2줄, 쿼드와 T스핀 더블은 4줄을 보냅니다. 콤보는 더 보탭니다.
solved = 해결!
solution = 정답
watch-a-solution = 풀이 예시 보기
no-solution = 이 미노로는 목표를 이룰 수 없습니다.
link = 링크
skip = 패스
run-solved = 퍼즐 { $count }개 해결
run-ended-by-misses = 기회를 모두 썼습니다.
run-ended-by-time = 시간이 다 되었습니다.
run-best = 내 최고 기록은 { $best }개입니다.
run-again = 다시 도전
try-your-misses = 놓친 기회 풀기
your-misses = 놓친 기회
looking-for-misses = 게임을 살펴보는 중… { $percent }%
no-misses = 간단히 살펴본 결과 놓친 퍼펙트 클리어, 큰 공격, 파기, 위기 탈출은 없습니다. 작은 실수는 분석에서 볼 수 있습니다.
round-cannot-be-searched = 그 라운드의 리플레이에는 내 보드가 없습니다.
answer-was-not-counted = 퍼즐의 답이 반영되지 않았습니다. { $problem }
miss-was-at = { $piece }번째 미노에서 나온 상황입니다.
shared-puzzle = 공유된 퍼즐
make-a-puzzle = 퍼즐 만들기
choose-clear = 보드 비우기
choose-send = 줄 보내기
choose-dig = 바닥까지 파기
lines-to-send = 보낼 줄 수
looking-for-a-solution = 정답을 찾는 중…
puzzle-has-a-solution = 정답이 있습니다. 링크가 있으면 누구나 풀 수 있습니다.
puzzle-has-no-web-link = 정답이 있습니다. 연결할 서버 페이지가 없으므로, 친구가 입장 메뉴에 붙여 넣어 열어야 합니다.
puzzle-is-too-long = 제시간에 정답을 찾지 못했습니다. 미노를 줄이거나 목표를 낮추세요.
try-it = 풀어 보기
puzzle-cannot-be-opened = 퍼즐을 열 수 없습니다
puzzle-link-has-no-goal = 링크 끝의 목표 부분이 잘렸거나 잘못되었습니다. 링크를 다시 요청하세요.
puzzle-cannot-be-classic = 클래식 규칙에서는 미노가 낙하해야만 고정되므로 퍼즐을 만들 수 없습니다.
puzzle-needs-pieces = 퍼즐에는 미노 순서가 필요하며, 홀드를 포함해 최대 { $most }개입니다. 이 보드에는 { $count }개가 있습니다.
puzzle-has-nothing-to-dig = 이 보드에는 파낼 회색 방해 줄이 없습니다.
slip-out-of-pieces = 미노를 모두 썼습니다.
slip-topped-out = 스택이 꼭대기에 닿았습니다.
slip-impossible = 여기서는 성공할 수 없습니다.
slip-skipped = 패스했습니다.
slip-off-outline = 윤곽선을 벗어났습니다.
slip-no-spin = 줄의 나머지를 채운 뒤 T미노를 돌려 넣어야 합니다.
slip-hole = 구멍이 생겼습니다.
slip-too-high = 너무 높습니다.
slip-combo-broken = 줄을 지우지 못해 콤보가 끊겼습니다.
slip-chain-broken = 평범하게 지우면 백투백이 끊깁니다.
slip-garbage-rose = 줄을 지우지 못해 방해 줄이 올라왔습니다.
slip-garbage-left = 대기 중인 방해 줄이 남았습니다.
slip-wasted-presses = 더 적게 눌러도 됩니다.
figure-step = 단계
figure-puzzle = 퍼즐
figure-sent = 보냄
figure-clears = 클리어
figure-pieces-left = 미노
figure-solved = 해결
figure-misses = 실패
figure-success = 성공률
figure-done = 완료

## Drills

drills = 훈련
openers-and-clears = 오프너와 퍼펙트 클리어
mirrored = 좌우 반전
endless-drills = 무한
messiness-of-garbage = 방해 줄 난잡도
your-own = 직접 만들기
hints = 힌트
no-hints = 힌트 없음
about-opener = 미노를 각자의 윤곽선에 놓으세요. 윤곽선이 없는 미노는 홀드에 둡니다. 줄을 완성하는 T미노는 돌려 넣어야 합니다.
drill-second-bag = PCO 완성
note-second-bag = 미노 네 개로 퍼펙트 클리어
about-second-bag = 퍼펙트 클리어 오프너가 쌓여 있고 I미노는 홀드에 있습니다. 보드를 모두 비우세요.
drill-perfect-clear = 퍼펙트 클리어
note-perfect-clear = 빈 보드에서 시작
about-perfect-clear = 네 줄 안에서 보드를 모두 비우세요. 불가능해지면 바로 알려 드립니다.
drill-four-wide = 4와이드
note-four-wide = 끝없이 이어지는 콤보
about-four-wide = 미노마다 줄을 지우세요. 벽은 다시 자라며, 연속 10번마다 성공으로 칩니다.
drill-garbage = 무한 방해 줄
note-garbage = 파는 만큼 올라옵니다
about-garbage = 미노가 바닥나기 전에 10줄을 파세요. 10줄마다 성공으로 치고 새 미노를 받습니다.
drill-finesse = 피네스
note-finesse = 최소 입력
about-finesse = 가장 적은 입력으로 미노를 윤곽선에 놓으세요. 벽까지 키를 누르고 있는 것은 한 번으로 칩니다.
your-boards = 내 보드
note-your-boards = 저장하고 퍼즐로 공유
about-your-boards = 보드를 그리고 미노를 입력한 뒤 이름을 붙여 저장하세요. 링크가 있는 퍼즐로 만들 수도 있습니다. 보드는 이 기기에 보관됩니다.
new-board = 새 보드
board-name = 보드 이름
name-of-board = 보드
save-board = 저장
edit-board = 수정
delete-for-sure = 정말요?
give-board-a-name = 먼저 보드 이름을 입력하세요.
board-name-is-taken = { $name } 보드가 이미 있습니다. 다시 저장하면 덮어씁니다.
too-many-boards = 보드는 { $most }개까지 보관할 수 있습니다. 훈련의 내 보드에서 하나를 삭제하세요.
board-is-saved = { $name } 보드를 저장했습니다. 훈련의 내 보드에 있습니다.

## Progress

weeks-ago = { $count ->
    [0] 이번 주
    [1] 지난주
   *[other] { $count }주 전
}
from-week-to-week = { $first }부터 { $last }까지

## Servers

hosted-by = { $name } 님의 서버
on-local-network = 이 네트워크의 서버
looking-on-local-network = 이 네트워크에서 서버를 찾는 중…
no-browser-opened = 브라우저를 열지 못했습니다: { $url }

## One's own data

your-data = 내 데이터
download-my-data = 내 데이터 다운로드
delete-my-account = 내 계정 삭제
delete-account-of-name = { $name } 님의 계정을 삭제할까요?
deleting-account-is-final = { $server }의 이름, 레이팅, 기록, 퍼즐, 레슨이 모든 기기에서 영구히 사라집니다. 게임은 다른 사람의 기록에 이름 없이 남습니다.
delete-for-good = 영구 삭제
keep-my-account = 유지
your-account-is-deleted = 이 서버의 계정이 삭제되었습니다. 이제 새 플레이어로 시작합니다.

## Arenas and events

about-arena = 정해진 시간 동안 누구나 참가하거나 쉴 수 있고, 상대가 생기는 대로 다시 경기합니다.
minutes-that-it-lasts = 진행 시간 (분)
arena-time-left = { $left } 남음
on-a-streak = 연승 중
take-a-rest = 휴식
rest-after-this-match = 이 경기 후 휴식
play-on = 계속하기
choose-controls-and-enter = 조작 방식을 고르고 참가
your-points-and-place = { $place ->
    [0] 아직 승점이 없습니다.
   *[other] 승점 { $points }점으로 { $ordinal }입니다.
    }
you-are-resting = 휴식 중입니다. { $standing }
arena-is-paused = 아레나가 일시 정지되었습니다. { $standing }
finding-next-opponent = 상대를 기다리는 중입니다. { $standing }
description = 설명
optional = 선택 사항
start-by-itself = 정해진 시각에 자동 시작
days-from-today = 오늘부터 며칠 후
hour-label = 시
minute-label = 분
once = 한 번
daily-label = 매일
weekly-label = 매주
repeats-at-local-time = { $zone } 기준으로 같은 시각에 열리며, 모든 회차가 같은 링크를 씁니다.
starts-at-time-in-left = { $time } 시작 ({ $left } 후)
was-due-at-time = { $time } 시작 예정이었음
you-are-in-be-here = 참가되었습니다. 시작할 때 게임을 켜 두세요.
season-label = 시즌
later-season = 다음 시즌
results-label = 결과
begin-new-season = 새 시즌 시작
begin-new-season-question = 새 시즌을 시작할까요?
table-starts-again = 이번 회차부터 순위표를 새로 시작합니다. 이전 순위표도 계속 볼 수 있습니다.
it-ends-the-event = 모든 경기가 중단되고 더는 반복되지 않습니다. 한 회차만 건너뛰려면 시작 시각을 바꾸세요.

## Friends, challenges and reports

friends = 친구
manage-friends = 관리
choose-a-name-to-follow = 이름을 선택하면 팔로우할 수 있습니다. 그 사람이 접속하면 여기에 표시됩니다.
no-friend-is-on = 팔로우한 사람 중 접속자가 없습니다.
you-appear-offline = 다른 사람에게 오프라인으로 보입니다.
you-follow = 팔로우 중
you-have-blocked = 차단 목록
find-a-player = 플레이어 찾기
your-privacy = 공개 설정
challenges-only-from-followed = 내가 팔로우한 사람의 도전만 받기
appear-offline = 오프라인으로 표시
appearing-offline-means = 오프라인으로 표시하는 동안에는 아무도 나에게 도전하거나 내 게임에 따라올 수 없습니다. 방의 인원 목록에는 계속 표시됩니다.
only-friends = 나와 팔로우한 사람만
status-offline = 오프라인
status-online = 온라인
status-queuing = 빠른 대전 대기 중
status-in-room = 방에 있음
status-playing = 게임 중
follow = 팔로우
unfollow = 언팔로우
block = 차단
unblock = 차단 해제
block-name = { $name } 님을 차단할까요?
yes-block = 예, 차단
blocking-means = 이 사람의 채팅이 보이지 않습니다. 나에게 도전하거나, 빠른 대전에서 만나거나, 내가 방장인 방에 들어올 수 없습니다. 진행 중인 게임은 유효하며, 대회에서는 만날 수 있습니다.
you-have-not-met = 아직 1대1로 맞붙은 적이 없습니다.
our-head-to-head = 상대 전적: 나 { $ours }, 상대 { $theirs }
challenge = 도전
challenge-name = { $name } 님에게 도전
play-in-private-room = 비공개 방에서
send-the-challenge = 도전 보내기
accept = 수락
decline = 거절
withdraw = 철회
challenges-you = 받은 도전
has-your-challenge = 보낸 도전
and-more-challenges = 외 { $count }건.
name-challenges-you = { $name } 님이 도전했습니다
name-has-accepted = { $name } 님이 도전을 수락했습니다.
name-has-declined = { $name } 님이 도전을 거절했습니다.
name-did-not-answer = { $name } 님이 도전에 응답하지 않았습니다.
challenge-of-name-has-lapsed = { $name } 님의 도전이 만료되었습니다.
name-has-withdrawn-challenge = { $name } 님이 도전을 철회했습니다.
report = 신고
report-name = { $name } 님 신고
reason-chat = 채팅
reason-name = 이름
reason-cheating = 부정행위
reason-other = 기타
what-happened = 무슨 일이 있었나요?
report-has-evidence = 둘 사이의 최근 채팅이, 부정행위라면 리플레이도 관리자에게 전달됩니다. 누가 신고했는지는 상대에게 알리지 않습니다.
send-the-report = 신고 보내기
no-report-is-waiting = 대기 중인 신고가 없습니다.
reports-waiting = 대기 중인 신고: { $count }건
reported-by-name = 신고자: { $name }
reporters-words = “{ $note }”
act-on-them = 채팅 금지, 이름 변경, 정지
close-the-report = 신고 종결
arena-is-on-join = 아레나가 진행 중입니다. 언제든 참가하세요.

## Watching and streaming

all-games = 모든 게임
first-meeting = 첫 맞대결
head-to-head-score = 상대 전적 { $left }–{ $right }
no-game-is-on-next = 진행 중인 게임이 없습니다. 다음 게임이 자동으로 표시됩니다.
waiting-for-their-next-game = 다음 게임을 기다리는 중…
waiting-for-next-match = 다음 경기를 기다리는 중…
room-cannot-be-shown = 방이 닫혔거나 이 링크로는 열 수 없습니다.
watching-gives-up-seat = 관전하려면 이 방의 자리를 내놓아야 합니다.
leave-and-watch = 나가서 관전
streaming = 방송
stream-view = 방송 화면
stream-my-games = 내 게임 방송
stream-best-games = 주요 게임 방송
stream-view-is-for = 링크를 방송 프로그램의 브라우저 소스에 붙여 넣으세요. 조작 버튼과 방 코드 없이 이름과 점수를 크게 보여 줍니다.
stream-follows-you = 비공개 방을 포함해 내 게임을 계속 따라갑니다. 링크를 남에게 알리지 마세요.
stream-follows-them = 이 플레이어의 공개 게임을 계속 따라갑니다.
stream-follows-room = 이 방을 보여 줍니다. 링크에 방 코드와 비밀번호가 들어 있으니 남에게 알리지 마세요.
stream-follows-leader = 경기 중인 플레이어 가운데 순위가 가장 높은 사람을 보여 줍니다.
stream-follows-best = 진행 중인 최고의 공개 게임을 차례로 보여 줍니다.
transparent-background = 투명 배경
stream-needs-web-client = 방송 화면은 브라우저에서 열리는데, 이 서버에는 웹 클라이언트가 없습니다.
hide-room-code = 내 화면에서 방 코드 숨기기
the-room = 방
copy-the-code = 코드 복사
code-is-copied = 코드를 복사했습니다.

## Used in several places

nothing-was-changed-error = 바뀐 것이 없습니다: { $error }
grand-final = 최종 결승
server-is-shutting-down = 서버가 종료되는 중입니다.
there-is-no-room-code = 이 서버에 { $code } 방이 없습니다. 코드를 확인하세요.
second-count = { GROUPED($count) }초

## backend

too-many-of-your-tournament = 대기 중인 대회 요청이 너무 많습니다. 응답을 기다리세요.
server-cannot-reach-its-database = 지금은 서버가 데이터베이스에 연결할 수 없습니다. 진행 중인 게임은 계속됩니다. 잠시 후 다시 시도하세요.
part-of-server-is-restarting = 서버 일부가 재시작 중입니다. 몇 초 후 다시 시도하세요.
server-needs-password-ask = 이 서버는 비밀번호가 필요합니다. 운영자에게 문의하세요.

## gate

server-is-full-try-again = 서버가 가득 찼습니다. 잠시 후 다시 시도하세요.
too-many-connections-are-open = 현재 주소에서 열린 연결이 너무 많습니다. 일부를 닫으세요.
too-many-requests-came-from = 현재 주소에서 요청이 너무 많습니다. 잠시 기다리세요.
is-not-servers-password = 서버 비밀번호가 맞지 않습니다.

## http

send-admin-token-as-authorization = 관리 토큰을 "Authorization: Bearer TOKEN" 형식으로 보내세요.
these-routes-are-closed-until = admin_token을 설정하기 전에는 이 경로를 쓸 수 없습니다.
body-is-wrong-cause = 본문이 잘못되었습니다: { $cause }.
player-is-banned-but = { $player }번 플레이어의 이용을 정지했지만 주소는 정지하지 않았습니다. 접속 중이 아니었거나 루프백에서 접속했습니다.
player-has-no-mode = { $player }번 플레이어는 { $rules } 규칙의 { $mode } 기록이 없습니다.
struck-rules-mode-record = 기록 삭제: { $name }, { $rules } { $mode }
reset-rating-of = 레이팅 초기화: { $name }
id-in-address-must = 주소의 id는 정수여야 합니다.
leaderboards-are-rating-names = 리더보드 종류: rating, { $names }.
only-games-own-page-can = 게임 자체 페이지에서만 요청할 수 있습니다.
is-not-accounts-key = 계정 키가 아닙니다.
tournament-cannot-be-shown = 이 대회는 표시할 수 없습니다.
tournaments-spreadsheets-are-standings-csv = 대회 스프레드시트는 standings.csv와 matches.csv입니다.
there-is-nothing-at-address = 이 주소에는 아무것도 없습니다.

## http/pages

ratings-from-duels-one = 1대1 대전의 레이팅입니다. 물음표는 아직 안정되지 않았다는 뜻입니다.
each-players-best-under-rule = { $rule_set } 규칙의 플레이어별 최고 기록입니다.
leaderboard-title = 리더보드: { $title }
rooms = 방
no-public-room-is-open = 열린 공개 방이 없습니다.
finished-tournaments = 종료된 대회
date = 날짜
latest-series = 최근 시리즈
players-online = { $players } 접속 중.
player-count = 플레이어 { GROUPED($count) }명
live-now = 지금 진행 중
leaderboards = 리더보드
see-what-is-live = 진행 중인 게임 보기
to-add-web-client-whoever = 웹 클라이언트를 추가하려면 운영자가 소스 체크아웃에서 다음 명령으로 서버를 시작해야 합니다:
for-server-is-installed-elsewhere = 다른 곳에 설치된 서버라면 “cargo web”(또는 client/web/build.sh) 명령을 실행하고 “--web client/web/dist” 옵션으로 서버를 시작하세요.
it-has-no-web-client = 웹 클라이언트가 없어 브라우저로는 플레이할 수 없습니다. downstack 프로그램을 열고 입장을 선택한 뒤 이 페이지의 주소를 붙여 넣으세요.
downstack-server-is-running = Downstack 서버가 실행 중입니다
not-found = 찾을 수 없음
moderator-label = 관리자
mode = 모드
live-page = 라이브
match-of-tournament = { $tournament }의 경기입니다.
rounds-won = 이긴 라운드
round = 라운드
winner = 승자
length = 길이
result-was-overruled = 이 결과는 번복되었습니다.
organiser-gave-match-to = 주최자가 { $winner } 님의 승리로 처리했습니다.
organiser-undid-match = 주최자가 경기를 무효로 해 대회에 집계되지 않습니다.
ratings-stay-as-they-are = 레이팅은 그대로입니다.
gone = 없음
name-vs-other-name-wins = { $name } vs { $other_name } ({ $wins }–{ $other_wins })
first-and-others = { $first } 외 { $others }
other-count = { GROUPED($count) }명
overruled = 번복됨
won-by-forfeit = 기권승
drawn = 무승부
not-finished-lower = 미완료
there-are-none-yet = 아직 없습니다.
export = 내보내기
standings-as-csv = 순위표 CSV
matches-as-csv = 경기 CSV
everything-as-json = 전체 JSON
open-it-in-game = 게임에서 열기
to-take-part-open-downstack = 참가하려면 Downstack을 열고 대회를 선택한 뒤 { $code } 코드를 입력하세요.
nobody-has-entered = 참가자가 없습니다.
winners-bracket = 승자조
losers-bracket = 패자조
replay-of-round-number = { $number }라운드 리플레이

## limits

too-many-wrong-codes = 현재 주소에서 코드나 비밀번호를 너무 많이 틀렸습니다. 1분 기다리세요.
you-are-changing-rooms = 방이나 방 설정을 너무 자주 바꾸고 있습니다. 잠시 기다리세요.
too-many-new-players-came = 최근 1시간 동안 현재 주소에서 새 플레이어가 너무 많이 접속했습니다. 나중에 다시 시도하세요.

## lobby

account-has-new-key = 이 계정의 키가 바뀌었습니다. 여기서 계속하려면 새 로그인 링크를 여세요.
nothing-happened-for-time = { $time } 동안 활동이 없어 서버가 연결을 끊었습니다.
your-account-has-sessions-per = 이 계정으로 창이 { $most }개 열려 있습니다. 하나를 닫으세요.
you-connected-from-another-window = 다른 창이나 기기에서 접속했습니다.
hello-is-said-once = hello는 첫 메시지로 한 번만 보냅니다.
lobby-keeps-no-records = 로비는 기록을 보관하지 않습니다.
only-bots-stand-by = hello에서 "bot"을 밝힌 클라이언트만 대기할 수 있습니다.
no-bot-was-offered = 빠른 대전에서 제안한 봇이 없습니다.
you-are-not-in-room = 방에 있지 않습니다. 먼저 방을 열거나 입장하세요.
player-has-another-window-open = 그 플레이어는 다른 창도 열어 두고 있어 본인만 자리에 앉을 수 있습니다.
room-is-private = 비공개 방이 되어 코드가 바뀌었습니다. 이전 링크는 더 이상 쓸 수 없습니다.
you-are-in-room-code = 지금 { $code } 방에 있습니다. 먼저 나가세요.
you-are-playing-in-another-window = 다른 창이나 기기에서 플레이 중입니다. 그곳에서 먼저 나가세요.
your-match-against-opponent-is-due-get = { $opponent } 님과 경기할 차례입니다. 준비하세요.
tournament-no-longer-has-match = 이 경기는 더 이상 대회에 없습니다.
server-stops-within-time-rounds = 서버가 { $time } 안에 멈춥니다. 진행 중인 라운드는 서버가 돌아오면 이어집니다.
server-is-shutting-down-rounds = 서버가 종료되는 중입니다. 진행 중인 라운드는 { $time } 안에 끝내야 합니다.
server-is-shutting-down-rooms = 서버가 종료되는 중입니다. 방은 서버가 돌아올 때까지 유지됩니다.
there-is-no-room-code-sentence = { $code } 방이 없습니다.
part-of-server-is-restarting-takes-few = 서버 일부가 재시작 중입니다. 몇 초 걸립니다.
fault-in-server-ended-room = 서버 오류로 방이 닫혔습니다. 레이팅은 바뀌지 않았습니다. 새 방을 열어 주세요.
projector-can-only-watch = 프로젝터는 관전만 할 수 있습니다.
too-many-passwords-were-set = 현재 주소에서 비밀번호를 너무 많이 설정했습니다. 잠시 기다리세요.
server-cannot-open-another-room = 지금은 방을 더 열 수 없습니다. 잠시 후 다시 시도하세요.
server-cannot-open-another-tournament = 지금은 대회를 더 열 수 없습니다. 잠시 후 다시 시도하세요.
server-is-shutting-down-and-opens-no = 서버가 종료되는 중이라 새 방을 열 수 없습니다.
server-has-all-rooms = 서버의 방 수가 한도에 이르렀습니다. 다른 방에 입장하거나 나중에 시도하세요.
too-many-rooms-were-opened = 현재 주소에서 연 방이 너무 많습니다. 그중 하나에 입장하세요.
too-many-bots = 이 방과 같은 주소에서 연 방들에 봇이 너무 많습니다.
server-is-running-all-bots = 서버의 봇 수가 한도에 이르렀습니다. 나중에 다시 시도하세요.

## moderation

muted-name = 채팅 금지: { $name }
moderator-has-muted-you = 관리자에 의해 이 서버에서 채팅이 금지되었습니다.
let-speak-and-choose = 채팅 및 이름 변경 허용: { $name }
you-can-chat-and-choose = 다시 채팅하고 이름을 정할 수 있습니다.
took-charge-of-tournament-name = 대회 인수: “{ $name }” ({ $tournament })
renamed-to-name = 이름 변경: { $old }, 새 이름 “{ $new }”
moderator-has-changed-your-name = 관리자에 의해 이름이 변경되었습니다.
announced-message = 공지: “{ $message }”
moderator-disconnected-you-said = 관리자가 연결을 끊었습니다. { $reason }
servers-operator-disconnected-you-said = 서버 운영자가 연결을 끊었습니다. { $reason }
player-is-not-on-server = { $player }번 플레이어는 서버에 접속해 있지 않습니다.
kicked-reason = 강퇴: { $name }{ $reason }
banned-reason = 이용 정지: { $name }{ $reason }
unbanned = 정지 해제: { $name }
unnamed-player = { $player }번 플레이어
it-was-not-saved = 저장되지 않아 유지되지 않습니다: { $error }
it-holds-until-server-restarts = 서버가 재시작할 때까지는 유효하지만 저장되지 않았습니다: { $error }
for-reason = , 사유 “{ $reason }”
only-moderator-can-do-servers = 관리자만 할 수 있습니다. 관리자는 서버 운영자가 지정합니다.
cannot-be-done-to-moderator = 자신을 포함해 관리자에게는 할 수 없습니다.
your-own-opponent-in-rated = 자신의 랭크전 상대는 시리즈가 끝난 뒤에만 내보낼 수 있습니다. 채팅 금지는 지금도 가능합니다.
you-done = 처리했습니다. { $done }
moderator-has-muted-you-on-server-lasts = 관리자에 의해 이 서버에서 채팅이 금지되었습니다. 최대 { $hours }시간 동안 유지됩니다.
moderator-has-chosen-your-name = 관리자가 이름을 지정했습니다. 최대 { $hours }시간 동안 유지됩니다.
renamed-room-code-from-old = { $code } 방 이름 변경: “{ $old }”, 새 이름 “{ $name }”
renamed-tournament-code-from-old = { $code } 대회 이름 변경: “{ $old }”, 새 이름 “{ $name }”

## net

address-takes-websocket-connections-games = 이 주소는 WebSocket 연결용입니다. 게임 페이지: /{"\u000A"}
client-stopped-answering-pings = 클라이언트가 핑에 응답하지 않습니다.
no-hello-came-within-time = { $time } 안에 hello가 오지 않았습니다.
server-knows-no-account = 이 서버에는 그 키의 계정이 없습니다. 이미 사용한 링크이거나 키가 교체되었을 수 있습니다.
server-takes-no-new-players = 이 서버는 지금 새 플레이어를 받지 않습니다. 운영자에게 입장을 요청하세요.
first-message-must-be-hello = 첫 메시지는 hello여야 합니다.
won-while-offline = 오프라인인 동안 { $name } 님과의 랭크전에서 이겼습니다. 내 레이팅: { $rating } ({ $change }).
lost-while-offline = 오프라인인 동안 { $name } 님과의 랭크전에서 졌습니다. 내 레이팅: { $rating } ({ $change }).
drew-while-offline = 오프라인인 동안 { $name } 님과의 랭크전에서 비겼습니다. 내 레이팅: { $rating } ({ $change }).
you-are-changing-your-name = 이름을 너무 자주 바꾸고 있습니다. 잠시 기다리세요.
you-are-changing-your-key = 키를 너무 자주 바꾸고 있습니다. 잠시 기다리세요.
too-many-look-ups-wait = 조회가 너무 많습니다. 잠시 기다리세요.
message-may-have-at-most = 메시지는 최대 { $most }바이트입니다.
messages-must-be-utf-8 = 메시지는 UTF-8 텍스트여야 합니다.
client-may-send-at-most = 클라이언트는 1초에 { $messages }까지 보낼 수 있습니다.
message-count = 메시지 { GROUPED($count) }개
send-json-in-text-frames = JSON은 바이너리 프레임이 아닌 텍스트 프레임으로 보내세요.
too-many-of-your-look = 대기 중인 조회가 너무 많습니다. 응답을 기다리세요.

## room

front-can-name-at-most = front에는 보드를 { $most }개까지 지정할 수 있습니다.
chat-message-has-from-1 = 채팅 메시지는 1~{ $most }자여야 합니다.
chat-message-needs-at-least = 채팅 메시지에는 보이는 글자가 하나 이상 있어야 합니다.
you-are-chatting-too-fast = 채팅이 너무 빠릅니다. 잠시 기다리세요.
host-has-muted-you = 방장에 의해 이 방에서 채팅이 금지되었습니다.
too-few-players-were-left = 남은 플레이어가 너무 적습니다.
both-players-lost-their-connection = 두 플레이어 모두 연결이 끊겼습니다.
round-reached-servers-time-limit = 라운드가 서버의 제한 시간에 이르렀습니다.
server-had-no-more-memory = 이 라운드를 기록할 서버 메모리가 부족했습니다.
server-shut-down = 서버가 종료되었습니다.
tournament-ended-match = 대회에서 이 경기를 종료했습니다.
tournament-is-paused = 대회가 일시 정지되었습니다.
only-rooms-host-can-do = 방장만 할 수 있습니다.
quick-play-room-has-no = 빠른 대전 방에는 방장이 없습니다. 직접 방을 열어서 하세요.
tournaments-match-has-no-host = 대회 경기에는 방장이 없습니다. 주최자에게 문의하세요.
nothing-was-changed = 바뀐 것이 없습니다. 라운드가 끝난 뒤에 할 수 있습니다.
rules-teams-and-length-cannot-change-until = 시리즈가 끝날 때까지 규칙, 팀, 길이를 바꿀 수 없습니다.
seats-cannot-be-below-seated = seats 값은 현재 앉아 있는 { $seated }명보다 적을 수 없습니다.
players-team-handicap-and-level = 시리즈가 끝날 때까지 플레이어의 팀, 핸디캡, 레벨을 바꿀 수 없습니다.
is-spectator-who-has-no = 관전자이므로 바꿀 자리가 없습니다.
room-has-no-teams = 이 방에는 팀이 없습니다.
only-servers-own-bots = 레벨과 속도는 서버의 봇에만 있습니다.
player-is-not-in-room = { $player }번 플레이어는 이 방에 없습니다.
you-were-removed-from-room = { $code } 방에서 강퇴되어 다시 들어갈 수 없습니다.
room-code-needs-password-ask = { $code } 방은 비밀번호가 필요합니다. 방장에게 문의하세요.
is-not-password-of-room = { $code } 방의 비밀번호가 맞지 않습니다.
room-code-is-full-you = { $code } 방이 가득 찼습니다. 관전은 할 수 있습니다.
server-had-no-memory = 서버 메모리가 부족해 리플레이를 방에 보관하지 못했습니다. 기록 메뉴에서 찾아보세요.
last-round-has-not-ended = 관전자에게는 지난 라운드가 아직 끝나지 않았습니다. 끝난 뒤 다시 요청하세요.
no-round-has-finished = 이 방에는 아직 끝난 라운드가 없습니다.
spectators-cannot-do-take-seat = 관전자는 할 수 없습니다. 먼저 자리에 앉으세요.
bot-cannot-watch-add = 봇은 관전할 수 없습니다. 대신 추가하거나 제외하세요.
player-keeps-their-seat-until = 플레이어의 자리는 시리즈가 끝날 때까지 유지됩니다.
host-moved-you-to-seat = 방장이 자리에 앉혀 주었습니다.
host-moved-you-to-audience = 방장에 의해 관전자로 전환되었습니다.
servers-bots-cannot-host = 서버의 봇은 방장이 될 수 없습니다.
player-has-lost-their-connection = 그 플레이어의 연결이 끊겼습니다. 돌아올 때까지 기다리세요.
you-cannot-kick-yourself-leave = 자신은 강퇴할 수 없습니다. 대신 방에서 나가세요.
opponent-in-rated-series-can = 랭크전 상대는 시리즈가 끝난 뒤에만 강퇴할 수 있습니다.
host-removed-you-from-room-code = 방장에 의해 { $code } 방에서 강퇴되었습니다.
player-has-not-been = { $player }번 플레이어는 이 방에서 강퇴되지 않았습니다.
moderator-has-chosen-rooms-name = 관리자가 이 방의 이름을 지정했습니다.
you-play-from-next-series-on = 다음 시리즈부터 참여합니다.
no-round-is-being-played = 진행 중인 라운드가 없습니다. 먼저 준비하세요.
only-client-with-feature-fine = hello에 "fine" 기능을 넣은 클라이언트만 fine_inputs를 보낼 수 있습니다.
only-client-said-stamped-in-its-hello = hello에서 "stamped"를 밝힌 클라이언트만 inputs를 보낼 수 있습니다.
game-can-be-edited-only = 게임은 솔로 연습 방에서만 편집할 수 있습니다.
only-client-said-stamped = hello에서 "stamped"를 밝힌 클라이언트만 편집을 보낼 수 있습니다.
countdown-is-still-running-wait = 아직 카운트다운 중입니다. 미노가 나올 때까지 기다리세요.
player-must-name-someone = "player"는 이 라운드의 참여자여야 합니다.
you-cannot-attack-yourself = 자신이나 팀원은 공격할 수 없습니다.
only-game-against-servers-bots = 서버의 봇과 하는 게임이나 내 기기에서 하는 솔로 게임만 일시 정지할 수 있습니다.
stamped-client-sends-its-keys = stamped 클라이언트는 키를 "inputs"로 보내야 합니다.
position-can-be-set-only = 배치는 솔로 연습 방에서만 지정할 수 있습니다.
position-cannot-be-played-fault = 플레이할 수 없는 배치입니다: { $fault }.
you-were-not-ready = 2분 동안 준비하지 않아 { $name } 님이 방장이 되었습니다.
others-are-ready-get-ready = 다른 사람들이 준비했습니다. 준비하거나 채팅하지 않으면 1분 후 방장이 넘어갑니다.
server-has-restarted-since-round = 그 라운드 이후 서버가 재시작되었습니다. 기록 메뉴에서 찾아보세요.
server-restarted-round-goes = 서버가 재시작되었습니다. 모두 돌아오면 2초 후 라운드가 이어집니다.
server-restarted-new-round-starts = 서버가 재시작되었습니다. 모두 돌아오면 새 라운드가 시작됩니다.
more-than-64-keys = 속도 제한으로 대기 중인 키 입력이 64개를 넘었습니다. 더 천천히 보내세요.
edit-cannot-be-made-fault = 그렇게 편집할 수 없습니다: { $fault }.
you-are-editing-board-too = 보드를 너무 빠르게 편집하고 있습니다. 잠시 기다리세요.
key-ticks-count-from-1 = 키의 틱은 1부터 셉니다
these-inputs-were-dropped-fault = 이 입력은 무시되었습니다: { $fault }.
epoch-is-epoch-not-other = epoch 값은 { $epoch }입니다(받은 값: { $other_epoch })
tick-through-is-more-than = { $through }번 틱은 방보다 { $most }틱 넘게 앞서 있습니다. 시계를 확인하세요.
keys-are-not-in-order = 키가 틱 순서대로 되어 있지 않습니다
key-comes-after-through-which = "through" 값({ $through })보다 뒤에 오는 키가 있습니다
held-belongs-in-first-report = "held"는 첫 보고에만, 각 키를 한 번씩 넣어야 합니다
ticks-up-to-through-were = { $through }번 틱까지는 이미 보고되었습니다
seat-may-send-keys-per = 한 자리에서 키 입력은 1초에 { $most }개까지 보낼 수 있습니다.
edit-was-dropped-its-tick = 편집이 무시되었습니다. 틱은 { $through }번 틱보다 뒤여야 하고, 방보다 최대 { $most }틱까지만 앞설 수 있습니다.
server-cannot-save-your-result = 지금은 서버가 결과를 저장할 수 없습니다. 계속 시도합니다.
server-could-not-save = 서버가 결과를 끝내 저장하지 못했습니다. 그 라운드는 기록에 남지 않습니다.
round-was-not-saved-too = 현재 주소에서 보낸 결과가 너무 많아 라운드가 저장되지 않았습니다. 1분 기다리세요.
you-are-already-playing-get = 이미 플레이 중입니다. 라운드가 끝난 뒤 준비하세요.
series-has-already-started = 시리즈가 이미 시작되었습니다.
round-needs-two-sides-invite = 라운드에는 상대편이 필요합니다. 누군가를 초대하거나 봇을 추가하세요.
only-solo-game-can = 솔로 게임만 재시작할 수 있습니다.
server-is-shutting-down-and-starts-no = 서버가 종료되는 중이라 새 라운드를 시작할 수 없습니다.
seats-in-room-code = { $code } 방의 자리는 대회 경기용입니다. 관전은 할 수 있습니다.
match-is-over-you-will = 경기가 끝났습니다. 다음 경기가 있으면 자동으로 이동합니다.

## store

server-cannot-read-its-accounts = 지금은 서버가 계정을 읽을 수 없어 누구인지 확인할 수 없습니다. 나중에 다시 시도하거나 운영자에게 알리세요.
you-are-banned-from-server = 이 서버의 이용이 정지되었습니다. { $reason }
there-is-no-replay-id = { $id }번 리플레이가 없습니다. 비공개이거나 새 리플레이에 밀려 삭제되었을 수 있습니다.
too-many-large-files = 다운로드 중인 큰 파일이 너무 많습니다. 잠시 후 다시 시도하세요.
server-cannot-read-its-records = 지금은 서버가 기록을 읽을 수 없습니다. 나중에 다시 시도하세요.
opened-server-to-new-accounts = 새 계정 받기 재개
closed-server-to-new-accounts = 새 계정 받기 중단: { $hours }
guest-has-no-key = 게스트는 교체할 키가 없습니다.
server-cannot-change-accounts-key = 지금은 계정 키를 바꿀 수 없습니다. 나중에 다시 시도하세요.
made-name-player-moderator = 관리자 지정: { $name } (#{ $player })
removed-name-player-from-moderators = 관리자 해제: { $name } (#{ $player })
made-sign-in-link = 로그인 링크 발급: { $name } (#{ $player })
search-length = 찾을 이름은 1~{ $most }자여야 합니다.
list-shows-only-its-first = 목록은 처음 { $deepest }개 항목({ $last }페이지)까지만 표시됩니다.
server-has-no-record = 이 서버에는 { $player }번 플레이어의 기록이 없습니다.
there-is-no-public-series = { $id }번 공개 시리즈가 없습니다.
there-is-no-tournament-code = 이 서버에 { $code } 대회가 없습니다.
tournament-code-cannot-be-read = { $code } 대회를 읽을 수 없습니다: { $fault }.

## tournament

no-such-time-zone = “{ $name }” 시간대는 없습니다. Asia/Seoul 같은 형식으로 입력하세요.
start-time-is-past = 이미 지난 시각입니다. 더 늦은 시각을 고르세요.
start-time-is-too-far = 시작 시각이 수천 년 뒤입니다. 1970년 기준으로 밀리초가 아닌 초 단위로 입력하세요.
new-season-must-wait = 새 시즌은 다음 회차부터 시작할 수 있습니다
only-events-have-seasons = 시즌은 반복되는 대회에만 있습니다.
tournament-has-no-start-time = 시작 시각이 없는 대회라 캘린더 파일이 없습니다.
starts-at-time = 시작: { $time }.
ends-at-time = 종료: { $time }.
arena-time-is-up = 아레나 시간이 끝났습니다.

earlier-match-goes = 앞선 경기가 진행 중이어서 이 경기는 대기합니다.
match-was-interrupted-too-often = 경기가 너무 자주 중단되어 현재 점수로 끝납니다.
was-not-ready-in-time = { $name } 님이 제시간에 준비하지 않았습니다.
neither-player-was-ready = 두 플레이어 모두 제시간에 준비하지 않았습니다.
tournaments-chat-is-for-those = 이 대회의 채팅은 참가한 사람만 쓸 수 있습니다.
organiser-has-muted-you = 주최자에 의해 이 대회에서 채팅이 금지되었습니다.
organiser-cannot-be-muted = 주최자의 채팅은 금지할 수 없습니다.
player-has-not-entered = { $player }번 플레이어는 이 대회에 참가하지 않았습니다.
only-organiser-can-let-you = 주최자가 승인해야 참가할 수 있습니다. 참가를 신청하거나 관전하세요
nobody-else-can-enter = 더는 참가할 수 없습니다
you-have-come-back-twice = 이미 두 번 복귀했습니다. 주최자에게 자격 복구를 요청하세요.
tournament-bars-bots = 주최자가 이 대회에 봇 참가를 금지했습니다.
tournament-needs-password-ask = 이 대회는 비밀번호가 필요합니다. 주최자에게 문의하세요.
is-not-tournaments-password = 대회 비밀번호가 맞지 않습니다.
tournament-is-full-with-max = 대회 정원 { $most }명이 모두 찼습니다.
only-left-of-tournaments-max = 대회 정원 { $most }명 중 { $left }자리만 남았습니다.
no-bots-can-be-added = 봇을 추가할 수 없습니다
bot-letters-level-number = 봇 { $letters }, 레벨 { $number }
name-is-out-of-tournament = { $name } 님이 대회에서 빠졌습니다.
name-is-back-in-tournament = { $name } 님이 대회에 복귀해 이 경기는 대기합니다.
seeds-are-fixed = 시드를 바꿀 수 없습니다
it-cannot-be-started = 시작할 수 없습니다
tournament-needs-two-entrants-invite = 대회에는 참가자가 두 명 이상 필요합니다. 누군가를 초대하거나 봇을 추가하세요.
organiser-has-removed-you-from-tournament = 주최자에 의해 이 대회에서 제외되었습니다.
most-waiting-people-are-already = 이미 { $most }명이 승인을 기다리고 있습니다.
player-must-open-tournament = { $player }번 플레이어가 대회 화면을 열어 참가를 신청해야 합니다.
latecomer-has-entered-so-match = 늦게 온 참가자가 있어 이 경기는 다른 경기를 기다립니다.
bracket-has-no-bye-left = 대진표에 늦게 온 참가자가 들어갈 부전승 자리가 남아 있지 않습니다.
bracket-has-no-bye-latecomer = 대진표에 늦게 온 참가자가 들어갈 부전승 자리가 없습니다. 대신 시작을 취소하세요.
match-has-begun-so-start = 이미 시작된 경기가 있어 시작을 취소할 수 없습니다.
organiser-has-taken-start-back = 주최자가 시작을 취소했습니다.
its-settings-cannot-change = 설정을 바꿀 수 없습니다
moderator-has-chosen-tournaments-name = 관리자가 이 대회의 이름을 지정했습니다.
only-tournaments-organisers-can-do = 대회 주최자만 할 수 있습니다.
has-started = 이미 시작되어
is-over = 이미 끝나서
tournament-state-so-consequence = 대회가 { $state } { $consequence }.
your-own-rated-match-plays = 본인의 랭크전 경기는 계속됩니다. 다른 주최자만 일시 정지할 수 있습니다.
match-id-stays-lost-because = 이후 경기가 시작되어 { $id } 경기는 패배로 남습니다. 이것도 되돌리려면 { $id } 경기를 재경기로 지정하세요.
tournaments-first-organiser-cannot = 대회의 대표 주최자는 제외할 수 없습니다.
it-cannot-be-cancelled = 취소할 수 없습니다
tournament-has-not-started = 대회가 아직 시작되지 않았습니다.
there-is-no-match-id = { $id } 경기는 없습니다.
match-id-does-not = { $id } 경기의 참가자가 두 명이 아닙니다.
name-has-left-tournament-reinstate = { $name } 님은 대회를 떠났습니다. 먼저 자격을 복구하세요.
match-id-has-not-been = { $id } 경기는 아직 치러지지 않았습니다.
player-winner-is-not = { $winner }번 플레이어는 { $id } 경기의 참가자가 아닙니다.
name-is-disqualified-reinstate-them = { $name } 님은 실격되었습니다. 먼저 자격을 복구하세요.
winners-score-must-be-higher = 승자의 점수가 더 높아야 하며, { $first_to } 이하여야 합니다.
organiser-changed-match-id = 주최자가 { $id } 경기를 변경해 이 경기는 무효가 되었습니다.
organiser-gave-match-to-name = 주최자가 { $name } 님의 승리로 처리했습니다.
organiser-has-ordered-match = 주최자가 재경기를 결정했습니다.
match-id-is-not-waiting = { $id } 경기는 기다리는 사람이 없습니다.
match-waits-for-hour = 경기는 최대 1시간까지 기다립니다. 더 필요하면 대회를 일시 정지하세요.
tournament-has-at-most = 대회 주최자는 최대 { $most }명입니다.
player-must-enter = { $player }번 플레이어가 먼저 대회에 참가하거나 대회 화면을 열어야 합니다.
server-runs-too-few-bots = 이 서버는 봇 한도가 낮아 대회에 봇을 넣을 수 없습니다.
tournament-code-is-over-server = { $code } 대회는 끝났습니다. 이 서버의 결과 페이지: /tournaments/{ $code }
there-is-no-tournament-code-on-server = 이 서버에 { $code } 대회가 없습니다. 코드를 확인하세요.
too-many-tournaments-were-created = 최근 1시간 동안 현재 주소에서 만든 대회가 너무 많습니다.
server-is-shutting-down-and-opens-no-new-tournaments = 서버가 종료되는 중이라 새 대회를 열 수 없습니다.
tournament-count = 대회 { GROUPED($count) }개
server-runs-at-most = 이 서버는 동시에 { $most }까지 진행할 수 있습니다. 하나가 끝나면 다시 시도하세요.
one-address-can-run-most = 한 주소에서는 동시에 { $most }까지 열 수 있는데, 이미 한도입니다. 먼저 하나를 끝내거나 취소하세요.
in-too-many-tournaments = 이미 대회 { $most }개에 참여 중입니다. 먼저 하나에서 나가거나 취소하세요.
someone-asks-to-enter-tournament = 대회 참가 신청이 들어왔습니다.
open-tournament-to-chat = 채팅하려면 대회 화면을 여세요.
would-stop-your-own-match = 본인의 경기가 중단됩니다. 경기를 마치거나, 중도 포기하거나, 공동 주최자에게 요청하세요.
organiser-could-not-let-you = 주최자가 참가를 승인하지 못했습니다. 관전은 할 수 있습니다.
winners-final = 승자조 결승
winners-round = 승자조 { $round }회전
losers-final = 패자조 결승
losers-round = 패자조 { $round }회전
grand-final-reset = 최종 결승 리셋
final = 결승
semi-final = 준결승
quarter-final = 8강
round-title = { $round }회전
your-tournament-match-against-opponent = { $opponent } 님과 대회 경기를 할 차례입니다. 이 시리즈를 곧 끝내거나 나가지 않으면 대회 경기에서 기권패합니다.
fault-in-server-has-stopped = 서버 오류로 대회가 중단되었습니다.
bad-request = { $cause }

## The page that loads the web client

loading-needs-javascript = 불러오는 중… JavaScript와 WebGL이 필요합니다.
copy-this = 복사하세요:
done-copying = 완료
loading-game = 불러오는 중…
server-does-not-answer = 서버가 응답하지 않습니다.
server-answered-status = 서버가 { $status } 응답을 보냈습니다.
game-did-not-load-retrying = 게임을 불러오지 못했습니다. { $cause } 다시 시도하는 중…
game-did-not-load = 게임을 불러오지 못했습니다: { $cause }. 페이지를 새로 고쳐 다시 시도하세요.
game-stopped = 게임이 멈췄습니다: { $cause }. 페이지를 새로 고쳐 다시 시도하세요.
browser-is-too-old = 브라우저가 너무 오래되었습니다
no-connection-to-server = 서버에 연결되어 있지 않습니다. 연결되면 자동으로 계속됩니다.

## Puzzles and lessons

no-such-puzzle = 이 서버에 { $id }번 퍼즐이 없습니다.
server-cannot-keep-progress = 지금은 퍼즐과 레슨에 필요한 데이터베이스를 쓸 수 없습니다. 나중에 다시 시도하세요.
run-needs-an-account = 타임 어택에는 계정이 필요한데, 서버가 계정을 만들지 못했습니다. 나중에 다시 연결하세요.
lessons-have-limits = 계정에는 레슨을 { $most }개까지 보관할 수 있고, 이름은 영문 소문자와 하이픈 1~{ $longest }자여야 합니다.

## Certificates

waiting-for-certificate = 이 Downstack 서버는 인증서를 기다리는 중입니다. 오래 걸리면 로그에서 이유를 확인하세요.

## The server's own face

about-page = 소개
what-downstack-is = 대전형 낙하 블록 게임입니다. 가입 없이 브라우저에서 플레이하세요.

## A player's data

account-has-been-deleted = 삭제된 계정입니다.
erased-account-of-player = 계정 삭제: { $player }번 플레이어
acted-on-erased-player = 조치: { $player }번 플레이어(이후 계정 삭제됨)
server-cannot-reach-your-data = 지금은 서버가 기록에 접근할 수 없습니다. 1분 후 다시 시도하세요.
guest-has-nothing-stored = 게스트이므로 서버에 계정이 없습니다.
export-is-too-large = 기록이 너무 많아 이 방법으로는 보낼 수 없습니다. 서버 운영자에게 요청하면 전부 내보낼 수 있습니다.
finish-series-before-deleting = 진행 중인 게임을 끝내거나 나간 뒤에 계정을 삭제하세요.

## Challenges, friends and reports

challenge-or-follow-in-game = 게임에서 도전 또는 팔로우
guest-cannot-do-that = 계정이 필요한데, 서버가 계정을 저장하지 못했습니다. 나중에 다시 시도하세요.
that-is-you = 본인입니다. 다른 사람을 선택하세요.
server-cannot-store-that = 지금은 서버가 저장할 수 없어 바뀐 것이 없습니다. 나중에 다시 시도하세요.
you-follow-most = 팔로우 한도인 { $most }명에 이르렀습니다. 먼저 누군가를 언팔로우하세요.
you-block-most = 차단 한도인 { $most }명에 이르렀습니다. 먼저 누군가의 차단을 해제하세요.
you-have-blocked-name = { $name } 님을 차단한 상태입니다. 먼저 차단을 해제하세요.
host-does-not-let-you-in = 방장이 { $code } 방 입장을 허용하지 않습니다.
name-is-not-online = { $name } 님은 지금 온라인이 아닙니다.
name-takes-challenges-only = { $name } 님은 자신이 팔로우한 사람의 도전만 받습니다.
you-have-challenged-them = 이미 도전을 보냈습니다. 응답을 기다리거나 철회하세요.
you-have-most-challenges-open = 대기 중인 도전이 한도인 { $most }건입니다. 먼저 하나를 철회하세요.
you-have-made-most-challenges = 1시간 안에 도전을 { $most }번 보냈습니다. 나중에 다시 시도하세요.
they-have-declined-often = 상대가 도전을 여러 번 거절했습니다. 1시간 기다리거나 상대의 도전을 기다리세요.
they-have-challenged-you = 상대가 이미 도전을 보냈습니다. 먼저 수락하거나 거절하세요.
you-have-challenged-them-often = 이 상대에게 1시간 안에 { $most }번 도전했습니다. 잠시 기다리거나 상대의 도전을 기다리세요.
they-have-many-challenges = 상대가 받은 도전이 너무 많습니다. 1분 후 다시 시도하세요.
challenge-is-over = 이미 끝난 도전입니다.
finish-your-game-first = 먼저 게임을 끝내세요. 도전은 당분간 유지됩니다.
name-is-in-another-game = { $name } 님은 지금 다른 게임 중입니다.
opponent-could-not-come = 상대가 오지 못해 자리가 비었습니다.
stream-key-is-wrong = 이 방송 링크는 더 이상 쓸 수 없습니다. 친구 메뉴에서 새 링크를 복사하세요.
no-replay-of-name = 볼 수 있는 { $name } 님의 { $id }번 리플레이가 없습니다.
you-have-reported-them = 이 사람에 대한 신고가 아직 관리자의 처리를 기다리고 있습니다. 그동안 차단할 수 있습니다.
you-have-most-reports-open = 처리를 기다리는 내 신고가 한도인 { $most }건입니다.
moderators-have-too-many-reports = 관리자에게 밀린 신고가 너무 많습니다. 서버 운영자에게 알리세요.
report-is-sent = 신고를 관리자에게 전달했습니다.
report-is-sent-with-chat = 신고를 최근 채팅과 함께 관리자에게 전달했습니다.
report-is-sent-with-replay = 신고를 리플레이와 함께 관리자에게 전달했습니다.
report-is-sent-with-both = 신고를 최근 채팅, 리플레이와 함께 관리자에게 전달했습니다.
there-is-a-new-report = 관리 메뉴에 새 신고가 있습니다.
report-has-no-replay = 종결되었거나 리플레이가 없는 신고입니다.
report-is-closed = 이미 종결된 신고입니다.
closed-report-about = 신고 종결: { $name }

## Choosing a language

language = 언어
follow-the-browser = 브라우저 설정 따르기
follow-the-system = 시스템 설정 따르기
translations-are-unchecked = 번역은 언어 모델이 했으며, 아직 원어민의 검수를 받지 않았습니다.
