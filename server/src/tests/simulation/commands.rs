//! Any command, about anyone in the room. Many are refused.

use crate::delivery::Request;
use hanoi_race_protocol::{Code, Door, Room};
use rand::seq::IndexedRandom;
use rand::{RngExt, rngs::StdRng};
use serde_json::json;

pub fn any(room: &Room, rng: &mut StdRng) -> Request {
    let people = room.players.iter().map(|player| (player.id, player.connected));
    let people: Vec<_> = people.chain(room.absent.iter().map(|away| (away.score.id, false))).collect();
    let mut ids: Vec<_> = people.iter().map(|&(id, _)| id).collect();
    ids.extend(room.pacers.iter().map(|pacer| pacer.id));
    let away: Vec<_> = people.iter().filter(|(_, is_here)| !is_here).map(|&(id, _)| id).collect();
    let (id, name) = (ids.choose(rng), ["Ana", "Ben", "Cy"].choose(rng));
    let command = match rng.random_range(0..22) {
        0 => json!({"type": "give_up"}),
        1 => json!({"type": "sit_out"}),
        2..5 => json!({"type": "sit_in"}),
        5 => json!({"type": "leave"}),
        6 => json!({"type": "rename", "name": name}),
        7 => json!({"type": "rename", "id": id, "name": name}),
        8 => json!({"type": "end"}),
        9 => json!({"type": "settings", "rank_by": (["time", "moves"].choose(rng))}),
        10 => {
            let option = *["locked", "generated_names", "keep_host", "reactions"].choose(rng).unwrap();
            json!({"type": "options", option: rng.random_ratio(1, 3)})
        }
        11 => json!({"type": "add_pacer", "level": (["beginner", "skilled"].choose(rng))}),
        12 => json!({"type": "remove", "id": id}),
        13..15 => json!({"type": "void", "id": id, "voided": rng.random_ratio(2, 3)}),
        15 => json!({"type": "hand_over", "id": id}),
        16..20 => json!({"type": "give_seat", "id": away.choose(rng).or(id), "to": id}),
        20 => json!({"type": "new_group"}),
        _ => return Request::NewCode(Code::generate(Door::Play, |below| rng.random_range(0..below))),
    };
    Request::Message(serde_json::from_value(command).unwrap())
}
