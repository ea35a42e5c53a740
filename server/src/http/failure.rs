//! Refusing an HTTP request.

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use downstack_protocol::{ErrorCode, Phrase, Refusal, phrase};

use crate::hub::closing;

/// A refusal as an HTTP answer.
pub struct Failure(pub Refusal);

impl Failure {
    pub fn new(code: ErrorCode, message: Phrase) -> Failure {
        Failure(Refusal::new(code, message))
    }

    pub fn nothing_there() -> Failure {
        Failure::new(ErrorCode::NotFound, phrase!("there-is-nothing-at-address"))
    }

    pub fn closing() -> Failure {
        Failure(closing())
    }

    pub fn status(&self) -> StatusCode {
        match self.0.code {
            ErrorCode::NotFound | ErrorCode::NoSuchPlayer => StatusCode::NOT_FOUND,
            ErrorCode::NotAllowed | ErrorCode::WrongPassword => StatusCode::UNAUTHORIZED,
            ErrorCode::ServerFull | ErrorCode::ServerClosing | ErrorCode::LookUpFailed => {
                StatusCode::SERVICE_UNAVAILABLE
            }
            ErrorCode::TooFast | ErrorCode::TooManyGuesses => StatusCode::TOO_MANY_REQUESTS,
            ErrorCode::ServerError => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::BAD_REQUEST,
        }
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Failure {
        Failure(refusal)
    }
}

impl From<QueryRejection> for Failure {
    fn from(rejection: QueryRejection) -> Failure {
        Failure::new(ErrorCode::BadMessage, phrase!("bad-request", cause = rejection.body_text()))
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.status(), Json(self.0)).into_response()
    }
}
