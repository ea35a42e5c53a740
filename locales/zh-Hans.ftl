### Simplified Chinese. Translated by a language model, and not yet checked by a native speaker.
###
### Glossary. The terms follow Techmino (its text and its dictionary) and Lichess; * marks one that is our own choice.
###   hold: 暂存
###   next, previews, queue: 下一个, 预览, 序列
###   board, well: 场地
###   garbage: 垃圾行
###   cancelling: 抵消
###   T-spin, mini: T-spin, MINI
###   single, double, triple, quad: 消一, 消二, 消三, 消四
###   combo: 连击
###   back-to-back: B2B
###   perfect clear: 全消
###   hard drop, soft drop: 硬降, 软降
###   180 turn: 180°旋转
###   ghost: 阴影
###   finesse: 极简
###   handling: 手感
###   opener, bag: 开局定式, 包
###   top out: 触顶*
###   dig, sprint: 挖掘, 竞速
###   surge, charge: 爆发*, 蓄力*
###   bot: AI
###   round, series, match: 局, 系列赛*, 比赛*
###   tournament, edition, season: 锦标赛, 届*, 赛季*
###   rating, rated: 等级分, 排位*
###   replay, review: 回放, 复盘*
###   puzzle, drill, lessons: 谜题*, 特训*, 教程*
###   a room's host, a server's host or operator: 房主*, 服主
###   moderator, organiser: 管理员*, 主办者*

## The language, in itself and in English

language-name = 简体中文
language-name-in-english = Simplified Chinese

## Numbers, lists and dates

thousands-separator = ,
decimal-separator = .
list-separator = 、
month-names = 1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月
weekday-names = 周一 周二 周三 周四 周五 周六 周日
day-of-month = { $month }{ $day }日
date-with-year = { $year }年{ $date }
date-and-time = { $date }{ $weekday } { $time }

## Used in several places

time-label = 时间
go-in = 进入
did-not-work = 操作失败
watch = 观看
waiting = 等待中
live = 对战中
seed = 种子
password = 密码
room = 房间
first-to = 先胜 { $first_to } 局
tournaments = 锦标赛
rating-is = 等级分 { $rating }
player-with-number = 玩家 #{ $player }
match-id = 第 { $id } 场
players = 玩家
hour-count = { GROUPED($count) } 小时
practice = 练习
projector = 大屏幕
entrant-count = { GROUPED($count) } 名选手
replay = 回放
rating = 等级分
rated-lower = 排位
unrated = 非排位
rounds = 单局
series = 系列赛
nobody = 无人
nobody-is-on-board-yet = 还没有人上榜。
rated-game-count = { GROUPED($count) } 场排位
won = 胜
lost = 负
undecided = 未分胜负
personal-bests = 个人最佳
rules = 规则
best = 最佳
score-label = 分数
rank = 排名
player = 玩家
previous = 上一个
next-label = 下一个
previous-page = 上一页
next-page = 下一页
name = 名称
name-of-thing = 名称
enter-the-tournament = 报名参赛
entrants = 选手
place = 名次
matches = 比赛
standings = 排名
open-to-entrants = 报名中
servers-password = 服务器密码
one-vs-other = { $one } vs { $other }
tournament-was-cancelled = 锦标赛已取消。
minute-count = { GROUPED($count) } 分钟
level-number = { $number } 级
versus = 对战

## decode

is-not-valid-json-error = 这不是有效的 JSON：{ $error }。
message-is-json-object = 消息应是带有 "type" 字符串的 JSON 对象。
there-is-no-message = 没有类型为 "{ $text }" 的消息。
there-is-no-key-text = 没有按键 { $text }。可用的按键有 { $keys }。
field-is-given-twice = 有字段重复
in-text = （位于 "{ $text }"）
name-message-is-wrong-field = 这条 { $name } 消息有误{ $field }：{ $text }。
server-speaks-protocol-not = 此服务器的协议版本是 { $protocol }，而非 { $asked }。请更新较旧的一方。

## refusal

sentence = { $clause }。

## room

mode-has-one-seat = { $name } 的 seats 必须为 1。
room-name-too-long = 房间名称最多 { $most } 个字符。
rooms-name-needs-at-least = 房间名称至少要有一个可见字符。

## spelling

league-is-change-to-modern = league 是 modern 规则的变体，不适用于 { $name }。
length-is-for-sprint = length 只用于 sprint 和 dig，不适用于 { $name }。
length-must-be-one = { $name } 的 length 必须是 { $lengths } 之一，不能是 { $length }。

## text

name-cannot-contain-control = 名字不能含有控制字符或改变文字方向的字符。
name-needs-at-least-one = 名字至少要有一个可见字符。
name-too-long = 名字最多 { $most } 个字符。
there-is-no-room-shown = 没有房间“{ $shown }”：房间代码是 5 个或 10 个字母。

## tournament

there-is-no-tournament-shown = 没有锦标赛“{ $shown }”：锦标赛代码是 8 个字母。
winner-of-id = 第 { $id } 场胜者
loser-of-id = 第 { $id } 场败者
repeating-needs-start-time = 定期举办的锦标赛需要设定开始时间。
every-day = 每天
every-week = 每周
called-off-too-few-came = 到场人数不足，已取消。
season-number = 第 { $season } 赛季
season-scoring = 每届前六名依次得 10、7、5、4、3、2 分，其余出场选手各得 1 分。
season-is-empty = 本赛季还没有赛完任何一届。
editions-won = 夺冠
editions-played = 参赛
add-to-calendar = 添加到日历
next-edition = 下一届
editions = 历届
earlier-season = 上一赛季
arena = 竞技场
resting = 休息中
points = 积分
arena-scoring = 每胜一场得 2 分。两连胜后每胜得 4 分，直到输掉为止。同分时负场少者居前。时间到时还没打完的比赛不计入成绩。
matches-so-far = 已赛完 { $count } 场
does-not-count = 不计成绩
forfeit = 弃权
neither-came = 双方缺席
no-show = 缺席
walkover = 不战而胜
awarded = 判胜
single-elimination = 单败淘汰
double-elimination = 双败淘汰
round-robin = 单循环
tournament-name-too-long = 锦标赛名称最多 { $most } 个字符。
tournament-needs-name = 锦标赛名称至少要有一个可见字符。

## words

sprint-20 = 20 行竞速
sprint-40 = 40 行竞速
sprint-100 = 100 行竞速
dig-10 = 10 行挖掘
dig-18 = 18 行挖掘
dig-100 = 100 行挖掘
marathon = 马拉松
score-attack = 限时打分
modern = 现代
league = 联赛
guideline = 标准
classic = 经典
rules-changed = { $rules }（已修改）
team-count = { $teams } 支队伍
password-lower = 有密码
ordinal = 第{ $place }名
nobody-is-seated = 无人入座
first-and-seated-more = { $first } 和另外 { $seated } 人
finals-to = 决赛先胜 { $rounds } 局
under-way = 进行中
finished = 已结束
matches-over-of-match-count = 已赛完 { $matches_over }/{ $match_count } 场
cancelled-sentence = 已取消。
open-with-entrants-so-far = 报名中，目前有 { $entrants }。
paused-progress = 已暂停：{ $progress }。
under-way-progress = 进行中：{ $progress }。
finished-with-no-winner = 已结束，没有冠军。
won-by-name = { $name } 夺冠。
first-place-is-shared-by-others = { $others } 和 { $name } 并列第一。
first-place-is-shared = { $winners } 名选手并列第一。
dropped-out = 已退赛
disqualified = 已取消资格
ties-go-to-whoever-won = 战绩相同时，先比相互间的胜场，再比净胜局，然后再比一次相互战绩，仍相同则并列。若有选手未赛满一半就退出，与其进行的比赛不计入成绩。
out-of-range = { $name } 必须在 { $least } 到 { $most } 之间，不能是 { $value }
stack-has-rows = 堆叠有 { $rows } 行，但最多只能容纳 { $most } 行
row-from-bottom-has-cells = 从下往上第 { $row } 行有 { $cells } 格，而不是 10 格
row-from-bottom-has-found = 从下往上第 { $row } 行含有 { $found }，而每格只能是 .#GIJLOSTZ 之一
row-from-bottom-is-full = 从下往上第 { $row } 行已满，本应被消除
letter-is-not-piece-pieces = { $letter } 不是方块，方块只有 IJLOSTZ
piece-is-in-hold = 暂存中有方块，但此规则没有暂存
stack-is-in-way = 堆叠挡住了第一个方块
each-seat-needs-one-position = 每个座位需要一个局面；座位数：{ $seats }，局面数：{ $positions }

## A review's verdicts

verdict-best = 最佳
good = 不错
inaccuracy = 轻微失误
mistake = 失误
blunder = 严重失误

## Its reasons, each of which follows a piece: "the T misses a quad"

leaves-no-way-to-survive = 断了所有生路
misses-kill = { $pieces ->
    [1] 错过了击杀
   *[other] 错过了 { $pieces } 块内的击杀
}
misses-perfect-clear = { $pieces ->
    [1] 错过了全消
   *[other] 错过了 { $pieces } 块内的全消
}
misses-t-spin-single = 错过了 T-spin 消一
misses-t-spin-double = 错过了 T-spin 消二
misses-t-spin-triple = 错过了 T-spin 消三
misses-a-quad = 错过了消四
covers-garbage-hole = 盖住了垃圾行的缺口
makes-a-hole = 留下了空洞
buries-a-hole = 把空洞埋得更深
blocks-the-well = 堵住了可以消四的那一列
gives-up-coming-t-spin = 放弃了即将到手的 T-spin
leaves-worse-slot = 让下一个 T-spin 的坑位变差
gives-up-coming-quad = 放弃了即将到手的消四
ends-back-to-back-chain = 断了 B2B
loses-back-to-back = 没能留下 B2B 状态
ends-the-combo = 断了连击
leaves-stack-too-high = 让堆叠过高
is-spent-without-spin = 没做 Spin 就用掉了
leaves-no-place-for = 没给后面的 { $piece } 块留出好位置
leaves-none-in-hold = 让暂存里留不下 { $piece } 块
digs-less = 导致少挖 { $rows } 行垃圾行
sends-less = 导致少打出 { $lines } 行攻击
leads-to-weak-clears = 耗费了行数或方块，攻击却很少
leaves-holes-covered = 让空洞更难挖开
leaves-stack-uneven = 让地形变得不平整
flaw-and-hold-first = { $flaw }；更好的摆法要先暂存
flaw-and-hold-too = { $flaw }；更好的摆法同样要暂存
flaw-and-no-hold-first = { $flaw }；更好的摆法第一步不用暂存
flaw-and-hold-later = { $flaw }；该摆法需要用到暂存
beats-bots-choice = 比 AI 的选择更好
plan-beat-bots = 所在的这套摆法胜过 AI：{ $pieces } 块打出 { $lines } 行攻击
plan-paid-off = 所在的这套摆法奏效了：{ $pieces } 块打出 { $lines } 行攻击

## Its summary

costliest-habit = 损失最大的问题：{ $habit }，共 { $count } 次。{ $cure }
habit-holes = 留下空洞
cure-holes = 找个能严丝合缝放下方块的位置，或者先暂存。
habit-burying = 埋住空洞
cure-burying = 堆叠时避开下一个空洞，方便挖下去。
habit-high = 堆得太高
cure-high = 垃圾行要来时，早点消行。
habit-uneven = 堆得不平
cure-uneven = 保持顶部平整，让后面的方块有地方放。
habit-t-spins = 错过 T-spin
cure-t-spins = 在 T 块到来前搭好坑位，并把 T 块留给它。
habit-quads = 错过消四
cure-quads = 空出一列，并为它留一个 I 块。
habit-streaks = 中断连击或 B2B
cure-streaks = 尽量把连击或 B2B 延续下去。
habit-attacks = 错过攻击
cure-attacks = 落块前先看预览，找找更大的消除。

## Progress

progress = 成长
measure-pace = 单挑每秒块数
measure-attack = 单挑每分钟攻击
measure-sprint = 40 行竞速
measure-finesse = 每 100 块的极简失误
measure-puzzle-rating = 谜题等级分
recent-and-lifetime = 近 4 周 { $recent } · 生涯 { $lifetime }
each-point-is-a-week = 每个点是一周的平均值。
puzzle-rating-is = 谜题等级分 { $rating }
about-rating-of = 约 { $rating }
solved-of-tried = 已解出 { $solved }/{ $tried } 题
streak-of-days = 连续 { $days } 天
best-run-is = 限时最佳 { $solved } 题

## A server's own face, and what it stores

about-this-server = 关于此服务器
house-rules = 本服守则
contact = 联系方式
what-is-stored = 此服务器保存的内容
stored-account = 你的账号由一个编号、你起的名字和一个密钥的指纹组成，密钥本身留在你的设备上。不涉及邮箱或密码。
stored-games = 只要账号还在，你的成绩、等级分、纪录以及锦标赛、谜题和教程记录就会保留。回放会保留到需要给新回放腾出空间为止。其他人可以看到你的资料和所有非私密对局。
stored-people = 你的关注和拉黑名单会被保存，其他人看不到。挑战约保留一小时。聊天不会保存，但举报会附带所在房间最近的聊天，也可能附带回放。管理员在结案前可以查看举报，最长 30 天。
stored-unused-account = { $days ->
    [0] 账号会一直保留，直到被删除。
   *[other] 从未有过任何活动的账号，会在最后一次访问的 { $days } 天后删除。
}
stored-addresses = 你的网络地址会写入服务器日志，日志如何保存由服主决定。你创建房间或锦标赛时，地址会随之保存到其关闭为止；若服主封禁该地址，也会随封禁记录保存。回放中留有地址的指纹，但很短，不足以把它和其他地址区分开。
stored-moderation = 管理员最近的 10,000 次操作会被保存，包括相关人员的名字。
stored-is-yours = 在“设置 → 账号”中，你可以下载与你有关的全部数据，或删除账号。删除后，你的对局仍会匿名留在他人的历史记录中。
stored-backups = { $backups ->
    [0] 服务器不会自动备份，但服主可能会备份。
    [1] 已删除的内容仍会留在最近一份每日备份以及服主制作的副本中。
   *[other] 已删除的内容仍会留在最近 { $backups } 份每日备份以及服主制作的副本中。
}

## address

not-a-server-address = “{ $typed }”不是服务器地址：{ $fault }。请输入主机名、“主机名:端口”或以 http:// 开头的链接
only-ws-wss-http = 只支持 ws、wss、http 和 https
it-has-no-valid-host = 没有有效的主机名
port-is-from-1 = 端口应在 1 到 65535 之间

