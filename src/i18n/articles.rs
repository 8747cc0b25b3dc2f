//! What only the reference pages say.

messages! {
    own_name => "English", "Português";
    made_title(item, game) => "{item}: cost, recipe and time in {game}", "{item}: custo, receita e tempo em {game}";
    found_title(item, game) => "{item}: where to get it in {game}", "{item}: onde conseguir em {game}";
    found_description(item) => "{item}: where it comes from, and what uses it.", "{item}: de onde vem e onde se usa.";
    guide_title(topic, game) => "{topic} in {game}", "{topic} em {game}";
    has_no_recipe => "It isn't crafted, so you must get it as it is", "Não sai de craft: é preciso conseguir pronto";
    plan_with_my_bag => "Plan it with my bag", "Planejar com a minha bolsa";
    all_items => "Items", "Itens";
    index_lead(game) =>
        "Every item in {game}, with its recipe, its full cost, where it comes from and what uses it.",
        "Todos os itens de {game}, com a receita, o custo completo, de onde vêm e onde são usados.";
    gear_heading => "Gear", "Equipamentos";
    materials_heading => "Materials", "Materiais";
    currencies_heading => "Currencies", "Moedas";
    others_heading => "Other items", "Outros itens";
    synthesis_guide => "Synthesis", "Síntese";
    synthesis_lead(game) =>
        "What it takes in {game} to raise each material by one colour. It can't be undone, so raise only what a goal needs.",
        "Quanto custa em {game} subir cada material uma cor. Não dá para desfazer, então suba só o que a sua meta pede.";
    keys_guide => "Keys", "Chaves";
    keys_lead(game) =>
        "Where the keys of {game} come from, and how many tries each colour takes.",
        "De onde vêm as chaves de {game}, e quantas tentativas cada cor leva.";
    refining_lead(game) =>
        "The chance of each refinement in {game}, what a failure costs, and how many pieces it takes to get there.",
        "A chance de cada refino em {game}, o que se perde na falha e quantas peças são precisas para chegar lá.";
}
