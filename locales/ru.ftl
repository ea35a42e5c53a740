### Russian. Translated by a language model, and not yet checked by a native speaker.
###
### Glossary. The terms follow Jstris, Techmino, Lichess and other Russian projects on GitHub; * marks one that is our own choice.
###   hold: запас*
###   next, queue: далее*, очередь
###   piece, line, row: фигура, линия, ряд
###   board, well, stack: поле, стакан*, стопка*
###   garbage, to cancel it: мусор, гасить*
###   T-spin, mini: T-спин, мини
###   single, double, triple, quad: сингл*, дабл*, трипл*, квад*
###   combo: комбо
###   back-to-back: B2B
###   perfect clear: идеальная очистка
###   hard drop, soft drop: хард-дроп, софт-дроп*
###   180 turn: поворот на 180*
###   ghost: тень
###   finesse: техника
###   handling: отклик*
###   opener, bag: опенер, мешок*
###   top out: переполнение*
###   sprint, dig: спринт, раскопка*
###   replay, review: повтор, разбор*
###   inaccuracy, mistake, blunder: неточность, ошибка, зевок
###   puzzle, drill: задача, тренажёр*
###   series, round, a tournament's round, edition: серия*, раунд, тур*, этап*
###   a room's host, a server's host: хост, владелец*
###   ready: «К бою»* (the button), наготове* (the state), which have no gender

### Text that the game and the server share.

## The language, in itself and in English

language-name = Русский
language-name-in-english = Russian

## Numbers, lists and dates

thousands-separator = {"\u00A0"}
decimal-separator = ,
list-separator = ,{" "}
month-names = янв. февр. мар. апр. мая июн. июл. авг. сент. окт. нояб. дек.
weekday-names = пн вт ср чт пт сб вс
day-of-month = { $day } { $month }
date-with-year = { $date } { $year } г.
date-and-time = { $weekday }, { $date }, { $time }

## Used in several places

time-label = Время
go-in = Войти
did-not-work = Не получилось
watch = Смотреть
waiting = Ожидание
live = Идёт
seed = Посев
password = Пароль
room = Комната
first-to = до { $first_to } { $first_to ->
    [one] победы
    [few] побед
    [many] побед
   *[other] побед
}
tournaments = Турниры
rating-is = Рейтинг { $rating }
player-with-number = игрок #{ $player }
match-id = Матч { $id }
players = Игроки
hour-count = { GROUPED($count) } { $count ->
    [one] час
    [few] часа
    [many] часов
   *[other] часов
}
practice = Практика
projector = Проектор
entrant-count = { GROUPED($count) } { $count ->
    [one] участник
    [few] участника
    [many] участников
   *[other] участников
}
replay = Повтор
rating = Рейтинг
rated-lower = на рейтинг
unrated = без рейтинга
rounds = Раунды
series = Серии
nobody = Никто
nobody-is-on-board-yet = В этой таблице пока никого нет.
rated-game-count = { GROUPED($count) } { $count ->
    [one] игра
    [few] игры
    [many] игр
   *[other] игр
} на рейтинг
won = Побед
lost = Пораж.
undecided = Без итога
personal-bests = Личные рекорды
rules = Правила
best = Рекорд
score-label = Очки
rank = Место
player = Игрок
previous = Пред.
next-label = Далее
previous-page = Назад
next-page = Далее
name = Имя
name-of-thing = Название
enter-the-tournament = Участвовать в турнире
entrants = Участники
place = Место
matches = Матчи
standings = Таблица
open-to-entrants = Набор
servers-password = Пароль сервера
one-vs-other = { $one } vs { $other }
tournament-was-cancelled = Турнир отменён.
minute-count = { GROUPED($count) } { $count ->
    [one] минута
    [few] минуты
    [many] минут
   *[other] минут
}
level-number = Уровень { $number }
versus = Битва

## decode

is-not-valid-json-error = Это некорректный JSON: { $error }.
message-is-json-object = Сообщение должно быть объектом JSON со строкой "type".
there-is-no-message = Сообщений типа "{ $text }" нет.
there-is-no-key-text = Клавиши { $text } нет. Есть такие: { $keys }.
field-is-given-twice = поле указано дважды
in-text = {" "}в "{ $text }"
name-message-is-wrong-field = Сообщение { $name } содержит ошибку{ $field }: { $text }.
server-speaks-protocol-not = Сервер использует протокол { $protocol }, а не { $asked }. Обновите ту сторону, чья версия старее.

## refusal

sentence = { $clause }.

## room

mode-has-one-seat = Для { $name } значение seats должно быть 1.
room-name-too-long = Название комнаты не может быть длиннее { $most } { $most ->
    [one] символа
    [few] символов
    [many] символов
   *[other] символов
}.
rooms-name-needs-at-least = В названии комнаты нужен хотя бы один видимый символ.

## spelling

league-is-change-to-modern = league — вариант правил modern, а не { $name }.
length-is-for-sprint = length задаётся для sprint и dig, а не для { $name }.
length-must-be-one = Для { $name } значение length должно быть одним из { $lengths }, а не { $length }.

## text

name-cannot-contain-control = В имени не должно быть управляющих символов и символов смены направления письма.
name-needs-at-least-one = В имени нужен хотя бы один видимый символ.
name-too-long = Имя не может быть длиннее { $most } { $most ->
    [one] символа
    [few] символов
    [many] символов
   *[other] символов
}.
there-is-no-room-shown = Комнаты «{ $shown }» нет: в коде комнаты пять или десять букв.

## tournament

there-is-no-tournament-shown = Турнира «{ $shown }» нет: в коде турнира восемь букв.
winner-of-id = Победитель #{ $id }
loser-of-id = Проигравший #{ $id }
repeating-needs-start-time = Регулярному турниру нужно время начала.
every-day = каждый день
every-week = раз в неделю
called-off-too-few-came = Отменён: слишком мало участников.
season-number = Сезон { $season }
season-scoring = Первые шесть мест на каждом этапе дают 10, 7, 5, 4, 3 и 2 очка, остальные сыгравшие получают по 1.
season-is-empty = В этом сезоне ещё не сыграно ни одного этапа.
editions-won = Побед
editions-played = Этапов
add-to-calendar = В календарь
next-edition = Следующий этап
editions = Этапы
earlier-season = Предыдущий сезон
arena = Арена
resting = отдыхает
points = Очки
arena-scoring = Победа даёт 2 очка. После двух побед подряд каждая даёт 4, пока вы не проиграете. При равенстве выше тот, у кого меньше поражений. Матч, не доигранный к концу времени, не засчитывается.
matches-so-far = { $count ->
    [one] сыгран { $count } матч
    [few] сыграно { $count } матча
    [many] сыграно { $count } матчей
   *[other] сыграно { $count } матчей
}
does-not-count = не в зачёт
forfeit = техпоражение
neither-came = неявка обоих
no-show = неявка
walkover = без игры
awarded = присуждён
single-elimination = На выбывание
double-elimination = До двух поражений
round-robin = Круговой
tournament-name-too-long = Название турнира не может быть длиннее { $most } { $most ->
    [one] символа
    [few] символов
    [many] символов
   *[other] символов
}.
tournament-needs-name = В названии турнира нужен хотя бы один видимый символ.

## words

sprint-20 = Спринт 20
sprint-40 = Спринт 40
sprint-100 = Спринт 100
dig-10 = Раскопка 10
dig-18 = Раскопка 18
dig-100 = Раскопка 100
marathon = Марафон
score-attack = Игра на очки
modern = Модерн
league = Лига
guideline = Гайдлайн
classic = Классика
rules-changed = { $rules } (изменено)
team-count = { $teams } { $teams ->
    [one] команда
    [few] команды
    [many] команд
   *[other] команд
}
password-lower = пароль
ordinal = { $place }-е
nobody-is-seated = Все места свободны
first-and-seated-more = { $first } и ещё { $seated }
finals-to = финалы до { $rounds }
under-way = Идёт
finished = Завершён
matches-over-of-match-count = сыграно матчей: { $matches_over } из { $match_count }
cancelled-sentence = Отменён.
open-with-entrants-so-far = Идёт набор, пока { $entrants }.
paused-progress = Пауза, { $progress }.
under-way-progress = Идёт, { $progress }.
finished-with-no-winner = Завершён без победителя.
won-by-name = Победитель: { $name }.
first-place-is-shared-by-others = Первое место делят { $others } и { $name }.
first-place-is-shared = Первое место { $winners ->
    [one] делит { $winners } участник
    [few] делят { $winners } участника
    [many] делят { $winners } участников
   *[other] делят { $winners } участников
}.
dropped-out = вне турнира
disqualified = дисквалификация
ties-go-to-whoever-won = При равенстве решают победы в личных встречах, затем разница раундов, затем снова личные встречи. После этого место делится. Матчи с теми, кто ушёл, не сыграв половины своих, не учитываются.
out-of-range = { $name }: нужно значение от { $least } до { $most }, а не { $value }
stack-has-rows = рядов в стопке: { $rows }, а помещается { $most }
row-from-bottom-has-cells = в ряду { $row } снизу клеток { $cells }, а не 10
row-from-bottom-has-found = в ряду { $row } снизу есть { $found }, а клетка — это один из знаков .#GIJLOSTZ
row-from-bottom-is-full = ряд { $row } снизу заполнен и уже исчез бы
letter-is-not-piece-pieces = { $letter } — не фигура; есть только IJLOSTZ
piece-is-in-hold = в запасе лежит фигура, а в этих правилах запаса нет
stack-is-in-way = стопка мешает появиться первой фигуре
each-seat-needs-one-position = на каждое место нужна одна позиция; мест: { $seats }, позиций: { $positions }

## A review's verdicts

verdict-best = Отлично
good = Хорошо
inaccuracy = Неточность
mistake = Ошибка
blunder = Зевок

## Its reasons, each of which follows a piece: "the T misses a quad"

leaves-no-way-to-survive = не оставляет шансов выжить
misses-kill = { $pieces ->
    [1] упускает добивание
    [one] упускает добивание за { $pieces } фигуру
    [few] упускает добивание за { $pieces } фигуры
    [many] упускает добивание за { $pieces } фигур
   *[other] упускает добивание за { $pieces } фигур
}
misses-perfect-clear = { $pieces ->
    [1] упускает идеальную очистку
    [one] упускает идеальную очистку за { $pieces } фигуру
    [few] упускает идеальную очистку за { $pieces } фигуры
    [many] упускает идеальную очистку за { $pieces } фигур
   *[other] упускает идеальную очистку за { $pieces } фигур
}
misses-t-spin-single = упускает T-спин сингл
misses-t-spin-double = упускает T-спин дабл
misses-t-spin-triple = упускает T-спин трипл
misses-a-quad = упускает квад
covers-garbage-hole = закрывает дыру в мусоре
makes-a-hole = создаёт дыру
buries-a-hole = закапывает дыру глубже
blocks-the-well = перекрывает столбец, готовый для квада
gives-up-coming-t-spin = лишает скорого T-спина
leaves-worse-slot = портит нишу для следующего T-спина
gives-up-coming-quad = лишает скорого квада
ends-back-to-back-chain = обрывает цепочку B2B
loses-back-to-back = оставляет без цепочки B2B
ends-the-combo = обрывает комбо
leaves-stack-too-high = оставляет стопку слишком высокой
is-spent-without-spin = тратится без спина
leaves-no-place-for = не оставляет удобного места для будущей { $piece }
leaves-none-in-hold = не оставляет { $piece } для запаса
digs-less = даёт убрать на { $rows } { $rows ->
    [one] ряд
    [few] ряда
    [many] рядов
   *[other] рядов
} мусора меньше
sends-less = ослабляет атаку на { $lines } { $lines ->
    [one] линию
    [few] линии
    [many] линий
   *[other] линий
}
leads-to-weak-clears = тратит ряды или фигуры на слабую атаку
leaves-holes-covered = затрудняет раскопку дыр
leaves-stack-uneven = оставляет стопку неровной
flaw-and-hold-first = { $flaw }; лучший вариант начинается с запаса
flaw-and-hold-too = { $flaw }; в лучшем варианте тоже нужен запас
flaw-and-no-hold-first = { $flaw }; лучший вариант начинается без запаса
flaw-and-hold-later = { $flaw }; в этом варианте нужен запас
beats-bots-choice = стоит лучше, чем поставил бы бот
plan-beat-bots = входит в план сильнее, чем у бота: { $lines } { $lines ->
    [one] линия
    [few] линии
    [many] линий
   *[other] линий
} атаки за { $pieces } { $pieces ->
    [one] фигуру
    [few] фигуры
    [many] фигур
   *[other] фигур
}
plan-paid-off = входит в удавшийся план: { $lines } { $lines ->
    [one] линия
    [few] линии
    [many] линий
   *[other] линий
} атаки за { $pieces } { $pieces ->
    [one] фигуру
    [few] фигуры
    [many] фигур
   *[other] фигур
}

## Its summary

costliest-habit = Главная потеря: { $habit }, { $count } { $count ->
    [one] раз
    [few] раза
    [many] раз
   *[other] раз
}. { $cure }
habit-holes = новые дыры
cure-holes = Ищите место, где фигура ляжет вплотную, или уберите её в запас.
habit-burying = закопанные дыры
cure-burying = Стройте в стороне от ближайшей дыры, чтобы до неё докопаться.
habit-high = слишком высокая стопка
cure-high = Когда идёт мусор, убирайте линии раньше.
habit-uneven = неровная стопка
cure-uneven = Держите верх достаточно ровным для следующих фигур.
habit-t-spins = упущенные T-спины
cure-t-spins = Стройте нишу до прихода T и берегите T для неё.
habit-quads = упущенные квады
cure-quads = Держите один столбец открытым и берегите для него I.
habit-streaks = оборванные цепочки
cure-streaks = Продолжайте комбо или цепочку B2B, пока можете.
habit-attacks = упущенные атаки
cure-attacks = Перед ходом смотрите в очередь: нет ли очистки крупнее.

## Progress

progress = Прогресс
measure-pace = Фигур в секунду в дуэлях
measure-attack = Атака в минуту в дуэлях
measure-sprint = Спринт на 40 линий
measure-finesse = Ошибок техники на 100 фигур
measure-puzzle-rating = Рейтинг в задачах
recent-and-lifetime = За 4 недели { $recent } · за всё время { $lifetime }
each-point-is-a-week = Каждая точка — среднее за неделю.
puzzle-rating-is = Рейтинг в задачах { $rating }
about-rating-of = около { $rating }
solved-of-tried = решено { $solved } из { $tried }
streak-of-days = { $days } { $days ->
    [one] день
    [few] дня
    [many] дней
   *[other] дней
} подряд
best-run-is = лучший забег { $solved }

## A server's own face, and what it stores

about-this-server = Об этом сервере
house-rules = Правила сервера
contact = Контакты
what-is-stored = Что хранит этот сервер
stored-account = Ваш аккаунт — это номер, выбранное вами имя и отпечаток секретного ключа, который остаётся на вашем устройстве. Ни почты, ни пароля нет.
stored-games = Ваши результаты, рейтинги, рекорды, турниры, задачи и уроки хранятся, пока существует аккаунт. Повторы хранятся, пока место не понадобится для новых. Другим видны ваш профиль и все игры, кроме приватных.
stored-people = Ваши подписки и блокировки хранятся и никому больше не видны. Вызов хранится около часа. Чат не хранится, но к жалобе прилагаются недавние сообщения из комнаты, а иногда и повтор. Модераторы могут читать жалобу, пока не закроют её, но не дольше 30 дней.
stored-unused-account = { $days ->
    [0] Аккаунт хранится, пока его не удалят.
    [one] Аккаунт, в котором ничего не делали, удаляется через { $days } день после последнего входа.
    [few] Аккаунт, в котором ничего не делали, удаляется через { $days } дня после последнего входа.
    [many] Аккаунт, в котором ничего не делали, удаляется через { $days } дней после последнего входа.
   *[other] Аккаунт, в котором ничего не делали, удаляется через { $days } дней после последнего входа.
}
stored-addresses = Ваш сетевой адрес попадает в журнал сервера, который владелец хранит по своему усмотрению. Адрес хранится вместе с открытой вами комнатой или турниром до их закрытия, а также вместе с баном, если владелец забанит адрес. В повторе остаётся его отпечаток, слишком короткий, чтобы отличить этот адрес от других.
stored-moderation = Хранятся последние 10 000 действий модераторов с именами тех, кого они касаются.
stored-is-yours = В разделе «Настройки → Аккаунт» можно скачать всё, что о вас хранится, или удалить аккаунт. Тогда ваши игры останутся в истории других игроков без имени.
stored-backups = { $backups ->
    [0] Сам сервер не делает резервных копий, но их может делать владелец.
    [1] Удалённое остаётся в последней ежедневной резервной копии и в любых копиях, сделанных владельцем.
    [one] Удалённое остаётся в { $backups } последней ежедневной резервной копии и в любых копиях, сделанных владельцем.
    [few] Удалённое остаётся в { $backups } последних ежедневных резервных копиях и в любых копиях, сделанных владельцем.
    [many] Удалённое остаётся в { $backups } последних ежедневных резервных копиях и в любых копиях, сделанных владельцем.
   *[other] Удалённое остаётся в { $backups } последних ежедневных резервных копиях и в любых копиях, сделанных владельцем.
}

