//! Anki's text exports.

use super::{PETS, Pairs, case, check};

#[test]
fn headers_are_obeyed() {
    check(&[
        case(
            "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n\
              a1\tBasic\tPets\tcat\tgato\tnoun\n\"b#2\"\tBasic\tPets\tdog\tperro\t\n",
            PETS,
        ),
        case("#separator:Semicolon\n#tags column:1\npets;cat;gato\n;dog;perro", PETS),
        case("#separator:Space\ncat gato\ndog perro", PETS),
        case("#separator:|\n#deck:Pets\ncat|gato\ndog|perro", PETS),
        case("#separator:comma\n#columns:Back,Front\ngato,cat\nperro,dog", PETS),
        case("#separator:tab\t\n#html:false\t\ncat\tgato\ndog\tperro", PETS),
        case("#separator:tab\nfront\tback", &[("front", "back")]),
        case("#separator:tab\ncat,gato", &[("cat,gato", "")]).warns(&["most lines have none"]),
        case("#separator:wavy\ncat\tgato\ndog\tperro", PETS).warns(&["Line 1"]),
    ]);
}

#[test]
fn html_becomes_plain_text() {
    check(&[
        case(
            "#html:true\nel ni&ntilde;o [sound:n.mp3]\tthe <b>b</b>oy&nbsp;<br>R&amp;D &#233;",
            &[("el niño", "the boy R&D é")],
        ),
        case("#html:true\n&lt;b&gt;\t<div>one</div><div>two</div>", &[("<b>", "one two")]),
        case(
            "#html:true\n<style>b{}</style>cat<!-- x -->\t<a title='a>b'>gato</a>",
            &[("cat", "gato")],
        ),
        case("#html:true\na < b [sic]\t<stdio.h> <b open", &[("a < b [sic]", "<stdio.h> <b open")]),
        case(
            "#html:true\ncat\t\"cat\n\n<hr id=\"\"answer\"\">\n\ngato\"\ndog\tdog<hr id=answer>perro",
            PETS,
        ),
        case("<b>cat</b>\tgato\ndog\tperro", PETS).warns(&["HTML"]),
    ]);
}

#[test]
fn without_html_angle_brackets_stay() {
    check(&[
        case("#html:false\n<stdio.h>\t<b>&amp;</b>", &[("<stdio.h>", "<b>&amp;</b>")]),
        case("<stdio.h>\tinput, output", &[("<stdio.h>", "input, output")]),
    ]);
}

#[test]
fn a_cloze_note_gives_a_card_for_each_deletion() {
    check(&[
        case(
            "#separator:tab\n{{c1::Rome::city}} is in {{c2::Italy}}\t\ncat\tgato",
            &[("[city] is in Italy", "Rome"), ("Rome is in […]", "Italy"), ("cat", "gato")],
        ),
        case("{{c1::salt}} and {{c1::pepper}}", &[("[…] and […]", "salt, pepper")]),
        case(
            "{{c1::New {{c2::York}}}} City",
            &[("[…] City", "New York"), ("New […] City", "York")],
        ),
        case("{{c1::Rome}} is old", &[("Rome", "")]).with(&[("back", "0")]),
        case("{{c1::Rome is old", &[]).skips(&[(1, "never closed")]),
        case("#html:true\nSee {{c1::<img src=a.png>}}", &[]).skips(&[(2, "no text")]),
    ]);
}

#[test]
fn a_side_without_text_is_skipped() {
    check(&[
        case(
            "#html:true\ncat\tgato\n<img src=a.jpg>\tave\nfish\t[sound:a.mp3]\n\tvaca\ndog\tperro",
            PETS,
        )
        .skips(&[
            (3, "front has only an image"),
            (4, "back has only an image or a sound"),
            (5, "front is empty"),
        ]),
        case("#html:true\n<img src=a.jpg>\tave", &[]).skips(&[(2, "image")]),
        case("#html:true\ncat\t[sound:a.mp3]\tgato\ndog\t[sound:b.mp3]\tperro", PETS)
            .warns(&["Column 2"]),
    ]);
}

#[test]
fn readings_and_sounds_are_dropped_in_any_spelling() {
    const JAPAN: Pairs = &[("日本語", "Japanese")];
    check(&[
        case("#html:true\n<ruby>日本<rt>にほん</rt>語<rt>ご</rt></ruby>\tJapanese", JAPAN),
        case(
            "#html:true\n<RUBY><rb>日本</rb><rp>(</rp><RT>にほん</RT><rp>)</rp></RUBY>語\tJapanese",
            JAPAN,
        ),
        case("#html:true\n<ruby>日本<rt class=a>にほん</ruby>語\tJapanese", JAPAN),
        case("#html:true\n日本[にほん] 語[ご]\tJapanese", JAPAN),
        case("<ruby>日本語<rt>にほんご</rt></ruby>\tJapanese", JAPAN)
            .warns(&["kept as a card", "HTML"]),
        case("cat [SOUND:a.mp3]\tgato\ndog\t[Sound:b.mp3]perro", PETS).warns(&["HTML"]),
    ]);
}

#[test]
fn an_export_survives_a_spreadsheet() {
    check(&[
        case(
            "#separator:tab,,\n#html:true,,\n#tags column:3,,\n<b>cat</b>,gato,a\ndog,perro,",
            PETS,
        ),
        case("#separator:tab;\n#html:false;\ncat;gato\ndog;perro", PETS),
        case(
            "\"#separator:tab\",\"\"\n\"#html:true\",\"\"\n\"cat\",\"gato\"\n\"dog\",\"perro\"",
            PETS,
        ),
        case("#separator:comma\t\t\n#deck column:1\t\t\nPets\tcat\tgato\nPets\tdog\tperro", PETS),
        case("#separator:;\ncat;gato\ndog;perro", PETS),
        case("#separator:tab\n#html:true\ncat,gato\ndog,perro", PETS)
            .warns(&["split at the comma"]),
    ]);
}

#[test]
fn a_sheet_in_this_format_may_have_titles_and_a_header() {
    check(&[
        case("#separator:tab\n#html:false\nPets\t\nMeaning\tWord\ngato\tcat\nperro\tdog", PETS)
            .skips(&[(3, "title")])
            .groups(&["Pets"]),
        case("#separator:tab\n#html:false\ncat\ndog", &[("cat", ""), ("dog", "")]),
        case("#separator:tab\n#html:false\ncat - gato\ndog - perro", PETS)
            .warns(&["split at the dash"]),
        case(
            "#separator:tab\n#html:true\nword\tmeaning\ncat\tgato",
            &[("word", "meaning"), ("cat", "gato")],
        ),
        case(
            "#separator:tab\n#columns:front\tback\tgroup\ncat\tgato\tPets\ndog\tperro\tPets",
            PETS,
        )
        .groups(&["Pets"]),
    ]);
}
