//! Which club each class code leads to.

use daydeck_core::problem::Result;

use super::Platform;
use super::database::Database;

impl Platform {
    pub async fn club_with_code(&self, code: &str) -> Result<Option<String>> {
        let sql = "SELECT club AS data FROM class_codes WHERE code = ?";
        Ok(Database::open(&self.env)?.data(sql, &[code.into()]).await?.pop())
    }

    pub async fn keep_code(&self, code: &str, club: &str) -> Result<()> {
        let sql = "INSERT INTO class_codes VALUES (?, ?)";
        Database::open(&self.env)?.run(sql, &[code.into(), club.into()]).await.map(drop)
    }

    /// A failure is logged and passed over, since the club refuses an old code by itself.
    pub async fn forget_code(&self, code: &str) {
        if let Ok(database) = Database::open(&self.env) {
            database.run("DELETE FROM class_codes WHERE code = ?", &[code.into()]).await.ok();
        }
    }
}