### What goes wrong on the way to a server.

## address

not-a-server-address = «{ $typed }» — не адрес сервера: { $fault }. Введите хост, хост:порт или ссылку, начинающуюся с http://
only-ws-wss-http = поддерживаются только ws, wss, http и https
it-has-no-valid-host = нет корректного имени хоста
port-is-from-1 = порт должен быть от 1 до 65535

## link

it-did-not-answer = ответ не пришёл вовремя

## messages

server-sent-something-version-cannot = Сервер прислал то, что эта версия не может прочитать ({ $error }). Обновите Downstack.

## socket

it-closed-connection = он закрыл соединение
web-server-there-said-status = веб-сервер по этому адресу ответил { $status }

### The game's text.

## Used in several places

no = Нет
go-ahead = Продолжить
soft-drop = Софт-дроп
flip = На 180
hold = Запас
leave = Выйти
pause = Пауза
save-the-replay = Сохранить повтор
full-screen = Во весь экран
apm = APM
pps = PPS
vs = VS
away = нет связи
bot = бот
wins-of-goal = побед: { $wins } из { $first_to }
finesse-faults = Ошибки техники
try-again = Повторить
server-needs-updating = Этот сервер нужно обновить
open-new-room = Создать комнату
you = вы
hold-lower = запас
link-is-copied = Ссылка скопирована.
board = Поле
play = Играть
play-replay = Пуск
next-step = Далее
open = Открыть
finish-round-before-opening-file = Доиграйте раунд, прежде чем открывать файл.
cancel = Отмена
bots = Боты
join = Войти
seats = Места
spectators-watching = зрителей: { $spectators }
change = Сменить
connecting = Подключение…
home = В меню
move-game-here = Перенести игру сюда
done = Готово
mute-for-me = Заглушить у себя
mute-for-everyone = Заглушить для всех
change-my-name = Сменить имя
moderate = Модерация
remove = Убрать
stay = Остаться
leave-and-lose = Сдаться и выйти
leave-round-now = Выйти сейчас? Пока вы решаете, раунд идёт.
end-game-now = Закончить? Пока вы решаете, игра идёт.
keys = Клавиши
result = Итог
rated = На рейтинг
soft-drop-lower = софт-дроп
drop = дроп
flip-lower = на 180
go-on = Дальше
settings = Настройки
undo = Отмена
options = Опции
back-to-review = К разбору
ping-ms = { $ping } мс
solo = Соло
records = Рекорды
replays = Повторы
rename = Новое имя
found-on-computer = Найдено на этом компьютере
import = Импорт
wins = Побед
back-to-tournament = Назад к турниру
drop-out = Сняться
show-the-boards = Показать поля
not-ready-label = Отбой
ready-label = К бою
playing = играет
ready = ✓ наготове
not-ready = готовится
state = Статус
kick = Выгнать
kick-name = Выгнать игрока { $name }?
yes-kick = Да, выгнать
muted = без чата
your-name = Ваше имя
save = Сохранить
gravity = Гравитация
lines-unit = лин.
warm-up-while-you-wait = Размяться, пока ждёте
review = Разбор
not-finished = Не доиграно
line-count = { GROUPED($count) } { $count ->
    [one] линия
    [few] линии
    [many] линий
   *[other] линий
}
point-count = { GROUPED($count) } { $count ->
    [one] очко
    [few] очка
    [many] очков
   *[other] очков
}
stopped = остановка
and = {" "}и{" "}
back-label = Назад
copy-link = Взять ссылку
pieces = Фигуры
play-again = Ещё раз
next-opponent = Новый соперник
add-a-bot = Добавить бота
start-now = Начать
just-watch = Смотреть
watching = В зрителях
moderator = модератор
host-lower = хост
s = с
unchanged = Как было
apply = Принять
use = Взять
server = Сервер
sign-in = Войти
tournament = Турнир

## app

signed-in-as = Вы вошли как { $name }.
server-does-not-know-devices = Сервер не знает ключ этого устройства, поэтому вы новый игрок. Если у вас есть ссылка для входа, откройте её.
server-is-stopping = Сервер останавливается
opponent-found = Соперник найден
your-round-is-starting = Ваш раунд начинается
name-has-joined = { $name } теперь в комнате
new-personal-best-record = Новый личный рекорд: { $record }.
other-player-count = { GROUPED($count) } { $count ->
    [one] игрок
    [few] игрока
    [many] игроков
   *[other] игроков
}
you-are-hosting-guests-quitting = На вашем сервере ещё { $guests }. Если выйти, все игры прервутся.
close-server-too = Закрыть и сервер?
quit-anyway = Всё же выйти
keep-hosting = Не закрывать
blocks-now-have-your-skin = Теперь у блоков ваш скин.
has-to-wait-until-game = Это можно сделать, когда игра продолжится.
you-lose-any-match = Текущий матч будет проигран, а следующие ваши соперники победят без игры.
drop-out-of-tournament = Сняться с турнира?
yes-drop-out = Да, сняться
title-match-id-pairing = { $title }, матч { $id }: { $pairing }
and-more-undone = И ещё { $count }.
their-results-are-removed = Их результаты будут удалены, а идущие матчи остановлены. Рейтинги не изменятся.
undoes-another-match = Это отменит ещё один матч
undoes-other-matches = Это отменит ещё { $count } { $count ->
    [one] матч
    [few] матча
    [many] матчей
   *[other] матчей
}
undo-and-go-ahead = Отменить и продолжить
cannot-start = Не удалось начать
your-match-is-due = Пора на матч
the-board = поле
room-code = комнату { $code }
the-replay = повтор
the-tournament = турнир
you-are-still-in-game = Вы ещё в этой игре. Выйдите из неё, чтобы открыть { $what }.

## controls

move-left = Сдвиг влево
move-right = Сдвиг вправо
hard-drop = Хард-дроп
drop-without-locking = Дроп без фиксации
turn-right = Поворот вправо
turn-left = Поворот влево
ready-rematch = К бою, реванш
restart-solo = Заново (соло)
show-the-keys = Показать клавиши
undo-practice = Отмена (практика)
redo-practice = Вернуть (практика)
hint-practice = Совет (практика)
garbage-practice = Мусор (практика)
room-and-chat = Комната и чат
attack-each-in-turn = Атаковать по очереди
attack-at-random = Атаковать случайно
attack-back = Бить в ответ
attack-highest-stack = Атаковать высшую стопку
pick-next-board = Выбрать следующее поле
pad-button = Пад { $button }
number-pad-key = Num { $key }
esc = Esc
left-shift = Левый Shift
right-shift = Правый Shift
left-ctrl = Левый Ctrl
right-ctrl = Правый Ctrl
left-alt = Левый Alt
right-alt = Правый Alt
left-meta = Левый Meta
right-meta = Правый Meta
page-up = Page Up
page-down = Page Down
caps-lock = Caps Lock
scroll-lock = Scroll Lock
num-lock = Num Lock
print-screen = Print Screen
other-keys = Другие клавиши
bottom-button = нижняя кнопка
right-button = правая кнопка
left-button = левая кнопка
top-button = верхняя кнопка
left-bumper = левый бампер
right-bumper = правый бампер
left-trigger = левый курок
right-trigger = правый курок
left-stick = левый стик
right-stick = правый стик

## delay

frames = кадр.
ms = мс
das = DAS
arr = ARR
dcd = DCD
name-must-be-number = { $name }: нужно число.
range-with-unit = от { $least } до { $most } { $name }
name-must-be-from-frames = { $name }: указано { $number } { $other_name }, а нужно { $frames } или { $ms }.

## draw

crate = Ящик
flat = Плитка
gem = Алмаз
neon = Неон
pebble = Галька
my-skin = Мой скин
attack-min = АТАКА / МИН
pieces-s = ФИГУР / С
level = УРОВЕНЬ
time-left = ОСТАЛОСЬ
time = ВРЕМЯ
vs-score = СЧЁТ VS
lines = ЛИНИИ
to-dig = КОПАТЬ
score = ОЧКИ
combo = КОМБО
back-to-back = B2B
spins-combo = СПИНЫ · КОМБО
spin-cmb = СПИН · КМБ
app = APP
kpp = KPP
faults = ОШИБКИ
received = ПОЛУЧЕНО
in = ПОЛ.
cancelled = ПОГАШЕНО
canc = ПОГ.
ms-behind = отстаёт на { $ms } мс
percent-attack = атака { $percent }%
knockouts-ko = { $knockouts } KO
winner-name = ПОБЕДА: { $name }
left-to-dig = копать { $rows }
surge-lines = РАЗРЯД { $lines }
charge-of = ЗАРЯД { $charge }
out = АУТ
k-o = K.O.
harbour = Гавань
colour-blind = Дальтонизм
bright = Яркие
retro = Ретро
my-own = Свои
text-is-not-colour-such = { $text } — не цвет вида #45d4e0
hold-caps = ЗАПАС
next = ДАЛЕЕ
combo-of = КОМБО { $combo }
all-clear = ВСЁ ЧИСТО
played = Сыграно
bots-choice = Выбор бота
what-came-next = Что было дальше
best-way-on = Лучший вариант
the-perfect-clear = Идеальная очистка
the-kill = Добивание
queue = ОЧЕРЕДЬ

## figure

score-and-lines = Очки и линии
pieces-second-pps = Фигур в секунду (PPS)
attack-minute-apm = Атака в минуту (APM)
versus-score-vs = Счёт битвы (VS)
combos-and-back-to-back = Комбо и B2B
graph-of-attack = График атаки
attack-piece-app = Атака на фигуру (APP)
keys-piece-kpp = Нажатий на фигуру (KPP)
garbage-received-and-cancelled = Полученный и погашенный мусор
a-sprints-splits = Отсечки спринта
ratings = Рейтинги
ping = Пинг

## import

keys-their-style-is-not = Клавиши: их схема не guideline, не wasd и не custom.
keys-for-menus-targeting = Клавиши меню, выбора цели и панели друзей.
code-for-action-choose = { $code } для действия «{ $action }». Задайте её в настройках, в разделе «Клавиши».
no-key = нет клавиши
label-now-because-lost = { $label }: { $now }, так как клавиша { $lost } теперь занята
name-was-not-imported-cause = Файл { $name } не импортирован: { $cause }. Ничего не изменилось.
it-is-far-too-large = он слишком велик для файла настроек TETR.IO
tetr-io-settings-file-is-utf-8 = файл настроек TETR.IO — текст в UTF-8, а этот нет
tetr-io-settings-file = файл настроек TETR.IO — это JSON, а этот нет ({ $error })
it-has-no-tetr-io = в нём нет ни отклика, ни клавиш TETR.IO
sound-video-and-game-options = Параметры звука, графики и игры. Наши находятся в настройках, в разделах «Вид» и «Звук».
imported-delay = { $name }: { $frames ->
    [one] { $frames } кадр
    [few] { $frames } кадра
    [many] { $frames } кадров
   *[other] { $frames } кадра
} ({ $ms } мс)
soft-drop-factor = Софт-дроп: { $factor }×
soft-drop-instant = Софт-дроп: мгновенно
cancel-das-must-be-true = Сброс DAS: нужно true или false.
cancel-das-on = Сброс DAS: вкл.
cancel-das-off = Сброс DAS: выкл.
drop-guard-must-be-true = Защита от случайного хард-дропа: нужно true или false.
drop-guard-on = Защита от случайного хард-дропа: вкл.
drop-guard-off = Защита от случайного хард-дропа: выкл.
preferring-soft-drop-over-movement = Приоритет софт-дропа над сдвигом. Здесь мгновенный софт-дроп всегда срабатывает после каждого сдвига.
buffered-turns-here-held-turn = Буфер поворотов. Здесь зажатый поворот действует только на первую фигуру раунда.
buffered-hold-here-it-acts = Буфер запаса. Здесь он действует только на первую фигуру раунда.
soft-drop-must-be-from = Софт-дроп должен быть от { $slowest } до { $instant }.

## online

this-computer = этот компьютер
back-to-room-code = В комнату { $code }
no-server-answers-at-place = Сервер ({ $place }) не отвечает: { $cause }. Проверьте адрес и убедитесь, что сервер запущен.
cannot-connect = Нет подключения
room-is-full = В комнате нет мест
watch-instead = Тогда смотреть
password-needed = Нужен пароль
you-were-removed = Вас выгнали
try-to-go-back = Попробовать снова
another-version = Другая версия
message-in-browser-reloading-page = { $message } В браузере должна помочь перезагрузка страницы.
you-were-idle = Вы бездействовали
server-is-closing = Сервер закрывается
room-code-has-closed = Комната { $code } закрыта, или в коде опечатка. Комната закрывается, когда из неё все выходят.
no-such-room = Комнаты нет
game-has-moved = Игра перенесена
you-are-now-playing = Теперь вы играете в другой вкладке, в другом окне или на другом устройстве.
move-it-back-here = Вернуть её сюда
host-removed-you-from-room = Пока вы были не в сети, хост выгнал вас из комнаты { $code }.
room-has-closed = Комната закрыта
room-code-closed-while-you = Пока вы были не в сети, комната { $code } закрылась: все вышли, или сервер её не сохранил.
you-were-away-too-long = Вас не было слишком долго
you-were-offline-for-longer = Вы были не в сети дольше, чем сохраняется место. Комната { $code } ещё открыта.
you-lost-your-place = Вы потеряли место
you-were-offline = Вы были не в сети и больше не в комнате { $code }. Возможно, она ещё открыта.
series-is-under-way-you = Идёт серия. Вы сыграете в следующей.
series-is-under-way-spectators = Идёт серия. Зрители видят её с задержкой { $delay } с.
series-is-under-way = Идёт серия.
waiting-for-another-player = Ждём ещё одного игрока.
waiting-for-second-side = Ждём вторую сторону или старта от хоста.
waiting-for-name-to-reconnect = Ждём, пока { $name } вернётся в сеть.
waiting-for-name = Ждём, пока { $name } приготовится.
waiting-for-name-and-other = Ждём, пока { $name } и { $other_name } приготовятся.
waiting-for-you = Ждём, пока вы приготовитесь.
waiting-for-you-and-name = Ждём, пока вы и { $name } приготовитесь.
waiting-for-unready-players = Ждём готовности { $unready } { $unready ->
    [one] игрока
    [few] игроков
    [many] игроков
   *[other] игроков
}.
player-number = Игрок { $number }

## platform

browser-cannot-run-server-downloadable = В браузере сервер не запустить. Для этого скачайте игру.
saved-as-path = Сохранено как { $path }
games-own-server-did-not = Встроенный сервер не запустился: { $error }.
cannot-save-path-error = Не удалось сохранить { $path }: { $error }
there-is-no-file-path = Файла { $path } нет.
path-is-folder-name-file = { $path } — это папка. Укажите файл в ней.
cannot-read-path-error = Не удалось прочитать { $path }: { $error }.
name-in-browsers-storage = { $name } в хранилище браузера
browser-does-not-allow-it = браузер этого не разрешает
replay-is-in-your-downloads = Повтор сохранён в загрузках.
file-is-in-your-downloads = Файл сохранён в загрузках.
browser-could-not-read-name = Браузер не смог прочитать { $name }.
browser-could-not-connect = браузер не смог подключиться

## practice

