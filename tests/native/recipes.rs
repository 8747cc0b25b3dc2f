//! Batches, by-products, tools, choices and daily limits, worked by hand.

use serde_json::{Value, json};

use crate::command_line::{run, scratch_file};
use crate::odds::assert_near;
use crate::sheets::{WORKSHOP, imported};
use crate::support::{ask, error, times};

fn under(sheet: &str, mut request: Value) -> Value {
    request["ruleset"] = imported(sheet.as_bytes());
    ask(request)
}

fn long(rows: &str) -> String {
    format!("recipe,makes,count,needs,amount\n{}", rows.replace("; ", "\n"))
}

fn bill(sheet: &str, goals: Value, bag: Value) -> Value {
    under(sheet, json!({"ask": "bill", "goals": goals, "bag": bag}))
}

fn farm(sheet: &str, goals: Value, bag: Value, income: Value) -> Value {
    under(sheet, json!({"ask": "farm", "goals": goals, "bag": bag, "income": income}))
}

fn totals(bill: &Value) -> Value {
    json!([bill["missing"], bill["used"], bill["left"]])
}

#[test]
fn runs_are_rounded_up_once_across_all_goals() {
    let answer = bill(WORKSHOP, json!({"stool": 1, "peg": 2, "board": 3}), json!({}));
    assert_eq!(times(&answer), json!({"board": 2, "peg": 1, "stool": 1}));
    assert_eq!(totals(&answer), json!([{"log": 2}, {}, {}]));
    let from_stock = bill(WORKSHOP, json!({"stool": 1}), json!({"board": 2}));
    assert_eq!(totals(&from_stock), json!([{"log": 1}, {"board": 2}, {"board": 1, "peg": 2}]));
}

#[test]
fn a_by_product_counts_as_stock_but_nothing_runs_for_it_alone() {
    let answer = bill(WORKSHOP, json!({"soap": 7}), json!({}));
    assert_eq!(totals(&answer), json!([{"olive": 10, "pulp": 4}, {}, {"oil": 1, "soap": 2}]));
    assert_eq!(answer["steps"][0]["gives"], json!({"oil": 4, "pulp": 2}));
}

#[test]
fn a_by_product_of_an_items_own_ingredient_shortens_its_recipe() {
    let sheet = long("Board,Board,1,Log,1; Board,Dust,1,,; Dust,Dust,2,Board,1");
    assert_eq!(times(&bill(&sheet, json!({"dust": 9}), json!({}))), json!({"board": 3, "dust": 3}));
    let paid = under(&sheet, json!({"ask": "craftable", "bag": {"log": 3}}));
    assert_eq!(paid["craftable"], json!({"board": 3, "dust": 9}));
}

#[test]
fn a_tool_is_needed_once_and_stays() {
    let made = bill(WORKSHOP, json!({"tile": 50}), json!({}));
    assert_eq!(totals(&made), json!([{"log": 1, "clay": 50}, {}, {"board": 2, "form": 1}]));
    assert_eq!(
        made["steps"][2],
        json!({"make": "tile", "times": 50, "cost": {"clay": 50}, "tools": {"form": 1}, "gives": {"tile": 50}})
    );
    assert_eq!(
        totals(&bill(WORKSHOP, json!({"tile": 5, "form": 1}), json!({"form": 1}))),
        json!([{"clay": 5}, {}, {}])
    );
}

#[test]
fn a_tool_may_be_used_up_afterwards() {
    let sheet = long("Saw,Saw,1,Iron,10; Cut,Board,1,Log,1; Cut,Saw,1,Saw,1; Mill,Mill,1,Saw,1; ,,,Board,3");
    assert_eq!(totals(&bill(&sheet, json!({"mill": 1}), json!({}))), json!([{"iron": 10, "log": 3}, {}, {}]));
    assert_eq!(farm(&sheet, json!({"mill": 1}), json!({"log": 3}), json!({"iron": 1}))["days"], 10.0);
}

