//! What only the command line says.

messages! {
    still_missing => "Still missing", "Ainda falta";
    in_bag => "In the bag", "Na bolsa";
    make => "Make", "Criar";
    times => "Times", "Vezes";
    ingredients => "Ingredients", "Ingredientes";
    route => "Route", "Caminho";
    chance_within(tries) => "Chance in {tries}", "Chance em {tries}";
    fresh_pieces => "Fresh pieces", "Peças novas";
    attempts => "Attempts", "Tentativas";
    ways_to(piece) => "Ways to one more {piece}", "Caminhos para {piece}";
    no_goal => "name at least one goal", "informe pelo menos uma meta";
    not_unicode_json => "save this file as UTF-8 text", "salve este arquivo como texto UTF-8";
}
