//! What only an item's own report, the refining table and a wiki's templates say.

messages! {
    full_cost => "Full cost", "Custo completo";
    columns_are_starts =>
        "Each column counts the materials in its own colour, with the fees to raise them from there.",
        "Cada coluna conta os materiais na própria cor, já com as taxas para subir a partir dela.";
    starting_empty(time) => "From an empty bag: {time}", "Com a bolsa vazia: {time}";
    odds_of(keys) => "Odds of {keys}", "Chances de {keys}";
    result => "Result", "Resultado";
    each_takes => "Takes", "Leva";
    more_in_calculator(count) => "The calculator lists {count} more.", "A calculadora mostra mais {count}.";
    no_recipe_found(search) => "No recipe makes anything called “{search}”.", "Nenhuma receita cria algo chamado “{search}”.";

    nothing_is_refined => "Nothing is refined under these rules.", "Nestas regras não há refino.";
    failure_costs => "A failure costs", "A falha custa";
    loses_piece => "the piece", "a peça";
    loses_fee => "the fee", "a taxa";
    piece_gets_there => "Chance from +0", "Chance desde o +0";
    refining_legend =>
        "The pieces and attempts are for ending with one piece. Typical is enough for half of players, and unlucky for 9 in 10.",
        "As peças e as tentativas são para terminar com uma peça. O típico basta para metade dos jogadores; com azar, para 9 em 10.";
    fee_an_attempt => "The fee for each attempt", "Taxa de cada tentativa";
    grade_heading => "Grade", "Grau";

    replace_this_page =>
        "Written by Bigorna. After a game update, replace this whole page.",
        "Gerado pelo Bigorna. Depois de uma atualização do jogo, troque esta página inteira.";
    template_usage(page) =>
        "Give an item's name, or leave it out on the item's own page. <code>from=</code> is the colour to start from. For a cost, <code>count=</code> is how many, and <code>only=</code> gives the total of one item alone. The figures are in [[{page}]].",
        "Informe o nome de um item, ou omita na página do próprio item. <code>de=</code> é a cor inicial. Num custo, <code>qtd=</code> é a quantidade, e <code>só=</code> dá apenas o total de um item. Os números ficam em [[{page}]].";
    wiki_unknown(name) => "no single item or colour is called “{name}”.", "não há um único item ou cor com o nome “{name}”.";
    wiki_bad_count(count) =>
        "“{count}” is too many, or is not a count in digits alone.",
        "“{count}” é demais, ou não é uma quantidade só com algarismos.";
    wiki_no_bill(item) => "the cost of {item} can't be worked out.", "não dá para calcular o custo de {item}.";
    wiki_no_scaling(item) =>
        "{item} takes batches or tools, so the cost of several is only in the calculator.",
        "{item} envolve lotes ou ferramentas, então o custo de vários só sai na calculadora.";
}
