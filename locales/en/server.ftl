### The server's refusals, notices and pages.

## The language, in itself and in English

language-name = English
language-name-in-english = English

## Used in several places

nothing-was-changed-error = Nothing was changed: { $error }
grand-final = Grand final
server-is-shutting-down = The server is shutting down.
there-is-no-room-code = There is no room { $code } on this server. Check the code.
second-count = { $count ->
    [one] 1 second
   *[other] { GROUPED($count) } seconds
}

## backend

too-many-of-your-tournament = Too many of your tournament requests are still waiting. Wait for their answers.
server-cannot-reach-its-database = The server cannot reach its database just now. Games in play go on. Try again in a while.
part-of-server-is-restarting = Part of the server is restarting. Try again in a few seconds.
server-needs-password-ask = This server needs a password. Ask its host.

## gate

server-is-full-try-again = The server is full. Try again in a while.
too-many-connections-are-open = Too many connections are open from your address. Close some.
too-many-requests-came-from = Too many requests came from your address. Wait a moment.
is-not-servers-password = That is not this server's password.

## http

send-admin-token-as-authorization = Send the admin token as "Authorization: Bearer TOKEN".
these-routes-are-closed-until = These routes are closed until admin_token is set.
body-is-wrong-cause = The body is wrong: { $cause }.
player-is-banned-but = Player { $player } is banned, but no address was banned: they were not connected, or came from loopback.
player-has-no-mode = Player { $player } has no { $mode } record under the { $rules } rules.
struck-rules-mode-record = struck the { $rules } { $mode } record of { $name }
reset-rating-of = reset the rating of { $name }
id-in-address-must = The id in the address must be a whole number.
leaderboards-are-rating-names = The leaderboards are rating, { $names }.
only-games-own-page-can = Only the game's own page can ask that.
is-not-accounts-key = That is not an account's key.
tournament-cannot-be-shown = That tournament cannot be shown.
tournaments-spreadsheets-are-standings-csv = A tournament's spreadsheets are standings.csv and matches.csv.
there-is-nothing-at-address = There is nothing at that address.

## http/pages

ratings-from-duels-one = Ratings from duels. One with a question mark has not settled.
each-players-best-under-rule = Each player's best under the { $rule_set } rules.
leaderboard-title = Leaderboard: { $title }
rooms = Rooms
no-public-room-is-open = No public room is open.
finished-tournaments = Finished tournaments
date = Date
latest-series = Latest series
players-online = { $players } online.
player-count = { $count ->
    [one] 1 player
   *[other] { GROUPED($count) } players
}
live-now = Live now
leaderboards = Leaderboards
see-what-is-live = See what is live
to-add-web-client-whoever = To add the web client, whoever runs the server starts it from a checkout with:
for-server-is-installed-elsewhere = For a server that is installed elsewhere, run “cargo web” (or client/web/build.sh), and start the server with “--web client/web/dist”.
it-has-no-web-client = It has no web client, so a browser cannot play here. Open the downstack program, choose Join, and paste this page's address.
downstack-server-is-running = This Downstack server is running
not-found = Not Found
moderator-label = Moderator
mode = Mode
live-page = Live
match-of-tournament = A match of { $tournament }.
rounds-won = Rounds won
round = Round
winner = Winner
length = Length
result-was-overruled = This result was overruled.
organiser-gave-match-to = An organiser gave the match to { $winner }.
organiser-undid-match = An organiser undid the match, so it does not count in the tournament.
ratings-stay-as-they-are = Ratings stay as they are.
gone = gone
name-vs-other-name-wins = { $name } vs { $other_name } ({ $wins }–{ $other_wins })
first-and-others = { $first } and { $others }
other-count = { $count ->
    [one] 1 other
   *[other] { GROUPED($count) } others
}
overruled = overruled
won-by-forfeit = won by forfeit
drawn = drawn
not-finished-lower = not finished
there-are-none-yet = There are none yet.
export = Export
standings-as-csv = Standings as CSV
matches-as-csv = Matches as CSV
everything-as-json = Everything as JSON
open-it-in-game = Open it in the game
to-take-part-open-downstack = To take part, open Downstack, choose Tournaments and enter the code { $code }.
nobody-has-entered = Nobody has entered.
winners-bracket = Winners' bracket
losers-bracket = Losers' bracket
replay-of-round-number = Replay of round { $number }

