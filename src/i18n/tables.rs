//! What only reports say: in the terminal, and in exports.

messages! {
    still_missing => "Still missing", "Ainda falta";
    in_bag => "In the bag", "Na bolsa";
    make => "Make", "Criar";
    times => "Times", "Vezes";
    ingredients => "Ingredients", "Ingredientes";
    yields => "Makes", "Rende";
    other_recipes => "Other recipes", "Outras receitas";
    notes => "Notes", "Observações";
    runs_a_day(runs) => "at most {runs} a day", "no máximo {runs} por dia";
    not_the_default(id) => "only if chosen, as {id}", "só se for escolhida, como {id}";
    book_too_long(table) =>
        "{table}: the totals with every step before each recipe are left out, since they pass the limit on one export.",
        "{table}: os totais com todos os passos anteriores ficaram de fora, porque passam do limite de uma exportação.";
    route => "Route", "Caminho";
    chance_within(tries) => "Chance in {tries}", "Chance em {tries}";
    fresh_pieces => "Fresh pieces", "Peças novas";
    attempts => "Attempts", "Tentativas";
    ways_to(piece) => "Ways to one more {piece}", "Caminhos para {piece}";
    level => "Level", "Nível";
    origin_heading => "Origin", "Origem";
    all_steps_of(table) => "{table}, with every step before it", "{table}, com todos os passos anteriores";
    open_in_calculator => "Open this in Bigorna", "Abrir no Bigorna";
    reopen_with(fragment) => "To reopen this, add {fragment} to Bigorna's address.", "Para reabrir, acrescente {fragment} ao endereço do Bigorna.";
}
