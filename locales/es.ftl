### Spanish. Translated by a language model, and not yet checked by a native speaker.
###
### Glossary. The terms follow Techmino, Jstris and Lichess; * marks one that is our own choice.
###   hold: reserva, reservar
###   next: siguiente; queue: cola*
###   garbage: basura; cancelling: cancelar*
###   T-spin, spin, mini, combo, back-to-back, perfect clear: as in English; quad: quad*
###   single, double, triple: simple*, doble, triple
###   to clear: limpiar; board: tablero; stack: pila*; well: pozo*
###   hole: agujero; gap: hueco*; outline: contorno*
###   hard drop: caída dura*; soft drop: caída suave*; to drop: soltar
###   turn: girar*; 180 turn: 180°
###   ghost: fantasma
###   finesse fault: error de finesse
###   handling: manejo*
###   opener: apertura*; drill: rutina*; puzzle: puzzle
###   top out: tocar techo*; kill: remate*; surge: oleada*
###   dig: excavar*, excavación*; sprint: sprint
###   game: partida; round: ronda; series: serie*; match: partido*
###   room: sala; seat: plaza*; host: host*; opponent: rival*
###   rating: rating*; rated: con rating*; score: puntos*
###   replay: replay*; review: análisis; inaccuracy, mistake, blunder: imprecisión, error, error grave
###   bracket: cuadro*; standings: posiciones*; seed: seed*; leaderboard: ranking*
###
### The Spanish is neutral, with tú, and does not assume a player's gender:
###   to get ready: confirmar*; player number: ID*
###   a moderator, an organiser, the operator: la moderación*, la organización*, la administración*

## The language, in itself and in English

language-name = Español
language-name-in-english = Spanish

## Numbers, lists and dates

thousands-separator = {"\u00A0"}
decimal-separator = ,
list-separator = ,{" "}
month-names = ene feb mar abr may jun jul ago sept oct nov dic
weekday-names = lun mar mié jue vie sáb dom
day-of-month = { $day } { $month }
date-with-year = { $date } { $year }
date-and-time = { $weekday }, { $date }, { $time }

## Used in several places

time-label = Tiempo
go-in = Entrar
did-not-work = Eso no funcionó
watch = Ver
waiting = En espera
live = En vivo
seed = Seed
password = Contraseña
room = Sala
first-to = { $first_to ->
    [one] a 1 victoria
   *[other] a { $first_to } victorias
}
tournaments = Torneos
rating-is = Rating { $rating }
player-with-number = ID #{ $player }
match-id = Partido { $id }
players = Jugadores
hour-count = { $count ->
    [one] 1 hora
   *[other] { GROUPED($count) } horas
}
practice = Práctica
projector = Proyector
entrant-count = { $count ->
    [one] 1 participante
   *[other] { GROUPED($count) } participantes
}
replay = Replay
rating = Rating
rated-lower = con rating
unrated = sin rating
rounds = Rondas
series = Series
nobody = Nadie
nobody-is-on-board-yet = Aún no hay nadie en este ranking.
rated-game-count = { $count ->
    [one] 1 partida con rating
   *[other] { GROUPED($count) } partidas con rating
}
won = Gan.
lost = Perd.
undecided = Sin decidir
personal-bests = Récords personales
rules = Reglas
best = Récord
score-label = Puntos
rank = Pos.
player = Nombre
previous = Anterior
next-label = Siguiente
previous-page = Anterior
next-page = Siguiente
name = Nombre
name-of-thing = Nombre
enter-the-tournament = Inscribirse en el torneo
entrants = Participantes
place = Puesto
matches = Partidos
standings = Posiciones
open-to-entrants = Abierto
servers-password = Contraseña del servidor
one-vs-other = { $one } vs { $other }
tournament-was-cancelled = El torneo se canceló.
minute-count = { $count ->
    [one] 1 minuto
   *[other] { GROUPED($count) } minutos
}
level-number = Nivel { $number }
versus = Versus

## decode

is-not-valid-json-error = Eso no es JSON válido: { $error }.
message-is-json-object = Un mensaje es un objeto JSON con una cadena "type".
there-is-no-message = No hay ningún mensaje de tipo "{ $text }".
there-is-no-key-text = No existe la tecla { $text }. Las teclas son { $keys }.
field-is-given-twice = hay un campo repetido
in-text = {" "}en "{ $text }"
name-message-is-wrong-field = Ese mensaje { $name } tiene un error{ $field }: { $text }.
server-speaks-protocol-not = Este servidor usa el protocolo { $protocol }, no el { $asked }. Actualiza el más antiguo de los dos.

## refusal

sentence = { $clause }.

## room

mode-has-one-seat = seats debe ser 1 para { $name }.
room-name-too-long = El nombre de una sala puede tener hasta { $most } caracteres.
rooms-name-needs-at-least = El nombre de una sala necesita al menos un carácter visible.

## spelling

league-is-change-to-modern = league es una variante de las reglas modern, no de { $name }.
length-is-for-sprint = length es para sprint y dig, no para { $name }.
length-must-be-one = length debe ser uno de { $lengths } para { $name }, no { $length }.

## text

name-cannot-contain-control = Un nombre no puede tener caracteres de control ni de cambio de dirección.
name-needs-at-least-one = Un nombre necesita al menos un carácter visible.
name-too-long = Un nombre puede tener hasta { $most } caracteres.
there-is-no-room-shown = No existe la sala «{ $shown }»: un código de sala tiene cinco letras, o diez.

## tournament

there-is-no-tournament-shown = No existe el torneo «{ $shown }»: un código de torneo tiene ocho letras.
winner-of-id = Quien gane el { $id }
loser-of-id = Quien pierda el { $id }
repeating-needs-start-time = Un torneo que se repite necesita una hora de inicio.
every-day = cada día
every-week = cada semana
called-off-too-few-came = Cancelado por falta de participantes.
season-number = Temporada { $season }
season-scoring = Los seis primeros puestos de cada edición dan 10, 7, 5, 4, 3 y 2 puntos, y el resto de quienes jugaron recibe 1.
season-is-empty = Aún no se ha jugado ninguna edición de esta temporada.
editions-won = Gan.
editions-played = Jugadas
add-to-calendar = Añadir al calendario
next-edition = Próxima edición
editions = Ediciones
earlier-season = Temporada anterior
arena = Arena
resting = descansando
points = Puntos
arena-scoring = Una victoria vale 2 puntos. Tras dos seguidas, cada una vale 4 hasta que pierdas. En caso de empate, gana quien haya perdido menos. Un partido que siga en juego al acabarse el tiempo no cuenta.
matches-so-far = { $count ->
    [one] 1 partido terminado
   *[other] { $count } partidos terminados
}
does-not-count = no cuenta
forfeit = abandono
neither-came = no vino nadie
no-show = ausencia
walkover = pase directo
awarded = adjudicado
single-elimination = Eliminación directa
double-elimination = Doble eliminación
round-robin = Todos vs todos
tournament-name-too-long = El nombre de un torneo puede tener hasta { $most } caracteres.
tournament-needs-name = Un torneo necesita un nombre con al menos un carácter visible.

## words

sprint-20 = Sprint 20 líneas
sprint-40 = Sprint 40 líneas
sprint-100 = Sprint 100 líneas
dig-10 = Excavación 10
dig-18 = Excavación 18
dig-100 = Excavación 100
marathon = Maratón
score-attack = Caza de puntos
modern = Moderno
league = Liga
guideline = Guideline
classic = Clásico
rules-changed = { $rules } (con cambios)
team-count = { $teams } equipos
password-lower = contraseña
ordinal = { $place }.º
nobody-is-seated = Ninguna plaza ocupada
first-and-seated-more = { $first } y { $seated } más
finals-to = finales a { $rounds }
under-way = En curso
finished = Terminado
matches-over-of-match-count = { $match_count ->
    [one] { $matches_over } de 1 partido terminado
   *[other] { $matches_over } de { $match_count } partidos terminados
}
cancelled-sentence = Cancelado.
open-with-entrants-so-far = Abierto, con { $entrants } por ahora.
paused-progress = En pausa: { $progress }.
under-way-progress = En curso: { $progress }.
finished-with-no-winner = Terminó sin que ganara nadie.
won-by-name = Ganó { $name }.
first-place-is-shared-by-others = { $others } y { $name } comparten el primer puesto.
first-place-is-shared = { $winners } participantes comparten el primer puesto.
dropped-out = se retiró
disqualified = descalificación
ties-go-to-whoever-won = Los empates se deciden por las victorias entre quienes empatan, luego por la diferencia de rondas y luego otra vez por sus partidos entre sí. Después, el puesto se comparte. No cuentan los partidos contra quien se fue antes de jugar la mitad de los suyos.
out-of-range = { $name } debe estar entre { $least } y { $most }, y es { $value }
stack-has-rows = la pila tiene { $rows } filas y solo caben { $most }
row-from-bottom-has-cells = la fila { $row } desde abajo tiene { $cells ->
    [one] 1 celda
   *[other] { $cells } celdas
}, no 10
row-from-bottom-has-found = la fila { $row } desde abajo tiene { $found }, y una celda debe ser una de .#GIJLOSTZ
row-from-bottom-is-full = la fila { $row } desde abajo está llena, así que ya se habría limpiado
letter-is-not-piece-pieces = { $letter } no es una pieza; las piezas son IJLOSTZ
piece-is-in-hold = hay una pieza en reserva, y estas reglas no tienen reserva
stack-is-in-way = la pila no deja entrar la primera pieza
each-seat-needs-one-position = cada plaza necesita una posición; plazas: { $seats }, posiciones: { $positions }

## A review's verdicts

verdict-best = Óptima
good = Buena
inaccuracy = Imprecisión
mistake = Error
blunder = Error grave

## Its reasons, each of which follows a piece: "the T misses a quad"

leaves-no-way-to-survive = no deja forma de sobrevivir
misses-kill = { $pieces ->
    [one] deja pasar un remate
   *[other] deja pasar un remate en { $pieces } piezas
}
misses-perfect-clear = { $pieces ->
    [one] deja pasar un perfect clear
   *[other] deja pasar un perfect clear en { $pieces } piezas
}
misses-t-spin-single = deja pasar un T-spin simple
misses-t-spin-double = deja pasar un T-spin doble
misses-t-spin-triple = deja pasar un T-spin triple
misses-a-quad = deja pasar un quad
covers-garbage-hole = tapa el agujero de la basura
makes-a-hole = crea un agujero
buries-a-hole = entierra más un agujero
blocks-the-well = tapa una columna lista para un quad
gives-up-coming-t-spin = renuncia a un T-spin cercano
leaves-worse-slot = deja peor hueco para el próximo T-spin
gives-up-coming-quad = renuncia a un quad cercano
ends-back-to-back-chain = corta la cadena back-to-back
loses-back-to-back = no deja activa una cadena back-to-back
ends-the-combo = corta el combo
leaves-stack-too-high = deja la pila demasiado alta
is-spent-without-spin = se gasta sin hacer un spin
leaves-no-place-for = no deja un buen lugar para la { $piece } que viene
leaves-none-in-hold = no deja ninguna { $piece } para la reserva
digs-less = { $rows ->
    [one] lleva a limpiar una fila de basura menos
   *[other] lleva a limpiar { $rows } filas de basura menos
}
sends-less = { $lines ->
    [one] cuesta una línea de ataque
   *[other] cuesta { $lines } líneas de ataque
}
leads-to-weak-clears = gasta filas o piezas a cambio de poco ataque
leaves-holes-covered = deja agujeros más difíciles de destapar
leaves-stack-uneven = deja la pila irregular
flaw-and-hold-first = { $flaw }; la mejor secuencia empieza reservando
flaw-and-hold-too = { $flaw }; la mejor secuencia también reserva
flaw-and-no-hold-first = { $flaw }; la mejor secuencia empieza sin reservar
flaw-and-hold-later = { $flaw }; la secuencia necesita la reserva
beats-bots-choice = supera la elección del propio bot
plan-beat-bots = es parte de un plan mejor que el del bot: { $lines ->
    [one] 1 línea
   *[other] { $lines } líneas
} de ataque en { $pieces ->
    [one] 1 pieza
   *[other] { $pieces } piezas
}
plan-paid-off = es parte de un plan que funcionó: { $lines ->
    [one] 1 línea
   *[other] { $lines } líneas
} de ataque en { $pieces ->
    [one] 1 pieza
   *[other] { $pieces } piezas
}

## Its summary

costliest-habit = { $count ->
    [one] Lo que más costó: { $habit }, una vez. { $cure }
   *[other] Lo que más costó: { $habit }, { $count } veces. { $cure }
}
habit-holes = crear agujeros
cure-holes = Busca dónde encaja la pieza sin dejar huecos, o resérvala.
habit-burying = enterrar agujeros
cure-burying = Apila lejos del siguiente agujero para poder excavar hasta él.
habit-high = apilar demasiado alto
cure-high = Limpia líneas antes cuando venga basura.
habit-uneven = apilar de forma irregular
cure-uneven = Mantén la superficie lo bastante plana para las piezas que vienen.
habit-t-spins = dejar pasar T-spins
cure-t-spins = Prepara un hueco antes de que llegue la T, y guárdala para él.
habit-quads = dejar pasar quads
cure-quads = Deja una columna libre, y guarda una I para ella.
habit-streaks = cortar rachas
cure-streaks = Mantén el combo o la cadena back-to-back mientras puedas.
habit-attacks = dejar pasar ataques
cure-attacks = Antes de colocar, mira si las siguientes piezas permiten limpiar más.

## Progress

progress = Progreso
measure-pace = Piezas por segundo, en duelos
measure-attack = Ataque por minuto, en duelos
measure-sprint = Sprint de 40 líneas
measure-finesse = Errores de finesse por 100 piezas
measure-puzzle-rating = Rating de puzzles
recent-and-lifetime = Últimas 4 semanas { $recent } · histórico { $lifetime }
each-point-is-a-week = Cada punto es el promedio de una semana.
puzzle-rating-is = Rating de puzzles { $rating }
about-rating-of = aprox. { $rating }
solved-of-tried = resueltos: { $solved } de { $tried }
streak-of-days = { $days ->
    [one] racha de 1 día
   *[other] racha de { $days } días
}
best-run-is = récord contrarreloj { $solved }

## A server's own face, and what it stores

about-this-server = Sobre este servidor
house-rules = Normas
contact = Contacto
what-is-stored = Qué guarda este servidor
stored-account = Tu cuenta es un número, el nombre que elegiste y la huella de una clave secreta que se queda en tu dispositivo. No hay correo electrónico ni contraseña.
stored-games = Tus resultados, ratings, récords, torneos, puzzles y lecciones se guardan mientras exista la cuenta. Los replays se guardan hasta que otros más nuevos necesiten el espacio. Otras personas pueden ver tu perfil y cualquier partida que no haya sido privada.
stored-people = Se guarda a quién sigues y bloqueas, y nadie más puede verlo. Un reto se guarda cerca de una hora. El chat no se guarda, salvo en los reportes, que llevan el chat reciente de su sala y a veces un replay. La moderación puede leer un reporte hasta que lo cierre, o durante 30 días.
stored-unused-account = { $days ->
    [0] Una cuenta se conserva hasta que se elimina.
    [one] Una cuenta que nunca ha hecho nada se elimina un día después de su última visita.
   *[other] Una cuenta que nunca ha hecho nada se elimina { $days } días después de su última visita.
}
stored-addresses = Tu dirección de red queda en el registro del servidor, que su host conserva a su criterio. Se guarda con cada sala o torneo que abras hasta que se cierre, y con un veto si el host veta la dirección. Un replay guarda una huella de ella, demasiado corta para distinguirla de otras.
stored-moderation = Se guardan las últimas 10 000 acciones de moderación, con los nombres de las personas implicadas.
stored-is-yours = En Ajustes → Cuenta puedes descargar todo lo que se guarda sobre ti, o eliminar tu cuenta. En ese caso, tus partidas quedan en el historial de otras personas, sin nombre.
stored-backups = { $backups ->
    [0] El servidor no hace copias de seguridad por sí solo, pero su host puede hacerlas.
    [one] Lo que se elimina sigue en la última copia de seguridad diaria, y en cualquier copia que haya hecho el host.
   *[other] Lo que se elimina sigue en las últimas { $backups } copias de seguridad diarias, y en cualquier copia que haya hecho el host.
}

