//! A conquest phase: orders, turn order and storm, and then the claims and the battles.

mod games;
mod orders;
