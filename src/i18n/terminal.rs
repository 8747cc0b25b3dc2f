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
    workbook_as_patch => "this is a workbook, not a patch", "isto é uma planilha, e não um patch";
    is_a_folder => "this is a folder, not a file", "isto é uma pasta, e não um arquivo";
    warns(text) => "warning: {text}", "aviso: {text}";
    routine_is_for_plan =>
        "--hours, --level, --gamble, --with, --without and --income go only with a plan",
        "--hours, --level, --gamble, --with, --without e --income só valem para um plano";
    search_is_for_recipes => "--search goes only with recipes", "--search só vale para recipes";
    data_has_own_formats =>
        "lua and xml are the formats of data, and of nothing else",
        "lua e xml são os formatos de data, e só de data";
    name_one_item => "name one item, with no count", "informe um item só, sem quantidade";
    no_goal => "name at least one goal", "informe pelo menos uma meta";
}
