//! Reading a client's message, and saying exactly what is wrong with a bad one.

use downstack_engine::Key;
use serde_json::{Value, json};

use crate::{ErrorCode, PROTOCOL, Refusal, ToServer, brief, phrase, t};

impl ToServer {
    pub fn decode(text: &str) -> Result<ToServer, Refusal> {
        // Nearly every message is a report, and reading one directly spares serde's buffering.
        if text.starts_with(r#"{"type":"inputs","#)
            && let Ok(inputs) = serde_json::from_str(text)
        {
            return Ok(ToServer::Inputs(inputs));
        } else if text.starts_with(r#"{"type":"fine_inputs","#)
            && let Ok(inputs) = serde_json::from_str(text)
        {
            return Ok(ToServer::FineInputs(inputs));
        }
        // serde would also take a message written as an array.
        let parsed = serde_json::from_str(text).ok().filter(|_| text.trim_start().starts_with('{'));
        match parsed {
            Some(ToServer::Hello(hello)) if hello.protocol != PROTOCOL => {
                Err(other_protocol(&hello.protocol.into()))
            }
            Some(message) => Ok(message),
            None => Err(diagnose(text)),
        }
    }
}

/// Only bad messages pay for this second reading.
fn diagnose(text: &str) -> Refusal {
    let value: Value = match serde_json::from_str(text) {
        Ok(value) => value,
        Err(error) => {
            return Refusal::new(
                ErrorCode::MalformedJson,
                phrase!("is-not-valid-json-error", error = error.to_string()),
            );
        }
    };
    let Some(name) = value["type"].as_str() else {
        return Refusal::new(ErrorCode::BadMessage, phrase!("message-is-json-object"));
    };
    if name == "hello" && !value["protocol"].is_null() && value["protocol"] != PROTOCOL {
        return other_protocol(&value["protocol"]);
    }
    let bare = serde_json::from_value::<ToServer>(json!({ "type": name }));
    if bare.is_err_and(|error| error.to_string().starts_with("unknown variant")) {
        return Refusal::new(
            ErrorCode::UnknownType,
            phrase!("there-is-no-message", text = brief(name, 40)),
        );
    }
    let listed =
        value["keys"].as_array().into_iter().flatten().map(|key| key.get(1).unwrap_or(key));
    let is_unknown =
        |key: &&Value| key.is_string() && serde_json::from_value::<Key>((*key).clone()).is_err();
    if let Some(key) = listed.chain([&value["key"]]).find(is_unknown) {
        let keys = "left, right, soft_drop, sonic_drop, hard_drop, cw, ccw, flip and hold";
        let message =
            phrase!("there-is-no-key-text", text = brief(&key.to_string(), 40), keys = keys);
        return Refusal::new(ErrorCode::UnknownKey, message);
    }
    let cause = fault_in(&value).unwrap_or_else(|| t!("field-is-given-twice").into());
    let field = culprit(&value, &cause)
        .map(|path| t!("in-text", text = brief(&path, 60)))
        .unwrap_or_default();
    Refusal::new(
        ErrorCode::BadMessage,
        phrase!(
            "name-message-is-wrong-field",
            name = name,
            field = field,
            text = brief(&cause, 400)
        ),
    )
}

fn fault_in(message: &Value) -> Option<String> {
    <ToServer as serde::Deserialize>::deserialize(message).err().map(|error| error.to_string())
}

/// serde does not say where a value was, so this finds the field that causes the fault by itself.
/// Trying the message without each field would cost its whole size for every one of them.
fn culprit(message: &Value, fault: &str) -> Option<String> {
    fn fields(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
        value.as_object().into_iter().flatten().take(16)
    }
    let causes_it = |name: &str, value: Value| {
        // The fields that say which message it is.
        let mut alone = json!({ "type": message["type"], "for": message["for"].as_str() });
        alone[name] = value;
        fault_in(&alone).as_deref() == Some(fault)
    };
    if fault.starts_with("missing field") {
        return None;
    } else if causes_it("for", message["for"].clone()) {
        return Some("for".into());
    }
    let (outer, value) = fields(message).find(|&(name, value)| causes_it(name, value.clone()))?;
    let inner = fields(value).find(|&(name, value)| causes_it(outer, json!({ name: value })));
    let inner = inner.filter(|_| !causes_it(outer, json!({})));
    Some(inner.map_or_else(|| outer.clone(), |(inner, _)| format!("{outer}.{inner}")))
}

fn other_protocol(asked: &Value) -> Refusal {
    let asked = brief(&asked.to_string(), 20);
    let message = phrase!("server-speaks-protocol-not", protocol = PROTOCOL, asked = asked);
    Refusal::new(ErrorCode::UnsupportedProtocol, message)
}
