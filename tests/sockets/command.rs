//! The command line.

use hanoi_race_tests::{PATIENCE, Site, binary};
use std::process::Output;
use tokio::process::Command;

async fn run(args: &[&str], environment: &[(&str, &str)]) -> Output {
    let output = Command::new(binary()).args(args).envs(environment.iter().copied()).kill_on_drop(true).output();
    tokio::time::timeout(PATIENCE, output).await.expect("it does not exit").unwrap()
}

pub async fn output_of(args: &[&str]) -> String {
    let output = run(args, &[]).await;
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The one line that it fails with.
pub async fn failure_of(args: &[&str], environment: &[(&str, &str)]) -> String {
    let output = run(args, environment).await;
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && output.stdout.is_empty() && message.lines().count() == 1, "{message}");
    message
}

#[tokio::test]
async fn a_busy_port_or_a_bad_flag_gets_one_clear_line() {
    let site = Site::start().await;
    let taken = site.address();
    let left_empty = ["HANOI_PUBLIC_URL", "HANOI_DATABASE_URL", "HANOI_MAX_ROOMS"].map(|variable| (variable, ""));
    let busy = failure_of(&[], &[&left_empty[..], &[("HANOI_LISTEN", &taken.to_string())]].concat()).await;
    assert!(
        busy.contains(&format!("port {} is in use", taken.port())) && busy.contains("--listen 127.0.0.1:"),
        "{busy}"
    );
    assert!(failure_of(&["--lisen"], &[]).await.contains("'--lisen'"));
    for address in ["somewhere", "::1"] {
        assert!(failure_of(&["--listen", address], &[]).await.contains("such as 127.0.0.1:8080"));
    }
    assert!(failure_of(&["backup"], &[]).await.contains("<FILE>"));
    assert!(failure_of(&[], &[("HANOI_MAX_ROOMS", "many")]).await.contains("--max-rooms"));
}

#[tokio::test]
async fn every_flag_has_an_environment_variable_and_a_row_in_the_manual() {
    let help = output_of(&["-h"]).await;
    let manual = include_str!("../../docs/deployment.md");
    let flags: Vec<_> = help.lines().filter_map(|line| line.trim().strip_prefix("--")?.split(' ').next()).collect();
    assert!(flags.contains(&"listen"));
    for flag in flags {
        let variable = format!("HANOI_{}", flag.to_uppercase().replace('-', "_"));
        assert!(help.contains(&variable) && manual.contains(&format!("| `--{flag}")), "{flag}");
    }
}
