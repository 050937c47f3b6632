//! Getting a class into its club: the class code, the class list, and pupils who joined twice.

use daydeck_core::clubs::{
    self, Action, ClubCommand, MOST_MEMBERS, Member, MemberId, Overview, Sender,
};
use daydeck_core::problem::Result;
use daydeck_core::refusal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::clubs::{holder, member_id, of_club, of_member, overview, read, send};
use super::routes::routes;
use super::{Call, json};
use crate::platform::{Objects, Reply};

/// The new code's row, and the old one's.
const ROWS_PER_CODE: usize = 2;

routes! {
    POST "clubs/{id}/code" => renew_code, |it| of_club(it)
        .named("renewClassCode", "Give a club a class code, in place of any that it had")
        .needs_key()
        .gives::<ClassCode>(201, "The code.");
    GET "classes/{code}" => find, |it| it
        .named("findClass", "Find the club that a class code leads to")
        .segment::<String>("code")
        .gives::<FoundClass>(200, "The club's id.")
        .refuses(&[404, 429]);
    POST "clubs/{id}/roster" => list, |it| of_club(it)
        .named("listClass", "Add the names of a class list, for pupils to pick from")
        .notes("Names that the club already has are passed over.")
        .needs_key()
        .takes::<RosterRequest>()
        .gives::<Overview>(200, "The club.")
        .refuses(&[409]);
    POST "clubs/{id}/members/{member}/merge" => merge, |it| of_member(it)
        .named("mergeMembers", "Give a member the devices and results of another, who is then gone")
        .takes::<MergeRequest>()
        .gives::<Member>(200, "The member who is left.");
}

#[derive(Serialize, JsonSchema)]
struct ClassCode {
    /// It works in either case, and with hyphens.
    #[schemars(length(equal = clubs::CODE_LENGTH))]
    code: String,
}

#[derive(Serialize, JsonSchema)]
struct FoundClass {
    id: String,
}

#[derive(Deserialize, JsonSchema)]
struct RosterRequest {
    #[schemars(length(max = MOST_MEMBERS))]
    names: Vec<String>,
}

#[derive(Deserialize, JsonSchema)]
struct MergeRequest {
    other: MemberId,
}

async fn renew_code(call: &Call<'_>) -> Result<Reply> {
    // The club checks the key before anything is written.
    send(call, holder(call)?, Action::Change { name: None, closed: None }).await?;
    call.budget()?.spend(ROWS_PER_CODE).await?;
    let code = clubs::new_code(call.platform.random());
    call.platform.keep_code(&code, call.segment("{id}")).await?;
    let old = send(call, holder(call)?, Action::SetCode(code.clone())).await?;
    if let Some(old) = read::<Option<String>>(&old)? {
        call.platform.forget_code(&old).await;
    }
    Ok(json::reply(201, &ClassCode { code }))
}

async fn find(call: &Call<'_>) -> Result<Reply> {
    let found = async {
        let code = clubs::parse_code(call.segment("{code}")).ok_or_else(refusal::no_class_code)?;
        let id = call.platform.club_with_code(&code).await?.ok_or_else(refusal::no_class_code)?;
        let check = ClubCommand { sender: Sender::Anyone, action: Action::CheckCode(code) };
        call.platform.ask(Objects::Clubs, &id, &check).await.map(|_| id)
    };
    Ok(json::reply(200, &FoundClass { id: call.count_miss(found.await).await? }))
}

async fn list(call: &Call<'_>) -> Result<Reply> {
    let (sender, RosterRequest { names }) = (holder(call)?, call.json().await?);
    overview(call, sender, Action::List(names)).await
}

async fn merge(call: &Call<'_>) -> Result<Reply> {
    let (sender, id, MergeRequest { other }) =
        (holder(call)?, member_id(call)?, call.json().await?);
    Ok(Reply::json(200, send(call, sender, Action::Merge { id, other }).await?))
}
