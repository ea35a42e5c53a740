### The game's text.

## Used in several places

no = No
go-ahead = Go ahead
soft-drop = Soft drop
flip = Flip
hold = Hold
leave = Leave
pause = Pause
save-the-replay = Save the replay
full-screen = Full screen
apm = APM
pps = PPS
vs = VS
away = away
bot = bot
wins-of-goal = { $wins } of { $first_to } wins
finesse-faults = Finesse faults
try-again = Try again
server-needs-updating = This server needs updating
open-new-room = Open a new room
you = you
hold-lower = hold
link-is-copied = The link is copied.
board = Board
play = Play
play-replay = Play
next-step = Next
open = Open
finish-round-before-opening-file = Finish the round before opening a file.
cancel = Cancel
bots = Bots
join = Join
seats = Seats
spectators-watching = { $spectators } watching
change = Change
connecting = Connecting…
home = Home
move-game-here = Move the game here
done = Done
mute-for-me = Mute for me
mute-for-everyone = Mute for everyone
change-my-name = Change my name
moderate = Moderate
remove = Remove
stay = Stay
leave-and-lose = Leave and lose
leave-round-now = Leave now? The round goes on while you choose.
end-game-now = End it now? It goes on while you choose.
keys = Keys
result = Result
rated = Rated
soft-drop-lower = soft drop
drop = drop
flip-lower = flip
go-on = Go on
settings = Settings
undo = Undo
options = Options
back-to-review = To the review
ping-ms = { $ping } ms
solo = Solo
records = Records
replays = Replays
rename = Rename
found-on-computer = Found on this computer
import = Import
wins = Wins
back-to-tournament = Back to the tournament
drop-out = Drop out
show-the-boards = Show the boards
not-ready-label = Not ready
ready-label = Ready
playing = playing
ready = ✓ ready
not-ready = not ready
state = State
kick = Kick
kick-name = Kick { $name }?
yes-kick = Yes, kick
muted = muted
your-name = Your name
save = Save
gravity = Gravity
lines-unit = lines
warm-up-while-you-wait = Warm up while you wait
review = Review
not-finished = Not finished
line-count = { $count ->
    [one] 1 line
   *[other] { GROUPED($count) } lines
}
point-count = { $count ->
    [one] 1 point
   *[other] { GROUPED($count) } points
}
stopped = stopped
and = {" "}and{" "}
back-label = Back
copy-link = Copy link
pieces = Pieces
play-again = Play again
next-opponent = Next opponent
add-a-bot = Add a bot
start-now = Start now
just-watch = Just watch
watching = Watching
moderator = moderator
host-lower = host
s = s
unchanged = Unchanged
apply = Apply
use = Use
server = Server
sign-in = Sign in
tournament = Tournament

## app

signed-in-as = You are signed in as { $name }.
server-does-not-know-devices = The server does not know this device's key, so you are a new player. If you have a sign-in link, open it.
server-is-stopping = The server is stopping
opponent-found = Opponent found
your-round-is-starting = Your round is starting
name-has-joined = { $name } has joined
new-personal-best-record = A new personal best: { $record }.
other-player-count = { $count ->
    [one] 1 other player
   *[other] { GROUPED($count) } other players
}
you-are-hosting-guests-quitting = You are hosting { $guests }. Quitting ends their games.
close-server-too = Close the server too?
quit-anyway = Quit anyway
keep-hosting = Keep hosting
blocks-now-have-your-skin = The blocks now have your skin.
has-to-wait-until-game = That has to wait until the game goes on.
you-lose-any-match = You lose any match that is due, and your later opponents get walkovers.
drop-out-of-tournament = Drop out of the tournament?
yes-drop-out = Yes, drop out
title-match-id-pairing = { $title }, match { $id }: { $pairing }
and-more-undone = And { $count } more.
their-results-are-removed = Their results are removed, and any in play are stopped. Ratings stay as they are.
undoes-another-match = That undoes another match
undoes-other-matches = That undoes { $count } other matches
undo-and-go-ahead = Undo and go ahead
cannot-start = Cannot start
your-match-is-due = Your match is due
the-board = the board
room-code = room { $code }
the-replay = the replay
the-tournament = the tournament
you-are-still-in-game = You are still in this game. Leave it to open { $what }.

## controls

move-left = Move left
move-right = Move right
hard-drop = Hard drop
drop-without-locking = Drop without locking
turn-right = Turn right
turn-left = Turn left
ready-rematch = Ready, rematch
restart-solo = Restart (solo)
show-the-keys = Show the keys
undo-practice = Undo (practice)
redo-practice = Redo (practice)
hint-practice = Hint (practice)
garbage-practice = Garbage (practice)
room-and-chat = Room and chat
attack-each-in-turn = Attack each in turn
attack-at-random = Attack at random
attack-back = Attack back
attack-highest-stack = Attack the highest stack
pick-next-board = Pick the next board
pad-button = Pad { $button }
number-pad-key = Num { $key }
esc = Esc
left-shift = Left Shift
right-shift = Right Shift
left-ctrl = Left Ctrl
right-ctrl = Right Ctrl
left-alt = Left Alt
right-alt = Right Alt
left-meta = Left Meta
right-meta = Right Meta
page-up = Page Up
page-down = Page Down
caps-lock = Caps Lock
scroll-lock = Scroll Lock
num-lock = Num Lock
print-screen = Print Screen
other-keys = Other keys
bottom-button = bottom button
right-button = right button
left-button = left button
top-button = top button
left-bumper = left bumper
right-bumper = right bumper
left-trigger = left trigger
right-trigger = right trigger
left-stick = left stick
right-stick = right stick

## delay

frames = frames
ms = ms
das = DAS
arr = ARR
dcd = DCD
name-must-be-number = { $name } must be a number.
range-with-unit = { $least } to { $most } { $name }
name-must-be-from-frames = { $name } must be from { $frames }, or { $ms }, not { $number } { $other_name }.

## draw

crate = Crate
flat = Flat
gem = Gem
neon = Neon
pebble = Pebble
my-skin = My skin
attack-min = ATTACK / MIN
pieces-s = PIECES / S
level = LEVEL
time-left = TIME LEFT
time = TIME
vs-score = VS SCORE
lines = LINES
to-dig = TO DIG
score = SCORE
combo = COMBO
back-to-back = BACK-TO-BACK
spins-combo = SPINS · COMBO
spin-cmb = SPIN · CMB
app = APP
kpp = KPP
faults = FAULTS
received = RECEIVED
in = IN
cancelled = CANCELLED
canc = CANC
ms-behind = { $ms } ms behind
percent-attack = { $percent }% attack
knockouts-ko = { $knockouts } KO
winner-name = WINNER { $name }
left-to-dig = { $rows } to dig
surge-lines = SURGE { $lines }
charge-of = CHARGE { $charge }
out = OUT
k-o = K.O.
harbour = Harbour
colour-blind = Colour-blind
bright = Bright
retro = Retro
my-own = My own
text-is-not-colour-such = { $text } is not a colour such as #45d4e0
hold-caps = HOLD
next = NEXT
combo-of = { $combo } COMBO
all-clear = ALL CLEAR
played = Played
bots-choice = The bot’s choice
what-came-next = What came next
best-way-on = The best way on
the-perfect-clear = The perfect clear
the-kill = The kill
queue = QUEUE

## figure

score-and-lines = Score and lines
pieces-second-pps = Pieces a second (PPS)
attack-minute-apm = Attack a minute (APM)
versus-score-vs = Versus score (VS)
combos-and-back-to-back = Combos and back-to-back
graph-of-attack = A graph of the attack
attack-piece-app = Attack a piece (APP)
keys-piece-kpp = Keys a piece (KPP)
garbage-received-and-cancelled = Garbage received and cancelled
a-sprints-splits = A sprint's splits
ratings = Ratings
ping = Ping

## import

