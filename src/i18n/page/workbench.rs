messages! {
    workbench => "Workbench", "Bancada";
    to_calculator => "Calculator", "Calculadora";
    figures_title => "The figures", "Os números";
    table => "Table", "Tabela";
    figures_hint =>
        "Type over any figure. A range is 3-6, ? is unknown, and an empty field goes back to the original.",
        "Digite por cima de qualquer número. Uma faixa é 3-6, ? é desconhecido, e o campo vazio volta ao original.";
    range_has_two => "write one number, or two with a dash between them", "escreva um número, ou dois com um traço no meio";
    your_patch => "Your patch", "Seu patch";
    no_edits => "Nothing is changed yet. Type over a figure to see what it does.", "Nada foi alterado ainda. Edite um número para ver o efeito.";
    undo_change(change) => "Undo {change}", "Desfazer {change}";
    patch_applies => "Every view of the calculator now uses these figures, under a banner.", "Todas as telas da calculadora agora usam estes números, com um aviso.";
    patch_not_saved =>
        "This scenario is in the address, and not saved in this browser.",
        "Este cenário está no endereço, mas não está salvo neste navegador.";
    import_patch => "Import", "Importar";
    imported_changes(count) => "Imported. Figures that differ from the published ones: {count}.", "Importado. Números diferentes dos publicados: {count}.";
    export_patch => "Patch file", "Arquivo do patch";
    export_workbook => "Spreadsheet", "Planilha";
    clear_patch => "Undo all", "Desfazer tudo";
    replaced_patch => "Bring back the patch before this one", "Trazer de volta o patch anterior";

    scenarios => "Scenarios", "Cenários";
    published_rules => "Published rules", "Regras publicadas";
    unnamed_scenario => "Unnamed", "Sem nome";
    scenario_numbered(number) => "Scenario {number}", "Cenário {number}";
    scenario_name => "The scenario's name", "Nome do cenário";
    new_scenario => "New scenario", "Novo cenário";
    duplicate => "Duplicate", "Duplicar";
    remove_scenario => "Remove", "Remover";
    scenario_removed(name) => "“{name}” was removed.", "“{name}” foi removido.";
    too_many_scenarios(limit) => "Up to {limit} scenarios fit side by side: remove one first.", "Cabem até {limit} cenários lado a lado: remova um antes.";
    scenario_link_hint =>
        "The link holds this scenario, its targets, and the player's assumptions.",
        "O link leva este cenário, os alvos dele e as suposições do jogador.";
    links_player => "Every time here uses the link's assumptions about the player.", "Todos os tempos aqui usam as suposições do link sobre o jogador.";
    keep_player => "Make them mine", "Ficar com elas";
    use_my_player => "Use my own", "Usar as minhas";

    targets => "Targets", "Alvos";
    band_start => "From (days)", "De (dias)";
    band_end => "To (days)", "Até (dias)";
    key_holds_back => "The key holds it back", "A chave é o gargalo";
    least_above_most => "The band starts after it ends.", "A faixa começa depois de terminar.";
    solve_title => "Solve for me", "Resolver para mim";
    solve_hint =>
        "Search for the figures that may move, by any words of their names. The solver finds the smallest change of them that meets the targets.",
        "Busque os números que podem mudar, por qualquer palavra do nome. A busca acha a menor mudança neles que cumpre os alvos.";
    chance_words => "chances rates odds", "chances taxas probabilidades";
    let_all_move(count) => "Let all {count} move", "Liberar todos os {count}";
    enough_movable(limit) => "Up to {limit} figures may move.", "Até {limit} números podem mudar.";
    lower_bound => "At least", "Mínimo";
    upper_bound => "At most", "Máximo";
    solve => "Solve", "Resolver";
    cancel_solving => "Cancel", "Cancelar";
    trials_made(count) => "Combinations tried: {count}", "Combinações testadas: {count}";

    side_by_side => "Side by side", "Lado a lado";
    notes_for_players => "Notes", "Notas";
    before_and_after => "Before and after", "Antes e depois";
    see_effect => "See the effect", "Ver o efeito";
    checks => "Checks", "Verificações";
    curve => "Costs", "Custos";
    levers => "Sensitivity", "Sensibilidade";
    economy => "Economy", "Economia";
    player => "Player", "Jogador";
    caused_by_edits => "Caused by your edits", "Causados pelas suas mudanças";
    cleared_by_edits => "Cleared by your edits", "Resolvidos pelas suas mudanças";
    other_findings => "The rest", "Os demais";
    finding_gone => "Gone", "Sumiu";
    missing_bar =>
        "Where a bar is missing, that change makes no difference, or the figure can't move that way.",
        "Onde falta uma barra, a mudança não faz diferença ou o número não pode ir para esse lado.";
    player_hint =>
        "The workbench's times use this character's assumptions. Of the checks, only the targets do; the rest use the default player.",
        "Os tempos da bancada usam as suposições deste personagem. Das verificações, só os alvos também; as outras usam o jogador padrão.";
    curve_alternative => "Each grade, on a log scale. The figures follow in text.", "Cada grau, em escala logarítmica. Os números vêm logo abaixo, em texto.";
    measure_in => "Time in", "Tempo em";
    see_table => "As a table", "Em tabela";
    players => "Players", "Jogadores";

    server_ledger => "Server log", "Log do servidor";
    ledger_hint =>
        "Open a CSV log of the server's money: time, origin, from, to, amount and fee. The files are read here, and never leave this browser.",
        "Abra um log do dinheiro do servidor, em CSV: data, origem, de, para, valor e taxa. Os arquivos são lidos aqui e nunca saem deste navegador.";
    flows_file => "Log", "Log";
    balances_file => "Balances", "Saldos";
    milestone => "Milestone (a gain)", "Marco (um ganho)";
    day_of_change => "Day of a change", "Dia de uma mudança";
    other_logs => "My log looks different", "Meu log é diferente";
    other_logs_hint =>
        "A log may have one account a row, with a signed amount and a reason. Part several entries with commas; a column is written as amount=Cash.",
        "O log pode ter uma conta por linha, com valor positivo ou negativo e um motivo. Separe vários itens com vírgulas; uma coluna se escreve como valor=Grana.";
    transfer_reasons => "Reasons that are transfers", "Motivos que são transferências";
    columns => "Columns", "Colunas";
    dates => "Dates", "Datas";
    dates_as_they_show => "As the log shows", "Como o log indicar";
    day_first => "Day first", "Dia primeiro";
    month_first => "Month first", "Mês primeiro";
    longest_bar(amount) => "longest bar: {amount}", "maior barra: {amount}";
    log_counts => "The log counts", "O log conta";
    no_origin_is_source =>
        "No origin has the id or the name of a source that pays this, so there is nothing to compare with the rules.",
        "Nenhuma origem tem o id ou o nome de uma fonte que paga isto, então não há o que comparar com as regras.";
}