## link

it-did-not-answer = 响应超时

## messages

server-sent-something-version-cannot = 服务器发来了此版本无法读取的内容（{ $error }）。请更新 Downstack。

## socket

it-closed-connection = 对方关闭了连接
web-server-there-said-status = 该地址的网页服务器返回了 { $status }

## Used in several places

no = 否
go-ahead = 确定
soft-drop = 软降
flip = 180°
hold = 暂存
leave = 离开
pause = 暂停
save-the-replay = 保存回放
full-screen = 全屏
apm = APM
pps = PPS
vs = VS
away = 掉线
bot = AI
wins-of-goal = { $wins }/{ $first_to } 胜
finesse-faults = 极简失误
try-again = 重试
server-needs-updating = 此服务器需要更新
open-new-room = 创建新房间
you = 你
hold-lower = 暂存
link-is-copied = 链接已复制。
board = 场地
play = 开始
play-replay = 播放
next-step = 继续
open = 打开
finish-round-before-opening-file = 请打完本局再打开文件。
cancel = 取消
bots = 人机
join = 加入
seats = 座位
spectators-watching = { $spectators } 人观战
change = 更换
connecting = 连接中…
home = 主页
move-game-here = 把游戏转到这里
done = 完成
mute-for-me = 屏蔽其发言
mute-for-everyone = 禁止其发言
change-my-name = 修改我的名字
moderate = 管理
remove = 移除
stay = 留下
leave-and-lose = 离开并认输
leave-round-now = 现在离开？选择时本局仍在继续。
end-game-now = 现在结束？选择时游戏仍在继续。
keys = 键位
result = 结果
rated = 排位
soft-drop-lower = 软降
drop = 硬降
flip-lower = 180°
go-on = 继续
settings = 设置
undo = 撤销
options = 选项
back-to-review = 返回复盘
ping-ms = { $ping } ms
solo = 单人
records = 战绩
replays = 回放
rename = 改名
found-on-computer = 在本机找到的文件
import = 导入
wins = 胜
back-to-tournament = 返回锦标赛
drop-out = 退赛
show-the-boards = 显示场地
not-ready-label = 取消准备
ready-label = 准备
playing = 游戏中
ready = ✓ 已准备
not-ready = 未准备
state = 状态
kick = 踢出
kick-name = 踢出 { $name }？
yes-kick = 确认踢出
muted = 已禁言
your-name = 你的名字
save = 保存
gravity = 重力
lines-unit = 行
warm-up-while-you-wait = 边等边热身
review = 复盘
not-finished = 未完成
line-count = { GROUPED($count) } 行
point-count = { GROUPED($count) } 分
stopped = 中止
and = {" "}和{" "}
back-label = 返回
copy-link = 复制链接
pieces = 方块
play-again = 再玩一次
next-opponent = 下一位对手
add-a-bot = 添加 AI
start-now = 立即开始
just-watch = 仅观战
watching = 观战中
moderator = 管理员
host-lower = 房主
s = 秒
unchanged = 保持不变
apply = 应用
use = 使用
server = 服务器
sign-in = 登录
tournament = 锦标赛

## app

signed-in-as = 你已登录为 { $name }。
server-does-not-know-devices = 服务器无法识别此设备的密钥，你现在是新玩家。如果有登录链接，请打开它。
server-is-stopping = 服务器即将停止
opponent-found = 已找到对手
your-round-is-starting = 你的对局即将开始
name-has-joined = { $name } 加入了
new-personal-best-record = 刷新个人最佳：{ $record }。
other-player-count = { GROUPED($count) } 名其他玩家
you-are-hosting-guests-quitting = 你的服务器上还有 { $guests }。退出会结束他们的游戏。
close-server-too = 同时关闭服务器？
quit-anyway = 仍然退出
keep-hosting = 继续开服
blocks-now-have-your-skin = 方块已换上你的皮肤。
has-to-wait-until-game = 要等游戏继续后才能这样做。
you-lose-any-match = 已轮到你的比赛将判负，之后的对手将不战而胜。
drop-out-of-tournament = 退出锦标赛？
yes-drop-out = 确认退赛
title-match-id-pairing = { $title }，第 { $id } 场：{ $pairing }
and-more-undone = 另有 { $count } 场。
their-results-are-removed = 这些比赛的结果将被清除，进行中的会被中止。等级分不变。
undoes-another-match = 这会撤销另一场比赛
undoes-other-matches = 这会撤销另外 { $count } 场比赛
undo-and-go-ahead = 撤销并继续
cannot-start = 无法开始
your-match-is-due = 轮到你比赛了
the-board = 该场地
room-code = 房间 { $code }
the-replay = 该回放
the-tournament = 该锦标赛
you-are-still-in-game = 你还在游戏中，离开后才能打开{ $what }。

## controls

move-left = 左移
move-right = 右移
hard-drop = 硬降
drop-without-locking = 软降到底
turn-right = 向右旋转
turn-left = 向左旋转
ready-rematch = 准备、再战
restart-solo = 重开（单人）
show-the-keys = 显示键位
undo-practice = 撤销（练习）
redo-practice = 重做（练习）
hint-practice = 提示（练习）
garbage-practice = 垃圾行（练习）
room-and-chat = 房间与聊天
attack-each-in-turn = 轮流攻击
attack-at-random = 随机攻击
attack-back = 反击
attack-highest-stack = 攻击堆得最高的人
pick-next-board = 选择下一个场地
pad-button = 手柄 { $button }
number-pad-key = 小键盘{ $key }
esc = Esc
left-shift = 左 Shift
right-shift = 右 Shift
left-ctrl = 左 Ctrl
right-ctrl = 右 Ctrl
left-alt = 左 Alt
right-alt = 右 Alt
left-meta = 左 Meta
right-meta = 右 Meta
page-up = Page Up
page-down = Page Down
caps-lock = Caps Lock
scroll-lock = Scroll Lock
num-lock = Num Lock
print-screen = Print Screen
other-keys = 其他按键
bottom-button = 下侧键
right-button = 右侧键
left-button = 左侧键
top-button = 上侧键
left-bumper = 左肩键
right-bumper = 右肩键
left-trigger = 左扳机
right-trigger = 右扳机
left-stick = 左摇杆
right-stick = 右摇杆

## delay

frames = 帧
ms = ms
das = DAS
arr = ARR
dcd = DCD
name-must-be-number = { $name } 必须是数字。
range-with-unit = { $least } 到 { $most } { $name }
name-must-be-from-frames = { $name } 的范围是 { $frames }，或 { $ms }，不能是 { $number } { $other_name }。

## draw

crate = 木箱
flat = 扁平
gem = 宝石
neon = 霓虹
pebble = 卵石
my-skin = 我的皮肤
attack-min = 攻击 / 分
pieces-s = 块 / 秒
level = 等级
time-left = 剩余时间
time = 时间
vs-score = VS 分
lines = 行数
to-dig = 待挖
score = 分数
combo = 连击
back-to-back = B2B
spins-combo = SPIN · 连击
spin-cmb = SPIN · 连
app = APP
kpp = KPP
faults = 失误
received = 接收
in = 接收
cancelled = 抵消
canc = 抵消
ms-behind = 滞后 { $ms } ms
percent-attack = 攻击 { $percent }%
knockouts-ko = { $knockouts } KO
winner-name = 胜者 { $name }
left-to-dig = 待挖 { $rows } 行
surge-lines = 爆发 { $lines }
charge-of = 蓄力 { $charge }
out = 出局
k-o = K.O.
harbour = 海港
colour-blind = 色盲友好
bright = 明亮
retro = 复古
my-own = 自定义
text-is-not-colour-such = { $text } 不是 #45d4e0 这样的颜色值
hold-caps = 暂存
next = 下一个
combo-of = { $combo } 连击
all-clear = 全消
played = 实战
bots-choice = AI 的选择
what-came-next = 实战后续
best-way-on = 最佳后续
the-perfect-clear = 全消摆法
the-kill = 击杀摆法
queue = 序列

## figure

score-and-lines = 分数和行数
pieces-second-pps = 每秒块数（PPS）
attack-minute-apm = 每分钟攻击（APM）
versus-score-vs = 对战评分（VS）
combos-and-back-to-back = 连击和 B2B
graph-of-attack = 攻击图表
attack-piece-app = 每块攻击（APP）
keys-piece-kpp = 每块按键数（KPP）
garbage-received-and-cancelled = 接收和抵消的垃圾行
a-sprints-splits = 竞速分段用时
ratings = 等级分
ping = 延迟

## import

keys-their-style-is-not = 键位：其方案不是 guideline、wasd 或 custom。
keys-for-menus-targeting = 菜单、目标选择和社交面板的键位。
code-for-action-choose = “{ $action }”的 { $code } 键。请在“设置”的“键位”中指定。
no-key = 无按键
label-now-because-lost = { $label }：{ $now }，因为 { $lost } 已被占用
name-was-not-imported-cause = 未能导入 { $name }：{ $cause }。未做任何更改。
it-is-far-too-large = 文件太大，不可能是 TETR.IO 设置文件
tetr-io-settings-file-is-utf-8 = TETR.IO 设置文件是 UTF-8 文本，而此文件不是
tetr-io-settings-file = TETR.IO 设置文件是 JSON，而此文件不是（{ $error }）
it-has-no-tetr-io = 其中没有 TETR.IO 的手感或键位设置
sound-video-and-game-options = 声音、画面和游戏选项。本游戏的相应选项在设置的“外观”和“声音”中。
imported-delay = { $name }：{ $frames } 帧（{ $ms } ms）
soft-drop-factor = 软降：{ $factor }×
soft-drop-instant = 软降：瞬间到底
cancel-das-must-be-true = “重置 DAS”必须是 true 或 false。
cancel-das-on = 重置 DAS：开
cancel-das-off = 重置 DAS：关
drop-guard-must-be-true = “防止误硬降”必须是 true 或 false。
drop-guard-on = 防止误硬降：开
drop-guard-off = 防止误硬降：关
preferring-soft-drop-over-movement = 软降优先于移动。本游戏中，瞬间软降总是在每次横移之后生效。
buffered-turns-here-held-turn = 提前旋转。本游戏中，按住旋转键只对每局第一块生效。
buffered-hold-here-it-acts = 提前暂存。本游戏中只对每局第一块生效。
soft-drop-must-be-from = 软降必须在 { $slowest } 到 { $instant } 之间。

## online

this-computer = 本机
back-to-room-code = 返回房间 { $code }
no-server-answers-at-place = { $place } 上没有服务器响应：{ $cause }。请检查地址，并确认服务器正在运行。
cannot-connect = 无法连接
room-is-full = 房间已满
watch-instead = 改为观战
password-needed = 需要密码
you-were-removed = 你已被移出
try-to-go-back = 尝试返回
another-version = 版本不一致
message-in-browser-reloading-page = { $message }在浏览器中，刷新页面通常就能解决。
you-were-idle = 你长时间没有操作
server-is-closing = 服务器正在关闭
room-code-has-closed = 房间 { $code } 已关闭，或代码输错了。所有人离开后，房间就会关闭。
no-such-room = 房间不存在
game-has-moved = 游戏已转移
you-are-now-playing = 你正在另一个标签页、窗口或设备上游戏。
move-it-back-here = 转回这里
host-removed-you-from-room = 你离线时，房主把你移出了房间 { $code }。
room-has-closed = 房间已关闭
room-code-closed-while-you = 房间 { $code } 在你离线时关闭了：所有人都已离开，或服务器没有保留它。
you-were-away-too-long = 你掉线太久了
you-were-offline-for-longer = 你的离线时间超过了位置保留时限。房间 { $code } 仍然开放。
you-lost-your-place = 你的位置已失效
you-were-offline = 你刚才掉线了，已不在房间 { $code } 中。房间可能仍然开放。
series-is-under-way-you = 系列赛进行中，下一场你就能上场。
series-is-under-way-spectators = 系列赛进行中，观战有 { $delay } 秒延迟。
series-is-under-way = 系列赛进行中。
waiting-for-another-player = 等待其他玩家加入。
waiting-for-second-side = 等待另一方加入，或等房主开始。
waiting-for-name-to-reconnect = 等待 { $name } 重连。
waiting-for-name = 等待 { $name } 准备。
waiting-for-name-and-other = 等待 { $name } 和 { $other_name } 准备。
waiting-for-you = 等待你准备。
waiting-for-you-and-name = 等待你和 { $name } 准备。
waiting-for-unready-players = 等待 { $unready } 名玩家准备。
player-number = 玩家 { $number }

## platform

browser-cannot-run-server-downloadable = 浏览器无法运行服务器，下载版游戏可以。
saved-as-path = 已保存为 { $path }
games-own-server-did-not = 游戏自带的服务器未能启动：{ $error }。
cannot-save-path-error = 无法保存 { $path }：{ $error }
there-is-no-file-path = 文件 { $path } 不存在。
path-is-folder-name-file = { $path } 是文件夹，请指定其中的文件。
cannot-read-path-error = 无法读取 { $path }：{ $error }。
name-in-browsers-storage = 浏览器存储中的 { $name }
browser-does-not-allow-it = 浏览器不允许此操作
replay-is-in-your-downloads = 回放已存入下载文件夹。
file-is-in-your-downloads = 文件已存入下载文件夹。
browser-could-not-read-name = 浏览器无法读取 { $name }。
browser-could-not-connect = 浏览器无法连接

## practice

row-from-bottom = 从下往上第 { $row } 行已满，请擦掉其中一格。
board-cannot-be-played-fault = 此场地无法使用：{ $fault }。
hold-takes-one-piece = 暂存只能放一个方块。
queue-lower = 序列
letter-in-place-is-not = { $place }中的 { $letter } 不是方块。方块只有 I、J、L、O、S、T 和 Z。
fumen-is-longer-than-longest = 这个 fumen 超过了 { $most } 个字符。
there-is-no-fumen = 这段文本里没有 fumen。fumen 以 v115@ 开头。
fumen-is-damaged-or-cut = 这个 fumen 已损坏或不完整，请重新完整复制。
fumen-is-of-version = 这个 fumen 的版本是 { $version }，而游戏只能读取 110 和 115。请用 fumen 编辑器打开，再以 v115 格式复制。
fumen-holds-rows = fumen 最多容纳 { $rows } 行，当前堆叠太高了。
fumen-is-damaged-page-count = 这个 fumen 已损坏：第 { $count } 页有方块超出场地。

## replay_file

