//! Plain documents: sections, headings, prose and lists of every style.

use super::{ANIMALS, NAMES, PETS, Pairs, case, check, read, sides};

const MARKERS: &str = "numbers or bullets";
const FIRST: &str = "taken for a heading";
const TWO: &[&str] = &["Pets", "Farm"];

#[test]
fn markers_of_every_style_are_dropped_wherever_they_start() {
    let styles = [
        "1.|2.|3.|4.",
        "7)|8)|9)|10)",
        "(1)|(2)|(1)|(2)",
        "[1]|[2]|[3]|[4]",
        "a.|b.|c.|d.",
        "A)|B)|A)|B)",
        "(h)|(i)|(j)|(k)",
        "i.|ii.|iii.|iv.",
        "IX.|X.|XI.|XII.",
        "①|②|③|④",
        "一、|二、|三、|四、",
        "１．|２．|３．|４．",
        "01.|02.|03.|04.",
        "1.1|1.2|1.3|1.4",
        "1|2|3|4",
        "#1|#2|#3|#4",
        "1.)|2.)|3.)|4.)",
        "•|•|◦|◦",
        "*|*|*|*",
        "+|+|+|+",
        "–|–|–|–",
        "\u{F0B7}|\u{F0B7}|➢|➢",
        "- [ ]|- [x]|- [ ]|- [ ]",
        "1.|2.|a)|b)",
        "1.|2.|•|•",
    ];
    for (style, indent) in styles.iter().flat_map(|style| ["", "  ", "\t"].map(|i| (style, i))) {
        for (separator, cards) in [(" - ", ANIMALS), (": ", ANIMALS), ("\t", ANIMALS), ("", NAMES)]
        {
            let line =
                |(marker, (front, back))| format!("{indent}{marker} {front}{separator}{back}\n");
            let file: String = style.split('|').zip(cards.iter().copied()).map(line).collect();
            assert_eq!(sides(&read(&file).unwrap()), cards, "{file:?}");
        }
    }
    check(&[
        case("1.cat\n2.dog\n3.cow\n4.hen", NAMES).warns(&[MARKERS]),
        case("11)cat=gato\n12)dog=perro", PETS).warns(&[MARKERS]),
        case("1: cat - gato\n2: dog - perro", PETS).warns(&["colon would fit", MARKERS]),
        case("1 - cat\n2 - dog\n3 - cow", &[("1", "cat"), ("2", "dog"), ("3", "cow")])
            .warns(&["count up from 1"]),
        case("- cat-gato\n- dog-perro", PETS).warns(&["split at the “-”", MARKERS]),
        case("•cat\n•dog\n•cow\n•hen", NAMES).warns(&[MARKERS]),
        case("-cat\n-dog\n-cow\n-hen", NAMES).warns(&[MARKERS]),
        case("•\tcat: gato\n•\tdog: perro", PETS).warns(&[MARKERS]),
        case("a)\tcat\tgato\nb)\tdog\tperro", PETS).warns(&["Column 1"]),
        case("1. cat - gato\n2. dog - perro\ncow - vaca\n3. hen - gallina", ANIMALS)
            .warns(&[MARKERS]),
    ]);
}

#[test]
fn what_only_looks_like_a_marker_stays() {
    let decks: [Pairs; 7] = [
        &[("E. coli", "a bacterium"), ("C. elegans", "a worm"), ("T. rex", "a dinosaur")],
        &[("1.5 litres", "a bottle"), ("2.5 litres", "a jug")],
        &[("-ing", "doing"), ("-ed", "done"), ("-er", "doer"), ("-ly", "how")],
        &[("1 x 2", "two"), ("2 x 2", "four"), ("3 x 2", "six"), ("4 x 2", "eight")],
        &[("+", "plus"), ("-", "minus"), ("*", "times")],
        &[("1. Klasse", "year one"), ("2. Klasse", "year two")],
        &[("Day 1", "Monday"), ("Day 2", "Tuesday"), ("Day 3", "Wednesday")],
    ];
    for (deck, separator) in decks.iter().flat_map(|deck| [(deck, "\t"), (deck, " = ")]) {
        let file: String =
            deck.iter().map(|(front, back)| format!("{front}{separator}{back}\n")).collect();
        assert_eq!(sides(&read(&file).unwrap()), *deck, "{file:?}");
    }
}

