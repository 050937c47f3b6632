//! Making and running a club, and its members.

use daydeck_core::problem::Result;
use daydeck_core::refusal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::description::Operation;
use super::routes::routes;
use super::{Call, Made, json, withdrawn};
use crate::platform::{Limiter, Objects, Reply};
use daydeck_core::clubs::stored::{Charter, Followed};
use daydeck_core::clubs::{
    Action, ClubCommand, LONGEST_NAME, Member, MemberId, Overview, Sender, parse_code,
};
use daydeck_core::content::PuzzleLanguage;
use daydeck_core::nickname::Nickname;
use daydeck_core::owner::{self, KeyHash, hex};
use daydeck_core::text;

routes! {
    POST "clubs" => found, |it| it
        .named("makeClub", "Make a club")
        .creates()
        .takes::<ClubRequest>()
        .gives::<NewClub>(201, "Its id, and its owner's key.")
        .refuses(&[404, 422, 429]);
    GET "clubs/{id}" => show, |it| of_club(it)
        .named("getClub", "Describe a club")
        .notes("It needs no key, and says more with a member's or the owner's.")
        .gives::<Overview>(200, "The club.")
        .refuses(&[403]);
    PATCH "clubs/{id}" => change, |it| of_club(it)
        .named("changeClub", "Rename a club, or close or open joining")
        .needs_key()
        .takes::<ClubChangeRequest>()
        .gives::<Overview>(200, "The club.");
    DELETE "clubs/{id}" => delete, |it| of_club(it)
        .named("deleteClub", "Delete a club")
        .notes("Its owner's key can restore it for 30 days.")
        .needs_key()
        .query::<bool>("erase", "Erases it at once, even if it is already deleted.")
        .gives_nothing("It is gone.");
    POST "clubs/{id}/restore" => restore, |it| of_club(it)
        .named("restoreClub", "Restore a deleted club")
        .needs_key()
        .gives::<Overview>(200, "The club.");
    POST "clubs/{id}/members" => join, |it| of_club(it)
        .named("joinClub", "Join a club")
        .notes("A name on the class list that nobody has picked becomes the joiner's. With a personal \
                code in place of a name, the key is one more of that member's.")
        .takes::<JoinRequest>()
        .gives::<Membership>(201, "The member, with their key.")
        .refuses(&[403, 409]);
    PATCH "clubs/{id}/members/{member}" => rename, |it| of_member(it)
        .named("renameMember", "Rename a member")
        .takes::<RenameRequest>()
        .gives::<Member>(200, "The member.")
        .refuses(&[409]);
    DELETE "clubs/{id}/members/{member}" => remove, |it| of_member(it)
        .named("removeMember", "Leave a club, or remove a member")
        .notes("It takes the member's key or the owner's. In a club with homework the owner can \
                restore them for 30 days. In any other, their results are erased.")
        .query::<bool>("erase", "With the owner's key: erases a member or a former one at once.")
        .gives_nothing("They are gone.");
    POST "clubs/{id}/members/{member}/restore" => restore_member, |it| of_member(it)
        .named("restoreMember", "Restore a former member, with their key and results")
        .gives::<Member>(200, "The member. If their name has been taken, it gains a number.")
        .refuses(&[409]);
    POST "clubs/{id}/members/{member}/key" => rekey, |it| of_member(it)
        .named("renewMemberKey", "Give a member a new key in place of a lost one")
        .gives::<Membership>(201, "The member, with their new key.");
}

pub fn of_club(operation: Operation) -> Operation {
    operation.segment::<ClubId>("id").refuses(&[404, 429])
}

pub fn of_member(operation: Operation) -> Operation {
    of_club(operation).segment::<MemberId>("member").needs_key()
}