## limits

too-many-wrong-codes = Too many wrong codes or passwords came from your address. Wait a minute.
you-are-changing-rooms = You are changing rooms or their settings too fast. Wait a moment.
too-many-new-players-came = Too many new players came from your address in the last hour. Try again later.

## lobby

account-has-new-key = This account has a new key. To play on here, open its new sign-in link.
nothing-happened-for-time = Nothing happened for { $time }, so the server closed the connection.
your-account-has-sessions-per = Your account has { $most } windows open. Close one.
you-connected-from-another-window = You connected from another window or device.
hello-is-said-once = hello is said once, as the first message.
lobby-keeps-no-records = The lobby keeps no records.
only-bots-stand-by = Only a client whose hello says "bot" can stand by.
no-bot-was-offered = Quick play has not offered you a bot.
you-are-not-in-room = You are not in a room. Create or join one first.
player-has-another-window-open = That player has another window open elsewhere, so only they can take a seat.
room-is-private = This room is private, so it has a new code. Older links to it have stopped working.
you-are-in-room-code = You are in room { $code }. Leave it first.
you-are-playing-in-another-window = You are playing in another window or on another device. Leave there first.
your-match-against-opponent-is-due-get = Your match against { $opponent } is due. Get ready.
tournament-no-longer-has-match = The tournament no longer has this match.
server-stops-within-time-rounds = The server stops within { $time }. Rounds still in play go on when it is back.
server-is-shutting-down-rounds = The server is shutting down. Rounds in play have { $time } to finish.
server-is-shutting-down-rooms = The server is shutting down. Rooms are kept for when it is back.
there-is-no-room-code-sentence = There is no room { $code }.
part-of-server-is-restarting-takes-few = Part of the server is restarting. That takes a few seconds.
fault-in-server-ended-room = A fault in the server ended this room. No rating was changed. Please start a new one.
projector-can-only-watch = A projector can only watch.
too-many-passwords-were-set = Too many passwords were set from your address. Wait a moment.
server-cannot-open-another-room = The server cannot open another room just now. Try again in a moment.
server-cannot-open-another-tournament = The server cannot open another tournament just now. Try again in a moment.
server-is-shutting-down-and-opens-no = The server is shutting down and opens no new rooms.
server-has-all-rooms = The server has all the rooms it can hold. Join one, or try later.
too-many-rooms-were-opened = Too many rooms were opened from your address. Join one of them.
too-many-bots = Too many bots are in rooms opened from the same address as this one.
server-is-running-all-bots = The server is running all the bots it can. Try again later.

## moderation

muted-name = muted { $name }
moderator-has-muted-you = A moderator has muted you on this server.
let-speak-and-choose = let { $name } speak and choose a name again
you-can-chat-and-choose = You can chat and choose your name again.
took-charge-of-tournament-name = took charge of the tournament “{ $name }” ({ $tournament })
renamed-to-name = renamed { $old } to { $new }
moderator-has-changed-your-name = A moderator has changed your name.
announced-message = announced “{ $message }”
moderator-disconnected-you-said = A moderator disconnected you. { $reason }
servers-operator-disconnected-you-said = The server's operator disconnected you. { $reason }
player-is-not-on-server = Player { $player } is not on the server.
kicked-reason = kicked { $name }{ $reason }
banned-reason = banned { $name }{ $reason }
unbanned = unbanned { $name }
unnamed-player = player { $player }
it-was-not-saved = It was not saved, and will not last: { $error }
it-holds-until-server-restarts = It holds until the server restarts, but was not saved: { $error }
for-reason = , for “{ $reason }”
only-moderator-can-do-servers = Only a moderator can do that. The server's operator names them.
cannot-be-done-to-moderator = That cannot be done to a moderator, yourself included.
your-own-opponent-in-rated = Your own opponent in a rated series can be removed only after it. You can mute them now.
you-done = You { $done }.
moderator-has-muted-you-on-server-lasts = A moderator has muted you on this server. That lasts for up to { $hours } hours.
moderator-has-chosen-your-name = A moderator has chosen your name. That lasts for up to { $hours } hours.
renamed-room-code-from-old = renamed room { $code } from “{ $old }” to “{ $name }”
renamed-tournament-code-from-old = renamed tournament { $code } from “{ $old }” to “{ $name }”