that-replay = 该回放
name-cannot-be-played-cause = 无法播放“{ $name }”：{ $cause }。
is-not-downstack-replay = 这不是 Downstack 的回放
replay-has-format-version = 回放的格式版本为 { $version }，比当前游戏新，请更新 Downstack
file-is-larger-than-any = 文件太大，不可能是回放
replay-is-truncated-copy = 回放不完整，请重新复制或下载
replay-was-altered-or-damaged = 回放被改动过或已损坏，校验和不符
playing-replay-gives-another-result = 回放得出的结果与记录不符
it-is-damaged-error = 文件已损坏（{ $error }）

## saved_file

place-is-from-newer-downstack = { $place } 来自更新版本的 Downstack。文件未作改动，当前使用默认值。
it-is-left-alone = 文件未作改动
copy-is-kept-as-copy = 已留存副本 { $copy }
place-line-cause-fate = { $place } 第 { $line } 行：{ $cause }。{ $fate }，当前使用默认值。
cannot-read-place-cause-defaults = 无法读取 { $place }：{ $cause }。当前使用默认值。
cannot-save-place-of-cause = 无法保存 { $place }：{ $cause }。
it-now-holds-something-version = 其中现在有此版本无法读取的内容
it-holds-value-toml-cannot = 其中有 TOML 无法表示的值
it-is-not-utf-8 = 不是 UTF-8 文本

## screens/board_editor

queue-starting-with-piece = 序列（从当前方块开始）
queue-label = 序列
such-as-tiolj = 例如 TIOLJ
random-pieces-follow-these = 之后的方块随机出现。
empty = 空
fumen = Fumen
paste-fumen-or-its-link = 粘贴 fumen 或其链接
load = 载入
copy-as-fumen = 复制为 fumen
fumen-is-copied = fumen 已复制。
copy-a-link = 复制链接
link-needs-server-with-web = 生成链接需要带网页版的服务器。
any-later-pages-are-left = 后续页面均已忽略。
paint = 绘制
pieces-and-fumen = 方块和 fumen
there-is-no-connection-yet = 尚未连接，请稍后重试。
erase = 擦除
clear-the-board = 清空场地

## screens/bots

beaten = 已击败
pace-pieces-minute = 每分钟 { $pace } 块

## screens/browse

room-code-label = 房间代码
room-code-or-link = 房间代码或链接
type-rooms-code-first = 请先输入房间代码。
no-public-rooms-are-open = 这里还没有公开房间。
public-rooms = 公开房间
full = 已满
join-a-room = 加入房间
watch-a-game = 观战
server-place = 服务器 { $place }

## screens/entering

what-is-your-name = 你叫什么名字？
you-are-invited-to-play = 有人邀请你到房间 { $code } 一起玩。
others-will-see-it-there = 其他人会看到这个名字。无需注册，以后也可以修改。
your-other-tab-has-stopped = 你的另一个标签页已停止游戏
go-on-here = 在这里继续
you-are-already-playing = 你已经在游戏中
moving-here-leaves-room-unless = 转到这里会离开那个房间，除非其系列赛正在进行。
play-as-second-player = 以第二名玩家加入
watch-that-room = 观战那个房间
second-player-has-account = 第二名玩家有独立的账号和等级分。

## screens/entrant_options

seed-wins-won-losses = { $seed } 号种子 · { $wins } 胜 { $losses } 负
co-organiser = 协办者
reinstate = 恢复资格
disqualify = 取消资格
disqualify-name = 取消 { $name } 的资格？
they-lose-every-match-they = 该选手剩余的比赛全部判负，并排在末位。可用“恢复资格”撤销。

## screens/error_page

find-another-game = 寻找其他对局

## screens/game

end-this-game = 结束本局
leave-hold-key = 离开（长按 { $key }）
end = 结束
restart = 重开
vs-lower = vs
left-of-boards-left = 剩余 { $left }/{ $boards } 人
paused = 已暂停
go = 开始
move = 移动
turn = 旋转
paused-label = 已暂停
controls = 操作
redo = 重做
hint = 提示
garbage = 垃圾行
connection-is-stalling = 网络卡顿中…
your-tournament-match-is-due = 轮到你的锦标赛比赛了，请在 { $left } 内到场。
tournament-is-paused-next-round = 锦标赛已暂停，恢复后开始下一局。
you-are-typing-enter = 正在输入。按 Enter 或 Esc 恢复操作。
gravity-off = 无重力
you-play-from-next-series = 下一场系列赛起你可上场
each-in-turn = 轮流
at-random = 随机
back = 反击
highest-stack = 堆得最高的人
your-pick = 手动指定
key-other-key-or-click = { $key }–{ $other_key } 或点击
tap-a-board = 点按场地
attacking-aim-how-attackers-aiming = 攻击目标：{ $aim }（{ $how }）· { $attackers } 人瞄准你
tap-board-to-follow-it = 点按场地即可跟随观看
click-board-or-press-key = 点击场地，或按 { $key }

## screens/home

quick-play = 快速匹配
count-waiting = { $waiting } 人等待中
a-rated-duel = 排位单挑
with-people = 多人游戏
enter-one-or-run-one = 参赛或办赛
host = 建房
invite-your-friends = 邀请好友
by-code-or-from-list = 输入代码或从列表选择
on-your-own = 单人游戏
races-and-practice = 竞速与练习
against-whoever-is-waiting = 对战正在等待的玩家
against-level-number-bot = 对战 { $number } 级 AI
choose-a-name = 起个名字
guest = 游客
back-to-my-own-account = 切回我的账号
choose = 选择
here-now = 当前在线
no-server-yet = 未选择服务器
hosting-at-address = 已在 { $address } 开服
bots-and-solo-games-need = 人机和单人游戏不需要服务器。
quit = 退出
no-game-is-on-just = 当前没有对局。
playing-now = 正在对战
nobody-else-is-online = 没有其他人在线。
count-online = { $online } 人在线。
online-with-names = { $online } 人在线：你和 { $names }。
online-with-names-and-more = { $online } 人在线：你、{ $names } 和另外 { $more } 人。
back-to-it = 返回查看

## screens/import

path-of-ttc-file = .ttc 文件的路径
there-is-no-ttc-file = 下载、桌面、文档和主文件夹中都没有 .ttc 文件。
bring-your-handling-and-keys = 把 TETR.IO 的手感和键位带过来。先在那边导出设置，再在这里打开 .ttc 文件，或把它拖进游戏。
your-settings-are-imported = 设置已导入。
keep-them = 保留
undo-import = 撤销
your-handling-and-keys = 你的手感和键位保持原样。
taken = 已导入
not-taken = 未导入

## screens/match_options

title-and-first-to = { $title } · 先胜 { $first_to } 局
feature-on-projector = 在大屏幕上展示
give-two-more-minutes = 多等两分钟
play-it-again = 重赛
play-match-id-again = 重赛第 { $id } 场？
its-score-goes-back = 比分将重置为 0–0。
correct-the-result = 更正结果
award-the-match = 判定胜者
make-winner = 判胜
with-a-score = 记录比分
losers-rounds = 败者赢的局数
name-is-disqualified-and-cannot = { $name } 已被取消资格，不能判其获胜。
score-is-recorded-as-first = 比分将记为 { $first_to }–{ $lost }。
no-score-is-recorded = 不记录比分。
give-it-to-name = 判 { $name } 获胜？

## screens/match_room

a-tournaments-match = 锦标赛比赛
bracket = 对阵表
match-was-called-off = 本场比赛已取消。
tournament-is-paused-nothing-starts = 锦标赛已暂停，主办者恢复后才会开赛。
you-are-ready-if = 你已准备。若对手 { $left } 内仍未准备，则你获胜。
your-match-is-due-get = 轮到你比赛了。请在 { $left } 内准备，否则视为弃权。
not-here-yet = 尚未到场

## screens/moderation

announcement-to-everyone = 发给所有人的公告
announce = 发布
closed-to-new-accounts = 暂不接受新账号
it-opens-again-within-hours = 将在 { $hours }内重新开放。
closing-it-for-evening-hours = 关闭 { $hours } 小时，可防止被封禁的玩家换新号回来。
what-has-been-done = 操作记录
find-by-name-or-number = 按名字或编号查找
people = 玩家
there-are-more-type-name = 还有更多，请输入名字查找。
nobody-has-name-or-number = 没有人使用这个名字或编号。
mute-or-new-name-lasts = 禁言或改名持续 { $hours } 小时。
a-new-name = 新名字
reason-for-kick-or-ban = 踢出或封禁的理由
mute = 禁言
unmute = 解除禁言
free-their-name = 允许改名
ban = 封禁
unban = 解封
ban-name = 封禁 { $name }？
yes-ban = 确认封禁
they-are-kept-out-until = 解封前，该玩家无法进入。
they-are-disconnected-and-can = 该玩家会被断开连接，但可以再回来。
they-are-playing-tournament-match = 该玩家正在进行锦标赛比赛，将按弃权处理。
they-are-playing-series = 该玩家正在进行系列赛，将按弃权处理。
they-are-disqualified-from-their = 该玩家会被取消锦标赛资格，剩余比赛按弃权处理。
online = 在线
renamed = 已改名
banned = 已封禁
rename-room-or-tournament = 给房间或锦标赛改名
its-code = 代码
its-new-name = 新名称
rename-it = 改名
rooms-code-is-five = 房间代码是 5 个或 10 个字母，锦标赛代码是 8 个字母。

## screens/name

others-see-it-in-rooms = 其他人会在房间和战绩中看到它。改名不影响等级分。

## screens/person

leave-it-as-it-was = 保持原样
seat-cannot-change-until-series = 系列赛结束前不能更改座位。
they-cannot-come-back = 在你允许之前，该玩家不能回到此房间。
they-are-in-series = 该玩家正在参加系列赛，将按弃权处理。
make-a-spectator = 设为观众
give-a-seat = 安排入座
make-host = 设为房主
attack-handicap-unless-100 = 攻击倍率（非 100% 即为让分）
level-label = 等级
pieces-a-minute = 每分钟块数

## screens/practice_options

finesse-drill = 极简特训
drill-takes-back-piece-cost = 按键过多的方块会被撤回，并显示最少的按法。
garbage-at-time = 每次垃圾行数
garbage-a-minute = 每分钟垃圾行数
same-start-new-pieces = 同一开局，换新序列
empty-board = 空场地
for-friend-to-watch-practise = 想让好友观看，请在服务器上练习：在“单人”页面底部选择服务器。
friend-or-coach-can-watch = 好友或教练可以在房间 { $code } 观看。
copy-link-to-watch = 复制观战链接

## screens/projector

paused-after-round = 本局结束后暂停
server-code-tournament = 服务器 { $server } · 代码 { $tournament }
entrants-so-far = 目前有 { $entrants }

## screens/queue

you-are-only-one-waiting = 只有你在等待
count-players-are-waiting = { $count } 名玩家在等待
finding-an-opponent = 正在寻找对手…
play-a-bot = 对战 AI
someones-bot-is-waiting = 玩家自制的 AI { $name } 正有空
play-that-bot = 和它对战

## screens/records

game = 对局
beat-name = 战胜 { $name }
lost-to-name = 负于 { $name }
drew-with-name = 战平 { $name }
place-of-seats = { $place }（共 { $seats } 人）
not-finished-lines-of-goal = 未完成：{ $lines }/{ $goal } 行
name-won-by-forfeit = { $name } 因对手弃权获胜
abandoned = 已中止
winners-won-of-seats = 胜者：{ $winners }（共 { $seats } 人）
which-round = 看哪一局？
round-number = 第 { $number } 局
no-series-yet = 还没有系列赛。
part-of-name = 名字的一部分
search = 搜索
nobody-here-has-such-name = 这里没有人叫这个名字。
mine = 我的
leaders = 排行榜
recent = 最近
find = 查找
games = 对局
no-games-yet = 还没有对局。
profile = 资料
rating-deviation = 等级分 { $rating } ± { $deviation }
player-with-number-label = 玩家 #{ $player }
question-mark-goes-when-rating = 等级分稳定后问号会消失
rating-game-by-game-first = 逐场的等级分变化。第一场：{ $when }。
record = 战绩
no-replay-to-check = 没有回放可供核对
provisional = 暂定

## screens/replay

retry-is-played-in-room-of-its-own = 重试要在单独的房间进行，因此会离开此房间，并输掉这场系列赛。
retry-is-played-in-room = 重试要在单独的房间进行，因此会离开此房间。
leave-this-room = 离开此房间？
leave-and-retry = 离开并重试
no-replay-to-show = 没有可播放的回放
fetching-the-replay = 正在获取回放…
step-back = 步退
step = 步进
slower = 减速
faster = 加速
boards = 场地
retry-from-here = 从这里重试
previous-mistake = 上一个失误
next-mistake = 下一个失误
name-placed-no-piece = { $name } 没有放下任何方块。
piece-number-of-count-time = 第 { $number }/{ $count } 块 · { $time } · { $name }
keys-pressed = 按键：{ $keys }
judging-pieces = 正在逐块分析：{ $value }%
one-bots-opinion-from-what = 这只是一个 AI 的看法，依据是各玩家当时能看到的信息。
on-timeline-dots-are-mistakes = 时间轴上，圆点是失误，竖条是攻击，红色背景表示危险。
next-player = 下一位玩家
summary = 总结
watch-from-here = 从这里观看
accuracy-is = 准确率 { $accuracy }

## screens/replay_files

path-of-replay-file = 回放文件的路径
saved-replays = 已保存的回放
replays-you-save-are-listed = 你保存的回放会列在这里。
open-saved-replay-here = 在这里打开已保存的回放，或把文件拖进游戏。最近的对局在“战绩”中。

## screens/result

details = 详情
watch-the-replay = 观看回放
name-has-taken-other-seat = { $name } 坐上了另一个座位。
on-to-level-number = 挑战 { $number } 级
rematch = 再战
cancel-the-rematch = 取消再战
back-to-room = 返回房间
name-has-left-so-there = { $name } 已离开，无法再战。
everyone-else-has-left = 其他人都已离开，无法再战。
name-wants-rematch = { $name } 想要再战。
victory = 胜利
defeat = 失败
rating-change = 等级分 { $rating }（{ $change }）
new-personal-best = 刷新个人最佳！
your-best-is-best = 你的最佳成绩：{ $best }。
saving = 保存中…
not-saved-yet-server-keeps = 尚未保存，服务器会继续尝试。
round-was-not-saved = 这一局未能保存。

## screens/room

