use proptest::prelude::*;
use serde_json::{Value, json};

use crate::command_line::{Run, run, scratch_file};
use crate::game::any_bag;
use crate::support::{counts, seeded, tempest};

fn read(file: impl AsRef<[u8]>) -> Value {
    let Run { status, out, err } = run(&["bag", "-", "--json"], file.as_ref());
    assert_eq!(status, 0, "{err}in:\n{}", String::from_utf8_lossy(file.as_ref()));
    serde_json::from_str(&out).unwrap()
}

fn refusal(file: impl AsRef<[u8]>) -> String {
    let Run { status, out, err } = run(&["bag", "-", "--json"], file.as_ref());
    assert_eq!((status, out.as_str()), (2, ""), "{}", String::from_utf8_lossy(file.as_ref()));
    err.replace("bigorna: -: ", "")
}

fn expected() -> Value {
    json!({"platinum.green": 1450, "claw.purple": 3, "darksteel": 2_500_000})
}

const LAYOUTS: [&str; 21] = [
    "platinum.green,1450\nclaw.purple,3\ndarksteel,2500000",
    "Item;Quantidade\nPlatina Verde;1.450\nGarra Roxa;3,00\nDarksteel;2.500.000\n",
    "Qty,Name,Notes\n\"1,450\",Green Platinum,\"tab 2,\nrow 4\"\n3,Purple Claws,12\n\"2,500,000\",Dark Steel,\n",
    "sep=;\nBolsa de 25/12/2026;2026\nMeta: Katana Épica;\n;\nNome;Qtd\n\nPlatina Verde;1 450\n;\nGarra Épica;3\nDarksteel;2,5kk\nTotal;2501453\n",
    "#\tItem\tPrice\tAmount\n1\tGreen Platinum\t9\t1450\n2\tPurple Claw\t9\t3\n3\tDarksteel\t1\t2.5M\n",
    "Material;Cor;Tenho\nPlatina;Verde;1450\nGarra;Roxo;3\nDarksteel;;2500000\n",
    "| Item | Count |\n|---|---|\n| Platina T2 | 1450 |\n| Garra T4 | 3 |\n| Darksteel | 2500k |\n",
    "Material\tCinza\tVerde\tAzul\tRoxo\tLaranja\tTotal\nPlatina\t0\t1450\t-\t\t0\t1450\nGarra\t\t\t\t3\t\t3\nDarksteel\t2500000\n",
    "Colour,Platinum,Claw,Darksteel\nGrey,,,2500000\nGreen,1450,,\nPurple,,3,\n",
    "Minha bolsa\n\n1.450 platina verde\nChaves:\n3x garras roxas\ndarksteel 2,5 kk\n",
    "Platina Verde: 1,000\nplatina verde x450\n- Garra Roxo = 3\n* Darksteel - 2 500 000\n",
    "1,450 green platinum\npurple claw, 3\n2,500,000 × darksteel\n# 99 grey steel, sold\n",
    "Platina Verde (1450);\nGarra Roxa 3;\nDarksteel 2.500.000;\n",
    " \"Platina Verde\" , \"1450\" \n Garra Roxa , 3 \n Darksteel , 2500000 ,,\n",
    "{\n  \"platinum.green\": 1000, \"platinum.green\": 450.0,\n  \"Garra Roxa\": 3,\n  \"darksteel\": \"2.500.000\"\n}",
    "Item,Amount needed,In bag\nGreen Platinum,9,1450\nPurple Claw,9,3\nDarksteel,9,2500000\nCopper,9,\nTP,9,-",
    "Inventário 2026\nPlatina Verde,1450\nGarra Roxa;3\nDarksteel;2500000",
    "Cinza\tVerde\tAzul\tRoxo\nPlatina\t\t1450\nGarra\t0\t0\t0\t3\nDarksteel\t2500000\t0",
    "platina (verde) 1450 unidades\ngarra roxa 3 (no baú)\ndarksteel 2,5 milhões",
    "Item;Tier;Refino;Qtd\nPlatina;T2;;1450\nGarra Roxa;-;-;3\nDarksteel;;;2500000",
    "Platina Verde;1450\nItem;Quantidade\nGarra Roxa;3\nDarksteel;2500000",
];