## net

address-takes-websocket-connections-games = This address takes WebSocket connections. The game's page is at /{"\u000A"}
client-stopped-answering-pings = The client stopped answering pings.
no-hello-came-within-time = No hello came within { $time }.
server-knows-no-account = This server knows no account with that key. The link may have been used, or the key replaced.
server-takes-no-new-players = This server takes no new players just now. Ask its host to let you in.
first-message-must-be-hello = The first message must be hello.
won-while-offline = While you were offline, you won a rated game against { $name }. Your rating is { $rating } ({ $change }).
lost-while-offline = While you were offline, you lost a rated game against { $name }. Your rating is { $rating } ({ $change }).
drew-while-offline = While you were offline, you drew a rated game against { $name }. Your rating is { $rating } ({ $change }).
you-are-changing-your-name = You are changing your name too often. Wait a moment.
you-are-changing-your-key = You are changing your key too often. Wait a moment.
too-many-look-ups-wait = Too many look-ups. Wait a moment.
message-may-have-at-most = A message may have at most { $most } bytes.
messages-must-be-utf-8 = Messages must be UTF-8 text.
client-may-send-at-most = A client may send at most { $messages } a second.
message-count = { $count ->
    [one] 1 message
   *[other] { GROUPED($count) } messages
}
send-json-in-text-frames = Send JSON in text frames, not binary ones.
too-many-of-your-look = Too many of your look-ups are still waiting. Wait for their answers.

## room

