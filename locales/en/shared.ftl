### Text that the game and the server share.

## Numbers, lists and dates

thousands-separator = ,
decimal-separator = .
list-separator = ,{" "}
# Both have a space between names, and none inside one.
month-names = Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
weekday-names = Mon Tue Wed Thu Fri Sat Sun
day-of-month = { $day } { $month }
date-with-year = { $date } { $year }
date-and-time = { $weekday } { $date }, { $time }

## Used in several places

time-label = Time
go-in = Go in
did-not-work = That did not work
watch = Watch
waiting = Waiting
live = Live
seed = Seed
password = Password
room = Room
first-to = first to { $first_to }
tournaments = Tournaments
rating-is = Rating { $rating }
player-with-number = player #{ $player }
match-id = Match { $id }
players = Players
hour-count = { $count ->
    [one] 1 hour
   *[other] { GROUPED($count) } hours
}
practice = Practice
projector = Projector
entrant-count = { $count ->
    [one] 1 entrant
   *[other] { GROUPED($count) } entrants
}
replay = Replay
rating = Rating
rated-lower = rated
unrated = unrated
rounds = Rounds
series = Series
nobody = Nobody
nobody-is-on-board-yet = Nobody is on this board yet.
rated-game-count = { $count ->
    [one] 1 rated game
   *[other] { GROUPED($count) } rated games
}
won = Won
lost = Lost
undecided = Undecided
personal-bests = Personal bests
rules = Rules
best = Best
score-label = Score
rank = Rank
player = Player
previous = Previous
next-label = Next
previous-page = Previous
next-page = Next
name = Name
name-of-thing = Name
enter-the-tournament = Enter the tournament
entrants = Entrants
place = Place
matches = Matches
standings = Standings
open-to-entrants = Open
servers-password = The server's password
one-vs-other = { $one } vs { $other }
tournament-was-cancelled = The tournament was cancelled.
minute-count = { $count ->
    [one] 1 minute
   *[other] { GROUPED($count) } minutes
}
level-number = Level { $number }
versus = Versus

## decode

is-not-valid-json-error = That is not valid JSON: { $error }.
message-is-json-object = A message is a JSON object with a "type" string.
there-is-no-message = There is no message of type "{ $text }".
there-is-no-key-text = There is no key { $text }. The keys are { $keys }.
field-is-given-twice = a field is given twice
in-text = {" "}in "{ $text }"
name-message-is-wrong-field = That { $name } message is wrong{ $field }: { $text }.
server-speaks-protocol-not = This server speaks protocol { $protocol }, not { $asked }. Update whichever of the two is older.

## refusal

sentence = { $clause }.

## room

mode-has-one-seat = seats must be 1 for { $name }.
room-name-too-long = A room's name can have at most { $most } characters.
rooms-name-needs-at-least = A room's name needs at least one visible character.

## spelling

league-is-change-to-modern = league is a change to the modern rules, not { $name }.
length-is-for-sprint = length is for sprint and dig, not { $name }.
length-must-be-one = length must be one of { $lengths } for { $name }, not { $length }.

## text

name-cannot-contain-control = A name cannot contain control or direction-changing characters.
name-needs-at-least-one = A name needs at least one visible character.
name-too-long = A name can have at most { $most } characters.
there-is-no-room-shown = There is no room "{ $shown }": a room code is five letters, or ten.

## tournament

there-is-no-tournament-shown = There is no tournament "{ $shown }": its code is eight letters.
winner-of-id = Winner of { $id }
loser-of-id = Loser of { $id }
repeating-needs-start-time = A tournament that repeats needs a start time.
every-day = every day
every-week = every week
called-off-too-few-came = Called off, because too few came.
season-number = Season { $season }
season-scoring = The first six of each edition get 10, 7, 5, 4, 3 and 2 points, and everyone else who played gets 1.
season-is-empty = No edition of this season has been played yet.
editions-won = Won
editions-played = Played
add-to-calendar = Add to calendar
next-edition = Next edition
editions = Editions
earlier-season = Earlier season
arena = Arena
resting = resting
points = Points
arena-scoring = A win is 2 points. After two wins in a row, each is 4 until you lose. Ties go to whoever has lost less. A match that is still on when the time is up does not count.
matches-so-far = { $count ->
    [one] 1 match is over
   *[other] { $count } matches are over
    }
