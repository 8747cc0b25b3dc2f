//! What only the command line says.

messages! {
    diff_title(before, after) => "From {before} to {after}", "De {before} para {after}";
    diff_figure => "Figure", "Número";
    diff_before => "Before", "Antes";
    diff_after => "After", "Depois";
    diff_added => "new", "novo";
    diff_removed => "removed", "removido";
    diff_none => "No figure differs.", "Nenhum número mudou.";
    diff_effect => "Cost from the lowest grade, and days on average yields", "Custo desde o grau mais baixo, e dias com rendimento médio";
    no_such_file => "no such file", "o arquivo não existe";
    nor_a_file(unknown) => "no such file, and the id {unknown}", "o arquivo não existe, e o id {unknown}";
    workbook_as_patch =>
        "this workbook is no patch: start from that of `bigorna export figures`",
        "esta planilha não é um patch: comece pela de `bigorna export figures`";
    figures_need_output => "figures are a workbook, so they take --output and no --format", "figures é uma planilha, então pede --output e não aceita --format";
    output_is_for_figures => "--output goes only with figures", "--output só vale para figures";
    wrote_figures(file) => "Edit {file}, and then give it as --patch, or to import.", "Edite {file} e depois passe em --patch ou para import.";
    level_is_the_targets => "--level: the new and the established player each have a level of their own", "--level: o novato e o veterano já têm cada um o seu nível";
    not_a_baseline => "this is not what `bigorna check --json` prints", "isto não é a saída de `bigorna check --json`";
    known_in_baseline(count) => "Already in the baseline: {count}.", "Já estavam na linha de base: {count}.";
    all_has_the_rest => "--all prints every finding.", "--all mostra tudo.";
    is_a_folder => "this is a folder, not a file", "isto é uma pasta, e não um arquivo";
    warns(text) => "warning: {text}", "aviso: {text}";
    routine_is_for_plan =>
        "--hours, --level, --gamble, --with, --without and --income go only with a plan or notes",
        "--hours, --level, --gamble, --with, --without e --income só valem para plan ou notes";
    search_is_for_recipes => "--search goes only with recipes", "--search só vale para recipes";
    data_has_own_formats =>
        "lua and xml are the formats of data, and of nothing else",
        "lua e xml são os formatos de data, e só de data";
    name_one_item => "name one item, with no count", "informe um item só, sem quantidade";
    no_goal => "name at least one goal", "informe pelo menos uma meta";
}
