//! Upgrades a room from storage format 1, which version 0.1.0 wrote. It is done as the room is loaded, and the next save
//! replaces the whole row.

use serde_json::{Value, json};

/// Gives format 2, or None for what is no room of format 1.
pub fn upgrade(room: &Value) -> Option<Value> {
    let (seats, race) = (room["seats"]["all"].as_array()?, &room["race"]);
    let started = room["races_started"].as_u64()?;
    let owner = seats.iter().find(|seat| seat["id"] == room["seats"]["owner"]);
    let (under_way, latest) = match &race["stage"] {
        Value::Null => (None, None),
        stage => {
            let mut upgraded = pick(race, &["id", "number", "settings", "start", "begins_at", "limit_at"]);
            upgraded["runs"] = race["runs"].as_array()?.iter().map(run).collect();
            (upgraded["has_begun"], upgraded["ended_at"]) = (json!(stage != "countdown"), stage["ended"].clone());
            if stage.is_object() { (None, Some(upgraded)) } else { (Some(upgraded), None) }
        }
    };

    let mut game =
        pick(room, &["code", "watch_code", "former_codes", "settings", "options", "pacers", "races_started"]);
    game["seats"] = pick(&room["seats"], &["last_id", "refused"]);
    game["seats"]["all"] = seats.iter().map(|old| seat(old, started > 0)).collect();
    // Format 1 could not tell a host who asked for a stand-in from one who never chose.
    let keep_host = (room["options"]["keep_host"] == true).then_some(true);
    game["roles"] =
        json!({"owner": owner.map(|seat| &seat["token"]), "host": room["seats"]["owner"], "keep_host": keep_host});
    game["race"] = json!(under_way);
    // The tally is an opening balance: which of the earlier races went into it is not known.
    let counted_from = race["number"].as_u64().unwrap_or(started + 1);
    game["results"] = json!({"latest": latest, "earlier": room["tally"], "counted_from": counted_from, "backlog": []});
    Some(json!({"format": 2, "saved_at": room["saved_at"], "is_complete": room["complete"], "game": game}))
}

fn seat(old: &Value, may_have_raced: bool) -> Value {
    let has_joined = !old["tab"].is_null() || old["absent_since"].is_null();
    json!({
        "id": old["id"], "token": old["token"], "tab": old["tab"], "name": name(&old["name"]),
        "own_name": name(&old["own_name"]), "is_named_by_host": old["is_named_by_host"] == true,
        "sitting_out": old["sitting_out"] == true || old["name"].is_null() && has_joined,
        "first_race": may_have_raced.then_some(1), "away_since": old["absent_since"], "is_dormant": false,
    })
}

fn run(old: &Value) -> Value {
    let clock = &old["clock"];
    let [first, latest] = ["first_arrival", "latest_arrival"].map(|field| clock[field].as_u64().unwrap_or(0));
    let time_ms = old["outcome"]["finished"]["time_ms"].as_u64().or(clock["claimed_ms"].as_u64());
    let time_ms = time_ms.unwrap_or(latest.saturating_sub(first));
    let mut run = pick(old, &["id", "track", "outcome", "playback"]);
    run["name"] = name(&old["name"]);
    run["clock"] = json!({
        "first_arrival": clock["first_arrival"], "started_at": first.min(latest.saturating_sub(time_ms)),
        "time_ms": time_ms, "last_heard": clock["last_heard"], "offline_ms": clock["away_ms"], "stalled_ms": 0,
        "longest_silence_ms": 0, "first_in_doubt": clock["first_in_doubt"],
    });
    run
}

fn name(text: &Value) -> Value {
    if text.is_null() { Value::Null } else { json!({"name": text}) }
}

fn pick(from: &Value, fields: &[&str]) -> Value {
    fields.iter().map(|&field| (field, from[field].clone())).collect()
}