does-not-count = does not count
forfeit = forfeit
neither-came = neither came
no-show = no-show
walkover = walkover
awarded = awarded
single-elimination = Single elimination
double-elimination = Double elimination
round-robin = Round robin
tournament-name-too-long = A tournament's name can have at most { $most } characters.
tournament-needs-name = A tournament needs a name with at least one visible character.

## words

sprint-20 = 20-line sprint
sprint-40 = 40-line sprint
sprint-100 = 100-line sprint
dig-10 = 10-row dig
dig-18 = 18-row dig
dig-100 = 100-row dig
marathon = Marathon
score-attack = Score attack
modern = Modern
league = League
guideline = Guideline
classic = Classic
rules-changed = { $rules } (changed)
team-count = { $teams } teams
password-lower = password
ordinal = { NUMBER($place, type: "ordinal") ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
}
nobody-is-seated = Nobody is seated
first-and-seated-more = { $first } and { $seated } more
finals-to = finals to { $rounds }
under-way = Under way
finished = Finished
matches-over-of-match-count = { $matches_over } of { $match_count } matches are over
cancelled-sentence = Cancelled.
open-with-entrants-so-far = Open, with { $entrants } so far.
paused-progress = Paused: { $progress }.
under-way-progress = Under way: { $progress }.
finished-with-no-winner = Finished, with no winner.
won-by-name = Won by { $name }.
first-place-is-shared-by-others = First place is shared by { $others } and { $name }.
first-place-is-shared = First place is shared by { $winners } entrants.
dropped-out = dropped out
disqualified = disqualified
ties-go-to-whoever-won = Ties go to whoever won more among those tied, then to the better difference in rounds, then again to their meetings. After that the place is shared. Matches against someone who left before playing half of theirs do not count.
out-of-range = { $name } must be from { $least } to { $most }, not { $value }
stack-has-rows = the stack has { $rows } rows, and there is room for { $most }
row-from-bottom-has-cells = row { $row } from the bottom has { $cells } cells, not 10
row-from-bottom-has-found = row { $row } from the bottom has { $found }, and a cell is one of .#GIJLOSTZ
row-from-bottom-is-full = row { $row } from the bottom is full, so it would have been cleared
letter-is-not-piece-pieces = { $letter } is not a piece; the pieces are IJLOSTZ
piece-is-in-hold = a piece is in hold, and these rules have no hold
stack-is-in-way = the stack is in the way of the first piece
each-seat-needs-one-position = each seat needs one position; seats: { $seats }, positions: { $positions }

## A review's verdicts

verdict-best = Best
good = Good
inaccuracy = Inaccuracy
mistake = Mistake
blunder = Blunder

## Its reasons, each of which follows a piece: "the T misses a quad"

leaves-no-way-to-survive = leaves no way to survive
misses-kill = { $pieces ->
    [one] misses a kill
   *[other] misses a kill in { $pieces } pieces
}
misses-perfect-clear = { $pieces ->
    [one] misses a perfect clear
   *[other] misses a perfect clear in { $pieces } pieces
}
misses-t-spin-single = misses a T-spin single
misses-t-spin-double = misses a T-spin double
misses-t-spin-triple = misses a T-spin triple
misses-a-quad = misses a quad
covers-garbage-hole = covers the garbage hole
makes-a-hole = makes a hole
buries-a-hole = buries a hole deeper
blocks-the-well = blocks a column that is ready for a quad
gives-up-coming-t-spin = gives up a coming T-spin
leaves-worse-slot = leaves less of a slot for the next T-spin
gives-up-coming-quad = gives up a coming quad
ends-back-to-back-chain = ends the back-to-back chain
loses-back-to-back = leaves no back-to-back chain going
ends-the-combo = ends the combo
leaves-stack-too-high = leaves the stack too high
is-spent-without-spin = is spent without a spin
leaves-no-place-for = leaves no good place for the coming { $piece }
leaves-none-in-hold = leaves no { $piece } to keep in hold
digs-less = leads to { $rows } fewer rows of garbage cleared
sends-less = { $lines ->
    [one] leads to a line less of attack
   *[other] leads to { $lines } fewer lines of attack
}
leads-to-weak-clears = uses up rows or pieces for little attack
leaves-holes-covered = leaves holes harder to dig out
leaves-stack-uneven = leaves the stack uneven
flaw-and-hold-first = { $flaw }; the better line starts with a hold
flaw-and-hold-too = { $flaw }; the better line holds too
flaw-and-no-hold-first = { $flaw }; the better line starts without a hold
flaw-and-hold-later = { $flaw }; the line needs a hold
beats-bots-choice = is better than the bot’s own choice
plan-beat-bots = { $lines ->
    [one] is part of a plan better than the bot’s: 1 line of attack in { $pieces } pieces
   *[other] is part of a plan better than the bot’s: { $lines } lines of attack in { $pieces } pieces
}
plan-paid-off = { $lines ->
    [one] is part of a plan that worked: 1 line of attack in { $pieces } pieces
   *[other] is part of a plan that worked: { $lines } lines of attack in { $pieces } pieces
}

