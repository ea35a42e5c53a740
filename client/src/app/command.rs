//! Everything that a screen can ask for.

use std::sync::mpsc::Sender;

use downstack_engine::bot::Placement;
use downstack_engine::replay::Replay;
use downstack_engine::{Position, RuleSet, SeatIndex};
use downstack_link::{Destination, ServerAddress, SignInLink};
use downstack_protocol::tournament::TournamentCode;
use downstack_protocol::{Name, PlayerId, ToServer};

use crate::app::{App, ChatCommand, Question};
use crate::controls::Surface;
use crate::navigation::{Navigation, Route};
use crate::online::{Channel, FormNews, Intent, Pending, Place};
use crate::practice;
use crate::settings::Settings;
use crate::skin::Skin;
use crate::sound::Sound;
use crate::stream::Subject;
pub enum Command {
    Go(Navigation),
    /// As the player's Esc, which the screen in front may answer with a question.
    Back,
    Ask(Box<Question>),
    Toast(String),
    Play(Sound),
    Copy(String),
    OpenLink(String),
    Quit,

    /// This and the next hold for one frame.
    Typing,
    OfferToFingers(Surface),

    SetSettings(Box<Settings>),
    SetSkin(Skin),
    ToggleFullScreen,
    /// The one at a path, or else one that the player picks.
    OpenFile(Option<String>),
    SaveReplay(Box<Replay>),
    SaveLastReplay,
    SaveSecret {
        name: String,
        text: String,
    },

    Connect(Place),
    Reconnect,
    ChooseServer(Option<ServerAddress>),
    SetServerPassword {
        server: String,
        password: String,
    },
    Send(ToServer),
    LookUp(Pending),
    /// For a form, until it has its answer.
    Listen(Sender<FormNews>),

    Rename(Name),
    /// The server would not take a new name, so ours goes back to the one that it has.
    KeepName,
    SignIn(SignInLink),
    CancelSignIn,
    SwitchAccount {
        token: String,
        name: String,
    },
    BecomePlayer(u32),
    OfferLink,
    EndLinkOffer,

    Start(Place, Intent),
    Follow(Place, Destination),
    MoveGameHere(Place, Intent),
    /// Takes the seat from the window that the way in has found it in.
    TakeOver,
    ToggleReady,
    RestartSoloGame,
    SetRoomPassword(String),
    /// Asks for these boards at the full rate.
    WatchClosely(Vec<PlayerId>),
    /// The player has turned from this round's boards to the room.
    DismissRound,
    ResultSeen,
    Chat(Channel, ChatCommand),

    /// It leaves any room first.
    Watch(Subject),
    StopWatching,
    EndStream,

    OpenTournament(TournamentCode),
    CloseTournament,

    /// A link or a fumen.
    OpenBoard(String),
    Practise(Box<Position>, RuleSet),
    /// From when the seat had placed this many pieces.
    Retry(Box<Replay>, SeatIndex, u32),
    Practice(practice::Command),
    SetPracticeOptions(practice::Options),

    LessonsOffered,
    /// By its name.
    LessonDone(&'static str),
    /// All that the server has for the account in use.
    LessonsOfAccount(Vec<String>),
    AnswerPuzzle(u64, Vec<Placement>),
}

impl From<Navigation> for Command {
    fn from(navigation: Navigation) -> Command {
        Command::Go(navigation)
    }
}

impl From<Question> for Command {
    fn from(question: Question) -> Command {
        Command::Ask(Box::new(question))
    }
}

impl From<ToServer> for Command {
    fn from(message: ToServer) -> Command {
        Command::Send(message)
    }
}

impl App {
    pub fn obey(&mut self, command: Command, egui: &egui::Context) {
        match command {
            Command::Go(navigation) => _ = self.navigation.get_or_insert(navigation),
            Command::Back => self.wants_back = true,
            Command::Ask(question) => self.question = Some(*question),
            Command::Toast(text) => self.toasts.add(text),
            Command::Play(sound) => self.play(sound),
            Command::Copy(text) => self.platform.copy(egui, &text),
            Command::OpenLink(url) => {
                if let Err(problem) = self.platform.open_link(&url) {
                    self.toasts.add(problem);
                }
            }
            Command::Quit => self.quits = true,

            Command::Typing => self.is_typing = true,
            Command::OfferToFingers(surface) => self.controls.touch.surface = surface,

            Command::SetSettings(settings) => *self.settings = *settings,
            Command::SetSkin(skin) => self.set_skin(skin),
            Command::ToggleFullScreen => self.toggle_full_screen(),
            Command::OpenFile(path) => self.platform.request_file(path.as_deref()),
            Command::SaveReplay(replay) => self.save_replay(&replay),
            Command::SaveLastReplay => self.save_last_replay(),
            Command::SaveSecret { name, text } => {
                let saved = self.platform.save_secret(&name, &text);
                self.toasts.add(saved.unwrap_or_else(|problem| problem));
            }

            Command::Connect(place) => self.connect(&place),
            Command::Reconnect => self.reconnect(),
            Command::ChooseServer(address) => self.chosen_server = address,
            Command::SetServerPassword { server, password } => {
                self.server_passwords.insert(server, password);
            }
            Command::Send(message) => self.send(message),
            Command::LookUp(pending) => self.look_up(pending),
            Command::Listen(form) => self.requests.add_form(form),

            Command::Rename(name) => self.rename(&name),
            Command::KeepName => self.renamed(&self.name()),
            Command::SignIn(link) => self.sign_in(&link),
            Command::CancelSignIn => self.cancel_sign_in(),
            Command::SwitchAccount { token, name } => self.switch_account(&token, &name),
            Command::BecomePlayer(player) => self.become_player(player),
            Command::OfferLink => self.set_link_offer(true),
            Command::EndLinkOffer => self.set_link_offer(false),

            Command::Start(place, intent) => self.start(&place, intent),
            Command::Follow(place, destination) => self.follow(&place, destination),
            Command::MoveGameHere(place, intent) => self.move_game_here(&place, intent),
            Command::TakeOver => self.edit_session(|it| it.takes_over = true),
            Command::ToggleReady => self.toggle_ready(),
            Command::RestartSoloGame => self.restart_solo_game(),
            Command::SetRoomPassword(new) => self.edit_session(|it| it.password = Some(new)),
            Command::WatchClosely(players) => self.watch_closely(&players),
            Command::DismissRound => self.edit_session(|it| it.dismissed_round = Some(it.rounds)),
            Command::ResultSeen => self.edit_session(|it| it.result_seen = Some(it.rounds)),
            Command::Chat(channel, command) => self.command_chat(channel, command),

            Command::Watch(subject) => {
                self.leave();
                self.pending_route = Some(Route::Watch(subject));
            }
            Command::StopWatching => self.leave(),
            Command::EndStream => {
                self.stream = None;
                self.reconnect();
            }
            Command::OpenTournament(code) => self.open_tournament_here(code),
            Command::CloseTournament => self.close_tournament(),

            Command::OpenBoard(text) => self.open_board(&text),
            Command::Practise(position, rules) => self.practise((*position).into(), rules),
            Command::Retry(replay, seat, placed) => self.retry(&replay, seat, placed),
            Command::Practice(command) => self.command_practice(command),
            Command::SetPracticeOptions(options) => self.practice.options = options,

            Command::LessonsOffered => self.identity.lessons.offered = true,
            Command::LessonDone(name) => self.identity.lessons.add(name),
            Command::LessonsOfAccount(names) => self.take_lessons_of_account(names),
            Command::AnswerPuzzle(puzzle, line) => self.answer_puzzle(puzzle, line),
        }
    }
}
