//! Repeatable random draws. Only fixed-width integers are sampled, so every platform agrees.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// The source of every draw for one puzzle or one series of puzzles.
#[derive(Clone, Copy)]
pub struct Seed(pub [u8; 32]);

/// What a draw is for. Each purpose has its own ChaCha stream, so none disturbs another.
pub enum Stream {
    Halves,
    Shuffle(u64),
    Options(u64),
    /// A game's own draws, in the numbered puzzle.
    Game(u64),
}

impl Seed {
    pub fn dice(self, stream: Stream) -> Dice {
        let mut rng = ChaCha8Rng::from_seed(self.0);
        rng.set_stream(match stream {
            Stream::Halves => 0,
            Stream::Shuffle(number) => (number << 2) | 1,
            Stream::Options(number) => (number << 2) | 2,
            Stream::Game(number) => (number << 2) | 3,
        });
        Dice(rng)
    }
}

pub struct Dice(ChaCha8Rng);

impl Dice {
    /// A number under `bound`. The bias is at most `bound` in 2³², far too small to play on.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// Moves a random `count` of the items to the front, in random order.
    pub fn draw_to_front<T>(&mut self, items: &mut [T], count: usize) {
        for place in 0..count.min(items.len()) {
            items.swap(place, place + self.below(items.len() - place));
        }
    }

    /// A random `count` of the items, or all of them if there are fewer.
    pub fn pick<T>(&mut self, mut items: Vec<T>, count: usize) -> Vec<T> {
        self.draw_to_front(&mut items, count);
        items.truncate(count);
        items
    }
}
