messages! {
    share => "Share", "Compartilhar";
    link => "Link", "Link";
    copy_as => "Copy as", "Copiar como";
    copy_as_table => "Copy as a table…", "Copiar como tabela…";
    embed => "Embed", "Incorporar";
    include_bag => "Include my bag", "Incluir minha bolsa";
    share_goals_only =>
        "The link holds your goals, level and assumptions. Whoever opens it sees them against their own bag.",
        "O link leva suas metas, o nível e os ajustes. Quem abrir vê a conta com a própria bolsa.";
    share_with_bag =>
        "The link holds your goals, bag, level, assumptions and character name. Whoever opens it sees just what you do.",
        "O link leva suas metas, a bolsa, o nível, os ajustes e o nome do personagem. Quem abrir vê o mesmo que você.";
    copy_link => "Copy link", "Copiar link";
    copy => "Copy", "Copiar";
    download => "Download", "Baixar";
    copied => "Copied.", "Copiado.";
    copy_by_hand => "The browser refused; copy the selected text.", "O navegador não deixou; copie o texto selecionado.";

    what_to_copy => "What", "Conteúdo";
    text_format => "Format", "Formato";
    chat_text => "Discord", "Discord";
    language => "Language", "Idioma";
    text_to_paste => "Text to paste", "Texto para colar";
    export_from_scratch => "The table starts from an empty bag.", "A tabela parte de uma bolsa vazia.";
    export_with_bag => "The table and its link show what your bag holds.", "A tabela e o link dela mostram o que há na sua bolsa.";

    too_long_for_chat => "This is too long for one Discord message.", "Isto não cabe numa mensagem só do Discord.";
    preview => "Preview", "Prévia";
    theme => "Theme", "Tema";
    readers_theme => "Automatic theme", "Tema automático";
    light_theme => "Light", "Claro";
    dark_theme => "Dark", "Escuro";
    where_to_embed => "Where", "Onde";
    on_a_wiki => "Wiki page", "Página de wiki";
    for_the_admin => "Wiki admin", "Admin da wiki";
    on_a_site => "Site", "Site";
    as_a_frame => "Frame only", "Só o iframe";
    on_a_wiki_hint =>
        "Paste it into a wiki page. It shows a table, which becomes this calculator once an admin has installed the loader.",
        "Cole numa página da wiki. O código mostra uma tabela, que vira esta calculadora depois que um admin instalar o carregador.";
    for_the_admin_hint =>
        "Paste it once into MediaWiki:Common.js, or into a gadget.",
        "Cole uma vez só em MediaWiki:Common.js, ou num gadget.";
    on_a_site_hint =>
        "Paste it into any page's HTML. The calculator resizes itself, and the table stays if scripts are off.",
        "Cole no HTML de qualquer página. A calculadora ajusta a própria altura, e a tabela fica se não houver JavaScript.";
    as_a_frame_hint => "For a site that allows frames but no scripts. Its height is fixed.", "Para um site que aceita iframe, mas não script. A altura é fixa.";
    calculator_of(goals) => "Crafting calculator: {goals}", "Calculadora de craft: {goals}";
    open_in_full => "Open in full", "Abrir no Bigorna";
    open_by_hand => "This page doesn't let the frame open a tab; copy the link.", "Esta página não deixa abrir uma aba daqui; copie o link.";
    share_recipe => "The link opens this page of the book, and holds nothing of yours.", "O link abre esta página das receitas e não leva nada seu.";
    file_is_not_shared =>
        "These rules come from your own file, which doesn't travel in a link or an embed. Send the file too, or readers get other figures.",
        "Estas regras vêm do seu arquivo, que não vai no link nem na incorporação. Mande o arquivo junto, ou quem abrir verá outros números.";
}
