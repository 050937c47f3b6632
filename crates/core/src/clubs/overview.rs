use crate::problem::Result;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Club, ClubStore, FormerMember, Member, Role, Task};
use crate::cards::Look;
use crate::content::PuzzleLanguage;

/// A club, as far as the key's holder may see it.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Club")]
pub struct Overview {
    name: String,
    /// The theme or deck whose dailies it follows. Null if it follows the featured ones.
    theme: Option<String>,
    look: Option<Look>,
    /// That of the built-in dailies that it plays.
    language: PuzzleLanguage,
    /// Whether a member sees only their own results.
    private: bool,
    /// Whether joining is closed.
    closed: bool,
    /// The number of members.
    size: usize,
    /// To the owner: the class code, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<String>,
    /// While joining is open, the names on the class list that nobody has picked.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unclaimed: Vec<String>,
    /// To a member.
    #[serde(skip_serializing_if = "Option::is_none")]
    you: Option<Member>,
    /// To the owner.
    #[serde(skip_serializing_if = "Option::is_none")]
    members: Option<Vec<Member>>,
    /// To the owner: those who have left or been removed, and can still be restored.
    #[serde(skip_serializing_if = "Option::is_none")]
    former: Option<Vec<FormerMember>>,
    /// In the order that they were set. Empty without a key.
    tasks: Vec<Task>,
}

impl<S: ClubStore> Club<'_, S> {
    pub(super) fn overview(&mut self, role: Role) -> Result<Overview> {
        if role != Role::Visitor {
            self.give_codes()?;
        }
        let charter = &self.charter;
        let members = || charter.seats.iter().map(Member::from);
        Ok(Overview {
            name: charter.name.clone(),
            theme: charter.follows.as_ref().map(|followed| followed.theme.clone()),
            look: charter.follows.as_ref().map(|followed| followed.look.clone()),
            language: charter.language,
            private: charter.private,
            closed: charter.closed,
            size: charter.seats.len(),
            code: charter.code.clone().filter(|_| role == Role::Owner),
            unclaimed: members()
                .filter(|it| it.unclaimed && !charter.closed)
                .map(|it| it.name)
                .collect(),
            you: members().find(|member| role == Role::Member(member.id)),
            members: (role == Role::Owner).then(|| members().collect()),
            former: (role == Role::Owner).then(|| charter.former.iter().map(Into::into).collect()),
            tasks: self.tasks_for(role)?,
        })
    }
}