row-from-bottom = Ряд { $row } снизу заполнен. Сотрите в нём одну клетку.
board-cannot-be-played-fault = На этом поле нельзя играть: { $fault }.
hold-takes-one-piece = В запас помещается одна фигура.
queue-lower = очередь
letter-in-place-is-not = { $letter } в строке «{ $place }» — не фигура. Есть только I, J, L, O, S, T и Z.
fumen-is-longer-than-longest = Этот фумен длиннее { $most } { $most ->
    [one] символа
    [few] символов
    [many] символов
   *[other] символов
}.
there-is-no-fumen = В этом тексте нет фумена. Он начинается с v115@.
fumen-is-damaged-or-cut = Фумен повреждён или обрезан. Скопируйте его ещё раз целиком.
fumen-is-of-version = У этого фумена версия { $version }, а читаются только 110 и 115. Откройте его в редакторе фуменов и скопируйте оттуда как v115.
fumen-holds-rows = Фумен вмещает { $rows } { $rows ->
    [one] ряд
    [few] ряда
    [many] рядов
   *[other] рядов
}, а эта стопка выше.
fumen-is-damaged-page-count = Фумен повреждён: на странице { $count } фигура выходит за поле.

## replay_file

that-replay = Этот повтор
name-cannot-be-played-cause = { $name } не воспроизводится: { $cause }.
is-not-downstack-replay = это не повтор Downstack
replay-has-format-version = версия формата повтора ({ $version }) новее этой игры; обновите Downstack
file-is-larger-than-any = файл больше любого повтора
replay-is-truncated-copy = повтор обрезан; скопируйте или скачайте его заново
replay-was-altered-or-damaged = повтор изменён или повреждён: контрольная сумма не совпадает
playing-replay-gives-another-result = результат воспроизведения не совпадает с записанным
it-is-damaged-error = он повреждён ({ $error })

## saved_file

place-is-from-newer-downstack = Файл { $place } создан более новой версией Downstack. Он не тронут, действуют значения по умолчанию.
it-is-left-alone = Файл не тронут
copy-is-kept-as-copy = Копия сохранена как { $copy }
place-line-cause-fate = { $place }, строка { $line }: { $cause }. { $fate }, действуют значения по умолчанию.
cannot-read-place-cause-defaults = Не удалось прочитать { $place }: { $cause }. Действуют значения по умолчанию.
cannot-save-place-of-cause = Не удалось сохранить { $place }: { $cause }.
it-now-holds-something-version = теперь там есть данные, которые эта версия не может прочитать
it-holds-value-toml-cannot = там есть значение, недопустимое в TOML
it-is-not-utf-8 = это не текст в UTF-8

## screens/board_editor

queue-starting-with-piece = Очередь, начиная с текущей фигуры
queue-label = Очередь
such-as-tiolj = Например, TIOLJ
random-pieces-follow-these = Дальше идут случайные фигуры.
empty = Пусто
fumen = Фумен
paste-fumen-or-its-link = Вставьте фумен или ссылку
load = Открыть
copy-as-fumen = Копировать фумен
fumen-is-copied = Фумен скопирован.
copy-a-link = Взять ссылку
link-needs-server-with-web = Для ссылки нужен сервер с веб-клиентом.
any-later-pages-are-left = Остальные страницы пропускаются.
paint = Кисть
pieces-and-fumen = Фигуры и фумен
there-is-no-connection-yet = Соединения пока нет. Повторите чуть позже.
erase = Ластик
clear-the-board = Очистить поле

## screens/bots

beaten = Побеждён
pace-pieces-minute = { $pace } { $pace ->
    [one] фигура
    [few] фигуры
    [many] фигур
   *[other] фигур
} в минуту

## screens/browse

room-code-label = Код комнаты
room-code-or-link = Код комнаты или ссылка
type-rooms-code-first = Сначала введите код комнаты.
no-public-rooms-are-open = Открытых комнат здесь пока нет.
public-rooms = Открытые комнаты
full = Занято
join-a-room = Войти в комнату
watch-a-game = Смотреть игру
server-place = Сервер: { $place }

## screens/entering

what-is-your-name = Как вас зовут?
you-are-invited-to-play = Вас приглашают сыграть в комнате { $code }.
others-will-see-it-there = Имя увидят другие. Регистрация не нужна, а сменить его можно позже.
your-other-tab-has-stopped = В другой вкладке игра остановлена
go-on-here = Играть здесь
you-are-already-playing = Вы уже играете
moving-here-leaves-room-unless = При переносе вы покинете ту комнату, если в ней не идёт серия.
play-as-second-player = Играть как второй игрок
watch-that-room = Смотреть ту комнату
second-player-has-account = У второго игрока свой аккаунт и свой рейтинг.

## screens/entrant_options

seed-wins-won-losses = Посев { $seed } · побед: { $wins }, поражений: { $losses }
co-organiser = Соорганизатор
reinstate = Вернуть
disqualify = Исключить
disqualify-name = Исключить игрока { $name }?
they-lose-every-match-they = Это дисквалификация: поражение во всех оставшихся матчах и последнее место. Отменить её можно кнопкой «Вернуть».

## screens/error_page

find-another-game = Найти другую игру

## screens/game

end-this-game = Закончить игру
leave-hold-key = Выйти (зажать { $key })
end = Стоп
restart = Заново
vs-lower = vs
left-of-boards-left = в игре { $left } из { $boards }
paused = ПАУЗА
go = СТАРТ
move = сдвиг
turn = поворот
paused-label = Пауза
controls = Управление
redo = Вернуть
hint = Совет
garbage = Мусор
connection-is-stalling = Соединение подвисает…
your-tournament-match-is-due = Пора на матч турнира: осталось { $left }.
tournament-is-paused-next-round = Турнир на паузе. Следующий раунд начнётся после неё.
you-are-typing-enter = Вы печатаете. Enter или Esc вернёт управление.
gravity-off = без гравитации
you-play-from-next-series = вы играете со следующей серии
each-in-turn = по очереди
at-random = случайно
back = в ответ
highest-stack = высшая стопка
your-pick = ваш выбор
key-other-key-or-click = { $key }–{ $other_key } или клик
tap-a-board = коснитесь поля
attacking-aim-how-attackers-aiming = атака: { $aim } ({ $how }) · целятся в вас: { $attackers }
tap-board-to-follow-it = коснитесь поля, чтобы следить
click-board-or-press-key = клик по полю или клавиша { $key }

## screens/home

quick-play = Быстрая игра
count-waiting = ждут: { $waiting }
a-rated-duel = Дуэль на рейтинг
with-people = С людьми
enter-one-or-run-one = Играйте или проводите
host = Создать
invite-your-friends = Позовите друзей
by-code-or-from-list = По коду или из списка
on-your-own = В одиночку
races-and-practice = Гонки и практика
against-whoever-is-waiting = с любым, кто ждёт игры
against-level-number-bot = против бота уровня { $number }
choose-a-name = Выбрать имя
guest = гость
back-to-my-own-account = Вернуться в свой аккаунт
choose = Выбрать
here-now = Кто здесь
no-server-yet = Сервер не выбран
hosting-at-address = Ваш сервер: { $address }
bots-and-solo-games-need = Для ботов и соло он не нужен.
quit = Выход
no-game-is-on-just = Сейчас никто не играет.
playing-now = Сейчас играют
nobody-else-is-online = Больше никого нет в сети.
count-online = В сети: { $online }.
online-with-names = В сети { $online }: вы, { $names }.
online-with-names-and-more = В сети { $online }: вы, { $names } и ещё { $more }.
back-to-it = Вернуться

## screens/import

path-of-ttc-file = Путь к файлу .ttc
there-is-no-ttc-file = В загрузках, документах, домашней папке и на рабочем столе нет файлов .ttc.
bring-your-handling-and-keys = Перенесите отклик и клавиши из TETR.IO. Экспортируйте там настройки и откройте файл .ttc здесь или перетащите его в окно игры.
your-settings-are-imported = Настройки импортированы.
keep-them = Оставить
undo-import = Отменить
your-handling-and-keys = Отклик и клавиши снова прежние.
taken = Взято
not-taken = Не взято

## screens/match_options

title-and-first-to = { $title } · до { $first_to } { $first_to ->
    [one] победы
    [few] побед
    [many] побед
   *[other] побед
}
feature-on-projector = Показать на проекторе
give-two-more-minutes = Дать ещё две минуты
play-it-again = Переиграть
play-match-id-again = Переиграть матч { $id }?
its-score-goes-back = Счёт снова станет 0–0.
correct-the-result = Исправить результат
award-the-match = Присудить победу
make-winner = Победа
with-a-score = Со счётом
losers-rounds = Раунды проигравшего
name-is-disqualified-and-cannot = { $name }: дисквалификация, победу присудить нельзя.
score-is-recorded-as-first = Будет записан счёт { $first_to }–{ $lost }.
no-score-is-recorded = Счёт не записывается.
give-it-to-name = Присудить победу игроку { $name }?

## screens/match_room

a-tournaments-match = Матч турнира
bracket = Сетка
match-was-called-off = Этот матч отменён.
tournament-is-paused-nothing-starts = Турнир на паузе. Ничего не начнётся, пока организатор её не снимет.
you-are-ready-if = Вы готовы. Если соперник не приготовится за { $left }, победа ваша.
your-match-is-due-get = Пора на матч. Нажмите «К бою» в течение { $left }, иначе — техпоражение.
not-here-yet = ещё не здесь

## screens/moderation

announcement-to-everyone = Объявление для всех
announce = Объявить
closed-to-new-accounts = Закрыт для новых аккаунтов
it-opens-again-within-hours = Снова откроется максимум через { $hours }.
closing-it-for-evening-hours = Если закрыть его на { $hours } ч, забаненный игрок не вернётся под новым аккаунтом.
what-has-been-done = Журнал действий
find-by-name-or-number = Поиск по имени или номеру
people = Люди
there-are-more-type-name = Это не все. Чтобы найти игрока, введите имя.
nobody-has-name-or-number = Нет никого с таким именем или номером.
mute-or-new-name-lasts = Запрет чата и новое имя действуют { $hours } { $hours ->
    [one] час
    [few] часа
    [many] часов
   *[other] часов
}.
a-new-name = Новое имя
reason-for-kick-or-ban = За что выгнать или забанить
mute = Заглушить
unmute = Дать чат
free-their-name = Освободить имя
ban = Бан
unban = Разбан
ban-name = Забанить игрока { $name }?
yes-ban = Да, в бан
they-are-kept-out-until = Игрок не сможет войти, пока бан не снимут.
they-are-disconnected-and-can = Игрока отключат, но вернуться будет можно.
they-are-playing-tournament-match = Игрок сейчас играет матч турнира и получит техпоражение.
they-are-playing-series = Игрок сейчас играет серию и получит техпоражение.
they-are-disqualified-from-their = Игрок получит дисквалификацию в турнире и техпоражения в оставшихся матчах.
online = в сети
renamed = имя изменено
banned = в бане
rename-room-or-tournament = Переименовать комнату или турнир
its-code = Код
its-new-name = Новое название
rename-it = Переименовать
rooms-code-is-five = В коде комнаты пять или десять букв, в коде турнира — восемь.

## screens/name

others-see-it-in-rooms = Его видно в комнатах и рекордах. Рейтинг останется за вами.

## screens/person

leave-it-as-it-was = Оставить как было
seat-cannot-change-until-series = Место нельзя изменить до конца серии.
they-cannot-come-back = Игрок не вернётся в эту комнату, пока вы не разрешите.
they-are-in-series = Игрок участвует в серии и потеряет своё место в ней.
make-a-spectator = Сделать зрителем
give-a-seat = Дать место
make-host = Дать хоста
attack-handicap-unless-100 = Атака (не 100% — это фора)
level-label = Уровень
pieces-a-minute = Фигур в минуту

## screens/practice_options

finesse-drill = Тренажёр техники
drill-takes-back-piece-cost = Тренажёр возвращает фигуру, на которую ушли лишние нажатия, и показывает кратчайший путь.
garbage-at-time = Мусора за раз
garbage-a-minute = Мусора в минуту
same-start-new-pieces = То же поле, новые фигуры
empty-board = Пустое поле
for-friend-to-watch-practise = Чтобы друзья могли смотреть, тренируйтесь на сервере: выберите его внизу экрана «Соло».
friend-or-coach-can-watch = Друг или тренер может смотреть комнату { $code }.
copy-link-to-watch = Взять ссылку для зрителей

## screens/projector

paused-after-round = пауза после этого раунда
server-code-tournament = Сервер { $server } · код { $tournament }
entrants-so-far = Пока { $entrants }

## screens/queue

you-are-only-one-waiting = кроме вас, никто не ждёт
count-players-are-waiting = в очереди { $count } { $count ->
    [one] игрок
    [few] игрока
    [many] игроков
   *[other] игроков
}
finding-an-opponent = Ищем соперника…
play-a-bot = Игра с ботом
someones-bot-is-waiting = Свободен бот одного из игроков: { $name }
play-that-bot = Сыграть с ним

## screens/records

game = Игра
beat-name = Победа: vs { $name }
lost-to-name = Поражение: vs { $name }
drew-with-name = Ничья: vs { $name }
place-of-seats = { $place } из { $seats }
not-finished-lines-of-goal = Не доиграно: линий { $lines } из { $goal }
name-won-by-forfeit = Техпобеда: { $name }
abandoned = брошена
winners-won-of-seats = Победа: { $winners } (из { $seats })
which-round = Какой раунд?
round-number = Раунд { $number }
no-series-yet = Серий пока нет.
part-of-name = Часть имени
search = Найти
nobody-here-has-such-name = Здесь нет никого с таким именем.
mine = Мои
leaders = Лидеры
recent = Недавние
find = Поиск
games = Игры
no-games-yet = Игр пока нет.
profile = Профиль
rating-deviation = Рейтинг { $rating } ± { $deviation }
player-with-number-label = Игрок #{ $player }
question-mark-goes-when-rating = знак вопроса исчезнет, когда рейтинг устоится
rating-game-by-game-first = Рейтинг от игры к игре. Первая была { $when }.
record = Баланс
no-replay-to-check = нет повтора для проверки
provisional = неточный

## screens/replay

retry-is-played-in-room-of-its-own = Переигровка идёт в отдельной комнате, поэтому вы покинете эту и проиграете серию.
retry-is-played-in-room = Переигровка идёт в отдельной комнате, поэтому вы покинете эту.
leave-this-room = Выйти из комнаты?
leave-and-retry = Выйти и переиграть
no-replay-to-show = Повтора нет
fetching-the-replay = Загрузка повтора…
step-back = Шаг назад
step = Шаг
slower = Медленнее
faster = Быстрее
boards = Поля
retry-from-here = Переиграть отсюда
previous-mistake = Предыдущая ошибка
next-mistake = Следующая ошибка
name-placed-no-piece = { $name }: не поставлено ни одной фигуры.
piece-number-of-count-time = Фигура { $number } из { $count } · { $time } · { $name }
keys-pressed = Нажатия: { $keys }
judging-pieces = Оценка ходов: { $value }%
one-bots-opinion-from-what = Мнение одного бота на основе того, что было видно игроку.
on-timeline-dots-are-mistakes = На шкале точки — ошибки, столбики — атаки, красный фон — опасность.
next-player = Другой игрок
summary = Сводка
watch-from-here = Смотреть отсюда
accuracy-is = Точность { $accuracy }

## screens/replay_files

path-of-replay-file = Путь к файлу повтора
saved-replays = Ваши повторы
replays-you-save-are-listed = Здесь появятся сохранённые повторы.
open-saved-replay-here = Откройте сохранённый повтор здесь или перетащите файл в окно игры. Недавние игры — в разделе «Рекорды».

## screens/result

details = Детали
watch-the-replay = Смотреть повтор
name-has-taken-other-seat = Место соперника теперь занимает { $name }.
on-to-level-number = К уровню { $number }
rematch = Реванш
cancel-the-rematch = Отменить реванш
back-to-room = Назад в комнату
name-has-left-so-there = { $name } больше не в комнате, реванша не будет.
everyone-else-has-left = Все остальные ушли, реванша не будет.
name-wants-rematch = { $name } предлагает реванш.
victory = Победа
defeat = Поражение
rating-change = Рейтинг { $rating } ({ $change })
new-personal-best = Новый личный рекорд!
your-best-is-best = Ваш рекорд: { $best }.
saving = Сохраняем…
not-saved-yet-server-keeps = Пока не сохранено. Сервер пробует снова.
round-was-not-saved = Этот раунд не сохранён.

## screens/room

game-was-interrupted = Игра прервана
server-stopped-without-warning = Сервер внезапно остановился, и сохранить игру не удалось.
room-heading = Комната { $room }
it-is-still-under-way = Она ещё идёт, и выход означает поражение.
leave-the-series = Выйти из серии?
what-should-others-call-you = Как вас называть?
private = приватная
take-a-seat = Занять место
last-result = Прошлый итог
rules-and-seats = Правила и места
seats-taken = Занято мест: { $players } из { $seats }
and-unlisted-more = И ещё { $count }.
let-back = Впустить
kicked = Выгнаны
win-count = { GROUPED($count) } { $count ->
    [one] победа
    [few] победы
    [many] побед
   *[other] побед
}

