//! What must hold whatever the trouble. Each player also checks what it hears.

use super::player::Player;
use super::store::Stored;
use hanoi_race_protocol::ServerMessage;

pub fn assert_saved(seed: u64, message: &ServerMessage, disk: &Stored) {
    let (boards, seat) = match message {
        ServerMessage::Welcome(welcome) => (&welcome.room.boards[..], welcome.you),
        ServerMessage::Room { room } => (&room.boards[..], None),
        ServerMessage::Progress { boards, .. } => (&boards[..], None),
        ServerMessage::Rejected { board, .. } => (std::slice::from_ref(board), None),
        _ => return,
    };
    let mut results = boards.iter().filter_map(|board| Some((board.id, board.result.clone()?)));
    let is_saved = results.all(|told| disk.results.contains(&told)) && seat.is_none_or(|id| disk.seats.contains(&id));
    assert!(is_saved, "seed {seed}: told before it was saved");
}

/// Everyone sees the same end, and in it each player has what their own device recorded.
pub fn assert_results(seed: u64, players: &[Player], to_remove: Option<usize>) {
    let agreed = players[0].room.as_ref().unwrap();
    for (index, player) in players.iter().enumerate().filter(|(_, player)| !player.removed) {
        let room = player.room.as_ref().unwrap();
        assert_eq!(
            (&room.boards, &room.standings),
            (&agreed.boards, &agreed.standings),
            "seed {seed}: viewers disagree"
        );
        let Some(id) = player.id.filter(|_| to_remove != Some(index)) else { continue };
        let standing = agreed.standings.iter().find(|standing| standing.id == id).unwrap();
        let time_ms = player.log.last().map(|last| last.at_ms).filter(|_| player.is_solved());
        let got = (standing.moves as usize, standing.result.as_ref().map(|result| result.time_ms), standing.gave_up);
        assert_eq!(got, (player.log.len(), time_ms, !player.is_solved()), "seed {seed}: the wrong result");
    }
}
