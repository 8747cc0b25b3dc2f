messages! {
    at_most_since_unknown =>
        "≤ marks a count that leaves out a cost that nobody has published.",
        "≤ marca uma quantidade que não considera um custo que ninguém divulgou.";
    make_now_title => "What can I make now?", "O que dá para criar agora?";
    make_now_hint =>
        "How many more of each your bag pays for, earlier steps included. Each row counts on its own: making one may use up another.",
        "Quanto dá para criar de cada item, já contando os passos anteriores. Cada linha usa a bolsa inteira: fazer uma pode impedir outra.";
    nothing_ready => "Nothing is ready with this bag yet.", "Com esta bolsa ainda não dá para criar nada.";
    or_others(count) => "or {count} more with the same recipe", "ou mais {count} com a mesma receita";
    closest => "Closest, and what it lacks", "O que está mais perto, e o que falta";

    raise_title => "Raise everything", "Combinar tudo";
    raise_hint =>
        "Every material in your bag, synthesised as far as whole batches go.",
        "Todo o material da bolsa, combinado até onde der, em lotes completos.";
    raise_to => "Up to", "Até a cor";
    nothing_to_raise => "No material in your bag fills a whole batch.", "Nenhum material da bolsa fecha um lote inteiro.";
    bag_becomes => "Your materials become", "Seu material vira";
    fees => "Fees, as have/need", "Taxas (tem/precisa)";
    raise_paid => "Your bag pays for all of it.", "Você tem o suficiente.";
    raise_short(amounts) => "You are short of {amounts}.", "Faltam {amounts}.";
    of_your_choice => "your pick", "à escolha";
}