keys-their-style-is-not = The keys: their style is not guideline, wasd or custom.
keys-for-menus-targeting = The keys for menus, targeting and the social panel.
code-for-action-choose = { $code } for “{ $action }”. Choose it under Settings, Keys.
no-key = no key
label-now-because-lost = { $label }: { $now }, because { $lost } is now in use
name-was-not-imported-cause = { $name } was not imported: { $cause }. Nothing was changed.
it-is-far-too-large = it is far too large for a TETR.IO settings file
tetr-io-settings-file-is-utf-8 = a TETR.IO settings file is UTF-8 text, and this is not
tetr-io-settings-file = a TETR.IO settings file is JSON, and this is not ({ $error })
it-has-no-tetr-io = it has no TETR.IO handling or keys in it
sound-video-and-game-options = Sound, video and game options. Ours are under Look and Sound in the settings.
imported-delay = { $name }: { $frames ->
    [one] 1 frame
   *[other] { $frames } frames
} ({ $ms } ms)
soft-drop-factor = Soft drop: { $factor }×
soft-drop-instant = Soft drop: instant
cancel-das-must-be-true = Cancel DAS must be true or false.
cancel-das-on = Cancel DAS: on
cancel-das-off = Cancel DAS: off
drop-guard-must-be-true = Preventing accidental hard drops must be true or false.
drop-guard-on = Prevent accidental hard drops: on
drop-guard-off = Prevent accidental hard drops: off
preferring-soft-drop-over-movement = Preferring soft drop over movement. Here an instant soft drop always acts after each shift.
buffered-turns-here-held-turn = Buffered turns. Here a held turn acts only on a round's first piece.
buffered-hold-here-it-acts = Buffered hold. Here it acts only on a round's first piece.
soft-drop-must-be-from = Soft drop must be from { $slowest } to { $instant }.

## online

this-computer = this computer
back-to-room-code = Back to room { $code }
no-server-answers-at-place = No server answers at { $place }: { $cause }. Check the address, and that the server is running.
cannot-connect = Cannot connect
room-is-full = The room is full
watch-instead = Watch instead
password-needed = Password needed
you-were-removed = You were removed
try-to-go-back = Try to go back
another-version = Another version
message-in-browser-reloading-page = { $message } In a browser, reloading the page should do it.
you-were-idle = You were idle
server-is-closing = The server is closing
room-code-has-closed = Room { $code } has closed, or its code is mistyped. A room closes when everyone has left it.
no-such-room = No such room
game-has-moved = The game has moved
you-are-now-playing = You are now playing in another tab, window or device.
move-it-back-here = Move it back here
host-removed-you-from-room = The host removed you from room { $code } while you were offline.
room-has-closed = The room has closed
room-code-closed-while-you = Room { $code } closed while you were offline: everyone left it, or the server did not keep it.
you-were-away-too-long = You were away too long
you-were-offline-for-longer = You were offline for longer than a place is kept. Room { $code } is still open.
you-lost-your-place = You lost your place
you-were-offline = You were offline, and are no longer in room { $code }. It may still be open.
series-is-under-way-you = A series is under way. You play in the next one.
series-is-under-way-spectators = A series is under way. Spectators see it { $delay } seconds late.
series-is-under-way = A series is under way.
waiting-for-another-player = Waiting for another player.
waiting-for-second-side = Waiting for a second side, or for the host to start.
waiting-for-name-to-reconnect = Waiting for { $name } to reconnect.
waiting-for-name = Waiting for { $name } to be ready.
waiting-for-name-and-other = Waiting for { $name } and { $other_name } to be ready.
waiting-for-you = Waiting for you to be ready.
waiting-for-you-and-name = Waiting for you and { $name } to be ready.
waiting-for-unready-players = Waiting for { $unready } players to be ready.
player-number = Player { $number }

## platform

browser-cannot-run-server-downloadable = A browser cannot run a server. The downloadable game can.
saved-as-path = Saved as { $path }
games-own-server-did-not = The game's own server did not start: { $error }.
cannot-save-path-error = Cannot save { $path }: { $error }
there-is-no-file-path = There is no file { $path }.
path-is-folder-name-file = { $path } is a folder. Name a file in it.
cannot-read-path-error = Cannot read { $path }: { $error }.
name-in-browsers-storage = { $name } in this browser's storage
browser-does-not-allow-it = the browser does not allow it
replay-is-in-your-downloads = The replay is in your downloads.
file-is-in-your-downloads = The file is in your downloads.
browser-could-not-read-name = The browser could not read { $name }.
browser-could-not-connect = the browser could not connect

## practice

row-from-bottom = Row { $row } from the bottom is full. Empty one of its cells.
board-cannot-be-played-fault = This board cannot be played: { $fault }.
hold-takes-one-piece = The hold takes one piece.
queue-lower = queue
letter-in-place-is-not = { $letter } in the { $place } is not a piece. The pieces are I, J, L, O, S, T and Z.
fumen-is-longer-than-longest = That fumen is longer than { $most } characters.
there-is-no-fumen = There is no fumen in that text. One starts with v115@.
fumen-is-damaged-or-cut = That fumen is damaged or cut short. Copy all of it again.
fumen-is-of-version = That fumen is of version { $version }, and only 110 and 115 can be read. Open it in a fumen editor, and copy it from there as v115.
fumen-holds-rows = A fumen holds { $rows } rows, and this stack is taller.
fumen-is-damaged-page-count = That fumen is damaged: page { $count } has a piece off the board.

## replay_file

that-replay = That replay
name-cannot-be-played-cause = { $name } cannot be played: { $cause }.
is-not-downstack-replay = this is not a Downstack replay
replay-has-format-version = the replay has format version { $version }, which is newer than this game; update Downstack
file-is-larger-than-any = the file is larger than any replay
replay-is-truncated-copy = the replay is truncated; copy or download it again
replay-was-altered-or-damaged = the replay was altered or damaged: its checksum does not match
playing-replay-gives-another-result = playing the replay gives another result than the recorded one
it-is-damaged-error = it is damaged ({ $error })

## saved_file

place-is-from-newer-downstack = { $place } is from a newer Downstack. It is left alone, and defaults are in use.
it-is-left-alone = It is left alone
copy-is-kept-as-copy = A copy is kept as { $copy }
place-line-cause-fate = { $place }, line { $line }: { $cause }. { $fate }, and defaults are in use.
cannot-read-place-cause-defaults = Cannot read { $place }: { $cause }. Defaults are in use.
cannot-save-place-of-cause = Cannot save { $place }: { $cause }.
it-now-holds-something-version = it now holds something that this version cannot read
it-holds-value-toml-cannot = it holds a value that TOML cannot
it-is-not-utf-8 = it is not UTF-8 text

## screens/board_editor

queue-starting-with-piece = Queue, starting with the piece in play
queue-label = Queue
such-as-tiolj = Such as TIOLJ
random-pieces-follow-these = Random pieces follow these.
empty = Empty
fumen = Fumen
paste-fumen-or-its-link = Paste a fumen or its link
load = Load
copy-as-fumen = Copy as fumen
fumen-is-copied = The fumen is copied.
copy-a-link = Copy a link
link-needs-server-with-web = A link needs a server with the web client.
any-later-pages-are-left = Any later pages are left out.
paint = Paint
pieces-and-fumen = Pieces and fumen
there-is-no-connection-yet = There is no connection yet. Try again in a moment.
erase = Erase
clear-the-board = Clear the board

## screens/bots

beaten = Beaten
pace-pieces-minute = { $pace } pieces a minute

## screens/browse

room-code-label = Room code
room-code-or-link = A room code or a link
type-rooms-code-first = Type the room's code first.
no-public-rooms-are-open = No public rooms are open here yet.
public-rooms = Public rooms
full = Full
join-a-room = Join a room
watch-a-game = Watch a game
server-place = Server { $place }

## screens/entering

what-is-your-name = What is your name?
you-are-invited-to-play = You are invited to play in room { $code }.
others-will-see-it-there = Others will see it. There is no sign-up, and you can change it later.
your-other-tab-has-stopped = Your other tab has stopped playing
go-on-here = Go on here
you-are-already-playing = You are already playing
moving-here-leaves-room-unless = Moving here leaves that room, unless its series is under way.
play-as-second-player = Play as a second player
watch-that-room = Watch that room
second-player-has-account = A second player has an account and a rating of their own.

## screens/entrant_options

seed-wins-won-losses = Seed { $seed } · { $wins } won, { $losses } lost
co-organiser = Co-organiser
reinstate = Reinstate
disqualify = Disqualify
disqualify-name = Disqualify { $name }?
they-lose-every-match-they = They lose every match that they have left, and are placed last. Reinstate takes it back.

## screens/error_page

