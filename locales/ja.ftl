### Japanese. Translated by a language model, and not yet checked by a native speaker.
###
### Glossary. The terms follow Jstris, Techmino and Lichess; * marks one that is our own choice.
###   hold: ホールド (HOLD beside the board)
###   next, previews: ネクスト (NEXT beside the board)
###   piece: ミノ
###   board: 盤面
###   stack: 地形*
###   garbage: おじゃま*
###   cancelling: 相殺
###   attack: 火力 (the amount), 攻撃 (the act)
###   T-spin: Tスピン*
###   mini: MINI
###   combo: REN
###   back-to-back: B2B
###   perfect clear: パーフェクトクリア*, パフェ* for short
###   quad: クアッド*
###   hard drop, soft drop: ハードドロップ, ソフトドロップ
###   ghost: ゴースト
###   finesse, a fault: 最適化, 最適化ミス
###   handling: 操作感*
###   opener: 開幕テンプレ*
###   top out: 窒息*
###   dig: 掘り
###   sprint: スプリント
###   well: フィールド* (the playfield), 縦穴* (the open column)
###   180 turn: 180度回転, 180度 on a button
###   round, series, match, tournament: ラウンド*, シリーズ*, 試合*, 大会*
###   rated: レート戦
###   review: 解析
###   inaccuracy, mistake, blunder: 疑問手, 悪手, 大悪手

## The language, in itself and in English

language-name = 日本語
language-name-in-english = Japanese

## Numbers, lists and dates

thousands-separator = ,
decimal-separator = .
list-separator = 、
month-names = 1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月
weekday-names = 月 火 水 木 金 土 日
day-of-month = { $month }{ $day }日
date-with-year = { $year }年{ $date }
date-and-time = { $date }({ $weekday }) { $time }

## Used in several places

time-label = タイム
go-in = 入る
did-not-work = うまくいきませんでした
watch = 観戦
waiting = 待機中
live = 対戦中
seed = シード
password = パスワード
room = ルーム
first-to = { $first_to }本先取
tournaments = 大会
rating-is = レート{ $rating }
player-with-number = プレイヤー#{ $player }
match-id = 試合{ $id }
players = プレイヤー
hour-count = { GROUPED($count) }時間
practice = 練習
projector = 会場表示
entrant-count = 参加者{ GROUPED($count) }人
replay = リプレイ
rating = レート
rated-lower = レート戦
unrated = 非レート戦
rounds = ラウンド
series = シリーズ
nobody = 該当なし
nobody-is-on-board-yet = このランキングにはまだ誰もいません。
rated-game-count = レート戦{ GROUPED($count) }回
won = 勝ち
lost = 負け
undecided = 決着なし
personal-bests = 自己ベスト
rules = ルール
best = ベスト
score-label = スコア
rank = 順位
player = プレイヤー
previous = 前へ
next-label = 次へ
previous-page = 前へ
next-page = 次へ
name = 名前
name-of-thing = 名前
enter-the-tournament = 大会に参加
entrants = 参加者
place = 順位
matches = 試合
standings = 順位表
open-to-entrants = 受付中
servers-password = サーバーのパスワード
one-vs-other = { $one } vs { $other }
tournament-was-cancelled = 大会は中止されました。
minute-count = { GROUPED($count) }分
level-number = レベル{ $number }
versus = 対戦

## decode

is-not-valid-json-error = 正しいJSONではありません：{ $error }。
message-is-json-object = メッセージは、文字列の"type"を持つJSONオブジェクトにしてください。
there-is-no-message = 「{ $text }」という種類のメッセージはありません。
there-is-no-key-text = { $text }というキーはありません。使えるキーは{ $keys }です。
field-is-given-twice = 同じフィールドが2回指定されています
in-text = （「{ $text }」内）
name-message-is-wrong-field = { $name }メッセージに誤りがあります{ $field }：{ $text }。
server-speaks-protocol-not = このサーバーのプロトコルは{ $asked }ではなく{ $protocol }です。古いほうを更新してください。

## refusal

sentence = { $clause }。

## room

mode-has-one-seat = { $name }ではseatsを1にしてください。
room-name-too-long = ルーム名は{ $most }文字までです。
rooms-name-needs-at-least = ルーム名には見える文字が1つ以上必要です。

## spelling

league-is-change-to-modern = leagueはmodernルール用の変更で、{ $name }には使えません。
length-is-for-sprint = lengthはsprintとdig用で、{ $name }には使えません。
length-must-be-one = { $name }のlengthは、{ $length }ではなく{ $lengths }のいずれかにしてください。

## text

name-cannot-contain-control = 名前に制御文字や文字の向きを変える文字は使えません。
name-needs-at-least-one = 名前には見える文字が1つ以上必要です。
name-too-long = 名前は{ $most }文字までです。
there-is-no-room-shown = ルーム「{ $shown }」はありません。ルームコードは英字5文字か10文字です。

## tournament

there-is-no-tournament-shown = 大会「{ $shown }」はありません。大会コードは英字8文字です。
winner-of-id = { $id }の勝者
loser-of-id = { $id }の敗者
repeating-needs-start-time = 定期開催の大会には開始時刻が必要です。
every-day = 毎日
every-week = 毎週
called-off-too-few-came = 人数が足りず、中止になりました。
season-number = シーズン{ $season }
season-scoring = 各回の上位6人は順に10、7、5、4、3、2ポイント、ほかの出場者は1ポイントを獲得します。
season-is-empty = 今シーズンはまだ開催されていません。
editions-won = 優勝
editions-played = 出場
add-to-calendar = カレンダーに追加
next-edition = 次回の大会
editions = 開催回
earlier-season = 前のシーズン
arena = アリーナ
resting = 休憩中
points = 得点
arena-scoring = 1勝で2点です。2連勝すると、その後は負けるまで1勝4点になります。同点なら負けの少ないほうが上位です。時間切れの時点で終わっていない試合は数えません。
matches-so-far = { $count }試合が終了
does-not-count = 集計対象外
forfeit = 途中棄権
neither-came = 両者不在
no-show = 相手不在
walkover = 不戦勝
awarded = 裁定
single-elimination = シングルエリミネーション
double-elimination = ダブルエリミネーション
round-robin = 総当たり
tournament-name-too-long = 大会名は{ $most }文字までです。
tournament-needs-name = 大会名には見える文字が1つ以上必要です。

## words

sprint-20 = スプリント20ライン
sprint-40 = スプリント40ライン
sprint-100 = スプリント100ライン
dig-10 = 10段掘り
dig-18 = 18段掘り
dig-100 = 100段掘り
marathon = マラソン
score-attack = スコアアタック
modern = モダン
league = リーグ
guideline = ガイドライン
classic = クラシック
rules-changed = { $rules }（変更あり）
team-count = { $teams }チーム
password-lower = パスワード
ordinal = { $place }位
nobody-is-seated = 全席空き
first-and-seated-more = { $first }ほか{ $seated }人
finals-to = 決勝{ $rounds }本先取
under-way = 開催中
finished = 終了
matches-over-of-match-count = 全{ $match_count }試合中{ $matches_over }試合が終了
cancelled-sentence = 中止されました。
open-with-entrants-so-far = 受付中です（現在の{ $entrants }）。
paused-progress = 一時停止中：{ $progress }。
under-way-progress = 開催中：{ $progress }。
finished-with-no-winner = 優勝者なしで終了しました。
won-by-name = 優勝は{ $name }です。
first-place-is-shared-by-others = { $others }と{ $name }が同率1位です。
first-place-is-shared = { $winners }人が同率1位です。
dropped-out = 棄権
disqualified = 失格
ties-go-to-whoever-won = 同率の場合は、当事者間の勝ち数、得失ラウンド差、もう一度直接対決の順で決めます。それでも並べば同順位です。試合の半分を終える前に抜けた人との対戦は数えません。
out-of-range = { $name }は{ $least }～{ $most }にしてください（指定値：{ $value }）
stack-has-rows = 地形が{ $rows }段ありますが、入るのは{ $most }段までです
row-from-bottom-has-cells = 下から{ $row }段目が10マスではなく{ $cells }マスです
row-from-bottom-has-found = 下から{ $row }段目に{ $found }がありますが、マスに使えるのは.#GIJLOSTZだけです
row-from-bottom-is-full = 下から{ $row }段目は埋まっているため、すでに消えているはずです
letter-is-not-piece-pieces = { $letter }はミノではありません。ミノはIJLOSTZです
piece-is-in-hold = ホールドにミノがありますが、このルールにホールドはありません
stack-is-in-way = 最初のミノの出現位置が地形でふさがっています
each-seat-needs-one-position = 席ごとに局面が1つ必要です（席：{ $seats }、局面：{ $positions }）

## A review's verdicts

verdict-best = 最善手
good = 良手
inaccuracy = 疑問手
mistake = 悪手
blunder = 大悪手

## Its reasons, each of which follows a piece: "the T misses a quad"

leaves-no-way-to-survive = 生き残る道がなくなります
misses-kill = { $pieces ->
    [1] とどめを逃しています
   *[other] { $pieces }手でのとどめを逃しています
}
misses-perfect-clear = { $pieces ->
    [1] パフェを逃しています
   *[other] { $pieces }手でのパフェを逃しています
}
misses-t-spin-single = Tスピンシングルを逃しています
misses-t-spin-double = Tスピンダブルを逃しています
misses-t-spin-triple = Tスピントリプルを逃しています
misses-a-quad = クアッドを逃しています
covers-garbage-hole = おじゃまの穴をふさいでいます
makes-a-hole = 穴ができます
buries-a-hole = 穴がさらに深く埋まります
blocks-the-well = クアッド用の縦穴をふさいでいます
gives-up-coming-t-spin = この先のTスピンを捨てています
leaves-worse-slot = 次のTスピンの形が悪くなります
gives-up-coming-quad = この先のクアッドを捨てています
ends-back-to-back-chain = B2Bが途切れます
loses-back-to-back = B2Bのない状態になります
ends-the-combo = RENが途切れます
leaves-stack-too-high = 地形が高くなりすぎます
is-spent-without-spin = スピンせずに使っています
leaves-no-place-for = この先の{ $piece }の良い置き場がなくなります
leaves-none-in-hold = ホールドに{ $piece }を残せません
digs-less = 掘れるおじゃまが{ $rows }段減ります
sends-less = 火力が{ $lines }ライン減ります
leads-to-weak-clears = 段やミノを使うわりに火力が出ません
leaves-holes-covered = 穴が掘りにくくなります
leaves-stack-uneven = 地形がでこぼこになります
flaw-and-hold-first = { $flaw }（より良い手順は先にホールド）
flaw-and-hold-too = { $flaw }（より良い手順でもホールド）
flaw-and-no-hold-first = { $flaw }（より良い手順はホールドせずに開始）
flaw-and-hold-later = { $flaw }（手順の途中でホールドが必要）
beats-bots-choice = Botの選択を上回っています
plan-beat-bots = Botを上回る構想の一手です（{ $pieces }手で火力{ $lines }ライン）
plan-paid-off = 実を結んだ構想の一手です（{ $pieces }手で火力{ $lines }ライン）

## Its summary

costliest-habit = いちばんの損：{ $habit }（{ $count }回）。{ $cure }
habit-holes = 穴を作る置き方
cure-holes = ミノがぴったり収まる場所を探すか、ホールドしましょう。
habit-burying = 穴を埋もれさせる置き方
cure-burying = 次の穴の上を避けて積み、掘れるようにしておきましょう。
habit-high = 積みすぎ
cure-high = おじゃまが来そうなときは早めにラインを消しましょう。
habit-uneven = でこぼこな積み方
cure-uneven = この先のミノを置けるよう、表面を平らに保ちましょう。
habit-t-spins = Tスピンの見逃し
cure-t-spins = Tが来る前に形を作り、Tはそのために取っておきましょう。
habit-quads = クアッドの見逃し
cure-quads = 1列を空けておき、Iを取っておきましょう。
habit-streaks = RENやB2Bの途切れ
cure-streaks = RENやB2Bは、できるだけつなげましょう。
habit-attacks = 攻撃の見逃し
cure-attacks = 置く前にネクストを見て、もっと大きく消せないか考えましょう。

## Progress

progress = 上達度
measure-pace = 毎秒のミノ数（1対1）
measure-attack = 毎分の火力（1対1）
measure-sprint = スプリント40ライン
measure-finesse = 100ミノあたりの最適化ミス
measure-puzzle-rating = パズルレート
recent-and-lifetime = 直近4週間：{ $recent } · 通算：{ $lifetime }
each-point-is-a-week = 各点は1週間の平均です。
puzzle-rating-is = パズルレート{ $rating }
about-rating-of = 約{ $rating }
solved-of-tried = { $tried }問中{ $solved }問正解
streak-of-days = { $days }日連続
best-run-is = 最高{ $solved }問

## A server's own face, and what it stores

about-this-server = このサーバーについて
house-rules = 利用ルール
contact = 連絡先
what-is-stored = このサーバーが保存する情報
stored-account = アカウントは、番号、あなたが決めた名前、そして端末に保管される秘密の認証キーのフィンガープリントでできています。メールアドレスやパスワードはありません。
stored-games = 結果、レート、記録、大会、パズル、レッスンの情報は、アカウントがある限り保存されます。リプレイは、新しいリプレイに容量が必要になるまで保存されます。プロフィールと、非公開でないゲームはほかの人も見られます。
stored-people = フォローやブロックの相手は保存されますが、ほかの人には見えません。挑戦は約1時間保存されます。チャットは保存されません。ただし、通報にはそのルームの直近のチャットと、場合によりリプレイが含まれます。モデレーターは、通報を閉じるまで（最長30日間）その内容を読めます。
stored-unused-account = { $days ->
    [0] アカウントは削除するまで残ります。
   *[other] 一度も活動のないアカウントは、最後のアクセスから{ $days }日後に削除されます。
}
stored-addresses = IPアドレスはサーバーのログに記録され、ログの保管は運営者の判断によります。あなたが開いたルームや大会にも閉じるまで保存され、運営者がそのアドレスをBANした場合はBANの記録にも保存されます。リプレイにはアドレスのフィンガープリントが残りますが、短いためほかのアドレスとは区別できません。
stored-moderation = モデレーターの操作は、関係者の名前とともに直近10,000件が保存されます。
stored-is-yours = 「設定」→「アカウント」で、あなたについて保存されている全データのダウンロードや、アカウントの削除ができます。削除後も、あなたのゲームは名前なしでほかの人の履歴に残ります。
stored-backups = { $backups ->
    [0] サーバーは自動でバックアップを取りませんが、運営者が取ることはあります。
   *[other] 削除したデータは、直近{ $backups }回分の日次バックアップと、運営者が作ったコピーには残ります。
}

## address

not-a-server-address = 「{ $typed }」はサーバーのアドレスではありません：{ $fault }。ホスト名、ホスト名:ポート、またはhttp://で始まるリンクを入力してください。
only-ws-wss-http = 使えるのはws、wss、http、httpsだけです
it-has-no-valid-host = 有効なホスト名がありません
port-is-from-1 = ポートは1～65535です

## link

it-did-not-answer = 時間内に応答がありませんでした

## messages

server-sent-something-version-cannot = このバージョンでは読めないデータがサーバーから届きました（{ $error }）。Downstackを更新してください。

## socket

it-closed-connection = 接続を切られました
web-server-there-said-status = 接続先のウェブサーバーが{ $status }を返しました

## Used in several places