## screens/rules

password-is-empty-so-anyone = Пароль пуст, так что войти сможет любой. Введите его или отключите.
rounds-to-win = Раундов до победы
no-teams = без команд
teams = Команды
spectator-delay = Задержка у зрителей
rooms-name = Название комнаты
private-not-listed = Приватная: не в списке, с новым длинным кодом
ask-for-password = Спрашивать пароль
rules-teams-and-length-cannot = Во время серии нельзя менять правила, команды и её длину.
preset-is-in-form-apply = Шаблон загружен в форму. Нажмите «Принять», чтобы он вступил в силу.
preset-cannot-be-used-refusal = Этот шаблон не подходит: { $refusal }
side-by-side-with-same = Бок о бок, с одинаковыми фигурами и без атак. В рекорды не идёт.
preset-name = Имя шаблона
save-preset = Сохранить
delete = Удалить
your-presets = Ваши шаблоны
give-preset-name-first = Сначала назовите шаблон.
you-can-keep-most-presets = Можно хранить { $most } { $most ->
    [one] шаблон
    [few] шаблона
    [many] шаблонов
   *[other] шаблонов
}. Сначала удалите один.
preset-name-is-replaced = Шаблон «{ $name }» заменён.
preset-name-is-saved = Шаблон «{ $name }» сохранён.

## screens/save_link

key-is-replaced-save-new = Ключ заменён. Сохраните новую ссылку: старая больше не работает.
open-link-on-any-device = Откройте эту ссылку на любом устройстве, чтобы играть там под тем же аккаунтом. Она же вернёт вам доступ, если это устройство вас забудет.
anyone-who-has-it-can = Любой, у кого она есть, сможет играть за вас.
copy-the-link = Копировать ссылку
sign-in-link-is-copied = Ссылка для входа скопирована.
save-a-file = Сохранить файл
hide-qr-code = Скрыть QR-код
show-qr-code = Показать QR-код
only-computer-can-reach-links = Адрес в ссылке доступен только с этого компьютера.
has-someone-else-seen-link = Ссылку видел кто-то ещё?
replace-the-key-label = Заменить ключ
every-other-device-is-signed = Все другие устройства выйдут из аккаунта, а сохранённые ссылки перестанут работать. Имя, рейтинг и рекорды останутся.
replace-the-key = Заменить ключ?
replace-it = Заменить
open-link-to-play-downstack = Откройте эту ссылку, чтобы играть в Downstack как { $name }. Любой, у кого она есть, сможет играть за вас.{"\u000A"}{"\u000A"}{ $link }{"\u000A"}
your-sign-in-link = Ваша ссылка для входа

## screens/server

type-address-hosts-screen-shows = Введите адрес с экрана владельца сервера или вставьте ссылку-приглашение.
host-port-or-link = хост, хост:порт или ссылка
connect = Соединить
type-address-first = Сначала введите адрес.
forget = Забыть
recent-servers = Недавние серверы
which-server = Какой сервер?

## screens/settings

each-server-gives-you-account = Каждый сервер создаёт вам аккаунт при первом посещении. По ссылке для входа в него можно войти с другого устройства.
my-sign-in-link = Моя ссылка для входа
leave-room-to-change-accounts = Чтобы сменить, скачать или удалить аккаунт, выйдите из комнаты.
you-have-not-played-yet = Вы ещё не играли.
choose-a-server = Выберите сервер.
sign-in-link = Ссылка для входа
is-not-sign-in-link = Это не ссылка для входа. Скопируйте её на другом устройстве ещё раз.
key-start = Ключ { $start }…
not-known-to-server = неизвестен этому серверу
in-use = текущий
accounts-on-device = Аккаунты на этом устройстве
you-now-play-on-server = Теперь на сервере { $server } вы играете как { $name }. Прежний аккаунт остался в списке.
add-figures-you-want = Выберите метрики, которые нужны во время игры. В итогах есть все, под кнопкой «Детали».
show-all = Показать все
show-none = Скрыть все
cancel-das-on-changing-direction = Сброс DAS при смене направления
without-it-direction-is-still = Без этого зажатое направление сохраняет заряд.
drop-guard = Защита от случайного хард-дропа
drop-guard-about = Дроп не срабатывает сразу после того, как фигура зафиксировалась сама.
use-the-defaults = По умолчанию
show-my-keys-at-once = Показывать нажатия сразу (прогноз)
without-it-each-key-shows = Без этого каждое нажатие видно только после ответа сервера.
das-in-frames = DAS в кадрах
das-in-ms = DAS в мс
arr-in-frames = ARR в кадрах
arr-in-ms = ARR в мс
dcd-in-frames = DCD в кадрах
dcd-in-ms = DCD в мс
from-pressing-direction-until = От нажатия направления до автоповтора.
between-repeats-0-goes-straight = Между автоповторами. 0 — сразу до стены.
blocked-slide-waits-long-after = Столько ждёт упёршийся сдвиг после поворота или новой фигуры.
instant = мгновенно
use-wasd = Схема WASD
choose-and-press-key-or-pads-button = Чтобы добавить клавишу или кнопку геймпада, выберите + и нажмите её. Чтобы убрать, выберите её саму.
choose-and-press-key = Чтобы добавить клавишу, выберите + и нажмите её. Чтобы убрать, выберите её саму.
press-a-key = Ждём клавишу…
add-key-to-action = Добавить клавишу: { $action }
game-cannot-tell-key-from = Игра не отличает эту клавишу от других. Выберите другую.
key-was-taken-from-action-which-now = Клавиша { $key } снята с действия «{ $action }», и оно осталось без клавиши.
key-was-taken-from-action = Клавиша { $key } снята с действия «{ $action }».
blocks = Блоки
pattern-on-each-piece = Узор на каждой фигуре
import-a-skin = Импорт скина
well = Стакан
ghost-piece = Тень фигуры
ghost-opacity = Видимость тени
grid = Сетка
reduced-motion = Меньше анимации
window = Окно
colours = Цвета
colours-under-classic-rules = Цвета в правилах «Классика»
red = Красный
green = Зелёный
blue = Синий
vsync = Vsync
without-it-keys-are-timed = Без Vsync нажатия учитываются точнее, но возможны разрывы картинки. Изменение вступит в силу при следующем запуске.
frame-cap = Лимит кадров
try-your-keys-here = Проверьте клавиши здесь
press-esc-to-try = Esc — проверить клавиши
handling = Отклик
look = Вид
figures = Метрики
sound = Звук
account = Аккаунт
import-from-tetr-io = Импорт из TETR.IO
build-has-no-sound-build = В этой сборке нет звука. Соберите её с --features sound.
volume = Громкость
moves-and-drops = Сдвиги и дропы
clears-and-attacks = Очистки и атаки
garbage-and-danger = Мусор и опасность
rounds-and-calls = Раунды и сигналы

## screens/sign_in

link-makes-you-another-player = Эта ссылка сменит игрока на этом устройстве. Используйте её, только если она ваша.
account-you-have-now-stays = Текущий аккаунт останется в настройках, в разделе «Аккаунт».
use-this-link = Войти по ссылке

## screens/skin

path-of-png-file = Путь к файлу PNG
there-is-no-png-file = В загрузках, документах, домашней папке и на рабочем столе нет файлов PNG.
skin = Скин
skin-is-png-with-one = Скин — это PNG с одним рядом квадратных клеток: Z, L, O, S, I, J, T и мусор. Откройте его здесь или перетащите в окно игры.

## screens/solo

your-best = Рекорд: { $best }
play-on-name = Играть на сервере { $name }, в его таблицу лидеров
to-race-friends-open-room = Чтобы устроить гонку с друзьями, создайте комнату и выберите гонку в разделе «Правила и места».

## screens/tournament

you-have-asked-to-enter = Заявка подана. Её должен принять организатор.
ask-to-enter = Подать заявку
to-play-too-give = Чтобы тоже играть, введите имя.
to-enter-give-your-name = Чтобы участвовать, введите имя.
enter = Вступить
tournaments-password = Пароль турнира
play-in-it-too = Тоже играть
nobody-has-entered-yet = Участников пока нет.
organisers = Организаторы
your-player-number-is-me = Ваш номер игрока: { $player }.
up = Выше
seeds-are-drawn-at-start = Посев определится при старте.
in-lower = в игре
come-back = Вернуться
play-it-here = Играть здесь
warm-up = Разминка
take-my-name-off = Отменить участие
share = Ссылки
now = Сейчас
and-live-more-under-matches = И ещё { $count } в разделе «Матчи».
let-in = Принять
asking-to-enter = Заявки
take-charge-of-it = Взять управление
you-become-its-first-organiser = Вы станете главным организатором и сможете судить турнир или отменить его.
take-charge-of-tournament = Взять управление турниром?
level-of-new-bots = Уровень новых ботов
to-referee-or-mute-choose = Чтобы судить или заглушить игрока, выберите матч или «Опции» игрока в таблице.
start-the-tournament = Начать турнир
start-with-entrants = Начать? В турнире { $entrants }.
after-latecomer-can-enter-only = После этого опоздавшие смогут вступить только с вашего разрешения.
fill-to-full-with-bots = Добрать ботами до { $full }
edit = Правка
take-start-back-label = Отменить старт
tournament-is-open-again = Набор откроется снова, а все подавшие заявку станут участниками.
take-start-back = Отменить старт?
more = Ещё
organised-by-names = Организаторы: { $names }.
make-entrant-co-organiser = Участника можно сделать соорганизатором в его опциях. Остальным нужно открыть турнир и сообщить вам номер, который показан под списком организаторов.
their-player-number = Номер игрока
add-co-organiser = Дать права
player-number-is-digits-such = Номер игрока состоит из цифр, например 7.
cancel-the-tournament-label = Отменить турнир
every-match-stops = Все матчи остановятся, и начать турнир снова будет нельзя.
cancel-the-tournament = Отменить турнир?

## screens/tournament_form

password-is-empty-type-one = Пароль пуст. Введите его или отключите.
tournaments-name = Название турнира
rounds-to-win-match = Раундов до победы в матче
rounds-to-win-final = Раундов до победы в финале
seed-by-rating = Посев по рейтингу
at-random-label = Случайно
by-hand = Вручную
break-between-matches = Перерыв между матчами
time-to-show-up = Время на явку
keep-out-peoples-bots = Не пускать ботов игроков
ask-entrants-for-password = Спрашивать пароль у участников
two-lost-matches-put-you = Два поражения — и вы выбываете. На двенадцать участников 22 или 23 матча.
everyone-meets-everyone-once-twelve = Каждый играет с каждым по разу. На двенадцать участников 66 матчей.
one-lost-match-puts-you = Одно поражение — и вы выбываете. На двенадцать участников 11 матчей.
create = Создать

## screens/tournaments

tournament-code = Код турнира
tournaments-code-or-link = Код турнира или ссылка
type-its-eight-letters-first = Сначала введите восемь букв кода.
choose-its-server-first = Сначала выберите сервер турнира или вставьте ссылку целиком.
new-tournament = Новый турнир
look-in = Открыть
on-this-server = На этом сервере
server-has-no-tournament-yet = На этом сервере пока нет турниров.
tournament-needs-server = Для турнира нужен сервер.
server-is = Сервер: { $value }
host-on-computer = Создать на этом компьютере
choose-a-server-label = Выбрать сервер

## settings

a-percentage = процент

## shell

link-lacks-where-to-go = В ней не указано или неверно указано, куда идти. Возможно, она обрезана; попросите прислать её ещё раз.
link-is-not-complete = Ссылка неполная

## skin

picture-is-damaged = картинка повреждена
name-is-not-png-picture = { $name } — не картинка PNG. Скин — это один ряд квадратных клеток, сохранённый как PNG.
name-is-damaged-or-cut = Файл { $name } повреждён или обрезан. Скачайте или сохраните его заново.
name-is-width-by-height = Размер { $name } в пикселях — { $width } на { $height }. Скин — это один ряд из 8–12 квадратных клеток высотой от 4 до 256 пикселей.
name-has-empty-cell = В файле { $name } есть пустая клетка: фигуру или мусор было бы не видно.

## ui/bracket

match-id-pairing = Матч { $id }: { $pairing }
these-are-each-entrants-last = Здесь последний и следующий матчи каждого участника. Все матчи есть на странице результатов.

## ui/buttons

page-number = Стр. { $number }

## ui/chat

chat = Чат
announcement = объявление
not-sent = не ушло
maybe-not-sent = возможно, не ушло
sending = отправка…
organiser = организатор
enter-sends-esc-leaves = Enter — отправить, Esc — выйти
say-something = Ваше сообщение

## ui/file_choice

choose-a-file = Выбрать файл

## ui/invitation

game-is-on-your-computer = Эта игра идёт только на вашем компьютере. Чтобы играть с друзьями, выберите «Создать» в главном меню.
only-computer-can-reach-address = Этот адрес доступен только с этого компьютера.
invite-friends = Позвать друзей
copy-watch-link = Ссылка для зрителей
copy-projector-link = Ссылка для проектора
copy-results-link = Ссылка на результаты
friends-open-downstack-choose-menu = Друзьям нужно открыть Downstack, выбрать «{ $menu }» и ввести:
code = Код
copy-servers-address = Копировать адрес сервера
address-is-copied = Адрес скопирован.
results-page = Результаты: { $page }
for-projector-downstack-server-address = Для проектора: downstack --server { $address } --projector { $code }
browsers-cannot-join-because-build = Из браузера войти нельзя: в этой сборке нет веб-клиента. Чтобы добавить его, выполните «cargo web» и соберите игру заново.
browsers-cannot-join-because-server = Из браузера войти нельзя: на этом сервере нет веб-клиента. Владелец может добавить его, запустив сервер командой «cargo host».

## ui/link_offer

only-device-knows-you = Только это устройство знает, что вы — это вы. Ссылка для входа сбережёт ваш рейтинг и рекорды.
save-a-link = Взять ссылку
no-thanks = Нет, спасибо

## ui/name_form

default-name-is-for-people = «{ $default_name }» — для тех, у кого нет имени. Выберите своё.

## ui/news

waiting-for-server-to-come = Ждём возвращения сервера…
connection-lost-reconnecting = Связь потеряна. Подключаемся…
server-stops-within-left-rounds = Сервер остановится в течение { $left }. Потом раунды продолжатся.
server-stops-within-left = Сервер остановится в течение { $left }.

## ui/outcome

stopped-label = Прервано
draw = Ничья
name-wins = { $name } побеждает
nobody-finished-race = { $race }: до финиша никто не дошёл.
dead-heat-in-race = { $race }: ничья со временем { $time }.
name-finished-race-in-time = { $race }: { $name } финиширует за { $time }.
last-players-went-out-together = Последние игроки выбыли одновременно.
name-outlasted-everyone-else = { $name } держится дольше всех.
lines-of-goal-lines = { $lines } из { $goal } { $goal ->
    [one] линии
    [few] линий
    [many] линий
   *[other] линий
}
rows-to-dig = ещё копать { $rows }
row-count = { GROUPED($count) } { $count ->
    [one] ряд
    [few] ряда
    [many] рядов
   *[other] рядов
}
mode-finished-with-lines = { $mode }: финиш, { $lines }.
mode-ended-at-time = { $mode }: конец на { $time }, { $progress }.
mode-topped-out-at-time = { $mode }: переполнение на { $time }, { $progress }.
left-the-round = выход из раунда
topped-out = переполнение
how-name-lost = { $name }: { $how }.

## ui/placings

lines-label = Линии
kos = KO
figures-are-last-rounds = Метрики — за последний раунд.
pps-is-pieces-second = PPS — фигур в секунду.
apm-is-attack-minute-pps = APM — атака в минуту, PPS — фигур в секунду, VS — атака и убранный мусор за 100 секунд.
how-at-time = { $how } на { $time }
left-earlier = ранний выход
pieces-a-second = Фигур в секунду
attack-a-minute = Атака в минуту
spins = Спины
best-combo = Лучшее комбо
figure = Метрика
this-game = Эта игра
attack-over-rounds-time = Атака по ходу раунда ({ $time })

## ui/question

what-you-have-changed-here = Ваши изменения не сохранятся.
discard-your-changes = Сбросить изменения?
discard = Сбросить
keep-editing = Править дальше

