//! What only the command line says.

messages! {
    no_goal => "name at least one goal", "informe pelo menos uma meta";
    not_unicode_json => "save this file as UTF-8 text", "salve este arquivo como texto UTF-8";
}