#[test]
fn a_heading_names_the_group_of_the_cards_below_it() {
    check(&[
        case("Pets\ncat - gato\ndog - perro\n\nFarm\ncow - vaca\nhen - gallina", ANIMALS).skips(&[(1, "title"), (5, "heading")]).groups(TWO),
        case("Pets,\ncat,gato\ndog,perro\nFarm,\ncow,vaca\nhen,gallina", ANIMALS).skips(&[(1, "title"), (4, "heading")]).groups(TWO),
        case("Pets:\ncat: gato\ndog: perro\nFarm:\ncow: vaca\nhen: gallina", ANIMALS).skips(&[(1, "title"), (4, "heading")]).groups(TWO),
        case("# Pets\ncat\tgato\ndog\tperro\n# Farm\ncow\tvaca\nhen\tgallina", ANIMALS).skips(&[(1, "comment"), (4, "heading")]).groups(TWO),
        case("Pets\n====\ncat = gato\ndog = perro\n\nFarm\n====\ncow = vaca\nhen = gallina", ANIMALS).skips(&[(1, "title"), (6, "heading")]).groups(TWO),
        case("A. Pets\n1. cat - gato\n2. dog - perro\nB. Farm\n1. cow - vaca\n2. hen - gallina", ANIMALS).skips(&[(1, "title"), (4, "heading")]).warns(&[MARKERS]).groups(TWO),
        case("Unit 1: Pets\ncat: gato\ndog: perro\nUnit 2: Farm\ncow: vaca\nhen: gallina", ANIMALS).skips(&[(4, "heading")]).warns(&[FIRST]).groups(&["Unit 1: Pets", "Unit 2: Farm"]),
        case("Home - small\n• cat - gato\n• dog - perro\n\nFarm - large\n• cow - vaca\n• hen - gallina", ANIMALS).skips(&[(5, "heading")]).warns(&[FIRST, MARKERS]),
        case("Pets\ncat\ndog\n\nFarm\ncow\nhen", NAMES).skips(&[(5, "heading")]).warns(&[FIRST]).groups(TWO),
        case("[Pets]\ncat\ndog\n[Farm]\ncow\nhen", NAMES).skips(&[(4, "heading")]).warns(&[FIRST]).groups(TWO),
        case("Pets\n1) cat\n2) dog\nFarm\n3) cow\n4) hen", NAMES).skips(&[(4, "heading")]).warns(&[FIRST, MARKERS]).groups(TWO),
        case("Week 1\n\tcat\n\tdog\nWeek 2\n\tcow\n\then", NAMES).skips(&[(4, "heading")]).warns(&[FIRST]).groups(&["Week 1", "Week 2"]),
        case("Week 1\ncat\n\nWeek 2\ndog", &[("cat", ""), ("dog", "")]).skips(&[(4, "heading")]).warns(&[FIRST]),
        case("word,meaning,topic\ncat,gato,Pets\ndog,perro,Pets\ncow,vaca,Farm\nhen,gallina,Farm", ANIMALS).groups(TWO),
        case("cat,gato\ndog,perro", PETS).groups(&[""]),
case("PETS\ncat\ndog\nFARM\ncow\nhen", NAMES).skips(&[(4, "heading")]).warns(&[FIRST]).groups(&["PETS", "FARM"]),
case("cat - gato\nday 1 - día uno\nGroup A - grupo A\ndog - perro", &[("cat", "gato"), ("day 1", "día uno"), ("Group A", "grupo A"), ("dog", "perro")]),
    ]);
}

#[test]
fn prose_and_repeated_headers_are_not_cards() {
    check(&[
        case("cat - gato\ndog - perro\nNow cover the page and say them aloud.\ncow - vaca\nhen - gallina", ANIMALS).skips(&[(3, "text between")]),
        case("cat: gato\ndog: perro\nNote: the test is on Friday.\ncow: vaca\nhen: gallina", ANIMALS).skips(&[(3, "text between")]),
        case("cat,gato\ndog,perro\n\nWhen you know these, go on to the next.\n\ncow,vaca\nhen,gallina", ANIMALS).skips(&[(4, "text between")]),
        case("Name: ______\nLearn these words for Friday, please.\n\n1. cat\n2. dog\n3. cow\n4. hen\n\nWrite each one in a sentence.", NAMES).skips(&[(2, "text between"), (9, "text between")]).warns(&[FIRST, MARKERS]).groups(&[""]),
        case("Word,Meaning\ncat,gato\ndog,perro\nWord,Meaning\ncow,vaca\nhen,gallina", ANIMALS),
        case("word,meaning\ncat,gato\ndog,perro\nmeaning,word\nvaca,cow\ngallina,hen", ANIMALS),
case("Word\tMeaning\ncat\tgato\ndog\tperro\n\nDefinition\tTerm\nvaca\tcow\ngallina\then", ANIMALS).skips(&[(5, "header")]),
        case("cat - gato\ndog - perro\n----------\ncow - vaca\nhen - gallina", ANIMALS),
    ]);
}