front-can-name-at-most = front can name at most { $most } boards.
chat-message-has-from-1 = A chat message has from 1 to { $most } characters.
chat-message-needs-at-least = A chat message needs at least one visible character.
you-are-chatting-too-fast = You are chatting too fast. Wait a moment.
host-has-muted-you = The host has muted you in this room.
too-few-players-were-left = Too few players were left.
both-players-lost-their-connection = Both players lost their connection.
round-reached-servers-time-limit = The round reached the server's time limit.
server-had-no-more-memory = The server had no more memory for recording this round.
server-shut-down = The server shut down.
tournament-ended-match = The tournament ended this match.
tournament-is-paused = The tournament is paused.
only-rooms-host-can-do = Only the room's host can do that.
quick-play-room-has-no = A quick play room has no host. Create a room to do that.
tournaments-match-has-no-host = A tournament's match has no host. Ask an organiser.
nothing-was-changed = Nothing was changed: that has to wait until the round is over.
rules-teams-and-length-cannot-change-until = The rules, the teams and the length cannot change until the series is over.
seats-cannot-be-below-seated = seats cannot be below the { $seated } that are taken.
players-team-handicap-and-level = A player's team, handicap and level cannot change until the series is over.
is-spectator-who-has-no = That is a spectator, who has no seat to change.
room-has-no-teams = This room has no teams.
only-servers-own-bots = Only the server's own bots have a level and a pace.
player-is-not-in-room = Player { $player } is not in this room.
you-were-removed-from-room = You were removed from room { $code } and cannot come back in.
room-code-needs-password-ask = Room { $code } needs a password. Ask its host.
is-not-password-of-room = That is not the password of room { $code }.
room-code-is-full-you = Room { $code } is full. You can still watch it.
server-had-no-memory = The server had no memory to keep that replay in the room. Look for it in the records.
last-round-has-not-ended = The last round has not ended for spectators yet. Ask again when it has.
no-round-has-finished = No round has finished in this room yet.
spectators-cannot-do-take-seat = Spectators cannot do that. Take a seat first.
bot-cannot-watch-add = A bot cannot watch. Add or remove it instead.
player-keeps-their-seat-until = A player keeps their seat until the series is over.
host-moved-you-to-seat = The host moved you to a seat.
host-moved-you-to-audience = The host moved you to the audience.
servers-bots-cannot-host = The server's bots cannot host.
player-has-lost-their-connection = That player has lost their connection. Wait until they are back.
you-cannot-kick-yourself-leave = You cannot kick yourself. Leave instead.
opponent-in-rated-series-can = An opponent in a rated series can be kicked only after it.
host-removed-you-from-room-code = The host removed you from room { $code }.
player-has-not-been = Player { $player } has not been kicked from this room.
moderator-has-chosen-rooms-name = A moderator has chosen this room's name.
you-play-from-next-series-on = You play from the next series on.
no-round-is-being-played = No round is being played. Get ready first.
only-client-with-feature-fine = Only a client with the feature "fine" in its hello sends fine_inputs.
only-client-said-stamped-in-its-hello = Only a client that said "stamped" in its hello sends inputs.
game-can-be-edited-only = A game can be edited only in a solo practice room.
only-client-said-stamped = Only a client that said "stamped" in its hello sends edits.
countdown-is-still-running-wait = The countdown is still running. Wait for your piece.
player-must-name-someone = "player" must name someone in this round.
you-cannot-attack-yourself = You cannot attack yourself or a team-mate.
only-game-against-servers-bots = Only a game against the server's bots, or a solo game on your own machine, can be paused.
stamped-client-sends-its-keys = A stamped client sends its keys as "inputs".
position-can-be-set-only = A position can be set only in a solo practice room.
position-cannot-be-played-fault = That position cannot be played: { $fault }.
you-were-not-ready = You were not ready for two minutes, so { $name } is now the host.
others-are-ready-get-ready = Others are ready. Get ready or say something, or in a minute one of them becomes the host.
server-has-restarted-since-round = The server has restarted since that round. Look for it in the records.
server-restarted-round-goes = The server restarted. The round goes on two seconds after everyone is back.
server-restarted-new-round-starts = The server restarted. A new round starts once everyone is back.
more-than-64-keys = More than 64 keys are waiting behind the pace cap. Send them more slowly.
edit-cannot-be-made-fault = That edit cannot be made: { $fault }.
you-are-editing-board-too = You are editing the board too fast. Wait a moment.
key-ticks-count-from-1 = key ticks count from 1
these-inputs-were-dropped-fault = These inputs were dropped: { $fault }.
epoch-is-epoch-not-other = the epoch is { $epoch }, not { $other_epoch }
tick-through-is-more-than = Tick { $through } is more than { $most } ticks ahead of the room. Check the clock.
keys-are-not-in-order = the keys are not in the order of their ticks
key-comes-after-through-which = a key comes after "through", which is { $through }
held-belongs-in-first-report = "held" belongs in the first report, with each key once
ticks-up-to-through-were = ticks up to { $through } were already reported
seat-may-send-keys-per = A seat may send { $most } keys a second at most.
edit-was-dropped-its-tick = That edit was dropped: its tick must be after { $through }, and at most { $most } ahead of the room.
server-cannot-save-your-result = The server cannot save your result just now. It keeps trying.
server-could-not-save = The server could not save your result, and has given up. That round is not in the records.
round-was-not-saved-too = That round was not saved: too many results came from your address. Wait a minute.
you-are-already-playing-get = You are already playing. Get ready when the round is over.
series-has-already-started = The series has already started.
round-needs-two-sides-invite = A round needs two sides. Invite someone or add a bot.
only-solo-game-can = Only a solo game can be restarted.
server-is-shutting-down-and-starts-no = The server is shutting down and starts no new rounds.
seats-in-room-code = The seats in room { $code } are for a tournament's match. You can watch it.
match-is-over-you-will = This match is over. You will be taken to your next one, if you have one.

