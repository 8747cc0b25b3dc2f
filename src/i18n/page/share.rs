use crate::engine::Bill;
use crate::i18n::Names;
use crate::model::Item;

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
    send_link => "Send…", "Enviar…";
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

    too_long_for_chat =>
        "With what it carries, the link is too long for a Discord message. Download the text, and send it as a file.",
        "Com o que leva, o link não cabe numa mensagem do Discord. Baixe o texto e mande como arquivo.";
    message_number(number, count) => "Message {number} of {count}", "Mensagem {number} de {count}";
    earlier_message => "The message before", "Mensagem anterior";
    next_message => "The next message", "Próxima mensagem";
    recipes_found => "Recipes found", "Receitas achadas";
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
        "Paste it once into MediaWiki:Common.js, and into MediaWiki:Mobile.js if the wiki has a mobile view. A gadget will do too.",
        "Cole uma vez em MediaWiki:Common.js, e em MediaWiki:Mobile.js se a wiki tiver versão para celular. Um gadget também serve.";
    on_a_site_hint =>
        "Paste it into any page's HTML. The calculator resizes itself, and the table stays if scripts are off.",
        "Cole no HTML de qualquer página. A calculadora ajusta a própria altura, e a tabela fica se não houver JavaScript.";
    as_a_frame_hint => "For a site that allows frames but no scripts. Its height is fixed.", "Para um site que aceita iframe, mas não script. A altura é fixa.";
    calculator_of(goals) => "Crafting calculator: {goals}", "Calculadora de craft: {goals}";
    open_in_full => "Open in full", "Abrir no Bigorna";
    open_by_hand => "This page doesn't let the frame open a tab; copy the link.", "Esta página não deixa abrir uma aba daqui; copie o link.";
    share_recipe => "The link opens this page of the book, and holds nothing of yours.", "O link abre esta página das receitas e não leva nada seu.";
    file_is_shared => "Your rules file travels in the link and the embed.", "Seu arquivo de regras vai junto no link e na incorporação.";
    file_is_not_shared =>
        "Your rules file is too large to travel in a link or an embed. Send the file too, or download a site of your own.",
        "Seu arquivo de regras é grande demais para ir no link ou na incorporação. Mande o arquivo junto, ou baixe um site só seu.";

    own_site_title => "A site for your game", "Um site para o seu jogo";
    own_site_hint =>
        "The whole calculator, with these rules as its own. Unzip it on any static host.",
        "A calculadora inteira, já com estas regras. Descompacte em qualquer hospedagem estática.";
    icons_hint =>
        "Icons are optional. Name each picture after its item, without the colour, and choose them again for each download.",
        "Os ícones são opcionais. Dê a cada imagem o nome do item, sem a cor, e escolha de novo a cada download.";
    add_icons => "Choose icons", "Escolher ícones";
    drop_icons(count) => "Remove the icons ({count})", "Tirar os ícones ({count})";
    download_site => "Download my site", "Baixar meu site";
    too_many_icons(limit) => "A site takes up to {limit} icons.", "Um site leva até {limit} ícones.";
    icon_too_large(file, limit) => "{file}: an icon may be up to {limit} KB.", "{file}: o ícone pode ter até {limit} KB.";

    wiki => "Wiki", "Wiki";
    wiki_first_time => "Once", "Uma vez só";
    wiki_import_hint =>
        "An admin uploads this file at Special:Import, on a wiki with Scribunto. Any page can then have {{Infobox Bigorna}}, or a cost:",
        "Um admin envia este arquivo em Especial:Importar, numa wiki com Scribunto. Depois, qualquer página pode ter {{Infobox Bigorna}} ou um custo:";
    cost_template(item) => "{{{{Cost|{item}}}}}", "{{{{Custo|{item}}}}}";
    download_import => "Download the import file", "Baixar o arquivo de importação";
    wiki_after_update => "After a game update", "A cada atualização do jogo";
    wiki_data_hint =>
        "Paste this over the page Module:Bigorna/data, and every table follows.",
        "Cole isto no lugar da página Módulo:Bigorna/data, e todas as tabelas se atualizam.";
}

/// More lines than this are too long for a chat.
const LINES_IN_SHORT: usize = 9;

impl Names<'_> {
    /// A heading and a line for each total, or nothing if none is missing.
    pub fn missing_in_short(self, bill: &Bill) -> Vec<String> {
        let line = |item: Item| format!("• {}: {}", self.item(item), self.short_total(bill, item));
        let mut lines = Vec::from_iter(bill.lacking().into_iter().map(line));
        if lines.len() > LINES_IN_SHORT {
            let others = lines.drain(LINES_IN_SHORT - 1..).count();
            lines.push(self.lang.and_more("…", &self.lang.number(others as u64)));
        }
        if !lines.is_empty() {
            lines.insert(0, format!("{}:", self.lang.still_missing()));
        }
        lines
    }
}
