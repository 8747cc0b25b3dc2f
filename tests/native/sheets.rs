//! Recipe sheets and workbooks, as people save them.

use rust_xlsxwriter::{Format, Workbook, Worksheet};
use serde_json::{Value, json};

use crate::command_line::{Run, run, scratch_file};
use crate::support::ask;

pub const WORKSHOP: &str = include_str!("../fixtures/workshop.csv");

fn import(sheet: &[u8]) -> Run {
    run(&["import", "-"], sheet)
}

pub fn imported(sheet: &[u8]) -> Value {
    let printed = import(sheet);
    serde_json::from_str(&printed.out).unwrap_or_else(|_| panic!("{}", printed.err))
}

fn rows(sheet: &[u8]) -> Value {
    imported(sheet)["recipes"]["craft"]["rows"].clone()
}

/// Whatever reads as a number is stored as one. `edit` gets the last tab.
fn workbook(tabs: &[&str], edit: impl Fn(&mut Worksheet)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    for tab in tabs {
        let sheet = workbook.add_worksheet();
        for (line, row) in tab.lines().zip(0..) {
            for (text, column) in line.split(',').zip(0..).filter(|(text, _)| !text.is_empty()) {
                match text.parse::<f64>() {
                    Ok(number) => sheet.write(row, column, number).unwrap(),
                    Err(_) => sheet.write(row, column, text).unwrap(),
                };
            }
        }
    }
    edit(workbook.worksheet_from_index(tabs.len() - 1).unwrap());
    workbook.save_to_buffer().unwrap()
}

#[test]
fn either_shape_reads_the_same_however_it_is_saved() {
    let expected = json!({
        "pao": {"makes": "pao", "count": 12, "inputs": {"farinha": 1500, "ovo": 2}, "level": 3, "wait_hours": 1.5},
        "torrada": {"makes": "torrada", "inputs": {"pao": 1}},
    });
    let sheets = [
        "makes,count,needs,amount,level,hours\nPão,12,Farinha,\"1,500\",3,1.5\n,,Ovo,2\nTorrada,1,Pão,1",
        "\u{feff}Padaria;;\r\n;;\r\nProduto;Qtd;Ingrediente;Qtd;Nível;Horas\r\nPão;;Farinha;1.500;3;1,5\r\nＰÃO ;12;Ovo;2,00;3;\r\n\r\nTorrada;;Pa\u{303}o;1\r\n",
        "Amount\tNeeds\tHours (h)\tLevel\tCount\tMakes\tNotes\n1 500\tFarinha\t1:30\t3\t12\tPão\tbom\nx2\tOvo\n1\tPão\t\t\t1\tTorrada",
        "Minhas receitas\n\nItem;Rende;Nível;Horas;Farinha;Ovo;Pão\nPães\nPão;12;3;1,5;1.500;2;-\nTorrada;1;;;0;;1\nTotal;13;;;1.500;2;1",
        ",Recipe,Makes,Farinha,Ovo,Pão,Level,Hours\n,Pão,12,1500,2,,3,1.5\n,Torrada,1,,,1",
        "Prato;Rendimento;Farinha;Ovo;Pão;Nv;Horas\nPão;12;1,5k;2;;3;1,5 h\nTorrada;1;;;1",
    ];
    for sheet in sheets {
        assert_eq!(rows(sheet.as_bytes()), expected, "{sheet}");
    }
    let book = workbook(
        &[
            "Read me",
            "Title\n\n,makes,count,needs,amount,level,hours\n,Pão,12,Farinha,1500,3\n,,,Ovo,2\n\n,Torrada,1,Pão,1",
        ],
        |sheet| {
            sheet.write_with_format(3, 6, 1.5 / 24.0, &Format::new().set_num_format("[h]:mm")).unwrap();
        },
    );
    assert_eq!(rows(&book), expected);
}

#[test]
fn a_workbooks_decimals_are_never_thousands() {
    assert_eq!(rows(&workbook(&["item,count,hours,Log\nBoard,4,1.125,1"], |_| {}))["board"]["wait_hours"], 1.125);
    let refused = import(&workbook(&["item,count,Log\n\nBoard,4,1.125"], |_| {})).err;
    assert!(refused.contains("row 3, column C (Log): \"1.1250\": not a whole number"), "{refused}");
}

