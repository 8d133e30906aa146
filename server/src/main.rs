//! The `hanoi-race` command.

use hanoi_race::Flags;
use std::process::ExitCode;

fn main() -> ExitCode {
    let flags = match Flags::read() {
        Ok(flags) => flags,
        Err(error) if error.use_stderr() => {
            let explanation = error.to_string();
            let first_paragraph: Vec<_> =
                explanation.lines().map(str::trim).take_while(|line| !line.is_empty()).collect();
            eprintln!("{}. See --help.", first_paragraph.join(" "));
            return ExitCode::from(2);
        }
        Err(help_or_version) => help_or_version.exit(),
    };
    match hanoi_race::run(flags) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