## address

not-a-server-address = «{ $typed }» no es una dirección de servidor: { $fault }. Prueba con host, host:puerto o un enlace que empiece por http://
only-ws-wss-http = solo se admiten ws, wss, http y https
it-has-no-valid-host = no tiene un nombre de host válido
port-is-from-1 = un puerto va de 1 a 65535

## link

it-did-not-answer = no respondió a tiempo

## messages

server-sent-something-version-cannot = El servidor envió algo que esta versión no puede leer ({ $error }). Actualiza Downstack.

## socket

it-closed-connection = cerró la conexión
web-server-there-said-status = allí un servidor web respondió { $status }

## Used in several places

no = No
go-ahead = Adelante
soft-drop = Caída suave
flip = 180°
hold = Reserva
leave = Salir
pause = Pausa
save-the-replay = Guardar el replay
full-screen = Pantalla completa
apm = APM
pps = PPS
vs = VS
away = ausente
bot = bot
wins-of-goal = { $wins } de { $first_to } victorias
finesse-faults = Errores de finesse
try-again = Reintentar
server-needs-updating = Hay que actualizar el servidor
open-new-room = Abrir otra sala
you = tú
hold-lower = reserva
link-is-copied = Enlace copiado.
board = Tablero
play = Jugar
play-replay = Ver
next-step = Seguir
open = Abrir
finish-round-before-opening-file = Termina la ronda antes de abrir un archivo.
cancel = Cancelar
bots = Bots
join = Unirse
seats = Plazas
spectators-watching = { $spectators } mirando
change = Cambiar
connecting = Conectando…
home = Inicio
move-game-here = Traer el juego aquí
done = Hecho
mute-for-me = Silenciar para mí
mute-for-everyone = Silenciar para todos
change-my-name = Cambiar mi nombre
moderate = Moderar
remove = Quitar
stay = Quedarme
leave-and-lose = Salir y perder
leave-round-now = ¿Salir ya? La ronda sigue mientras decides.
end-game-now = ¿Terminar ya? Sigue mientras decides.
keys = Teclas
result = Resultado
rated = Con rating
soft-drop-lower = caída suave
drop = soltar
flip-lower = 180°
go-on = Seguir
settings = Ajustes
undo = Deshacer
options = Opciones
back-to-review = Al análisis
ping-ms = { $ping } ms
solo = Solo
records = Historial
replays = Replays
rename = Renombrar
found-on-computer = Encontrados en este equipo
import = Importar
wins = Vict.
back-to-tournament = Volver al torneo
drop-out = Retirarse
show-the-boards = Ver los tableros
not-ready-label = Aún no
ready-label = Confirmar
playing = jugando
ready = ✓ confirmó
not-ready = pendiente
state = Estado
kick = Echar
kick-name = ¿Echar a { $name }?
yes-kick = Sí, echar
muted = sin voz
your-name = Tu nombre
save = Guardar
gravity = Gravedad
lines-unit = líneas
warm-up-while-you-wait = Calentar mientras esperas
review = Análisis
not-finished = Sin terminar
line-count = { $count ->
    [one] 1 línea
   *[other] { GROUPED($count) } líneas
}
point-count = { $count ->
    [one] 1 punto
   *[other] { GROUPED($count) } puntos
}
stopped = se detuvo
and = {" "}y{" "}
back-label = Atrás
copy-link = Copiar enlace
pieces = Piezas
play-again = Otra partida
next-opponent = Siguiente rival
add-a-bot = Añadir bot
start-now = Empezar ya
just-watch = Solo mirar
watching = Mirando
moderator = modera
host-lower = host
s = s
unchanged = Sin cambios
apply = Aplicar
use = Usar
server = Servidor
sign-in = Acceder
tournament = Torneo

## app

signed-in-as = Accediste como { $name }.
server-does-not-know-devices = El servidor no conoce la clave de este dispositivo, así que tienes una cuenta nueva. Si tienes un enlace de acceso, ábrelo.
server-is-stopping = El servidor se va a detener
opponent-found = Ya tienes rival
your-round-is-starting = Empieza tu ronda
name-has-joined = { $name } se unió
new-personal-best-record = Nuevo récord personal: { $record }.
other-player-count = { $count ->
    [one] 1 persona más
   *[other] { GROUPED($count) } personas más
}
you-are-hosting-guests-quitting = Tienes a { $guests } en tu servidor. Si sales, sus partidas terminan.
close-server-too = ¿Cerrar también el servidor?
quit-anyway = Salir igual
keep-hosting = Dejarlo abierto
blocks-now-have-your-skin = Los bloques ya tienen tu skin.
has-to-wait-until-game = Para eso hay que esperar a que siga la partida.
you-lose-any-match = Pierdes el partido que te toque jugar, y tus rivales siguientes tienen pase directo.
drop-out-of-tournament = ¿Retirarte del torneo?
yes-drop-out = Sí, retirarme
title-match-id-pairing = { $title }, partido { $id }: { $pairing }
and-more-undone = Y { $count } más.
their-results-are-removed = Sus resultados se borran, y los que estén en juego se detienen. Los ratings no cambian.
undoes-another-match = Eso anula otro partido
undoes-other-matches = Eso anula otros { $count } partidos
undo-and-go-ahead = Anular y seguir
cannot-start = No se puede empezar
your-match-is-due = Te toca jugar
the-board = el tablero
room-code = la sala { $code }
the-replay = el replay
the-tournament = el torneo
you-are-still-in-game = Sigues en esta partida. Sal de ella para abrir { $what }.

## controls

move-left = Mover a izq.
move-right = Mover a der.
hard-drop = Caída dura
drop-without-locking = Soltar sin fijar
turn-right = Girar a der.
turn-left = Girar a izq.
ready-rematch = Confirmar, revancha
restart-solo = Reiniciar (solo)
show-the-keys = Ver las teclas
undo-practice = Deshacer (práctica)
redo-practice = Rehacer (práctica)
hint-practice = Pista (práctica)
garbage-practice = Basura (práctica)
room-and-chat = Sala y chat
attack-each-in-turn = Atacar por turnos
attack-at-random = Atacar al azar
attack-back = Contraatacar
attack-highest-stack = Atacar la pila más alta
pick-next-board = Elegir el siguiente tablero
pad-button = Pad { $button }
number-pad-key = Num { $key }
esc = Esc
left-shift = Mayús izq.
right-shift = Mayús der.
left-ctrl = Ctrl izq.
right-ctrl = Ctrl der.
left-alt = Alt izq.
right-alt = Alt der.
left-meta = Meta izq.
right-meta = Meta der.
page-up = Re Pág
page-down = Av Pág
caps-lock = Bloq Mayús
scroll-lock = Bloq Despl
num-lock = Bloq Num
print-screen = Impr Pant
other-keys = Otras teclas
bottom-button = botón inferior
right-button = botón derecho
left-button = botón izq.
top-button = botón superior
left-bumper = lateral izq.
right-bumper = lateral der.
left-trigger = gatillo izq.
right-trigger = gatillo der.
left-stick = stick izq.
right-stick = stick der.

## delay

frames = frames
ms = ms
das = DAS
arr = ARR
dcd = DCD
name-must-be-number = { $name } debe ser un número.
range-with-unit = { $least } a { $most } { $name }
name-must-be-from-frames = { $name } debe ser de { $frames }, o de { $ms }, no { $number } { $other_name }.

## draw

crate = Caja
flat = Plano
gem = Gema
neon = Neón
pebble = Guijarro
my-skin = Mi skin
attack-min = ATAQUE / MIN
pieces-s = PIEZAS / S
level = NIVEL
time-left = RESTANTE
time = TIEMPO
vs-score = PUNTOS VS
lines = LÍNEAS
to-dig = FALTAN
score = PUNTOS
combo = COMBO
back-to-back = BACK-TO-BACK
spins-combo = SPINS · COMBO
spin-cmb = SPIN · CMB
app = APP
kpp = KPP
faults = ERRORES
received = RECIBIDAS
in = REC
cancelled = CANCELADAS
canc = CANC
ms-behind = retraso { $ms } ms
percent-attack = ataque { $percent }%
knockouts-ko = { $knockouts } KO
winner-name = GANA { $name }
left-to-dig = { $rows ->
    [one] falta 1
   *[other] faltan { $rows }
}
surge-lines = OLEADA { $lines }
charge-of = CARGA { $charge }
out = FUERA
k-o = K.O.
harbour = Puerto
colour-blind = Daltonismo
bright = Vivos
retro = Retro
my-own = Los míos
text-is-not-colour-such = { $text } no es un color como #45d4e0
hold-caps = RES.
next = SIG.
combo-of = COMBO { $combo }
all-clear = ALL CLEAR
played = Jugada
bots-choice = Elección del bot
what-came-next = Lo que siguió
best-way-on = Mejor continuación
the-perfect-clear = El perfect clear
the-kill = El remate
queue = COLA

## figure

score-and-lines = Puntos y líneas
pieces-second-pps = Piezas por segundo (PPS)
attack-minute-apm = Ataque por minuto (APM)
versus-score-vs = Puntos de versus (VS)
combos-and-back-to-back = Combos y back-to-back
graph-of-attack = Gráfico del ataque
attack-piece-app = Ataque por pieza (APP)
keys-piece-kpp = Teclas por pieza (KPP)
garbage-received-and-cancelled = Basura recibida y cancelada
a-sprints-splits = Parciales del sprint
ratings = Ratings
ping = Ping

## import

keys-their-style-is-not = Las teclas: su estilo no es guideline, wasd ni custom.
keys-for-menus-targeting = Las teclas de los menús, de los objetivos y del panel social.
code-for-action-choose = { $code } para «{ $action }». Elígela en Ajustes, Teclas.
no-key = sin tecla
label-now-because-lost = { $label }: { $now }, porque { $lost } ahora está en uso
name-was-not-imported-cause = No se importó { $name }: { $cause }. No se cambió nada.
it-is-far-too-large = es demasiado grande para ser un archivo de ajustes de TETR.IO
tetr-io-settings-file-is-utf-8 = un archivo de ajustes de TETR.IO es texto UTF-8, y este no lo es
tetr-io-settings-file = un archivo de ajustes de TETR.IO es JSON, y este no lo es ({ $error })
it-has-no-tetr-io = no contiene manejo ni teclas de TETR.IO
sound-video-and-game-options = Las opciones de sonido, imagen y juego. Las nuestras están en Ajustes, en Aspecto y Sonido.
imported-delay = { $name }: { $frames ->
    [one] 1 frame
   *[other] { $frames } frames
} ({ $ms } ms)
soft-drop-factor = Caída suave: { $factor }×
soft-drop-instant = Caída suave: al instante
cancel-das-must-be-true = Cancelar DAS debe ser true o false.
cancel-das-on = Cancelar DAS: sí
cancel-das-off = Cancelar DAS: no
drop-guard-must-be-true = Evitar caídas duras accidentales debe ser true o false.
drop-guard-on = Evitar caídas duras accidentales: sí
drop-guard-off = Evitar caídas duras accidentales: no
preferring-soft-drop-over-movement = Dar prioridad a la caída suave sobre el movimiento. Aquí, si es al instante, siempre actúa tras cada desplazamiento.
buffered-turns-here-held-turn = Giros anticipados. Aquí, un giro mantenido solo actúa en la primera pieza de la ronda.
buffered-hold-here-it-acts = Reserva anticipada. Aquí solo actúa en la primera pieza de la ronda.
soft-drop-must-be-from = La caída suave debe estar entre { $slowest } y { $instant }.

## online

this-computer = este equipo
back-to-room-code = Volver a la sala { $code }
no-server-answers-at-place = Ningún servidor responde en { $place }: { $cause }. Revisa la dirección y que el servidor esté en marcha.
cannot-connect = No se puede conectar
room-is-full = La sala está llena
watch-instead = Entrar a mirar
password-needed = Falta la contraseña
you-were-removed = Te echaron
try-to-go-back = Intentar volver
another-version = Otra versión
message-in-browser-reloading-page = { $message } En un navegador, debería bastar con recargar la página.
you-were-idle = Sin actividad
server-is-closing = El servidor se está cerrando
room-code-has-closed = La sala { $code } se cerró, o el código está mal escrito. Una sala se cierra cuando se queda vacía.
no-such-room = Esa sala no existe
game-has-moved = El juego cambió de lugar
you-are-now-playing = Ahora estás jugando en otra pestaña, ventana o dispositivo.
move-it-back-here = Traerlo de vuelta
host-removed-you-from-room = El host te echó de la sala { $code } mientras no tenías conexión.
room-has-closed = La sala se cerró
room-code-closed-while-you = La sala { $code } se cerró mientras no tenías conexión: se quedó vacía, o el servidor no la conservó.
you-were-away-too-long = Tardaste mucho en volver
you-were-offline-for-longer = Estuviste sin conexión más tiempo del que se guarda una plaza. La sala { $code } sigue abierta.
you-lost-your-place = Perdiste tu plaza
you-were-offline = Estuviste sin conexión y ya no estás en la sala { $code }. Puede que siga abierta.
series-is-under-way-you = Hay una serie en curso. Juegas en la siguiente.
series-is-under-way-spectators = Hay una serie en curso. El público la ve con { $delay } s de retraso.
series-is-under-way = Hay una serie en curso.
waiting-for-another-player = Esperando a alguien más.
waiting-for-second-side = Esperando a otro bando, o a que el host empiece.
waiting-for-name-to-reconnect = Esperando a que { $name } se reconecte.
waiting-for-name = Esperando a que { $name } confirme.
waiting-for-name-and-other = Esperando a que { $name } y { $other_name } confirmen.
waiting-for-you = Falta tu confirmación.
waiting-for-you-and-name = Falta tu confirmación y la de { $name }.
waiting-for-unready-players = Esperando a que confirmen { $unready } personas.
player-number = ID { $number }

## platform

browser-cannot-run-server-downloadable = Un navegador no puede alojar un servidor. El juego descargable sí.
saved-as-path = Se guardó como { $path }
games-own-server-did-not = El servidor del juego no se inició: { $error }.
cannot-save-path-error = No se puede guardar { $path }: { $error }
there-is-no-file-path = No existe el archivo { $path }.
path-is-folder-name-file = { $path } es una carpeta. Indica uno de sus archivos.
cannot-read-path-error = No se puede leer { $path }: { $error }.
name-in-browsers-storage = { $name } en el almacenamiento de este navegador
browser-does-not-allow-it = el navegador no lo permite
replay-is-in-your-downloads = El replay está en tus descargas.
file-is-in-your-downloads = El archivo está en tus descargas.
browser-could-not-read-name = El navegador no pudo leer { $name }.
browser-could-not-connect = el navegador no pudo conectarse

## practice

row-from-bottom = La fila { $row } desde abajo está llena. Vacía una de sus celdas.
board-cannot-be-played-fault = Este tablero no se puede jugar: { $fault }.
hold-takes-one-piece = En la reserva cabe una sola pieza.
queue-lower = cola
letter-in-place-is-not = { $letter }, en la { $place }, no es una pieza. Las piezas son I, J, L, O, S, T y Z.
fumen-is-longer-than-longest = Ese fumen tiene más de { $most } caracteres.
there-is-no-fumen = En ese texto no hay ningún fumen. Empiezan por v115@.
fumen-is-damaged-or-cut = Ese fumen está dañado o cortado. Vuelve a copiarlo entero.
fumen-is-of-version = Ese fumen es de la versión { $version }, y solo se pueden leer la 110 y la 115. Ábrelo en un editor de fumen y cópialo desde allí como v115.
fumen-holds-rows = En un fumen caben { $rows } filas, y esta pila es más alta.
fumen-is-damaged-page-count = Ese fumen está dañado: la página { $count } tiene una pieza fuera del tablero.