## Its summary

costliest-habit = { $count ->
    [one] What cost the most: { $habit }, once. { $cure }
   *[other] What cost the most: { $habit }, { $count } times. { $cure }
}
habit-holes = making holes
cure-holes = Look for a place where the piece lies flush, or hold it.
habit-burying = burying holes
cure-burying = Stack away from the next hole, so that you can dig down to it.
habit-high = stacking too high
cure-high = Clear lines sooner when garbage is coming.
habit-uneven = stacking unevenly
cure-uneven = Keep the top flat enough for the pieces that are coming.
habit-t-spins = passing up T-spins
cure-t-spins = Build a slot before the T comes, and keep the T for it.
habit-quads = passing up quads
cure-quads = Keep one column open, and an I for it.
habit-streaks = breaking streaks
cure-streaks = Keep a combo or a back-to-back chain going while you can.
habit-attacks = passing up attacks
cure-attacks = Read your previews for a larger clear before you place.

## Progress

progress = Progress
measure-pace = Pieces a second, in duels
measure-attack = Attack a minute, in duels
measure-sprint = Sprint of 40 lines
measure-finesse = Finesse faults in 100 pieces
measure-puzzle-rating = Puzzle rating
recent-and-lifetime = Last 4 weeks { $recent } · all time { $lifetime }
each-point-is-a-week = Each point is one week's average.
puzzle-rating-is = Puzzle rating { $rating }
about-rating-of = about { $rating }
solved-of-tried = { $solved } of { $tried } solved
streak-of-days = { $days }-day streak
best-run-is = best run { $solved }

## A server's own face, and what it stores

about-this-server = About this server
house-rules = House rules
contact = Contact
what-is-stored = What this server stores
stored-account = Your account is a number, the name that you chose, and a fingerprint of a secret key that stays on your device. There is no e-mail address or password.
stored-games = Your results, ratings, records, tournaments, puzzles and lessons are kept for as long as the account. Replays are kept until newer ones need the room. Other people can see your profile and any game that was not private.
stored-people = Whom you follow and block is kept, and nobody else can see it. A challenge is kept for about an hour. Chat is not stored, except that a report has the recent chat of its room, and perhaps a replay. Moderators can read a report until they close it, or for 30 days.
stored-unused-account = { $days ->
    [0] An account stays until it is deleted.
    [one] An account that has never done anything is removed a day after its last visit.
   *[other] An account that has never done anything is removed { $days } days after its last visit.
}
stored-addresses = Your network address goes to the server's log, which the host keeps as they see fit. It is stored with a room or tournament that you open until that closes, and with a ban if the host bans the address. A replay keeps a fingerprint of it that is too short to tell it from others.
stored-moderation = The last 10,000 acts of moderators are kept, with the names of those concerned.
stored-is-yours = Under Settings → Account you can download all that is stored about you, or delete your account. Your games then stay in other people's history, with no name.
stored-backups = { $backups ->
    [0] The server makes no backups by itself, but its host may.
    [one] What is deleted stays in the latest daily backup, and in any copy that the host has made.
   *[other] What is deleted stays in the last { $backups } daily backups, and in any copy that the host has made.
}

## What goes wrong on the way to a server

not-a-server-address = "{ $typed }" is not a server address: { $fault }. Try host, host:port or a link that starts with http://
only-ws-wss-http = only ws, wss, http and https are understood
it-has-no-valid-host = it has no valid host name
port-is-from-1 = a port is from 1 to 65535
it-did-not-answer = it did not answer in time
server-sent-something-version-cannot = The server sent something that this version cannot read ({ $error }). Update Downstack.
it-closed-connection = it closed the connection
web-server-there-said-status = a web server there said { $status }
