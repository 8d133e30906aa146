//! The room as the wire shows it.

use super::race::{Race, Stage};
use super::run::{Outcome, Run};
use super::{Room, Time};
use crate::puzzle::{Position, rate};
use hanoi_race_protocol::{self as wire, Board, Door, Layout, Player, PlayerId, ServerMessage, Split, Token, Welcome};

impl Room {
    /// Only for a room whose gate is settled.
    pub(super) fn view(&self, door: Door, now: Time) -> wire::Room {
        let now = self.own_time(now);
        let state = &self.state;
        let race = state.race.as_ref();
        let shown = race.filter(|race| race.is_revealed());
        let begun = race.filter(|race| race.stage != Stage::Countdown);
        let standings = shown.map(Race::standings).unwrap_or_default();
        let mut tally = state.tally.clone();
        if let Some(race) = race.filter(|race| race.is_over()) {
            tally.add(race, &standings);
        }
        let players = state.seats.all.iter().filter_map(|seat| {
            let score = tally.scores.get(&seat.id).copied().unwrap_or_default();
            Some(Player {
                id: seat.id,
                name: seat.listed()?.clone(),
                connected: seat.conn.is_some(),
                sitting_out: seat.sitting_out,
                wins: score.wins,
                points: score.points,
            })
        });
        wire::Room {
            code: if door == Door::Play { &state.code } else { &state.watch_code }.clone(),
            watch_code: state.watch_code.clone(),
            phase: state.phase(),
            race: state.races_started,
            race_id: race.map(|race| race.id.clone()),
            host: state.seats.host(),
            absent_host: state.seats.owner.filter(|&owner| state.seats.host() != Some(owner)),
            settings: state.settings,
            options: state.options,
            time_limit_ms: state.settings.time_limit_ms(),
            race_settings: race.map(|race| race.settings),
            start: begun.map(|race| race.start.pegs()),
            minimum: begun.map(|race| race.start.left()),
            countdown_ms: race.filter(|race| race.stage == Stage::Countdown).map(|race| race.begins_at.since(now)),
            time_left_ms: race
                .filter(|race| race.stage == Stage::Racing)
                .and_then(|race| Some(race.limit_at?.since(now))),
            players: players.collect(),
            pacers: state.pacers.clone(),
            boards: shown.map(|race| race.all_boards(now)).unwrap_or_default(),
            standings,
            best_runs: tally.best_runs,
            watching: self.watching,
            practice: state.practice,
        }
    }

    pub(super) fn welcome(&self, you: Option<PlayerId>, token: Option<Token>, door: Door, now: Time) -> ServerMessage {
        let run = you.and_then(|id| self.state.race.as_ref()?.run(id));
        ServerMessage::Welcome(Box::new(Welcome {
            you,
            token,
            room: self.view(door, now),
            moves: run.map(|run| run.track.steps().collect()).unwrap_or_default(),
            // Filled in by the server that holds the socket, since it is the one that ships the page.
            build: String::new(),
        }))
    }

    pub(super) fn playbacks(&self) -> Option<ServerMessage> {
        self.state.race.as_ref()?.playbacks()
    }

    /// For the player alone, so with its pegs. Someone who has no run to show gets the classic start.
    pub(super) fn own_board(&self, id: PlayerId, now: Time) -> Board {
        let race = self.state.race.as_ref().filter(|race| race.is_revealed());
        match race.and_then(|race| Some((race, race.run(id)?))) {
            Some((race, run)) => Board { pegs: Some(run.track.position().pegs()), ..race.board(run, None, now) },
            None => bare_board(id, Position::classic(self.state.settings.disks)),
        }
    }
}

impl Race {
    /// A scramble stays secret until the countdown ends.
    fn is_revealed(&self) -> bool {
        self.stage != Stage::Countdown || self.settings.layout == Layout::Classic
    }

    fn all_boards(&self, now: Time) -> Vec<Board> {
        let mut boards = self.boards(|_| true, now);
        for (board, run) in boards.iter_mut().zip(&self.runs).filter(|(_, run)| run.is_open() && !self.is_over()) {
            board.running_ms = run.clock.running_ms(now, self.begins_at);
        }
        boards
    }

    pub(super) fn boards(&self, wanted: impl Fn(&Run) -> bool, now: Time) -> Vec<Board> {
        let front = self.front_runner(None);
        let rival = |run: &Run| front.filter(|front| front.id != run.id).or_else(|| self.front_runner(Some(run.id)));
        self.runs.iter().filter(|run| wanted(run)).map(|run| self.board(run, rival(run), now)).collect()
    }

    /// The best finisher, or else whoever has come nearest to the goal.
    fn front_runner(&self, except: Option<PlayerId>) -> Option<&Run> {
        let ranked = self.runs.iter().filter(|run| Some(run.id) != except).map(|run| (self.rank(run), run));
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
            pegs: bare.pegs.filter(|_| !self.settings.progress_only || self.is_over()),
            moves,
            clock_ms: run.clock.read(self.begins_at).map(|reading| reading.time_ms),
            result: run.result().cloned(),
            best_rating: rate(moves + bare.left, self.start.left()),
            split,
            can_win: run.outlook.can_win,
            idle_in_ms: run.outlook.idle_at.map(|idle| idle.since(now)),
            gave_up: run.outcome == Some(Outcome::GaveUp),
            playback: run.playback,
            ..bare
        }
    }
}

fn bare_board(id: PlayerId, position: Position) -> Board {
    Board { id, pegs: Some(position.pegs()), left: position.left(), ..Board::default() }
}