#[test]
fn a_bag_may_be_a_workbook() {
    let bag = |book: &[u8]| run(&["bag", "-", "--json"], book);
    let stock = "My bag\n\nItem,Count\nBlue Steel,1500\nCobre,45000";
    assert_eq!(bag(&workbook(&["Notes", stock], |_| {})).out, "{\"copper\":45000,\"steel.blue\":1500}\n");
    assert!(bag(&workbook(&[stock, stock], |_| {})).err.contains("\"Sheet1\" and \"Sheet2\" both hold items"));
    assert!(bag(&workbook(&["Item,Count\nCobre,1.125"], |_| {})).err.contains("line 2: Copper"));
    assert!(bag(&workbook(&[stock], |_| {})[..900]).err.contains("damaged"));
    let far = workbook(&[stock], |sheet| (5..2000).for_each(|row| _ = sheet.write(row, 16_000, 1).unwrap()));
    assert!(bag(&far).err.contains("passes the limit of 20 MB"));
}

#[test]
fn a_bare_quantity_belongs_to_the_name_beside_it() {
    let sheets = [
        "Item,Amount,Ingredient,Qty\nPlank,4,Log,1",
        "Output,Amount,Input,Count\nPlank,4,Log,1",
        "Item,Count,Ingredient,Count\nPlank,4,Log,1",
        "Qty,Ingredient,Qty,Product\n1,Log,4,Plank",
        "makes,amount,needs,count\nPlank,1,Log,4",
        "Produz;Quantidade;Precisa;Rende\nPlank;1;Log;4",
        "Product,Ingredient,Ingredient Qty,Product Qty,Job\nPlank,Log,1,4,Joiner",
        "Item,Makes,Needs,Amount\nPlank,4,Log,1",
        "Receitas;Qtd;v2\n#;Item;Rende;Log;Total\n7;Plank;4;1;1",
    ];
    for sheet in sheets {
        assert_eq!(
            rows(sheet.as_bytes()),
            json!({"plank": {"makes": "plank", "count": 4, "inputs": {"log": 1}}}),
            "{sheet}"
        );
    }
}

#[test]
fn a_cell_merged_down_holds_for_each_of_its_rows() {
    let expected = json!({"makes": "heavy", "name": {"en": "Oil"}, "count": 2, "inputs": {"crude": 9}, "by_products": {"light": 4}});
    let long = workbook(&["recipe,makes,count,needs,amount\n,Heavy,2,,9\n,Light,4"], |sheet| {
        sheet.merge_range(1, 0, 2, 0, "Oil", &Format::new()).unwrap();
        sheet.merge_range(1, 3, 2, 3, "Crude", &Format::new()).unwrap();
    });
    assert_eq!(rows(&long)["oil"], expected);
    assert_eq!(rows(b"recipe,product,count,Crude\nOil,Heavy,2,9\nOil,Light,4")["oil"], expected);
}

#[test]
fn a_stock_sheet_with_a_recipe_sheets_headings_is_still_a_bag() {
    for bag in ["Produto;Quantidade;Precisa\ncobre;5;10", "Item;Quantidade;Entrada;Saída\ncobre;5;10;5"] {
        assert_eq!(run(&["bag", "-", "--json"], bag.as_bytes()).out, "{\"copper\":5}\n");
    }
}

