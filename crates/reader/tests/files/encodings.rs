//! Files that aren't Unicode, or only in part.

use encoding_rs::*;

use super::{assert_settings_replay, read, sides};

const LISTS: [(&Encoding, &str); 14] = [
    (WINDOWS_1252, "niño,boy\naño,year\n"),
    (WINDOWS_1252, "sœur,sister\nélève,pupil\nforêt,forest\n"),
    (WINDOWS_1252, "blåbær,blueberry\nsmør,butter\nøl,beer\n"),
    (WINDOWS_1252, "coração,heart\nmãe,mother\n"),
    (WINDOWS_1250, "kočka,cat\nřeka,river\nměsto,town\npřítel,friend\n"),
    (ISO_8859_2, "książka,book\nśnieg,snow\nmiłość,love\nźródło,spring\n"),
    (WINDOWS_1251, "кошка,cat\nсобака,dog\n"),
    (KOI8_U, "кошка,cat\nсобака,dog\nмолоко,milk\n"),
    (WINDOWS_1253, "γάτα,cat\nσκύλος,dog\nθάλασσα,sea\n"),
    (WINDOWS_1254, "ağaç,tree\nkuş,bird\nışık,light\n"),
    (SHIFT_JIS, "ねこ,cat\n学校,school\nテレビ,television\n"),
    (GBK, "猫,cat\n学校,school\n老师,teacher\n朋友,friend\n"),
    (BIG5, "學校,school\n老師,teacher\n朋友,friend\n"),
    (EUC_KR, "고양이,cat\n학교,school\n친구,friend\n"),
];

fn assert_reads_as(file: &[u8], text: &str, warning: &str) {
    let reading = read(file).unwrap();
    let cards: Vec<_> = text.lines().filter_map(|line| line.split_once(',')).collect();
    assert_eq!(sides(&reading), cards, "{:?}", reading.settings);
    assert!(reading.warnings[0].to_string().contains(warning), "{:?}", reading.warnings);
    assert_settings_replay(file, &reading);
}

#[test]
fn a_code_page_is_detected_and_named() {
    for (encoding, text) in LISTS {
        assert_reads_as(&encoding.encode(text).0, text, &encoding.name()[1..]);
    }
}

#[test]
fn a_file_of_two_encodings_names_the_cause() {
    let utf8 = "größer,bigger\n";
    for (times, cause) in [(1, "garbled"), (900, "aren't valid UTF-8")] {
        let reading = read([utf8.repeat(times).as_bytes(), b"T\xFCr,door"].concat()).unwrap();
        let says = |it: &message::Message| {
            it.to_string().contains(cause) || it.reason == "encoding_guessed"
        };
        assert!(reading.warnings.iter().any(says), "{:?}", reading.warnings);
    }
}