find-another-game = Find another game

## screens/game

end-this-game = End this game
leave-hold-key = Leave (hold { $key })
end = End
restart = Restart
vs-lower = vs
left-of-boards-left = { $left } of { $boards } left
paused = PAUSED
go = GO
move = move
turn = turn
paused-label = Paused
controls = Controls
redo = Redo
hint = Hint
garbage = Garbage
connection-is-stalling = The connection is stalling…
your-tournament-match-is-due = Your tournament match is due within { $left }.
tournament-is-paused-next-round = The tournament is paused. The next round starts after that.
you-are-typing-enter = You are typing. Enter or Esc gives the keys back.
gravity-off = gravity off
you-play-from-next-series = you play from the next series
each-in-turn = each in turn
at-random = at random
back = back
highest-stack = the highest stack
your-pick = your pick
key-other-key-or-click = { $key }–{ $other_key }, or click
tap-a-board = tap a board
attacking-aim-how-attackers-aiming = attacking { $aim } ({ $how }) · { $attackers } aiming at you
tap-board-to-follow-it = tap a board to follow it
click-board-or-press-key = click a board, or press { $key }

## screens/home

quick-play = Quick play
count-waiting = { $waiting } waiting
a-rated-duel = A rated duel
with-people = With people
enter-one-or-run-one = Enter one, or run one
host = Host
invite-your-friends = Invite your friends
by-code-or-from-list = By a code, or from a list
on-your-own = On your own
races-and-practice = Races and practice
against-whoever-is-waiting = against whoever is waiting
against-level-number-bot = against the level { $number } bot
choose-a-name = Choose a name
guest = guest
back-to-my-own-account = Back to my own account
choose = Choose
here-now = Here now
no-server-yet = No server yet
hosting-at-address = Hosting at { $address }
bots-and-solo-games-need = Bots and solo games need none.
quit = Quit
no-game-is-on-just = No game is on just now.
playing-now = Playing now
nobody-else-is-online = Nobody else is online.
count-online = { $online } online.
online-with-names = { $online } online: you, { $names }.
online-with-names-and-more = { $online } online: you, { $names } and { $more } more.
back-to-it = Back to it

## screens/import

path-of-ttc-file = The path of a .ttc file
there-is-no-ttc-file = There is no .ttc file in your downloads, desktop, documents or home folder.
bring-your-handling-and-keys = Bring your handling and keys from TETR.IO. Export your settings there, and open the .ttc file here or drop it on the game.
your-settings-are-imported = Your settings are imported.
keep-them = Keep them
undo-import = Undo
your-handling-and-keys = Your handling and keys are as they were.
taken = Taken
not-taken = Not taken

## screens/match_options

title-and-first-to = { $title } · first to { $first_to }
feature-on-projector = Feature on the projector
give-two-more-minutes = Give two more minutes
play-it-again = Play it again
play-match-id-again = Play match { $id } again?
its-score-goes-back = Its score goes back to 0–0.
correct-the-result = Correct the result
award-the-match = Award the match
make-winner = Wins
with-a-score = With a score
losers-rounds = The loser's rounds
name-is-disqualified-and-cannot = { $name } is disqualified, and cannot be given a match.
score-is-recorded-as-first = The score is recorded as { $first_to }–{ $lost }.
no-score-is-recorded = No score is recorded.
give-it-to-name = Give it to { $name }?

## screens/match_room

a-tournaments-match = A tournament's match
bracket = Bracket
match-was-called-off = This match was called off.
tournament-is-paused-nothing-starts = The tournament is paused. Nothing starts until an organiser goes on.
you-are-ready-if = You are ready. If your opponent is not within { $left }, you win.
your-match-is-due-get = Your match is due. Get ready within { $left }, or you forfeit it.
not-here-yet = not here yet

## screens/moderation

announcement-to-everyone = An announcement to everyone
announce = Announce
closed-to-new-accounts = Closed to new accounts
it-opens-again-within-hours = It opens again within { $hours }.
closing-it-for-evening-hours = Closing it for { $hours } hours keeps a banned player from coming back as someone new.
what-has-been-done = What has been done
find-by-name-or-number = Find by name or number
people = People
there-are-more-type-name = There are more. Type a name to find them.
nobody-has-name-or-number = Nobody has that name or number.
mute-or-new-name-lasts = A mute or a new name lasts { $hours } hours.
a-new-name = A new name
reason-for-kick-or-ban = The reason for a kick or ban
mute = Mute
unmute = Unmute
free-their-name = Free their name
ban = Ban
unban = Unban
ban-name = Ban { $name }?
yes-ban = Yes, ban
they-are-kept-out-until = They are kept out until they are unbanned.
they-are-disconnected-and-can = They are disconnected, and can come back.
they-are-playing-tournament-match = They are playing a tournament match, and will forfeit it.
they-are-playing-series = They are playing a series, and will forfeit it.
they-are-disqualified-from-their = They are disqualified from their tournament, and forfeit the matches that they have left.
online = online
renamed = renamed
banned = banned
rename-room-or-tournament = Rename a room or a tournament
its-code = Its code
its-new-name = Its new name
rename-it = Rename it
rooms-code-is-five = A room's code is five or ten letters, and a tournament's is eight.

## screens/name

others-see-it-in-rooms = Others see it in rooms and records. Your rating stays yours.

## screens/person

leave-it-as-it-was = Leave it as it was
seat-cannot-change-until-series = The seat cannot change until the series is over.
they-cannot-come-back = They cannot come back to this room until you let them.
they-are-in-series = They are in the series, and will forfeit their place in it.
make-a-spectator = Make a spectator
give-a-seat = Give a seat
make-host = Make host
attack-handicap-unless-100 = Attack (a handicap unless 100%)
level-label = Level
pieces-a-minute = Pieces a minute

## screens/practice_options

finesse-drill = Finesse drill
drill-takes-back-piece-cost = The drill takes back a piece that cost too many keys, and shows the fewest.
garbage-at-time = Garbage at a time
garbage-a-minute = Garbage a minute
same-start-new-pieces = Same start, new pieces
empty-board = Empty board
for-friend-to-watch-practise = For a friend to watch, practise on a server: choose one at the foot of Solo.
friend-or-coach-can-watch = A friend or coach can watch room { $code }.
copy-link-to-watch = Copy the link to watch

## screens/projector

paused-after-round = paused after this round
server-code-tournament = Server { $server } · code { $tournament }
entrants-so-far = { $entrants } so far

## screens/queue

you-are-only-one-waiting = you are the only one waiting
count-players-are-waiting = { $count } players are waiting
finding-an-opponent = Finding an opponent…
play-a-bot = Play a bot
someones-bot-is-waiting = { $name }, a player's own bot, is free
play-that-bot = Play that one

## screens/records

game = Game
beat-name = Beat { $name }
lost-to-name = Lost to { $name }
drew-with-name = Drew with { $name }
place-of-seats = { $place } of { $seats }
not-finished-lines-of-goal = Not finished: { $lines } of { $goal } lines
name-won-by-forfeit = { $name } won by forfeit
abandoned = abandoned
winners-won-of-seats = { $winners } won, of { $seats }
which-round = Which round?
round-number = Round { $number }
no-series-yet = No series yet.
part-of-name = Part of a name
search = Search
nobody-here-has-such-name = Nobody here has such a name.
mine = Mine
leaders = Leaders
recent = Recent
find = Find
games = Games
no-games-yet = No games yet.
profile = Profile
rating-deviation = Rating { $rating } ± { $deviation }
player-with-number-label = Player #{ $player }
question-mark-goes-when-rating = the question mark goes when the rating settles
rating-game-by-game-first = Rating, game by game. The first was { $when }.
record = Record
no-replay-to-check = no replay to check
provisional = provisional

## screens/replay

