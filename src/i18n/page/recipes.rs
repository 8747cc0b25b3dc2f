messages! {
    all_recipes => "All recipes", "Todas as receitas";
    item_level(level) => "item level {level}", "nível do item {level}";
    raises_from(count, colour) => "{count} of the same ({colour}), and:", "{count} do mesmo item ({colour}), mais:";
    game_item_id(id) => "item {id} in the game", "item {id} no jogo";
    you_have => "You have", "Você tem";
    add_to_goals => "Add to goals", "Adicionar às metas";

    comes_from => "Where it comes from", "De onde vem";
    used_in => "What uses it", "Onde é usado";
    no_source => "These rules give no way to make it or find it.", "Nestas regras não há como criar nem encontrar.";
    no_use => "Nothing consumes it.", "Nada consome este item.";
    takes(count) => "takes {count}", "leva {count}";
    as_a_fee => "as a fee", "como taxa";
    drop_chance(percent, amount) => "{percent} chance of {amount}", "{percent} de chance de vir {amount}";
    of_any_family(percent) => " ({percent} for any family)", " ({percent} para qualquer família)";
    content_level(level) => "level {level} content", "conteúdo de nível {level}";
    seconds_a_try(seconds) => "{seconds} s each", "{seconds} s por vez";
    tries_a_day(tries) => "{tries} a day in all", "{tries} por dia no total";
    attempt_is_safe(percent) => "{percent} an attempt. A failure costs only the fee.", "{percent} por tentativa. A falha custa só a taxa.";
    rolled_times(times) => "Rolls a try, on average: {times}.", "Sorteios por vez, em média: {times}.";
    once_in_seconds(seconds) => "once in {seconds} s of play", "uma vez a cada {seconds} s de jogo";
    sure_every(count) => "One gamble in every {count} always wins.", "A cada {count} apostas, uma é vitória garantida.";
    ward_keeps(item) => "With {item}, a failure spends that instead.", "Com {item}, a falha gasta o item e poupa a peça.";
    salvage_gives(amounts) => "Gives back {amounts}.", "Devolve {amounts}.";
    for_money => "For real money", "Com dinheiro de verdade";
    makes_batch(count) => "makes {count}", "rende {count}";
    attempt_destroys(percent) => "{percent} an attempt. A failure destroys the piece.", "{percent} por tentativa. A falha destrói a peça.";
    gamble_same(percent, key) => "{percent} for {key}. A failure loses the stake.", "{percent} de virar {key}. Se falhar, perde tudo.";
    gamble_any(percent, family_percent, key) =>
        "{percent} for a key of the next colour, of a random family: {family_percent} for {key}. A failure loses the stake.",
        "{percent} de virar uma chave da cor seguinte, de família sorteada: {family_percent} para {key}. Se falhar, perde tudo.";
    gives_heading => "Gives", "Rende";
    stands_in_for_key(piece, craft) =>
        "A {piece} piece of the grade below may replace the key of {craft}.",
        "Uma peça do grau anterior, {piece}, pode substituir a chave de {craft}.";

    search_hint => "Find any item, to see how it is made and what it is for.", "Ache qualquer item para ver como se faz e para que serve.";
    how_you_get_it => "In my plan", "No meu plano";
    buy_it => "Buy it or find it ready", "Comprar ou achar pronto";
    own_sheet_title => "Another game's recipes", "Receitas de outro jogo";
    own_sheet_hint =>
        "Open a spreadsheet of recipes, in xlsx or CSV, with columns such as Item, Ingredient and Count. It stays in this browser.",
        "Abra uma planilha de receitas, em xlsx ou CSV, com colunas como Item, Ingrediente e Quantidade. Ela fica neste navegador.";
    open_sheet => "Open a recipe sheet", "Abrir planilha de receitas";
}
