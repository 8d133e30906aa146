//! Links as people paste them and chat apps fetch them, and the page's headers.

use hanoi_race_tests::{Answer, Client, Site, perfect_run};
use reqwest::Method;
use serde_json::json;

#[tokio::test]
async fn a_code_opens_its_room_however_it_is_typed() {
    let site = Site::start().await;
    let (code, _) = site.create(json!({})).await;
    let (head, tail) = code.split_at(4);
    for typed in [
        code.to_lowercase(),
        format!("%20{head}%20{tail}"),
        format!("{head}-{tail}"),
        format!("Code:%20{head}-{tail}"),
        format!("http:%2F%2Fhost%2Fr%2F{code}%3Fx=1"),
    ] {
        assert_eq!(site.get(&format!("/api/rooms/{typed}")).await.json()["code"], code, "{typed}");
        assert_eq!(site.get(&format!("/r/{typed}")).await.status, 200);
        assert_eq!(site.spectator(&typed).await.room["code"], code);
    }
}

#[tokio::test]
async fn a_link_works_with_the_punctuation_that_a_chat_app_leaves_on_it() {
    let site = Site::start().await;
    let (code, _) = site.create(json!({})).await;
    let race = format!("/races/{}", site.post_run(perfect_run(3)).await.json()["id"].as_str().unwrap());
    for path in
        ["/learn", &race, &format!("{race}/challenge/1"), &format!("{race}?run=1"), &format!("/r/{code}/screen"), "/"]
    {
        for stray in [").", "!", "%22,", "%E3%80%82", "%3E%20"] {
            let response = site.request(Method::GET, &format!("{path}{stray}")).send().await.unwrap();
            assert!(response.status() == 200 && response.url().as_str().ends_with(path), "{}", response.url());
        }
    }
    assert_eq!(site.get(&format!("/r/{code}).")).await.status, 200);
}

#[tokio::test]
async fn an_unknown_code_is_an_error_on_an_open_socket_and_a_404() {
    let site = Site::start().await;
    for code in ["22222222", "2222222222", "nonsense", "%ff%00"] {
        assert_eq!(site.connect(code).await.ending().await, ("room_not_found".into(), Some(4000)));
        assert_eq!(site.get(&format!("/api/rooms/{code}")).await.refusal(), (404, "room_not_found".into()));
        assert_eq!(site.get(&format!("/api/races/{code}")).await.refusal(), (404, "race_not_found".into()));
        let page = site.get(&format!("/r/{code}")).await;
        assert!(page.status == 404 && page.text().contains("<script"));
    }
    assert_eq!(site.get("/api/nothing").await.refusal(), (404, "not_found".into()));
    assert_eq!(site.get("/api/rooms").await.refusal(), (405, "wrong_method".into()));
}

#[tokio::test]
async fn a_preview_describes_the_room_keeps_text_as_text_and_takes_no_seat() {
    let site = Site::start().await;
    let (code, _) = site.create(json!({"disks": 5, "rank_by": "moves"})).await;
    let _host = site.player(&code, "\"><!--head--><b>").await;
    let page = site.get(&format!("/r/{code}")).await;
    let title = r#"<meta property="og:title" content="Join &quot;&gt;&lt;!--head--&gt;&lt;b&gt;’s Hanoi Race">"#;
    assert!(page.text().contains(title) && page.text().contains("5 disks, won by the fewest moves"), "{}", page.text());
    assert!(!page.text().contains("<b>"));
    assert_eq!(site.get(&format!("/api/rooms/{code}")).await.json()["players"].as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn the_page_has_a_strict_policy_and_cached_precompressed_assets() {
    let site = Site::start().await;
    let page = site.get("/").await;
    let policy = page.headers["content-security-policy"].to_str().unwrap();
    assert!(policy.starts_with("default-src 'self';") && !policy.contains("unsafe"));

    let script = page.text().split('"').find(|part| part.ends_with(".js")).unwrap().trim_start_matches('.');
    let plain = site.get(script).await;
    assert_eq!(plain.headers["cache-control"], "public, max-age=31536000, immutable");
    for (accepted, chosen) in [("gzip, deflate, br", "br"), ("gzip, br;q=0", "gzip")] {
        let answer = Answer::to(site.request(Method::GET, script).header("accept-encoding", accepted)).await;
        assert!(answer.headers["content-encoding"] == chosen && answer.body.len() < plain.body.len());
    }
}

#[tokio::test]
async fn only_the_servers_own_page_may_act_whatever_name_it_goes_by() {
    let site = Site::start().await;
    let (code, _) = site.create(json!({})).await;
    for (origin, forwarded, is_allowed) in
        [("https://race.example", "", true), ("https://evil.example", "evil.example", false), ("null", "", false)]
    {
        let headers = [("host", "race.example"), ("origin", origin), ("x-forwarded-host", forwarded)];
        assert_eq!(Client::connect(site.address(), &code, &headers).await.is_ok(), is_allowed, "{origin}");
        let post = headers
            .iter()
            .fold(site.request(Method::POST, "/api/rooms"), |post, &(name, value)| post.header(name, value));
        assert_eq!(Answer::to(post).await.status, if is_allowed { 201 } else { 403 });
    }
}
