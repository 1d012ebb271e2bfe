//! The rules, sentence by sentence. G is for all campaigns, C conquest, T stellar, S starting worlds and A armies.

mod armies;
mod charts;
mod conquest;
mod fair_nights;
mod general;
mod house;
mod readings;
mod starts;
mod stellar;
