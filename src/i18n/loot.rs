//! What is said of the quality of loot.

messages! {
    loot_title => "A piece with a good roll", "Uma peça bem rolada";
    any_piece => "Any piece", "Qualquer peça";
    wanted_roll => "What counts", "O que vale";
    goes_to(spoils) => "Goes to the {spoils}", "Vai para o {spoils}";
    least_value => "At least", "No mínimo";
    best_source(source, odds) => "Best: {source}. {odds}", "Melhor opção: {source}. {odds}";
    nothing_rolls_that => "Nothing drops a piece with that roll.", "Nenhum monstro dropa uma peça com esse valor.";
    never_drops => "never", "nunca";
    loot_figures => "The drop rate, the values and the cut-offs", "A chance de drop, os valores e os cortes";
    party_takes_turns(count) => "Taking turns, each drop is yours one time in {count}.", "Por turnos, cada drop é seu uma vez em {count}.";
    how_values_fall => "How the values fall", "Como os valores saem";
    cut_off_of(attributes) => "cut-off: {attributes}", "corte: {attributes}";
    edit_loot => "Change these figures", "Mudar estes números";
    edit_figures_hint => "Type what you see in the game. Your figures are kept as a patch.", "Digite o que você vê no jogo. Seus números ficam guardados como um patch.";
    piece_name => "A piece's full name", "O nome completo de uma peça";
    property => "Property", "Propriedade";
    prefix => "Prefix", "Prefixo";
}
