//! What only the command line says.

messages! {
    no_such_file => "no such file", "o arquivo não existe";
    nor_a_file(unknown) => "no such file, and the id {unknown}", "o arquivo não existe, e o id {unknown}";
    workbook_as_patch => "this is a workbook, not a patch", "isto é uma planilha, e não um patch";
    is_a_folder => "this is a folder, not a file", "isto é uma pasta, e não um arquivo";
    warns(text) => "warning: {text}", "aviso: {text}";
    no_goal => "name at least one goal", "informe pelo menos uma meta";
}
