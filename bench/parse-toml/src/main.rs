//! The floor for `status` and `resolve`: read a file and parse it, with the same parser and allocator.

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("usage: parse-toml FILE")?;
    let table: toml::Table = std::fs::read_to_string(path)?.parse()?;
    println!("{} keys", table.len());
    Ok(())
}
