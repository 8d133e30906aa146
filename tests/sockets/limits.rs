//! Past each limit comes a quick, clear refusal. Real use fits below them.

use futures::future::join_all;
use hanoi_race_tests::{Answer, Client, PATIENCE, Site, eventually, perfect_run};
use reqwest::Method;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};
use tokio_tungstenite::tungstenite::Message;

#[tokio::test]
async fn three_classes_behind_one_address_join_and_reload_on_the_defaults() {
    let site = Site::start().await;
    let rooms = join_all((0..3).map(|_| site.create(json!({})))).await;
    let everyone = || {
        join_all(rooms.iter().flat_map(|(code, _)| (0..40).map(move |pupil| (code, pupil))).map(
            async |(code, pupil)| {
                assert_eq!(site.get(&format!("/r/{code}")).await.status, 200);
                assert_eq!(site.post_run(perfect_run(3)).await.status, 201);
                site.player(code, &format!("Pupil {pupil}")).await
            },
        ))
    };
    let (first, reloaded) = (everyone().await, everyone().await);
    assert!(first.iter().zip(&reloaded).all(|(before, after)| before.id() == after.id()));
}

#[tokio::test]
async fn oversized_input_is_refused() {
    let site = Site::start().await;
    let (code, _) = site.create(json!({})).await;
    let mut ana = site.player(&code, "Ana").await;
    ana.send(json!({"type": "ping", "padding": "x".repeat(100_000)})).await;
    assert_eq!(ana.ending().await, ("too_large".into(), Some(4000)));
    assert_eq!(site.post_room(" ".repeat(128 * 1024 + 1)).await.refusal(), (413, "too_large".into()));
    assert_eq!(site.post_run(" ".repeat(1024 * 1024 + 1)).await.refusal(), (413, "too_large".into()));
    let nested = format!(r#"{{"x":{}{}}}"#, "[".repeat(200), "]".repeat(200));
    assert!(site.post_room(nested).await.text().contains("recursion limit"));
}

#[tokio::test]
async fn a_flood_is_closed_but_a_whole_run_can_be_resent_at_once() {
    let site = Site::start().await;
    let (_, [mut ana, mut flooder]) = site.race(json!({"disks": 10}), ["Ana", "Flooder"]).await;
    for _ in 0..1000 {
        flooder.send(json!({"type": "ping"})).await;
    }
    assert_eq!(flooder.ending().await, ("too_many_messages".into(), Some(1013)));
    ana.solve(0).await;
    assert_eq!(ana.board()["result"]["moves"], 1023);
}

#[tokio::test]
async fn those_who_do_not_send_headers_a_body_or_a_join_in_time_are_closed() {
    let site = Site::start().await;
    let (code, _) = site.create(json!({})).await;
    let stop_after = async |request: &str| {
        let (mut stream, mut answer) = (TcpStream::connect(site.address()).await.unwrap(), String::new());
        stream.write_all(request.as_bytes()).await.unwrap();
        tokio::time::timeout(PATIENCE / 2, stream.read_to_string(&mut answer)).await.unwrap().unwrap();
        answer
    };
    let (_, _, no_body, no_join) = tokio::join!(
        stop_after(""),
        stop_after("GET / HTTP/1.1\r\nHost: x\r\n"),
        stop_after("POST /api/rooms HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{"),
        async { site.connect(&code).await.ending().await },
    );
    assert!(no_body.contains("took too long"));
    assert_eq!(no_join, ("join_timeout".into(), Some(1013)));
}

/// How many such requests pass before one is refused, and that refusal's code.
async fn allowance(request: impl Fn(u32) -> reqwest::RequestBuilder) -> (u32, String) {
    for passed in 0..1000 {
        let answer = Answer::to(request(passed)).await;
        if answer.status == 429 {
            return (passed, answer.refusal().1);
        }
    }
    (1000, String::new())
}

#[tokio::test]
async fn rooms_and_guesses_are_limited_by_an_address_that_a_client_cannot_choose() {
    let site = Site::start().await;
    let (code, _) = site.create(json!({})).await;
    let posing = |method, path, index: u32| {
        site.request(method, path).header("x-forwarded-for", format!("203.0.113.{}", index % 250))
    };
    let (rooms, refusal) = allowance(|index| posing(Method::POST, "/api/rooms", index)).await;
    assert!(rooms >= 299 && refusal == "too_many_rooms", "{rooms}");
    let (guesses, refusal) = allowance(|index| posing(Method::GET, "/api/rooms/22222222", index)).await;
    assert!(guesses >= 200 && refusal == "too_many_guesses", "{guesses}");
    eventually("the bar to lift", async || (site.get(&format!("/api/rooms/{code}")).await.status == 200).then_some(()))
        .await;
}

#[tokio::test]
async fn only_what_is_done_uses_up_an_addresss_allowance() {
    let site = Site::single(&[]).await;
    let (code, _) = site.create(json!({})).await;
    let mut teacher = site.player(&code, "Teacher").await;
    for pupil in 0..15 {
        let is_spectator = pupil % 2 == 0;
        let mut pupil = if is_spectator { site.spectator(&code).await } else { site.player(&code, "Pupil").await };
        for _ in 0..90 {
            let refusal = pupil.refusal_of(json!({"type": "start"})).await;
            assert_eq!(refusal, if is_spectator { "not_a_player" } else { "not_host" });
        }
    }
    teacher.send(json!({"type": "start"})).await;
    teacher.phase("countdown").await;
}

#[tokio::test]
async fn an_address_can_start_and_post_only_so_many_races() {
    let site = Site::single(&[]).await;
    // Each of these counts as three races, for its 2,046 moves.
    let mut long = perfect_run(10);
    long["ghost"] = long["moves"].clone();
    let (runs, refusal) = allowance(|_| site.request(Method::POST, "/api/runs").body(long.to_string())).await;
    assert!(runs >= 334 && refusal == "too_many_races", "{runs}");

    let mut host = site.player(&site.create(json!({})).await.0, "Ana").await;
    for _ in 0..40 {
        host.send(json!({"type": "start"})).await;
        host.send(json!({"type": "end"})).await;
    }
    host.until(|host| host.transcript.iter().any(|message| message["code"] == "too_many_races")).await;
}

#[tokio::test]
async fn behind_a_named_proxy_each_client_has_its_own_limits() {
    let site = Site::single(&["--trusted-proxy", "127.0.0.1"]).await;
    let guess = |hops: String| site.request(Method::GET, "/api/rooms/22222222").header("x-forwarded-for", hops);
    assert_eq!(
        allowance(|claim| guess(format!("198.51.100.{}, 203.0.113.1", claim % 250))).await.1,
        "too_many_guesses"
    );
    assert_eq!(Answer::to(guess("203.0.113.2".into())).await.status, 404);
}

#[tokio::test]
async fn sockets_are_limited_for_each_address_and_in_all() {
    for (flags, most, refusal) in
        [(&[][..], 500, "too_many_sockets"), (&["--max-sockets", "3", "--no-address-limits"], 3, "server_full")]
    {
        let site = Site::single(flags).await;
        let (code, _) = site.create(json!({})).await;
        let mut open = Vec::new();
        for _ in 0..most {
            open.push(site.spectator(&code).await);
        }
        assert_eq!(site.connect(&code).await.ending().await, (refusal.into(), Some(1013)));
        open.pop();
        eventually("a free socket", async || {
            let mut next = site.connect(&code).await;
            next.send(json!({"type": "join", "role": "spectator"})).await;
            next.read().await.filter(|message| message["type"] == "welcome")
        })
        .await;
    }
}

#[cfg(unix)]
#[tokio::test]
async fn running_out_of_files_harms_no_race_and_passes() {
    let limited = ["sh", "-c", r#"ulimit -S -n 32 && ulimit -H -n 128 && exec "$@""#, "sh"];
    let site = Site::in_folder(tempfile::tempdir().unwrap(), &limited, &[]).await;
    let (code, [mut ana]) = site.race(json!({"disks": 3}), ["Ana"]).await;
    let _more_than_the_soft_limit = join_all((0..40).map(|_| site.spectator(&code))).await;
    let hogs = join_all((0..120).map(|_| TcpStream::connect(site.address()))).await;
    eventually("the limit", async || site.nodes[0].log().contains("cannot accept").then_some(())).await;
    ana.solve(0).await;
    drop(hogs);
    assert_eq!(site.get("/healthz").await.status, 200);
}

#[tokio::test]
async fn a_stalled_reader_delays_nobody_and_is_owed_the_latest_state_not_a_queue() {
    let site = Site::start().await;
    let (code, [mut ana]) = site.race(json!({"disks": 10}), ["Ana"]).await;
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(4096).unwrap();
    let stream = socket.connect(site.address()).await.unwrap();
    let stalled = Client::over(stream, &format!("ws://localhost/ws/{code}"), &[]).await.unwrap();
    let mut stalled = stalled.joined(json!({"type": "join", "role": "spectator"})).await;

    for n in 1..=6000 {
        ana.send(json!({"type": "move", "race": 1, "n": n, "from": (n + 1) % 2, "to": n % 2})).await;
        ana.until(|ana| ana.board()["moves"] == n).await;
        // It reads no pings, so on a slow machine it would be dropped as silent.
        if n % 500 == 0 {
            stalled.send_frame(Message::Pong("".into())).await;
        }
    }
    stalled.until(|stalled| stalled.board_of(&json!(1))["moves"] == 6000).await;
    assert!(stalled.transcript.len() < 3000, "{} messages were kept for it", stalled.transcript.len());
}