## replay_file

that-replay = Ese replay
name-cannot-be-played-cause = { $name } no se puede reproducir: { $cause }.
is-not-downstack-replay = no es un replay de Downstack
replay-has-format-version = el replay usa la versión { $version } del formato, más nueva que este juego; actualiza Downstack
file-is-larger-than-any = el archivo es más grande que cualquier replay
replay-is-truncated-copy = el replay está incompleto; vuelve a copiarlo o descargarlo
replay-was-altered-or-damaged = el replay está alterado o dañado: su suma de verificación no coincide
playing-replay-gives-another-result = al reproducirlo da un resultado distinto del registrado
it-is-damaged-error = está dañado ({ $error })

## saved_file

place-is-from-newer-downstack = { $place } es de un Downstack más nuevo. Se deja como está y se usan los valores predeterminados.
it-is-left-alone = Se deja como está
copy-is-kept-as-copy = Se guarda una copia como { $copy }
place-line-cause-fate = { $place }, línea { $line }: { $cause }. { $fate } y se usan los valores predeterminados.
cannot-read-place-cause-defaults = No se puede leer { $place }: { $cause }. Se usan los valores predeterminados.
cannot-save-place-of-cause = No se puede guardar { $place }: { $cause }.
it-now-holds-something-version = ahora contiene algo que esta versión no puede leer
it-holds-value-toml-cannot = contiene un valor que TOML no admite
it-is-not-utf-8 = no es texto UTF-8

## screens/board_editor

queue-starting-with-piece = Cola, empezando por la pieza en juego
queue-label = Cola
such-as-tiolj = Por ej., TIOLJ
random-pieces-follow-these = Después vienen piezas al azar.
empty = Vacía
fumen = Fumen
paste-fumen-or-its-link = Pega un fumen o su enlace
load = Cargar
copy-as-fumen = Copiar como fumen
fumen-is-copied = Fumen copiado.
copy-a-link = Copiar enlace
link-needs-server-with-web = Un enlace necesita un servidor con el cliente web.
any-later-pages-are-left = Las páginas siguientes se omiten.
paint = Pintar
pieces-and-fumen = Piezas y fumen
there-is-no-connection-yet = Aún no hay conexión. Reinténtalo en un momento.
erase = Borrar
clear-the-board = Vaciar el tablero

## screens/bots

beaten = Vencido
pace-pieces-minute = { $pace } piezas por minuto

## screens/browse

room-code-label = Código de sala
room-code-or-link = Código de sala o enlace
type-rooms-code-first = Escribe primero el código de la sala.
no-public-rooms-are-open = Aquí aún no hay salas públicas.
public-rooms = Salas públicas
full = Llena
join-a-room = Unirse a una sala
watch-a-game = Ver una partida
server-place = Servidor: { $place }

## screens/entering

what-is-your-name = ¿Cómo te llamas?
you-are-invited-to-play = Te invitan a jugar en la sala { $code }.
others-will-see-it-there = Otras personas lo verán. No hay que registrarse, y puedes cambiarlo después.
your-other-tab-has-stopped = Tu otra pestaña dejó de jugar
go-on-here = Seguir aquí
you-are-already-playing = Ya estás jugando
moving-here-leaves-room-unless = Al venir aquí sales de esa sala, salvo que su serie esté en curso.
play-as-second-player = Jugar como otra persona
watch-that-room = Ver esa sala
second-player-has-account = La otra persona tiene su propia cuenta y su propio rating.

## screens/entrant_options

seed-wins-won-losses = Seed { $seed } · ganó { $wins }, perdió { $losses }
co-organiser = Coorganiza
reinstate = Readmitir
disqualify = Descalificar
disqualify-name = ¿Descalificar a { $name }?
they-lose-every-match-they = Pierde todos los partidos que le quedan y pasa al último puesto. Readmitir lo deshace.

## screens/error_page

find-another-game = Buscar otra partida

## screens/game

end-this-game = Terminar partida
leave-hold-key = Salir (mantén { $key })
end = Fin
restart = Reiniciar
vs-lower = vs
left-of-boards-left = { $left ->
    [one] queda 1 de { $boards }
   *[other] quedan { $left } de { $boards }
}
paused = PAUSA
go = ¡YA!
move = mover
turn = girar
paused-label = En pausa
controls = Controles
redo = Rehacer
hint = Pista
garbage = Basura
connection-is-stalling = La conexión se está atascando…
your-tournament-match-is-due = Te toca tu partido del torneo. Tienes { $left }.
tournament-is-paused-next-round = El torneo está en pausa. La siguiente ronda empieza después.
you-are-typing-enter = Estás escribiendo. Enter o Esc te devuelve el control.
gravity-off = sin gravedad
you-play-from-next-series = juegas desde la próxima serie
each-in-turn = por turnos
at-random = al azar
back = a quien te ataca
highest-stack = la pila más alta
your-pick = a quien elijas
key-other-key-or-click = { $key }–{ $other_key }, o clic
tap-a-board = toca un tablero
attacking-aim-how-attackers-aiming = atacas { $aim } ({ $how }) · te apuntan: { $attackers }
tap-board-to-follow-it = toca un tablero para seguirlo
click-board-or-press-key = haz clic en un tablero o pulsa { $key }

## screens/home

quick-play = Juego rápido
count-waiting = { $waiting } en espera
a-rated-duel = Duelo con rating
with-people = Con gente
enter-one-or-run-one = Participa u organiza
host = Crear
invite-your-friends = Invita a tus amigos
by-code-or-from-list = Con código o de una lista
on-your-own = Por tu cuenta
races-and-practice = Carreras y práctica
against-whoever-is-waiting = contra quien esté esperando
against-level-number-bot = contra el bot de nivel { $number }
choose-a-name = Elige un nombre
guest = visitante
back-to-my-own-account = Volver a mi cuenta
choose = Elegir
here-now = Aquí ahora
no-server-yet = Aún sin servidor
hosting-at-address = Alojando en { $address }
bots-and-solo-games-need = Los bots y Solo no lo necesitan.
quit = Salir
no-game-is-on-just = Ahora no hay partidas.
playing-now = Jugando ahora
nobody-else-is-online = No hay nadie más en línea.
count-online = { $online } en línea.
online-with-names = { $online } en línea: tú, { $names }.
online-with-names-and-more = { $online } en línea: tú, { $names } y { $more } más.
back-to-it = Volver

## screens/import

path-of-ttc-file = Ruta de un archivo .ttc
there-is-no-ttc-file = No hay ningún archivo .ttc en tus descargas, escritorio, documentos ni carpeta personal.
bring-your-handling-and-keys = Trae tu manejo y tus teclas de TETR.IO. Exporta allí tus ajustes, y abre aquí el archivo .ttc o arrástralo al juego.
your-settings-are-imported = Se importaron tus ajustes.
keep-them = Conservarlos
undo-import = Deshacer
your-handling-and-keys = Tu manejo y tus teclas quedan como estaban.
taken = Importado
not-taken = No importado

## screens/match_options

title-and-first-to = { $title } · a { $first_to ->
    [one] 1 victoria
   *[other] { $first_to } victorias
}
feature-on-projector = Destacar en el proyector
give-two-more-minutes = Dar dos minutos más
play-it-again = Repetirlo
play-match-id-again = ¿Repetir el partido { $id }?
its-score-goes-back = Su marcador vuelve a 0–0.
correct-the-result = Corregir el resultado
award-the-match = Adjudicar el partido
make-winner = Gana
with-a-score = Con marcador
losers-rounds = Rondas de quien pierde
name-is-disqualified-and-cannot = Se descalificó a { $name }, y no se le puede adjudicar un partido.
score-is-recorded-as-first = El marcador se registra como { $first_to }–{ $lost }.
no-score-is-recorded = No se registra ningún marcador.
give-it-to-name = ¿Adjudicarlo a { $name }?

## screens/match_room

a-tournaments-match = Partido de torneo
bracket = Cuadro
match-was-called-off = Este partido se canceló.
tournament-is-paused-nothing-starts = El torneo está en pausa. No empieza nada hasta que la organización lo reanude.
you-are-ready-if = Ya confirmaste. Si tu rival no lo hace en { $left }, ganas.
your-match-is-due-get = Te toca jugar. Tienes { $left } para confirmar, o pierdes el partido.
not-here-yet = aún no llega

## screens/moderation

announcement-to-everyone = Un anuncio para todo el mundo
announce = Anunciar
closed-to-new-accounts = Cerrado a cuentas nuevas
it-opens-again-within-hours = Vuelve a abrirse en { $hours } como máximo.
closing-it-for-evening-hours = Cerrarlo { $hours } horas evita que una persona vetada vuelva con otra cuenta.
what-has-been-done = Lo que se ha hecho
find-by-name-or-number = Buscar por nombre o ID
people = Gente
there-are-more-type-name = Hay más. Escribe un nombre para buscar.
nobody-has-name-or-number = Nadie tiene ese nombre ni ese ID.
mute-or-new-name-lasts = Un silencio o un nombre nuevo dura { $hours } horas.
a-new-name = Nombre nuevo
reason-for-kick-or-ban = Motivo para echar o vetar
mute = Silenciar
unmute = Dar voz
free-their-name = Liberar su nombre
ban = Vetar
unban = Quitar veto
ban-name = ¿Vetar a { $name }?
yes-ban = Sí, vetar
they-are-kept-out-until = No podrá entrar hasta que se le quite el veto.
they-are-disconnected-and-can = Se le desconecta, y puede volver.
they-are-playing-tournament-match = Está jugando un partido de torneo, y lo perderá.
they-are-playing-series = Está jugando una serie, y la perderá.
they-are-disqualified-from-their = Se le descalifica de su torneo, y pierde los partidos que le quedan.
online = en línea
renamed = otro nombre
banned = con veto
rename-room-or-tournament = Renombrar una sala o un torneo
its-code = Su código
its-new-name = Su nuevo nombre
rename-it = Renombrar
rooms-code-is-five = El código de una sala tiene cinco o diez letras, y el de un torneo, ocho.

## screens/name

others-see-it-in-rooms = Se ve en las salas y en el historial. Conservas tu rating.

## screens/person

leave-it-as-it-was = Dejarlo como estaba
seat-cannot-change-until-series = La plaza no puede cambiar hasta que termine la serie.
they-cannot-come-back = No podrá volver a esta sala hasta que se lo permitas.
they-are-in-series = Está en la serie, y perderá su lugar en ella.
make-a-spectator = Pasar al público
give-a-seat = Dar una plaza
make-host = Hacer host
attack-handicap-unless-100 = Ataque (hándicap si no es 100%)
level-label = Nivel
pieces-a-minute = Piezas por minuto

## screens/practice_options

finesse-drill = Rutina de finesse
drill-takes-back-piece-cost = La rutina deshace la pieza que costó demasiadas teclas y muestra la forma más corta.
garbage-at-time = Basura por tanda
garbage-a-minute = Basura por minuto
same-start-new-pieces = Mismo inicio, otras piezas
empty-board = Tablero vacío
for-friend-to-watch-practise = Para que alguien te vea, practica en un servidor: elige uno al final de Solo.
friend-or-coach-can-watch = Quien te acompañe o te entrene puede ver la sala { $code }.
copy-link-to-watch = Copiar enlace para ver

## screens/projector

paused-after-round = en pausa tras esta ronda
server-code-tournament = Servidor { $server } · código { $tournament }
entrants-so-far = { $entrants } por ahora

## screens/queue

you-are-only-one-waiting = solo tú estás esperando
count-players-are-waiting = { $count } personas esperando
finding-an-opponent = Buscando rival…
play-a-bot = Contra un bot
someones-bot-is-waiting = { $name }, un bot de la comunidad, está libre
play-that-bot = Contra ese bot

## screens/records

game = Partida
beat-name = Ganó a { $name }
lost-to-name = Perdió con { $name }
drew-with-name = Empató con { $name }
place-of-seats = { $place } de { $seats }
not-finished-lines-of-goal = Sin terminar: { $lines } de { $goal } líneas
name-won-by-forfeit = { $name } ganó por abandono
abandoned = abandonada
winners-won-of-seats = Victoria de { $winners }, entre { $seats }
which-round = ¿Qué ronda?
round-number = Ronda { $number }
no-series-yet = Aún no hay series.
part-of-name = Parte de un nombre
search = Buscar
nobody-here-has-such-name = Aquí nadie se llama así.
mine = Mío
leaders = Ranking
recent = Reciente
find = Buscar
games = Partidas
no-games-yet = Aún no hay partidas.
profile = Perfil
rating-deviation = Rating { $rating } ± { $deviation }
player-with-number-label = ID #{ $player }
question-mark-goes-when-rating = la interrogación se va cuando el rating se estabiliza
rating-game-by-game-first = Rating, partida a partida. La primera fue { $when }.
record = Balance
no-replay-to-check = sin replay que revisar
provisional = provisional

## screens/replay

retry-is-played-in-room-of-its-own = El reintento se juega en una sala aparte, así que sales de esta y pierdes su serie.
retry-is-played-in-room = El reintento se juega en una sala aparte, así que sales de esta.
leave-this-room = ¿Salir de esta sala?
leave-and-retry = Salir y reintentar
no-replay-to-show = No hay replay que ver
fetching-the-replay = Descargando el replay…
step-back = Paso atrás
step = Paso
slower = Frenar
faster = Acelerar
boards = Tableros
retry-from-here = Reintentar desde aquí
previous-mistake = Error anterior
next-mistake = Error siguiente
name-placed-no-piece = { $name } no colocó ninguna pieza.
piece-number-of-count-time = Pieza { $number } de { $count } · { $time } · { $name }
keys-pressed = Teclas: { $keys }
judging-pieces = Evaluando las piezas: { $value }%
one-bots-opinion-from-what = La opinión de un bot, según lo que cada cual podía ver.
on-timeline-dots-are-mistakes = En la línea de tiempo, los puntos son errores; las barras, ataques; y el fondo rojo, peligro.
next-player = Otro tablero
summary = Resumen
watch-from-here = Ver desde aquí
accuracy-is = Precisión { $accuracy }

## screens/replay_files

path-of-replay-file = Ruta de un archivo de replay
saved-replays = Replays guardados
replays-you-save-are-listed = Los replays que guardes aparecen aquí.
open-saved-replay-here = Abre aquí un replay guardado, o arrastra su archivo al juego. Tus partidas recientes están en Historial.

## screens/result

details = Detalles
watch-the-replay = Ver el replay
name-has-taken-other-seat = { $name } ocupó la otra plaza.
on-to-level-number = Al nivel { $number }
rematch = Revancha
cancel-the-rematch = Cancelar la revancha
back-to-room = Volver a la sala
name-has-left-so-there = { $name } se fue, así que no hay revancha.
everyone-else-has-left = El resto se fue, así que no hay revancha.
name-wants-rematch = { $name } quiere la revancha.
victory = Victoria
defeat = Derrota
rating-change = Rating { $rating } ({ $change })
new-personal-best = ¡Nuevo récord personal!
your-best-is-best = Tu récord es { $best }.
saving = Guardando…
not-saved-yet-server-keeps = Aún sin guardar. El servidor sigue intentándolo.
round-was-not-saved = Esa ronda no se guardó.

## screens/room

game-was-interrupted = La partida se interrumpió
server-stopped-without-warning = El servidor se detuvo sin aviso, así que esa partida no se pudo conservar.
room-heading = Sala { $room }
it-is-still-under-way = Sigue en curso, y si sales la pierdes.
leave-the-series = ¿Salir de la serie?
what-should-others-call-you = ¿Cómo quieres que te llamen?
private = privada
take-a-seat = Tomar plaza
last-result = Último resultado
rules-and-seats = Reglas y plazas
seats-taken = Plazas ocupadas: { $players } de { $seats }
and-unlisted-more = Y { $count } más.
let-back = Readmitir
kicked = Sin acceso
win-count = { $count ->
    [one] 1 victoria
   *[other] { GROUPED($count) } victorias
}

