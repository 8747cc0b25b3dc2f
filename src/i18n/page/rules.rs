messages! {
    rules_title => "Games and rules", "Jogos e regras";
    patched_rules(changes) =>
        "Patched rules: these are not the published figures (changed: {changes}).",
        "Regras com patch: estes não são os números publicados (números alterados: {changes}).";
    rules_from_file(game) => "{game}: these rules come from your file.", "{game}: estas regras vêm do seu arquivo.";
    rules_from_link(game) => "{game}: these rules came in the link.", "{game}: estas regras vieram no link.";
    keep_these_rules => "Keep these rules", "Guardar estas regras";
    replace_my_file => "Replace my file with them", "Trocar meu arquivo por elas";
    use_instead_of_published => "Use instead of the published rules", "Usar no lugar das regras publicadas";
    back_to_published => "Back to the published rules", "Voltar às regras publicadas";
    carried_file_damaged => "the link was cut short or altered, so ask for it again", "o link foi cortado ou alterado, então peça de novo";
    rules_not_loaded(causes, rules) =>
        "The rules asked for were not loaded: {causes}\u{a0}— in force instead: {rules}.",
        "As regras pedidas não foram carregadas: {causes}\u{a0}— no lugar delas valem: {rules}.";
    patch_left_out =>
        "Your patch is off here, so that you see the link's own figures.",
        "Seu patch está desligado aqui, para você ver os números do próprio link.";
    file_removed(id) => "Your rules file “{id}” was removed.", "Seu arquivo de regras “{id}” foi removido.";
    delete_for_good => "Delete it for good", "Apagar de vez";
    remove_patch => "Remove the patch", "Tirar o patch";
    keep_patch => "Keep this patch", "Ficar com este patch";
    back_to_my_rules => "Back to my rules", "Voltar às minhas regras";
    changes_in_force => "What the patch changes", "O que o patch muda";
    download_patch => "Download the patch", "Baixar o patch";
    your_file => "your file", "seu arquivo";
    own_rules_hint =>
        "Each game keeps its own bags. You can also open a ruleset, a patch or a spreadsheet of recipes; it stays in this browser.",
        "Cada jogo guarda as próprias bolsas. Você também pode abrir um arquivo de regras, um patch ou uma planilha de receitas; fica tudo neste navegador.";
    open_rules_file => "Open a ruleset, patch or sheet", "Abrir regras, patch ou planilha";
    file_refused => "The file was refused, and the rules are as they were:", "O arquivo foi recusado, e as regras continuam como estavam:";
    file_has_warnings => "Before it opens, check these:", "Antes de abrir, confira:";
    open_anyway => "Open it as it is", "Abrir assim mesmo";
    no_room_for_rules => "This browser has no room to keep the file.", "Este navegador não tem espaço para guardar o arquivo.";
    fill_in => "Fill in the figures", "Preencher os números";
    fill_in_hint =>
        "Type what the game asks for each time, and leave empty what you don't know. They are kept as a patch.",
        "Digite o que o jogo pede a cada vez, e deixe vazio o que você não sabe. Os números ficam guardados como um patch.";
    use_these_figures => "Use these figures", "Usar estes números";

    exchanges_title => "Other recipes, trades and rewards", "Outras receitas, trocas e recompensas";
    less_fee(fee) => "less a fee of {fee}", "menos a taxa de {fee}";
    did_claim => "Reward added to the bag", "Recompensa adicionada à bolsa";
    regenerates_daily(count) => "Regenerates {count} a day", "Regenera {count} por dia";
    stops_at(most) => "stops at {most}", "acumula até {most}";
    pity_at(tries, grade) => "pity: {grade} by try {tries}", "pity: {grade} até a {tries}ª tentativa";
    other_games => "Other games", "Outros jogos";
    example_patches => "Example patches", "Patches de exemplo";
}