#[test]
fn a_choice_names_another_recipe_or_none() {
    let choosing = |choices: Value| under(WORKSHOP, json!({"ask": "bill", "goals": {"stool": 1}, "use": choices}));
    let reeds = choosing(json!({"peg": "reed-peg"}));
    assert_eq!(reeds["missing"], json!({"log": 1, "reed": 8}));
    let named: Vec<_> = reeds["steps"].as_array().unwrap().iter().map(|step| step["recipe"].as_str()).collect();
    assert_eq!(named, [None, Some("reed-peg"), None]);
    assert_eq!(choosing(json!({"board": null}))["missing"], json!({"board": 5}));
    let refused = [
        json!({"bar": "unpack"}),
        json!({"peg": "red-peg"}),
        json!({"pulp": "press"}),
        json!({"peg": "tile"}),
        json!({"pag": null}),
        json!({"peg": 1}),
    ];
    insta::assert_snapshot!(refused.map(|choices| error(&choosing(choices))).join("\n"));
}

#[test]
fn an_exchange_is_billed_only_when_chosen() {
    let essence = |choices: Value| {
        ask(json!({"ask": "bill", "ruleset": "dragon-fusion", "goals": {"essence": 100}, "use": choices}))
    };
    assert_eq!(totals(&essence(json!({}))), json!([{"essence": 100}, {}, {}]));
    assert_eq!(totals(&essence(json!({"essence": "convert-rare"}))), json!([{"hatch.rare": 3}, {}, {"essence": 35}]));
}

#[test]
fn what_can_be_made_comes_in_batches_and_follows_the_choices() {
    let bag = json!({"log": 1, "reed": 5, "clay": 7});
    let craftable =
        |choices: Value| under(WORKSHOP, json!({"ask": "craftable", "bag": bag, "use": choices}))["craftable"].clone();
    assert_eq!(craftable(json!({})), json!({"board": 4, "peg": 12, "form": 2, "tile": 7}));
    assert_eq!(craftable(json!({"peg": "reed-peg", "form": null})), json!({"board": 4, "peg": 2}));
}

#[test]
fn farming_chooses_among_all_recipes_unless_told() {
    let request = json!({"ask": "farm", "goals": {"peg": 24}, "income": {"log": 0.1, "reed": 2}});
    let both = under(WORKSHOP, request.clone());
    assert_eq!(both["days"], 10.909091);
    assert_eq!(both["other_recipes"], json!([{"make": "peg", "recipe": "reed-peg", "times": 10.909091}]));
    for (recipe, days) in [("peg", 20.0), ("reed-peg", 24.0)] {
        let mut told = request.clone();
        told["use"] = json!({"peg": recipe});
        assert_eq!(under(WORKSHOP, told)["days"], days);
    }
}

#[test]
fn a_daily_limit_on_a_recipe_takes_days() {
    let answer = farm(WORKSHOP, json!({"elixir": 7}), json!({"olive": 100}), json!({}));
    assert!(answer["days"] == 3.5 && answer["days_p50"] == 3.5, "{answer}");
    let printed = run(&["cost", "elixir:7", "--ruleset", &scratch_file("limit.csv", WORKSHOP.as_bytes())], b"").out;
    assert!(printed.contains("the recipe for Elixir takes 4 days"), "{printed}");
}

const SAW: &str = "Saw,Saw,1,Iron,10; Sawing,Saw,1,Saw,1; Sawing,Plank,1,Log,1";

#[test]
fn farming_makes_the_tool_once() {
    let (sheet, planks) = (long(SAW), json!({"plank": 3}));
    assert_eq!(bill(&sheet, planks.clone(), json!({}))["missing"], json!({"iron": 10, "log": 3}));
    let answer = farm(&sheet, planks.clone(), json!({}), json!({"iron": 2, "log": 1}));
    assert_eq!(
        [&answer["days"], &answer["days_p50"], &answer["spent"]],
        [&json!(5.0), &json!(5.0), &json!({"iron": 10.0, "log": 3.0})]
    );
    assert_eq!(farm(&sheet, planks.clone(), json!({"iron": 10, "log": 3}), json!({}))["days"], 0.0);
    assert!(
        error(&farm(&sheet, planks, json!({}), json!({"log": 1})))
            .starts_with("unreachable: no source in use gives enough iron")
    );
}