## screens/rules

password-is-empty-so-anyone = La contraseña está vacía, así que podría entrar cualquiera. Escribe una o desactívala.
rounds-to-win = Rondas para ganar
no-teams = sin equipos
teams = Equipos
spectator-delay = Retraso del público
rooms-name = Nombre de la sala
private-not-listed = Privada: fuera de la lista y con un código nuevo, más largo
ask-for-password = Pedir contraseña
rules-teams-and-length-cannot = Las reglas, los equipos y la duración no pueden cambiar durante una serie.
preset-is-in-form-apply = La plantilla está en el formulario. Aplicar la pone en vigor.
preset-cannot-be-used-refusal = Esa plantilla no se puede usar: { $refusal }
side-by-side-with-same = En paralelo, con las mismas piezas y sin ataques. No cuenta para récords.
preset-name = Nombre de plantilla
save-preset = Guardar
delete = Eliminar
your-presets = Tus plantillas
give-preset-name-first = Ponle primero un nombre a la plantilla.
you-can-keep-most-presets = Puedes guardar { $most } plantillas. Elimina una primero.
preset-name-is-replaced = Se reemplazó la plantilla «{ $name }».
preset-name-is-saved = Se guardó la plantilla «{ $name }».

## screens/save_link

key-is-replaced-save-new = Se cambió la clave. Guarda este enlace nuevo: el anterior ya no funciona.
open-link-on-any-device = Abre este enlace en cualquier dispositivo para usar allí la misma cuenta. También te permite recuperarla si este dispositivo te olvida.
anyone-who-has-it-can = Quien lo tenga puede jugar en tu nombre.
copy-the-link = Copiar el enlace
sign-in-link-is-copied = Enlace de acceso copiado.
save-a-file = Guardar archivo
hide-qr-code = Ocultar el código QR
show-qr-code = Ver código QR
only-computer-can-reach-links = Solo este equipo puede llegar a la dirección del enlace.
has-someone-else-seen-link = ¿Alguien más vio el enlace?
replace-the-key-label = Cambiar la clave
every-other-device-is-signed = Se cierra la sesión en los demás dispositivos, y los enlaces que guardaste dejan de funcionar. Conservas tu nombre, tu rating y tus récords.
replace-the-key = ¿Cambiar la clave?
replace-it = Cambiarla
open-link-to-play-downstack = Abre este enlace para jugar a Downstack como { $name }. Quien lo tenga puede jugar en tu nombre.{"\u000A"}{"\u000A"}{ $link }{"\u000A"}
your-sign-in-link = Tu enlace de acceso

## screens/server

type-address-hosts-screen-shows = Escribe la dirección que aparece en la pantalla del host, o pega un enlace de invitación.
host-port-or-link = host, host:puerto o un enlace
connect = Conectar
type-address-first = Escribe primero una dirección.
forget = Olvidar
recent-servers = Últimos servidores
which-server = ¿Qué servidor?

## screens/settings

each-server-gives-you-account = Cada servidor te da una cuenta en tu primera visita. Con su enlace de acceso puedes usarla en otro dispositivo.
my-sign-in-link = Mi enlace de acceso
leave-room-to-change-accounts = Sal de la sala para cambiar, descargar o eliminar cuentas.
you-have-not-played-yet = Aún no has jugado.
choose-a-server = Elige un servidor.
sign-in-link = Enlace de acceso
is-not-sign-in-link = Eso no es un enlace de acceso. Vuelve a copiarlo en el otro dispositivo.
key-start = Clave { $start }…
not-known-to-server = este servidor no la conoce
in-use = en uso
accounts-on-device = Cuentas en este dispositivo
you-now-play-on-server = Ahora juegas en { $server } como { $name }. La cuenta que tenías sigue en la lista.
add-figures-you-want = Añade las cifras que quieras ver al jugar. El resultado las tiene todas, en Detalles.
show-all = Todas
show-none = Ninguna
cancel-das-on-changing-direction = Cancelar DAS al cambiar de dirección
without-it-direction-is-still = Sin esto, una dirección que sigue pulsada conserva su carga.
drop-guard = Evitar caídas duras accidentales
drop-guard-about = Se ignora la caída justo después de que una pieza se fije sola.
use-the-defaults = Restablecer
show-my-keys-at-once = Mostrar mis teclas al instante (predicción)
without-it-each-key-shows = Sin esto, cada tecla se ve solo cuando responde el servidor.
das-in-frames = DAS en frames
das-in-ms = DAS en ms
arr-in-frames = ARR en frames
arr-in-ms = ARR en ms
dcd-in-frames = DCD en frames
dcd-in-ms = DCD en ms
from-pressing-direction-until = Desde que pulsas una dirección hasta que se repite.
between-repeats-0-goes-straight = Entre repeticiones. Con 0 va directo a la pared.
blocked-slide-waits-long-after = Lo que espera un deslizamiento bloqueado tras un giro o una pieza nueva.
instant = al instante
use-wasd = Usar WASD
choose-and-press-key-or-pads-button = Elige + y pulsa la tecla o el botón del pad que quieras añadir. Elige una tecla para quitarla.
choose-and-press-key = Elige + y pulsa una tecla para añadirla. Elige una para quitarla.
press-a-key = Pulsa una tecla…
add-key-to-action = Añadir tecla a { $action }
game-cannot-tell-key-from = El juego no distingue esa tecla de otras. Elige otra.
key-was-taken-from-action-which-now = Se quitó { $key } de «{ $action }», que ahora no tiene tecla.
key-was-taken-from-action = Se quitó { $key } de «{ $action }».
blocks = Bloques
pattern-on-each-piece = Un dibujo en cada pieza
import-a-skin = Importar skin
well = El pozo
ghost-piece = Pieza fantasma
ghost-opacity = Opacidad fantasma
grid = Rejilla
reduced-motion = Menos movimiento
window = La ventana
colours = Colores
colours-under-classic-rules = Colores con las reglas clásicas
red = Rojo
green = Verde
blue = Azul
vsync = Vsync
without-it-keys-are-timed = Sin esto, las teclas se miden con más precisión y la imagen puede verse cortada. El cambio se aplica al volver a abrir el juego.
frame-cap = Tope de FPS
try-your-keys-here = Prueba aquí tus teclas
press-esc-to-try = Pulsa Esc para probar tus teclas
handling = Manejo
look = Aspecto
figures = Cifras
sound = Sonido
account = Cuenta
import-from-tetr-io = Importar de TETR.IO
build-has-no-sound-build = Esta versión no tiene sonido. Compílala con --features sound.
volume = Volumen
moves-and-drops = Movimientos y caídas
clears-and-attacks = Líneas y ataques
garbage-and-danger = Basura y peligro
rounds-and-calls = Rondas y avisos

## screens/sign_in

link-makes-you-another-player = Este enlace abre otra cuenta en este dispositivo. Úsalo solo si es tuyo.
account-you-have-now-stays = La cuenta que tienes ahora se queda en Ajustes, en Cuenta.
use-this-link = Usar este enlace

## screens/skin

path-of-png-file = Ruta de un archivo PNG
there-is-no-png-file = No hay ningún archivo PNG en tus descargas, escritorio, documentos ni carpeta personal.
skin = Skin
skin-is-png-with-one = Una skin es un PNG con una fila de celdas cuadradas: Z, L, O, S, I, J, T y basura. Abre una aquí, o arrástrala al juego.

## screens/solo

your-best = Tu récord: { $best }
play-on-name = Jugar en { $name }, para su ranking
to-race-friends-open-room = Para competir con amigos, abre una sala y elige la carrera en Reglas y plazas.

## screens/tournament

you-have-asked-to-enter = Pediste inscribirte. La organización tiene que admitirte.
ask-to-enter = Pedir entrar
to-play-too-give = Para jugar también, escribe tu nombre.
to-enter-give-your-name = Para inscribirte, escribe tu nombre.
enter = Entrar
tournaments-password = Contraseña del torneo
play-in-it-too = Jugar también
nobody-has-entered-yet = Aún no se ha inscrito nadie.
organisers = Organización
your-player-number-is-me = Tu ID es { $player }.
up = Subir
seeds-are-drawn-at-start = Los seeds se sortean al empezar.
in-lower = sigue
come-back = Volver
play-it-here = Jugarlo aquí
warm-up = Calentar
take-my-name-off = Quitar mi nombre
share = Invitar
now = Ahora
and-live-more-under-matches = Y { $count } más, en Partidos.
let-in = Admitir
asking-to-enter = Piden entrar
take-charge-of-it = Tomar el control
you-become-its-first-organiser = Pasas a encabezar su organización, y puedes arbitrarlo o cancelarlo.
take-charge-of-tournament = ¿Tomar el control de este torneo?
level-of-new-bots = Nivel de bots nuevos
to-referee-or-mute-choose = Para arbitrar o silenciar, elige un partido, o las opciones de alguien en las posiciones.
start-the-tournament = Empezar el torneo
start-with-entrants = ¿Empezar con { $entrants }?
after-latecomer-can-enter-only = Después, quien llegue tarde solo podrá entrar con tu permiso.
fill-to-full-with-bots = Llenar hasta { $full } con bots
edit = Editar
take-start-back-label = Anular el inicio
tournament-is-open-again = El torneo vuelve a estar abierto, y entra quien lo haya pedido.
take-start-back = ¿Anular el inicio?
more = Más
organised-by-names = Organización: { $names }.
make-entrant-co-organiser = Para que coorganice alguien que participa, ve a sus opciones. Cualquier otra persona debe abrir el torneo y decirte el ID que le aparece bajo Organización.
their-player-number = Su ID
add-co-organiser = Sumar a organización
player-number-is-digits-such = Un ID es un número, como 7.
cancel-the-tournament-label = Cancelar el torneo
every-match-stops = Se detienen todos los partidos, y no se puede volver a empezar.
cancel-the-tournament = ¿Cancelar el torneo?

## screens/tournament_form

password-is-empty-type-one = La contraseña está vacía. Escribe una o desactívala.
tournaments-name = Nombre del torneo
rounds-to-win-match = Rondas para ganar un partido
rounds-to-win-final = Rondas para ganar la final
seed-by-rating = Seeds por rating
at-random-label = Al azar
by-hand = A mano
break-between-matches = Descanso entre partidos
time-to-show-up = Tiempo para llegar
keep-out-peoples-bots = No admitir bots de la comunidad
ask-entrants-for-password = Pedir contraseña al inscribirse
two-lost-matches-put-you = Con dos derrotas quedas fuera. Doce participantes juegan 22 o 23 partidos.
everyone-meets-everyone-once-twelve = Todos contra todos, una vez. Doce participantes juegan 66 partidos.
one-lost-match-puts-you = Con una derrota quedas fuera. Doce participantes juegan 11 partidos.
create = Crear

## screens/tournaments

tournament-code = Código de torneo
tournaments-code-or-link = Código o enlace de un torneo
type-its-eight-letters-first = Escribe primero sus ocho letras.
choose-its-server-first = Elige primero su servidor, o pega su enlace completo.
new-tournament = Nuevo torneo
look-in = Ver
on-this-server = En este servidor
server-has-no-tournament-yet = Este servidor aún no tiene torneos.
tournament-needs-server = Un torneo necesita un servidor.
server-is = Servidor: { $value }
host-on-computer = Alojar en este equipo
choose-a-server-label = Elegir un servidor

## settings

a-percentage = un porcentaje

## shell

link-lacks-where-to-go = La parte que indica adónde ir falta o está mal. Puede que se haya cortado; pídelo de nuevo.
link-is-not-complete = Ese enlace está incompleto

## skin

picture-is-damaged = la imagen está dañada
name-is-not-png-picture = { $name } no es una imagen PNG. Una skin es una fila de celdas cuadradas, guardada como PNG.
name-is-damaged-or-cut = El archivo { $name } está dañado o cortado. Vuelve a descargarlo o guardarlo.
name-is-width-by-height = { $name } mide { $width } por { $height } píxeles. Una skin es una fila de 8 a 12 celdas cuadradas, de 4 a 256 píxeles de alto.
name-has-empty-cell = { $name } tiene una celda vacía, así que no se vería una pieza o la basura.

## ui/bracket

match-id-pairing = Partido { $id }: { $pairing }
these-are-each-entrants-last = Son el último y el próximo partido de cada participante. La página de resultados los tiene todos.

## ui/buttons

page-number = Página { $number }

## ui/chat

chat = Chat
announcement = anuncio
not-sent = no enviado
maybe-not-sent = quizá no enviado
sending = enviando…
organiser = organiza
enter-sends-esc-leaves = Enter envía, Esc sale
say-something = Escribe algo

## ui/file_choice

choose-a-file = Elegir archivo

## ui/invitation

game-is-on-your-computer = Esta partida está solo en tu equipo. Para jugar con amigos, elige Crear en la pantalla de inicio.
only-computer-can-reach-address = Solo este equipo puede llegar a esa dirección.
invite-friends = Invitar a amigos
copy-watch-link = Copiar enlace para ver
copy-projector-link = Copiar enlace proyector
copy-results-link = Copiar enlace resultados
friends-open-downstack-choose-menu = Tus amigos abren Downstack, eligen { $menu } y escriben:
code = Código
copy-servers-address = Copiar dirección del servidor
address-is-copied = Dirección copiada.
results-page = Resultados: { $page }
for-projector-downstack-server-address = Para un proyector: downstack --server { $address } --projector { $code }
browsers-cannot-join-because-build = No se puede entrar desde un navegador, porque esta versión del juego no tiene cliente web. Para añadirlo, ejecuta «cargo web» y vuelve a compilar el juego.
browsers-cannot-join-because-server = No se puede entrar desde un navegador, porque este servidor no tiene cliente web. Quien lo administra puede añadirlo iniciándolo con «cargo host».

## ui/link_offer

only-device-knows-you = Solo este dispositivo sabe que eres tú. Un enlace de acceso pone a salvo tu rating y tus récords.
save-a-link = Guardar enlace
no-thanks = No, gracias

## ui/name_form

default-name-is-for-people = «{ $default_name }» es para quien no tiene nombre. Elige uno propio.

## ui/news

waiting-for-server-to-come = Esperando a que vuelva el servidor…
connection-lost-reconnecting = Conexión perdida. Reconectando…
server-stops-within-left-rounds = El servidor se detiene en { $left } o antes. Las rondas siguen después.
server-stops-within-left = El servidor se detiene en { $left } o antes.

## ui/outcome

stopped-label = Detenida
draw = Empate
name-wins = Gana { $name }
nobody-finished-race = { $race }: nadie llegó a la meta.
dead-heat-in-race = { $race }: empate en { $time }.
name-finished-race-in-time = { $race }: { $name } terminó en { $time }.
last-players-went-out-together = Quienes quedaban cayeron a la vez.
name-outlasted-everyone-else = { $name } aguantó más que nadie.
lines-of-goal-lines = { $lines } de { $goal } líneas
rows-to-dig = { $rows } por excavar
row-count = { $count ->
    [one] 1 fila
   *[other] { GROUPED($count) } filas
}
mode-finished-with-lines = { $mode }: meta alcanzada, con { $lines }.
mode-ended-at-time = { $mode }: terminó en { $time }, con { $progress }.
mode-topped-out-at-time = { $mode }: la pila tocó techo en { $time }, con { $progress }.
left-the-round = dejó la ronda
topped-out = tocó techo
how-name-lost = { $name } { $how }.

## ui/placings

lines-label = Líneas
kos = KO
figures-are-last-rounds = Las cifras son de la última ronda.
pps-is-pieces-second = PPS son piezas por segundo.
apm-is-attack-minute-pps = APM es ataque por minuto; PPS, piezas por segundo; y VS, ataque y basura limpiada en 100 segundos.
how-at-time = { $how } en { $time }
left-earlier = se fue antes
pieces-a-second = Piezas por segundo
attack-a-minute = Ataque por minuto
spins = Spins
best-combo = Mejor combo
figure = Cifra
this-game = Esta partida
attack-over-rounds-time = Ataque durante la ronda ({ $time })

