messages! {
    html_tag => "en", "pt-BR";
    views => "Views", "Telas";
    bag => "Bag", "Bolsa";
    plan => "Plan", "Plano";
    recipes => "Recipes", "Receitas";
    other_lang => "Mudar para português", "Switch to English";
    switch_theme => "Switch between dark and light", "Alternar entre escuro e claro";
    privacy => "Your bag never leaves this browser unless you share it.", "Sua bolsa só sai deste navegador se você compartilhar.";
    close => "Close", "Fechar";

    bad_link(cause) =>
        "This link was not loaded: {cause}\u{a0}— what you see below doesn't come from it.",
        "Este link não foi carregado: {cause}\u{a0}— o que aparece abaixo não veio dele.";
    other_rules(theirs, ours) =>
        "This link was made under other rules ({theirs}). The totals here follow those of {ours}, and may differ.",
        "Este link foi criado com outras regras ({theirs}). Os totais aqui seguem as de {ours} e podem ser diferentes.";
    guest_view =>
        "Guest view: this bag came in a link. Yours is untouched, and nothing here is saved.",
        "Modo visitante: esta bolsa veio num link. A sua continua intacta, e nada daqui é salvo.";
    guest_view_of(name) =>
        "Guest view: this is the bag of {name}. Yours is untouched, and nothing here is saved.",
        "Modo visitante: esta é a bolsa de {name}. A sua continua intacta, e nada daqui é salvo.";
    keep_this => "Keep this", "Salvar como personagem";
    back_to_my_bag => "Back to my bag", "Voltar à minha bolsa";
    name_for_guest => "From a link", "Visitante";
    visiting_goals =>
        "These goals came in a link, and are counted against your bag. Your own goals are still saved.",
        "Estas metas vieram num link, e a conta usa a sua bolsa. As suas metas continuam salvas.";
    visiting_goals_and_habits =>
        "This link has goals and play habits, but no bag. The figures use yours, so the sender's may differ. Your own habits stay as they were.",
        "Este link traz metas e rotina, mas não a bolsa. A conta usa a sua, então a de quem enviou pode ser outra. A sua rotina continua como estava.";
    link_from_their_file =>
        "This link was made under the sender's own rules file, which you don't have. The totals may differ: ask for the file.",
        "Este link foi criado com um arquivo de regras de quem enviou, que você não tem. Os totais podem ser outros: peça o arquivo.";
    link_under_your_file =>
        "This link was made under the published rules, and here your own file replaces them. The totals may differ.",
        "Este link foi criado com as regras publicadas, e aqui vale o seu arquivo. Os totais podem ser outros.";
    keep_goals => "Keep these goals", "Ficar com estas metas";
    back_to_my_goals => "Back to my goals", "Voltar às minhas";

    storage_denied =>
        "Not saving: this browser doesn't let the page store anything. Download a backup before you leave.",
        "Nada está sendo salvo: o navegador não deixa a página guardar dados. Baixe um backup antes de sair.";
    storage_full =>
        "Not saving: this browser's storage is full. Download a backup before you leave.",
        "Nada está sendo salvo: o armazenamento do navegador está cheio. Baixe um backup antes de sair.";
    save_newer =>
        "Not saving: your save is from a newer release of Bigorna, and is kept as it is. Reload while online to update.",
        "Nada está sendo salvo: seus dados são de uma versão mais nova do Bigorna e ficam como estão. Recarregue com internet para atualizar.";
    save_unreadable =>
        "Not saving: your save can't be read, and is kept as it is.",
        "Nada está sendo salvo: não deu para ler seus dados, e eles ficam como estão.";
    download_old_save => "Download that save", "Baixar esses dados";
    set_aside => "Set it aside and save anew", "Guardar à parte e voltar a salvar";
    new_release => "A new release is ready.", "Há uma versão nova pronta.";
    reload => "Reload", "Recarregar";
    loading => "Loading", "Carregando";
    try_again => "Try again", "Tentar de novo";
    part_failed =>
        "A part of the page failed to load. Check your connection and try again, or reload.",
        "Uma parte da página não carregou. Confira a conexão e tente de novo, ou recarregue.";

    undo => "Undo", "Desfazer";
    undo_action(action) => "Undo: {action}", "Desfazer “{action}”";
    undone(action) => "Undone: {action}", "Você desfez “{action}”";
    did_step(made) => "Made {made}", "Feito: {made}";
    did_raise => "Materials raised", "Materiais combinados";
    did_import => "Bag imported", "Bolsa importada";
    did_restore => "Backup restored", "Backup restaurado";
    did_clear => "Bag cleared", "Bolsa esvaziada";
    did_edit_goals => "Goals changed", "Metas alteradas";
    did_edit_options => "Plan options changed", "Opções do plano alteradas";
    did_remove_goal(goal) => "Removed {goal}", "Meta removida: {goal}";
    bag_unchanged => "The bag was like that already.", "A bolsa já estava assim.";
    nothing_to_restore => "Nothing was added: you have all of that already.", "Nada foi adicionado: você já tem tudo isso aqui.";
    cannot_undo => "That change can no longer be taken back.", "Não dá mais para desfazer essa mudança.";
    redo => "Redo", "Refazer";
    redo_action(action) => "Redo: {action}", "Refazer “{action}”";
    did_keep(name) => "Added {name} to your characters", "Personagem adicionado: {name}";
    did_delete(name) => "Deleted {name}", "Personagem excluído: {name}";
    at_level(name, level) => "{name}, lv. {level}", "{name}, nv. {level}";
    show_more(count) => "Show more ({count})", "Mostrar mais ({count})";
    times_thousand => "Times a thousand", "Vezes mil";
}
