//! A platform to answer made-up requests on at start-up, when there is no entropy or I/O.

use std::cell::RefCell;
use std::rc::Rc;

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use wasm_bindgen::{JsCast, JsValue};
use worker::js_sys::futures::JsFuture;
use worker::js_sys::{JSON, Promise};
use worker::web_sys;

use super::{Platform, Reply, now, serve};
use daydeck_core::content::{Calendar, Catalog};
use daydeck_core::decks::{DeckId, MemoryStore, Wanted};
use daydeck_core::games::Kind;
use daydeck_core::keys::Keys;
use daydeck_core::play::Site;

/// What takes the place of the settings, the decks and the runtime's entropy. src/stand-ins.ts has the bindings.
pub(super) struct WarmUp {
    pub site: Rc<Site>,
    pub decks: MemoryStore,
    nonces: RefCell<ChaCha20Rng>,
}

impl WarmUp {
    pub fn nonce<const N: usize>(&self) -> [u8; N] {
        let mut bytes = [0; N];
        self.nonces.borrow_mut().fill_bytes(&mut bytes);
        bytes
    }
}

/// Runs `script` on a site that opened today, under a secret that no real request is answered with.
pub async fn rehearse<T>(
    platform: Platform,
    script: impl AsyncFnOnce(&Platform) -> T,
) -> Option<T> {
    Catalog::built_in().pack_all();
    let first_day = now().oldest_day();
    let later_editions = vec![first_day; usize::from(Catalog::built_in().newest_edition()) - 1];
    let keys = Keys::new("a throwaway secret, for the warm-up alone").ok()?;
    let calendar = Calendar { first_day, later_editions };
    let site =
        Rc::new(Site { keys, calendar, name: String::new(), home: None, games: Kind::ALL.into() });
    let nonces = RefCell::new(ChaCha20Rng::from_seed([0; 32]));
    let warm_up = Some(WarmUp { site, decks: MemoryStore::default(), nonces });
    // The real settings are read once too, only so that their code is compiled.
    platform.site().ok();
    platform.calendar().ok();
    cross_over().ok();
    read_decks(&platform).await;
    Some(script(&Platform { warm_up, ..platform }).await)
}

/// Takes a real request in and a real reply out. At start-up the runtime allows them no bodies.
fn cross_over() -> Result<JsValue, JsValue> {
    let options = JSON::parse(r#"{ "method": "POST", "headers": { "content-length": "0" } }"#)?;
    let request =
        web_sys::Request::new_with_str_and_init("https://daydeck/", options.unchecked_ref())?;
    serve(request, async |_| {
        JsFuture::from(Promise::resolve(&JsValue::NULL)).await.ok();
        Reply::json(200, Vec::new())
    })
}

/// The rehearsal's own decks are in memory, so D1's readers are run once on its stand-in.
async fn read_decks(platform: &Platform) {
    let id = DeckId::new([0; DeckId::LENGTH / 2]);
    platform.read_deck(&id, Some(now().utc_day())).await.ok();
    platform.read_chunks(&id, &[Wanted::from("", 0)]).await.ok();
    platform.read_hand(&id, 0, "", &[0]).await.ok();
}