no = いいえ
go-ahead = 実行する
soft-drop = ソフトドロップ
flip = 180度
hold = ホールド
leave = 退出
pause = 一時停止
save-the-replay = リプレイを保存
full-screen = 全画面
apm = APM
pps = PPS
vs = VS
away = 離席
bot = Bot
wins-of-goal = { $wins }/{ $first_to }勝
finesse-faults = 最適化ミス
try-again = 再試行
server-needs-updating = サーバーの更新が必要です
open-new-room = 新しいルームを作成
you = 自分
hold-lower = ホールド
link-is-copied = リンクをコピーしました。
board = 盤面
play = プレイ
play-replay = 再生
next-step = 次へ
open = 開く
finish-round-before-opening-file = ファイルはラウンドを終えてから開いてください。
cancel = キャンセル
bots = Bot戦
join = 参加
seats = 席数
spectators-watching = { $spectators }人が観戦中
change = 変更
connecting = 接続中…
home = ホーム
move-game-here = ゲームをここに移す
done = 完了
mute-for-me = 自分側でミュート
mute-for-everyone = 全体でミュート
change-my-name = 名前を変更
moderate = 管理
remove = 外す
stay = 残る
leave-and-lose = 退出して負ける
leave-round-now = 退出しますか？選択中もラウンドは進みます。
end-game-now = 終了しますか？選択中もゲームは進みます。
keys = キー
result = 結果
rated = レート戦
soft-drop-lower = ソフトドロップ
drop = 落下
flip-lower = 180度
go-on = 再開
settings = 設定
undo = 戻す
options = メニュー
back-to-review = 解析に戻る
ping-ms = { $ping }ms
solo = ソロ
records = 記録
replays = リプレイ
rename = 名前変更
found-on-computer = このPCで見つかったファイル
import = 取り込む
wins = 勝数
back-to-tournament = 大会に戻る
drop-out = 棄権
show-the-boards = 盤面を表示
not-ready-label = 準備を解除
ready-label = 準備OK
playing = プレイ中
ready = ✓準備OK
not-ready = 準備中
state = 状態
kick = キック
kick-name = { $name }をキックしますか？
yes-kick = キックする
muted = ミュート中
your-name = あなたの名前
save = 保存
gravity = 落下速度
lines-unit = ライン
warm-up-while-you-wait = 待ち時間に練習
review = 解析
not-finished = 未完走
line-count = { GROUPED($count) }ライン
point-count = { GROUPED($count) }点
stopped = 中断
and = と
back-label = 戻る
copy-link = リンクをコピー
pieces = ミノ数
play-again = もう一度
next-opponent = 次の相手へ
add-a-bot = Botを追加
start-now = 今すぐ開始
just-watch = 観戦のみ
watching = 観戦中
moderator = モデレーター
host-lower = ホスト
s = 秒
unchanged = 変更なし
apply = 適用
use = 使う
server = サーバー
sign-in = ログイン
tournament = 大会

## app

signed-in-as = { $name }としてログインしました。
server-does-not-know-devices = この端末の認証キーがサーバーにないため、新しいプレイヤーになりました。ログインリンクがあれば開いてください。
server-is-stopping = サーバーが停止します
opponent-found = 相手が見つかりました
your-round-is-starting = ラウンドが始まります
name-has-joined = { $name }が参加しました
new-personal-best-record = 自己ベストを更新しました：{ $record }。
other-player-count = ほかのプレイヤー{ GROUPED($count) }人
you-are-hosting-guests-quitting = あなたのサーバーに{ $guests }がいます。終了すると、その人たちのゲームも終わります。
close-server-too = サーバーも閉じますか？
quit-anyway = 終了する
keep-hosting = ホストを続ける
blocks-now-have-your-skin = ブロックにスキンを適用しました。
has-to-wait-until-game = ゲームが再開するまでお待ちください。
you-lose-any-match = 開始待ちの試合は負けになり、以降の相手は不戦勝になります。
drop-out-of-tournament = 大会を棄権しますか？
yes-drop-out = 棄権する
title-match-id-pairing = { $title }、試合{ $id }：{ $pairing }
and-more-undone = ほか{ $count }試合。
their-results-are-removed = これらの結果は消去され、進行中の試合は中断されます。レートは変わりません。
undoes-another-match = ほかの1試合が取り消されます
undoes-other-matches = ほかの{ $count }試合が取り消されます
undo-and-go-ahead = 取り消して実行
cannot-start = 開始できません
your-match-is-due = 試合の時間です
the-board = 盤面
room-code = ルーム{ $code }
the-replay = リプレイ
the-tournament = 大会
you-are-still-in-game = まだゲームに参加中です。{ $what }を開くには退出してください。

## controls

move-left = 左に移動
move-right = 右に移動
hard-drop = ハードドロップ
drop-without-locking = 固定せずに落とす
turn-right = 右回転
turn-left = 左回転
ready-rematch = 準備OK・再戦
restart-solo = やり直す（ソロ）
show-the-keys = キーを表示
undo-practice = 戻す（練習）
redo-practice = 進める（練習）
hint-practice = ヒント（練習）
garbage-practice = おじゃま（練習）
room-and-chat = ルームとチャット
attack-each-in-turn = 順番に攻撃
attack-at-random = ランダムに攻撃
attack-back = 反撃
attack-highest-stack = 最も高い地形を攻撃
pick-next-board = 次の盤面を選ぶ
pad-button = パッド{ $button }
number-pad-key = テンキー{ $key }
esc = Esc
left-shift = 左Shift
right-shift = 右Shift
left-ctrl = 左Ctrl
right-ctrl = 右Ctrl
left-alt = 左Alt
right-alt = 右Alt
left-meta = 左Meta
right-meta = 右Meta
page-up = Page Up
page-down = Page Down
caps-lock = Caps Lock
scroll-lock = Scroll Lock
num-lock = Num Lock
print-screen = Print Screen
other-keys = その他のキー
bottom-button = 下ボタン
right-button = 右ボタン
left-button = 左ボタン
top-button = 上ボタン
left-bumper = 左バンパー
right-bumper = 右バンパー
left-trigger = 左トリガー
right-trigger = 右トリガー
left-stick = 左スティック
right-stick = 右スティック

## delay

frames = フレーム
ms = ms
das = DAS
arr = ARR
dcd = DCD
name-must-be-number = { $name }は数値にしてください。
range-with-unit = { $least }～{ $most }{ $name }
name-must-be-from-frames = { $name }は{ $frames }または{ $ms }にしてください（指定値：{ $number }{ $other_name }）。

## draw

crate = 木箱
flat = 無地
gem = 宝石
neon = ネオン
pebble = 小石
my-skin = マイスキン
attack-min = 火力／分
pieces-s = ミノ／秒
level = レベル
time-left = 残り時間
time = タイム
vs-score = VSスコア
lines = ライン
to-dig = 残り段数
score = スコア
combo = REN
back-to-back = B2B
spins-combo = スピン・REN
spin-cmb = SPIN・REN
app = APP
kpp = KPP
faults = ミス
received = 受けた量
in = 受け
cancelled = 相殺
canc = 相殺
ms-behind = { $ms }ms遅れ
percent-attack = 火力{ $percent }%
knockouts-ko = { $knockouts } KO
winner-name = 勝者：{ $name }
left-to-dig = 残り{ $rows }段
surge-lines = サージ{ $lines }
charge-of = チャージ{ $charge }
out = 脱落
k-o = K.O.
harbour = ハーバー
colour-blind = 色覚サポート
bright = ビビッド
retro = レトロ
my-own = カスタム
text-is-not-colour-such = { $text }は#45d4e0のような色の形式ではありません
hold-caps = HOLD
next = NEXT
combo-of = { $combo } REN
all-clear = ALL CLEAR
played = 実戦の手
bots-choice = Botの選択
what-came-next = 実戦の続き
best-way-on = 最善の続き
the-perfect-clear = パフェの手順
the-kill = とどめ
queue = NEXT

## figure

score-and-lines = スコアとライン数
pieces-second-pps = 毎秒のミノ数（PPS）
attack-minute-apm = 毎分の火力（APM）
versus-score-vs = 対戦スコア（VS）
combos-and-back-to-back = RENとB2B
graph-of-attack = 火力のグラフ
attack-piece-app = 1ミノの火力（APP）
keys-piece-kpp = 1ミノの入力数（KPP）
garbage-received-and-cancelled = 受けたおじゃまと相殺
a-sprints-splits = スプリントのラップ
ratings = レート
ping = Ping

## import

keys-their-style-is-not = キー設定：形式がguideline、wasd、customのどれでもありません。
keys-for-menus-targeting = メニュー、ターゲット選択、ソーシャルパネル用のキー。
code-for-action-choose = 「{ $action }」の{ $code }。「設定」の「キー」で割り当ててください。
no-key = キーなし
label-now-because-lost = { $label }：{ $now }（{ $lost }はほかで使用中のため）
name-was-not-imported-cause = { $name }を取り込めませんでした：{ $cause }。設定は変わっていません。
it-is-far-too-large = TETR.IOの設定ファイルとしては大きすぎます
tetr-io-settings-file-is-utf-8 = TETR.IOの設定ファイルはUTF-8のテキストですが、これは違います
tetr-io-settings-file = TETR.IOの設定ファイルはJSONですが、これは違います（{ $error }）
it-has-no-tetr-io = TETR.IOの操作感やキーの設定が入っていません
sound-video-and-game-options = 音声、映像、ゲームの設定。Downstackでは「設定」の「表示」と「音声」にあります。
imported-delay = { $name }：{ $frames }フレーム（{ $ms }ms）
soft-drop-factor = ソフトドロップ：{ $factor }倍
soft-drop-instant = ソフトドロップ：一瞬
cancel-das-must-be-true = DASキャンセルはtrueかfalseにしてください。
cancel-das-on = DASキャンセル：オン
cancel-das-off = DASキャンセル：オフ
drop-guard-must-be-true = ハードドロップの暴発防止はtrueかfalseにしてください。
drop-guard-on = ハードドロップの暴発防止：オン
drop-guard-off = ハードドロップの暴発防止：オフ
preferring-soft-drop-over-movement = 移動よりソフトドロップを優先する設定。Downstackでは、一瞬のソフトドロップは常に1マス動くたびに働きます。
buffered-turns-here-held-turn = 先行回転。Downstackでは、押したままの回転はラウンド最初のミノにだけ効きます。
buffered-hold-here-it-acts = 先行ホールド。Downstackでは、ラウンド最初のミノにだけ効きます。
soft-drop-must-be-from = ソフトドロップは{ $slowest }～{ $instant }にしてください。

## online

this-computer = このPC
back-to-room-code = ルーム{ $code }に戻る
no-server-answers-at-place = { $place }のサーバーから応答がありません：{ $cause }。アドレスと、サーバーが起動しているかを確認してください。
cannot-connect = 接続できません
room-is-full = ルームは満員です
watch-instead = 観戦する
password-needed = パスワードが必要です
you-were-removed = 退出させられました
try-to-go-back = 戻ってみる
another-version = バージョンの不一致
message-in-browser-reloading-page = { $message }ブラウザなら、ページの再読み込みで解決するはずです。
you-were-idle = 無操作による切断
server-is-closing = サーバーが終了します
room-code-has-closed = ルーム{ $code }は閉じられたか、コードが違います。ルームは全員が退出すると閉じます。
no-such-room = ルームがありません
game-has-moved = ゲームが移動しました
you-are-now-playing = 現在、別のタブ、ウィンドウ、または端末でプレイ中です。
move-it-back-here = ここに戻す
host-removed-you-from-room = オフラインの間に、ホストによってルーム{ $code }から退出させられました。
room-has-closed = ルームは閉じられました
room-code-closed-while-you = オフラインの間にルーム{ $code }は閉じられました。全員が退出したか、サーバーに保持されませんでした。
you-were-away-too-long = 離席が長すぎました
you-were-offline-for-longer = 席の確保時間を超えてオフラインでした。ルーム{ $code }はまだ開いています。
you-lost-your-place = 席がなくなりました
you-were-offline = オフラインだったため、ルーム{ $code }から外れました。ルームはまだ開いているかもしれません。
series-is-under-way-you = シリーズが進行中です。次のシリーズから参加できます。
series-is-under-way-spectators = シリーズが進行中です。観戦者には{ $delay }秒遅れで表示されます。
series-is-under-way = シリーズが進行中です。
waiting-for-another-player = ほかのプレイヤーを待っています。
waiting-for-second-side = 相手側の参加か、ホストの開始を待っています。
waiting-for-name-to-reconnect = { $name }の再接続を待っています。
waiting-for-name = { $name }の準備を待っています。
waiting-for-name-and-other = { $name }と{ $other_name }の準備を待っています。
waiting-for-you = あなたの準備を待っています。
waiting-for-you-and-name = あなたと{ $name }の準備を待っています。
waiting-for-unready-players = { $unready }人の準備を待っています。
player-number = プレイヤー{ $number }

## platform

browser-cannot-run-server-downloadable = ブラウザではサーバーを立てられません。ダウンロード版なら立てられます。
saved-as-path = { $path }に保存しました
games-own-server-did-not = 内蔵サーバーを起動できませんでした：{ $error }。
cannot-save-path-error = { $path }を保存できません：{ $error }
there-is-no-file-path = ファイル{ $path }はありません。
path-is-folder-name-file = { $path }はフォルダーです。中のファイルを指定してください。
cannot-read-path-error = { $path }を読み込めません：{ $error }。
name-in-browsers-storage = ブラウザのストレージ内の{ $name }
browser-does-not-allow-it = ブラウザが許可していません
replay-is-in-your-downloads = リプレイをダウンロードしました。
file-is-in-your-downloads = ファイルをダウンロードしました。
browser-could-not-read-name = ブラウザで{ $name }を読み込めませんでした。
browser-could-not-connect = ブラウザから接続できませんでした

## practice

row-from-bottom = 下から{ $row }段目が埋まっています。1マス空けてください。
board-cannot-be-played-fault = この盤面はプレイできません：{ $fault }。
hold-takes-one-piece = ホールドに入るミノは1つです。
queue-lower = ミノ順
letter-in-place-is-not = { $place }の{ $letter }はミノではありません。ミノはI、J、L、O、S、T、Zです。
fumen-is-longer-than-longest = このFumenは{ $most }文字を超えています。
there-is-no-fumen = このテキストにFumenはありません。Fumenはv115@で始まります。
fumen-is-damaged-or-cut = このFumenは壊れているか、途中で切れています。全体をコピーし直してください。
fumen-is-of-version = このFumenはバージョン{ $version }ですが、読めるのは110と115だけです。Fumenエディターで開き、v115としてコピーしてください。
fumen-holds-rows = Fumenに入るのは{ $rows }段までで、この地形はそれを超えています。
fumen-is-damaged-page-count = このFumenは壊れています。{ $count }ページ目のミノが盤面の外にあります。

## replay_file

that-replay = このリプレイ
name-cannot-be-played-cause = { $name }は再生できません：{ $cause }。
is-not-downstack-replay = Downstackのリプレイではありません
replay-has-format-version = リプレイの形式（バージョン{ $version }）がこのゲームより新しいため、Downstackを更新してください
file-is-larger-than-any = リプレイとしてはファイルが大きすぎます
replay-is-truncated-copy = リプレイが途中で切れています。もう一度コピーかダウンロードをしてください
replay-was-altered-or-damaged = チェックサムが一致しません。リプレイが改変されたか壊れています
playing-replay-gives-another-result = 再生した結果が、記録された結果と異なります
it-is-damaged-error = データが壊れています（{ $error }）

## saved_file

