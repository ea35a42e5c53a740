//! Friends, and the forms for doing something about another player.

mod challenge;
mod friends;
mod report;
mod which;

pub use challenge::ChallengeForm;
pub use friends::FriendsPage;
pub use report::ReportForm;
pub use which::WhichPlayer;