game-was-interrupted = 游戏已中断
server-stopped-without-warning = 服务器意外停止，这局游戏未能保留。
room-heading = 房间 { $room }
it-is-still-under-way = 系列赛仍在进行，离开即判负。
leave-the-series = 离开系列赛？
what-should-others-call-you = 大家该怎么称呼你？
private = 私密
take-a-seat = 入座
last-result = 上局结果
rules-and-seats = 规则与座位
seats-taken = 已入座 { $players }/{ $seats }
and-unlisted-more = 另有 { $count } 人。
let-back = 允许返回
kicked = 已踢出
win-count = { GROUPED($count) } 胜

## screens/rules

password-is-empty-so-anyone = 密码为空，任何人都能进入。请输入密码，或关闭此项。
rounds-to-win = 获胜所需局数
no-teams = 不分队
teams = 队伍
spectator-delay = 观战延迟
rooms-name = 房间名称
private-not-listed = 私密：不在列表中显示，并换用更长的新代码
ask-for-password = 需要密码
rules-teams-and-length-cannot = 系列赛期间不能更改规则、队伍和局数。
preset-is-in-form-apply = 预设已填入，点“应用”后生效。
preset-cannot-be-used-refusal = 无法使用该预设：{ $refusal }
side-by-side-with-same = 同场竞速，序列相同，互不攻击。不计入纪录。
preset-name = 预设名称
save-preset = 保存预设
delete = 删除
your-presets = 你的预设
give-preset-name-first = 请先给预设起个名称。
you-can-keep-most-presets = 最多可保存 { $most } 个预设，请先删除一个。
preset-name-is-replaced = 已覆盖预设“{ $name }”。
preset-name-is-saved = 已保存预设“{ $name }”。

## screens/save_link

key-is-replaced-save-new = 密钥已更换。请保存这个新链接，旧链接已失效。
open-link-on-any-device = 在任何设备上打开此链接，即可登录同一账号。此设备丢失登录信息时，也能用它找回。
anyone-who-has-it-can = 任何拿到它的人都能用你的账号游戏。
copy-the-link = 复制链接
sign-in-link-is-copied = 登录链接已复制。
save-a-file = 保存为文件
hide-qr-code = 隐藏二维码
show-qr-code = 显示二维码
only-computer-can-reach-links = 只有本机能访问此链接的地址。
has-someone-else-seen-link = 链接被别人看到了？
replace-the-key-label = 更换密钥
every-other-device-is-signed = 其他设备都将退出登录，已保存的链接也会失效。你的名字、等级分和战绩不受影响。
replace-the-key = 更换密钥？
replace-it = 更换
open-link-to-play-downstack = 打开此链接，即可以 { $name } 的身份玩 Downstack。任何拿到它的人都能用你的账号游戏。{"\u000A"}{"\u000A"}{ $link }{"\u000A"}
your-sign-in-link = 你的登录链接

## screens/server

type-address-hosts-screen-shows = 输入服主屏幕上显示的地址，或粘贴邀请链接。
host-port-or-link = 主机名、主机名:端口或链接
connect = 连接
type-address-first = 请先输入地址。
forget = 移除
recent-servers = 最近的服务器
which-server = 连接哪个服务器？

## screens/settings

each-server-gives-you-account = 首次访问时，每个服务器都会给你一个账号。用它的登录链接，可在其他设备上登录同一账号。
my-sign-in-link = 我的登录链接
leave-room-to-change-accounts = 离开房间后才能切换、下载或删除账号。
you-have-not-played-yet = 你还没有玩过。
choose-a-server = 请选择服务器。
sign-in-link = 登录链接
is-not-sign-in-link = 这不是登录链接。请在另一台设备上重新复制。
key-start = 密钥 { $start }…
not-known-to-server = 此服务器无法识别
in-use = 使用中
accounts-on-device = 此设备上的账号
you-now-play-on-server = 你现在以 { $name } 的身份在 { $server } 上游戏。原来的账号仍在列表中。
add-figures-you-want = 选择游戏中要显示的数据。结果页的“详情”里有全部数据。
show-all = 全部显示
show-none = 全部隐藏
cancel-das-on-changing-direction = 换向时重置 DAS
without-it-direction-is-still = 关闭后，仍按住的方向会保留已累积的 DAS。
drop-guard = 防止误硬降
drop-guard-about = 方块自动锁定后的一瞬间，硬降会被忽略。
use-the-defaults = 恢复默认
show-my-keys-at-once = 立即显示我的操作（预测）
without-it-each-key-shows = 关闭后，每次按键都要等服务器响应才会显示。
das-in-frames = DAS（帧）
das-in-ms = DAS（ms）
arr-in-frames = ARR（帧）
arr-in-ms = ARR（ms）
dcd-in-frames = DCD（帧）
dcd-in-ms = DCD（ms）
from-pressing-direction-until = 从按下方向键到开始连续移动的时间。
between-repeats-0-goes-straight = 连续移动的间隔。设为 0 会直接移到墙边。
blocked-slide-waits-long-after = 被挡住的连续移动在旋转或出块后要等待的时间。
instant = 瞬间到底
use-wasd = 使用 WASD
choose-and-press-key-or-pads-button = 选择 + 后按下键盘或手柄按键即可添加。选择已有按键可将其移除。
choose-and-press-key = 选择 + 后按下按键即可添加。选择已有按键可将其移除。
press-a-key = 请按键…
add-key-to-action = 为“{ $action }”添加按键
game-cannot-tell-key-from = 游戏无法区分这个按键，请换一个。
key-was-taken-from-action-which-now = { $key } 已从“{ $action }”移除，该操作现在没有按键。
key-was-taken-from-action = { $key } 已从“{ $action }”移除。
blocks = 方块
pattern-on-each-piece = 每种方块带有图案
import-a-skin = 导入皮肤
well = 场地
ghost-piece = 落点阴影
ghost-opacity = 阴影不透明度
grid = 网格
reduced-motion = 减少动态效果
window = 窗口
colours = 配色
colours-under-classic-rules = 经典规则下的配色
red = 红
green = 绿
blue = 蓝
vsync = 垂直同步
without-it-keys-are-timed = 关闭后按键计时更精确，但画面可能撕裂。更改将在下次启动游戏时生效。
frame-cap = 帧率上限
try-your-keys-here = 在这里试试键位
press-esc-to-try = 按 Esc 试试键位
handling = 手感
look = 外观
figures = 数据
sound = 声音
account = 账号
import-from-tetr-io = 从 TETR.IO 导入
build-has-no-sound-build = 此版本没有声音。请加上 --features sound 重新构建。
volume = 音量
moves-and-drops = 移动与落块
clears-and-attacks = 消除与攻击
garbage-and-danger = 垃圾行与危险
rounds-and-calls = 对局与提醒

## screens/sign_in

link-makes-you-another-player = 此链接会让这台设备登录另一个账号。请只使用你自己的链接。
account-you-have-now-stays = 当前账号仍会保留在“设置”的“账号”中。
use-this-link = 使用此链接

## screens/skin

path-of-png-file = PNG 文件的路径
there-is-no-png-file = 下载、桌面、文档和主文件夹中都没有 PNG 文件。
skin = 皮肤
skin-is-png-with-one = 皮肤是一张 PNG 图片，由一排正方形格子组成，依次为 Z、L、O、S、I、J、T 和垃圾行。在这里打开，或把它拖进游戏。

## screens/solo

your-best = 你的最佳：{ $best }
play-on-name = 在 { $name } 上玩，计入其排行榜
to-race-friends-open-room = 想和好友竞速，请创建房间，并在“规则与座位”中选择项目。

## screens/tournament

you-have-asked-to-enter = 你已申请参赛，需要主办者批准。
ask-to-enter = 申请参赛
to-play-too-give = 要一起参赛，请填写名字。
to-enter-give-your-name = 要报名，请填写名字。
enter = 报名
tournaments-password = 锦标赛密码
play-in-it-too = 我也参赛
nobody-has-entered-yet = 还没有人报名。
organisers = 主办者
your-player-number-is-me = 你的玩家编号是 { $player }。
up = 上移
seeds-are-drawn-at-start = 种子顺位在开赛时抽签决定。
in-lower = 在赛
come-back = 重返比赛
play-it-here = 在这里比赛
warm-up = 热身
take-my-name-off = 取消报名
share = 分享
now = 当前
and-live-more-under-matches = 另有 { $count } 场，见“比赛”。
let-in = 批准
asking-to-enter = 参赛申请
take-charge-of-it = 接管
you-become-its-first-organiser = 你将成为首席主办者，可以裁定比赛或取消锦标赛。
take-charge-of-tournament = 接管此锦标赛？
level-of-new-bots = 新 AI 的等级
to-referee-or-mute-choose = 要裁定或禁言，请选择一场比赛，或在排名中打开某人的选项。
start-the-tournament = 开始锦标赛
start-with-entrants = 现有 { $entrants }，要开赛吗？
after-latecomer-can-enter-only = 开赛后，迟到者须经你批准才能参赛。
fill-to-full-with-bots = 用 AI 补满 { $full } 人
edit = 编辑
take-start-back-label = 撤回开赛
tournament-is-open-again = 锦标赛将重新开放报名，已申请的人都会加入。
take-start-back = 撤回开赛？
more = 更多
organised-by-names = 由 { $names } 主办。
make-entrant-co-organiser = 可在选手的选项中将其设为协办者。其他人需先打开锦标赛，再把主办者下方显示的编号告诉你。
their-player-number = 对方的玩家编号
add-co-organiser = 添加协办者
player-number-is-digits-such = 玩家编号是数字，例如 7。
cancel-the-tournament-label = 取消锦标赛
every-match-stops = 所有比赛都将停止，且无法重新开始。
cancel-the-tournament = 取消锦标赛？

## screens/tournament_form

password-is-empty-type-one = 密码为空。请输入密码，或关闭此项。
tournaments-name = 锦标赛名称
rounds-to-win-match = 每场获胜所需局数
rounds-to-win-final = 决赛获胜所需局数
seed-by-rating = 按等级分排种子
at-random-label = 随机
by-hand = 手动
break-between-matches = 场间休息
time-to-show-up = 到场时限
keep-out-peoples-bots = 禁止玩家自制的 AI 参赛
ask-entrants-for-password = 报名需要密码
two-lost-matches-put-you = 输两场即淘汰。12 名选手共赛 22 或 23 场。
everyone-meets-everyone-once-twelve = 每两人交手一次。12 名选手共赛 66 场。
one-lost-match-puts-you = 输一场即淘汰。12 名选手共赛 11 场。
create = 创建

## screens/tournaments

tournament-code = 锦标赛代码
tournaments-code-or-link = 锦标赛代码或链接
type-its-eight-letters-first = 请先输入 8 个字母的代码。
choose-its-server-first = 请先选择它所在的服务器，或粘贴完整链接。
new-tournament = 新建锦标赛
look-in = 查看
on-this-server = 本服锦标赛
server-has-no-tournament-yet = 此服务器还没有锦标赛。
tournament-needs-server = 锦标赛需要服务器。
server-is = 服务器：{ $value }
host-on-computer = 在本机开服
choose-a-server-label = 选择服务器

## settings

a-percentage = 百分比

## shell

link-lacks-where-to-go = 链接中表示目的地的部分缺失或有误，可能被截断了。请让对方重发。
link-is-not-complete = 链接不完整

## skin

picture-is-damaged = 图片已损坏
name-is-not-png-picture = { $name } 不是 PNG 图片。皮肤应是一排正方形格子，并保存为 PNG。
name-is-damaged-or-cut = { $name } 已损坏或不完整，请重新下载或保存。
name-is-width-by-height = { $name } 宽 { $width } 像素、高 { $height } 像素。皮肤应是一排 8 到 12 个正方形格子，每格高 4 到 256 像素。
name-has-empty-cell = { $name } 中有空白格子，会导致某种方块或垃圾行看不见。

## ui/bracket

match-id-pairing = 第 { $id } 场：{ $pairing }
these-are-each-entrants-last = 这里是每名选手的上一场和下一场比赛。全部比赛见成绩页面。

## ui/buttons

page-number = 第 { $number } 页

## ui/chat

chat = 聊天
announcement = 公告
not-sent = 未发送
maybe-not-sent = 可能未发送
sending = 发送中…
organiser = 主办者
enter-sends-esc-leaves = Enter 发送，Esc 退出
say-something = 说点什么

## ui/file_choice

choose-a-file = 选择文件

## ui/invitation

game-is-on-your-computer = 这局游戏只在你的电脑上进行。要和好友一起玩，请在主页选择“建房”。
only-computer-can-reach-address = 只有本机能访问该地址。
invite-friends = 邀请好友
copy-watch-link = 复制观战链接
copy-projector-link = 复制大屏幕链接
copy-results-link = 复制成绩链接
friends-open-downstack-choose-menu = 让好友打开 Downstack，选择“{ $menu }”并输入：
code = 代码
copy-servers-address = 复制服务器地址
address-is-copied = 地址已复制。
results-page = 成绩：{ $page }
for-projector-downstack-server-address = 用于大屏幕：downstack --server { $address } --projector { $code }
browsers-cannot-join-because-build = 此版本的游戏不含网页版，无法通过浏览器加入。如需添加，请运行“cargo web”后重新构建游戏。
browsers-cannot-join-because-server = 此服务器没有网页版，无法通过浏览器加入。服主用“cargo host”启动即可添加。

## ui/link_offer

only-device-knows-you = 你的账号只保存在这台设备上。保存登录链接，等级分和战绩就不怕丢了。
save-a-link = 保存链接
no-thanks = 不用了

## ui/name_form

default-name-is-for-people = “{ $default_name }”是留给没起名的人的，请另起一个。

## ui/news

waiting-for-server-to-come = 等待服务器恢复…
connection-lost-reconnecting = 连接已断开，正在重连…
server-stops-within-left-rounds = 服务器将在 { $left } 内停止，恢复后对局继续。
server-stops-within-left = 服务器将在 { $left } 内停止。

## ui/outcome

stopped-label = 已中止
draw = 平局
name-wins = { $name } 获胜
nobody-finished-race = 没有人完成 { $race }。
dead-heat-in-race = { $race }不分胜负，用时均为 { $time }。
name-finished-race-in-time = { $name } 完成了 { $race }，用时 { $time }。
last-players-went-out-together = 最后的玩家同时出局。
name-outlasted-everyone-else = { $name } 坚持到了最后。
lines-of-goal-lines = { $lines }/{ $goal } 行
rows-to-dig = 还剩 { $rows }未挖
row-count = { GROUPED($count) } 行
mode-finished-with-lines = { $mode }：已完成，共消除 { $lines }。
mode-ended-at-time = { $mode }：在 { $time } 结束，{ $progress }。
mode-topped-out-at-time = { $mode }：在 { $time } 触顶，{ $progress }。
left-the-round = 中途离开
topped-out = 触顶
how-name-lost = { $name } { $how }。

