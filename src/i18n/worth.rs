//! What the page and the command line say of a choice's worth.

messages! {
    worth_title => "Is it worth it?", "Vale a pena?";
    worth_hint =>
        "One choice at a time, on average drops, as a share of the typical time.",
        "Uma escolha por vez, com drops na média, em proporção ao tempo típico.";
    no_need_to_pay => "The plan works without buying anything.", "O plano funciona sem comprar nada.";
    saves(time) => "saves ≈ {time}", "poupa ≈ {time}";
    saves_a_moment => "saves under 0.1 days", "poupa menos de 0,1 dia";
    these_save_nothing => "These save nothing", "Isto não adianta nada";
    nothing_saves_time => "Nothing here would save you time", "Nada disto faria você terminar antes";
    any_other_source => "Switching on another source", "Ativar outra fonte";
    always_use(bonus) => "Always use {bonus}", "Usar sempre {bonus}";
    gamble_these(keys) => "Gamble {keys}", "Apostar {keys}";
    protect_next(piece) => "Protect the next attempt on {piece}", "Proteger a próxima tentativa em {piece}";
    one_purchase(offer) => "One purchase: {offer}", "Uma compra: {offer}";
    for_a_day_saved(cost) => "{cost} for a day saved", "{cost} por dia poupado";
    costs_each(cost, daily) => "Costs {cost}, or {daily}.", "Custa {cost}, o que dá {daily}.";
    breaks_without_ward(percent) => "{percent} chance of losing the piece without it.", "Sem isso, {percent} de chance de perder a peça.";
    wins_nothing(percent) => "{percent} chance of winning no key.", "{percent} de chance de não ganhar nenhuma chave.";
    brings_nothing(percent) => "{percent} chance that it brings nothing you lack.", "{percent} de chance de não vir nada do que falta.";
}
