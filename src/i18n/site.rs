//! What `index.html` says of itself, and the making of an author's own site.

messages! {
    locale => "en_GB", "pt_BR";
    site_title(game) => "Bigorna: crafting calculator for {game}", "Bigorna: calculadora de craft de {game}";
    site_description(game) =>
        "What you still need for any item in {game}, and how to get there.",
        "O que ainda falta para qualquer item de {game}, e como chegar lá.";

    reference_pages => "Reference pages", "Páginas de consulta";
    reference_page => "Reference page", "Página de consulta";

    not_a_picture(file, kinds) => "{file}: an icon must be one of {kinds}.", "{file}: o ícone precisa ser {kinds}.";
    icon_of_nothing(file) =>
        "{file}: no single item has this name or id. Rename the file, and leave the colour out.",
        "{file}: não há um único item com este nome ou id. Renomeie o arquivo, sem a cor.";
    second_icon(file) => "{file}: another file is already this item's icon.", "{file}: outro arquivo já é o ícone deste item.";
    site_has_changed =>
        "Bigorna was updated since this page opened. Reload it, and try again.",
        "O Bigorna foi atualizado depois que esta página abriu. Recarregue e tente de novo.";
}
