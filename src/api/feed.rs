//! The featured dailies as an Atom feed. Nothing is dealt to make it, so it has no answer to give away.

use super::Call;
use super::routes::routes;
use crate::platform::Reply;
use daydeck_core::cards::{Deck, Look};
use daydeck_core::day::Day;
use daydeck_core::deal::check_daily;
use daydeck_core::games::Kind;
use daydeck_core::problem::Result;

const DAYS: i32 = 14;

routes! {
    GET "feed" => feed, |it| it
        .named("getFeed", "Follow the featured dailies")
        .gives_text(200, "An Atom feed, with an entry for each of the last 14 dates at UTC.", "application/atom+xml");
}

async fn feed(call: &Call<'_>) -> Result<Reply> {
    let (table, origin) = (call.table()?, escaped(call.request.origin()));
    let name = escaped(&call.site()?.name);
    // A date opens at UTC+14, but announcing it then would be a day early for most readers.
    let today = table.now().utc_day();
    let featured = table.library.featured().await?;
    let mut entries = String::new();
    for day in (0..DAYS).map(|age| today + -age) {
        let deck = featured.deck_on(day).await?;
        if day >= deck.first_day {
            entries += &entry(&origin, &name, table.library.games, &deck, day);
        }
    }
    let body = format!(
        r#"<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<id>{origin}/api/feed</id>
<title>{name}</title>
<subtitle>New puzzles every day</subtitle>
<author><name>{name}</name></author>
<icon>{origin}/icon-192.png</icon>
<link href="{origin}/"/>
<link rel="self" href="{origin}/api/feed"/>
<updated>{today}T00:00:00Z</updated>
{entries}</feed>
"#
    );
    let content_type = "application/atom+xml; charset=utf-8";
    Ok(Reply::new(200, content_type, body.into()))
}

/// `origin` and `site` are escaped already. A deck that suits no game has no entry.
fn entry(origin: &str, site: &str, offered: &[Kind], deck: &Deck, day: Day) -> String {
    let suits = |kind: &&Kind| check_daily(deck, **kind, day).is_ok();
    let games = Vec::from_iter(offered.iter().filter(suits));
    let link = |kind: &Kind| {
        // The first game's page is the site's home.
        let page = if offered.first() == Some(kind) { "" } else { kind.id() };
        format!("{origin}/{page}?theme={}&amp;date={day}", deck.id)
    };
    let Some(first) = games.first().map(|kind| link(kind)) else { return String::new() };
    let links =
        games.iter().map(|kind| format!(r#"<a href="{}">{}</a>"#, link(kind), kind.title()));
    let links = escaped(&Vec::from_iter(links).join(" · "));
    let titles = Vec::from_iter(games.iter().map(|kind| kind.title())).join(", ");
    let (number, Look { emoji, name, .. }) = (deck.number_of(day), &deck.look);
    let theme = escaped(&format!("{emoji} {name}"));
    format!(
        r#"<entry>
<id>{origin}/?date={day}</id>
<title>{site} #{number}: {theme}</title>
<link href="{first}"/>
<published>{day}T00:00:00Z</published>
<updated>{day}T00:00:00Z</updated>
<summary>The puzzles for {day}: {titles}.</summary>
<content type="html">{links}</content>
</entry>
"#
    )
}

/// As XML's text or attribute, less the characters that XML has no way to write.
fn escaped(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}'), "")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