## ui/series

winner-wins-series-score = Победитель серии: { $winner }{ $score }
name-left = { $name } выходит.
everyone-else-left = Все остальные ушли.
nobody-was-playing-any-more = Никто больше не играл.
series-was-stopped = Серия остановлена.
your-rating-is-rating-change = Ваш рейтинг: { $rating } ({ $change }).

## ui/server_state

no-server-answers-at-server = Сервер ({ $server }) не отвечает. Пробуем снова…
connect-again = Соединить снова

## ui/single_rules

rows-s = ряд./с
type-whole-number = Введите целое число от { $least } до { $most }.
type-number = Введите число от { $least } до { $most }.
lock-delay = До фиксации
frames-unit = кадр.
previews = Очередь
pieces-unit = фиг.
hidden-pieces-sent-ahead = Скрытых фигур наперёд
garbage-delay = Задержка мусора
most-garbage-at-once = Максимум мусора за раз
chance-hole-moves = Шанс сдвига дыры
gravity-grows-after = Рост гравитации через
gravity-gains-minute = Рост гравитации в минуту
attack-grows-after = Рост атаки через
attack-gains-minute = Рост атаки в минуту
fastest-pace-allowed = Предельный темп
pieces-s-unit = фиг./с
lag-allowed = Допустимый лаг
change-single-rules-games = Изменить отдельные правила (игры будут без рейтинга)
there-are-60-frames = В секунде 60 кадров.
undo-these-changes = Отменить изменения
by-level = По уровню
none-label = Нет
set = Задать
on = Вкл.
off = Выкл.

## ui/submission

there-is-no-connection-just = Сейчас нет соединения, поэтому ничего не изменилось. Повторите попытку.
connection-was-lost-just-then = В этот момент пропало соединение. Повторите попытку.

## ui/text

moderator-mark = {" "}Модератор{" "}

## ui/touch_buttons

drop-label = Дроп

## ui/training

garbage-received = Получено мусора
garbage-cancelled = Погашено мусора
training = Тренировка
attack-a-piece = Атака на фигуру
keys-a-piece = Нажатий на фигуру
in-play-app-is-attack = В игре APP — атака на фигуру, а KPP — нажатий на фигуру. Ошибка техники — это лишний сдвиг или поворот.
splits = Отсечки
to-your-best = К рекорду

## words

modern-where-any-piece-can = «Модерн», где спин делает любая фигура, а длинная цепочка кончается разрядом.
hold-and-t-spins = Запас и T-спины, с каждым уровнем всё быстрее.
one-preview-no-hold = Одна фигура в очереди, без запаса, фигуры случайны.
hold-five-previews-t-spins = Запас, пять фигур в очереди, T-спины и комбо, умножающие атаку.
unrated-only-duels-are-rated = Без рейтинга: это не дуэль
unrated-it-is-race = Без рейтинга: это гонка
unrated-bot-is-playing = Без рейтинга: играет бот
unrated-guest-is-playing = Без рейтинга: играет гость
unrated-rules-are-changed = Без рейтинга: правила изменены
unrated-there-is-handicap = Без рейтинга: есть фора
unrated-someone-was-not-ready = Без рейтинга: не все были готовы
unrated-it-began-from-set = Без рейтинга: старт с заданных полей
unrated-no-round-counted = Без рейтинга: нет зачётных раундов
unrated-it-was-cut-short = Без рейтинга: игра прервана
unrated-label = Без рейтинга
handicap = фора: атака { $percent }%
server-has-older-downstack-than = На сервере { $server } версия Downstack старее вашей. Попросите владельца обновить её.
your-seat-in-room-code = За вами сохраняется место в комнате { $code }.
you-have-seat-in-room = У вас есть место в комнате { $code } — в другой вкладке или окне.
you-are-playing-in-another = Вы играете в другой вкладке или окне.
seconds-s-spectator-delay = задержка у зрителей { $seconds } с
team-letter = Команда { $letter }
just-now = только что
minutes-ago = { GROUPED($count) } { $count ->
    [one] минуту
    [few] минуты
    [many] минут
   *[other] минут
} назад
hours-ago = { GROUPED($count) } { $count ->
    [one] час
    [few] часа
    [many] часов
   *[other] часов
} назад
days-ago = { GROUPED($count) } { $count ->
    [one] день
    [few] дня
    [many] дней
   *[other] дней
} назад
day-count = { GROUPED($count) } { $count ->
    [one] день
    [few] дня
    [many] дней
   *[other] дней
}
within-last-day = за последние сутки
within-last-2-days = за последние 2 дня
about-days-ago = около { GROUPED($count) } { $count ->
    [one] дня
    [few] дней
    [many] дней
   *[other] дней
} назад
mini = МИНИ
piece-spin = { $piece }-СПИН
single = СИНГЛ
double = ДАБЛ
triple = ТРИПЛ
quad = КВАД
bots-beaten = Побеждено { $beaten } из 10
clear-lines-to-send-garbage = Убирайте линии, чтобы слать мусор. Побеждает последний выживший.
clear-lines-as-fast = Уберите { $lines } { $lines ->
    [one] линию
    [few] линии
    [many] линий
   *[other] линий
} как можно быстрее.
score-all-you-can-in-lines = Наберите максимум очков за { $lines } { $lines ->
    [one] линию
    [few] линии
    [many] линий
   *[other] линий
}.
score-all-you-can = Наберите максимум очков за две минуты.
race-through-rows = Раскопайте на время { $rows } { $rows ->
    [one] ряд
    [few] ряда
    [many] рядов
   *[other] рядов
} мусора.
last-as-long-as-you = Держитесь как можно дольше.
with-undo-hints-garbage = С отменой ходов, советами, мусором и редактором поля.

## words/brackets

one-vs-other-left-right = { $one } vs { $other } ({ $left }–{ $right })
won-by-name-remark = Победа: { $name }{ $remark }
nobody-won-remark = Без победителя{ $remark }
not-played = Не сыгран
being-played = Идёт
waiting-for-pause-to-end = Ждёт окончания паузы
waiting-left-for-unready = Ждём ещё { $left }: { $unready }
not-due-yet = Ещё не время
due-in-left = Через { $left }
organiser-has-removed-you-from = Организатор исключил вас из турнира.
you-are-in-keep-game = Вы участвуете. Не закрывайте игру: она сама переведёт вас в первый матч.
you-won-tournament = Вы выиграли турнир!
you-share-first-place = Вы делите первое место!
you-finished-place = Вы заняли { $place } место.
you-have-dropped-out = Вы снялись с турнира или пропустили два матча подряд.
you-have-played-all = Вы сыграли все свои матчи.
match-id-lower = { $id }
winner-of-game = победитель матча { $game }
loser-of-game = проигравший в матче { $game }
tournament-is-paused-next-you = Турнир на паузе. Следующий соперник: { $opponent }.
you-are-playing-opponent = Ваш соперник: { $opponent }.
your-match-against-opponent = Пора на матч, ваш соперник — { $opponent }. Нажмите «К бою» в течение { $left }.
next-you-play-opponent-in-left = Следующий соперник: { $opponent }, через { $left }.
next-you-play-opponent = Следующий соперник: { $opponent }.

## words/practice

hint-bot-sees-no-way = Совет: бот не видит продолжения.
hint-step = Совет: { $step }
hint-perfect-clear = { $pieces ->
    [1] Идеальная очистка: { $step }
   *[other] Идеальная очистка за { $pieces }: { $step }
}
hint-put-letter-into-outline = поставьте { $letter } в контур.
hint-spin-letter-into-outline = вкрутите { $letter } в контур.
hint-hold-then-put-letter = нажмите «Запас» и поставьте { $letter } в контур.
hint-hold-then-spin-letter = нажмите «Запас» и вкрутите { $letter } в контур.
keys-to-wall = { $keys } до стены
fault-try-steps = Ошибка. Короче так: { $steps }.

## words/review

good-but-piece-reason = Хорошо, но { $piece } { $reason }
verdict-piece-reason = { $verdict }: { $piece } { $reason }
left = влево
right = вправо
hard-drop-lower = хард-дроп
turn-right-lower = поворот вправо
turn-left-lower = поворот влево
no-keys = без нажатий

## Playing by touch

touch = Сенсор
buttons = Кнопки
gestures = Жесты
buttons-or-gestures = Кнопки или жесты?
buttons-instructions = Пальцы могут скользить с кнопки на кнопку. В настройках кнопки можно двигать, масштабировать и скрывать.
gestures-instructions = Ведите пальцем для сдвига. Касание слева или справа — поворот, двумя пальцами — на 180. Потянуть вниз — опустить, смахнуть вниз — дроп, вверх — запас.
use-buttons = Выбрать кнопки
use-gestures = Выбрать жесты
try-it-here = Попробуйте тут
try-them = Проверить
sensitivity = Чуткость
sensitivity-about = Чем она выше, тем короче движение пальца на один столбец.
vibrate = Вибрация
left-handed = Для левши
instant-left-and-right = До стены влево и вправо
instant-left = Влево до стены
instant-right = Вправо до стены
arrange-the-buttons = Расставить кнопки
drag-a-button = Перетащите кнопку, чтобы сдвинуть. Коснитесь, чтобы изменить размер и видимость или скрыть. Поверните телефон, чтобы настроить другую ориентацию.
shown = Видна
size = Размер
opacity = Видимость
ok = ОК
put-buttons-back = Вернуть кнопки на места?
other-way-up-stays = В другой ориентации ваша расстановка сохранится.
put-them-back = Вернуть
add-to-home-screen = Чтобы играть во весь экран, выберите в меню браузера «На экран „Домой“» или «Добавить на главный экран».

## Lessons

lessons = Уроки
new-to-the-game = Впервые здесь? Короткие уроки научат играть.
learn-to-play = Научиться играть
done-of-all = { $done } из { $all }
about-lessons = Каждый занимает минуту-две, и фигура не падает, пока вы её не сбросите. Пройдено { $done } из { $all }.
numbered-lesson = { $number }. { $title }
on-to-the-bots = Затем: десять ботов
well-done = Отлично!
show-me = Показать
again = Заново
next-lesson = Следующий урок
to-the-bots = Играть с ботами
lesson-is-done = Урок пройден. Следующий — «{ $next }».
lessons-are-done = Это был последний урок. Теперь победите десять ботов, одного за другим. В игре фигуры падают сами, поначалу медленно.
one-or-other = { $one } или { $other }
key-not-set = клавишу «{ $action }» (задайте её в настройках)
how-press = нажмите { $keys }
how-tap = нажмите { $buttons }
how-keep-down = держите { $key }
how-drag = ведите пальцем вбок
how-flick-down = смахните вниз
how-pull-down = плавно тяните вниз
how-tap-either-half = коснитесь любой половины экрана
how-tap-right-half = коснитесь справа
how-tap-left-half = коснитесь слева
how-swipe-up = смахните вверх

lesson-moving = Сдвиг и дроп
moving-1 = Поставьте фигуру в контур слева. Чтобы сдвинуть её, { $moving }. Когда тень окажется в контуре, { $drop }, чтобы сбросить фигуру.
moving-2 = Эта должна стоять вертикально. Чтобы повернуть её, { $turn }. Затем сдвиньте её к контуру и { $drop }.
moving-3 = Следующие фигуры показаны справа. Поставьте каждую в контур её цвета.
lesson-clearing = Очистка линий
clearing-1 = Ряд без просветов исчезает и освобождает место. Заполните нижний ряд.
clearing-2 = Одна фигура может убрать несколько рядов. Уберите сразу два.
clearing-3 = Уберите три ряда этими двумя фигурами. L должна свисать с края своей выемки.
lesson-hold = Запас
hold-1 = S сюда не подходит. Чтобы отложить её в запас, { $hold }. Затем очистите поле фигурой I.
hold-2 = Фигура в запасе ждёт слева, пока вы её не вернёте. Чтобы взять T, { $hold }. Затем очистите поле.
hold-3 = Запас работает один раз на каждый дроп. O пришла слишком рано: отложите её, пока не поставите I.
lesson-flat = Ровная стопка
flat-1 = Накрытый просвет — это дыра, и её ряд не убрать. Поставьте все четыре фигуры без дыр, не выше трёх рядов.
flat-2 = Для S и Z нужна ступенька. Поставьте все семь фигур без дыр, не выше пяти рядов.
lesson-quads = Квады
quads-1 = Четыре ряда разом — это квад, и сделать его может только I. Квад отправляет сопернику 4 линии, а один ряд — ни одной.
quads-2 = Поэтому игроки заполняют девять столбцов, а один держат открытым. Достройте стопку и сделайте квад.
quads-3 = Здесь I пришла слишком рано. Чтобы приберечь её, { $hold }. Заполните обе выемки и сделайте квад.
lesson-garbage = Мусор и его гашение
garbage-1 = Красная полоса — мусор от соперника. Сбросьте эти фигуры и посмотрите, как он поднимется. Кого вытолкнет за верх, тот проиграл, а последний выживший побеждает.
garbage-2 = Ваша атака гасит мусор, который ещё не поднялся. Погасите все 4 линии квадом.
garbage-3 = Мусор ждёт, пока каждая фигура убирает ряд. Начните с O и погасите все 6 линий.
lesson-digging = Раскопка
digging-1 = В каждом сером ряду мусора одна дыра. Заполняйте дыры, чтобы докопаться до дна.
digging-2 = Эти дыры в разных столбцах. Копайте по одному ряду и не закрывайте следующую дыру.
digging-3 = Эта дыра накрыта. Сначала уберите ряд над ней.
lesson-combos = Комбо
combos-1 = Очистки фигура за фигурой — это комбо: чем оно длиннее, тем сильнее атака. Уберите ряд каждой из трёх фигур.
combos-2 = В проёме шириной в четыре столбца комбо можно вести долго. Сделайте пять очисток подряд. Запас разрешён.
lesson-t-spin = T-спин дабл
t-spin-1 = Поверните T вправо ({ $turn }) и сдвиньте так, чтобы тень была рядом с навесом. Опустите до упора ({ $lower }). Ещё раз поверните вправо и сбросьте.
t-spin-2 = T-спин дабл отправляет 4 линии всего за два ряда. Здесь навес с другой стороны, поэтому оба раза поворачивайте влево ({ $turn }).
t-spin-3 = Спин получается только под навесом. Поставьте O так, чтобы она нависла над краем выемки, и вкрутите туда T.
lesson-back-to-back = Цепочка B2B
back-to-back-1 = Квад или T-спин вслед за другим — это B2B, и он даёт лишнюю линию. Простая очистка между ними рвёт цепочку. Сделайте два квада.
back-to-back-2 = Квады и T-спины идут в одну цепочку. Сделайте и то и другое.
lesson-opener = Первый опенер
opener-1 = Фигуры идут мешками по семь разных, поэтому первый мешок можно выучить наизусть. Это опенер TKI. Постройте его и в конце вкрутите T.
opener-2 = Порядок в каждой игре свой. Если фигура пришла слишком рано, { $hold }. Постройте его ещё раз.
lesson-perfect-clear = Идеальная очистка
perfect-clear-1 = Если на поле ничего не осталось, это идеальная очистка: она отправляет 10 линий. Сделайте её этими двумя фигурами.
perfect-clear-2 = Посмотрите на все фигуры, прежде чем сбросить первую. Эти три точно заполняют выемку.
perfect-clear-3 = Это известная постройка из первого мешка, с I в запасе. Завершите её четырьмя фигурами из пяти.

## Puzzles

