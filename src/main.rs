//! Runs a tabletop wargame campaign on paper. `docs/architecture.md` follows a campaign through these modules.

mod army;
mod campaign;
mod cli;
mod dice;
mod generate;
mod import;
mod input;
mod limits;
mod map;
mod play;
mod pool_import;
mod press;
mod problem;
#[cfg(test)]
mod properties;
mod rules;
mod sheets;
mod words;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::main()
}