place-is-from-newer-downstack = { $place }は新しいバージョンのDownstackのものです。ファイルはそのままにして、初期設定を使います。
it-is-left-alone = ファイルはそのままにして
copy-is-kept-as-copy = コピーを{ $copy }に残して
place-line-cause-fate = { $place }の{ $line }行目：{ $cause }。{ $fate }、初期設定を使います。
cannot-read-place-cause-defaults = { $place }を読み込めません：{ $cause }。初期設定を使います。
cannot-save-place-of-cause = { $place }を保存できません：{ $cause }。
it-now-holds-something-version = このバージョンでは読めない内容に変わっています
it-holds-value-toml-cannot = TOMLでは表せない値が含まれています
it-is-not-utf-8 = UTF-8のテキストではありません

## screens/board_editor

queue-starting-with-piece = ミノ順（操作中のミノから）
queue-label = ミノ順
such-as-tiolj = 例：TIOLJ
random-pieces-follow-these = この後はランダムなミノが続きます。
empty = なし
fumen = Fumen
paste-fumen-or-its-link = Fumenかそのリンクを貼り付け
load = 読込
copy-as-fumen = Fumenでコピー
fumen-is-copied = Fumenをコピーしました。
copy-a-link = リンクをコピー
link-needs-server-with-web = リンクにはウェブ版のあるサーバーが必要です。
any-later-pages-are-left = 以降のページは読み込みません。
paint = 描く
pieces-and-fumen = ミノとFumen
there-is-no-connection-yet = まだ接続されていません。少し待ってからお試しください。
erase = 消す
clear-the-board = 盤面をすべて消す

## screens/bots

beaten = 撃破済み
pace-pieces-minute = 毎分{ $pace }ミノ

## screens/browse

room-code-label = ルームコード
room-code-or-link = ルームコードかリンク
type-rooms-code-first = ルームコードを入力してください。
no-public-rooms-are-open = 公開ルームはまだありません。
public-rooms = 公開ルーム
full = 満員
join-a-room = ルームに参加
watch-a-game = ゲームを観戦
server-place = サーバー：{ $place }

## screens/entering

what-is-your-name = 名前を教えてください
you-are-invited-to-play = ルーム{ $code }に招待されています。
others-will-see-it-there = ほかの人に表示されます。登録は不要で、あとから変更できます。
your-other-tab-has-stopped = 別のタブでのプレイが終わりました
go-on-here = ここで続ける
you-are-already-playing = すでにプレイ中です
moving-here-leaves-room-unless = ここに移すと、シリーズの進行中を除き、そのルームから退出します。
play-as-second-player = 2人目としてプレイ
watch-that-room = そのルームを観戦
second-player-has-account = 2人目は別のアカウントとレートを持ちます。

## screens/entrant_options

seed-wins-won-losses = 第{ $seed }シード · { $wins }勝{ $losses }敗
co-organiser = 共同主催者
reinstate = 復帰させる
disqualify = 失格にする
disqualify-name = { $name }を失格にしますか？
they-lose-every-match-they = 残りの試合はすべて負けとなり、最下位になります。「復帰させる」で取り消せます。

## screens/error_page

find-another-game = ほかのゲームを探す

## screens/game

end-this-game = このゲームを終了
leave-hold-key = 退出（{ $key }長押し）
end = 終了
restart = やり直す
vs-lower = vs
left-of-boards-left = 残り{ $left }/{ $boards }人
paused = 一時停止
go = GO
move = 移動
turn = 回転
paused-label = 一時停止
controls = 操作方法
redo = 進める
hint = ヒント
garbage = おじゃま
connection-is-stalling = 通信が不安定です…
your-tournament-match-is-due = 大会の試合の時間です（残り{ $left }）。
tournament-is-paused-next-round = 大会は一時停止中です。次のラウンドは再開後に始まります。
you-are-typing-enter = 文字入力中です。EnterかEscで操作に戻ります。
gravity-off = 自然落下なし
you-play-from-next-series = 次のシリーズから参加
each-in-turn = 順番
at-random = ランダム
back = 反撃
highest-stack = 最も高い地形
your-pick = 手動
key-other-key-or-click = { $key }～{ $other_key }かクリック
tap-a-board = 盤面をタップ
attacking-aim-how-attackers-aiming = 狙い：{ $aim }（{ $how }） · { $attackers }人があなたを攻撃中
tap-board-to-follow-it = 見たい盤面をタップ
click-board-or-press-key = 盤面をクリック、または{ $key }

## screens/home

quick-play = クイック対戦
count-waiting = { $waiting }人が待機中
a-rated-duel = 1対1のレート戦
with-people = みんなで
enter-one-or-run-one = 参加する・開催する
host = ホスト
invite-your-friends = フレンドを招待
by-code-or-from-list = コードや一覧から
on-your-own = ひとりで
races-and-practice = レースと練習
against-whoever-is-waiting = 待機中の人と対戦
against-level-number-bot = レベル{ $number }のBotと対戦
choose-a-name = 名前を決める
guest = ゲスト
back-to-my-own-account = 自分のアカウントに戻る
choose = 選択
here-now = 現在の様子
no-server-yet = サーバー未選択
hosting-at-address = { $address }でホスト中
bots-and-solo-games-need = Bot戦とソロはサーバーなしで遊べます。
quit = 終了
no-game-is-on-just = 進行中のゲームはありません。
playing-now = ただいま対戦中
nobody-else-is-online = ほかにオンラインの人はいません。
count-online = { $online }人がオンラインです。
online-with-names = { $online }人がオンライン：あなた、{ $names }。
online-with-names-and-more = { $online }人がオンライン：あなた、{ $names }、ほか{ $more }人。
back-to-it = 大会に戻る

## screens/import

path-of-ttc-file = .ttcファイルのパス
there-is-no-ttc-file = ダウンロード、デスクトップ、ドキュメント、ホームの各フォルダーに.ttcファイルはありません。
bring-your-handling-and-keys = TETR.IOの操作感とキー設定を引き継げます。TETR.IOで設定を書き出し、.ttcファイルをここで開くか、ゲーム画面にドロップしてください。
your-settings-are-imported = 設定を取り込みました。
keep-them = このまま使う
undo-import = 元に戻す
your-handling-and-keys = 操作感とキー設定は元のままです。
taken = 反映済み
not-taken = 未反映

## screens/match_options

title-and-first-to = { $title } · { $first_to }本先取
feature-on-projector = 会場表示に映す
give-two-more-minutes = 2分延長する
play-it-again = 再試合にする
play-match-id-again = 試合{ $id }を再試合にしますか？
its-score-goes-back = スコアは0–0に戻ります。
correct-the-result = 結果を訂正
award-the-match = 勝者を裁定
make-winner = 勝ち
with-a-score = スコアも記録
losers-rounds = 敗者の取得本数
name-is-disqualified-and-cannot = { $name }は失格のため、勝者にできません。
score-is-recorded-as-first = スコアは{ $first_to }–{ $lost }と記録されます。
no-score-is-recorded = スコアは記録されません。
give-it-to-name = { $name }の勝ちにしますか？

## screens/match_room

a-tournaments-match = 大会の試合
bracket = 対戦表
match-was-called-off = この試合は中止されました。
tournament-is-paused-nothing-starts = 大会は一時停止中です。主催者が再開するまで試合は始まりません。
you-are-ready-if = 準備OKです。{ $left }以内に相手の準備ができなければ、あなたの勝ちです。
your-match-is-due-get = 試合の時間です。{ $left }以内に準備OKにしないと不戦敗になります。
not-here-yet = 未入室

## screens/moderation

announcement-to-everyone = 全員へのお知らせ
announce = お知らせする
closed-to-new-accounts = 新規アカウントの受付を停止
it-opens-again-within-hours = { $hours }以内に受付を再開します。
closing-it-for-evening-hours = 受付を{ $hours }時間止めると、BANした人が別人として戻るのを防げます。
what-has-been-done = 操作履歴
find-by-name-or-number = 名前か番号で検索
people = ユーザー
there-are-more-type-name = ほかにもいます。名前を入力して探してください。
nobody-has-name-or-number = その名前や番号の人はいません。
mute-or-new-name-lasts = ミュートと名前の変更は{ $hours }時間続きます。
a-new-name = 新しい名前
reason-for-kick-or-ban = キックやBANの理由
mute = ミュート
unmute = ミュート解除
free-their-name = 名前の固定を解除
ban = BAN
unban = BAN解除
ban-name = { $name }をBANしますか？
yes-ban = BANする
they-are-kept-out-until = BANを解除するまで入れなくなります。
they-are-disconnected-and-can = 切断されますが、また接続できます。
they-are-playing-tournament-match = 大会の試合中のため、その試合は棄権負けになります。
they-are-playing-series = シリーズの対戦中のため、棄権負けになります。
they-are-disqualified-from-their = 参加中の大会は失格となり、残りの試合は不戦敗になります。
online = オンライン
renamed = 名前固定中
banned = BAN中
rename-room-or-tournament = ルームや大会の名前を変更
its-code = コード
its-new-name = 新しい名前
rename-it = 名前を変更
rooms-code-is-five = ルームコードは英字5文字か10文字、大会コードは8文字です。

## screens/name

others-see-it-in-rooms = ルームや記録でほかの人に表示されます。レートはそのままです。

## screens/person

leave-it-as-it-was = 元のままにする
seat-cannot-change-until-series = シリーズが終わるまで席は変更できません。
they-cannot-come-back = あなたが許可するまで、このルームには戻れなくなります。
they-are-in-series = シリーズに参加中のため、棄権扱いになります。
make-a-spectator = 観戦者にする
give-a-seat = 席に着かせる
make-host = ホストにする
attack-handicap-unless-100 = 火力（100%以外はハンデ）
level-label = レベル
pieces-a-minute = 毎分のミノ数

## screens/practice_options

finesse-drill = 最適化ドリル
drill-takes-back-piece-cost = 入力が多すぎたミノを戻して、最短の操作を表示します。
garbage-at-time = 1回のおじゃま量
garbage-a-minute = 毎分のおじゃま量
same-start-new-pieces = 同じ盤面、別のミノ順
empty-board = 空の盤面
for-friend-to-watch-practise = フレンドに見てもらうには、「ソロ」の一番下でサーバーを選んで練習してください。
friend-or-coach-can-watch = フレンドやコーチがルーム{ $code }を観戦できます。
copy-link-to-watch = 観戦リンクをコピー

## screens/projector

paused-after-round = このラウンド後に一時停止
server-code-tournament = サーバー：{ $server } · コード：{ $tournament }
entrants-so-far = 現在の{ $entrants }

## screens/queue

you-are-only-one-waiting = 待機中はあなただけです
count-players-are-waiting = { $count }人が待機中です
finding-an-opponent = 対戦相手を探しています…
play-a-bot = Botと対戦
someones-bot-is-waiting = プレイヤー自作のBot、{ $name }と対戦できます
play-that-bot = このBotと対戦

## screens/records

game = ゲーム
beat-name = { $name }に勝利
lost-to-name = { $name }に敗北
drew-with-name = { $name }と引き分け
place-of-seats = { $seats }人中{ $place }
not-finished-lines-of-goal = 未完走：{ $lines }/{ $goal }ライン
name-won-by-forfeit = 相手の棄権で{ $name }の勝ち
abandoned = 打ち切り
winners-won-of-seats = 勝者：{ $winners }（{ $seats }人中）
which-round = ラウンドを選択
round-number = ラウンド{ $number }
no-series-yet = シリーズはまだありません。
part-of-name = 名前の一部
search = 検索
nobody-here-has-such-name = その名前の人はいません。
mine = 自分
leaders = ランキング
recent = 最近
find = 探す
games = ゲーム
no-games-yet = ゲームはまだありません。
profile = プロフィール
rating-deviation = レート{ $rating }±{ $deviation }
player-with-number-label = プレイヤー#{ $player }
question-mark-goes-when-rating = レートが安定すると「?」は消えます
rating-game-by-game-first = ゲームごとのレートの推移です。初戦は{ $when }でした。
record = 戦績
no-replay-to-check = 確認用リプレイなし
provisional = 暫定

## screens/replay

retry-is-played-in-room-of-its-own = リトライは専用のルームで行うため、このルームから退出し、シリーズは負けになります。
retry-is-played-in-room = リトライは専用のルームで行うため、このルームから退出します。
leave-this-room = このルームから退出しますか？
leave-and-retry = 退出してリトライ
no-replay-to-show = リプレイがありません
fetching-the-replay = リプレイを取得中…
step-back = コマ戻し
step = コマ送り
slower = 遅く
faster = 速く
boards = 盤面
retry-from-here = ここからリトライ
previous-mistake = 前の悪手
next-mistake = 次の悪手
name-placed-no-piece = { $name }はミノを置いていません。
piece-number-of-count-time = { $number }/{ $count }手目 · { $time } · { $name }
keys-pressed = 操作：{ $keys }
judging-pieces = 解析中：{ $value }%
one-bots-opinion-from-what = 各プレイヤーに見えていた情報にもとづく、Botの一意見です。
on-timeline-dots-are-mistakes = タイムラインの点は悪手、棒は攻撃、赤い背景はピンチを表します。
next-player = 次のプレイヤー
summary = まとめ
watch-from-here = ここから再生
accuracy-is = 精度{ $accuracy }

## screens/replay_files

path-of-replay-file = リプレイファイルのパス
saved-replays = 保存したリプレイ
replays-you-save-are-listed = 保存したリプレイがここに並びます。
open-saved-replay-here = 保存したリプレイをここで開くか、ファイルをゲーム画面にドロップしてください。最近のゲームは「記録」にあります。

## screens/result

details = 詳細
watch-the-replay = リプレイを見る
name-has-taken-other-seat = { $name }が相手の席に着きました。
on-to-level-number = レベル{ $number }へ進む
rematch = 再戦
cancel-the-rematch = 再戦を取り消す
back-to-room = ルームに戻る
name-has-left-so-there = { $name }が退出したため、再戦できません。
everyone-else-has-left = ほかの全員が退出したため、再戦できません。
name-wants-rematch = { $name }が再戦を希望しています。
victory = 勝利
defeat = 敗北
rating-change = レート{ $rating }（{ $change }）
new-personal-best = 自己ベスト更新！
your-best-is-best = 自己ベストは{ $best }です。
saving = 保存中…
not-saved-yet-server-keeps = まだ保存されていません。サーバーが再試行しています。
round-was-not-saved = このラウンドは保存されませんでした。

## screens/room

game-was-interrupted = ゲームが中断されました
server-stopped-without-warning = サーバーが予告なく停止したため、そのゲームは残せませんでした。
room-heading = ルーム{ $room }
it-is-still-under-way = まだ進行中です。退出すると負けになります。
leave-the-series = シリーズから退出しますか？
what-should-others-call-you = みんなに表示する名前は？
private = 非公開
take-a-seat = 席に着く
last-result = 前回の結果
rules-and-seats = ルールと席
seats-taken = { $seats }席中{ $players }人が着席
and-unlisted-more = ほか：{ $count }
let-back = 入室許可
kicked = キック中
win-count = { GROUPED($count) }勝

## screens/rules

password-is-empty-so-anyone = パスワードが空欄だと誰でも入れます。入力するか、オフにしてください。
rounds-to-win = 先取本数
no-teams = 個人戦
teams = チーム
spectator-delay = 観戦の遅延
rooms-name = ルーム名
private-not-listed = 非公開（一覧に出さず、長いコードに変更）
ask-for-password = パスワードを設定
rules-teams-and-length-cannot = シリーズ中はルール、チーム、先取本数を変更できません。
preset-is-in-form-apply = プリセットを読み込みました。「適用」で有効になります。
preset-cannot-be-used-refusal = このプリセットは使えません：{ $refusal }
side-by-side-with-same = 同じミノ順、攻撃なしで競争します。自己ベストには残りません。
preset-name = プリセット名
save-preset = プリセット保存
delete = 削除
your-presets = マイプリセット
give-preset-name-first = プリセットに名前を付けてください。
you-can-keep-most-presets = プリセットは{ $most }個まで保存できます。先にどれかを削除してください。
preset-name-is-replaced = プリセット「{ $name }」を上書きしました。
preset-name-is-saved = プリセット「{ $name }」を保存しました。