#[test]
fn a_tool_that_an_exchange_hands_back_is_made_too() {
    let name = json!({"en": "A", "pt": "A"});
    let ruleset = json!({
        "format": 1, "id": "saw", "version": "1", "name": name,
        "items": (["iron", "log", "saw", "plank"].map(|id| json!({"id": id, "kind": "material", "name": name}))),
        "recipes": {"forge": {"name": name, "origin": "game", "rows": {"saw": {"inputs": {"iron": 10}}}}},
        "exchanges": {"sawing": {"name": name, "kind": "recipe", "origin": "game", "inputs": {"saw": 1, "log": 1}, "outputs": {"saw": 1, "plank": 1}}},
    });
    let answer =
        ask(json!({"ask": "farm", "ruleset": ruleset, "goals": {"plank": 3}, "income": {"iron": 2, "log": 1}}));
    assert!(answer["days"] == 5.0 && answer["days_p90"] == 5.0, "{answer}");
}

#[test]
fn a_tool_is_made_only_where_it_pays() {
    let sheet = long(&format!("{SAW}; Hewing,Plank,1,Log,3"));
    let days =
        |planks: u64| farm(&sheet, json!({"plank": planks}), json!({}), json!({"iron": 1, "log": 1}))["days"].clone();
    assert_eq!([days(2), days(20)], [6.0, 20.0]);
}

#[test]
fn a_recipe_that_grows_its_own_product_needs_its_seed() {
    let (sheet, goals) = (long("Breed,Yeast,41,Yeast,40; ,,,Sugar,1"), json!({"yeast": 50}));
    let days = |bag: Value, income: Value| farm(&sheet, goals.clone(), bag, income);
    assert!(
        error(&days(json!({"yeast": 39}), json!({"sugar": 5})))
            .starts_with("unreachable: no source in use gives enough yeast")
    );
    assert_eq!(days(json!({"yeast": 40}), json!({"sugar": 5}))["days_p50"], 2.0);
    assert_eq!(days(json!({}), json!({"sugar": 5, "yeast": 1}))["days"], 40.0);
    assert_eq!(bill(&sheet, goals.clone(), json!({}))["missing"], json!({"yeast": 40, "sugar": 10}));
    assert_eq!(bill(&sheet, json!({"yeast": 3}), json!({}))["missing"], json!({"yeast": 3}));
}

#[test]
fn a_loop_that_repays_itself_still_needs_a_start() {
    let sheet = long("Pail,Pail,1,Iron,3; Milk,Milk,1,Pail,1; Cake,Cake,1,Milk,3; Cake,Pail,3,,");
    let cake = |income: Value| farm(&sheet, json!({"cake": 1}), json!({}), income);
    assert_eq!(cake(json!({"iron": 1}))["days"], 9.0);
    assert!(error(&cake(json!({}))).starts_with("unreachable"));

    let sheet = long("Seed,Seed,2,Crop,1; Crop,Crop,1,Seed,1; ,,,Water,1");
    let crops = |bag: Value| farm(&sheet, json!({"crop": 10}), bag, json!({"water": 1}));
    assert!(error(&crops(json!({}))).starts_with("unreachable"));
    assert_eq!(crops(json!({"crop": 1}))["days"], 18.0);
}

#[test]
fn stock_for_part_of_a_batch_never_hides_a_recipe_that_the_bag_pays_for() {
    let sheet = long("A,X,1,A,1; B,X,1,B,1; C,X,4,C,4");
    for income in [json!({}), json!({"c": 0.01})] {
        let answer = farm(&sheet, json!({"x": 1}), json!({"b": 1, "c": 1}), income);
        assert_eq!(answer["days_p90"], 0.0, "{answer}");
    }
}