retry-is-played-in-room-of-its-own = A retry is played in a room of its own, so it leaves this one, and loses its series.
retry-is-played-in-room = A retry is played in a room of its own, so it leaves this one.
leave-this-room = Leave this room?
leave-and-retry = Leave and retry
no-replay-to-show = No replay to show
fetching-the-replay = Fetching the replay…
step-back = Step back
step = Step
slower = Slower
faster = Faster
boards = Boards
retry-from-here = Retry from here
previous-mistake = Previous mistake
next-mistake = Next mistake
name-placed-no-piece = { $name } placed no piece.
piece-number-of-count-time = Piece { $number } of { $count } · { $time } · { $name }
keys-pressed = Keys: { $keys }
judging-pieces = Judging the pieces: { $value }%
one-bots-opinion-from-what = One bot’s opinion, from what each player could see.
on-timeline-dots-are-mistakes = On the timeline, dots are mistakes, bars are attacks, and a red background is danger.
next-player = Next player
summary = Summary
watch-from-here = Watch from here
accuracy-is = Accuracy { $accuracy }

## screens/replay_files

path-of-replay-file = The path of a replay file
saved-replays = Saved replays
replays-you-save-are-listed = Replays that you save are listed here.
open-saved-replay-here = Open a saved replay here, or drop its file on the game. Your recent games are under Records.

## screens/result

details = Details
watch-the-replay = Watch the replay
name-has-taken-other-seat = { $name } has taken the other seat.
on-to-level-number = On to level { $number }
rematch = Rematch
cancel-the-rematch = Cancel the rematch
back-to-room = Back to the room
name-has-left-so-there = { $name } has left, so there is no rematch.
everyone-else-has-left = Everyone else has left, so there is no rematch.
name-wants-rematch = { $name } wants a rematch.
victory = Victory
defeat = Defeat
rating-change = Rating { $rating } ({ $change })
new-personal-best = A new personal best!
your-best-is-best = Your best is { $best }.
saving = Saving…
not-saved-yet-server-keeps = Not saved yet. The server keeps trying.
round-was-not-saved = That round was not saved.

## screens/room

game-was-interrupted = The game was interrupted
server-stopped-without-warning = The server stopped without warning, so that game could not be kept.
room-heading = Room { $room }
it-is-still-under-way = It is still under way, and leaving loses it.
leave-the-series = Leave the series?
what-should-others-call-you = What should the others call you?
private = private
take-a-seat = Take a seat
last-result = Last result
rules-and-seats = Rules and seats
seats-taken = { $players } of { $seats } seats taken
and-unlisted-more = And { $count } more.
let-back = Let back
kicked = Kicked
win-count = { $count ->
    [one] 1 win
   *[other] { GROUPED($count) } wins
}

## screens/rules

password-is-empty-so-anyone = The password is empty, so anyone could come in. Type one, or turn it off.
rounds-to-win = Rounds to win
no-teams = no teams
teams = Teams
spectator-delay = Spectator delay
rooms-name = The room's name
private-not-listed = Private: not listed, and with a new, longer code
ask-for-password = Ask for a password
rules-teams-and-length-cannot = The rules, the teams and the length cannot change during a series.
preset-is-in-form-apply = The preset is in the form. Apply puts it in force.
preset-cannot-be-used-refusal = That preset cannot be used: { $refusal }
side-by-side-with-same = Side by side, with the same pieces and no attacks. It sets no record.
preset-name = Preset name
save-preset = Save preset
delete = Delete
your-presets = Your presets
give-preset-name-first = Give the preset a name first.
you-can-keep-most-presets = You can keep { $most } presets. Delete one first.
preset-name-is-replaced = The preset “{ $name }” is replaced.
preset-name-is-saved = The preset “{ $name }” is saved.

## screens/save_link

key-is-replaced-save-new = The key is replaced. Save this new link: the old one has stopped working.
open-link-on-any-device = Open this link on any device to be the same player there. It also brings you back if this device forgets you.
anyone-who-has-it-can = Anyone who has it can play as you.
copy-the-link = Copy the link
sign-in-link-is-copied = The sign-in link is copied.
save-a-file = Save a file
hide-qr-code = Hide the QR code
show-qr-code = Show a QR code
only-computer-can-reach-links = Only this computer can reach the link's address.
has-someone-else-seen-link = Has someone else seen the link?
replace-the-key-label = Replace the key
every-other-device-is-signed = Every other device is signed out, and the links that you have saved stop working. Your name, rating and records stay.
replace-the-key = Replace the key?
replace-it = Replace it
open-link-to-play-downstack = Open this link to play Downstack as { $name }. Anyone who has it can play as you.{"\u000A"}{"\u000A"}{ $link }{"\u000A"}
your-sign-in-link = Your sign-in link

## screens/server

type-address-hosts-screen-shows = Type the address that the host's screen shows, or paste an invitation link.
host-port-or-link = host, host:port or a link
connect = Connect
type-address-first = Type an address first.
forget = Forget
recent-servers = Recent servers
which-server = Which server?

## screens/settings

each-server-gives-you-account = Each server gives you an account on your first visit. Its sign-in link makes another device the same player.
my-sign-in-link = My sign-in link
leave-room-to-change-accounts = Leave the room to change, download or delete accounts.
you-have-not-played-yet = You have not played yet.
choose-a-server = Choose a server.
sign-in-link = A sign-in link
is-not-sign-in-link = That is not a sign-in link. Copy it again on the other device.
key-start = Key { $start }…
not-known-to-server = not known to this server
in-use = in use
accounts-on-device = Accounts on this device
you-now-play-on-server = You now play on { $server } as { $name }. The account that you had stays in the list.
add-figures-you-want = Add the figures that you want in play. A result has them all, under Details.
show-all = Show all
show-none = Show none
cancel-das-on-changing-direction = Cancel DAS on changing direction
without-it-direction-is-still = Without it, a direction that is still held keeps its charge.
drop-guard = Prevent accidental hard drops
drop-guard-about = A drop is ignored just after a piece has locked by itself.
use-the-defaults = Use the defaults
show-my-keys-at-once = Show my keys at once (prediction)
without-it-each-key-shows = Without it, each key shows only when the server has answered.
das-in-frames = DAS in frames
das-in-ms = DAS in ms
arr-in-frames = ARR in frames
arr-in-ms = ARR in ms
dcd-in-frames = DCD in frames
dcd-in-ms = DCD in ms
from-pressing-direction-until = From pressing a direction until it repeats.
between-repeats-0-goes-straight = Between repeats. 0 goes straight to the wall.
blocked-slide-waits-long-after = A blocked slide waits this long after a turn or a new piece.
instant = instant
use-wasd = Use WASD
choose-and-press-key-or-pads-button = Choose + and press a key or a pad's button to add it. Choose one to take it away.
choose-and-press-key = Choose + and press a key to add it. Choose one to take it away.
press-a-key = Press a key…
add-key-to-action = Add a key to { $action }
game-cannot-tell-key-from = The game cannot tell that key from others. Choose another.
key-was-taken-from-action-which-now = { $key } was taken from “{ $action }”, which now has no key.
key-was-taken-from-action = { $key } was taken from “{ $action }”.
blocks = Blocks
pattern-on-each-piece = A pattern on each piece
import-a-skin = Import a skin
well = The well
ghost-piece = Ghost piece
ghost-opacity = Ghost opacity
grid = Grid
reduced-motion = Reduced motion
window = The window
colours = Colours
colours-under-classic-rules = Colours under classic rules
red = Red
green = Green
blue = Blue
vsync = Vsync
without-it-keys-are-timed = Without it keys are timed more exactly, and the picture may tear. A change takes effect when the game next starts.
frame-cap = Frame cap
try-your-keys-here = Try your keys here
press-esc-to-try = Press Esc to try your keys
handling = Handling
look = Look
figures = Figures
sound = Sound
account = Account
import-from-tetr-io = Import from TETR.IO
build-has-no-sound-build = This build has no sound. Build it with --features sound.
volume = Volume
moves-and-drops = Moves and drops
clears-and-attacks = Clears and attacks
garbage-and-danger = Garbage and danger
rounds-and-calls = Rounds and calls

## screens/sign_in

link-makes-you-another-player = This link makes you another player on this device. Use it only if it is your own.
account-you-have-now-stays = The account that you have now stays in Settings, under Account.
use-this-link = Use this link

## screens/skin

path-of-png-file = The path of a PNG file
there-is-no-png-file = There is no PNG file in your downloads, desktop, documents or home folder.
skin = Skin
skin-is-png-with-one = A skin is a PNG with one row of square cells: Z, L, O, S, I, J, T and garbage. Open one here, or drop it on the game.

## screens/solo

your-best = Your best: { $best }
play-on-name = Play on { $name }, for its leaderboard
to-race-friends-open-room = To race friends, open a room and choose the race under Rules and seats.