## screens/save_link

key-is-replaced-save-new = 認証キーを再発行しました。古いリンクはもう使えないので、この新しいリンクを保存してください。
open-link-on-any-device = このリンクを開けば、どの端末でも同じプレイヤーになれます。この端末のデータが消えたときの復元にも使えます。
anyone-who-has-it-can = リンクを知っていれば、誰でもあなたとしてプレイできます。
copy-the-link = リンクをコピー
sign-in-link-is-copied = ログインリンクをコピーしました。
save-a-file = ファイルに保存
hide-qr-code = QRコードを隠す
show-qr-code = QRコードを表示
only-computer-can-reach-links = このリンクのアドレスには、このPCからしか接続できません。
has-someone-else-seen-link = リンクを誰かに見られましたか？
replace-the-key-label = 認証キーを再発行
every-other-device-is-signed = ほかの端末はすべてログアウトされ、保存済みのリンクは使えなくなります。名前、レート、記録はそのままです。
replace-the-key = 認証キーを再発行しますか？
replace-it = 再発行する
open-link-to-play-downstack = このリンクを開くと、{ $name }としてDownstackをプレイできます。リンクを知っていれば、誰でもあなたとしてプレイできます。{"\u000A"}{"\u000A"}{ $link }{"\u000A"}
your-sign-in-link = あなたのログインリンク

## screens/server

type-address-hosts-screen-shows = ホストの画面に出ているアドレスを入力するか、招待リンクを貼り付けてください。
host-port-or-link = ホスト名、ホスト名:ポート、リンク
connect = 接続
type-address-first = アドレスを入力してください。
forget = 削除
recent-servers = 最近のサーバー
which-server = サーバーを選択

## screens/settings

each-server-gives-you-account = アカウントは、サーバーごとに初回接続時に作られます。ログインリンクを使うと、別の端末でも同じプレイヤーになれます。
my-sign-in-link = 自分のログインリンク
leave-room-to-change-accounts = アカウントの切り替え、ダウンロード、削除は、ルームを退出してから行ってください。
you-have-not-played-yet = まだプレイしていません。
choose-a-server = サーバーを選んでください。
sign-in-link = ログインリンク
is-not-sign-in-link = ログインリンクではありません。元の端末でコピーし直してください。
key-start = 認証キー{ $start }…
not-known-to-server = このサーバーには未登録
in-use = 使用中
accounts-on-device = この端末のアカウント
you-now-play-on-server = { $server }では{ $name }としてプレイします。以前のアカウントは一覧に残ります。
add-figures-you-want = プレイ中に表示する数値を選んでください。結果の「詳細」ではすべて見られます。
show-all = すべて表示
show-none = すべて隠す
cancel-das-on-changing-direction = 方向転換でDASをキャンセル
without-it-direction-is-still = オフにすると、押したままの方向の溜めが残ります。
drop-guard = ハードドロップの暴発防止
drop-guard-about = ミノが自動で固定された直後のハードドロップを無視します。
use-the-defaults = 初期設定に戻す
show-my-keys-at-once = 入力をすぐ画面に反映（予測）
without-it-each-key-shows = オフにすると、入力はサーバーの応答後に反映されます。
das-in-frames = DAS（フレーム）
das-in-ms = DAS（ms）
arr-in-frames = ARR（フレーム）
arr-in-ms = ARR（ms）
dcd-in-frames = DCD（フレーム）
dcd-in-ms = DCD（ms）
from-pressing-direction-until = 方向を押してから連続移動が始まるまでの時間です。
between-repeats-0-goes-straight = 連続移動の間隔です。0なら一瞬で壁まで動きます。
blocked-slide-waits-long-after = 遮られた横移動が、回転やミノの出現後に待つ時間です。
instant = 一瞬
use-wasd = WASDを使う
choose-and-press-key-or-pads-button = 「+」を選んでキーかパッドのボタンを押すと追加できます。割り当て済みのものは選ぶと外れます。
choose-and-press-key = 「+」を選んでキーを押すと追加できます。割り当て済みのキーは選ぶと外れます。
press-a-key = キー入力待ち…
add-key-to-action = 「{ $action }」にキーを追加
game-cannot-tell-key-from = そのキーはほかのキーと区別できません。別のキーを選んでください。
key-was-taken-from-action-which-now = { $key }を「{ $action }」から外しました。この操作には今、キーがありません。
key-was-taken-from-action = { $key }を「{ $action }」から外しました。
blocks = ブロック
pattern-on-each-piece = ミノごとに模様を付ける
import-a-skin = スキンを取り込む
well = フィールド
ghost-piece = ゴースト
ghost-opacity = ゴーストの濃さ
grid = グリッド
reduced-motion = 動きを減らす
window = ウィンドウ
colours = 配色
colours-under-classic-rules = クラシックルールでの配色
red = 赤
green = 緑
blue = 青
vsync = 垂直同期
without-it-keys-are-timed = オフにすると入力のタイミングはより正確になりますが、画面にずれが出ることがあります。次回の起動時に反映されます。
frame-cap = FPS上限
try-your-keys-here = ここで操作を試せます
press-esc-to-try = Escを押すと操作を試せます
handling = 操作感
look = 表示
figures = 数値
sound = 音声
account = アカウント
import-from-tetr-io = TETR.IOから取り込む
build-has-no-sound-build = このビルドには音声がありません。--features soundを付けてビルドしてください。
volume = 音量
moves-and-drops = 移動と落下
clears-and-attacks = ライン消去と攻撃
garbage-and-danger = おじゃまとピンチ
rounds-and-calls = ラウンドと通知

## screens/sign_in

link-makes-you-another-player = このリンクを使うと、この端末で別のプレイヤーになります。自分のリンクの場合だけ使ってください。
account-you-have-now-stays = 今のアカウントは「設定」の「アカウント」に残ります。
use-this-link = このリンクを使う

## screens/skin

path-of-png-file = PNGファイルのパス
there-is-no-png-file = ダウンロード、デスクトップ、ドキュメント、ホームの各フォルダーにPNGファイルはありません。
skin = スキン
skin-is-png-with-one = スキンは、正方形のマスをZ、L、O、S、I、J、T、おじゃまの順に横一列に並べたPNGです。ここで開くか、ゲーム画面にドロップしてください。

## screens/solo

your-best = ベスト：{ $best }
play-on-name = { $name }でプレイしてランキングに参加
to-race-friends-open-room = フレンドと競争するには、ルームを作って「ルールと席」でレースを選んでください。

## screens/tournament

you-have-asked-to-enter = 参加を申請しました。主催者の承認をお待ちください。
ask-to-enter = 参加を申請
to-play-too-give = 自分も出場するには、名前を入力してください。
to-enter-give-your-name = 参加するには、名前を入力してください。
enter = 参加
tournaments-password = 大会のパスワード
play-in-it-too = 自分も出場する
nobody-has-entered-yet = 参加者はまだいません。
organisers = 主催者
your-player-number-is-me = あなたのプレイヤー番号は{ $player }です。
up = 上へ
seeds-are-drawn-at-start = シードは開始時に決まります。
in-lower = 残留
come-back = 復帰する
play-it-here = ここで対戦
warm-up = 練習する
take-my-name-off = 参加を取り消す
share = 共有
now = 現在
and-live-more-under-matches = ほか{ $count }試合は「試合」にあります。
let-in = 承認
asking-to-enter = 参加申請中
take-charge-of-it = 主催を引き継ぐ
you-become-its-first-organiser = あなたが代表主催者になり、裁定や中止ができるようになります。
take-charge-of-tournament = この大会の主催を引き継ぎますか？
level-of-new-bots = 追加するBotのレベル
to-referee-or-mute-choose = 裁定やミュートをするには、試合を選ぶか、順位表で参加者の「メニュー」を開いてください。
start-the-tournament = 大会を開始
start-with-entrants = { $entrants }で開始しますか？
after-latecomer-can-enter-only = 開始後の途中参加には、あなたの承認が必要です。
fill-to-full-with-bots = Botで{ $full }人まで埋める
edit = 編集
take-start-back-label = 開始を取り消す
tournament-is-open-again = 大会は受付中に戻り、申請中の人は全員参加者になります。
take-start-back = 開始を取り消しますか？
more = その他
organised-by-names = 主催：{ $names }
make-entrant-co-organiser = 参加者は、その人の「メニュー」から共同主催者にできます。それ以外の人には、大会を開いて主催者欄の下に出る番号を教えてもらってください。
their-player-number = 相手のプレイヤー番号
add-co-organiser = 共同主催者を追加
player-number-is-digits-such = プレイヤー番号は数字で入力してください（例：7）。
cancel-the-tournament-label = 大会を中止
every-match-stops = すべての試合が止まり、再開はできません。
cancel-the-tournament = 大会を中止しますか？

## screens/tournament_form

password-is-empty-type-one = パスワードが空欄です。入力するか、オフにしてください。
tournaments-name = 大会名
rounds-to-win-match = 試合の先取本数
rounds-to-win-final = 決勝の先取本数
seed-by-rating = レート順にシード
at-random-label = ランダム
by-hand = 手動
break-between-matches = 試合間の休憩
time-to-show-up = 集合の制限時間
keep-out-peoples-bots = 自作Botの参加を禁止
ask-entrants-for-password = 参加にパスワードを設定
two-lost-matches-put-you = 2敗で敗退です。12人なら22～23試合です。
everyone-meets-everyone-once-twelve = 全員と1回ずつ対戦します。12人なら66試合です。
one-lost-match-puts-you = 1敗で敗退です。12人なら11試合です。
create = 作成

## screens/tournaments

tournament-code = 大会コード
tournaments-code-or-link = 大会コードかリンク
type-its-eight-letters-first = 英字8文字のコードを入力してください。
choose-its-server-first = 先にサーバーを選ぶか、リンク全体を貼り付けてください。
new-tournament = 大会を作成
look-in = 見る
on-this-server = このサーバーの大会
server-has-no-tournament-yet = このサーバーにはまだ大会がありません。
tournament-needs-server = 大会にはサーバーが必要です。
server-is = サーバー：{ $value }
host-on-computer = このPCでホストする
choose-a-server-label = サーバーを選択

## settings

a-percentage = パーセント値

## shell

link-lacks-where-to-go = 行き先を示す部分がないか、間違っています。途中で切れているかもしれないので、もう一度送ってもらってください。
link-is-not-complete = リンクが不完全です

## skin

picture-is-damaged = 画像が壊れています
name-is-not-png-picture = { $name }はPNG画像ではありません。スキンは、正方形のマスを横一列に並べたPNGです。
name-is-damaged-or-cut = { $name }は壊れているか、途中で切れています。もう一度ダウンロードか保存をしてください。
name-is-width-by-height = { $name }は{ $width }×{ $height }ピクセルです。スキンは、高さ4～256ピクセルの正方形のマスを横一列に8～12個並べたものです。
name-has-empty-cell = { $name }には空のマスがあるため、ミノかおじゃまが見えなくなります。

## ui/bracket

match-id-pairing = 試合{ $id }：{ $pairing }
these-are-each-entrants-last = 各参加者の直前の試合と次の試合です。全試合は結果ページで見られます。

## ui/buttons

page-number = { $number }ページ

## ui/chat

chat = チャット
announcement = お知らせ
not-sent = 未送信
maybe-not-sent = 未送信の可能性
sending = 送信中…
organiser = 主催者
enter-sends-esc-leaves = Enterで送信、Escで戻る
say-something = メッセージを入力

## ui/file_choice

choose-a-file = ファイルを選択

## ui/invitation

game-is-on-your-computer = このゲームはあなたのPC内だけで動いています。フレンドと遊ぶには、ホーム画面で「ホスト」を選んでください。
only-computer-can-reach-address = このアドレスには、このPCからしか接続できません。
invite-friends = フレンドを招待
copy-watch-link = 観戦リンクをコピー
copy-projector-link = 会場表示リンクをコピー
copy-results-link = 結果リンクをコピー
friends-open-downstack-choose-menu = フレンドにはDownstackで「{ $menu }」を選び、次を入力してもらいます：
code = コード
copy-servers-address = サーバーのアドレスをコピー
address-is-copied = アドレスをコピーしました。
results-page = 結果：{ $page }
for-projector-downstack-server-address = 会場表示用：downstack --server { $address } --projector { $code }
browsers-cannot-join-because-build = このビルドにはウェブ版がないため、ブラウザからは参加できません。追加するには「cargo web」を実行し、ゲームをビルドし直してください。
browsers-cannot-join-because-server = このサーバーにはウェブ版がないため、ブラウザからは参加できません。運営者が「cargo host」で起動すると追加できます。

## ui/link_offer

only-device-knows-you = あなたを識別できるのはこの端末だけです。ログインリンクがあれば、レートと記録を失わずに済みます。
save-a-link = リンクを保存
no-thanks = 不要です

## ui/name_form

default-name-is-for-people = 「{ $default_name }」は名前のない人用です。別の名前を付けてください。

## ui/news

waiting-for-server-to-come = サーバーの復帰を待っています…
connection-lost-reconnecting = 接続が切れました。再接続中…
server-stops-within-left-rounds = { $left }以内にサーバーが停止します。ラウンドは復帰後に再開します。
server-stops-within-left = { $left }以内にサーバーが停止します。

## ui/outcome

stopped-label = 中断
draw = 引き分け
name-wins = { $name }の勝ち
nobody-finished-race = { $race }を完走した人はいませんでした。
dead-heat-in-race = { $race }は{ $time }で同着でした。
name-finished-race-in-time = { $name }が{ $race }を{ $time }で完走しました。
last-players-went-out-together = 最後に残ったプレイヤーが同時に脱落しました。
name-outlasted-everyone-else = { $name }が最後まで生き残りました。
lines-of-goal-lines = { $lines }/{ $goal }ライン
rows-to-dig = 残り{ $rows }
row-count = { GROUPED($count) }段
mode-finished-with-lines = { $mode }：完走しました（{ $lines }）。
mode-ended-at-time = { $mode }：{ $time }で終了しました（{ $progress }）。
mode-topped-out-at-time = { $mode }：{ $time }で窒息しました（{ $progress }）。
left-the-round = 途中退出
topped-out = 窒息
how-name-lost = { $name }：{ $how }

## ui/placings

lines-label = ライン
kos = KO数
figures-are-last-rounds = 数値は最終ラウンドのものです。
pps-is-pieces-second = PPSは毎秒のミノ数です。
apm-is-attack-minute-pps = APMは毎分の火力、PPSは毎秒のミノ数、VSは100秒あたりの火力と掘ったおじゃまの合計です。
how-at-time = { $time }で{ $how }
left-earlier = 退出済み
pieces-a-second = 毎秒のミノ数
attack-a-minute = 毎分の火力
spins = スピン
best-combo = 最大REN
figure = 項目
this-game = 今回
attack-over-rounds-time = ラウンド中（{ $time }）の火力の推移

## ui/question

what-you-have-changed-here = ここでの変更は保存されません。
discard-your-changes = 変更を破棄しますか？
discard = 破棄
keep-editing = 編集を続ける

## ui/series