puzzles = Задачи
about-puzzles = Каждая — момент из игры, где игрок что-то упустил. Годится любой путь к цели.
daily-puzzle = Задача дня
daily-is-waiting = Есть новая
daily-starts-streak = Решайте по одной день за днём
daily-keeps-streak = Уже { $days } { $days ->
    [one] день
    [few] дня
    [many] дней
   *[other] дней
} подряд. Решите и сегодня
daily-is-solved = { $days } { $days ->
    [one] день
    [few] дня
    [many] дней
   *[other] дней
} подряд. Следующая — в 0:00 UTC
streak-goes-on = Уже { $days } { $days ->
    [one] день
    [few] дня
    [many] дней
   *[other] дней
} подряд.
rated-puzzles = Задачи на рейтинг
about-rated-puzzles = Чем вы сильнее, тем они сложнее
timed-run = Забег
about-run = { $minutes } { $minutes ->
    [one] минута
    [few] минуты
    [many] минут
   *[other] минут
}, до { $misses } { $misses ->
    [one] промаха
    [few] промахов
    [many] промахов
   *[other] промахов
}
solve-on-this-computer = Решать на этом компьютере
one-moment = Секунду…
puzzle = Задача
puzzle-is-from-here = Она взята из игры на этом сервере.
ratings-after-puzzle = Ваш рейтинг в задачах: { $own } ({ $change }). Рейтинг этой задачи: { $its }.
puzzle-was-not-rated = В зачёт идёт только первая попытка, ваш рейтинг по-прежнему { $own }.
goal-clear = { $pieces ->
    [1] Очистите всё поле этой фигурой.
    [one] Очистите всё поле. У вас { $pieces } фигура.
    [few] Очистите всё поле. У вас { $pieces } фигуры.
    [many] Очистите всё поле. У вас { $pieces } фигур.
   *[other] Очистите всё поле. У вас { $pieces } фигур.
}
goal-send = Отправьте { $lines } { $lines ->
    [one] линию
    [few] линии
    [many] линий
   *[other] линий
}. У вас { $pieces } { $pieces ->
    [one] фигура
    [few] фигуры
    [many] фигур
   *[other] фигур
}.
goal-send-back-to-back = Отправьте { $lines } { $lines ->
    [one] линию
    [few] линии
    [many] линий
   *[other] линий
}. У вас { $pieces } { $pieces ->
    [one] фигура
    [few] фигуры
    [many] фигур
   *[other] фигур
}, цепочка B2B уже идёт.
goal-dig = { $pieces ->
    [1] Уберите все серые ряды этой фигурой.
    [one] Докопайтесь до дна: уберите все серые ряды. У вас { $pieces } фигура.
    [few] Докопайтесь до дна: уберите все серые ряды. У вас { $pieces } фигуры.
    [many] Докопайтесь до дна: уберите все серые ряды. У вас { $pieces } фигур.
   *[other] Докопайтесь до дна: уберите все серые ряды. У вас { $pieces } фигур.
}
goal-survive = Стопка у самого верха. Поставьте { $pieces } { $pieces ->
    [one] фигуру
    [few] фигуры
    [many] фигур
   *[other] фигур
} и оставьте место для появления следующей.
goal-survive-garbage = Идёт мусор. Примите или погасите его за { $pieces } { $pieces ->
    [one] фигуру
    [few] фигуры
    [many] фигур
   *[other] фигур
} и оставьте место для появления следующей.
goal-with-long-queue = { $goal } Порядок фигур: { $letters }.
first-try-is-rated = Первая попытка идёт в рейтинг. Просмотр решения считается промахом.
on-the-last-try = Прошлая попытка. { $remark }
retry-missed-puzzle = Снова #{ $id }
what-clears-send = Дабл отправляет 1 линию, трипл — 2, квад или T-спин дабл — 4. Комбо добавляет ещё.
solved = Решено!
solution = Решение
watch-a-solution = Посмотреть одно из решений
no-solution = С этими фигурами цель недостижима.
link = Ссылка
skip = Дальше
run-solved = { $count ->
    [one] Решена { $count } задача
    [few] Решено { $count } задачи
    [many] Решено { $count } задач
   *[other] Решено { $count } задач
}
run-ended-by-misses = Это был последний промах.
run-ended-by-time = Время вышло.
run-best = Ваш рекорд: { $best }.
run-again = Ещё забег
try-your-misses = Решить упущенное
your-misses = Упущенное
looking-for-misses = Просматриваем вашу игру… { $percent }%
no-misses = Быстрый поиск не нашёл упущенных идеальных очисток, крупных атак, раскопок или спасений. Ошибки помельче покажет «Разбор».
round-cannot-be-searched = В повторе этого раунда нет вашего поля.
answer-was-not-counted = Ваш ответ на задачу не засчитан. { $problem }
miss-was-at = Так было у вас на фигуре { $piece }.
shared-puzzle = Задача по ссылке
make-a-puzzle = Создать задачу
choose-clear = Очистить поле
choose-send = Атаковать
choose-dig = Докопаться до дна
lines-to-send = Линий атаки
looking-for-a-solution = Ищем решение…
puzzle-has-a-solution = Решение есть. Попробовать может любой, у кого есть ссылка.
puzzle-has-no-web-link = Решение есть. Страницы сервера для ссылки нет, поэтому другу нужно вставить задачу в разделе «Войти».
puzzle-is-too-long = Решение не нашлось вовремя. Возьмите меньше фигур или цель попроще.
try-it = Решать
puzzle-cannot-be-opened = Эту задачу не открыть
puzzle-link-has-no-goal = Цель в конце ссылки обрезана или записана с ошибкой. Попросите прислать ссылку ещё раз.
puzzle-cannot-be-classic = В задаче нельзя использовать правила «Классика»: в них фигуры фиксируются только при падении.
puzzle-needs-pieces = Задаче нужна очередь, а фигур вместе с запасом может быть не больше { $most }. На этом поле их { $count }.
puzzle-has-nothing-to-dig = На этом поле нет серого мусора для раскопки.
slip-out-of-pieces = Фигуры закончились.
slip-topped-out = Стопка дошла до верха.
slip-impossible = Отсюда цели уже не достичь.
slip-skipped = Пропущено.
slip-off-outline = Фигура не попала в контур.
slip-no-spin = T нужно вкрутить, когда остальные клетки её рядов заполнены.
slip-hole = Осталась дыра.
slip-too-high = Слишком высоко.
slip-combo-broken = Фигура ничего не убрала, а это обрывает комбо.
slip-chain-broken = Простая очистка рвёт цепочку.
slip-garbage-rose = Фигура ничего не убрала, и мусор поднялся.
slip-garbage-left = Часть мусора ещё ждёт.
slip-wasted-presses = Можно за меньшее число нажатий.
figure-step = ШАГ
figure-puzzle = ЗАДАЧА
figure-sent = АТАКА
figure-clears = ОЧИСТКИ
figure-pieces-left = ФИГУРЫ
figure-solved = РЕШЕНО
figure-misses = ПРОМАХИ
figure-success = УСПЕХ
figure-done = ГОТОВО

## Drills

drills = Тренажёры
openers-and-clears = Опенеры и идеальные очистки
mirrored = Зеркально
endless-drills = Без конца
messiness-of-garbage = Разброс дыр в мусоре
your-own = Свои
hints = Советы
no-hints = Без советов
about-opener = Ставьте каждую фигуру в её контур. Фигура без контура остаётся в запасе. T, которая завершает ряды, нужно вкрутить.
drill-second-bag = Завершить PCO
note-second-bag = Идеальная очистка за четыре фигуры
about-second-bag = Опенер для идеальной очистки построен, I в запасе. Очистите всё поле.
drill-perfect-clear = Идеальная очистка
note-perfect-clear = С пустого поля
about-perfect-clear = Очистите всё поле в пределах четырёх рядов. Как только это станет невозможно, игра сообщит.
drill-four-wide = 4-wide
note-four-wide = Комбо без конца
about-four-wide = Убирайте ряд каждой фигурой. Стены отрастают, а каждые десять подряд — это успех.
drill-garbage = Вечный мусор
note-garbage = Вы копаете — он растёт
about-garbage = Раскопайте десять рядов, пока не кончились фигуры. Каждые десять — это успех и новые фигуры.
drill-finesse = Техника
note-finesse = Минимум нажатий
about-finesse = Поставьте фигуру в контур за минимум нажатий. Удержание клавиши до стены считается за одно.
your-boards = Ваши поля
note-your-boards = Сохраняйте и делитесь задачами
about-your-boards = Нарисуйте поле, введите фигуры и сохраните его под своим названием. Потом из него можно сделать задачу со ссылкой. Поля хранятся на этом устройстве.
new-board = Новое поле
board-name = Название поля
name-of-board = Поле
save-board = Сохранить
edit-board = Правка
delete-for-sure = Точно?
give-board-a-name = Сначала назовите поле.
board-name-is-taken = У вас уже есть поле «{ $name }». Сохраните ещё раз, чтобы заменить его.
too-many-boards = Можно хранить { $most } { $most ->
    [one] поле
    [few] поля
    [many] полей
   *[other] полей
}. Удалите одно: «Тренажёры», затем «Ваши поля».
board-is-saved = Поле «{ $name }» сохранено. Ищите его так: «Тренажёры», затем «Ваши поля».

## Progress

weeks-ago = { $count ->
    [0] эта неделя
    [1] прошлая неделя
    [one] { $count } неделю назад
    [few] { $count } недели назад
    [many] { $count } недель назад
   *[other] { $count } недель назад
}
from-week-to-week = Период: { $first } — { $last }

## Servers

hosted-by = Хост: { $name }
on-local-network = В этой сети
looking-on-local-network = Ищем серверы в этой сети…
no-browser-opened = Не удалось открыть браузер для { $url }

## One's own data

your-data = Ваши данные
download-my-data = Скачать мои данные
delete-my-account = Удалить мой аккаунт
delete-account-of-name = Удалить аккаунт «{ $name }»?
deleting-account-is-final = Ваши имя, рейтинг, рекорды, задачи и уроки на сервере ({ $server }) исчезнут навсегда, на всех устройствах. Ваши игры останутся в истории других игроков без имени.
delete-for-good = Удалить навсегда
keep-my-account = Оставить
your-account-is-deleted = Ваш аккаунт на этом сервере удалён. Теперь вы там новый игрок.

## Arenas and events

about-arena = В течение заданного времени любой может вступить или отдохнуть, а новый матч начинается, как только есть свободный соперник.
minutes-that-it-lasts = Длительность в минутах
arena-time-left = ещё { $left }
on-a-streak = в ударе
take-a-rest = Отдохнуть
rest-after-this-match = Отдохнуть после матча
play-on = Играть
choose-controls-and-enter = Выбрать управление и вступить
your-points-and-place = { $place ->
    [0] У вас пока нет очков.
   *[other] У вас { $ordinal } место, очков: { $points }.
}
you-are-resting = Вы отдыхаете. { $standing }
arena-is-paused = Арена на паузе. { $standing }
finding-next-opponent = Ждём свободного соперника. { $standing }
description = Описание
optional = По желанию
start-by-itself = Автостарт в заданное время
days-from-today = Через сколько дней
hour-label = Час
minute-label = Минута
once = Разово
daily-label = Каждый день
weekly-label = Раз в неделю
repeats-at-local-time = Турнир всегда начинается в это время по поясу { $zone }, а ссылка одна на все этапы.
starts-at-time-in-left = Начало: { $time }, через { $left }
was-due-at-time = Начало по плану: { $time }
you-are-in-be-here = Вы участвуете. К началу турнира игра должна быть открыта.
season-label = Сезон
later-season = Следующий сезон
results-label = Итоги
begin-new-season = Начать новый сезон
begin-new-season-question = Начать новый сезон?
table-starts-again = С этого этапа таблица начнётся заново. Старую по-прежнему можно будет посмотреть.
it-ends-the-event = Все матчи остановятся, и турнир больше не повторится. Чтобы пропустить один этап, лучше измените время начала.

## Friends, challenges and reports

friends = Друзья
manage-friends = Список
choose-a-name-to-follow = Выберите имя любого игрока, чтобы подписаться. Здесь будет видно, кто из них в сети.
no-friend-is-on = Из ваших подписок сейчас никого нет в сети.
you-appear-offline = Для других вы не в сети.
you-follow = Подписки
you-have-blocked = Заблокированные
find-a-player = Найти игрока
your-privacy = Приватность
challenges-only-from-followed = Вызовы только от моих подписок
appear-offline = Режим невидимки
appearing-offline-means = Пока вы невидимка, никто не может бросить вам вызов или зайти за вами в игру. В списке комнаты вас всё равно видно.
only-friends = Только я и мои подписки
status-offline = Не в сети
status-online = В сети
status-queuing = Ждёт быструю игру
status-in-room = В комнате
status-playing = Играет
follow = В подписки
unfollow = Отписаться
block = В блок
unblock = Снять блок
block-name = Заблокировать игрока { $name }?
yes-block = Да, в блок
blocking-means = Вы перестанете видеть сообщения этого игрока. Он не сможет бросить вам вызов, попасться в быстрой игре или войти в комнату, где вы хост. Начатая игра засчитается, а турнир всё ещё может вас свести.
you-have-not-met = Вы ещё не играли дуэлей друг с другом.
our-head-to-head = Личные встречи: вы { $ours }, соперник { $theirs }
challenge = Вызвать
challenge-name = Вызов: { $name }
play-in-private-room = В приватной комнате
send-the-challenge = Бросить вызов
accept = Принять
decline = Отклонить
withdraw = Отозвать
challenges-you = бросает вам вызов
has-your-challenge = вызов отправлен
and-more-challenges = И ещё { $count }.
name-challenges-you = { $name } бросает вам вызов
name-has-accepted = { $name } принимает ваш вызов.
name-has-declined = { $name } отклоняет ваш вызов.
name-did-not-answer = { $name } не отвечает на ваш вызов.
challenge-of-name-has-lapsed = Вызов от игрока { $name } истёк.
name-has-withdrawn-challenge = { $name } отзывает свой вызов.
report = Жалоба
report-name = Жалоба: { $name }
reason-chat = Чат
reason-name = Имя
reason-cheating = Читерство
reason-other = Другое
what-happened = Что случилось?
report-has-evidence = Модераторы получат и ваш недавний общий чат, а при читерстве — повтор. Игрок не узнает, кто пожаловался.
send-the-report = Отправить жалобу
no-report-is-waiting = Жалоб нет.
reports-waiting = Жалоб в очереди: { $count }
reported-by-name = автор жалобы: { $name }
reporters-words = «{ $note }»
act-on-them = Принять меры
close-the-report = Закрыть жалобу
arena-is-on-join = Арена идёт. Вступить можно в любой момент.

## Watching and streaming

all-games = Все игры
first-meeting = их первая дуэль
head-to-head-score = личные встречи { $left }–{ $right }
no-game-is-on-next = Сейчас никто не играет. Следующая игра появится здесь сама.
waiting-for-their-next-game = Ждём следующую игру…
waiting-for-next-match = Ждём следующий матч…
room-cannot-be-shown = Комната закрыта или недоступна по этой ссылке.
watching-gives-up-seat = Чтобы смотреть, придётся освободить место здесь.
leave-and-watch = Выйти и смотреть
streaming = Стрим
stream-view = Вид для стрима
stream-my-games = Стримить мои игры
stream-best-games = Стримить лучшие игры
stream-view-is-for = Вставьте ссылку в источник «Браузер» вашей программы для трансляций. Там видны крупные имена и счёт, без кнопок и кода комнаты.
stream-follows-you = Он следует за вами из игры в игру, даже в приватные комнаты. Никому не давайте ссылку.
stream-follows-them = Он следует за игроком из одной открытой игры в другую.
stream-follows-room = Он показывает эту комнату. В ссылке есть её код и пароль, если он задан, поэтому никому её не давайте.
stream-follows-leader = Он показывает матч того из играющих, кто выше всех в таблице.
stream-follows-best = Он показывает лучшую из идущих открытых игр, затем следующую.
transparent-background = Прозрачный фон
stream-needs-web-client = Вид для стрима открывается в браузере, а на этом сервере нет веб-клиента.
hide-room-code = Скрывать код комнаты на моём экране
the-room = комнату
copy-the-code = Копировать код
code-is-copied = Код скопирован.

### The server's refusals, notices and pages.

## Used in several places

nothing-was-changed-error = Ничего не изменилось: { $error }
grand-final = Гранд-финал
server-is-shutting-down = Сервер выключается.
there-is-no-room-code = На этом сервере нет комнаты { $code }. Проверьте код.
second-count = { GROUPED($count) } { $count ->
    [one] секунду
    [few] секунды
    [many] секунд
   *[other] секунд
}

## backend

too-many-of-your-tournament = Слишком много ваших запросов о турнирах ещё в обработке. Дождитесь ответов.
server-cannot-reach-its-database = Серверу сейчас недоступна база данных. Начатые игры продолжаются. Повторите позже.
part-of-server-is-restarting = Часть сервера перезапускается. Повторите через несколько секунд.
server-needs-password-ask = Для этого сервера нужен пароль. Спросите его у владельца.

## gate

server-is-full-try-again = Сервер переполнен. Повторите позже.
too-many-connections-are-open = С вашего адреса открыто слишком много соединений. Закройте часть.
too-many-requests-came-from = С вашего адреса пришло слишком много запросов. Подождите немного.
is-not-servers-password = Неверный пароль сервера.

## http