## ui/question

what-you-have-changed-here = Lo que cambiaste aquí no se guarda.
discard-your-changes = ¿Descartar los cambios?
discard = Descartar
keep-editing = Seguir editando

## ui/series

winner-wins-series-score = { $winner } gana la serie{ $score }
name-left = { $name } se fue.
everyone-else-left = El resto se fue.
nobody-was-playing-any-more = Ya no jugaba nadie.
series-was-stopped = La serie se detuvo.
your-rating-is-rating-change = Tu rating es { $rating } ({ $change }).

## ui/server_state

no-server-answers-at-server = Ningún servidor responde en { $server }. Reintentando…
connect-again = Reconectar

## ui/single_rules

rows-s = filas/s
type-whole-number = Escribe un número entero de { $least } a { $most }.
type-number = Escribe un número de { $least } a { $most }.
lock-delay = Espera al fijar
frames-unit = frames
previews = Siguientes
pieces-unit = piezas
hidden-pieces-sent-ahead = Piezas ocultas ya enviadas
garbage-delay = Retraso de basura
most-garbage-at-once = Basura máxima a la vez
chance-hole-moves = Prob. de mover el agujero
gravity-grows-after = La gravedad sube tras
gravity-gains-minute = Gravedad extra por minuto
attack-grows-after = El ataque sube tras
attack-gains-minute = Ataque extra por minuto
fastest-pace-allowed = Ritmo máximo permitido
pieces-s-unit = piezas/s
lag-allowed = Lag permitido
change-single-rules-games = Cambiar reglas sueltas (partidas sin rating)
there-are-60-frames = Un segundo tiene 60 frames.
undo-these-changes = Deshacer estos cambios
by-level = Por nivel
none-label = No hay
set = Fijar
on = Sí
off = No

## ui/submission

there-is-no-connection-just = Ahora no hay conexión, así que no se cambió nada. Reinténtalo.
connection-was-lost-just-then = Justo entonces se perdió la conexión. Reinténtalo.

## ui/text

moderator-mark = {" "}Moderación{" "}

## ui/touch_buttons

drop-label = Soltar

## ui/training

garbage-received = Basura recibida
garbage-cancelled = Basura cancelada
training = Técnica
attack-a-piece = Ataque por pieza
keys-a-piece = Teclas por pieza
in-play-app-is-attack = Al jugar, APP es ataque por pieza y KPP, teclas por pieza. Un error de finesse es un desplazamiento o un giro más de los que necesitaba la pieza.
splits = Parciales
to-your-best = Vs. tu récord

## words

modern-where-any-piece-can = Moderno, con spins de cualquier pieza y una oleada al final de las cadenas largas.
hold-and-t-spins = Reserva y T-spins, con niveles cada vez más rápidos.
one-preview-no-hold = Una pieza siguiente, sin reserva y piezas al azar.
hold-five-previews-t-spins = Reserva, cinco piezas siguientes, T-spins y combos que multiplican el ataque.
unrated-only-duels-are-rated = Sin rating: solo cuentan los duelos
unrated-it-is-race = Sin rating: es una carrera
unrated-bot-is-playing = Sin rating: juega un bot
unrated-guest-is-playing = Sin rating: alguien es visitante
unrated-rules-are-changed = Sin rating: reglas con cambios
unrated-there-is-handicap = Sin rating: hay hándicap
unrated-someone-was-not-ready = Sin rating: alguien no confirmó
unrated-it-began-from-set = Sin rating: empezó con tableros preparados
unrated-no-round-counted = Sin rating: no contó ninguna ronda
unrated-it-was-cut-short = Sin rating: se interrumpió
unrated-label = Sin rating
handicap = hándicap: ataque al { $percent }%
server-has-older-downstack-than = { $server } tiene un Downstack más antiguo que este juego. Pide a quien administra el servidor que lo actualice.
your-seat-in-room-code = Se te guarda la plaza en la sala { $code }.
you-have-seat-in-room = Tienes plaza en la sala { $code }, en otra pestaña o ventana.
you-are-playing-in-another = Estás jugando en otra pestaña o ventana.
seconds-s-spectator-delay = retraso del público: { $seconds } s
team-letter = Equipo { $letter }
just-now = hace un momento
minutes-ago = { $count ->
    [one] hace 1 minuto
   *[other] hace { GROUPED($count) } minutos
}
hours-ago = { $count ->
    [one] hace 1 hora
   *[other] hace { GROUPED($count) } horas
}
days-ago = { $count ->
    [one] hace 1 día
   *[other] hace { GROUPED($count) } días
}
day-count = { $count ->
    [one] 1 día
   *[other] { GROUPED($count) } días
}
within-last-day = hace menos de un día
within-last-2-days = hace menos de 2 días
about-days-ago = hace unos { GROUPED($count) } días
mini = MINI
piece-spin = { $piece }-SPIN
single = SIMPLE
double = DOBLE
triple = TRIPLE
quad = QUAD
bots-beaten = { $beaten } de 10 vencidos
clear-lines-to-send-garbage = Limpia líneas para enviar basura. Gana quien quede en pie.
clear-lines-as-fast = Limpia { $lines } líneas lo más rápido que puedas.
score-all-you-can-in-lines = Haz el máximo de puntos en { $lines } líneas.
score-all-you-can = Haz el máximo de puntos en dos minutos.
race-through-rows = Excava { $rows } filas de basura a toda prisa.
last-as-long-as-you = Aguanta todo lo que puedas.
with-undo-hints-garbage = Con deshacer, pistas, basura y un tablero para pintar.

## words/brackets

one-vs-other-left-right = { $one } vs { $other } ({ $left }–{ $right })
won-by-name-remark = Ganó { $name }{ $remark }
nobody-won-remark = No ganó nadie{ $remark }
not-played = No se jugó
being-played = En juego
waiting-for-pause-to-end = Esperando el fin de la pausa
waiting-left-for-unready = Esperando a { $unready } ({ $left })
not-due-yet = Aún no toca
due-in-left = Empieza en { $left }
organiser-has-removed-you-from = La organización te quitó del torneo.
you-are-in-keep-game = Ya estás dentro. Deja el juego abierto y te llevará a tu primer partido.
you-won-tournament = ¡Ganaste el torneo!
you-share-first-place = ¡Compartes el primer puesto!
you-finished-place = Tu puesto final: { $place }.
you-have-dropped-out = Te retiraste, o faltaste a dos partidos seguidos.
you-have-played-all = Ya jugaste todos tus partidos.
match-id-lower = partido { $id }
winner-of-game = quien gane el { $game }
loser-of-game = quien pierda el { $game }
tournament-is-paused-next-you = El torneo está en pausa. Luego juegas contra { $opponent }.
you-are-playing-opponent = Estás jugando contra { $opponent }.
your-match-against-opponent = Te toca jugar contra { $opponent }. Tienes { $left } para confirmar.
next-you-play-opponent-in-left = En { $left } juegas contra { $opponent }.
next-you-play-opponent = Luego juegas contra { $opponent }.

## words/practice

hint-bot-sees-no-way = Pista: el bot no ve cómo seguir.
hint-step = Pista: { $step }
hint-perfect-clear = { $pieces ->
    [one] Perfect clear: { $step }
   *[other] Perfect clear en { $pieces }: { $step }
}
hint-put-letter-into-outline = pon la { $letter } en el contorno.
hint-spin-letter-into-outline = mete la { $letter } en el contorno con un spin.
hint-hold-then-put-letter = reserva y pon la { $letter } en el contorno.
hint-hold-then-spin-letter = reserva y mete la { $letter } en el contorno con un spin.
keys-to-wall = { $keys } hasta la pared
fault-try-steps = Error. Prueba: { $steps }.

## words/review

good-but-piece-reason = Buena, pero la { $piece } { $reason }
verdict-piece-reason = { $verdict }: la { $piece } { $reason }
left = izquierda
right = derecha
hard-drop-lower = caída dura
turn-right-lower = girar a der.
turn-left-lower = girar a izq.
no-keys = ninguna

## Playing by touch

touch = Táctil
buttons = Botones
gestures = Gestos
buttons-or-gestures = ¿Botones o gestos?
buttons-instructions = Puedes deslizar los pulgares de un botón a otro. En Ajustes puedes moverlos, cambiar su tamaño y ocultarlos.
gestures-instructions = Arrastra para mover. Toca una mitad para girar, o con dos dedos para 180°. Arrastra hacia abajo para bajar, hazlo rápido para soltar y desliza hacia arriba para reservar.
use-buttons = Usar botones
use-gestures = Usar gestos
try-it-here = Pruébalo aquí
try-them = Probarlos
sensitivity = Sensibilidad
sensitivity-about = Cuanto más alta, menos hay que arrastrar por columna.
vibrate = Vibración
left-handed = Mano izquierda
instant-left-and-right = Izq. y der. al instante
instant-left = Izq. al instante
instant-right = Der. al instante
arrange-the-buttons = Colocar los botones
drag-a-button = Arrastra un botón para moverlo. Tócalo para cambiar su tamaño, atenuarlo u ocultarlo. Gira el teléfono para colocarlos en la otra orientación.
shown = Visible
size = Tamaño
opacity = Opacidad
ok = OK
put-buttons-back = ¿Restablecer los botones?
other-way-up-stays = En la otra orientación quedan como los colocaste.
put-them-back = Restablecer
add-to-home-screen = Para jugar en pantalla completa, elige Añadir a pantalla de inicio en el menú del navegador.

## Lessons

lessons = Lecciones
new-to-the-game = ¿Primera vez? Aprende con lecciones cortas.
learn-to-play = Aprender a jugar
done-of-all = { $done } de { $all }
about-lessons = Cada una dura uno o dos minutos, y nada cae hasta que lo sueltas. Llevas { $done } de { $all }.
numbered-lesson = { $number }. { $title }
on-to-the-bots = Después: los diez bots
well-done = ¡Bien hecho!
show-me = Ver cómo
again = Repetir
next-lesson = Siguiente
to-the-bots = Contra los bots
lesson-is-done = Lección terminada. La siguiente es «{ $next }».
lessons-are-done = Esa era la última lección. Ahora vence a los diez bots, uno por uno. En una partida las piezas caen solas, despacio al principio.
one-or-other = { $one } o { $other }
key-not-set = la tecla de «{ $action }» (asígnala en Ajustes)
how-press = pulsa { $keys }
how-tap = toca { $buttons }
how-keep-down = mantén { $key }
how-drag = arrastra a los lados
how-flick-down = desliza rápido hacia abajo
how-pull-down = arrastra despacio hacia abajo
how-tap-either-half = toca una mitad de la pantalla
how-tap-right-half = toca la mitad derecha
how-tap-left-half = toca la mitad izquierda
how-swipe-up = desliza hacia arriba

lesson-moving = Mover y soltar
moving-1 = Pon la pieza en el contorno de la izquierda. Para moverla, { $moving }. Cuando su sombra esté en el contorno, { $drop } para soltarla.
moving-2 = Esta tiene que ir de pie. Para girarla, { $turn }. Luego ponla sobre el contorno y { $drop }.
moving-3 = A la derecha ves las piezas que vienen. Pon cada una en el contorno de su color.
lesson-clearing = Limpiar líneas
clearing-1 = Una fila sin huecos se limpia y deja espacio. Completa la fila de abajo.
clearing-2 = Una pieza puede limpiar varias filas. Limpia dos a la vez.
clearing-3 = Limpia tres filas con estas dos piezas. La L tiene que colgar del borde de su hueco.
lesson-hold = Reserva
hold-1 = La S no encaja aquí. Para reservarla, { $hold }. Luego limpia el tablero con la I.
hold-2 = La pieza reservada espera a la izquierda hasta que la cambies. Para sacar la T, { $hold }. Luego limpia el tablero.
hold-3 = Puedes reservar una vez por cada pieza que sueltas. La O llega antes de tiempo: resérvala hasta colocar la I.
lesson-flat = Una pila plana
flat-1 = Un hueco tapado es un agujero, y su fila no se puede limpiar. Coloca las cuatro piezas sin agujeros ni pasar de tres filas.
flat-2 = La S y la Z necesitan un escalón donde apoyarse. Coloca las siete piezas sin agujeros ni pasar de cinco filas.
lesson-quads = Quads
quads-1 = Cuatro filas a la vez son un quad, y solo la I puede hacerlo. Un quad envía 4 líneas a tu rival. Una sola fila no envía ninguna.
quads-2 = Por eso se llenan nueve columnas y se deja una libre. Termina la pila y luego haz el quad.
quads-3 = Aquí la I llega antes de tiempo. Para reservarla, { $hold }. Llena los dos huecos y luego haz el quad.
lesson-garbage = Cancelar la basura
garbage-1 = La barra roja es basura de tu rival. Suelta estas piezas y mira cómo sube. Pierde quien toca techo, y gana quien queda en pie.
garbage-2 = Tu ataque cancela la basura que aún está en espera. Cancela las 4 líneas con un quad.
garbage-3 = La basura espera mientras cada pieza limpie una fila. Empieza con la O y cancela las 6 líneas.
lesson-digging = Excavar
digging-1 = Cada fila gris de basura tiene un agujero. Llénalos para excavar hasta el fondo.
digging-2 = Estos agujeros están en columnas distintas. Excava fila por fila, sin tapar el siguiente agujero.
digging-3 = Este agujero está tapado. Limpia primero la fila que tiene encima.
lesson-combos = Combos
combos-1 = Limpiar con una pieza tras otra es un combo, y cuanto más largo, más envía. Limpia una fila con cada una de estas tres.
combos-2 = Un hueco de cuatro columnas permite combos largos. Limpia cinco veces seguidas. Puedes usar la reserva.
lesson-t-spin = El T-spin doble
t-spin-1 = Gira la T a la derecha ({ $turn }) y muévela hasta que su sombra quede junto al saliente. Bájala del todo ({ $lower }). Gírala otra vez a la derecha y suéltala.
t-spin-2 = Un T-spin doble envía 4 líneas con solo dos filas. Este saliente está al otro lado: gira a la izquierda las dos veces ({ $turn }).
t-spin-3 = Solo es un spin bajo un saliente. Pon la O de modo que cuelgue sobre un extremo del hueco, y luego mete la T con un spin.
lesson-back-to-back = Back-to-back
back-to-back-1 = Un quad o un T-spin que sigue a otro envía una línea extra. Una limpieza normal entre ambos corta la cadena. Haz dos quads.
back-to-back-2 = Los quads y los T-spins cuentan para la misma cadena. Haz uno de cada tipo.
lesson-opener = Primera apertura
opener-1 = Las piezas vienen en bolsas de siete, una de cada tipo, así que la primera bolsa se puede memorizar. Esta es la apertura TKI. Constrúyela y, al final, mete la T con un spin.
opener-2 = El orden cambia en cada partida. Si una pieza llega antes de tiempo, { $hold }. Constrúyela otra vez.
lesson-perfect-clear = Un perfect clear
perfect-clear-1 = Dejar el tablero vacío es un perfect clear, que envía 10 líneas. Haz uno con estas dos piezas.
perfect-clear-2 = Mira todas las piezas antes de soltar la primera. Estas tres llenan justo el hueco.
perfect-clear-3 = Esta es una primera bolsa muy conocida, con la I en reserva. Complétala con cuatro de las cinco piezas.

## Puzzles