#[test]
fn every_layout_reads_the_same_whatever_its_case_and_line_ends() {
    for layout in LAYOUTS {
        for text in
            [layout.to_owned(), layout.to_uppercase().replace('\n', "\r\n"), layout.to_lowercase().replace('\n', "\r")]
        {
            assert_eq!(read(text), expected());
        }
    }
}

#[test]
fn text_with_a_mark_reads_in_each_unicode_encoding() {
    let text = "\u{feff}Quintessência Azul;4\r\nPedra de A\u{302}nima Cinza;5\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    for file in [text.as_bytes().to_vec(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(read(file), json!({"quintessence.blue": 4, "anima-stone.grey": 5}));
    }
}

#[test]
fn a_letter_of_another_encoding_stands_for_any() {
    let file = b"Item;Necess\xe1rio;Quantidade\r\nA\xe7o Azul;9;180\r\nPedra de \xc2nima Roxa;9;7\r\nKatana \xc9pica;9;1\r\nP\xf3;9;900";
    assert_eq!(read(file), json!({"steel.blue": 180, "anima-stone.purple": 7, "katana.purple": 1, "powder": 900}));
    assert!(refusal(b"Item;Necess\xe1rio\nA\xe7o Azul;180").starts_with("line 2"));
    assert!(refusal(b"Po\xe7\xe3o Azul;3").contains("is unknown"));
}

#[test]
fn a_particular_piece_needs_no_count_unless_it_is_a_title_or_under_a_header() {
    let pieces = json!({"katana.green.r5": 1, "belt.blue.t2": 2, "copper": 20});
    assert_eq!(read("katana verde +5\n20 cobre\ncinto raro t2\ncinto raro t2"), pieces);
    assert_eq!(read("Katana Rara +7\nItem;Qtd\nCobre;20"), json!({"copper": 20}));
    assert!(refusal(b"Item;Falta\nKatana Verde +5;3").starts_with("line 2"));
}

