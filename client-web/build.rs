//! Builds the page with npm in `OUT_DIR`, which leaves the source tree untouched, and compresses it for `lib.rs`.

use std::error::Error;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};
use walkdir::WalkDir;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

const FILES: [&str; 5] = ["index.html", "package.json", "package-lock.json", "tsconfig.json", "vite.config.ts"];
const FOLDERS: [&str; 4] = ["build", "public", "src", "worker"];

fn main() -> ExitCode {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    match build(&out).and_then(|dist| embed(&dist, &out)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            println!("cargo::error={error}");
            ExitCode::FAILURE
        }
    }
}

/// Gives the folder of the built page.
fn build(out: &Path) -> Result<PathBuf> {
    let is_packaged = !Path::new("package.json").exists();
    if is_packaged {
        return Ok(std::path::absolute("dist")?);
    }
    let app = out.join("app");
    for stale in FOLDERS.map(|folder| app.join(folder)).iter().filter(|folder| folder.exists()) {
        fs::remove_dir_all(stale)?;
    }
    fs::create_dir_all(&app)?;
    for source in FILES.iter().chain(&FOLDERS) {
        println!("cargo::rerun-if-changed={source}");
        for entry in WalkDir::new(source) {
            let entry = entry?;
            if entry.file_type().is_dir() {
                fs::create_dir_all(app.join(entry.path()))?;
            } else {
                fs::write(app.join(entry.path()), fs::read(entry.path())?)?;
            }
        }
    }

    let (lock, installed) = (fs::read("package-lock.json")?, app.join("node_modules/installed-lock.json"));
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        npm(&app, &["ci", "--omit=dev", "--no-audit", "--no-fund"])?;
        fs::write(installed, lock)?;
    }
    npm(&app, &["run", "build", "--", "--outDir", "../dist", "--emptyOutDir"])?;
    Ok(out.join("dist"))
}

fn npm(folder: &Path, args: &[&str]) -> Result {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    match Command::new(program).args(args).current_dir(folder).stdout(std::io::stderr()).status() {
        Ok(status) if status.success() => Ok(()),
        Ok(_) => Err(format!("`npm {}` failed; the page needs Node.js 20.19 or later", args.join(" ")).into()),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            Err("npm was not found. Install Node.js 20.19 or later (https://nodejs.org) to build the page.".into())
        }
        Err(error) => Err(error.into()),
    }
}

fn embed(dist: &Path, out: &Path) -> Result {
    // The page names each asset by its hash, so the page's own hash covers them all.
    let mut hasher = DefaultHasher::new();
    fs::read(dist.join("index.html"))?.hash(&mut hasher);
    println!("cargo::rustc-env=PAGE_BUILD={:016x}", hasher.finish());
    println!("cargo::rustc-env=PAGE_DIST={}", dist.display());

    let mut assets = String::new();
    for entry in WalkDir::new(dist).sort_by_file_name() {
        let entry = entry?;
        let (name, path) = (entry.file_name(), entry.path());
        if entry.file_type().is_dir() || name == "index.html" {
            continue;
        }
        let route = format!("/{}", path.strip_prefix(dist)?.display()).replace('\\', "/");
        let plain = fs::read(path)?;
        let compress = |extension: &str, encoder: &mut dyn Read| -> Result<PathBuf> {
            let target = out.join(name).with_added_extension(extension);
            std::io::copy(encoder, &mut fs::File::create(&target)?)?;
            Ok(target)
        };
        let gzip = compress("gz", &mut flate2::read::GzEncoder::new(&plain[..], flate2::Compression::best()))?;
        let brotli = compress("br", &mut brotli::CompressorReader::new(&plain[..], 4096, 11, 22))?;
        let media_type = mime_guess::from_path(path).first_or_octet_stream().to_string();
        assets += &format!(
            "Asset {{ path: {route:?}, media_type: {media_type:?}, plain: include_bytes!({path:?}), \
             gzip: include_bytes!({gzip:?}), brotli: include_bytes!({brotli:?}) }},"
        );
    }
    Ok(fs::write(out.join("assets.rs"), format!("[{assets}]"))?)
}