#[test]
fn names_that_would_share_an_id_stay_apart_and_keep_their_ids() {
    let rows = "Potion+,Potion,2\nPotion,Maçã,1\n9mm Ammo,Maça,1\nSelf,Зелье,1\nSoma,Self,1";
    let ids = |ruleset: &Value| {
        Vec::from_iter(ruleset["items"].as_array().unwrap().iter().map(|item| item["id"].as_str().unwrap().to_owned()))
    };
    let sheet = format!("makes,needs,amount\n{rows}");
    let ruleset = imported(sheet.as_bytes());
    let [plus, potion, apple, ammo, mace, own, elixir, soma] = &ids(&ruleset)[..] else { panic!("{ruleset}") };
    assert_eq!([potion, ammo, mace, own, soma], ["potion", "9mm-ammo", "maca", "self", "soma"]);
    let answer = ask(json!({"ask": "bill", "ruleset": ruleset, "goals": {plus: 1, soma: 1}}));
    assert_eq!(answer["missing"], json!({apple: 2, elixir: 1}));
    let longer = imported(format!("makes,needs,amount\nPotion++,Меч,1\n{rows}").as_bytes());
    assert_eq!(ids(&longer)[2..], ids(&ruleset));

    let file = scratch_file("alike.csv", sheet.as_bytes());
    let bag = "Item,Count\npotion+,1\nPotion,2\nmaçã,3\nMaça,4";
    let bag: Value =
        serde_json::from_str(&run(&["bag", "-", "--json", "--ruleset", &file], bag.as_bytes()).out).unwrap();
    assert_eq!(bag, json!({plus: 1, potion: 2, apple: 3, mace: 4}));
    let printed = run(&["cost", "potion:1,500,9mm-ammo:2", "--ruleset", &file], b"").out;
    assert!(printed.starts_with("1,500 × Potion and 2 × 9mm Ammo"), "{printed}");
}

#[test]
fn a_loop_of_defaults_leaves_the_unpacked_item_raw() {
    for rows in ["Bar,9,Crate,1\nCrate,1,Bar,9", "Crate,1,Bar,9\nBar,9,Crate,1"] {
        let sheet = format!("makes,count,needs,amount\n{rows}");
        assert!(import(sheet.as_bytes()).err.contains("so Bar counts as raw"));
        let answer = ask(json!({"ask": "bill", "ruleset": imported(sheet.as_bytes()), "goals": {"crate": 2}}));
        assert_eq!(answer["missing"], json!({"bar": 18}));
    }
}

#[test]
fn a_fault_or_a_doubt_names_its_row_and_column() {
    let sheets = [
        "Title\nmakes,count,needs,amount,hours\n\nBoard,4,Log,1.5\nPeg,0,Board,-2\nStool,1,Board,\n,,,3\nBed,1,Board,1,1.500\nBed,1,Peg,1,2,500",
        "makes,count,needs,amount\n,,Log,1\nPeg,4,Board,2\nPeg,1,Reed,2\nTorch,4,Peg,1\nTorch,4,Peg,1\n\"Stool,1,Peg,4\nBed,1,Peg,4",
        "Item;Rende;Ovo;Leite\n;2;1;\nPão;2;muito;1,5",
        "makes,cuont,needs,amount\nBoard,4,Log,1",
        "makes,count,needs,amount,amount\nBoard,4,Log,1,2",
        "recipe,makes,count,needs,amount\nCut,,,Log,1",
        "item,count\nBoard,4",
        "Item,Ingredient,Qty,Qty\nBoard,Log,4,1",
        "Product,Quantity,Ingredient\nBoard,4,Log",
        "Item,Yield,Ingredient,Amount,Ingredient 2,Amount 2\nBoard,4,Log,1,Nail,2",
        "makes,needs,amount,hours\nRope,Hemp,2 m,30m",
        "Item,Count,Time,Log\nBoard,4,2,1\nTotal materials,,,1",
        "makes,count,needs,amount\nTorch,4,Coal,1\n,,Peg,1\nTorch,4,Tar,1",
        "makes,count,needs,amount",
        "",
        "recipe,makes,count,needs,amount,lvel\nA,Peg,4,Board,2\nA,,,Board,1\n,Tar,1\n,Rope,1,Hemp,?\nMend,Axe,1,Axe,1\n,Rope,1,Wax,1",
    ];
    let said = sheets.map(|sheet| {
        let printed = import(sheet.as_bytes());
        format!("{sheet}\n=> {}\n{}", printed.status, printed.err)
    });
    insta::assert_snapshot!(said.join("\n") + &run(&["import", "-", "--lang", "pt"], sheets[2].as_bytes()).err);
}
