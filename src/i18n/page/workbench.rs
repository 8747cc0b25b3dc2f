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
        "This patch is in the address, and not saved in this browser. Keeping it replaces any that is.",
        "Este patch está no endereço, mas não está salvo neste navegador. Ficar com ele substitui o que estiver salvo.";
    import_patch => "Import", "Importar";
    export_patch => "Export", "Exportar";
    clear_patch => "Undo all", "Desfazer tudo";
    replaced_patch => "Bring back the patch before this one", "Trazer de volta o patch anterior";

    before_and_after => "Before and after", "Antes e depois";
    see_effect => "See the effect", "Ver o efeito";
    checks => "Checks", "Verificações";
    curve => "Curve", "Curva";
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
        "The workbench's times use this character's assumptions. The checks always use the default player.",
        "Os tempos da bancada usam as suposições deste personagem. As verificações sempre usam o jogador padrão.";
    curve_alternative => "Cost and time by grade, on a log scale. The table below has the figures.", "Custo e tempo por grau, em escala logarítmica. A tabela abaixo traz os números.";
    measure_in => "Time in", "Tempo em";
    seek_title => "Goal seek", "Buscar um valor";
    target_hours => "Target (hours)", "Alvo (horas)";
    target_days => "Target (days)", "Alvo (dias)";
    use_value => "Use this value", "Usar este valor";
    see_table => "As a table", "Em tabela";
    players => "Players", "Jogadores";
}