winner-wins-series-score = シリーズ勝者：{ $winner }{ $score }
name-left = { $name }が退出しました。
everyone-else-left = ほかの全員が退出しました。
nobody-was-playing-any-more = プレイしている人がいなくなりました。
series-was-stopped = シリーズは中断されました。
your-rating-is-rating-change = あなたのレートは{ $rating }（{ $change }）です。

## ui/server_state

no-server-answers-at-server = { $server }のサーバーから応答がありません。再試行中…
connect-again = 再接続

## ui/single_rules

rows-s = 段／秒
type-whole-number = { $least }～{ $most }の整数を入力してください。
type-number = { $least }～{ $most }の数値を入力してください。
lock-delay = 固定猶予
frames-unit = フレーム
previews = ネクスト数
pieces-unit = 個
hidden-pieces-sent-ahead = 先に送る非表示のミノ
garbage-delay = おじゃまの猶予
most-garbage-at-once = 1回のおじゃま上限
chance-hole-moves = 穴の位置が変わる確率
gravity-grows-after = 落下の加速開始まで
gravity-gains-minute = 落下の加速量（毎分）
attack-grows-after = 火力の上昇開始まで
attack-gains-minute = 火力の上昇量（毎分）
fastest-pace-allowed = 設置ペースの上限
pieces-s-unit = ミノ／秒
lag-allowed = 許容ラグ
change-single-rules-games = ルールを個別に変更（非レート戦になります）
there-are-60-frames = 1秒は60フレームです。
undo-these-changes = 変更を元に戻す
by-level = レベル連動
none-label = なし
set = 指定
on = オン
off = オフ

## ui/submission

there-is-no-connection-just = 接続されていないため、何も変更されませんでした。もう一度お試しください。
connection-was-lost-just-then = 途中で接続が切れました。もう一度お試しください。

## ui/text

moderator-mark = {" "}モデレーター{" "}

## ui/touch_buttons

drop-label = 落下

## ui/training

garbage-received = 受けたおじゃま
garbage-cancelled = 相殺したおじゃま
training = 練習データ
attack-a-piece = 1ミノの火力
keys-a-piece = 1ミノの入力数
in-play-app-is-attack = プレイ中のAPPは1ミノあたりの火力、KPPは1ミノあたりの入力数です。最適化ミスは、必要以上の移動や回転のことです。
splits = ラップ
to-your-best = ベストとの差

## words

modern-where-any-piece-can = どのミノでもスピンでき、長いB2Bの終わりにサージが出るモダンです。
hold-and-t-spins = ホールドとTスピンがあり、レベルとともに速くなります。
one-preview-no-hold = ネクスト1個、ホールドなしで、ミノ順はランダムです。
hold-five-previews-t-spins = ホールド、ネクスト5個、Tスピンがあり、RENで火力の倍率が上がります。
unrated-only-duels-are-rated = 非レート戦：対象は1対1のみ
unrated-it-is-race = 非レート戦：レースのため
unrated-bot-is-playing = 非レート戦：Botが参加
unrated-guest-is-playing = 非レート戦：ゲストが参加
unrated-rules-are-changed = 非レート戦：ルール変更あり
unrated-there-is-handicap = 非レート戦：ハンデあり
unrated-someone-was-not-ready = 非レート戦：準備中の人がいたため
unrated-it-began-from-set = 非レート戦：指定の盤面から開始
unrated-no-round-counted = 非レート戦：有効なラウンドなし
unrated-it-was-cut-short = 非レート戦：途中で終了
unrated-label = 非レート戦
handicap = ハンデ：火力{ $percent }%
server-has-older-downstack-than = { $server }のDownstackはこのゲームより古いバージョンです。サーバーの運営者に更新を依頼してください。
your-seat-in-room-code = ルーム{ $code }のあなたの席は確保されています。
you-have-seat-in-room = 別のタブかウィンドウで、ルーム{ $code }の席に着いています。
you-are-playing-in-another = 別のタブかウィンドウでプレイ中です。
seconds-s-spectator-delay = 観戦の遅延{ $seconds }秒
team-letter = チーム{ $letter }
just-now = たった今
minutes-ago = { GROUPED($count) }分前
hours-ago = { GROUPED($count) }時間前
days-ago = { GROUPED($count) }日前
day-count = { GROUPED($count) }日
within-last-day = 1日以内
within-last-2-days = 2日以内
about-days-ago = 約{ GROUPED($count) }日前
mini = MINI
piece-spin = { $piece }-SPIN
single = SINGLE
double = DOUBLE
triple = TRIPLE
quad = QUAD
bots-beaten = 10体中{ $beaten }体撃破
clear-lines-to-send-garbage = ラインを消しておじゃまを送ります。最後まで残れば勝ちです。
clear-lines-as-fast = できるだけ速く{ $lines }ライン消しましょう。
score-all-you-can-in-lines = { $lines }ラインでハイスコアを目指しましょう。
score-all-you-can = 2分間でハイスコアを目指しましょう。
race-through-rows = { $rows }段のおじゃまを素早く掘りましょう。
last-as-long-as-you = できるだけ長く生き残りましょう。
with-undo-hints-garbage = 手を戻す、ヒント、おじゃま、盤面編集が使えます。

## words/brackets

one-vs-other-left-right = { $one } vs { $other }（{ $left }–{ $right }）
won-by-name-remark = { $name }の勝ち{ $remark }
nobody-won-remark = 勝者なし{ $remark }
not-played = 未実施
being-played = 対戦中
waiting-for-pause-to-end = 再開待ち
waiting-left-for-unready = { $unready }の準備待ち（残り{ $left }）
not-due-yet = 開始前
due-in-left = 開始まで{ $left }
organiser-has-removed-you-from = 主催者によって大会から外されました。
you-are-in-keep-game = 参加を受け付けました。ゲームを開いたままにすると、初戦に自動で移動します。
you-won-tournament = 優勝しました！
you-share-first-place = 同率1位です！
you-finished-place = 結果は{ $place }でした。
you-have-dropped-out = 棄権したか、2試合続けて欠場しました。
you-have-played-all = あなたの試合はすべて終わりました。
match-id-lower = 試合{ $id }
winner-of-game = { $game }の勝者
loser-of-game = { $game }の敗者
tournament-is-paused-next-you = 大会は一時停止中です。次の相手は{ $opponent }です。
you-are-playing-opponent = { $opponent }と対戦中です。
your-match-against-opponent = { $opponent }との試合の時間です。{ $left }以内に準備OKにしてください。
next-you-play-opponent-in-left = 次の相手は{ $opponent }です（開始まで{ $left }）。
next-you-play-opponent = 次の相手は{ $opponent }です。

## words/practice

hint-bot-sees-no-way = ヒント：Botにも続け方が見つかりません。
hint-step = ヒント：{ $step }
hint-perfect-clear = { $pieces ->
    [1] パフェ：{ $step }
   *[other] あと{ $pieces }手でパフェ：{ $step }
}
hint-put-letter-into-outline = { $letter }を枠に置きます。
hint-spin-letter-into-outline = { $letter }を枠に回し入れます。
hint-hold-then-put-letter = ホールドしてから{ $letter }を枠に置きます。
hint-hold-then-spin-letter = ホールドしてから{ $letter }を枠に回し入れます。
keys-to-wall = 壁まで{ $keys }
fault-try-steps = 最適化ミスです。最短：{ $steps }。

## words/review

good-but-piece-reason = 良手（{ $piece }）：ただし、{ $reason }
verdict-piece-reason = { $verdict }（{ $piece }）：{ $reason }
left = 左
right = 右
hard-drop-lower = ハードドロップ
turn-right-lower = 右回転
turn-left-lower = 左回転
no-keys = 入力なし

## Playing by touch

touch = タッチ
buttons = ボタン
gestures = ジェスチャー
buttons-or-gestures = ボタン？ジェスチャー？
buttons-instructions = 指を滑らせて隣のボタンも押せます。「設定」で位置やサイズを変えたり、隠したりできます。
gestures-instructions = ドラッグで移動、画面の左右をタップで回転、2本指タップで180度回転します。下へ引くと下降、下フリックで落下、上スワイプでホールドです。
use-buttons = ボタンにする
use-gestures = ジェスチャーにする
try-it-here = ここで試せます
try-them = 試す
sensitivity = 感度
sensitivity-about = 高いほど、短いドラッグで1列動きます。
vibrate = 振動
left-handed = 左利き
instant-left-and-right = 左右の壁まで一瞬で移動
instant-left = 左の壁まで
instant-right = 右の壁まで
arrange-the-buttons = ボタンの配置
drag-a-button = ボタンはドラッグで移動、タップでサイズ、濃さ、表示を変更できます。端末を回すと、その向きの配置を設定できます。
shown = 表示
size = サイズ
opacity = 濃さ
ok = OK
put-buttons-back = ボタンの配置を元に戻しますか？
other-way-up-stays = もう一方の向きの配置はそのままです。
put-them-back = 元に戻す
add-to-home-screen = 全画面で遊ぶには、ブラウザのメニューで「ホーム画面に追加」を選んでください。

## Lessons

lessons = レッスン
new-to-the-game = 初めてですか？短いレッスンで遊び方を学べます。
learn-to-play = 遊び方を学ぶ
done-of-all = { $done }/{ $all }
about-lessons = どれも1～2分で終わり、ミノは自分で落とすまで落ちません。{ $all }個中{ $done }個をクリアしました。
numbered-lesson = { $number }．{ $title }
on-to-the-bots = その次は：10体のBot
well-done = お見事！
show-me = お手本
again = もう一度
next-lesson = 次のレッスン
to-the-bots = Botと対戦
lesson-is-done = レッスンをクリアしました。次は「{ $next }」です。
lessons-are-done = レッスンはこれで最後です。次は10体のBotを順に倒しましょう。実戦ではミノが自然に落ちてきますが、最初はゆっくりです。
one-or-other = { $one }か{ $other }
key-not-set = 「{ $action }」のキー（「設定」で割り当て）
how-press = { $keys }を押す
how-tap = { $buttons }をタップする
how-keep-down = { $key }を押し続ける
how-drag = 左右にドラッグする
how-flick-down = 下にフリックする
how-pull-down = ゆっくり下へ引く
how-tap-either-half = 画面の左か右をタップする
how-tap-right-half = 右半分をタップする
how-tap-left-half = 左半分をタップする
how-swipe-up = 上にスワイプする

lesson-moving = 移動と落下
moving-1 = ミノを左の枠に置きましょう。{ $moving }と動きます。影を枠に合わせて{ $drop }と、ミノが落ちます。
moving-2 = 今度はミノを縦にします。{ $turn }と回転します。枠の上まで動かして落としましょう（{ $drop }）。
moving-3 = この先のミノは右側に表示されます。それぞれ同じ色の枠に置きましょう。
lesson-clearing = ラインを消す
clearing-1 = すき間なく埋まった段は消えて、場所が空きます。一番下の段を埋めましょう。
clearing-2 = 1つのミノで何段も消せます。2段同時に消しましょう。
clearing-3 = この2つのミノで3段消しましょう。Lはすき間のふちに引っかけます。
lesson-hold = ホールド
hold-1 = Sはここには合いません。{ $hold }と取っておけます。その後、Iですべて消しましょう。
hold-2 = ホールドしたミノは、入れ替えるまで左側で待ちます。{ $hold }とTが出ます。すべて消しましょう。
hold-3 = ホールドは1つ落とすごとに1回使えます。Oは来るのが早いので、Iを置くまでホールドしましょう。
lesson-flat = 平らに積む
flat-1 = 上をふさがれたすき間は「穴」で、その段は消せません。4つのミノを穴なしで3段以内に置きましょう。
flat-2 = SやZを置くには段差が必要です。7つのミノを穴なしで5段以内に置きましょう。
lesson-quads = クアッド
quads-1 = 4段同時消しが「クアッド」で、Iでしかできません。クアッドは相手に4ライン送ります。1段消しでは送れません。
quads-2 = そこで、9列を埋めて1列を空けておきます。地形を完成させて、クアッドを決めましょう。
quads-3 = ここではIが早く来すぎます。{ $hold }と取っておけます。2つのすき間を埋めて、クアッドを決めましょう。
lesson-garbage = おじゃまと相殺
garbage-1 = 赤いバーは相手からのおじゃまです。ミノを落として、せり上がるのを見てみましょう。上まで押し出されたら負けで、最後に残った人の勝ちです。
garbage-2 = 自分の攻撃で、待機中のおじゃまを相殺できます。クアッドで4ラインすべて相殺しましょう。
garbage-3 = 毎回ラインを消している間、おじゃまはせり上がりません。Oから始めて、6ラインすべて相殺しましょう。
lesson-digging = 掘り
digging-1 = 灰色のおじゃまには、各段に穴が1つあります。穴を埋めて底まで掘りましょう。
digging-2 = 今度は穴の列がばらばらです。次の穴をふさがないよう、1段ずつ掘りましょう。
digging-3 = この穴はふさがれています。まず上の段を消しましょう。
lesson-combos = REN
combos-1 = 連続でラインを消すのが「REN」で、長いほど多く送れます。この3つのミノで1段ずつ消しましょう。
combos-2 = 4列空けておくと、RENを長く続けられます。5回連続で消しましょう。ホールドも使えます。
lesson-t-spin = Tスピンダブル
t-spin-1 = Tを右回転し（{ $turn }）、影が屋根の横に来るよう動かします。下まで降ろし（{ $lower }）、もう一度右回転して落としましょう。
t-spin-2 = Tスピンダブルは、2段消すだけで4ライン送れます。今度は屋根が逆側なので、2回とも左回転です（{ $turn }）。
t-spin-3 = 屋根がないとスピンになりません。すき間の片端にかぶさるようにOを置き、Tを回し入れましょう。
lesson-back-to-back = B2B
back-to-back-1 = クアッドやTスピンを続けるとB2Bになり、1ライン多く送れます。間に通常の消去が入ると途切れます。クアッドを2回決めましょう。
back-to-back-2 = クアッドとTスピンは混ぜてもB2Bが続きます。1回ずつ決めましょう。
lesson-opener = 初めての開幕テンプレ
opener-1 = ミノは7種類が1つずつで一巡するので、1巡目の積み方は暗記できます。これは開幕テンプレのTKIです。組み上げて、最後にTを回し入れましょう。
opener-2 = 順番は毎回違います。早く来すぎたミノは、{ $hold }と取っておけます。もう一度組みましょう。
lesson-perfect-clear = パーフェクトクリア
perfect-clear-1 = 盤面を空にするとパーフェクトクリア（パフェ）で、10ライン送れます。この2つのミノで決めましょう。
perfect-clear-2 = 落とす前に、すべてのミノを確認しましょう。この3つですき間がぴったり埋まります。
perfect-clear-3 = Iをホールドに残す、有名な1巡目の形です。5つのミノのうち4つで仕上げましょう。

## Puzzles

