messages! {
    party_title => "All my characters, or a guild", "Todos os personagens, ou a guilda";
    party_links => "Other players' links, one a line", "Links de outros jogadores, um por linha";
    party_hint => "Each shares a link with their bag. Write a name before one that has none. The links are not saved.", "Cada um compartilha um link com a bolsa. Se o personagem não tem nome, escreva um antes do link. Os links não ficam salvos.";
    include_mine => "Include my characters", "Incluir meus personagens";
    who_heading => "Who", "Quem";
    when_heading => "When", "Quando";
    scarcest_heading => "Scarcest", "O que mais falta";
    spare_keys_heading => "Keys that others can spare", "Chaves que sobram de outros";
    key_from(keys, who) => "{keys} from {who}", "{keys} de {who}";
    party_note =>
        "A key is spare if its owner's goals don't take it, and may be listed for several players. Whether it can be passed on is up to the game.",
        "Uma chave sobra quando as metas do dono não a usam, e pode aparecer para mais de um. Se dá para repassar, depende do jogo.";
    link_left_out(line, cause) => "Line {line} was left out: {cause}", "A linha {line} ficou de fora: {cause}";
    not_a_link => "it has no link", "ela não tem um link";
    link_has_no_bag => "its link has no bag", "o link não traz a bolsa";
    link_of_other_rules(id) => "its link is for other rules ({id})", "o link é de outras regras ({id})";
    link_number(number) => "Link {number}", "Link {number}";
    too_many_links(limit) => "Paste up to {limit} links.", "Cole até {limit} links.";
}