puzzles = Puzzles
about-puzzles = Cada uno es un momento de una partida en el que a alguien se le escapó algo. Vale cualquier camino al objetivo.
daily-puzzle = Puzzle del día
daily-is-waiting = Nuevo hoy
daily-starts-streak = Resuelve uno al día y haz racha
daily-keeps-streak = Resuélvelo y mantén tu racha de { $days ->
    [one] 1 día
   *[other] { $days } días
}
daily-is-solved = Racha de { $days ->
    [one] 1 día
   *[other] { $days } días
}. El próximo llega a las 0:00 UTC
streak-goes-on = Llevas una racha de { $days ->
    [one] 1 día
   *[other] { $days } días
}.
rated-puzzles = Puzzles con rating
about-rated-puzzles = Más difíciles a medida que mejoras
timed-run = Contrarreloj
about-run = { $minutes } minutos; con { $misses } fallos se acaba
solve-on-this-computer = Resolver en este equipo
one-moment = Un momento…
puzzle = Puzzle
puzzle-is-from-here = Es de una partida de este servidor.
ratings-after-puzzle = Tu rating de puzzles ahora es { $own } ({ $change }). El de este es { $its }.
puzzle-was-not-rated = Solo cuenta el primer intento, así que tu rating sigue en { $own }.
goal-clear = { $pieces ->
    [one] Limpia todo el tablero con esta pieza.
   *[other] Limpia todo el tablero. Tienes { $pieces } piezas.
}
goal-send = Envía { $lines ->
    [one] 1 línea
   *[other] { $lines } líneas
}. Tienes { $pieces ->
    [one] 1 pieza
   *[other] { $pieces } piezas
}.
goal-send-back-to-back = Envía { $lines ->
    [one] 1 línea
   *[other] { $lines } líneas
}. Tienes { $pieces ->
    [one] 1 pieza
   *[other] { $pieces } piezas
} y el back-to-back activo.
goal-dig = { $pieces ->
    [one] Limpia todas las filas grises con esta pieza.
   *[other] Excava hasta el fondo: limpia todas las filas grises. Tienes { $pieces } piezas.
}
goal-survive = La pila está al límite. Coloca { $pieces ->
    [one] 1 pieza
   *[other] { $pieces } piezas
} y deja espacio para que entre la siguiente.
goal-survive-garbage = Viene basura. Recíbela o cancélala con { $pieces ->
    [one] 1 pieza
   *[other] { $pieces } piezas
} y deja espacio para que entre la siguiente.
goal-with-long-queue = { $goal } Su orden es { $letters }.
first-try-is-rated = Tu primer intento cuenta para el rating. Pedir la solución es un fallo.
on-the-last-try = Intento anterior: { $remark }
retry-missed-puzzle = Repetir #{ $id }
what-clears-send = Un doble envía 1; un triple, 2; y un quad o un T-spin doble, 4. Un combo suma más.
solved = ¡Resuelto!
solution = Solución
watch-a-solution = Ver una forma de hacerlo
no-solution = Con estas piezas no se alcanza el objetivo.
link = Enlace
skip = Saltar
run-solved = { $count ->
    [one] 1 puzzle resuelto
   *[other] { $count } puzzles resueltos
}
run-ended-by-misses = Ese fue tu último fallo.
run-ended-by-time = Se acabó el tiempo.
run-best = Tu récord es { $best }.
run-again = Otra vez
try-your-misses = Repasar tus fallos
your-misses = Tus fallos
looking-for-misses = Revisando tu partida… { $percent }%
no-misses = Una búsqueda rápida no encontró ningún perfect clear, gran ataque, excavación ni rescate que se te escapara. Análisis muestra errores menores.
round-cannot-be-searched = El replay de esa ronda no tiene tu tablero.
answer-was-not-counted = Tu respuesta a un puzzle no se contó. { $problem }
miss-was-at = Tuviste esto en la pieza { $piece }.
shared-puzzle = Puzzle compartido
make-a-puzzle = Crear un puzzle
choose-clear = Limpiar el tablero
choose-send = Enviar líneas
choose-dig = Excavar hasta el fondo
lines-to-send = Líneas que enviar
looking-for-a-solution = Buscando una solución…
puzzle-has-a-solution = Tiene solución. Cualquiera con el enlace puede intentarlo.
puzzle-has-no-web-link = Tiene solución. Como no hay página de servidor que enlazar, se abre pegándolo en Unirse.
puzzle-is-too-long = No se encontró una solución a tiempo. Usa menos piezas o un objetivo más fácil.
try-it = Probarlo
puzzle-cannot-be-opened = Este puzzle no se puede abrir
puzzle-link-has-no-goal = El objetivo, al final del enlace, está cortado o mal escrito. Pide el enlace de nuevo.
puzzle-cannot-be-classic = Un puzzle no puede usar las reglas clásicas, en las que las piezas solo se fijan al caer.
puzzle-needs-pieces = Un puzzle necesita una cola y tiene hasta { $most } piezas, contando la reserva. Este tablero tiene { $count }.
puzzle-has-nothing-to-dig = Este tablero no tiene basura gris que excavar.
slip-out-of-pieces = Se acabaron las piezas.
slip-topped-out = La pila tocó techo.
slip-impossible = Desde aquí ya no se puede.
slip-skipped = Saltado.
slip-off-outline = No quedó en su contorno.
slip-no-spin = La T debe entrar con un spin, cuando el resto de sus filas esté lleno.
slip-hole = Eso dejó un agujero.
slip-too-high = Queda demasiado alto.
slip-combo-broken = Esa pieza no limpió nada, y eso corta el combo.
slip-chain-broken = Una limpieza normal corta la cadena.
slip-garbage-rose = Esa pieza no limpió nada, así que subió la basura.
slip-garbage-left = Aún queda basura en espera.
slip-wasted-presses = Se puede con menos pulsaciones.
figure-step = PASO
figure-puzzle = PUZZLE
figure-sent = ENVÍO
figure-clears = LIMPIEZA
figure-pieces-left = PIEZAS
figure-solved = ACIERTOS
figure-misses = FALLOS
figure-success = ÉXITO
figure-done = HECHOS

## Drills

drills = Rutinas
openers-and-clears = Aperturas y perfect clears
mirrored = En espejo
endless-drills = Sin fin
messiness-of-garbage = Desorden de la basura
your-own = Las tuyas
hints = Pistas
no-hints = Sin pistas
about-opener = Pon cada pieza en su contorno. La que no tenga se queda en reserva. Una T que completa filas debe entrar con un spin.
drill-second-bag = Completa el PCO
note-second-bag = Un perfect clear en cuatro piezas
about-second-bag = La apertura de perfect clear está construida y la I, en reserva. Limpia todo el tablero.
drill-perfect-clear = Perfect clear
note-perfect-clear = Desde un tablero vacío
about-perfect-clear = Limpia todo el tablero sin pasar de cuatro filas. Se te avisa en cuanto sea imposible.
drill-four-wide = 4-wide
note-four-wide = Un combo que puede no acabar
about-four-wide = Limpia una fila con cada pieza. Las paredes vuelven a crecer, y cada diez seguidas son un éxito.
drill-garbage = Basura sin fin
note-garbage = Sube mientras excavas
about-garbage = Excava diez filas antes de que se acaben las piezas. Cada diez son un éxito y traen piezas nuevas.
drill-finesse = Finesse
note-finesse = El mínimo de pulsaciones
about-finesse = Pon la pieza en su contorno con el mínimo de pulsaciones. Mantener una tecla hasta la pared cuenta como una.
your-boards = Tus tableros
note-your-boards = Guárdalos y comparte puzzles
about-your-boards = Pinta un tablero, escribe sus piezas y guárdalo con un nombre. Luego puedes convertirlo en un puzzle con enlace. Los tableros se guardan en este dispositivo.
new-board = Nuevo tablero
board-name = Nombre para este tablero
name-of-board = Tablero
save-board = Guardar
edit-board = Editar
delete-for-sure = ¿Seguro?
give-board-a-name = Ponle primero un nombre al tablero.
board-name-is-taken = Ya tienes un tablero llamado { $name }. Guarda otra vez para reemplazarlo.
too-many-boards = Puedes guardar { $most } tableros. Elimina uno en Rutinas, en Tus tableros.
board-is-saved = Se guardó { $name }. Está en Rutinas, en Tus tableros.

## Progress

weeks-ago = { $count ->
    [0] esta semana
    [one] la semana pasada
   *[other] hace { $count } semanas
}
from-week-to-week = Desde { $first } hasta { $last }

## Servers

hosted-by = Servidor de { $name }
on-local-network = En esta red
looking-on-local-network = Buscando servidores en esta red…
no-browser-opened = No se pudo abrir un navegador para { $url }

## One's own data

your-data = Tus datos
download-my-data = Descargar mis datos
delete-my-account = Eliminar mi cuenta
delete-account-of-name = ¿Eliminar la cuenta de { $name }?
deleting-account-is-final = Tu nombre, rating, récords, puzzles y lecciones en { $server } se pierden para siempre, en todos los dispositivos. Tus partidas quedan en el historial de otras personas, sin nombre.
delete-for-good = Eliminar del todo
keep-my-account = Conservar
your-account-is-deleted = Se eliminó tu cuenta en este servidor. Ahora empiezas de cero en él.

## Arenas and events

about-arena = Durante un tiempo fijo, cualquiera puede unirse o descansar, y vuelve a jugar en cuanto hay rival libre.
minutes-that-it-lasts = Duración en minutos
arena-time-left = Quedan { $left }
on-a-streak = en racha
take-a-rest = Descansar
rest-after-this-match = Descansar tras este partido
play-on = Seguir
choose-controls-and-enter = Elige tus controles para entrar
your-points-and-place = { $place ->
    [0] Aún no tienes puntos.
   *[other] Tu puesto: { $ordinal }, con { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }.
}
you-are-resting = Estás descansando. { $standing }
arena-is-paused = La arena está en pausa. { $standing }
finding-next-opponent = Esperando rival libre. { $standing }
description = Descripción
optional = Opcional
start-by-itself = Inicio automático a una hora fija
days-from-today = Días desde hoy
hour-label = Hora
minute-label = Minuto
once = Una vez
daily-label = Cada día
weekly-label = Cada semana
repeats-at-local-time = Mantiene esa hora en { $zone }, y un solo enlace para todas sus ediciones.
starts-at-time-in-left = Empieza: { $time }, en { $left }
was-due-at-time = Debía empezar: { $time }
you-are-in-be-here = Ya estás dentro. Ten el juego abierto cuando empiece.
season-label = Temporada
later-season = Temporada siguiente
results-label = Resultados
begin-new-season = Empezar otra temporada
begin-new-season-question = ¿Empezar otra temporada?
table-starts-again = La tabla empieza de cero con esta edición. La anterior se puede seguir consultando.
it-ends-the-event = Se detienen todos los partidos, y el torneo no se repite. Para saltar una edición, cambia su hora de inicio.

## Friends, challenges and reports

friends = Amigos
manage-friends = Editar
choose-a-name-to-follow = Elige el nombre de alguien para seguir a esa persona. Aquí verás cuándo está en línea.
no-friend-is-on = Nadie a quien sigues está en línea.
you-appear-offline = Apareces sin conexión para el resto.
you-follow = Sigues a
you-have-blocked = Bloqueaste a
find-a-player = Buscar a alguien
your-privacy = Tu privacidad
challenges-only-from-followed = Retos solo de la gente que sigo
appear-offline = Aparecer sin conexión
appearing-offline-means = Mientras aparezcas sin conexión, nadie puede retarte ni seguirte a una partida. Las salas siguen mostrando quién está dentro.
only-friends = Solo yo y la gente que sigo
status-offline = Sin conexión
status-online = En línea
status-queuing = Esperando un juego rápido
status-in-room = En una sala
status-playing = Jugando
follow = Seguir
unfollow = No seguir
block = Bloquear
unblock = Desbloquear
block-name = ¿Bloquear a { $name }?
yes-block = Sí, bloquear
blocking-means = Dejas de ver su chat. No podrá retarte, cruzarse contigo en el juego rápido ni entrar en una sala de la que seas host. Una partida en curso sigue contando, y aún puede tocarte en un torneo.
you-have-not-met = Aún no has jugado un duelo con esta persona.
our-head-to-head = Cara a cara: tú { $ours }, tu rival { $theirs }
challenge = Retar
challenge-name = Retar a { $name }
play-in-private-room = En una sala privada
send-the-challenge = Enviar el reto
accept = Aceptar
decline = Rechazar
withdraw = Retirar
challenges-you = te reta
has-your-challenge = recibió tu reto
and-more-challenges = Y { $count } más.
name-challenges-you = { $name } te reta
name-has-accepted = { $name } aceptó tu reto.
name-has-declined = { $name } rechazó tu reto.
name-did-not-answer = { $name } no respondió a tu reto.
challenge-of-name-has-lapsed = El reto de { $name } caducó.
name-has-withdrawn-challenge = { $name } retiró su reto.
report = Reportar
report-name = Reportar a { $name }
reason-chat = Su chat
reason-name = Su nombre
reason-cheating = Trampas
reason-other = Otra cosa
what-happened = ¿Qué pasó?
report-has-evidence = La moderación recibe también tu chat reciente con esa persona y, si es por trampas, un replay. No se le dice quién la reportó.
send-the-report = Enviar el reporte
no-report-is-waiting = No hay reportes pendientes.
reports-waiting = Reportes pendientes: { $count }
reported-by-name = reporte de { $name }
reporters-words = «{ $note }»
act-on-them = Silenciar, renombrar, vetar
close-the-report = Cerrar el reporte
arena-is-on-join = La arena está en curso. Únete cuando quieras.

## Watching and streaming

all-games = Ver todas
first-meeting = su primer duelo
head-to-head-score = cara a cara { $left }–{ $right }
no-game-is-on-next = Ahora no hay partidas. La próxima aparecerá aquí sola.
waiting-for-their-next-game = Esperando su próxima partida…
waiting-for-next-match = Esperando el próximo partido…
room-cannot-be-shown = La sala se cerró, o este enlace no puede abrirla.
watching-gives-up-seat = Para ver su partida, dejas tu plaza aquí.
leave-and-watch = Salir y ver
streaming = Streaming
stream-view = Vista stream
stream-my-games = Emitir mis partidas
stream-best-games = Emitir las mejores partidas
stream-view-is-for = Pega su enlace en una fuente de navegador de tu programa de streaming. Muestra los nombres en grande y el marcador, sin controles ni código de sala.
stream-follows-you = Te sigue de partida en partida, también en salas privadas. No compartas el enlace.
stream-follows-them = Sigue a esa persona de una partida pública a otra.
stream-follows-room = Muestra esta sala. El enlace lleva su código y su contraseña, si la tiene, así que no lo compartas.
stream-follows-leader = Muestra el partido de quien tenga el mejor puesto entre quienes juegan.
stream-follows-best = Muestra la mejor partida pública en curso, y luego la siguiente.
transparent-background = Fondo transparente
stream-needs-web-client = La vista stream se abre en un navegador, y este servidor no tiene cliente web.
hide-room-code = Ocultar el código de sala en mi pantalla
the-room = la sala
copy-the-code = Copiar el código
code-is-copied = Código copiado.

## Used in several places

nothing-was-changed-error = No se cambió nada: { $error }
grand-final = Gran final
server-is-shutting-down = El servidor se está apagando.
there-is-no-room-code = No existe la sala { $code } en este servidor. Revisa el código.
second-count = { $count ->
    [one] 1 segundo
   *[other] { GROUPED($count) } segundos
}

## backend

too-many-of-your-tournament = Tienes demasiadas solicitudes de torneo pendientes. Espera sus respuestas.
server-cannot-reach-its-database = El servidor no puede acceder ahora a su base de datos. Las partidas en curso siguen. Reinténtalo en un rato.
part-of-server-is-restarting = Parte del servidor se está reiniciando. Reinténtalo en unos segundos.
server-needs-password-ask = Este servidor necesita contraseña. Pídesela a su host.

## gate

server-is-full-try-again = El servidor está lleno. Reinténtalo en un rato.
too-many-connections-are-open = Hay demasiadas conexiones abiertas desde tu dirección. Cierra algunas.
too-many-requests-came-from = Llegaron demasiadas solicitudes desde tu dirección. Espera un momento.
is-not-servers-password = Esa no es la contraseña de este servidor.

## http

