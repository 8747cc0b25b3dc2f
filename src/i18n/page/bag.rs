messages! {
    characters => "Characters", "Personagens";
    character_name => "Name", "Nome";
    unnamed => "My character", "Meu personagem";
    items_elsewhere =>
        "Also in this bag, and kept, but not part of these rules:",
        "Também está nesta bolsa e continua guardado, mas não existe nestas regras:";
    goals_elsewhere =>
        "These goals are kept, but are not part of these rules, so the totals leave them out:",
        "Estas metas continuam guardadas, mas não existem nestas regras, então ficam fora dos totais:";
    numbered_character(number) => "Character {number}", "Personagem {number}";
    switch_character => "Playing as", "Jogando com";
    new_character => "New character", "Novo personagem";
    delete_character => "Delete this one", "Excluir personagem";

    search => "Search", "Buscar";
    without_grade => "No grade", "Sem grau";
    sort => "Sort", "Ordenar";
    by_kind => "By kind", "Por tipo";
    by_rarity => "By rarity", "Por grau";
    owned_only => "Only what I have", "Só o que eu tenho";
    nothing_found => "Nothing matches.", "Nada encontrado.";
    currencies => "Currencies", "Moedas";
    add_piece => "Add a piece you own", "Adicionar uma peça sua";
    add_to_bag => "Add to the bag", "Adicionar à bolsa";
    added(piece) => "Added to the bag: {piece}", "Na bolsa: {piece}";

    export_title => "Export and backup", "Exportação e backup";
    export_csv => "Bag as CSV", "Bolsa em CSV";
    export_json => "Bag as JSON", "Bolsa em JSON";
    backup_hint =>
        "A backup holds every character, with goals. Import it to move to another device.",
        "O backup guarda todos os personagens, com as metas. Importe o arquivo para trocar de aparelho.";
    download_backup => "Download a backup", "Baixar backup";
    set_aside_save(number) => "Save set aside ({number})", "Dados guardados à parte ({number})";
    clear_bag => "Clear the bag", "Esvaziar a bolsa";

    import => "Import a list, sheet or backup", "Importar lista, planilha ou backup";
    import_title => "Import a bag or a backup", "Importar bolsa ou backup";
    import_hint =>
        "Type a list, paste cells from a spreadsheet, or choose a file. Nothing changes until you confirm.",
        "Digite uma lista, cole células de uma planilha ou escolha um arquivo. Nada muda até você confirmar.";
    paste_here => "Paste your items here", "Cole seus itens aqui";
    choose_file => "Choose a file", "Escolher arquivo";
    file_unreadable => "The browser could not open that file.", "O navegador não conseguiu abrir o arquivo.";
    merge => "What to do with your bag", "O que fazer com a sua bolsa";
    merge_update => "Update these items, keep the rest", "Atualizar estes itens e manter o resto";
    merge_add => "Add to what I have", "Somar ao que eu tenho";
    merge_replace => "Replace the whole bag", "Substituir a bolsa inteira";
    now => "Now", "Agora";
    afterwards => "After", "Depois";
    confirm_import => "Confirm import", "Confirmar importação";
    import_good_lines => "Import only the good lines", "Importar só as linhas válidas";

    backup_found =>
        "This is a backup. These characters will join yours, and none of yours is overwritten.",
        "Isto é um backup. Estes personagens entram ao lado dos seus, sem apagar nenhum.";
    kinds_of_item(count) => "kinds of item: {count}", "tipos de item: {count}";
    restore => "Restore", "Restaurar";
    backup_newer =>
        "This backup is from a newer release of Bigorna. Reload while online to update.",
        "Este backup é de uma versão mais nova do Bigorna. Recarregue com internet para atualizar.";
    backup_of_other_game => "This backup is for another game's rules.", "Este backup é das regras de outro jogo.";
    backup_unreadable => "This backup is damaged, and can't be read.", "Este backup está danificado e não dá para ler.";
    backup_has_no_news => "This is a backup, and you have all of it already.", "Isto é um backup, e você já tem tudo o que há nele.";
    already_here => "here already", "já está aqui";
    backup_as_text => "Backup as text", "Backup em texto";
    backup_as_text_hint =>
        "For a browser that drops downloads, as those inside apps do. Send the text to yourself, and paste it under Import.",
        "Para navegadores que não baixam arquivos, como os de dentro de apps. Mande o texto para você e cole em Importar.";
    may_be_evicted =>
        "This browser may erase your bag: Safari does after 7 days without a visit, and a home-screen app on an iPhone starts empty. Keep a backup.",
        "Este navegador pode apagar a sua bolsa: o Safari apaga após 7 dias sem visita, e no iPhone o app da tela inicial começa vazio. Guarde um backup.";
    may_be_evicted_briefly => "This browser may erase your bag. Download a backup.", "Este navegador pode apagar sua bolsa. Baixe um backup.";
}