#[test]
fn each_of_many_tools_is_made_only_where_it_pays() {
    let part = |k: u32| {
        format!(
            "P{k},P{k},1,Log,3; Q{k},P{k},1,Log,1; Q{k},T{k},1,T{k},1; T{k},T{k},1,Log,{}; G,G,1,P{k},1; ",
            10 + k % 2 * 20
        )
    };
    let answer = |tools: u32| {
        farm(&long(&(0..tools).map(part).collect::<String>()), json!({"g": 10}), json!({}), json!({"log": 1}))
    };
    let (few, many) = (answer(4), answer(20));
    assert_eq!(json!([few["days"], few["fewest"], many["days"], many["fewest"]]), json!([100.0, null, 500.0, false]));

    let link = |k: u32| format!("R{k},T{},1,Ore,1; R{k},T{k},1,T{k},1; ", k + 1);
    let chain =
        farm(&long(&(0..200).map(link).collect::<String>()), json!({"t200": 1}), json!({"t0": 1}), json!({"ore": 2}));
    assert_eq!(chain["days"], 100.0);
}

#[test]
fn a_tool_that_drops_can_be_the_bottleneck() {
    let mut ruleset = imported(long("Cut,Plank,1,Log,1; Cut,Saw,1,Saw,1").as_bytes());
    ruleset["sources"] = json!({"ruin": {"name": {"en": "Ruin"}, "origin": "game", "time": {"seconds": 600}, "drops": {"saw": {"percent": 1}}}});
    let answer = ask(json!({"ask": "farm", "ruleset": ruleset, "goals": {"plank": 3}, "bag": {"log": 3}}));
    assert_eq!(json!([answer["days"], answer["bottleneck"]]), json!([8.3333333, ["saw"]]));
}

#[test]
fn a_quick_try_is_still_made_whole_years_into_a_plan() {
    let mut ruleset = imported(long("Carve,Door,1,Wood,1; Cut,Pass,1,Gem,1; Cast,Bar,1,Ore,1").as_bytes());
    let source = |cost: &str, drop: &str, percent: u32| json!({"name": {"en": cost}, "origin": "game", "time": {"seconds": 60}, "inputs": {cost: 1}, "drops": {drop: {"percent": percent}}});
    ruleset["sources"] = json!({"cave": source("door", "gem", 80), "boss": source("pass", "ore", 50)});
    let answer = ask(json!({
        "ask": "farm", "ruleset": ruleset, "goals": {"ore": 300}, "income": {"wood": 100}, "hours_per_day": 8,
        "sources": {"cave": {"seconds": 1}, "boss": {"seconds": 60, "per_day": 1}},
    }));
    // The days that 300 heads take at one toss a day.
    assert_near(&answer["days_p50"], 599.0, 0.005);
    assert_near(&answer["days_p90"], 632.0, 0.005);
}

#[test]
fn the_level_the_wait_and_what_is_unknown_are_those_of_the_recipe_that_the_plan_runs() {
    let sheet = "recipe,makes,needs,amount,level,hours\nA,X,A,1,,50\nA,X,Z,?\nB,X,B,1,5,2";
    let answer = farm(sheet, json!({"x": 10}), json!({}), json!({"b": 1}));
    assert_eq!(json!([answer["days"], answer["wait_hours"], answer["complete"]]), json!([10.0, 20.0, true]));
}

#[test]
fn half_a_batch_makes_nothing() {
    assert!(error(&farm(WORKSHOP, json!({"oil": 1}), json!({"olive": 3}), json!({}))).starts_with("unreachable"));
}

#[test]
fn the_steps_and_the_book_show_batches_tools_and_choices() {
    let sheet = scratch_file("workshop.csv", WORKSHOP.as_bytes());
    let cost = run(
        &["cost", "tile:5", "soap", "stool", "--ruleset", &sheet, "--use", "peg=reed-peg,board=", "--lang", "pt"],
        b"",
    );
    let book = run(&["export", "recipes", "--ruleset", &sheet, "--use", "peg=reed-peg", "--format", "csv"], b"");
    insta::assert_snapshot!(cost.out + &book.out);
}