#[test]
fn an_instruction_among_words_is_named() {
    assert!(
        read("cat\ndog\ncow\nwrite each word out three times").unwrap().warnings[0]
            .to_string()
            .contains("Line 4 is much longer")
    );
}

#[test]
fn a_header_need_only_be_partly_known() {
    check(&[
        case("Word,Plain meaning,Sample sentence\ncat,gato,x\ndog,perro,y", PETS).warns(&[FIRST]),
        case("Spanish translation;Key term\ngato;cat\nperro;dog", PETS).warns(&[FIRST]),
        case("Vocabulary word,What it means\ncat,gato\ndog,perro", PETS).warns(&[FIRST]),
        case("Term\tGloss\ncat\tgato\ndog\tperro", PETS).warns(&[FIRST]),
        case("#,English word,Spanish word\n1,cat,gato\n2,dog,perro", PETS).warns(&[FIRST]),
        case("front door,back door\ncat,gato", &[("front door", "back door"), ("cat", "gato")]),
    ]);
}

#[test]
fn words_may_share_a_line() {
    const SIX: Pairs =
        &[("cat", ""), ("dog", ""), ("ant", ""), ("cow", ""), ("hen", ""), ("pig", "")];
    const HAN: Pairs =
        &[("日", ""), ("月", ""), ("星星", ""), ("水", ""), ("火", ""), ("木头", "")];
    const SPLIT: &str = "one to a line";
    check(&[
        case("日，月，星星\n水，火，木头", HAN).warns(&[SPLIT]),
        case("上册\n识字一\n日，月，星星\n\n识字二\n水，火，木头。", HAN)
            .skips(&[(2, "heading"), (5, "heading")])
            .warns(&[SPLIT, FIRST]),
        case("Lesson 1\n日，月\nLesson 2\n星星，水，火，木头", HAN)
            .skips(&[(3, "heading")])
            .warns(&[SPLIT, FIRST]),
        case("日 月 星星\n水 火 木头", HAN).warns(&[SPLIT]),
        case("第一课\n日、月、星星\n第二课\n水、火、木头", HAN)
            .skips(&[(3, "heading")])
            .warns(&[SPLIT, FIRST])
            .groups(&["第一课", "第二课"]),
        case("Week 1\ncat, dog, ant\n\nWeek 2\ncow, hen, pig", SIX)
            .skips(&[(4, "heading")])
            .warns(&[SPLIT, FIRST]),
        case("Week 1: cat, dog, ant\nWeek 2: cow, hen, pig", SIX)
            .skips(&[(2, "heading")])
            .warns(&[SPLIT, FIRST]),
        case("## Pets\ncat, dog, ant\n\n## Farm\ncow, hen, pig", SIX).warns(&[SPLIT]).groups(TWO),
        case("go, went, gone\nsee, saw, seen", &[("go", "went"), ("see", "saw")])
            .warns(&["Column 3"]),
    ]);
}