#[derive(Serialize, JsonSchema)]
struct ClubId(#[schemars(pattern("^[0-9a-f]{32}$"))] String);

#[derive(Deserialize, JsonSchema)]
#[schemars(example = serde_json::json!({ "name": "Sunday table" }))]
struct ClubRequest {
    #[schemars(length(min = 1, max = LONGEST_NAME))]
    name: String,
    /// The theme or deck whose dailies it follows. Left out: the featured ones.
    theme: Option<String>,
    /// That of the built-in dailies that it plays. Left out: English.
    #[schemars(with = "Option<PuzzleLanguage>")]
    language: Option<String>,
    /// Whether a member sees only their own results. It can't be changed.
    private: Option<bool>,
}

#[derive(Deserialize, JsonSchema)]
struct ClubChangeRequest {
    #[schemars(length(min = 1, max = LONGEST_NAME))]
    name: Option<String>,
    closed: Option<bool>,
}

#[derive(Deserialize, JsonSchema)]
struct JoinRequest {
    #[schemars(length(min = 1))]
    name: Option<String>,
    /// A member's personal code.
    code: Option<String>,
    /// 256 random bits of the joiner's own. With it, the request may be retried.
    #[schemars(pattern("^[0-9a-f]{64}$"))]
    key: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
struct RenameRequest {
    #[schemars(length(min = 1))]
    name: String,
}

#[derive(Serialize, JsonSchema)]
struct NewClub {
    id: ClubId,
    /// The server keeps just its hash.
    key: String,
}

#[derive(Serialize, JsonSchema)]
struct Membership {
    #[serde(flatten)]
    member: Member,
    /// The server keeps just its hash.
    key: String,
}

async fn found(call: &Call<'_>) -> Result<Reply> {
    call.site()?;
    let ClubRequest { name, theme, language, private } = call.json().await?;
    let table = call.table_in(language.as_deref())?;
    let name = checked_name(&name)?;
    let follows = match theme {
        Some(theme) => {
            let deck = table.library.free(Some(&theme), (None, None), table.today()).await?;
            Some(Followed { theme: deck.id, look: deck.look })
        }
        None => None,
    };
    call.admit_creation(Made::Club).await?;
    call.pay_for_group().await?;
    let (id, key) = (hex(&call.platform.random::<16>()), owner::new_key(call.platform.random()));
    let key_hash = KeyHash::of(&key);
    let language =
        follows.as_ref().map_or(table.library.language, |it| PuzzleLanguage::split(&it.theme).0);
    let charter =
        Charter::new(name, follows, private == Some(true), key_hash.clone(), table.today());
    let charter = Charter { language, ..charter };
    let command =
        ClubCommand { sender: Sender::Holder(key_hash), action: Action::Found(charter.into()) };
    call.platform.ask(Objects::Clubs, &id, &command).await?;
    Ok(json::reply(201, &NewClub { id: ClubId(id), key }))
}

async fn show(call: &Call<'_>) -> Result<Reply> {
    let sender = holder(call).unwrap_or(Sender::Anyone);
    overview(call, sender, Action::Describe).await
}

async fn change(call: &Call<'_>) -> Result<Reply> {
    let sender = holder(call)?;
    let ClubChangeRequest { name, closed } = call.json().await?;
    let name = name.as_deref().map(checked_name).transpose()?;
    overview(call, sender, Action::Change { name, closed }).await
}

async fn restore(call: &Call<'_>) -> Result<Reply> {
    overview(call, holder(call)?, Action::Restore).await
}

pub async fn overview(call: &Call<'_>, sender: Sender, action: Action) -> Result<Reply> {
    let club = send(call, sender, action).await?;
    Ok(Reply::json(200, withdrawn::marked(call, club, |_| true).await?))
}

fn wants_erasing(call: &Call) -> Result<bool> {
    Ok(call.flag("erase")? == Some(true))
}

async fn delete(call: &Call<'_>) -> Result<Reply> {
    let action = if wants_erasing(call)? { Action::Erase } else { Action::Delete };
    send(call, holder(call)?, action).await?;
    Ok(Reply::json(204, Vec::new()))
}

async fn join(call: &Call<'_>) -> Result<Reply> {
    let JoinRequest { name, code, key } = call.json().await?;
    let key = key.unwrap_or_else(|| owner::new_key(call.platform.random()));
    if !owner::is_hex(&key, 64) {
        return Err(refusal::bad_member_key());
    }
    let key_hash = KeyHash::of(&key);
    let action = match code.as_deref().map(parse_code) {
        Some(code) => {
            Action::JoinByCode { code: code.ok_or_else(refusal::no_personal_code)?, key_hash }
        }
        None => {
            Action::Join { name: Nickname::new(&name.unwrap_or_default())?.text().into(), key_hash }
        }
    };
    let joined = send(call, Sender::Anyone, action);
    Ok(json::reply(201, &Membership { member: read(&joined.await?)?, key }))
}

async fn rename(call: &Call<'_>) -> Result<Reply> {
    let (sender, id) = (holder(call)?, member_id(call)?);
    let RenameRequest { name } = call.json().await?;
    Ok(Reply::json(200, send(call, sender, Action::Rename { id, name }).await?))
}

async fn remove(call: &Call<'_>) -> Result<Reply> {
    let action = if wants_erasing(call)? { Action::EraseMember } else { Action::Remove };
    send(call, holder(call)?, action(member_id(call)?)).await?;
    Ok(Reply::json(204, Vec::new()))
}

async fn restore_member(call: &Call<'_>) -> Result<Reply> {
    let (sender, id) = (holder(call)?, member_id(call)?);
    Ok(Reply::json(200, send(call, sender, Action::RestoreMember(id)).await?))
}

async fn rekey(call: &Call<'_>) -> Result<Reply> {
    let (sender, id) = (holder(call)?, member_id(call)?);
    let key = owner::new_key(call.platform.random());
    let member = send(call, sender, Action::Rekey { id, key_hash: KeyHash::of(&key) }).await?;
    Ok(json::reply(201, &Membership { member: read(&member)?, key }))
}

pub fn holder(call: &Call) -> Result<Sender> {
    Ok(Sender::Holder(KeyHash::of(&call.key()?)))
}

pub fn member_id(call: &Call) -> Result<MemberId> {
    call.segment("{member}").parse().map_err(|_| refusal::no_member())
}

/// Refuses a key that the club doesn't know, before a deck is read on its behalf.
pub async fn check_key(call: &Call<'_>) -> Result<()> {
    if call.platform.is_rehearsal() {
        return Ok(());
    }
    send(call, holder(call)?, Action::CheckKey).await.map(drop)
}

/// Has the club in the path carry out an action, and gives its reply as JSON.
pub async fn send(call: &Call<'_>, sender: Sender, action: Action) -> Result<Vec<u8>> {
    let command = ClubCommand { sender, action };
    at_club(call, async |id| call.platform.ask(Objects::Clubs, id, &command).await).await
}

/// Counts a write against the caller's address, and so an id that leads nowhere.
pub async fn at_club<T>(call: &Call<'_>, visit: impl AsyncFnOnce(&str) -> Result<T>) -> Result<T> {
    let id = call.segment("{id}");
    if !matches!(call.request.method.as_str(), "GET" | "HEAD") {
        call.admit_to_group(Limiter::Results).await?;
    }
    let reply = match owner::is_hex(id, 32) {
        true => visit(id).await,
        false => Err(refusal::no_club()),
    };
    call.count_miss(reply).await
}

pub fn read<'a, T: Deserialize<'a>>(reply: &'a [u8]) -> Result<T> {
    serde_json::from_slice(reply).map_err(|_| refusal::club_updating())
}

fn checked_name(given: &str) -> Result<String> {
    let name = text::one_line(given, LONGEST_NAME, refusal::name_too_long)?;
    if name.is_empty() { Err(refusal::club_name_needed()) } else { Ok(name) }
}