## ui/placings

lines-label = 行数
kos = KO
figures-are-last-rounds = 数据来自最后一局。
pps-is-pieces-second = PPS 是每秒块数。
apm-is-attack-minute-pps = APM 是每分钟攻击，PPS 是每秒块数，VS 是每 100 秒的攻击与挖掉的垃圾行之和。
how-at-time = { $time } { $how }
left-earlier = 已提前离开
pieces-a-second = 每秒块数
attack-a-minute = 每分钟攻击
spins = Spin
best-combo = 最大连击
figure = 数据
this-game = 本局
attack-over-rounds-time = 本局 { $time } 内的攻击

## ui/question

what-you-have-changed-here = 你在这里做的更改不会保存。
discard-your-changes = 放弃更改？
discard = 放弃
keep-editing = 继续编辑

## ui/series

winner-wins-series-score = { $winner } 赢得系列赛{ $score }
name-left = { $name } 离开了。
everyone-else-left = 其他人都离开了。
nobody-was-playing-any-more = 已经没有人在玩了。
series-was-stopped = 系列赛已中止。
your-rating-is-rating-change = 你的等级分为 { $rating }（{ $change }）。

## ui/server_state

no-server-answers-at-server = { $server } 上没有服务器响应，正在重试…
connect-again = 重新连接

## ui/single_rules

rows-s = 行/秒
type-whole-number = 请输入 { $least } 到 { $most } 之间的整数。
type-number = 请输入 { $least } 到 { $most } 之间的数字。
lock-delay = 锁定延迟
frames-unit = 帧
previews = 预览数
pieces-unit = 块
hidden-pieces-sent-ahead = 提前下发的隐藏方块
garbage-delay = 垃圾行延迟
most-garbage-at-once = 单次垃圾行上限
chance-hole-moves = 缺口换列概率
gravity-grows-after = 重力开始增长于
gravity-gains-minute = 重力每分钟增量
attack-grows-after = 攻击开始增长于
attack-gains-minute = 攻击每分钟增量
fastest-pace-allowed = 落块速度上限
pieces-s-unit = 块/秒
lag-allowed = 允许的延迟
change-single-rules-games = 逐项修改规则（将不计排位）
there-are-60-frames = 一秒为 60 帧。
undo-these-changes = 撤销这些修改
by-level = 随等级
none-label = 无
set = 设定
on = 开
off = 关

## ui/submission

there-is-no-connection-just = 当前没有连接，未做任何更改。请重试。
connection-was-lost-just-then = 连接刚才断开了，请重试。

## ui/text

moderator-mark = {" "}管理员{" "}

## ui/touch_buttons

drop-label = 硬降

## ui/training

garbage-received = 接收的垃圾行
garbage-cancelled = 抵消的垃圾行
training = 训练
attack-a-piece = 每块攻击
keys-a-piece = 每块按键数
in-play-app-is-attack = 游戏中，APP 是每块攻击，KPP 是每块按键数。每多按一次不必要的移动或旋转，就算一次极简失误。
splits = 分段
to-your-best = 对比最佳

## words

modern-where-any-piece-can = 基于现代规则，任何方块都能做 Spin，长串 B2B 结束时会爆发。
hold-and-t-spins = 有暂存和 T-spin，速度随等级提升。
one-preview-no-hold = 一个预览，没有暂存，随机出块。
hold-five-previews-t-spins = 有暂存、五个预览和 T-spin，连击能让攻击成倍增加。
unrated-only-duels-are-rated = 非排位：只有单挑计排位
unrated-it-is-race = 非排位：这是竞速赛
unrated-bot-is-playing = 非排位：有 AI 参加
unrated-guest-is-playing = 非排位：有游客参加
unrated-rules-are-changed = 非排位：规则已修改
unrated-there-is-handicap = 非排位：设有让分
unrated-someone-was-not-ready = 非排位：有人未准备
unrated-it-began-from-set = 非排位：从预设场地开始
unrated-no-round-counted = 非排位：没有有效对局
unrated-it-was-cut-short = 非排位：中途终止
unrated-label = 非排位
handicap = 让分：攻击 { $percent }%
server-has-older-downstack-than = { $server } 的 Downstack 版本比你的游戏旧，请联系服主更新。
your-seat-in-room-code = 你在房间 { $code } 的座位仍为你保留。
you-have-seat-in-room = 你已在另一个标签页或窗口中入座房间 { $code }。
you-are-playing-in-another = 你正在另一个标签页或窗口中游戏。
seconds-s-spectator-delay = 观战延迟 { $seconds } 秒
team-letter = { $letter } 队
just-now = 刚刚
minutes-ago = { GROUPED($count) } 分钟前
hours-ago = { GROUPED($count) } 小时前
days-ago = { GROUPED($count) } 天前
day-count = { GROUPED($count) } 天
within-last-day = 最近一天内
within-last-2-days = 最近两天内
about-days-ago = 约 { GROUPED($count) } 天前
mini = MINI
piece-spin = { $piece }-SPIN
single = 消一
double = 消二
triple = 消三
quad = 消四
bots-beaten = 已击败 { $beaten }/10
clear-lines-to-send-garbage = 消行来给对手送垃圾行，坚持到最后的人获胜。
clear-lines-as-fast = 尽快消除 { $lines } 行。
score-all-you-can-in-lines = 在 { $lines } 行内争取最高分。
score-all-you-can = 在两分钟内争取最高分。
race-through-rows = 尽快挖穿 { $rows } 行垃圾行。
last-as-long-as-you = 坚持得越久越好。
with-undo-hints-garbage = 可以撤销、看提示、加垃圾行，还能绘制场地。

## words/brackets

one-vs-other-left-right = { $one } vs { $other }（{ $left }–{ $right }）
won-by-name-remark = { $name } 获胜{ $remark }
nobody-won-remark = 无人获胜{ $remark }
not-played = 未进行
being-played = 进行中
waiting-for-pause-to-end = 等待暂停结束
waiting-left-for-unready = 等待 { $unready } { $left }
not-due-yet = 尚未轮到
due-in-left = { $left } 后开始
organiser-has-removed-you-from = 主办者已把你移出锦标赛。
you-are-in-keep-game = 报名成功。保持游戏开启，到时会自动进入你的第一场比赛。
you-won-tournament = 你夺得了锦标赛冠军！
you-share-first-place = 你获得了并列第一！
you-finished-place = 你获得了{ $place }。
you-have-dropped-out = 你已退赛，或连续缺席了两场比赛。
you-have-played-all = 你的比赛已全部打完。
match-id-lower = 第 { $id } 场
winner-of-game = “{ $game }”的胜者
loser-of-game = “{ $game }”的败者
tournament-is-paused-next-you = 锦标赛已暂停。下一位对手：{ $opponent }。
you-are-playing-opponent = 当前对手：{ $opponent }。
your-match-against-opponent = 轮到你比赛了，对手：{ $opponent }。请在 { $left } 内准备。
next-you-play-opponent-in-left = 下一位对手：{ $opponent }，{ $left } 后开始。
next-you-play-opponent = 下一位对手：{ $opponent }。

## words/practice

hint-bot-sees-no-way = 提示：AI 也找不到出路。
hint-step = 提示：{ $step }
hint-perfect-clear = { $pieces ->
    [1] 全消：{ $step }
   *[other] { $pieces } 块全消：{ $step }
}
hint-put-letter-into-outline = 把 { $letter } 块放进轮廓。
hint-spin-letter-into-outline = 把 { $letter } 块旋进轮廓。
hint-hold-then-put-letter = 先暂存，再把 { $letter } 块放进轮廓。
hint-hold-then-spin-letter = 先暂存，再把 { $letter } 块旋进轮廓。
keys-to-wall = { $keys }到墙边
fault-try-steps = 极简失误。试试：{ $steps }。

## words/review

good-but-piece-reason = 不错，但 { $piece } 块{ $reason }
verdict-piece-reason = { $verdict }：{ $piece } 块{ $reason }
left = 左移
right = 右移
hard-drop-lower = 硬降
turn-right-lower = 向右旋转
turn-left-lower = 向左旋转
no-keys = 无

## Playing by touch

touch = 触屏
buttons = 按钮
gestures = 手势
buttons-or-gestures = 用按钮还是手势？
buttons-instructions = 拇指可以从一个按钮直接滑到另一个。在“设置”中可以移动、缩放或隐藏按钮。
gestures-instructions = 左右拖动来移动。点按左半屏或右半屏来旋转，双指点按旋转 180°。下拉软降，快速下划硬降，上划暂存。
use-buttons = 使用按钮
use-gestures = 使用手势
try-it-here = 在这里试试
try-them = 试一试
sensitivity = 灵敏度
sensitivity-about = 灵敏度越高，移动一列所需的拖动距离越短。
vibrate = 振动
left-handed = 左手模式
instant-left-and-right = 左右瞬移
instant-left = 左瞬移
instant-right = 右瞬移
arrange-the-buttons = 调整按钮布局
drag-a-button = 拖动按钮可移动位置，点按可调整大小、不透明度或隐藏。旋转手机可调整另一屏幕方向的布局。
shown = 显示
size = 大小
opacity = 不透明度
ok = 确定
put-buttons-back = 恢复默认布局？
other-way-up-stays = 另一屏幕方向的布局保持不变。
put-them-back = 恢复默认
add-to-home-screen = 想全屏游戏，请在浏览器菜单中选择“添加到主屏幕”。

## Lessons

lessons = 教程
new-to-the-game = 第一次玩？几节小课带你上手。
learn-to-play = 学习玩法
done-of-all = { $done }/{ $all }
about-lessons = 每课只需一两分钟，方块不会自己下落。你已完成 { $done }/{ $all } 课。
numbered-lesson = { $number }. { $title }
on-to-the-bots = 接下来：十个 AI
well-done = 做得好！
show-me = 看演示
again = 重来
next-lesson = 下一课
to-the-bots = 挑战 AI
lesson-is-done = 本课完成。下一课是“{ $next }”。
lessons-are-done = 教程到此结束。现在去逐个击败十个 AI 吧。实战中方块会自己下落，一开始比较慢。
one-or-other = { $one } 或 { $other }
key-not-set = “{ $action }”键（请先在“设置”中指定）
how-press = 按 { $keys }
how-tap = 点按 { $buttons }
how-keep-down = 按住 { $key }
how-drag = 左右拖动
how-flick-down = 快速下划
how-pull-down = 慢慢下拉
how-tap-either-half = 点按左半屏或右半屏
how-tap-right-half = 点按右半屏
how-tap-left-half = 点按左半屏
how-swipe-up = 向上划

lesson-moving = 移动与落块
moving-1 = 把方块放进左边的轮廓。要移动它，请{ $moving }。阴影对准轮廓后，{ $drop }，让它落下。
moving-2 = 这一块需要竖起来。要旋转它，请{ $turn }。然后把它移到轮廓上方，再{ $drop }。
moving-3 = 右侧显示的是接下来的方块。把每一块放进同色的轮廓里。
lesson-clearing = 消行
clearing-1 = 填满的行会被消除，腾出空间。把最底下一行填满。
clearing-2 = 一个方块可以消除好几行。试试一次消除两行。
clearing-3 = 用这两个方块消除三行。L 块要挂在缺口的边缘上。
lesson-hold = 暂存
hold-1 = S 块放在这里不合适。要把它暂存起来，请{ $hold }。然后用 I 块清空场地。
hold-2 = 暂存的方块会在左侧等你换回来。要取出 T 块，请{ $hold }。然后清空场地。
hold-3 = 每落一块只能暂存一次。O 块来得太早，先把它暂存，等放下 I 块再用。
lesson-flat = 平整堆叠
flat-1 = 被盖住的缺口叫空洞，它所在的行无法消除。放下全部四块，不留空洞，高度不超过三行。
flat-2 = S 块和 Z 块要有台阶才放得稳。放下全部七块，不留空洞，高度不超过五行。
lesson-quads = 消四
quads-1 = 一次消除四行叫消四，只有 I 块能做到。消四会给对手送去 4 行，而只消一行没有攻击。
quads-2 = 所以玩家会堆满九列，空出一列。先把堆叠补齐，再完成消四。
quads-3 = 这次 I 块来得太早。要把它留到后面，请{ $hold }。填好两处缺口，再完成消四。
lesson-garbage = 垃圾行与抵消
garbage-1 = 红条是对手送来的垃圾行。放下这些方块，看它升起来。被顶出场地就输了，坚持到最后的人获胜。
garbage-2 = 你的攻击能抵消还没升起的垃圾行。用一次消四抵消全部 4 行。
garbage-3 = 只要每一块都消行，垃圾行就不会升起。从 O 块开始，抵消全部 6 行。
lesson-digging = 挖掘
digging-1 = 每行灰色的垃圾行都有一个缺口。填上缺口，一直挖到底。
digging-2 = 这些缺口不在同一列。一行一行地挖，别盖住下一个缺口。
digging-3 = 这个缺口被盖住了。先消除压在它上面的那一行。
lesson-combos = 连击
combos-1 = 一块接一块地连续消行叫连击，连得越长，攻击越多。让这三块每块都消除一行。
combos-2 = 四列宽的缺口能让连击持续很久。连续消除五次，可以使用暂存。
lesson-t-spin = T-spin 消二
t-spin-1 = 把 T 块向右旋转（{ $turn }），移到阴影紧挨屋檐的位置。软降到底（{ $lower }），再向右旋转一次，然后硬降。
t-spin-2 = T-spin 消二只消两行，却能送出 4 行。这次屋檐在另一侧，所以两次都要向左旋转（{ $turn }）。
t-spin-3 = 转进屋檐下才算 T-spin。把 O 块放在缺口一端，让它伸出一截作屋檐，再把 T 块旋进去。
lesson-back-to-back = B2B
back-to-back-1 = 接连打出消四或 T-spin 叫 B2B，能多送一行。中间夹了普通消除就会中断。完成两次消四。
back-to-back-2 = 消四和 T-spin 算在同一串 B2B 里。各完成一次。
lesson-opener = 第一个开局定式
opener-1 = 方块七个一包，每种各一个，所以第一包的摆法可以背下来。这是 TKI 定式。把它搭好，最后把 T 块旋进去。
opener-2 = 每局的出块顺序都不同。方块来得太早时，就{ $hold }。再搭一次吧。
lesson-perfect-clear = 全消
perfect-clear-1 = 把场地消得一格不剩叫全消，能送出 10 行。用这两块完成一次全消。
perfect-clear-2 = 放第一块之前，先看清所有方块。这三块正好能填满缺口。
perfect-clear-3 = 这是第一包的一种著名摆法，I 块留在暂存里。用五块中的四块完成全消。