puzzles = パズル
about-puzzles = どれも、実戦でプレイヤーが何かを見逃した場面です。目標を達成できれば、どの手順でも正解です。
daily-puzzle = 今日のパズル
daily-is-waiting = 今日の新問
daily-starts-streak = 毎日解いて連続記録を作りましょう
daily-keeps-streak = 解いて{ $days }日連続の記録をつなぎましょう
daily-is-solved = { $days }日連続です。次は0:00 UTCに出題
streak-goes-on = これで{ $days }日連続です。
rated-puzzles = レート付きパズル
about-rated-puzzles = 上達に合わせて難しくなります
timed-run = タイムアタック
about-run = { $minutes }分間、{ $misses }回ミスで終了
solve-on-this-computer = このPCで解く
one-moment = お待ちください…
puzzle = パズル
puzzle-is-from-here = このサーバーの実戦からの出題です。
ratings-after-puzzle = パズルレートは{ $own }（{ $change }）になりました。この問題のレートは{ $its }です。
puzzle-was-not-rated = レートの対象は初回だけなので、{ $own }のままです。
goal-clear = { $pieces ->
    [1] このミノで盤面をすべて消しましょう。
   *[other] { $pieces }手以内に盤面をすべて消しましょう。
}
goal-send = { $pieces }手以内に{ $lines }ライン送りましょう。
goal-send-back-to-back = { $pieces }手以内に{ $lines }ライン送りましょう。B2Bは継続中です。
goal-dig = { $pieces ->
    [1] このミノで灰色の段をすべて消しましょう。
   *[other] { $pieces }手以内に灰色の段をすべて消して、底まで掘りましょう。
}
goal-survive = 地形が天井に迫っています。次のミノの出現位置を空けたまま、{ $pieces }手置きましょう。
goal-survive-garbage = おじゃまが来ます。{ $pieces }手で受けるか相殺して、次のミノの出現位置を空けておきましょう。
goal-with-long-queue = { $goal }ミノ順は{ $letters }です。
first-try-is-rated = 初回はレートの対象です。解答を見るとミスになります。
on-the-last-try = 前回：{ $remark }
retry-missed-puzzle = #{ $id }を復習
what-clears-send = ダブルは1、トリプルは2、クアッドとTスピンダブルは4ライン送ります。RENでさらに増えます。
solved = 正解！
solution = 解答
watch-a-solution = 解答例を見る
no-solution = このミノでは目標を達成できません。
link = リンク
skip = パス
run-solved = { $count }問正解
run-ended-by-misses = ミスが上限に達しました。
run-ended-by-time = 時間切れです。
run-best = 自己ベストは{ $best }問です。
run-again = もう一度
try-your-misses = 見逃しを復習
your-misses = あなたの見逃し
looking-for-misses = ゲームを調べています…{ $percent }%
no-misses = 簡易探索では、パフェ、大きな攻撃、掘り、立て直しの見逃しは見つかりませんでした。細かいミスは「解析」で見られます。
round-cannot-be-searched = そのラウンドのリプレイには、あなたの盤面がありません。
answer-was-not-counted = パズルの回答は記録されませんでした。{ $problem }
miss-was-at = { $piece }手目の場面です。
shared-puzzle = 共有されたパズル
make-a-puzzle = パズルを作る
choose-clear = すべて消す
choose-send = ラインを送る
choose-dig = 底まで掘る
lines-to-send = 送るライン数
looking-for-a-solution = 解答を探しています…
puzzle-has-a-solution = 解答が見つかりました。リンクがあれば誰でも挑戦できます。
puzzle-has-no-web-link = 解答が見つかりました。リンク先になるサーバーのページがないため、フレンドには「参加」に貼り付けて開いてもらってください。
puzzle-is-too-long = 時間内に解答が見つかりませんでした。ミノを減らすか、目標を易しくしてください。
try-it = 解く
puzzle-cannot-be-opened = このパズルは開けません
puzzle-link-has-no-goal = リンク末尾の目標が途中で切れているか、間違っています。もう一度リンクを送ってもらってください。
puzzle-cannot-be-classic = クラシックルールではミノが落下でしか固定されないため、パズルには使えません。
puzzle-needs-pieces = パズルにはミノ順が必要で、ミノはホールドを含めて{ $most }個までです。この盤面には{ $count }個あります。
puzzle-has-nothing-to-dig = この盤面には、掘れる灰色のおじゃまがありません。
slip-out-of-pieces = ミノがなくなりました。
slip-topped-out = 地形が天井に届きました。
slip-impossible = ここからは達成できません。
slip-skipped = パスしました。
slip-off-outline = 枠から外れました。
slip-no-spin = Tは、その段の残りを埋めてから回し入れます。
slip-hole = 穴ができました。
slip-too-high = 高く積みすぎです。
slip-combo-broken = ラインを消さなかったので、RENが途切れました。
slip-chain-broken = 通常の消去ではB2Bが途切れます。
slip-garbage-rose = ラインを消さなかったので、おじゃまがせり上がりました。
slip-garbage-left = 待機中のおじゃまが残っています。
slip-wasted-presses = もっと少ない入力で置けます。
figure-step = 課題
figure-puzzle = パズル
figure-sent = 火力
figure-clears = 消去数
figure-pieces-left = 残りミノ
figure-solved = 正解
figure-misses = ミス
figure-success = 成功率
figure-done = 成功数

## Drills

drills = ドリル
openers-and-clears = 開幕テンプレとパフェ
mirrored = 左右反転
endless-drills = エンドレス
messiness-of-garbage = おじゃまの穴のばらつき
your-own = 自作
hints = ヒント
no-hints = ヒントなし
about-opener = 各ミノを枠に置きます。枠のないミノはホールドに残します。段をそろえるTは回し入れてください。
drill-second-bag = パフェ積みの仕上げ
note-second-bag = 4手でパフェ
about-second-bag = 開幕パフェ積みが完成し、Iはホールドにあります。盤面をすべて消しましょう。
drill-perfect-clear = パーフェクトクリア
note-perfect-clear = 空の盤面から
about-perfect-clear = 4段以内で盤面をすべて消しましょう。不可能になったら、すぐにお知らせします。
drill-four-wide = 4列REN
note-four-wide = どこまでも続くREN
about-four-wide = 毎回ラインを消しましょう。壁は補充され、10回続けるごとに成功です。
drill-garbage = 無限掘り
note-garbage = 掘るたびにせり上がり
about-garbage = ミノがなくなる前に10段掘りましょう。10段ごとに成功となり、ミノが補充されます。
drill-finesse = 最適化
note-finesse = 最少の入力で
about-finesse = 最少の入力でミノを枠に置きましょう。壁までの長押しは1回と数えます。
your-boards = マイ盤面
note-your-boards = 保存してパズルを共有
about-your-boards = 盤面を描いてミノ順を入力し、名前を付けて保存します。保存した盤面は、リンク付きのパズルにできます。盤面はこの端末に保存されます。
new-board = 新しい盤面
board-name = この盤面の名前
name-of-board = 盤面
save-board = 保存
edit-board = 編集
delete-for-sure = 削除？
give-board-a-name = 盤面に名前を付けてください。
board-name-is-taken = 「{ $name }」という盤面がすでにあります。もう一度保存すると上書きします。
too-many-boards = 盤面は{ $most }個まで保存できます。「ドリル」の「マイ盤面」でどれかを削除してください。
board-is-saved = 「{ $name }」を保存しました。「ドリル」の「マイ盤面」にあります。

## Progress

weeks-ago = { $count ->
    [0] 今週
    [1] 先週
   *[other] { $count }週間前
}
from-week-to-week = { $first }～{ $last }

## Servers

hosted-by = { $name }のサーバー
on-local-network = このネットワーク内
looking-on-local-network = このネットワーク内のサーバーを探しています…
no-browser-opened = ブラウザで開けませんでした：{ $url }

## One's own data

your-data = あなたのデータ
download-my-data = データをダウンロード
delete-my-account = アカウントを削除
delete-account-of-name = { $name }のアカウントを削除しますか？
deleting-account-is-final = { $server }での名前、レート、記録、パズル、レッスンの情報が、すべての端末から完全に消えます。あなたのゲームは名前なしでほかの人の履歴に残ります。
delete-for-good = 完全に削除
keep-my-account = 残す
your-account-is-deleted = このサーバーのアカウントを削除しました。今後は新しいプレイヤーになります。

## Arenas and events

about-arena = 制限時間内は自由に参加や休憩ができ、相手が空きしだい次の試合が始まります。
minutes-that-it-lasts = 開催時間（分）
arena-time-left = 残り{ $left }
on-a-streak = 連勝中
take-a-rest = 休憩する
rest-after-this-match = この試合の後で休憩
play-on = 続ける
choose-controls-and-enter = 操作方法を選んで参加
your-points-and-place = { $place ->
    [0] まだ得点はありません。
   *[other] 現在{ $points }点で{ $ordinal }です。
    }
you-are-resting = 休憩中です。{ $standing }
arena-is-paused = アリーナは一時停止中です。{ $standing }
finding-next-opponent = 相手が空くのを待っています。{ $standing }
description = 説明
optional = 任意
start-by-itself = 指定した時刻に自動で開始
days-from-today = 今日からの日数
hour-label = 時
minute-label = 分
once = 1回
daily-label = 毎日
weekly-label = 毎週
repeats-at-local-time = 毎回{ $zone }の同じ時刻に始まり、リンクは全回共通です。
starts-at-time-in-left = { $time }開始（あと{ $left }）
was-due-at-time = { $time }開始の予定でした
you-are-in-be-here = 参加を受け付けました。開始時にはゲームを開いておいてください。
season-label = シーズン
later-season = 次のシーズン
results-label = 結果
begin-new-season = 新シーズンを開始
begin-new-season-question = 新シーズンを開始しますか？
table-starts-again = 今回から順位表を新しくします。以前の順位表も引き続き見られます。
it-ends-the-event = すべての試合が止まり、定期開催も終わります。1回だけ休むには、開始時刻を変更してください。

## Friends, challenges and reports

friends = フレンド
manage-friends = 編集
choose-a-name-to-follow = 名前を選ぶと、その人をフォローできます。オンラインになると、ここに表示されます。
no-friend-is-on = フォロー中の人は今オンラインではありません。
you-appear-offline = ほかの人にはオフラインと表示されています。
you-follow = フォロー中
you-have-blocked = ブロック中
find-a-player = プレイヤーを探す
your-privacy = プライバシー
challenges-only-from-followed = フォロー中の人からのみ挑戦を受ける
appear-offline = オフライン表示
appearing-offline-means = オフライン表示の間は、挑戦されたり、ゲームまで追って来られたりしません。ルームの参加者一覧には表示されます。
only-friends = 自分とフォロー中の人のみ
status-offline = オフライン
status-online = オンライン
status-queuing = クイック対戦の待機中
status-in-room = 入室中
status-playing = プレイ中
follow = フォロー
unfollow = フォロー解除
block = ブロック
unblock = ブロック解除
block-name = { $name }をブロックしますか？
yes-block = ブロックする
blocking-means = 相手のチャットが見えなくなります。相手はあなたに挑戦できず、クイック対戦でも当たらず、あなたがホストのルームにも入れません。進行中のゲームは有効で、大会では当たることがあります。
you-have-not-met = 1対1で対戦したことはまだありません。
our-head-to-head = 対戦成績：{ $ours }勝{ $theirs }敗
challenge = 挑戦する
challenge-name = { $name }に挑戦
play-in-private-room = 非公開ルームで対戦
send-the-challenge = 挑戦を送る
accept = 受ける
decline = 断る
withdraw = 取り下げる
challenges-you = あなたに挑戦中
has-your-challenge = 挑戦への返答待ち
and-more-challenges = ほか{ $count }件。
name-challenges-you = { $name }から挑戦が届きました
name-has-accepted = { $name }が挑戦を受けました。
name-has-declined = { $name }が挑戦を断りました。
name-did-not-answer = { $name }から挑戦への返答がありませんでした。
challenge-of-name-has-lapsed = { $name }からの挑戦は期限切れになりました。
name-has-withdrawn-challenge = { $name }が挑戦を取り下げました。
report = 通報
report-name = { $name }を通報
reason-chat = チャット
reason-name = 名前
reason-cheating = 不正行為
reason-other = その他
what-happened = 何がありましたか？
report-has-evidence = モデレーターには、相手との直近のチャットと、不正行為の場合はリプレイも送られます。誰が通報したかは相手に伝わりません。
send-the-report = 通報を送る
no-report-is-waiting = 未対応の通報はありません。
reports-waiting = 未対応の通報：{ $count }件
reported-by-name = 通報者：{ $name }
reporters-words = 「{ $note }」
act-on-them = ミュート・名前変更・BAN
close-the-report = 通報を閉じる
arena-is-on-join = アリーナ開催中です。いつでも参加できます。

## Watching and streaming

all-games = ゲーム一覧
first-meeting = 初対戦
head-to-head-score = 対戦成績{ $left }–{ $right }
no-game-is-on-next = 進行中のゲームはありません。次のゲームが始まると自動で表示されます。
waiting-for-their-next-game = 次のゲームを待っています…
waiting-for-next-match = 次の試合を待っています…
room-cannot-be-shown = ルームが閉じられたか、このリンクでは開けません。
watching-gives-up-seat = 観戦すると、ここの席を離れることになります。
leave-and-watch = 退出して観戦
streaming = 配信
stream-view = 配信画面
stream-my-games = 自分のゲームを配信
stream-best-games = 注目のゲームを配信
stream-view-is-for = リンクを配信ソフトのブラウザソースに貼り付けてください。名前とスコアが大きく表示され、操作ボタンやルームコードは映りません。
stream-follows-you = 非公開ルームも含め、あなたのゲームを追って映します。リンクはほかの人に教えないでください。
stream-follows-them = この人の公開ゲームを追って映します。
stream-follows-room = このルームを映します。リンクにはルームコードとパスワード（設定時）が含まれるので、ほかの人に教えないでください。
stream-follows-leader = 試合中で最も順位の高いプレイヤーの試合を映します。
stream-follows-best = 進行中の公開ゲームから、いちばんの注目戦を順に映します。
transparent-background = 背景を透明にする
stream-needs-web-client = 配信画面はブラウザで開きますが、このサーバーにはウェブ版がありません。
hide-room-code = 自分の画面でルームコードを隠す
the-room = ルーム
copy-the-code = コードをコピー
code-is-copied = コードをコピーしました。

## Used in several places

nothing-was-changed-error = 何も変更されませんでした：{ $error }
grand-final = グランドファイナル
server-is-shutting-down = サーバーは終了処理中です。
there-is-no-room-code = このサーバーにルーム{ $code }はありません。コードを確認してください。
second-count = { GROUPED($count) }秒

## backend

too-many-of-your-tournament = 応答待ちの大会リクエストが多すぎます。応答をお待ちください。
server-cannot-reach-its-database = 現在、サーバーがデータベースに接続できません。進行中のゲームは続きます。しばらくしてからお試しください。
part-of-server-is-restarting = サーバーの一部が再起動中です。数秒後にお試しください。
server-needs-password-ask = このサーバーにはパスワードが必要です。運営者に聞いてください。

## gate

server-is-full-try-again = サーバーは満員です。しばらくしてからお試しください。
too-many-connections-are-open = お使いのアドレスからの接続が多すぎます。いくつか閉じてください。
too-many-requests-came-from = お使いのアドレスからのリクエストが多すぎます。少しお待ちください。
is-not-servers-password = サーバーのパスワードが違います。

## http

send-admin-token-as-authorization = 管理トークンは「Authorization: Bearer TOKEN」の形で送ってください。
these-routes-are-closed-until = これらのルートは、admin_tokenを設定するまで使えません。
body-is-wrong-cause = リクエストの本文に誤りがあります：{ $cause }。
player-is-banned-but = プレイヤー{ $player }をBANしました。ただし、未接続かループバックからの接続だったため、アドレスはBANしていません。
player-has-no-mode = プレイヤー{ $player }には、{ $rules }ルールでの{ $mode }の記録がありません。
struck-rules-mode-record = { $name }の{ $mode }（{ $rules }）の記録を抹消しました
reset-rating-of = { $name }のレートをリセットしました
id-in-address-must = アドレス内のidは整数にしてください。
leaderboards-are-rating-names = ランキングの種類はrating、{ $names }です。
only-games-own-page-can = このリクエストはゲーム自身のページからしか送れません。
is-not-accounts-key = アカウントの認証キーではありません。
tournament-cannot-be-shown = この大会は表示できません。
tournaments-spreadsheets-are-standings-csv = 大会の表データはstandings.csvとmatches.csvです。
there-is-nothing-at-address = このアドレスには何もありません。