## store

server-cannot-read-its-accounts = The server cannot read its accounts just now, so it cannot tell who you are. Try again later, or tell its host.
you-are-banned-from-server = You are banned from this server. { $reason }
there-is-no-replay-id = There is no replay { $id } here. It may be private, or have made way for newer ones.
too-many-large-files = Too many large files are being downloaded. Try again in a while.
server-cannot-read-its-records = The server cannot read its records just now. Try again later.
opened-server-to-new-accounts = opened the server to new accounts
closed-server-to-new-accounts = closed the server to new accounts for { $hours }
guest-has-no-key = A guest has no key to replace.
server-cannot-change-accounts-key = The server cannot change an account's key just now. Try again later.
made-name-player-moderator = made { $name } (#{ $player }) a moderator
removed-name-player-from-moderators = removed { $name } (#{ $player }) from the moderators
made-sign-in-link = made a sign-in link for { $name } (#{ $player })
search-length = A name to look for has from 1 to { $most } characters.
list-shows-only-its-first = A list shows only its first { $deepest } entries, up to page { $last }.
server-has-no-record = This server has no record of player { $player }.
there-is-no-public-series = There is no public series { $id } here.
there-is-no-tournament-code = There is no tournament { $code } on this server.
tournament-code-cannot-be-read = Tournament { $code } cannot be read: { $fault }.

## tournament

no-such-time-zone = There is no time zone “{ $name }”. Give one such as Europe/Berlin.
start-time-is-past = That start time has passed. Choose a later one.
start-time-is-too-far = That start time is thousands of years away. Give it in seconds since 1970, not milliseconds.
new-season-must-wait = a new season can begin only with the next edition
only-events-have-seasons = Only a tournament that repeats has seasons.
tournament-has-no-start-time = That tournament has no start time, so it has no calendar file.
starts-at-time = Starts { $time }.
ends-at-time = Ends { $time }.
arena-time-is-up = The arena's time is up.

earlier-match-goes = An earlier match goes on, so this one waits.
match-was-interrupted-too-often = The match was interrupted too often, so it ends as it stands.
was-not-ready-in-time = { $name } was not ready in time.
neither-player-was-ready = Neither player was ready in time.
tournaments-chat-is-for-those = This tournament's chat is for those who take part in it.
organiser-has-muted-you = An organiser has muted you in this tournament.
organiser-cannot-be-muted = An organiser cannot be muted.
player-has-not-entered = Player { $player } has not entered this tournament.
only-organiser-can-let-you = only an organiser can let you in. Ask to enter, or watch it
nobody-else-can-enter = nobody else can enter
you-have-come-back-twice = You have come back twice already. Ask an organiser to reinstate you.
tournament-bars-bots = The organiser has closed this tournament to bots.
tournament-needs-password-ask = This tournament needs a password. Ask its organiser.
is-not-tournaments-password = That is not the tournament's password.
tournament-is-full-with-max = The tournament is full, with { $most } entrants.
only-left-of-tournaments-max = Only { $left } of the tournament's { $most } places are left.
no-bots-can-be-added = no bots can be added
bot-letters-level-number = Bot { $letters }, level { $number }
name-is-out-of-tournament = { $name } is out of the tournament.
name-is-back-in-tournament = { $name } is back in the tournament, so this match waits.
seeds-are-fixed = the seeds are fixed
it-cannot-be-started = it cannot be started
tournament-needs-two-entrants-invite = A tournament needs two entrants. Invite someone or add a bot.
organiser-has-removed-you-from-tournament = An organiser has removed you from this tournament.
most-waiting-people-are-already = { $most } people are already waiting to be let in.
player-must-open-tournament = Player { $player } must open the tournament and ask to enter.
latecomer-has-entered-so-match = A latecomer has entered, so this match waits for another.
bracket-has-no-bye-left = The bracket has no bye left that a latecomer could take.
bracket-has-no-bye-latecomer = The bracket has no bye that a latecomer could take. Take the start back instead.
match-has-begun-so-start = A match has begun, so the start cannot be taken back.
organiser-has-taken-start-back = An organiser has taken the start back.
its-settings-cannot-change = its settings cannot change
moderator-has-chosen-tournaments-name = A moderator has chosen this tournament's name.
only-tournaments-organisers-can-do = Only the tournament's organisers can do that.
has-started = has started
is-over = is over
tournament-state-so-consequence = The tournament { $state }, so { $consequence }.
your-own-rated-match-plays = Your own rated match plays on. Only another organiser can pause it.
match-id-stays-lost-because = Match { $id } stays lost, because a later match has begun. To undo that too, have match { $id } played again.
tournaments-first-organiser-cannot = The tournament's first organiser cannot be removed.
it-cannot-be-cancelled = it cannot be cancelled
tournament-has-not-started = The tournament has not started.
there-is-no-match-id = There is no match { $id }.
match-id-does-not = Match { $id } does not have two entrants.
name-has-left-tournament-reinstate = { $name } has left the tournament. Reinstate them first.
match-id-has-not-been = Match { $id } has not been played yet.
player-winner-is-not = Player { $winner } is not in match { $id }.
name-is-disqualified-reinstate-them = { $name } is disqualified. Reinstate them first.
winners-score-must-be-higher = The winner's score must be the higher one, and at most { $first_to }.
organiser-changed-match-id = An organiser changed match { $id }, so this one is undone.
organiser-gave-match-to-name = An organiser gave the match to { $name }.
organiser-has-ordered-match = An organiser has ordered the match to be played again.
match-id-is-not-waiting = Match { $id } is not waiting for anyone.
match-waits-for-hour = A match waits for an hour at most. Pause the tournament for longer.
tournament-has-at-most = A tournament has at most { $most } organisers.
player-must-enter = Player { $player } must enter or open the tournament first.
server-runs-too-few-bots = This server runs too few bots for a tournament to have any.
tournament-code-is-over-server = Tournament { $code } is over. This server has its results at /tournaments/{ $code }
there-is-no-tournament-code-on-server = There is no tournament { $code } on this server. Check the code.
too-many-tournaments-were-created = Too many tournaments were created from your address in the last hour.
server-is-shutting-down-and-opens-no-new-tournaments = The server is shutting down and opens no new tournaments.
tournament-count = { $count ->
    [one] 1 tournament
   *[other] { GROUPED($count) } tournaments
}
server-runs-at-most = This server runs at most { $most } at once. Try again when one has finished.
one-address-can-run-most = One address can run { $most } at once, and yours does. Finish or cancel one first.
in-too-many-tournaments = You are in { $most } tournaments already. Leave or cancel one first.
someone-asks-to-enter-tournament = Someone asks to enter the tournament.
open-tournament-to-chat = Open the tournament to chat in it.
would-stop-your-own-match = That would stop your own match. Play it out, drop out, or ask a co-organiser.
organiser-could-not-let-you = An organiser could not let you in. You can still watch.
winners-final = Winners' final
winners-round = Winners' round { $round }
losers-final = Losers' final
losers-round = Losers' round { $round }
grand-final-reset = Grand final reset
final = Final
semi-final = Semi-final
quarter-final = Quarter-final
round-title = Round { $round }
your-tournament-match-against-opponent = Your tournament match against { $opponent } is due. Finish or leave this series soon, or you forfeit it.
fault-in-server-has-stopped = A fault in the server has stopped the tournament.
bad-request = { $cause }

## The page that loads the web client

loading-needs-javascript = Loading… It needs JavaScript and WebGL.
copy-this = Copy this:
done-copying = Done
loading-game = Loading…
server-does-not-answer = The server does not answer.
server-answered-status = The server answered { $status }.
game-did-not-load-retrying = The game did not load. { $cause } Trying again…
game-did-not-load = The game did not load: { $cause }. Reload the page to try again.
game-stopped = The game stopped: { $cause }. Reload the page to try again.
browser-is-too-old = this browser is too old for it
no-connection-to-server = There is no connection to the server. This page goes on by itself when there is one.

## Puzzles and lessons

no-such-puzzle = This server has no puzzle { $id }.
server-cannot-keep-progress = The server cannot use its database just now, which puzzles and lessons need. Try again later.
run-needs-an-account = A timed run needs an account, and the server could not make yours. Connect again later.
lessons-have-limits = An account keeps at most { $most } lessons, each named with 1 to { $longest } small letters and hyphens.

## Certificates

waiting-for-certificate = This Downstack server is waiting for its certificate. If that lasts, its log says why.

## The server's own face

about-page = About
what-downstack-is = A versus falling-block game. Play in your browser, with no sign-up.

## A player's data

account-has-been-deleted = This account has been deleted.
erased-account-of-player = erased the account of player { $player }
acted-on-erased-player = acted on player { $player }, whose account has since been erased
server-cannot-reach-your-data = The server cannot reach its records just now. Try again in a minute.
guest-has-nothing-stored = You are a guest, so the server has no account of yours.
export-is-too-large = Your history is too long to send this way. Ask the server's host, who can export all of it.
finish-series-before-deleting = Finish or leave the game that you are playing, and then delete your account.

## Challenges, friends and reports

challenge-or-follow-in-game = Challenge or follow in the game
guest-cannot-do-that = That needs an account, and the server could not store yours. Try again later.
that-is-you = That is you. Choose someone else.
server-cannot-store-that = The server cannot store that just now, so nothing was changed. Try again later.
you-follow-most = You follow { $most } players, which is the most. Unfollow someone first.
you-block-most = You block { $most } players, which is the most. Unblock someone first.
you-have-blocked-name = You have blocked { $name }. Unblock them first.
host-does-not-let-you-in = The host does not let you into room { $code }.
name-is-not-online = { $name } is not online just now.
name-takes-challenges-only = { $name } takes challenges only from those whom they follow.
you-have-challenged-them = You have already challenged them. Wait for their answer, or withdraw it.
you-have-most-challenges-open = You have { $most } challenges open, which is the most. Withdraw one first.
you-have-made-most-challenges = You have made { $most } challenges within an hour. Try again later.
they-have-declined-often = They have declined several of your challenges. Leave it for an hour, or for them to challenge you.
they-have-challenged-you = They have already challenged you. Accept or decline that first.
you-have-challenged-them-often = You have challenged them { $most } times within an hour. Leave it for a while, or for them to challenge you.
they-have-many-challenges = They have too many challenges to answer. Try again in a minute.
challenge-is-over = That challenge is no longer open.
finish-your-game-first = Finish your game first. The challenge stays open for now.
name-is-in-another-game = { $name } is in another game just now.
opponent-could-not-come = Your opponent could not come, so their seat is free.
stream-key-is-wrong = This stream link no longer works. Copy a new one from Friends.
no-replay-of-name = There is no replay { $id } of { $name } that you can watch.
you-have-reported-them = Your reports about them are still waiting for a moderator. You can block them meanwhile.
you-have-most-reports-open = { $most } of your reports are still waiting for a moderator, which is the most.
moderators-have-too-many-reports = The moderators have too many reports waiting. Tell the server's host.
report-is-sent = Your report is with the moderators.
report-is-sent-with-chat = Your report is with the moderators, with the recent chat.
report-is-sent-with-replay = Your report is with the moderators, with the replay.
report-is-sent-with-both = Your report is with the moderators, with the recent chat and the replay.
there-is-a-new-report = There is a new report under Moderate.
report-has-no-replay = That report is closed, or has no replay.
report-is-closed = That report is closed already.
closed-report-about = closed a report about { $name }