## Puzzles

puzzles = 谜题
about-puzzles = 每道题都取自实战中玩家错过机会的一刻。只要达成目标，怎么解都算对。
daily-puzzle = 每日一题
daily-is-waiting = 今日新题
daily-starts-streak = 每天解一题，连续打卡
daily-keeps-streak = 已连续 { $days } 天，解出即可保持
daily-is-solved = 已连续 { $days } 天。UTC 0:00 更新下一题
streak-goes-on = 你已连续打卡 { $days } 天。
rated-puzzles = 排位谜题
about-rated-puzzles = 你越强，题越难
timed-run = 限时解题
about-run = 限时 { $minutes } 分钟，错 { $misses } 题即结束
solve-on-this-computer = 在本机解题
one-moment = 请稍候…
puzzle = 谜题
puzzle-is-from-here = 本题出自此服务器上的一局游戏。
ratings-after-puzzle = 你的谜题等级分现在是 { $own }（{ $change }）。本题的等级分是 { $its }。
puzzle-was-not-rated = 只有首次尝试计分，你的等级分仍是 { $own }。
goal-clear = { $pieces ->
    [1] 用这一块清空场地。
   *[other] 清空场地。你有 { $pieces } 块可用。
}
goal-send = 送出 { $lines } 行。你有 { $pieces } 块可用。
goal-send-back-to-back = 送出 { $lines } 行。你有 { $pieces } 块可用，且处于 B2B 状态。
goal-dig = { $pieces ->
    [1] 用这一块消除所有灰色的行。
   *[other] 挖到底：消除所有灰色的行。你有 { $pieces } 块可用。
}
goal-survive = 已经堆到顶了。放下 { $pieces } 块，并给下一块留出入场的空间。
goal-survive-garbage = 垃圾行要来了。用 { $pieces } 块接下或抵消，并给下一块留出入场的空间。
goal-with-long-queue = { $goal }顺序是 { $letters }。
first-try-is-rated = 首次尝试会计分。查看答案算作答错。
on-the-last-try = 上次尝试：{ $remark }
retry-missed-puzzle = 重试 #{ $id }
what-clears-send = 消二送 1 行，消三送 2 行，消四或 T-spin 消二送 4 行。连击另有加成。
solved = 解出了！
solution = 答案
watch-a-solution = 观看一种解法
no-solution = 用这些方块无法达成此目标。
link = 链接
skip = 跳过
run-solved = 解出 { $count } 题
run-ended-by-misses = 答错次数已用完。
run-ended-by-time = 时间到。
run-best = 你的最佳成绩是 { $best } 题。
run-again = 再来一次
try-your-misses = 重试错失的机会
your-misses = 错失的机会
looking-for-misses = 正在检查你的对局… { $percent }%
no-misses = 快速搜索没有发现你错过全消、大攻击、挖掘或自救的机会。较小的失误见“复盘”。
round-cannot-be-searched = 那一局的回放里没有你的场地。
answer-was-not-counted = 你的一次解题未被计入。{ $problem }
miss-was-at = 这是你第 { $piece } 块时的局面。
shared-puzzle = 分享的谜题
make-a-puzzle = 制作谜题
choose-clear = 清空场地
choose-send = 送出攻击
choose-dig = 挖到底
lines-to-send = 要送出的行数
looking-for-a-solution = 正在寻找解法…
puzzle-has-a-solution = 本题有解。拿到链接的人都能尝试。
puzzle-has-no-web-link = 本题有解。由于没有可链接的服务器页面，好友需把它粘贴到“加入”中打开。
puzzle-is-too-long = 未能及时找到解法。请减少方块或降低目标。
try-it = 试一试
puzzle-cannot-be-opened = 无法打开此谜题
puzzle-link-has-no-goal = 链接末尾的目标不完整或有误，请让对方重发链接。
puzzle-cannot-be-classic = 谜题不能使用经典规则，因为该规则下方块只能靠下落锁定。
puzzle-needs-pieces = 谜题需要序列，连同暂存最多 { $most } 块。此场地有 { $count } 块。
puzzle-has-nothing-to-dig = 此场地没有可挖的灰色垃圾行。
slip-out-of-pieces = 方块用完了。
slip-topped-out = 堆到顶了。
slip-impossible = 这样已经无法完成了。
slip-skipped = 已跳过。
slip-off-outline = 没有放进轮廓。
slip-no-spin = 要先填好那几行的其余部分，再把 T 块旋进去。
slip-hole = 留下了空洞。
slip-too-high = 堆得太高了。
slip-combo-broken = 这一块没有消行，连击断了。
slip-chain-broken = 普通消除会中断 B2B。
slip-garbage-rose = 这一块没有消行，垃圾行升起来了。
slip-garbage-left = 还有垃圾行没抵消。
slip-wasted-presses = 按键次数还能更少。
figure-step = 步骤
figure-puzzle = 谜题
figure-sent = 送出
figure-clears = 消除
figure-pieces-left = 方块
figure-solved = 解出
figure-misses = 答错
figure-success = 成功
figure-done = 完成

## Drills

drills = 特训
openers-and-clears = 开局定式与全消
mirrored = 镜像
endless-drills = 无尽
messiness-of-garbage = 垃圾行混乱度
your-own = 自定义
hints = 有提示
no-hints = 无提示
about-opener = 把每一块放进对应的轮廓。没有轮廓的方块留在暂存里。用来消行的 T 块必须旋进去。
drill-second-bag = 完成 PCO
note-second-bag = 四块全消
about-second-bag = 全消定式已搭好，I 块在暂存里。清空场地吧。
drill-perfect-clear = 全消
note-perfect-clear = 从空场地开始
about-perfect-clear = 在四行之内清空场地。一旦无解，会立刻提醒你。
drill-four-wide = 4W 连击
note-four-wide = 可以永不中断的连击
about-four-wide = 每一块都要消行。两侧的墙会不断补上，每连续十次算一次成功。
drill-garbage = 无尽垃圾行
note-garbage = 边挖边涨
about-garbage = 在方块用完前挖掉十行。每十行算一次成功，并补充新的方块。
drill-finesse = 极简
note-finesse = 最少的按键
about-finesse = 用最少的按键把方块放进轮廓。长按移到墙边算一次。
your-boards = 你的场地
note-your-boards = 保存场地，分享谜题
about-your-boards = 绘制场地，输入方块序列，再命名保存。之后可以把它做成带链接的谜题。场地保存在此设备上。
new-board = 新建场地
board-name = 给场地起个名称
name-of-board = 场地
save-board = 保存
edit-board = 编辑
delete-for-sure = 确定？
give-board-a-name = 请先给场地起个名称。
board-name-is-taken = 已有名为“{ $name }”的场地。再次保存将覆盖它。
too-many-boards = 最多可保存 { $most } 个场地。请在“特训”的“你的场地”中删除一个。
board-is-saved = 已保存“{ $name }”，可在“特训”的“你的场地”中找到。

## Progress

weeks-ago = { $count ->
    [0] 本周
    [1] 上周
   *[other] { $count } 周前
}
from-week-to-week = { $first } 至 { $last }

## Servers

hosted-by = { $name } 的服务器
on-local-network = 局域网
looking-on-local-network = 正在搜索局域网中的服务器…
no-browser-opened = 无法用浏览器打开 { $url }

## One's own data

your-data = 你的数据
download-my-data = 下载我的数据
delete-my-account = 删除我的账号
delete-account-of-name = 删除 { $name } 的账号？
deleting-account-is-final = 你在 { $server } 上的名字、等级分、战绩、谜题和教程进度将永久消失，所有设备都是如此。你的对局仍会匿名留在他人的历史记录中。
delete-for-good = 永久删除
keep-my-account = 保留
your-account-is-deleted = 你在此服务器上的账号已删除，现在你是这里的新玩家。

## Arenas and events

about-arena = 在规定时间内，任何人都可随时加入或休息，一有空闲的对手就开始下一场。
minutes-that-it-lasts = 时长（分钟）
arena-time-left = 剩余 { $left }
on-a-streak = 连胜中
take-a-rest = 休息一下
rest-after-this-match = 本场结束后休息
play-on = 继续比赛
choose-controls-and-enter = 选好操作方式再报名
your-points-and-place = { $place ->
    [0] 你还没有积分。
   *[other] 你积 { $points } 分，排{ $ordinal }。
}
you-are-resting = 你正在休息。{ $standing }
arena-is-paused = 竞技场已暂停。{ $standing }
finding-next-opponent = 正在等待空闲的对手。{ $standing }
description = 简介
optional = 选填
start-by-itself = 到设定时间自动开始
days-from-today = 几天后
hour-label = 时
minute-label = 分
once = 一次
daily-label = 每天
weekly-label = 每周
repeats-at-local-time = 每届都在 { $zone } 时区的同一时刻开始，且共用一个链接。
starts-at-time-in-left = { $time } 开始，还有 { $left }
was-due-at-time = 原定 { $time } 开始
you-are-in-be-here = 报名成功。开赛时请保持游戏开启。
season-label = 赛季
later-season = 下一赛季
results-label = 成绩
begin-new-season = 开启新赛季
begin-new-season-question = 开启新赛季？
table-starts-again = 积分榜将从本届起重新计算，旧榜仍可查看。
it-ends-the-event = 所有比赛都将停止，以后也不再举办。若只想跳过一届，请改它的开始时间。

## Friends, challenges and reports

friends = 好友
manage-friends = 管理
choose-a-name-to-follow = 点任何人的名字即可关注，之后就能在这里看到对方是否在线。
no-friend-is-on = 你关注的人目前都不在线。
you-appear-offline = 你正在隐身。
you-follow = 已关注
you-have-blocked = 已拉黑
find-a-player = 查找玩家
your-privacy = 隐私
challenges-only-from-followed = 只接受我关注的人的挑战
appear-offline = 隐身
appearing-offline-means = 隐身时，别人不能挑战你，也不能跟随你进入对局。房间里仍会列出所有成员。
only-friends = 只看我和我关注的人
status-offline = 离线
status-online = 在线
status-queuing = 快速匹配中
status-in-room = 在房间中
status-playing = 游戏中
follow = 关注
unfollow = 取消关注
block = 拉黑
unblock = 取消拉黑
block-name = 拉黑 { $name }？
yes-block = 确认拉黑
blocking-means = 你将不再看到对方的发言。对方不能挑战你、在快速匹配中遇到你，也不能进入你当房主的房间。进行中的对局仍然有效，锦标赛中你们仍可能相遇。
you-have-not-met = 你们还没有单挑过。
our-head-to-head = 交手记录：你 { $ours } 胜，对方 { $theirs } 胜
challenge = 挑战
challenge-name = 挑战 { $name }
play-in-private-room = 在私密房间进行
send-the-challenge = 发起挑战
accept = 接受
decline = 拒绝
withdraw = 撤回
challenges-you = 向你发起挑战
has-your-challenge = 已收到你的挑战
and-more-challenges = 另有 { $count } 个。
name-challenges-you = { $name } 向你发起挑战
name-has-accepted = { $name } 接受了你的挑战。
name-has-declined = { $name } 拒绝了你的挑战。
name-did-not-answer = { $name } 没有回应你的挑战。
challenge-of-name-has-lapsed = { $name } 的挑战已过期。
name-has-withdrawn-challenge = { $name } 撤回了挑战。
report = 举报
report-name = 举报 { $name }
reason-chat = 不当发言
reason-name = 不当名字
reason-cheating = 作弊
reason-other = 其他
what-happened = 发生了什么？
report-has-evidence = 管理员还会收到你们最近的聊天，举报作弊时另附回放。对方不会知道是谁举报的。
send-the-report = 提交举报
no-report-is-waiting = 没有待处理的举报。
reports-waiting = 待处理的举报：{ $count }
reported-by-name = 举报人：{ $name }
reporters-words = “{ $note }”
act-on-them = 禁言、改名或封禁
close-the-report = 结案
arena-is-on-join = 竞技场进行中，随时可以加入。

## Watching and streaming

all-games = 全部对局
first-meeting = 首次交手
head-to-head-score = 交手记录 { $left }–{ $right }
no-game-is-on-next = 当前没有对局。下一局开始后会自动显示在这里。
waiting-for-their-next-game = 等待该玩家的下一局…
waiting-for-next-match = 等待下一场比赛…
room-cannot-be-shown = 房间已关闭，或无法通过此链接打开。
watching-gives-up-seat = 前去观战会让出你在这里的座位。
leave-and-watch = 离开并观战
streaming = 直播
stream-view = 直播画面
stream-my-games = 直播我的对局
stream-best-games = 直播焦点对局
stream-view-is-for = 把链接粘贴到直播软件的浏览器源中。画面会以大字显示名字和比分，不含操作按钮和房间代码。
stream-follows-you = 画面会跟随你的每一局，包括私密房间。请勿泄露链接。
stream-follows-them = 画面会跟随该玩家的每一场公开对局。
stream-follows-room = 画面显示此房间。链接含有房间代码和密码（如有），请勿泄露。
stream-follows-leader = 画面显示正在比赛的选手中排名最高者的比赛。
stream-follows-best = 画面显示当前水平最高的公开对局，结束后切到下一场。
transparent-background = 透明背景
stream-needs-web-client = 直播画面要在浏览器中打开，但此服务器没有网页版。
hide-room-code = 在我的屏幕上隐藏房间代码
the-room = 该房间
copy-the-code = 复制代码
code-is-copied = 代码已复制。

## Used in several places

nothing-was-changed-error = 未做任何更改：{ $error }
grand-final = 总决赛
server-is-shutting-down = 服务器正在关闭。
there-is-no-room-code = 此服务器上没有房间 { $code }，请检查代码。
second-count = { GROUPED($count) } 秒

## backend

too-many-of-your-tournament = 你有太多锦标赛请求尚未处理，请等待回复。
server-cannot-reach-its-database = 服务器暂时连不上数据库。进行中的对局不受影响，请稍后重试。
part-of-server-is-restarting = 服务器的部分组件正在重启，请几秒后重试。
server-needs-password-ask = 此服务器需要密码，请询问服主。

## gate

server-is-full-try-again = 服务器已满，请稍后重试。
too-many-connections-are-open = 来自你的地址的连接过多，请关闭一些。
too-many-requests-came-from = 来自你的地址的请求过多，请稍候。
is-not-servers-password = 服务器密码不正确。

## http

