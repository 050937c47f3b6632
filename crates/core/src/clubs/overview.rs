use crate::problem::Result;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Club, ClubStore, FormerMember, Member, Role, Task};
use crate::cards::Look;

/// A club, as far as the key's holder may see it.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Club")]
pub struct Overview {
    name: String,
    /// The theme or deck whose dailies it follows. Null if it follows the featured ones.
    theme: Option<String>,
    look: Option<Look>,
    /// Whether a member sees only their own results.
    private: bool,
    /// Whether joining is closed.
    closed: bool,
    /// The number of members.
    size: usize,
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
    pub(super) fn overview(&self, role: Role) -> Result<Overview> {
        let charter = &self.charter;
        let members = || charter.seats.iter().map(Member::from);
        Ok(Overview {
            name: charter.name.clone(),
            theme: charter.follows.as_ref().map(|followed| followed.theme.clone()),
            look: charter.follows.as_ref().map(|followed| followed.look.clone()),
            private: charter.private,
            closed: charter.closed,
            size: charter.seats.len(),
            you: members().find(|member| role == Role::Member(member.id)),
            members: (role == Role::Owner).then(|| members().collect()),
            former: (role == Role::Owner).then(|| charter.former.iter().map(Into::into).collect()),
            tasks: self.tasks_for(role)?,
        })
    }
}
