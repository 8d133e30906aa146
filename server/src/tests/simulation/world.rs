//! A room's driver and its devices, with trouble at random.

use super::agenda::{Agenda, Happening};
use super::checks::Checks;
use super::device::Device;
use super::network::Network;
use super::surroundings::Surroundings;
use super::{Fault, commands};
use crate::delivery::{Driver, Feed, Input, Request};
use crate::tests::disk::Disk;
use crate::tests::{ADDRESS, START, new_game, token};
use crate::time::Time;
use hanoi_race_protocol::{ClientMessage, Code, ErrorCode, Phase};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::json;

const PING_MS: u32 = 400;
/// A pause shorter than this cannot be told from a late timer.
const LEAST_PAUSE_MS: u32 = 250;

pub struct World {
    rng: StdRng,
    io: Surroundings,
    /// None while the server is down.
    driver: Option<Driver>,
    next_step_at: Option<Time>,
    /// While the server is paused, what waits for it.
    unread: Option<Vec<Happening>>,
    /// The first is the owner's, and the last a spectator's.
    devices: Vec<Device>,
    /// The play code and the watch code, as a newcomer would be given them.
    codes: [Code; 2],
    /// People give every command, and not only `start`.
    is_unruly: bool,
    /// No more trouble, and no more races.
    is_closing: bool,
}