#[test]
fn terms_and_meanings_may_take_turns() {
    const TOOLS: Pairs = &[
        ("saw", "cuts wood, or metal"),
        ("awl", "makes small holes"),
        ("vice", "holds the work still"),
    ];
    const TURNS: &str = "in turn";
    check(&[
        case("saw\ncuts wood, or metal\nawl\nmakes small holes\nvice\nholds the work still", TOOLS).warns(&[TURNS]),
        case("saw\n\ncuts wood, or metal\n\nawl\n\nmakes small holes\n\nvice\n\nholds the work still\n", TOOLS).warns(&[TURNS]),
        case("Tools\nsaw\ncuts wood, or metal\nawl\nmakes small holes\nvice\nholds the work still", TOOLS).skips(&[(1, "title")]).warns(&[TURNS]).groups(&["Tools"]),
        case("1. saw\ncuts wood, or metal\n2. awl\nmakes small holes\nUnit 2\n3. vice\nholds the work still", TOOLS).skips(&[(5, "heading")]).warns(&[TURNS, MARKERS]),
        case("Q: cat\nA: gato\nQ: dog\nA: perro\nQ: cow\nA: vaca\nQ: hen\nA: gallina", ANIMALS).warns(&[TURNS]),
        case("Q: cat\nA: gato\n\nQ: dog\nA: perro", PETS).warns(&[TURNS]),
        case("кот\ncat\nпёс\ndog\nбык\nbull", &[("кот", "cat"), ("пёс", "dog"), ("бык", "bull")]).warns(&[TURNS]),
        case("cat\ngato\ndog\nperro", PETS).with(&[("separator", "\\n"), ("card_separator", "newline")]),
        case("cat\ndog\ncow\nhen", NAMES),
    ]);
    let file = "saw\ncuts wood or metal\n".repeat(9) + "awl\nvice\nholds the work still\nfile\n";
    assert!(
        read(file).unwrap().warnings[1]
            .to_string()
            .contains("From line 21, fronts and backs may be out of step")
    );
}

#[test]
fn a_dash_may_lack_its_spaces() {
    check(&[
        case("cat-gato\ndog - perro\ncow –vaca\nhen - gallina", ANIMALS).warns(&["first line 1"]),
        case("1. cat - gato\n2. dog- perro\n3. cow–vaca\n4. hen — gallina", ANIMALS)
            .warns(&[MARKERS, "first line 2"]),
        case(
            "yo-yo- a toy\ncat - gato\ndog - perro",
            &[("yo-yo", "a toy"), ("cat", "gato"), ("dog", "perro")],
        )
        .warns(&["hyphen"]),
        case("cat–gato\ndog–perro", PETS).warns(&["split at the “–”"]),
    ]);
}

#[test]
fn a_repeated_separator_beats_its_single_character() {
    const HE: Pairs = &[("he/she", "él,ella"), ("dog", "perro")];
    check(&[
        case("he/she/////él,ella\ndog/////perro", HE),
        case("he/she // él,ella\ndog // perro", HE).warns(&["comma would fit"]),
        case("a|b||c\nd||e", &[("a|b", "c"), ("d", "e")]),
        case("a;b;;;c\nd;;;e", &[("a;b", "c"), ("d", "e")]),
        case("yo-yo---toy\ndog---perro", &[("yo-yo", "toy"), ("dog", "perro")]),
        case("cat.......gato\ndog.....perro", PETS),
        case("cat/gato/////dog/perro/////", PETS).warns(&["one to a line"]),
        case("cat;;gato;noun\ndog;;perro;noun", PETS).warns(&["Column 4"]),
    ]);
}

#[test]
fn a_tab_may_only_line_up_the_real_separator() {
    check(&[
        case("cat\t, gato\ndog , perro\ncow\t, vaca\nhen\t, gallina", ANIMALS),
        case("cat;\tgato\ndog;\tperro", PETS),
        case("cat\t-\tgato\ndog\t-\tperro", PETS),
        case("cat\t= gato\ndog\t\t= perro", PETS),
        case("cat:\tgato\ndog:\tperro", PETS),
    ]);
}

#[test]
fn reversed_columns_are_named() {
    let meanings =
        "a tool that cuts wood\tsaw\na tool that makes holes\tawl\nit holds the work still\tvice";
    assert!(read(meanings).unwrap().warnings[0].to_string().contains("may be reversed"));
    assert!(
        read("Rome\tItaly's capital?\nOslo\tNorway's?\nBern\tAnd here?").unwrap().warnings[0]
            .to_string()
            .contains("may be reversed")
    );
    assert!(read(meanings.replace('\t', "?\t")).unwrap().warnings.is_empty());
}

#[test]
fn a_skipped_line_can_be_rescued() {
    let long = "x".repeat(1_500);
    let skipped =
        read(format!("cat\tgato\nbird\n\tvaca\ndog\tperro\nhen\t{long}")).unwrap().skipped;
    let found: Vec<_> =
        skipped.iter().map(|s| (&*s.text, s.front.as_deref(), s.back.as_deref())).collect();
    let shown = format!("hen {}…", &long[..195]);
    assert_eq!(
        found,
        [
            ("bird", Some("bird"), None),
            ("vaca", None, Some("vaca")),
            (&shown, Some("hen"), Some(&long[..1_000]))
        ]
    );
}