## http/pages

ratings-from-duels-one = 1対1の対戦によるレートです。「?」付きはまだ安定していません。
each-players-best-under-rule = { $rule_set }ルールでの各プレイヤーの自己ベストです。
leaderboard-title = ランキング：{ $title }
rooms = ルーム
no-public-room-is-open = 公開ルームはありません。
finished-tournaments = 終了した大会
date = 日付
latest-series = 最近のシリーズ
players-online = { $players }がオンラインです。
player-count = { GROUPED($count) }人
live-now = ただいまの様子
leaderboards = ランキング
see-what-is-live = ライブを見る
to-add-web-client-whoever = ウェブ版を追加するには、運営者がチェックアウトしたソースから次のコマンドでサーバーを起動します：
for-server-is-installed-elsewhere = 別の場所にインストールしたサーバーでは、「cargo web」（またはclient/web/build.sh）を実行し、「--web client/web/dist」を付けてサーバーを起動してください。
it-has-no-web-client = ウェブ版がないため、ブラウザではプレイできません。downstackアプリを開いて「参加」を選び、このページのアドレスを貼り付けてください。
downstack-server-is-running = このDownstackサーバーは稼働中です
not-found = 見つかりません
moderator-label = モデレーター
mode = モード
live-page = ライブ
match-of-tournament = { $tournament }の試合です。
rounds-won = 取得本数
round = ラウンド
winner = 勝者
length = 時間
result-was-overruled = この結果は裁定で覆りました。
organiser-gave-match-to = 主催者の裁定で{ $winner }の勝ちになりました。
organiser-undid-match = 主催者が試合を取り消したため、大会の結果には数えません。
ratings-stay-as-they-are = レートは変わりません。
gone = 削除済み
name-vs-other-name-wins = { $name } vs { $other_name }（{ $wins }–{ $other_wins }）
first-and-others = { $first }{ $others }
other-count = ほか{ GROUPED($count) }人
overruled = 裁定で変更
won-by-forfeit = 相手の棄権で勝利
drawn = 引き分け
not-finished-lower = 未完了
there-are-none-yet = まだありません。
export = 書き出し
standings-as-csv = 順位表（CSV）
matches-as-csv = 試合（CSV）
everything-as-json = 全データ（JSON）
open-it-in-game = ゲームで開く
to-take-part-open-downstack = 参加するには、Downstackを開いて「大会」を選び、コード{ $code }を入力してください。
nobody-has-entered = 参加者はいません。
winners-bracket = 勝者側
losers-bracket = 敗者側
replay-of-round-number = ラウンド{ $number }のリプレイ

## limits

too-many-wrong-codes = お使いのアドレスから、誤ったコードやパスワードが何度も送られました。1分ほどお待ちください。
you-are-changing-rooms = ルームの移動や設定変更が頻繁すぎます。少しお待ちください。
too-many-new-players-came = この1時間、お使いのアドレスからの新規プレイヤーが多すぎます。あとでお試しください。

## lobby

account-has-new-key = このアカウントの認証キーは再発行されました。ここで続けるには、新しいログインリンクを開いてください。
nothing-happened-for-time = 操作のないまま{ $time }たったため、サーバーが接続を切りました。
your-account-has-sessions-per = このアカウントでウィンドウを{ $most }個開いています。どれかを閉じてください。
you-connected-from-another-window = 別のウィンドウか端末から接続されました。
hello-is-said-once = helloは最初のメッセージとして1回だけ送ります。
lobby-keeps-no-records = ロビーは記録を保存していません。
only-bots-stand-by = 待機できるのは、helloで"bot"を指定したクライアントだけです。
no-bot-was-offered = クイック対戦でBotは提案されていません。
you-are-not-in-room = ルームに入っていません。先に作成するか参加してください。
player-has-another-window-open = そのプレイヤーは別のウィンドウも開いているため、席に着く操作は本人にしかできません。
room-is-private = このルームは非公開になり、コードが変わりました。以前のリンクは使えません。
you-are-in-room-code = ルーム{ $code }に入っています。先に退出してください。
you-are-playing-in-another-window = 別のウィンドウか端末でプレイ中です。先にそちらで退出してください。
your-match-against-opponent-is-due-get = { $opponent }との試合の時間です。準備OKにしてください。
tournament-no-longer-has-match = この試合は大会からなくなりました。
server-stops-within-time-rounds = { $time }以内にサーバーが停止します。進行中のラウンドは復帰後に再開します。
server-is-shutting-down-rounds = サーバーは終了処理中です。進行中のラウンドは{ $time }以内に終えてください。
server-is-shutting-down-rooms = サーバーは終了処理中です。ルームは復帰まで保持されます。
there-is-no-room-code-sentence = ルーム{ $code }はありません。
part-of-server-is-restarting-takes-few = サーバーの一部が再起動中です。数秒かかります。
fault-in-server-ended-room = サーバーの不具合でこのルームは終了しました。レートは変わっていません。新しいルームを作ってください。
projector-can-only-watch = 会場表示では観戦しかできません。
too-many-passwords-were-set = お使いのアドレスからのパスワード設定が多すぎます。少しお待ちください。
server-cannot-open-another-room = 現在、新しいルームを作成できません。少し待ってからお試しください。
server-cannot-open-another-tournament = 現在、新しい大会を作成できません。少し待ってからお試しください。
server-is-shutting-down-and-opens-no = サーバーが終了処理中のため、新しいルームは作成できません。
server-has-all-rooms = サーバーのルーム数が上限に達しています。既存のルームに参加するか、あとでお試しください。
too-many-rooms-were-opened = お使いのアドレスから作成されたルームが多すぎます。そのどれかに参加してください。
too-many-bots = このルームと同じアドレスから作成されたルームに、Botが多すぎます。
server-is-running-all-bots = サーバーのBot数が上限に達しています。あとでお試しください。

## moderation

muted-name = { $name }をミュートしました
moderator-has-muted-you = このサーバーでモデレーターにミュートされました。
let-speak-and-choose = { $name }の発言と名前の変更を再び許可しました
you-can-chat-and-choose = チャットと名前の変更が再びできるようになりました。
took-charge-of-tournament-name = 大会「{ $name }」（{ $tournament }）の主催を引き継ぎました
renamed-to-name = { $old }の名前を{ $new }に変更しました
moderator-has-changed-your-name = モデレーターがあなたの名前を変更しました。
announced-message = 「{ $message }」とお知らせしました
moderator-disconnected-you-said = モデレーターによって切断されました。{ $reason }
servers-operator-disconnected-you-said = サーバーの運営者によって切断されました。{ $reason }
player-is-not-on-server = プレイヤー{ $player }はサーバーにいません。
kicked-reason = { $name }をキックしました{ $reason }
banned-reason = { $name }をBANしました{ $reason }
unbanned = { $name }のBANを解除しました
unnamed-player = プレイヤー{ $player }
it-was-not-saved = 保存されなかったため、効果は続きません：{ $error }
it-holds-until-server-restarts = サーバーの再起動までは有効ですが、保存されませんでした：{ $error }
for-reason = （理由：{ $reason }）
only-moderator-can-do-servers = モデレーターだけができる操作です。モデレーターはサーバーの運営者が任命します。
cannot-be-done-to-moderator = 自分を含め、モデレーターにはこの操作はできません。
your-own-opponent-in-rated = レート戦での自分の対戦相手は、シリーズ終了後でないと退出させられません。ミュートは今でもできます。
you-done = { $done }。
moderator-has-muted-you-on-server-lasts = このサーバーでモデレーターにミュートされています。期間は最長{ $hours }時間です。
moderator-has-chosen-your-name = モデレーターによって名前が固定されています。期間は最長{ $hours }時間です。
renamed-room-code-from-old = ルーム{ $code }の名前を「{ $old }」から「{ $name }」に変更しました
renamed-tournament-code-from-old = 大会{ $code }の名前を「{ $old }」から「{ $name }」に変更しました

## net

address-takes-websocket-connections-games = このアドレスはWebSocket接続用です。ゲームのページ：/{"\u000A"}
client-stopped-answering-pings = クライアントがpingに応答しなくなりました。
no-hello-came-within-time = { $time }以内にhelloが届きませんでした。
server-knows-no-account = その認証キーのアカウントはこのサーバーにありません。リンクが使用済みか、認証キーが再発行された可能性があります。
server-takes-no-new-players = このサーバーは現在、新規プレイヤーを受け付けていません。運営者に相談してください。
first-message-must-be-hello = 最初のメッセージはhelloにしてください。
won-while-offline = オフラインの間に、{ $name }とのレート戦に勝ちました。あなたのレートは{ $rating }（{ $change }）です。
lost-while-offline = オフラインの間に、{ $name }とのレート戦に負けました。あなたのレートは{ $rating }（{ $change }）です。
drew-while-offline = オフラインの間に、{ $name }とのレート戦は引き分けになりました。あなたのレートは{ $rating }（{ $change }）です。
you-are-changing-your-name = 名前の変更が頻繁すぎます。少しお待ちください。
you-are-changing-your-key = 認証キーの再発行が頻繁すぎます。少しお待ちください。
too-many-look-ups-wait = 問い合わせが多すぎます。少しお待ちください。
message-may-have-at-most = メッセージは{ $most }バイトまでです。
messages-must-be-utf-8 = メッセージはUTF-8のテキストにしてください。
client-may-send-at-most = クライアントが送れるメッセージは毎秒{ $messages }までです。
message-count = { GROUPED($count) }件
send-json-in-text-frames = JSONはバイナリではなくテキストフレームで送ってください。
too-many-of-your-look = 応答待ちの問い合わせが多すぎます。応答をお待ちください。

## room

front-can-name-at-most = frontで指定できる盤面は{ $most }個までです。
chat-message-has-from-1 = チャットは1～{ $most }文字で入力してください。
chat-message-needs-at-least = チャットには見える文字が1つ以上必要です。
you-are-chatting-too-fast = チャットの間隔が短すぎます。少しお待ちください。
host-has-muted-you = このルームでホストにミュートされています。
too-few-players-were-left = プレイヤーが足りなくなりました。
both-players-lost-their-connection = 両プレイヤーの接続が切れました。
round-reached-servers-time-limit = ラウンドがサーバーの制限時間に達しました。
server-had-no-more-memory = このラウンドを記録するサーバーのメモリが足りなくなりました。
server-shut-down = サーバーが終了しました。
tournament-ended-match = 大会側でこの試合を終了しました。
tournament-is-paused = 大会は一時停止中です。
only-rooms-host-can-do = ルームのホストだけができる操作です。
quick-play-room-has-no = クイック対戦のルームにホストはいません。この操作をするにはルームを作成してください。
tournaments-match-has-no-host = 大会の試合にホストはいません。主催者に依頼してください。
nothing-was-changed = 何も変更されませんでした。ラウンドが終わるまでお待ちください。
rules-teams-and-length-cannot-change-until = シリーズが終わるまで、ルール、チーム、先取本数は変更できません。
seats-cannot-be-below-seated = seatsは、使用中の{ $seated }席より少なくできません。
players-team-handicap-and-level = シリーズが終わるまで、プレイヤーのチーム、ハンデ、レベルは変更できません。
is-spectator-who-has-no = その人は観戦者なので、変更できる席がありません。
room-has-no-teams = このルームはチーム戦ではありません。
only-servers-own-bots = レベルとペースがあるのは、サーバーのBotだけです。
player-is-not-in-room = プレイヤー{ $player }はこのルームにいません。
you-were-removed-from-room = ルーム{ $code }から退出させられたため、再入室できません。
room-code-needs-password-ask = ルーム{ $code }にはパスワードが必要です。ホストに聞いてください。
is-not-password-of-room = ルーム{ $code }のパスワードが違います。
room-code-is-full-you = ルーム{ $code }は満員です。観戦はできます。
server-had-no-memory = サーバーのメモリ不足で、そのリプレイをルームに残せませんでした。「記録」で探してください。
last-round-has-not-ended = 観戦者側では、直前のラウンドがまだ終わっていません。終わってからお試しください。
no-round-has-finished = このルームで終了したラウンドはまだありません。
spectators-cannot-do-take-seat = 観戦者はこの操作をできません。先に席に着いてください。
bot-cannot-watch-add = Botは観戦できません。追加するか外してください。
player-keeps-their-seat-until = シリーズが終わるまで、プレイヤーは席を離れられません。
host-moved-you-to-seat = ホストがあなたを対戦席に移しました。
host-moved-you-to-audience = ホストがあなたを観戦者にしました。
servers-bots-cannot-host = サーバーのBotはホストになれません。
player-has-lost-their-connection = そのプレイヤーは接続が切れています。戻るまでお待ちください。
you-cannot-kick-yourself-leave = 自分はキックできません。退出してください。
opponent-in-rated-series-can = レート戦の対戦相手は、シリーズ終了後でないとキックできません。
host-removed-you-from-room-code = ホストによってルーム{ $code }から退出させられました。
player-has-not-been = プレイヤー{ $player }はこのルームからキックされていません。
moderator-has-chosen-rooms-name = このルームの名前はモデレーターによって固定されています。
you-play-from-next-series-on = 次のシリーズから参加できます。
no-round-is-being-played = 進行中のラウンドはありません。先に準備OKにしてください。
only-client-with-feature-fine = fine_inputsを送れるのは、helloで機能"fine"を指定したクライアントだけです。
only-client-said-stamped-in-its-hello = inputsを送れるのは、helloで"stamped"を指定したクライアントだけです。
game-can-be-edited-only = ゲームを編集できるのは、ソロの練習ルームだけです。
only-client-said-stamped = 編集を送れるのは、helloで"stamped"を指定したクライアントだけです。
countdown-is-still-running-wait = カウントダウン中です。ミノが出るまでお待ちください。
player-must-name-someone = "player"には、このラウンドの参加者を指定してください。
you-cannot-attack-yourself = 自分や味方は攻撃できません。
only-game-against-servers-bots = 一時停止できるのは、サーバーのBotとの対戦か、自分の端末上のソロだけです。
stamped-client-sends-its-keys = stampedのクライアントは、キーを"inputs"で送ります。
position-can-be-set-only = 局面を設定できるのは、ソロの練習ルームだけです。
position-cannot-be-played-fault = その局面はプレイできません：{ $fault }。
you-were-not-ready = 2分間準備OKにならなかったため、{ $name }がホストになりました。
others-are-ready-get-ready = ほかの人は準備OKです。準備OKにするか発言しないと、1分後にホストが交代します。
server-has-restarted-since-round = そのラウンドの後にサーバーが再起動しました。「記録」で探してください。
server-restarted-round-goes = サーバーが再起動しました。全員が戻った2秒後にラウンドを再開します。
server-restarted-new-round-starts = サーバーが再起動しました。全員が戻ると新しいラウンドが始まります。
more-than-64-keys = ペースの上限により、64個を超えるキーが待機しています。もっとゆっくり送ってください。
edit-cannot-be-made-fault = その編集はできません：{ $fault }。
you-are-editing-board-too = 盤面の編集が速すぎます。少しお待ちください。
key-ticks-count-from-1 = キーのtickは1から数えます
these-inputs-were-dropped-fault = この入力は破棄されました：{ $fault }。
epoch-is-epoch-not-other = epochは{ $other_epoch }ではなく{ $epoch }です
tick-through-is-more-than = tick（{ $through }）がルームより{ $most }を超えて進んでいます。時計を確認してください。
keys-are-not-in-order = キーがtickの順に並んでいません
key-comes-after-through-which = "through"（{ $through }）より後のキーがあります
held-belongs-in-first-report = "held"は最初の報告に入れ、各キーは1回だけにしてください
ticks-up-to-through-were = { $through }までのtickは報告済みです
seat-may-send-keys-per = 1つの席から送れるキーは毎秒{ $most }個までです。
edit-was-dropped-its-tick = その編集は破棄されました。tickは{ $through }より後で、ルームの{ $most }先までにしてください。
server-cannot-save-your-result = 現在、サーバーが結果を保存できません。再試行を続けます。
server-could-not-save = サーバーは結果を保存できず、再試行を終了しました。そのラウンドは記録に残りません。
round-was-not-saved-too = お使いのアドレスからの結果が多すぎるため、そのラウンドは保存されませんでした。1分ほどお待ちください。
you-are-already-playing-get = すでにプレイ中です。ラウンドが終わってから準備OKにしてください。
series-has-already-started = シリーズはすでに始まっています。
round-needs-two-sides-invite = ラウンドには対戦相手が必要です。誰かを招待するか、Botを追加してください。
only-solo-game-can = やり直せるのはソロのゲームだけです。
server-is-shutting-down-and-starts-no = サーバーが終了処理中のため、新しいラウンドは開始できません。
seats-in-room-code = ルーム{ $code }の席は大会の試合用です。観戦はできます。
match-is-over-you-will = この試合は終了しました。次の試合があれば自動で移動します。

