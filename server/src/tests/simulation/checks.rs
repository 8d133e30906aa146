//! What must hold of everything that is told, whatever the trouble. Each device also checks what it hears.

use crate::tests::disk::Disk;
use hanoi_race_protocol::{Board, Mark, PastRace, Phase, PlayerId, RankBy, Room, RunResult, ServerMessage, Standing};
use std::collections::HashSet;

#[derive(Default)]
pub struct Checks {
    pub seed: u64,
    /// The race, the moves and the time of each finish on a device.
    pub finishes: HashSet<(u32, u32, u32)>,
    /// Finishes that reached the server's machine before the time limit.
    pub in_time: Vec<(u32, PlayerId)>,
    /// Races in which a run may have passed from one device to another, so that no one device timed it.
    pub merged: HashSet<u32>,
    /// The current group's races have higher numbers.
    group_after: u32,
    saved_seats: Vec<PlayerId>,
    saved_results: Vec<(PlayerId, RunResult)>,
}

impl Checks {
    pub fn note_write(&mut self, disk: &Disk) {
        let game = disk.load().game;
        self.saved_seats = game.seats.iter().map(|seat| seat.id).collect();
        let runs = game
            .race
            .iter()
            .flat_map(|race| &race.runs)
            .chain(game.results.latest().into_iter().flat_map(|record| &record.runs));
        self.saved_results = runs.filter_map(|run| Some((run.id, run.result()?.clone()))).collect();
    }

    pub fn check(&mut self, message: &ServerMessage, disk: &Disk) {
        match message {
            ServerMessage::Welcome(welcome) => self.check_room(&welcome.room, disk),
            ServerMessage::Room { room } => self.check_room(room, disk),
            ServerMessage::Progress { boards, .. } => self.check_saved(boards),
            ServerMessage::Rejected { board, .. } => self.check_saved(std::slice::from_ref(board)),
            _ => {}
        }
    }

    fn check_saved(&self, boards: &[Board]) {
        let mut results = boards.iter().filter_map(|board| Some((board.id, board.result.clone()?)));
        assert!(results.all(|told| self.saved_results.contains(&told)), "seed {}: told before it was saved", self.seed);
    }

    fn check_room(&mut self, room: &Room, disk: &Disk) {
        let seed = self.seed;
        self.check_saved(&room.boards);
        let is_stored = room.phase != Phase::Results
            || disk.races.get(&room.race).is_some_and(|(race, _)| race.standings == room.standings);
        let are_seats_stored = room.players.iter().all(|player| self.saved_seats.contains(&player.id));
        assert!(is_stored && are_seats_stored, "seed {seed}: told before it was saved");

        let people = room.standings.iter().filter(|standing| standing.playback.is_none());
        for result in
            people.filter_map(|standing| standing.result.as_ref()).filter(|_| !self.merged.contains(&room.race))
        {
            let is_honest = self.finishes.contains(&(room.race, result.moves, result.time_ms));
            assert!(is_honest, "seed {seed}: not the device's time: {result:?}");
        }
        for (race, id) in self.in_time.iter().filter(|_| room.phase == Phase::Results) {
            let standing = disk.races.get(race).and_then(|(race, _)| race.standing(*id));
            assert!(
                standing.is_none_or(|standing| standing.result.is_some()),
                "seed {seed}: a finish in time did not count"
            );
        }
        if room.phase == Phase::Lobby {
            self.group_after = room.race;
        }
        self.check_scores(room, &Vec::from_iter(disk.races.range(self.group_after + 1..).map(|(_, (race, _))| race)));
    }

    fn check_scores(&self, room: &Room, races: &[&PastRace]) {
        let seed = self.seed;
        let players = room.players.iter().map(|player| (player.id, player.wins, player.points));
        for (id, wins, points) in
            players.chain(room.absent.iter().map(|away| (away.score.id, away.score.wins, away.score.points)))
        {
            assert_eq!((wins, points), recount(id, races), "seed {seed}: the scores differ from a recount");
        }
        for rank_by in [RankBy::Time, RankBy::Moves] {
            let standings =
                races.iter().filter(|race| race.settings.rank_by == rank_by).flat_map(|race| &race.standings);
            let results = standings
                .filter(|standing| standing.playback.is_none())
                .filter_map(|standing| standing.result.as_ref());
            let best = results.filter_map(|result| merit(result, rank_by)).filter(|merit| !merit.0).min();
            let shown = room.best_runs.iter().find(|best| best.settings.rank_by == rank_by);
            assert_eq!(
                shown.and_then(|best| merit(&best.result, rank_by)),
                best,
                "seed {seed}: the best runs differ from a recount"
            );
        }
    }
}

/// Wins and points from the bare results, sharing no code with the server's ranking.
fn recount(id: PlayerId, races: &[&PastRace]) -> (u32, u32) {
    let (mut wins, mut points) = (0, 0);
    for race in races {
        let merit_of = |standing: &Standing| merit(standing.result.as_ref()?, race.settings.rank_by);
        assert!(race.standings.iter().filter(|standing| standing.id == id).count() <= 1);
        let Some(own) = race.standing(id).and_then(merit_of) else { continue };
        let rivals: Vec<_> = race.standings.iter().filter(|standing| standing.id != id).map(merit_of).collect();
        wins += u32::from(!rivals.is_empty() && rivals.iter().flatten().all(|&rival| own <= rival));
        points += 1 + rivals.iter().filter(|rival| rival.is_none_or(|rival| own < rival)).count() as u32;
    }
    (wins, points)
}

fn merit(RunResult { time_ms, moves, marks, .. }: &RunResult, rank_by: RankBy) -> Option<(bool, [u32; 2])> {
    let measures = if rank_by == RankBy::Time { [*time_ms, *moves] } else { [*moves, *time_ms] };
    (!marks.contains(&Mark::Voided)).then_some((marks.contains(&Mark::MachineSpeed), measures))
}