send-admin-token-as-authorization = Envía el token de administración como "Authorization: Bearer TOKEN".
these-routes-are-closed-until = Estas rutas están cerradas hasta que se defina admin_token.
body-is-wrong-cause = El cuerpo de la solicitud es incorrecto: { $cause }.
player-is-banned-but = Se vetó el ID { $player }, pero ninguna dirección: no tenía conexión, o venía de loopback.
player-has-no-mode = El ID { $player } no tiene récord de { $mode } con las reglas { $rules }.
struck-rules-mode-record = anuló el récord de { $mode } ({ $rules }) de { $name }
reset-rating-of = restableció el rating de { $name }
id-in-address-must = El id de la dirección debe ser un número entero.
leaderboards-are-rating-names = Los rankings son rating, { $names }.
only-games-own-page-can = Solo la página del propio juego puede pedir eso.
is-not-accounts-key = Eso no es la clave de una cuenta.
tournament-cannot-be-shown = Ese torneo no se puede mostrar.
tournaments-spreadsheets-are-standings-csv = Las hojas de cálculo de un torneo son standings.csv y matches.csv.
there-is-nothing-at-address = No hay nada en esa dirección.

## http/pages

ratings-from-duels-one = Ratings de los duelos. Los que llevan interrogación aún no son estables.
each-players-best-under-rule = El récord de cada persona con las reglas «{ $rule_set }».
leaderboard-title = Ranking: { $title }
rooms = Salas
no-public-room-is-open = No hay salas públicas abiertas.
finished-tournaments = Torneos terminados
date = Fecha
latest-series = Últimas series
players-online = { $players } en línea.
player-count = { $count ->
    [one] 1 persona
   *[other] { GROUPED($count) } personas
}
live-now = En vivo
leaderboards = Rankings
see-what-is-live = Ver qué hay en vivo
to-add-web-client-whoever = Para añadir el cliente web, quien administra el servidor debe iniciarlo desde una copia del repositorio con:
for-server-is-installed-elsewhere = Si el servidor está instalado en otro lugar, ejecuta «cargo web» (o client/web/build.sh) e inícialo con «--web client/web/dist».
it-has-no-web-client = No tiene cliente web, así que aquí no se puede jugar desde un navegador. Abre el programa downstack, elige Unirse y pega la dirección de esta página.
downstack-server-is-running = Este servidor de Downstack está en marcha
not-found = No encontrado
moderator-label = Moderación
mode = Modo
live-page = En vivo
match-of-tournament = Un partido de { $tournament }.
rounds-won = Rondas ganadas
round = Ronda
winner = Ganó
length = Duración
result-was-overruled = Este resultado fue revocado.
organiser-gave-match-to = La organización adjudicó el partido a { $winner }.
organiser-undid-match = La organización anuló el partido, así que no cuenta en el torneo.
ratings-stay-as-they-are = Los ratings no cambian.
gone = borrado
name-vs-other-name-wins = { $name } vs { $other_name } ({ $wins }–{ $other_wins })
first-and-others = { $first } y { $others }
other-count = { $count ->
    [one] 1 más
   *[other] { GROUPED($count) } más
}
overruled = revocada
won-by-forfeit = ganada por abandono
drawn = empate
not-finished-lower = sin terminar
there-are-none-yet = Aún no hay nada.
export = Exportar
standings-as-csv = Posiciones en CSV
matches-as-csv = Partidos en CSV
everything-as-json = Todo en JSON
open-it-in-game = Abrirlo en el juego
to-take-part-open-downstack = Para participar, abre Downstack, elige Torneos y escribe el código { $code }.
nobody-has-entered = No se ha inscrito nadie.
winners-bracket = Cuadro de ganadores
losers-bracket = Cuadro de perdedores
replay-of-round-number = Replay de la ronda { $number }

## limits

too-many-wrong-codes = Llegaron demasiados códigos o contraseñas incorrectos desde tu dirección. Espera un minuto.
you-are-changing-rooms = Estás cambiando de sala o de ajustes demasiado rápido. Espera un momento.
too-many-new-players-came = Se crearon demasiadas cuentas desde tu dirección en la última hora. Reinténtalo más tarde.

## lobby

account-has-new-key = Esta cuenta tiene una clave nueva. Para seguir jugando aquí, abre su nuevo enlace de acceso.
nothing-happened-for-time = No pasó nada durante { $time }, así que el servidor cerró la conexión.
your-account-has-sessions-per = Tu cuenta tiene { $most } ventanas abiertas. Cierra una.
you-connected-from-another-window = Te conectaste desde otra ventana o dispositivo.
hello-is-said-once = hello se envía una sola vez, como primer mensaje.
lobby-keeps-no-records = El lobby no guarda historial.
only-bots-stand-by = Solo un cliente cuyo hello diga "bot" puede quedar a la espera.
no-bot-was-offered = El juego rápido no te ha ofrecido ningún bot.
you-are-not-in-room = No estás en ninguna sala. Primero crea una o únete a una.
player-has-another-window-open = Esa persona tiene otra ventana abierta en otro lugar, así que solo ella puede tomar plaza.
room-is-private = Esta sala es privada, así que tiene un código nuevo. Los enlaces anteriores ya no funcionan.
you-are-in-room-code = Estás en la sala { $code }. Sal de ella primero.
you-are-playing-in-another-window = Estás jugando en otra ventana o en otro dispositivo. Sal de allí primero.
your-match-against-opponent-is-due-get = Te toca jugar contra { $opponent }. Confirma para empezar.
tournament-no-longer-has-match = El torneo ya no tiene este partido.
server-stops-within-time-rounds = El servidor se detiene en { $time } o antes. Las rondas en curso seguirán cuando vuelva.
server-is-shutting-down-rounds = El servidor se está apagando. Las rondas en curso tienen { $time } para terminar.
server-is-shutting-down-rooms = El servidor se está apagando. Las salas se conservan para cuando vuelva.
there-is-no-room-code-sentence = No existe la sala { $code }.
part-of-server-is-restarting-takes-few = Parte del servidor se está reiniciando. Tarda unos segundos.
fault-in-server-ended-room = Un error del servidor cerró esta sala. No cambió ningún rating. Por favor, abre otra.
projector-can-only-watch = Un proyector solo puede mirar.
too-many-passwords-were-set = Se pusieron demasiadas contraseñas desde tu dirección. Espera un momento.
server-cannot-open-another-room = El servidor no puede abrir otra sala ahora. Reinténtalo en un momento.
server-cannot-open-another-tournament = El servidor no puede abrir otro torneo ahora. Reinténtalo en un momento.
server-is-shutting-down-and-opens-no = El servidor se está apagando y no abre salas nuevas.
server-has-all-rooms = El servidor no admite más salas. Únete a una, o prueba más tarde.
too-many-rooms-were-opened = Se abrieron demasiadas salas desde tu dirección. Únete a una de ellas.
too-many-bots = Hay demasiados bots en salas abiertas desde la misma dirección que esta.
server-is-running-all-bots = El servidor no admite más bots. Reinténtalo más tarde.

## moderation

muted-name = silenció a { $name }
moderator-has-muted-you = La moderación te silenció en este servidor.
let-speak-and-choose = permitió a { $name } volver a hablar y elegir nombre
you-can-chat-and-choose = Ya puedes volver a chatear y elegir tu nombre.
took-charge-of-tournament-name = tomó el control del torneo «{ $name }» ({ $tournament })
renamed-to-name = renombró a { $old } como { $new }
moderator-has-changed-your-name = La moderación cambió tu nombre.
announced-message = anunció «{ $message }»
moderator-disconnected-you-said = La moderación te desconectó. { $reason }
servers-operator-disconnected-you-said = La administración del servidor te desconectó. { $reason }
player-is-not-on-server = No hay nadie con el ID { $player } en el servidor.
kicked-reason = echó a { $name }{ $reason }
banned-reason = vetó a { $name }{ $reason }
unbanned = quitó el veto a { $name }
unnamed-player = ID { $player }
it-was-not-saved = No se guardó, y no durará: { $error }
it-holds-until-server-restarts = Vale hasta que el servidor se reinicie, pero no se guardó: { $error }
for-reason = , por «{ $reason }»
only-moderator-can-do-servers = Solo la moderación puede hacer eso. La nombra la administración del servidor.
cannot-be-done-to-moderator = Eso no se le puede hacer a quien modera, tampoco a ti.
your-own-opponent-in-rated = A tu rival en una serie con rating solo se le puede echar cuando termine. Por ahora puedes usar Silenciar.
you-done = Se { $done }.
moderator-has-muted-you-on-server-lasts = La moderación te silenció en este servidor. Dura hasta { $hours } horas.
moderator-has-chosen-your-name = La moderación eligió tu nombre. Dura hasta { $hours } horas.
renamed-room-code-from-old = cambió el nombre de la sala { $code } de «{ $old }» a «{ $name }»
renamed-tournament-code-from-old = cambió el nombre del torneo { $code } de «{ $old }» a «{ $name }»

## net

address-takes-websocket-connections-games = Esta dirección recibe conexiones WebSocket. La página del juego está en /{"\u000A"}
client-stopped-answering-pings = El cliente dejó de responder a los pings.
no-hello-came-within-time = No llegó ningún hello en { $time }.
server-knows-no-account = Este servidor no conoce ninguna cuenta con esa clave. Puede que el enlace ya se haya usado, o que se cambiara la clave.
server-takes-no-new-players = Este servidor no admite cuentas nuevas por ahora. Pide a su host que te deje entrar.
first-message-must-be-hello = El primer mensaje debe ser hello.
won-while-offline = Mientras no tenías conexión, ganaste una partida con rating contra { $name }. Tu rating es { $rating } ({ $change }).
lost-while-offline = Mientras no tenías conexión, perdiste una partida con rating contra { $name }. Tu rating es { $rating } ({ $change }).
drew-while-offline = Mientras no tenías conexión, empataste una partida con rating contra { $name }. Tu rating es { $rating } ({ $change }).
you-are-changing-your-name = Estás cambiando de nombre demasiado a menudo. Espera un momento.
you-are-changing-your-key = Estás cambiando de clave demasiado a menudo. Espera un momento.
too-many-look-ups-wait = Demasiadas consultas. Espera un momento.
message-may-have-at-most = Un mensaje puede tener hasta { $most } bytes.
messages-must-be-utf-8 = Los mensajes deben ser texto UTF-8.
client-may-send-at-most = Un cliente puede enviar hasta { $messages } por segundo.
message-count = { $count ->
    [one] 1 mensaje
   *[other] { GROUPED($count) } mensajes
}
send-json-in-text-frames = Envía el JSON en tramas de texto, no binarias.
too-many-of-your-look = Tienes demasiadas consultas pendientes. Espera sus respuestas.

## room

front-can-name-at-most = front puede nombrar hasta { $most } tableros.
chat-message-has-from-1 = Un mensaje de chat tiene de 1 a { $most } caracteres.
chat-message-needs-at-least = Un mensaje de chat necesita al menos un carácter visible.
you-are-chatting-too-fast = Estás escribiendo demasiado rápido. Espera un momento.
host-has-muted-you = El host te silenció en esta sala.
too-few-players-were-left = Quedaba muy poca gente.
both-players-lost-their-connection = Ambas partes perdieron la conexión.
round-reached-servers-time-limit = La ronda llegó al límite de tiempo del servidor.
server-had-no-more-memory = El servidor se quedó sin memoria para grabar esta ronda.
server-shut-down = El servidor se apagó.
tournament-ended-match = El torneo puso fin a este partido.
tournament-is-paused = El torneo está en pausa.
only-rooms-host-can-do = Solo quien es host de la sala puede hacer eso.
quick-play-room-has-no = Una sala de juego rápido no tiene host. Crea una sala para hacer eso.
tournaments-match-has-no-host = Un partido de torneo no tiene host. Pídeselo a la organización.
nothing-was-changed = No se cambió nada: hay que esperar a que termine la ronda.
rules-teams-and-length-cannot-change-until = Las reglas, los equipos y la duración no pueden cambiar hasta que termine la serie.
seats-cannot-be-below-seated = seats no puede ser menor que el número de plazas ocupadas, { $seated }.
players-team-handicap-and-level = El equipo, el hándicap y el nivel de alguien no pueden cambiar hasta que termine la serie.
is-spectator-who-has-no = Esa persona está en el público, y no tiene plaza que cambiar.
room-has-no-teams = Esta sala no tiene equipos.
only-servers-own-bots = Solo los bots del servidor tienen nivel y ritmo.
player-is-not-in-room = No hay nadie con el ID { $player } en esta sala.
you-were-removed-from-room = Te echaron de la sala { $code } y no puedes volver a entrar.
room-code-needs-password-ask = La sala { $code } necesita contraseña. Pídesela a su host.
is-not-password-of-room = Esa no es la contraseña de la sala { $code }.
room-code-is-full-you = La sala { $code } está llena. Aún puedes entrar a mirar.
server-had-no-memory = El servidor no tenía memoria para conservar ese replay en la sala. Búscalo en el historial.
last-round-has-not-ended = La última ronda aún no ha terminado para el público. Vuelve a pedirlo cuando termine.
no-round-has-finished = Aún no ha terminado ninguna ronda en esta sala.
spectators-cannot-do-take-seat = El público no puede hacer eso. Toma plaza primero.
bot-cannot-watch-add = Un bot no puede mirar. Añádelo o quítalo.
player-keeps-their-seat-until = Cada cual conserva su plaza hasta que termina la serie.
host-moved-you-to-seat = El host te dio una plaza.
host-moved-you-to-audience = El host te pasó al público.
servers-bots-cannot-host = Los bots del servidor no pueden ser host.
player-has-lost-their-connection = Esa persona perdió la conexión. Espera a que vuelva.
you-cannot-kick-yourself-leave = No puedes echarte a ti. Sal de la sala.
opponent-in-rated-series-can = A tu rival en una serie con rating solo se le puede echar cuando termine.
host-removed-you-from-room-code = El host te echó de la sala { $code }.
player-has-not-been = No se ha echado de esta sala a nadie con el ID { $player }.
moderator-has-chosen-rooms-name = La moderación eligió el nombre de esta sala.
you-play-from-next-series-on = Juegas a partir de la próxima serie.
no-round-is-being-played = No hay ninguna ronda en juego. Confirma primero.
only-client-with-feature-fine = Solo un cliente con la función "fine" en su hello envía fine_inputs.
only-client-said-stamped-in-its-hello = Solo un cliente que dijo "stamped" en su hello envía inputs.
game-can-be-edited-only = Una partida solo se puede editar en una sala de práctica en solitario.
only-client-said-stamped = Solo un cliente que dijo "stamped" en su hello envía ediciones.
countdown-is-still-running-wait = La cuenta regresiva no ha terminado. Espera tu pieza.
player-must-name-someone = "player" debe nombrar a alguien de esta ronda.
you-cannot-attack-yourself = No puedes atacarte a ti ni a alguien de tu equipo.
only-game-against-servers-bots = Solo se puede pausar una partida contra los bots del servidor, o una en solitario en tu propio dispositivo.
stamped-client-sends-its-keys = Un cliente stamped envía sus teclas como "inputs".
position-can-be-set-only = Una posición solo se puede definir en una sala de práctica en solitario.
position-cannot-be-played-fault = Esa posición no se puede jugar: { $fault }.
you-were-not-ready = Pasaste dos minutos sin confirmar, así que ahora { $name } es host.
others-are-ready-get-ready = Hay gente que ya confirmó. Confirma o di algo, o en un minuto otra persona pasará a ser host.
server-has-restarted-since-round = El servidor se reinició después de esa ronda. Búscala en el historial.
server-restarted-round-goes = El servidor se reinició. La ronda sigue dos segundos después de que vuelva todo el mundo.
server-restarted-new-round-starts = El servidor se reinició. Empezará otra ronda cuando vuelva todo el mundo.
more-than-64-keys = Hay más de 64 teclas esperando por el límite de ritmo. Envíalas más despacio.
edit-cannot-be-made-fault = Esa edición no se puede hacer: { $fault }.
you-are-editing-board-too = Estás editando el tablero demasiado rápido. Espera un momento.
key-ticks-count-from-1 = los ticks de las teclas se cuentan desde 1
these-inputs-were-dropped-fault = Estos inputs se descartaron: { $fault }.
epoch-is-epoch-not-other = epoch es { $epoch }, no { $other_epoch }
tick-through-is-more-than = El tick { $through } va más de { $most } ticks por delante de la sala. Revisa el reloj.
keys-are-not-in-order = las teclas no están en el orden de sus ticks
key-comes-after-through-which = una tecla va después de "through", que es { $through }
held-belongs-in-first-report = "held" va en el primer envío, con cada tecla una sola vez
ticks-up-to-through-were = los ticks hasta el { $through } ya se habían enviado
seat-may-send-keys-per = Una plaza puede enviar hasta { $most } teclas por segundo.
edit-was-dropped-its-tick = Esa edición se descartó: su tick debe ser posterior al { $through }, e ir como máximo { $most } por delante de la sala.
server-cannot-save-your-result = El servidor no puede guardar tu resultado ahora. Lo seguirá intentando.
server-could-not-save = El servidor no pudo guardar tu resultado y dejó de intentarlo. Esa ronda no está en el historial.
round-was-not-saved-too = Esa ronda no se guardó: llegaron demasiados resultados desde tu dirección. Espera un minuto.
you-are-already-playing-get = Ya estás jugando. Confirma cuando termine la ronda.
series-has-already-started = La serie ya empezó.
round-needs-two-sides-invite = Una ronda necesita dos bandos. Invita a alguien o añade un bot.
only-solo-game-can = Solo se puede reiniciar una partida en solitario.
server-is-shutting-down-and-starts-no = El servidor se está apagando y no empieza rondas nuevas.
seats-in-room-code = Las plazas de la sala { $code } son para un partido de torneo. Puedes verlo.
match-is-over-you-will = Este partido terminó. Pasarás al siguiente, si te queda alguno.