## store

server-cannot-read-its-accounts = 現在、サーバーがアカウントを読み込めず、あなたを識別できません。あとで試すか、運営者に連絡してください。
you-are-banned-from-server = このサーバーからBANされています。{ $reason }
there-is-no-replay-id = リプレイ{ $id }はありません。非公開か、新しいリプレイのために削除された可能性があります。
too-many-large-files = 大きなファイルのダウンロードが混み合っています。しばらくしてからお試しください。
server-cannot-read-its-records = 現在、サーバーが記録を読み込めません。あとでお試しください。
opened-server-to-new-accounts = 新規アカウントの受付を再開しました
closed-server-to-new-accounts = 新規アカウントの受付を{ $hours }停止しました
guest-has-no-key = ゲストには再発行する認証キーがありません。
server-cannot-change-accounts-key = 現在、認証キーを再発行できません。あとでお試しください。
made-name-player-moderator = { $name }（#{ $player }）をモデレーターにしました
removed-name-player-from-moderators = { $name }（#{ $player }）をモデレーターから外しました
made-sign-in-link = { $name }（#{ $player }）のログインリンクを作成しました
search-length = 検索する名前は1～{ $most }文字で入力してください。
list-shows-only-its-first = 一覧に表示できるのは最初の{ $deepest }件（{ $last }ページ目）までです。
server-has-no-record = このサーバーにプレイヤー{ $player }の記録はありません。
there-is-no-public-series = 公開シリーズ{ $id }はありません。
there-is-no-tournament-code = このサーバーに大会{ $code }はありません。
tournament-code-cannot-be-read = 大会{ $code }を読み込めません：{ $fault }。

## tournament

no-such-time-zone = タイムゾーン「{ $name }」はありません。Europe/Berlinのように指定してください。
start-time-is-past = その開始時刻は過ぎています。もっと後の時刻を選んでください。
start-time-is-too-far = その開始時刻は数千年先です。ミリ秒ではなく、1970年からの秒数で指定してください。
new-season-must-wait = 新シーズンは次回からしか始められません
only-events-have-seasons = シーズンがあるのは定期開催の大会だけです。
tournament-has-no-start-time = この大会には開始時刻がないため、カレンダーファイルはありません。
starts-at-time = 開始：{ $time }。
ends-at-time = 終了：{ $time }。
arena-time-is-up = アリーナの制限時間になりました。

earlier-match-goes = 前の試合が続いているため、この試合は待機します。
match-was-interrupted-too-often = 中断が多すぎたため、試合は現時点の結果で終了します。
was-not-ready-in-time = { $name }の準備が間に合いませんでした。
neither-player-was-ready = 両プレイヤーとも準備が間に合いませんでした。
tournaments-chat-is-for-those = この大会のチャットは参加者専用です。
organiser-has-muted-you = この大会で主催者にミュートされています。
organiser-cannot-be-muted = 主催者はミュートできません。
player-has-not-entered = プレイヤー{ $player }はこの大会に参加していません。
only-organiser-can-let-you = 参加には主催者の承認が必要です。参加を申請するか、観戦してください
nobody-else-can-enter = これ以上は参加できません
you-have-come-back-twice = すでに2回復帰しています。主催者に復帰を依頼してください。
tournament-bars-bots = この大会は、主催者がBotの参加を禁止しています。
tournament-needs-password-ask = この大会にはパスワードが必要です。主催者に聞いてください。
is-not-tournaments-password = 大会のパスワードが違います。
tournament-is-full-with-max = 大会は定員の{ $most }人に達しています。
only-left-of-tournaments-max = 大会の定員{ $most }人のうち、残りは{ $left }人分だけです。
no-bots-can-be-added = Botは追加できません
bot-letters-level-number = Bot { $letters }（レベル{ $number }）
name-is-out-of-tournament = { $name }は大会から外れました。
name-is-back-in-tournament = { $name }が大会に復帰したため、この試合は待機します。
seeds-are-fixed = シードは変更できません
it-cannot-be-started = 開始できません
tournament-needs-two-entrants-invite = 大会には参加者が2人必要です。誰かを招待するか、Botを追加してください。
organiser-has-removed-you-from-tournament = 主催者によってこの大会から外されました。
most-waiting-people-are-already = すでに{ $most }人が承認を待っています。
player-must-open-tournament = プレイヤー{ $player }が大会を開いて、参加を申請する必要があります。
latecomer-has-entered-so-match = 途中参加者が入ったため、この試合は別の試合の終了を待ちます。
bracket-has-no-bye-left = 対戦表に、途中参加者が入れる空き枠はもうありません。
bracket-has-no-bye-latecomer = 対戦表に、途中参加者が入れる空き枠がありません。代わりに「開始を取り消す」を使ってください。
match-has-begun-so-start = 試合が始まっているため、開始は取り消せません。
organiser-has-taken-start-back = 主催者が開始を取り消しました。
its-settings-cannot-change = 設定は変更できません
moderator-has-chosen-tournaments-name = この大会の名前はモデレーターによって固定されています。
only-tournaments-organisers-can-do = 大会の主催者だけができる操作です。
has-started = すでに始まっている
is-over = すでに終了している
tournament-state-so-consequence = 大会が{ $state }ため、{ $consequence }。
your-own-rated-match-plays = あなた自身のレート戦は続行されます。一時停止できるのはほかの主催者だけです。
match-id-stays-lost-because = 後の試合が始まっているため、試合{ $id }は負けのままです。これも取り消すには、試合{ $id }を再試合にしてください。
tournaments-first-organiser-cannot = 大会の代表主催者は外せません。
it-cannot-be-cancelled = 中止できません
tournament-has-not-started = 大会はまだ始まっていません。
there-is-no-match-id = 試合{ $id }はありません。
match-id-does-not = 試合{ $id }は参加者が2人そろっていません。
name-has-left-tournament-reinstate = { $name }は大会を抜けています。先に復帰させてください。
match-id-has-not-been = 試合{ $id }はまだ行われていません。
player-winner-is-not = プレイヤー{ $winner }は試合{ $id }に出ていません。
name-is-disqualified-reinstate-them = { $name }は失格になっています。先に復帰させてください。
winners-score-must-be-higher = 勝者のスコアは敗者より高く、{ $first_to }以下にしてください。
organiser-changed-match-id = 主催者が試合{ $id }を変更したため、この試合は取り消されました。
organiser-gave-match-to-name = 主催者の裁定で{ $name }の勝ちになりました。
organiser-has-ordered-match = 主催者が再試合を決定しました。
match-id-is-not-waiting = 試合{ $id }は誰も待っていません。
match-waits-for-hour = 試合を待たせられるのは1時間までです。それ以上は大会を一時停止してください。
tournament-has-at-most = 大会の主催者は{ $most }人までです。
player-must-enter = 先にプレイヤー{ $player }が大会に参加するか、大会を開く必要があります。
server-runs-too-few-bots = このサーバーは動かせるBotが少ないため、大会では使えません。
tournament-code-is-over-server = 大会{ $code }は終了しました。このサーバーの結果ページ：/tournaments/{ $code }
there-is-no-tournament-code-on-server = このサーバーに大会{ $code }はありません。コードを確認してください。
too-many-tournaments-were-created = この1時間、お使いのアドレスから作成された大会が多すぎます。
server-is-shutting-down-and-opens-no-new-tournaments = サーバーが終了処理中のため、新しい大会は作成できません。
tournament-count = { GROUPED($count) }件
server-runs-at-most = このサーバーで同時に開催できる大会は{ $most }までです。どれかが終わってからお試しください。
one-address-can-run-most = 1つのアドレスで同時に開催できる大会は{ $most }までで、すでに上限です。先にどれかを終えるか中止してください。
in-too-many-tournaments = すでに{ $most }件の大会に参加しています。先にどれかを抜けるか中止してください。
someone-asks-to-enter-tournament = 大会への参加申請が届きました。
open-tournament-to-chat = チャットするには大会を開いてください。
would-stop-your-own-match = あなた自身の試合が止まってしまいます。最後までプレイするか、棄権するか、共同主催者に依頼してください。
organiser-could-not-let-you = 主催者は参加を承認できませんでした。観戦はできます。
winners-final = 勝者側決勝
winners-round = 勝者側{ $round }回戦
losers-final = 敗者側決勝
losers-round = 敗者側{ $round }回戦
grand-final-reset = グランドファイナル再戦
final = 決勝
semi-final = 準決勝
quarter-final = 準々決勝
round-title = { $round }回戦
your-tournament-match-against-opponent = 大会で{ $opponent }との試合の時間です。早めにこのシリーズを終えるか退出しないと、不戦敗になります。
fault-in-server-has-stopped = サーバーの不具合で大会が停止しました。
bad-request = { $cause }

## The page that loads the web client

loading-needs-javascript = 読み込み中…JavaScriptとWebGLが必要です。
copy-this = これをコピーしてください：
done-copying = 完了
loading-game = 読み込み中…
server-does-not-answer = サーバーから応答がありません。
server-answered-status = サーバーが{ $status }を返しました。
game-did-not-load-retrying = ゲームを読み込めませんでした。{ $cause }再試行中…
game-did-not-load = ゲームを読み込めませんでした：{ $cause }。ページを再読み込みしてください。
game-stopped = ゲームが停止しました：{ $cause }。ページを再読み込みしてください。
browser-is-too-old = このブラウザは古いため対応していません
no-connection-to-server = サーバーに接続されていません。つながりしだい自動で続行します。

## Puzzles and lessons

no-such-puzzle = このサーバーにパズル{ $id }はありません。
server-cannot-keep-progress = 現在、パズルとレッスンに必要なデータベースをサーバーが使えません。あとでお試しください。
run-needs-an-account = タイムアタックにはアカウントが必要ですが、サーバーが作成できませんでした。あとで接続し直してください。
lessons-have-limits = 1つのアカウントに保存できるレッスンは{ $most }個までで、名前は英小文字とハイフンで1～{ $longest }文字です。

## Certificates

waiting-for-certificate = このDownstackサーバーは証明書を待っています。長引く場合は、ログで理由を確認できます。

## The server's own face

about-page = 概要
what-downstack-is = 対戦型の落ちものパズルゲームです。登録なしで、ブラウザで遊べます。

## A player's data

account-has-been-deleted = このアカウントは削除されました。
erased-account-of-player = プレイヤー{ $player }のアカウントを消去しました
acted-on-erased-player = プレイヤー{ $player }に対処しました（アカウントはその後消去）
server-cannot-reach-your-data = 現在、サーバーが記録にアクセスできません。1分ほどしてからお試しください。
guest-has-nothing-stored = ゲストのため、サーバーにあなたのアカウントはありません。
export-is-too-large = 履歴が長すぎるため、この方法では送れません。サーバーの運営者に依頼すると、すべて書き出してもらえます。
finish-series-before-deleting = プレイ中のゲームを終えるか退出してから、アカウントを削除してください。

## Challenges, friends and reports

challenge-or-follow-in-game = ゲーム内で挑戦・フォロー
guest-cannot-do-that = この操作にはアカウントが必要ですが、サーバーが保存できませんでした。あとでお試しください。
that-is-you = それはあなた自身です。ほかの人を選んでください。
server-cannot-store-that = 現在サーバーに保存できないため、何も変更されませんでした。あとでお試しください。
you-follow-most = フォローが上限の{ $most }人に達しています。先に誰かのフォローを解除してください。
you-block-most = ブロックが上限の{ $most }人に達しています。先に誰かのブロックを解除してください。
you-have-blocked-name = { $name }をブロックしています。先に解除してください。
host-does-not-let-you-in = ホストがルーム{ $code }への入室を許可していません。
name-is-not-online = { $name }は今オンラインではありません。
name-takes-challenges-only = { $name }は、自分がフォローしている人からの挑戦だけを受け付けています。
you-have-challenged-them = その人にはすでに挑戦しています。返答を待つか、取り下げてください。
you-have-most-challenges-open = 返答待ちの挑戦が上限の{ $most }件に達しています。先にどれかを取り下げてください。
you-have-made-most-challenges = 1時間以内に{ $most }回挑戦しました。あとでお試しください。
they-have-declined-often = その人には何度か挑戦を断られています。1時間おくか、相手からの挑戦をお待ちください。
they-have-challenged-you = その人からすでに挑戦が届いています。先に受けるか断ってください。
you-have-challenged-them-often = その人には1時間以内に{ $most }回挑戦しました。しばらくおくか、相手からの挑戦をお待ちください。
they-have-many-challenges = その人には挑戦がたくさん届いています。1分ほどしてからお試しください。
challenge-is-over = その挑戦はもう有効ではありません。
finish-your-game-first = 先に今のゲームを終えてください。挑戦はまだ有効です。
name-is-in-another-game = { $name }は今、別のゲームに参加中です。
opponent-could-not-come = 対戦相手が来られなかったため、その席は空きました。
stream-key-is-wrong = この配信リンクはもう使えません。「フレンド」から新しいリンクをコピーしてください。
no-replay-of-name = 閲覧できる{ $name }のリプレイ{ $id }はありません。
you-have-reported-them = その人についての通報は、モデレーターの対応待ちです。その間はブロックすることもできます。
you-have-most-reports-open = 対応待ちのあなたの通報が、上限の{ $most }件に達しています。
moderators-have-too-many-reports = モデレーターの対応待ちの通報が多すぎます。サーバーの運営者に連絡してください。
report-is-sent = 通報をモデレーターに送りました。
report-is-sent-with-chat = 通報を、直近のチャットとともにモデレーターに送りました。
report-is-sent-with-replay = 通報を、リプレイとともにモデレーターに送りました。
report-is-sent-with-both = 通報を、直近のチャットとリプレイとともにモデレーターに送りました。
there-is-a-new-report = 「管理」に新しい通報があります。
report-has-no-replay = その通報は閉じられたか、リプレイがありません。
report-is-closed = その通報はすでに閉じられています。
closed-report-about = { $name }についての通報を閉じました

## Choosing a language

language = 言語
follow-the-browser = ブラウザに合わせる
follow-the-system = システムに合わせる
translations-are-unchecked = 翻訳は言語モデルによるもので、母語話者による確認はまだ行われていません。