send-admin-token-as-authorization = 请以 "Authorization: Bearer TOKEN" 的形式发送管理令牌。
these-routes-are-closed-until = 设置 admin_token 后，这些路由才会开放。
body-is-wrong-cause = 请求体有误：{ $cause }。
player-is-banned-but = 玩家 { $player } 已被封禁，但没有封禁任何地址：该玩家未连接，或来自回环地址。
player-has-no-mode = 玩家 { $player } 在 { $rules } 规则下没有 { $mode } 纪录。
struck-rules-mode-record = 删除了 { $name } 在 { $rules } 规则下的 { $mode } 纪录
reset-rating-of = 重置了 { $name } 的等级分
id-in-address-must = 地址中的 id 必须是整数。
leaderboards-are-rating-names = 排行榜有 rating, { $names }。
only-games-own-page-can = 只有游戏自己的页面才能发出此请求。
is-not-accounts-key = 这不是账号密钥。
tournament-cannot-be-shown = 无法显示该锦标赛。
tournaments-spreadsheets-are-standings-csv = 锦标赛的表格只有 standings.csv 和 matches.csv。
there-is-nothing-at-address = 该地址没有任何内容。

## http/pages

ratings-from-duels-one = 等级分来自单挑。带问号的表示尚未稳定。
each-players-best-under-rule = 每位玩家在{ $rule_set }规则下的最佳成绩。
leaderboard-title = 排行榜：{ $title }
rooms = 房间
no-public-room-is-open = 当前没有公开房间。
finished-tournaments = 已结束的锦标赛
date = 日期
latest-series = 最近的系列赛
players-online = { $players }在线。
player-count = { GROUPED($count) } 名玩家
live-now = 当前实况
leaderboards = 排行榜
see-what-is-live = 查看实况
to-add-web-client-whoever = 要添加网页版，服主需在源码目录中用以下命令启动服务器：
for-server-is-installed-elsewhere = 若服务器安装在别处，请运行“cargo web”（或 client/web/build.sh），再加上“--web client/web/dist”启动服务器。
it-has-no-web-client = 它没有网页版，无法在浏览器中游戏。请打开 downstack 程序，选择“加入”，然后粘贴本页地址。
downstack-server-is-running = 此 Downstack 服务器正在运行
not-found = 未找到
moderator-label = 管理员
mode = 模式
live-page = 实况
match-of-tournament = { $tournament } 中的一场比赛。
rounds-won = 胜局
round = 局
winner = 胜者
length = 时长
result-was-overruled = 此结果已被改判。
organiser-gave-match-to = 主办者判 { $winner } 获胜。
organiser-undid-match = 主办者撤销了这场比赛，因此不计入锦标赛。
ratings-stay-as-they-are = 等级分不变。
gone = 已清除
name-vs-other-name-wins = { $name } vs { $other_name }（{ $wins }–{ $other_wins }）
first-and-others = { $first } 和{ $others }
other-count = 另外 { GROUPED($count) } 人
overruled = 已改判
won-by-forfeit = 因对手弃权获胜
drawn = 平局
not-finished-lower = 未完成
there-are-none-yet = 暂无记录。
export = 导出
standings-as-csv = 排名（CSV）
matches-as-csv = 比赛（CSV）
everything-as-json = 全部（JSON）
open-it-in-game = 在游戏中打开
to-take-part-open-downstack = 要参赛，请打开 Downstack，选择“锦标赛”并输入代码 { $code }。
nobody-has-entered = 无人报名。
winners-bracket = 胜者组
losers-bracket = 败者组
replay-of-round-number = 第 { $number } 局回放

## limits

too-many-wrong-codes = 你的地址输错代码或密码的次数过多，请等一分钟。
you-are-changing-rooms = 你更换房间或修改房间设置太频繁，请稍候。
too-many-new-players-came = 过去一小时内来自你的地址的新玩家过多，请稍后重试。

## lobby

account-has-new-key = 此账号已更换密钥。要在这里继续游戏，请打开新的登录链接。
nothing-happened-for-time = 已有 { $time }没有任何操作，服务器关闭了连接。
your-account-has-sessions-per = 你的账号已打开 { $most } 个窗口，请关闭一个。
you-connected-from-another-window = 你已从另一个窗口或设备连接。
hello-is-said-once = hello 只能作为第一条消息发送一次。
lobby-keeps-no-records = 大厅不保存战绩。
only-bots-stand-by = 只有在 hello 中声明 "bot" 的客户端才能待命。
no-bot-was-offered = 快速匹配没有向你推荐 AI。
you-are-not-in-room = 你不在房间中，请先创建或加入房间。
player-has-another-window-open = 该玩家在别处还开着窗口，只能由其本人入座。
room-is-private = 此房间是私密房间，已换用新代码，旧链接已失效。
you-are-in-room-code = 你在房间 { $code } 中，请先离开。
you-are-playing-in-another-window = 你正在另一个窗口或设备上游戏，请先在那边离开。
your-match-against-opponent-is-due-get = 轮到你和 { $opponent } 比赛了，请准备。
tournament-no-longer-has-match = 锦标赛中已没有这场比赛。
server-stops-within-time-rounds = 服务器将在 { $time }内停止。未打完的对局会在恢复后继续。
server-is-shutting-down-rounds = 服务器正在关闭。进行中的对局还有 { $time }可以打完。
server-is-shutting-down-rooms = 服务器正在关闭。房间会保留到它恢复。
there-is-no-room-code-sentence = 房间 { $code } 不存在。
part-of-server-is-restarting-takes-few = 服务器的部分组件正在重启，需要几秒钟。
fault-in-server-ended-room = 服务器故障导致此房间关闭。等级分没有变化，请重新创建房间。
projector-can-only-watch = 大屏幕只能观战。
too-many-passwords-were-set = 你的地址设置密码的次数过多，请稍候。
server-cannot-open-another-room = 服务器暂时无法再创建房间，请稍后重试。
server-cannot-open-another-tournament = 服务器暂时无法再创建锦标赛，请稍后重试。
server-is-shutting-down-and-opens-no = 服务器正在关闭，不再创建新房间。
server-has-all-rooms = 服务器的房间数已达上限。请加入现有房间，或稍后重试。
too-many-rooms-were-opened = 你的地址创建的房间过多，请加入其中一个。
too-many-bots = 与此房间由同一地址创建的房间里 AI 过多。
server-is-running-all-bots = 服务器运行的 AI 已达上限，请稍后重试。

## moderation

muted-name = 禁言了 { $name }
moderator-has-muted-you = 你已被管理员全服禁言。
let-speak-and-choose = 恢复了 { $name } 发言和改名的权限
you-can-chat-and-choose = 你又可以发言和改名了。
took-charge-of-tournament-name = 接管了锦标赛“{ $name }”（{ $tournament }）
renamed-to-name = 把 { $old } 改名为 { $new }
moderator-has-changed-your-name = 管理员修改了你的名字。
announced-message = 发布了公告“{ $message }”
moderator-disconnected-you-said = 管理员断开了你的连接。{ $reason }
servers-operator-disconnected-you-said = 服主断开了你的连接。{ $reason }
player-is-not-on-server = 玩家 { $player } 不在服务器上。
kicked-reason = 踢出了 { $name }{ $reason }
banned-reason = 封禁了 { $name }{ $reason }
unbanned = 解封了 { $name }
unnamed-player = 玩家 { $player }
it-was-not-saved = 未能保存，不会持续生效：{ $error }
it-holds-until-server-restarts = 在服务器重启前有效，但未能保存：{ $error }
for-reason = ，理由是“{ $reason }”
only-moderator-can-do-servers = 只有管理员才能这样做。管理员由服主任命。
cannot-be-done-to-moderator = 不能对管理员这样做，包括你自己。
your-own-opponent-in-rated = 排位系列赛结束后才能移出你自己的对手。现在可以先将其禁言。
you-done = 你{ $done }。
moderator-has-muted-you-on-server-lasts = 你已被管理员全服禁言，最长持续 { $hours } 小时。
moderator-has-chosen-your-name = 你的名字由管理员指定，最长持续 { $hours } 小时。
renamed-room-code-from-old = 把房间 { $code } 从“{ $old }”改名为“{ $name }”
renamed-tournament-code-from-old = 把锦标赛 { $code } 从“{ $old }”改名为“{ $name }”

## net

address-takes-websocket-connections-games = 此地址用于 WebSocket 连接。游戏页面位于 /{"\u000A"}
client-stopped-answering-pings = 客户端不再响应 ping。
no-hello-came-within-time = { $time }内没有收到 hello。
server-knows-no-account = 此服务器上没有使用该密钥的账号。链接可能已被用过，或密钥已更换。
server-takes-no-new-players = 此服务器暂不接受新玩家，请联系服主。
first-message-must-be-hello = 第一条消息必须是 hello。
won-while-offline = 你离线期间，在排位赛中战胜了 { $name }。你的等级分为 { $rating }（{ $change }）。
lost-while-offline = 你离线期间，在排位赛中输给了 { $name }。你的等级分为 { $rating }（{ $change }）。
drew-while-offline = 你离线期间，在排位赛中战平了 { $name }。你的等级分为 { $rating }（{ $change }）。
you-are-changing-your-name = 你改名太频繁，请稍候。
you-are-changing-your-key = 你更换密钥太频繁，请稍候。
too-many-look-ups-wait = 查询过多，请稍候。
message-may-have-at-most = 每条消息最多 { $most } 字节。
messages-must-be-utf-8 = 消息必须是 UTF-8 文本。
client-may-send-at-most = 客户端每秒最多发送 { $messages }。
message-count = { GROUPED($count) } 条消息
send-json-in-text-frames = 请用文本帧发送 JSON，不要用二进制帧。
too-many-of-your-look = 你有太多查询尚未处理，请等待回复。

## room

front-can-name-at-most = front 最多可指定 { $most } 个场地。
chat-message-has-from-1 = 聊天消息的长度应为 1 到 { $most } 个字符。
chat-message-needs-at-least = 聊天消息至少要有一个可见字符。
you-are-chatting-too-fast = 你发言太快了，请稍候。
host-has-muted-you = 你在此房间已被房主禁言。
too-few-players-were-left = 剩余玩家不足。
both-players-lost-their-connection = 双方都掉线了。
round-reached-servers-time-limit = 本局已达到服务器的时间上限。
server-had-no-more-memory = 服务器内存不足，无法继续记录本局。
server-shut-down = 服务器已关闭。
tournament-ended-match = 锦标赛终止了这场比赛。
tournament-is-paused = 锦标赛已暂停。
only-rooms-host-can-do = 只有房主才能这样做。
quick-play-room-has-no = 快速匹配的房间没有房主。要这样做，请自己创建房间。
tournaments-match-has-no-host = 锦标赛的比赛没有房主，请联系主办者。
nothing-was-changed = 未做任何更改：要等本局结束后才行。
rules-teams-and-length-cannot-change-until = 系列赛结束前不能更改规则、队伍和局数。
seats-cannot-be-below-seated = seats 不能少于已入座的 { $seated } 人。
players-team-handicap-and-level = 系列赛结束前不能更改玩家的队伍、让分和等级。
is-spectator-who-has-no = 对方是观众，没有可更改的座位。
room-has-no-teams = 此房间不分队。
only-servers-own-bots = 只有服务器自带的 AI 才有等级和速度。
player-is-not-in-room = 玩家 { $player } 不在此房间。
you-were-removed-from-room = 你已被移出房间 { $code }，无法再进入。
room-code-needs-password-ask = 房间 { $code } 需要密码，请询问房主。
is-not-password-of-room = 房间 { $code } 的密码不正确。
room-code-is-full-you = 房间 { $code } 已满，但你仍可以观战。
server-had-no-memory = 服务器内存不足，未能把该回放留在房间里。请到战绩中查找。
last-round-has-not-ended = 观众看到的上一局还没结束，请等结束后再试。
no-round-has-finished = 此房间还没有打完任何一局。
spectators-cannot-do-take-seat = 观众不能这样做，请先入座。
bot-cannot-watch-add = AI 不能观战，只能添加或移除。
player-keeps-their-seat-until = 系列赛结束前，玩家不能离座。
host-moved-you-to-seat = 房主已安排你入座。
host-moved-you-to-audience = 房主已把你移到观众席。
servers-bots-cannot-host = 服务器的 AI 不能当房主。
player-has-lost-their-connection = 该玩家已掉线，请等对方回来。
you-cannot-kick-yourself-leave = 你不能踢出自己，请直接离开。
opponent-in-rated-series-can = 排位系列赛结束后才能踢出对手。
host-removed-you-from-room-code = 房主把你移出了房间 { $code }。
player-has-not-been = 玩家 { $player } 没有被踢出此房间。
moderator-has-chosen-rooms-name = 此房间的名称已由管理员指定。
you-play-from-next-series-on = 从下一场系列赛起，你就能上场。
no-round-is-being-played = 当前没有进行中的对局，请先准备。
only-client-with-feature-fine = 只有在 hello 中声明了 "fine" 特性的客户端才能发送 fine_inputs。
only-client-said-stamped-in-its-hello = 只有在 hello 中声明了 "stamped" 的客户端才能发送 inputs。
game-can-be-edited-only = 只有在单人练习房间中才能编辑对局。
only-client-said-stamped = 只有在 hello 中声明了 "stamped" 的客户端才能发送编辑。
countdown-is-still-running-wait = 倒计时还没结束，请等方块出现。
player-must-name-someone = "player" 必须是本局中的玩家。
you-cannot-attack-yourself = 你不能攻击自己或队友。
only-game-against-servers-bots = 只有与服务器 AI 的对局或本机上的单人游戏才能暂停。
stamped-client-sends-its-keys = stamped 客户端应通过 "inputs" 发送按键。
position-can-be-set-only = 只有在单人练习房间中才能设置局面。
position-cannot-be-played-fault = 该局面无法使用：{ $fault }。
you-were-not-ready = 你两分钟都没有准备，现在由 { $name } 担任房主。
others-are-ready-get-ready = 其他人已准备。请准备或说句话，否则一分钟后房主将转给其中一人。
server-has-restarted-since-round = 那一局之后服务器重启过，请到战绩中查找。
server-restarted-round-goes = 服务器已重启。所有人回来两秒后，本局继续。
server-restarted-new-round-starts = 服务器已重启。所有人回来后将开始新的一局。
more-than-64-keys = 因速度上限而排队的按键已超过 64 个，请放慢发送。
edit-cannot-be-made-fault = 无法进行该编辑：{ $fault }。
you-are-editing-board-too = 你编辑场地太快了，请稍候。
key-ticks-count-from-1 = 按键的 tick 从 1 开始计数
these-inputs-were-dropped-fault = 这些输入已被丢弃：{ $fault }。
epoch-is-epoch-not-other = epoch 是 { $epoch }，而不是 { $other_epoch }
tick-through-is-more-than = tick { $through } 比房间超前了 { $most } 个 tick 以上，请检查时钟。
keys-are-not-in-order = 按键没有按 tick 排序
key-comes-after-through-which = 有按键晚于 "through"（{ $through }）
held-belongs-in-first-report = "held" 只能出现在首次上报中，且每个按键只出现一次
ticks-up-to-through-were = 截至 { $through } 的 tick 已经上报过
seat-may-send-keys-per = 每个座位每秒最多发送 { $most } 个按键。
edit-was-dropped-its-tick = 该编辑已被丢弃：其 tick 必须晚于 { $through }，且最多比房间超前 { $most }。
server-cannot-save-your-result = 服务器暂时无法保存你的成绩，会继续尝试。
server-could-not-save = 服务器无法保存你的成绩，已停止尝试。这一局不会计入战绩。
round-was-not-saved-too = 这一局未保存：来自你的地址的成绩过多，请等一分钟。
you-are-already-playing-get = 你已在游戏中，请等本局结束后再准备。
series-has-already-started = 系列赛已经开始。
round-needs-two-sides-invite = 对局需要双方。请邀请他人或添加 AI。
only-solo-game-can = 只有单人游戏才能重开。
server-is-shutting-down-and-starts-no = 服务器正在关闭，不再开始新对局。
seats-in-room-code = 房间 { $code } 的座位是留给锦标赛比赛的，你可以观战。
match-is-over-you-will = 本场比赛已结束。如果还有下一场，会自动带你进入。