## screens/tournament

you-have-asked-to-enter = You have asked to enter. An organiser has to let you in.
ask-to-enter = Ask to enter
to-play-too-give = To play too, give your name.
to-enter-give-your-name = To enter, give your name.
enter = Enter
tournaments-password = The tournament's password
play-in-it-too = Play in it too
nobody-has-entered-yet = Nobody has entered yet.
organisers = Organisers
your-player-number-is-me = Your player number is { $player }.
up = Up
seeds-are-drawn-at-start = The seeds are drawn at the start.
in-lower = in
come-back = Come back
play-it-here = Play it here
warm-up = Warm up
take-my-name-off = Take my name off
share = Share
now = Now
and-live-more-under-matches = And { $count } more, under Matches.
let-in = Let in
asking-to-enter = Asking to enter
take-charge-of-it = Take charge of it
you-become-its-first-organiser = You become its first organiser, and can referee or cancel it.
take-charge-of-tournament = Take charge of this tournament?
level-of-new-bots = Level of new bots
to-referee-or-mute-choose = To referee or mute, choose a match, or someone's options in the standings.
start-the-tournament = Start the tournament
start-with-entrants = Start with { $entrants }?
after-latecomer-can-enter-only = After that, a latecomer can enter only if you let them in.
fill-to-full-with-bots = Fill to { $full } with bots
edit = Edit
take-start-back-label = Take the start back
tournament-is-open-again = The tournament is open again, and anyone who has asked to enter is in it.
take-start-back = Take the start back?
more = More
organised-by-names = Organised by { $names }.
make-entrant-co-organiser = Make an entrant a co-organiser in their options. Anyone else opens the tournament and tells you the number that it shows under the organisers.
their-player-number = Their player number
add-co-organiser = Add co-organiser
player-number-is-digits-such = A player number is digits, such as 7.
cancel-the-tournament-label = Cancel the tournament
every-match-stops = Every match stops, and it cannot be started again.
cancel-the-tournament = Cancel the tournament?

## screens/tournament_form

password-is-empty-type-one = The password is empty. Type one, or turn it off.
tournaments-name = The tournament's name
rounds-to-win-match = Rounds to win a match
rounds-to-win-final = Rounds to win the final
seed-by-rating = Seed by rating
at-random-label = At random
by-hand = By hand
break-between-matches = Break between matches
time-to-show-up = Time to show up
keep-out-peoples-bots = Keep out people's own bots
ask-entrants-for-password = Ask entrants for a password
two-lost-matches-put-you = Two lost matches put you out. Twelve entrants play 22 or 23 matches.
everyone-meets-everyone-once-twelve = Everyone meets everyone once. Twelve entrants play 66 matches.
one-lost-match-puts-you = One lost match puts you out. Twelve entrants play 11 matches.
create = Create

## screens/tournaments

tournament-code = Tournament code
tournaments-code-or-link = A tournament's code or link
type-its-eight-letters-first = Type its eight letters first.
choose-its-server-first = Choose its server first, or paste its whole link.
new-tournament = New tournament
look-in = Look in
on-this-server = On this server
server-has-no-tournament-yet = This server has no tournament yet.
tournament-needs-server = A tournament needs a server.
server-is = Server: { $value }
host-on-computer = Host on this computer
choose-a-server-label = Choose a server

## settings

a-percentage = a percentage

## shell

link-lacks-where-to-go = The part that says where to go is missing or wrong. It may have been cut short; ask for it again.
link-is-not-complete = That link is not complete

## skin

picture-is-damaged = the picture is damaged
name-is-not-png-picture = { $name } is not a PNG picture. A skin is one row of square cells, saved as a PNG.
name-is-damaged-or-cut = { $name } is damaged or cut short. Download or save it again.
name-is-width-by-height = { $name } is { $width } by { $height } pixels. A skin is one row of 8 to 12 square cells, each 4 to 256 pixels high.
name-has-empty-cell = { $name } has an empty cell, so a piece or the garbage could not be seen.

## ui/bracket

match-id-pairing = Match { $id }: { $pairing }
these-are-each-entrants-last = These are each entrant's last and next matches. The results page has all of them.

## ui/buttons

page-number = Page { $number }

## ui/chat

chat = Chat
announcement = announcement
not-sent = not sent
maybe-not-sent = maybe not sent
sending = sending…
organiser = organiser
enter-sends-esc-leaves = Enter sends, Esc leaves
say-something = Say something

## ui/file_choice

choose-a-file = Choose a file

## ui/invitation

game-is-on-your-computer = This game is on your computer alone. To play with friends, choose Host on the home screen.
only-computer-can-reach-address = Only this computer can reach that address.
invite-friends = Invite friends
copy-watch-link = Copy watch link
copy-projector-link = Copy projector link
copy-results-link = Copy results link
friends-open-downstack-choose-menu = Friends open Downstack, choose { $menu } and enter:
code = Code
copy-servers-address = Copy the server's address
address-is-copied = The address is copied.
results-page = Results: { $page }
for-projector-downstack-server-address = For a projector: downstack --server { $address } --projector { $code }
browsers-cannot-join-because-build = Browsers cannot join, because this build of the game has no web client. To add one, run “cargo web” and build the game again.
browsers-cannot-join-because-server = Browsers cannot join, because this server has no web client. Its owner can add one by starting it with “cargo host”.

## ui/link_offer

only-device-knows-you = Only this device knows that you are you. A sign-in link keeps your rating and records safe.
save-a-link = Save a link
no-thanks = No thanks

## ui/name_form

default-name-is-for-people = “{ $default_name }” is for people with no name. Choose your own.

## ui/news

waiting-for-server-to-come = Waiting for the server to come back…
connection-lost-reconnecting = Connection lost. Reconnecting…
server-stops-within-left-rounds = The server stops within { $left }. Rounds go on after it.
server-stops-within-left = The server stops within { $left }.

## ui/outcome

stopped-label = Stopped
draw = Draw
name-wins = { $name } wins
nobody-finished-race = Nobody finished the { $race }.
dead-heat-in-race = A dead heat in the { $race }, at { $time }.
name-finished-race-in-time = { $name } finished the { $race } in { $time }.
last-players-went-out-together = The last players went out together.
name-outlasted-everyone-else = { $name } outlasted everyone else.
lines-of-goal-lines = { $lines } of { $goal } lines
rows-to-dig = { $rows } to dig
row-count = { $count ->
    [one] 1 row
   *[other] { GROUPED($count) } rows
}
mode-finished-with-lines = { $mode }: finished, with { $lines }.
mode-ended-at-time = { $mode }: ended at { $time }, with { $progress }.
mode-topped-out-at-time = { $mode }: topped out at { $time }, with { $progress }.
left-the-round = left the round
topped-out = topped out
how-name-lost = { $name } { $how }.

## ui/placings

lines-label = Lines
kos = KOs
figures-are-last-rounds = The figures are the last round's.
pps-is-pieces-second = PPS is pieces a second.
apm-is-attack-minute-pps = APM is attack a minute, PPS is pieces a second, and VS is attack and garbage cleared in 100 seconds.
how-at-time = { $how } at { $time }
left-earlier = left earlier
pieces-a-second = Pieces a second
attack-a-minute = Attack a minute
spins = Spins
best-combo = Best combo
figure = Figure
this-game = This game
attack-over-rounds-time = Attack over the round's { $time }

## ui/question

what-you-have-changed-here = What you have changed here is not kept.
discard-your-changes = Discard your changes?
discard = Discard
keep-editing = Keep editing

## ui/series

winner-wins-series-score = { $winner } wins the series{ $score }
name-left = { $name } left.
everyone-else-left = Everyone else left.
nobody-was-playing-any-more = Nobody was playing any more.
series-was-stopped = The series was stopped.
your-rating-is-rating-change = Your rating is { $rating } ({ $change }).

## ui/server_state

no-server-answers-at-server = No server answers at { $server }. Trying again…
connect-again = Connect again

## ui/single_rules