## store

server-cannot-read-its-accounts = El servidor no puede leer sus cuentas ahora, así que no sabe quién eres. Reinténtalo más tarde, o avisa a su host.
you-are-banned-from-server = Tienes vetado el acceso a este servidor. { $reason }
there-is-no-replay-id = Aquí no está el replay { $id }. Puede que sea privado, o que haya dejado su lugar a otros más nuevos.
too-many-large-files = Se están descargando demasiados archivos grandes. Reinténtalo en un rato.
server-cannot-read-its-records = El servidor no puede leer su historial ahora. Reinténtalo más tarde.
opened-server-to-new-accounts = abrió el servidor a cuentas nuevas
closed-server-to-new-accounts = cerró el servidor a cuentas nuevas durante { $hours }
guest-has-no-key = Como visitante, no tienes clave que cambiar.
server-cannot-change-accounts-key = El servidor no puede cambiar la clave de una cuenta ahora. Reinténtalo más tarde.
made-name-player-moderator = añadió a { $name } (#{ $player }) a la moderación
removed-name-player-from-moderators = quitó a { $name } (#{ $player }) de la moderación
made-sign-in-link = creó un enlace de acceso para { $name } (#{ $player })
search-length = El nombre que busques debe tener de 1 a { $most } caracteres.
list-shows-only-its-first = Una lista muestra solo sus primeras { $deepest } entradas, hasta la página { $last }.
server-has-no-record = Este servidor no tiene datos del ID { $player }.
there-is-no-public-series = Aquí no existe la serie pública { $id }.
there-is-no-tournament-code = No existe el torneo { $code } en este servidor.
tournament-code-cannot-be-read = El torneo { $code } no se puede leer: { $fault }.

## tournament

no-such-time-zone = No existe la zona horaria «{ $name }». Indica una como Europe/Berlin.
start-time-is-past = Esa hora de inicio ya pasó. Elige una posterior.
start-time-is-too-far = Faltan miles de años para esa hora de inicio. Indícala en segundos desde 1970, no en milisegundos.
new-season-must-wait = una temporada nueva solo puede empezar con la próxima edición
only-events-have-seasons = Solo los torneos que se repiten tienen temporadas.
tournament-has-no-start-time = Ese torneo no tiene hora de inicio, así que no tiene archivo de calendario.
starts-at-time = Empieza: { $time }.
ends-at-time = Termina: { $time }.
arena-time-is-up = Se acabó el tiempo de la arena.

earlier-match-goes = Sigue en juego un partido anterior, así que este espera.
match-was-interrupted-too-often = El partido se interrumpió demasiadas veces, así que termina como está.
was-not-ready-in-time = { $name } no confirmó a tiempo.
neither-player-was-ready = Nadie confirmó a tiempo.
tournaments-chat-is-for-those = El chat de este torneo es para quienes participan en él.
organiser-has-muted-you = La organización te silenció en este torneo.
organiser-cannot-be-muted = No se puede silenciar a quien organiza.
player-has-not-entered = Nadie con el ID { $player } se ha inscrito en este torneo.
only-organiser-can-let-you = solo la organización puede admitirte. Pide entrar, o quédate a mirar
nobody-else-can-enter = nadie más puede inscribirse
you-have-come-back-twice = Ya volviste dos veces. Pide a la organización que te readmita.
tournament-bars-bots = La organización cerró este torneo a los bots.
tournament-needs-password-ask = Este torneo necesita contraseña. Pídesela a la organización.
is-not-tournaments-password = Esa no es la contraseña del torneo.
tournament-is-full-with-max = El torneo está lleno, con { $most } participantes.
only-left-of-tournaments-max = { $left ->
    [one] Solo queda 1 de las { $most } plazas del torneo.
   *[other] Solo quedan { $left } de las { $most } plazas del torneo.
}
no-bots-can-be-added = no se pueden añadir bots
bot-letters-level-number = Bot { $letters }, nivel { $number }
name-is-out-of-tournament = { $name } queda fuera del torneo.
name-is-back-in-tournament = { $name } volvió al torneo, así que este partido espera.
seeds-are-fixed = los seeds ya no pueden cambiar
it-cannot-be-started = no se puede iniciar
tournament-needs-two-entrants-invite = Un torneo necesita dos participantes. Invita a alguien o añade un bot.
organiser-has-removed-you-from-tournament = La organización te quitó de este torneo.
most-waiting-people-are-already = Ya hay { $most } personas esperando a que las admitan.
player-must-open-tournament = Quien tiene el ID { $player } debe abrir el torneo y pedir entrar.
latecomer-has-entered-so-match = Alguien se inscribió tarde, así que este partido espera a otro.
bracket-has-no-bye-left = En el cuadro ya no quedan lugares libres para quien llega tarde.
bracket-has-no-bye-latecomer = El cuadro no tiene lugares libres para quien llega tarde. En su lugar, anula el inicio.
match-has-begun-so-start = Ya empezó un partido, así que no se puede anular el inicio.
organiser-has-taken-start-back = La organización anuló el inicio.
its-settings-cannot-change = sus ajustes no pueden cambiar
moderator-has-chosen-tournaments-name = La moderación eligió el nombre de este torneo.
only-tournaments-organisers-can-do = Solo la organización del torneo puede hacer eso.
has-started = ya empezó
is-over = ya terminó
tournament-state-so-consequence = El torneo { $state }, así que { $consequence }.
your-own-rated-match-plays = Tu propio partido con rating sigue. Solo otra persona de la organización puede pausarlo.
match-id-stays-lost-because = El partido { $id } sigue perdido, porque ya empezó uno posterior. Para anular eso también, haz que se repita el partido { $id }.
tournaments-first-organiser-cannot = No se puede quitar a quien encabeza la organización del torneo.
it-cannot-be-cancelled = no se puede cancelar
tournament-has-not-started = El torneo no ha empezado.
there-is-no-match-id = No existe el partido { $id }.
match-id-does-not = El partido { $id } no tiene dos participantes.
name-has-left-tournament-reinstate = { $name } dejó el torneo. Usa primero Readmitir.
match-id-has-not-been = El partido { $id } aún no se ha jugado.
player-winner-is-not = No hay nadie con el ID { $winner } en el partido { $id }.
name-is-disqualified-reinstate-them = Se descalificó a { $name }. Usa primero Readmitir.
winners-score-must-be-higher = El marcador de quien gana debe ser el más alto, y como máximo { $first_to }.
organiser-changed-match-id = La organización cambió el partido { $id }, así que este se anula.
organiser-gave-match-to-name = La organización adjudicó el partido a { $name }.
organiser-has-ordered-match = La organización ordenó repetir el partido.
match-id-is-not-waiting = El partido { $id } no está esperando a nadie.
match-waits-for-hour = Un partido espera una hora como máximo. Para más tiempo, pausa el torneo.
tournament-has-at-most = Un torneo tiene hasta { $most } personas en su organización.
player-must-enter = Quien tiene el ID { $player } debe inscribirse o abrir el torneo primero.
server-runs-too-few-bots = Este servidor admite muy pocos bots como para tenerlos en un torneo.
tournament-code-is-over-server = El torneo { $code } terminó. Este servidor tiene sus resultados en /tournaments/{ $code }
there-is-no-tournament-code-on-server = No existe el torneo { $code } en este servidor. Revisa el código.
too-many-tournaments-were-created = Se crearon demasiados torneos desde tu dirección en la última hora.
server-is-shutting-down-and-opens-no-new-tournaments = El servidor se está apagando y no abre torneos nuevos.
tournament-count = { $count ->
    [one] 1 torneo
   *[other] { GROUPED($count) } torneos
}
server-runs-at-most = Este servidor admite hasta { $most } a la vez. Reinténtalo cuando termine alguno.
one-address-can-run-most = Una dirección puede tener { $most } a la vez, y la tuya ya llegó al límite. Termina o cancela uno primero.
in-too-many-tournaments = Ya estás en { $most } torneos. Deja o cancela uno primero.
someone-asks-to-enter-tournament = Alguien pide entrar en el torneo.
open-tournament-to-chat = Abre el torneo para usar su chat.
would-stop-your-own-match = Eso detendría tu propio partido. Termínalo, retírate o pídeselo a otra persona de la organización.
organiser-could-not-let-you = La organización no pudo admitirte. Aún puedes mirar.
winners-final = Final de ganadores
winners-round = Ronda { $round } de ganadores
losers-final = Final de perdedores
losers-round = Ronda { $round } de perdedores
grand-final-reset = Gran final: desempate
final = Final
semi-final = Semifinal
quarter-final = Cuartos de final
round-title = Ronda { $round }
your-tournament-match-against-opponent = Te toca tu partido del torneo contra { $opponent }. Termina o deja pronto esta serie, o lo perderás.
fault-in-server-has-stopped = Un error del servidor detuvo el torneo.
bad-request = { $cause }

## The page that loads the web client

loading-needs-javascript = Cargando… Necesita JavaScript y WebGL.
copy-this = Copia esto:
done-copying = Hecho
loading-game = Cargando…
server-does-not-answer = El servidor no responde.
server-answered-status = El servidor respondió { $status }.
game-did-not-load-retrying = El juego no se cargó. { $cause } Reintentando…
game-did-not-load = El juego no se cargó: { $cause }. Recarga la página para reintentarlo.
game-stopped = El juego se detuvo: { $cause }. Recarga la página para reintentarlo.
browser-is-too-old = este navegador es demasiado antiguo
no-connection-to-server = No hay conexión con el servidor. Esta página seguirá sola cuando la haya.

## Puzzles and lessons

no-such-puzzle = Este servidor no tiene el puzzle { $id }.
server-cannot-keep-progress = El servidor no puede usar ahora su base de datos, necesaria para los puzzles y las lecciones. Reinténtalo más tarde.
run-needs-an-account = La contrarreloj necesita una cuenta, y el servidor no pudo crear la tuya. Vuelve a conectarte más tarde.
lessons-have-limits = Una cuenta guarda hasta { $most } lecciones, cada una con un nombre de 1 a { $longest } minúsculas y guiones.

## Certificates

waiting-for-certificate = Este servidor de Downstack está esperando su certificado. Si tarda, su registro dice por qué.

## The server's own face

about-page = Info
what-downstack-is = Un juego competitivo de bloques que caen. Juega en tu navegador, sin registrarte.

## A player's data

account-has-been-deleted = Esta cuenta fue eliminada.
erased-account-of-player = eliminó la cuenta con el ID { $player }
acted-on-erased-player = actuó sobre el ID { $player }, cuya cuenta se eliminó después
server-cannot-reach-your-data = El servidor no puede acceder ahora a sus datos. Reinténtalo en un minuto.
guest-has-nothing-stored = Eres visitante, así que el servidor no tiene ninguna cuenta tuya.
export-is-too-large = Tu historial es demasiado largo para enviarlo así. Pídeselo al host del servidor, que puede exportarlo entero.
finish-series-before-deleting = Termina o deja la partida que estás jugando, y luego elimina tu cuenta.

## Challenges, friends and reports

challenge-or-follow-in-game = Retar o seguir en el juego
guest-cannot-do-that = Eso necesita una cuenta, y el servidor no pudo guardar la tuya. Reinténtalo más tarde.
that-is-you = Eres tú. Elige a otra persona.
server-cannot-store-that = El servidor no puede guardar eso ahora, así que no se cambió nada. Reinténtalo más tarde.
you-follow-most = Sigues a { $most } personas, que es el máximo. Deja de seguir a alguien primero.
you-block-most = Bloqueaste a { $most } personas, que es el máximo. Desbloquea a alguien primero.
you-have-blocked-name = Bloqueaste a { $name }. Quita el bloqueo primero.
host-does-not-let-you-in = El host no te deja entrar en la sala { $code }.
name-is-not-online = { $name } no está en línea ahora.
name-takes-challenges-only = { $name } solo acepta retos de las personas a las que sigue.
you-have-challenged-them = Ya retaste a esa persona. Espera su respuesta, o retira el reto.
you-have-most-challenges-open = Tienes { $most } retos abiertos, que es el máximo. Retira uno primero.
you-have-made-most-challenges = Enviaste { $most } retos en una hora. Reinténtalo más tarde.
they-have-declined-often = Esa persona rechazó varios de tus retos. Espera una hora, o a que te rete.
they-have-challenged-you = Esa persona ya te retó. Acepta o rechaza ese reto primero.
you-have-challenged-them-often = Retaste a esa persona { $most } veces en una hora. Espera un rato, o a que te rete.
they-have-many-challenges = Esa persona tiene demasiados retos por responder. Reinténtalo en un minuto.
challenge-is-over = Ese reto ya no está abierto.
finish-your-game-first = Termina primero tu partida. El reto sigue abierto por ahora.
name-is-in-another-game = { $name } está ahora en otra partida.
opponent-could-not-come = Tu rival no pudo venir, así que su plaza está libre.
stream-key-is-wrong = Este enlace de stream ya no funciona. Copia uno nuevo en Amigos.
no-replay-of-name = No hay un replay { $id } de { $name } que puedas ver.
you-have-reported-them = Tus reportes sobre esa persona siguen pendientes de moderación. Mientras tanto, puedes bloquearla.
you-have-most-reports-open = Tienes { $most } reportes pendientes de moderación, que es el máximo.
moderators-have-too-many-reports = La moderación tiene demasiados reportes pendientes. Avisa al host del servidor.
report-is-sent = La moderación recibió tu reporte.
report-is-sent-with-chat = La moderación recibió tu reporte, con el chat reciente.
report-is-sent-with-replay = La moderación recibió tu reporte, con el replay.
report-is-sent-with-both = La moderación recibió tu reporte, con el chat reciente y el replay.
there-is-a-new-report = Hay un reporte nuevo en Moderar.
report-has-no-replay = Ese reporte está cerrado, o no tiene replay.
report-is-closed = Ese reporte ya está cerrado.
closed-report-about = cerró un reporte sobre { $name }

## Choosing a language

language = Idioma
follow-the-browser = Usar el del navegador
follow-the-system = Usar el del sistema
translations-are-unchecked = Las traducciones las hizo un modelo de lenguaje y aún no las ha revisado ningún hablante nativo.