send-admin-token-as-authorization = Передайте токен администратора как "Authorization: Bearer TOKEN".
these-routes-are-closed-until = Эти маршруты закрыты, пока не задан admin_token.
body-is-wrong-cause = Ошибка в теле запроса: { $cause }.
player-is-banned-but = Игрок { $player } в бане, но адрес не забанен: подключения не было, или оно шло через loopback.
player-has-no-mode = У игрока { $player } нет рекорда в режиме «{ $mode }» по правилам «{ $rules }».
struck-rules-mode-record = аннулирует рекорд игрока { $name } ({ $mode }, { $rules })
reset-rating-of = сбрасывает рейтинг: { $name }
id-in-address-must = В адресе id должен быть целым числом.
leaderboards-are-rating-names = Таблицы лидеров: rating, { $names }.
only-games-own-page-can = Такой запрос может сделать только страница самой игры.
is-not-accounts-key = Это не ключ аккаунта.
tournament-cannot-be-shown = Этот турнир нельзя показать.
tournaments-spreadsheets-are-standings-csv = Таблицы турнира — standings.csv и matches.csv.
there-is-nothing-at-address = По этому адресу ничего нет.

## http/pages

ratings-from-duels-one = Рейтинги по дуэлям. Рейтинг со знаком вопроса ещё не устоялся.
each-players-best-under-rule = Рекорд каждого игрока по правилам «{ $rule_set }».
leaderboard-title = Лидеры: { $title }
rooms = Комнаты
no-public-room-is-open = Открытых комнат нет.
finished-tournaments = Завершённые турниры
date = Дата
latest-series = Последние серии
players-online = В сети { $players }.
player-count = { GROUPED($count) } { $count ->
    [one] игрок
    [few] игрока
    [many] игроков
   *[other] игроков
}
live-now = Идёт сейчас
leaderboards = Таблицы лидеров
see-what-is-live = Что идёт сейчас
to-add-web-client-whoever = Чтобы добавить веб-клиент, владельцу нужно запустить сервер из копии репозитория командой:
for-server-is-installed-elsewhere = Если сервер установлен в другом месте, выполните «cargo web» (или client/web/build.sh) и запустите сервер с «--web client/web/dist».
it-has-no-web-client = На нём нет веб-клиента, поэтому в браузере здесь не сыграть. Откройте программу downstack, выберите «Войти» и вставьте адрес этой страницы.
downstack-server-is-running = Этот сервер Downstack работает
not-found = Не найдено
moderator-label = Модератор
mode = Режим
live-page = Эфир
match-of-tournament = Матч турнира { $tournament }.
rounds-won = Взято раундов
round = Раунд
winner = Победитель
length = Время
result-was-overruled = Этот результат пересмотрен.
organiser-gave-match-to = Организатор присудил победу игроку { $winner }.
organiser-undid-match = Организатор отменил матч, и в турнире он не учитывается.
ratings-stay-as-they-are = Рейтинги не меняются.
gone = удалён
name-vs-other-name-wins = { $name } vs { $other_name } ({ $wins }–{ $other_wins })
first-and-others = { $first } и { $others }
other-count = ещё { GROUPED($count) } { $count ->
    [one] игрок
    [few] игрока
    [many] игроков
   *[other] игроков
}
overruled = пересмотрено
won-by-forfeit = техпобеда
drawn = ничья
not-finished-lower = не доиграно
there-are-none-yet = Пока нет.
export = Экспорт
standings-as-csv = Таблица в CSV
matches-as-csv = Матчи в CSV
everything-as-json = Всё в JSON
open-it-in-game = Открыть в игре
to-take-part-open-downstack = Чтобы участвовать, откройте Downstack, выберите «Турниры» и введите код { $code }.
nobody-has-entered = Участников нет.
winners-bracket = Верхняя сетка
losers-bracket = Нижняя сетка
replay-of-round-number = Повтор раунда { $number }

## limits

too-many-wrong-codes = С вашего адреса пришло слишком много неверных кодов или паролей. Подождите минуту.
you-are-changing-rooms = Вы слишком часто меняете комнаты или их настройки. Подождите немного.
too-many-new-players-came = За последний час с вашего адреса пришло слишком много новых игроков. Повторите позже.

## lobby

account-has-new-key = У этого аккаунта новый ключ. Чтобы играть здесь дальше, откройте новую ссылку для входа.
nothing-happened-for-time = Сервер закрыл соединение из-за бездействия ({ $time }).
your-account-has-sessions-per = В вашем аккаунте уже открыто окон: { $most }. Закройте одно.
you-connected-from-another-window = Вы подключились из другого окна или с другого устройства.
hello-is-said-once = hello отправляется один раз, первым сообщением.
lobby-keeps-no-records = Лобби не хранит записей.
only-bots-stand-by = Ждать соперников может только клиент, у которого в hello указано "bot".
no-bot-was-offered = Быстрая игра не предлагала вам бота.
you-are-not-in-room = Вы не в комнате. Сначала создайте её или войдите в чужую.
player-has-another-window-open = У этого игрока открыто ещё одно окно, поэтому дать ему место нельзя: его нужно занять самостоятельно.
room-is-private = Комната стала приватной, и у неё новый код. Старые ссылки на неё больше не работают.
you-are-in-room-code = Вы в комнате { $code }. Сначала выйдите из неё.
you-are-playing-in-another-window = Вы играете в другом окне или на другом устройстве. Сначала выйдите там.
your-match-against-opponent-is-due-get = Пора на матч, ваш соперник — { $opponent }. Нажмите «К бою».
tournament-no-longer-has-match = Этого матча в турнире больше нет.
server-stops-within-time-rounds = Сервер остановится максимум через { $time }. Начатые раунды продолжатся, когда он вернётся.
server-is-shutting-down-rounds = Сервер выключается. Начатые раунды нужно доиграть за { $time }.
server-is-shutting-down-rooms = Сервер выключается. Комнаты сохранятся до его возвращения.
there-is-no-room-code-sentence = Комнаты { $code } нет.
part-of-server-is-restarting-takes-few = Часть сервера перезапускается. Это займёт несколько секунд.
fault-in-server-ended-room = Комната закрылась из-за сбоя сервера. Рейтинги не изменились. Пожалуйста, создайте новую.
projector-can-only-watch = Проектор может только смотреть.
too-many-passwords-were-set = С вашего адреса задано слишком много паролей. Подождите немного.
server-cannot-open-another-room = Сейчас сервер не может открыть ещё одну комнату. Повторите чуть позже.
server-cannot-open-another-tournament = Сейчас сервер не может открыть ещё один турнир. Повторите чуть позже.
server-is-shutting-down-and-opens-no = Сервер выключается и не открывает новых комнат.
server-has-all-rooms = На сервере уже максимум комнат. Войдите в одну из них или повторите позже.
too-many-rooms-were-opened = С вашего адреса открыто слишком много комнат. Войдите в одну из них.
too-many-bots = В комнатах, открытых с того же адреса, что и эта, слишком много ботов.
server-is-running-all-bots = На сервере уже максимум ботов. Повторите позже.

## moderation

muted-name = отключает чат игроку { $name }
moderator-has-muted-you = Модератор отключил вам чат на этом сервере.
let-speak-and-choose = снова разрешает игроку { $name } писать и выбирать имя
you-can-chat-and-choose = Вы снова можете писать в чат и выбирать имя.
took-charge-of-tournament-name = берёт управление турниром «{ $name }» ({ $tournament })
renamed-to-name = меняет имя игрока { $old } на { $new }
moderator-has-changed-your-name = Модератор изменил ваше имя.
announced-message = объявляет: «{ $message }»
moderator-disconnected-you-said = Вас отключил модератор. { $reason }
servers-operator-disconnected-you-said = Вас отключил оператор сервера. { $reason }
player-is-not-on-server = Игрока { $player } нет на сервере.
kicked-reason = выгоняет игрока { $name }{ $reason }
banned-reason = выдаёт бан игроку { $name }{ $reason }
unbanned = снимает бан: { $name }
unnamed-player = игрок { $player }
it-was-not-saved = Это не сохранено и долго не продержится: { $error }
it-holds-until-server-restarts = Это действует до перезапуска сервера, но не сохранено: { $error }
for-reason = , причина — «{ $reason }»
only-moderator-can-do-servers = Это может только модератор. Их назначает оператор сервера.
cannot-be-done-to-moderator = Этого нельзя сделать с модератором, в том числе с собой.
your-own-opponent-in-rated = Своего соперника по серии на рейтинг можно выгнать только после неё. Заглушить можно сейчас.
you-done = Готово. Модератор { $done }.
moderator-has-muted-you-on-server-lasts = Модератор отключил вам чат на этом сервере. Это продлится до { $hours } ч.
moderator-has-chosen-your-name = Ваше имя выбрано модератором. Это продлится до { $hours } ч.
renamed-room-code-from-old = меняет название комнаты { $code } с «{ $old }» на «{ $name }»
renamed-tournament-code-from-old = меняет название турнира { $code } с «{ $old }» на «{ $name }»

## net

address-takes-websocket-connections-games = Этот адрес принимает соединения WebSocket. Страница игры находится по адресу /{"\u000A"}
client-stopped-answering-pings = Клиент перестал отвечать на пинги.
no-hello-came-within-time = Сообщение hello не пришло за { $time }.
server-knows-no-account = На этом сервере нет аккаунта с таким ключом. Возможно, ссылка уже использована или ключ заменён.
server-takes-no-new-players = Сейчас сервер не принимает новых игроков. Попросите владельца впустить вас.
first-message-must-be-hello = Первым сообщением должно быть hello.
won-while-offline = Пока вы были не в сети, вы выиграли игру на рейтинг у игрока { $name }. Ваш рейтинг: { $rating } ({ $change }).
lost-while-offline = Пока вы были не в сети, вы проиграли игру на рейтинг игроку { $name }. Ваш рейтинг: { $rating } ({ $change }).
drew-while-offline = Пока вы были не в сети, ваша игра на рейтинг с игроком { $name } закончилась вничью. Ваш рейтинг: { $rating } ({ $change }).
you-are-changing-your-name = Вы слишком часто меняете имя. Подождите немного.
you-are-changing-your-key = Вы слишком часто меняете ключ. Подождите немного.
too-many-look-ups-wait = Слишком много запросов. Подождите немного.
message-may-have-at-most = Предельный размер сообщения в байтах: { $most }.
messages-must-be-utf-8 = Сообщения должны быть текстом в UTF-8.
client-may-send-at-most = Клиент может отправлять максимум { $messages } в секунду.
message-count = { GROUPED($count) } { $count ->
    [one] сообщение
    [few] сообщения
    [many] сообщений
   *[other] сообщений
}
send-json-in-text-frames = Отправляйте JSON в текстовых фреймах, а не в двоичных.
too-many-of-your-look = Слишком много ваших запросов ещё в обработке. Дождитесь ответов.

## room

front-can-name-at-most = Полей во front может быть не больше { $most }.
chat-message-has-from-1 = Длина сообщения в чате — от 1 до { $most } { $most ->
    [one] символа
    [few] символов
    [many] символов
   *[other] символов
}.
chat-message-needs-at-least = В сообщении нужен хотя бы один видимый символ.
you-are-chatting-too-fast = Вы пишете слишком часто. Подождите немного.
host-has-muted-you = Хост отключил вам чат в этой комнате.
too-few-players-were-left = Осталось слишком мало игроков.
both-players-lost-their-connection = Оба игрока потеряли соединение.
round-reached-servers-time-limit = Раунд достиг лимита времени на сервере.
server-had-no-more-memory = Серверу не хватило памяти для записи этого раунда.
server-shut-down = Сервер выключился.
tournament-ended-match = Турнир завершил этот матч.
tournament-is-paused = Турнир на паузе.
only-rooms-host-can-do = Это может только хост комнаты.
quick-play-room-has-no = В комнате быстрой игры нет хоста. Для этого создайте свою комнату.
tournaments-match-has-no-host = В матче турнира нет хоста. Обратитесь к организатору.
nothing-was-changed = Ничего не изменилось: дождитесь конца раунда.
rules-teams-and-length-cannot-change-until = Правила, команды и длину серии нельзя менять до её конца.
seats-cannot-be-below-seated = seats не может быть меньше числа занятых мест ({ $seated }).
players-team-handicap-and-level = Команду, фору и уровень игрока нельзя менять до конца серии.
is-spectator-who-has-no = Это зритель, а у зрителей нет места, которое можно изменить.
room-has-no-teams = В этой комнате нет команд.
only-servers-own-bots = Уровень и темп есть только у ботов самого сервера.
player-is-not-in-room = Игрока { $player } нет в этой комнате.
you-were-removed-from-room = Вас выгнали из комнаты { $code }, и вернуться нельзя.
room-code-needs-password-ask = Для комнаты { $code } нужен пароль. Спросите его у хоста.
is-not-password-of-room = Неверный пароль комнаты { $code }.
room-code-is-full-you = В комнате { $code } нет мест, но смотреть можно.
server-had-no-memory = Серверу не хватило памяти, чтобы оставить повтор в комнате. Ищите его в разделе «Рекорды».
last-round-has-not-ended = Для зрителей последний раунд ещё не закончился. Повторите, когда он закончится.
no-round-has-finished = В этой комнате ещё не сыграно ни одного раунда.
spectators-cannot-do-take-seat = Зрителям это недоступно. Сначала займите место.
bot-cannot-watch-add = Бот не может быть зрителем. Его можно только добавить или убрать.
player-keeps-their-seat-until = Место остаётся за игроком до конца серии.
host-moved-you-to-seat = Хост дал вам место.
host-moved-you-to-audience = Хост перевёл вас в зрители.
servers-bots-cannot-host = Бот сервера не может быть хостом.
player-has-lost-their-connection = У этого игрока пропало соединение. Дождитесь возвращения.
you-cannot-kick-yourself-leave = Себя выгнать нельзя. Просто выйдите.
opponent-in-rated-series-can = Соперника по серии на рейтинг можно выгнать только после неё.
host-removed-you-from-room-code = Хост выгнал вас из комнаты { $code }.
player-has-not-been = Игрока { $player } не выгоняли из этой комнаты.
moderator-has-chosen-rooms-name = Название этой комнаты выбрано модератором.
you-play-from-next-series-on = Вы играете со следующей серии.
no-round-is-being-played = Раунд не идёт. Сначала нажмите «К бою».
only-client-with-feature-fine = Отправлять fine_inputs может только клиент с возможностью "fine" в hello.
only-client-said-stamped-in-its-hello = Отправлять inputs может только клиент, указавший "stamped" в hello.
game-can-be-edited-only = Править игру можно только в комнате одиночной практики.
only-client-said-stamped = Отправлять правки может только клиент, указавший "stamped" в hello.
countdown-is-still-running-wait = Ещё идёт отсчёт. Дождитесь своей фигуры.
player-must-name-someone = В "player" должен быть указан участник этого раунда.
you-cannot-attack-yourself = Нельзя атаковать себя или свою команду.
only-game-against-servers-bots = Пауза есть только в игре с ботами сервера и в одиночной игре на вашем компьютере.
stamped-client-sends-its-keys = Клиент со stamped отправляет нажатия как "inputs".
position-can-be-set-only = Задать позицию можно только в комнате одиночной практики.
position-cannot-be-played-fault = Эту позицию нельзя сыграть: { $fault }.
you-were-not-ready = Вы не были готовы две минуты, поэтому теперь хост — { $name }.
others-are-ready-get-ready = Другие готовы. Нажмите «К бою» или напишите в чат, иначе через минуту хостом станет кто-то из них.
server-has-restarted-since-round = После этого раунда сервер перезапускался. Ищите раунд в разделе «Рекорды».
server-restarted-round-goes = Сервер перезапущен. Раунд продолжится через две секунды после того, как все вернутся.
server-restarted-new-round-starts = Сервер перезапущен. Новый раунд начнётся, когда все вернутся.
more-than-64-keys = Из-за предела темпа в очереди больше 64 нажатий. Отправляйте их медленнее.
edit-cannot-be-made-fault = Эта правка невозможна: { $fault }.
you-are-editing-board-too = Вы правите поле слишком быстро. Подождите немного.
key-ticks-count-from-1 = тики нажатий считаются с 1
these-inputs-were-dropped-fault = Эти inputs отброшены: { $fault }.
epoch-is-epoch-not-other = epoch равно { $epoch }, а не { $other_epoch }
tick-through-is-more-than = Тик { $through } опережает комнату больше чем на { $most } { $most ->
    [one] тик
    [few] тика
    [many] тиков
   *[other] тиков
}. Проверьте часы.
keys-are-not-in-order = нажатия идут не по порядку тиков
key-comes-after-through-which = нажатие идёт позже "through", равного { $through }
held-belongs-in-first-report = "held" указывается в первом отчёте, каждая клавиша по одному разу
ticks-up-to-through-were = тики до { $through } уже переданы
seat-may-send-keys-per = С одного места можно отправлять максимум { $most } { $most ->
    [one] нажатие
    [few] нажатия
    [many] нажатий
   *[other] нажатий
} в секунду.
edit-was-dropped-its-tick = Правка отброшена: её тик должен идти после { $through } и опережать комнату не больше чем на { $most }.
server-cannot-save-your-result = Сейчас сервер не может сохранить ваш результат, но пробует снова.
server-could-not-save = Сервер не смог сохранить ваш результат и прекратил попытки. Этот раунд не записан.
round-was-not-saved-too = Раунд не сохранён: с вашего адреса пришло слишком много результатов. Подождите минуту.
you-are-already-playing-get = Вы уже играете. Нажмите «К бою», когда раунд закончится.
series-has-already-started = Серия уже началась.
round-needs-two-sides-invite = Для раунда нужны две стороны. Позовите кого-нибудь или добавьте бота.
only-solo-game-can = Начать заново можно только одиночную игру.
server-is-shutting-down-and-starts-no = Сервер выключается и не начинает новых раундов.
seats-in-room-code = Места в комнате { $code } отведены под матч турнира. Вы можете его смотреть.
match-is-over-you-will = Матч окончен. Если у вас есть следующий, вас переведут в него.