rows-s = rows/s
type-whole-number = Type a whole number from { $least } to { $most }.
type-number = Type a number from { $least } to { $most }.
lock-delay = Lock delay
frames-unit = frames
previews = Previews
pieces-unit = pieces
hidden-pieces-sent-ahead = Hidden pieces sent ahead
garbage-delay = Garbage delay
most-garbage-at-once = Most garbage at once
chance-hole-moves = Chance the hole moves
gravity-grows-after = Gravity grows after
gravity-gains-minute = Gravity gains, a minute
attack-grows-after = Attack grows after
attack-gains-minute = Attack gains, a minute
fastest-pace-allowed = Fastest pace allowed
pieces-s-unit = pieces/s
lag-allowed = Lag allowed
change-single-rules-games = Change single rules (games are then unrated)
there-are-60-frames = There are 60 frames in a second.
undo-these-changes = Undo these changes
by-level = By level
none-label = None
set = Set
on = On
off = Off

## ui/submission

there-is-no-connection-just = There is no connection just now, so nothing was changed. Try again.
connection-was-lost-just-then = The connection was lost just then. Try again.

## ui/text

moderator-mark = {" "}Moderator{" "}

## ui/touch_buttons

drop-label = Drop

## ui/training

garbage-received = Garbage received
garbage-cancelled = Garbage cancelled
training = Training
attack-a-piece = Attack a piece
keys-a-piece = Keys a piece
in-play-app-is-attack = In play, APP is attack a piece and KPP is keys a piece. A finesse fault is a shift or a turn more than a piece needed.
splits = Splits
to-your-best = To your best

## words

modern-where-any-piece-can = Modern, where any piece can spin and a long chain ends in a surge.
hold-and-t-spins = Hold and T-spins, with levels that speed up.
one-preview-no-hold = One preview, no hold and pieces at random.
hold-five-previews-t-spins = Hold, five previews, T-spins, and combos that multiply an attack.
unrated-only-duels-are-rated = Unrated: only duels are rated
unrated-it-is-race = Unrated: it is a race
unrated-bot-is-playing = Unrated: a bot is playing
unrated-guest-is-playing = Unrated: a guest is playing
unrated-rules-are-changed = Unrated: the rules are changed
unrated-there-is-handicap = Unrated: there is a handicap
unrated-someone-was-not-ready = Unrated: someone was not ready
unrated-it-began-from-set = Unrated: it began from set boards
unrated-no-round-counted = Unrated: no round counted
unrated-it-was-cut-short = Unrated: it was cut short
unrated-label = Unrated
handicap = handicap: { $percent }% attack
server-has-older-downstack-than = { $server } has an older Downstack than this game. Ask whoever runs the server to update it.
your-seat-in-room-code = Your seat in room { $code } is being kept.
you-have-seat-in-room = You have a seat in room { $code }, in another tab or window.
you-are-playing-in-another = You are playing in another tab or window.
seconds-s-spectator-delay = { $seconds } s spectator delay
team-letter = Team { $letter }
just-now = just now
minutes-ago = { $count ->
    [one] 1 minute ago
   *[other] { GROUPED($count) } minutes ago
}
hours-ago = { $count ->
    [one] 1 hour ago
   *[other] { GROUPED($count) } hours ago
}
days-ago = { $count ->
    [one] 1 day ago
   *[other] { GROUPED($count) } days ago
}
day-count = { $count ->
    [one] 1 day
   *[other] { GROUPED($count) } days
}
within-last-day = within the last day
within-last-2-days = within the last 2 days
about-days-ago = about { GROUPED($count) } days ago
mini = MINI
piece-spin = { $piece }-SPIN
single = SINGLE
double = DOUBLE
triple = TRIPLE
quad = QUAD
bots-beaten = { $beaten } of 10 beaten
clear-lines-to-send-garbage = Clear lines to send garbage. The last one standing wins.
clear-lines-as-fast = Clear { $lines } lines as fast as you can.
score-all-you-can-in-lines = Score all you can in { $lines } lines.
score-all-you-can = Score all you can in two minutes.
race-through-rows = Race through { $rows } rows of garbage.
last-as-long-as-you = Last as long as you can.
with-undo-hints-garbage = With undo, hints, garbage and a board to paint.

## words/brackets

one-vs-other-left-right = { $one } vs { $other } ({ $left }–{ $right })
won-by-name-remark = Won by { $name }{ $remark }
nobody-won-remark = Nobody won{ $remark }
not-played = Not played
being-played = Being played
waiting-for-pause-to-end = Waiting for the pause to end
waiting-left-for-unready = Waiting { $left } for { $unready }
not-due-yet = Not due yet
due-in-left = Due in { $left }
organiser-has-removed-you-from = An organiser has removed you from the tournament.
you-are-in-keep-game = You are in. Keep the game open, and it takes you to your first match.
you-won-tournament = You won the tournament!
you-share-first-place = You share first place!
you-finished-place = You finished { $place }.
you-have-dropped-out = You have dropped out, or missed two matches in a row.
you-have-played-all = You have played all your matches.
match-id-lower = match { $id }
winner-of-game = the winner of { $game }
loser-of-game = the loser of { $game }
tournament-is-paused-next-you = The tournament is paused. Next you play { $opponent }.
you-are-playing-opponent = You are playing { $opponent }.
your-match-against-opponent = Your match against { $opponent } is due. Get ready within { $left }.
next-you-play-opponent-in-left = Next you play { $opponent }, in { $left }.
next-you-play-opponent = Next you play { $opponent }.

## words/practice

hint-bot-sees-no-way = Hint: the bot sees no way on.
hint-step = Hint: { $step }
hint-perfect-clear = { $pieces ->
    [one] Perfect clear: { $step }
   *[other] Perfect clear in { $pieces }: { $step }
}
hint-put-letter-into-outline = put the { $letter } into the outline.
hint-spin-letter-into-outline = spin the { $letter } into the outline.
hint-hold-then-put-letter = hold, then put the { $letter } into the outline.
hint-hold-then-spin-letter = hold, then spin the { $letter } into the outline.
keys-to-wall = { $keys } to the wall
fault-try-steps = Fault. Try: { $steps }.

## words/review

good-but-piece-reason = Good, but the { $piece } { $reason }
verdict-piece-reason = { $verdict }: the { $piece } { $reason }
left = left
right = right
hard-drop-lower = hard drop
turn-right-lower = turn right
turn-left-lower = turn left
no-keys = no keys

## Playing by touch

touch = Touch
buttons = Buttons
gestures = Gestures
buttons-or-gestures = Buttons or gestures?
buttons-instructions = Your thumbs can slide from one button to the next. In Settings you can move, resize and hide them.
gestures-instructions = Drag to move. Tap either half to turn, or with two fingers to flip. Pull down to fall, flick down to drop, and swipe up to hold.
use-buttons = Use buttons
use-gestures = Use gestures
try-it-here = Try it here
try-them = Try them
sensitivity = Sensitivity
sensitivity-about = The higher it is, the less far you drag for each column.
vibrate = Vibrate
left-handed = Left-handed
instant-left-and-right = Instant left and right
instant-left = Instant left
instant-right = Instant right
arrange-the-buttons = Arrange the buttons
drag-a-button = Drag a button to move it. Tap it to resize, fade or hide it. Turn your phone to arrange them the other way up.
shown = Shown
size = Size
opacity = Opacity
ok = OK
put-buttons-back = Put the buttons back?
other-way-up-stays = They stay as you arranged them for the other way up.
put-them-back = Put them back
add-to-home-screen = To play full screen, choose Add to Home Screen in your browser's menu.

## Lessons

lessons = Lessons
new-to-the-game = New here? Short lessons teach you the game.
learn-to-play = Learn to play
done-of-all = { $done } of { $all }
about-lessons = Each takes a minute or two, and nothing falls until you drop it. You have done { $done } of { $all }.
numbered-lesson = { $number }. { $title }
on-to-the-bots = Then: the ten bots
well-done = Well done!
show-me = Show me
again = Again
next-lesson = Next lesson
to-the-bots = Play the bots
lesson-is-done = That lesson is done. The next one is “{ $next }”.
lessons-are-done = That was the last lesson. Now beat the ten bots, one by one. In a game the pieces fall by themselves, slowly at first.
one-or-other = { $one } or { $other }
key-not-set = the key for “{ $action }” (set one in Settings)
how-press = press { $keys }
how-tap = tap { $buttons }
how-keep-down = keep { $key } down
how-drag = drag sideways
how-flick-down = flick down
how-pull-down = pull down slowly
how-tap-either-half = tap either half of the screen
how-tap-right-half = tap the right half
how-tap-left-half = tap the left half
how-swipe-up = swipe up