#[test]
fn a_shortened_name_suggests_the_one_item_that_has_all_its_words() {
    assert!(refusal("3 sombra azul").contains(r#"did you mean "Pedra Sombra-da-Lua Azul"?"#));
}

#[test]
fn pieces_are_named_with_their_tier_and_refinement() {
    let typed = "Katana Rara T4 +8 2\n1 Epic Warrior's Mantle Tier II\nDuas Pistolas Lendárias III: 3\n\
                 cinto verde +12 x4\nCommon Light Armor Tier 4 200\nAço Roxa 7\nShimmering Dust 9";
    let bag = json!({
        "katana.blue.t4.r8": 2, "warrior-mantle.purple.t2": 1, "twin-pistols.orange.t3": 3, "belt.green.r12": 4,
        "light-armour.grey.t4": 200, "steel.purple": 7, "powder": 9,
    });
    assert_eq!(read(typed), bag);
}

#[test]
fn the_short_names_that_players_use_are_read() {
    let typed =
        "coração negro azul 40\n55 sombra da lua azul\nberloque verde 30\nanima verde 12\n2 pistolas raras\nDS 400k";
    let bag = json!({
        "blackheart-stone.blue": 40, "moonshadow-stone.blue": 55, "exorcism-charm.green": 30, "anima-stone.green": 12,
        "twin-pistols.blue": 2, "darksteel": 400_000,
    });
    assert_eq!(read(typed), bag);
}

#[test]
fn tier_and_refinement_may_have_columns_of_their_own() {
    let expected = json!({"katana.blue.t4.r8": 1, "belt.green": 2});
    assert_eq!(read("Item;Tier;Refino;Quantidade\nKatana Rara;IV;+8;1\nCinto Fino;I;+0;2"), expected);
    assert_eq!(read("Piece,Grade,Tier,Refinement,Qty\nKatana,Rare,4,8,1\nBelt,Green,1,0,2"), expected);
    assert_eq!(read("katana.blue;T4;+8;1\nCinto Fino;;;2"), expected);
}

#[test]
fn what_cannot_be_read_for_sure_is_refused_with_its_line_and_cause() {
    let files: [&[u8]; 23] = [
        "item;qtd\nGarra Azul;2,5\n\nGarra;4\nQuintesência Verdi;1\nCobre;-3\nTP;1.500k\nCobre;9\n;7".as_bytes(),
        "Aço Laranja 3\nAço Azul muito\nKatana Rara\nKatana Rara T5 1\nPoção 12\nTotal de cobre: 5\nCobre 12 (300)\nCobre: 12 - 300".as_bytes(),
        b"item,count\nsteel.blue,1,500",
        b"1,Blue Steel,180",
        b"Blue Steel,180,\"bank\nCopper,5\n",
        b"Blue Steel,180,steel.green",
        b"Blue Steel,180,Green Steel,20",
        b"Item,Grey,Green,Bleu\nSteel,1,2,3\nStell,1,2,\nCopper,1,200,000,000",
        b"Mithril;10\nCopper;5",
        b"copper;1,23E+11",
        b"copper 600000000000\ncopper 600000000000",
        b"{\n\"copper\": 2.000,\n\"steel\": 1}",
        b"{\"copper\": 1,}",
        br#"{"format": 1, "ruleset": "tempest", "characters": []}"#,
        b"A\0\xe7\0o\0",
        b"Dear diary",
        b"12xGreen Scale\n500 copper",
        b"Item,Qty,Notes\nBlue Steel,1,500\nCopper,45,000",
        b";Have;;Need;\nMaterial;Green;Blue;Green;Blue\nSteel;1;10;90;300",
        b"Item,Grey,Green,Blue\nCopper,45,000",
        b"Item;Missing\nCopper;5",
        br#"[{"item": "steel.blue", "count": 3}]"#,
        b"",
    ];
    let lines = files.map(|file| format!("{}\n{}", file.escape_ascii(), refusal(file)));
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let long = scratch_file("long.txt", "copper 1\n".repeat(300_000).as_bytes());
    assert!(run(&["bag", &long], b"").err.ends_with("over the limit of 2 MB\n"));
    assert!(refusal("copper 1 ".repeat(2000)).starts_with("line 1: far too long"));
    assert_eq!(refusal("mithril 1\n".repeat(500)).lines().count(), 101);
}

#[test]
fn cost_takes_a_bag_file_and_refuses_one_with_a_bad_line() {
    let printed = run(&["cost", "belt.green", "--bag", "-", "--from", "green"], b"Platina Verde 89").out;
    assert!(printed.lines().any(|line| line.split_whitespace().eq(["Green", "Platinum", "1", "89"])), "{printed}");
    assert_eq!(run(&["cost", "belt.green", "--bag", "-"], b"Platina Verde 89\nPlatina 3").status, 2);
}

#[test]
fn a_name_that_looks_like_a_formula_is_exported_as_text_and_reads_back() {
    let ruleset =
        scratch_file("formula.json", tempest().to_string().replace(r#""Copper""#, r#""=1+1,\"x\"""#).as_bytes());
    let csv = run(&["bag", "-", "--csv", "--ruleset", &ruleset], b"copper 5").out;
    assert_eq!(csv, "\u{feff}Item,Count,Id\r\n\"'=1+1,\"\"x\"\"\",5,copper\r\n");
    assert_eq!(run(&["bag", "-", "--json", "--ruleset", &ruleset], csv.as_bytes()).out, "{\"copper\":5}\n");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn an_export_imports_back_unchanged(bag in any_bag()) {
        for lang in ["en", "pt", "es"] {
            let csv = run(&["bag", "-", "--csv", "--lang", lang], json!(bag).to_string().as_bytes()).out;
            prop_assert_eq!(&counts(&read(&csv)), &bag);
            // The names alone must do, for those who delete the column of ids.
            let names: Vec<&str> = csv.lines().map(|line| line.rsplit_once([',', ';']).unwrap().0).collect();
            prop_assert_eq!(&counts(&read(names.join("\n"))), &bag);
        }
    }

    #[test]
    fn scrambled_text_gets_a_bag_or_a_message(parts in proptest::collection::vec(any::<(prop::sample::Index, u8)>(), 0..40)) {
        let pieces: Vec<&str> = LAYOUTS.iter().flat_map(|layout| layout.split_inclusive(|c: char| !c.is_alphanumeric())).collect();
        let text: String = parts.iter().map(|(at, byte)| if *byte < 200 { at.get(&pieces).to_string() } else { char::from(*byte).to_string() }).collect();
        let Run { status, out, err } = run(&["bag", "-", "--json"], text.as_bytes());
        prop_assert!((status == 0 && out.starts_with('{')) || (status == 2 && !err.is_empty()), "{err}");
    }
}