## store

server-cannot-read-its-accounts = Сейчас сервер не может прочитать аккаунты и поэтому не узнаёт вас. Повторите позже или сообщите владельцу.
you-are-banned-from-server = Вы забанены на этом сервере. { $reason }
there-is-no-replay-id = Повтора { $id } здесь нет. Возможно, он приватный или уступил место более новым.
too-many-large-files = Сейчас скачивается слишком много больших файлов. Повторите позже.
server-cannot-read-its-records = Сейчас сервер не может прочитать свои записи. Повторите позже.
opened-server-to-new-accounts = открывает сервер для новых аккаунтов
closed-server-to-new-accounts = закрывает сервер для новых аккаунтов на { $hours }
guest-has-no-key = У гостя нет ключа, который можно заменить.
server-cannot-change-accounts-key = Сейчас сервер не может заменить ключ аккаунта. Повторите позже.
made-name-player-moderator = назначает модератором игрока { $name } (#{ $player })
removed-name-player-from-moderators = исключает из модераторов игрока { $name } (#{ $player })
made-sign-in-link = создаёт ссылку для входа игроку { $name } (#{ $player })
search-length = Длина имени для поиска — от 1 до { $most } { $most ->
    [one] символа
    [few] символов
    [many] символов
   *[other] символов
}.
list-shows-only-its-first = В списке видны только записи с 1 по { $deepest }, до страницы { $last }.
server-has-no-record = На этом сервере нет записей об игроке { $player }.
there-is-no-public-series = Открытой серии { $id } здесь нет.
there-is-no-tournament-code = На этом сервере нет турнира { $code }.
tournament-code-cannot-be-read = Не удалось прочитать турнир { $code }: { $fault }.

## tournament

no-such-time-zone = Часового пояса «{ $name }» нет. Укажите пояс вида Europe/Berlin.
start-time-is-past = Это время уже прошло. Выберите более позднее.
start-time-is-too-far = До этого времени тысячи лет. Укажите его в секундах с 1970 года, а не в миллисекундах.
new-season-must-wait = новый сезон можно начать только со следующего этапа
only-events-have-seasons = Сезоны есть только у регулярных турниров.
tournament-has-no-start-time = У этого турнира нет времени начала, поэтому нет и файла для календаря.
starts-at-time = Начало: { $time }.
ends-at-time = Конец: { $time }.
arena-time-is-up = Время арены вышло.

earlier-match-goes = Предыдущий матч продолжается, поэтому этот ждёт.
match-was-interrupted-too-often = Матч прерывался слишком часто и завершается с текущим счётом.
was-not-ready-in-time = { $name }: готовность не подтверждена вовремя.
neither-player-was-ready = Никто из игроков не приготовился вовремя.
tournaments-chat-is-for-those = Чат этого турнира — только для тех, кто в нём участвует.
organiser-has-muted-you = Организатор отключил вам чат в этом турнире.
organiser-cannot-be-muted = Организатора нельзя заглушить.
player-has-not-entered = Игрок { $player } не участвует в этом турнире.
only-organiser-can-let-you = принять вас может только организатор. Подайте заявку или смотрите
nobody-else-can-enter = вступить больше нельзя
you-have-come-back-twice = Вы уже дважды возвращались. Попросите организатора вернуть вас.
tournament-bars-bots = Организатор закрыл этот турнир для ботов.
tournament-needs-password-ask = Для этого турнира нужен пароль. Спросите его у организатора.
is-not-tournaments-password = Неверный пароль турнира.
tournament-is-full-with-max = Мест нет: в турнире уже { $most } { $most ->
    [one] участник
    [few] участника
    [many] участников
   *[other] участников
}.
only-left-of-tournaments-max = Свободных мест в турнире всего { $left } из { $most }.
no-bots-can-be-added = добавить ботов нельзя
bot-letters-level-number = Бот { $letters }, ур. { $number }
name-is-out-of-tournament = { $name } выбывает из турнира.
name-is-back-in-tournament = { $name } снова в турнире, поэтому этот матч ждёт.
seeds-are-fixed = посев изменить нельзя
it-cannot-be-started = начать его нельзя
tournament-needs-two-entrants-invite = Для турнира нужны два участника. Позовите кого-нибудь или добавьте бота.
organiser-has-removed-you-from-tournament = Организатор исключил вас из этого турнира.
most-waiting-people-are-already = В очереди уже { $most } { $most ->
    [one] заявка
    [few] заявки
    [many] заявок
   *[other] заявок
}.
player-must-open-tournament = Игроку { $player } нужно открыть турнир и подать заявку.
latecomer-has-entered-so-match = В турнир принят опоздавший, поэтому этот матч ждёт другого.
bracket-has-no-bye-left = В сетке не осталось свободных мест для опоздавших.
bracket-has-no-bye-latecomer = В сетке нет свободных мест для опоздавших. Вместо этого отмените старт.
match-has-begun-so-start = Один из матчей уже начался, поэтому отменить старт нельзя.
organiser-has-taken-start-back = Организатор отменил старт.
its-settings-cannot-change = его настройки изменить нельзя
moderator-has-chosen-tournaments-name = Название этого турнира выбрано модератором.
only-tournaments-organisers-can-do = Это могут только организаторы турнира.
has-started = уже начался
is-over = окончен
tournament-state-so-consequence = Турнир { $state }, поэтому { $consequence }.
your-own-rated-match-plays = Ваш собственный матч на рейтинг продолжается. Приостановить его может только другой организатор.
match-id-stays-lost-because = Матч { $id } остаётся проигранным, так как уже начался следующий. Чтобы отменить и это, назначьте переигровку матча { $id }.
tournaments-first-organiser-cannot = Главного организатора турнира убрать нельзя.
it-cannot-be-cancelled = отменить его нельзя
tournament-has-not-started = Турнир ещё не начался.
there-is-no-match-id = Матча { $id } нет.
match-id-does-not = В матче { $id } нет двух участников.
name-has-left-tournament-reinstate = { $name } больше не в турнире. Сначала верните этого игрока.
match-id-has-not-been = Матч { $id } ещё не сыгран.
player-winner-is-not = Игрок { $winner } не участвует в матче { $id }.
name-is-disqualified-reinstate-them = { $name }: дисквалификация. Сначала верните этого игрока.
winners-score-must-be-higher = Счёт победителя должен быть выше, но не больше { $first_to }.
organiser-changed-match-id = Организатор изменил матч { $id }, поэтому этот отменён.
organiser-gave-match-to-name = Организатор присудил победу игроку { $name }.
organiser-has-ordered-match = Организатор назначил переигровку матча.
match-id-is-not-waiting = Матч { $id } никого не ждёт.
match-waits-for-hour = Матч ждёт не больше часа. Если нужно дольше, поставьте турнир на паузу.
tournament-has-at-most = Организаторов у турнира может быть не больше { $most }.
player-must-enter = Игроку { $player } нужно сначала вступить в турнир или открыть его.
server-runs-too-few-bots = На этом сервере слишком мало ботов, чтобы выделить их турниру.
tournament-code-is-over-server = Турнир { $code } окончен. Его результаты есть на этом сервере по адресу /tournaments/{ $code }
there-is-no-tournament-code-on-server = На этом сервере нет турнира { $code }. Проверьте код.
too-many-tournaments-were-created = За последний час с вашего адреса создано слишком много турниров.
server-is-shutting-down-and-opens-no-new-tournaments = Сервер выключается и не открывает новых турниров.
tournament-count = { GROUPED($count) } { $count ->
    [one] турнир
    [few] турнира
    [many] турниров
   *[other] турниров
}
server-runs-at-most = Этот сервер проводит максимум { $most } одновременно. Повторите, когда освободится место.
one-address-can-run-most = С одного адреса можно проводить { $most } одновременно, и у вашего уже столько. Сначала завершите или отмените один.
in-too-many-tournaments = Вы уже в { $most } { $most ->
    [one] турнире
    [few] турнирах
    [many] турнирах
   *[other] турнирах
}. Сначала покиньте или отмените один.
someone-asks-to-enter-tournament = Новая заявка на участие в турнире.
open-tournament-to-chat = Откройте турнир, чтобы писать в его чат.
would-stop-your-own-match = Это остановит ваш собственный матч. Доиграйте его, снимитесь с турнира или попросите соорганизатора.
organiser-could-not-let-you = Организатор не смог вас принять, но смотреть можно.
winners-final = Финал верхней сетки
winners-round = Верхняя сетка, тур { $round }
losers-final = Финал нижней сетки
losers-round = Нижняя сетка, тур { $round }
grand-final-reset = Второй гранд-финал
final = Финал
semi-final = Полуфинал
quarter-final = Четвертьфинал
round-title = Тур { $round }
your-tournament-match-against-opponent = Пора на матч турнира, ваш соперник — { $opponent }. Скорее доиграйте или покиньте эту серию, иначе в матче будет техпоражение.
fault-in-server-has-stopped = Турнир остановлен из-за сбоя сервера.
bad-request = { $cause }

## The page that loads the web client

loading-needs-javascript = Загрузка… Нужны JavaScript и WebGL.
copy-this = Скопируйте:
done-copying = Готово
loading-game = Загрузка…
server-does-not-answer = Сервер не отвечает.
server-answered-status = Сервер ответил { $status }.
game-did-not-load-retrying = Игра не загрузилась. { $cause } Пробуем снова…
game-did-not-load = Игра не загрузилась: { $cause }. Обновите страницу, чтобы повторить.
game-stopped = Игра остановилась: { $cause }. Обновите страницу, чтобы повторить.
browser-is-too-old = этот браузер для неё слишком стар
no-connection-to-server = Нет соединения с сервером. Когда оно появится, загрузка продолжится сама.

## Puzzles and lessons

no-such-puzzle = На этом сервере нет задачи { $id }.
server-cannot-keep-progress = Серверу сейчас недоступна база данных, а она нужна для задач и уроков. Повторите позже.
run-needs-an-account = Для забега нужен аккаунт, а сервер не смог его создать. Подключитесь снова позже.
lessons-have-limits = Аккаунт хранит максимум { $most } { $most ->
    [one] урок
    [few] урока
    [many] уроков
   *[other] уроков
}; имя каждого состоит из строчных букв и дефисов, длиной от 1 до { $longest }.

## Certificates

waiting-for-certificate = Этот сервер Downstack ждёт свой сертификат. Если это затянется, причина будет в его журнале.

## The server's own face

about-page = О сервере
what-downstack-is = Соревновательная игра с падающими блоками. Играйте в браузере, без регистрации.

## A player's data

account-has-been-deleted = Этот аккаунт удалён.
erased-account-of-player = стирает аккаунт игрока { $player }
acted-on-erased-player = принимает меры к игроку { $player }, чей аккаунт позже стёрт
server-cannot-reach-your-data = Серверу сейчас недоступны его записи. Повторите через минуту.
guest-has-nothing-stored = Вы гость, поэтому на сервере нет вашего аккаунта.
export-is-too-large = Ваша история слишком велика, чтобы отправить её так. Обратитесь к владельцу сервера: у него есть полный экспорт.
finish-series-before-deleting = Доиграйте или покиньте текущую игру, а затем удалите аккаунт.

## Challenges, friends and reports

challenge-or-follow-in-game = Вызвать или подписаться в игре
guest-cannot-do-that = Для этого нужен аккаунт, а сервер не смог сохранить ваш. Повторите позже.
that-is-you = Это вы. Выберите кого-нибудь другого.
server-cannot-store-that = Сейчас сервер не может это сохранить, поэтому ничего не изменилось. Повторите позже.
you-follow-most = У вас { $most } { $most ->
    [one] подписка
    [few] подписки
    [many] подписок
   *[other] подписок
}, и это предел. Сначала отпишитесь от кого-нибудь.
you-block-most = Вы заблокировали { $most } { $most ->
    [one] игрока
    [few] игроков
    [many] игроков
   *[other] игроков
}, и это предел. Сначала снимите с кого-нибудь блок.
you-have-blocked-name = Вы заблокировали игрока { $name }. Сначала снимите блок.
host-does-not-let-you-in = Хост не пускает вас в комнату { $code }.
name-is-not-online = { $name } сейчас не в сети.
name-takes-challenges-only = { $name } принимает вызовы только от своих подписок.
you-have-challenged-them = Вы уже бросили вызов этому игроку. Дождитесь ответа или отзовите вызов.
you-have-most-challenges-open = У вас { $most } { $most ->
    [one] вызов
    [few] вызова
    [many] вызовов
   *[other] вызовов
} без ответа, и это предел. Сначала отзовите один.
you-have-made-most-challenges = За час вы бросили { $most } { $most ->
    [one] вызов
    [few] вызова
    [many] вызовов
   *[other] вызовов
}. Повторите позже.
they-have-declined-often = Несколько ваших вызовов этому игроку отклонено. Подождите час или дождитесь встречного вызова.
they-have-challenged-you = У вас уже есть вызов от этого игрока. Сначала примите или отклоните его.
you-have-challenged-them-often = За час вы вызвали этого игрока { $most } { $most ->
    [one] раз
    [few] раза
    [many] раз
   *[other] раз
}. Сделайте паузу или дождитесь встречного вызова.
they-have-many-challenges = У этого игрока слишком много вызовов без ответа. Повторите через минуту.
challenge-is-over = Этот вызов больше не действует.
finish-your-game-first = Сначала доиграйте. Вызов пока остаётся в силе.
name-is-in-another-game = { $name } сейчас в другой игре.
opponent-could-not-come = У соперника не получилось прийти, и место свободно.
stream-key-is-wrong = Эта ссылка для стрима больше не работает. Скопируйте новую в разделе «Друзья».
no-replay-of-name = Нет доступного вам повтора { $id } с игроком { $name }.
you-have-reported-them = Ваши жалобы на этого игрока ещё ждут модератора. Пока игрока можно заблокировать.
you-have-most-reports-open = У вас { $most } { $most ->
    [one] жалоба
    [few] жалобы
    [many] жалоб
   *[other] жалоб
} в очереди к модератору, и это предел.
moderators-have-too-many-reports = У модераторов слишком много жалоб в очереди. Сообщите владельцу сервера.
report-is-sent = Жалоба передана модераторам.
report-is-sent-with-chat = Жалоба передана модераторам вместе с недавним чатом.
report-is-sent-with-replay = Жалоба передана модераторам вместе с повтором.
report-is-sent-with-both = Жалоба передана модераторам вместе с недавним чатом и повтором.
there-is-a-new-report = В разделе «Модерация» новая жалоба.
report-has-no-replay = Эта жалоба закрыта, или в ней нет повтора.
report-is-closed = Эта жалоба уже закрыта.
closed-report-about = закрывает жалобу: { $name }

## Choosing a language

language = Язык
follow-the-browser = Как в браузере
follow-the-system = Как в системе
translations-are-unchecked = Переводы сделаны языковой моделью и ещё не проверены носителями языка.
