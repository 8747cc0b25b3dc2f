//! What only the command line says.

messages! {
    no_goal => "name at least one goal", "informe pelo menos uma meta";
}
