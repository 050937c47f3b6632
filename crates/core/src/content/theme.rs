use super::PuzzleLanguage;
use super::packs::{self, Packs};
use super::term::Term;
use super::theme_file::ThemeFile;
use crate::cards::{Edition, Look, Pack};

/// Languages other than English begin with this one.
const FIRST_TRANSLATED: Edition = 3;

/// A deck that is compiled in.
pub struct Theme {
    pub id: &'static str,
    pub look: Look,
    pub(super) term: Term,
    /// The months and days on which it is featured every year.
    pub(super) dates: Vec<(u32, u32)>,
    pub(super) packs: Packs,
}

impl Theme {
    /// Its cards in `edition`, unless it has none then.
    pub fn pack(&self, edition: Edition) -> Option<&Pack> {
        let pack = self.packs.get(usize::from(edition).checked_sub(1)?)?;
        self.term.is_in(edition).then(|| &***pack)
    }
}

/// The themes of `files`, which have the look and dates of their `english` twins. The file of a language's
/// Mixed has only its name.
pub fn translated(
    files: &[(ThemeFile<'static>, Packs)],
    english: &[Theme],
    mixed: &Theme,
) -> Vec<Theme> {
    let mut themes = Vec::new();
    let language_of = |file: &ThemeFile| PuzzleLanguage::split(file.id).0;
    for files in files.chunk_by(|a, b| language_of(&a.0) == language_of(&b.0)) {
        for (file, own) in files {
            let (language, id) = PuzzleLanguage::split(file.id);
            let Some(twin) = english.iter().chain([mixed]).find(|it| it.id == id) else { continue };
            themes.push(Theme {
                id: file.id,
                look: Look { name: file.name.into(), ..twin.look.clone() },
                term: twin.term.within(Term { first_edition: FIRST_TRANSLATED, ..file.term }),
                dates: Vec::new(),
                packs: match twin.id == mixed.id {
                    true => packs::mixed(files.iter().map(|it| it.1.clone()).collect(), language),
                    false => own.clone(),
                },
            });
        }
    }
    themes
}
