//! The functions that `client/web/page.js` gives us. Text crosses as UTF-8 bytes.

use sapp_jsutils::JsObject;

#[allow(
    unsafe_code,
    reason = "the only way to reach the page; each takes and returns plain handles"
)]
unsafe extern "C" {
    pub safe fn page_address() -> JsObject;
    pub safe fn page_set_history(json: JsObject);
    pub safe fn page_set_has_changes(has_changes: bool);
    pub safe fn page_take_history_move() -> JsObject;
    pub safe fn page_pad_buttons() -> JsObject;
    pub safe fn page_has_pad() -> bool;
    pub safe fn page_prefers_reduced_motion() -> bool;
    pub safe fn page_set_alert(alert: JsObject);
    pub safe fn page_is_hidden() -> bool;
    pub safe fn page_has_left_full_screen() -> bool;
    pub safe fn page_backed_up_key() -> JsObject;
    pub safe fn page_back_up_key(key: JsObject);
    pub safe fn page_recall(name: JsObject) -> JsObject;
    pub safe fn page_keep(name: JsObject, value: JsObject);
    pub safe fn page_now() -> f64;
    pub safe fn page_local_time(seconds: f64) -> JsObject;
    pub safe fn page_next_event_time() -> f64;
    pub safe fn page_ready();
    pub safe fn page_frame_built();
    pub safe fn page_is_being_read() -> bool;
    pub safe fn page_give_text(json: JsObject);
    pub safe fn page_report(line: JsObject);
    pub safe fn page_crashed(line: JsObject);
    pub safe fn page_has_only_touch() -> bool;
    pub safe fn page_can_vibrate() -> bool;
    pub safe fn page_vibrate(ms: u32);
    pub safe fn page_show_field(json: JsObject) -> JsObject;
    pub safe fn page_draw_text(json: JsObject) -> JsObject;
    pub safe fn page_languages() -> JsObject;
    pub safe fn page_translation(tag: JsObject) -> JsObject;
    pub safe fn page_set_language(tag: JsObject, is_chosen: bool);
    pub safe fn page_stored_names() -> JsObject;
    pub safe fn page_read(name: JsObject) -> JsObject;
    pub safe fn page_write(name: JsObject, text: JsObject) -> bool;
    pub safe fn page_copy(text: JsObject);
    pub safe fn page_open_link(url: JsObject);
    pub safe fn page_download(name: JsObject, bytes: JsObject);
    pub safe fn page_show_file_input(json: JsObject);
    pub safe fn page_choose_file();
    pub safe fn page_take_file(most_bytes: usize) -> JsObject;
    pub safe fn page_add_sound(sample_rate: usize, samples: JsObject) -> u32;
    pub safe fn page_play(sound: u32, gain: f32);
    pub safe fn page_open(connection: u32, socket: u32, url: JsObject);
    pub safe fn page_send(connection: u32, socket: u32, text: JsObject);
    pub safe fn page_event_body() -> JsObject;
    pub safe fn page_close(connection: u32, socket: u32);
    pub safe fn page_hang_up(connection: u32);
    pub safe fn page_next_event(connection: u32) -> JsObject;
}

pub fn give(text: &str) -> JsObject {
    JsObject::buffer(text.as_bytes())
}

pub fn give_json(value: &impl serde::Serialize) -> JsObject {
    give(&serde_json::to_string(value).expect("it has only strings as keys"))
}

pub fn bytes_of(object: JsObject) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    (!object.is_nil()).then(|| object.to_byte_buffer(&mut bytes))?;
    Some(bytes)
}

pub fn text_of(object: JsObject) -> Option<String> {
    String::from_utf8(bytes_of(object)?).ok()
}
