use std::cell::RefCell;

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn get_random_values(bytes: &mut [u8]);
}

thread_local! {
    /// Seeded once from the runtime, which costs less than asking it for every token's nonce.
    static GENERATOR: RefCell<ChaCha20Rng> = RefCell::new(seeded());
}

/// Unpredictable bytes. The runtime gives entropy only while a request is being handled.
pub fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    GENERATOR.with_borrow_mut(|generator| generator.fill_bytes(&mut bytes));
    bytes
}

fn seeded() -> ChaCha20Rng {
    let mut seed = [0; 32];
    get_random_values(&mut seed);
    ChaCha20Rng::from_seed(seed)
}
