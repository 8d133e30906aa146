//! The operator's commands. They work on the database directly, so they are safe beside running servers.

use crate::flags::Command;
use crate::store::{Count, DATABASE_FILE, Location, Retention, Store, lock_folder, open_backup};
use futures::TryFutureExt;
use hanoi_race_protocol::Code;
use std::error::Error;
use std::fs::{self, File};
use std::path::Path;

type Outcome = Result<String, Box<dyn Error>>;

/// Gives the line to print.
pub async fn perform(command: &Command, location: &Location, retention: Retention) -> Outcome {
    if let Location::Sqlite(file) = location
        && !file.exists()
    {
        match (command, file.parent()) {
            (Command::Restore { .. }, Some(folder)) => drop(lock_folder(folder)?),
            _ => return Err(format!("there is no database at {location}. Name its folder with --data-dir.").into()),
        }
    }
    let store = Store::open(location, retention).await?;
    let outcome = match command {
        Command::Backup { file } => back_up(&store, file, retention).await,
        Command::Restore { source } => restore(&store, location, source).await,
        Command::DeleteRoom { code } => delete_room(&store, code).await,
        Command::DeleteRace { id } => delete_race(&store, id).await,
    };
    store.close().await;
    outcome
}

async fn back_up(store: &Store, file: &Path, retention: Retention) -> Outcome {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
        .write(true)
        .create_new(true)
        .open(file)
        .map_err(|error| format!("cannot create {}: {error}.", file.display()))?;

    // Only a whole backup takes the name.
    let partial = file.with_added_extension("partial");
    fs::rename(file, &partial)?;
    let backup = Store::open(&Location::Sqlite(partial.clone()), retention).await?;
    let copied = store.copy_to(&backup).and_then(|count| backup.fold_log().map_ok(|()| count)).await;
    backup.close().await;
    let copied = copied.map_err(|error| {
        // They may be what fills the disk.
        for extension in ["partial", "partial-wal", "partial-shm"] {
            let _never_made = fs::remove_file(file.with_added_extension(extension));
        }
        format!("cannot back up to {}: {error}. Check that the disk has space.", file.display())
    })?;
    fs::rename(partial, file)?;
    Ok(format!("Backed up {} to {}.", in_words(&copied), file.display()))
}

async fn restore(store: &Store, target: &Location, source: &Path) -> Outcome {
    let file = if source.is_dir() { source.join(DATABASE_FILE) } else { source.into() };
    if !file.metadata().is_ok_and(|found| found.len() > 0) {
        return Err(format!("there is no backup at {}.", file.display()).into());
    }
    let added = store.add_from(&mut open_backup(&file).await?).await?;
    Ok(format!("Added {} to {target}. Those that were already there are unchanged.", in_words(&added)))
}

fn in_words(&Count { rooms, races }: &Count) -> String {
    let plural = |count| if count == 1 { "" } else { "s" };
    format!("{rooms} room{} and {races} race{}", plural(rooms), plural(races))
}

async fn delete_room(store: &Store, typed: &str) -> Outcome {
    let code = Code::parse(typed).ok_or("that is no room's code or link.")?;
    match store.delete_room(&code).await? {
        Count { rooms: 0, races: 0 } => Err("no room has this code.".into()),
        deleted => Ok(format!("Deleted {}.", in_words(&deleted))),
    }
}

async fn delete_race(store: &Store, typed: &str) -> Outcome {
    let after_prefix = typed.trim().rsplit("/races/").next().unwrap_or_default();
    let id = after_prefix.split(['/', '?', '#']).next().unwrap_or_default();
    if store.delete_race(id).await? { Ok("Deleted the race.".into()) } else { Err("no race has this id.".into()) }
}