lesson-moving = Moving and dropping
moving-1 = Put the piece into the outline on the left. To move it, { $moving }. When its shadow is in the outline, { $drop } to drop it.
moving-2 = This one has to stand upright. To turn it, { $turn }. Then move it over the outline, and { $drop }.
moving-3 = The pieces to come are shown on the right. Put each one into the outline of its own colour.
lesson-clearing = Clearing lines
clearing-1 = A row with no gap in it is cleared, and makes room. Fill the bottom row.
clearing-2 = One piece can clear several rows. Clear two at once.
clearing-3 = Clear three rows with these two pieces. The L has to hang over the edge of its gap.
lesson-hold = Hold
hold-1 = The S does not fit here. To put it aside, { $hold }. Then clear the board with the I.
hold-2 = A held piece waits on the left until you swap it back. To get the T, { $hold }. Then clear the board.
hold-3 = You can hold once for each piece that you drop. The O comes too early, so hold it until the I is down.
lesson-flat = A flat stack
flat-1 = A covered gap is a hole, and its row cannot be cleared. Place all four pieces with no hole, at most three rows high.
flat-2 = An S or a Z needs a step to rest on. Place all seven pieces with no hole, at most five rows high.
lesson-quads = Quads
quads-1 = Four rows at once are a quad, and only the I can make one. A quad sends 4 lines to your opponent. A single row sends none.
quads-2 = So players fill nine columns and keep one open. Finish the stack, and then make the quad.
quads-3 = Here the I comes too early. To keep it for later, { $hold }. Fill both gaps, and then make the quad.
lesson-garbage = Garbage and cancelling
garbage-1 = The red bar is garbage from your opponent. Drop these pieces, and see it rise. Whoever is pushed over the top loses, and the last one left wins.
garbage-2 = Your own attack cancels garbage that is still waiting. Cancel all 4 lines with a quad.
garbage-3 = Garbage waits for as long as each piece clears a row. Start with the O, and cancel all 6 lines.
lesson-digging = Digging
digging-1 = Each grey row of garbage has one hole. Fill the holes to dig down to the floor.
digging-2 = These holes are in different columns. Dig one row at a time, and do not cover the next hole.
digging-3 = This hole is covered. Clear the row that lies over it first.
lesson-combos = Combos
combos-1 = Clearing with one piece after another is a combo, and a longer one sends more. Clear a row with each of these three.
combos-2 = A gap four columns wide can keep a combo going for long. Make five clears in a row. You may use hold.
lesson-t-spin = The T-spin double
t-spin-1 = Turn the T right ({ $turn }), and move it so that its shadow is beside the ledge. Lower it all the way ({ $lower }). Turn it right again, and drop it.
t-spin-2 = A T-spin double sends 4 lines for only two rows. This ledge is on the other side, so turn left both times ({ $turn }).
t-spin-3 = It is a spin only under a ledge. Put the O where it hangs over one end of the gap, and then spin the T in.
lesson-back-to-back = Back-to-back
back-to-back-1 = A quad or a T-spin that follows another sends an extra line. A plain clear between them ends the chain. Make two quads.
back-to-back-2 = Quads and T-spins count toward the same chain. Make one of each.
lesson-opener = A first opener
opener-1 = Pieces come in bags of seven, one of each, so the first bag can be learnt by heart. This is the TKI opener. Build it, and spin the T in last.
opener-2 = The order differs in every game. When a piece comes too early, { $hold }. Build it again.
lesson-perfect-clear = A perfect clear
perfect-clear-1 = Leaving nothing on the board is a perfect clear, which sends 10 lines. Make one with these two pieces.
perfect-clear-2 = Look at all the pieces before you drop the first. These three fill the gap exactly.
perfect-clear-3 = This is a well-known first bag, with the I kept in hold. Finish it with four of the five pieces.

## Puzzles

puzzles = Puzzles
about-puzzles = Each is a moment from a game, where the player missed something. Any way to the goal is right.
daily-puzzle = Daily puzzle
daily-is-waiting = New today
daily-starts-streak = Solve one each day for a streak
daily-keeps-streak = Solve it to keep your { $days }-day streak
daily-is-solved = { $days }-day streak. The next comes at 0:00 UTC
streak-goes-on = That makes a { $days }-day streak.
rated-puzzles = Rated puzzles
about-rated-puzzles = They get harder as you get better
timed-run = Timed run
about-run = { $minutes } minutes, and { $misses } misses end it
solve-on-this-computer = Solve on this computer
one-moment = One moment…
puzzle = Puzzle
puzzle-is-from-here = It is from a game on this server.
ratings-after-puzzle = Your puzzle rating is now { $own } ({ $change }). This one is rated { $its }.
puzzle-was-not-rated = Only a first try is rated, so yours stays { $own }.
goal-clear = { $pieces ->
    [one] Clear the whole board with this piece.
   *[other] Clear the whole board. You have { $pieces } pieces.
}
goal-send = Send { $lines ->
    [one] 1 line
   *[other] { $lines } lines
}. You have { $pieces ->
    [one] 1 piece
   *[other] { $pieces } pieces
}.
goal-send-back-to-back = Send { $lines } lines. You have { $pieces } pieces, and back-to-back is on.
goal-dig = { $pieces ->
    [one] Clear all the grey rows with this piece.
   *[other] Dig to the floor: clear all the grey rows. You have { $pieces } pieces.
}
goal-survive = The stack is at the top. Place { $pieces } pieces, and leave room for the next to come in.
goal-survive-garbage = Garbage is coming. Take or cancel it with { $pieces } pieces, and leave room for the next to come in.
goal-with-long-queue = { $goal } Their order is { $letters }.
first-try-is-rated = Your first try is rated. Asking for the solution is a miss.
on-the-last-try = Last try: { $remark }
retry-missed-puzzle = Retry #{ $id }
what-clears-send = A double sends 1, a triple 2, and a quad or a T-spin double 4. A combo adds more.
solved = Solved!
solution = Solution
watch-a-solution = Watch one way to do it
no-solution = These pieces cannot reach this goal.
link = Link
skip = Skip
run-solved = { $count ->
    [one] 1 puzzle solved
   *[other] { $count } puzzles solved
}
run-ended-by-misses = That was your last miss.
run-ended-by-time = Time is up.
run-best = Your best is { $best }.
run-again = Run again
try-your-misses = Try your misses
your-misses = Your misses
looking-for-misses = Looking through your game… { $percent }%
no-misses = A quick search found no perfect clear, large attack, dig or rescue that you missed. Review shows smaller mistakes.
round-cannot-be-searched = The replay of that round does not have your board.
answer-was-not-counted = Your answer to a puzzle was not counted. { $problem }
miss-was-at = You had this at piece { $piece }.
shared-puzzle = A shared puzzle
make-a-puzzle = Make a puzzle
choose-clear = Clear the board
choose-send = Send lines
choose-dig = Dig to the floor
lines-to-send = Lines to send
looking-for-a-solution = Looking for a solution…
puzzle-has-a-solution = It has a solution. Anyone with the link can try it.
puzzle-has-no-web-link = It has a solution. With no server's page to link to, a friend opens it by pasting it under Join.
puzzle-is-too-long = No solution was found in time. Use fewer pieces, or an easier goal.
try-it = Try it
puzzle-cannot-be-opened = This puzzle cannot be opened
puzzle-link-has-no-goal = The goal at the end of its link is cut short or misspelt. Ask for the link again.
puzzle-cannot-be-classic = A puzzle cannot have the classic rules, under which pieces lock only by falling.
puzzle-needs-pieces = A puzzle needs a queue, and has at most { $most } pieces with the one in hold. This board has { $count }.
puzzle-has-nothing-to-dig = This board has no grey garbage to dig.
slip-out-of-pieces = The pieces have run out.
slip-topped-out = The stack reached the top.
slip-impossible = It cannot be done from here.
slip-skipped = Skipped.
slip-off-outline = That was not in its outline.
slip-no-spin = The T has to spin in, once the rest of its rows are filled.
slip-hole = That left a hole.
slip-too-high = That is too high.
slip-combo-broken = That piece cleared nothing, which ends a combo.
slip-chain-broken = A plain clear ends the chain.
slip-garbage-rose = That piece cleared nothing, so the garbage rose.
slip-garbage-left = Some garbage is still waiting.
slip-wasted-presses = Fewer presses would do.
figure-step = STEP
figure-puzzle = PUZZLE
figure-sent = SENT
figure-clears = CLEARS
figure-pieces-left = PIECES
figure-solved = SOLVED
figure-misses = MISSES
figure-success = SUCCESS
figure-done = DONE