## store

server-cannot-read-its-accounts = 服务器暂时无法读取账号，不能确认你的身份。请稍后重试，或告知服主。
you-are-banned-from-server = 你已被此服务器封禁。{ $reason }
there-is-no-replay-id = 这里没有回放 { $id }。它可能是私密的，或已为新回放腾出空间而被清除。
too-many-large-files = 正在下载的大文件过多，请稍后重试。
server-cannot-read-its-records = 服务器暂时无法读取战绩，请稍后重试。
opened-server-to-new-accounts = 恢复了接受新账号
closed-server-to-new-accounts = 设定了 { $hours }内不接受新账号
guest-has-no-key = 游客没有可更换的密钥。
server-cannot-change-accounts-key = 服务器暂时无法更换账号密钥，请稍后重试。
made-name-player-moderator = 把 { $name }（#{ $player }）设为管理员
removed-name-player-from-moderators = 取消了 { $name }（#{ $player }）的管理员身份
made-sign-in-link = 为 { $name }（#{ $player }）生成了登录链接
search-length = 要查找的名字应为 1 到 { $most } 个字符。
list-shows-only-its-first = 列表只显示前 { $deepest } 项，即到第 { $last } 页为止。
server-has-no-record = 此服务器没有玩家 { $player } 的记录。
there-is-no-public-series = 这里没有公开的系列赛 { $id }。
there-is-no-tournament-code = 此服务器上没有锦标赛 { $code }。
tournament-code-cannot-be-read = 无法读取锦标赛 { $code }：{ $fault }。

## tournament

no-such-time-zone = 没有时区“{ $name }”。请按 Europe/Berlin 这样的格式填写。
start-time-is-past = 该开始时间已过，请选择更晚的时间。
start-time-is-too-far = 该开始时间远在几千年后。请使用自 1970 年起的秒数，而不是毫秒数。
new-season-must-wait = 新赛季只能从下一届开始
only-events-have-seasons = 只有定期举办的锦标赛才有赛季。
tournament-has-no-start-time = 该锦标赛没有设定开始时间，因此没有日历文件。
starts-at-time = 开始时间：{ $time }。
ends-at-time = 结束时间：{ $time }。
arena-time-is-up = 竞技场时间已到。

earlier-match-goes = 之前的一场比赛还要继续，本场需等待。
match-was-interrupted-too-often = 比赛中断次数过多，按当前比分结束。
was-not-ready-in-time = { $name } 未能按时准备。
neither-player-was-ready = 双方都未能按时准备。
tournaments-chat-is-for-those = 此锦标赛的聊天仅限参与者使用。
organiser-has-muted-you = 你在此锦标赛中已被主办者禁言。
organiser-cannot-be-muted = 不能禁言主办者。
player-has-not-entered = 玩家 { $player } 没有报名此锦标赛。
only-organiser-can-let-you = 须经主办者批准才能参赛。请申请参赛，或者观战
nobody-else-can-enter = 不再接受报名
you-have-come-back-twice = 你已经重返过两次，请联系主办者恢复资格。
tournament-bars-bots = 主办者已禁止 AI 参加此锦标赛。
tournament-needs-password-ask = 此锦标赛需要密码，请询问主办者。
is-not-tournaments-password = 锦标赛密码不正确。
tournament-is-full-with-max = 锦标赛已满，共 { $most } 名选手。
only-left-of-tournaments-max = 锦标赛的 { $most } 个名额只剩 { $left } 个。
no-bots-can-be-added = 不能添加 AI
bot-letters-level-number = AI { $letters }（{ $number } 级）
name-is-out-of-tournament = { $name } 已退出锦标赛。
name-is-back-in-tournament = { $name } 已重返锦标赛，本场需等待。
seeds-are-fixed = 种子顺位不能再更改
it-cannot-be-started = 不能再开赛
tournament-needs-two-entrants-invite = 锦标赛至少需要两名选手。请邀请他人或添加 AI。
organiser-has-removed-you-from-tournament = 主办者已把你移出此锦标赛。
most-waiting-people-are-already = 已有 { $most } 人在等待批准。
player-must-open-tournament = 玩家 { $player } 需要先打开锦标赛并申请参赛。
latecomer-has-entered-so-match = 有迟到者加入，本场需等另一场比赛结束。
bracket-has-no-bye-left = 对阵表中已没有可给迟到者的轮空位。
bracket-has-no-bye-latecomer = 对阵表中没有可给迟到者的轮空位，请改用“撤回开赛”。
match-has-begun-so-start = 已有比赛开始，无法撤回开赛。
organiser-has-taken-start-back = 主办者撤回了开赛。
its-settings-cannot-change = 不能更改设置
moderator-has-chosen-tournaments-name = 此锦标赛的名称已由管理员指定。
only-tournaments-organisers-can-do = 只有锦标赛的主办者才能这样做。
has-started = 已开始
is-over = 已结束
tournament-state-so-consequence = 锦标赛{ $state }，因此{ $consequence }。
your-own-rated-match-plays = 你自己的排位比赛会继续进行，只有其他主办者才能暂停它。
match-id-stays-lost-because = 由于后续比赛已开始，第 { $id } 场仍记为负。要一并撤销，请安排第 { $id } 场重赛。
tournaments-first-organiser-cannot = 不能移除锦标赛的首席主办者。
it-cannot-be-cancelled = 无法取消
tournament-has-not-started = 锦标赛尚未开始。
there-is-no-match-id = 没有第 { $id } 场比赛。
match-id-does-not = 第 { $id } 场还不足两名选手。
name-has-left-tournament-reinstate = { $name } 已离开锦标赛，请先恢复其资格。
match-id-has-not-been = 第 { $id } 场尚未进行。
player-winner-is-not = 玩家 { $winner } 不在第 { $id } 场比赛中。
name-is-disqualified-reinstate-them = { $name } 已被取消资格，请先恢复其资格。
winners-score-must-be-higher = 胜者的比分必须更高，且不能超过 { $first_to }。
organiser-changed-match-id = 主办者更改了第 { $id } 场比赛，因此本场被撤销。
organiser-gave-match-to-name = 主办者判 { $name } 获胜。
organiser-has-ordered-match = 主办者要求本场重赛。
match-id-is-not-waiting = 第 { $id } 场没有在等任何人。
match-waits-for-hour = 每场比赛最多等待一小时。如需更久，请暂停锦标赛。
tournament-has-at-most = 每个锦标赛最多有 { $most } 名主办者。
player-must-enter = 玩家 { $player } 需要先报名或打开锦标赛。
server-runs-too-few-bots = 此服务器能运行的 AI 太少，锦标赛无法使用 AI。
tournament-code-is-over-server = 锦标赛 { $code } 已结束。成绩见此服务器的 /tournaments/{ $code }
there-is-no-tournament-code-on-server = 此服务器上没有锦标赛 { $code }，请检查代码。
too-many-tournaments-were-created = 过去一小时内你的地址创建的锦标赛过多。
server-is-shutting-down-and-opens-no-new-tournaments = 服务器正在关闭，不再创建新锦标赛。
tournament-count = { GROUPED($count) } 个锦标赛
server-runs-at-most = 此服务器最多同时举办 { $most }，请等其中一个结束后再试。
one-address-can-run-most = 每个地址最多同时举办 { $most }，你的地址已达上限。请先完成或取消一个。
in-too-many-tournaments = 你已参加 { $most } 个锦标赛，请先退出或取消一个。
someone-asks-to-enter-tournament = 有人申请参加锦标赛。
open-tournament-to-chat = 打开锦标赛后才能在其中聊天。
would-stop-your-own-match = 这会中止你自己的比赛。请打完比赛、退赛，或请协办者处理。
organiser-could-not-let-you = 主办者未能批准你参赛，你仍可以观战。
winners-final = 胜者组决赛
winners-round = 胜者组第 { $round } 轮
losers-final = 败者组决赛
losers-round = 败者组第 { $round } 轮
grand-final-reset = 总决赛加赛
final = 决赛
semi-final = 半决赛
quarter-final = 四分之一决赛
round-title = 第 { $round } 轮
your-tournament-match-against-opponent = 轮到你在锦标赛中对阵 { $opponent } 了。请尽快打完或离开当前系列赛，否则那场比赛将视为弃权。
fault-in-server-has-stopped = 服务器故障导致锦标赛中止。
bad-request = { $cause }

## The page that loads the web client

loading-needs-javascript = 加载中…需要 JavaScript 和 WebGL。
copy-this = 请复制：
done-copying = 完成
loading-game = 加载中…
server-does-not-answer = 服务器没有响应。
server-answered-status = 服务器返回了 { $status }。
game-did-not-load-retrying = 游戏加载失败。{ $cause }正在重试…
game-did-not-load = 游戏加载失败：{ $cause }。请刷新页面重试。
game-stopped = 游戏已停止：{ $cause }。请刷新页面重试。
browser-is-too-old = 浏览器版本过旧
no-connection-to-server = 无法连接服务器。连接恢复后，此页面会自动继续。

## Puzzles and lessons

no-such-puzzle = 此服务器没有谜题 { $id }。
server-cannot-keep-progress = 服务器暂时无法使用谜题和教程所需的数据库，请稍后重试。
run-needs-an-account = 限时解题需要账号，但服务器未能为你创建。请稍后重新连接。
lessons-have-limits = 每个账号最多保存 { $most } 课的进度，课程名须由 1 到 { $longest } 个小写字母或连字符组成。

## Certificates

waiting-for-certificate = 此 Downstack 服务器正在等待证书。若一直如此，可在日志中查看原因。

## The server's own face

about-page = 关于
what-downstack-is = 一款方块对战游戏。打开浏览器就能玩，无需注册。

## A player's data

account-has-been-deleted = 此账号已删除。
erased-account-of-player = 删除了玩家 { $player } 的账号
acted-on-erased-player = 处理了玩家 { $player }（其账号后来已删除）
server-cannot-reach-your-data = 服务器暂时无法访问记录，请一分钟后重试。
guest-has-nothing-stored = 你是游客，服务器上没有你的账号。
export-is-too-large = 你的历史记录太长，无法这样发送。请联系服主导出全部数据。
finish-series-before-deleting = 请先打完或离开当前对局，再删除账号。

## Challenges, friends and reports

challenge-or-follow-in-game = 在游戏中挑战或关注
guest-cannot-do-that = 此操作需要账号，但服务器未能保存你的账号。请稍后重试。
that-is-you = 这是你自己，请选择其他人。
server-cannot-store-that = 服务器暂时无法保存，未做任何更改。请稍后重试。
you-follow-most = 你已关注 { $most } 名玩家，达到上限。请先取消关注一人。
you-block-most = 你已拉黑 { $most } 名玩家，达到上限。请先取消拉黑一人。
you-have-blocked-name = 你已拉黑 { $name }，请先取消拉黑。
host-does-not-let-you-in = 房主不允许你进入房间 { $code }。
name-is-not-online = { $name } 当前不在线。
name-takes-challenges-only = { $name } 只接受其关注的人的挑战。
you-have-challenged-them = 你已向对方发起挑战，请等待回应或撤回。
you-have-most-challenges-open = 你有 { $most } 个挑战在等待回应，已达上限。请先撤回一个。
you-have-made-most-challenges = 你一小时内已发起 { $most } 次挑战，请稍后再试。
they-have-declined-often = 对方已多次拒绝你的挑战。请过一小时再试，或等对方来挑战你。
they-have-challenged-you = 对方已向你发起挑战，请先接受或拒绝。
you-have-challenged-them-often = 你一小时内已挑战对方 { $most } 次。请过一阵再试，或等对方来挑战你。
they-have-many-challenges = 对方待回应的挑战太多，请一分钟后再试。
challenge-is-over = 该挑战已失效。
finish-your-game-first = 请先打完当前对局，挑战暂时仍有效。
name-is-in-another-game = { $name } 正在进行其他对局。
opponent-could-not-come = 你的对手未能到场，座位已空出。
stream-key-is-wrong = 此直播链接已失效，请在“好友”中复制新链接。
no-replay-of-name = 找不到你可以观看的 { $name } 的回放 { $id }。
you-have-reported-them = 你对该玩家的举报仍在等待管理员处理。在此期间可以先拉黑对方。
you-have-most-reports-open = 你有 { $most } 条举报仍在等待管理员处理，已达上限。
moderators-have-too-many-reports = 管理员待处理的举报过多，请告知服主。
report-is-sent = 你的举报已提交给管理员。
report-is-sent-with-chat = 你的举报已提交给管理员，并附上了最近的聊天。
report-is-sent-with-replay = 你的举报已提交给管理员，并附上了回放。
report-is-sent-with-both = 你的举报已提交给管理员，并附上了最近的聊天和回放。
there-is-a-new-report = “管理”中有一条新举报。
report-has-no-replay = 该举报已结案，或没有回放。
report-is-closed = 该举报已经结案。
closed-report-about = 将一条针对 { $name } 的举报结案

## Choosing a language

language = 语言
follow-the-browser = 跟随浏览器
follow-the-system = 跟随系统
translations-are-unchecked = 译文由语言模型生成，尚未经母语者校对。
