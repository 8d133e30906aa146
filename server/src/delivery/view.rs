//! The game as the wire shows it.

use crate::game::Game;
use crate::puzzle::{Position, rate};
use crate::race::{Race, Run, standings};
use crate::time::Time;
use hanoi_race_protocol::{
    Absentee, Board, Code, Layout, Playback, PlaybackMove, Player, PlayerId, RankBy, Room, Score, ServerMessage, Split,
};

/// For a reader who may be shown `code`.
pub fn room(game: &Game, code: &Code, watching: u32, now: Time) -> Room {
    let (race, latest) = (game.race.as_ref(), game.results.latest());
    let racing = race.filter(|race| race.has_begun);
    let start = racing.map(|race| race.start).or(latest.map(|record| record.start));
    let field = Field::of(game);
    let tally = game.results.tally();
    let (mut players, mut absent) = (Vec::new(), Vec::new());
    for seat in game.seats.iter() {
        let (id, score) = (seat.id, tally.score(seat.id));
        let (wins, points, connected, sitting_out) = (score.wins, score.points, seat.is_present(), seat.sitting_out);
        match seat.name.clone() {
            Some(name) if seat.listed().is_some() => {
                players.push(Player { id, name, connected, sitting_out, wins, points })
            }
            Some(name) => absent.push(Absentee { score: Score { id, name, wins, points }, has_left: seat.has_left() }),
            None => {}
        }
    }
    Room {
        code: code.clone(),
        code_replaced: game.door(code).is_none(),
        watch_code: game.watch_code.clone(),
        phase: game.phase(),
        race: game.races_started,
        race_id: race.map(|race| &race.id).or(latest.map(|record| &record.id)).cloned(),
        host: game.roles.stand_in.or(game.roles.host),
        absent_host: game.roles.stand_in.and(game.roles.host),
        owner: game.roles.owner_seat(&game.seats),
        settings: game.settings,
        options: game.options(),
        time_limit_ms: game.settings.time_limit_ms(),
        race_settings: race.map(|race| race.settings).or(latest.map(|record| record.settings)),
        start: start.map(Position::pegs),
        minimum: start.map(Position::left),
        countdown_ms: race.filter(|race| !race.has_begun).map(|race| race.begins_at.since(now)),
        time_left_ms: racing.map(|race| race.limit_at.since(now)),
        ended_by: latest.and_then(|record| record.ended_by),
        players,
        absent,
        pacers: game.pacers.clone(),
        boards: field.all_boards(now),
        standings: standings(field.runs, field.rank_by),
        best_runs: tally.best_runs,
        watching,
    }
}

/// For the player alone, so with its pegs. Someone who has no run to show gets the classic start.
pub fn own_board(game: &Game, id: PlayerId, now: Time) -> Board {
    let field = Field::of(game);
    match field.runs.iter().find(|run| run.id == id) {
        Some(run) => Board { pegs: Some(run.track.position().pegs()), ..field.board(run, None, now) },
        None => bare_board(id, Position::classic(game.settings.disks)),
    }
}

pub fn boards(game: &Game, is_wanted: impl Fn(&Run) -> bool, now: Time) -> Vec<Board> {
    Field::of(game).boards(is_wanted, now)
}

/// None until the countdown ends, or if every racer is live.
pub fn playbacks(game: &Game) -> Option<ServerMessage> {
    let race = game.race.as_ref().filter(|race| race.has_begun)?;
    let shows_pegs = !race.settings.progress_only;
    let playback = |run: &Run| {
        let moves = run.track.walk().map(|(_, step, after)| PlaybackMove {
            from: shows_pegs.then_some(step.from),
            to: shows_pegs.then_some(step.to),
            at_ms: step.at_ms,
            left: after.left(),
        });
        Playback { id: run.id, moves: moves.collect() }
    };
    let runs: Vec<_> = race.runs.iter().filter(|run| run.playback.is_some()).map(playback).collect();
    (!runs.is_empty()).then_some(ServerMessage::Playbacks { race: race.number, runs })
}

/// The runs that readers may see, of the current or latest race.
#[derive(Default)]
struct Field<'a> {
    runs: &'a [Run],
    rank_by: RankBy,
    hides_pegs: bool,
    is_live: bool,
}

impl<'a> Field<'a> {
    fn of(game: &'a Game) -> Self {
        match (&game.race, game.results.latest()) {
            // A scramble stays secret until the countdown ends.
            (Some(race), _) if !race.has_begun && race.settings.layout == Layout::Scramble => Self::default(),
            (Some(Race { runs, settings, .. }), _) => {
                Self { runs, rank_by: settings.rank_by, hides_pegs: settings.progress_only, is_live: true }
            }
            (None, Some(record)) => Self { runs: &record.runs, rank_by: record.settings.rank_by, ..Self::default() },
            (None, None) => Self::default(),
        }
    }

    fn all_boards(&self, now: Time) -> Vec<Board> {
        let mut boards = self.boards(|_| true, now);
        for (board, run) in boards.iter_mut().zip(self.runs).filter(|(_, run)| self.is_live && run.is_open()) {
            board.running_ms = run.clock.running_ms(now);
        }
        boards
    }

    fn boards(&self, is_wanted: impl Fn(&Run) -> bool, now: Time) -> Vec<Board> {
        let front = self.front_runner(None);
        let rival = |run: &Run| front.filter(|front| front.id != run.id).or_else(|| self.front_runner(Some(run.id)));
        self.runs.iter().filter(|run| is_wanted(run)).map(|run| self.board(run, rival(run), now)).collect()
    }

    /// The best finisher, or else whoever has come nearest to the goal.
    fn front_runner(&self, except: Option<PlayerId>) -> Option<&Run> {
        let ranked = self.runs.iter().filter(|run| Some(run.id) != except).map(|run| (run.rank(self.rank_by), run));
        let contenders = ranked.filter(|(rank, run)| rank.is_some() || run.is_open());
        contenders.min_by_key(|&(rank, run)| (rank.is_none(), rank, run.track.nearest())).map(|(_, run)| run)
    }

    fn board(&self, run: &Run, rival: Option<&Run>, now: Time) -> Board {
        let (position, moves) = (run.track.position(), run.track.moves());
        let bare = bare_board(run.id, position);
        let split = rival.filter(|_| run.is_open()).and_then(|rival| {
            let ms = i64::from(run.track.latest_ms()?) - i64::from(rival.track.reached_ms(bare.left)?);
            Some(Split { id: rival.id, ms: ms.try_into().ok()? })
        });
        Board {
            pegs: bare.pegs.filter(|_| !self.hides_pegs),
            moves,
            clock_ms: run.time_ms(),
            result: run.result().cloned(),
            best_rating: rate(moves + bare.left, run.track.start().left()),
            split,
            can_win: run.prospects.can_win,
            idle_in_ms: run.prospects.idle_at.map(|idle| idle.since(now)),
            gave_up: run.gave_up(),
            playback: run.playback,
            ..bare
        }
    }
}

fn bare_board(id: PlayerId, position: Position) -> Board {
    Board { id, pegs: Some(position.pegs()), left: position.left(), ..Board::default() }
}