## Drills

drills = Drills
openers-and-clears = Openers and perfect clears
mirrored = Mirrored
endless-drills = Endless
messiness-of-garbage = Messiness of the garbage
your-own = Your own
hints = Hints
no-hints = No hints
about-opener = Put each piece into its outline. A piece with none stays in hold. A T that completes rows has to spin in.
drill-second-bag = Finish the PCO
note-second-bag = A perfect clear in four pieces
about-second-bag = The perfect clear opener is built, and the I is in hold. Clear the whole board.
drill-perfect-clear = Perfect clear
note-perfect-clear = From an empty board
about-perfect-clear = Clear the whole board within four rows. You are told as soon as that has become impossible.
drill-four-wide = 4-wide
note-four-wide = A combo that need never end
about-four-wide = Clear a row with every piece. The walls grow back, and each ten in a row are a success.
drill-garbage = Endless garbage
note-garbage = It rises as you dig
about-garbage = Dig ten rows before the pieces run out. Each ten are a success, and bring new pieces.
drill-finesse = Finesse
note-finesse = The fewest presses
about-finesse = Put the piece into its outline with the fewest presses. Holding a key until the wall counts as one.
your-boards = Your boards
note-your-boards = Save them, and share puzzles
about-your-boards = Paint a board, type its pieces, and save it under a name. It can then be made into a puzzle with a link. Boards are kept on this device.
new-board = New board
board-name = A name for this board
name-of-board = Board
save-board = Save
edit-board = Edit
delete-for-sure = Sure?
give-board-a-name = Give the board a name first.
board-name-is-taken = You have another board called { $name }. Save again to replace it.
too-many-boards = You can keep { $most } boards. Delete one under Drills, in Your boards.
board-is-saved = { $name } is saved. Find it under Drills, in Your boards.

## Progress

weeks-ago = { $count ->
    [0] this week
    [one] last week
   *[other] { $count } weeks ago
}
from-week-to-week = From { $first } to { $last }

## Servers

hosted-by = Hosted by { $name }
on-local-network = On this network
looking-on-local-network = Looking for servers on this network…
no-browser-opened = No browser could be opened for { $url }

## One's own data

your-data = Your data
download-my-data = Download my data
delete-my-account = Delete my account
delete-account-of-name = Delete the account of { $name }?
deleting-account-is-final = Your name, rating, records, puzzles and lessons on { $server } are gone for good, on every device. Your games stay in other people's history, with no name.
delete-for-good = Delete for good
keep-my-account = Keep it
your-account-is-deleted = Your account on this server has been deleted. You are now a new player there.

## Arenas and events

about-arena = For a set time, anyone can join or rest, and plays again as soon as an opponent is free.
minutes-that-it-lasts = Minutes that it lasts
arena-time-left = { $left } left
on-a-streak = on a streak
take-a-rest = Take a rest
rest-after-this-match = Rest after this match
play-on = Play on
choose-controls-and-enter = Choose your controls to enter
your-points-and-place = { $place ->
    [0] You have no points yet.
   *[other] You are { $ordinal } with { $points } points.
    }
you-are-resting = You are resting. { $standing }
arena-is-paused = The arena is paused. { $standing }
finding-next-opponent = Waiting for a free opponent. { $standing }
description = Description
optional = Optional
start-by-itself = Start by itself at a set time
days-from-today = Days from today
hour-label = Hour
minute-label = Minute
once = Once
daily-label = Every day
weekly-label = Every week
repeats-at-local-time = It keeps that time of day in { $zone }, and one link for all of its editions.
starts-at-time-in-left = Starts { $time }, in { $left }
was-due-at-time = It was due { $time }
you-are-in-be-here = You are in. Have the game open when it starts.
season-label = Season
later-season = Later season
results-label = Results
begin-new-season = Begin a new season
begin-new-season-question = Begin a new season?
table-starts-again = The table starts again with this edition. The old one can still be looked at.
it-ends-the-event = Every match stops, and it does not repeat. To skip one edition, change its start time instead.

## Friends, challenges and reports

friends = Friends
manage-friends = Manage
choose-a-name-to-follow = Choose anyone's name to follow them. You then see here when they are on.
no-friend-is-on = Nobody whom you follow is on just now.
you-appear-offline = You appear offline to others.
you-follow = You follow
you-have-blocked = You have blocked
find-a-player = Find a player
your-privacy = Your privacy
challenges-only-from-followed = Challenges only from those I follow
appear-offline = Appear offline
appearing-offline-means = While you appear offline, nobody can challenge you or follow you to a game. A room still lists who is in it.
only-friends = Only me and those I follow
status-offline = Offline
status-online = Online
status-queuing = Waiting for quick play
status-in-room = In a room
status-playing = Playing
follow = Follow
unfollow = Unfollow
block = Block
unblock = Unblock
block-name = Block { $name }?
yes-block = Yes, block
blocking-means = You no longer see their chat. They cannot challenge you, meet you in quick play or enter a room that you host. A game under way still counts, and a tournament can still pair you.
you-have-not-met = You have not played a duel with each other yet.
our-head-to-head = Head to head: you { $ours }, they { $theirs }
challenge = Challenge
challenge-name = Challenge { $name }
play-in-private-room = In a private room
send-the-challenge = Send the challenge
accept = Accept
decline = Decline
withdraw = Withdraw
challenges-you = challenges you
has-your-challenge = has your challenge
and-more-challenges = And { $count } more.
name-challenges-you = { $name } challenges you
name-has-accepted = { $name } has accepted your challenge.
name-has-declined = { $name } has declined your challenge.
name-did-not-answer = { $name } did not answer your challenge.
challenge-of-name-has-lapsed = The challenge from { $name } has lapsed.
name-has-withdrawn-challenge = { $name } has withdrawn their challenge.
report = Report
report-name = Report { $name }
reason-chat = Their chat
reason-name = Their name
reason-cheating = Cheating
reason-other = Something else
what-happened = What happened?
report-has-evidence = The moderators also get the recent chat between you, and for cheating a replay. The player is not told who reported them.
send-the-report = Send the report
no-report-is-waiting = No report is waiting.
reports-waiting = Reports waiting: { $count }
reported-by-name = reported by { $name }
reporters-words = “{ $note }”
act-on-them = Mute, rename or ban
close-the-report = Close the report
arena-is-on-join = The arena is on. Join at any time.

## Watching and streaming

all-games = All games
first-meeting = their first duel
head-to-head-score = head to head { $left }–{ $right }
no-game-is-on-next = No game is on just now. The next one shows here by itself.
waiting-for-their-next-game = Waiting for their next game…
waiting-for-next-match = Waiting for the next match…
room-cannot-be-shown = The room has closed, or this link cannot open it.
watching-gives-up-seat = To watch them, you give up your seat here.
leave-and-watch = Leave and watch
streaming = Streaming
stream-view = Stream view
stream-my-games = Stream my games
stream-best-games = Stream the best games
stream-view-is-for = Paste its link into a browser source of your broadcasting program. It shows large names and the score, with no controls and no room code.
stream-follows-you = It follows you from game to game, into private rooms too. Keep the link to yourself.
stream-follows-them = It follows them from one public game to the next.
stream-follows-room = It shows this room. The link has the room's code and any password, so keep it to yourself.
stream-follows-leader = It shows the match of the best placed player who has one.
stream-follows-best = It shows the best public game that is on, and then the next.
transparent-background = Transparent background
stream-needs-web-client = A stream view opens in a browser, and this server has no web client.
hide-room-code = Hide the room's code on my screen
the-room = the room
copy-the-code = Copy the code
code-is-copied = The code is copied.

## Choosing a language

language = Language
follow-the-browser = Follow the browser
follow-the-system = Follow the system
translations-are-unchecked = The translations were made by a language model, and no native speaker has checked them yet.
