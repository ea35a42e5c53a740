//! Reading a client's message, and saying exactly what is wrong with a bad one.

use downstack_engine::Key;
use serde_json::Value;

use crate::{ErrorCode, PROTOCOL, Refusal, ToServer, clean_text};

impl ToServer {
    pub fn decode(text: &str) -> Result<ToServer, Refusal> {
        // Nearly every message is a report, and reading one directly spares serde's buffering.
        if text.starts_with(r#"{"type":"inputs","#)
            && let Ok(inputs) = serde_json::from_str(text)
        {
            return Ok(ToServer::Inputs(inputs));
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
                format!("That is not valid JSON: {error}."),
            );
        }
    };
    let Some(name) = value["type"].as_str() else {
        return Refusal::new(
            ErrorCode::BadMessage,
            "A message is a JSON object with a \"type\" string.",
        );
    };
    if name == "hello" && !value["protocol"].is_null() && value["protocol"] != PROTOCOL {
        return other_protocol(&value["protocol"]);
    }
    let bare = serde_json::from_value::<ToServer>(serde_json::json!({ "type": name }));
    if bare.is_err_and(|error| error.to_string().starts_with("unknown variant")) {
        return Refusal::new(
            ErrorCode::UnknownType,
            format!("There is no message of type \"{}\".", brief(name, 40)),
        );
    }
    let listed =
        value["keys"].as_array().into_iter().flatten().map(|key| key.get(1).unwrap_or(key));
    let is_unknown =
        |key: &&Value| key.is_string() && serde_json::from_value::<Key>((*key).clone()).is_err();
    if let Some(key) = listed.chain([&value["key"]]).find(is_unknown) {
        let keys = "left, right, soft_drop, sonic_drop, hard_drop, cw, ccw, flip and hold";
        let message =
            format!("There is no key {}. The keys are {keys}.", brief(&key.to_string(), 40));
        return Refusal::new(ErrorCode::UnknownKey, message);
    }
    let cause = fault_in(&value).unwrap_or_else(|| "a field is given twice".into());
    let field = culprit(&value, &cause)
        .map(|path| format!(" in \"{}\"", brief(&path, 60)))
        .unwrap_or_default();
    Refusal::new(
        ErrorCode::BadMessage,
        format!("That {name} message is wrong{field}: {}.", brief(&cause, 400)),
    )
}

fn fault_in(message: &Value) -> Option<String> {
    <ToServer as serde::Deserialize>::deserialize(message).err().map(|error| error.to_string())
}

/// The field whose removal makes this fault go away. serde does not say where a value was.
fn culprit(message: &Value, fault: &str) -> Option<String> {
    let names = |value: &Value| {
        value
            .as_object()
            .into_iter()
            .flat_map(|fields| fields.keys())
            .take(16)
            .cloned()
            .collect::<Vec<_>>()
    };
    let is_cured_without = |parent: &str, field: &str| {
        let mut without = message.clone();
        without
            .pointer_mut(parent)
            .and_then(Value::as_object_mut)
            .map(|fields| fields.remove(field));
        fault_in(&without).as_deref() != Some(fault)
    };
    if fault.starts_with("missing field") {
        return None;
    }
    let outer =
        names(message).into_iter().find(|field| field != "type" && is_cured_without("", field))?;
    let inner = names(&message[&outer])
        .into_iter()
        .find(|field| is_cured_without(&format!("/{outer}"), field));
    Some(inner.map_or_else(|| outer.clone(), |inner| format!("{outer}.{inner}")))
}

fn other_protocol(asked: &Value) -> Refusal {
    let asked = brief(&asked.to_string(), 20);
    let message = format!(
        "This server speaks protocol {PROTOCOL}, not {asked}. Update whichever of the two is older."
    );
    Refusal::new(ErrorCode::UnsupportedProtocol, message)
}

fn brief(text: &str, most: usize) -> String {
    clean_text(text).chars().take(most).collect()
}