impl World {
    pub fn new(seed: u64, fault: Option<Fault>) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        let (layout, limit) = (["classic", "scramble"].choose(&mut rng), [5, 8, 60].choose(&mut rng));
        let game = new_game(json!({"disks": 3, "layout": layout, "time_limit_s": limit, "token": token(0)}));
        let is_unruly = seed % 2 == 1;
        let tokens = (0..rng.random_range(2..=4)).map(|index| token(index).try_into().ok());
        let patience_ms = *[2000, 6000].choose(&mut rng).unwrap();
        let devices: Vec<_> = tokens.chain([None]).map(|token| Device::new(token, patience_ms, is_unruly)).collect();
        let mut io = Surroundings {
            agenda: Agenda::starting(START),
            network: Network::new(devices.len(), &mut rng),
            disk: Disk::default(),
            feed: Feed::default(),
            rest_ms: *[0, 50].choose(&mut rng).unwrap(),
            checks: Checks::default(),
            fault,
            rng: StdRng::from_rng(&mut rng),
        };
        io.checks.seed = seed;
        let codes = [game.code.clone(), game.watch_code.clone()];
        let created = Driver::create(game, START, StdRng::from_rng(&mut rng), &io);
        io.write(created.final_save(START));
        for index in 0..devices.len() {
            io.agenda.after(0, Happening::Turn(index));
            io.agenda.after(0, Happening::Ping(index));
        }
        let (driver, next_step_at, unread, is_closing) = (Some(created), Some(START), None, false);
        Self { rng, io, driver, next_step_at, unread, devices, codes, is_unruly, is_closing }
    }

    /// In the end, everyone who is let in sees the same.
    pub fn run(mut self, races: u32) {
        self.run_until("the races do not end", |world| world.io.disk.races.contains_key(&races));
        self.is_closing = true;
        self.run_until("viewers disagree", |world| {
            let inside = world.devices.iter().filter(|device| device.refusal.is_none());
            let views = inside
                .filter_map(|device| device.room.as_ref())
                .map(|room| (room.phase, &room.standings, &room.players));
            let views: Vec<_> = views.collect();
            views.iter().all(|view| *view == views[0] && !matches!(view.0, Phase::Countdown | Phase::Racing))
        });
    }

    fn run_until(&mut self, failure: &str, is_done: impl Fn(&Self) -> bool) {
        let give_up_at = self.io.agenda.now + 3_600_000;
        while !is_done(self) {
            assert!(self.io.agenda.now < give_up_at, "seed {}: {failure}", self.io.checks.seed);
            let is_running =
                self.driver.is_some() && (self.unread.is_none() || self.io.fault == Some(Fault::PausesAreHidden));
            match self.io.agenda.advance(self.next_step_at.filter(|_| is_running)) {
                Some(happening) => self.happen(happening),
                None => self.step(),
            }
        }
    }

    fn happen(&mut self, happening: Happening) {
        let now = self.io.agenda.now;
        match happening {
            Happening::Turn(index) => self.turn(index),
            Happening::Ping(index) => self.ping(index),
            Happening::ToDevice(index, conn, message) if self.io.network.conn(index) == Some(conn) => {
                self.devices[index]
                    .hear(&message, now)
                    .into_iter()
                    .for_each(|answer| self.say(index, Request::Message(answer)));
            }
            Happening::ToDevice(..) => {}
            Happening::ToServer(index, conn, ref request) => {
                if self.io.network.conn(index) == Some(conn) || matches!(request, Request::Closed) {
                    self.note_arrival(index, request);
                    self.hand_to_server(happening);
                }
            }
            Happening::Written(save) => self.io.write(save),
            Happening::Answered(_) => self.hand_to_server(happening),
            Happening::Restart => {
                self.io.network.reset();
                self.io.feed = Feed::default();
                self.driver = Some(Driver::load(self.io.disk.load(), now, StdRng::from_rng(&mut self.rng), &self.io));
                self.step();
            }
            Happening::Wake => {
                let unread = self.unread.take().unwrap_or_default();
                // Timers may ring before any socket is read.
                self.step();
                unread.into_iter().for_each(|happening| self.hand_to_server(happening));
            }
        }
    }

    fn hand_to_server(&mut self, happening: Happening) {
        let (Some(driver), now) = (&mut self.driver, self.io.agenda.now) else { return };
        match (happening, &mut self.unread) {
            (happening, Some(unread)) => return unread.push(happening),
            (Happening::ToServer(_, conn, request), _) => {
                driver.receive(Input { conn, at: now, request }, &mut self.io)
            }
            (Happening::Answered(answer), _) => driver.answered(answer, now, &mut self.io),
            _ => unreachable!("nothing else is for the server"),
        }
        self.step();
    }

    fn step(&mut self) {
        if let Some(driver) = &mut self.driver {
            self.next_step_at = driver.step(self.io.agenda.now, &mut self.io);
            self.codes[0].clone_from(&driver.room.game.code);
        }
    }

    fn note_arrival(&mut self, index: usize, request: &Request) {
        let (Some(driver), device) = (&self.driver, &self.devices[index]) else { return };
        let game = &driver.room.game;
        match (request, &game.race) {
            (Request::Message(ClientMessage::GiveSeat { .. }), race) => {
                self.io.checks.merged.insert(game.races_started + u32::from(race.is_none()));
            }
            (Request::Message(ClientMessage::Move(next)), Some(race)) if !self.is_unruly => {
                let is_finish =
                    next.race == race.number && next.n as usize == device.log.len() && device.finish_ms().is_some();
                let is_in_time = self.io.agenda.now + LEAST_PAUSE_MS < race.begins_at + race.settings.time_limit_ms();
                let finish = device.id.filter(|_| is_finish && is_in_time && next.at_ms.is_some());
                self.io.checks.in_time.extend(finish.map(|id| (race.number, id)));
            }
            _ => {}
        }
    }

    fn say(&mut self, index: usize, mut request: Request) {
        if let (Request::Message(ClientMessage::Move(next)), Some(Fault::ClaimsAreDropped)) =
            (&mut request, self.io.fault)
        {
            next.at_ms = None;
        }
        if self.devices[index].is_welcomed {
            self.io.network.upload(index, request, &mut self.io.agenda);
        }
    }

    fn connect(&mut self, index: usize) {
        let (device, io) = (&mut self.devices[index], &mut self.io);
        let given = &self.codes[usize::from(device.token.is_none())];
        let code = device.room.as_ref().map_or(given, |room| &room.code).clone();
        io.network.connect(index, &mut io.agenda);
        io.network.upload(index, Request::Join(device.join(io.agenda.now), code, ADDRESS), &mut io.agenda);
    }

    fn ping(&mut self, index: usize) {
        self.io.agenda.after(PING_MS, Happening::Ping(index));
        let ping = || Request::Message(ClientMessage::Ping);
        if self.devices[index].is_clock_running() {
            self.say(index, ping());
        }
        if let Some(conn) = self.io.network.conn(index).filter(|_| self.io.fault == Some(Fault::StallsAreHidden)) {
            self.hand_to_server(Happening::ToServer(index, conn, ping()));
        }
    }

    fn turn(&mut self, index: usize) {
        let now = self.io.agenda.now;
        self.io.agenda.after(self.rng.random_range(60..900), Happening::Turn(index));
        if now < self.devices[index].switched_off_until {
            return;
        }
        if !self.is_closing {
            self.make_trouble(index);
        }
        self.recover(index);
        let device = &mut self.devices[index];
        let made = device.play(now, &mut self.rng).map(Request::Message);
        if let Some((room, time_ms)) = device.room.as_ref().zip(device.finish_ms()) {
            self.io.checks.finishes.insert((room.race, device.log.len() as u32, time_ms));
        }
        made.into_iter().chain(self.command(index)).for_each(|request| self.say(index, request));
    }

    fn command(&mut self, index: usize) -> Option<Request> {
        let device = &self.devices[index];
        let room = device.room.as_ref().filter(|_| !self.is_closing && device.id.is_some())?;
        let is_in_charge = device.id == room.host || index == 0;
        if self.is_unruly && self.rng.random_ratio(if is_in_charge { 8 } else { 2 }, 60) {
            return Some(commands::any(room, &mut self.rng));
        }
        let starts = is_in_charge && matches!(room.phase, Phase::Lobby | Phase::Results) && self.rng.random_ratio(1, 4);
        starts.then_some(Request::Message(ClientMessage::Start))
    }

    fn make_trouble(&mut self, index: usize) {
        let (now, is_up) = (self.io.agenda.now, self.driver.is_some() && self.unread.is_none());
        match self.rng.random_range(0..500) {
            0..8 => self.io.network.cut(index, &mut self.io.agenda),
            8..12 => {
                self.devices[index].reload();
                self.connect(index);
            }
            12..24 => self.io.network.stall(index, now + self.rng.random_range(200..5000)),
            24 if is_up => {
                self.driver = None;
                self.io.crash();
                self.io.agenda.after(self.rng.random_range(100..4000), Happening::Restart);
            }
            25..28 if is_up => {
                self.unread = Some(Vec::new());
                self.io.agenda.after(self.rng.random_range(50..8000), Happening::Wake);
            }
            // Long enough for a stand-in, and at times to leave the lobby.
            28 if self.is_unruly => {
                self.io.network.cut(index, &mut self.io.agenda);
                self.devices[index].switched_off_until =
                    now + *[40_000, 40_000, 80_000, 360_000].choose(&mut self.rng).unwrap();
            }
            // The device dies, and its player goes on with another.
            29..32 if self.is_unruly && index > 0 => self.devices[index].refusal = Some(ErrorCode::Removed),
            _ => {}
        }
    }

    fn recover(&mut self, index: usize) {
        let (device, now) = (&mut self.devices[index], self.io.agenda.now);
        if let Some(refusal) = device.refusal {
            assert!(self.is_unruly, "seed {}: a seat was lost to {refusal:?}", self.io.checks.seed);
            let keeps_token = index == 0 || device.token.is_none();
            let token = if keeps_token { device.token.clone() } else { token(self.rng.random()).try_into().ok() };
            *device = Device::new(token, 2000, true);
            self.connect(index);
        } else if now >= device.switched_off_until {
            // Sooner or later, a heartbeat finds a dead link.
            let is_dead = self.io.network.conn(index).is_none() && self.rng.random_ratio(1, 4);
            if is_dead || device.is_overdue(now) {
                self.connect(index);
            }
        }
    }
}
