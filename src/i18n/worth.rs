//! What the page and the command line say of a choice's worth.

messages! {
    worth_title => "Is it worth it?", "Vale a pena?";
    worth_hint =>
        "One choice at a time, on average drops, as a share of the typical time.",
        "Uma escolha por vez, com drops na média, em proporção ao tempo típico.";
    no_need_to_pay => "The plan works without buying anything.", "O plano funciona sem comprar nada.";
    saves(time) => "saves ≈ {time}", "poupa ≈ {time}";
    saves_a_moment => "saves under 0.1 days", "poupa menos de 0,1 dia";
    these_save_nothing => "These save nothing, or next to it", "Não adianta, ou quase nada";
    nothing_saves_time => "Nothing here would save you time", "Nada disso faria você terminar antes";
    any_other_source => "Switch on another source", "Ativar outra fonte";
    to_play(hours) => "Play {hours} a day", "Jogar {hours} por dia";
    to_switch_on(source) => "Switch on {source}", "Ativar {source}";
    to_reach(level) => "Reach level {level}", "Chegar ao nível {level}";
    to_have(bonus, level) => "Raise {bonus} to {level}", "Aumentar {bonus} para {level}";
    always_use(bonus) => "Always use {bonus}", "Usar sempre {bonus}";
    gamble_these(keys) => "Gamble {keys}", "Apostar {keys}";
    protect_next(piece) => "Protect the next attempt on {piece}", "Proteger a próxima tentativa em {piece}";
    one_purchase(offer) => "{offer} (one purchase)", "{offer} (uma compra)";
    costs_each(cost, daily) => "Costs {cost}, or {daily} for a day saved.", "Custa {cost}, o que dá {daily} por dia poupado.";
    costs_on_failure(cost, daily) =>
        "A ward costs {cost} and is spent only on a failure: on average {daily} for a day saved.",
        "A proteção custa {cost} e só é gasta na falha: em média, {daily} por dia poupado.";
    breaks_without_ward(percent) => "{percent} chance of losing the piece without it.", "Sem isso, {percent} de chance de perder a peça.";
    wins_nothing(percent) => "{percent} chance of winning no key.", "{percent} de chance de não ganhar nenhuma chave.";
    brings_nothing(percent) => "{percent} chance that it brings nothing you lack.", "{percent} de chance de não vir nada do que falta.";
}
